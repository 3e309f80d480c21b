// The calls that reach the GEMM kernels of the narrow types and the compute modes.
#pragma once

#include "cli/workers/pool.hpp"

namespace kiln::cli {

// On every tile that can serve each of them, in every layout: aligned, as a copy engine needs it, and odd.
std::vector<Trial> narrow_trials(const plan::Profile& profile);

// Those of them that run on the profile's list of narrow tiles.
std::vector<Trial> narrow_tile_trials(const plan::Profile& profile);

}  // namespace kiln::cli
