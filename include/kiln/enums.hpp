// The types of number, and the options of the routines.
#pragma once

#if __cplusplus < 202002L
#error "The C++ interface of KilnBLAS needs C++20."
#endif

namespace kiln {

/// What a piece of device memory holds. A complex number is a real part followed by an imaginary part.
enum class Type {
  float32,
  float64,
  complex_float32,
  complex_float64,
  int32,
  uint32,
  int64,
  float16,  ///< IEEE half
  bfloat16,
  complex_float16,
  complex_bfloat16,
  int8,
  uint8,  ///< only for the factors of `gemm_bias`
};

/// How level 3 may multiply floats and complex floats. The last two need NVIDIA's tensor cores, and are used only where
/// they are expected to be faster. All else is computed as with `standard`.
enum class ComputeMode {
  standard,  ///< at least as accurate as float arithmetic
  tf32,      ///< the factors are rounded to 10 bits of fraction, and the sums are floats
  split,     ///< three such products of high and low parts, which together are about as accurate as float
};

/// Whether the columns or the rows of a matrix are contiguous.
enum class Layout { column_major, row_major };

/// How a routine reads a matrix. On real matrices, `conjugate_transpose` is `transpose`.
enum class Op { none, transpose, conjugate_transpose };

/// The triangle of a matrix that is stored.
enum class Uplo { upper, lower };

/// With `unit`, the diagonal of a triangular matrix counts as ones and is not read.
enum class Diag { non_unit, unit };

/// The side from which a symmetric or triangular matrix multiplies.
enum class Side { left, right };

/// The index that iamax and iamin give to the first element.
enum class IndexBase { zero, one };

/// What `gemm_bias` adds to its product: one number, a column that serves all columns, or a row that serves all rows.
enum class Offset { fix, column, row };

/// A `convolution` turns its kernel by 180 degrees. Neural networks use `cross_correlation`, which does not.
enum class KernelMode { cross_correlation, convolution };

}  // namespace kiln
