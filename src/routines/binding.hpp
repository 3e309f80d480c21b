// The host's side of `list_operands`.
#pragma once

#include "generator/spill.hpp"
#include "generator/tables.hpp"
#include "runtime/failure.hpp"
#include "runtime/memory/address_space.hpp"

namespace kiln::routines {

using generator::Memory;
using generator::ScalarOperand;

// Sets a kernel's arguments one after another.
class ArgumentBinder {
 public:
  explicit ArgumentBinder(cl_kernel kernel) : kernel_(kernel) {}

  void integer(generator::Name /*name*/, std::int64_t value) { set(sizeof(value), &value); }
  void number(generator::Name name, Type type, std::complex<double> value);
  void pointer(generator::Name name, std::string_view pointee, generator::Access access, const Memory& memory);
  void fused_scalar(generator::Name name, Type type, const ScalarOperand& scalar) {
    list_fused_scalar(*this, name, type, scalar);
  }
  void may_be_table(generator::Name /*name*/, const Memory& /*memory*/) {}

 private:
  void set(std::size_t size, const void* value) {
    runtime::check(clSetKernelArg(kernel_, next_++, size, value), "clSetKernelArg");
  }

  cl_kernel kernel_;
  cl_uint next_ = 0;
};

generator::ListedBuffers listed(const runtime::Reachable& reachable);

// Notes which of a kernel's pointers are SVM pointers, and whether any is a table.
struct MemoryKinds : generator::Passing {
  void pointer(generator::Name /*name*/, std::string_view /*pointee*/, generator::Access /*access*/,
               const Memory& memory) {
    note(memory.is_svm);
    has_table |= memory.is_table();
  }
  void fused_scalar(generator::Name /*name*/, Type /*type*/, const ScalarOperand& scalar) {
    note(scalar.memory.is_svm);
  }
  void note(bool is_svm) { svm_pattern = 3 * svm_pattern + (is_svm ? 1 : 0); }

  std::uint64_t svm_pattern = 0;
  bool has_table = false;
};

}  // namespace kiln::routines
