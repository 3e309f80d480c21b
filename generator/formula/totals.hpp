// The generated part of a stream kernel's reductions.
#pragma once

#include "generator/formula/text.hpp"

namespace kiln::generator {

// What the results cost a compiler, in real sums.
int weight_of_totals(const Formula& formula);

// The weight that a kernel may have in statements of their own. A complex block_dot has this much.
inline constexpr int max_unrolled_totals = 128;

// The types Sums and Totals, with add_totals and totals_of. In Sums, a fused sum has `tally_lanes` lanes.
void write_totals(Writer& out, const Formula& formula, int tally_lanes);

// The statements that add a span's terms to `sums`, given the names of the nodes.
void write_accumulation(Writer& out, const Formula& formula, const std::vector<Parts>& names);

// The functions that hand totals from group to group, and store the results.
void write_publish(Writer& out, const Formula& formula);

}  // namespace kiln::generator
