#pragma once

#include "cli/libraries/library.hpp"

namespace kiln::cli {

// What a problem's outputs must hold after one call: all of a small output, and a sample of a large one. A solution is
// judged by its residuals. Of a batch, only `Problem::checked_members` are.
class Reference {
 public:
  explicit Reference(const Problem& problem);

  // Describes the first wrong entry, if there is one.
  [[nodiscard]] std::optional<std::string> mismatch(const Instance& instance) const;
  // The norm of the sampled entries' errors over that of their values. A solution has none.
  [[nodiscard]] std::optional<double> relative_error(const Instance& instance) const;

 private:
  struct Entry {
    std::int64_t row;
    std::int64_t column;
    Sum expected;
  };
  struct Sample {
    const Operand* output;
    std::vector<Entry> entries;
  };

  [[nodiscard]] std::optional<std::string> unsolved(const Instance& instance, const Problem& member) const;
  [[nodiscard]] long double tolerance_of(const Sum& sum, Type type, const Instance& instance) const;
  [[nodiscard]] std::int64_t sample_size(const Operand& output, double flops) const;

  std::deque<Problem> members_;
  std::vector<Sample> samples_;
};

}  // namespace kiln::cli
