// Generated from bindings/generate/table.py. Do not edit: run `python3 bindings/generate`.
// clang-format off
#include "api/netlib/entry.hpp"
#include "api/netlib/routines.hpp"

namespace kiln::netlib {

static bool serve_sswap(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  return pairwise(call, blas::swap, n, {x, Type::float32, true, incx}, {y, Type::float32, true, incy});
}
KILN_ENTRY(sswap_, .serve = serve_sswap);
KILN_ENTRY(cblas_sswap, .serve = serve_sswap);

static bool serve_dswap(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  return pairwise(call, blas::swap, n, {x, Type::float64, true, incx}, {y, Type::float64, true, incy});
}
KILN_ENTRY(dswap_, .serve = serve_dswap);
KILN_ENTRY(cblas_dswap, .serve = serve_dswap);

static bool serve_cswap(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  return pairwise(call, blas::swap, n, {x, Type::complex_float32, true, incx}, {y, Type::complex_float32, true, incy});
}
KILN_ENTRY(cswap_, .serve = serve_cswap);
KILN_ENTRY(cblas_cswap, .serve = serve_cswap);

static bool serve_zswap(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  return pairwise(call, blas::swap, n, {x, Type::complex_float64, true, incx}, {y, Type::complex_float64, true, incy});
}
KILN_ENTRY(zswap_, .serve = serve_zswap);
KILN_ENTRY(cblas_zswap, .serve = serve_zswap);

static bool serve_sscal(HostCall& call) {
  const auto n = call.integer();
  const auto alpha = call.number(Type::float32);
  const auto x = call.pointer();
  const auto incx = call.integer();
  return scal(call, blas::scal, n, alpha, {x, Type::float32, true, incx});
}
KILN_ENTRY(sscal_, .serve = serve_sscal);
KILN_ENTRY(cblas_sscal, .serve = serve_sscal);

static bool serve_dscal(HostCall& call) {
  const auto n = call.integer();
  const auto alpha = call.number(Type::float64);
  const auto x = call.pointer();
  const auto incx = call.integer();
  return scal(call, blas::scal, n, alpha, {x, Type::float64, true, incx});
}
KILN_ENTRY(dscal_, .serve = serve_dscal);
KILN_ENTRY(cblas_dscal, .serve = serve_dscal);

static bool serve_cscal(HostCall& call) {
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float32);
  const auto x = call.pointer();
  const auto incx = call.integer();
  return scal(call, blas::scal, n, alpha, {x, Type::complex_float32, true, incx});
}
KILN_ENTRY(cscal_, .serve = serve_cscal);
KILN_ENTRY(cblas_cscal, .serve = serve_cscal);

static bool serve_zscal(HostCall& call) {
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float64);
  const auto x = call.pointer();
  const auto incx = call.integer();
  return scal(call, blas::scal, n, alpha, {x, Type::complex_float64, true, incx});
}
KILN_ENTRY(zscal_, .serve = serve_zscal);
KILN_ENTRY(cblas_zscal, .serve = serve_zscal);

static bool serve_csscal(HostCall& call) {
  const auto n = call.integer();
  const auto alpha = call.number(Type::float32);
  const auto x = call.pointer();
  const auto incx = call.integer();
  return scal(call, blas::scal, n, alpha, {x, Type::complex_float32, true, incx});
}
KILN_ENTRY(csscal_, .serve = serve_csscal);
KILN_ENTRY(cblas_csscal, .serve = serve_csscal);

static bool serve_zdscal(HostCall& call) {
  const auto n = call.integer();
  const auto alpha = call.number(Type::float64);
  const auto x = call.pointer();
  const auto incx = call.integer();
  return scal(call, blas::scal, n, alpha, {x, Type::complex_float64, true, incx});
}
KILN_ENTRY(zdscal_, .serve = serve_zdscal);
KILN_ENTRY(cblas_zdscal, .serve = serve_zdscal);

static bool serve_scopy(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  return pairwise(call, blas::copy, n, {x, Type::float32, false, incx}, {y, Type::float32, true, incy});
}
KILN_ENTRY(scopy_, .serve = serve_scopy);
KILN_ENTRY(cblas_scopy, .serve = serve_scopy);

static bool serve_dcopy(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  return pairwise(call, blas::copy, n, {x, Type::float64, false, incx}, {y, Type::float64, true, incy});
}
KILN_ENTRY(dcopy_, .serve = serve_dcopy);
KILN_ENTRY(cblas_dcopy, .serve = serve_dcopy);

static bool serve_ccopy(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  return pairwise(call, blas::copy, n, {x, Type::complex_float32, false, incx}, {y, Type::complex_float32, true, incy});
}
KILN_ENTRY(ccopy_, .serve = serve_ccopy);
KILN_ENTRY(cblas_ccopy, .serve = serve_ccopy);

static bool serve_zcopy(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  return pairwise(call, blas::copy, n, {x, Type::complex_float64, false, incx}, {y, Type::complex_float64, true, incy});
}
KILN_ENTRY(zcopy_, .serve = serve_zcopy);
KILN_ENTRY(cblas_zcopy, .serve = serve_zcopy);

static bool serve_saxpy(HostCall& call) {
  const auto n = call.integer();
  const auto alpha = call.number(Type::float32);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  return axpy(call, blas::axpy, n, alpha, {x, Type::float32, false, incx, alpha}, {y, Type::float32, true, incy});
}
KILN_ENTRY(saxpy_, .serve = serve_saxpy);
KILN_ENTRY(cblas_saxpy, .serve = serve_saxpy);

static bool serve_daxpy(HostCall& call) {
  const auto n = call.integer();
  const auto alpha = call.number(Type::float64);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  return axpy(call, blas::axpy, n, alpha, {x, Type::float64, false, incx, alpha}, {y, Type::float64, true, incy});
}
KILN_ENTRY(daxpy_, .serve = serve_daxpy);
KILN_ENTRY(cblas_daxpy, .serve = serve_daxpy);

static bool serve_caxpy(HostCall& call) {
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float32);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  return axpy(call, blas::axpy, n, alpha, {x, Type::complex_float32, false, incx, alpha},
      {y, Type::complex_float32, true, incy});
}
KILN_ENTRY(caxpy_, .serve = serve_caxpy);
KILN_ENTRY(cblas_caxpy, .serve = serve_caxpy);

static bool serve_zaxpy(HostCall& call) {
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float64);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  return axpy(call, blas::axpy, n, alpha, {x, Type::complex_float64, false, incx, alpha},
      {y, Type::complex_float64, true, incy});
}
KILN_ENTRY(zaxpy_, .serve = serve_zaxpy);
KILN_ENTRY(cblas_zaxpy, .serve = serve_zaxpy);

static bool serve_sdot(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto result = call.result(Type::float32);
  return dot(call, blas::dot, n, {x, Type::float32, false, incx}, {y, Type::float32, false, incy},
      {result, Type::float32, true, 1});
}
KILN_ENTRY(sdot_, .serve = serve_sdot, .kind = Symbol::Kind::float_function);
KILN_ENTRY(cblas_sdot, .serve = serve_sdot);

static bool serve_ddot(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto result = call.result(Type::float64);
  return dot(call, blas::dot, n, {x, Type::float64, false, incx}, {y, Type::float64, false, incy},
      {result, Type::float64, true, 1});
}
KILN_ENTRY(ddot_, .serve = serve_ddot);
KILN_ENTRY(cblas_ddot, .serve = serve_ddot);

static bool serve_cdotu(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto result = call.result(Type::complex_float32);
  return dot(call, blas::dotu, n, {x, Type::complex_float32, false, incx}, {y, Type::complex_float32, false, incy},
      {result, Type::complex_float32, true, 1});
}
KILN_ENTRY(cdotu_, .serve = serve_cdotu, .kind = Symbol::Kind::complex_function);
KILN_ENTRY(cblas_cdotu_sub, .serve = serve_cdotu);

static bool serve_zdotu(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto result = call.result(Type::complex_float64);
  return dot(call, blas::dotu, n, {x, Type::complex_float64, false, incx}, {y, Type::complex_float64, false, incy},
      {result, Type::complex_float64, true, 1});
}
KILN_ENTRY(zdotu_, .serve = serve_zdotu, .kind = Symbol::Kind::complex_function);
KILN_ENTRY(cblas_zdotu_sub, .serve = serve_zdotu);

static bool serve_cdotc(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto result = call.result(Type::complex_float32);
  return dot(call, blas::dotc, n, {x, Type::complex_float32, false, incx}, {y, Type::complex_float32, false, incy},
      {result, Type::complex_float32, true, 1});
}
KILN_ENTRY(cdotc_, .serve = serve_cdotc, .kind = Symbol::Kind::complex_function);
KILN_ENTRY(cblas_cdotc_sub, .serve = serve_cdotc);

static bool serve_zdotc(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto result = call.result(Type::complex_float64);
  return dot(call, blas::dotc, n, {x, Type::complex_float64, false, incx}, {y, Type::complex_float64, false, incy},
      {result, Type::complex_float64, true, 1});
}
KILN_ENTRY(zdotc_, .serve = serve_zdotc, .kind = Symbol::Kind::complex_function);
KILN_ENTRY(cblas_zdotc_sub, .serve = serve_zdotc);

