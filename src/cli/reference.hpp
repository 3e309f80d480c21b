#pragma once

#include "cli/library.hpp"

namespace kiln::cli {

// What a problem's outputs must hold after one call: all of a small output, and a sample of a large one. A solution is
// judged by its residuals.
class Reference {
 public:
  explicit Reference(const Problem& problem);

  // Describes the first wrong entry, if there is one.
  [[nodiscard]] std::optional<std::string> mismatch(const Instance& instance) const;

 private:
  struct Entry {
    const Operand* output;
    std::int64_t row;
    std::int64_t column;
    Sum expected;
  };

  [[nodiscard]] std::optional<std::string> unsolved(const Instance& instance) const;

  const Problem& problem_;
  std::vector<Entry> entries_;
};

}  // namespace kiln::cli
