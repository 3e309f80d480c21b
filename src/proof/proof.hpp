// Makes the proof of a kernel: small problems that reach its edges, its strides and several work-groups, with the
// answers that the host has worked out.
//
// A proof depends only on the kernel's description, launches no other kernel, and makes no OpenCL call.
#pragma once

#include <functional>
#include <variant>

#include "generator/families/axis.hpp"
#include "generator/families/byte_copy.hpp"
#include "generator/families/factor.hpp"
#include "generator/families/gemm/gemm.hpp"
#include "generator/families/gemm/repack.hpp"
#include "generator/families/gemm/rescale.hpp"
#include "generator/families/matvec.hpp"
#include "generator/families/patches.hpp"
#include "generator/families/rotation.hpp"
#include "generator/families/small_entries.hpp"
#include "generator/families/solve.hpp"
#include "generator/families/tile_map.hpp"
#include "generator/spill.hpp"
#include "runtime/programs/proof.hpp"

namespace kiln::proof {

using AnyKernel =
    std::variant<generator::StreamKernel, generator::TileMapKernel, generator::MatvecKernel,
                 generator::SymmetricMatvecKernel, generator::GemmKernel, generator::GemmFinishKernel,
                 generator::RepackKernel, generator::VectorSolveKernel, generator::BlockSolveKernel,
                 generator::SmallLevel2Kernel, generator::SmallProductKernel, generator::GivensKernel,
                 generator::ModifiedGivensKernel, generator::ByteCopyKernel, generator::RescaleKernel,
                 generator::PatchCopyKernel, generator::SpillKernel, generator::PanelKernel, generator::RowSwapKernel,
                 generator::UnitTriangleKernel, generator::FirstZeroKernel, generator::AxisKernel>;

// The work is put off until the function is called, which may be after the kernel's formula is gone.
std::function<runtime::Proof()> proof_of(AnyKernel kernel, const generator::Form& form);

}  // namespace kiln::proof
