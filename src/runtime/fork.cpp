// Tracks whether this process, or the parent that forked it, has started an OpenCL driver.
#include "runtime/fork.hpp"

#include <algorithm>
#include <atomic>
#include <string>
#include <vector>

#include "platform/libraries.hpp"
#include "platform/process.hpp"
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

// A driver exports the function that lists its platforms, or only the one that looks that up. A loader exports the
// whole API.
bool is_driver(const std::string& path) {
  const auto has = [&](const char* symbol) { return platform::loaded_library_exports(path, symbol); };
  return has("clIcdGetPlatformIDsKHR") || (has("clGetExtensionFunctionAddress") && !has("clFinish"));
}

bool parent_had_loaded_a_driver() {
  std::vector<std::string> paths = platform::loaded_libraries();
  paths.resize(std::min(paths.size(), libraries_at_fork.load()));
  return std::ranges::any_of(paths, is_driver);
}

void before_fork() {
  if (driver != Driver::own && driver != Driver::inherited) libraries_at_fork = platform::loaded_library_count();
}

void in_child() {
  if (driver == Driver::own) driver = Driver::inherited;
  if (driver == Driver::unused) driver = Driver::unknown;
}

[[maybe_unused]] const bool watches_forks = platform::on_fork(before_fork, in_child);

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
