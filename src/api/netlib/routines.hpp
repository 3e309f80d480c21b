// The shapes of each routine's operands. Routines of one shape share a function, and pass it their own of the C++ API.
// Each is true if the call is over, and false if the system's BLAS must do it.
#pragma once

#include <kiln/blas.hpp>

#include "api/netlib/call.hpp"
#include "api/netlib/iamax.hpp"

namespace kiln::netlib {

// Level 1

// The loops of the reference BLAS give an output with increment 0 a meaning, which takes a launch for each element.
bool pairwise(HostCall& call, auto routine, int n, const Array& x, const Array& y, const auto&... more) {
  const bool repeats = (x.is_written && x.spacing == 0) || (y.is_written && y.spacing == 0);
  const auto launch = [=](const Queue& queue, int64_t n, Address x, int64_t incx, Address y, int64_t incy,
                          const auto&... rest) {
    if (!repeats) return routine(queue, n, x, incx, y, incy, rest...);
    const auto element = [n](Address vector, int64_t increment, int64_t i) {
      vector.offset += static_cast<std::size_t>((increment < 0 ? i + 1 - n : i) * increment);
      return vector;
    };
    Event last;
    for (int64_t i = 0; i < n; ++i) last = routine(queue, 1, element(x, incx, i), 1, element(y, incy, i), 1, rest...);
    return last;
  };
  return n <= 0 ? call.do_nothing() : call.level1(launch, n, x.vector(n), y.vector(n), more...);
}

bool axpy(HostCall& call, auto routine, int n, Number alpha, const Array& x, const Array& y) {
  const auto reordered = [=](const Queue& queue, int64_t n, In x, int64_t incx, Out y, int64_t incy,
                             const Scalar& alpha,
                             const Dependencies& none) { return routine(queue, n, alpha, x, incx, y, incy, none); };
  return pairwise(call, reordered, n, x, y, alpha);
}

bool rotm(HostCall& call, auto routine, int n, const Array& x, const Array& y, const Array& param) {
  return pairwise(call, routine, n, x, y, param.numbers(5));
}

bool scal(HostCall& call, auto routine, int n, Number alpha, const Array& x) {
  if (call.has_namesake() && n > 0 && alpha.is_zero()) return call.leave_to_namesake();
  return x.spacing <= 0 ? call.do_nothing() : call.level1(routine, n, alpha, x.vector(n));
}

bool dot(HostCall& call, auto routine, int n, const Array& x, const Array& y, const Array& result) {
  return call.level1(routine, n, x.vector(n), y.vector(n), result.numbers(1));
}

bool sdsdot(HostCall& call, auto routine, int n, Number sb, const Array& x, const Array& y, const Array& result) {
  return call.level1(routine, n, sb, x.vector(n), y.vector(n), result.numbers(1));
}

bool nrm2(HostCall& call, auto routine, int n, const Array& x, const Array& result) {
  if (call.has_namesake() && x.spacing < 0) return call.leave_to_namesake();
  return call.level1(routine, n, x.vector(n), result.numbers(1));
}

// In these two, the reference BLAS reads nothing if the increment is not positive.
bool asum(HostCall& call, auto routine, int n, const Array& x, const Array& result) {
  return nrm2(call, routine, x.spacing > 0 ? n : 0, x, result);
}

bool iamax(HostCall& call, auto routine, int n, const Array& x, const Array& result) {
  const Option<IndexBase> base = call.is_cblas() ? IndexBase::zero : IndexBase::one;
  if (n <= 0 || x.spacing <= 0) return call.do_nothing();
  if (!call.level1(routine, n, x.vector(n), result.numbers(1), base)) return false;
  const int first = base == IndexBase::one ? 1 : 0;
  int& index = *static_cast<int*>(const_cast<void*>(result.data));
  index = first + pass_over_nan(x, n, index - first);
  return true;
}

// Libraries differ in the signs and the scale of the rotations that these two choose.
bool rotg(HostCall& call, auto routine, const Array& a, Array b, const Array& c, const Array& s) {
  if (call.has_namesake()) return call.leave_to_namesake();
  b.is_written = !generator::is_complex(b.type);
  return call.level1(routine, a.numbers(1), b.numbers(1), c.numbers(1), s.numbers(1));
}

bool rotmg(HostCall& call, auto routine, const Array& d1, const Array& d2, const Array& x1, Number y1,
           const Array& param) {
  if (call.has_namesake()) return call.leave_to_namesake();
  return call.level1(routine, d1.numbers(1), d2.numbers(1), x1.numbers(1), y1, param.numbers(5));
}

// Level 2

bool gemv(HostCall& call, auto routine, Option<Op> trans, int m, int n, Number alpha, const Array& a, const Array& x,
          Number beta, const Array& y) {
  const bool is_plain = trans == Op::none;
  return call.level2(routine, trans, m, n, alpha, call.matrix(a, m, n), x.vector(is_plain ? n : m), beta,
                     y.vector(is_plain ? m : n));
}

bool gbmv(HostCall& call, auto routine, Option<Op> trans, int m, int n, int kl, int ku, Number alpha, const Array& a,
          const Array& x, Number beta, const Array& y) {
  const bool is_plain = trans == Op::none;
  return call.level2(routine, trans, m, n, kl, ku, alpha, call.band(a, m, n, int64_t{kl} + ku),
                     x.vector(is_plain ? n : m), beta, y.vector(is_plain ? m : n));
}

bool symv(HostCall& call, auto routine, Option<Uplo> uplo, int n, Number alpha, const Array& a, const Array& x,
          Number beta, const Array& y) {
  return call.level2(routine, uplo, n, alpha, call.triangle(a, uplo, n), x.vector(n), beta, y.vector(n));
}

bool sbmv(HostCall& call, auto routine, Option<Uplo> uplo, int n, int k, Number alpha, const Array& a, const Array& x,
          Number beta, const Array& y) {
  return call.level2(routine, uplo, n, k, alpha, call.band(a, n, n, k), x.vector(n), beta, y.vector(n));
}

bool spmv(HostCall& call, auto routine, Option<Uplo> uplo, int n, Number alpha, const Array& a, const Array& x,
          Number beta, const Array& y) {
  return call.level2(routine, uplo, n, alpha, a.packed(n), x.vector(n), beta, y.vector(n));
}

bool trmv(HostCall& call, auto routine, Option<Uplo> uplo, Option<Op> trans, Option<Diag> diag, int n, const Array& a,
          const Array& x) {
  return call.level2(routine, uplo, trans, diag, n, call.triangle(a, uplo, n), x.vector(n));
}

bool tbmv(HostCall& call, auto routine, Option<Uplo> uplo, Option<Op> trans, Option<Diag> diag, int n, int k,
          const Array& a, const Array& x) {
  return call.level2(routine, uplo, trans, diag, n, k, call.band(a, n, n, k), x.vector(n));
}

bool tpmv(HostCall& call, auto routine, Option<Uplo> uplo, Option<Op> trans, Option<Diag> diag, int n, const Array& a,
          const Array& x) {
  return call.level2(routine, uplo, trans, diag, n, a.packed(n), x.vector(n));
}

bool ger(HostCall& call, auto routine, int m, int n, Number alpha, const Array& x, const Array& y, const Array& a) {
  return call.level2(routine, m, n, alpha, x.vector(m), y.vector(n), call.matrix(a, m, n));
}

bool syr(HostCall& call, auto routine, Option<Uplo> uplo, int n, Number alpha, const Array& x, const Array& a) {
  return call.level2(routine, uplo, n, alpha, x.vector(n), call.triangle(a, uplo, n));
}

bool spr(HostCall& call, auto routine, Option<Uplo> uplo, int n, Number alpha, const Array& x, const Array& a) {
  return call.level2(routine, uplo, n, alpha, x.vector(n), a.packed(n));
}

bool syr2(HostCall& call, auto routine, Option<Uplo> uplo, int n, Number alpha, const Array& x, const Array& y,
          const Array& a) {
  return call.level2(routine, uplo, n, alpha, x.vector(n), y.vector(n), call.triangle(a, uplo, n));
}

bool spr2(HostCall& call, auto routine, Option<Uplo> uplo, int n, Number alpha, const Array& x, const Array& y,
          const Array& a) {
  return call.level2(routine, uplo, n, alpha, x.vector(n), y.vector(n), a.packed(n));
}

// Level 3

// Of a product with these sizes, or of a part of it.
inline double multiply_adds(Number alpha, int m, int n, int k, double part = 1) {
  return alpha.is_zero() ? 0 : part * m * n * k;
}

// A complex matrix can be transposed in only one of the two ways. herk and her2k are those with a real beta.
inline Option<Op> for_rank_update(Option<Op> trans, Number beta, const Array& c) {
  const Op illegal = beta.type == c.type ? Op::conjugate_transpose : Op::transpose;
  return generator::is_complex(c.type) && trans == illegal ? std::nullopt : trans;
}

bool gemm(HostCall& call, auto routine, Option<Op> transa, Option<Op> transb, int m, int n, int k, Number alpha,
          const Array& a, const Array& b, Number beta, const Array& c) {
  const Product product{call.layout(), transa, transb};
  return call.level3({multiply_adds(alpha, m, n, k), &product}, routine, transa, transb, m, n, k, alpha,
                     call.matrix(a, m, k, transa), call.matrix(b, k, n, transb), beta, call.matrix(c, m, n));
}

bool symm(HostCall& call, auto routine, Option<Side> side, Option<Uplo> uplo, int m, int n, Number alpha,
          const Array& a, const Array& b, Number beta, const Array& c) {
  const int k = side == Side::left ? m : n;
  return call.level3({multiply_adds(alpha, m, n, k)}, routine, side, uplo, m, n, alpha, call.triangle(a, uplo, k),
                     call.matrix(b, m, n), beta, call.matrix(c, m, n));
}

bool syrk(HostCall& call, auto routine, Option<Uplo> uplo, Option<Op> trans, int n, int k, Number alpha, const Array& a,
          Number beta, const Array& c) {
  return call.level3({multiply_adds(alpha, n, n, k, 0.5)}, routine, uplo, for_rank_update(trans, beta, c), n, k, alpha,
                     call.matrix(a, n, k, trans), beta, call.triangle(c, uplo, n));
}

bool syr2k(HostCall& call, auto routine, Option<Uplo> uplo, Option<Op> trans, int n, int k, Number alpha,
           const Array& a, const Array& b, Number beta, const Array& c) {
  return call.level3({multiply_adds(alpha, n, n, k)}, routine, uplo, for_rank_update(trans, beta, c), n, k, alpha,
                     call.matrix(a, n, k, trans), call.matrix(b, n, k, trans), beta, call.triangle(c, uplo, n));
}

bool trmm(HostCall& call, auto routine, Option<Side> side, Option<Uplo> uplo, Option<Op> trans, Option<Diag> diag,
          int m, int n, Number alpha, const Array& a, const Array& b) {
  const int k = side == Side::left ? m : n;
  return call.level3({multiply_adds(alpha, m, n, k, 0.5)}, routine, side, uplo, trans, diag, m, n, alpha,
                     call.triangle(a, uplo, k), call.matrix(b, m, n));
}

}  // namespace kiln::netlib