static bool serve_dsdot(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto result = call.result(Type::float64);
  return dot(call, blas::dsdot, n, {x, Type::float32, false, incx}, {y, Type::float32, false, incy},
      {result, Type::float64, true, 1});
}
KILN_ENTRY(dsdot_, .serve = serve_dsdot);
KILN_ENTRY(cblas_dsdot, .serve = serve_dsdot);

static bool serve_sdsdot(HostCall& call) {
  const auto n = call.integer();
  const auto sb = call.number(Type::float32);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto result = call.result(Type::float32);
  return sdsdot(call, blas::sdsdot, n, sb, {x, Type::float32, false, incx}, {y, Type::float32, false, incy},
      {result, Type::float32, true, 1});
}
KILN_ENTRY(sdsdot_, .serve = serve_sdsdot, .kind = Symbol::Kind::float_function);
KILN_ENTRY(cblas_sdsdot, .serve = serve_sdsdot);

static bool serve_snrm2(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto result = call.result(Type::float32);
  return nrm2(call, blas::nrm2, n, {x, Type::float32, false, incx}, {result, Type::float32, true, 1});
}
KILN_ENTRY(snrm2_, .serve = serve_snrm2, .kind = Symbol::Kind::float_function);
KILN_ENTRY(cblas_snrm2, .serve = serve_snrm2);

static bool serve_dnrm2(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto result = call.result(Type::float64);
  return nrm2(call, blas::nrm2, n, {x, Type::float64, false, incx}, {result, Type::float64, true, 1});
}
KILN_ENTRY(dnrm2_, .serve = serve_dnrm2);
KILN_ENTRY(cblas_dnrm2, .serve = serve_dnrm2);

static bool serve_scnrm2(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto result = call.result(Type::float32);
  return nrm2(call, blas::nrm2, n, {x, Type::complex_float32, false, incx}, {result, Type::float32, true, 1});
}
KILN_ENTRY(scnrm2_, .serve = serve_scnrm2, .kind = Symbol::Kind::float_function);
KILN_ENTRY(cblas_scnrm2, .serve = serve_scnrm2);

static bool serve_dznrm2(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto result = call.result(Type::float64);
  return nrm2(call, blas::nrm2, n, {x, Type::complex_float64, false, incx}, {result, Type::float64, true, 1});
}
KILN_ENTRY(dznrm2_, .serve = serve_dznrm2);
KILN_ENTRY(cblas_dznrm2, .serve = serve_dznrm2);

static bool serve_sasum(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto result = call.result(Type::float32);
  return asum(call, blas::asum, n, {x, Type::float32, false, incx}, {result, Type::float32, true, 1});
}
KILN_ENTRY(sasum_, .serve = serve_sasum, .kind = Symbol::Kind::float_function);
KILN_ENTRY(cblas_sasum, .serve = serve_sasum);

static bool serve_dasum(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto result = call.result(Type::float64);
  return asum(call, blas::asum, n, {x, Type::float64, false, incx}, {result, Type::float64, true, 1});
}
KILN_ENTRY(dasum_, .serve = serve_dasum);
KILN_ENTRY(cblas_dasum, .serve = serve_dasum);

static bool serve_scasum(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto result = call.result(Type::float32);
  return asum(call, blas::asum, n, {x, Type::complex_float32, false, incx}, {result, Type::float32, true, 1});
}
KILN_ENTRY(scasum_, .serve = serve_scasum, .kind = Symbol::Kind::float_function);
KILN_ENTRY(cblas_scasum, .serve = serve_scasum);

static bool serve_dzasum(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto result = call.result(Type::float64);
  return asum(call, blas::asum, n, {x, Type::complex_float64, false, incx}, {result, Type::float64, true, 1});
}
KILN_ENTRY(dzasum_, .serve = serve_dzasum);
KILN_ENTRY(cblas_dzasum, .serve = serve_dzasum);

static bool serve_isamax(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto result = call.result(Type::int32);
  return iamax(call, blas::iamax, n, {x, Type::float32, false, incx}, {result, Type::int32, true, 1});
}
KILN_ENTRY(isamax_, .serve = serve_isamax);
KILN_ENTRY(cblas_isamax, .serve = serve_isamax);

static bool serve_idamax(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto result = call.result(Type::int32);
  return iamax(call, blas::iamax, n, {x, Type::float64, false, incx}, {result, Type::int32, true, 1});
}
KILN_ENTRY(idamax_, .serve = serve_idamax);
KILN_ENTRY(cblas_idamax, .serve = serve_idamax);

static bool serve_icamax(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto result = call.result(Type::int32);
  return iamax(call, blas::iamax, n, {x, Type::complex_float32, false, incx}, {result, Type::int32, true, 1});
}
KILN_ENTRY(icamax_, .serve = serve_icamax);
KILN_ENTRY(cblas_icamax, .serve = serve_icamax);

static bool serve_izamax(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto result = call.result(Type::int32);
  return iamax(call, blas::iamax, n, {x, Type::complex_float64, false, incx}, {result, Type::int32, true, 1});
}
KILN_ENTRY(izamax_, .serve = serve_izamax);
KILN_ENTRY(cblas_izamax, .serve = serve_izamax);

static bool serve_srot(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto c = call.number(Type::float32);
  const auto s = call.number(Type::float32);
  return pairwise(call, blas::rot, n, {x, Type::float32, true, incx}, {y, Type::float32, true, incy}, c, s);
}
KILN_ENTRY(srot_, .serve = serve_srot);
KILN_ENTRY(cblas_srot, .serve = serve_srot);

static bool serve_drot(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto c = call.number(Type::float64);
  const auto s = call.number(Type::float64);
  return pairwise(call, blas::rot, n, {x, Type::float64, true, incx}, {y, Type::float64, true, incy}, c, s);
}
KILN_ENTRY(drot_, .serve = serve_drot);
KILN_ENTRY(cblas_drot, .serve = serve_drot);

static bool serve_csrot(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto c = call.number(Type::float32);
  const auto s = call.number(Type::float32);
  return pairwise(call, blas::rot, n, {x, Type::complex_float32, true, incx}, {y, Type::complex_float32, true, incy}, c,
      s);
}
KILN_ENTRY(csrot_, .serve = serve_csrot);
KILN_ENTRY(cblas_csrot, .serve = serve_csrot);

static bool serve_zdrot(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto c = call.number(Type::float64);
  const auto s = call.number(Type::float64);
  return pairwise(call, blas::rot, n, {x, Type::complex_float64, true, incx}, {y, Type::complex_float64, true, incy}, c,
      s);
}
KILN_ENTRY(zdrot_, .serve = serve_zdrot);
KILN_ENTRY(cblas_zdrot, .serve = serve_zdrot);

static bool serve_srotg(HostCall& call) {
  const auto a = call.pointer();
  const auto b = call.pointer();
  const auto c = call.pointer();
  const auto s = call.pointer();
  return rotg(call, blas::rotg, {a, Type::float32, true, 1}, {b, Type::float32, true, 1}, {c, Type::float32, true, 1},
      {s, Type::float32, true, 1});
}
KILN_ENTRY(srotg_, .serve = serve_srotg);
KILN_ENTRY(cblas_srotg, .serve = serve_srotg);

static bool serve_drotg(HostCall& call) {
  const auto a = call.pointer();
  const auto b = call.pointer();
  const auto c = call.pointer();
  const auto s = call.pointer();
  return rotg(call, blas::rotg, {a, Type::float64, true, 1}, {b, Type::float64, true, 1}, {c, Type::float64, true, 1},
      {s, Type::float64, true, 1});
}
KILN_ENTRY(drotg_, .serve = serve_drotg);
KILN_ENTRY(cblas_drotg, .serve = serve_drotg);

static bool serve_crotg(HostCall& call) {
  const auto a = call.pointer();
  const auto b = call.pointer();
  const auto c = call.pointer();
  const auto s = call.pointer();
  return rotg(call, blas::rotg, {a, Type::complex_float32, true, 1}, {b, Type::complex_float32, true, 1},
      {c, Type::float32, true, 1}, {s, Type::complex_float32, true, 1});
}
KILN_ENTRY(crotg_, .serve = serve_crotg);
KILN_ENTRY(cblas_crotg, .serve = serve_crotg);

static bool serve_zrotg(HostCall& call) {
  const auto a = call.pointer();
  const auto b = call.pointer();
  const auto c = call.pointer();
  const auto s = call.pointer();
  return rotg(call, blas::rotg, {a, Type::complex_float64, true, 1}, {b, Type::complex_float64, true, 1},
      {c, Type::float64, true, 1}, {s, Type::complex_float64, true, 1});
}
KILN_ENTRY(zrotg_, .serve = serve_zrotg);
KILN_ENTRY(cblas_zrotg, .serve = serve_zrotg);

static bool serve_srotm(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto param = call.pointer();
  return rotm(call, blas::rotm, n, {x, Type::float32, true, incx}, {y, Type::float32, true, incy},
      {param, Type::float32, false, 1});
}
KILN_ENTRY(srotm_, .serve = serve_srotm);
KILN_ENTRY(cblas_srotm, .serve = serve_srotm);

