// The classes of PyOpenCL and NumPy, and the OpenCL objects behind them.
//
// PyOpenCL may bring an OpenCL loader of its own. Both loaders find the driver through the object that they are given,
// so handles pass freely between them.
#pragma once

#include <nanobind/nanobind.h>
#include <kiln/event.hpp>
#include <kiln/runtime.hpp>

#include <set>

namespace kiln::python {

namespace nb = nanobind;

// Never released.
struct Imports {
  nb::handle host_array, device_array, queue, event, buffer, svm_pointer;  // classes
  nb::handle arrays;                                                       // the module kilnblas._arrays
};

// The first call imports, and comes while the module is loaded.
const Imports& imports();

inline bool is_instance(nb::handle object, nb::handle type) {
  return PyObject_TypeCheck(object.ptr(), reinterpret_cast<PyTypeObject*>(type.ptr())) != 0;
}

template <class Handle>
Handle handle_of(nb::handle wrapper) {
  return reinterpret_cast<Handle>(nb::cast<std::intptr_t>(wrapper.attr("int_ptr")));
}

// A pyopencl.Event.
nb::object wrapper_of(const Event& event);

struct ContextOwner {
  cl_context context;
  bool is_of_nvidia;
  Owner owner;
};

// Of a pyopencl.CommandQueue or Context, which from now on keeps the owner alive. All of one context have the same.
const ContextOwner& owner_of(nb::handle queue_or_context);

// An event may outlive its queue, so the handle that it gives is good only while some pyopencl.CommandQueue has it.
// This notes one, and returns its handle.
cl_command_queue note_living(nb::handle queue);
// Once for each that has been noted. The GIL guards the set.
std::multiset<cl_command_queue>& living_queues();

nb::object default_queue();

}  // namespace kiln::python
