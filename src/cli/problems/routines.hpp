// The routines that a case can name: those of the table of routines, and the fused kernels.
#pragma once

#include "cli/problems/case.hpp"

namespace kiln::cli {

// A case with only its routine, name and type.
std::optional<Case> find_routine(std::string_view name);

// Every routine in each of its types.
std::vector<Case> blas_routines();
std::vector<Case> solvers();
std::vector<Case> fused_kernels();

}  // namespace kiln::cli
