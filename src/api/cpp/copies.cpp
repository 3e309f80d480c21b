#include <kiln/blas.hpp>

#include "api/cpp/matrix_call.hpp"
#include "routines/in_place_copy.hpp"
#include "routines/tile_map.hpp"

namespace kiln::blas {
namespace {

using api::Access;
using api::MatrixCall;
using generator::MatrixView;
using routines::names_of;
using std::int64_t;

// op(A), where A is m x n.
MatrixView source(const MatrixCall& call, const Address& a, Op trans, int64_t m, int64_t n, int64_t lda) {
  call.require_size("m", m);
  call.require_size("n", n);
  return call.applied("trans", trans, call.general("A", a, Access::read, Op::none, m, n, lda));
}

}  // namespace

Event omatcopy(const Queue& queue, Layout layout, Op trans, int64_t m, int64_t n, const Scalar& alpha, In a,
               int64_t lda, Out b, int64_t ldb, const Dependencies& dependencies) {
  MatrixCall call(names_of("omatcopy"), b.type, queue, layout, dependencies);
  const MatrixView from = source(call, a, trans, m, n, lda);
  const MatrixView to = call.general("B", b, Access::write, Op::none, from.rows, from.columns, ldb);
  routines::scaled_copy(call, call.scalar("alpha", alpha), from, to);
  return call.finish();
}

Event imatcopy(const Queue& queue, Layout layout, Op trans, int64_t m, int64_t n, const Scalar& alpha, Out ab,
               int64_t lda, int64_t ldb, const Dependencies& dependencies) {
  MatrixCall call(names_of("imatcopy"), ab.type, queue, layout, dependencies);
  const MatrixView from = source(call, ab, trans, m, n, lda);
  const MatrixView to = call.general("B", ab, Access::write, Op::none, from.rows, from.columns, ldb);
  const bool by_rows = layout == Layout::row_major;
  routines::in_place_copy(call, call.scalar("alpha", alpha), by_rows ? from.transposed() : from, trans != Op::none,
                          by_rows ? to.transposed() : to);
  return call.finish();
}

Event omatadd(const Queue& queue, Layout layout, Op transa, Op transb, int64_t m, int64_t n, const Scalar& alpha, In a,
              int64_t lda, const Scalar& beta, In b, int64_t ldb, Out c, int64_t ldc,
              const Dependencies& dependencies) {
  MatrixCall call(names_of("omatadd"), c.type, queue, layout, dependencies);
  call.require_enum("transa", transa, Op::conjugate_transpose);
  call.require_enum("transb", transb, Op::conjugate_transpose);
  call.require_size("m", m);
  call.require_size("n", n);
  const MatrixView view_a = call.general("A", a, Access::read, transa, m, n, lda);
  const MatrixView view_b = call.general("B", b, Access::read, transb, m, n, ldb);
  const MatrixView view_c = call.general("C", c, Access::write, Op::none, m, n, ldc);
  routines::scaled_sum(call, call.scalar("alpha", alpha), view_a, call.scalar("beta", beta), view_b, view_c);
  return call.finish();
}

}  // namespace kiln::blas
