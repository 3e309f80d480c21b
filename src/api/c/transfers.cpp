// Set and Get, for vectors and matrices. A vector is a matrix of one row.
#include <kilnblas.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

#include "api/c/handle.hpp"
#include "api/c/status.hpp"
#include "runtime/address_space.hpp"
#include "runtime/host_size.hpp"
#include "runtime/svm.hpp"
#include "runtime/waiting.hpp"

namespace kiln::c {
namespace {

// An enqueue takes about as long as moving this many bytes, so closer columns travel together.
constexpr std::size_t far_pitch = 32 << 10;
constexpr std::size_t most_image_bytes = 16 << 20;

enum Direction { to_device, to_host };

// One side of a transfer, as the caller gave it.
struct Side {
  const char* name;
  const void* pointer;
  const char* spacing_name;
  int spacing;
};

// Columns of bytes.
struct Columns {
  std::byte* first;
  std::size_t pitch;

  [[nodiscard]] std::byte* at(std::size_t column) const { return first + column * pitch; }
};

class Transfer {
 public:
  Transfer(Direction direction, std::size_t rows, std::size_t columns, std::size_t element_bytes, const Side& host,
           const Side& device, cl_command_queue queue)
      : direction_(direction),
        width_(rows * element_bytes),
        columns_(columns),
        host_(columns_of(host, element_bytes)),
        device_(columns_of(device, element_bytes)),
        queue_(queue),
        allocation_(runtime::find_allocation(device.pointer, queue)) {
    if (runtime::find_allocation(host.pointer, nullptr))
      refuse("{} is device memory, but must be the host's", host.name);
    if (queue != nullptr) require_in_order(queue);
    if (allocation_) {
      check_against_allocation(device.name);
    } else if (queue == nullptr) {
      refuse("{} is {}, but must be device memory that is registered or from kilnblasMalloc", device.name,
             device.pointer);
    }
  }

  void run() {
    if (queue_ != nullptr) return enqueue();
    const runtime::Owned<cl_command_queue> queue = runtime::queue_after_users(allocation_->context);
    queue_ = queue.get();
    try {
      enqueue();
    } catch (const Error&) {
      runtime::wait_for(queue_);  // earlier columns may be on their way
      throw;
    }
    finish();
  }

 private:
  static Columns columns_of(const Side& side, std::size_t element_bytes) {
    return {static_cast<std::byte*>(const_cast<void*>(non_null(side.name, side.pointer))),
            runtime::host_size("the distance in bytes", static_cast<std::uint64_t>(side.spacing) * element_bytes)};
  }

  [[nodiscard]] std::size_t offset_of(const std::byte* device) const {
    return reinterpret_cast<std::uintptr_t>(device) - allocation_->base;
  }

  void check_against_allocation(const char* name) const {
    if (queue_ != nullptr &&
        runtime::query<cl_context>(clGetCommandQueueInfo, queue_, CL_QUEUE_CONTEXT) != allocation_->context) {
      refuse("{} belongs to another context than the queue", name);
    }
    const std::size_t room = allocation_->bytes - offset_of(device_.first);
    if (width_ > room || columns_ - 1 > (room - width_) / device_.pitch) {
      refuse("{} needs {} * {} + {} bytes, but its allocation ends after {}", name, columns_ - 1, device_.pitch, width_,
             room);
    }
  }

  void enqueue() const {
    if (columns_ == 1 || (host_.pitch == width_ && device_.pitch == width_)) {
      enqueue_copy(direction_, host_.first, device_.first, columns_ * width_);
    } else if (device_.pitch >= far_pitch) {
      enqueue_each_column();
    } else if (direction_ == to_host || device_.pitch == width_) {
      const std::size_t step = most_image_bytes / device_.pitch;
      for (std::size_t j = 0; j < columns_; j += step) copy_through_image(j, std::min(step, columns_ - j));
    } else if (cl_mem buffer = allocation_ ? runtime::buffer_of(*allocation_) : nullptr) {
      enqueue_rectangular_write(buffer);
    } else {
      enqueue_each_column();
    }
  }

  void enqueue_each_column() const {
    for (std::size_t j = 0; j < columns_; ++j) enqueue_copy(direction_, host_.at(j), device_.at(j), width_);
  }

  // The host rearranges an image of the device's side. One with gaps is only ever read: others may be writing those.
  void copy_through_image(std::size_t first, std::size_t count) const {
    std::vector<std::byte> bytes((count - 1) * device_.pitch + width_);
    const Columns image{bytes.data(), device_.pitch};
    if (direction_ == to_device) {
      finish();  // an earlier transfer may still be filling the host's side
      for (std::size_t j = 0; j < count; ++j) std::memcpy(image.at(j), host_.at(first + j), width_);
    }
    enqueue_copy(direction_, bytes.data(), device_.at(first), bytes.size());
    finish();
    if (direction_ == to_host) {
      for (std::size_t j = 0; j < count; ++j) std::memcpy(host_.at(first + j), image.at(j), width_);
    }
  }