static bool serve_drotm(HostCall& call) {
  const auto n = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto param = call.pointer();
  return rotm(call, blas::rotm, n, {x, Type::float64, true, incx}, {y, Type::float64, true, incy},
      {param, Type::float64, false, 1});
}
KILN_ENTRY(drotm_, .serve = serve_drotm);
KILN_ENTRY(cblas_drotm, .serve = serve_drotm);

static bool serve_srotmg(HostCall& call) {
  const auto d1 = call.pointer();
  const auto d2 = call.pointer();
  const auto x1 = call.pointer();
  const auto y1 = call.number(Type::float32);
  const auto param = call.pointer();
  return rotmg(call, blas::rotmg, {d1, Type::float32, true, 1}, {d2, Type::float32, true, 1},
      {x1, Type::float32, true, 1}, y1, {param, Type::float32, true, 1});
}
KILN_ENTRY(srotmg_, .serve = serve_srotmg);
KILN_ENTRY(cblas_srotmg, .serve = serve_srotmg);

static bool serve_drotmg(HostCall& call) {
  const auto d1 = call.pointer();
  const auto d2 = call.pointer();
  const auto x1 = call.pointer();
  const auto y1 = call.number(Type::float64);
  const auto param = call.pointer();
  return rotmg(call, blas::rotmg, {d1, Type::float64, true, 1}, {d2, Type::float64, true, 1},
      {x1, Type::float64, true, 1}, y1, {param, Type::float64, true, 1});
}
KILN_ENTRY(drotmg_, .serve = serve_drotmg);
KILN_ENTRY(cblas_drotmg, .serve = serve_drotmg);

static bool serve_sgemv(HostCall& call) {
  call.read_layout();
  const auto trans = option(call.code(), op_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto alpha = call.number(Type::float32);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto beta = call.number(Type::float32);
  const auto y = call.pointer();
  const auto incy = call.integer();
  return gemv(call, blas::gemv, trans, m, n, alpha, {A, Type::float32, false, lda, alpha},
      {x, Type::float32, false, incx, alpha}, beta, {y, Type::float32, true, incy, beta});
}
KILN_ENTRY(sgemv_, .serve = serve_sgemv);
KILN_ENTRY(cblas_sgemv, .serve = serve_sgemv);

static bool serve_dgemv(HostCall& call) {
  call.read_layout();
  const auto trans = option(call.code(), op_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto alpha = call.number(Type::float64);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto beta = call.number(Type::float64);
  const auto y = call.pointer();
  const auto incy = call.integer();
  return gemv(call, blas::gemv, trans, m, n, alpha, {A, Type::float64, false, lda, alpha},
      {x, Type::float64, false, incx, alpha}, beta, {y, Type::float64, true, incy, beta});
}
KILN_ENTRY(dgemv_, .serve = serve_dgemv);
KILN_ENTRY(cblas_dgemv, .serve = serve_dgemv);

static bool serve_cgemv(HostCall& call) {
  call.read_layout();
  const auto trans = option(call.code(), op_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float32);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto beta = call.number(Type::complex_float32);
  const auto y = call.pointer();
  const auto incy = call.integer();
  return gemv(call, blas::gemv, trans, m, n, alpha, {A, Type::complex_float32, false, lda, alpha},
      {x, Type::complex_float32, false, incx, alpha}, beta, {y, Type::complex_float32, true, incy, beta});
}
KILN_ENTRY(cgemv_, .serve = serve_cgemv);
KILN_ENTRY(cblas_cgemv, .serve = serve_cgemv);

static bool serve_zgemv(HostCall& call) {
  call.read_layout();
  const auto trans = option(call.code(), op_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float64);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto beta = call.number(Type::complex_float64);
  const auto y = call.pointer();
  const auto incy = call.integer();
  return gemv(call, blas::gemv, trans, m, n, alpha, {A, Type::complex_float64, false, lda, alpha},
      {x, Type::complex_float64, false, incx, alpha}, beta, {y, Type::complex_float64, true, incy, beta});
}
KILN_ENTRY(zgemv_, .serve = serve_zgemv);
KILN_ENTRY(cblas_zgemv, .serve = serve_zgemv);

static bool serve_sgbmv(HostCall& call) {
  call.read_layout();
  const auto trans = option(call.code(), op_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto kl = call.integer();
  const auto ku = call.integer();
  const auto alpha = call.number(Type::float32);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto beta = call.number(Type::float32);
  const auto y = call.pointer();
  const auto incy = call.integer();
  return gbmv(call, blas::gbmv, trans, m, n, kl, ku, alpha, {A, Type::float32, false, lda, alpha},
      {x, Type::float32, false, incx, alpha}, beta, {y, Type::float32, true, incy, beta});
}
KILN_ENTRY(sgbmv_, .serve = serve_sgbmv);
KILN_ENTRY(cblas_sgbmv, .serve = serve_sgbmv);

static bool serve_dgbmv(HostCall& call) {
  call.read_layout();
  const auto trans = option(call.code(), op_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto kl = call.integer();
  const auto ku = call.integer();
  const auto alpha = call.number(Type::float64);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto beta = call.number(Type::float64);
  const auto y = call.pointer();
  const auto incy = call.integer();
  return gbmv(call, blas::gbmv, trans, m, n, kl, ku, alpha, {A, Type::float64, false, lda, alpha},
      {x, Type::float64, false, incx, alpha}, beta, {y, Type::float64, true, incy, beta});
}
KILN_ENTRY(dgbmv_, .serve = serve_dgbmv);
KILN_ENTRY(cblas_dgbmv, .serve = serve_dgbmv);

static bool serve_cgbmv(HostCall& call) {
  call.read_layout();
  const auto trans = option(call.code(), op_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto kl = call.integer();
  const auto ku = call.integer();
  const auto alpha = call.number(Type::complex_float32);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto beta = call.number(Type::complex_float32);
  const auto y = call.pointer();
  const auto incy = call.integer();
  return gbmv(call, blas::gbmv, trans, m, n, kl, ku, alpha, {A, Type::complex_float32, false, lda, alpha},
      {x, Type::complex_float32, false, incx, alpha}, beta, {y, Type::complex_float32, true, incy, beta});
}
KILN_ENTRY(cgbmv_, .serve = serve_cgbmv);
KILN_ENTRY(cblas_cgbmv, .serve = serve_cgbmv);

static bool serve_zgbmv(HostCall& call) {
  call.read_layout();
  const auto trans = option(call.code(), op_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto kl = call.integer();
  const auto ku = call.integer();
  const auto alpha = call.number(Type::complex_float64);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto beta = call.number(Type::complex_float64);
  const auto y = call.pointer();
  const auto incy = call.integer();
  return gbmv(call, blas::gbmv, trans, m, n, kl, ku, alpha, {A, Type::complex_float64, false, lda, alpha},
      {x, Type::complex_float64, false, incx, alpha}, beta, {y, Type::complex_float64, true, incy, beta});
}
KILN_ENTRY(zgbmv_, .serve = serve_zgbmv);
KILN_ENTRY(cblas_zgbmv, .serve = serve_zgbmv);

static bool serve_ssymv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto alpha = call.number(Type::float32);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto beta = call.number(Type::float32);
  const auto y = call.pointer();
  const auto incy = call.integer();
  return symv(call, blas::symv, uplo, n, alpha, {A, Type::float32, false, lda, alpha},
      {x, Type::float32, false, incx, alpha}, beta, {y, Type::float32, true, incy, beta});
}
KILN_ENTRY(ssymv_, .serve = serve_ssymv);
KILN_ENTRY(cblas_ssymv, .serve = serve_ssymv);

static bool serve_dsymv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto alpha = call.number(Type::float64);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto beta = call.number(Type::float64);
  const auto y = call.pointer();
  const auto incy = call.integer();
  return symv(call, blas::symv, uplo, n, alpha, {A, Type::float64, false, lda, alpha},
      {x, Type::float64, false, incx, alpha}, beta, {y, Type::float64, true, incy, beta});
}
KILN_ENTRY(dsymv_, .serve = serve_dsymv);
KILN_ENTRY(cblas_dsymv, .serve = serve_dsymv);

static bool serve_chemv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float32);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto beta = call.number(Type::complex_float32);
  const auto y = call.pointer();
  const auto incy = call.integer();
  return symv(call, blas::hemv, uplo, n, alpha, {A, Type::complex_float32, false, lda, alpha},
      {x, Type::complex_float32, false, incx, alpha}, beta, {y, Type::complex_float32, true, incy, beta});
}
KILN_ENTRY(chemv_, .serve = serve_chemv);
KILN_ENTRY(cblas_chemv, .serve = serve_chemv);

static bool serve_zhemv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float64);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto beta = call.number(Type::complex_float64);
  const auto y = call.pointer();
  const auto incy = call.integer();
  return symv(call, blas::hemv, uplo, n, alpha, {A, Type::complex_float64, false, lda, alpha},
      {x, Type::complex_float64, false, incx, alpha}, beta, {y, Type::complex_float64, true, incy, beta});
}
KILN_ENTRY(zhemv_, .serve = serve_zhemv);
KILN_ENTRY(cblas_zhemv, .serve = serve_zhemv);

