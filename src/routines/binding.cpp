#include "routines/binding.hpp"

#include <kiln/pointers.hpp>

#include "runtime/svm.hpp"

namespace kiln::routines {

void ArgumentBinder::number(generator::Name /*name*/, Type type, std::complex<double> value) {
  if (type == Type::int32) {
    const auto integer = static_cast<std::int32_t>(value.real());
    return set(sizeof(integer), &integer);
  }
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

void ArgumentBinder::reachable(const runtime::Reachable& reachable) {
  for (std::size_t i = 0; i < most_buffers_behind_tables; ++i) {
    const runtime::Allocation allocation = i < reachable.buffers.size() ? reachable.buffers[i] : runtime::Allocation();
    set(sizeof(cl_mem), &allocation.buffer);
    integer("address", static_cast<std::int64_t>(allocation.base));
    integer("bytes", static_cast<std::int64_t>(allocation.bytes));
  }
  runtime::declare_svm(kernel_, reachable.svm);
}

}  // namespace kiln::routines
