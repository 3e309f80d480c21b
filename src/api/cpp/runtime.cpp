#include <kiln/event.hpp>
#include <kiln/runtime.hpp>

#include "routines/selection.hpp"
#include "runtime/device.hpp"
#include "runtime/registry.hpp"

namespace kiln {
namespace {

// If the driver rejects a kernel, calls will fall back on a plainer profile, so its kernels are built too.
template <class Build>
void build_selection(std::string_view text, const runtime::Capabilities& device, Build build) {
  const routines::Selection selection(text, device);
  for (const plan::Profile& profile : plan::profiles_for(device)) {
    if (build(selection.sources(profile))) return;
  }
  runtime::fail(CL_BUILD_PROGRAM_FAILURE, "prepare: {} rejects even the plainest kernels; KILN_LOG=1 shows why",
                device.name);
}

}  // namespace

void Event::wait() const {
  if (event_ == nullptr) return;
  runtime::check(clWaitForEvents(1, &event_), "waiting for a call");
  // NVIDIA's wait succeeds even if the event failed.
  runtime::check(runtime::query<cl_int>(clGetEventInfo, event_, CL_EVENT_COMMAND_EXECUTION_STATUS),
                 "waiting for a call");
}

Owner::~Owner() { runtime::release_owner(this); }

void Owner::prepare(cl_device_id device, std::string_view selection) const {
  if (device == nullptr) runtime::fail<InvalidArgument>(CL_INVALID_DEVICE, "prepare: device is null");
  const auto settings = runtime::Settings::from_environment();
  build_selection(selection, runtime::capabilities_of(device, settings),
                  [&](const auto& sources) { return runtime::build_binaries(this, device, settings, sources); });
}

cl_device_id default_device() { return runtime::default_device(); }

void prepare(const Queue& queue, std::string_view selection) {
  if (queue.get() == nullptr) runtime::fail<InvalidArgument>(CL_INVALID_COMMAND_QUEUE, "prepare: queue is null");
  const std::shared_ptr<runtime::Target> target = runtime::state_of(queue.get(), queue.owner())->target;
  build_selection(selection, target->capabilities(),
                  [&](const auto& sources) { return runtime::build_programs(*target, sources); });
}

void release(cl_context context) { runtime::release_context(context); }

}  // namespace kiln
