// The vector routines whose special cases differ among BLAS libraries, or from the C++ API. bindings/generate/netlib.py
// writes the others. Each takes its function of the C++ API, and is false if the host must do the call.
#pragma once

#include <kiln/blas.hpp>

#include "api/netlib/call.hpp"

namespace kiln::netlib {

// Only a loop in order gives an output with increment 0 a meaning.
bool pairwise(HostCall& call, auto routine, int n, const Array& x, const Array& y, const auto&... more) {
  if (n <= 0) return call.do_nothing();
  if ((x.is_written && x.spacing == 0) || (y.is_written && y.spacing == 0)) return call.leave_to_host();
  return call.level1(routine, n, x.vector(n), y.vector(n), more...);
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
  if (call.has_namesake() && n > 0 && alpha.is_zero()) return call.leave_to_host();
  return x.spacing <= 0 ? call.do_nothing() : call.level1(routine, n, alpha, x.vector(n));
}

bool nrm2(HostCall& call, auto routine, int n, const Array& x, const Array& result) {
  if (call.has_namesake() && x.spacing < 0) return call.leave_to_host();
  return call.level1(routine, n, x.vector(n), result.numbers(1));
}

// In these two, the reference BLAS reads nothing if the increment is not positive.
bool asum(HostCall& call, auto routine, int n, const Array& x, const Array& result) {
  return x.spacing <= 0 ? call.do_nothing() : call.level1(routine, n, x.vector(n), result.numbers(1));
}

bool iamax(HostCall& call, auto routine, int n, const Array& x, const Array& result) {
  if (n <= 0 || x.spacing <= 0) return call.do_nothing();
  const Option<IndexBase> base = call.index_base();
  if (!call.level1(routine, n, x.vector(n), result.numbers(1), base)) return false;
  // The device chooses the first NaN, whereas the reference BLAS chooses one only if it is the first element.
  const int64_t chosen = *static_cast<const int*>(result.data) - (base == IndexBase::one ? 1 : 0);
  const int64_t bytes = generator::size_of(x.type);
  const std::byte* const element = static_cast<const std::byte*>(x.data) + chosen * x.spacing * bytes;
  return are_moderate(x.type, element, bytes) || call.leave_to_host();
}

// Libraries differ in the signs and the scale of the rotations that these two choose.
bool rotg(HostCall& call, auto routine, const Array& a, Array b, const Array& c, const Array& s) {
  if (call.has_namesake()) return call.leave_to_host();
  b.is_written = !generator::is_complex(b.type);
  return call.level1(routine, a.numbers(1), b.numbers(1), c.numbers(1), s.numbers(1));
}

bool rotmg(HostCall& call, auto routine, const Array& d1, const Array& d2, const Array& x1, Number y1,
           const Array& param) {
  if (call.has_namesake()) return call.leave_to_host();
  return call.level1(routine, d1.numbers(1), d2.numbers(1), x1.numbers(1), y1, param.numbers(5));
}

}  // namespace kiln::netlib
