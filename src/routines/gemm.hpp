#pragma once

#include "routines/call.hpp"
#include "routines/level1.hpp"

namespace kiln::routines {

inline constexpr Names gemm_names{"sgemm", "dgemm", "cgemm", "zgemm"};

// C = alpha * A * B + beta * C, for each entry of a batch. One of the two strides of each view must be 1.
void gemm(Call& call, const ScalarOperand& alpha, const MatrixView& a, const MatrixView& b, const ScalarOperand& beta,
          const MatrixView& c, std::int64_t batch = 1);

}  // namespace kiln::routines
