#include "routines/matvec.hpp"

#include "plan/matvec.hpp"
#include "plan/small_entries.hpp"
#include "routines/gemm.hpp"
#include "routines/small_entries.hpp"
#include "routines/solve.hpp"

namespace kiln::routines {
namespace {

using generator::as_row;
using generator::MatvecArguments;
using generator::size_of;
using generator::Walk;

// A longer band would take too many launches in place.
constexpr std::int64_t most_rows_in_place = 1024;

MatvecArguments product_of(const ScalarOperand& alpha, const MatrixView& a, const VectorView& x,
                           const ScalarOperand& beta, const VectorView& y) {
  if (a.has_contiguous_columns()) return {Walk::across, alpha, a, x, beta, y};
  return {Walk::along, alpha, a.transposed(), x, beta, y};
}

// If y overlaps x, the products must wait in the workspace until all have been computed.
bool multiply(Call& call, const plan::Profile& profile, MatvecArguments arguments, bool overlaps = false) {
  const plan::MatvecPlan plan = plan::plan_matvec(profile, arguments, call.workspace_limit());
  const Type type = generator::sum_type(arguments.a.type);
  const std::int64_t length = arguments.walk == Walk::along ? arguments.a.columns : arguments.a.rows;
  const std::int64_t product_elements =
      overlaps || plan.division.parts > 1 ? plan.division.parts * length * arguments.y.batch : 0;
  const bool combines = plan.combines && !overlaps;
  arguments.division = plan.division;
  if (const std::int64_t elements = plan.scratch_elements + product_elements; elements != 0) {
    const Call::Workspace workspace = call.workspace(elements * size_of(type));
    arguments.scratch = workspace.memory;
    if (product_elements != 0) arguments.products = workspace.memory + plan.scratch_elements;
    if (combines || profile.cpu_schedule) arguments.counters = workspace.counters;
  }
  if (product_elements == 0 || combines) return call.launch(plan.kernel, arguments, plan.groups);
  return call.launch(plan.kernel, arguments, plan.groups) &&
         add_products(
             call, profile,
             {arguments.alpha, arguments.products, plan.division.parts, arguments.beta, as_row(arguments.y, length)});
}

bool multiply_by_tiles(Call& call, const plan::Profile& profile, const plan::SymmetricMatvecPlan& plan,
                       const MatvecArguments& product) {
  const std::int64_t n = product.a.rows;
  const auto [scratch, counters] = call.workspace((plan.scratch_elements + plan.parts * n) * size_of(product.a.type));
  const Memory products = scratch + plan.scratch_elements;
  const generator::SymmetricMatvecArguments arguments{product.a, product.x, products, plan.tile, scratch, counters};
  return call.launch(plan.kernel, arguments, plan.groups) &&
         add_products(call, profile, {product.alpha, products, plan.parts, product.beta, as_row(product.y, n)});
}

void list_plain_matvec(const Variants& variants) {
  variants.add(plan::matvec_kernel(variants.profile, variants.type));
  list_scale(variants);
}

}  // namespace

bool small_matvec(Call& call, const ScalarOperand& alpha, const MatrixView& a, const VectorView& x,
                  const ScalarOperand& beta, const VectorView& y) {
  if (a.has_contiguous_columns()) return on_small_rows(call, RowWork::across, {alpha, a, x, y, beta});
  return on_small_rows(call, RowWork::along, {alpha, a.transposed(), x, y, beta});
}

void matvec(Call& call, const ScalarOperand& alpha, const MatrixView& a, const VectorView& x, const ScalarOperand& beta,
            const VectorView& y) {
  if (a.is_empty() || (alpha.is_known(0) && beta.is_known(1))) return;
  if (a.is_masked() && small_matvec(call, alpha, a, x, beta, y)) return;
  call.with_best_profile(
      [&](const plan::Profile& profile) { return multiply(call, profile, product_of(alpha, a, x, beta, y)); });
}

void symmetric_matvec(Call& call, const ScalarOperand& alpha, const MatrixView& triangle, const VectorView& x,
                      const ScalarOperand& beta, const VectorView& y) {
  if (triangle.is_empty() || (alpha.is_known(0) && beta.is_known(1))) return;
  const MatrixView stored = off_diagonal(triangle);
  if (on_small_rows(call, RowWork::both, {alpha, stored, x, y, beta})) return;
  const MatvecArguments product{Walk::both, alpha, stored, x, beta, y};
  call.with_best_profile([&](const plan::Profile& profile) {
    const auto plan = plan::plan_symmetric_matvec(profile, stored, call.workspace_limit());
    return plan ? multiply_by_tiles(call, profile, *plan, product) : multiply(call, profile, product);
  });
}

// A vector too long for the workspace goes piece by piece, starting with the elements on which no others depend.
void triangular_matvec(Call& call, const MatrixView& triangle, Diag diag, const VectorView& x) {
  if (triangle.is_empty()) return;
  if (x.batch >= plan::least_bunch && generator::is_precision(x.type) && triangle.rows <= most_rows_in_place)
    return vector_product_in_place(call, triangle, diag, x);
  const bool is_unit = diag == Diag::unit;
  const MatrixView a = is_unit ? triangle.without_diagonal() : triangle;
  const std::int64_t n = a.rows, piece = call.temporary_limit() / size_of(generator::sum_type(a.type));
  if (x.batch > 1 && n * x.batch > piece) {
    const std::int64_t half = x.batch / 2;
    triangular_matvec(call, triangle.entries(0, half), diag, x.entries(0, half));
    return triangular_matvec(call, triangle.entries(half, x.batch - half), diag, x.entries(half, x.batch - half));
  }
  for (std::int64_t done = 0; done < n; done += piece) {
    const std::int64_t rows = std::min(piece, n - done), first = a.is_lower() ? n - done - rows : done;
    const MatvecArguments product = product_of({1}, a.block(first, 0, rows, n), x, {is_unit ? 1 : 0}, x.from(first));
    call.with_best_profile([&](const plan::Profile& profile) { return multiply(call, profile, product, true); });
  }
}

void list_matvec(const Variants& variants) {
  list_plain_matvec(variants);
  if (variants.masks.factors) return list_small_rows(variants, {RowWork::across, RowWork::along});
  const Variants strided{variants.profile, variants.sources};  // no table is known to lead to aligned entries
  for (const Walk walk : {Walk::across, Walk::along})
    strided.add(plan::packed_matvec_kernel(variants.profile, variants.type, walk));
}

void list_symmetric_matvec(const Variants& variants) {
  const Variants single{variants.profile, variants.sources};  // a batch of one is a plain call
  single.add(plan::symmetric_matvec_kernel(variants.profile, variants.type));
  list_small_rows(variants, {RowWork::both});
  list_plain_matvec(variants);
}

void list_triangular_matvec(const Variants& variants) {
  if (variants.is_batched && generator::is_precision(variants.type)) list_vector_product_in_place(variants);
  list_matvec(variants);
}

}  // namespace kiln::routines
