// The library's formulas, which kilnblas.fused traces a function into, and calls of the finished kernel.
#include <nanobind/stl/complex.h>
#include <kiln/fused/any_kernel.hpp>

#include <map>
#include <numeric>

#include "module.hpp"

namespace kiln::python {
namespace {

using fused::Condition;
using fused::Value;

enum class Role { scalar, real, in, in_out };

struct Parameter {
  std::string name;
  Role role;

  [[nodiscard]] bool is_vector() const { return role == Role::in || role == Role::in_out; }
};

struct Kernel {
  fused::AnyKernel any;
  std::string name;
  std::vector<Parameter> parameters;
  bool may_skip;
  bool returns_one;

  [[nodiscard]] Kernel with_precision(fused::Arithmetic arithmetic, fused::Sums sums) const {
    return {any.with({arithmetic, sums}), name, parameters, may_skip, returns_one};
  }
};

class Formula {
 public:
  // The signature is that of fused::Builder.
  Formula(const char* name, const char* signature) : name_(name), builder_(signature) {}
  Formula(const Formula&) = delete;

  void declare(const char* name, Role role) {
    const std::size_t index = parameters_.size();
    if (parameters_.emplace_back(Parameter{name, role}).is_vector()) {
      vectors_.emplace(index, builder_.in_out());
    } else {
      scalars_.emplace(index, role == Role::real ? Value(builder_.real()) : Value(builder_.scalar()));
    }
  }

  [[nodiscard]] Value read(std::size_t index) const {
    return parameters_.at(index).is_vector() ? Value(vectors_.at(index)) : scalars_.at(index);
  }
  void assign(std::size_t index, const Value& value) { vectors_.at(index) = value; }
  void add(const fused::Result& result) { builder_.add(result); }
  Kernel finish(bool may_skip, bool returns_one) {
    return {builder_.finish(), name_, parameters_, may_skip, returns_one};
  }

 private:
  std::string name_;
  fused::Builder builder_;
  std::vector<Parameter> parameters_;
  std::map<std::size_t, fused::InOut> vectors_;
  std::map<std::size_t, Value> scalars_;
};

// A complex result may lie at any real, and a formula reads it there.
fused::Argument number_of(ArrayCall& call, const Parameter& parameter, Given given, Types types) {
  const char* const name = parameter.name.c_str();
  if (!is_instance(given, imports().device_array)) return fused::Number(call.scalar(name, given, types).value());
  Operand& number = call.input(name, given, types, Form::number);
  if (!generator::is_complex(number.type)) return fused::Number(call.place(number).address());
  static_cast<View&>(number) = number.as_reals();
  return fused::as_complex(call.place(number).address());
}

// The memory for the results of a call: the caller's vector of reals, or else a new array that they are views of.
class Results {
 public:
  Results(ArrayCall& call, const Kernel& kernel, std::span<const fused::Storage> storage, Given given)
      : sizes_(kernel.any.variant(storage).result_sizes()),
        real_(std::ranges::any_of(storage, generator::is_double, &fused::Storage::type) ? Type::float64
                                                                                        : Type::float32),
        is_bare_(kernel.returns_one && given.is_none()) {
    if (sizes_.empty()) {
      if (!given.is_none()) call.refuse("results is given, but the kernel has none");
      return;
    }
    const Access access = kernel.may_skip ? Access::update : Access::write;
    const int64_t count = std::reduce(sizes_.begin(), sizes_.end());
    array_ = &call.result("results", given,
                          is_bare_ ? ArrayCall::Result{type_of_size(sizes_.front()), {}, access}
                                   : ArrayCall::Result{real_, {count}, access, Layout::row_major, reals});
  }

  std::optional<Out> place(ArrayCall& call) {
    if (array_ == nullptr) return std::nullopt;
    return is_bare_ ? call.place(*array_).address() : contiguous(call, *array_);
  }

  [[nodiscard]] nb::object returned() const {
    if (array_ == nullptr) return nb::none();
    if (is_bare_ || !array_->is_new) return array_->returned();
    nb::list numbers;
    for (int64_t offset = 0; const int size : sizes_) {
      numbers.append(imports().arrays.attr("number_at")(array_->array, offset, dtype_of(type_of_size(size))));
      offset += size * array_->item_size();
    }
    return nb::tuple(numbers);
  }

 private:
  [[nodiscard]] Type type_of_size(int size) const { return size == 1 ? real_ : generator::complex_type(real_); }

