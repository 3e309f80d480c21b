// How a routine becomes a function of the module kilnblas._native.
#pragma once

#include "arguments.hpp"

namespace kiln::python {

// A routine's arguments as Python gave them.
using Given = nb::handle;

// Passes on the arguments that follow the queue and the wait list.
template <class Result, class... Arguments>
Result apply_to(Result (*routine)(ArrayCall&, Arguments...), ArrayCall& call, const nb::args& given) {
  return [&]<std::size_t... index>(std::index_sequence<index...>) { return routine(call, given[2 + index]...); }
  (std::index_sequence_for<Arguments...>());
}

// The package's functions call it with the queue, the wait list and then its arguments, of which an output is first.
template <class... Arguments>
void define(nb::module_& module, const char* name, nb::object (*routine)(ArrayCall&, Arguments...)) {
  module.def(name, [name, routine](const nb::args& given) {
    ArrayCall call(name, given[0], given[1]);
    return apply_to(routine, call, given);
  });
}

void define_routines(nb::module_& module);  // the build writes it from bindings/generate/table
void define_rotations(nb::module_& module);
void define_products(nb::module_& module);
void define_images(nb::module_& module);
void define_linalg(nb::module_& module);
void define_fused(nb::module_& module);

}  // namespace kiln::python
