// The routines that a case can name. Each level has its table in a file of its own.
#pragma once

#include <array>
#include <span>

#include "cli/problems/case.hpp"

namespace kiln::cli {

class Problem;

struct Routine {
  std::array<std::string_view, 6> names;  // as in the reference BLAS for each precision, then for half and bfloat16
  void (*define)(Problem&);
  std::string_view sizes = "n";  // a letter for each, the same for those that must be equal
  std::size_t transposes = 0;
};

std::span<const Routine> level1_routines();
std::span<const Routine> level2_routines();
std::span<const Routine> level3_routines();
std::span<const Routine> copy_routines();
std::span<const Routine> fused_routines();

// A case with only its routine, name and types.
std::optional<Case> find_routine(std::string_view name);

// Every routine in each of its precisions.
std::vector<Case> blas_routines();
std::vector<Case> fused_kernels();

}  // namespace kiln::cli
