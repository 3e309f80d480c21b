// Shared libraries, by dlopen.
#include "platform/libraries.hpp"

#include <dlfcn.h>

#include <stdexcept>

#include "platform/posix/elf.hpp"

namespace kiln::platform {

SharedLibrary::SharedLibrary(const std::string& file) : handle_(dlopen(file.c_str(), RTLD_LAZY | RTLD_LOCAL)) {
  if (handle_ == nullptr) throw std::runtime_error(dlerror());
}

void* SharedLibrary::symbol(const char* name) const { return dlsym(handle_, name); }

void* opencl_function(const char* name) { return dlsym(RTLD_DEFAULT, name); }

std::vector<std::string> loaded_libraries() {
  std::vector<std::string> paths;
  for_each_elf_library([&](const dl_phdr_info& library) { paths.emplace_back(library.dlpi_name); });
  return paths;
}

std::size_t loaded_library_count() {
  std::size_t count = 0;
  for_each_elf_library([&](const dl_phdr_info& /*library*/) { ++count; });
  return count;
}

bool loaded_library_exports(const std::string& path, const char* name) {
  void* const library = dlopen(path.c_str(), RTLD_LAZY | RTLD_NOLOAD);
  if (library == nullptr) return false;
  const bool found = dlsym(library, name) != nullptr;
  dlclose(library);
  return found;
}

}  // namespace kiln::platform
