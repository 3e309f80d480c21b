#include "cli/check_trials.hpp"

#include "cli/routines.hpp"

namespace kiln::cli {
namespace {

// Odd, and large enough for several groups and tiles.
std::vector<std::string_view> sizes_for(const Routine& routine) {
  if (routine.sizes == "n") return {"77", "100003"};
  if (routine.sizes == "mxn") return {"301x203", "9001x9", "9x9001"};
  return {routine.sizes == "nxn" ? "331" : "141"};
}

// Each applies where a routine has such an argument.
CaseOptions options_for(bool is_awkward) {
  CaseOptions options;
  options.band = {is_awkward ? 5 : 270};
  if (!is_awkward) return options;
  options.offsets = {1};
  options.increments = {2};
  options.beta = 0.5;
  options.side = Side::right;
  options.uplo = Uplo::upper;
  options.diag = Diag::unit;
  return options;
}

}  // namespace

std::vector<Trial> routine_trials(const plan::Profile& profile, bool double_precision) {
  std::vector<Trial> trials;
  for (const Case& named : blas_routines()) {
    const std::string& name = named.name;
    if (named.needs_double() && !double_precision) continue;
    if (named.routine->sizes.empty()) {
      trials.push_back({name, profile});
      continue;
    }
    const char transpose = name.substr(1, 3) == "syr" ? 'T' : 'C';
    for (const std::string_view sizes : sizes_for(*named.routine)) {
      for (const bool is_awkward : {false, true}) {
        const std::string letters(named.routine->transposes, is_awkward ? transpose : 'N');
        const Problem problem(parse_cases(fmt::format("{} {} {}", name, letters, sizes)).at(0),
                              options_for(is_awkward));
        trials.push_back({problem.label(), profile});
      }
    }
    if (named.routine->sizes == "n") trials.push_back({fmt::format("{} 20011 offset=1", name), profile});
  }
  for (const Case& named : fused_kernels()) {
    if (named.routine->sizes != "n" || (named.needs_double() && !double_precision)) continue;
    for (const char* rest : {"77", "20011 offset=1"})
      trials.push_back({fmt::format("{} {}", named.name, rest), profile});
  }
  return trials;
}

std::vector<Trial> fused_variant_trials(const plan::Profile& profile) {
  std::vector<Trial> trials;
  for (const char letter : {'s', 'c'}) {
    for (const char* storage : {"half", "bfloat16", "block6", "block24", "block32"})
      trials.push_back({fmt::format("{}.caxpyxmaznormx 20011 storage={}", letter, storage), profile});
    for (const char* kernel : {"block_axpy", "block_dot"})
      trials.push_back({fmt::format("{}.{} 3x2x20011", letter, kernel), profile});
  }
  return trials;
}

std::vector<Trial> tile_trials(const plan::Profile& profile, Type type) {
  std::vector<Trial> trials;
  for (const plan::GemmChoice& choice : profile.tiles(type)) {
    plan::Profile forced = profile;
    forced.tiles(type) = {choice};
    const auto add = [&](const std::string& call) { trials.push_back({generator::blas_letter(type) + call, forced}); };
    const int m = std::min(2 * choice.tile.m, 400) + 3, n = std::min(2 * choice.tile.n, 200) + 5;
    const int k = std::min(9 * choice.tile.k, 500) + 3;
    for (const char* layout : {"NN", "NC", "CN", "TT"}) {
      add(fmt::format("gemm {} {}x{}x{} offset=1,2,3 beta=0.5", layout, m, n, k));
      add(fmt::format("gemm {} {}x{}x{}", layout, m - 3, n - 5, k - 3));
      add(fmt::format("gemmt {0} {1}x{1}x{2}", layout, m, k));
    }
    add("gemm TN 9x7x20011");
    add(fmt::format("symm {0}x{1}x{0}", m, n));
    add(fmt::format("symm {0}x{1}x{1} side=right uplo=upper", m, n));
  }
  return trials;
}

}  // namespace kiln::cli
