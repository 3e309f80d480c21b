// The names by which errors, manifests and selections know the routines, such as sgemm and zgemv_batch.
#pragma once

#include <array>
#include <string_view>

#include "generator/types.hpp"

namespace kiln::routines {

// BLAS names in the order of generator::named_types. Empty where a routine lacks that type.
using Names = std::array<std::string_view, generator::named_types.size()>;

// The kernel families on which a matrix routine is built.
enum Needs : unsigned {
  needs_matvec = 1 << 0,
  needs_symmetric_matvec = 1 << 1,
  needs_vector_solve = 1 << 2,
  needs_rank_1 = 1 << 3,
  needs_rank_2 = 1 << 4,
  needs_copy = 1 << 5,
  needs_sum = 1 << 6,
  needs_swap = 1 << 7,
  needs_gemm = 1 << 8,
  needs_masked_factor = 1 << 9,
  needs_masked_output = 1 << 10,
  needs_block_solve = 1 << 11,
  needs_packed_matvec = 1 << 12,
  needs_scaling = 1 << 13,
};

// The group of the `_batch` routines.
inline constexpr std::string_view batched = "batched";

struct MatrixRoutine {
  std::string_view group;
  std::string_view family;
  unsigned needs;
  Names names;
};

// One for each row of bindings/generate/table, and then one for each batch form.
inline constexpr auto matrix_routines = std::to_array<MatrixRoutine>({
#include "matrix_routines.inc"
});

// The names of a family. A misspelt one does not compile.
consteval Names names_of(std::string_view family) {
  std::size_t index = 0;
  while (matrix_routines.at(index).family != family) ++index;
  return matrix_routines.at(index).names;
}

}  // namespace kiln::routines
