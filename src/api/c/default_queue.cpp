#include "api/c/default_queue.hpp"

#include <mutex>

#include "runtime/devices/device.hpp"
#include "runtime/handles.hpp"
#include "runtime/memory/address_space.hpp"

namespace kiln::c {
namespace {

struct Shared {
  std::mutex mutex;
  int shares = 0;
  runtime::Owned<cl_context> context;
  runtime::Owned<cl_command_queue> queue;
};

// Never destroyed: the driver may be gone by the time static destructors run.
Shared& shared() {
  static auto* const instance = new Shared;
  return *instance;
}

}  // namespace

DefaultQueue::DefaultQueue() {
  const std::lock_guard lock(shared().mutex);
  if (!shared().queue) {
    cl_device_id device = runtime::default_device();
    auto context = runtime::create("clCreateContext", clCreateContext, nullptr, 1, &device, nullptr, nullptr);
    shared().queue = runtime::create("clCreateCommandQueue", clCreateCommandQueue, context.get(), device, 0);
    shared().context = std::move(context);
  }
  ++shared().shares;
  queue_ = shared().queue.get();
}

DefaultQueue::~DefaultQueue() {
  const std::lock_guard lock(shared().mutex);
  if (--shared().shares > 0 || runtime::has_allocations(shared().context.get())) return;
  shared().queue.reset();
  shared().context.reset();
}

}  // namespace kiln::c
