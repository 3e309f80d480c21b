#include "plan/repack.hpp"

#include "plan/arithmetic.hpp"

namespace kiln::plan {

using generator::MatrixView;
using generator::RepackKernel;
using std::int64_t;

RepackPlan plan_repack(const RepackKernel& kernel, MatrixView* a, MatrixView* b_transposed,
                       const generator::Memory& to) {
  const int64_t step = kernel.format.step_bytes();
  generator::RepackArguments arguments{.to = to};
  int64_t groups = 0, bytes = 0;
  for (MatrixView* const view : {a, b_transposed}) {
    if (view == nullptr) continue;
    const MatrixView from = *view;
    const int expansion = view == a ? generator::components(kernel.format.storage) : 1;
    const int64_t entries = from.batch_stride == 0 ? 1 : from.batch;
    const int64_t stride = expansion * repacked_line_bytes(kernel.format, from.columns) / step;
    *view = {.memory = {to.handle, false, (to.offset + bytes) / step},
             .type = from.type,
             .rows = from.rows,
             .columns = from.columns,
             .row_stride = stride,
             .batch_stride = entries == 1 ? 0 : from.rows * stride,
             .batch = from.batch,
             .below = from.below,
             .above = from.above};

    const bool is_first = groups == 0;
    auto& factor = arguments.factors[is_first ? 0 : 1] = {from, expansion, bytes};
    factor.from.conjugate = from.conjugate != (expansion == 2);
    groups += ceil_div(from.rows, RepackKernel::lines) * ceil_div(from.columns, kernel.depth()) * entries;
    bytes += entries * from.rows * stride * step;
    if (is_first) arguments.first_groups = groups;
  }
  return {arguments, groups, bytes};
}

}  // namespace kiln::plan
