// A handle's state: its queue, its modes, and the buffers through which results reach the host.
#pragma once

#include <kilnblas/types.h>
#include <kiln/runtime.hpp>

#include <optional>

#include "api/c/default_queue.hpp"
#include "runtime/handles.hpp"
#include "runtime/waiting.hpp"

namespace kiln::c {

// What a kilnblasHandle_t stands for.
class Handle {
 public:
  explicit Handle(cl_command_queue queue) { set_queue(queue); }

  void set_queue(cl_command_queue queue);
  [[nodiscard]] Queue queue() const {
    const Queue queue = Queue(queue_.get()).owned_by(owner_).without_events();
    return math_ ? queue.with(math_->meaning) : queue;
  }
  [[nodiscard]] cl_context context() const { return context_; }
  void flush() const { runtime::flush(queue_.get(), finish_overlooks_flushed_work_); }

  // Where a result waits for its way to the host. Each call reads it before it returns, so one buffer serves all.
  cl_mem result_buffer(std::size_t bytes);

  // Floats that stand in for the 16-bit scalars of a call. The queue's order keeps calls apart.
  static constexpr std::size_t float_stand_in_count = 2;
  cl_mem float_stand_ins();

  void set_math_mode(int mode);
  [[nodiscard]] kilnblasMath_t math_mode() const;

  kilnblasPointerMode_t pointer_mode = KILNBLAS_POINTER_MODE_HOST;
  kilnblasAtomicsMode_t atomics_mode = KILNBLAS_ATOMICS_NOT_ALLOWED;

 private:
  struct Math {
    kilnblasMath_t mode;
    ComputeMode meaning;
  };

  std::optional<Math> math_;
  std::optional<DefaultQueue> default_queue_;  // kept once taken, so that NULL keeps its meaning
  runtime::Owned<cl_command_queue> queue_;
  cl_context context_ = nullptr;
  bool finish_overlooks_flushed_work_ = false;
  runtime::Owned<cl_mem> results_;
  std::size_t result_bytes_ = 0;
  runtime::Owned<cl_mem> float_stand_ins_;
  Owner owner_;
};

// Refuses a handle that is null or destroyed.
Handle& checked(kilnblasHandle_t handle);

// Calls have no events, so only the queue can order them.
void require_in_order(cl_command_queue queue);

}  // namespace kiln::c
