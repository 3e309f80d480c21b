// Tracks whether this process, or the parent that forked it, has started an OpenCL driver.
#include "runtime/fork.hpp"

#include <dlfcn.h>
#include <link.h>
#include <pthread.h>

#include <algorithm>
#include <atomic>
#include <string>
#include <vector>

#include "runtime/failure.hpp"

namespace kiln::runtime {
namespace {

enum class Driver {
  unused,
  own,
  inherited,
  unknown,  // the parent made no call of ours, but may have used OpenCL by itself
};

constinit std::atomic<Driver> driver = Driver::unused;
constinit std::atomic<std::size_t> libraries_at_fork = 0;

// In the order in which they were loaded.
template <class Visit>
void for_each_library(Visit visit) {
  dl_iterate_phdr(
      [](dl_phdr_info* library, std::size_t /*size*/, void* visitor) {
        (*static_cast<Visit*>(visitor))(library->dlpi_name);
        return 0;
      },
      &visit);
}

// A driver exports the function that lists its platforms, or only the one that looks that up. A loader exports the
// whole API.
bool is_driver(const std::string& path) {
  void* const library = dlopen(path.c_str(), RTLD_LAZY | RTLD_NOLOAD);
  if (library == nullptr) return false;
  const auto has = [library](const char* symbol) { return dlsym(library, symbol) != nullptr; };
  const bool found = has("clIcdGetPlatformIDsKHR") || (has("clGetExtensionFunctionAddress") && !has("clFinish"));
  dlclose(library);
  return found;
}

bool parent_had_loaded_a_driver() {
  std::vector<std::string> paths;
  for_each_library([&](const char* path) {
    if (paths.size() < libraries_at_fork) paths.emplace_back(path);
  });
  return std::ranges::any_of(paths, is_driver);
}

void before_fork() {
  if (driver == Driver::own || driver == Driver::inherited) return;
  std::size_t count = 0;
  for_each_library([&](const char* /*path*/) { ++count; });
  libraries_at_fork = count;
}

void in_child() {
  if (driver == Driver::own) driver = Driver::inherited;
  if (driver == Driver::unused) driver = Driver::unknown;
}

[[maybe_unused]] const int fork_handlers = pthread_atfork(before_fork, nullptr, in_child);

}  // namespace

bool is_stranded_by_fork() {
  if (driver == Driver::unknown) driver = parent_had_loaded_a_driver() ? Driver::inherited : Driver::unused;
  return driver == Driver::inherited;
}

void refuse_if_stranded() {
  if (!is_stranded_by_fork()) return;
  fail(CL_INVALID_OPERATION,
       "OpenCL cannot work in this process, which was forked after its parent had used OpenCL; start it with spawn "
       "(posix_spawn, or multiprocessing's \"spawn\" method), or fork before the first use");
}

void begin_driver_use() {
  if (driver == Driver::own) return;
  refuse_if_stranded();
  driver = Driver::own;
}

}  // namespace kiln::runtime
