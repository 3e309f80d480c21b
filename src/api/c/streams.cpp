// The streams of <kilnblas/runtime.h>: further queues in the default context.
#include <kilnblas.h>

#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "api/c/default_queue.hpp"
#include "api/c/status.hpp"
#include "runtime/registry.hpp"

using namespace kiln::c;
namespace runtime = kiln::runtime;

namespace {

struct Stream {
  DefaultQueue share;  // keeps the context the default one
  runtime::Owned<cl_command_queue> queue;
};

struct Streams {
  std::mutex mutex;
  std::map<cl_command_queue, std::unique_ptr<Stream>> live;
};

// Never destroyed: the driver may be gone by the time static destructors run.
Streams& streams() {
  static auto* const instance = new Streams;
  return *instance;
}

void wait_for_all() {
  runtime::finish(DefaultQueue().get());
  std::vector<runtime::Owned<cl_command_queue>> queues;
  std::unique_lock lock(streams().mutex);
  for (const auto& [queue, stream] : streams().live) queues.push_back(runtime::retain(queue));
  lock.unlock();
  for (const auto& queue : queues) runtime::finish(queue.get());
}

}  // namespace

kilnblasStatus_t kilnblasStreamCreate(cl_command_queue* stream) {
  return guarded(__func__, [&] {
    *non_null("stream", stream) = nullptr;
    auto made = std::make_unique<Stream>();
    auto* const context = runtime::context_of(made->share.get());
    auto* const device = runtime::query<cl_device_id>(clGetCommandQueueInfo, made->share.get(), CL_QUEUE_DEVICE);
    made->queue = runtime::create("clCreateCommandQueue", clCreateCommandQueue, context, device, 0);
    auto* const queue = made->queue.get();
    const std::lock_guard lock(streams().mutex);
    streams().live.emplace(queue, std::move(made));
    *stream = queue;
  });
}

kilnblasStatus_t kilnblasStreamDestroy(cl_command_queue stream) {
  return guarded(__func__, [&] {
    std::unique_lock lock(streams().mutex);
    const auto gone = streams().live.extract(stream);
    lock.unlock();
    if (!gone) refuse("stream is destroyed, or is not from kilnblasStreamCreate");
    runtime::finish(stream);  // or kilnblasDeviceSynchronize would miss its work
  });
}

kilnblasStatus_t kilnblasStreamSynchronize(cl_command_queue stream) {
  return guarded(__func__, [&] { stream != nullptr ? runtime::finish(stream) : wait_for_all(); });
}

kilnblasStatus_t kilnblasDeviceSynchronize() { return guarded(__func__, wait_for_all); }
