#include "support/device.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "generator/types.hpp"
#include "runtime/devices/device.hpp"

namespace kiln::test {
namespace {

// NVIDIA's driver takes a third of a second for a context, and makes one at a time for all processes. Never destroyed.
std::vector<boost::compute::context>& idle_contexts() {
  static auto* const contexts = new std::vector<boost::compute::context>;
  return *contexts;
}

boost::compute::context context_on(const boost::compute::device& device) {
  const auto idle = std::ranges::find(idle_contexts(), device, &boost::compute::context::get_device);
  if (idle == idle_contexts().end()) return boost::compute::context(device);
  boost::compute::context context = *idle;
  idle_contexts().erase(idle);
  return context;
}

}  // namespace

std::ostream& operator<<(std::ostream& out, Configuration configuration) {
  constexpr std::array names{"device default", "cpu", "gpu", "portable", "small groups", "single item"};
  return out << names.at(static_cast<std::size_t>(configuration));
}

Device::Device(Configuration configuration, cl_command_queue_properties properties)
    : device(default_device()),
      context(context_on(device)),
      queue(context, device, properties),
      label_(Catch::MessageBuilder("INFO", CATCH_INTERNAL_LINEINFO, Catch::ResultWas::Info)
             << "configuration: " << configuration) {
  using enum Configuration;
  if (configuration == device_default) return;
  environment_.set("KILN_SCHEDULE", configuration == cpu ? "cpu" : "gpu");
  if (configuration == cpu || configuration == gpu) return;

  const char* const disabled = std::getenv("KILN_DISABLE");
  environment_.set("KILN_DISABLE", std::string("vendor ") + (disabled != nullptr ? disabled : ""));
  if (configuration == portable) return;

  environment_.set("KILN_MAX_GROUP_SIZE", configuration == small_groups ? "64" : "1");
  environment_.set("KILN_MAX_LOCAL_MEMORY", configuration == small_groups ? "16K" : "0");
}

Device::~Device() {
  const bool is_sound = clFinish(queue.get()) == CL_SUCCESS;
  release(context.get());
  if (is_sound && (device.type() & CL_DEVICE_TYPE_CPU) == 0) idle_contexts().push_back(context);
}

runtime::Capabilities Device::capabilities() const {
  return runtime::capabilities_of(device.get(), runtime::Settings::from_environment());
}

bool Device::is_slow() const {
  const runtime::Capabilities can = capabilities();
  const bool is_like_a_gpu = !runtime::capabilities_of(device.get(), {}).cpu_schedule;
  return is_like_a_gpu && (can.cpu_schedule || can.max_group_size == 1);
}

bool Device::has_subnormals(Type type) const {
  const cl_device_info key = generator::is_double(type) ? CL_DEVICE_DOUBLE_FP_CONFIG : CL_DEVICE_SINGLE_FP_CONFIG;
  return (device.get_info<cl_device_fp_config>(key) & CL_FP_DENORM) != 0;
}

void Device::require(Type type) const {
  if (generator::is_double(type) && !capabilities().double_precision) skip(device.name() + " has no double precision");
}

void Device::require_svm() const {
  if (!capabilities().svm) skip(device.name() + " has no SVM");
}

}  // namespace kiln::test
