#pragma once

#include <limits>

#include "plan/profile.hpp"

namespace kiln::plan {

struct GemmProblem {
  Type type = Type::float32;
  std::int64_t m = 1;
  std::int64_t n = 1;
  std::int64_t k = 1;
  std::int64_t batch = 1;
  bool a_along_depth = false;
  bool b_along_depth = false;
  generator::Cuts cuts{};
  std::int64_t workspace_bytes = std::numeric_limits<std::int64_t>::max();  // if less than the profile's
};

// The workspace holds the panels, then the products of the parts of k.
struct GemmPlan {
  generator::GemmKernel kernel;
  generator::GemmDivision division;
  std::int64_t groups = 0;
  std::int64_t panel_elements = 0;
  std::int64_t product_elements = 0;
};

// Of the profile's tiles and the ways to split k, the one with the shortest predicted time. No size may be 0.
GemmPlan plan_gemm(const Profile& profile, const GemmProblem& problem);

// Every kernel that `plan_gemm` can choose for one entry, and the others that it can choose for a batch.
std::vector<generator::GemmKernel> gemm_kernels(const Profile& profile, Type type, generator::Cuts cuts = {});
std::vector<generator::GemmKernel> bunched_gemm_kernels(const Profile& profile, Type type, generator::Cuts cuts = {});

generator::GemmFinishKernel gemm_finish_kernel(const Profile& profile, Type type);

}  // namespace kiln::plan
