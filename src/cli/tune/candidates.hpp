// Where the search starts, and where it may go from a profile.
#pragma once

#include "cli/tune/search.hpp"

namespace kiln::cli {

Profile with_only(Profile profile, Type type, const plan::GemmChoice& choice);

// `profile` with the values that `other` has in one section.
Profile with_section_of(Profile profile, Profile other, std::string_view section);

Moves section_moves(std::string_view section, const runtime::Capabilities& device);

// For a profile that has one tile of this precision.
Moves tile_moves(Type type, const runtime::Capabilities& device);

// A tile of about m x n for each inner kernel that the device can run; on a CPU, a few register tiles.
std::vector<plan::GemmChoice> first_tiles(Type type, int m, int n, const runtime::Capabilities& device);

}  // namespace kiln::cli
