// Plans for the narrow tensor cores. Factors that a kernel cannot read where they lie are repacked first.
#pragma once

#include "plan/gemm_search.hpp"

namespace kiln::plan {

// The profile's tiles that can serve this kind, with sizes and estimates in its elements.
std::vector<GemmChoice> narrow_choices(const Profile& profile, const GemmKind& kind);

// Improves on the search if it can.
void consider_narrow_tiles(GemmSearch& search);

}  // namespace kiln::plan
