#include "plan/gemm_narrow.hpp"

#include "generator/families/gemm/repack.hpp"
#include "plan/arithmetic.hpp"

namespace kiln::plan {
namespace {

using generator::components;
using generator::is_16_bit;
using std::int64_t;

constexpr int64_t least_side = 1024;    // of a slab; each thinner one would repack the same factor again
constexpr int most_split_sums = 2048;   // of a warp, which holds them twice
constexpr double split_products = 1.5;  // for each one of the same bytes in another format
constexpr double unaligned_slowdown = 1.8;
constexpr double least_with_a_repack = 5;  // in launch_cycles: the host's time for two launches hides less work

// A profile describes its tiles for halves. A stage has as many bytes, and takes as long, in every format.
std::optional<GemmChoice> adapted(GemmChoice choice, const GemmKind& kind) {
  generator::GemmTile& tile = choice.tile;
  if (!tile.takes(kind.format)) return std::nullopt;
  const bool is_split = kind.format.mode == ComputeMode::split;
  if (is_split && tile.worker_m * tile.worker_n > most_split_sums) {
    if (!tile.inner->chooses_blocks()) return std::nullopt;
    const int rows = most_split_sums / tile.worker_n;
    tile.stages = tile.stages * (tile.m + tile.n) / (rows + tile.n);
    tile.m = tile.worker_m = rows;
  }
  const int reals = components(kind.format.storage), depth = 2 * tile.k / kind.format.step_bytes();
  const double deeper = static_cast<double>(depth) / tile.k;
  tile.m /= reals;
  tile.worker_m /= reals;
  tile.k = depth;
  choice.rate *= deeper / reals / (is_split ? split_products : 1);
  choice.start_depth *= deeper;
  return choice;
}

// Only 16-bit numbers can be transposed on their way from local memory.
bool needs_repacking(const GemmKind& kind, const GemmFactor& factor) {
  return !factor.is_aligned || kind.format.mode == ComputeMode::split || generator::is_complex(kind.format.sums()) ||
         !(factor.along_depth || is_16_bit(kind.format.storage));
}

// In floating point, because a factor whose entries overlap can grow past any integer.
double repacked_bytes(const GemmKind& kind, const GemmFactor& factor, int64_t lines, const GemmSizes& sizes) {
  if (!needs_repacking(kind, factor)) return 0;
  return static_cast<double>(lines * repacked_line_bytes(kind.format, sizes.k)) *
         static_cast<double>(factor.is_shared ? 1 : sizes.batch);
}

double repacking_cycles(const Profile& profile, double bytes) {
  return bytes == 0 ? 0
                    : profile.gemm.launch_cycles + 2 * bytes / (profile.gemm.bytes_per_cycle * profile.compute_units);
}

int64_t most_scratch_bytes(const Profile& profile) {
  return profile.compute_units *
         std::ranges::max(generator::inner::all, {}, &generator::InnerKernel::scratch_bytes)->scratch_bytes;
}

double count_of(const GemmSizes& whole, const GemmSizes& slab) {
  double count = 1;
  for (const auto size : {&GemmSizes::m, &GemmSizes::n, &GemmSizes::k, &GemmSizes::batch})
    count *= static_cast<double>(whole.*size) / static_cast<double>(slab.*size);
  return count;
}

void consider_in_slabs(GemmSearch& search, std::span<const GemmChoice> choices) {
  const Profile& profile = search.profile;
  const GemmProblem& whole = search.problem;

  const bool repacks_a = needs_repacking(whole, whole.a), repacks_b = needs_repacking(whole, whole.b);
  const auto bytes_of_a = [&](const GemmSizes& sizes) {
    return repacked_bytes(whole, whole.a, sizes.m * components(whole.format.sums()), sizes);
  };
  const auto bytes_of_b = [&](const GemmSizes& sizes) { return repacked_bytes(whole, whole.b, sizes.n, sizes); };
  const auto within = [](int64_t side) { return std::min(side, generator::max_native_side); };
  const GemmSizes reach{within(whole.m), within(whole.n), within(whole.k), whole.batch};
  const auto slab =
      slab_within(reach, {repacks_a, repacks_b, whole.is_k_divisible()}, search.room - most_scratch_bytes(profile),
                  [&](const GemmSizes& sizes) { return bytes_of_a(sizes) + bytes_of_b(sizes); });
  const bool is_thin = !slab || slab->m < std::min(whole.m, least_side) || slab->n < std::min(whole.n, least_side);
  if (!whole.is_k_divisible() && (is_thin || slab->k < whole.k)) {
    // A compute mode is better off without the tensor cores.
    if (generator::is_narrow(whole.format.storage)) search.best = search.summing_apart();
    return;
  }
  if (!slab) return;

  GemmSearch piece(profile, whole);
  static_cast<GemmSizes&>(piece.problem) = *slab;
  piece.problem.a.along_depth |= repacks_a;
  piece.problem.b.along_depth |= repacks_b;
  const double a_bytes = bytes_of_a(*slab), b_bytes = bytes_of_b(*slab);
  piece.room -= static_cast<int64_t>(a_bytes + b_bytes);
  for (const GemmChoice& choice : choices) piece.consider(choice);
  const double cycles = count_of(whole, *slab) * (piece.cycles + repacking_cycles(profile, a_bytes + b_bytes));
  if (!piece.best || cycles >= search.cycles) return;

  piece.best->a_bytes = static_cast<int64_t>(a_bytes);
  piece.best->b_bytes = static_cast<int64_t>(b_bytes);
  if (*slab != whole) piece.best->slab = slab;
  search.best = piece.best;
  search.cycles = cycles;
}

// A small or thin product is over before a repack, or persistent groups, have paid for themselves.
void consider_in_place(GemmSearch& search, std::span<const GemmChoice> choices) {
  const GemmProblem& problem = search.problem;
  if (!search.best || search.best->sums_apart) return;  // there is no price to compare with
  if (std::max(problem.m, problem.n) > generator::max_native_side) return;
  const double launch = search.profile.gemm.launch_cycles;
  double to_beat = search.cycles + (search.best->kernel.tile.inner->is_persistent ? launch / 3 : 0);
  if (search.best->a_bytes + search.best->b_bytes != 0) to_beat = std::max(to_beat, least_with_a_repack * launch);

  GemmSearch in_place(search.profile, problem);
  in_place.room = 0;  // so that k is not split, which takes a launch too
  for (GemmChoice choice : choices) {
    if (!problem.a.is_aligned || !problem.b.is_aligned) choice.rate /= unaligned_slowdown;
    if (choice.tile.reads_unaligned(problem.format)) in_place.consider(choice);
  }
  if (in_place.cycles >= to_beat) return;
  search.best = in_place.best;
  search.cycles = in_place.cycles;
}

}  // namespace

std::vector<GemmChoice> narrow_choices(const Profile& profile, const GemmKind& kind) {
  std::vector<GemmChoice> choices;
  for (const GemmChoice& choice : profile.gemm.narrow_choices) {
    if (const auto usable = adapted(choice, kind)) choices.push_back(*usable);
  }
  return choices;
}

void consider_narrow_tiles(GemmSearch& search) {
  const std::vector<GemmChoice> choices = narrow_choices(search.profile, search.problem);
  if (choices.empty()) return;
  consider_in_slabs(search, choices);
  consider_in_place(search, choices);
}

}  // namespace kiln::plan
