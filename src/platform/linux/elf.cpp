// Keeps forks out of our walks over the loaded libraries.
#include "platform/linux/elf.hpp"

#include <pthread.h>

#include <memory>
#include <mutex>

namespace kiln::platform {
namespace {

// Recursive, because another handler of the same fork may walk.
std::recursive_mutex walks;

[[maybe_unused]] const int watches_forks =
    pthread_atfork([] { walks.lock(); }, [] { walks.unlock(); }, [] { std::construct_at(&walks); });

}  // namespace

void iterate_elf_libraries(int (*visit)(dl_phdr_info*, std::size_t, void*), void* data) {
  const std::lock_guard lock(walks);
  dl_iterate_phdr(visit, data);
}

}  // namespace kiln::platform
