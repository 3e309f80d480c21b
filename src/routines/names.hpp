// The names by which errors, manifests and selections know the routines, such as sgemm and zgemv_batch.
#pragma once

#include <array>
#include <string_view>

#include "generator/types.hpp"

namespace kiln::routines {

// BLAS names in the order of generator::named_types. Empty where a routine lacks that type.
using Names = std::array<std::string_view, generator::named_types.size()>;

// The group of the `_batch` routines.
inline constexpr std::string_view batched = "batched";

struct MatrixRoutine {
  std::string_view group;
  std::string_view family;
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
