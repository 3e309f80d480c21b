// imatcopy in the C++ API. Its one argument is two matrices, which no row of the table of routines can say.
#include <kiln/blas.hpp>

#include "api/cpp/matrix_call.hpp"
#include "routines/in_place_copy.hpp"

namespace kiln::blas {

Event imatcopy(const Queue& queue, Layout layout, Op trans, std::int64_t m, std::int64_t n, const Scalar& alpha, Out ab,
               std::int64_t lda, std::int64_t ldb, const Dependencies& dependencies) {
  api::MatrixCall call(routines::names_of("imatcopy"), ab.type, queue, layout, dependencies);
  call.require_enum("trans", trans, Op::conjugate_transpose);
  call.require_size("m", m);
  call.require_size("n", n);
  const api::MatrixView from = applied(trans, call.full("A", ab, api::Access::read, m, n, lda));
  const api::MatrixView to = call.full("B", ab, api::Access::write, from.rows, from.columns, ldb);
  const bool by_rows = layout == Layout::row_major;
  routines::in_place_copy(call, call.scalar("alpha", alpha), by_rows ? from.transposed() : from, trans != Op::none,
                          by_rows ? to.transposed() : to);
  return call.finish();
}

}  // namespace kiln::blas