  // A driver may see the buffer as whole lines of one pitch. So no rectangle crosses the end of a line, and the last
  // column, whose line the buffer may not hold in full, travels alone.
  void enqueue_rectangular_write(cl_mem buffer) const {
    using Triple = std::array<std::size_t, 3>;
    const std::size_t last = columns_ - 1;
    for (std::size_t done = 0; done < width_;) {
      const std::size_t start = offset_of(device_.first) + done;
      const Triple origin{start % device_.pitch, start / device_.pitch, 0};
      const Triple region{std::min(width_ - done, device_.pitch - origin[0]), last, 1};
      runtime::check(
          clEnqueueWriteBufferRect(queue_, buffer, CL_FALSE, origin.data(), Triple{}.data(), region.data(),
                                   device_.pitch, 0, host_.pitch, 0, host_.first + done, 0, nullptr, nullptr),
          "clEnqueueWriteBufferRect");
      done += region[0];
    }
    enqueue_copy(to_device, host_.at(last), device_.at(last), width_);
  }

  void enqueue_copy(Direction direction, std::byte* host, std::byte* device, std::size_t bytes) const {
    if (!allocation_ || allocation_->buffer == nullptr) {
      const bool sets = direction == to_device;
      runtime::enqueue_svm_copy(queue_, sets ? device : host, sets ? host : device, bytes);
    } else if (direction == to_device) {
      runtime::check(clEnqueueWriteBuffer(queue_, allocation_->buffer, CL_FALSE, offset_of(device), bytes, host, 0,
                                          nullptr, nullptr),
                     "clEnqueueWriteBuffer");
    } else {
      runtime::check(clEnqueueReadBuffer(queue_, allocation_->buffer, CL_FALSE, offset_of(device), bytes, host, 0,
                                         nullptr, nullptr),
                     "clEnqueueReadBuffer");
    }
  }

  void finish() const { runtime::check(runtime::wait_for(queue_), "clFinish"); }

  Direction direction_;
  std::size_t width_;
  std::size_t columns_;
  Columns host_;
  Columns device_;
  cl_command_queue queue_;
  std::optional<runtime::Allocation> allocation_;
};

void require_at_least(const char* name, int value, int least) {
  if (value < least) refuse("{} is {}, but must be at least {}", name, value, least);
}

void transfer(Direction direction, int rows, int columns, int element_bytes, const Side& from, const Side& to,
              cl_command_queue queue) {
  require_at_least("elemSize", element_bytes, 1);
  for (const Side& side : {from, to}) require_at_least(side.spacing_name, side.spacing, std::max(rows, 1));
  if (rows == 0 || columns == 0) return;
  const bool sets = direction == to_device;
  Transfer(direction, rows, columns, element_bytes, sets ? from : to, sets ? to : from, queue).run();
}

kilnblasStatus_t transfer_vector(const char* function, Direction direction, int n, int element_bytes, const void* x,
                                 int incx, void* y, int incy, cl_command_queue queue = nullptr) {
  return guarded(function, [&] {
    require_at_least("n", n, 0);
    transfer(direction, 1, n, element_bytes, {"x", x, "incx", incx}, {"y", y, "incy", incy}, queue);
  });
}

kilnblasStatus_t transfer_matrix(const char* function, Direction direction, int rows, int columns, int element_bytes,
                                 const void* a, int lda, void* b, int ldb, cl_command_queue queue = nullptr) {
  return guarded(function, [&] {
    require_at_least("rows", rows, 0);
    require_at_least("cols", columns, 0);
    transfer(direction, rows, columns, element_bytes, {"A", a, "lda", lda}, {"B", b, "ldb", ldb}, queue);
  });
}

}  // namespace
}  // namespace kiln::c

using namespace kiln::c;

kilnblasStatus_t kilnblasSetVector(int n, int elemSize, const void* x, int incx, void* y, int incy) {
  return transfer_vector(__func__, to_device, n, elemSize, x, incx, y, incy);
}

kilnblasStatus_t kilnblasGetVector(int n, int elemSize, const void* x, int incx, void* y, int incy) {
  return transfer_vector(__func__, to_host, n, elemSize, x, incx, y, incy);
}

kilnblasStatus_t kilnblasSetMatrix(int rows, int cols, int elemSize, const void* A, int lda, void* B, int ldb) {
  return transfer_matrix(__func__, to_device, rows, cols, elemSize, A, lda, B, ldb);
}

kilnblasStatus_t kilnblasGetMatrix(int rows, int cols, int elemSize, const void* A, int lda, void* B, int ldb) {
  return transfer_matrix(__func__, to_host, rows, cols, elemSize, A, lda, B, ldb);
}

kilnblasStatus_t kilnblasSetVectorAsync(int n, int elemSize, const void* x, int incx, void* y, int incy,
                                        cl_command_queue queue) {
  return transfer_vector(__func__, to_device, n, elemSize, x, incx, y, incy, queue);
}

kilnblasStatus_t kilnblasGetVectorAsync(int n, int elemSize, const void* x, int incx, void* y, int incy,
                                        cl_command_queue queue) {
  return transfer_vector(__func__, to_host, n, elemSize, x, incx, y, incy, queue);
}

kilnblasStatus_t kilnblasSetMatrixAsync(int rows, int cols, int elemSize, const void* A, int lda, void* B, int ldb,
                                        cl_command_queue queue) {
  return transfer_matrix(__func__, to_device, rows, cols, elemSize, A, lda, B, ldb, queue);
}

kilnblasStatus_t kilnblasGetMatrixAsync(int rows, int cols, int elemSize, const void* A, int lda, void* B, int ldb,
                                        cl_command_queue queue) {
  return transfer_matrix(__func__, to_host, rows, cols, elemSize, A, lda, B, ldb, queue);
}
