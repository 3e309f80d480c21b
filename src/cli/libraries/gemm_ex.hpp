// cuBLAS's GEMM for mixed types, which takes the type of each matrix and of the sums.
#pragma once

#include "cli/libraries/library.hpp"

namespace kiln::cli {

struct GemmEx {
  Op transa;
  Op transb;
  std::int64_t m;
  std::int64_t n;
  std::int64_t k;
  Number alpha;
  Matrix a;
  Matrix b;
  Number beta;
  Matrix c;
  bool is_batch;

  // To cublasGemmEx, cublasGemmBatchedEx or cublasGemmStridedBatchedEx.
  [[nodiscard]] Call bind(Binding& binding) const;
};

}  // namespace kiln::cli
