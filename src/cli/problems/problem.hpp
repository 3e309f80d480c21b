// A case made concrete, in terms that no library owns: operands, cost, call and expected results.
#pragma once

#include <deque>
#include <set>

#include "cli/problems/case.hpp"
#include "reference/definitions.hpp"

namespace kiln::cli {

struct Binding;
class Instance;
using Call = std::function<void()>;

// What a routine makes of a case.
struct Work {
  std::vector<reference::Equation> equations;  // on the problem's operands
  std::function<Call(Binding&)> bind;
  std::string peer_routine;  // what a peer's binding is made for; empty if the peers have nothing like it
  bool has_host_scalars = false;
  double flops = 0;  // of one member; needless where memory is the bound at any size
  double bytes = 0;
  // Where no equations can define the results. It describes what is wrong, if anything is.
  std::function<std::optional<std::string>(const Instance&)> judge{};
};

class Problem {
 public:
  // `defaults` stand in for the options that the case lacks. Throws UsageError for options that do not fit.
  Problem(Case written, const CaseOptions& defaults) : Problem(std::move(written), defaults, 0) {}
  // The same, with the data and equations of another member of the batch than the first.
  Problem(const Problem& batch, int64_t member) : Problem(batch.case_, batch.options_, member) {}
  Problem(const Problem&) = delete;
  Problem& operator=(const Problem&) = delete;

  // For Routine::define.
  [[nodiscard]] const Case& written() const { return case_; }
  // Gives the options, and notes that the routine has this one. Any that is never taken is refused.
  const CaseOptions& take(std::string_view key);
  // Each of these operands has a buffer, and each function does all that the one before it does.
  Operand& add(std::string_view name, Type type, const Form& form);
  Operand& add_with_offset(std::string_view name, Type type, const Form& form);
  Operand& add_matrix(std::string_view name, Type type, const Form& form);  // with a pad
  Operand& add_vector(std::string_view name, Type type, int64_t length);    // with an increment
  // Another form of the memory that an operand has.
  Operand& add_overlay(std::string_view name, const Operand& under, const Form& form);

  // For running it.
  [[nodiscard]] Type type() const { return case_.routine->type(); }
  [[nodiscard]] const std::string& routine() const { return case_.routine->name; }
  [[nodiscard]] const std::string& label() const { return label_; }
  [[nodiscard]] bool has_batched_form() const { return keys_.contains("batch"); }
  [[nodiscard]] bool is_batch() const { return options_.batch.has_value(); }
  [[nodiscard]] int64_t members() const { return options_.batch.value_or(1); }
  [[nodiscard]] bool has_tables() const {
    return options_.operands.value_or(Addressing::strided) != Addressing::strided;
  }
  [[nodiscard]] bool has_strided_inputs() const { return options_.operands == Addressing::mixed; }
  [[nodiscard]] ComputeMode mode() const { return has_mode() ? *options_.mode : ComputeMode::standard; }
  // A solver's output is no fit input for it, so each call needs the first input back.
  [[nodiscard]] bool needs_restoring() const { return case_.is_solver(); }
  // Of 16 or 8 bits, in every library.
  [[nodiscard]] bool has_narrow_factors() const { return case_.routine->element != type(); }
  // Whether accuracy is traded for speed, so that a time means little without the error.
  [[nodiscard]] bool shows_error() const {
    return has_mode() || has_narrow_factors() || (options_.data && keys_.contains("data"));
  }
  // A sample of a large batch, with its first and last members. A plain call is its own only member.
  [[nodiscard]] std::deque<Problem> checked_members() const;
  [[nodiscard]] const std::deque<Operand>& operands() const { return operands_; }
  [[nodiscard]] double flops() const { return work.flops * static_cast<double>(members()); }
  [[nodiscard]] double bytes() const { return work.bytes * static_cast<double>(members()); }
  // The cost of the call itself matters more than its work.
  [[nodiscard]] bool is_small() const { return bytes() <= 1 << 20; }
  [[nodiscard]] bool is_memory_bound() const { return !is_small() && work.flops < 4 * work.bytes; }

  Work work;

 private:
  Problem(Case written, const CaseOptions& defaults, int64_t member);

  [[nodiscard]] bool has_mode() const { return options_.mode && keys_.contains("mode"); }
  void require_length(std::string_view key, const std::vector<int64_t>& list, std::size_t operands) const;

  Case case_;
  CaseOptions options_;
  int64_t member_;
  std::string label_;
  std::deque<Operand> operands_;  // equations point into both
  std::deque<Operand> overlays_;
  std::set<std::string_view> keys_;  // of the options that the routine has
  std::size_t offsets_ = 0;          // the operands that take one
  std::size_t increments_ = 0;
};

// The values of Routine::define.
Work define_blas(Problem& problem);
Work define_solver(Problem& problem);
Work define_fused(Problem& problem);

// For a routine of the table, whose operands are in the order of its signature.
Call call_kilnblas(const Binding& binding, const reference::Interface& routine, reference::DeviceArguments arguments,
                   const std::vector<Operand*>& operands);

}  // namespace kiln::cli
