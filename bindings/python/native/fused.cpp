// The library's formulas, which kilnblas.fused traces a function into, and calls of the finished kernel.
#include <nanobind/stl/complex.h>
#include <kiln/fused/any_kernel.hpp>

#include <map>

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

  [[nodiscard]] Kernel with_precision(fused::Arithmetic arithmetic, fused::Sums sums) const {
    return {any.with({arithmetic, sums}), name, parameters, may_skip};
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
  Kernel finish(bool may_skip) { return {builder_.finish(), name_, parameters_, may_skip}; }

 private:
  std::string name_;
  fused::Builder builder_;
  std::vector<Parameter> parameters_;
  std::map<std::size_t, fused::InOut> vectors_;
  std::map<std::size_t, Value> scalars_;
};

// A complex result may lie at any real, and a formula reads it there.
fused::Argument number_of(Call& call, const Parameter& parameter, Given given, Types types) {
  const char* const name = parameter.name.c_str();
  if (!is_instance(given, imports().device_array)) return fused::Number(call.scalar(name, given, types).value());
  Operand& number = call.input(name, given, types, Form::number);
  if (!generator::is_complex(number.type)) return fused::Number(call.place(number).address());
  static_cast<View&>(number) = number.as_reals();
  return fused::as_complex(call.place(number).address());
}

nb::object run(const Kernel& kernel, const nb::args& given) {
  Call call(kernel.name.c_str(), given[0], given[1]);
  const Given given_results = given[2];
  const auto argument = [&](std::size_t parameter) -> Given { return given[3 + parameter]; };
  const std::vector<Parameter>& parameters = kernel.parameters;
  call.set_elementwise();

  std::vector<Operand*> vectors;
  std::vector<fused::Storage> storage;
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    if (!parameters[i].is_vector()) continue;
    const char* const name = parameters[i].name.c_str();
    Operand& operand = parameters[i].role == Role::in ? call.input(name, argument(i), floats, Form::vector)
                                                      : call.output(name, argument(i), floats, Form::vector);
    vectors.push_back(&operand);
    storage.emplace_back(operand.type);
    if (operand.length() != vectors.front()->length()) call.require_shape(operand, vectors.front()->shape());
  }
  const auto any_vector = [&](auto is) { return std::ranges::any_of(storage, is, &fused::Storage::type); };

  // The scalars are placed before the results are declared, which may overwrite them without a copy.
  std::vector<fused::Argument> arguments(parameters.size());
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const bool may_be_complex = parameters[i].role == Role::scalar && any_vector(generator::is_complex);
    if (!parameters[i].is_vector())
      arguments[i] = number_of(call, parameters[i], argument(i), may_be_complex ? precisions : reals);
  }

  Shape sizes;
  int64_t result_reals = 0;
  for (const int size : kernel.any.variant(storage).result_sizes()) result_reals += sizes.emplace_back(size);
  if (sizes.empty() && !given_results.is_none()) call.refuse("results is given, but the kernel has none");
  Operand* results = nullptr;
  if (!sizes.empty()) {
    results = &call.result("results", given_results,
                           {.type = any_vector(generator::is_double) ? Type::float64 : Type::float32,
                            .shape = {result_reals},
                            .access = kernel.may_skip ? Access::update : Access::write,
                            .other_types = reals});
  }

  const auto contiguous = [&](Operand& operand) { return std::get<Address>(vector(call, operand, Steps::unit)); };
  for (std::size_t i = 0, next = 0; i < parameters.size(); ++i) {
    if (parameters[i].is_vector()) arguments[i] = fused::Input(contiguous(*vectors[next++]));
  }
  std::optional<Out> stored;
  if (results != nullptr) stored = contiguous(*results);
  call.run([&](const Queue& queue, const Dependencies& dependencies) {
    return kernel.any.run(queue, vectors.front()->length(), arguments, stored, dependencies);
  });
  call.finish();
  if (results == nullptr || !results->is_new) return nb::borrow(given_results);
  return imports().arrays.attr("split")(results->array, tuple_of(sizes));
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
