// The loaded libraries of a system that uses ELF.
#pragma once

#include <link.h>

#include <cstddef>

namespace kiln::platform {

// As dl_iterate_phdr, but a fork waits for it. The child would otherwise inherit the loader's lock, and never get it.
void iterate_elf_libraries(int (*visit)(dl_phdr_info* library, std::size_t size, void* data), void* data);

// Calls visit(const dl_phdr_info&) for each, in the order of loading and with the loader's list locked.
template <class Visit>
void for_each_elf_library(Visit visit) {
  iterate_elf_libraries(
      [](dl_phdr_info* library, std::size_t /*size*/, void* visitor) {
        (*static_cast<Visit*>(visitor))(*library);
        return 0;
      },
      &visit);
}

}  // namespace kiln::platform
