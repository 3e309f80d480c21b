// Every routine is written with the sizes of the GEMM that it is a special case of.
#include "cli/libraries/batch_dialects.hpp"
#include "cli/libraries/gemm_ex.hpp"
#include "cli/problems/routines.hpp"

namespace kiln::cli {
namespace {

using std::int64_t;
using enum Mirror;

void expect_product(Problem& p, Op transa, Op transb, const Number& alpha, Matrix a, Matrix b, const Number& beta,
                    Matrix c) {
  p.expect(c, [=](int64_t i, int64_t j) {
    return a.row_times(transa, i, [&](int64_t l) { return alpha * b.entry(transb, l, j); }).add(beta * c(i, j));
  });
}

void product(Problem& p, Type factors, Type output, const Number& alpha, const Number& beta) {
  const int64_t m = p.size(0), n = p.size(1), k = p.size(2);
  const Op transa = p.transpose(0), transb = p.transpose(1);
  const Matrix a = p.matrix_of(factors, "A", m, k, Use::read, transa);
  const Matrix b = p.matrix_of(factors, "B", k, n, Use::read, transb);
  if (factors == p.type()) p.allow_data(a, transa, b, transb);  // the narrow types lack the range and the digits
  const Matrix c = p.matrix_of(output, "C", m, n, use_with(beta));
  p.multiply_adds(double(m * n) * double(k));
  const Binder usual = plain_or_batched(p, blas::gemm, blas::gemm_batch, transa, transb, m, n, k, alpha, a, b, beta, c);
  const GemmEx typed{transa, transb, m, n, k, alpha, a, b, beta, c, p.is_batch()};
  p.call(
      [=](Binding& binding) { return binding.dialect == Dialect::cublas_ex ? typed.bind(binding) : usual(binding); });
  expect_product(p, transa, transb, alpha, a, b, beta, c);
}

void gemm(Problem& p) {
  p.allow_modes();
  product(p, p.type(), p.type(), p.alpha(), p.beta());
}

template <Type factors, Type output>
void narrow_gemm(Problem& p) {
  product(p, factors, output, p.alpha(), p.beta());
}

// cuBLAS keeps its fastest kernels for an alpha of 1.
void integer_gemm(Problem& p) {
  const Number beta = p.beta();
  if (beta.real() != std::trunc(beta.real())) throw UsageError("{} takes a beta of -1, 0 or 1", p.routine());
  product(p, Type::int8, Type::int32, {1, Type::int32}, {beta.real(), Type::int32});
}

void gemmt(Problem& p) {
  p.allow_modes();
  const int64_t n = p.size(0), k = p.size(2);
  const Op transa = p.transpose(0), transb = p.transpose(1);
  const Number alpha = p.alpha(), beta = p.beta();
  const Matrix a = p.matrix("A", n, k, Use::read, transa), b = p.matrix("B", k, n, Use::read, transb);
  const Matrix c = p.triangle("C", n, use_with(beta));
  p.multiply_adds(double(c.operand->entries()) * double(k));
  p.call(with_arguments(blas::gemmt, p.uplo(), transa, transb, n, k, alpha, a, b, beta, c));
  expect_product(p, transa, transb, alpha, a, b, beta, c);
}

// The order of a matrix that multiplies from one side.
int64_t order_of(Problem& p) {
  const bool is_left = p.side() == Side::left;
  if (p.size(2) != p.size(is_left ? 0 : 1)) {
    throw UsageError("{} is written with the sizes {} for side={}", p.routine(), is_left ? "mxnxm" : "mxnxn",
                     is_left ? "left" : "right");
  }
  return p.size(2);
}

// An entry of op(A) * B or B * op(A).
Sum from_side(Side side, Op op, Matrix a, const Entries& b, int64_t i, int64_t j) {
  if (side == Side::left) return a.row_times(op, i, [&](int64_t l) { return b(l, j); });
  return a.column_times(op, j, [&](int64_t l) { return b(i, l); });
}

Entries scaled(const Number& alpha, Matrix b) {
  return [=](int64_t i, int64_t j) { return alpha * b(i, j); };
}

template <auto ours, Mirror mirror>
void mirrored_product(Problem& p) {
  p.allow_modes();
  const int64_t m = p.size(0), n = p.size(1), k = order_of(p);
  const Side side = p.side();
  const Number alpha = p.alpha(), beta = p.beta();
  const Matrix a = p.mirrored("A", k, Use::read, mirror), b = p.matrix("B", m, n, Use::read);
  const Matrix c = p.matrix("C", m, n, use_with(beta));
  p.multiply_adds(double(m * n) * double(k));
  p.call(with_arguments(ours, side, p.uplo(), m, n, alpha, a, b, beta, c));
  p.expect(c, [=](int64_t i, int64_t j) {
    return from_side(side, Op::none, a, scaled(alpha, b), i, j).add(beta * c(i, j));
  });
}

Op transpose_of_update(const Problem& p, Mirror mirror) {
  const Op op = p.transpose(0);
  if (generator::is_complex(p.type()) && op == (mirror == hermitian ? Op::transpose : Op::conjugate_transpose)) {
    throw UsageError("{} takes N or {}", p.routine(), mirror == hermitian ? 'C' : 'T');
  }
  return op;
}

// A real number for a Hermitian routine, and otherwise one of the routine's type.
template <Mirror mirror>
auto keeping(const Number& number) {
  if constexpr (mirror == hermitian) {
    return RealNumber{{number.real(), generator::real_type(number.type)}};
  } else {
    return number;
  }
}

Exact reflected(Mirror mirror, Exact value) { return mirror == hermitian ? conj(value) : value; }

template <auto ours, auto batched, Mirror mirror>
void rank_k(Problem& p) {
  p.allow_modes();
  const int64_t n = p.size(0), k = p.size(2);
  const Op op = transpose_of_update(p, mirror);
  const auto alpha = keeping<mirror>(p.alpha()), beta = keeping<mirror>(p.beta());
  const Matrix a = p.matrix("A", n, k, Use::read, op), c = p.mirrored("C", n, use_with(beta), mirror);
  p.multiply_adds(double(c.operand->entries()) * double(k));
  call_either(p, ours, batched, p.uplo(), op, n, k, alpha, a, beta, c);
  p.expect(c, [=](int64_t i, int64_t j) {
    const auto term = [&](int64_t l) { return alpha * a.entry(op, i, l) * reflected(mirror, a.entry(op, j, l)); };
    return Sum::over(k, term).add(beta * c.entry(Op::none, i, j));
  });
}

template <auto ours, Mirror mirror>
void rank_2k(Problem& p) {
  p.allow_modes();
  const int64_t n = p.size(0), k = p.size(2);
  const Op op = transpose_of_update(p, mirror);
  const Number alpha = p.alpha();
  const auto beta = keeping<mirror>(p.beta());
  const Matrix a = p.matrix("A", n, k, Use::read, op), b = p.matrix("B", n, k, Use::read, op);
  const Matrix c = p.mirrored("C", n, use_with(beta), mirror);
  p.multiply_adds(2 * double(c.operand->entries()) * double(k));
  p.call(with_arguments(ours, p.uplo(), op, n, k, alpha, a, b, beta, c));
  p.expect(c, [=](int64_t i, int64_t j) {
    const auto first = [&](int64_t l) { return alpha * a.entry(op, i, l) * reflected(mirror, b.entry(op, j, l)); };
    const auto second = [&](int64_t l) { return b.entry(op, i, l) * reflected(mirror, alpha * a.entry(op, j, l)); };
    return Sum::over(k, first).add(Sum::over(k, second)).add(beta * c.entry(Op::none, i, j));
  });
}

// alpha has modulus 1, so that B keeps its size however often the call is repeated.
template <bool solves>
void triangular(Problem& p) {
  p.allow_modes();
  const int64_t m = p.size(0), n = p.size(1), k = order_of(p);
  const Side side = p.side();
  const Op op = p.transpose(0);
  const Number alpha = p.number(-1, 0);
  const Matrix a = p.factor("A", k), b = p.matrix("B", m, n, Use::update);
  p.multiply_adds(double(a.operand->entries()) * double(side == Side::left ? n : m));
  if constexpr (solves) {
    call_either(p, blas::trsm, blas::trsm_batch, side, p.uplo(), op, p.diag(), m, n, alpha, a, b);
    p.expect_solution(b, [=](const Entries& x, int64_t i, int64_t j) {
      return from_side(side, op, a, x, i, j).add(-alpha * b(i, j));
    });
  } else {
    p.call(with_arguments(blas::trmm, side, p.uplo(), op, p.diag(), m, n, alpha, a, InPlace{b}));
    p.expect(b, [=](int64_t i, int64_t j) { return from_side(side, op, a, scaled(alpha, b), i, j); });
  }
}

constexpr auto table = std::to_array<Routine>({
    {{"sgemm", "dgemm", "cgemm", "zgemm"}, gemm, "mxnxk", 2},
    {{"hgemm"}, narrow_gemm<Type::float16, Type::float16>, "mxnxk", 2},
    {{"bgemm"}, narrow_gemm<Type::bfloat16, Type::bfloat16>, "mxnxk", 2},
    {{"hsgemm"}, narrow_gemm<Type::float16, Type::float32>, "mxnxk", 2},
    {{"bsgemm"}, narrow_gemm<Type::bfloat16, Type::float32>, "mxnxk", 2},
    {{"igemm"}, integer_gemm, "mxnxk", 2},
    {{"sgemmt", "dgemmt", "cgemmt", "zgemmt"}, gemmt, "nxnxk", 2},
    {{"ssymm", "dsymm", "csymm", "zsymm"}, mirrored_product<blas::symm, symmetric>, "mxnxk"},
    {{"", "", "chemm", "zhemm"}, mirrored_product<blas::hemm, hermitian>, "mxnxk"},
    {{"ssyrk", "dsyrk", "csyrk", "zsyrk"}, rank_k<blas::syrk, blas::syrk_batch, symmetric>, "nxnxk", 1},
    {{"", "", "cherk", "zherk"}, rank_k<blas::herk, blas::herk_batch, hermitian>, "nxnxk", 1},
    {{"ssyr2k", "dsyr2k", "csyr2k", "zsyr2k"}, rank_2k<blas::syr2k, symmetric>, "nxnxk", 1},
    {{"", "", "cher2k", "zher2k"}, rank_2k<blas::her2k, hermitian>, "nxnxk", 1},
    {{"strmm", "dtrmm", "ctrmm", "ztrmm"}, triangular<false>, "mxnxk", 1},
    {{"strsm", "dtrsm", "ctrsm", "ztrsm"}, triangular<true>, "mxnxk", 1},
});

}  // namespace

std::span<const Routine> level3_routines() { return table; }

}  // namespace kiln::cli
