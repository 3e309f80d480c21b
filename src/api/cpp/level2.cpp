#include <kiln/blas.hpp>

#include "api/cpp/matrix_call.hpp"
#include "routines/matvec.hpp"
#include "routines/solve.hpp"
#include "routines/tile_map.hpp"

namespace kiln::blas {
namespace {

using api::Access;
using api::Band;
using api::Full;
using api::MatrixCall;
using api::Packed;
using api::Storage;
using generator::MatrixView;
using routines::names_of;
using std::int64_t;

struct Input {
  In address;
  int64_t inc;
  int64_t stride = 0;
};

struct Output {
  Out address;
  int64_t inc;
  int64_t stride = 0;
};

Event general_product(MatrixCall& call, const Scalar& alpha, const MatrixView& a, Input x, const Scalar& beta,
                      Output y) {
  const auto view_x = call.strided("x", x.address, a.is_empty() ? 0 : a.columns, x.inc, x.stride);
  const auto view_y = call.strided("y", y.address, a.is_empty() ? 0 : a.rows, y.inc, y.stride);
  const auto factor = call.scalar("alpha", alpha), weight = call.scalar("beta", beta);
  return call.run_batch(
      [&](const api::Slice& slice) { routines::matvec(call, factor, slice(a), slice(view_x), weight, slice(view_y)); });
}

Event full_product(MatrixCall&& call, Op trans, int64_t m, int64_t n, const Scalar& alpha, In a, Full storage, Input x,
                   const Scalar& beta, Output y) {
  call.require_size("m", m);
  call.require_size("n", n);
  const MatrixView stored = call.general("A", a, Access::read, Op::none, m, n, storage.ld, storage.stride);
  return general_product(call, alpha, call.applied("trans", trans, stored), x, beta, y);
}

Event symmetric_product(MatrixCall&& call, Uplo uplo, int64_t n, const Scalar& alpha, In a, const Storage& storage,
                        Input x, const Scalar& beta, Output y) {
  const MatrixView triangle = call.triangle("A", a, Access::read, uplo, n, storage).hermitian();
  const auto view_x = call.strided("x", x.address, n, x.inc);
  const auto view_y = call.strided("y", y.address, n, y.inc);
  routines::symmetric_matvec(call, call.scalar("alpha", alpha), triangle, view_x, call.scalar("beta", beta), view_y);
  return call.finish();
}

using TriangularRoutine = void(routines::Call&, const MatrixView&, Diag, const generator::VectorView&);

Event triangular(MatrixCall&& call, TriangularRoutine routine, Uplo uplo, Op trans, Diag diag, int64_t n, In a,
                 const Storage& storage, Output x) {
  call.require_enum("diag", diag, Diag::unit);
  const MatrixView triangle = call.applied("trans", trans, call.triangle("A", a, Access::read, uplo, n, storage));
  routine(call, triangle, diag, call.strided("x", x.address, n, x.inc));
  return call.finish();
}

Event outer_product(MatrixCall&& call, bool conjugate, int64_t m, int64_t n, const Scalar& alpha, Input x, Input y,
                    Out a, Full storage) {
  call.require_size("m", m);
  call.require_size("n", n);
  const MatrixView view_a = call.general("A", a, Access::write, Op::none, m, n, storage.ld, storage.stride);
  const auto view_x = call.strided("x", x.address, n == 0 ? 0 : m, x.inc, x.stride);
  const auto view_y = call.strided("y", y.address, m == 0 ? 0 : n, y.inc, y.stride);
  const auto factor = call.scalar("alpha", alpha);
  return call.run_batch([&](const api::Slice& slice) {
    routines::rank_1_update(call, factor, slice(view_x), slice(view_y), conjugate, slice(view_a));
  });
}

Event rank_1(MatrixCall&& call, Uplo uplo, int64_t n, const Scalar& alpha, Input x, Out a, const Storage& storage) {
  const MatrixView triangle = call.triangle("A", a, Access::write, uplo, n, storage).hermitian();
  const auto view_x = call.strided("x", x.address, n, x.inc);
  routines::rank_1_update(call, call.real_scalar("alpha", alpha), view_x, view_x, true, triangle);
  return call.finish();
}

Event rank_2(MatrixCall&& call, Uplo uplo, int64_t n, const Scalar& alpha, Input x, Input y, Out a,
             const Storage& storage) {
  const MatrixView triangle = call.triangle("A", a, Access::write, uplo, n, storage).hermitian();
  const auto view_x = call.strided("x", x.address, n, x.inc);
  const auto view_y = call.strided("y", y.address, n, y.inc);
  routines::rank_2_update(call, call.scalar("alpha", alpha), view_x, view_y, triangle);
  return call.finish();
}

}  // namespace

Event gemv(const Queue& queue, Layout layout, Op trans, int64_t m, int64_t n, const Scalar& alpha, In a, int64_t lda,
           In x, int64_t incx, const Scalar& beta, Out y, int64_t incy, const Dependencies& dependencies) {
  return full_product({names_of("gemv"), api::type_of_product(a, y), queue, layout, dependencies}, trans, m, n, alpha,
                      a, {lda}, {x, incx}, beta, {y, incy});
}

Event gemv_batch(const Queue& queue, Layout layout, Op trans, int64_t m, int64_t n, const Scalar& alpha, In a,
                 int64_t lda, int64_t stridea, In x, int64_t incx, int64_t stridex, const Scalar& beta, Out y,
                 int64_t incy, int64_t stridey, int64_t batch_size, const Dependencies& dependencies) {
  return full_product({names_of("gemv_batch"), api::type_of_product(a, y), queue, layout, dependencies, batch_size},
                      trans, m, n, alpha, a, {lda, stridea}, {x, incx, stridex}, beta, {y, incy, stridey});
}

Event gbmv(const Queue& queue, Layout layout, Op trans, int64_t m, int64_t n, int64_t kl, int64_t ku,
           const Scalar& alpha, In a, int64_t lda, In x, int64_t incx, const Scalar& beta, Out y, int64_t incy,
           const Dependencies& dependencies) {
  MatrixCall call(names_of("gbmv"), y.type, queue, layout, dependencies);
  call.require_size("m", m);
  call.require_size("n", n);
  call.require_size("kl", kl);
  call.require_size("ku", ku);
  const MatrixView stored = call.band("A", a, Access::read, {m, n, kl, ku, lda});
  return general_product(call, alpha, call.applied("trans", trans, stored), {x, incx}, beta, {y, incy});
}

Event symv(const Queue& queue, Layout layout, Uplo uplo, int64_t n, const Scalar& alpha, In a, int64_t lda, In x,
           int64_t incx, const Scalar& beta, Out y, int64_t incy, const Dependencies& dependencies) {
  return symmetric_product({names_of("symv"), y.type, queue, layout, dependencies}, uplo, n, alpha, a, Full{lda},
                           {x, incx}, beta, {y, incy});
}

Event hemv(const Queue& queue, Layout layout, Uplo uplo, int64_t n, const Scalar& alpha, In a, int64_t lda, In x,
           int64_t incx, const Scalar& beta, Out y, int64_t incy, const Dependencies& dependencies) {
  return symmetric_product({names_of("hemv"), y.type, queue, layout, dependencies}, uplo, n, alpha, a, Full{lda},
                           {x, incx}, beta, {y, incy});
}

Event sbmv(const Queue& queue, Layout layout, Uplo uplo, int64_t n, int64_t k, const Scalar& alpha, In a, int64_t lda,
           In x, int64_t incx, const Scalar& beta, Out y, int64_t incy, const Dependencies& dependencies) {
  return symmetric_product({names_of("sbmv"), y.type, queue, layout, dependencies}, uplo, n, alpha, a, Band{k, lda},
                           {x, incx}, beta, {y, incy});
}

Event hbmv(const Queue& queue, Layout layout, Uplo uplo, int64_t n, int64_t k, const Scalar& alpha, In a, int64_t lda,
           In x, int64_t incx, const Scalar& beta, Out y, int64_t incy, const Dependencies& dependencies) {
  return symmetric_product({names_of("hbmv"), y.type, queue, layout, dependencies}, uplo, n, alpha, a, Band{k, lda},
                           {x, incx}, beta, {y, incy});
}

Event spmv(const Queue& queue, Layout layout, Uplo uplo, int64_t n, const Scalar& alpha, In a, In x, int64_t incx,
           const Scalar& beta, Out y, int64_t incy, const Dependencies& dependencies) {
  return symmetric_product({names_of("spmv"), y.type, queue, layout, dependencies}, uplo, n, alpha, a, Packed{},
                           {x, incx}, beta, {y, incy});
}

Event hpmv(const Queue& queue, Layout layout, Uplo uplo, int64_t n, const Scalar& alpha, In a, In x, int64_t incx,
           const Scalar& beta, Out y, int64_t incy, const Dependencies& dependencies) {
  return symmetric_product({names_of("hpmv"), y.type, queue, layout, dependencies}, uplo, n, alpha, a, Packed{},
                           {x, incx}, beta, {y, incy});
}

Event trmv(const Queue& queue, Layout layout, Uplo uplo, Op trans, Diag diag, int64_t n, In a, int64_t lda, Out x,
           int64_t incx, const Dependencies& dependencies) {
  return triangular({names_of("trmv"), x.type, queue, layout, dependencies}, routines::triangular_matvec, uplo, trans,
                    diag, n, a, Full{lda}, {x, incx});
}

Event tbmv(const Queue& queue, Layout layout, Uplo uplo, Op trans, Diag diag, int64_t n, int64_t k, In a, int64_t lda,
           Out x, int64_t incx, const Dependencies& dependencies) {
  return triangular({names_of("tbmv"), x.type, queue, layout, dependencies}, routines::triangular_matvec, uplo, trans,
                    diag, n, a, Band{k, lda}, {x, incx});
}

Event tpmv(const Queue& queue, Layout layout, Uplo uplo, Op trans, Diag diag, int64_t n, In a, Out x, int64_t incx,
           const Dependencies& dependencies) {
  return triangular({names_of("tpmv"), x.type, queue, layout, dependencies}, routines::triangular_matvec, uplo, trans,
                    diag, n, a, Packed{}, {x, incx});
}

Event trsv(const Queue& queue, Layout layout, Uplo uplo, Op trans, Diag diag, int64_t n, In a, int64_t lda, Out x,
           int64_t incx, const Dependencies& dependencies) {
  return triangular({names_of("trsv"), x.type, queue, layout, dependencies}, routines::vector_solve, uplo, trans, diag,
                    n, a, Full{lda}, {x, incx});
}

Event tbsv(const Queue& queue, Layout layout, Uplo uplo, Op trans, Diag diag, int64_t n, int64_t k, In a, int64_t lda,
           Out x, int64_t incx, const Dependencies& dependencies) {
  return triangular({names_of("tbsv"), x.type, queue, layout, dependencies}, routines::vector_solve, uplo, trans, diag,
                    n, a, Band{k, lda}, {x, incx});
}

Event tpsv(const Queue& queue, Layout layout, Uplo uplo, Op trans, Diag diag, int64_t n, In a, Out x, int64_t incx,
           const Dependencies& dependencies) {
  return triangular({names_of("tpsv"), x.type, queue, layout, dependencies}, routines::vector_solve, uplo, trans, diag,
                    n, a, Packed{}, {x, incx});
}

Event ger(const Queue& queue, Layout layout, int64_t m, int64_t n, const Scalar& alpha, In x, int64_t incx, In y,
          int64_t incy, Out a, int64_t lda, const Dependencies& dependencies) {
  return outer_product({names_of("ger"), a.type, queue, layout, dependencies}, false, m, n, alpha, {x, incx}, {y, incy},
                       a, {lda});
}

Event geru(const Queue& queue, Layout layout, int64_t m, int64_t n, const Scalar& alpha, In x, int64_t incx, In y,
           int64_t incy, Out a, int64_t lda, const Dependencies& dependencies) {
  return outer_product({names_of("geru"), a.type, queue, layout, dependencies}, false, m, n, alpha, {x, incx},
                       {y, incy}, a, {lda});
}

Event gerc(const Queue& queue, Layout layout, int64_t m, int64_t n, const Scalar& alpha, In x, int64_t incx, In y,
           int64_t incy, Out a, int64_t lda, const Dependencies& dependencies) {
  return outer_product({names_of("gerc"), a.type, queue, layout, dependencies}, true, m, n, alpha, {x, incx}, {y, incy},
                       a, {lda});
}

Event ger_batch(const Queue& queue, Layout layout, int64_t m, int64_t n, const Scalar& alpha, In x, int64_t incx,
                int64_t stridex, In y, int64_t incy, int64_t stridey, Out a, int64_t lda, int64_t stridea,
                int64_t batch_size, const Dependencies& dependencies) {
  return outer_product({names_of("ger_batch"), a.type, queue, layout, dependencies, batch_size}, false, m, n, alpha,
                       {x, incx, stridex}, {y, incy, stridey}, a, {lda, stridea});
}

Event geru_batch(const Queue& queue, Layout layout, int64_t m, int64_t n, const Scalar& alpha, In x, int64_t incx,
                 int64_t stridex, In y, int64_t incy, int64_t stridey, Out a, int64_t lda, int64_t stridea,
                 int64_t batch_size, const Dependencies& dependencies) {
  return outer_product({names_of("geru_batch"), a.type, queue, layout, dependencies, batch_size}, false, m, n, alpha,
                       {x, incx, stridex}, {y, incy, stridey}, a, {lda, stridea});
}

Event gerc_batch(const Queue& queue, Layout layout, int64_t m, int64_t n, const Scalar& alpha, In x, int64_t incx,
                 int64_t stridex, In y, int64_t incy, int64_t stridey, Out a, int64_t lda, int64_t stridea,
                 int64_t batch_size, const Dependencies& dependencies) {
  return outer_product({names_of("gerc_batch"), a.type, queue, layout, dependencies, batch_size}, true, m, n, alpha,
                       {x, incx, stridex}, {y, incy, stridey}, a, {lda, stridea});
}

Event syr(const Queue& queue, Layout layout, Uplo uplo, int64_t n, const Scalar& alpha, In x, int64_t incx, Out a,
          int64_t lda, const Dependencies& dependencies) {
  return rank_1({names_of("syr"), a.type, queue, layout, dependencies}, uplo, n, alpha, {x, incx}, a, Full{lda});
}

Event her(const Queue& queue, Layout layout, Uplo uplo, int64_t n, const Scalar& alpha, In x, int64_t incx, Out a,
          int64_t lda, const Dependencies& dependencies) {
  return rank_1({names_of("her"), a.type, queue, layout, dependencies}, uplo, n, alpha, {x, incx}, a, Full{lda});
}

Event spr(const Queue& queue, Layout layout, Uplo uplo, int64_t n, const Scalar& alpha, In x, int64_t incx, Out a,
          const Dependencies& dependencies) {
  return rank_1({names_of("spr"), a.type, queue, layout, dependencies}, uplo, n, alpha, {x, incx}, a, Packed{});
}

Event hpr(const Queue& queue, Layout layout, Uplo uplo, int64_t n, const Scalar& alpha, In x, int64_t incx, Out a,
          const Dependencies& dependencies) {
  return rank_1({names_of("hpr"), a.type, queue, layout, dependencies}, uplo, n, alpha, {x, incx}, a, Packed{});
}

Event syr2(const Queue& queue, Layout layout, Uplo uplo, int64_t n, const Scalar& alpha, In x, int64_t incx, In y,
           int64_t incy, Out a, int64_t lda, const Dependencies& dependencies) {
  return rank_2({names_of("syr2"), a.type, queue, layout, dependencies}, uplo, n, alpha, {x, incx}, {y, incy}, a,
                Full{lda});
}

Event her2(const Queue& queue, Layout layout, Uplo uplo, int64_t n, const Scalar& alpha, In x, int64_t incx, In y,
           int64_t incy, Out a, int64_t lda, const Dependencies& dependencies) {
  return rank_2({names_of("her2"), a.type, queue, layout, dependencies}, uplo, n, alpha, {x, incx}, {y, incy}, a,
                Full{lda});
}

Event spr2(const Queue& queue, Layout layout, Uplo uplo, int64_t n, const Scalar& alpha, In x, int64_t incx, In y,
           int64_t incy, Out a, const Dependencies& dependencies) {
  return rank_2({names_of("spr2"), a.type, queue, layout, dependencies}, uplo, n, alpha, {x, incx}, {y, incy}, a,
                Packed{});
}

Event hpr2(const Queue& queue, Layout layout, Uplo uplo, int64_t n, const Scalar& alpha, In x, int64_t incx, In y,
           int64_t incy, Out a, const Dependencies& dependencies) {
  return rank_2({names_of("hpr2"), a.type, queue, layout, dependencies}, uplo, n, alpha, {x, incx}, {y, incy}, a,
                Packed{});
}

}  // namespace kiln::blas
