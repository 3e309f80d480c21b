// Shields the program's thread from our code, and our code from that thread's modes.
#pragma once

#include <pthread.h>

#include <cerrno>
#include <cfenv>
#include <optional>
#include <utility>

#include "api/netlib/system/signals.hpp"

namespace kiln::netlib {

// While it lives, our code runs on the program's thread with the default arithmetic, and cannot be cancelled.
// Afterwards that thread has its own modes, exception flags and errno again.
class Interlude {
 public:
  Interlude() {
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state_);
    outer_ = std::exchange(current_, this);
    std::fegetenv(&arithmetic_);
    std::fesetenv(FE_DFL_ENV);
  }
  Interlude(const Interlude&) = delete;
  Interlude& operator=(const Interlude&) = delete;
  ~Interlude() noexcept(false) {
    std::fesetenv(&arithmetic_);
    current_ = outer_;
    errno = errno_;
    pthread_setcancelstate(cancel_state_, nullptr);  // an asynchronous cancellation unwinds the stack from here
  }

  // True in a call that a signal handler makes meanwhile, or the system's BLAS while we probe or time it.
  static bool is_on() { return current_ != nullptr; }

  // Until the current one ends, because a handler may leave by siglongjmp while the driver uses this stack.
  // It takes a system call for each signal, so it is only for calls that are bound for the device.
  static void defer_handlers() {
    if (!current_->deferred_) current_->deferred_.emplace();
  }

 private:
  static inline thread_local Interlude* current_ = nullptr;

  Interlude* outer_ = nullptr;
  std::optional<DeferredHandlers> deferred_;
  int errno_ = errno;
  std::fenv_t arithmetic_{};
  int cancel_state_ = 0;
};

}  // namespace kiln::netlib
