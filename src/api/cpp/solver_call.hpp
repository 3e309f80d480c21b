// A call of <kiln/lapack.hpp>. Beside matrices, it has pivots, the tau of reflectors, and `info`.
#pragma once

#include "api/cpp/matrix_call.hpp"

namespace kiln::api {

class SolverCall : public MatrixCall {
 public:
  using MatrixCall::MatrixCall;

  // Kernels count rows and columns in 32 bits.
  void require_order(const char* name, std::int64_t size) const {
    require_size(name, size);
    require_within(name, size, "the limit", std::numeric_limits<std::int32_t>::max());
  }

  void require_within(const char* name, std::int64_t size, const char* bound_name, std::int64_t bound) const {
    if (size > bound)
      refuse(CL_INVALID_VALUE, "{} is {}, but must not exceed {}, which is {}", name, size, bound_name, bound);
  }

  // What pivots or `info` must hold.
  [[nodiscard]] Type index_type(const char* name, const Address& address) const {
    if (address.type != Type::int32 && address.type != Type::int64)
      refuse(CL_INVALID_VALUE, "{} holds {}, but must hold int32 or int64", name, name_of(address.type));
    return address.type;
  }

  // One for each entry, with no gaps.
  [[nodiscard]] VectorView info(const Out& address) const {
    const Type held = index_type("info", address);
    return {memory("info", address, Access::write, held, batch()), held, 1, 1, batch()};
  }
};

}  // namespace kiln::api
