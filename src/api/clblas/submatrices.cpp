#include "api/clblas/submatrices.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <climits>

#include "platform/compiler.hpp"
#include "runtime/handles.hpp"
#include "runtime/waiting.hpp"

namespace kiln::clblas {
namespace {

using Triple = std::array<std::size_t, 3>;

constexpr std::size_t max_pattern_bytes = 128;  // of clEnqueueFillBuffer

// The bytes of a submatrix: `count` runs of `width`, whose starts are `pitch` apart.
struct Lines {
  std::size_t start;
  std::size_t width;
  std::size_t pitch;
  std::size_t count;

  [[nodiscard]] std::size_t span() const { return (count - 1) * pitch + width; }
  [[nodiscard]] bool is_contiguous() const { return count == 1 || pitch == width; }
  [[nodiscard]] Triple origin() const { return {start % pitch, start / pitch, 0}; }
  [[nodiscard]] Triple region() const { return {width, count, 1}; }
};

bool is_empty(const Submatrix& submatrix) { return submatrix.rows == 0 || submatrix.columns == 0; }

void require_inside(const ClblasCall& call, const Submatrix& submatrix, const Frame& frame) {
  if (frame.rows >= INT_MAX || frame.columns >= INT_MAX) {
    call.refuse(clblasInvalidValue, "{} is {} x {}, but its sizes must be less than {}", frame.name, frame.rows,
                frame.columns, INT_MAX);
  }
  if (frame.row >= frame.rows || submatrix.rows > frame.rows - frame.row || frame.column >= frame.columns ||
      submatrix.columns > frame.columns - frame.column) {
    call.refuse(clblasInvalidValue, "the {} x {} submatrix at ({}, {}) does not lie within {}, which is {} x {}",
                submatrix.rows, submatrix.columns, frame.row, frame.column, frame.name, frame.rows, frame.columns);
  }
}

// Of a submatrix that is not empty. Its end does not overflow.
Lines lines_of(const ClblasCall& call, const Submatrix& submatrix, const Frame& frame) {
  if (submatrix.element_bytes == 0) call.refuse(clblasInvalidValue, "elemSize is 0, but must be at least 1");
  const bool by_columns = call.layout(submatrix.order) == Layout::column_major;
  const auto [length, count] =
      by_columns ? std::pair(submatrix.rows, submatrix.columns) : std::pair(submatrix.columns, submatrix.rows);
  const auto [along, line] = by_columns ? std::pair(frame.row, frame.column) : std::pair(frame.column, frame.row);
  // As in OpenCL's rectangular commands, 0 means that there are no gaps.
  const std::size_t ld = frame.ld == 0 ? length : frame.ld;
  if (ld < length) {
    call.refuse(clblasInvalidValue, "the leading dimension of {} is {}, but the submatrix has {} {}", frame.name, ld,
                length, by_columns ? "rows" : "columns");
  }

  const std::size_t bytes = submatrix.element_bytes;
  std::size_t end = 0;
  std::size_t pitch = 0;
  if (platform::multiply_overflows(line + count - 1, ld, end) || platform::add_overflows(end, along + length, end) ||
      platform::add_overflows(end, frame.offset, end) || platform::multiply_overflows(end, bytes, end) ||
      platform::multiply_overflows(ld, bytes, pitch)) {
    call.refuse(clblasInvalidValue,
                "the extent of {} overflows: its offset is {}, its leading dimension {} and elemSize {}", frame.name,
                frame.offset, ld, bytes);
  }
  return {(frame.offset + along + line * ld) * bytes, length * bytes, pitch, count};
}

Lines on_host(const ClblasCall& call, const Submatrix& submatrix, const void* host, const Frame& frame) {
  if (host == nullptr) call.refuse(clblasInvalidValue, "{} is null", frame.name);
  return lines_of(call, submatrix, frame);
}

Lines in_buffer(const ClblasCall& call, const Submatrix& submatrix, cl_mem buffer, const Frame& frame) {
  if (buffer == nullptr) call.refuse(clblasInvalidMemObject, "{} is null", frame.name);
  const auto size = runtime::query<std::size_t>(clGetMemObjectInfo, buffer, CL_MEM_SIZE);
  const Lines lines = lines_of(call, submatrix, frame);
  if (const std::size_t end = lines.start + lines.span(); end > size) {
    call.refuse(clblasInvalidValue, "{} needs {} bytes, but its buffer holds {}", frame.name, end, size);
  }
  return lines;
}

// Commands that run one after another, behind the wait list of a call, even on an out-of-order queue.
class Chain {
 public:
  explicit Chain(const ClblasCall& call) : queues_(call.queues()) {
    call.check_queues();
    runtime::flush_other_queues({queues_.wait_list, queues_.wait_count}, queues_.queues[0]);
  }

