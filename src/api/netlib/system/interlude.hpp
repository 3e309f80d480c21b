#pragma once

#include <pthread.h>

#include <cerrno>
#include <cfenv>
#include <utility>

namespace kiln::netlib {

// While it lives, our code runs on the program's thread with the default arithmetic, and cannot be cancelled.
// Afterwards that thread has its own modes, exception flags and errno again.
class Interlude {
 public:
  Interlude() {
    std::fegetenv(&arithmetic_);
    std::fesetenv(FE_DFL_ENV);
    pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &cancel_state_);
  }
  Interlude(const Interlude&) = delete;
  Interlude& operator=(const Interlude&) = delete;
  ~Interlude() {
    pthread_setcancelstate(cancel_state_, nullptr);
    std::fesetenv(&arithmetic_);
    is_on_ = was_on_;
    errno = errno_;
  }

  // True in a call that a signal handler makes meanwhile, or the system's BLAS while we probe or time it.
  static bool is_on() { return is_on_; }

 private:
  static inline thread_local bool is_on_ = false;

  int errno_ = errno;
  bool was_on_ = std::exchange(is_on_, true);
  std::fenv_t arithmetic_{};
  int cancel_state_ = 0;
};

}  // namespace kiln::netlib
