#include "api/netlib/symbol.hpp"

#include <dlfcn.h>

#include <cstdlib>

#include "api/netlib/complaints.hpp"
#include "runtime/words.hpp"

namespace kiln::netlib {
namespace {

const void* library_of(void* address) {
  Dl_info found{};
  dladdr(address, &found);
  return found.dli_fbase;
}

// This library may be installed under the name of the system's.
void* in_library(void* library, const char* name) {
  void* const function = library != nullptr ? dlsym(library, name) : nullptr;
  return library_of(function) != library_of(reinterpret_cast<void*>(&library_of)) ? function : nullptr;
}

void* find(const char* name) {
  const char* const chosen = secure_getenv("KILN_HOST_BLAS");
  if (chosen != nullptr && *chosen != '\0') {
    if (runtime::plain_words(chosen) == "none") return nullptr;
    if (void* const library = dlopen(chosen, RTLD_LAZY)) return in_library(library, name);
    static constinit std::atomic_flag has_complained;
    if (!has_complained.test_and_set()) complain("KILN_HOST_BLAS is passed over: {}", dlerror());
  }
  void* const next = dlsym(RTLD_NEXT, name);
  return next != nullptr ? next : in_library(dlopen("libblas.so.3", RTLD_LAZY), name);
}

}  // namespace

void Symbol::seek() const {
  namesake_.store(find(name_), std::memory_order_relaxed);
  is_sought_.store(true, std::memory_order_release);
}

}  // namespace kiln::netlib
