// The kernels of <kiln/fused/kernels.hpp>, as a list. Those on sets of vectors are left out, as they have no one
// formula.
#pragma once

#include "routines/fused_definition.hpp"

namespace kiln::routines {

struct NamedKernel {
  std::string name;  // in lower case
  fused::AnyKernel kernel;
  std::array<std::string, 4> typed_names;  // as in z.caxpby, since some share their names with BLAS

  explicit NamedKernel(fused::AnyKernel any);

  // What a call runs if all its vectors have this precision, on a device with or without double. It lives as long as
  // the process. Every kernel has all four precisions, but double ones need `has_double`.
  [[nodiscard]] const generator::Formula& formula(Type precision, bool has_double) const;
};

std::span<const NamedKernel> named_kernels();

}  // namespace kiln::routines
