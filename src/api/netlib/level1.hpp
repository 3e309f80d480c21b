// The vector routines whose special cases differ among BLAS libraries, or from the C++ API. bindings/generate/netlib.py
// writes the others. Each takes its function of the C++ API, and is false if the system's BLAS must do the call.
#pragma once

#include <kiln/blas.hpp>

#include "api/netlib/call.hpp"
#include "api/netlib/iamax.hpp"

namespace kiln::netlib {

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

}  // namespace kiln::netlib
