#include "routines/call.hpp"

#include "plan/arithmetic.hpp"

namespace kiln::routines {

std::uint64_t Call::digest_of(const MatrixView& view) {
  return generator::hash_of(view.type, view.rows, view.columns, view.row_stride, view.column_stride, view.batch,
                            view.below, view.above, view.memory.is_table(), view.has_aligned_lines(),
                            view.batch_stride == 0, view.conjugate, view.real_diagonal);
}

std::optional<Memory> Call::store(const generator::SpilledArguments& spilled) {
  using generator::SpillKernel;
  const Memory block{submission_.spill_block(generator::spill_block_bytes)};
  const std::int64_t parts = std::max(plan::ceil_div(std::ssize(spilled.integers), SpillKernel::integers),
                                      plan::ceil_div(std::ssize(spilled.scalars), SpillKernel::scalars));
  for (std::int64_t part = 0; part < parts; ++part) {
    const generator::SpillArguments arguments{block, spilled.integers, spilled.scalars, part};
    if (!launch(spilled.kernel, arguments, 1)) return std::nullopt;
  }
  return block;
}

const runtime::Slot& Call::slot_of(std::int64_t bytes) {
  if (bytes > workspace_limit()) {
    runtime::fail<Unsupported>(CL_OUT_OF_RESOURCES,
                               "a call needs {} bytes of workspace, but KILN_MAX_WORKSPACE leaves it {}", bytes,
                               workspace_limit());
  }
  static const runtime::Slot none;  // a larger slot would replace the one that the interrupted routine holds
  return stage_ == Stage::surveying ? none : submission_.workspace(bytes);
}

void Call::build_side_by_side() {
  const Stage stage = std::exchange(stage_, Stage::surveying);
  const std::optional<std::int64_t> below_temporaries = std::exchange(below_temporaries_, std::nullopt);
  std::exchange(unsurveyed_, nullptr)();
  below_temporaries_ = below_temporaries;
  stage_ = stage;
  try {
    if (unbuilt_.size() > 1) runtime::build_programs(submission_.target(), unbuilt_, {});
  } catch (const runtime::KernelRejected&) {  // NOLINT(bugprone-empty-catch): its launch will fall back
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): with no threads, each launch builds its own
  }
}

// It takes the end of what it asks for, so that the requests which follow get the start of the same slot.
Call::Temporary::Temporary(Call& call, std::int64_t bytes, std::int64_t least_beside)
    : call_(call), below_outer_(call.below_temporaries_) {
  constexpr std::int64_t alignment = 256, always_beside = 4 << 20;
  const runtime::Capabilities& device = call.target().capabilities();
  // Each core of a CPU packs its own panels for GEMM, which grow with the matrix. Without room, it would stay idle.
  const std::int64_t beside_for_each_unit =
      std::clamp<std::int64_t>(device.cpu_schedule ? bytes / 2 : 0, 256 << 10, 12 << 20);
  const std::int64_t beside =
      std::max({bytes, always_beside, least_beside, beside_for_each_unit * device.compute_units});
  const std::int64_t asked = std::clamp(call.workspace_limit(), bytes, bytes + beside);
  buffer_ = call.slot_of(asked).memory.get();
  first_byte_ = (asked - bytes) / alignment * alignment;
  call.below_temporaries_ = first_byte_;
}

MatrixView Call::Temporary::matrix(Type type, std::int64_t rows, std::int64_t columns, std::int64_t batch) const {
  const Memory memory{buffer_, false, first_byte_ / generator::size_of(type)};
  return {memory, type, rows, columns, 1, rows, batch > 1 ? rows * columns : 0, batch};
}

MatrixView Call::Temporary::shaped_like(const MatrixView& model) const {
  if (model.has_contiguous_columns()) return matrix(model.type, model.rows, model.columns, model.batch);
  return matrix(model.type, model.columns, model.rows, model.batch).transposed();
}

}  // namespace kiln::routines
