// Daemon threads at the interpreter's exit. Python ends such a thread wherever it next asks for the GIL, which C++
// frames do not survive, and then unloads a driver that the thread may be using. So the exit waits for the calls that
// other threads are in, and those threads then sleep until the process ends.
#pragma once

#include <kiln/event.hpp>

#include <functional>

namespace kiln::python {

// Once, while the module is loaded.
void watch_for_exit();

// Whether another thread is waiting to end the interpreter. It may be called without the GIL.
bool is_exit_pending();

// Holds the exit back while it lives. It is made with the GIL.
class ExitGuard {
 public:
  ExitGuard();
  ExitGuard(const ExitGuard&) = delete;
  ExitGuard& operator=(const ExitGuard&) = delete;
  ~ExitGuard();
};

// Waits without the GIL, under an ExitGuard. The event may never finish, so it holds the exit back only for a while.
void wait_for(const Event& event);

// The same for an action that needs no GIL, but in a thread of its own.
void wait_in_background(std::function<void()> action);

}  // namespace kiln::python
