// Lays out the copies of a product's factors, in the form that a matrix unit takes.
#pragma once

#include "generator/families/gemm/repack.hpp"

namespace kiln::plan {

struct RepackPlan {
  generator::RepackArguments arguments;
  std::int64_t groups = 0;
  std::int64_t bytes = 0;
};

// For copying A and the transpose of B, one after the other, to `to`, which counts bytes. One may be null. Each becomes
// a view of its copy, which counts steps of the format.
RepackPlan plan_repack(const generator::RepackKernel& kernel, generator::MatrixView* a,
                       generator::MatrixView* b_transposed, const generator::Memory& to);

}  // namespace kiln::plan
