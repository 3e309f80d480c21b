#include "routines/binding.hpp"

#include "runtime/memory/svm.hpp"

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

generator::ListedBuffers listed(const runtime::Reachable& reachable) {
  generator::ListedBuffers buffers;
  for (std::size_t i = 0; const runtime::Allocation& each : reachable.buffers)
    buffers.at(i++) = {{each.buffer}, static_cast<std::int64_t>(each.base), static_cast<std::int64_t>(each.bytes)};
  return buffers;
}

}  // namespace kiln::routines
