// Chooses the kernel for a matrix product, and divides the work.
#pragma once

#include "plan/gemm_problem.hpp"

namespace kiln::plan {

// Of the profile's tiles and the ways to split k, the one with the shortest predicted time. No size may be 0.
// For a mirrored factor that no tile can read, the plan has no groups.
GemmPlan plan_gemm(const Profile& profile, const GemmProblem& problem);

// Every kernel that `plan_gemm` can choose for one entry, and the others that it can choose for a batch and for
// a symmetric factor.
std::vector<generator::GemmKernel> gemm_kernels(const Profile& profile, const GemmKind& kind);
std::vector<generator::GemmKernel> bunched_gemm_kernels(const Profile& profile, const GemmKind& kind);
std::vector<generator::GemmKernel> mirrored_gemm_kernels(const Profile& profile, Type type);

// For a C of this type, or with an integer type and an epilogue, for the C that it turns such sums into.
generator::GemmFinishKernel gemm_finish_kernel(const Profile& profile, Type type,
                                               const generator::Formula* epilogue = nullptr);

}  // namespace kiln::plan
