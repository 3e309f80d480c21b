#include "routines/gemm.hpp"

#include "plan/arithmetic.hpp"
#include "plan/gemm.hpp"

namespace kiln::routines {
namespace {

bool multiply(Call& call, const plan::Profile& profile, generator::GemmArguments arguments, std::int64_t batch) {
  const MatrixView c = arguments.c;
  const MatrixView &a = arguments.a, &b = arguments.b;
  const plan::GemmPlan plan = plan::plan_gemm(profile, {c.type,
                                                        c.rows,
                                                        c.columns,
                                                        a.columns,
                                                        batch,
                                                        a.row_stride != 1,
                                                        b.row_stride == 1,
                                                        {a.is_cut() || b.is_cut(), c.is_cut()},
                                                        call.workspace_limit()});
  arguments.division = plan.division;
  if (const std::int64_t elements = plan.panel_elements + plan.product_elements; elements != 0) {
    arguments.panels = call.workspace(elements * generator::size_of(c.type)).memory;
  }
  const std::int64_t parts = plan.division.parts;
  if (parts == 1) return call.launch(plan.kernel, arguments, plan.groups);

  const Memory products = arguments.panels + plan.panel_elements;
  const ScalarOperand alpha = std::exchange(arguments.alpha, {1});
  const ScalarOperand beta = std::exchange(arguments.beta, {0});
  arguments.c = {products, c.type, c.rows, c.columns, 1, c.rows, parts * c.rows * c.columns};
  arguments.c.below = c.below;
  arguments.c.above = c.above;
  return call.launch(plan.kernel, arguments, plan.groups, Step::interim) &&
         add_products(call, profile, {alpha, products, parts, beta, c, batch});
}

}  // namespace

void gemm(Call& call, const ScalarOperand& alpha, const MatrixView& a, const MatrixView& b, const ScalarOperand& beta,
          const MatrixView& c, std::int64_t batch) {
  if (c.row_stride != 1) return gemm(call, alpha, b.transposed(), a.transposed(), beta, c.transposed(), batch);

  if (a.columns == 0 || alpha.is_known(0)) return scale(call, beta, c, batch);
  if (c.is_empty() || batch <= 0) return;
  call.with_best_profile([&](const plan::Profile& profile) {
    return multiply(call, profile, {alpha, a, b, beta, c}, batch);
  });
}

void scale(Call& call, const ScalarOperand& beta, const MatrixView& c, std::int64_t batch) {
  if (c.is_empty() || batch <= 0 || beta.is_known(1)) return;
  const MatrixView by_columns = c.row_stride == 1 ? c : c.transposed();
  call.with_best_profile([&](const plan::Profile& profile) {
    return add_products(call, profile, {{0}, {}, 0, beta, by_columns, batch});
  });
}

bool add_products(Call& call, const plan::Profile& profile, const generator::GemmFinishArguments& arguments) {
  const generator::GemmFinishKernel kernel = plan::gemm_finish_kernel(profile, arguments.c.type);
  const std::int64_t elements = arguments.c.rows * arguments.c.columns * arguments.batch;
  return call.launch(kernel, arguments, plan::ceil_div(elements, std::int64_t{kernel.group_size} * kernel.run));
}

}  // namespace kiln::routines
