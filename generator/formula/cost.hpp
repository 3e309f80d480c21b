// What a formula costs, derived from its nodes.
#pragma once

#include "generator/formula/formula.hpp"

namespace kiln::generator {

// The vectors that are read, plus those that are written.
int streams_of(const Formula& formula);

// What those streams move for n elements, with the scales of blocks.
std::int64_t bytes_of(const Formula& formula, std::int64_t n);

// Real additions, multiplications, divisions and roots for one element. Functions of scalars are free.
int flops_of(const Formula& formula);

// What a node costs a compiler, in additions.
int weight_of(const Node& node);

// The same for all the operations that a kernel performs for each element.
int weight_of(const Formula& formula);

}  // namespace kiln::generator
