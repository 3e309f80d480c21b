// Builds each program of a target once, and remembers those that the driver has rejected.
#include "runtime/programs/target.hpp"

#include "runtime/devices/device.hpp"

namespace kiln::runtime {

Target::Target(cl_context context, cl_device_id device, const Settings& settings)
    : device_(device),
      capabilities_(capabilities_of(device, settings)),
      settings_(settings),
      bundle_(shared_bundle(settings.bundle)) {
  check(clRetainContext(context), "clRetainContext");
  context_.reset(context);
}

const Program& Target::program(std::uint64_t key, const std::function<Source()>& generate) {
  std::unique_lock table_lock(mutex_);
  Program& program = programs_[key];
  table_lock.unlock();

  const std::lock_guard lock(program.mutex);
  if (program.rejection.holds()) throw KernelRejected(program.rejection.reason());
  if (program.handle) return program;
  program.source = generate();
  try {
    program.handle = compiler().program(program.source);
  } catch (const KernelRejected& rejection) {
    program.rejection.remember(rejection);
    throw;
  }
  return program;
}

}  // namespace kiln::runtime
