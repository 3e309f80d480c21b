// The problems that each kind of kernel must solve.
#pragma once

#include "proof/problem.hpp"
#include "proof/proof.hpp"

namespace kiln::proof {

class Evaluator;

// Also gives them to the evaluator. Nothing if the formula skips all that are tried.
std::optional<std::vector<ScalarOperand>> draw_scalars(Problem& problem, const generator::Formula& formula,
                                                       Evaluator& evaluator);

void pose(Problems& problems, const generator::StreamKernel& kernel);
void pose(Problems& problems, const generator::AxisKernel& kernel);
void pose(Problems& problems, const generator::TileMapKernel& kernel);
void pose(Problems& problems, const generator::MatvecKernel& kernel);
void pose(Problems& problems, const generator::SymmetricMatvecKernel& kernel);
void pose(Problems& problems, const generator::GemmKernel& kernel);
void pose(Problems& problems, const generator::GemmFinishKernel& kernel);
void pose(Problems& problems, const generator::RepackKernel& kernel);
void pose(Problems& problems, const generator::RescaleKernel& kernel);
void pose(Problems& problems, const generator::PatchCopyKernel& kernel);
void pose(Problems& problems, const generator::VectorSolveKernel& kernel);
void pose(Problems& problems, const generator::BlockSolveKernel& kernel);
void pose(Problems& problems, const generator::SmallLevel2Kernel& kernel);
void pose(Problems& problems, const generator::SmallProductKernel& kernel);
void pose(Problems& problems, const generator::GivensKernel& kernel);
void pose(Problems& problems, const generator::ModifiedGivensKernel& kernel);
void pose(Problems& problems, const generator::ByteCopyKernel& kernel);
void pose(Problems& problems, const generator::SpillKernel& kernel);
void pose(Problems& problems, const generator::PanelKernel& kernel);
void pose(Problems& problems, const generator::RowSwapKernel& kernel);
void pose(Problems& problems, const generator::UnitTriangleKernel& kernel);
void pose(Problems& problems, const generator::FirstZeroKernel& kernel);

}  // namespace kiln::proof
