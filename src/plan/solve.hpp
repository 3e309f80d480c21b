// Chooses the kernels for triangular solves, and where to split a large triangle.
#pragma once

#include <optional>

#include "generator/families/solve.hpp"
#include "plan/profile.hpp"

namespace kiln::plan {

generator::VectorSolveKernel vector_solve_kernel(const Profile& profile, Type type);

// Whether one launch of the kernel should take this triangle. If not, it is split in two around a matvec.
bool solves_at_once(const Profile& profile, const generator::VectorSolveKernel& kernel,
                    const generator::MatrixView& triangle);

std::int64_t vector_solve_groups(const generator::VectorSolveKernel& kernel, std::int64_t n);

generator::BlockSolveKernel block_solve_kernel(const Profile& profile, Type type);

// Nothing on a CPU, or on a GPU that is too small for it.
std::optional<generator::BlockSolveKernel> bunched_solve_kernel(const Profile& profile, Type type);

// The better of those two.
generator::BlockSolveKernel block_solve_kernel(const Profile& profile, const generator::BlockSolveArguments& system);

std::int64_t block_solve_groups(const Profile& profile, const generator::BlockSolveKernel& kernel,
                                const generator::BlockSolveArguments& system);

// Where to split a triangle of more than `leaf` rows: near the middle, at a power of two times the leaf.
std::int64_t split_of_triangle(std::int64_t n, std::int64_t leaf);

}  // namespace kiln::plan