static bool serve_ssbmv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto k = call.integer();
  const auto alpha = call.number(Type::float32);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto beta = call.number(Type::float32);
  const auto y = call.pointer();
  const auto incy = call.integer();
  return sbmv(call, blas::sbmv, uplo, n, k, alpha, {A, Type::float32, false, lda, alpha},
      {x, Type::float32, false, incx, alpha}, beta, {y, Type::float32, true, incy, beta});
}
KILN_ENTRY(ssbmv_, .serve = serve_ssbmv);
KILN_ENTRY(cblas_ssbmv, .serve = serve_ssbmv);

static bool serve_dsbmv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto k = call.integer();
  const auto alpha = call.number(Type::float64);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto beta = call.number(Type::float64);
  const auto y = call.pointer();
  const auto incy = call.integer();
  return sbmv(call, blas::sbmv, uplo, n, k, alpha, {A, Type::float64, false, lda, alpha},
      {x, Type::float64, false, incx, alpha}, beta, {y, Type::float64, true, incy, beta});
}
KILN_ENTRY(dsbmv_, .serve = serve_dsbmv);
KILN_ENTRY(cblas_dsbmv, .serve = serve_dsbmv);

static bool serve_chbmv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto k = call.integer();
  const auto alpha = call.number(Type::complex_float32);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto beta = call.number(Type::complex_float32);
  const auto y = call.pointer();
  const auto incy = call.integer();
  return sbmv(call, blas::hbmv, uplo, n, k, alpha, {A, Type::complex_float32, false, lda, alpha},
      {x, Type::complex_float32, false, incx, alpha}, beta, {y, Type::complex_float32, true, incy, beta});
}
KILN_ENTRY(chbmv_, .serve = serve_chbmv);
KILN_ENTRY(cblas_chbmv, .serve = serve_chbmv);

static bool serve_zhbmv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto k = call.integer();
  const auto alpha = call.number(Type::complex_float64);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto beta = call.number(Type::complex_float64);
  const auto y = call.pointer();
  const auto incy = call.integer();
  return sbmv(call, blas::hbmv, uplo, n, k, alpha, {A, Type::complex_float64, false, lda, alpha},
      {x, Type::complex_float64, false, incx, alpha}, beta, {y, Type::complex_float64, true, incy, beta});
}
KILN_ENTRY(zhbmv_, .serve = serve_zhbmv);
KILN_ENTRY(cblas_zhbmv, .serve = serve_zhbmv);

static bool serve_sspmv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto alpha = call.number(Type::float32);
  const auto A = call.pointer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto beta = call.number(Type::float32);
  const auto y = call.pointer();
  const auto incy = call.integer();
  return spmv(call, blas::spmv, uplo, n, alpha, {A, Type::float32, false, 1, alpha},
      {x, Type::float32, false, incx, alpha}, beta, {y, Type::float32, true, incy, beta});
}
KILN_ENTRY(sspmv_, .serve = serve_sspmv);
KILN_ENTRY(cblas_sspmv, .serve = serve_sspmv);

static bool serve_dspmv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto alpha = call.number(Type::float64);
  const auto A = call.pointer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto beta = call.number(Type::float64);
  const auto y = call.pointer();
  const auto incy = call.integer();
  return spmv(call, blas::spmv, uplo, n, alpha, {A, Type::float64, false, 1, alpha},
      {x, Type::float64, false, incx, alpha}, beta, {y, Type::float64, true, incy, beta});
}
KILN_ENTRY(dspmv_, .serve = serve_dspmv);
KILN_ENTRY(cblas_dspmv, .serve = serve_dspmv);

static bool serve_chpmv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float32);
  const auto A = call.pointer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto beta = call.number(Type::complex_float32);
  const auto y = call.pointer();
  const auto incy = call.integer();
  return spmv(call, blas::hpmv, uplo, n, alpha, {A, Type::complex_float32, false, 1, alpha},
      {x, Type::complex_float32, false, incx, alpha}, beta, {y, Type::complex_float32, true, incy, beta});
}
KILN_ENTRY(chpmv_, .serve = serve_chpmv);
KILN_ENTRY(cblas_chpmv, .serve = serve_chpmv);

static bool serve_zhpmv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float64);
  const auto A = call.pointer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto beta = call.number(Type::complex_float64);
  const auto y = call.pointer();
  const auto incy = call.integer();
  return spmv(call, blas::hpmv, uplo, n, alpha, {A, Type::complex_float64, false, 1, alpha},
      {x, Type::complex_float64, false, incx, alpha}, beta, {y, Type::complex_float64, true, incy, beta});
}
KILN_ENTRY(zhpmv_, .serve = serve_zhpmv);
KILN_ENTRY(cblas_zhpmv, .serve = serve_zhpmv);

static bool serve_strmv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto n = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  return trmv(call, blas::trmv, uplo, trans, diag, n, {A, Type::float32, false, lda}, {x, Type::float32, true, incx});
}
KILN_ENTRY(strmv_, .serve = serve_strmv);
KILN_ENTRY(cblas_strmv, .serve = serve_strmv);

static bool serve_dtrmv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto n = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  return trmv(call, blas::trmv, uplo, trans, diag, n, {A, Type::float64, false, lda}, {x, Type::float64, true, incx});
}
KILN_ENTRY(dtrmv_, .serve = serve_dtrmv);
KILN_ENTRY(cblas_dtrmv, .serve = serve_dtrmv);

static bool serve_ctrmv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto n = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  return trmv(call, blas::trmv, uplo, trans, diag, n, {A, Type::complex_float32, false, lda},
      {x, Type::complex_float32, true, incx});
}
KILN_ENTRY(ctrmv_, .serve = serve_ctrmv);
KILN_ENTRY(cblas_ctrmv, .serve = serve_ctrmv);

static bool serve_ztrmv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto n = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  return trmv(call, blas::trmv, uplo, trans, diag, n, {A, Type::complex_float64, false, lda},
      {x, Type::complex_float64, true, incx});
}
KILN_ENTRY(ztrmv_, .serve = serve_ztrmv);
KILN_ENTRY(cblas_ztrmv, .serve = serve_ztrmv);

static bool serve_stbmv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto n = call.integer();
  const auto k = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  return tbmv(call, blas::tbmv, uplo, trans, diag, n, k, {A, Type::float32, false, lda},
      {x, Type::float32, true, incx});
}
KILN_ENTRY(stbmv_, .serve = serve_stbmv);
KILN_ENTRY(cblas_stbmv, .serve = serve_stbmv);

static bool serve_dtbmv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto n = call.integer();
  const auto k = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  return tbmv(call, blas::tbmv, uplo, trans, diag, n, k, {A, Type::float64, false, lda},
      {x, Type::float64, true, incx});
}
KILN_ENTRY(dtbmv_, .serve = serve_dtbmv);
KILN_ENTRY(cblas_dtbmv, .serve = serve_dtbmv);

static bool serve_ctbmv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto n = call.integer();
  const auto k = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  return tbmv(call, blas::tbmv, uplo, trans, diag, n, k, {A, Type::complex_float32, false, lda},
      {x, Type::complex_float32, true, incx});
}
KILN_ENTRY(ctbmv_, .serve = serve_ctbmv);
KILN_ENTRY(cblas_ctbmv, .serve = serve_ctbmv);

static bool serve_ztbmv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto n = call.integer();
  const auto k = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  return tbmv(call, blas::tbmv, uplo, trans, diag, n, k, {A, Type::complex_float64, false, lda},
      {x, Type::complex_float64, true, incx});
}
KILN_ENTRY(ztbmv_, .serve = serve_ztbmv);
KILN_ENTRY(cblas_ztbmv, .serve = serve_ztbmv);

static bool serve_stpmv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto n = call.integer();
  const auto A = call.pointer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  return tpmv(call, blas::tpmv, uplo, trans, diag, n, {A, Type::float32, false, 1}, {x, Type::float32, true, incx});
}
KILN_ENTRY(stpmv_, .serve = serve_stpmv);
KILN_ENTRY(cblas_stpmv, .serve = serve_stpmv);

static bool serve_dtpmv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto n = call.integer();
  const auto A = call.pointer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  return tpmv(call, blas::tpmv, uplo, trans, diag, n, {A, Type::float64, false, 1}, {x, Type::float64, true, incx});
}
KILN_ENTRY(dtpmv_, .serve = serve_dtpmv);
KILN_ENTRY(cblas_dtpmv, .serve = serve_dtpmv);

static bool serve_ctpmv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto n = call.integer();
  const auto A = call.pointer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  return tpmv(call, blas::tpmv, uplo, trans, diag, n, {A, Type::complex_float32, false, 1},
      {x, Type::complex_float32, true, incx});
}
KILN_ENTRY(ctpmv_, .serve = serve_ctpmv);
KILN_ENTRY(cblas_ctpmv, .serve = serve_ctpmv);

static bool serve_ztpmv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto n = call.integer();
  const auto A = call.pointer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  return tpmv(call, blas::tpmv, uplo, trans, diag, n, {A, Type::complex_float64, false, 1},
      {x, Type::complex_float64, true, incx});
}
KILN_ENTRY(ztpmv_, .serve = serve_ztpmv);
KILN_ENTRY(cblas_ztpmv, .serve = serve_ztpmv);

