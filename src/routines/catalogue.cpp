#include "routines/catalogue.hpp"

#include <algorithm>
#include <memory>

#include "generator/families/gemm/repack.hpp"
#include "plan/gemm.hpp"
#include "plan/matvec.hpp"
#include "plan/solve.hpp"
#include "plan/stream.hpp"
#include "routines/byte_copy.hpp"
#include "routines/named_kernels.hpp"
#include "routines/rotation.hpp"
#include "routines/tile_map.hpp"

namespace kiln::routines {
namespace {

// Adds a routine's kernels.
struct Collector {
  template <class Kernel>
  void add(const Kernel& kernel) {
    const std::uint64_t key = kernel.fingerprint(), key_with_tables = generator::fingerprint_with_tables(key);
    if (!has_key(sources, key)) add(key, generate(kernel));
    if (has_tables && !has_key(sources, key_with_tables)) add(key_with_tables, with_tables(generate(kernel)));
  }

  template <class Kernel>
  void add(const std::optional<Kernel>& kernel) {
    if (kernel) add(*kernel);
  }

  void add(std::uint64_t key, generator::GeneratedKernel generated) {
    generated = fitted(std::move(generated), profile.parameter_bytes);
    if (generated.spills) Collector{profile, sources}.add(generator::SpillKernel{*generated.spills});
    sources.push_back({key, to_source(std::move(generated))});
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

  // A call may ask for any compute mode.
  void add_gemm(Type factors, generator::Masks masks) {
    for (const ComputeMode mode : {ComputeMode::standard, ComputeMode::tf32, ComputeMode::split}) {
      plan::GemmKind kind{generator::format_of(factors, mode), masks, epilogue};
      if (mode != ComputeMode::standard && !kind.format.has_mode()) return;
      add_gemm(kind);
      // The parts of a split product leave the epilogue to the launch that adds them up.
      if (std::exchange(kind.epilogue, nullptr) != nullptr) add_gemm(kind);
    }
  }

  void add_gemm(const plan::GemmKind& kind) {
    // The only batched routines with a triangle multiply a matrix by its own transpose.
    const auto is_reachable = [&](const generator::GemmKernel& kernel) {
      return !is_batched || !kind.masks.any() || !kernel.a_along_depth || kernel.b_along_depth;
    };
    for (const generator::GemmKernel& kernel : plan::gemm_kernels(profile, kind)) {
      if (is_reachable(kernel)) add(kernel);
      if (kernel.tile.inner->is_native()) add(generator::RepackKernel{kind.format});
    }
    if (!is_batched) return;
    for (const generator::GemmKernel& kernel : plan::bunched_gemm_kernels(profile, kind)) {
      if (is_reachable(kernel)) add(kernel);
    }
  }

  void add_needed(unsigned needs, Type type) {
    if (generator::is_16_bit(type)) needs |= needs_matvec | needs_packed_matvec;  // for a single row or column of C
    const auto has = [needs](unsigned any) { return (needs & any) != 0; };
    for (const Type output : {generator::sum_type(type), type}) {
      if (!has(needs_matvec | needs_gemm)) continue;
      add(plan::gemm_finish_kernel(profile, output, epilogue));
      add(plan::gemm_finish_kernel(profile, output, nullptr));  // for sums that are made apart from the epilogue
    }
    if (has(needs_matvec)) add(plan::matvec_kernel(profile, type));
    for (const generator::Walk walk : {generator::Walk::across, generator::Walk::along}) {
      // No table is known to lead to aligned entries.
      if (has(needs_packed_matvec)) Collector{profile, sources}.add(plan::packed_matvec_kernel(profile, type, walk));
    }
    if (has(needs_symmetric_matvec)) add(plan::symmetric_matvec_kernel(profile, type));
    if (has(needs_vector_solve)) add(plan::vector_solve_kernel(profile, type));
    if (has(needs_block_solve)) add(plan::block_solve_kernel(profile, type));
    if (has(needs_block_solve) && is_batched) add(plan::bunched_solve_kernel(profile, type));
    if (has(needs_rank_1)) add_tile_map(TileMap::rank_1, type);
    if (has(needs_rank_2)) add_tile_map(TileMap::rank_2, type);
    if (has(needs_copy)) add_tile_map(TileMap::copy, type);
    if (has(needs_sum)) add_tile_map(TileMap::sum, type);
    if (has(needs_scaling)) add_tile_map(TileMap::row_scaling, type);
    if (has(needs_scaling)) add_tile_map(TileMap::column_scaling, type);
    if (has(needs_swap)) add_stream(level1(Level1::swap).formula(type));
    if (has(needs_gemm)) add_gemm(type, {});
    if (has(needs_masked_factor)) add_gemm(type, {.factors = true});
    if (has(needs_masked_output)) add_gemm(type, {.output = true});
  }

  template <class Kernel>
  void add_rotation(Type type) {
    add(rotation_kernel<Kernel>(profile, type));
  }

  const plan::Profile& profile;
  Sources& sources;
  bool is_batched = false;
  const generator::Formula* epilogue = nullptr;
  bool has_tables = is_batched;  // then each kernel comes with and without them
};

// Adds what the fronts run on a routine's behalf. It follows src/api/c/call.cpp and bindings/python/native.
struct HelperCollector {
  void add_for(const MatrixRoutine& routine, Type type) {
    const bool is_gemm = routine.family == "gemm" || routine.family == "gemm_batch";
    if (is_gemm && type == Type::float16) add_conversion(type, Type::float32);

    const bool serves_matmul = is_gemm || routine.family == "gemv_batch";
    if (!has_python() || (routine.group == batched && !serves_matmul)) return;
    add_copies(type);
    if (generator::is_16_bit(type)) add_copies(type == Type::float16 ? Type::bfloat16 : Type::float16);  // an output
    if ((routine.needs & (needs_rank_1 | needs_rank_2)) != 0) add_zeros(type);
    if (serves_matmul) {
      const unsigned needs_gemv = type == Type::int8 ? 0U : needs_matvec | needs_packed_matvec;
      strided_batches().add_needed(needs_gemm | needs_gemv, type);
    }
  }

