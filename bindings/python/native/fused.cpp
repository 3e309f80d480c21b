// The library's formulas, which kilnblas.fused traces a function into, and its named kernels.
#include <nanobind/stl/complex.h>
#include <nanobind/stl/string.h>

#include <map>

#include "api/cpp/fused_values.hpp"
#include "fused_kernel.hpp"
#include "fused_vector.hpp"
#include "routines/named_kernels.hpp"

namespace kiln::python {
namespace {

using fused::Condition;
using fused::Value;

class Formula {
 public:
  // The signature is that of fused::Builder.
  explicit Formula(const char* signature) : builder_(signature) {}
  Formula(const Formula&) = delete;

  void declare(Role role) {
    const std::size_t index = vectors_.size() + scalars_.size();
    if (role == Role::in || role == Role::in_out) {
      vectors_.emplace(index, builder_.in_out());
    } else {
      scalars_.emplace(index, role == Role::real ? Value(builder_.real()) : Value(builder_.scalar()));
    }
  }

  [[nodiscard]] Value read(std::size_t index) const {
    return vectors_.contains(index) ? Value(vectors_.at(index)) : scalars_.at(index);
  }
  void assign(std::size_t index, const Value& value) { vectors_.at(index) = value; }
  void add(const fused::Result& result) { builder_.add(result); }
  Kernel finish(bool returns_one) { return {builder_.finish(), returns_one}; }

 private:
  fused::Builder builder_;
  std::map<std::size_t, fused::InOut> vectors_;
  std::map<std::size_t, Value> scalars_;
};

Kernel with_precision(const Kernel& kernel, fused::Arithmetic arithmetic, fused::Sums sums) {
  return {kernel.any.with({arithmetic, sums}), kernel.returns_one};
}

nb::list parameters_of(const Kernel& kernel) {
  nb::list parameters;
  for (const auto& [name, role] : kernel.parameters) parameters.append(nb::make_tuple(name, role));
  return parameters;
}

nb::list record_steps(const Kernel& kernel, const nb::callable& read, const nb::callable& assign) {
  const auto read_value = [&](std::size_t parameter) { return nb::cast<Value>(read(parameter)); };
  const auto assign_value = [&](std::size_t parameter, Value value) { assign(parameter, std::move(value)); };
  nb::list results;
  for (fused::Result& result : record_again(definition_of(kernel.any), read_value, assign_value))
    results.append(std::move(result));
  return results;
}

nb::list named_kernels() {
  nb::list kernels;
  for (const routines::NamedKernel& named : routines::named_kernels())
    kernels.append(Kernel(named.kernel, definition_of(named.kernel).results.size() == 1));
  return kernels;
}

fused::Storage block_scaled(int block, bool is_complex) {
  return is_complex ? fused::Storage::complex_block_scaled(block) : fused::Storage::block_scaled(block);
}

void define_block_scaled(nb::module_& module) {
  nb::class_<BlockScaled>(module, "BlockScaled")
      .def("__init__",
           [](BlockScaled* self, nb::object memory, int64_t length, int block, bool is_complex) {
             new (self) BlockScaled{std::move(memory), block_scaled(block, is_complex), length};
           })
      .def_static("bytes_of", [](int64_t length, int block,
                                 bool is_complex) { return block_scaled(block, is_complex).bytes(length); })
      .def_ro("memory", &BlockScaled::memory)
      .def_ro("size", &BlockScaled::length);
}

void define_terms(nb::module_& module) {
  nb::class_<Value>(module, "Value")
      .def_static("constant", [](std::complex<double> z) { return z.imag() == 0 ? Value(z.real()) : Value(z); })
      .def_static("position", [] { return fused::position(); })
      .def_static("position_along", [](int axis) { return fused::position(axis); })
      .def_static("batch_position", fused::batch_position)
      .def_static("length", fused::length)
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
      .def("rsqrt", fused::rsqrt)
      .def("log", fused::log)
      .def("log1p", fused::log1p)
      .def("expm1", fused::expm1)
      .def("erf", fused::erf)
      .def("sin", fused::sin)
      .def("cos", fused::cos)
      .def("pow", fused::pow)
      .def("min", fused::min)
      .def("max", fused::max)
      .def("equal", [](const Value& a, const Value& b) { return a == b; })
      .def("less", [](const Value& a, const Value& b) { return a < b; })
      .def("less_equal", [](const Value& a, const Value& b) { return a <= b; })
      .def("result", [](const Value& a) { return fused::Result(a); })
      .def("sum", fused::sum)
      .def("re_dot", [](const Value& a, const Value& b) -> fused::Result { return re_dot(a, b); })
      .def("maximum", [](const Value& a) -> fused::Result { return maximum(a); })
      .def("minimum", [](const Value& a) -> fused::Result { return minimum(a); })
      .def("mean", fused::mean);
  nb::class_<Condition>(module, "Condition")
      .def("both", [](const Condition& a, const Condition& b) { return a && b; })
      .def("either", [](const Condition& a, const Condition& b) { return a || b; })
      .def("opposite", [](const Condition& a) { return !a; })
      .def("select", fused::select)
      .def("skip", fused::skip_if);
  nb::class_<fused::Result>(module, "Result").def("value", [](const fused::Result& a) { return Value(a); });
}

}  // namespace

void define_fused(nb::module_& module) {
  define_terms(module);
  define_block_scaled(module);
  define_fused_sets(module);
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
  nb::class_<Kernel>(module, "Kernel")
      .def_ro("name", &Kernel::name)
      .def("parameters", parameters_of)
      .def("run", run)
      .def("run_along", run_along)
      .def("selection", selection_of)
      .def("record_steps", record_steps)
      .def("with_precision", with_precision);
  module.def("named_kernels", named_kernels);
  nb::class_<Formula>(module, "Formula")
      .def(nb::init<const char*>())
      .def("declare", &Formula::declare)
      .def("read", &Formula::read)
      .def("assign", &Formula::assign)
      .def("add", &Formula::add)
      .def("finish", &Formula::finish);
}

}  // namespace kiln::python
