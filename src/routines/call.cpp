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

}  // namespace kiln::routines
