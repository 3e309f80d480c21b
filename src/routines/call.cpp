#include "routines/call.hpp"

namespace kiln::routines {

runtime::Source to_source(generator::GeneratedKernel kernel) {
  return {std::move(kernel.label), std::move(kernel.text), kernel.group_size, std::move(kernel.argument_sizes)};
}

const runtime::Reachable& Call::reachable() const {
  if (!reachable_) reachable_ = runtime::reachable_in(target().context(), queue());
  return *reachable_;
}

// It takes the end of what it asks for, so that the requests which follow get the start of the same slot.
Call::Temporary::Temporary(Call& call, std::int64_t bytes) : call_(call) {
  constexpr std::int64_t alignment = 256, least_beside = 4 << 20, beside_for_each_unit = 256 << 10;
  const std::int64_t beside =
      std::max({bytes, least_beside, beside_for_each_unit * call.target().capabilities().compute_units});
  const std::int64_t asked = std::min(call.workspace_limit(), bytes + beside);
  buffer_ = call.submission_.workspace(asked).memory.get();
  first_byte_ = (asked - bytes) / alignment * alignment;
  call.limit_beside_temporary_ = first_byte_;
}

MatrixView Call::Temporary::shaped_like(const MatrixView& matrix) const {
  if (!matrix.has_contiguous_columns()) return shaped_like(matrix.transposed()).transposed();
  return {{buffer_, false, first_byte_ / generator::size_of(matrix.type)},
          matrix.type,
          matrix.rows,
          matrix.columns,
          1,
          matrix.rows};
}

}  // namespace kiln::routines
