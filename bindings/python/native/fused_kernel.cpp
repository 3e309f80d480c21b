// Calls of a fused kernel, on single vectors and along an axis.
#include "fused_kernel.hpp"

#include <numeric>

#include "api/cpp/fused_launch.hpp"
#include "fused_vector.hpp"

namespace kiln::python {
namespace {

using Storages = std::vector<fused::Storage>;

// The form that admits an array, however many dimensions it has.
Form any_form(Given given) {
  return is_array(given) && nb::tuple(given.attr("shape")).empty() ? Form::number : Form::vector_or_matrices;
}

// As an argument along an axis, whose strides count elements of so many bytes.
fused::AnyArray array_of(const fused::Argument& first, const std::vector<Axis>& axes, int64_t item_size) {
  fused::AnyArray array{first, fused::Sizes(axes.size()), fused::Sizes(axes.size())};
  for (std::size_t i = 0; i < axes.size(); ++i) {
    (*array.shape)[i] = axes[i].size;
    array.strides[i] = axes[i].stride / item_size;
  }
  return array;
}

Types types_of_scalar(const Parameter& parameter, const Storages& storage) {
  const bool is_complex = std::ranges::any_of(storage, generator::is_complex, &fused::Storage::type);
  return parameter.role == Role::scalar && is_complex ? precisions : reals;
}

// One number, or one for each vector.
fused::AnyArray numbers_of(ArrayCall& call, const char* name, Given given, Types types) {
  if (!is_array(given) || nb::cast<int64_t>(given.attr("size")) == 1) return {number_of(call, name, given, types)};
  Operand& numbers = call.input(name, given, types, Form::vector_or_matrices);
  const int64_t size = numbers.item_size();
  if (!generator::is_complex(numbers.type)) {
    const View& view = call.place(numbers);
    return array_of(fused::Number(view.address()), view.axes, size);
  }
  const bool strides_fit = std::ranges::all_of(numbers.axes, [&](const Axis& axis) { return axis.stride % size == 0; });
  static_cast<View&>(numbers) = numbers.as_reals();
  const View& view = call.place(numbers, strides_fit);
  return array_of(fused::as_complex(view.address()), {view.axes.begin(), view.axes.end() - 1}, size);
}

// The memory for the results of a call: the caller's array, or else a new one that they are views of.
class Results {
 public:
  // Each result has the shape of the batch. A call without an axis has none.
  Results(ArrayCall& call, const Kernel& kernel, const Storages& storage, Given given, std::optional<Shape> batch = {})
      : is_bare_(kernel.returns_one) {
    if (!kernel.has_results) {
      if (!given.is_none()) call.refuse("results is given, but the kernel has none");
      return;
    }
    sizes_ = kernel.any.variant(storage).result_sizes();
    real_ = std::ranges::any_of(storage, generator::is_double, &fused::Storage::type) ? Type::float64 : Type::float32;
    const Access access = kernel.may_skip ? Access::update : Access::write;
    const int64_t rows = std::reduce(sizes_.begin(), sizes_.end());
    if (batch) batch_ = *batch;
    if (given.is_none()) {
      array_ = &call.result("results", given,
                            is_one_number() ? ArrayCall::Result{type_of_size(sizes_.front()), {}, access}
                                            : ArrayCall::Result{real_, {rows * vectors()}, access});
    } else if (batch) {
      declare_rows(call, given, rows, access);
    } else {
      array_ = &call.result("results", given, {real_, {rows}, access, Layout::row_major, reals});
    }
    array_->holds_results = true;
  }

  std::optional<Out> place(ArrayCall& call) {
    if (array_ == nullptr) return std::nullopt;
    if (array_->rank() > 1) return dense(call, *array_).address();
    return call.place(*array_, array_->step(array_->axis_from_end(0)) == 1).address();
  }

  [[nodiscard]] nb::object returned() const {
    if (array_ == nullptr) return nb::none();
    if (!array_->is_new || is_one_number()) return array_->returned();
    const nb::tuple shape = tuple_of(batch_);
    nb::list each;
    for (int64_t offset = 0; const int size : sizes_) {
      each.append(imports().arrays.attr("result_at")(array_->array, offset, shape, dtype_of(type_of_size(size))));
      offset += size * vectors() * array_->item_size();
    }
    return is_bare_ ? nb::object(each[0]) : nb::tuple(each);
  }

