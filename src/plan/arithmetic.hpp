// Rounding of sizes, for dividing work among groups.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace kiln::plan {

constexpr std::int64_t ceil_div(std::int64_t total, std::int64_t step) { return (total + step - 1) / step; }
constexpr std::int64_t round_up(std::int64_t total, std::int64_t step) { return ceil_div(total, step) * step; }

// The largest power of two that is at most `most`, and at least 1.
constexpr std::int64_t power_of_two_within(std::int64_t most) {
  return static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>(std::max<std::int64_t>(most, 1))));
}

// The smallest power of two that holds `wanted`, if that is at most `most`, which is one itself.
constexpr std::int64_t power_of_two_for(std::int64_t wanted, std::int64_t most) {
  return std::min(power_of_two_within(2 * wanted - 1), most);
}

}  // namespace kiln::plan
