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

}  // namespace kiln
