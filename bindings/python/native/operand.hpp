// A NumPy or PyOpenCL array that has passed its checks.
#pragma once

#include "dtypes.hpp"
#include "refusal.hpp"
#include "view.hpp"

namespace kiln::python {

enum class Access {
  read,
  write,   // every element, whatever it held
  update,  // the old elements matter
};

enum class Form {
  number,  // one element, in any number of dimensions
  vector,
  vector_without_axis,  // in a call that would take any array with axis
  vectors,              // a vector or a stack of them
  matrix,
  matrices,  // a matrix or a stack of them
  vector_or_matrices,
  any,
};

struct Operand : View {
  Operand(const Refusal& routine, const char* argument, nb::handle given, Types types, Form form, Access use);

  [[nodiscard]] bool is_written() const { return access != Access::read; }
  [[nodiscard]] int64_t length() const { return axes.front().size; }
  // The array, but a new NumPy array without dimensions as a number, as NumPy's own functions return it.
  [[nodiscard]] nb::object returned() const;

  const char* name;
  Access access;
  nb::object array;
  nb::object memory;  // a device array's base_data, which another thread could take away from it
  bool is_on_host;
  bool holds_results = false;               // of a fused kernel, so no input can share its elements
  bool is_new = false;                      // the call made it, so its old elements count as zeros
  const Operand* allocated_like = nullptr;  // if it is new and has this one's allocator, which may be a pool

  std::vector<cl_command_queue> other_queues;  // see OtherQueues

  // What the library works on where it cannot use the array itself.
  struct Copy {
    View view;
    Layout layout;
    nb::object memory;
  };
  std::optional<Copy> copy;
};

bool is_array(nb::handle object);
nb::tuple tuple_of(const Shape& numbers);
std::string text_of(const Shape& shape);

}  // namespace kiln::python
