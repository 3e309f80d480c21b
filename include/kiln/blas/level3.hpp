// Matrix-matrix routines. Include <kiln/blas.hpp>, which also has each without its layout argument, in the
// namespaces column_major and row_major.
//
// A leading dimension is at least 1, and at least the length of a column (column-major) or row (row-major) of the
// matrix as it is stored. An empty matrix is not looked at. An output must not overlap an input.
#pragma once

#include <kiln/event.hpp>
#include <kiln/memory.hpp>
#include <kiln/runtime.hpp>

#include <cstdint>

namespace kiln::blas {

/// C = alpha * op(A) * op(B) + beta * C, where op(A) is m x k and op(B) is k x n.
/// A and B do not reach the result if alpha is 0, nor does the old C if beta is 0.
KILN_API Event gemm(const Queue& queue, Layout layout, Op transa, Op transb, std::int64_t m, std::int64_t n,
                    std::int64_t k, const Scalar& alpha, In a, std::int64_t lda, In b, std::int64_t ldb,
                    const Scalar& beta, Out c, std::int64_t ldc, const Dependencies& dependencies = {});

}  // namespace kiln::blas
