// Defines <kiln/runtime.hpp>: compiling ahead, bundles, and freeing what the library keeps.
#include <kiln/event.hpp>
#include <kiln/runtime.hpp>

#include "api/cpp/prepare.hpp"
#include "routines/device_profiles.hpp"
#include "routines/selection.hpp"
#include "runtime/devices/device.hpp"
#include "runtime/fork.hpp"
#include "runtime/registry.hpp"
#include "runtime/waiting.hpp"

namespace kiln {
namespace {

// If a kernel is rejected, calls will fall back on a plainer profile, so its kernels are built too.
template <class Build>
void build_selection(const routines::Manifest& manifest, routines::Helpers helpers, const runtime::Capabilities& device,
                     const runtime::Settings& settings, std::span<const plan::Profile> profiles, Build build) {
  const routines::Selection selection(manifest, device);
  runtime::Recording(settings.recording).note_selection(manifest.text, routines::require_manifest);
  std::optional<runtime::KernelRejected> first;
  for (const plan::Profile& profile : profiles) {
    try {
      return build(selection.sources(profile, helpers));
    } catch (const runtime::KernelRejected& rejection) {
      if (!first) first = rejection;
    }
  }
  runtime::fail(first.value().status(), "prepare: even the plainest kernels fail: {}", first->what());
}

void build_watched(runtime::Target& target, const routines::Sources& sources,
                   const runtime::InterruptCheck& check_interrupt, runtime::ProgressLine* progress) {
  if (progress == nullptr) return runtime::build_programs(target, sources, check_interrupt);
  const auto look = [&] {
    const std::size_t begun =
        std::ranges::count_if(sources, [&](const auto& each) { return target.has_tried(each.key); });
    progress->show(begun, sources.size(), "KilnBLAS is building kernels");
    if (check_interrupt) check_interrupt();
  };
  look();
  runtime::build_programs(target, sources, look);
}

void prepare_binaries(const Owner& owner, cl_device_id device, const routines::Manifest& manifest) {
  runtime::begin_driver_use();
  const auto settings = runtime::Settings::from_environment();
  const runtime::Capabilities capabilities = runtime::capabilities_of(device, settings);
  const runtime::SharedBundle read_once = runtime::shared_bundle(settings.bundle);
  build_selection(manifest, routines::Helpers::of_c, capabilities, settings,
                  routines::device_profiles(capabilities, settings),
                  [&](const auto& sources) { runtime::build_binaries(&owner, device, settings, sources); });
}

}  // namespace

void Event::wait() const {
  if (event_ == nullptr) return;
  runtime::refuse_if_stranded();
  const cl_int status = runtime::wait_for(event_);
  runtime::report_deferred_failure(runtime::query<cl_command_queue>(clGetEventInfo, event_, CL_EVENT_COMMAND_QUEUE));
  runtime::check(status, "waiting for a call");
  // NVIDIA's wait succeeds even if the event failed.
  runtime::check(runtime::query<cl_int>(clGetEventInfo, event_, CL_EVENT_COMMAND_EXECUTION_STATUS),
                 "waiting for a call");
}

Owner::~Owner() { runtime::release_owner(this); }

void Owner::prepare(cl_device_id device, std::string_view selection) const {
  if (device == nullptr) runtime::fail<InvalidArgument>(CL_INVALID_DEVICE, "prepare: device is null");
  prepare_binaries(*this, device, {std::string(selection), "prepare: the selection"});
}

void Owner::prepare_from_environment() const {
  const auto settings = runtime::Settings::from_environment();
  if (!settings.bundle.empty()) runtime::keep_bundle(this, runtime::shared_bundle(settings.bundle));
  if (settings.precompile.empty()) return;
  prepare_binaries(*this, default_device(), routines::manifest_or_selection(settings.precompile, "KILN_PRECOMPILE"));
}

cl_device_id default_device() { return runtime::default_device(); }

void api::prepare(const Queue& queue, std::string_view selection, routines::Helpers helpers,
                  const runtime::InterruptCheck& check_interrupt, runtime::ProgressLine* progress) {
  if (queue.get() == nullptr) runtime::fail<InvalidArgument>(CL_INVALID_COMMAND_QUEUE, "prepare: queue is null");
  const std::shared_ptr<runtime::Target> target = runtime::state_of(queue.get(), queue.owner())->target;
  build_selection({std::string(selection), "prepare: the selection"}, helpers, target->capabilities(),
                  target->settings(), target->derived(routines::device_profiles),
                  [&](const auto& sources) { build_watched(*target, sources, check_interrupt, progress); });
}

void prepare(const Queue& queue, std::string_view selection) {
  api::prepare(queue, selection, routines::Helpers::of_c);
}

void load_bundle(std::span<const std::byte> bundle) {
  const std::string_view bytes(reinterpret_cast<const char*>(bundle.data()), bundle.size());
  runtime::keep_bundle(nullptr,
                       std::make_shared<runtime::Bundle>(runtime::parse_bundle(bytes, "the bundle in memory")));
}

void unload_bundles() { runtime::clear_memory_cache(nullptr); }

void release(cl_context context) { runtime::release_context(context); }

}  // namespace kiln
