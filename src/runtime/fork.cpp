// Tracks whether this process, or the parent that forked it, has started an OpenCL driver.
#include "runtime/fork.hpp"

#include <algorithm>
#include <atomic>
#include <string>
#include <tuple>
#include <vector>

#include "platform/libraries.hpp"
#include "platform/process.hpp"
#include "runtime/devices/device.hpp"
#include "runtime/failure.hpp"
#include "runtime/waiting.hpp"

namespace kiln::runtime {
namespace {

enum class Driver {
  unasked,  // we may have been loaded only after a fork
  unused,
  own,
  inherited,
  unknown,  // the parent made no call of ours, but may have used OpenCL by itself
};

constinit std::atomic<Driver> driver = Driver::unasked;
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

// If we missed the fork, a driver may have started on either side of it. Only a command can tell.
bool driver_runs_no_command() {
  try {
    cl_device_id device = default_device();
    auto context = create("clCreateContext", clCreateContext, nullptr, 1U, &device, nullptr, nullptr);
    auto queue = create("clCreateCommandQueue", clCreateCommandQueue, context.get(), device, 0UL);
    auto buffer = create("clCreateBuffer", clCreateBuffer, context.get(), 0UL, sizeof(cl_int), nullptr);
    const cl_int zero = 0;
    cl_event filled = nullptr;
    check(clEnqueueFillBuffer(queue.get(), buffer.get(), &zero, sizeof(zero), 0, sizeof(zero), 0, nullptr, &filled),
          "clEnqueueFillBuffer");
    const Event work(filled);
    flush(queue.get());
    if (ends_within({&work, 1}, std::chrono::seconds(2))) return false;
    std::ignore = queue.release();  // which would wait for ever
    return true;
  } catch (const Error&) {
    return false;  // the call itself will report it
  }
}

void before_fork() {
  if (driver != Driver::own && driver != Driver::inherited) libraries_at_fork = platform::loaded_library_count();
}

void in_child() {
  if (driver == Driver::own) driver = Driver::inherited;
  if (driver == Driver::unused || driver == Driver::unasked) driver = Driver::unknown;
}

[[maybe_unused]] const bool watches_forks = platform::on_fork(before_fork, in_child);

}  // namespace

bool is_stranded_by_fork() {
  if (driver == Driver::unasked) {
    driver = Driver::unused;
    if (platform::is_forked_copy() && std::ranges::any_of(platform::loaded_libraries(), is_driver) &&
        driver_runs_no_command())
      driver = Driver::inherited;
  }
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
