// Runs a formula over vectors: all of level 1, and the fused kernels.
#pragma once

#include <initializer_list>

#include "routines/call.hpp"
#include "routines/variants.hpp"

namespace kiln::routines {

// The operands of a formula, each list in the order of its declarations.
struct StreamOperands {
  std::initializer_list<VectorView> vectors;
  std::initializer_list<ScalarOperand> scalars{};
  std::initializer_list<VectorView> results{};
};

// Applies a formula to n elements of each entry of a batch. With n <= 0 it only stores the results of empty reductions.
void stream(Call& call, const generator::Formula& formula, std::int64_t n, const StreamOperands& operands);

// The same, for lists of any length. The arguments' parts and workspace are filled in here.
void stream_arguments(Call& call, const generator::Formula& formula, const generator::StreamArguments& operands);

void list_stream(const Variants& variants, const generator::Formula& formula);

}  // namespace kiln::routines
