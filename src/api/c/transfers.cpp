// Set and Get, for vectors and matrices. A vector is a matrix of one row.
#include "api/c/transfers.hpp"

#include <fmt/format.h>
#include <kilnblas.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

#include "api/c/handle.hpp"
#include "api/c/status.hpp"
#include "runtime/failure.hpp"
#include "runtime/memory/address_space.hpp"
#include "runtime/memory/svm.hpp"
#include "runtime/registry.hpp"
#include "runtime/waiting.hpp"

namespace kiln::c {
namespace {

using std::int64_t;

// An enqueue takes about as long as moving this many bytes, so closer columns travel together.
constexpr std::size_t far_pitch = 32 << 10;
constexpr std::size_t most_image_bytes = 16 << 20;

// Columns of bytes.
struct Columns {
  std::byte* first;
  std::size_t pitch;

  [[nodiscard]] std::byte* at(std::size_t column) const { return first + column * pitch; }
};

class Transfer {
 public:
  Transfer(Direction direction, std::size_t rows, std::size_t columns, const End& host, const End& device,
           cl_command_queue queue)
      : direction_(direction),
        width_(rows * host.memory.element_bytes),
        columns_(columns),
        host_(columns_of(host)),
        device_(columns_of(device)),
        queue_(queue),
        allocation_(find_device_memory(device.name, device_.first, queue)) {
    if (allocation_) check_room(device.name);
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
  static Columns columns_of(const End& end) {
    return {end.memory.first, runtime::host_size("the distance in bytes",
                                                 static_cast<std::uint64_t>(end.spacing) * end.memory.element_bytes)};
  }

  [[nodiscard]] std::size_t offset_of(const std::byte* device) const {
    return reinterpret_cast<std::uintptr_t>(device) - allocation_->base;
  }

  void check_room(const char* name) const {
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

  void finish() const { runtime::finish(queue_); }

  Direction direction_;
  std::size_t width_;
  std::size_t columns_;
  Columns host_;
  Columns device_;
  cl_command_queue queue_;
  std::optional<runtime::Allocation> allocation_;
};

void require_at_least(const char* name, int64_t value, int64_t least) {
  if (value < least) refuse("{} is {}, but must be at least {}", name, value, least);
}

// None unless its columns are evenly spaced, and each has adjacent elements.
std::optional<End> as_pointer(End end, int64_t rows) {
  const std::optional<Spacing> spacing = end.memory.in_memory(rows, {end.spacing});
  if (!spacing) return std::nullopt;
  end.spacing = spacing->columns;
  return end;
}

void require_within_section(const End& end, int64_t rows, int64_t columns) {
  if (end.memory.is_contiguous() || (end.memory.is_matched_by(rows, {end.spacing}) && as_pointer(end, rows))) return;
  const int64_t needed = (columns - 1) * end.memory.in_elements(rows, {end.spacing}).columns + rows;
  if (needed > end.memory.size())
    refuse("{} needs {} elements, but is a section of {}", end.name, needed, end.memory.size());
}

// For sections that no pointer and spacing describe. The host packs the elements in the order in which their addresses
// on the device rise, and they travel in runs of one step.
class PackedTransfer {
 public:
  PackedTransfer(Direction direction, int64_t rows, int64_t columns, const End& host, const End& device,
                 cl_command_queue queue)
      : direction_(direction),
        rows_(rows),
        columns_(columns),
        element_bytes_(host.memory.element_bytes),
        host_(counting_elements(host)),
        device_(counting_elements(device)),
        device_pointer_(as_pointer(device, rows)),
        queue_(queue),
        packed_(runtime::host_size("the size of the section", count() * element_bytes_)) {}

  void run() {
    if (direction_ == to_device) {
      finish();  // an earlier transfer may still be filling the host's side
      for (int64_t i = 0; i < count(); ++i) std::memcpy(packed(i), address(host_, i), element_bytes_);
    }
    try {
      enqueue();
    } catch (...) {
      if (queue_ != nullptr) runtime::wait_for(queue_);  // earlier runs may be on their way
      throw;
    }
    finish();
    if (direction_ == to_host) {
      for (int64_t i = 0; i < count(); ++i) std::memcpy(address(host_, i), packed(i), element_bytes_);
    }
  }

 private:
  [[nodiscard]] End counting_elements(End end) const {
    end.spacing = end.memory.in_elements(rows_, {end.spacing}).columns;
    return end;
  }

  [[nodiscard]] int64_t count() const { return rows_ * columns_; }
  [[nodiscard]] std::byte* packed(int64_t index) { return &packed_[index * element_bytes_]; }

  // Of the element that is packed at this index.
  [[nodiscard]] std::byte* address(const End& end, int64_t index) const {
    const Section& device = device_.memory;
    int64_t row = index % rows_, column = index / rows_;
    if ((device.rows > 1 ? device.row_step() : device.column_step()) < 0) row = rows_ - 1 - row;
    if (device.column_step() < 0) column = columns_ - 1 - column;
    return end.memory.at(row + column * end.spacing);
  }

  [[nodiscard]] End part_of(const End& end, std::byte* first, int64_t spacing) const {
    return {end.name, {first, element_bytes_}, end.spacing_name, spacing};
  }

  void enqueue() {
    if (device_pointer_)
      return Transfer(direction_, rows_, columns_, part_of(host_, packed(0), rows_), *device_pointer_, queue_).run();
    for (int64_t start = 0, end = 0; start < count(); start = end) {
      std::byte* const first = address(device_, start);
      end = start + 1;
      const int64_t step = end < count() ? std::max<int64_t>((address(device_, end) - first) / element_bytes_, 1) : 1;
      while (end < count() && address(device_, end) - first == (end - start) * step * element_bytes_) ++end;
      Transfer(direction_, 1, end - start, part_of(host_, packed(start), 1), part_of(device_, first, step), queue_)
          .run();
    }
  }

  void finish() const {
    if (queue_ != nullptr) runtime::finish(queue_);
  }

  Direction direction_;
  int64_t rows_;
  int64_t columns_;
  int64_t element_bytes_;
  End host_;
  End device_;
  std::optional<End> device_pointer_;
  cl_command_queue queue_;
  std::vector<std::byte> packed_;
};

}  // namespace

Section starting_at(const void* pointer, int element_bytes) {
  return {static_cast<std::byte*>(const_cast<void*>(pointer)), element_bytes};
}

std::optional<runtime::Allocation> find_device_memory(const char* name, const void* pointer, cl_command_queue queue) {
  const std::optional<runtime::Allocation> found = runtime::find_allocation(pointer, queue);
  if (queue == nullptr) {
    if (!found) refuse("{} is {}, but must be device memory that is registered or from kilnblasMalloc", name, pointer);
  } else if (found && runtime::context_of(queue) != found->context) {
    refuse("{} belongs to another context than the queue", name);
  }
  return found;
}

void transfer(Direction direction, int64_t rows, int64_t columns, const End& from, const End& to,
              cl_command_queue queue) {
  require_at_least("elemSize", from.memory.element_bytes, 1);
  for (const End& end : {from, to}) require_at_least(end.spacing_name, end.spacing, std::max<int64_t>(rows, 1));
  if (rows == 0 || columns == 0) return;
  for (const End& end : {from, to}) {
    non_null(end.name, end.memory.first);
    require_within_section(end, rows, columns);
  }
  const End &host = direction == to_device ? from : to, &device = direction == to_device ? to : from;
  if (runtime::find_allocation(host.memory.first, nullptr))
    refuse("{} is device memory, but must be the host's", host.name);
  if (queue != nullptr) require_in_order(queue);

  const std::optional<End> on_host = as_pointer(host, rows), on_device = as_pointer(device, rows);
  if (!on_host || !on_device) return PackedTransfer(direction, rows, columns, host, device, queue).run();
  Transfer(direction, rows, columns, *on_host, *on_device, queue).run();
  if (queue == nullptr) return;
  // An array of Fortran may be a copy that the compiler made for this call alone.
  if (host.memory.size() > 0) return runtime::finish(queue);
  runtime::flush(queue);
}

kilnblasStatus_t transfer_vector(const char* function, Direction direction, int n, const Section& x, int incx,
                                 const Section& y, int incy, cl_command_queue queue) {
  return guarded(function, [&] {
    require_at_least("n", n, 0);
    transfer(direction, 1, n, {"x", x, "incx", incx}, {"y", y, "incy", incy}, queue);
  });
}

kilnblasStatus_t transfer_matrix(const char* function, Direction direction, int rows, int columns, const Section& a,
                                 int lda, const Section& b, int ldb, cl_command_queue queue) {
  return guarded(function, [&] {
    require_at_least("rows", rows, 0);
    require_at_least("cols", columns, 0);
    transfer(direction, rows, columns, {"A", a, "lda", lda}, {"B", b, "ldb", ldb}, queue);
  });
}

}  // namespace kiln::c

using namespace kiln::c;

kilnblasStatus_t kilnblasSetVector(int n, int elemSize, const void* x, int incx, void* y, int incy) {
  return transfer_vector(__func__, to_device, n, starting_at(x, elemSize), incx, starting_at(y, elemSize), incy);
}

kilnblasStatus_t kilnblasGetVector(int n, int elemSize, const void* x, int incx, void* y, int incy) {
  return transfer_vector(__func__, to_host, n, starting_at(x, elemSize), incx, starting_at(y, elemSize), incy);
}

kilnblasStatus_t kilnblasSetMatrix(int rows, int cols, int elemSize, const void* A, int lda, void* B, int ldb) {
  return transfer_matrix(__func__, to_device, rows, cols, starting_at(A, elemSize), lda, starting_at(B, elemSize), ldb);
}

kilnblasStatus_t kilnblasGetMatrix(int rows, int cols, int elemSize, const void* A, int lda, void* B, int ldb) {
  return transfer_matrix(__func__, to_host, rows, cols, starting_at(A, elemSize), lda, starting_at(B, elemSize), ldb);
}

kilnblasStatus_t kilnblasSetVectorAsync(int n, int elemSize, const void* x, int incx, void* y, int incy,
                                        cl_command_queue queue) {
  return transfer_vector(__func__, to_device, n, starting_at(x, elemSize), incx, starting_at(y, elemSize), incy, queue);
}

kilnblasStatus_t kilnblasGetVectorAsync(int n, int elemSize, const void* x, int incx, void* y, int incy,
                                        cl_command_queue queue) {
  return transfer_vector(__func__, to_host, n, starting_at(x, elemSize), incx, starting_at(y, elemSize), incy, queue);
}

kilnblasStatus_t kilnblasSetMatrixAsync(int rows, int cols, int elemSize, const void* A, int lda, void* B, int ldb,
                                        cl_command_queue queue) {
  return transfer_matrix(__func__, to_device, rows, cols, starting_at(A, elemSize), lda, starting_at(B, elemSize), ldb,
                         queue);
}

kilnblasStatus_t kilnblasGetMatrixAsync(int rows, int cols, int elemSize, const void* A, int lda, void* B, int ldb,
                                        cl_command_queue queue) {
  return transfer_matrix(__func__, to_host, rows, cols, starting_at(A, elemSize), lda, starting_at(B, elemSize), ldb,
                         queue);
}
