#pragma once

#include "generator/families/gemm/gemm.hpp"

namespace kiln::generator {

// Writes what gemm/nvidia/tensor_sums.cl and the kernel after it expect: the type `stored`, and the format's spelling
// in PTX.
void write_tensor_format(Writer& out, const GemmKernel& kernel);

}  // namespace kiln::generator
