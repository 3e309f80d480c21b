#include "api/cpp/checked_call.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

#include "api/cpp/overlap.hpp"
#include "platform/compiler.hpp"
#include "runtime/waiting.hpp"
#include "runtime/words.hpp"

namespace kiln::api {
namespace {

using generator::size_of;
using runtime::fail;
using runtime::query;

// Far beyond any device, and far enough from overflow for all that is computed from sizes later.
constexpr std::uint64_t max_elements = std::uint64_t{1} << 56;
constexpr std::int64_t max_batch = std::numeric_limits<std::int32_t>::max();

bool is_int32(double value) {
  using Limits = std::numeric_limits<std::int32_t>;
  return value >= Limits::min() && value <= Limits::max() && value == static_cast<std::int32_t>(value);
}

std::uint64_t magnitude(std::int64_t value) {
  return value < 0 ? 0 - static_cast<std::uint64_t>(value) : static_cast<std::uint64_t>(value);
}

}  // namespace

const Queue& checked(const Queue& queue, std::string_view routine) {
  if (queue.get() == nullptr) fail<InvalidArgument>(CL_INVALID_COMMAND_QUEUE, "{}: queue is null", routine);
  return queue;
}

std::string_view routine_name(const routines::Names& names, Type precision) {
  const std::size_t ordinal = generator::ordinal(precision);
  if (ordinal < names.size() && !names.at(ordinal).empty()) return names.at(ordinal);
  std::vector<std::string_view> known;
  std::copy_if(names.begin(), names.end(), std::back_inserter(known), [](auto name) { return !name.empty(); });
  fail<InvalidArgument>(CL_INVALID_VALUE, "{}: the memory holds {}, but this routine has no such form",
                        fmt::join(known, ", "), name_of(precision));
}

CheckedCall::CheckedCall(const routines::Names& names, Type precision, const Queue& queue,
                         const Dependencies& dependencies, Batch batch, std::string_view manifest_lines)
    : CheckedCall(routine_name(names, precision),
                  manifest_lines.empty() ? routine_name(names, precision) : manifest_lines, precision, queue,
                  dependencies) {
  if (batch) require_batch_limit(*batch);
  batch_ = batch;
}

CheckedCall::CheckedCall(std::string_view name, std::string_view routine, Type precision, const Queue& queue,
                         const Dependencies& dependencies)
    : Call(checked(queue, name), dependencies.events(), name, routine),
      type_(precision),
      checks_access_(queue.checks_access()) {
  check_events(dependencies.events());
  runtime::flush_other_queues(dependencies.events(), queue.get());
  require_enum("the compute mode", compute_mode(), ComputeMode::split);
  if (generator::is_double(precision)) require_double();
}

generator::ScalarOperand CheckedCall::scalar(const char* name, const Scalar& scalar, std::optional<Type> type) const {
  const Type wanted = type.value_or(generator::sum_type(type_));
  if (scalar.address()) return {0, memory(name, *scalar.address(), Access::read, wanted)};
  if (scalar.is_complex() && !generator::is_complex(wanted))
    refuse(CL_INVALID_VALUE, "{} is complex, but must be real", name);
  if (const double value = scalar.value().real(); wanted == Type::int32 && !is_int32(value))
    refuse(CL_INVALID_VALUE, "{} is {}, but must be a whole number that int32 can hold", name, value);
  return {scalar.value()};
}

generator::Memory CheckedCall::memory(const char* name, const Address& address, Access access, Type type,
                                      std::int64_t count, std::int64_t before) const {
  require_type(name, address, type);
  if (address.is_table) refuse(CL_INVALID_VALUE, "{} is a table of pointers, but must hold numbers", name);
  if (count == 0 || batch() <= 0) return {};
  return locate(name, address, access, {size_of(type), count, before});
}

generator::VectorView CheckedCall::entries(const char* name, const Address& address, Access access, std::int64_t count,
                                           std::int64_t stride, std::optional<Type> type) const {
  const Type wanted = type.value_or(type_);
  if (!batch_) return {memory(name, address, access, wanted, count), wanted};
  require_type(name, address, wanted);
  if (count == 0 || batch() <= 0) return {{}, wanted, 1, 0, batch()};
  if (batch() == 1) stride = 0;
  if (stride == 0 && batch() > 1 && access == Access::write) {
    refuse(CL_INVALID_VALUE, "stride{} is 0, but {} is written and batch_size is {}", runtime::lower_case(name), name,
           batch());
  }
  const std::int64_t spread = reach(name, 0, batch() - 1, magnitude(stride)), before = stride < 0 ? spread : 0;
  if (!address.is_table)
    return {locate(name, address, access, {size_of(wanted), count + spread - before, before}), wanted, 1, stride,
            batch()};

  const generator::Memory table = locate(name, address, Access::read, {sizeof(void*), 1 + spread - before, before});
  const generator::VectorView view{{table.handle, table.is_svm, 0, table.offset}, wanted, 1, stride, batch()};
  note_table(view);
  return view;
}

generator::VectorView CheckedCall::vector(const char* name, const Address& address, Access access, std::int64_t n,
                                          std::int64_t inc, std::int64_t stride, Type type) const {
  if (n <= 0 || batch() <= 0) return entries(name, address, access, 0, stride, type);
  if (inc == 0 && n > 1 && access == Access::write) {
    refuse(CL_INVALID_VALUE, "inc{0} is 0, but {0} is written and has {1} elements", name, n);
  }
  const std::int64_t count = reach(name, 1, n - 1, magnitude(inc));
  // With an increment of 0, the extent does not bound n.
  if (magnitude(n) > max_elements) refuse(CL_INVALID_VALUE, "n is {}, but the limit is {}", n, max_elements);
  generator::VectorView view = entries(name, address, access, count, stride, type);
  view.increment = inc;
  if (inc < 0) view.memory.offset += count - 1;
  return view;
}

// The address of a registered buffer turns back into that buffer and an offset.
generator::Memory CheckedCall::locate(const char* name, const Address& address, Access access, Extent extent) const {
  const std::int64_t offset = reach(name, address.offset, extent.after, 1) - extent.after;
  if (address.svm == nullptr) {
    check_buffer(name, address.buffer, access);
    check_room(name, offset, extent, query<std::size_t>(clGetMemObjectInfo, address.buffer, CL_MEM_SIZE), "buffer");
    runtime::note_use(target().context(), address.buffer, queue());
    return in_buffer(address.buffer, offset);
  }
  const auto place = reinterpret_cast<std::uintptr_t>(address.svm);
  const std::optional<runtime::Allocation> known = runtime::find_allocation(address.svm, queue());
  const runtime::Capabilities& device = target().capabilities();
  if (!device.svm && !(known && known->buffer != nullptr))
    refuse<Unsupported>(CL_INVALID_DEVICE, "{} is a pointer into no registered buffer, and {} has no SVM", name,
                        device.name);
  if (place % extent.unit != 0)
    refuse(CL_INVALID_VALUE, "{} is {}, but must be aligned to {} bytes", name, address.svm, extent.unit);
  if (!known) return {address.svm, true, offset};

  if (known->context != target().context())
    refuse(CL_INVALID_CONTEXT, "{} belongs to another context than the queue", name);
  const std::int64_t inside = static_cast<std::int64_t>(place - known->base) / extent.unit + offset;
  check_room(name, inside, extent, known->bytes - (place - known->base) % extent.unit, "allocation");
  if (known->buffer == nullptr) return {address.svm, true, offset};
  check_buffer(name, known->buffer, access);
  return in_buffer(known->buffer, inside);
}

generator::Memory CheckedCall::in_buffer(cl_mem buffer, std::int64_t offset) const {
  if (batch_) note_buffer(buffer);
  has_sub_buffer_ |= query<cl_mem>(clGetMemObjectInfo, buffer, CL_MEM_ASSOCIATED_MEMOBJECT) != nullptr;
  const auto host = reinterpret_cast<std::uintptr_t>(query<void*>(clGetMemObjectInfo, buffer, CL_MEM_HOST_PTR));
  return {.handle = buffer, .offset = offset, .is_skewed = host % 16 != 0};
}

void CheckedCall::compare_elements(const char* name, const MatrixView& input, const char* output_name,
                                   const MatrixView& output, bool may_be_output) const {
  if (!share_elements(input, output)) return;
  if (!may_be_output) refuse(CL_INVALID_VALUE, "{} overlaps {}, which is written", name, output_name);
  if (overlap_of(input, output, output.batch) != Overlap::same_elements)
    refuse(CL_INVALID_VALUE, "{0} overlaps {1}, but is not {1} itself", name, output_name);
}

// The entries are evenly spaced, so if any two meet, the first meets one of the others.
void CheckedCall::require_separate_entries(const char* name, const MatrixView& output) const {
  if (output.batch < 2) return;
  MatrixView first = output.entries(0, output.batch - 1);
  first.batch_stride = 0;
  if (share_elements(first, output.entries(1, output.batch - 1)))
    refuse(CL_INVALID_VALUE, "the entries of {} overlap at a stride of {}, but they are written", name,
           output.batch_stride);
}

void CheckedCall::require_type(const char* name, const Address& address, Type type) const {
  if (address.type != type)
    refuse(CL_INVALID_VALUE, "{} holds {}, but must hold {}", name, name_of(address.type), name_of(type));
}

void CheckedCall::require_batch_limit(std::int64_t batch) const {
  if (batch > max_batch) refuse(CL_INVALID_VALUE, "batch_size is {}, but the limit is {}", batch, max_batch);
}

void CheckedCall::require_double() const {
  const runtime::Capabilities& device = target().capabilities();
  if (!device.double_precision) refuse<Unsupported>(CL_INVALID_DEVICE, "{} has no double precision", device.name);
}

void CheckedCall::check_buffer(const char* name, cl_mem buffer, Access access) const {
  if (buffer == nullptr) refuse(CL_INVALID_MEM_OBJECT, "{} is null", name);
  cl_mem_object_type kind = 0;
  if (clGetMemObjectInfo(buffer, CL_MEM_TYPE, sizeof(kind), &kind, nullptr) != CL_SUCCESS ||
      kind != CL_MEM_OBJECT_BUFFER) {
    refuse(CL_INVALID_MEM_OBJECT, "{} is not a buffer", name);
  }
  if (query<cl_context>(clGetMemObjectInfo, buffer, CL_MEM_CONTEXT) != target().context()) {
    refuse(CL_INVALID_CONTEXT, "{} belongs to another context than the queue", name);
  }
  if (access == Access::write && checks_access_ &&
      (query<cl_mem_flags>(clGetMemObjectInfo, buffer, CL_MEM_FLAGS) & CL_MEM_READ_ONLY) != 0) {
    refuse(CL_INVALID_MEM_OBJECT, "{} is written, but its buffer is CL_MEM_READ_ONLY", name);
  }
}

void CheckedCall::check_room(const char* name, std::uint64_t offset, Extent extent, std::size_t bytes,
                             const char* container) const {
  if (const std::uint64_t end = offset + extent.after, elements = bytes / extent.unit; end > elements) {
    refuse(CL_INVALID_BUFFER_SIZE, "{} needs {} elements with its offset of {}, but its {} holds {}", name, end, offset,
           container, elements);
  }
  if (static_cast<std::uint64_t>(extent.before) > offset) {
    refuse(CL_INVALID_BUFFER_SIZE, "the last entry of {} starts {} elements before the first, but its offset is {}",
           name, extent.before, offset);
  }
}

void CheckedCall::check_events(std::span<const cl_event> events) const {
  for (std::size_t i = 0; i < events.size(); ++i) {
    if (events[i] == nullptr) refuse(CL_INVALID_EVENT_WAIT_LIST, "dependency {} is null", i);
    if (query<cl_context>(clGetEventInfo, events[i], CL_EVENT_CONTEXT) != target().context()) {
      refuse(CL_INVALID_CONTEXT, "dependency {} belongs to another context than the queue", i);
    }
  }
}

std::int64_t CheckedCall::reach(const char* name, std::uint64_t first, std::uint64_t steps,
                                std::uint64_t stride) const {
  std::uint64_t end = 0;
  if (platform::multiply_overflows(steps, stride, end) || platform::add_overflows(end, first, end) ||
      end > max_elements) {
    refuse(CL_INVALID_BUFFER_SIZE, "the extent of {} overflows: {} + {} * {} elements", name, first, steps, stride);
  }
  return static_cast<std::int64_t>(end);
}

}  // namespace kiln::api
