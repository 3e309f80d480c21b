#include "routines/repack.hpp"

#include "plan/arithmetic.hpp"

namespace kiln::routines {

using std::int64_t;

std::optional<MatrixView> repacked(Call& call, const generator::RepackKernel& kernel, const MatrixView& factor,
                                   bool is_a, int64_t batch, const Memory& to) {
  generator::RepackArguments arguments{factor, is_a ? generator::components(kernel.type) : 1, to};
  arguments.from.conjugate = factor.conjugate != (arguments.twins == 2);
  const int64_t entries = factor.batch_stride == 0 ? 1 : batch;
  const int64_t tiles =
      plan::ceil_div(factor.rows, generator::RepackKernel::lines) * plan::ceil_div(factor.columns, kernel.depth());
  if (!call.launch(kernel, arguments, tiles * entries, Step::interim)) return std::nullopt;

  const int64_t step = step_bytes(kernel.format, kernel.type);
  const int64_t stride = arguments.twins * repacked_line_bytes(kernel.format, kernel.type, factor.columns) / step;
  return MatrixView{.memory = {to.handle, false, to.offset / step},
                    .type = factor.type,
                    .rows = factor.rows,
                    .columns = factor.columns,
                    .row_stride = stride,
                    .batch_stride = entries == 1 ? 0 : factor.rows * stride,
                    .below = factor.below,
                    .above = factor.above};
}

}  // namespace kiln::routines
