// The calls that reach the GEMM kernels of the narrow types and the compute modes.

#include "cli/check/check_trials.hpp"
#include "plan/gemm_narrow.hpp"

namespace kiln::cli {
namespace {

using plan::GemmChoice;
using plan::Profile;

constexpr double least_rate = 1e-6;  // that a profile may have

struct Product {
  std::string_view prefix;  // of its routines
  plan::GemmKind kind;
  std::string_view options{};
  std::string_view prefix_for_float_output{};
};

constexpr auto products = std::to_array<Product>({
    {"h", {{Type::float16}}, "", "hs"},
    {"b", {{Type::bfloat16}}, "", "bs"},
    {"i", {{Type::int8}}},
    {"s", {{Type::float32, ComputeMode::tf32}}, " mode=tf32"},
    {"c", {{Type::complex_float32, ComputeMode::tf32}}, " mode=tf32"},
    {"s", {{Type::float32, ComputeMode::split}}, " mode=split"},
    {"c", {{Type::complex_float32, ComputeMode::split}}, " mode=split"},
});

class Calls {
 public:
  Calls(std::vector<Trial>& trials, const Product& product, const Profile& profile)
      : trials_(trials), product_(product), profile_(profile) {}

  // Two tiles and a ragged one each way, and a k that goes round all the stages. Lines of 16 elements are aligned.
  void add_for(const generator::GemmTile& tile) const {
    const auto past = [](int size, int most) { return std::min(size + 15, most) / 16 * 16 + 16; };
    const int m = past(2 * tile.m, 512), n = past(2 * tile.n, 384), k = past((tile.stages + 1) * tile.k, 4224);
    const std::string aligned = fmt::format("{}x{}x{}", m, n, k), odd = fmt::format("{}x{}x{}", m - 13, n - 11, k - 13);
    const std::string entry = fmt::format("{}x{}x48", past(tile.m, 256), past(tile.n, 192));
    const bool is_narrow_tile = tile.inner->is_native(), is_16_bit = generator::is_16_bit(product_.kind.format.storage);
    for (const char* layout : layouts) {
      add(fmt::format("gemm {} {}", layout, aligned));
      if (!is_narrow_tile) add(fmt::format("gemm {} {} offset=1,2,3 beta=-1", layout, odd));
      // Factors behind tables may be repacked into one layout, but a table for C leads to all.
      if (!is_narrow_tile || is_16_bit) add(fmt::format("gemm {} {} batch=2 operands=mixed", layout, entry));
    }
    if (is_narrow_tile) {
      for (const char* layout : {"NC", "CN"}) add(fmt::format("gemm {} {} offset=1,2,3 beta=-1", layout, odd));
    }
    add(fmt::format("gemm CN 32x16x48 batch={}",
                    2 * profile_.compute_units + 1));  // so that a group takes several tasks
    add("gemm CN 16x3x20016 batch=1");
    trials_.back().profile.gemm.launch_cycles = 0;  // so that k is split
    add_with_float_output(fmt::format("gemm NN {} beta=0.5", aligned));
    if (!product_.kind.format.has_mode()) return;
    add(fmt::format("symm {0}x{1}x{0}", m - 13, n - 11));
    add(fmt::format("gemmt NC {0}x{0}x{1} uplo=upper beta=0.5", m, k));
    add(fmt::format("syrk T {0}x{0}x48 batch=2", past(tile.m, 256)));
  }

  void add_bunched(int m) const {
    for (const char* layout : layouts) add(fmt::format("gemm {} {}x13x11 batch=301 offset=1,2,3 beta=-1", layout, m));
    add_with_float_output(fmt::format("gemm NN {}x13x11 batch=301", m));
    add_masked(m, 13, "batch=301");
  }

  void add_masked(int m, int n, std::string_view options) const {
    if (product_.kind.format.storage != Type::float16) return;
    for (const std::string& call : masked_factors(m, n, options)) add(call);
  }

  // These are made of several products, or are none at all.
  void add_indirect() const {
    if (product_.kind.format.has_mode()) {
      for (const char* call : {"trmm 272", "trsm 272", "syr2k T 272"}) add(call);
      return;
    }
    for (const char* call : {"gemm TN 1040x1x528", "gemm NN 1x1040x528", "gemm NN 9x1x9001 beta=-1"}) {
      add(call);
      add_with_float_output(call);
    }
  }

 private:
  void add(std::string_view call) const {
    trials_.push_back({fmt::format("{}{}{}", product_.prefix, call, product_.options), profile_});
  }

  void add_with_float_output(std::string_view call) const {
    if (product_.prefix_for_float_output.empty()) return;
    trials_.push_back({fmt::format("{}{}", product_.prefix_for_float_output, call), profile_});
  }

  std::vector<Trial>& trials_;
  const Product& product_;
  const Profile& profile_;
};

Profile with_bunched_side(Profile profile, int side) {
  profile.gemm.bunched_side = side;
  return profile;
}

// The parts of a split k go to the workspace, and so would miss the kernels that write through a table.
Profile with_whole_tiles(Profile profile) {
  profile.gemm.bunched_side = 0;
  profile.gemm.launch_cycles = 1 << 24;
  return profile;
}

// A mode is only a permission, so the tiles of float must look too slow to be taken.
Profile forcing_narrow(const Profile& profile, const plan::GemmKind& kind, const GemmChoice& choice) {
  Profile forced = with_whole_tiles(profile);
  forced.gemm.narrow_choices = {choice};
  if (!kind.format.has_mode()) return forced;
  for (GemmChoice& wide : forced.tiles(kind.format.sums())) wide.rate = least_rate;
  return forced;
}

}  // namespace

std::vector<Trial> narrow_tile_trials(const Profile& profile) {
  std::vector<Trial> trials;
  for (const Product& product : products) {
    for (const GemmChoice& choice : profile.gemm.narrow_choices) {
      const Profile forced = forcing_narrow(profile, product.kind, choice);
      for (const GemmChoice& adapted : plan::narrow_choices(forced, product.kind)) {
        Calls(trials, product, forced).add_for(adapted.tile);
      }
    }
  }
  return trials;
}

std::vector<Trial> narrow_trials(const Profile& profile) {
  std::vector<Trial> trials = narrow_tile_trials(profile);
  for (const Product& product : products) {
    Calls(trials, product, profile).add_indirect();
    // Anywhere else, a mode runs the kernels of its precision.
    if (product.kind.format.has_mode()) continue;
    for (const int m : heights_of_small_entries(profile, Type::float32, 19)) {
      if (profile.gemm.bunched_side != 0) Calls(trials, product, with_bunched_side(profile, 19)).add_bunched(m);
    }
    for (const GemmChoice& choice : profile.tiles(Type::float32)) {
      Profile forced = with_whole_tiles(profile);
      forced.tiles(Type::float32) = {choice};
      const Calls calls(trials, product, forced);
      if (plan::narrow_choices(profile, product.kind).empty()) calls.add_for(choice.tile);
      // No tile of matrix units for narrow types takes a mask.
      for (const char* batch : {"", "batch=2"}) calls.add_masked(choice.tile.m + 3, choice.tile.n + 5, batch);
    }
  }
  return trials;
}

}  // namespace kiln::cli
