// Lets the kiln program and the tests see which kernels a call launches.
#pragma once

#include <cstdint>
#include <vector>

#include "runtime/programs/source.hpp"

namespace kiln::runtime {

// While it lives, records the launches of the calls that this thread makes.
class Trace {
 public:
  enum class Mode {
    run,
    checks_only,      // ends a batch once its arguments are checked
    dry_run,          // builds and launches nothing
    without_enqueue,  // does all but enqueue the kernels, and records nothing: for timing the host's part
  };
  struct Launch {
    Source source;
    std::int64_t groups = 0;
  };

  explicit Trace(Mode mode = Mode::run) : mode_(mode), outer_(active_) { active_ = this; }
  Trace(const Trace&) = delete;
  Trace& operator=(const Trace&) = delete;
  ~Trace() { active_ = outer_; }

  static Trace* active() { return active_; }
  [[nodiscard]] bool only_checks() const { return mode_ == Mode::checks_only; }
  [[nodiscard]] bool is_dry_run() const { return mode_ == Mode::dry_run; }
  [[nodiscard]] bool skips_enqueue() const { return mode_ == Mode::without_enqueue; }
  [[nodiscard]] const std::vector<Launch>& launches() const { return launches_; }
  void record(const Source& source, std::int64_t groups) { launches_.push_back({source, groups}); }

 private:
  static inline thread_local Trace* active_ = nullptr;
  Mode mode_;
  Trace* outer_;
  std::vector<Launch> launches_;
};

}  // namespace kiln::runtime
