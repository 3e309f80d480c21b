// One more reference to an object of the caller's.
#pragma once

#include "runtime/handles.hpp"

namespace kiln::runtime {

inline Owned<cl_context> retain(cl_context context) {
  check(clRetainContext(context), "clRetainContext");
  return Owned<cl_context>(context);
}

inline Owned<cl_command_queue> retain(cl_command_queue queue) {
  check(clRetainCommandQueue(queue), "clRetainCommandQueue");
  return Owned<cl_command_queue>(queue);
}

inline Owned<cl_mem> retain(cl_mem buffer) {
  check(clRetainMemObject(buffer), "clRetainMemObject");
  return Owned<cl_mem>(buffer);
}

}  // namespace kiln::runtime
