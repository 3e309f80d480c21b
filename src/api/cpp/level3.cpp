#include <kiln/blas.hpp>

#include "api/cpp/checked_call.hpp"
#include "routines/gemm.hpp"

namespace kiln::blas {

using api::Access;
using std::int64_t;

Event gemm(const Queue& queue, Layout layout, Op transa, Op transb, int64_t m, int64_t n, int64_t k,
           const Scalar& alpha, In a, int64_t lda, In b, int64_t ldb, const Scalar& beta, Out c, int64_t ldc,
           const Dependencies& dependencies) {
  api::CheckedCall call(routines::gemm_names, c.type, queue, dependencies);
  call.require_enum("layout", layout, Layout::row_major);
  call.require_enum("transa", transa, Op::conjugate_transpose);
  call.require_enum("transb", transb, Op::conjugate_transpose);
  call.require_size("m", m);
  call.require_size("n", n);
  call.require_size("k", k);
  const auto view_a = call.matrix("A", a, Access::read, {layout, transa, m, k, lda});
  const auto view_b = call.matrix("B", b, Access::read, {layout, transb, k, n, ldb});
  const auto view_c = call.matrix("C", c, Access::write, {layout, Op::none, m, n, ldc});
  routines::gemm(call, call.scalar("alpha", alpha), view_a, view_b, call.scalar("beta", beta), view_c);
  return call.finish();
}

}  // namespace kiln::blas
