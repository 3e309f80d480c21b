#pragma once

#include <kiln/event.hpp>
#include <kiln/runtime.hpp>

#include "api/clblas/arguments.hpp"
#include "api/clblas/status.hpp"

namespace kiln::clblas {

// The five parameters that end every routine.
struct Queues {
  cl_uint count;
  const cl_command_queue* queues;
  cl_uint wait_count;
  const cl_event* wait_list;
  cl_event* events;
};

// One call of a routine. The first check to fail decides the status, and clBLAS has an order for each family, so the
// checks are separate steps. What clBLAS never checks, such as the context of a buffer, is left to the C++ API.
class Call {
 public:
  Call(const char* function, const Queues& queues) : function_(function), queues_(queues) {}

  // `routine` checks its arguments and returns the event of its work.
  template <class Routine>
  [[nodiscard]] clblasStatus run(Routine routine) const noexcept {
    return status_of([&] { hand_over(routine(*this)); });
  }

  void require_setup() const;
  // Refuses an image. A null handle passes, and is refused by `check`.
  void require_buffer(const Operand& operand, const Role& role) const;

  void check(const Vector& vector, const Role& role, Size length) const;

  struct Shape {
    Layout layout;
    Op op;
    Size rows;  // of op(matrix)
    Size columns;
  };
  // Returns the leading dimension for the C++ API.
  [[nodiscard]] std::int64_t check(const Matrix& matrix, const Role& role, const Shape& shape) const;

  [[nodiscard]] Layout layout(clblasOrder order) const;
  [[nodiscard]] Op op(const char* name, clblasTranspose transpose) const;

  // The first queue, then the wait list.
  void check_queues() const;
  // Every queue and every event, with the statuses of scal and trsm.
  void check_queues_strictly() const;

  // Only after one of the two checks above.
  [[nodiscard]] Queue queue() const;
  [[nodiscard]] Dependencies wait_list() const { return std::span(queues_.wait_list, queues_.wait_count); }

 private:
  void require_positive(Size size) const;
  void require_queue_array(clblasStatus status) const;
  void require_queues_and_events(cl_uint queue_count) const;
  // The buffer must hold `lines` runs of `length` elements, whose starts are `stride` apart.
  void require_room(const Operand& operand, const Role& role, std::size_t lines, std::size_t stride,
                    std::size_t length) const;
  void hand_over(Event event) const;

  const char* function_;
  Queues queues_;
};

}  // namespace kiln::clblas

// The head of an exported routine, given its parameters before the last five.
#define KILN_ROUTINE(name, ...)                                                                        \
  extern "C" clblasStatus name(__VA_ARGS__, cl_uint numCommandQueues, cl_command_queue* commandQueues, \
                               cl_uint numEventsInWaitList, const cl_event* eventWaitList, cl_event* events)

// Its result: the status of `family(call, arguments...)`.
#define KILN_RUN(family, ...)                                                                   \
  Call(__func__, {numCommandQueues, commandQueues, numEventsInWaitList, eventWaitList, events}) \
      .run([&](const Call& call) { return family(call, __VA_ARGS__); })
