// Keeps the driver away from the program's signals. LLVM, which most drivers contain, takes over a dozen of them.
#pragma once

#include <array>
#include <csignal>
#include <vector>

#include "api/netlib/system/loader.hpp"

namespace kiln::netlib {

// Threads that start while it lives take no signal, and neither do those that they start. Only a fault in the program's
// memory still reaches its handler, as it would from a thread of the system's BLAS.
class BlockedSignals {
 public:
  BlockedSignals();
  BlockedSignals(const BlockedSignals&) = delete;
  BlockedSignals& operator=(const BlockedSignals&) = delete;
  ~BlockedSignals();

  [[nodiscard]] bool was_blocked(int signal) const { return sigismember(&before_, signal) == 1; }

 private:
  sigset_t before_{};
};

// While it lives, no handler runs on this thread, except for a fault. A signal that has none can still end the process.
class DeferredHandlers {
 public:
  DeferredHandlers();

 private:
  BlockedSignals blocked_;
};

// Between begin and end, our sigaction ignores this thread, so the program's handlers are not away for a moment.
// That misses the driver's own threads, and a process that finds the C library's sigaction first. So `end` also takes
// out every new handler that lies in a library of the driver.
class HandlerKeeper {
 public:
  void begin();
  void end() noexcept;

 private:
  std::array<struct sigaction, NSIG> actions_{};
  std::vector<Addresses> libraries_before_;
  std::vector<Addresses> driver_libraries_;
};

// Whether this thread's program would notice a child process that it did not start, or take its status away.
bool minds_child_processes();

}  // namespace kiln::netlib
