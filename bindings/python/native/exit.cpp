// Counts the calls in progress, and holds the interpreter's exit until they end.
#include "exit.hpp"

#include <nanobind/nanobind.h>

#include <atomic>
#include <chrono>
#include <thread>

#include "platform/process.hpp"

namespace kiln::python {
namespace {

namespace nb = nanobind;

constexpr std::chrono::seconds patience_with_waits{5};

// Threads under an ExitGuard.
std::atomic<int> working = 0;
std::atomic<int> waiting = 0;

std::atomic<bool> is_exiting = false;
thread_local bool is_exiting_thread = false;
thread_local int guards = 0;  // a garbage collection may start a call within a call

[[noreturn]] void sleep_for_ever() {
  for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
}

void wait_for_other_threads(void* /*capsule*/) noexcept {
  if (!is_exiting_thread) return;  // the handlers were cleared without being run
  is_exiting = true;
  const nb::gil_scoped_release release;
  const auto deadline = std::chrono::steady_clock::now() + patience_with_waits;
  while ((waiting > 0 && std::chrono::steady_clock::now() < deadline) || working > 0)
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

class Waiting {
 public:
  Waiting() {
    ++waiting;
    --working;
  }
  Waiting(const Waiting&) = delete;
  Waiting& operator=(const Waiting&) = delete;
  ~Waiting() {
    ++working;
    --waiting;
    if (!is_exit_pending()) return;
    --working;
    sleep_for_ever();
  }
};

}  // namespace

// atexit lets go of a handler's arguments after the last handler has run, and until then any may need a thread's calls.
void watch_for_exit() {
  const auto handler = nb::cpp_function([](nb::handle /*capsule*/) { is_exiting_thread = true; });
  nb::module_::import_("atexit").attr("register")(handler, nb::capsule(&is_exiting, wait_for_other_threads));
  platform::on_fork(nullptr, [] { working = waiting = 0; });
}

bool is_exit_pending() { return is_exiting && !is_exiting_thread; }

ExitGuard::ExitGuard() {
  if (guards++ > 0) return;
  if (is_exit_pending()) {
    PyEval_SaveThread();
    sleep_for_ever();
  }
  ++working;
}

ExitGuard::~ExitGuard() {
  if (--guards == 0) --working;
}

void wait_for(const Event& event) {
  const nb::gil_scoped_release release;
  const Waiting scope;
  event.wait();
}

void wait_in_background(std::function<void()> action) {
  if (is_exiting) return action();
  ++waiting;
  const auto wait = [action = std::move(action)] {
    action();
    --waiting;
  };
  try {
    std::thread(wait).detach();
  } catch (const std::system_error&) {
    wait();
  }
}

}  // namespace kiln::python
