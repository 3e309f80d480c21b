#pragma once

#include <kiln/enums.hpp>
#include <kiln/runtime.hpp>

#include <boost/compute/core.hpp>

#include "runtime/devices/capabilities.hpp"
#include "support/catch.hpp"
#include "support/environment.hpp"

namespace kiln::test {

// What the library is made to take the device for.
enum class Configuration {
  device_default,  // whatever the device and the environment say
  cpu,             // the CPU schedule
  gpu,             // the GPU schedule
  portable,        // the GPU schedule without vendor code
  small_groups,    // portable, with groups of at most 64 and 16 KiB of local memory
  single_item,     // portable, with groups of 1 and no local memory
};

std::ostream& operator<<(std::ostream& out, Configuration configuration);

// The case runs once for each value. Use each at most once in a case.
inline Configuration each_schedule() { return GENERATE(Configuration::cpu, Configuration::gpu); }
inline Configuration each_weak_device() {
  return GENERATE(Configuration::portable, Configuration::small_groups, Configuration::single_item);
}

// A context that no other Device is using and a new queue, on kiln::default_device(). The configuration's variables are
// set while it lives; the library reads them at the first call. At the end it waits for the queue and releases what the
// library keeps.
class Device {
 public:
  explicit Device(Configuration configuration = Configuration::device_default,
                  cl_command_queue_properties properties = 0);
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  ~Device();

  [[nodiscard]] runtime::Capabilities capabilities() const;

  // The CPU schedule on a GPU runs one item on each compute unit, so tests keep their sizes small there.
  [[nodiscard]] bool is_slow() const;

  [[nodiscard]] bool has_subnormals(Type type) const;

  // These skip the case if the device lacks the feature.
  void require(Type type) const;
  void require_svm() const;

  boost::compute::device device;
  boost::compute::context context;
  boost::compute::command_queue queue;

 private:
  ScopedEnvironment environment_;
  Catch::ScopedMessage label_;
};

}  // namespace kiln::test
