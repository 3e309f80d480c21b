// What the Fortran module calls for its arrays. kilnblas.f90 declares these, and no header does.
#include <kiln/pointers.hpp>

#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include "api/c/handle.hpp"
#include "api/c/status.hpp"
#include "api/c/transfers.hpp"
#include "runtime/failure.hpp"
#include "runtime/memory/address_space.hpp"
#include "runtime/registry.hpp"

namespace kiln::c {

// An array that is passed to a routine. A section that BLAS cannot address is copied in and out, as Fortran does it.
struct FortranOperand {
  enum Place : int { on_device, on_host, by_pointer_mode };

  Section section;
  Place place;
  bool is_written;
  std::int64_t height;           // the rows of its matrix, or 0 if it is only a list
  Spacing spacing;               // as given, and once opened, as the C function needs it
  std::byte* address = nullptr;  // for the C function

  [[nodiscard]] bool is_copied() const { return address != section.first; }
};

namespace {

constexpr const char* context = "passing a Fortran array";

class Copier {
 public:
  Copier(const Handle& handle, const FortranOperand& operand)
      : queue_(handle.queue()),
        section_(operand.section),
        bytes_(runtime::host_size("the size of the section", section_.size() * section_.element_bytes)),
        is_on_host_(operand.place == FortranOperand::on_host || (operand.place == FortranOperand::by_pointer_mode &&
                                                                 handle.pointer_mode == KILNBLAS_POINTER_MODE_HOST)) {
    if (is_on_host_ && runtime::find_allocation(section_.first, nullptr))
      refuse("the section is device memory, but must be the host's");
  }

  [[nodiscard]] std::byte* allocate() const {
    return is_on_host_ ? new std::byte[bytes_] : static_cast<std::byte*>(kiln::allocate(queue_, bytes_));
  }

  void free(std::byte* copy) const {
    if (!is_on_host_) return deallocate(queue_, copy);
    delete[] copy;
  }

  [[nodiscard]] Section packed_at(std::byte* first) const { return {first, section_.element_bytes}; }

  void copy(const Section& from, const Section& to) const {
    if (is_on_host_) {
      for (std::int64_t i = 0; i < section_.size(); ++i) std::memcpy(to.at(i), from.at(i), section_.element_bytes);
      return;
    }
    std::vector<std::byte> image(bytes_);
    move(to_host, from, packed_at(image.data()));
    move(to_device, packed_at(image.data()), to);
  }

 private:
  void move(Direction direction, const Section& from, const Section& to) const {
    const std::int64_t rows = section_.rows;
    transfer(direction, rows, section_.columns, {"the section", from, "", rows}, {"the section", to, "", rows},
             queue_.get());
    runtime::finish(queue_.get());
  }

  Queue queue_;
  Section section_;
  std::size_t bytes_;
  bool is_on_host_;
};

void open(kilnblasHandle_t handle, FortranOperand& operand) {
  const Section& section = operand.section;
  if (section.element_bytes == 0) refuse("an array holds numbers, but must hold type(c_ptr)");
  const std::optional<Spacing> spacing = section.in_memory(operand.height, operand.spacing);
  // Most functions take it as an int.
  if (spacing && (spacing->columns == operand.spacing.columns || std::in_range<int>(spacing->columns))) {
    operand.spacing = *spacing;
    return;
  }
  const Copier copier(checked(handle), operand);
  operand.spacing = section.in_elements(operand.height, operand.spacing);
  operand.address = copier.allocate();
  copier.copy(section, copier.packed_at(operand.address));
}

void close(kilnblasHandle_t handle, const FortranOperand& operand, bool has_run) {
  const Copier copier(checked(handle), operand);
  try {
    if (has_run && operand.is_written) copier.copy(copier.packed_at(operand.address), operand.section);
  } catch (...) {
    copier.free(operand.address);
    throw;
  }
  copier.free(operand.address);
}

}  // namespace
}  // namespace kiln::c

using namespace kiln::c;

extern "C" {

// Whatever this returns, the operands must be closed.
KILN_API kilnblasStatus_t kilnblasFortranOpen(kilnblasHandle_t handle, FortranOperand* operands, int count) {
  for (FortranOperand& operand : std::span(operands, count)) operand.address = operand.section.first;
  return guarded(context, [&] {
    for (FortranOperand& operand : std::span(operands, count)) open(handle, operand);
  });
}

// Takes the status of the call so far, and returns the final one.
KILN_API kilnblasStatus_t kilnblasFortranClose(kilnblasHandle_t handle, const FortranOperand* operands, int count,
                                               kilnblasStatus_t status) {
  for (const FortranOperand& operand : std::span(operands, count)) {
    if (!operand.is_copied()) continue;
    const bool has_run = status == KILNBLAS_STATUS_SUCCESS;
    const kilnblasStatus_t closed = guarded(context, [&] { close(handle, operand, has_run); });
    if (has_run) status = closed;
  }
  return status;
}

// A lone type(c_ptr) for a Batched array. One that itself lies in device memory is the array's first element, as
// hipfort passes it. Any other holds the array's address.
KILN_API const void* kilnblasFortranTable(const void* const* argument) {
  return kiln::runtime::find_allocation(argument, nullptr) ? argument : *argument;
}

KILN_API kilnblasStatus_t kilnblasFortranTransferVector(const char* function, Direction direction, int n,
                                                        const Section* x, int incx, const Section* y, int incy,
                                                        cl_command_queue queue) {
  return transfer_vector(function, direction, n, *x, incx, *y, incy, queue);
}

KILN_API kilnblasStatus_t kilnblasFortranTransferMatrix(const char* function, Direction direction, int rows, int cols,
                                                        const Section* a, int lda, const Section* b, int ldb,
                                                        cl_command_queue queue) {
  return transfer_matrix(function, direction, rows, cols, *a, lda, *b, ldb, queue);
}
}
