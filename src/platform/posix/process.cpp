// This process, on POSIX.
#include "platform/process.hpp"

#include <pthread.h>
#include <sys/utsname.h>

namespace kiln::platform {

bool on_fork(void (*before)(), void (*in_child)()) { return pthread_atfork(before, nullptr, in_child) == 0; }

std::string system_description() {
  utsname system{};
  uname(&system);
  return std::string(system.sysname) + ' ' + system.release + ' ' + system.machine;
}

}  // namespace kiln::platform
