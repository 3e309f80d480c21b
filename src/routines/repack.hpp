// Copies the factors of a product into the workspace, in the form that a matrix unit takes.
#pragma once

#include "generator/families/gemm/repack.hpp"
#include "routines/call.hpp"

namespace kiln::routines {

// Copies A and the transpose of B, one after the other, to `to`, which counts bytes. One may be null. Each becomes a
// view of its copy, which counts steps of the format. False if the driver rejects the kernel.
[[nodiscard]] bool repack(Call& call, const generator::RepackKernel& kernel, MatrixView* a, MatrixView* b_transposed,
                          std::int64_t batch, const Memory& to);

}  // namespace kiln::routines
