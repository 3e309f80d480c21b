#include "api/netlib/shared_pages.hpp"
#include "runtime/waiting.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

namespace kiln::netlib {
namespace {

constexpr std::uintptr_t page_bytes = 4096;

std::uintptr_t address_of(const Operand& operand) { return reinterpret_cast<std::uintptr_t>(operand.region.data); }

// An input that is not read need not exist, and C and Fortran align a complex number only as they do its parts.
bool is_usable(const Operand* operand) {
  return operand->region.is_empty() ||
         (operand->is_read() && address_of(*operand) % operand->region.element_bytes() == 0);
}

}  // namespace

bool SharedPages::are_shared_by(cl_context context, cl_command_queue queue) {
  struct alignas(page_bytes) Page {
    std::array<cl_uchar, page_bytes> bytes{};
  };
  const auto page = std::make_unique<Page>();
  const runtime::Owned<cl_mem> buffer(clCreateBuffer(context, CL_MEM_USE_HOST_PTR, page_bytes, page.get(), nullptr));
  // The host's byte arrives after the driver has had every chance to take a copy, and must come back without a map.
  const auto copy_first_byte_to = [&](std::size_t place) {
    return clEnqueueCopyBuffer(queue, buffer.get(), buffer.get(), 0, place, 1, 0, nullptr, nullptr) == CL_SUCCESS &&
           runtime::wait_for(queue) == CL_SUCCESS;
  };
  if (!buffer || !copy_first_byte_to(1)) return false;
  page->bytes[0] = 1;
  return copy_first_byte_to(2) && page->bytes[2] == 1;
}

// Operands with pages in common share a buffer, because OpenCL leaves two buffers over the same memory undefined.
std::optional<SharedPages> SharedPages::place(std::vector<Operand*> inputs, cl_context context,
                                              int64_t largest_buffer) {
  if (!std::ranges::all_of(inputs, is_usable)) return std::nullopt;
  std::ranges::sort(inputs, {}, [](const Operand* operand) { return address_of(*operand); });

  SharedPages pages;
  for (const Operand* operand : inputs) {
    if (operand->region.is_empty()) continue;
    const std::uintptr_t begin = address_of(*operand) / page_bytes * page_bytes;
    const std::uintptr_t last = address_of(*operand) + static_cast<std::uintptr_t>(operand->region.host_bytes()) - 1;
    if (pages.ranges_.empty() || pages.ranges_.back().end <= begin) pages.ranges_.push_back({begin});
    Range& range = pages.ranges_.back();
    range.end = std::max(range.end, (last / page_bytes + 1) * page_bytes);
  }
  for (Range& range : pages.ranges_) {
    if (std::cmp_greater(range.end - range.begin, largest_buffer)) return std::nullopt;
    constexpr cl_mem_flags flags = CL_MEM_USE_HOST_PTR | CL_MEM_READ_ONLY;
    range.buffer.reset(
        clCreateBuffer(context, flags, range.end - range.begin, reinterpret_cast<void*>(range.begin), nullptr));
    if (!range.buffer) return std::nullopt;
  }

  for (Operand* operand : inputs) {
    operand->address = {operand->region.type};
    operand->device_spacing = operand->spacing;
    if (operand->region.is_empty()) continue;
    const std::uintptr_t address = address_of(*operand);
    const Range& range = *std::ranges::upper_bound(pages.ranges_, address, {}, &Range::end);
    operand->address.buffer = range.buffer.get();
    operand->address.offset = (address - range.begin) / static_cast<std::size_t>(operand->region.element_bytes());
  }
  return pages;
}

}  // namespace kiln::netlib
