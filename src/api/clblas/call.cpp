#include "api/clblas/call.hpp"

#include <cstdlib>
#include <utility>

#include "api/clblas/library.hpp"
#include "platform/compiler.hpp"

namespace kiln::clblas {

void ClblasCall::require_setup() const {
  if (!is_set_up()) refuse(clblasNotInitialized, "clblasSetup must be called first");
}

void ClblasCall::require_positive(Size size) const {
  if (size.value == 0) refuse(clblasInvalidDim, "{} is 0, but must be at least 1", size.name);
}

void ClblasCall::require_buffer(const Operand& operand, const Role& role) const {
  cl_mem_object_type kind = CL_MEM_OBJECT_BUFFER;
  if (operand.buffer != nullptr) clGetMemObjectInfo(operand.buffer, CL_MEM_TYPE, sizeof(kind), &kind, nullptr);
  if (kind != CL_MEM_OBJECT_BUFFER) refuse(role.not_a_buffer, "{} is not a buffer", operand.name);
}

void ClblasCall::check(const Vector& vector, const Role& role, Size length) const {
  require_positive(length);
  require(rules::check_increment(vector.name, vector.inc), role.bad_stride);
  require_room(vector, role, length.value, std::abs(std::int64_t{vector.inc}), 1);
}

void ClblasCall::check(const Packed& triangle, const Role& role, Size order) const {
  require_positive(order);
  // n * (n + 1) / 2 as two factors, neither of which can overflow.
  const std::size_t n = order.value;
  const auto [lines, length] = n % 2 == 0 ? std::pair(n / 2, n + 1) : std::pair(n, n / 2 + 1);
  require_room(triangle, role, lines, length, length);
}

std::int64_t ClblasCall::check(const Matrix& matrix, const Role& role, const Shape& shape) const {
  require_positive(shape.rows);
  require_positive(shape.columns);
  const rules::Lines lines = rules::lines_of(shape.layout, shape.rows.value, shape.columns.value);
  // clBLAS lets a leading dimension of 0 pass, which makes sense only for a single line.
  const std::size_t ld = matrix.ld == 0 && lines.count == 1 ? lines.length : matrix.ld;
  require(rules::check_ld(matrix.name, ld, shape.layout, lines), role.bad_stride);
  require_room(matrix, role, lines.count, ld, lines.length);
  return signed_ld(ld, role);
}

std::int64_t ClblasCall::check_band(const Matrix& matrix, const Role& role, const Band& band) const {
  require_positive(band.rows);
  require_positive(band.columns);
  require(rules::check_band_ld(matrix.name, matrix.ld, band.below, band.above), role.bad_stride);
  const rules::Lines lines = rules::lines_of(band.layout, band.rows.value, band.columns.value);
  require_room(matrix, role, lines.count, matrix.ld, band.below + 1 + band.above);
  return signed_ld(matrix.ld, role);
}

Layout ClblasCall::layout(clblasOrder order) const {
  switch (order) {
    case clblasRowMajor: return Layout::row_major;
    case clblasColumnMajor: return Layout::column_major;
  }
  refuse(clblasInvalidValue, "order is {}, but must be clblasRowMajor (0) or clblasColumnMajor (1)",
         static_cast<int>(order));
}

Op ClblasCall::op(const char* name, clblasTranspose transpose) const {
  switch (transpose) {
    case clblasNoTrans: return Op::none;
    case clblasTrans: return Op::transpose;
    case clblasConjTrans: return Op::conjugate_transpose;
  }
  refuse(clblasInvalidValue, "{} is {}, but must be clblasNoTrans (0), clblasTrans (1) or clblasConjTrans (2)", name,
         static_cast<int>(transpose));
}

Uplo ClblasCall::uplo(const char* name, clblasUplo value) const {
  switch (value) {
    case clblasUpper: return Uplo::upper;
    case clblasLower: return Uplo::lower;
  }
  refuse(clblasInvalidValue, "{} is {}, but must be clblasUpper (0) or clblasLower (1)", name, static_cast<int>(value));
}

Diag ClblasCall::diag(const char* name, clblasDiag value) const {
  switch (value) {
    case clblasUnit: return Diag::unit;
    case clblasNonUnit: return Diag::non_unit;
  }
  refuse(clblasInvalidValue, "{} is {}, but must be clblasUnit (0) or clblasNonUnit (1)", name,
         static_cast<int>(value));
}

Side ClblasCall::side(const char* name, clblasSide value) const {
  switch (value) {
    case clblasLeft: return Side::left;
    case clblasRight: return Side::right;
  }
  refuse(clblasInvalidValue, "{} is {}, but must be clblasLeft (0) or clblasRight (1)", name, static_cast<int>(value));
}

void ClblasCall::require_wait_list() const {
  if (queues_.wait_count != 0 && queues_.wait_list == nullptr) {
    refuse(clblasInvalidEventWaitList, "eventWaitList is null, but numEventsInWaitList is {}", queues_.wait_count);
  }
}

void ClblasCall::check_queues() const {
  require_queue_array();
  require_first_queue();
  require_events();
}

void ClblasCall::check_wait_list_and_queues() const {
  require_queue_array();
  require_wait_list();
  check_queues();
}

void ClblasCall::check_queues_strictly() const {
  require_queue_array(clblasInvalidCommandQueue);
  require_queues(queues_.count);
  require_events();
}

// clBLAS has three implementations, and each begins differently.
void ClblasCall::begin_solve(Type type, clblasOrder order, Size m, Size n) const {
  if (type != Type::float64) {
    check_queues_strictly();
    require_setup();
  } else if (order == clblasColumnMajor) {
    require_positive(m);
    require_positive(n);
  } else {
    require_setup();
  }
}

Queue ClblasCall::queue() const {
  const Queue first = Queue(queues_.queues[0]).owned_by(owner()).without_access_checks();
  return queues_.events != nullptr ? first : first.without_events();
}

void ClblasCall::require_queue_array(clblasStatus status) const {
  if (queues_.count == 0) refuse(status, "numCommandQueues is 0, but must be at least 1");
  if (queues_.queues == nullptr) refuse(status, "commandQueues is null");
}

void ClblasCall::require_queues(cl_uint count) const {
  for (cl_uint i = 0; i < count; ++i) {
    if (queues_.queues[i] == nullptr) refuse(clblasInvalidCommandQueue, "commandQueues[{}] is null", i);
  }
}

void ClblasCall::require_events() const {
  require_wait_list();
  for (cl_uint i = 0; i < queues_.wait_count; ++i) {
    if (queues_.wait_list[i] == nullptr) refuse(clblasInvalidEventWaitList, "eventWaitList[{}] is null", i);
  }
}

std::int64_t ClblasCall::signed_ld(std::size_t ld, const Role& role) const {
  if (!std::in_range<std::int64_t>(ld)) {
    refuse(role.bad_stride, "{} is {}, but must be less than 2^63", role.stride_name, ld);
  }
  return static_cast<std::int64_t>(ld);
}

void ClblasCall::require_room(const Operand& operand, const Role& role, std::size_t lines, std::size_t stride,
                              std::size_t length) const {
  if (operand.buffer == nullptr) refuse(role.not_a_buffer, "{} is null", operand.name);
  std::size_t bytes = 0;
  if (clGetMemObjectInfo(operand.buffer, CL_MEM_SIZE, sizeof(bytes), &bytes, nullptr) != CL_SUCCESS) {
    refuse(role.not_a_buffer, "{} is not a buffer", operand.name);
  }
  std::size_t end = 0;
  if (platform::multiply_overflows(lines - 1, stride, end) || platform::add_overflows(end, length, end) ||
      platform::add_overflows(end, operand.offset, end)) {
    refuse(role.too_small, "the extent of {} overflows: {} + {} * {} + {} elements", operand.name, operand.offset,
           lines - 1, stride, length);
  }
  if (const std::size_t elements = bytes / operand.element_bytes; end > elements) {
    refuse(role.too_small, "{} needs {} elements with its offset of {}, but its buffer holds {}", operand.name, end,
           operand.offset, elements);
  }
}

// Callers wait on, and release, the slot of every queue, so each gets a reference to the one event.
void ClblasCall::hand_over(Event event) const {
  if (queues_.events == nullptr) return;
  for (cl_uint slot = 1; slot < queues_.count; ++slot) queues_.events[slot] = Event(event).release();
  queues_.events[0] = event.release();
}

}  // namespace kiln::clblas
