// imatcopy: scales, transposes and changes the leading dimension of a matrix where it lies.
#pragma once

#include "routines/call.hpp"
#include "routines/variants.hpp"

namespace kiln::routines {

// B = alpha * A, where both start at the same element and B has contiguous columns. A is transposed if its rows are
// the contiguous ones. Works at any size within a bounded workspace.
void in_place_copy(Call& call, const ScalarOperand& alpha, const MatrixView& a, bool is_transposed,
                   const MatrixView& b);

void list_imatcopy(const Variants& variants);

}  // namespace kiln::routines
