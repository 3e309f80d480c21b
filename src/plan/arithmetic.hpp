#pragma once

#include <cstdint>

namespace kiln::plan {

constexpr std::int64_t ceil_div(std::int64_t total, std::int64_t step) { return (total + step - 1) / step; }
constexpr std::int64_t round_up(std::int64_t total, std::int64_t step) { return ceil_div(total, step) * step; }

}  // namespace kiln::plan
