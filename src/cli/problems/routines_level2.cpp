// Each function defines a routine for every way to store its matrix. `ours` is the one that it calls.
#include "cli/libraries/batch_dialects.hpp"
#include "cli/problems/routines.hpp"

namespace kiln::cli {
namespace {

using std::int64_t;
using enum Packing;

Mirror mirror_of(const Problem& p) { return generator::is_complex(p.type()) ? Mirror::hermitian : Mirror::symmetric; }

template <Packing packing>
auto stored_as(Matrix a) {
  return std::conditional_t<packing == packed, Packed, Matrix>{a};
}

void expect_product(Problem& p, Op op, const Number& alpha, Matrix a, Vector x, const Number& beta, Vector y) {
  p.expect(y, [=](int64_t i) { return a.row_times(op, i, [&](int64_t j) { return alpha * x(j); }).add(beta * y(i)); });
}

template <auto ours, Packing packing>
void general_product(Problem& p) {
  const int64_t m = p.size(0), n = p.size(1);
  const Op op = p.transpose(0);
  const Number alpha = p.alpha(), beta = p.beta();
  const Matrix a = packing == band ? p.band("A", m, n, Use::read) : p.matrix("A", m, n, Use::read);
  const Vector x = p.vector("x", op == Op::none ? n : m, Use::read);
  const Vector y = p.vector("y", op == Op::none ? m : n, use_with(beta));
  p.multiply_adds(double(a.operand->entries()));
  if constexpr (packing == band) {
    p.call(with_arguments(ours, op, m, n, a.operand->below, a.operand->above, alpha, a, x, beta, y));
  } else {
    call_either(p, ours, blas::gemv_batch, op, m, n, alpha, a, x, beta, y);
  }
  expect_product(p, op, alpha, a, x, beta, y);
}

template <auto ours, Packing packing>
void mirrored_product(Problem& p) {
  const int64_t n = p.size(0);
  const Number alpha = p.alpha(), beta = p.beta();
  const Matrix a = p.mirrored("A", n, Use::read, mirror_of(p), packing);
  const Vector x = p.vector("x", n, Use::read), y = p.vector("y", n, use_with(beta));
  p.multiply_adds(2 * double(a.operand->entries()) - double(n));
  if constexpr (packing == band) {
    p.call(with_arguments(ours, p.uplo(), n, a.width(), alpha, a, x, beta, y));
  } else {
    p.call(with_arguments(ours, p.uplo(), n, alpha, stored_as<packing>(a), x, beta, y));
  }
  expect_product(p, Op::none, alpha, a, x, beta, y);
}

template <Packing packing>
std::pair<Matrix, Vector> call_triangular(Problem& p, auto ours) {
  const int64_t n = p.size(0);
  const Matrix a = p.factor("A", n, packing);
  const Vector x = p.vector("x", n, Use::update);
  p.multiply_adds(double(a.operand->entries()));
  if constexpr (packing == band) {
    p.call(with_arguments(ours, p.uplo(), p.transpose(0), p.diag(), n, a.width(), a, x));
  } else {
    p.call(with_arguments(ours, p.uplo(), p.transpose(0), p.diag(), n, stored_as<packing>(a), x));
  }
  return {a, x};
}

template <auto ours, Packing packing>
void triangular_product(Problem& p) {
  const auto [a, x] = call_triangular<packing>(p, ours);
  p.expect(x, [a = a, x = x, op = p.transpose(0)](int64_t i) { return a.row_times(op, i, x); });
}

template <auto ours, Packing packing>
void solve(Problem& p) {
  const auto [a, b] = call_triangular<packing>(p, ours);
  p.expect_solution(b, [a = a, b = b, op = p.transpose(0)](const Entries& x, int64_t i, int64_t /*column*/) {
    return a.row_times(op, i, [&](int64_t j) { return x(j, 0); }).add(-b(i));
  });
}

// An update adds the same amount at each call, so A stays finite.
template <auto ours, auto batched, bool conjugate>
void general_update(Problem& p) {
  const int64_t m = p.size(0), n = p.size(1);
  const Number alpha = p.alpha();
  const Vector x = p.vector("x", m, Use::read), y = p.vector("y", n, Use::read);
  const Matrix a = p.matrix("A", m, n, Use::update);
  p.multiply_adds(double(m * n));
  call_either(p, ours, batched, m, n, alpha, x, y, a);
  p.expect(a, [=](int64_t i, int64_t j) { return Sum{alpha * x(i) * (conjugate ? conj(y(j)) : y(j)), a(i, j)}; });
}

template <auto ours, Packing packing>
void rank_one(Problem& p) {
  const int64_t n = p.size(0);
  const RealNumber alpha = p.real_number(0.75);
  const Vector x = p.vector("x", n, Use::read);
  const Matrix a = p.mirrored("A", n, Use::update, mirror_of(p), packing);
  p.multiply_adds(double(a.operand->entries()));
  p.call(with_arguments(ours, p.uplo(), n, alpha, x, stored_as<packing>(a)));
  p.expect(a, [=](int64_t i, int64_t j) { return Sum{alpha * x(i) * conj(x(j)), a.entry(Op::none, i, j)}; });
}

template <auto ours, Packing packing>
void rank_two(Problem& p) {
  const int64_t n = p.size(0);
  const Number alpha = p.alpha();
  const Vector x = p.vector("x", n, Use::read), y = p.vector("y", n, Use::read);
  const Matrix a = p.mirrored("A", n, Use::update, mirror_of(p), packing);
  p.multiply_adds(2 * double(a.operand->entries()));
  p.call(with_arguments(ours, p.uplo(), n, alpha, x, y, stored_as<packing>(a)));
  p.expect(a, [=](int64_t i, int64_t j) {
    return Sum{alpha * x(i) * conj(y(j)), y(i) * conj(alpha * x(j)), a.entry(Op::none, i, j)};
  });
}

constexpr auto table = std::to_array<Routine>({
    {{"sgemv", "dgemv", "cgemv", "zgemv", "hgemv", "bgemv"}, general_product<blas::gemv, full>, "mxn", 1},
    {{"sgbmv", "dgbmv", "cgbmv", "zgbmv"}, general_product<blas::gbmv, band>, "mxn", 1},
    {{"ssymv", "dsymv", "", ""}, mirrored_product<blas::symv, full>, "nxn"},
    {{"ssbmv", "dsbmv", "", ""}, mirrored_product<blas::sbmv, band>, "nxn"},
    {{"sspmv", "dspmv", "", ""}, mirrored_product<blas::spmv, packed>, "nxn"},
    {{"", "", "chemv", "zhemv"}, mirrored_product<blas::hemv, full>, "nxn"},
    {{"", "", "chbmv", "zhbmv"}, mirrored_product<blas::hbmv, band>, "nxn"},
    {{"", "", "chpmv", "zhpmv"}, mirrored_product<blas::hpmv, packed>, "nxn"},
    {{"strmv", "dtrmv", "ctrmv", "ztrmv"}, triangular_product<blas::trmv, full>, "nxn", 1},
    {{"stbmv", "dtbmv", "ctbmv", "ztbmv"}, triangular_product<blas::tbmv, band>, "nxn", 1},
    {{"stpmv", "dtpmv", "ctpmv", "ztpmv"}, triangular_product<blas::tpmv, packed>, "nxn", 1},
    {{"strsv", "dtrsv", "ctrsv", "ztrsv"}, solve<blas::trsv, full>, "nxn", 1},
    {{"stbsv", "dtbsv", "ctbsv", "ztbsv"}, solve<blas::tbsv, band>, "nxn", 1},
    {{"stpsv", "dtpsv", "ctpsv", "ztpsv"}, solve<blas::tpsv, packed>, "nxn", 1},
    {{"sger", "dger", "", ""}, general_update<blas::ger, blas::ger_batch, false>, "mxn"},
    {{"", "", "cgeru", "zgeru"}, general_update<blas::geru, blas::geru_batch, false>, "mxn"},
    {{"", "", "cgerc", "zgerc"}, general_update<blas::gerc, blas::gerc_batch, true>, "mxn"},
    {{"ssyr", "dsyr", "", ""}, rank_one<blas::syr, full>, "nxn"},
    {{"sspr", "dspr", "", ""}, rank_one<blas::spr, packed>, "nxn"},
    {{"", "", "cher", "zher"}, rank_one<blas::her, full>, "nxn"},
    {{"", "", "chpr", "zhpr"}, rank_one<blas::hpr, packed>, "nxn"},
    {{"ssyr2", "dsyr2", "", ""}, rank_two<blas::syr2, full>, "nxn"},
    {{"sspr2", "dspr2", "", ""}, rank_two<blas::spr2, packed>, "nxn"},
    {{"", "", "cher2", "zher2"}, rank_two<blas::her2, full>, "nxn"},
    {{"", "", "chpr2", "zhpr2"}, rank_two<blas::hpr2, packed>, "nxn"},
});

}  // namespace

std::span<const Routine> level2_routines() { return table; }

}  // namespace kiln::cli
