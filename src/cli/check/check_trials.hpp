// The calls that reach every kernel of a profile.
#pragma once

#include "cli/workers/pool.hpp"

namespace kiln::cli {

// Every routine that the device can run, in plain, awkward and batched forms, with the tiles that the plan picks.
std::vector<Trial> routine_trials(const plan::Profile& profile, bool double_precision);

// Fused kernels have too many variants to try them all. These have each narrow storage, and sets of vectors.
std::vector<Trial> fused_variant_trials(const plan::Profile& profile);

// Every GEMM tile of one precision, in every layout, whole and masked by a diagonal.
std::vector<Trial> tile_trials(const plan::Profile& profile, Type type);

// The GEMM kernels for batches of tiny entries, likewise.
std::vector<Trial> bunched_trials(const plan::Profile& profile, Type type);

// The narrow types and the compute modes, on every tile that can serve each of them, in every layout: aligned, as a
// copy engine needs it, and odd.
std::vector<Trial> narrow_trials(const plan::Profile& profile);

// Those of them that run on the profile's list of narrow tiles.
std::vector<Trial> narrow_tile_trials(const plan::Profile& profile);

// Every routine of LAPACK that the device can run, in plain, awkward and batched forms.
std::vector<Trial> solver_trials(const plan::Profile& profile, bool double_precision);

// Every panel kernel of one precision, in one work-group and in several.
std::vector<Trial> panel_trials(const plan::Profile& profile, Type type);

// The strided batches among `trials`, through tables of pointers.
std::vector<Trial> table_trials(const std::vector<Trial>& trials);

// The transposes that lead a product to each layout of its factors.
inline constexpr std::array layouts{"NN", "NC", "CN", "TT"};

// The rows that lead a batch to each of the kernels for small entries.
std::vector<int> heights_of_small_entries(const plan::Profile& profile, Type type, int usual);

// Calls of symm, without the letter of a type, whose products have a masked factor in each layout.
std::vector<std::string> masked_factors(int m, int n, std::string_view options);

}  // namespace kiln::cli
