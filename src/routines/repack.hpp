#pragma once

#include "generator/repack.hpp"
#include "routines/call.hpp"

namespace kiln::routines {

// Copies A, or the transpose of B, to `to`, which counts bytes. The view of the copy counts steps of the format.
// Nothing if the driver rejects the kernel.
std::optional<MatrixView> repacked(Call& call, const generator::RepackKernel& kernel, const MatrixView& factor,
                                   bool is_a, std::int64_t batch, const Memory& to);

}  // namespace kiln::routines
