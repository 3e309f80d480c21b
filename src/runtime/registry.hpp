// Finds what we keep for a queue, and decides how long it lives.
#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "runtime/caches/recording.hpp"
#include "runtime/programs/target.hpp"
#include "runtime/workspace.hpp"

namespace kiln::runtime {

// A kernel object, with its arguments, belongs to one queue.
struct Kernel {
  Owned<cl_kernel> handle;
  const Source* source = nullptr;
  Rejection rejection;
  bool takes_svm = false;
  bool has_run = false;
};

// What one queue has to itself. The queue is not retained: its handle can be reused only after all its work is done,
// and then the next queue may as well inherit this.
struct QueueState {
  explicit QueueState(std::shared_ptr<Target> shared)
      : target(std::move(shared)),
        workspace(target->context(), target->capabilities().workspace_cap),
        recording(target->settings().recording) {}

  // Throws, once, if a batch has failed after its call returned.
  void report_deferred_failure();

  std::shared_ptr<Target> target;
  std::mutex mutex;  // held while a call enqueues; guards the next five
  std::unordered_map<std::uint64_t, Kernel> kernels;
  std::array<std::uint64_t, 64> rehearsed{};  // keys of recent calls that are known to have all their kernels
  Workspace workspace;
  Recording recording;
  Owned<cl_command_queue> side_queue;  // null until it is asked for
  std::atomic<std::uint64_t> last_use = 0;
  std::atomic<int> deferred_calls = 0;                // that have returned, and whose work has not ended
  std::atomic<cl_int> deferred_failure = CL_SUCCESS;  // for the next call or wait to report
};

// Takes only a shared lock once the owner has used the queue.
std::shared_ptr<QueueState> state_of(cl_command_queue queue, OwnerId owner);

// For a wait, to which the driver may not tell of such a failure. The queue may be unknown, or gone.
void report_deferred_failure(cl_command_queue queue);
// The same for all its queues.
void report_deferred_failure(cl_context context);
// Waits for all its work, and throws if any has failed.
void finish(cl_command_queue queue);

// Calls that are still enqueuing keep their state until they return, and the driver keeps what is in flight.
// A stranded child of fork releases nothing, as the driver might wait for ever.
void release_owner(OwnerId owner);
void release_context(cl_context context);

}  // namespace kiln::runtime
