// Chooses the kernel for a matrix-vector product, and divides the work.
#pragma once

#include <optional>

#include "generator/families/matvec.hpp"
#include "plan/profile.hpp"

namespace kiln::plan {

// The workspace holds the scratch vectors, then the products of the parts.
struct MatvecPlan {
  generator::MatvecKernel kernel;
  generator::MatvecDivision division;
  std::int64_t groups = 0;
  std::int64_t scratch_elements = 0;
  bool combines = false;  // the parts need no second launch
};

generator::MatvecKernel matvec_kernel(const Profile& profile, Type type);

// For general matrices of whole, aligned packs. Nothing if the profile has no such variants.
std::optional<generator::MatvecKernel> packed_matvec_kernel(const Profile& profile, Type type, generator::Walk walk);

// A has contiguous columns. Scratch and products each get at most half of the workspace.
MatvecPlan plan_matvec(const Profile& profile, const generator::MatvecArguments& product, std::int64_t workspace_bytes);

// The same, for a kernel that is given.
MatvecPlan divide_matvec(const Profile& profile, const generator::MatvecKernel& kernel,
                         const generator::MatvecArguments& product, std::int64_t workspace_bytes);

struct SymmetricMatvecPlan {
  generator::SymmetricMatvecKernel kernel;
  std::int64_t tile = 0;
  std::int64_t parts = 0;
  std::int64_t groups = 0;
  std::int64_t scratch_elements = 0;
};

// Nothing for a narrow type, or if the device has too little local memory.
std::optional<generator::SymmetricMatvecKernel> symmetric_matvec_kernel(const Profile& profile, Type type);

SymmetricMatvecPlan divide_symmetric_matvec(const Profile& profile, const generator::SymmetricMatvecKernel& kernel,
                                            std::int64_t n, std::int64_t workspace_bytes);

// Nothing where Walk::both does better: for bands, whose second reading finds them in the cache, and for matrices so
// small that a second launch costs more. Nor for a batch, or if the products would not fit the workspace.
std::optional<SymmetricMatvecPlan> plan_symmetric_matvec(const Profile& profile, const generator::MatrixView& triangle,
                                                         std::int64_t workspace_bytes);

}  // namespace kiln::plan
