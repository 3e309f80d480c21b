#include "routines/gemm.hpp"

#include "plan/gemm.hpp"
#include "plan/gemm_search.hpp"
#include "plan/repack.hpp"
#include "routines/gemm_plans.hpp"
#include "routines/matvec.hpp"
#include "routines/quantised.hpp"
#include "routines/slabs.hpp"
#include "routines/small_entries.hpp"

namespace kiln::routines {
namespace {

using generator::Epilogue;
using generator::GemmArguments;
using std::int64_t;

bool needs_no_repack(const MatrixView& factor) {
  const int64_t stride = std::max({factor.row_stride, factor.column_stride, factor.batch_stride});
  return factor.has_aligned_lines() && stride <= generator::max_native_stride_bytes / generator::size_of(factor.type);
}

// `workspace` counts bytes.
bool repack_factors(Call& call, const plan::GemmPlan& plan, GemmArguments& product, Memory workspace) {
  if (plan.a_bytes + plan.b_bytes == 0) return true;
  MatrixView b_transposed = product.b.transposed();
  const generator::RepackKernel kernel{plan.kernel.format};
  const plan::RepackPlan repack = plan::plan_repack(kernel, plan.a_bytes != 0 ? &product.a : nullptr,
                                                    plan.b_bytes != 0 ? &b_transposed : nullptr, workspace);
  product.b = b_transposed.transposed();
  return call.launch(kernel, repack.arguments, repack.groups);
}

// Adds up the products in the workspace, and then finishes the C that they share, with the first one's beta.
void multiply_apart(Call& call, std::initializer_list<GemmArguments> products) {
  const GemmArguments& first = *products.begin();
  const MatrixView& c = first.c;
  const Type type = generator::sum_type(first.a.type);
  const Call::Temporary aside(call, c.rows * c.columns * c.batch * generator::size_of(type));
  MatrixView sums = aside.matrix(type, c.rows, c.columns, c.batch);
  sums.below = c.below;
  sums.above = c.above;
  for (const GemmArguments& each : products)
    gemm(call, {each.alpha, each.a, each.b, {&each == &first ? 0 : 1}, sums, {}, {}, {}, each.patches});
  call.with_best_profile([&](const plan::Profile& profile) {
    return add_products(call, profile, {{1}, sums.memory, 1, first.beta, c, first.epilogue});
  });
}

// Without its patches.
GemmArguments part_of(const GemmArguments& whole, const Slab& slab) {
  return {whole.alpha.from_entry(slab.entry),
          slab.of_a(whole.a),
          slab.of_b(whole.b),
          slab.start == 0 ? whole.beta.from_entry(slab.entry) : ScalarOperand{1},
          slab.of_c(whole.c),
          whole.epilogue.with_each([&](const MatrixView& view) { return slab.of_c(view); })};
}

void multiply_by_slabs(Call& call, const GemmArguments& whole, const plan::GemmSizes& most, bool sums_apart) {
  for_each_slab({whole.c.rows, whole.c.columns, whole.a.columns, whole.c.batch}, most, [&](const Slab& slab) {
    GemmArguments part = part_of(whole, slab);
    generator::Patches patches;
    if (whole.patches != nullptr) {
      part.patches = &(patches = *whole.patches);
      patches.first_row += slab.row;
      patches.first_column += slab.start;
    }
    sums_apart ? multiply_apart(call, {part}) : gemm(call, part);
  });
}

// GEMM would waste most of a tile on it. gemv cannot conjugate its vector.
bool is_matvec(const GemmArguments& product) {
  const auto& [alpha, a, b, beta, c, epilogue, division, panels, patches, counters] = product;
  const bool has_vector = c.columns == 1 ? !b.conjugate : c.rows == 1 && !a.conjugate;
  return has_vector && !generator::is_integer(a.type) && epilogue.formula == nullptr && patches == nullptr &&
         !a.is_masked() && !b.is_masked() && !c.is_masked() && alpha.batch_stride == 0 && beta.batch_stride == 0;
}

// Where GEMM adds up floats in double, gemv would be less accurate.
bool is_matvec_as_accurate(const plan::Profile& profile, Type type) {
  return generator::is_narrow(type) || generator::is_double(type) ||
         !profile.tiles(type).front().tile.inner->needs.double_precision;
}

bool is_onto_triangle(const GemmArguments& product) {
  return product.c.is_masked() && product.c.rows == product.c.columns && !product.a.is_masked() &&
         !product.b.is_masked();
}

void list_products(const Variants& variants, const plan::GemmKind& kind, bool is_by_transpose) {
  const auto is_reachable = [&](const generator::GemmKernel& kernel) {
    return !is_by_transpose || !kernel.a_along_depth || kernel.b_along_depth;
  };
  for (const generator::GemmKernel& kernel : plan::gemm_kernels(variants.profile, kind)) {
    if (is_reachable(kernel)) variants.add(kernel);
    if (kernel.tile.inner->is_native()) variants.add(generator::RepackKernel{kind.format});
  }
  if (!variants.is_batched) return;
  for (const generator::GemmKernel& kernel : plan::bunched_gemm_kernels(variants.profile, kind)) {
    if (is_reachable(kernel)) variants.add(kernel);
  }
}

// A call may ask for any compute mode. A block of a triangle may be whole, and the parts of a split k leave the
// epilogue to the launch that adds them up.
void list_products(const Variants& variants, bool is_by_transpose) {
  for (const ComputeMode mode : {ComputeMode::standard, ComputeMode::tf32, ComputeMode::split}) {
    const generator::Format format = generator::format_of(variants.type, mode);
    list_products(variants, {format}, /*is_by_transpose=*/false);
    list_products(variants, {format, variants.masks, variants.epilogue}, is_by_transpose);
  }
  if (!generator::is_integer(variants.type)) list_matvec(variants.unmasked());
  if (variants.masks.output) list_small_tiles(variants);
  if (generator::is_integer(variants.type)) list_rescale(variants);
  list_scale(variants);
}

Epilogue transposed(const Epilogue& epilogue) { return epilogue.with_each(std::mem_fn(&MatrixView::transposed)); }

GemmArguments transposed(const GemmArguments& product) {
  return {product.alpha, product.b.transposed(), product.a.transposed(),
          product.beta,  product.c.transposed(), transposed(product.epilogue)};
}

}  // namespace

plan::GemmProblem problem_of(const Call& call, const GemmArguments& product) {
  const MatrixView &a = product.a, &b = product.b, &c = product.c;
  return {{generator::format_of(a.type, call.compute_mode()),
           {a.is_masked() || b.is_masked(), c.is_masked()},
           product.epilogue.formula,
           product.patches != nullptr},
          {c.rows, c.columns, a.columns, c.batch},
          {a.row_stride != 1 && product.patches == nullptr, needs_no_repack(a), a.batch_stride == 0},
          {b.row_stride == 1, needs_no_repack(b), b.batch_stride == 0},
          generator::is_16_bit(c.type),
          call.workspace_limit(),
          product.epilogue.reads_c};
}

bool multiply(Call& call, const plan::Profile& profile, const plan::GemmPlan& plan, GemmArguments product) {
  product.division = plan.division;
  if (plan.workspace_bytes() != 0) {
    const Call::Workspace workspace = call.workspace(plan.workspace_bytes());
    product.panels = workspace.memory;
    if (plan.combines || plan.kernel.tile.inner->is_for_cpu) product.counters = workspace.counters;
  }
  if (!repack_factors(call, plan, product, product.panels + plan.panel_bytes)) return false;
  if (plan.product_bytes == 0) return call.launch(plan.kernel, product, plan.groups);

  const MatrixView c = product.c;
  const Type type = plan.kernel.format.sums();
  const int64_t parts = plan.division.parts;
  const Memory products = product.panels + (plan.workspace_bytes() - plan.product_bytes) / generator::size_of(type);
  const ScalarOperand alpha = std::exchange(product.alpha, {1});
  const ScalarOperand beta = std::exchange(product.beta, {0});
  product.c = {products, type, c.rows, c.columns, 1, c.rows, parts * c.rows * c.columns, c.batch};
  product.c.below = c.below;
  product.c.above = c.above;
  return call.launch(plan.kernel, product, plan.groups) &&
         add_products(call, profile, {alpha, products, parts, beta, c, product.epilogue});
}

void gemm(Call& call, const GemmArguments& product) {
  const auto& [alpha, a, b, beta, c, epilogue, division, panels, patches, counters] = product;
  if (c.row_stride != 1) return gemm(call, transposed(product));
  if (generator::is_integer(a.type) && epilogue.formula == nullptr &&
      (c.type == Type::float32 || alpha.is_fraction() || beta.is_fraction()))
    return quantised_gemm(call, {alpha, a, b, beta, c});
  if (!a.has_elements() || !b.has_elements() || alpha.is_known(0)) return scale(call, beta, c, epilogue);
  if (!c.has_elements()) return;
  if (is_onto_triangle(product) && on_small_tiles(call, {alpha, a, b, beta, c})) return;
  plan::GemmPlan plan;
  bool is_for_matvec = false;
  call.with_best_profile([&](const plan::Profile& profile) {
    is_for_matvec = is_matvec(product) && is_matvec_as_accurate(profile, product.a.type);
    if (is_for_matvec) return true;
    plan = remembered_plan(profile, problem_of(call, product));
    return plan.slab || multiply(call, profile, plan, product);
  });
  if (is_for_matvec) {
    if (c.columns == 1) return matvec(call, alpha, a, first_column(b), beta, first_column(c));
    return matvec(call, alpha, b.transposed(), first_column(a.transposed()), beta, first_column(c.transposed()));
  }
  if (!plan.slab) return;
  call.all_or_nothing([&] { multiply_by_slabs(call, product, *plan.slab, plan.sums_apart); }, a, b, c,
                      generator::digest_of(epilogue.formula), epilogue.reads_c, patches != nullptr);
}

bool multiply_mirrored(Call& call, GemmArguments product) {
  if (product.c.row_stride != 1) product = transposed(product);
  const bool is_a = product.a.is_masked();
  MatrixView& triangle = is_a ? product.a : product.b;
  if (triangle.row_stride != 1) triangle = triangle.transposed();
  const bool has_tables = product.a.memory.is_table() || product.b.memory.is_table() || product.c.memory.is_table();
  if (!triangle.is_masked() || (is_a ? product.b : product.a).row_stride != 1 || product.c.is_empty() ||
      product.c.batch > 1 || has_tables || product.alpha.is_known(0))
    return false;
  plan::GemmProblem problem = problem_of(call, product);
  problem.masks = {.mirrored = is_a ? generator::Mirrored::a : generator::Mirrored::b};
  bool has_plan = false;
  call.with_best_profile([&](const plan::Profile& profile) {
    const plan::GemmPlan plan = remembered_plan(profile, problem);
    has_plan = plan.groups != 0;
    return !has_plan || multiply(call, profile, plan, product);
  });
  return has_plan;
}

void add_two_products(Call& call, const GemmArguments& first, const GemmArguments& second) {
  const MatrixView& c = first.c;
  if (c.is_empty()) return;
  if (c.row_stride != 1) return add_two_products(call, transposed(first), transposed(second));
  const auto both = [&] {
    if (!generator::is_16_bit(c.type) || first.a.columns == 0) {
      gemm(call, first);
      return gemm(call, second);
    }
    const plan::GemmSizes whole{c.rows, c.columns, first.a.columns, c.batch};
    const auto most = plan::slab_within(whole, {}, call.temporary_limit(), [](const plan::GemmSizes& sizes) {
      return static_cast<double>(sizes.m * sizes.n * sizes.batch) * sizeof(float);
    });
    for_each_slab(whole, most.value(), [&](const Slab& slab) {
      multiply_apart(call, {part_of(first, slab), part_of(second, slab)});
    });
  };
  call.all_or_nothing(both, first.alpha.is_known(0), first.a, first.b, second.a, second.b, c);
}

void scale(Call& call, const ScalarOperand& beta, const MatrixView& c, const Epilogue& epilogue) {
  if (!c.has_elements() || (beta.is_known(1) && epilogue.formula == nullptr)) return;
  if (c.row_stride != 1) return scale(call, beta, c.transposed(), transposed(epilogue));
  call.with_best_profile([&](const plan::Profile& profile) {
    return add_products(call, profile, {{0}, {}, 0, beta, c, epilogue});
  });
}

bool add_products(Call& call, const plan::Profile& profile, const generator::GemmFinishArguments& arguments) {
  const Type type = arguments.epilogue.follows_integers ? Type::int32 : arguments.c.type;
  const generator::GemmFinishKernel kernel = plan::gemm_finish_kernel(profile, type, arguments.epilogue.formula);
  return call.launch(kernel, arguments, kernel.groups(arguments.c));
}

void list_gemm(const Variants& variants) { list_products(variants, /*is_by_transpose=*/false); }

void list_mirrored(const Variants& variants) {
  for (const generator::GemmKernel& kernel : plan::mirrored_gemm_kernels(variants.profile, variants.type))
    Variants{variants.profile, variants.sources}.add(kernel);
}

void list_gemm_by_transpose(const Variants& variants) { list_products(variants, /*is_by_transpose=*/true); }

// Sums may be made apart from the epilogue, and in a wider type than that of C.
void list_scale(const Variants& variants) {
  for (const Type output : {generator::sum_type(variants.type), variants.type}) {
    variants.add(plan::gemm_finish_kernel(variants.profile, output, variants.epilogue));
    variants.add(plan::gemm_finish_kernel(variants.profile, output));
  }
}

}  // namespace kiln::routines
