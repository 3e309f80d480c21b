// Checks an array's dtype, shape and bounds, and finds its memory.
#include "operand.hpp"

#include "pyopencl.hpp"
#include "runtime/handles.hpp"

namespace kiln::python {
namespace {

using runtime::query;

// PyOpenCL keeps NumPy's integers as it is given them.
int64_t integer(nb::handle number) {
  const int64_t value = PyLong_AsLongLong(number.ptr());
  if (value == -1 && PyErr_Occurred() != nullptr) throw nb::python_error();
  return value;
}

std::vector<Axis> axes_of(nb::handle array) {
  const nb::tuple shape(array.attr("shape")), strides(array.attr("strides"));
  std::vector<Axis> axes(shape.size());
  for (std::size_t i = 0; i < axes.size(); ++i) {
    const int64_t size = integer(shape[i]);
    axes[i] = {size, size > 1 ? integer(strides[i]) : 0};
  }
  return axes;
}

void require_form(const Refusal& routine, const Operand& operand, Form form) {
  const auto require = [&](bool holds, const char* rule) {
    if (!holds) routine.refuse("{} has shape {}, but must have {}", operand.name, text_of(operand.shape()), rule);
  };
  switch (form) {
    case Form::number: return require(operand.elements() == 1, "one element");
    case Form::vector: return require(operand.rank() == 1, "one dimension");
    case Form::vector_without_axis: return require(operand.rank() == 1, "one dimension unless axis is given");
    case Form::matrix: return require(operand.rank() == 2, "two dimensions");
    case Form::matrices: return require(operand.rank() >= 2, "at least two dimensions");
    case Form::vectors:
    case Form::vector_or_matrices: return require(operand.rank() >= 1, "at least one dimension");
    case Form::any: return;
  }
}

void locate_on_host(const Refusal& routine, Operand& operand) {
  const nb::object data = operand.array.attr("__array_interface__")["data"];
  operand.offset = integer(data[0]);
  if (operand.is_written() && nb::cast<bool>(data[1])) routine.refuse("{} is written, but is read-only", operand.name);
}

// PyOpenCL accepts any offset and strides. They are added up in double, which cannot overflow.
void require_room(const Refusal& routine, const Operand& operand, double bytes) {
  auto begin = static_cast<double>(operand.offset), end = begin + static_cast<double>(operand.item_size());
  for (const auto& [size, stride] : operand.axes)
    (stride < 0 ? begin : end) += static_cast<double>(size - 1) * static_cast<double>(stride);
  if (begin < 0 || end > bytes)
    routine.refuse("{} reaches from byte {} to byte {}, but its memory has {}", operand.name, begin, end, bytes);
}

void locate_on_device(const Refusal& routine, Operand& operand) {
  operand.memory = operand.array.attr("base_data");
  operand.offset = integer(operand.array.attr("offset"));
  if (is_instance(operand.memory, imports().svm_pointer)) {
    if (const nb::object bytes = operand.memory.attr("size"); !bytes.is_none())
      require_room(routine, operand, nb::cast<double>(bytes));
    operand.offset += integer(operand.memory.attr("svm_ptr"));
  } else {
    operand.buffer = handle_of<cl_mem>(operand.memory);
    require_room(routine, operand,
                 static_cast<double>(query<std::size_t>(clGetMemObjectInfo, operand.buffer, CL_MEM_SIZE)));
    auto* const whole = query<cl_mem>(clGetMemObjectInfo, operand.buffer, CL_MEM_ASSOCIATED_MEMOBJECT);
    operand.parent = whole != nullptr ? whole : operand.buffer;
    if (whole != nullptr)
      operand.origin = static_cast<int64_t>(query<std::size_t>(clGetMemObjectInfo, operand.buffer, CL_MEM_OFFSET));
  }
  if (const int64_t unit = operand.item_size() / generator::components(operand.type); !operand.is_aligned_to(unit))
    routine.refuse("the offset and strides of {} must be multiples of {} bytes", operand.name, unit);
}

}  // namespace

Operand::Operand(const Refusal& routine, const char* argument, nb::handle given, Types types, Form form, Access use)
    : name(argument), access(use), array(nb::borrow(given)), is_on_host(is_instance(given, imports().host_array)) {
  if (!is_array(given)) routine.refuse_class(name, given, "a PyOpenCL or NumPy array");
  const nb::object dtype = array.attr("dtype");
  const std::optional<Type> held = type_of_dtype(dtype);
  if (!held || !types.contain(*held))
    routine.refuse_type("{} has dtype {}, but must have {}", name, nb::str(dtype).c_str(), types.names());
  type = *held;

  axes = axes_of(array);
  require_form(routine, *this, form);
  if (form == Form::number) axes.clear();
  if (elements() == 0) {
    for (Axis& axis : axes) axis.stride = 0;
    return;
  }
  is_on_host ? locate_on_host(routine, *this) : locate_on_device(routine, *this);
  if (is_written() && may_repeat_elements()) routine.refuse("{} is written, but its elements overlap", name);
}

nb::object Operand::returned() const {
  if (is_new && is_on_host && integer(array.attr("ndim")) == 0) return array[nb::tuple()];
  return array;
}

bool is_array(nb::handle object) {
  return is_instance(object, imports().device_array) || is_instance(object, imports().host_array);
}

nb::tuple tuple_of(const Shape& numbers) {
  nb::list list;
  for (const int64_t number : numbers) list.append(number);
  return nb::tuple(list);
}

std::string text_of(const Shape& shape) { return nb::repr(tuple_of(shape)).c_str(); }

}  // namespace kiln::python
