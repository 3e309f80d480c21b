// A thread of the host library's own, for all its OpenCL calls.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>

#include "api/netlib/system/signals.hpp"

namespace kiln::netlib {

// How long a call waits for a thread that may need the loader's lock. A library's constructor runs with that lock held.
inline constexpr std::chrono::seconds patience_with_loader(3);

// The thread that makes every OpenCL call. A driver needs a large stack, and changes the state of the thread that calls
// it, so that must not be one of the program's. It starts with its first task, and is never destroyed.
class DriverThread {
 public:
  // Waits for the task, which must not throw. One thread may call it at a time.
  // False if the task has not run because a library is being loaded, by a constructor that may be waiting for us.
  [[nodiscard]] bool run(const std::function<void()>& task);

 private:
  void start();
  [[noreturn]] void serve();
  void perform(const std::function<void()>& task);

  bool has_started_ = false;
  std::mutex mutex_;
  std::condition_variable changed_;
  const std::function<void()>* task_ = nullptr;
  bool is_taken_ = false;
  bool is_at_loader_ = false;
  bool is_held_up_ = false;  // there, and for so long that a task has been withdrawn
  HandlerKeeper handlers_;
};

}  // namespace kiln::netlib