static bool serve_strsv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto n = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  return trmv(call, blas::trsv, uplo, trans, diag, n, {A, Type::float32, false, lda}, {x, Type::float32, true, incx});
}
KILN_ENTRY(strsv_, .serve = serve_strsv);
KILN_ENTRY(cblas_strsv, .serve = serve_strsv);

static bool serve_dtrsv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto n = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  return trmv(call, blas::trsv, uplo, trans, diag, n, {A, Type::float64, false, lda}, {x, Type::float64, true, incx});
}
KILN_ENTRY(dtrsv_, .serve = serve_dtrsv);
KILN_ENTRY(cblas_dtrsv, .serve = serve_dtrsv);

static bool serve_ctrsv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto n = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  return trmv(call, blas::trsv, uplo, trans, diag, n, {A, Type::complex_float32, false, lda},
      {x, Type::complex_float32, true, incx});
}
KILN_ENTRY(ctrsv_, .serve = serve_ctrsv);
KILN_ENTRY(cblas_ctrsv, .serve = serve_ctrsv);

static bool serve_ztrsv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto n = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  return trmv(call, blas::trsv, uplo, trans, diag, n, {A, Type::complex_float64, false, lda},
      {x, Type::complex_float64, true, incx});
}
KILN_ENTRY(ztrsv_, .serve = serve_ztrsv);
KILN_ENTRY(cblas_ztrsv, .serve = serve_ztrsv);

static bool serve_stbsv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto n = call.integer();
  const auto k = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  return tbmv(call, blas::tbsv, uplo, trans, diag, n, k, {A, Type::float32, false, lda},
      {x, Type::float32, true, incx});
}
KILN_ENTRY(stbsv_, .serve = serve_stbsv);
KILN_ENTRY(cblas_stbsv, .serve = serve_stbsv);

static bool serve_dtbsv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto n = call.integer();
  const auto k = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  return tbmv(call, blas::tbsv, uplo, trans, diag, n, k, {A, Type::float64, false, lda},
      {x, Type::float64, true, incx});
}
KILN_ENTRY(dtbsv_, .serve = serve_dtbsv);
KILN_ENTRY(cblas_dtbsv, .serve = serve_dtbsv);

static bool serve_ctbsv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto n = call.integer();
  const auto k = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  return tbmv(call, blas::tbsv, uplo, trans, diag, n, k, {A, Type::complex_float32, false, lda},
      {x, Type::complex_float32, true, incx});
}
KILN_ENTRY(ctbsv_, .serve = serve_ctbsv);
KILN_ENTRY(cblas_ctbsv, .serve = serve_ctbsv);

static bool serve_ztbsv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto n = call.integer();
  const auto k = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  return tbmv(call, blas::tbsv, uplo, trans, diag, n, k, {A, Type::complex_float64, false, lda},
      {x, Type::complex_float64, true, incx});
}
KILN_ENTRY(ztbsv_, .serve = serve_ztbsv);
KILN_ENTRY(cblas_ztbsv, .serve = serve_ztbsv);

static bool serve_stpsv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto n = call.integer();
  const auto A = call.pointer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  return tpmv(call, blas::tpsv, uplo, trans, diag, n, {A, Type::float32, false, 1}, {x, Type::float32, true, incx});
}
KILN_ENTRY(stpsv_, .serve = serve_stpsv);
KILN_ENTRY(cblas_stpsv, .serve = serve_stpsv);

static bool serve_dtpsv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto n = call.integer();
  const auto A = call.pointer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  return tpmv(call, blas::tpsv, uplo, trans, diag, n, {A, Type::float64, false, 1}, {x, Type::float64, true, incx});
}
KILN_ENTRY(dtpsv_, .serve = serve_dtpsv);
KILN_ENTRY(cblas_dtpsv, .serve = serve_dtpsv);

static bool serve_ctpsv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto n = call.integer();
  const auto A = call.pointer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  return tpmv(call, blas::tpsv, uplo, trans, diag, n, {A, Type::complex_float32, false, 1},
      {x, Type::complex_float32, true, incx});
}
KILN_ENTRY(ctpsv_, .serve = serve_ctpsv);
KILN_ENTRY(cblas_ctpsv, .serve = serve_ctpsv);

static bool serve_ztpsv(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto n = call.integer();
  const auto A = call.pointer();
  const auto x = call.pointer();
  const auto incx = call.integer();
  return tpmv(call, blas::tpsv, uplo, trans, diag, n, {A, Type::complex_float64, false, 1},
      {x, Type::complex_float64, true, incx});
}
KILN_ENTRY(ztpsv_, .serve = serve_ztpsv);
KILN_ENTRY(cblas_ztpsv, .serve = serve_ztpsv);

static bool serve_sger(HostCall& call) {
  call.read_layout();
  const auto m = call.integer();
  const auto n = call.integer();
  const auto alpha = call.number(Type::float32);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  return ger(call, blas::ger, m, n, alpha, {x, Type::float32, false, incx, alpha},
      {y, Type::float32, false, incy, alpha}, {A, Type::float32, true, lda});
}
KILN_ENTRY(sger_, .serve = serve_sger);
KILN_ENTRY(cblas_sger, .serve = serve_sger);

static bool serve_dger(HostCall& call) {
  call.read_layout();
  const auto m = call.integer();
  const auto n = call.integer();
  const auto alpha = call.number(Type::float64);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  return ger(call, blas::ger, m, n, alpha, {x, Type::float64, false, incx, alpha},
      {y, Type::float64, false, incy, alpha}, {A, Type::float64, true, lda});
}
KILN_ENTRY(dger_, .serve = serve_dger);
KILN_ENTRY(cblas_dger, .serve = serve_dger);

static bool serve_cgeru(HostCall& call) {
  call.read_layout();
  const auto m = call.integer();
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float32);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  return ger(call, blas::geru, m, n, alpha, {x, Type::complex_float32, false, incx, alpha},
      {y, Type::complex_float32, false, incy, alpha}, {A, Type::complex_float32, true, lda});
}
KILN_ENTRY(cgeru_, .serve = serve_cgeru);
KILN_ENTRY(cblas_cgeru, .serve = serve_cgeru);

static bool serve_zgeru(HostCall& call) {
  call.read_layout();
  const auto m = call.integer();
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float64);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  return ger(call, blas::geru, m, n, alpha, {x, Type::complex_float64, false, incx, alpha},
      {y, Type::complex_float64, false, incy, alpha}, {A, Type::complex_float64, true, lda});
}
KILN_ENTRY(zgeru_, .serve = serve_zgeru);
KILN_ENTRY(cblas_zgeru, .serve = serve_zgeru);

static bool serve_cgerc(HostCall& call) {
  call.read_layout();
  const auto m = call.integer();
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float32);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  return ger(call, blas::gerc, m, n, alpha, {x, Type::complex_float32, false, incx, alpha},
      {y, Type::complex_float32, false, incy, alpha}, {A, Type::complex_float32, true, lda});
}
KILN_ENTRY(cgerc_, .serve = serve_cgerc);
KILN_ENTRY(cblas_cgerc, .serve = serve_cgerc);

static bool serve_zgerc(HostCall& call) {
  call.read_layout();
  const auto m = call.integer();
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float64);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  return ger(call, blas::gerc, m, n, alpha, {x, Type::complex_float64, false, incx, alpha},
      {y, Type::complex_float64, false, incy, alpha}, {A, Type::complex_float64, true, lda});
}
KILN_ENTRY(zgerc_, .serve = serve_zgerc);
KILN_ENTRY(cblas_zgerc, .serve = serve_zgerc);

static bool serve_ssyr(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto alpha = call.number(Type::float32);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  return syr(call, blas::syr, uplo, n, alpha, {x, Type::float32, false, incx, alpha}, {A, Type::float32, true, lda});
}
KILN_ENTRY(ssyr_, .serve = serve_ssyr);
KILN_ENTRY(cblas_ssyr, .serve = serve_ssyr);

static bool serve_dsyr(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto alpha = call.number(Type::float64);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  return syr(call, blas::syr, uplo, n, alpha, {x, Type::float64, false, incx, alpha}, {A, Type::float64, true, lda});
}
KILN_ENTRY(dsyr_, .serve = serve_dsyr);
KILN_ENTRY(cblas_dsyr, .serve = serve_dsyr);

static bool serve_cher(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto alpha = call.number(Type::float32);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  return syr(call, blas::her, uplo, n, alpha, {x, Type::complex_float32, false, incx, alpha},
      {A, Type::complex_float32, true, lda});
}
KILN_ENTRY(cher_, .serve = serve_cher);
KILN_ENTRY(cblas_cher, .serve = serve_cher);

static bool serve_zher(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto alpha = call.number(Type::float64);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  return syr(call, blas::her, uplo, n, alpha, {x, Type::complex_float64, false, incx, alpha},
      {A, Type::complex_float64, true, lda});
}
KILN_ENTRY(zher_, .serve = serve_zher);
KILN_ENTRY(cblas_zher, .serve = serve_zher);

static bool serve_sspr(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto alpha = call.number(Type::float32);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto A = call.pointer();
  return spr(call, blas::spr, uplo, n, alpha, {x, Type::float32, false, incx, alpha}, {A, Type::float32, true, 1});
}
KILN_ENTRY(sspr_, .serve = serve_sspr);
KILN_ENTRY(cblas_sspr, .serve = serve_sspr);

