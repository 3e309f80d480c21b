#include "routines/catalogue.hpp"

#include <algorithm>
#include <memory>

#include "plan/gemm.hpp"
#include "routines/axis.hpp"
#include "routines/byte_copy.hpp"
#include "routines/convolution.hpp"
#include "routines/factor.hpp"
#include "routines/gemm.hpp"
#include "routines/in_place_copy.hpp"
#include "routines/level3.hpp"
#include "routines/linear_systems.hpp"
#include "routines/matvec.hpp"
#include "routines/named_kernels.hpp"
#include "routines/quantised.hpp"
#include "routines/reflectors.hpp"
#include "routines/rotation.hpp"
#include "routines/solve.hpp"
#include "routines/stream.hpp"
#include "routines/tile_map.hpp"
#include "runtime/words.hpp"

namespace kiln::routines {
namespace {

struct MatrixKernels {
  void (*list)(const Variants&);
  generator::Masks masks;
};

// One for each of `matrix_routines`.
constexpr std::array<MatrixKernels, matrix_routines.size()> matrix_kernels{{
#include "matrix_kernels.inc"
}};

template <class Kernel>
void list_rotation(const Variants& variants) {
  variants.add(rotation_kernel<Kernel>(variants.profile, variants.type));
}

// Also if it is the batch form of one.
bool is_solver(const MatrixKernels& kernels) {
  const auto* const plain = std::ranges::find(matrix_kernels, kernels.list, &MatrixKernels::list);
  return matrix_routines.at(plain - matrix_kernels.begin()).group == "lapack";
}

// Adds what the fronts run on a routine's behalf. It follows src/api/c/call.cpp and bindings/python/native.
struct HelperCollector {
  void add_for(const MatrixRoutine& routine, const MatrixKernels& kernels, Type type) {
    const bool is_gemm = routine.family == "gemm" || routine.family == "gemm_batch";
    if (is_gemm && type == Type::float16) add_widening(type);

    if (has_python() && is_solver(kernels)) return add_for_solver(kernels, type);

    const bool serves_matmul = is_gemm || routine.family == "gemv_batch";
    if (!has_python() || (routine.group == batched && !serves_matmul)) return;
    add_copies(type);
    for (const Type output : generator::named_types) {
      if (generator::is_16_bit(type) && generator::is_16_bit(output)) add_copies(output);
    }
    if (kernels.list == list_rank_1_update || kernels.list == list_rank_2_update) add_zeros(type);
    if (serves_matmul) list_gemm(strided_batches(type));
    if (serves_matmul && !generator::is_integer(type)) list_matvec(strided_batches(type));
  }

  // kilnblas.linalg takes stacks, works on copies, and looks at what goes in and what comes out.
  void add_for_solver(const MatrixKernels& kernels, Type type) {
    Variants stacks = strided_batches(type);
    list_scaled_copy(stacks);
    for (const Type copied : {type, Type::int8, Type::float32}) add_copies(copied);  // also other dtypes, and pivots
    list_stream(stacks, level1(Level1::dot).formula(type));
    if (kernels.list == list_least_squares) list_stream(stacks, level1(Level1::nrm2).formula(type));
    stacks.masks = kernels.masks;
    kernels.list(stacks);
  }