  void add_for(const VectorRoutine& routine, Type type, bool is_batched) {
    if (generator::is_16_bit(type)) {
      if (!routine.formula(type).scalars.empty()) add_conversion(type, Type::float32);
      if (!routine.formula(type).reductions.empty()) add_conversion(Type::float32, type);
    }
    if (!has_python() || is_batched) return;
    add_copies(type);
    // Python chooses between the forms for a real and a complex scalar by its value.
    if (!generator::is_complex(type) || (routine.family() != "scal" && routine.family() != "rot")) return;
    for (const VectorRoutine& form : level1_routines()) {
      if (form.family() == routine.family()) Collector{profile, sources}.add_stream(form.formula(type));
    }
  }

  void add_for_rotation(Type type, bool has_new_vector) {
    if (!has_python()) return;
    add_copies(type);
    if (has_new_vector) add_zeros(type);
  }

  void add_for(const generator::Formula& formula) {
    if (!has_python() || formula.has_blocks()) return;
    Type results = Type::float32;
    for (const generator::FormulaVector& vector : formula.vectors) {
      if (generator::ordinal(vector.storage) < generator::named_types.size()) add_copies(vector.storage);
      if (generator::is_double(vector.storage)) results = Type::float64;
    }
    if (formula.reductions.empty()) return;
    add_copies(Type::float32);
    if (formula.needs_double()) add_copies(Type::float64);
    if (formula.skip_condition == generator::no_node) return;
    add_zeros(results);
    if (generator::is_complex(formula.reductions.front().result)) add_zeros(generator::complex_type(results));
  }

  void add_conversion(Type from, Type to) {
    if (helpers == Helpers::none) return;
    const NamedKernel& convert = *std::ranges::find(named_kernels(), "convert", &NamedKernel::name);
    const fused::Types types{.vectors = {{from}, {to}}, .has_double = has_double};
    Collector{profile, sources}.add_stream(fused::Internals::definition(convert.kernel)->specialised(types).formula);
  }

  // Scalars, sums and the parts of complex numbers are copied as reals.
  void add_copies(Type type) {
    const VectorRoutine& copy = level1(Level1::copy);
    if (type == Type::int8) {
      Collector{profile, sources}.add(byte_copy_kernel(profile));
    } else {
      strided_batches().add_stream(copy.formula(type));
    }
    strided_batches().add_stream(copy.formula(generator::real_type(type)));
  }

  void add_zeros(Type type) { Collector{profile, sources}.add(plan::gemm_finish_kernel(profile, type, nullptr)); }

