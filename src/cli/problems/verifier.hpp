// Compares a library's results with the reference: all of a small output, and a sample of a large one. A solution is
// judged by its residuals. Of a batch, only `Problem::checked_members` are.
#pragma once

#include "cli/libraries/library.hpp"

namespace kiln::cli {

class Verifier {
 public:
  explicit Verifier(const Problem& problem);

  // Describes the first wrong entry, if there is one.
  [[nodiscard]] std::optional<std::string> mismatch(const Instance& instance) const;
  // The norm of the sampled entries' errors over that of their values. A solution has none.
  [[nodiscard]] std::optional<double> relative_error(const Instance& instance) const;

 private:
  struct Entry {
    int64_t row;
    int64_t column;
    reference::Sum sum{};  // left out for a solve, as it depends on the library's solution
  };
  struct Sample {
    const reference::Equation& equation;
    const Operand& output;
    std::vector<Entry> entries;
  };

  [[nodiscard]] std::vector<Entry> choose_entries(const Operand& output, double flops) const;
  [[nodiscard]] reference::Expected expected(reference::Sum sum, Type type, const Instance& instance) const;
  [[nodiscard]] std::optional<std::string> wrong_entry(const Sample& sample, const Instance& instance) const;
  [[nodiscard]] std::optional<std::string> large_residual(const Sample& sample, const Instance& instance) const;

  std::deque<Problem> members_;
  std::vector<Sample> samples_;
};

}  // namespace kiln::cli
