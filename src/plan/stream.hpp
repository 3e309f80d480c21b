#pragma once

#include "plan/profile.hpp"

namespace kiln::plan {

// A fused formula has one kernel, whatever `unit_increments` says.
generator::StreamKernel stream_kernel(const Profile& profile, const generator::Formula& formula, bool unit_increments);

// How many groups share each entry of the batch.
std::int64_t stream_parts(const Profile& profile, const generator::StreamKernel& kernel, std::int64_t n,
                          std::int64_t batch);

}  // namespace kiln::plan
