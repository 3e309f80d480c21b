// Chooses the kernel for a formula on vectors, and divides the work.
#pragma once

#include <optional>

#include "plan/profile.hpp"

namespace kiln::plan {

// A fused formula has one kernel, whatever `unit_increments` says.
generator::StreamKernel stream_kernel(const Profile& profile, const generator::Formula& formula, bool unit_increments);

// The elements that a group takes at a time.
std::int64_t chunk_of(const generator::StreamKernel& kernel);

// What the groups of one reduction take of the workspace, for any n. It leaves at least half.
std::int64_t most_partial_bytes(const generator::Formula& formula, std::int64_t workspace_bytes);

// How many groups share each entry of the batch.
std::int64_t stream_parts(const Profile& profile, const generator::StreamKernel& kernel, std::int64_t n,
                          std::int64_t batch, std::int64_t workspace_bytes);

// The variant of a level-1 kernel for short entries.
generator::StreamKernel bunched(generator::StreamKernel kernel);

// Nothing if each entry is worth a group of its own.
std::optional<generator::Bunching> bunching_for(const Profile& profile, const generator::StreamKernel& kernel,
                                                std::int64_t n, std::int64_t batch);

}  // namespace kiln::plan
