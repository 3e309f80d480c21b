#include "routines/call.hpp"

#include "runtime/svm.hpp"

namespace kiln::routines {

runtime::Source to_source(generator::GeneratedKernel kernel) {
  return {std::move(kernel.label), std::move(kernel.text), kernel.group_size, std::move(kernel.argument_sizes)};
}

void ArgumentBinder::number(generator::Name /*name*/, Type type, std::complex<double> value) {
  const std::complex<float> narrow(value);
  set(generator::size_of(type), generator::is_double(type) ? static_cast<const void*>(&value) : &narrow);
}

void ArgumentBinder::pointer(generator::Name /*name*/, std::string_view /*pointee*/, generator::Access /*access*/,
                             const Memory& memory) {
  if (memory.is_svm) {
    runtime::check(runtime::set_svm_argument()(kernel_, next_++, memory.handle), "clSetKernelArgSVMPointer");
  } else {
    set(sizeof(cl_mem), &memory.handle);
  }
}

// It takes the end of a slot, so that the requests which follow get the start of the same one.
Call::Temporary::Temporary(Call& call, std::int64_t bytes) : call_(call) {
  constexpr std::int64_t alignment = 256, least_beside = 32 << 20;
  const runtime::Slot& slot =
      call.submission_.workspace(std::min(call.workspace_limit(), bytes + std::max(bytes, least_beside)));
  buffer_ = slot.memory.get();
  first_byte_ = (slot.bytes - bytes) / alignment * alignment;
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
