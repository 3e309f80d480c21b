// What LAPACK adds to a call of the BLAS: a workspace, and a status in `info`.
#pragma once

#include "api/netlib/call.hpp"

namespace kiln::netlib {

class SolverCall {
 public:
  // Reads the last arguments: `work` and `lwork` if the routine has a workspace of some type, and `info`.
  SolverCall(HostCall& call, std::optional<Type> workspace);

  [[nodiscard]] HostCall& host_call() const { return call_; }

  // The least `lwork` that the reference LAPACK takes.
  void require_workspace(int64_t size) { least_size_ = std::max<int64_t>(size, 1); }

  // These two are as HostCall::level3. The first is for a routine that cannot fail.
  template <class Routine, class... Arguments>
  [[nodiscard]] bool run(const Work& work, Routine routine, Arguments&... arguments) {
    if (const auto is_over = settle(call_.first_illegal(arguments...))) return *is_over;
    if (!call_.offer(work, routine, arguments...)) return false;
    if (work_.data != nullptr && call_.has_namesake()) ask_for_best_size();
    return true;
  }

  // If `info` comes out positive, `on_failure` gets it before any other output leaves the device.
  template <class Routine, class... Arguments>
  [[nodiscard]] bool run_fallible(Work work, const auto& on_failure, Routine routine, Arguments&... arguments) {
    work.on_failure = std::cref(on_failure);
    Operand info = info_.numbers(1);
    return run(work, routine, arguments..., info);
  }

  // For the fallback, which starts afresh whatever the device has reported.
  [[nodiscard]] int* cleared_info() const { return &(*static_cast<int*>(const_cast<void*>(info_.data)) = 0); }
  // The workspace after its first element, which tells the caller the best size.
  [[nodiscard]] Array spare() const {
    return {static_cast<const std::byte*>(work_.data) + generator::size_of(work_.type), work_.type};
  }

 private:
  static constexpr int query = -1;

  // Whether the call is over, if it is illegal or only asks for the size of its workspace.
  [[nodiscard]] std::optional<bool> settle(std::optional<int> illegal_position) const;
  void tell_least_size() const;
  void ask_for_best_size() const;

  HostCall& call_;
  Array work_, info_;
  int size_ = 1;
  int size_position_ = 0;
  int64_t least_size_ = 1;
};

}  // namespace kiln::netlib
