// How the kernels that treat each element alone divide their work.
#pragma once

#include "generator/views.hpp"

namespace kiln::generator {

struct Runs {
  int group_size = 1;
  int run = 1;  // consecutive elements for each item

  [[nodiscard]] std::int64_t groups_for(std::int64_t elements) const {
    const std::int64_t of_group = std::int64_t{group_size} * run;
    return (elements + of_group - 1) / of_group;
  }
  [[nodiscard]] std::int64_t groups(const MatrixView& matrix) const {
    return groups_for(matrix.rows * matrix.columns * matrix.batch);
  }
};

}  // namespace kiln::generator
