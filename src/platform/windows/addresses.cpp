// Reserved addresses, by VirtualAlloc.
#include "platform/addresses.hpp"

#include <windows.h>

namespace kiln::platform {

void* reserve_addresses(std::size_t bytes) { return VirtualAlloc(nullptr, bytes, MEM_RESERVE, PAGE_NOACCESS); }

void release_addresses(void* start, std::size_t /*bytes*/) { VirtualFree(start, 0, MEM_RELEASE); }

}  // namespace kiln::platform
