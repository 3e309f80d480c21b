// Reserved addresses, by mmap.
#include "platform/addresses.hpp"

#include <sys/mman.h>

namespace kiln::platform {

void* reserve_addresses(std::size_t bytes) {
  void* const start = mmap(nullptr, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  return start != MAP_FAILED ? start : nullptr;
}

void release_addresses(void* start, std::size_t bytes) { munmap(start, bytes); }

}  // namespace kiln::platform
