// This process, on POSIX. Only Linux has sched_getaffinity.
#include "platform/process.hpp"

#include <pthread.h>
#include <sched.h>
#include <sys/utsname.h>

namespace kiln::platform {

bool on_fork(void (*before)(), void (*in_child)()) { return pthread_atfork(before, nullptr, in_child) == 0; }

int usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof(cores), &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

std::string system_description() {
  utsname system{};
  uname(&system);
  return std::string(system.sysname) + ' ' + system.release + ' ' + system.machine;
}

}  // namespace kiln::platform
