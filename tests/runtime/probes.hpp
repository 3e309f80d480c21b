// Ways to watch the runtime from outside, and a few small jobs to watch it with.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "support/array.hpp"

namespace kiln::test {

namespace compute = boost::compute;

Verdict contains(std::string_view text, std::string_view part);

// `action` throws exactly this class, with `part` in its message.
template <class Exception = InvalidArgument>
Verdict throws(std::string_view part, const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    if (typeid(error) != typeid(Exception)) return {std::string("another class of exception: ") + error.what()};
    return contains(error.what(), part);
  }
  return {"nothing was thrown"};
}

std::string contents_of(const std::filesystem::path& file);
// Returns the path.
std::string write_file(const std::filesystem::path& file, std::string_view bytes);

// Sets KILN_LOG and collects standard error while it lives.
class CapturedLog {
 public:
  explicit CapturedLog(const std::string& setting = "1");
  CapturedLog(const CapturedLog&) = delete;
  CapturedLog& operator=(const CapturedLog&) = delete;
  ~CapturedLog();

  [[nodiscard]] std::string text() const;

 private:
  TemporaryFolder folder_;
  ScopedEnvironment environment_;
  int standard_error_;
};

// How many programs came from each place.
struct Builds {
  int64_t source = 0;
  int64_t disk = 0;
  int64_t memory = 0;
  int64_t bundle = 0;

  bool operator==(const Builds&) const = default;
  friend std::ostream& operator<<(std::ostream& out, const Builds& builds) {
    return out << builds.source << " from source, " << builds.disk << " from disk, " << builds.memory
               << " from memory, " << builds.bundle << " from a bundle";
  }
};
Builds builds_during(const std::function<void()>& action);

// A user event that holds work back. It opens at the end, so that a failed check cannot hang the queue.
class Gate {
 public:
  explicit Gate(const Device& device) : event_(device.context) {}
  Gate(const Gate&) = delete;
  Gate& operator=(const Gate&) = delete;
  ~Gate() { open(); }

  void open() {
    if (!std::exchange(is_open_, true)) clSetUserEventStatus(get(), CL_COMPLETE);
  }
  [[nodiscard]] cl_event get() const { return event_.get(); }

 private:
  compute::user_event event_;
  bool is_open_ = false;
};

// Skips the case if the device has no such queues.
cl_command_queue_properties out_of_order();
// The case runs once for each. Catch2 2 crashes if a skip leaves the arguments of GENERATE.
inline cl_command_queue_properties each_order() { return GENERATE(false, true) ? out_of_order() : 0; }

// Drivers finish commands and drop references on threads of their own, so these poll.
bool eventually(const std::function<bool()>& condition);
bool finishes(const Event& event);
bool stays_pending(const Event& event);

cl_uint references_to(const compute::context& context);

// Runs and checks one saxpy, which takes one program. Tells where that came from, unless the library had it already.
Builds run_saxpy(Device& device, const Queue& queue);
inline Builds run_saxpy(Device& device) { return run_saxpy(device, device.queue); }

// A 2 x 2 sgemm with buffers of its own. It uses nothing of Catch2, so any thread may run it.
class SmallProduct {
 public:
  explicit SmallProduct(const compute::command_queue& queue);
  bool is_right(float alpha = 1, const Owner* owner = nullptr);

 private:
  compute::command_queue queue_;
  compute::buffer matrices_;  // A, B, C
};

}  // namespace kiln::test
