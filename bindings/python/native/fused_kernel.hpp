// A finished formula, and its calls from Python.
#pragma once

#include <kiln/fused/any_kernel.hpp>

#include "call.hpp"
#include "module.hpp"

namespace kiln::python {

enum class Role { scalar, real, in, in_out };

struct Parameter {
  std::string name;
  Role role;

  [[nodiscard]] bool is_vector() const { return role == Role::in || role == Role::in_out; }
};

struct Kernel {
  Kernel(fused::AnyKernel finished, bool is_bare);

  fused::AnyKernel any;
  std::string name;
  std::vector<Parameter> parameters;
  bool has_results;
  bool may_skip;
  bool returns_one;  // and not a tuple
};

fused::Argument number_of(ArrayCall& call, const char* name, Given given, Types types);

// Both are given the queue, the wait list and `results`. Then come the axis, if there is one, and the arguments.
nb::object run(const Kernel& kernel, const nb::args& given);
nb::object run_along(const Kernel& kernel, const nb::args& given);

// What `prepare` must build for such calls. Given the queue, whether they have an axis, and the storages.
std::string selection_of(const Kernel& kernel, const nb::args& given);

void define_fused_sets(nb::module_& module);

}  // namespace kiln::python