static bool serve_dspr(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto alpha = call.number(Type::float64);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto A = call.pointer();
  return spr(call, blas::spr, uplo, n, alpha, {x, Type::float64, false, incx, alpha}, {A, Type::float64, true, 1});
}
KILN_ENTRY(dspr_, .serve = serve_dspr);
KILN_ENTRY(cblas_dspr, .serve = serve_dspr);

static bool serve_chpr(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto alpha = call.number(Type::float32);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto A = call.pointer();
  return spr(call, blas::hpr, uplo, n, alpha, {x, Type::complex_float32, false, incx, alpha},
      {A, Type::complex_float32, true, 1});
}
KILN_ENTRY(chpr_, .serve = serve_chpr);
KILN_ENTRY(cblas_chpr, .serve = serve_chpr);

static bool serve_zhpr(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto alpha = call.number(Type::float64);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto A = call.pointer();
  return spr(call, blas::hpr, uplo, n, alpha, {x, Type::complex_float64, false, incx, alpha},
      {A, Type::complex_float64, true, 1});
}
KILN_ENTRY(zhpr_, .serve = serve_zhpr);
KILN_ENTRY(cblas_zhpr, .serve = serve_zhpr);

static bool serve_ssyr2(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto alpha = call.number(Type::float32);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  return syr2(call, blas::syr2, uplo, n, alpha, {x, Type::float32, false, incx, alpha},
      {y, Type::float32, false, incy, alpha}, {A, Type::float32, true, lda});
}
KILN_ENTRY(ssyr2_, .serve = serve_ssyr2);
KILN_ENTRY(cblas_ssyr2, .serve = serve_ssyr2);

static bool serve_dsyr2(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto alpha = call.number(Type::float64);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  return syr2(call, blas::syr2, uplo, n, alpha, {x, Type::float64, false, incx, alpha},
      {y, Type::float64, false, incy, alpha}, {A, Type::float64, true, lda});
}
KILN_ENTRY(dsyr2_, .serve = serve_dsyr2);
KILN_ENTRY(cblas_dsyr2, .serve = serve_dsyr2);

static bool serve_cher2(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float32);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  return syr2(call, blas::her2, uplo, n, alpha, {x, Type::complex_float32, false, incx, alpha},
      {y, Type::complex_float32, false, incy, alpha}, {A, Type::complex_float32, true, lda});
}
KILN_ENTRY(cher2_, .serve = serve_cher2);
KILN_ENTRY(cblas_cher2, .serve = serve_cher2);

static bool serve_zher2(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float64);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto A = call.pointer();
  const auto lda = call.integer();
  return syr2(call, blas::her2, uplo, n, alpha, {x, Type::complex_float64, false, incx, alpha},
      {y, Type::complex_float64, false, incy, alpha}, {A, Type::complex_float64, true, lda});
}
KILN_ENTRY(zher2_, .serve = serve_zher2);
KILN_ENTRY(cblas_zher2, .serve = serve_zher2);

static bool serve_sspr2(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto alpha = call.number(Type::float32);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto A = call.pointer();
  return spr2(call, blas::spr2, uplo, n, alpha, {x, Type::float32, false, incx, alpha},
      {y, Type::float32, false, incy, alpha}, {A, Type::float32, true, 1});
}
KILN_ENTRY(sspr2_, .serve = serve_sspr2);
KILN_ENTRY(cblas_sspr2, .serve = serve_sspr2);

static bool serve_dspr2(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto alpha = call.number(Type::float64);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto A = call.pointer();
  return spr2(call, blas::spr2, uplo, n, alpha, {x, Type::float64, false, incx, alpha},
      {y, Type::float64, false, incy, alpha}, {A, Type::float64, true, 1});
}
KILN_ENTRY(dspr2_, .serve = serve_dspr2);
KILN_ENTRY(cblas_dspr2, .serve = serve_dspr2);

static bool serve_chpr2(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float32);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto A = call.pointer();
  return spr2(call, blas::hpr2, uplo, n, alpha, {x, Type::complex_float32, false, incx, alpha},
      {y, Type::complex_float32, false, incy, alpha}, {A, Type::complex_float32, true, 1});
}
KILN_ENTRY(chpr2_, .serve = serve_chpr2);
KILN_ENTRY(cblas_chpr2, .serve = serve_chpr2);

static bool serve_zhpr2(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float64);
  const auto x = call.pointer();
  const auto incx = call.integer();
  const auto y = call.pointer();
  const auto incy = call.integer();
  const auto A = call.pointer();
  return spr2(call, blas::hpr2, uplo, n, alpha, {x, Type::complex_float64, false, incx, alpha},
      {y, Type::complex_float64, false, incy, alpha}, {A, Type::complex_float64, true, 1});
}
KILN_ENTRY(zhpr2_, .serve = serve_zhpr2);
KILN_ENTRY(cblas_zhpr2, .serve = serve_zhpr2);

