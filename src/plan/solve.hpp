// Chooses the kernels for triangular solves, and where to split a large triangle.
#pragma once

#include <optional>

#include "generator/families/solve.hpp"
#include "plan/profile.hpp"

namespace kiln::plan {

generator::VectorSolveKernel vector_solve_kernel(const Profile& profile, Type type);

// One that takes a batch, and the groups of its launch.
generator::VectorSolveKernel batched_vector_kernel(const Profile& profile, Type type, bool multiplies);
std::int64_t groups_of_batch(const Profile& profile, const generator::VectorSolveKernel& kernel,
                             const generator::MatrixView& triangle);

// The rows that each launch solves. With 0, the triangle is instead split in two around a matvec.
std::int64_t rows_of_panel(const Profile& profile, const generator::VectorSolveKernel& kernel,
                           const generator::MatrixView& triangle);

// Moves on to the next panel, and returns the groups of its launch, or 0 once all rows are solved.
std::int64_t next_panel(const generator::VectorSolveKernel& kernel, generator::VectorSolveArguments& system,
                        std::int64_t rows);

// The tallest that the device has room for, up to one of these two heights.
inline constexpr int usual_block_rows = 64, tall_block_rows = 128;
generator::BlockSolveKernel block_solve_kernel(const Profile& profile, Type type, int most_rows);

// Nothing on a CPU, or on a GPU that is too small for it.
std::optional<generator::BlockSolveKernel> bunched_solve_kernel(const Profile& profile, Type type, std::int64_t rows);

// The better of those two.
generator::BlockSolveKernel block_solve_kernel(const Profile& profile, const generator::BlockSolveArguments& system);

std::int64_t block_solve_groups(const Profile& profile, const generator::BlockSolveKernel& kernel,
                                const generator::BlockSolveArguments& system);

// Where to split a triangle of more than `leaf` rows: near the middle, at a power of two times the leaf.
std::int64_t split_of_triangle(std::int64_t n, std::int64_t leaf);

// Whether one launch of the block kernel takes the whole system, and is quick.
bool is_short_launch(const Profile& profile, const generator::BlockSolveArguments& system);

// Whether the right-hand sides are worth solving one by one, after B has been scaled. An alpha in device memory rules
// that out: if it were 0, the triangle would still reach the result.
bool has_few_columns(int compute_units, const generator::ScalarOperand& alpha, const generator::MatrixView& triangle,
                     const generator::MatrixView& b);

// The most rows that chained groups should solve for all the columns in one launch. 0 if they should not, or cannot.
std::int64_t rows_of_chains(const Profile& profile, const generator::BlockSolveArguments& system);

}  // namespace kiln::plan
