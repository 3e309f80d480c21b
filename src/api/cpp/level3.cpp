#include <kiln/blas.hpp>

#include "api/cpp/checked_epilogue.hpp"
#include "routines/gemm.hpp"
#include "routines/level3.hpp"
#include "routines/solve.hpp"

namespace kiln::blas {
namespace {

using api::Access;
using api::Full;
using api::MatrixCall;
using generator::MatrixView;
using routines::names_of;
using std::int64_t;

struct Input {
  In address;
  int64_t ld;
  int64_t stride = 0;
};

struct Output {
  Out address;
  int64_t ld;
  int64_t stride = 0;
};

enum class Symmetry { symmetric, hermitian };

Event product(MatrixCall& call, Op transa, Op transb, int64_t k, const Scalar& alpha, Input a, Input b,
              const Scalar& beta, const MatrixView& c, const generator::Epilogue& epilogue = {}) {
  call.require_enum("transa", transa, Op::conjugate_transpose);
  call.require_enum("transb", transb, Op::conjugate_transpose);
  call.require_size("k", k);
  const MatrixView view_a = call.general("A", a.address, Access::read, transa, c.rows, k, a.ld, a.stride);
  const MatrixView view_b = call.general("B", b.address, Access::read, transb, k, c.columns, b.ld, b.stride);
  const auto factor = call.scalar("alpha", alpha), weight = call.scalar("beta", beta);
  if (epilogue.formula != nullptr) {
    const Type sums = generator::sum_type(call.type());
    api::require_apart(call, "A", view_a, c);
    api::require_apart(call, "B", view_b, c);
    api::require_apart(call, "alpha", {factor.memory, sums, 1, 1}, c);
    api::require_apart(call, "beta", {weight.memory, sums, 1, 1}, c);
  }
  return call.run_batch([&](const api::Slice& slice) {
    routines::gemm(call, factor, slice(view_a), slice(view_b), weight, slice(c), epilogue.with_each(slice));
  });
}

Event general_product(const Queue& queue, Layout layout, Op transa, Op transb, int64_t m, int64_t n, int64_t k,
                      const Scalar& alpha, Input a, Input b, const Scalar& beta, Output c, api::Batch batch,
                      const fused::Epilogue* given, const Dependencies& dependencies) {
  const Type type = api::type_of_product(a.address, c.address);
  const routines::Names names = batch ? names_of("gemm_batch") : names_of("gemm");
  std::optional<api::CheckedEpilogue> epilogue;
  if (given != nullptr) epilogue.emplace(*given, api::routine_name(names, type), type, queue);
  MatrixCall call(names, type, queue, layout, dependencies, batch, epilogue ? epilogue->manifest_lines() : "");
  call.set_output_size(m, n);
  const MatrixView view_c =
      call.general("C", c.address, Access::write, Op::none, m, n, c.ld, c.stride, call.output_type("C", c.address));
  return product(call, transa, transb, k, alpha, a, b, beta, view_c,
                 epilogue ? epilogue->bind(call, view_c) : generator::Epilogue());
}

// The square matrix that multiplies an m x n one from the given side.
MatrixView triangle_beside(MatrixCall& call, Side side, Uplo uplo, int64_t m, int64_t n, Input a) {
  call.require_enum("side", side, Side::right);
  call.set_output_size(m, n);
  return call.triangle("A", a.address, Access::read, uplo, side == Side::left ? m : n, Full{a.ld, a.stride});
}

// B * A is the transpose of A^T * B^T.
MatrixView from_the_left(Side side, const MatrixView& view) { return side == Side::left ? view : view.transposed(); }

Event symmetric_product(MatrixCall&& call, Symmetry symmetry, Side side, Uplo uplo, int64_t m, int64_t n,
                        const Scalar& alpha, Input a, Input b, const Scalar& beta, Output c) {
  const MatrixView triangle = from_the_left(side, triangle_beside(call, side, uplo, m, n, a));
  const MatrixView view_b = from_the_left(side, call.general("B", b.address, Access::read, Op::none, m, n, b.ld));
  const MatrixView view_c = from_the_left(side, call.general("C", c.address, Access::write, Op::none, m, n, c.ld));
  routines::symm(call, call.scalar("alpha", alpha), symmetry == Symmetry::hermitian ? triangle.hermitian() : triangle,
                 view_b, call.scalar("beta", beta), view_c);
  return call.finish();
}

Event rank_update(MatrixCall&& call, Symmetry symmetry, Uplo uplo, Op trans, int64_t n, int64_t k, const Scalar& alpha,
                  Input a, std::optional<Input> b, const Scalar& beta, Output c) {
  const bool is_hermitian = symmetry == Symmetry::hermitian;
  call.require_enum("trans", trans, Op::conjugate_transpose);
  if (generator::is_complex(call.type()) && trans == (is_hermitian ? Op::transpose : Op::conjugate_transpose)) {
    call.refuse(CL_INVALID_VALUE, "trans is {}, but must be none or {}",
                is_hermitian ? "transpose" : "conjugate_transpose", is_hermitian ? "conjugate_transpose" : "transpose");
  }
  call.require_size("k", k);
  const MatrixView stored = call.triangle("C", c.address, Access::write, uplo, n, Full{c.ld, c.stride});
  const MatrixView view_c = is_hermitian ? stored.hermitian() : stored;
  const MatrixView view_a = call.general("A", a.address, Access::read, trans, n, k, a.ld, a.stride);
  const auto factor = is_hermitian && !b ? call.real_scalar("alpha", alpha) : call.scalar("alpha", alpha);
  const auto weight = is_hermitian ? call.real_scalar("beta", beta) : call.scalar("beta", beta);
  if (!b) {
    return call.run_batch(
        [&](const api::Slice& slice) { routines::rank_k_update(call, factor, slice(view_a), weight, slice(view_c)); });
  }
  routines::rank_2k_update(call, factor, view_a, call.general("B", b->address, Access::read, trans, n, k, b->ld),
                           weight, view_c);
  return call.finish();
}

enum class Use { multiply, solve };

Event triangular(MatrixCall&& call, Use use, Side side, Uplo uplo, Op trans, Diag diag, int64_t m, int64_t n,
                 const Scalar& alpha, Input a, Output b) {
  call.require_enum("diag", diag, Diag::unit);
  const MatrixView triangle = call.applied("trans", trans, triangle_beside(call, side, uplo, m, n, a));
  const MatrixView view_b = call.general("B", b.address, Access::write, Op::none, m, n, b.ld, b.stride);
  const auto factor = call.scalar("alpha", alpha);
  if (use == Use::solve) {
    return call.run_batch([&](const api::Slice& slice) {
      routines::matrix_solve(call, factor, from_the_left(side, slice(triangle)), diag,
                             from_the_left(side, slice(view_b)));
    });
  }
  routines::trmm(call, factor, from_the_left(side, triangle), diag, from_the_left(side, view_b));
  return call.finish();
}

}  // namespace

Event gemm(const Queue& queue, Layout layout, Op transa, Op transb, int64_t m, int64_t n, int64_t k,
           const Scalar& alpha, In a, int64_t lda, In b, int64_t ldb, const Scalar& beta, Out c, int64_t ldc,
           const Dependencies& dependencies) {
  return general_product(queue, layout, transa, transb, m, n, k, alpha, {a, lda}, {b, ldb}, beta, {c, ldc},
                         std::nullopt, nullptr, dependencies);
}

Event fused_gemm(const Queue& queue, Layout layout, Op transa, Op transb, int64_t m, int64_t n, int64_t k,
                 const Scalar& alpha, In a, int64_t lda, In b, int64_t ldb, const Scalar& beta, Out c, int64_t ldc,
                 const fused::Epilogue& epilogue, const Dependencies& dependencies) {
  return general_product(queue, layout, transa, transb, m, n, k, alpha, {a, lda}, {b, ldb}, beta, {c, ldc},
                         std::nullopt, &epilogue, dependencies);
}

Event gemmt(const Queue& queue, Layout layout, Uplo uplo, Op transa, Op transb, int64_t n, int64_t k,
            const Scalar& alpha, In a, int64_t lda, In b, int64_t ldb, const Scalar& beta, Out c, int64_t ldc,
            const Dependencies& dependencies) {
  MatrixCall call(names_of("gemmt"), c.type, queue, layout, dependencies);
  return product(call, transa, transb, k, alpha, {a, lda}, {b, ldb}, beta,
                 call.triangle("C", c, Access::write, uplo, n, Full{ldc}));
}

Event symm(const Queue& queue, Layout layout, Side side, Uplo uplo, int64_t m, int64_t n, const Scalar& alpha, In a,
           int64_t lda, In b, int64_t ldb, const Scalar& beta, Out c, int64_t ldc, const Dependencies& dependencies) {
  return symmetric_product({names_of("symm"), c.type, queue, layout, dependencies}, Symmetry::symmetric, side, uplo, m,
                           n, alpha, {a, lda}, {b, ldb}, beta, {c, ldc});
}

Event hemm(const Queue& queue, Layout layout, Side side, Uplo uplo, int64_t m, int64_t n, const Scalar& alpha, In a,
           int64_t lda, In b, int64_t ldb, const Scalar& beta, Out c, int64_t ldc, const Dependencies& dependencies) {
  return symmetric_product({names_of("hemm"), c.type, queue, layout, dependencies}, Symmetry::hermitian, side, uplo, m,
                           n, alpha, {a, lda}, {b, ldb}, beta, {c, ldc});
}

Event syrk(const Queue& queue, Layout layout, Uplo uplo, Op trans, int64_t n, int64_t k, const Scalar& alpha, In a,
           int64_t lda, const Scalar& beta, Out c, int64_t ldc, const Dependencies& dependencies) {
  return rank_update({names_of("syrk"), c.type, queue, layout, dependencies}, Symmetry::symmetric, uplo, trans, n, k,
                     alpha, {a, lda}, std::nullopt, beta, {c, ldc});
}

Event herk(const Queue& queue, Layout layout, Uplo uplo, Op trans, int64_t n, int64_t k, const Scalar& alpha, In a,
           int64_t lda, const Scalar& beta, Out c, int64_t ldc, const Dependencies& dependencies) {
  return rank_update({names_of("herk"), c.type, queue, layout, dependencies}, Symmetry::hermitian, uplo, trans, n, k,
                     alpha, {a, lda}, std::nullopt, beta, {c, ldc});
}

Event syr2k(const Queue& queue, Layout layout, Uplo uplo, Op trans, int64_t n, int64_t k, const Scalar& alpha, In a,
            int64_t lda, In b, int64_t ldb, const Scalar& beta, Out c, int64_t ldc, const Dependencies& dependencies) {
  return rank_update({names_of("syr2k"), c.type, queue, layout, dependencies}, Symmetry::symmetric, uplo, trans, n, k,
                     alpha, {a, lda}, Input{b, ldb}, beta, {c, ldc});
}

Event her2k(const Queue& queue, Layout layout, Uplo uplo, Op trans, int64_t n, int64_t k, const Scalar& alpha, In a,
            int64_t lda, In b, int64_t ldb, const Scalar& beta, Out c, int64_t ldc, const Dependencies& dependencies) {
  return rank_update({names_of("her2k"), c.type, queue, layout, dependencies}, Symmetry::hermitian, uplo, trans, n, k,
                     alpha, {a, lda}, Input{b, ldb}, beta, {c, ldc});
}

Event trmm(const Queue& queue, Layout layout, Side side, Uplo uplo, Op trans, Diag diag, int64_t m, int64_t n,
           const Scalar& alpha, In a, int64_t lda, Out b, int64_t ldb, const Dependencies& dependencies) {
  return triangular({names_of("trmm"), b.type, queue, layout, dependencies}, Use::multiply, side, uplo, trans, diag, m,
                    n, alpha, {a, lda}, {b, ldb});
}

Event trsm(const Queue& queue, Layout layout, Side side, Uplo uplo, Op trans, Diag diag, int64_t m, int64_t n,
           const Scalar& alpha, In a, int64_t lda, Out b, int64_t ldb, const Dependencies& dependencies) {
  return triangular({names_of("trsm"), b.type, queue, layout, dependencies}, Use::solve, side, uplo, trans, diag, m, n,
                    alpha, {a, lda}, {b, ldb});
}

Event gemm_batch(const Queue& queue, Layout layout, Op transa, Op transb, int64_t m, int64_t n, int64_t k,
                 const Scalar& alpha, In a, int64_t lda, int64_t stridea, In b, int64_t ldb, int64_t strideb,
                 const Scalar& beta, Out c, int64_t ldc, int64_t stridec, int64_t batch_size,
                 const Dependencies& dependencies) {
  return general_product(queue, layout, transa, transb, m, n, k, alpha, {a, lda, stridea}, {b, ldb, strideb}, beta,
                         {c, ldc, stridec}, batch_size, nullptr, dependencies);
}

Event fused_gemm_batch(const Queue& queue, Layout layout, Op transa, Op transb, int64_t m, int64_t n, int64_t k,
                       const Scalar& alpha, In a, int64_t lda, int64_t stridea, In b, int64_t ldb, int64_t strideb,
                       const Scalar& beta, Out c, int64_t ldc, int64_t stridec, int64_t batch_size,
                       const fused::Epilogue& epilogue, const Dependencies& dependencies) {
  return general_product(queue, layout, transa, transb, m, n, k, alpha, {a, lda, stridea}, {b, ldb, strideb}, beta,
                         {c, ldc, stridec}, batch_size, &epilogue, dependencies);
}

Event syrk_batch(const Queue& queue, Layout layout, Uplo uplo, Op trans, int64_t n, int64_t k, const Scalar& alpha,
                 In a, int64_t lda, int64_t stridea, const Scalar& beta, Out c, int64_t ldc, int64_t stridec,
                 int64_t batch_size, const Dependencies& dependencies) {
  return rank_update({names_of("syrk_batch"), c.type, queue, layout, dependencies, batch_size}, Symmetry::symmetric,
                     uplo, trans, n, k, alpha, {a, lda, stridea}, std::nullopt, beta, {c, ldc, stridec});
}

Event herk_batch(const Queue& queue, Layout layout, Uplo uplo, Op trans, int64_t n, int64_t k, const Scalar& alpha,
                 In a, int64_t lda, int64_t stridea, const Scalar& beta, Out c, int64_t ldc, int64_t stridec,
                 int64_t batch_size, const Dependencies& dependencies) {
  return rank_update({names_of("herk_batch"), c.type, queue, layout, dependencies, batch_size}, Symmetry::hermitian,
                     uplo, trans, n, k, alpha, {a, lda, stridea}, std::nullopt, beta, {c, ldc, stridec});
}

Event trsm_batch(const Queue& queue, Layout layout, Side side, Uplo uplo, Op trans, Diag diag, int64_t m, int64_t n,
                 const Scalar& alpha, In a, int64_t lda, int64_t stridea, Out b, int64_t ldb, int64_t strideb,
                 int64_t batch_size, const Dependencies& dependencies) {
  return triangular({names_of("trsm_batch"), b.type, queue, layout, dependencies, batch_size}, Use::solve, side, uplo,
                    trans, diag, m, n, alpha, {a, lda, stridea}, {b, ldb, strideb});
}

}  // namespace kiln::blas
