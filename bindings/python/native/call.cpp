// The steps of a call from Python: checks, temporary copies, the choice of a queue, and the event that it leaves.
#include "call.hpp"

#include <kiln/blas/batch.hpp>
#include <kiln/blas/level3.hpp>

#include "allocators.hpp"
#include "batches.hpp"
#include "byte_copy.hpp"
#include "keep_alive.hpp"
#include "runtime/fork.hpp"
#include "runtime/log.hpp"

namespace kiln::python {
namespace {

// As PyComplex_AsCComplex, which the stable ABI lacks. It may leave an error set.
std::complex<double> complex_of(nb::handle number) {
  const bool is_real = PyFloat_Check(number.ptr()) || PyLong_Check(number.ptr());
  if (is_real || !(PyComplex_Check(number.ptr()) || nb::hasattr(number, "__complex__")))
    return PyFloat_AsDouble(number.ptr());
  const nb::object value =
      nb::steal(PyObject_CallFunctionObjArgs(reinterpret_cast<PyObject*>(&PyComplex_Type), number.ptr(), nullptr));
  if (!value.is_valid()) return 0;
  return {PyComplex_RealAsDouble(value.ptr()), PyComplex_ImagAsDouble(value.ptr())};
}

}  // namespace

ArrayCall::ArrayCall(const char* routine, nb::handle queue, nb::handle wait_for)
    : Refusal(routine), queue_(nb::borrow(queue)) {
  runtime::refuse_if_stranded();
  drop_finished_memory();
  if (!queue.is_none() && !is_instance(queue, imports().queue)) refuse_class("queue", queue, "a pyopencl.CommandQueue");
  if (wait_for.is_none()) return;
  if (!nb::isinstance<nb::iterable>(wait_for)) refuse_class("wait_for", wait_for, "a list of events");
  events_.wait_for(*this, "wait_for", wait_for);
}

// A call that failed may have enqueued its first steps, such as the zeros of a new array.
ArrayCall::~ArrayCall() {
  try {
    publish();
  } catch (const std::exception& failure) {
    runtime::log(failure.what());
  }
}

Operand& ArrayCall::input(const char* name, nb::handle array, Types types, Form form) {
  return declare(name, array, types, form, Access::read);
}

Operand& ArrayCall::output(const char* name, nb::handle array, Types types, Form form, Access access) {
  Operand& written = declare(name, array, types, form, access);
  for (const Operand& other : operands_) {
    if (&other != &written && other.is_written() && other.may_overlap(written))
      refuse("{} and {} overlap, but both are written", other.name, name);
  }
  return written;
}

Operand& ArrayCall::result(const char* name, nb::handle array, const Result& wanted) {
  const Operand* const like = array.is_none() ? first_on_device() : nullptr;
  const nb::object given = array.is_none() ? allocate(wanted, like) : nb::borrow(array);
  const Form form = wanted.shape.empty() ? Form::number : Form::vector_or_matrices;
  Operand& written = output(name, given, wanted.other_types | wanted.type, form, wanted.access);
  require_shape(written, wanted.shape);
  written.is_new = array.is_none();
  if (like != nullptr && !given.attr("allocator").is_none()) written.allocated_like = like;
  return written;
}

void ArrayCall::require_shape(const Operand& operand, const Shape& shape) const {
  if (!std::ranges::equal(operand.axes, shape, {}, &Axis::size))
    refuse("{} has shape {}, but must have shape {}", operand.name, text_of(operand.shape()), text_of(shape));
}

const View& ArrayCall::place(Operand& operand, bool strides_fit, Layout layout) {
  if (operand.copy) return operand.copy->view;
  require_context(operand);
  if (operand.elements() == 0) return operand;
  if (!operand.is_on_host) other_queues_.join(operand, operand.array, queue_handle_, events_);
  if (operand.allocated_like != nullptr)
    other_queues_.join(operand, operand.allocated_like->array, queue_handle_, events_);

  bool is_usable = !operand.is_on_host && strides_fit && operand.is_aligned_to(operand.item_size());
  for (Operand& other : operands_) {
    if (operand.is_written() == other.is_written() || !operand.may_overlap(other)) continue;
    if (operand.is_written()) {
      operand.access = Access::update;  // an input may come to share its copy
    } else if (is_elementwise_ && !other.holds_results && operand.is_same_as(other)) {
      return place(other, strides_fit, layout);
    } else {
      is_usable = false;
    }
  }
  if (!is_usable) make_copy(operand, layout);
  const View& view = is_usable ? operand : operand.copy->view;
  if (operand.is_new && std::exchange(operand.access, Access::write) == Access::update) scale(view, 0);
  return view;
}

Scalar ArrayCall::scalar(const char* name, nb::handle number, Types types) {
  if (is_instance(number, imports().device_array)) return place(input(name, number, types, Form::number)).address();
  if (is_instance(number, imports().host_array) && nb::cast<int64_t>(number.attr("size")) == 1)
    return scalar(name, number.attr("item")(), types);
  const std::complex<double> value = complex_of(number);
  if (PyErr_Occurred() != nullptr) {
    nb::python_error cause;
    if (cause.matches(PyExc_OverflowError)) refuse("{} is too large for a float", name);
    refuse_class(name, number, "a number or an array of one element");
  }
  if (value.imag() == 0) return value.real();
  if (!types.contain(Type::complex_float32) && !types.contain(Type::complex_float64))
    refuse_type("{} is complex, but must be real", name);
  return value;
}

Queue ArrayCall::queue() {
  if (owner_ == nullptr) {
    if (queue_.is_none()) queue_ = queue_of_arrays();
    queue_handle_ = handle_of<cl_command_queue>(queue_);
    owner_ = &owner_of(queue_);
  }
  const Queue owned = Queue(queue_handle_).owned_by(owner_->owner);
  return compute_mode_ ? owned.with(*compute_mode_) : owned;
}

nb::object ArrayCall::python_queue() {
  queue();
  return queue_;
}

void ArrayCall::finish() {
  for (const Operand& operand : operands_) {
    if (operand.is_written() && operand.copy && !operand.is_on_host) copy(operand.copy->view, operand);
  }
  publish();
  for (const Operand& operand : operands_) {
    if (!operand.is_written() || !operand.copy || !operand.is_on_host) continue;
    wait_for(events_.last());
    const bool by_columns = operand.copy->layout == Layout::column_major;
    imports().arrays.attr("download")(queue_, operand.copy->memory, operand.array, by_columns);
  }
}

nb::object ArrayCall::finish(const Operand& output) {
  finish();
  return output.returned();
}

// A product with no terms does this in any memory and type, and forgets a NaN if beta is 0.
void ArrayCall::scale(const View& view, const Scalar& beta) {
  View matrix = view;
  matrix.ascend();
  while (matrix.rank() < 2 || !matrix.leading_dimension(matrix.layout())) matrix.axes.push_back({1, 0});
  const Layout layout = matrix.layout();
  const int64_t m = matrix.rows().size, n = matrix.columns().size, ld = std::max(m, n);
  const Address nothing{view.type};
  const int64_t ldc = matrix.leading_dimension(layout).value();
  if (matrix.rank() == 2)
    return run(blas::gemm, layout, Op::none, Op::none, m, n, 0, 0, nothing, ld, nothing, ld, beta, matrix.address(),
               ldc);
  Batches<1> batches;
  for (int i = 0; i + 2 < matrix.rank(); ++i) batches.add_axis(matrix.axes[i].size, {matrix.axes[i].stride});
  std::move(batches).for_each([&](const auto& offsets, int64_t size, const auto& strides) {
    run(blas::gemm_batch, layout, Op::none, Op::none, m, n, 0, 0, nothing, ld, 0, nothing, ld, 0, beta,
        matrix.address(offsets[0]), ldc, strides[0] / matrix.item_size(), size);
  });
}

Operand& ArrayCall::declare(const char* name, nb::handle array, Types types, Form form, Access access) {
  Operand& operand = operands_.emplace_back(*this, name, array, types, form, access);
  if (!operand.is_on_host) events_.wait_for(*this, name, array.attr("events"));
  return operand;
}

const Operand* ArrayCall::first_on_device() const {
  const auto found = std::ranges::find(operands_, false, &Operand::is_on_host);
  return found != operands_.end() ? &*found : nullptr;
}

nb::object ArrayCall::allocate(const Result& wanted, const Operand* like) {
  const nb::tuple shape = tuple_of(wanted.shape);
  const bool by_columns = wanted.layout == Layout::column_major;
  if (like == nullptr) return imports().arrays.attr("empty_on_host")(shape, dtype_of(wanted.type), by_columns);
  require_context(*like);
  return imports().arrays.attr("empty_beside")(like->array, queue_, shape, dtype_of(wanted.type), by_columns,
                                               allocator_may_crash(like->array, *owner_, queue_handle_));
}

nb::object ArrayCall::queue_of_arrays() const {
  const Operand* without_queue = nullptr;
  for (const bool of_outputs : {true, false}) {
    for (const Operand& operand : operands_) {
      if (operand.is_on_host || operand.is_written() != of_outputs) continue;
      if (nb::object queue = operand.array.attr("queue"); !queue.is_none()) return queue;
      without_queue = &operand;
    }
  }
  if (without_queue != nullptr) refuse("{} has no queue, so the call needs a queue argument", without_queue->name);
  return default_queue();
}

void ArrayCall::require_context(const Operand& operand) {
  queue();
  if (!operand.is_on_host && &owner_of(operand.array.attr("context")) != owner_)
    refuse("{} belongs to another context than the queue", operand.name);
}

void ArrayCall::make_copy(Operand& operand, Layout layout) {
  // The layouts of one row or column are the same, and its array may lack the other axis.
  if (operand.rank() < 2 || operand.rows().size == 1 || operand.columns().size == 1) layout = Layout::row_major;
  View view = View::dense(operand.type, operand.shape(), layout);
  const bool has_contents = operand.access != Access::write && !operand.is_new;
  const nb::object memory = has_contents && operand.is_on_host
                                ? imports().arrays.attr("upload")(queue_, operand.array, layout == Layout::column_major)
                                : imports().arrays.attr("scratch")(queue_, view.elements() * view.item_size());
  view.buffer = view.parent = handle_of<cl_mem>(memory);
  if (has_contents && !operand.is_on_host) copy(operand, view);
  operand.copy = {std::move(view), layout, memory};
}

void ArrayCall::copy(const View& from, const View& to) {
  if (!from.is_aligned_to(from.item_size()) || !to.is_aligned_to(to.item_size()))
    return copy(from.as_reals(), to.as_reals());
  constexpr Types integers = Types(Type::int32) | Type::uint32 | Type::int64;
  Batches<2> batches;
  for (int i = 0; i + 1 < from.rank(); ++i)
    batches.add_axis(from.axes[i].size, {from.axes[i].stride, to.axes[i].stride});
  const Axis x = from.axes.empty() ? Axis{1, 0} : from.columns(), y = to.axes.empty() ? Axis{1, 0} : to.columns();
  std::move(batches).for_each([&](const auto& offsets, int64_t size, const auto& strides) {
    const auto line = [&](const View& view, const Axis& axis, std::size_t i) {
      Address lowest = view.address(offsets[i] + std::min<int64_t>(0, (axis.size - 1) * axis.stride));
      if (integers.contain(view.type))  // a copy only moves the bits
        lowest.type = view.type == Type::int64 ? Type::complex_float32 : Type::float32;
      return std::tuple(lowest, view.step(axis), strides[i] / view.item_size());
    };
    if (from.type == Type::int8) return run(copy_bytes, x.size, line(from, x, 0), line(to, y, 1), size);
    run(blas::copy_batch, x.size, line(from, x, 0), line(to, y, 1), size);
  });
}

// Orders all that the program does next with the device arrays after the call's last step.
void ArrayCall::publish() {
  const Event& last = events_.last();
  if (std::exchange(is_published_, true) || last.get() == nullptr) return;
  other_queues_.block_until(last);
  for (const Operand& operand : operands_) {
    if (operand.is_on_host) continue;
    events_.drop_covered(operand.array);
    other_queues_.record_in(operand);
    events_.record_in(operand.array);
    const bool is_at_home = !events_.has_crossed_queues() && !operand.array.attr("queue").is_none();
    if (operand.memory.is_valid()) keep_alive(operand.memory, last, queue_handle_, is_at_home);
  }
}

}  // namespace kiln::python
