#include "routines/catalogue.hpp"

#include <algorithm>

#include "plan/gemm.hpp"
#include "plan/matvec.hpp"
#include "plan/solve.hpp"
#include "plan/stream.hpp"
#include "routines/named_kernels.hpp"
#include "routines/rotation.hpp"
#include "routines/tile_map.hpp"

namespace kiln::routines {
namespace {

template <class Kernel>
void add(Sources& sources, const Kernel& kernel) {
  const std::uint64_t key = kernel.fingerprint();
  if (!has_key(sources, key)) sources.push_back({key, to_source(generate(kernel))});
}

void add_stream(Sources& sources, const plan::Profile& profile, const generator::Formula& formula) {
  for (const bool is_unit : {profile.has_unit_variants, false})
    add(sources, plan::stream_kernel(profile, formula, is_unit));
}

void add_tile_map(Sources& sources, const plan::Profile& profile, TileMap which, Type type) {
  for (const bool unit_increments : {true, false}) add(sources, tile_map_kernel(profile, which, type, unit_increments));
}

void add_needed(Sources& sources, const plan::Profile& profile, unsigned needs, Type type) {
  const auto has = [needs](unsigned any) { return (needs & any) != 0; };
  if (has(needs_matvec | needs_gemm)) add(sources, plan::gemm_finish_kernel(profile, type));
  if (has(needs_matvec)) add(sources, plan::matvec_kernel(profile, type));
  if (const auto kernel = plan::symmetric_matvec_kernel(profile, type); kernel && has(needs_symmetric_matvec))
    add(sources, *kernel);
  if (has(needs_vector_solve)) add(sources, plan::vector_solve_kernel(profile, type));
  if (has(needs_block_solve)) add(sources, plan::block_solve_kernel(profile, type));
  if (has(needs_rank_1)) add_tile_map(sources, profile, TileMap::rank_1, type);
  if (has(needs_rank_2)) add_tile_map(sources, profile, TileMap::rank_2, type);
  if (has(needs_copy)) add_tile_map(sources, profile, TileMap::copy, type);
  if (has(needs_sum)) add_tile_map(sources, profile, TileMap::sum, type);
  if (has(needs_swap)) add_stream(sources, profile, level1(Level1::swap).formula(type));
  for (const bool is_cut : {false, true}) {
    if (!has(is_cut ? needs_cut_gemm : needs_gemm)) continue;
    for (const generator::GemmKernel& kernel : plan::gemm_kernels(profile, type, is_cut)) add(sources, kernel);
  }
}

}  // namespace

std::vector<CatalogueEntry> catalogue(bool has_double) {
  std::vector<CatalogueEntry> routines;
  for (const Type type : generator::precisions) {
    const auto offer = [&](std::string_view group, std::string_view family, const Names& names, Type arithmetic,
                           auto add_sources) {
      const std::string_view name = names.at(generator::ordinal(type));
      if (!name.empty()) routines.push_back({group, family, name, generator::is_double(arithmetic), add_sources});
    };
    for (const MatrixRoutine& routine : matrix_routines) {
      offer(routine.group, routine.family, routine.names, type,
            [type, &routine](auto& profile, Sources& to) { add_needed(to, profile, routine.needs, type); });
    }
    offer("level1", "rotg", rotg_names, type, [type](auto&, Sources& to) { add(to, generator::GivensKernel{type}); });
    offer("level1", "rotmg", rotmg_names, type,
          [type](auto&, Sources& to) { add(to, generator::ModifiedGivensKernel{type}); });
    for (const VectorRoutine& routine : level1_routines()) {
      const generator::Formula& formula = routine.formula(type);
      offer("level1", routine.family(), routine.names(), formula.arithmetic,
            [&formula](auto& profile, Sources& to) { add_stream(to, profile, formula); });
    }
    for (const NamedKernel& kernel : named_kernels()) {
      const auto& [s, d, c, z] = kernel.typed_names;
      offer("fused", kernel.name, {s, d, c, z}, type, [&kernel, type, has_double](auto& profile, Sources& to) {
        add_stream(to, profile, kernel.formula(type, has_double));
      });
    }
  }
  return routines;
}

CatalogueEntry entry_for(generator::Formula formula) {
  return {
      .add_sources = [formula = std::move(formula)](auto& profile, Sources& to) { add_stream(to, profile, formula); }};
}

bool has_key(const Sources& sources, std::uint64_t key) {
  return std::ranges::find(sources, key, &runtime::KeyedSource::key) != sources.end();
}

}  // namespace kiln::routines
