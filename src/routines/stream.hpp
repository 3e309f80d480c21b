#pragma once

#include <initializer_list>

#include "routines/call.hpp"

namespace kiln::routines {

struct Extent {
  std::int64_t n = 0;
  std::int64_t batch = 1;
};

// The operands of a formula, each list in the order of its declarations.
struct StreamOperands {
  std::initializer_list<VectorView> vectors;
  std::initializer_list<ScalarOperand> scalars{};
  std::initializer_list<VectorView> results{};
};

// Applies a formula to n elements of each entry of a batch. With n <= 0 it only stores the results of empty reductions.
void stream(Call& call, const generator::Formula& formula, Extent extent, const StreamOperands& operands);

}  // namespace kiln::routines