static bool serve_sgemm(HostCall& call) {
  call.read_layout();
  const auto transa = option(call.code(), op_codes);
  const auto transb = option(call.code(), op_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto k = call.integer();
  const auto alpha = call.number(Type::float32);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto B = call.pointer();
  const auto ldb = call.integer();
  const auto beta = call.number(Type::float32);
  const auto C = call.pointer();
  const auto ldc = call.integer();
  return gemm(call, blas::gemm, transa, transb, m, n, k, alpha, {A, Type::float32, false, lda, alpha},
      {B, Type::float32, false, ldb, alpha}, beta, {C, Type::float32, true, ldc, beta});
}
KILN_ENTRY(sgemm_, .serve = serve_sgemm, .first_size = 2, .size_count = 3);
KILN_ENTRY(cblas_sgemm, .serve = serve_sgemm, .first_size = 3, .size_count = 3);

static bool serve_dgemm(HostCall& call) {
  call.read_layout();
  const auto transa = option(call.code(), op_codes);
  const auto transb = option(call.code(), op_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto k = call.integer();
  const auto alpha = call.number(Type::float64);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto B = call.pointer();
  const auto ldb = call.integer();
  const auto beta = call.number(Type::float64);
  const auto C = call.pointer();
  const auto ldc = call.integer();
  return gemm(call, blas::gemm, transa, transb, m, n, k, alpha, {A, Type::float64, false, lda, alpha},
      {B, Type::float64, false, ldb, alpha}, beta, {C, Type::float64, true, ldc, beta});
}
KILN_ENTRY(dgemm_, .serve = serve_dgemm, .first_size = 2, .size_count = 3);
KILN_ENTRY(cblas_dgemm, .serve = serve_dgemm, .first_size = 3, .size_count = 3);

static bool serve_cgemm(HostCall& call) {
  call.read_layout();
  const auto transa = option(call.code(), op_codes);
  const auto transb = option(call.code(), op_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto k = call.integer();
  const auto alpha = call.number(Type::complex_float32);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto B = call.pointer();
  const auto ldb = call.integer();
  const auto beta = call.number(Type::complex_float32);
  const auto C = call.pointer();
  const auto ldc = call.integer();
  return gemm(call, blas::gemm, transa, transb, m, n, k, alpha, {A, Type::complex_float32, false, lda, alpha},
      {B, Type::complex_float32, false, ldb, alpha}, beta, {C, Type::complex_float32, true, ldc, beta});
}
KILN_ENTRY(cgemm_, .serve = serve_cgemm, .first_size = 2, .size_count = 3);
KILN_ENTRY(cblas_cgemm, .serve = serve_cgemm, .first_size = 3, .size_count = 3);

static bool serve_zgemm(HostCall& call) {
  call.read_layout();
  const auto transa = option(call.code(), op_codes);
  const auto transb = option(call.code(), op_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto k = call.integer();
  const auto alpha = call.number(Type::complex_float64);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto B = call.pointer();
  const auto ldb = call.integer();
  const auto beta = call.number(Type::complex_float64);
  const auto C = call.pointer();
  const auto ldc = call.integer();
  return gemm(call, blas::gemm, transa, transb, m, n, k, alpha, {A, Type::complex_float64, false, lda, alpha},
      {B, Type::complex_float64, false, ldb, alpha}, beta, {C, Type::complex_float64, true, ldc, beta});
}
KILN_ENTRY(zgemm_, .serve = serve_zgemm, .first_size = 2, .size_count = 3);
KILN_ENTRY(cblas_zgemm, .serve = serve_zgemm, .first_size = 3, .size_count = 3);

static bool serve_ssymm(HostCall& call) {
  call.read_layout();
  const auto side = option(call.code(), side_codes);
  const auto uplo = option(call.code(), uplo_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto alpha = call.number(Type::float32);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto B = call.pointer();
  const auto ldb = call.integer();
  const auto beta = call.number(Type::float32);
  const auto C = call.pointer();
  const auto ldc = call.integer();
  return symm(call, blas::symm, side, uplo, m, n, alpha, {A, Type::float32, false, lda, alpha},
      {B, Type::float32, false, ldb, alpha}, beta, {C, Type::float32, true, ldc, beta});
}
KILN_ENTRY(ssymm_, .serve = serve_ssymm, .first_size = 2, .size_count = 2);
KILN_ENTRY(cblas_ssymm, .serve = serve_ssymm, .first_size = 3, .size_count = 2);

static bool serve_dsymm(HostCall& call) {
  call.read_layout();
  const auto side = option(call.code(), side_codes);
  const auto uplo = option(call.code(), uplo_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto alpha = call.number(Type::float64);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto B = call.pointer();
  const auto ldb = call.integer();
  const auto beta = call.number(Type::float64);
  const auto C = call.pointer();
  const auto ldc = call.integer();
  return symm(call, blas::symm, side, uplo, m, n, alpha, {A, Type::float64, false, lda, alpha},
      {B, Type::float64, false, ldb, alpha}, beta, {C, Type::float64, true, ldc, beta});
}
KILN_ENTRY(dsymm_, .serve = serve_dsymm, .first_size = 2, .size_count = 2);
KILN_ENTRY(cblas_dsymm, .serve = serve_dsymm, .first_size = 3, .size_count = 2);

static bool serve_csymm(HostCall& call) {
  call.read_layout();
  const auto side = option(call.code(), side_codes);
  const auto uplo = option(call.code(), uplo_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float32);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto B = call.pointer();
  const auto ldb = call.integer();
  const auto beta = call.number(Type::complex_float32);
  const auto C = call.pointer();
  const auto ldc = call.integer();
  return symm(call, blas::symm, side, uplo, m, n, alpha, {A, Type::complex_float32, false, lda, alpha},
      {B, Type::complex_float32, false, ldb, alpha}, beta, {C, Type::complex_float32, true, ldc, beta});
}
KILN_ENTRY(csymm_, .serve = serve_csymm, .first_size = 2, .size_count = 2);
KILN_ENTRY(cblas_csymm, .serve = serve_csymm, .first_size = 3, .size_count = 2);

static bool serve_zsymm(HostCall& call) {
  call.read_layout();
  const auto side = option(call.code(), side_codes);
  const auto uplo = option(call.code(), uplo_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float64);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto B = call.pointer();
  const auto ldb = call.integer();
  const auto beta = call.number(Type::complex_float64);
  const auto C = call.pointer();
  const auto ldc = call.integer();
  return symm(call, blas::symm, side, uplo, m, n, alpha, {A, Type::complex_float64, false, lda, alpha},
      {B, Type::complex_float64, false, ldb, alpha}, beta, {C, Type::complex_float64, true, ldc, beta});
}
KILN_ENTRY(zsymm_, .serve = serve_zsymm, .first_size = 2, .size_count = 2);
KILN_ENTRY(cblas_zsymm, .serve = serve_zsymm, .first_size = 3, .size_count = 2);

static bool serve_chemm(HostCall& call) {
  call.read_layout();
  const auto side = option(call.code(), side_codes);
  const auto uplo = option(call.code(), uplo_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float32);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto B = call.pointer();
  const auto ldb = call.integer();
  const auto beta = call.number(Type::complex_float32);
  const auto C = call.pointer();
  const auto ldc = call.integer();
  return symm(call, blas::hemm, side, uplo, m, n, alpha, {A, Type::complex_float32, false, lda, alpha},
      {B, Type::complex_float32, false, ldb, alpha}, beta, {C, Type::complex_float32, true, ldc, beta});
}
KILN_ENTRY(chemm_, .serve = serve_chemm, .first_size = 2, .size_count = 2);
KILN_ENTRY(cblas_chemm, .serve = serve_chemm, .first_size = 3, .size_count = 2);

static bool serve_zhemm(HostCall& call) {
  call.read_layout();
  const auto side = option(call.code(), side_codes);
  const auto uplo = option(call.code(), uplo_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float64);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto B = call.pointer();
  const auto ldb = call.integer();
  const auto beta = call.number(Type::complex_float64);
  const auto C = call.pointer();
  const auto ldc = call.integer();
  return symm(call, blas::hemm, side, uplo, m, n, alpha, {A, Type::complex_float64, false, lda, alpha},
      {B, Type::complex_float64, false, ldb, alpha}, beta, {C, Type::complex_float64, true, ldc, beta});
}
KILN_ENTRY(zhemm_, .serve = serve_zhemm, .first_size = 2, .size_count = 2);
KILN_ENTRY(cblas_zhemm, .serve = serve_zhemm, .first_size = 3, .size_count = 2);

static bool serve_ssyrk(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto n = call.integer();
  const auto k = call.integer();
  const auto alpha = call.number(Type::float32);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto beta = call.number(Type::float32);
  const auto C = call.pointer();
  const auto ldc = call.integer();
  return syrk(call, blas::syrk, uplo, trans, n, k, alpha, {A, Type::float32, false, lda, alpha}, beta,
      {C, Type::float32, true, ldc, beta});
}
KILN_ENTRY(ssyrk_, .serve = serve_ssyrk, .first_size = 2, .size_count = 2);
KILN_ENTRY(cblas_ssyrk, .serve = serve_ssyrk, .first_size = 3, .size_count = 2);

static bool serve_dsyrk(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto n = call.integer();
  const auto k = call.integer();
  const auto alpha = call.number(Type::float64);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto beta = call.number(Type::float64);
  const auto C = call.pointer();
  const auto ldc = call.integer();
  return syrk(call, blas::syrk, uplo, trans, n, k, alpha, {A, Type::float64, false, lda, alpha}, beta,
      {C, Type::float64, true, ldc, beta});
}
KILN_ENTRY(dsyrk_, .serve = serve_dsyrk, .first_size = 2, .size_count = 2);
KILN_ENTRY(cblas_dsyrk, .serve = serve_dsyrk, .first_size = 3, .size_count = 2);

static bool serve_csyrk(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto n = call.integer();
  const auto k = call.integer();
  const auto alpha = call.number(Type::complex_float32);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto beta = call.number(Type::complex_float32);
  const auto C = call.pointer();
  const auto ldc = call.integer();
  return syrk(call, blas::syrk, uplo, trans, n, k, alpha, {A, Type::complex_float32, false, lda, alpha}, beta,
      {C, Type::complex_float32, true, ldc, beta});
}
KILN_ENTRY(csyrk_, .serve = serve_csyrk, .first_size = 2, .size_count = 2);
KILN_ENTRY(cblas_csyrk, .serve = serve_csyrk, .first_size = 3, .size_count = 2);

static bool serve_zsyrk(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto n = call.integer();
  const auto k = call.integer();
  const auto alpha = call.number(Type::complex_float64);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto beta = call.number(Type::complex_float64);
  const auto C = call.pointer();
  const auto ldc = call.integer();
  return syrk(call, blas::syrk, uplo, trans, n, k, alpha, {A, Type::complex_float64, false, lda, alpha}, beta,
      {C, Type::complex_float64, true, ldc, beta});
}
KILN_ENTRY(zsyrk_, .serve = serve_zsyrk, .first_size = 2, .size_count = 2);
KILN_ENTRY(cblas_zsyrk, .serve = serve_zsyrk, .first_size = 3, .size_count = 2);

static bool serve_cherk(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto n = call.integer();
  const auto k = call.integer();
  const auto alpha = call.number(Type::float32);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto beta = call.number(Type::float32);
  const auto C = call.pointer();
  const auto ldc = call.integer();
  return syrk(call, blas::herk, uplo, trans, n, k, alpha, {A, Type::complex_float32, false, lda, alpha}, beta,
      {C, Type::complex_float32, true, ldc, beta});
}
KILN_ENTRY(cherk_, .serve = serve_cherk, .first_size = 2, .size_count = 2);
KILN_ENTRY(cblas_cherk, .serve = serve_cherk, .first_size = 3, .size_count = 2);

static bool serve_zherk(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto n = call.integer();
  const auto k = call.integer();
  const auto alpha = call.number(Type::float64);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto beta = call.number(Type::float64);
  const auto C = call.pointer();
  const auto ldc = call.integer();
  return syrk(call, blas::herk, uplo, trans, n, k, alpha, {A, Type::complex_float64, false, lda, alpha}, beta,
      {C, Type::complex_float64, true, ldc, beta});
}
KILN_ENTRY(zherk_, .serve = serve_zherk, .first_size = 2, .size_count = 2);
KILN_ENTRY(cblas_zherk, .serve = serve_zherk, .first_size = 3, .size_count = 2);

static bool serve_ssyr2k(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto n = call.integer();
  const auto k = call.integer();
  const auto alpha = call.number(Type::float32);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto B = call.pointer();
  const auto ldb = call.integer();
  const auto beta = call.number(Type::float32);
  const auto C = call.pointer();
  const auto ldc = call.integer();
  return syr2k(call, blas::syr2k, uplo, trans, n, k, alpha, {A, Type::float32, false, lda, alpha},
      {B, Type::float32, false, ldb, alpha}, beta, {C, Type::float32, true, ldc, beta});
}
KILN_ENTRY(ssyr2k_, .serve = serve_ssyr2k, .first_size = 2, .size_count = 2);
KILN_ENTRY(cblas_ssyr2k, .serve = serve_ssyr2k, .first_size = 3, .size_count = 2);

static bool serve_dsyr2k(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto n = call.integer();
  const auto k = call.integer();
  const auto alpha = call.number(Type::float64);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto B = call.pointer();
  const auto ldb = call.integer();
  const auto beta = call.number(Type::float64);
  const auto C = call.pointer();
  const auto ldc = call.integer();
  return syr2k(call, blas::syr2k, uplo, trans, n, k, alpha, {A, Type::float64, false, lda, alpha},
      {B, Type::float64, false, ldb, alpha}, beta, {C, Type::float64, true, ldc, beta});
}
KILN_ENTRY(dsyr2k_, .serve = serve_dsyr2k, .first_size = 2, .size_count = 2);
KILN_ENTRY(cblas_dsyr2k, .serve = serve_dsyr2k, .first_size = 3, .size_count = 2);

static bool serve_csyr2k(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto n = call.integer();
  const auto k = call.integer();
  const auto alpha = call.number(Type::complex_float32);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto B = call.pointer();
  const auto ldb = call.integer();
  const auto beta = call.number(Type::complex_float32);
  const auto C = call.pointer();
  const auto ldc = call.integer();
  return syr2k(call, blas::syr2k, uplo, trans, n, k, alpha, {A, Type::complex_float32, false, lda, alpha},
      {B, Type::complex_float32, false, ldb, alpha}, beta, {C, Type::complex_float32, true, ldc, beta});
}
KILN_ENTRY(csyr2k_, .serve = serve_csyr2k, .first_size = 2, .size_count = 2);
KILN_ENTRY(cblas_csyr2k, .serve = serve_csyr2k, .first_size = 3, .size_count = 2);

static bool serve_zsyr2k(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto n = call.integer();
  const auto k = call.integer();
  const auto alpha = call.number(Type::complex_float64);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto B = call.pointer();
  const auto ldb = call.integer();
  const auto beta = call.number(Type::complex_float64);
  const auto C = call.pointer();
  const auto ldc = call.integer();
  return syr2k(call, blas::syr2k, uplo, trans, n, k, alpha, {A, Type::complex_float64, false, lda, alpha},
      {B, Type::complex_float64, false, ldb, alpha}, beta, {C, Type::complex_float64, true, ldc, beta});
}
KILN_ENTRY(zsyr2k_, .serve = serve_zsyr2k, .first_size = 2, .size_count = 2);
KILN_ENTRY(cblas_zsyr2k, .serve = serve_zsyr2k, .first_size = 3, .size_count = 2);

static bool serve_cher2k(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto n = call.integer();
  const auto k = call.integer();
  const auto alpha = call.number(Type::complex_float32);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto B = call.pointer();
  const auto ldb = call.integer();
  const auto beta = call.number(Type::float32);
  const auto C = call.pointer();
  const auto ldc = call.integer();
  return syr2k(call, blas::her2k, uplo, trans, n, k, alpha, {A, Type::complex_float32, false, lda, alpha},
      {B, Type::complex_float32, false, ldb, alpha}, beta, {C, Type::complex_float32, true, ldc, beta});
}
KILN_ENTRY(cher2k_, .serve = serve_cher2k, .first_size = 2, .size_count = 2);
KILN_ENTRY(cblas_cher2k, .serve = serve_cher2k, .first_size = 3, .size_count = 2);

static bool serve_zher2k(HostCall& call) {
  call.read_layout();
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto n = call.integer();
  const auto k = call.integer();
  const auto alpha = call.number(Type::complex_float64);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto B = call.pointer();
  const auto ldb = call.integer();
  const auto beta = call.number(Type::float64);
  const auto C = call.pointer();
  const auto ldc = call.integer();
  return syr2k(call, blas::her2k, uplo, trans, n, k, alpha, {A, Type::complex_float64, false, lda, alpha},
      {B, Type::complex_float64, false, ldb, alpha}, beta, {C, Type::complex_float64, true, ldc, beta});
}
KILN_ENTRY(zher2k_, .serve = serve_zher2k, .first_size = 2, .size_count = 2);
KILN_ENTRY(cblas_zher2k, .serve = serve_zher2k, .first_size = 3, .size_count = 2);

static bool serve_strmm(HostCall& call) {
  call.read_layout();
  const auto side = option(call.code(), side_codes);
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto alpha = call.number(Type::float32);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto B = call.pointer();
  const auto ldb = call.integer();
  return trmm(call, blas::trmm, side, uplo, trans, diag, m, n, alpha, {A, Type::float32, false, lda, alpha},
      {B, Type::float32, true, ldb});
}
KILN_ENTRY(strmm_, .serve = serve_strmm, .first_size = 4, .size_count = 2);
KILN_ENTRY(cblas_strmm, .serve = serve_strmm, .first_size = 5, .size_count = 2);

static bool serve_dtrmm(HostCall& call) {
  call.read_layout();
  const auto side = option(call.code(), side_codes);
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto alpha = call.number(Type::float64);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto B = call.pointer();
  const auto ldb = call.integer();
  return trmm(call, blas::trmm, side, uplo, trans, diag, m, n, alpha, {A, Type::float64, false, lda, alpha},
      {B, Type::float64, true, ldb});
}
KILN_ENTRY(dtrmm_, .serve = serve_dtrmm, .first_size = 4, .size_count = 2);
KILN_ENTRY(cblas_dtrmm, .serve = serve_dtrmm, .first_size = 5, .size_count = 2);

static bool serve_ctrmm(HostCall& call) {
  call.read_layout();
  const auto side = option(call.code(), side_codes);
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float32);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto B = call.pointer();
  const auto ldb = call.integer();
  return trmm(call, blas::trmm, side, uplo, trans, diag, m, n, alpha, {A, Type::complex_float32, false, lda, alpha},
      {B, Type::complex_float32, true, ldb});
}
KILN_ENTRY(ctrmm_, .serve = serve_ctrmm, .first_size = 4, .size_count = 2);
KILN_ENTRY(cblas_ctrmm, .serve = serve_ctrmm, .first_size = 5, .size_count = 2);

static bool serve_ztrmm(HostCall& call) {
  call.read_layout();
  const auto side = option(call.code(), side_codes);
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float64);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto B = call.pointer();
  const auto ldb = call.integer();
  return trmm(call, blas::trmm, side, uplo, trans, diag, m, n, alpha, {A, Type::complex_float64, false, lda, alpha},
      {B, Type::complex_float64, true, ldb});
}
KILN_ENTRY(ztrmm_, .serve = serve_ztrmm, .first_size = 4, .size_count = 2);
KILN_ENTRY(cblas_ztrmm, .serve = serve_ztrmm, .first_size = 5, .size_count = 2);

static bool serve_strsm(HostCall& call) {
  call.read_layout();
  const auto side = option(call.code(), side_codes);
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto alpha = call.number(Type::float32);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto B = call.pointer();
  const auto ldb = call.integer();
  return trmm(call, blas::trsm, side, uplo, trans, diag, m, n, alpha, {A, Type::float32, false, lda, alpha},
      {B, Type::float32, true, ldb});
}
KILN_ENTRY(strsm_, .serve = serve_strsm, .first_size = 4, .size_count = 2);
KILN_ENTRY(cblas_strsm, .serve = serve_strsm, .first_size = 5, .size_count = 2);

static bool serve_dtrsm(HostCall& call) {
  call.read_layout();
  const auto side = option(call.code(), side_codes);
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto alpha = call.number(Type::float64);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto B = call.pointer();
  const auto ldb = call.integer();
  return trmm(call, blas::trsm, side, uplo, trans, diag, m, n, alpha, {A, Type::float64, false, lda, alpha},
      {B, Type::float64, true, ldb});
}
KILN_ENTRY(dtrsm_, .serve = serve_dtrsm, .first_size = 4, .size_count = 2);
KILN_ENTRY(cblas_dtrsm, .serve = serve_dtrsm, .first_size = 5, .size_count = 2);

static bool serve_ctrsm(HostCall& call) {
  call.read_layout();
  const auto side = option(call.code(), side_codes);
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float32);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto B = call.pointer();
  const auto ldb = call.integer();
  return trmm(call, blas::trsm, side, uplo, trans, diag, m, n, alpha, {A, Type::complex_float32, false, lda, alpha},
      {B, Type::complex_float32, true, ldb});
}
KILN_ENTRY(ctrsm_, .serve = serve_ctrsm, .first_size = 4, .size_count = 2);
KILN_ENTRY(cblas_ctrsm, .serve = serve_ctrsm, .first_size = 5, .size_count = 2);

static bool serve_ztrsm(HostCall& call) {
  call.read_layout();
  const auto side = option(call.code(), side_codes);
  const auto uplo = option(call.code(), uplo_codes);
  const auto trans = option(call.code(), op_codes);
  const auto diag = option(call.code(), diag_codes);
  const auto m = call.integer();
  const auto n = call.integer();
  const auto alpha = call.number(Type::complex_float64);
  const auto A = call.pointer();
  const auto lda = call.integer();
  const auto B = call.pointer();
  const auto ldb = call.integer();
  return trmm(call, blas::trsm, side, uplo, trans, diag, m, n, alpha, {A, Type::complex_float64, false, lda, alpha},
      {B, Type::complex_float64, true, ldb});
}
KILN_ENTRY(ztrsm_, .serve = serve_ztrsm, .first_size = 4, .size_count = 2);
KILN_ENTRY(cblas_ztrsm, .serve = serve_ztrsm, .first_size = 5, .size_count = 2);

}  // namespace kiln::netlib
