// First what each family checks and calls, then its C signature and a line for each precision.
#include <kiln/blas.hpp>

#include "api/clblas/call.hpp"

namespace kiln::clblas {
namespace {

constexpr Size one{"the length of a number", 1};
constexpr Size five{"the length of param", 5};

struct Use {
  const Vector& vector;
  const Role& role;
  Size length;
};

// The order of checks in every family but scal.
void check(const ClblasCall& call, std::initializer_list<Use> uses) {
  call.require_setup();
  for (const Use& use : uses) call.require_buffer(use.vector, use.role);
  for (const Use& use : uses) call.check(use.vector, use.role, use.length);
  call.check_queues();
}

Event swap(const ClblasCall& call, Size n, const Vector& x, const Vector& y) {
  check(call, {{x, as_x, n}, {y, as_y, n}});
  return blas::swap(call.queue(), n, x, x.inc, y, y.inc, call.wait_list());
}

Event scal(const ClblasCall& call, Size n, const Scalar& alpha, const Vector& x) {
  call.check_queues_strictly();
  call.check(x, as_x, n);
  call.require_buffer(x, as_x);
  return blas::scal(call.queue(), n, alpha, x, x.inc, call.wait_list());
}

Event copy(const ClblasCall& call, Size n, const Vector& x, const Vector& y) {
  check(call, {{x, as_x, n}, {y, as_y, n}});
  return blas::copy(call.queue(), n, x, x.inc, y, y.inc, call.wait_list());
}

Event axpy(const ClblasCall& call, Size n, const Scalar& alpha, const Vector& x, const Vector& y) {
  check(call, {{x, as_x, n}, {y, as_y, n}});
  return blas::axpy(call.queue(), n, alpha, x, x.inc, y, y.inc, call.wait_list());
}

Event dot(const ClblasCall& call, decltype(blas::dot) form, Size n, const Vector& result, const Vector& x,
          const Vector& y) {
  check(call, {{x, as_x, n}, {y, as_y, n}, {result, as_y, one}});
  return form(call.queue(), n, x, x.inc, y, y.inc, result, call.wait_list());
}

Event rotg(const ClblasCall& call, const Vector& a, const Vector& b, const Vector& c, const Vector& s) {
  check(call, {{a, as_x, one}, {b, as_y, one}, {c, as_x, one}, {s, as_y, one}});
  return blas::rotg(call.queue(), a, b, c, s, call.wait_list());
}

Event rotmg(const ClblasCall& call, const Vector& d1, const Vector& d2, const Vector& x1, const Vector& y1,
            const Vector& param) {
  check(call, {{d1, as_x, one}, {d2, as_y, one}, {x1, as_x, one}, {y1, as_y, one}, {param, as_y, five}});
  return blas::rotmg(call.queue(), d1, d2, x1, y1, param, call.wait_list());
}

Event rot(const ClblasCall& call, Size n, const Vector& x, const Vector& y, double c, double s) {
  check(call, {{x, as_x, n}, {y, as_y, n}});
  return blas::rot(call.queue(), n, x, x.inc, y, y.inc, c, s, call.wait_list());
}

Event rotm(const ClblasCall& call, Size n, const Vector& x, const Vector& y, const Vector& param) {
  check(call, {{x, as_x, n}, {y, as_y, n}, {param, as_y, five}});
  return blas::rotm(call.queue(), n, x, x.inc, y, y.inc, param, call.wait_list());
}

Event nrm2(const ClblasCall& call, Size n, const Vector& result, const Vector& x) {
  check(call, {{x, as_x, n}, {result, as_y, one}});
  // Like Netlib before 3.10, clBLAS takes a vector with a negative increment for an empty one.
  return blas::nrm2(call.queue(), x.inc > 0 ? std::int64_t{n} : 0, x, x.inc, result, call.wait_list());
}

Event asum(const ClblasCall& call, Size n, const Vector& result, const Vector& x) {
  check(call, {{x, as_x, n}, {result, as_x, one}});
  return blas::asum(call.queue(), n, x, x.inc, result, call.wait_list());
}

Event iamax(const ClblasCall& call, Size n, const Vector& result, const Vector& x) {
  check(call, {{x, as_x, n}, {result, as_x, one}});
  return blas::iamax(call.queue(), n, x, x.inc, result, IndexBase::one, call.wait_list());
}

}  // namespace

#define SWAP_OR_COPY(name, family, T)                                                                \
  KILN_ROUTINE(name, size_t N, cl_mem X, size_t offx, int incx, cl_mem Y, size_t offy, int incy) {   \
    return KILN_RUN(family, {"N", N}, vector<T>("X", X, offx, incx), vector<T>("Y", Y, offy, incy)); \
  }
SWAP_OR_COPY(clblasSswap, swap, float)
SWAP_OR_COPY(clblasDswap, swap, double)
SWAP_OR_COPY(clblasCswap, swap, FloatComplex)
SWAP_OR_COPY(clblasZswap, swap, DoubleComplex)
SWAP_OR_COPY(clblasScopy, copy, float)
SWAP_OR_COPY(clblasDcopy, copy, double)
SWAP_OR_COPY(clblasCcopy, copy, FloatComplex)
SWAP_OR_COPY(clblasZcopy, copy, DoubleComplex)

#define SCAL(name, T, Alpha)                                                       \
  KILN_ROUTINE(name, size_t N, Alpha alpha, cl_mem X, size_t offx, int incx) {     \
    return KILN_RUN(scal, {"N", N}, scalar(alpha), vector<T>("X", X, offx, incx)); \
  }
SCAL(clblasSscal, float, float)
SCAL(clblasDscal, double, double)
SCAL(clblasCscal, FloatComplex, FloatComplex)
SCAL(clblasZscal, DoubleComplex, DoubleComplex)
SCAL(clblasCsscal, FloatComplex, float)
SCAL(clblasZdscal, DoubleComplex, double)

#define AXPY(name, T)                                                                                             \
  KILN_ROUTINE(name, size_t N, T alpha, cl_mem X, size_t offx, int incx, cl_mem Y, size_t offy, int incy) {       \
    return KILN_RUN(axpy, {"N", N}, scalar(alpha), vector<T>("X", X, offx, incx), vector<T>("Y", Y, offy, incy)); \
  }
AXPY(clblasSaxpy, float)
AXPY(clblasDaxpy, double)
AXPY(clblasCaxpy, FloatComplex)
AXPY(clblasZaxpy, DoubleComplex)

#define DOT(name, form, T)                                                                                      \
  KILN_ROUTINE(name, size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx, cl_mem Y,      \
               size_t offy, int incy, cl_mem /*scratchBuff*/) {                                                 \
    return KILN_RUN(dot, form, {"N", N}, vector<T>("result", result, offResult), vector<T>("X", X, offx, incx), \
                    vector<T>("Y", Y, offy, incy));                                                             \
  }
DOT(clblasSdot, blas::dot, float)
DOT(clblasDdot, blas::dot, double)
DOT(clblasCdotu, blas::dotu, FloatComplex)
DOT(clblasZdotu, blas::dotu, DoubleComplex)
DOT(clblasCdotc, blas::dotc, FloatComplex)
DOT(clblasZdotc, blas::dotc, DoubleComplex)

#define ROTG(name, T, Real)                                                                                        \
  KILN_ROUTINE(name, cl_mem A, size_t offA, cl_mem B, size_t offB, cl_mem C, size_t offC, cl_mem S, size_t offS) { \
    return KILN_RUN(rotg, vector<T>("A", A, offA), vector<T>("B", B, offB), vector<Real>("C", C, offC),            \
                    vector<T>("S", S, offS));                                                                      \
  }
ROTG(clblasSrotg, float, float)
ROTG(clblasDrotg, double, double)
ROTG(clblasCrotg, FloatComplex, float)
ROTG(clblasZrotg, DoubleComplex, double)

#define ROTMG(name, T)                                                                                         \
  KILN_ROUTINE(name, cl_mem D1, size_t offD1, cl_mem D2, size_t offD2, cl_mem X1, size_t offX1, cl_mem Y1,     \
               size_t offY1, cl_mem param, size_t offParam) {                                                  \
    return KILN_RUN(rotmg, vector<T>("D1", D1, offD1), vector<T>("D2", D2, offD2), vector<T>("X1", X1, offX1), \
                    vector<T>("Y1", Y1, offY1), vector<T>("param", param, offParam));                          \
  }
ROTMG(clblasSrotmg, float)
ROTMG(clblasDrotmg, double)

#define ROT(name, T, Real)                                                                                         \
  KILN_ROUTINE(name, size_t N, cl_mem X, size_t offx, int incx, cl_mem Y, size_t offy, int incy, Real C, Real S) { \
    return KILN_RUN(rot, {"N", N}, vector<T>("X", X, offx, incx), vector<T>("Y", Y, offy, incy), C, S);            \
  }
ROT(clblasSrot, float, float)
ROT(clblasDrot, double, double)
ROT(clblasCsrot, FloatComplex, float)
ROT(clblasZdrot, DoubleComplex, double)

#define ROTM(name, T)                                                                                          \
  KILN_ROUTINE(name, size_t N, cl_mem X, size_t offx, int incx, cl_mem Y, size_t offy, int incy, cl_mem param, \
               size_t offParam) {                                                                              \
    return KILN_RUN(rotm, {"N", N}, vector<T>("X", X, offx, incx), vector<T>("Y", Y, offy, incy),              \
                    vector<T>("param", param, offParam));                                                      \
  }
ROTM(clblasSrotm, float)
ROTM(clblasDrotm, double)

#define REDUCTION(name, family, T, Result)                                                                         \
  KILN_ROUTINE(name, size_t N, cl_mem result, size_t offResult, cl_mem X, size_t offx, int incx,                   \
               cl_mem /*scratchBuff*/) {                                                                           \
    return KILN_RUN(family, {"N", N}, vector<Result>("result", result, offResult), vector<T>("X", X, offx, incx)); \
  }
REDUCTION(clblasSnrm2, nrm2, float, float)
REDUCTION(clblasDnrm2, nrm2, double, double)
REDUCTION(clblasScnrm2, nrm2, FloatComplex, float)
REDUCTION(clblasDznrm2, nrm2, DoubleComplex, double)
REDUCTION(clblasSasum, asum, float, float)
REDUCTION(clblasDasum, asum, double, double)
REDUCTION(clblasScasum, asum, FloatComplex, float)
REDUCTION(clblasDzasum, asum, DoubleComplex, double)
REDUCTION(clblasiSamax, iamax, float, std::uint32_t)
REDUCTION(clblasiDamax, iamax, double, std::uint32_t)
REDUCTION(clblasiCamax, iamax, FloatComplex, std::uint32_t)
REDUCTION(clblasiZamax, iamax, DoubleComplex, std::uint32_t)

}  // namespace kiln::clblas