 private:
  [[nodiscard]] Type type_of_size(int size) const { return size == 1 ? real_ : generator::complex_type(real_); }
  [[nodiscard]] bool is_one_number() const { return is_bare_ && batch_.empty(); }
  [[nodiscard]] int64_t vectors() const {
    return std::reduce(batch_.begin(), batch_.end(), int64_t{1}, std::multiplies());
  }

  // The first axis counts the results, and a single one needs none.
  void declare_rows(ArrayCall& call, Given given, int64_t real_rows, Access access) {
    const bool are_complex = std::ranges::all_of(sizes_, [](int size) { return size == 2; });
    array_ = &call.output("results", given, are_complex ? precisions : reals, any_form(given), access);
    const int64_t rows = real_rows / generator::components(array_->type);
    Shape shape = batch_;
    if (rows > 1 || array_->rank() > std::ssize(batch_)) shape.insert(shape.begin(), rows);
    call.require_shape(*array_, shape);
  }

  bool is_bare_;
  std::vector<int> sizes_;
  Type real_ = Type::float32;
  Shape batch_;
  Operand* array_ = nullptr;
};

// The shape of a call is that of its outputs. Without one, the inputs broadcast against each other.
Shape shape_of(const ArrayCall& call, const std::vector<Operand*>& vectors) {
  Shape shape;
  for (const bool of_outputs : {true, false}) {
    for (const Operand* vector : vectors) {
      if (vector->is_written() != of_outputs) continue;
      Shape joint = shape;
      if (vector->rank() > std::ssize(joint)) joint.insert(joint.begin(), vector->rank() - joint.size(), 1);
      for (auto size = joint.end() - vector->rank(); const Axis& axis : vector->axes) {
        if (*size == 1) *size = axis.size;
        if (*size++ != axis.size && axis.size != 1)
          call.refuse("{} has shape {}, which does not broadcast with {}", vector->name, text_of(vector->shape()),
                      text_of(shape));
      }
      shape = std::move(joint);
    }
  }
  for (const Operand* vector : vectors) {
    if (vector->is_written() && !std::ranges::equal(vector->axes, shape, {}, &Axis::size))
      call.refuse("{} has shape {}, but is written and so cannot be broadcast to {}", vector->name,
                  text_of(vector->shape()), text_of(shape));
  }
  return shape;
}

// From 0.
int axis_of(const ArrayCall& call, Given given, int64_t rank) {
  if (PyIndex_Check(given.ptr()) == 0 || PyBool_Check(given.ptr())) call.refuse_class("axis", given, "an integer");
  const int64_t axis = PyNumber_AsSsize_t(given.ptr(), nullptr);  // which clips
  if (PyErr_Occurred() != nullptr) throw nb::python_error();
  if (axis < -rank || axis >= rank)
    call.refuse("axis is {}, but the arrays have {} axes", nb::str(given).c_str(), rank);
  return static_cast<int>(axis < 0 ? axis + rank : axis);
}

fused::Storage storage_of(const ArrayCall& call, Given given) {
  if (nb::isinstance<BlockScaled>(given)) return nb::cast<const BlockScaled&>(given).storage;
  const std::optional<Type> type = type_of_dtype(given);
  if (!type || !floats.contain(*type))
    call.refuse_type("a dtype is {}, but must be {}", nb::str(given).c_str(), floats.names());
  return *type;
}

}  // namespace

// A complex result may lie at any real, and a formula reads it there.
fused::Argument number_of(ArrayCall& call, const char* name, Given given, Types types) {
  if (!is_instance(given, imports().device_array)) return fused::Number(call.scalar(name, given, types).value());
  Operand& number = call.input(name, given, types, Form::number);
  if (!generator::is_complex(number.type)) return fused::Number(call.place(number).address());
  static_cast<View&>(number) = number.as_reals();
  return fused::as_complex(call.place(number).address());
}

Kernel::Kernel(fused::AnyKernel finished, bool is_bare) : any(std::move(finished)), returns_one(is_bare) {
  const fused::Definition& definition = definition_of(any);
  name = definition.name;
  has_results = !definition.results.empty();
  may_skip = !definition.skip_conditions.empty();
  for (const auto& [role, label] : definition.parameters)
    parameters.push_back({label, role == fused::Definition::Role::real ? Role::real : Role::scalar});
  for (const fused::Definition::Vector& vector : definition.vectors)
    parameters[vector.parameter].role = vector.is_written() ? Role::in_out : Role::in;
}

nb::object run(const Kernel& kernel, const nb::args& given) {
  ArrayCall call(kernel.name.c_str(), given[0], given[1]);
  const auto argument = [&](std::size_t parameter) -> Given { return given[3 + parameter]; };
  const std::vector<Parameter>& parameters = kernel.parameters;
  call.set_elementwise();

  std::vector<FusedVector> vectors;
  Storages storage;
  vectors.reserve(parameters.size());
  storage.reserve(parameters.size());
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (!parameters[i].is_vector()) continue;
    vectors.emplace_back(call, parameters[i].name.c_str(), argument(i), parameters[i].role == Role::in_out,
                         Form::vector_without_axis);
    vectors.back().require_length(call, vectors.front().length());
    storage.push_back(vectors.back().storage());
  }

