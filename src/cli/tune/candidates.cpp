// The starting points of a search, and the neighbours of a profile.
#include "cli/tune/candidates.hpp"

#include <ranges>

#include "plan/profile_rules.hpp"

namespace kiln::cli {
namespace {

using generator::GemmTile;
using plan::Knob;
using runtime::Capabilities;

std::vector<Knob> knobs_in(Profile& profile, std::string_view name) {
  for (const plan::Section& section : plan::sections_of(profile)) {
    if (section.name == name) return section.knobs;
  }
  return {};
}

bool is_usable(const GemmTile& tile, Type type, const Capabilities& device) {
  return plan::flaw_of(tile, type).empty() && plan::fits(tile, type, device);
}

GemmTile scaled(GemmTile tile, std::initializer_list<int GemmTile::*> sizes, double factor) {
  for (const auto size : sizes) tile.*size = static_cast<int>(tile.*size * factor);
  return tile;
}

std::vector<GemmTile> neighbours_on_gpu(const GemmTile& tile, Type type) {
  using T = GemmTile;
  std::vector<GemmTile> tiles;
  for (const double factor : {2.0, 0.5}) {
    for (const std::initializer_list<int T::*> sizes : std::initializer_list<std::initializer_list<int T::*>>{
             {&T::k}, {&T::m, &T::worker_m}, {&T::n, &T::worker_n}, {&T::m}, {&T::n}, {&T::worker_m}, {&T::worker_n}}) {
      tiles.push_back(scaled(tile, sizes, factor));
    }
    tiles.push_back(tile);
    for (const Knob& knob : tile.inner->knobs(tiles.back(), type)) {
      if (knob.values == Knob::any) *knob.value += factor > 1 ? 1 : -1;
    }
  }
  return tiles;
}

// The blocks keep their sizes, as nearly as they can.
GemmTile with_workers(GemmTile tile, int worker_m, int worker_n) {
  tile.worker_m = std::max(worker_m, 1);
  tile.worker_n = std::max(worker_n, 1);
  tile.m = std::max(tile.m / tile.worker_m, 1) * tile.worker_m;
  tile.n = std::max(tile.n / tile.worker_n, 1) * tile.worker_n;
  return tile;
}

std::vector<GemmTile> neighbours_on_cpu(const GemmTile& tile, Type type) {
  const int elements = tile.vector / generator::components(type);
  std::vector<GemmTile> tiles;
  for (const int sign : {1, -1}) {
    const double factor = sign > 0 ? 2 : 0.5;
    for (const GemmTile& block : {scaled(tile, {&GemmTile::k}, sign > 0 ? 1.5 : 0.5),
                                  scaled(tile, {&GemmTile::m}, factor), scaled(tile, {&GemmTile::n}, factor * factor),
                                  scaled(tile, {&GemmTile::vector, &GemmTile::worker_m}, factor)}) {
      tiles.push_back(with_workers(block, block.worker_m, block.worker_n));
    }
    tiles.push_back(with_workers(tile, tile.worker_m, tile.worker_n + 2 * sign));
    tiles.push_back(with_workers(tile, tile.worker_m + sign * elements, tile.worker_n));
  }
  return tiles;
}

}  // namespace

Profile with_only(Profile profile, Type type, const plan::GemmChoice& choice) {
  profile.tiles(type) = {choice};
  return profile;
}

Profile with_section_of(Profile profile, Profile other, std::string_view section) {
  const std::vector<Knob> to = knobs_in(profile, section), from = knobs_in(other, section);
  for (std::size_t i = 0; i < to.size(); ++i) *to[i].value = *from[i].value;
  return profile;
}

// A factor of 0 tries the value that stands for no limit, from which the others start at 8.
Moves section_moves(std::string_view section, const Capabilities& device) {
  return [section, &device](Profile profile) {
    std::vector<std::optional<Profile>> neighbours;
    for (const double factor : {4.0, 2.0, 0.5, 0.25, 0.0}) {
      for (const Knob& knob : knobs_in(profile, section)) {
        const int old = std::exchange(*knob.value, static_cast<int>(factor * (*knob.value != 0 ? *knob.value : 8)));
        const bool is_valid = knob.allows(*knob.value) && plan::fitted(profile, profile, device) == profile;
        neighbours.push_back(is_valid ? std::optional(profile) : std::nullopt);
        *knob.value = old;
      }
    }
    return neighbours;
  };
}

Moves tile_moves(Type type, const Capabilities& device) {
  return [type, &device](const Profile& profile) {
    plan::GemmChoice choice = profile.tiles(type).front();
    std::vector<std::optional<Profile>> neighbours;
    for (const GemmTile& tile :
         device.cpu_schedule ? neighbours_on_cpu(choice.tile, type) : neighbours_on_gpu(choice.tile, type)) {
      choice.tile = tile;
      neighbours.push_back(is_usable(tile, type, device) ? std::optional(with_only(profile, type, choice))
                                                         : std::nullopt);
    }
    return neighbours;
  };
}

std::vector<plan::GemmChoice> first_tiles(Type type, int m, int n, const Capabilities& device) {
  std::vector<plan::GemmChoice> choices;
  const int pack = generator::pack_size(type), parts = generator::components(type);
  if (device.cpu_schedule) {
    const int elements = device.vector_bytes / generator::size_of(type);
    const GemmTile blocks{&generator::inner::panels, 48 * pack, 1024, 256 / parts, 1, 1, 2, elements * parts};
    for (const auto& [registers, columns] : {std::pair{2, 6}, {4, 6}, {2, 12}, {3, 4}}) {
      choices.push_back({with_workers(blocks, registers * elements, columns), 2.0 * elements / parts});
    }
  } else {
    for (const generator::InnerKernel* inner : generator::inner::all | std::views::reverse) {
      if (inner->first_tile == nullptr || inner->is_native() != generator::is_narrow(type)) continue;
      choices.push_back({inner->first_tile(*inner, m, n, type), 16, 1.5, 48});
    }
  }
  std::erase_if(choices, [&](const plan::GemmChoice& choice) { return !is_usable(choice.tile, type, device); });
  return choices;
}

}  // namespace kiln::cli
