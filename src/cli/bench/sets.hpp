// The named sets of benchmark cases.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "cli/problems/case.hpp"

namespace kiln::cli {

inline constexpr std::array set_names{"standard", "applications", "level1", "level2", "level3",   "gemm",
                                      "fused",    "batched",      "lapack", "tensor", "accuracy", "random"};

// Only the drawn sets depend on the seed.
std::vector<Case> named_set(std::string_view name, bool for_cpu, std::uint32_t seed);

}  // namespace kiln::cli
