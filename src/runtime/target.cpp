#include "runtime/target.hpp"

#include "runtime/device.hpp"

namespace kiln::runtime {

Target::Target(cl_context context, cl_device_id device, const Settings& settings)
    : device_(device), capabilities_(capabilities_of(device, settings)), cache_(settings.cache_folder) {
  check(clRetainContext(context), "clRetainContext");
  context_.reset(context);
}

const Program& Target::program(std::uint64_t key, const std::function<Source()>& generate) {
  std::unique_lock table_lock(programs_mutex_);
  Program& program = programs_[key];
  table_lock.unlock();

  const std::lock_guard lock(program.mutex);
  if (program.rejection) throw KernelRejected(*program.rejection);
  if (program.handle) return program;
  program.source = generate();
  try {
    program.handle = Compiler{context(), device_, capabilities_, cache_}.program(program.source);
  } catch (const KernelRejected& rejection) {
    program.rejection = rejection;
    throw;
  }
  return program;
}

}  // namespace kiln::runtime