  void add_for(const VectorRoutine& routine, Type type, bool is_batched) {
    const generator::Formula& formula = routine.formula(type);
    if (generator::is_16_bit(type) && !formula.scalars.empty() && formula.reductions.empty()) add_widening(type);
    if (!has_python() || is_batched) return;
    add_copies(type);
    // Python chooses between the forms for a real and a complex scalar by its value.
    if (!generator::is_complex(type) || (routine.family() != "scal" && routine.family() != "rot")) return;
    for (const VectorRoutine& form : level1_routines()) {
      if (form.family() == routine.family()) list_stream({profile, sources}, form.formula(type));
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

  void add_widening(Type from) {
    if (helpers == Helpers::none) return;
    const NamedKernel& convert = *std::ranges::find(named_kernels(), "convert", &NamedKernel::name);
    const fused::Types types{.vectors = {{from}, {Type::float32}}, .has_double = has_double};
    list_stream({profile, sources}, fused::Internals::definition(convert.kernel)->specialised(types).formula);
  }

  // Scalars, sums and the parts of complex numbers are copied as reals.
  void add_copies(Type type) {
    const VectorRoutine& copy = level1(Level1::copy);
    if (generator::is_integer(type)) {
      Variants{profile, sources}.add(generator::ByteCopyKernel{plan::elementwise_runs(profile)});
    } else {
      list_stream(strided_batches(), copy.formula(type));
    }
    list_stream(strided_batches(), copy.formula(generator::real_type(type)));
  }

  void add_zeros(Type type) { Variants{profile, sources}.add(plan::gemm_finish_kernel(profile, type, nullptr)); }

  [[nodiscard]] Variants strided_batches(Type type = Type::float32) const {
    return {.profile = profile, .sources = sources, .type = type, .is_batched = true, .has_tables = false};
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
      const auto add_sources = [collect, type, is_batched = group == batched](const plan::Profile& profile,
                                                                              Sources& to) {
        collect(Variants{profile, to, type, is_batched});
      };
      const auto add_helpers = [help, has_double](const plan::Profile& profile, Helpers helpers, Sources& to) {
        help(HelperCollector{profile, helpers, to, has_double});
      };
      if (!generator::is_precision(type)) group = family = "narrow";
      if (!name.empty())
        routines.push_back({group, family, name, generator::is_double(arithmetic), add_sources, add_helpers});
    };
    const auto no_help = [](const HelperCollector& /*to*/) {};
    for (std::size_t row = 0; const MatrixRoutine& routine : matrix_routines) {
      const MatrixKernels& kernels = matrix_kernels.at(row++);
      const auto collect = [&kernels](Variants to) {
        to.masks = kernels.masks;
        kernels.list(to);
      };
      offer(routine.group, routine.family, routine.names, type, collect,
            [type, &routine, &kernels](HelperCollector to) { to.add_for(routine, kernels, type); });
    }
    const auto rotg = list_rotation<generator::GivensKernel>;
    const auto rotmg = list_rotation<generator::ModifiedGivensKernel>;
    offer("level1", "rotg", rotg_names, type, rotg, [type](HelperCollector to) { to.add_for_rotation(type, false); });
    offer("level1", "rotmg", rotmg_names, type, rotmg, [type](HelperCollector to) { to.add_for_rotation(type, true); });
    offer(batched, "rotg_batch", rotg_batch_names, type, rotg, no_help);
    offer(batched, "rotmg_batch", rotmg_batch_names, type, rotmg, no_help);
    for (const VectorRoutine& routine : level1_routines()) {
      const generator::Formula& formula = routine.formula(type);
      const auto collect = [&formula](const Variants& to) { list_stream(to, formula); };
      offer("level1", routine.family(), routine.names(), formula.arithmetic, collect,
            [type, &routine](HelperCollector to) { to.add_for(routine, type, false); });
      offer(batched, routine.batch_family(), routine.batch_names(), formula.arithmetic, collect,
            [type, &routine](HelperCollector to) { to.add_for(routine, type, true); });
    }
    for (const NamedKernel& kernel : named_kernels()) {
      const auto& [s, d, c, z] = kernel.typed_names;
      offer(
          "fused", kernel.name, {s, d, c, z}, type,
          [&kernel, type, has_double](const Variants& to) { list_stream(to, kernel.formula(type, has_double)); },
          no_help);
    }
  }
  return routines;
}

CatalogueEntry entry_for(generator::Formula formula) {
  const auto shared = std::make_shared<const generator::Formula>(std::move(formula));
  return {.add_sources =
              [shared](auto& profile, Sources& to) {
                (shared->is_along_axis() ? list_along_axis : list_stream)({profile, to}, *shared);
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
    generator::validate_epilogue(formula, generator::epilogue_type(type));
    return {.add_sources = [=, formula = std::move(formula)](auto& profile, Sources& to) {
      list_gemm({.profile = profile, .sources = to, .type = type, .is_batched = is_batched, .epilogue = &formula});
    }};
  }
  std::vector<std::string_view> forms;
  for (const Names& names : {names_of("gemm"), names_of("gemm_batch")})
    forms.insert(forms.end(), names.begin(), names.end());
  throw std::invalid_argument(fmt::format("\"{:.40}\" takes no epilogue; the forms of gemm do{}", routine,
                                          runtime::suggestion(routine, forms)));
}

}  // namespace kiln::routines