  // `arguments` are those between the queue and the wait list.
  template <class Command, class... Arguments>
  void enqueue(const char* name, Command command, Arguments... arguments) {
    cl_event previous = last_.get();
    const std::span waits = previous != nullptr ? std::span<const cl_event>(&previous, 1)
                                                : std::span(queues_.wait_list, queues_.wait_count);
    cl_event event = nullptr;
    runtime::check(command(queues_.queues[0], arguments..., static_cast<cl_uint>(waits.size()),
                           waits.empty() ? nullptr : waits.data(), &event),
                   name);
    last_ = Event(event);
  }

  // The event of the last command. With none, a barrier provides one.
  Event finish() {
    if (last_.get() == nullptr) enqueue("clEnqueueBarrierWithWaitList", clEnqueueBarrierWithWaitList);
    runtime::flush(queues_.queues[0]);
    return std::move(last_);
  }

 private:
  Queues queues_;
  Event last_;
};

// An empty submatrix is never measured, but a bad order is refused all the same.
Event nothing(const ClblasCall& call, const Submatrix& submatrix) {
  static_cast<void>(call.layout(submatrix.order));
  return Chain(call).finish();
}

void copy(Chain& chain, cl_mem a, const Lines& from, cl_mem b, const Lines& to) {
  if (from.is_contiguous() && to.is_contiguous()) {
    chain.enqueue("clEnqueueCopyBuffer", clEnqueueCopyBuffer, a, b, from.start, to.start, to.span());
  } else {
    chain.enqueue("clEnqueueCopyBufferRect", clEnqueueCopyBufferRect, a, b, from.origin().data(), to.origin().data(),
                  to.region().data(), from.pitch, 0, to.pitch, 0);
  }
}

// Each copy doubles the lines that are done.
void repeat_first_line(Chain& chain, cl_mem a, const Lines& all) {
  for (std::size_t done = 1; done < all.count; done *= 2) {
    const std::size_t count = std::min(done, all.count - done);
    copy(chain, a, {all.start, all.width, all.pitch, count}, a,
         {all.start + done * all.pitch, all.width, all.pitch, count});
  }
}

// NVIDIA's fill hangs or faults at places that 31 bits cannot count, so those are reached by copies.
void fill_run(Chain& chain, cl_mem a, std::size_t start, std::size_t bytes, const void* pattern, std::size_t width) {
  if (start + bytes <= INT_MAX)
    return chain.enqueue("clEnqueueFillBuffer", clEnqueueFillBuffer, a, pattern, width, start, bytes);
  const auto seed = runtime::create("clCreateBuffer", clCreateBuffer,
                                    runtime::query<cl_context>(clGetMemObjectInfo, a, CL_MEM_CONTEXT),
                                    cl_mem_flags{CL_MEM_COPY_HOST_PTR}, width, const_cast<void*>(pattern));
  copy(chain, seed.get(), {0, width, width, 1}, a, {start, width, width, 1});
  repeat_first_line(chain, a, {start, width, width, bytes / width});
}

Event fill(const ClblasCall& call, const Submatrix& submatrix, cl_mem a, const Frame& in_a, const void* pattern) {
  if (is_empty(submatrix)) return nothing(call, submatrix);
  Chain chain(call);
  const Lines all = in_buffer(call, submatrix, a, in_a);
  if (pattern == nullptr) call.refuse(clblasInvalidValue, "pattern is null");
  if (!std::has_single_bit(submatrix.element_bytes) || submatrix.element_bytes > max_pattern_bytes) {
    call.refuse(clblasInvalidValue, "elemSize is {}, but must be a power of two up to {}", submatrix.element_bytes,
                max_pattern_bytes);
  }
  fill_run(chain, a, all.start, all.is_contiguous() ? all.span() : all.width, pattern, submatrix.element_bytes);
  if (!all.is_contiguous()) repeat_first_line(chain, a, all);  // OpenCL has no rectangular fill
  return chain.finish();
}

}  // namespace

Event write_submatrix(const ClblasCall& call, const Submatrix& submatrix, const void* a, const Frame& in_a, cl_mem b,
                      const Frame& in_b) {
  require_inside(call, submatrix, in_a);
  require_inside(call, submatrix, in_b);
  if (is_empty(submatrix)) return nothing(call, submatrix);
  Chain chain(call);
  const Lines to = in_buffer(call, submatrix, b, in_b);
  const Lines from = on_host(call, submatrix, a, in_a);
  const void* first = static_cast<const std::byte*>(a) + from.start;
  if (from.is_contiguous() && to.is_contiguous()) {
    chain.enqueue("clEnqueueWriteBuffer", clEnqueueWriteBuffer, b, CL_FALSE, to.start, to.span(), first);
  } else {
    chain.enqueue("clEnqueueWriteBufferRect", clEnqueueWriteBufferRect, b, CL_FALSE, to.origin().data(),
                  Triple{}.data(), to.region().data(), to.pitch, 0, from.pitch, 0, first);
  }
  return chain.finish();
}

Event read_submatrix(const ClblasCall& call, const Submatrix& submatrix, cl_mem a, const Frame& in_a, void* b,
                     const Frame& in_b) {
  if (is_empty(submatrix)) return nothing(call, submatrix);
  require_inside(call, submatrix, in_a);
  require_inside(call, submatrix, in_b);
  Chain chain(call);
  const Lines from = in_buffer(call, submatrix, a, in_a);
  const Lines to = on_host(call, submatrix, b, in_b);
  void* first = static_cast<std::byte*>(b) + to.start;
  if (from.is_contiguous() && to.is_contiguous()) {
    chain.enqueue("clEnqueueReadBuffer", clEnqueueReadBuffer, a, CL_FALSE, from.start, from.span(), first);
  } else {
    chain.enqueue("clEnqueueReadBufferRect", clEnqueueReadBufferRect, a, CL_FALSE, from.origin().data(),
                  Triple{}.data(), from.region().data(), from.pitch, 0, to.pitch, 0, first);
  }
  return chain.finish();
}

Event copy_submatrix(const ClblasCall& call, const Submatrix& submatrix, cl_mem a, const Frame& in_a, cl_mem b,
                     const Frame& in_b) {
  if (is_empty(submatrix)) return nothing(call, submatrix);
  require_inside(call, submatrix, in_a);
  require_inside(call, submatrix, in_b);
  Chain chain(call);
  const Lines from = in_buffer(call, submatrix, a, in_a);
  copy(chain, a, from, b, in_buffer(call, submatrix, b, in_b));
  return chain.finish();
}

Event fill_submatrix(const ClblasCall& call, const Submatrix& submatrix, cl_mem a, const Frame& in_a,
                     const void* pattern) {
  require_inside(call, submatrix, in_a);
  return fill(call, submatrix, a, in_a, pattern);
}

Event fill_vector(const ClblasCall& call, std::size_t count, std::size_t element_bytes, cl_mem a, std::size_t offset,
                  const void* pattern) {
  return fill(call, {clblasColumnMajor, element_bytes, count, 1}, a, {"A", offset, count, count, 1}, pattern);
}

}  // namespace kiln::clblas
