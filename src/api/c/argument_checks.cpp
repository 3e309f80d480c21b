#include "api/c/argument_checks.hpp"

#include <algorithm>

#include "api/c/call.hpp"
#include "runtime/memory/address_space.hpp"

namespace kiln::c {

ArgumentChecks::ArgumentChecks(void* info) : info_(static_cast<int*>(non_null("info", info))) {
  if (runtime::find_allocation(info, nullptr)) refuse("info is device memory, but must be on the host");
}

template <class Check>
void ArgumentChecks::at(int position, const Check& check) const {
  *info_ = -position;
  check();
  *info_ = 0;
}

void ArgumentChecks::op(int position, const char* name, int value) const {
  at(position, [&] { to_op(name, value); });
}

void ArgumentChecks::adjoint_op(int position, const char* name, int value, Type type) const {
  const bool is_complex = generator::is_complex(type);
  at(position, [&] {
    if (to_op(name, value) == (is_complex ? Op::transpose : Op::conjugate_transpose))
      refuse("{} is {}, but must be KILNBLAS_OP_N or _{}", name, value, is_complex ? 'C' : 'T');
  });
}

void ArgumentChecks::size(int position, const char* name, int64_t size) const {
  at(position, [&] { require_size(name, size); });
}

void ArgumentChecks::memory(int position, const char* name, const void* pointer,
                            std::initializer_list<int64_t> sizes) const {
  if (std::ranges::count(sizes, 0) == 0) at(position, [&] { non_null(name, pointer); });
}

void ArgumentChecks::ld(int position, const char* matrix, int64_t ld, int64_t rows) const {
  at(position, [&] {
    if (const auto fault = rules::check_ld<int64_t>(matrix, ld, Layout::column_major, {1, rows}))
      refuse("{}", rules::reason_for(*fault));
  });
}

}  // namespace kiln::c
