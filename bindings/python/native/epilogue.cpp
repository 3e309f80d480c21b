// Turns the operands of an epilogue, which broadcast as in NumPy, into the rows, columns and matrices of C++.
#include "epilogue.hpp"

#include "generator/families/gemm/epilogue.hpp"

namespace kiln::python {
namespace {

const Kernel& kernel_of(const ArrayCall& call, nb::handle formula) {
  const Kernel* kernel = nullptr;
  if (!nb::try_cast(nb::getattr(formula, "_native", nb::none()), kernel) || kernel == nullptr)
    call.refuse_class("epilogue", formula, "made by fused.define");
  if (kernel->parameters.empty() || kernel->parameters.front().role != Role::in_out)
    call.refuse("the first parameter of the epilogue must be an InOut, which stands for the element of the product");
  return *kernel;
}

// Nothing if the library cannot read such strides.
std::optional<fused::Operand> operand_of(const View& view, const Plane& plane, int64_t offset = 0, int64_t bytes = 0) {
  const Axis rows{plane.rows, view.axis_from_end(plane.row_place).stride};
  const Axis columns{plane.columns, view.columns().stride};
  const auto [along, across] = plane.layout == Layout::row_major ? std::pair(columns, rows) : std::pair(rows, columns);
  const Address address = view.address(offset);
  const int64_t stride = bytes / view.item_size(), ld = across.size == 1 ? along.size : view.step(across);
  if (view.step(along) == 1 && ld >= along.size) return fused::per_element(address, ld, stride);
  if (rows.stride == 0 && columns.stride == 0) return fused::per_entry(address, stride);
  if (rows.stride == 0 && view.step(columns) == 1) return fused::per_column(address, stride);
  if (columns.stride == 0 && view.step(rows) == 1) return fused::per_row(address, stride);
  return std::nullopt;
}

}  // namespace

Epilogue::Epilogue(ArrayCall& call, nb::handle formula, nb::handle operands, Type factors)
    : call_(call), arithmetic_(generator::epilogue_type(factors)) {
  if (!PyTuple_Check(operands.ptr()) && !PyList_Check(operands.ptr()))
    call.refuse_class("operands", operands, "a tuple");
  const std::size_t count = nb::len(operands);
  if (formula.is_none()) {
    if (count != 0) call.refuse("operands is given, but epilogue is not");
    return;
  }
  kernel_ = &kernel_of(call, formula);
  if (count != kernel_->parameters.size() - 1) {
    call.refuse("operands has length {}, but must have length {}: one for each parameter of {} after the first", count,
                kernel_->parameters.size() - 1, kernel_->name);
  }
  given_ = nb::tuple(operands);
  for (std::size_t i = 0; i < count; ++i) {
    const Parameter& parameter = kernel_->parameters[i + 1];
    if (!parameter.is_vector()) continue;
    const char* const name = parameter.name.c_str();
    nb::object array = given_[i];
    if (!is_array(array)) {
      const std::complex<double> number = call.scalar(name, array, arithmetic_).value();
      if (!generator::is_complex(arithmetic_)) array = nb::float_(number.real());
      array = imports().arrays.attr("as_array")(array, dtype_of(arithmetic_));
    }
    arrays_.push_back(&call.input(name, array, floats, Form::any));
  }
}

void Epilogue::broadcast_to(const View& result) {
  for (Operand* const array : arrays_) {
    bool broadcasts = array->rank() <= result.rank();
    for (int place = 0; place < array->rank(); ++place) {
      const int64_t size = array->axis_from_end(place).size;
      broadcasts &= size == 1 || size == result.axis_from_end(place).size;
    }
    if (!broadcasts) {
      call_.refuse("{} has shape {}, which does not broadcast to the result's shape {}", array->name,
                   text_of(array->shape()), text_of(result.shape()));
    }
    array->axes.insert(array->axes.begin(), result.rank() - array->rank(), {1, 0});
  }
}

void Epilogue::insert_axis(int place) {
  for (Operand* const array : arrays_) array->axes.insert(array->axes.end() - place, {1, 0});
}

void Epilogue::place(const Plane& plane) {
  if (kernel_ == nullptr) return;
  const Types scalars = generator::is_complex(arithmetic_) ? precisions : reals;
  operands_.assign(kernel_->parameters.size() - 1, 0);
  for (std::size_t i = 0; i < operands_.size(); ++i) {
    const Parameter& parameter = kernel_->parameters[i + 1];
    if (parameter.is_vector()) continue;
    static_cast<fused::Argument&>(operands_[i]) = number_of(call_, parameter.name.c_str(), nb::object(given_[i]),
                                                            parameter.role == Role::scalar ? scalars : reals);
  }
  call_.set_elementwise();
  for (Operand* const array : arrays_)
    views_.push_back(&call_.place(*array, operand_of(*array, plane).has_value(), plane.layout));
}

bool Epilogue::fits(const Plane& plane) const {
  return std::ranges::all_of(views_, [&](const View* view) { return operand_of(*view, plane).has_value(); });
}

fused::Epilogue Epilogue::bound(const Plane& plane, const int64_t* offsets, const int64_t* strides) const {
  std::vector<fused::Operand> operands = operands_;
  for (std::size_t i = 0, next = 0; i < operands.size(); ++i) {
    if (!kernel_->parameters[i + 1].is_vector()) continue;
    operands[i] = operand_of(*views_[next], plane, offsets[next], strides[next]).value();
    ++next;
  }
  return {kernel_->any, std::move(operands)};
}

}  // namespace kiln::python
