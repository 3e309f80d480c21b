// Tracks whether this process, or the parent that forked it, has started an OpenCL driver.
#include "runtime/fork.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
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
  probed,   // by one thread, for which the others wait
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

// If we missed the fork, a driver may have started on either side of it. Only commands can tell. On llvmpipe it takes a
// kernel, which a sound driver may need seconds to compile.
bool driver_is_stuck() {
  try {
    cl_device_id device = default_device();
    const auto context = create("clCreateContext", clCreateContext, nullptr, 1U, &device, nullptr, nullptr);
    auto queue = create("clCreateCommandQueue", clCreateCommandQueue, context.get(), device, 0UL);
    const auto is_stuck_after = [&](std::chrono::seconds patience) {
      cl_event marker = nullptr;
      check(clEnqueueMarkerWithWaitList(queue.get(), 0, nullptr, &marker), "clEnqueueMarkerWithWaitList");
      const Event work(marker);
      flush(queue.get());
      if (ends_within({&work, 1}, patience)) return false;
      std::ignore = queue.release();  // which would wait for ever
      return true;
    };
    const auto buffer = create("clCreateBuffer", clCreateBuffer, context.get(), 0UL, std::size_t{1}, nullptr);
    check(clEnqueueFillBuffer(queue.get(), buffer.get(), "", 1, 0, 1, 0, nullptr, nullptr), "clEnqueueFillBuffer");
    if (is_stuck_after(std::chrono::seconds(2))) return true;

    const char* text = "kernel void probe() {}";
    const auto program =
        create("clCreateProgramWithSource", clCreateProgramWithSource, context.get(), 1U, &text, nullptr);
    check(clBuildProgram(program.get(), 1, &device, "", nullptr, nullptr), "clBuildProgram");
    const auto kernel = create("clCreateKernel", clCreateKernel, program.get(), "probe");
    const std::size_t items = 2, group = 1;
    check(clEnqueueNDRangeKernel(queue.get(), kernel.get(), 1, nullptr, &items, &group, 0, nullptr, nullptr),
          "clEnqueueNDRangeKernel");
    return is_stuck_after(std::chrono::seconds(20));
  } catch (const Error&) {
    return false;  // the call itself will report it
  }
}

// The probe's own use of the driver leads back here.
void probe_once() {
  static std::recursive_mutex turn;
  const std::lock_guard lock(turn);
  if (driver != Driver::unasked) return;
  driver = Driver::probed;
  const bool is_stranded =
      platform::is_forked_copy() && std::ranges::any_of(platform::loaded_libraries(), is_driver) && driver_is_stuck();
  driver = is_stranded ? Driver::inherited : Driver::unused;
}

void before_fork() {
  if (driver != Driver::own && driver != Driver::inherited) libraries_at_fork = platform::loaded_library_count();
}

void in_child() { driver = driver == Driver::own || driver == Driver::inherited ? Driver::inherited : Driver::unknown; }

[[maybe_unused]] const bool watches_forks = platform::on_fork(before_fork, in_child);

}  // namespace

bool is_stranded_by_fork() {
  if (driver == Driver::unknown) driver = parent_had_loaded_a_driver() ? Driver::inherited : Driver::unused;
  return driver == Driver::inherited;
}

void refuse_if_stranded() {
  // Not in is_stranded_by_fork, which teardown asks while the process exits.
  if (const Driver now = driver; now == Driver::unasked || now == Driver::probed) probe_once();
  if (!is_stranded_by_fork()) return;
  fail(CL_INVALID_OPERATION,
       "OpenCL cannot work in this process, which was forked after its parent had used OpenCL; start it with spawn "
       "(posix_spawn, or multiprocessing's \"spawn\" method), or fork before the first use");
}

void begin_driver_use() {
  if (driver == Driver::own) return;
  refuse_if_stranded();
  if (driver != Driver::probed) driver = Driver::own;
}

}  // namespace kiln::runtime
