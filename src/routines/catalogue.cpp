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

// Adds a routine's kernels. Those of a batched routine come with and without tables.
struct Collector {
  template <class Kernel>
  void add(const Kernel& kernel) {
    const std::uint64_t key = kernel.fingerprint(), key_with_tables = generator::fingerprint_with_tables(key);
    if (!has_key(sources, key)) sources.push_back({key, to_source(generate(kernel))});
    if (is_batched && !has_key(sources, key_with_tables))
      sources.push_back({key_with_tables, to_source(with_tables(generate(kernel)))});
  }

  template <class Kernel>
  void add(const std::optional<Kernel>& kernel) {
    if (kernel) add(*kernel);
  }

  void add_stream(const generator::Formula& formula) {
    for (const bool is_unit : {profile.has_unit_variants, false}) {
      const generator::StreamKernel kernel = plan::stream_kernel(profile, formula, is_unit);
      add(kernel);
      if (is_batched) add(plan::bunched(kernel));
    }
  }

  void add_tile_map(TileMap which, Type type) {
    for (const bool unit_increments : {true, false}) add(tile_map_kernel(profile, which, type, unit_increments));
  }

  void add_gemm(Type type, generator::Cuts cuts) {
    for (const generator::GemmKernel& kernel : plan::gemm_kernels(profile, type, cuts)) add(kernel);
    if (!is_batched) return;
    for (const generator::GemmKernel& kernel : plan::bunched_gemm_kernels(profile, type, cuts)) add(kernel);
  }

  void add_needed(unsigned needs, Type type) {
    const auto has = [needs](unsigned any) { return (needs & any) != 0; };
    if (has(needs_matvec | needs_gemm)) add(plan::gemm_finish_kernel(profile, type));
    if (has(needs_matvec)) add(plan::matvec_kernel(profile, type));
    if (has(needs_symmetric_matvec)) add(plan::symmetric_matvec_kernel(profile, type));
    if (has(needs_vector_solve)) add(plan::vector_solve_kernel(profile, type));
    if (has(needs_block_solve)) add(plan::block_solve_kernel(profile, type));
    if (has(needs_block_solve) && is_batched) add(plan::bunched_solve_kernel(profile, type));
    if (has(needs_rank_1)) add_tile_map(TileMap::rank_1, type);
    if (has(needs_rank_2)) add_tile_map(TileMap::rank_2, type);
    if (has(needs_copy)) add_tile_map(TileMap::copy, type);
    if (has(needs_sum)) add_tile_map(TileMap::sum, type);
    if (has(needs_swap)) add_stream(level1(Level1::swap).formula(type));
    if (has(needs_gemm)) add_gemm(type, {});
    if (has(needs_cut_factor)) add_gemm(type, {.factors = true});
    if (has(needs_cut_output)) add_gemm(type, {.output = true});
  }

  template <class Kernel>
  void add_rotation(Type type) {
    add(rotation_kernel<Kernel>(profile, type));
  }

  const plan::Profile& profile;
  Sources& sources;
  bool is_batched = false;
};

}  // namespace

std::vector<CatalogueEntry> catalogue(bool has_double) {
  std::vector<CatalogueEntry> routines;
  for (const Type type : generator::precisions) {
    const auto offer = [&](std::string_view group, std::string_view family, const Names& names, Type arithmetic,
                           auto collect) {
      const std::string_view name = names.at(generator::ordinal(type));
      const auto add_sources = [collect, is_batched = group == batched](const plan::Profile& profile, Sources& to) {
        collect(Collector{profile, to, is_batched});
      };
      if (!name.empty()) routines.push_back({group, family, name, generator::is_double(arithmetic), add_sources});
    };
    for (const MatrixRoutine& routine : matrix_routines) {
      offer(routine.group, routine.family, routine.names, type,
            [type, &routine](Collector to) { to.add_needed(routine.needs, type); });
    }
    const auto rotg = [type](Collector to) { to.add_rotation<generator::GivensKernel>(type); };
    const auto rotmg = [type](Collector to) { to.add_rotation<generator::ModifiedGivensKernel>(type); };
    offer("level1", "rotg", rotg_names, type, rotg);
    offer("level1", "rotmg", rotmg_names, type, rotmg);
    offer(batched, "rotg_batch", rotg_batch_names, type, rotg);
    offer(batched, "rotmg_batch", rotmg_batch_names, type, rotmg);
    for (const VectorRoutine& routine : level1_routines()) {
      const generator::Formula& formula = routine.formula(type);
      const auto collect = [&formula](Collector to) { to.add_stream(formula); };
      offer("level1", routine.family(), routine.names(), formula.arithmetic, collect);
      offer(batched, routine.batch_family(), routine.batch_names(), formula.arithmetic, collect);
    }
    for (const NamedKernel& kernel : named_kernels()) {
      const auto& [s, d, c, z] = kernel.typed_names;
      offer("fused", kernel.name, {s, d, c, z}, type,
            [&kernel, type, has_double](Collector to) { to.add_stream(kernel.formula(type, has_double)); });
    }
  }
  return routines;
}

CatalogueEntry entry_for(generator::Formula formula) {
  return {.add_sources = [formula = std::move(formula)](auto& profile, Sources& to) {
    Collector{profile, to}.add_stream(formula);
  }};
}

bool has_key(const Sources& sources, std::uint64_t key) {
  return std::ranges::find(sources, key, &runtime::KeyedSource::key) != sources.end();
}

}  // namespace kiln::routines
