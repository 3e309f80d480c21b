#include "runtime/workspace.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "runtime/devices/capabilities.hpp"

namespace kiln::runtime {
namespace {

constexpr std::int64_t smallest_slot = 256 << 10;

bool is_free(Slot& slot) {
  if (slot.last_use.get() == nullptr) return true;
  if (query<cl_int>(clGetEventInfo, slot.last_use.get(), CL_EVENT_COMMAND_EXECUTION_STATUS) > CL_COMPLETE) return false;
  slot.last_use = Event();
  return true;
}

}  // namespace

Slot& Workspace::acquire(std::int64_t bytes) {
  const auto take = [&](auto slot) -> Slot& {
    slots_.splice(slots_.end(), slots_, slot);
    return *slot;
  };
  const auto fits = [&](const Slot& slot) { return slot.bytes >= bytes; };
  const auto free =
      std::find_if(slots_.rbegin(), slots_.rend(), [&](Slot& slot) { return fits(slot) && is_free(slot); });
  if (free != slots_.rend()) return take(std::prev(free.base()));

  // Half the cap is set aside for one slot of the largest size, so there is always a slot to wait for or to make.
  const std::int64_t largest = cap_ / 2;
  const bool has_largest =
      std::any_of(slots_.begin(), slots_.end(), [&](const Slot& slot) { return slot.bytes == largest; });
  const auto size = static_cast<std::int64_t>(std::bit_ceil(std::uint64_t(std::max(bytes, smallest_slot))));
  if (allocated_ + size <= (has_largest ? cap_ : largest)) return allocate(size);

  const auto oldest = std::find_if(slots_.begin(), slots_.end(), fits);
  return oldest != slots_.end() ? take(oldest) : allocate(largest);
}

Slot& Workspace::allocate(std::int64_t bytes) {
  std::array<cl_uint, counter_count> zeros{};
  Slot slot;
  slot.memory = create("allocating workspace", clCreateBuffer, context_, cl_mem_flags{CL_MEM_READ_WRITE},
                       static_cast<std::size_t>(bytes), nullptr);
  slot.counters = create("allocating workspace", clCreateBuffer, context_,
                         cl_mem_flags{CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR}, sizeof(zeros), zeros.data());
  slot.bytes = bytes;
  allocated_ += bytes;
  return slots_.emplace_back(std::move(slot));
}

}  // namespace kiln::runtime
