#pragma once

#include <string_view>
#include <vector>

#include "cli/case.hpp"

namespace kiln::cli {

// The cases of the set `standard`, `level1`, `level2`, `level3`, `gemm` or `fused`.
std::vector<Case> named_set(std::string_view name, bool for_cpu);

}  // namespace kiln::cli
