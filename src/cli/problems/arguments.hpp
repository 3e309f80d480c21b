// The kinds of argument, besides sizes and the enums of the C++ API. dialects.hpp has how each library takes them.
#pragma once

#include <functional>

#include "cli/problems/operand.hpp"
#include "cli/problems/sum.hpp"

namespace kiln::cli {

using Line = std::function<Exact(std::int64_t)>;
using Entries = std::function<Exact(std::int64_t row, std::int64_t column)>;

struct Number : Exact {
  Type type;
};
struct RealNumber : Number {};

// Leads the arguments of a routine that names its layout even in Fortran.
struct NamedLayout {};

struct Array {
  const Operand* operand;

  Exact operator()(std::int64_t row, std::int64_t column = 0) const { return operand->value(row, column); }
};
struct Vector : Array {};
struct Result : Array {};

// Follows an array in the argument list of a batched routine.
struct Stride {
  const Operand* operand;
};

// How the triangle that is not stored follows from the one that is.
enum class Mirror { none, symmetric, hermitian };

struct Matrix : Array {
  Mirror mirror = Mirror::none;
  Diag diag = Diag::non_unit;

  // An entry of op(matrix), whether stored or implied.
  [[nodiscard]] Exact entry(Op op, std::int64_t i, std::int64_t j) const;
  // A row or a column of op(matrix) times a vector, at a cost in proportion to the band.
  [[nodiscard]] Sum row_times(Op op, std::int64_t i, const Line& vector) const;
  [[nodiscard]] Sum column_times(Op op, std::int64_t j, const Line& vector) const;
  // The diagonals beside the main one, as a routine for a triangle of a band counts them.
  [[nodiscard]] std::int64_t width() const { return operand->below + operand->above; }
};

// It has no leading dimension.
struct Packed : Matrix {};

// Both input and output, which cuBLAS's trmm takes apart.
struct InPlace : Matrix {};

}  // namespace kiln::cli
