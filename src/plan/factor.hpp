// Chooses the kernels and the block sizes of the factorisations.
#pragma once

#include <vector>

#include "generator/families/factor.hpp"
#include "plan/profile.hpp"

namespace kiln::plan {

struct PanelPlan {
  generator::PanelKernel kernel;
  std::int64_t columns = 0;  // the most that one panel should have
  std::int64_t rows = 0;     // that the kernel takes. Only Cholesky leaves any, to a triangular solve
  std::int64_t parts = 1;

  [[nodiscard]] std::int64_t groups(const Profile& profile, std::int64_t batch) const;
};

// For the columns that are left of a matrix, from the diagonal down.
PanelPlan plan_panel(const Profile& profile, generator::Factorisation kind, const generator::MatrixView& rest);

// All that `plan_panel` can choose.
std::vector<generator::PanelKernel> panel_kernels(const Profile& profile, generator::Factorisation kind, Type type,
                                                  bool is_batched);

// The most columns that are factored before the rest of the matrix is updated with them.
std::int64_t widest_block(bool cpu_schedule, generator::Factorisation kind);

generator::RowSwapKernel row_swap_kernel(const Profile& profile, Type type);
// Sets the team, and returns the groups.
std::int64_t divide_row_swaps(const Profile& profile, const generator::RowSwapKernel& kernel,
                              generator::RowSwapArguments& swaps);

generator::UnitTriangleKernel unit_triangle_kernel(const Profile& profile, Type type);
generator::FirstZeroKernel first_zero_kernel(const Profile& profile, Type type);

}  // namespace kiln::plan