  // The scalars are placed before the results are declared, which may overwrite them without a copy.
  std::vector<fused::Argument> arguments(parameters.size());
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (!parameters[i].is_vector())
      arguments[i] = number_of(call, parameters[i].name.c_str(), argument(i), types_of_scalar(parameters[i], storage));
  }

  Results results(call, kernel, storage, given[2]);
  for (std::size_t i = 0, next = 0; i < parameters.size(); ++i) {
    if (parameters[i].is_vector()) arguments[i] = vectors[next++].place(call);
  }
  const std::optional<Out> stored = results.place(call);
  call.run([&](const Queue& queue, const Dependencies& dependencies) {
    return kernel.any.run(queue, vectors.front().length(), arguments, stored, dependencies);
  });
  call.finish();
  return results.returned();
}

nb::object run_along(const Kernel& kernel, const nb::args& given) {
  ArrayCall call(kernel.name.c_str(), given[0], given[1]);
  const auto argument = [&](std::size_t parameter) -> Given { return given[4 + parameter]; };
  const std::vector<Parameter>& parameters = kernel.parameters;
  call.set_elementwise();

  std::vector<Operand*> vectors;
  Storages storage;
  vectors.reserve(parameters.size());
  storage.reserve(parameters.size());
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (!parameters[i].is_vector()) continue;
    const char* const name = parameters[i].name.c_str();
    const Form form = any_form(argument(i));
    vectors.push_back(parameters[i].role == Role::in ? &call.input(name, argument(i), floats, form)
                                                     : &call.output(name, argument(i), floats, form));
    storage.emplace_back(vectors.back()->type);
  }
  fused::Along along(shape_of(call, vectors));
  along.axis = axis_of(call, given[3], std::ssize(along.shape));
  Shape batch = along.shape;
  batch.erase(batch.begin() + along.axis);

  // In the order of a plain call, for the same reason.
  std::vector<fused::AnyArray> arguments(parameters.size());
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (!parameters[i].is_vector())
      arguments[i] = numbers_of(call, parameters[i].name.c_str(), argument(i), types_of_scalar(parameters[i], storage));
  }

  Results results(call, kernel, storage, given[2], std::move(batch));
  for (std::size_t i = 0, next = 0; i < parameters.size(); ++i) {
    if (!parameters[i].is_vector()) continue;
    const View& view = call.place(*vectors[next++]);
    arguments[i] = array_of(fused::Input(view.address()), view.axes, view.item_size());
  }
  const std::optional<Out> stored = results.place(call);
  call.run([&](const Queue& queue, const Dependencies& dependencies) {
    return kernel.any.run(queue, along, arguments, stored, dependencies);
  });
  call.finish();
  return results.returned();
}

std::string selection_of(const Kernel& kernel, const nb::args& given) {
  ArrayCall call(kernel.name.c_str(), given[0], nb::none());
  const fused::Definition& definition = definition_of(kernel.any);
  Storages storage;
  for (std::size_t i = 2; i < given.size(); ++i) storage.push_back(storage_of(call, given[i]));
  static_cast<void>(kernel.any.variant(storage));  // refuses the wrong number of them

  fused::Types types{{}, fused::Internals::precision(kernel.any)};
  types.has_axis = nb::cast<bool>(given[1]);
  for (std::size_t i = 0; i < definition.vectors.size(); ++i) types.vectors.push_back({storage[i % storage.size()]});
  return api::specialised_for(call.queue(), definition, std::move(types)).routine;
}

}  // namespace kiln::python
