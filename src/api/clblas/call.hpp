// The checks of a clBLAS routine. bindings/generate/clblas.py writes the routines, and has the order of their checks.
#pragma once

#include <kiln/event.hpp>
#include <kiln/runtime.hpp>

#include <limits>

#include "api/clblas/arguments.hpp"
#include "api/clblas/status.hpp"
#include "api/rules.hpp"

namespace kiln::clblas {

// The five parameters that end every routine.
struct Queues {
  cl_uint count;
  const cl_command_queue* queues;
  cl_uint wait_count;
  const cl_event* wait_list;
  cl_event* events;
};

// With K = 0 a factor may be anything, so the C++ API gets a leading dimension that suits any shape.
inline constexpr std::int64_t any_ld = std::numeric_limits<std::int64_t>::max();

// One call of a routine. The first check to fail decides the status, and clBLAS has an order for each family, so the
// checks are separate steps. What clBLAS never checks, such as the context of a buffer, is left to the C++ API.
class ClblasCall {
 public:
  ClblasCall(const char* function, const Queues& queues) : function_(function), queues_(queues) {}

  // `routine` checks its arguments and returns the event of its work.
  template <class Routine>
  [[nodiscard]] clblasStatus run(Routine routine) const noexcept {
    return status_of([&] { hand_over(routine(*this)); });
  }

  template <class Integer>
  void require(const rules::Outcome<Integer>& fault, clblasStatus status) const {
    if (fault) refuse(status, "{}", rules::reason_for(*fault));
  }

  void require_setup() const;
  void require_positive(Size size) const;
  // Refuses an image. A null handle passes, and is refused by `check`.
  void require_buffer(const Operand& operand, const Role& role) const;

  void check(const Vector& vector, const Role& role, Size length) const;
  void check(const Packed& triangle, const Role& role, Size order) const;

  struct Shape {
    Layout layout;
    Size rows;
    Size columns;
  };
  struct Band {
    Layout layout;
    Size rows;
    Size columns;
    std::size_t below;  // diagonals beside the main one
    std::size_t above = 0;
  };
  // These return the leading dimension for the C++ API.
  [[nodiscard]] std::int64_t check(const Matrix& matrix, const Role& role, const Shape& shape) const;
  [[nodiscard]] std::int64_t check_band(const Matrix& matrix, const Role& role, const Band& band) const;

  [[nodiscard]] Layout layout(clblasOrder order) const;
  [[nodiscard]] Op op(const char* name, clblasTranspose transpose) const;
  [[nodiscard]] Uplo uplo(const char* name, clblasUplo value) const;
  [[nodiscard]] Diag diag(const char* name, clblasDiag value) const;
  [[nodiscard]] Side side(const char* name, clblasSide value) const;

  // Parts of `check_queues`, which some families do ahead of the rest.
  void require_queue_array() const { require_queue_array(clblasInvalidValue); }
  void require_first_queue() const { require_queues(1); }
  void require_wait_list() const;

  // The array of queues, its first entry, the wait list, then its entries.
  void check_queues() const;
  // The same, but a missing wait list wins over a null queue.
  void check_wait_list_and_queues() const;
  // Every queue and every event, with the statuses of scal and trsm.
  void check_queues_strictly() const;
  // What trsm checks before its operands.
  void begin_solve(Type type, clblasOrder order, Size m, Size n) const;

  // Only after one of the three checks above.
  [[nodiscard]] Queue queue() const;
  [[nodiscard]] Dependencies wait_list() const { return std::span(queues_.wait_list, queues_.wait_count); }
  [[nodiscard]] const Queues& queues() const { return queues_; }

  template <class... Values>
  [[noreturn]] void refuse(clblasStatus status, fmt::format_string<Values...> format, Values&&... values) const {
    clblas::refuse(function_, status, format, std::forward<Values>(values)...);
  }

 private:
  void require_queue_array(clblasStatus status) const;
  void require_queues(cl_uint count) const;
  void require_events() const;
  [[nodiscard]] std::int64_t signed_ld(std::size_t ld, const Role& role) const;
  // The buffer must hold `lines` runs of `length` elements, whose starts are `stride` apart.
  void require_room(const Operand& operand, const Role& role, std::size_t lines, std::size_t stride,
                    std::size_t length) const;
  void hand_over(Event event) const;

  const char* function_;
  Queues queues_;
};

}  // namespace kiln::clblas