  [[nodiscard]] Collector strided_batches() const {
    return {.profile = profile, .sources = sources, .is_batched = true, .has_tables = false};
  }
  [[nodiscard]] bool has_python() const { return helpers == Helpers::of_c_and_python; }

  const plan::Profile& profile;
  Helpers helpers;
  Sources& sources;
  bool has_double = false;
};

}  // namespace

std::vector<CatalogueEntry> catalogue(bool has_double) {
  std::vector<CatalogueEntry> routines;
  for (const Type type : generator::named_types) {
    const auto offer = [&](std::string_view group, std::string_view family, const Names& names, Type arithmetic,
                           auto collect, auto help) {
      const std::string_view name = names.at(generator::ordinal(type));
      const auto add_sources = [collect, is_batched = group == batched](const plan::Profile& profile, Sources& to) {
        collect(Collector{profile, to, is_batched});
      };
      const auto add_helpers = [help, has_double](const plan::Profile& profile, Helpers helpers, Sources& to) {
        help(HelperCollector{profile, helpers, to, has_double});
      };
      if (!generator::is_precision(type)) group = family = "narrow";
      if (!name.empty())
        routines.push_back({group, family, name, generator::is_double(arithmetic), add_sources, add_helpers});
    };
    const auto no_help = [](const HelperCollector& /*to*/) {};
    for (const MatrixRoutine& routine : matrix_routines) {
      offer(
          routine.group, routine.family, routine.names, type,
          [type, &routine](Collector to) { to.add_needed(routine.needs, type); },
          [type, &routine](HelperCollector to) { to.add_for(routine, type); });
    }
    const auto rotg = [type](Collector to) { to.add_rotation<generator::GivensKernel>(type); };
    const auto rotmg = [type](Collector to) { to.add_rotation<generator::ModifiedGivensKernel>(type); };
    offer("level1", "rotg", rotg_names, type, rotg, [type](HelperCollector to) { to.add_for_rotation(type, false); });
    offer("level1", "rotmg", rotmg_names, type, rotmg, [type](HelperCollector to) { to.add_for_rotation(type, true); });
    offer(batched, "rotg_batch", rotg_batch_names, type, rotg, no_help);
    offer(batched, "rotmg_batch", rotmg_batch_names, type, rotmg, no_help);
    for (const VectorRoutine& routine : level1_routines()) {
      const generator::Formula& formula = routine.formula(type);
      const auto collect = [&formula](Collector to) { to.add_stream(formula); };
      offer("level1", routine.family(), routine.names(), formula.arithmetic, collect,
            [type, &routine](HelperCollector to) { to.add_for(routine, type, false); });
      offer(batched, routine.batch_family(), routine.batch_names(), formula.arithmetic, collect,
            [type, &routine](HelperCollector to) { to.add_for(routine, type, true); });
    }
    for (const NamedKernel& kernel : named_kernels()) {
      const auto& [s, d, c, z] = kernel.typed_names;
      offer(
          "fused", kernel.name, {s, d, c, z}, type,
          [&kernel, type, has_double](Collector to) { to.add_stream(kernel.formula(type, has_double)); }, no_help);
    }
  }
  return routines;
}

CatalogueEntry entry_for(generator::Formula formula) {
  const auto shared = std::make_shared<const generator::Formula>(std::move(formula));
  return {.add_sources =
              [shared](auto& profile, Sources& to) {
                Collector{profile, to}.add_stream(*shared);
              },
          .add_helpers =
              [shared](auto& profile, Helpers helpers, Sources& to) {
                HelperCollector{profile, helpers, to}.add_for(*shared);
              }};
}

CatalogueEntry entry_for_epilogue(std::string_view routine, generator::Formula formula) {
  for (const Type type : generator::named_types) {
    const bool is_batched = routine == names_of("gemm_batch").at(generator::ordinal(type));
    if (!is_batched && routine != names_of("gemm").at(generator::ordinal(type))) continue;
    generator::validate_epilogue(formula, generator::sum_type(type));
    return {.add_sources = [=, formula = std::move(formula)](auto& profile, Sources& to) {
      Collector{profile, to, is_batched, &formula}.add_needed(needs_gemm, type);
    }};
  }
  throw std::invalid_argument(fmt::format("\"{:.40}\" takes no epilogue; the forms of gemm do", routine));
}

bool has_key(const Sources& sources, std::uint64_t key) {
  return std::ranges::find(sources, key, &runtime::KeyedSource::key) != sources.end();
}

}  // namespace kiln::routines