  std::vector<int> sizes_;
  Type real_;
  bool is_bare_;  // one number, and not a tuple
  Operand* array_ = nullptr;
};

nb::object run(const Kernel& kernel, const nb::args& given) {
  ArrayCall call(kernel.name.c_str(), given[0], given[1]);
  const Given given_results = given[2];
  const auto argument = [&](std::size_t parameter) -> Given { return given[3 + parameter]; };
  const std::vector<Parameter>& parameters = kernel.parameters;
  call.set_elementwise();

  std::vector<Operand*> vectors;
  std::vector<fused::Storage> storage;
  vectors.reserve(parameters.size());
  storage.reserve(parameters.size());
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (!parameters[i].is_vector()) continue;
    const char* const name = parameters[i].name.c_str();
    Operand& operand = parameters[i].role == Role::in ? call.input(name, argument(i), floats, Form::vector)
                                                      : call.output(name, argument(i), floats, Form::vector);
    vectors.push_back(&operand);
    storage.emplace_back(operand.type);
    if (operand.length() != vectors.front()->length()) call.require_shape(operand, vectors.front()->shape());
  }
  const bool is_complex = std::ranges::any_of(storage, generator::is_complex, &fused::Storage::type);

  // The scalars are placed before the results are declared, which may overwrite them without a copy.
  std::vector<fused::Argument> arguments(parameters.size());
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const bool may_be_complex = parameters[i].role == Role::scalar && is_complex;
    if (!parameters[i].is_vector())
      arguments[i] = number_of(call, parameters[i], argument(i), may_be_complex ? precisions : reals);
  }

  Results results(call, kernel, storage, given_results);
  for (std::size_t i = 0, next = 0; i < parameters.size(); ++i) {
    if (parameters[i].is_vector()) arguments[i] = fused::Input(contiguous(call, *vectors[next++]));
  }
  const std::optional<Out> stored = results.place(call);
  call.run([&](const Queue& queue, const Dependencies& dependencies) {
    return kernel.any.run(queue, vectors.front()->length(), arguments, stored, dependencies);
  });
  call.finish();
  return results.returned();
}

void define_terms(nb::module_& module) {
  nb::class_<Value>(module, "Value")
      .def_static("constant", [](std::complex<double> z) { return z.imag() == 0 ? Value(z.real()) : Value(z); })
      .def("add", [](const Value& a, const Value& b) { return a + b; })
      .def("subtract", [](const Value& a, const Value& b) { return a - b; })
      .def("multiply", [](const Value& a, const Value& b) { return a * b; })
      .def("divide", [](const Value& a, const Value& b) { return a / b; })
      .def("negate", [](const Value& a) { return -a; })
      .def("conj", fused::conj)
      .def("real", fused::real)
      .def("imag", fused::imag)
      .def("make_complex", fused::make_complex)
      .def("abs", fused::abs)
      .def("norm", fused::norm)
      .def("sqrt", fused::sqrt)
      .def("exp", fused::exp)
      .def("tanh", fused::tanh)
      .def("min", fused::min)
      .def("max", fused::max)
      .def("equal", [](const Value& a, const Value& b) { return a == b; })
      .def("less", [](const Value& a, const Value& b) { return a < b; })
      .def("less_equal", [](const Value& a, const Value& b) { return a <= b; })
      .def("result", [](const Value& a) { return fused::Result(a); })
      .def("sum", fused::sum)
      .def("re_dot", [](const Value& a, const Value& b) -> fused::Result { return re_dot(a, b); })
      .def("maximum", [](const Value& a) -> fused::Result { return maximum(a); });
  nb::class_<Condition>(module, "Condition")
      .def("both", [](const Condition& a, const Condition& b) { return a && b; })
      .def("either", [](const Condition& a, const Condition& b) { return a || b; })
      .def("opposite", [](const Condition& a) { return !a; })
      .def("select", fused::select)
      .def("skip", fused::skip_if);
  const nb::class_<fused::Result> result(module, "Result");
}

}  // namespace

void define_fused(nb::module_& module) {
  define_terms(module);
  nb::enum_<Role>(module, "Role")
      .value("Scalar", Role::scalar)
      .value("Real", Role::real)
      .value("In", Role::in)
      .value("InOut", Role::in_out);
  nb::enum_<fused::Arithmetic>(module, "Arithmetic")
      .value("automatic", fused::Arithmetic::automatic)
      .value("float32", fused::Arithmetic::float32)
      .value("float64", fused::Arithmetic::float64);
  nb::enum_<fused::Sums>(module, "Sums")
      .value("automatic", fused::Sums::automatic)
      .value("float32", fused::Sums::float32)
      .value("float64", fused::Sums::float64)
      .value("compensated_float32", fused::Sums::compensated_float32);
  nb::class_<Kernel>(module, "Kernel").def("run", run).def("with_precision", &Kernel::with_precision);
  nb::class_<Formula>(module, "Formula")
      .def(nb::init<const char*, const char*>())
      .def("declare", &Formula::declare)
      .def("read", &Formula::read)
      .def("assign", &Formula::assign)
      .def("add", &Formula::add)
      .def("finish", &Formula::finish);
}

}  // namespace kiln::python
