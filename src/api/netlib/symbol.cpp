#include "api/netlib/symbol.hpp"

#include <dlfcn.h>
#include <link.h>

#include <cstdlib>
#include <string>
#include <vector>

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

// A plugin's libraries are hidden from RTLD_NEXT. The one that has the function stays open.
void* in_any_loaded_library(const char* name) {
  std::vector<std::string> paths;
  dl_iterate_phdr(
      [](dl_phdr_info* object, std::size_t /*size*/, void* list) {
        static_cast<std::vector<std::string>*>(list)->emplace_back(object->dlpi_name);
        return 0;
      },
      &paths);
  for (const std::string& path : paths) {
    void* const library = path.empty() ? nullptr : dlopen(path.c_str(), RTLD_LAZY | RTLD_NOLOAD);
    if (void* const function = in_library(library, name)) return function;
    if (library != nullptr) dlclose(library);
  }
  return nullptr;
}

void* find(const char* name) {
  const char* const chosen = secure_getenv("KILN_HOST_BLAS");
  if (chosen != nullptr && *chosen != '\0') {
    if (runtime::plain_words(chosen) == "none") return nullptr;
    if (void* const library = dlopen(chosen, RTLD_LAZY)) return in_library(library, name);
    static constinit std::atomic_flag has_complained;
    if (!has_complained.test_and_set()) complain("KILN_HOST_BLAS is passed over: {}", dlerror());
  }
  if (void* const next = dlsym(RTLD_NEXT, name)) return next;
  if (void* const loaded = in_any_loaded_library(name)) return loaded;
  return in_library(dlopen("libblas.so.3", RTLD_LAZY), name);
}

}  // namespace

void Symbol::seek() const {
  namesake_.store(find(name_), std::memory_order_relaxed);
  is_sought_.store(true, std::memory_order_release);
}

}  // namespace kiln::netlib
