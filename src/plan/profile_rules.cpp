#include "plan/profile_rules.hpp"

#include <fmt/core.h>

#include "generator/families/gemm/repack.hpp"
#include "plan/arithmetic.hpp"

namespace kiln::plan {
namespace {

using generator::components;
using generator::GemmTile;
using generator::InnerKernel;
using generator::pack_size;
using generator::RepackKernel;
using generator::size_of;

constexpr Knob::Values binary = Knob::powers_of_two;
constexpr int largest_group = 1024;
constexpr int most_sums_of_a_warp = 4096;  // reals; 256 registers for each item

std::vector<Knob> stream_knobs(StreamTuning& tuning, bool cpu_schedule, bool reduces) {
  return {cpu_schedule ? Knob{"vector_bytes", &tuning.vector_bytes, 16, 64, binary}
                       : Knob{"group_size", &tuning.group_size, 1, largest_group, binary},
          {"unroll", &tuning.unroll, 1, 16, binary},
          {"groups_per_unit", &tuning.groups_per_unit, cpu_schedule || reduces ? 1 : 0, 256}};
}

std::string flaw_of_panels(const GemmTile& tile, Type type) {
  const int elements = tile.vector / components(type);
  if (tile.worker_m % elements != 0 || tile.worker_m > 8 * elements) {
    return fmt::format("worker_m is {}, but must be 1 to 8 times the {} elements of a vector", tile.worker_m, elements);
  }
  return "";
}

std::vector<Knob> narrow_knobs(GemmTile& tile) {
  if (tile.inner == InnerKernel::wgmma)
    return {{"m", &tile.m, 32, 256}, {"n", &tile.n, 64, 128, binary}, {"stages", &tile.stages, 2, 32}};
  return {{"m", &tile.m, 32, 256, binary},
          {"n", &tile.n, 16, 256, binary},
          {"k", &tile.k, 32, 512, binary},
          {"worker_m", &tile.worker_m, 32, 128, binary},
          {"worker_n", &tile.worker_n, 16, 128, binary},
          {"stages", &tile.stages, 2, 16},
          {"depth_warps", &tile.depth_warps, 1, 16, binary, Knob::optional}};
}

std::string flaw_on_gpu(const GemmTile& tile, Type type) {
  const bool has_warps = tile.inner == InnerKernel::mma || tile.inner == InnerKernel::narrow_mma;
  if (has_warps && tile.worker_m * tile.worker_n * components(type) > most_sums_of_a_warp) {
    return fmt::format("worker_m times worker_n must be at most {}", most_sums_of_a_warp / components(type));
  }
  const int warp_depth = tile.k / tile.depth_warps;
  if (tile.inner == InnerKernel::narrow_mma && (warp_depth < 32 || warp_depth > 128)) {
    return fmt::format("k is {}, but must be 32 to 128 times depth_warps", tile.k);
  }
  // A group reads a whole line of a tile at once.
  const int line = std::max({tile.m, tile.n, tile.k});
  const int least = tile.inner == InnerKernel::mma     ? line
                    : tile.inner == InnerKernel::local ? line / pack_size(type)
                                                       : 1;
  if (tile.group_size() < least || tile.group_size() > largest_group) {
    return fmt::format("the tile makes groups of {} items, but needs {} to {}", tile.group_size(), least,
                       largest_group);
  }
  return "";
}

}  // namespace

std::vector<Section> sections_of(Profile& profile) {
  const bool cpu = profile.cpu_schedule;
  Section matvec{"matvec", {{"groups_per_unit", &profile.matvec.groups_per_unit, 1, 256}}};
  if (!cpu) matvec.knobs.push_back({"group_size", &profile.matvec.group_size, 1, largest_group, binary});
  std::vector<Section> sections{{"map", stream_knobs(profile.map, cpu, false)},
                                {"reduction", stream_knobs(profile.reduction, cpu, true)},
                                matvec,
                                {"split",
                                 {{"launch_cycles", &profile.gemm.launch_cycles, 0, 1'000'000'000},
                                  {"bytes_per_cycle", &profile.gemm.bytes_per_cycle, 1, 4096}}},
                                {"batch", {{"bunched_side", &profile.gemm.bunched_side, 0, 256}}}};
  if (!cpu) sections.push_back({"solve", {{"group_size", &profile.solve_group_size, 1, largest_group, binary}}});
  return sections;
}

GemmTile wgmma_tile(int m, int n, int stages) { return {InnerKernel::wgmma, m, n, 64, m, 16, stages}; }

std::vector<Knob> knobs_of(GemmTile& tile, Type type) {
  if (is_narrow(tile.inner)) return narrow_knobs(tile);
  if (tile.inner == InnerKernel::panels) {
    const int real_bytes = size_of(generator::real_type(type));
    return {{"m", &tile.m, 1, 2048},
            {"n", &tile.n, 1, 16384},
            {"k", &tile.k, 4, 2048},
            {"worker_m", &tile.worker_m, 1, 128},
            {"worker_n", &tile.worker_n, 1, 32},
            {"vector", &tile.vector, 16 / real_bytes, 64 / real_bytes, binary}};
  }
  const int pack = pack_size(type);
  const bool is_mma = tile.inner == InnerKernel::mma, is_direct = tile.inner == InnerKernel::direct;
  std::vector<Knob> knobs{{"m", &tile.m, 1, 256, binary},
                          {"n", &tile.n, 1, 256, binary},
                          {"k", &tile.k,
                           is_mma      ? 8
                           : is_direct ? pack
                                       : std::max(pack, 2),
                           is_direct ? pack : 64, binary},
                          {"worker_m", &tile.worker_m, is_mma ? 16 : pack, is_mma ? 128 : 16, binary},
                          {"worker_n", &tile.worker_n, is_mma ? 8 : pack, is_mma ? 128 : 16, binary}};
  if (is_mma) knobs.push_back({"stages", &tile.stages, 2, 8});
  return knobs;
}

std::string flaw_of(GemmTile tile, Type type) {
  for (const Knob& knob : knobs_of(tile, type)) {
    if (!knob.allows(*knob.value)) return fmt::format("{} is out of range", knob.name);
  }
  if (tile.inner == InnerKernel::wgmma)
    return tile.m % 32 == 0 ? "" : fmt::format("m is {}, but must be a multiple of 32", tile.m);
  if (tile.m % tile.worker_m != 0) return fmt::format("m is {}, but must be a multiple of worker_m", tile.m);
  if (tile.n % tile.worker_n != 0) return fmt::format("n is {}, but must be a multiple of worker_n", tile.n);
  return tile.inner == InnerKernel::panels ? flaw_of_panels(tile, type) : flaw_on_gpu(tile, type);
}

bool fits(const GemmTile& tile, Type type, const runtime::Capabilities& device) {
  if (tile.inner == InnerKernel::mma && (device.ptx_architecture != 90 || !device.double_precision)) return false;
  if (tile.inner == InnerKernel::wgmma && !device.wgmma) return false;
  if (is_narrow(tile.inner) && (device.ptx_architecture < 80 || device.max_group_size < RepackKernel::group_size))
    return false;
  if (tile.inner == InnerKernel::panels) {
    // The narrowest panels get half of what a temporary leaves.
    const std::int64_t bytes = (std::int64_t{tile.m} * components(type) + tile.worker_n) * tile.k * size_of(type);
    return bytes <= device.workspace_for_call() / 4;
  }
  return tile.group_size() <= device.max_group_size && tile.local_bytes(type) <= device.local_memory;
}

Profile fitted(Profile profile, const Profile& fallback, const runtime::Capabilities& device) {
  const auto shrink = [](int& group_size, std::int64_t most) {
    group_size = static_cast<int>(std::min<std::int64_t>(group_size, power_of_two_within(most)));
  };
  for (int* group_size : {&profile.map.group_size, &profile.reduction.group_size, &profile.matvec.group_size,
                          &profile.solve_group_size}) {
    shrink(*group_size, device.max_group_size);
  }
  shrink(profile.reduction.group_size, device.local_memory / (2 * generator::bytes_of_total));
  const auto fit = [&](std::vector<GemmChoice>& choices, Type type, const std::vector<GemmChoice>& otherwise) {
    std::erase_if(choices, [&](const GemmChoice& choice) { return !fits(choice.tile, type, device); });
    if (choices.empty()) choices = otherwise;
  };
  for (const Type type : generator::precisions) fit(profile.tiles(type), type, fallback.tiles(type));
  // The other tiles in a list for wgmma serve only small or thin products.
  const auto is_wgmma = [](const GemmChoice& choice) { return choice.tile.inner == InnerKernel::wgmma; };
  std::vector<GemmChoice>& narrow = profile.gemm.narrow_choices;
  const bool had_wgmma = std::ranges::any_of(narrow, is_wgmma);
  fit(narrow, Type::float32, fallback.gemm.narrow_choices);
  if (had_wgmma && std::ranges::none_of(narrow, is_wgmma)) narrow = fallback.gemm.narrow_choices;
  return profile;
}

}  // namespace kiln::plan
