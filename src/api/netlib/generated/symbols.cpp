// Generated from bindings/generate/table.py. Do not edit: run `python3 bindings/generate`.
// clang-format off
#include <kilnblas/types.h>

#include "api/netlib/routines.hpp"

using namespace kiln;
using namespace kiln::netlib;

extern "C" {

KILN_BLAS_SYMBOL void sswap_(const int* n, void* x, const int* incx, void* y, const int* incy) {
  static constinit const Symbol symbol("sswap_");
  if (pairwise({symbol}, blas::swap, *n, {x, Type::float32, true, *incx}, {y, Type::float32, true, *incy})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void cblas_sswap(int n, void* x, int incx, void* y, int incy) {
  static constinit const Symbol symbol("cblas_sswap");
  if (pairwise({symbol}, blas::swap, n, {x, Type::float32, true, incx}, {y, Type::float32, true, incy})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void dswap_(const int* n, void* x, const int* incx, void* y, const int* incy) {
  static constinit const Symbol symbol("dswap_");
  if (pairwise({symbol}, blas::swap, *n, {x, Type::float64, true, *incx}, {y, Type::float64, true, *incy})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void cblas_dswap(int n, void* x, int incx, void* y, int incy) {
  static constinit const Symbol symbol("cblas_dswap");
  if (pairwise({symbol}, blas::swap, n, {x, Type::float64, true, incx}, {y, Type::float64, true, incy})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void cswap_(const int* n, void* x, const int* incx, void* y, const int* incy) {
  static constinit const Symbol symbol("cswap_");
  if (pairwise({symbol}, blas::swap, *n, {x, Type::complex_float32, true, *incx},
      {y, Type::complex_float32, true, *incy})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void cblas_cswap(int n, void* x, int incx, void* y, int incy) {
  static constinit const Symbol symbol("cblas_cswap");
  if (pairwise({symbol}, blas::swap, n, {x, Type::complex_float32, true, incx},
      {y, Type::complex_float32, true, incy})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void zswap_(const int* n, void* x, const int* incx, void* y, const int* incy) {
  static constinit const Symbol symbol("zswap_");
  if (pairwise({symbol}, blas::swap, *n, {x, Type::complex_float64, true, *incx},
      {y, Type::complex_float64, true, *incy})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void cblas_zswap(int n, void* x, int incx, void* y, int incy) {
  static constinit const Symbol symbol("cblas_zswap");
  if (pairwise({symbol}, blas::swap, n, {x, Type::complex_float64, true, incx},
      {y, Type::complex_float64, true, incy})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void sscal_(const int* n, const void* alpha, void* x, const int* incx) {
  static constinit const Symbol symbol("sscal_");
  if (scal({symbol}, blas::scal, *n, Number{alpha, Type::float32}, {x, Type::float32, true, *incx})) return;
  return symbol.hand_off<void>(n, alpha, x, incx);
}

KILN_BLAS_SYMBOL void cblas_sscal(int n, float alpha, void* x, int incx) {
  static constinit const Symbol symbol("cblas_sscal");
  if (scal({symbol}, blas::scal, n, Number{&alpha, Type::float32}, {x, Type::float32, true, incx})) return;
  return symbol.hand_off<void>(n, alpha, x, incx);
}

KILN_BLAS_SYMBOL void dscal_(const int* n, const void* alpha, void* x, const int* incx) {
  static constinit const Symbol symbol("dscal_");
  if (scal({symbol}, blas::scal, *n, Number{alpha, Type::float64}, {x, Type::float64, true, *incx})) return;
  return symbol.hand_off<void>(n, alpha, x, incx);
}

KILN_BLAS_SYMBOL void cblas_dscal(int n, double alpha, void* x, int incx) {
  static constinit const Symbol symbol("cblas_dscal");
  if (scal({symbol}, blas::scal, n, Number{&alpha, Type::float64}, {x, Type::float64, true, incx})) return;
  return symbol.hand_off<void>(n, alpha, x, incx);
}

KILN_BLAS_SYMBOL void cscal_(const int* n, const void* alpha, void* x, const int* incx) {
  static constinit const Symbol symbol("cscal_");
  if (scal({symbol}, blas::scal, *n, Number{alpha, Type::complex_float32},
      {x, Type::complex_float32, true, *incx})) return;
  return symbol.hand_off<void>(n, alpha, x, incx);
}

KILN_BLAS_SYMBOL void cblas_cscal(int n, const void* alpha, void* x, int incx) {
  static constinit const Symbol symbol("cblas_cscal");
  if (scal({symbol}, blas::scal, n, Number{alpha, Type::complex_float32},
      {x, Type::complex_float32, true, incx})) return;
  return symbol.hand_off<void>(n, alpha, x, incx);
}

KILN_BLAS_SYMBOL void zscal_(const int* n, const void* alpha, void* x, const int* incx) {
  static constinit const Symbol symbol("zscal_");
  if (scal({symbol}, blas::scal, *n, Number{alpha, Type::complex_float64},
      {x, Type::complex_float64, true, *incx})) return;
  return symbol.hand_off<void>(n, alpha, x, incx);
}

KILN_BLAS_SYMBOL void cblas_zscal(int n, const void* alpha, void* x, int incx) {
  static constinit const Symbol symbol("cblas_zscal");
  if (scal({symbol}, blas::scal, n, Number{alpha, Type::complex_float64},
      {x, Type::complex_float64, true, incx})) return;
  return symbol.hand_off<void>(n, alpha, x, incx);
}

KILN_BLAS_SYMBOL void csscal_(const int* n, const void* alpha, void* x, const int* incx) {
  static constinit const Symbol symbol("csscal_");
  if (scal({symbol}, blas::scal, *n, Number{alpha, Type::float32}, {x, Type::complex_float32, true, *incx})) return;
  return symbol.hand_off<void>(n, alpha, x, incx);
}

KILN_BLAS_SYMBOL void cblas_csscal(int n, float alpha, void* x, int incx) {
  static constinit const Symbol symbol("cblas_csscal");
  if (scal({symbol}, blas::scal, n, Number{&alpha, Type::float32}, {x, Type::complex_float32, true, incx})) return;
  return symbol.hand_off<void>(n, alpha, x, incx);
}

KILN_BLAS_SYMBOL void zdscal_(const int* n, const void* alpha, void* x, const int* incx) {
  static constinit const Symbol symbol("zdscal_");
  if (scal({symbol}, blas::scal, *n, Number{alpha, Type::float64}, {x, Type::complex_float64, true, *incx})) return;
  return symbol.hand_off<void>(n, alpha, x, incx);
}

KILN_BLAS_SYMBOL void cblas_zdscal(int n, double alpha, void* x, int incx) {
  static constinit const Symbol symbol("cblas_zdscal");
  if (scal({symbol}, blas::scal, n, Number{&alpha, Type::float64}, {x, Type::complex_float64, true, incx})) return;
  return symbol.hand_off<void>(n, alpha, x, incx);
}

KILN_BLAS_SYMBOL void scopy_(const int* n, const void* x, const int* incx, void* y, const int* incy) {
  static constinit const Symbol symbol("scopy_");
  if (pairwise({symbol}, blas::copy, *n, {x, Type::float32, false, *incx}, {y, Type::float32, true, *incy})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void cblas_scopy(int n, const void* x, int incx, void* y, int incy) {
  static constinit const Symbol symbol("cblas_scopy");
  if (pairwise({symbol}, blas::copy, n, {x, Type::float32, false, incx}, {y, Type::float32, true, incy})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void dcopy_(const int* n, const void* x, const int* incx, void* y, const int* incy) {
  static constinit const Symbol symbol("dcopy_");
  if (pairwise({symbol}, blas::copy, *n, {x, Type::float64, false, *incx}, {y, Type::float64, true, *incy})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void cblas_dcopy(int n, const void* x, int incx, void* y, int incy) {
  static constinit const Symbol symbol("cblas_dcopy");
  if (pairwise({symbol}, blas::copy, n, {x, Type::float64, false, incx}, {y, Type::float64, true, incy})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void ccopy_(const int* n, const void* x, const int* incx, void* y, const int* incy) {
  static constinit const Symbol symbol("ccopy_");
  if (pairwise({symbol}, blas::copy, *n, {x, Type::complex_float32, false, *incx},
      {y, Type::complex_float32, true, *incy})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void cblas_ccopy(int n, const void* x, int incx, void* y, int incy) {
  static constinit const Symbol symbol("cblas_ccopy");
  if (pairwise({symbol}, blas::copy, n, {x, Type::complex_float32, false, incx},
      {y, Type::complex_float32, true, incy})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void zcopy_(const int* n, const void* x, const int* incx, void* y, const int* incy) {
  static constinit const Symbol symbol("zcopy_");
  if (pairwise({symbol}, blas::copy, *n, {x, Type::complex_float64, false, *incx},
      {y, Type::complex_float64, true, *incy})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void cblas_zcopy(int n, const void* x, int incx, void* y, int incy) {
  static constinit const Symbol symbol("cblas_zcopy");
  if (pairwise({symbol}, blas::copy, n, {x, Type::complex_float64, false, incx},
      {y, Type::complex_float64, true, incy})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void saxpy_(const int* n, const void* alpha, const void* x, const int* incx, void* y,
    const int* incy) {
  static constinit const Symbol symbol("saxpy_");
  if (axpy({symbol}, blas::axpy, *n, Number{alpha, Type::float32},
      {x, Type::float32, false, *incx, Number{alpha, Type::float32}}, {y, Type::float32, true, *incy})) return;
  return symbol.hand_off<void>(n, alpha, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void cblas_saxpy(int n, float alpha, const void* x, int incx, void* y, int incy) {
  static constinit const Symbol symbol("cblas_saxpy");
  if (axpy({symbol}, blas::axpy, n, Number{&alpha, Type::float32},
      {x, Type::float32, false, incx, Number{&alpha, Type::float32}}, {y, Type::float32, true, incy})) return;
  return symbol.hand_off<void>(n, alpha, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void daxpy_(const int* n, const void* alpha, const void* x, const int* incx, void* y,
    const int* incy) {
  static constinit const Symbol symbol("daxpy_");
  if (axpy({symbol}, blas::axpy, *n, Number{alpha, Type::float64},
      {x, Type::float64, false, *incx, Number{alpha, Type::float64}}, {y, Type::float64, true, *incy})) return;
  return symbol.hand_off<void>(n, alpha, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void cblas_daxpy(int n, double alpha, const void* x, int incx, void* y, int incy) {
  static constinit const Symbol symbol("cblas_daxpy");
  if (axpy({symbol}, blas::axpy, n, Number{&alpha, Type::float64},
      {x, Type::float64, false, incx, Number{&alpha, Type::float64}}, {y, Type::float64, true, incy})) return;
  return symbol.hand_off<void>(n, alpha, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void caxpy_(const int* n, const void* alpha, const void* x, const int* incx, void* y,
    const int* incy) {
  static constinit const Symbol symbol("caxpy_");
  if (axpy({symbol}, blas::axpy, *n, Number{alpha, Type::complex_float32},
      {x, Type::complex_float32, false, *incx, Number{alpha, Type::complex_float32}},
      {y, Type::complex_float32, true, *incy})) return;
  return symbol.hand_off<void>(n, alpha, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void cblas_caxpy(int n, const void* alpha, const void* x, int incx, void* y, int incy) {
  static constinit const Symbol symbol("cblas_caxpy");
  if (axpy({symbol}, blas::axpy, n, Number{alpha, Type::complex_float32},
      {x, Type::complex_float32, false, incx, Number{alpha, Type::complex_float32}},
      {y, Type::complex_float32, true, incy})) return;
  return symbol.hand_off<void>(n, alpha, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void zaxpy_(const int* n, const void* alpha, const void* x, const int* incx, void* y,
    const int* incy) {
  static constinit const Symbol symbol("zaxpy_");
  if (axpy({symbol}, blas::axpy, *n, Number{alpha, Type::complex_float64},
      {x, Type::complex_float64, false, *incx, Number{alpha, Type::complex_float64}},
      {y, Type::complex_float64, true, *incy})) return;
  return symbol.hand_off<void>(n, alpha, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void cblas_zaxpy(int n, const void* alpha, const void* x, int incx, void* y, int incy) {
  static constinit const Symbol symbol("cblas_zaxpy");
  if (axpy({symbol}, blas::axpy, n, Number{alpha, Type::complex_float64},
      {x, Type::complex_float64, false, incx, Number{alpha, Type::complex_float64}},
      {y, Type::complex_float64, true, incy})) return;
  return symbol.hand_off<void>(n, alpha, x, incx, y, incy);
}

KILN_BLAS_SYMBOL float sdot_(const int* n, const void* x, const int* incx, const void* y, const int* incy) {
  static constinit const Symbol symbol("sdot_");
  float result{};
  if (dot({symbol}, blas::dot, *n, {x, Type::float32, false, *incx}, {y, Type::float32, false, *incy},
      {&result, Type::float32, true, 1})) return result;
  return symbol.hand_off<float>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL float cblas_sdot(int n, const void* x, int incx, const void* y, int incy) {
  static constinit const Symbol symbol("cblas_sdot");
  float result{};
  if (dot({symbol}, blas::dot, n, {x, Type::float32, false, incx}, {y, Type::float32, false, incy},
      {&result, Type::float32, true, 1})) return result;
  return symbol.hand_off<float>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL double ddot_(const int* n, const void* x, const int* incx, const void* y, const int* incy) {
  static constinit const Symbol symbol("ddot_");
  double result{};
  if (dot({symbol}, blas::dot, *n, {x, Type::float64, false, *incx}, {y, Type::float64, false, *incy},
      {&result, Type::float64, true, 1})) return result;
  return symbol.hand_off<double>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL double cblas_ddot(int n, const void* x, int incx, const void* y, int incy) {
  static constinit const Symbol symbol("cblas_ddot");
  double result{};
  if (dot({symbol}, blas::dot, n, {x, Type::float64, false, incx}, {y, Type::float64, false, incy},
      {&result, Type::float64, true, 1})) return result;
  return symbol.hand_off<double>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL kilnblasComplex cdotu_(const int* n, const void* x, const int* incx, const void* y, const int* incy) {
  static constinit const Symbol symbol("cdotu_");
  kilnblasComplex result{};
  if (dot({symbol}, blas::dotu, *n, {x, Type::complex_float32, false, *incx}, {y, Type::complex_float32, false, *incy},
      {&result, Type::complex_float32, true, 1})) return result;
  return symbol.hand_off<kilnblasComplex>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void cblas_cdotu_sub(int n, const void* x, int incx, const void* y, int incy, void* result) {
  static constinit const Symbol symbol("cblas_cdotu_sub");
  if (dot({symbol}, blas::dotu, n, {x, Type::complex_float32, false, incx}, {y, Type::complex_float32, false, incy},
      {result, Type::complex_float32, true, 1})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy, result);
}

KILN_BLAS_SYMBOL kilnblasDoubleComplex zdotu_(const int* n, const void* x, const int* incx, const void* y,
    const int* incy) {
  static constinit const Symbol symbol("zdotu_");
  kilnblasDoubleComplex result{};
  if (dot({symbol}, blas::dotu, *n, {x, Type::complex_float64, false, *incx}, {y, Type::complex_float64, false, *incy},
      {&result, Type::complex_float64, true, 1})) return result;
  return symbol.hand_off<kilnblasDoubleComplex>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void cblas_zdotu_sub(int n, const void* x, int incx, const void* y, int incy, void* result) {
  static constinit const Symbol symbol("cblas_zdotu_sub");
  if (dot({symbol}, blas::dotu, n, {x, Type::complex_float64, false, incx}, {y, Type::complex_float64, false, incy},
      {result, Type::complex_float64, true, 1})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy, result);
}

KILN_BLAS_SYMBOL kilnblasComplex cdotc_(const int* n, const void* x, const int* incx, const void* y, const int* incy) {
  static constinit const Symbol symbol("cdotc_");
  kilnblasComplex result{};
  if (dot({symbol}, blas::dotc, *n, {x, Type::complex_float32, false, *incx}, {y, Type::complex_float32, false, *incy},
      {&result, Type::complex_float32, true, 1})) return result;
  return symbol.hand_off<kilnblasComplex>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void cblas_cdotc_sub(int n, const void* x, int incx, const void* y, int incy, void* result) {
  static constinit const Symbol symbol("cblas_cdotc_sub");
  if (dot({symbol}, blas::dotc, n, {x, Type::complex_float32, false, incx}, {y, Type::complex_float32, false, incy},
      {result, Type::complex_float32, true, 1})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy, result);
}

KILN_BLAS_SYMBOL kilnblasDoubleComplex zdotc_(const int* n, const void* x, const int* incx, const void* y,
    const int* incy) {
  static constinit const Symbol symbol("zdotc_");
  kilnblasDoubleComplex result{};
  if (dot({symbol}, blas::dotc, *n, {x, Type::complex_float64, false, *incx}, {y, Type::complex_float64, false, *incy},
      {&result, Type::complex_float64, true, 1})) return result;
  return symbol.hand_off<kilnblasDoubleComplex>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL void cblas_zdotc_sub(int n, const void* x, int incx, const void* y, int incy, void* result) {
  static constinit const Symbol symbol("cblas_zdotc_sub");
  if (dot({symbol}, blas::dotc, n, {x, Type::complex_float64, false, incx}, {y, Type::complex_float64, false, incy},
      {result, Type::complex_float64, true, 1})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy, result);
}

KILN_BLAS_SYMBOL double dsdot_(const int* n, const void* x, const int* incx, const void* y, const int* incy) {
  static constinit const Symbol symbol("dsdot_");
  double result{};
  if (dot({symbol}, blas::dsdot, *n, {x, Type::float32, false, *incx}, {y, Type::float32, false, *incy},
      {&result, Type::float64, true, 1})) return result;
  return symbol.hand_off<double>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL double cblas_dsdot(int n, const void* x, int incx, const void* y, int incy) {
  static constinit const Symbol symbol("cblas_dsdot");
  double result{};
  if (dot({symbol}, blas::dsdot, n, {x, Type::float32, false, incx}, {y, Type::float32, false, incy},
      {&result, Type::float64, true, 1})) return result;
  return symbol.hand_off<double>(n, x, incx, y, incy);
}

KILN_BLAS_SYMBOL float sdsdot_(const int* n, const void* sb, const void* x, const int* incx, const void* y,
    const int* incy) {
  static constinit const Symbol symbol("sdsdot_");
  float result{};
  if (sdsdot({symbol}, blas::sdsdot, *n, Number{sb, Type::float32}, {x, Type::float32, false, *incx},
      {y, Type::float32, false, *incy}, {&result, Type::float32, true, 1})) return result;
  return symbol.hand_off<float>(n, sb, x, incx, y, incy);
}

KILN_BLAS_SYMBOL float cblas_sdsdot(int n, float sb, const void* x, int incx, const void* y, int incy) {
  static constinit const Symbol symbol("cblas_sdsdot");
  float result{};
  if (sdsdot({symbol}, blas::sdsdot, n, Number{&sb, Type::float32}, {x, Type::float32, false, incx},
      {y, Type::float32, false, incy}, {&result, Type::float32, true, 1})) return result;
  return symbol.hand_off<float>(n, sb, x, incx, y, incy);
}

KILN_BLAS_SYMBOL float snrm2_(const int* n, const void* x, const int* incx) {
  static constinit const Symbol symbol("snrm2_");
  float result{};
  if (nrm2({symbol}, blas::nrm2, *n, {x, Type::float32, false, *incx},
      {&result, Type::float32, true, 1})) return result;
  return symbol.hand_off<float>(n, x, incx);
}

KILN_BLAS_SYMBOL float cblas_snrm2(int n, const void* x, int incx) {
  static constinit const Symbol symbol("cblas_snrm2");
  float result{};
  if (nrm2({symbol}, blas::nrm2, n, {x, Type::float32, false, incx}, {&result, Type::float32, true, 1})) return result;
  return symbol.hand_off<float>(n, x, incx);
}

KILN_BLAS_SYMBOL double dnrm2_(const int* n, const void* x, const int* incx) {
  static constinit const Symbol symbol("dnrm2_");
  double result{};
  if (nrm2({symbol}, blas::nrm2, *n, {x, Type::float64, false, *incx},
      {&result, Type::float64, true, 1})) return result;
  return symbol.hand_off<double>(n, x, incx);
}

KILN_BLAS_SYMBOL double cblas_dnrm2(int n, const void* x, int incx) {
  static constinit const Symbol symbol("cblas_dnrm2");
  double result{};
  if (nrm2({symbol}, blas::nrm2, n, {x, Type::float64, false, incx}, {&result, Type::float64, true, 1})) return result;
  return symbol.hand_off<double>(n, x, incx);
}

KILN_BLAS_SYMBOL float scnrm2_(const int* n, const void* x, const int* incx) {
  static constinit const Symbol symbol("scnrm2_");
  float result{};
  if (nrm2({symbol}, blas::nrm2, *n, {x, Type::complex_float32, false, *incx},
      {&result, Type::float32, true, 1})) return result;
  return symbol.hand_off<float>(n, x, incx);
}

KILN_BLAS_SYMBOL float cblas_scnrm2(int n, const void* x, int incx) {
  static constinit const Symbol symbol("cblas_scnrm2");
  float result{};
  if (nrm2({symbol}, blas::nrm2, n, {x, Type::complex_float32, false, incx},
      {&result, Type::float32, true, 1})) return result;
  return symbol.hand_off<float>(n, x, incx);
}

KILN_BLAS_SYMBOL double dznrm2_(const int* n, const void* x, const int* incx) {
  static constinit const Symbol symbol("dznrm2_");
  double result{};
  if (nrm2({symbol}, blas::nrm2, *n, {x, Type::complex_float64, false, *incx},
      {&result, Type::float64, true, 1})) return result;
  return symbol.hand_off<double>(n, x, incx);
}

KILN_BLAS_SYMBOL double cblas_dznrm2(int n, const void* x, int incx) {
  static constinit const Symbol symbol("cblas_dznrm2");
  double result{};
  if (nrm2({symbol}, blas::nrm2, n, {x, Type::complex_float64, false, incx},
      {&result, Type::float64, true, 1})) return result;
  return symbol.hand_off<double>(n, x, incx);
}

KILN_BLAS_SYMBOL float sasum_(const int* n, const void* x, const int* incx) {
  static constinit const Symbol symbol("sasum_");
  float result{};
  if (asum({symbol}, blas::asum, *n, {x, Type::float32, false, *incx},
      {&result, Type::float32, true, 1})) return result;
  return symbol.hand_off<float>(n, x, incx);
}

KILN_BLAS_SYMBOL float cblas_sasum(int n, const void* x, int incx) {
  static constinit const Symbol symbol("cblas_sasum");
  float result{};
  if (asum({symbol}, blas::asum, n, {x, Type::float32, false, incx}, {&result, Type::float32, true, 1})) return result;
  return symbol.hand_off<float>(n, x, incx);
}

KILN_BLAS_SYMBOL double dasum_(const int* n, const void* x, const int* incx) {
  static constinit const Symbol symbol("dasum_");
  double result{};
  if (asum({symbol}, blas::asum, *n, {x, Type::float64, false, *incx},
      {&result, Type::float64, true, 1})) return result;
  return symbol.hand_off<double>(n, x, incx);
}

KILN_BLAS_SYMBOL double cblas_dasum(int n, const void* x, int incx) {
  static constinit const Symbol symbol("cblas_dasum");
  double result{};
  if (asum({symbol}, blas::asum, n, {x, Type::float64, false, incx}, {&result, Type::float64, true, 1})) return result;
  return symbol.hand_off<double>(n, x, incx);
}

KILN_BLAS_SYMBOL float scasum_(const int* n, const void* x, const int* incx) {
  static constinit const Symbol symbol("scasum_");
  float result{};
  if (asum({symbol}, blas::asum, *n, {x, Type::complex_float32, false, *incx},
      {&result, Type::float32, true, 1})) return result;
  return symbol.hand_off<float>(n, x, incx);
}

KILN_BLAS_SYMBOL float cblas_scasum(int n, const void* x, int incx) {
  static constinit const Symbol symbol("cblas_scasum");
  float result{};
  if (asum({symbol}, blas::asum, n, {x, Type::complex_float32, false, incx},
      {&result, Type::float32, true, 1})) return result;
  return symbol.hand_off<float>(n, x, incx);
}

KILN_BLAS_SYMBOL double dzasum_(const int* n, const void* x, const int* incx) {
  static constinit const Symbol symbol("dzasum_");
  double result{};
  if (asum({symbol}, blas::asum, *n, {x, Type::complex_float64, false, *incx},
      {&result, Type::float64, true, 1})) return result;
  return symbol.hand_off<double>(n, x, incx);
}

KILN_BLAS_SYMBOL double cblas_dzasum(int n, const void* x, int incx) {
  static constinit const Symbol symbol("cblas_dzasum");
  double result{};
  if (asum({symbol}, blas::asum, n, {x, Type::complex_float64, false, incx},
      {&result, Type::float64, true, 1})) return result;
  return symbol.hand_off<double>(n, x, incx);
}

KILN_BLAS_SYMBOL int isamax_(const int* n, const void* x, const int* incx) {
  static constinit const Symbol symbol("isamax_");
  int result{};
  if (iamax({symbol}, blas::iamax, *n, {x, Type::float32, false, *incx},
      {&result, Type::int32, true, 1})) return result;
  return symbol.hand_off<int>(n, x, incx);
}

KILN_BLAS_SYMBOL std::size_t cblas_isamax(int n, const void* x, int incx) {
  static constinit const Symbol symbol("cblas_isamax");
  int result{};
  if (iamax({symbol}, blas::iamax, n, {x, Type::float32, false, incx}, {&result, Type::int32, true, 1})) return result;
  return symbol.hand_off<std::size_t>(n, x, incx);
}

KILN_BLAS_SYMBOL int idamax_(const int* n, const void* x, const int* incx) {
  static constinit const Symbol symbol("idamax_");
  int result{};
  if (iamax({symbol}, blas::iamax, *n, {x, Type::float64, false, *incx},
      {&result, Type::int32, true, 1})) return result;
  return symbol.hand_off<int>(n, x, incx);
}

KILN_BLAS_SYMBOL std::size_t cblas_idamax(int n, const void* x, int incx) {
  static constinit const Symbol symbol("cblas_idamax");
  int result{};
  if (iamax({symbol}, blas::iamax, n, {x, Type::float64, false, incx}, {&result, Type::int32, true, 1})) return result;
  return symbol.hand_off<std::size_t>(n, x, incx);
}

KILN_BLAS_SYMBOL int icamax_(const int* n, const void* x, const int* incx) {
  static constinit const Symbol symbol("icamax_");
  int result{};
  if (iamax({symbol}, blas::iamax, *n, {x, Type::complex_float32, false, *incx},
      {&result, Type::int32, true, 1})) return result;
  return symbol.hand_off<int>(n, x, incx);
}

KILN_BLAS_SYMBOL std::size_t cblas_icamax(int n, const void* x, int incx) {
  static constinit const Symbol symbol("cblas_icamax");
  int result{};
  if (iamax({symbol}, blas::iamax, n, {x, Type::complex_float32, false, incx},
      {&result, Type::int32, true, 1})) return result;
  return symbol.hand_off<std::size_t>(n, x, incx);
}

KILN_BLAS_SYMBOL int izamax_(const int* n, const void* x, const int* incx) {
  static constinit const Symbol symbol("izamax_");
  int result{};
  if (iamax({symbol}, blas::iamax, *n, {x, Type::complex_float64, false, *incx},
      {&result, Type::int32, true, 1})) return result;
  return symbol.hand_off<int>(n, x, incx);
}

KILN_BLAS_SYMBOL std::size_t cblas_izamax(int n, const void* x, int incx) {
  static constinit const Symbol symbol("cblas_izamax");
  int result{};
  if (iamax({symbol}, blas::iamax, n, {x, Type::complex_float64, false, incx},
      {&result, Type::int32, true, 1})) return result;
  return symbol.hand_off<std::size_t>(n, x, incx);
}

KILN_BLAS_SYMBOL void srot_(const int* n, void* x, const int* incx, void* y, const int* incy, const void* c,
    const void* s) {
  static constinit const Symbol symbol("srot_");
  if (pairwise({symbol}, blas::rot, *n, {x, Type::float32, true, *incx}, {y, Type::float32, true, *incy},
      Number{c, Type::float32}, Number{s, Type::float32})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy, c, s);
}

KILN_BLAS_SYMBOL void cblas_srot(int n, void* x, int incx, void* y, int incy, float c, float s) {
  static constinit const Symbol symbol("cblas_srot");
  if (pairwise({symbol}, blas::rot, n, {x, Type::float32, true, incx}, {y, Type::float32, true, incy},
      Number{&c, Type::float32}, Number{&s, Type::float32})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy, c, s);
}

KILN_BLAS_SYMBOL void drot_(const int* n, void* x, const int* incx, void* y, const int* incy, const void* c,
    const void* s) {
  static constinit const Symbol symbol("drot_");
  if (pairwise({symbol}, blas::rot, *n, {x, Type::float64, true, *incx}, {y, Type::float64, true, *incy},
      Number{c, Type::float64}, Number{s, Type::float64})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy, c, s);
}

KILN_BLAS_SYMBOL void cblas_drot(int n, void* x, int incx, void* y, int incy, double c, double s) {
  static constinit const Symbol symbol("cblas_drot");
  if (pairwise({symbol}, blas::rot, n, {x, Type::float64, true, incx}, {y, Type::float64, true, incy},
      Number{&c, Type::float64}, Number{&s, Type::float64})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy, c, s);
}

KILN_BLAS_SYMBOL void csrot_(const int* n, void* x, const int* incx, void* y, const int* incy, const void* c,
    const void* s) {
  static constinit const Symbol symbol("csrot_");
  if (pairwise({symbol}, blas::rot, *n, {x, Type::complex_float32, true, *incx},
      {y, Type::complex_float32, true, *incy}, Number{c, Type::float32}, Number{s, Type::float32})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy, c, s);
}

KILN_BLAS_SYMBOL void cblas_csrot(int n, void* x, int incx, void* y, int incy, float c, float s) {
  static constinit const Symbol symbol("cblas_csrot");
  if (pairwise({symbol}, blas::rot, n, {x, Type::complex_float32, true, incx}, {y, Type::complex_float32, true, incy},
      Number{&c, Type::float32}, Number{&s, Type::float32})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy, c, s);
}

KILN_BLAS_SYMBOL void zdrot_(const int* n, void* x, const int* incx, void* y, const int* incy, const void* c,
    const void* s) {
  static constinit const Symbol symbol("zdrot_");
  if (pairwise({symbol}, blas::rot, *n, {x, Type::complex_float64, true, *incx},
      {y, Type::complex_float64, true, *incy}, Number{c, Type::float64}, Number{s, Type::float64})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy, c, s);
}

KILN_BLAS_SYMBOL void cblas_zdrot(int n, void* x, int incx, void* y, int incy, double c, double s) {
  static constinit const Symbol symbol("cblas_zdrot");
  if (pairwise({symbol}, blas::rot, n, {x, Type::complex_float64, true, incx}, {y, Type::complex_float64, true, incy},
      Number{&c, Type::float64}, Number{&s, Type::float64})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy, c, s);
}

KILN_BLAS_SYMBOL void srotg_(void* a, void* b, void* c, void* s) {
  static constinit const Symbol symbol("srotg_");
  if (rotg({symbol}, blas::rotg, {a, Type::float32, true, 1}, {b, Type::float32, true, 1}, {c, Type::float32, true, 1},
      {s, Type::float32, true, 1})) return;
  return symbol.hand_off<void>(a, b, c, s);
}

KILN_BLAS_SYMBOL void cblas_srotg(void* a, void* b, void* c, void* s) {
  static constinit const Symbol symbol("cblas_srotg");
  if (rotg({symbol}, blas::rotg, {a, Type::float32, true, 1}, {b, Type::float32, true, 1}, {c, Type::float32, true, 1},
      {s, Type::float32, true, 1})) return;
  return symbol.hand_off<void>(a, b, c, s);
}

KILN_BLAS_SYMBOL void drotg_(void* a, void* b, void* c, void* s) {
  static constinit const Symbol symbol("drotg_");
  if (rotg({symbol}, blas::rotg, {a, Type::float64, true, 1}, {b, Type::float64, true, 1}, {c, Type::float64, true, 1},
      {s, Type::float64, true, 1})) return;
  return symbol.hand_off<void>(a, b, c, s);
}

KILN_BLAS_SYMBOL void cblas_drotg(void* a, void* b, void* c, void* s) {
  static constinit const Symbol symbol("cblas_drotg");
  if (rotg({symbol}, blas::rotg, {a, Type::float64, true, 1}, {b, Type::float64, true, 1}, {c, Type::float64, true, 1},
      {s, Type::float64, true, 1})) return;
  return symbol.hand_off<void>(a, b, c, s);
}

KILN_BLAS_SYMBOL void crotg_(void* a, void* b, void* c, void* s) {
  static constinit const Symbol symbol("crotg_");
  if (rotg({symbol}, blas::rotg, {a, Type::complex_float32, true, 1}, {b, Type::complex_float32, true, 1},
      {c, Type::float32, true, 1}, {s, Type::complex_float32, true, 1})) return;
  return symbol.hand_off<void>(a, b, c, s);
}

KILN_BLAS_SYMBOL void cblas_crotg(void* a, void* b, void* c, void* s) {
  static constinit const Symbol symbol("cblas_crotg");
  if (rotg({symbol}, blas::rotg, {a, Type::complex_float32, true, 1}, {b, Type::complex_float32, true, 1},
      {c, Type::float32, true, 1}, {s, Type::complex_float32, true, 1})) return;
  return symbol.hand_off<void>(a, b, c, s);
}

KILN_BLAS_SYMBOL void zrotg_(void* a, void* b, void* c, void* s) {
  static constinit const Symbol symbol("zrotg_");
  if (rotg({symbol}, blas::rotg, {a, Type::complex_float64, true, 1}, {b, Type::complex_float64, true, 1},
      {c, Type::float64, true, 1}, {s, Type::complex_float64, true, 1})) return;
  return symbol.hand_off<void>(a, b, c, s);
}

KILN_BLAS_SYMBOL void cblas_zrotg(void* a, void* b, void* c, void* s) {
  static constinit const Symbol symbol("cblas_zrotg");
  if (rotg({symbol}, blas::rotg, {a, Type::complex_float64, true, 1}, {b, Type::complex_float64, true, 1},
      {c, Type::float64, true, 1}, {s, Type::complex_float64, true, 1})) return;
  return symbol.hand_off<void>(a, b, c, s);
}

KILN_BLAS_SYMBOL void srotm_(const int* n, void* x, const int* incx, void* y, const int* incy, const void* param) {
  static constinit const Symbol symbol("srotm_");
  if (rotm({symbol}, blas::rotm, *n, {x, Type::float32, true, *incx}, {y, Type::float32, true, *incy},
      {param, Type::float32, false, 1})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy, param);
}

KILN_BLAS_SYMBOL void cblas_srotm(int n, void* x, int incx, void* y, int incy, const void* param) {
  static constinit const Symbol symbol("cblas_srotm");
  if (rotm({symbol}, blas::rotm, n, {x, Type::float32, true, incx}, {y, Type::float32, true, incy},
      {param, Type::float32, false, 1})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy, param);
}

KILN_BLAS_SYMBOL void drotm_(const int* n, void* x, const int* incx, void* y, const int* incy, const void* param) {
  static constinit const Symbol symbol("drotm_");
  if (rotm({symbol}, blas::rotm, *n, {x, Type::float64, true, *incx}, {y, Type::float64, true, *incy},
      {param, Type::float64, false, 1})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy, param);
}

KILN_BLAS_SYMBOL void cblas_drotm(int n, void* x, int incx, void* y, int incy, const void* param) {
  static constinit const Symbol symbol("cblas_drotm");
  if (rotm({symbol}, blas::rotm, n, {x, Type::float64, true, incx}, {y, Type::float64, true, incy},
      {param, Type::float64, false, 1})) return;
  return symbol.hand_off<void>(n, x, incx, y, incy, param);
}

KILN_BLAS_SYMBOL void srotmg_(void* d1, void* d2, void* x1, const void* y1, void* param) {
  static constinit const Symbol symbol("srotmg_");
  if (rotmg({symbol}, blas::rotmg, {d1, Type::float32, true, 1}, {d2, Type::float32, true, 1},
      {x1, Type::float32, true, 1}, Number{y1, Type::float32}, {param, Type::float32, true, 1})) return;
  return symbol.hand_off<void>(d1, d2, x1, y1, param);
}

KILN_BLAS_SYMBOL void cblas_srotmg(void* d1, void* d2, void* x1, float y1, void* param) {
  static constinit const Symbol symbol("cblas_srotmg");
  if (rotmg({symbol}, blas::rotmg, {d1, Type::float32, true, 1}, {d2, Type::float32, true, 1},
      {x1, Type::float32, true, 1}, Number{&y1, Type::float32}, {param, Type::float32, true, 1})) return;
  return symbol.hand_off<void>(d1, d2, x1, y1, param);
}

KILN_BLAS_SYMBOL void drotmg_(void* d1, void* d2, void* x1, const void* y1, void* param) {
  static constinit const Symbol symbol("drotmg_");
  if (rotmg({symbol}, blas::rotmg, {d1, Type::float64, true, 1}, {d2, Type::float64, true, 1},
      {x1, Type::float64, true, 1}, Number{y1, Type::float64}, {param, Type::float64, true, 1})) return;
  return symbol.hand_off<void>(d1, d2, x1, y1, param);
}

KILN_BLAS_SYMBOL void cblas_drotmg(void* d1, void* d2, void* x1, double y1, void* param) {
  static constinit const Symbol symbol("cblas_drotmg");
  if (rotmg({symbol}, blas::rotmg, {d1, Type::float64, true, 1}, {d2, Type::float64, true, 1},
      {x1, Type::float64, true, 1}, Number{&y1, Type::float64}, {param, Type::float64, true, 1})) return;
  return symbol.hand_off<void>(d1, d2, x1, y1, param);
}

KILN_BLAS_SYMBOL void sgemv_(const char* trans, const int* m, const int* n, const void* alpha, const void* A,
    const int* lda, const void* x, const int* incx, const void* beta, void* y, const int* incy) {
  static constinit const Symbol symbol("sgemv_");
  if (gemv({symbol}, blas::gemv, to_op(trans), *m, *n, Number{alpha, Type::float32},
      {A, Type::float32, false, *lda, Number{alpha, Type::float32}},
      {x, Type::float32, false, *incx, Number{alpha, Type::float32}}, Number{beta, Type::float32},
      {y, Type::float32, true, *incy, Number{beta, Type::float32}})) return;
  return symbol.hand_off<void>(trans, m, n, alpha, A, lda, x, incx, beta, y, incy, one_letter);
}

KILN_BLAS_SYMBOL void cblas_sgemv(int layout, int trans, int m, int n, float alpha, const void* A, int lda,
    const void* x, int incx, float beta, void* y, int incy) {
  static constinit const Symbol symbol("cblas_sgemv");
  if (gemv({symbol, to_layout(layout)}, blas::gemv, to_op(trans), m, n, Number{&alpha, Type::float32},
      {A, Type::float32, false, lda, Number{&alpha, Type::float32}},
      {x, Type::float32, false, incx, Number{&alpha, Type::float32}}, Number{&beta, Type::float32},
      {y, Type::float32, true, incy, Number{&beta, Type::float32}})) return;
  return symbol.hand_off<void>(layout, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

KILN_BLAS_SYMBOL void dgemv_(const char* trans, const int* m, const int* n, const void* alpha, const void* A,
    const int* lda, const void* x, const int* incx, const void* beta, void* y, const int* incy) {
  static constinit const Symbol symbol("dgemv_");
  if (gemv({symbol}, blas::gemv, to_op(trans), *m, *n, Number{alpha, Type::float64},
      {A, Type::float64, false, *lda, Number{alpha, Type::float64}},
      {x, Type::float64, false, *incx, Number{alpha, Type::float64}}, Number{beta, Type::float64},
      {y, Type::float64, true, *incy, Number{beta, Type::float64}})) return;
  return symbol.hand_off<void>(trans, m, n, alpha, A, lda, x, incx, beta, y, incy, one_letter);
}

KILN_BLAS_SYMBOL void cblas_dgemv(int layout, int trans, int m, int n, double alpha, const void* A, int lda,
    const void* x, int incx, double beta, void* y, int incy) {
  static constinit const Symbol symbol("cblas_dgemv");
  if (gemv({symbol, to_layout(layout)}, blas::gemv, to_op(trans), m, n, Number{&alpha, Type::float64},
      {A, Type::float64, false, lda, Number{&alpha, Type::float64}},
      {x, Type::float64, false, incx, Number{&alpha, Type::float64}}, Number{&beta, Type::float64},
      {y, Type::float64, true, incy, Number{&beta, Type::float64}})) return;
  return symbol.hand_off<void>(layout, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

KILN_BLAS_SYMBOL void cgemv_(const char* trans, const int* m, const int* n, const void* alpha, const void* A,
    const int* lda, const void* x, const int* incx, const void* beta, void* y, const int* incy) {
  static constinit const Symbol symbol("cgemv_");
  if (gemv({symbol}, blas::gemv, to_op(trans), *m, *n, Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, *lda, Number{alpha, Type::complex_float32}},
      {x, Type::complex_float32, false, *incx, Number{alpha, Type::complex_float32}},
      Number{beta, Type::complex_float32},
      {y, Type::complex_float32, true, *incy, Number{beta, Type::complex_float32}})) return;
  return symbol.hand_off<void>(trans, m, n, alpha, A, lda, x, incx, beta, y, incy, one_letter);
}

KILN_BLAS_SYMBOL void cblas_cgemv(int layout, int trans, int m, int n, const void* alpha, const void* A, int lda,
    const void* x, int incx, const void* beta, void* y, int incy) {
  static constinit const Symbol symbol("cblas_cgemv");
  if (gemv({symbol, to_layout(layout)}, blas::gemv, to_op(trans), m, n, Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, lda, Number{alpha, Type::complex_float32}},
      {x, Type::complex_float32, false, incx, Number{alpha, Type::complex_float32}},
      Number{beta, Type::complex_float32},
      {y, Type::complex_float32, true, incy, Number{beta, Type::complex_float32}})) return;
  return symbol.hand_off<void>(layout, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

KILN_BLAS_SYMBOL void zgemv_(const char* trans, const int* m, const int* n, const void* alpha, const void* A,
    const int* lda, const void* x, const int* incx, const void* beta, void* y, const int* incy) {
  static constinit const Symbol symbol("zgemv_");
  if (gemv({symbol}, blas::gemv, to_op(trans), *m, *n, Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, *lda, Number{alpha, Type::complex_float64}},
      {x, Type::complex_float64, false, *incx, Number{alpha, Type::complex_float64}},
      Number{beta, Type::complex_float64},
      {y, Type::complex_float64, true, *incy, Number{beta, Type::complex_float64}})) return;
  return symbol.hand_off<void>(trans, m, n, alpha, A, lda, x, incx, beta, y, incy, one_letter);
}

KILN_BLAS_SYMBOL void cblas_zgemv(int layout, int trans, int m, int n, const void* alpha, const void* A, int lda,
    const void* x, int incx, const void* beta, void* y, int incy) {
  static constinit const Symbol symbol("cblas_zgemv");
  if (gemv({symbol, to_layout(layout)}, blas::gemv, to_op(trans), m, n, Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, lda, Number{alpha, Type::complex_float64}},
      {x, Type::complex_float64, false, incx, Number{alpha, Type::complex_float64}},
      Number{beta, Type::complex_float64},
      {y, Type::complex_float64, true, incy, Number{beta, Type::complex_float64}})) return;
  return symbol.hand_off<void>(layout, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}

KILN_BLAS_SYMBOL void sgbmv_(const char* trans, const int* m, const int* n, const int* kl, const int* ku,
    const void* alpha, const void* A, const int* lda, const void* x, const int* incx, const void* beta, void* y,
    const int* incy) {
  static constinit const Symbol symbol("sgbmv_");
  if (gbmv({symbol}, blas::gbmv, to_op(trans), *m, *n, *kl, *ku, Number{alpha, Type::float32},
      {A, Type::float32, false, *lda, Number{alpha, Type::float32}},
      {x, Type::float32, false, *incx, Number{alpha, Type::float32}}, Number{beta, Type::float32},
      {y, Type::float32, true, *incy, Number{beta, Type::float32}})) return;
  return symbol.hand_off<void>(trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy, one_letter);
}

KILN_BLAS_SYMBOL void cblas_sgbmv(int layout, int trans, int m, int n, int kl, int ku, float alpha, const void* A,
    int lda, const void* x, int incx, float beta, void* y, int incy) {
  static constinit const Symbol symbol("cblas_sgbmv");
  if (gbmv({symbol, to_layout(layout)}, blas::gbmv, to_op(trans), m, n, kl, ku, Number{&alpha, Type::float32},
      {A, Type::float32, false, lda, Number{&alpha, Type::float32}},
      {x, Type::float32, false, incx, Number{&alpha, Type::float32}}, Number{&beta, Type::float32},
      {y, Type::float32, true, incy, Number{&beta, Type::float32}})) return;
  return symbol.hand_off<void>(layout, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

KILN_BLAS_SYMBOL void dgbmv_(const char* trans, const int* m, const int* n, const int* kl, const int* ku,
    const void* alpha, const void* A, const int* lda, const void* x, const int* incx, const void* beta, void* y,
    const int* incy) {
  static constinit const Symbol symbol("dgbmv_");
  if (gbmv({symbol}, blas::gbmv, to_op(trans), *m, *n, *kl, *ku, Number{alpha, Type::float64},
      {A, Type::float64, false, *lda, Number{alpha, Type::float64}},
      {x, Type::float64, false, *incx, Number{alpha, Type::float64}}, Number{beta, Type::float64},
      {y, Type::float64, true, *incy, Number{beta, Type::float64}})) return;
  return symbol.hand_off<void>(trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy, one_letter);
}

KILN_BLAS_SYMBOL void cblas_dgbmv(int layout, int trans, int m, int n, int kl, int ku, double alpha, const void* A,
    int lda, const void* x, int incx, double beta, void* y, int incy) {
  static constinit const Symbol symbol("cblas_dgbmv");
  if (gbmv({symbol, to_layout(layout)}, blas::gbmv, to_op(trans), m, n, kl, ku, Number{&alpha, Type::float64},
      {A, Type::float64, false, lda, Number{&alpha, Type::float64}},
      {x, Type::float64, false, incx, Number{&alpha, Type::float64}}, Number{&beta, Type::float64},
      {y, Type::float64, true, incy, Number{&beta, Type::float64}})) return;
  return symbol.hand_off<void>(layout, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

KILN_BLAS_SYMBOL void cgbmv_(const char* trans, const int* m, const int* n, const int* kl, const int* ku,
    const void* alpha, const void* A, const int* lda, const void* x, const int* incx, const void* beta, void* y,
    const int* incy) {
  static constinit const Symbol symbol("cgbmv_");
  if (gbmv({symbol}, blas::gbmv, to_op(trans), *m, *n, *kl, *ku, Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, *lda, Number{alpha, Type::complex_float32}},
      {x, Type::complex_float32, false, *incx, Number{alpha, Type::complex_float32}},
      Number{beta, Type::complex_float32},
      {y, Type::complex_float32, true, *incy, Number{beta, Type::complex_float32}})) return;
  return symbol.hand_off<void>(trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy, one_letter);
}

KILN_BLAS_SYMBOL void cblas_cgbmv(int layout, int trans, int m, int n, int kl, int ku, const void* alpha, const void* A,
    int lda, const void* x, int incx, const void* beta, void* y, int incy) {
  static constinit const Symbol symbol("cblas_cgbmv");
  if (gbmv({symbol, to_layout(layout)}, blas::gbmv, to_op(trans), m, n, kl, ku, Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, lda, Number{alpha, Type::complex_float32}},
      {x, Type::complex_float32, false, incx, Number{alpha, Type::complex_float32}},
      Number{beta, Type::complex_float32},
      {y, Type::complex_float32, true, incy, Number{beta, Type::complex_float32}})) return;
  return symbol.hand_off<void>(layout, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

KILN_BLAS_SYMBOL void zgbmv_(const char* trans, const int* m, const int* n, const int* kl, const int* ku,
    const void* alpha, const void* A, const int* lda, const void* x, const int* incx, const void* beta, void* y,
    const int* incy) {
  static constinit const Symbol symbol("zgbmv_");
  if (gbmv({symbol}, blas::gbmv, to_op(trans), *m, *n, *kl, *ku, Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, *lda, Number{alpha, Type::complex_float64}},
      {x, Type::complex_float64, false, *incx, Number{alpha, Type::complex_float64}},
      Number{beta, Type::complex_float64},
      {y, Type::complex_float64, true, *incy, Number{beta, Type::complex_float64}})) return;
  return symbol.hand_off<void>(trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy, one_letter);
}

KILN_BLAS_SYMBOL void cblas_zgbmv(int layout, int trans, int m, int n, int kl, int ku, const void* alpha, const void* A,
    int lda, const void* x, int incx, const void* beta, void* y, int incy) {
  static constinit const Symbol symbol("cblas_zgbmv");
  if (gbmv({symbol, to_layout(layout)}, blas::gbmv, to_op(trans), m, n, kl, ku, Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, lda, Number{alpha, Type::complex_float64}},
      {x, Type::complex_float64, false, incx, Number{alpha, Type::complex_float64}},
      Number{beta, Type::complex_float64},
      {y, Type::complex_float64, true, incy, Number{beta, Type::complex_float64}})) return;
  return symbol.hand_off<void>(layout, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y, incy);
}

KILN_BLAS_SYMBOL void ssymv_(const char* uplo, const int* n, const void* alpha, const void* A, const int* lda,
    const void* x, const int* incx, const void* beta, void* y, const int* incy) {
  static constinit const Symbol symbol("ssymv_");
  if (symv({symbol}, blas::symv, to_uplo(uplo), *n, Number{alpha, Type::float32},
      {A, Type::float32, false, *lda, Number{alpha, Type::float32}},
      {x, Type::float32, false, *incx, Number{alpha, Type::float32}}, Number{beta, Type::float32},
      {y, Type::float32, true, *incy, Number{beta, Type::float32}})) return;
  return symbol.hand_off<void>(uplo, n, alpha, A, lda, x, incx, beta, y, incy, one_letter);
}

KILN_BLAS_SYMBOL void cblas_ssymv(int layout, int uplo, int n, float alpha, const void* A, int lda, const void* x,
    int incx, float beta, void* y, int incy) {
  static constinit const Symbol symbol("cblas_ssymv");
  if (symv({symbol, to_layout(layout)}, blas::symv, to_uplo(uplo), n, Number{&alpha, Type::float32},
      {A, Type::float32, false, lda, Number{&alpha, Type::float32}},
      {x, Type::float32, false, incx, Number{&alpha, Type::float32}}, Number{&beta, Type::float32},
      {y, Type::float32, true, incy, Number{&beta, Type::float32}})) return;
  return symbol.hand_off<void>(layout, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

KILN_BLAS_SYMBOL void dsymv_(const char* uplo, const int* n, const void* alpha, const void* A, const int* lda,
    const void* x, const int* incx, const void* beta, void* y, const int* incy) {
  static constinit const Symbol symbol("dsymv_");
  if (symv({symbol}, blas::symv, to_uplo(uplo), *n, Number{alpha, Type::float64},
      {A, Type::float64, false, *lda, Number{alpha, Type::float64}},
      {x, Type::float64, false, *incx, Number{alpha, Type::float64}}, Number{beta, Type::float64},
      {y, Type::float64, true, *incy, Number{beta, Type::float64}})) return;
  return symbol.hand_off<void>(uplo, n, alpha, A, lda, x, incx, beta, y, incy, one_letter);
}

KILN_BLAS_SYMBOL void cblas_dsymv(int layout, int uplo, int n, double alpha, const void* A, int lda, const void* x,
    int incx, double beta, void* y, int incy) {
  static constinit const Symbol symbol("cblas_dsymv");
  if (symv({symbol, to_layout(layout)}, blas::symv, to_uplo(uplo), n, Number{&alpha, Type::float64},
      {A, Type::float64, false, lda, Number{&alpha, Type::float64}},
      {x, Type::float64, false, incx, Number{&alpha, Type::float64}}, Number{&beta, Type::float64},
      {y, Type::float64, true, incy, Number{&beta, Type::float64}})) return;
  return symbol.hand_off<void>(layout, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

KILN_BLAS_SYMBOL void chemv_(const char* uplo, const int* n, const void* alpha, const void* A, const int* lda,
    const void* x, const int* incx, const void* beta, void* y, const int* incy) {
  static constinit const Symbol symbol("chemv_");
  if (symv({symbol}, blas::hemv, to_uplo(uplo), *n, Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, *lda, Number{alpha, Type::complex_float32}},
      {x, Type::complex_float32, false, *incx, Number{alpha, Type::complex_float32}},
      Number{beta, Type::complex_float32},
      {y, Type::complex_float32, true, *incy, Number{beta, Type::complex_float32}})) return;
  return symbol.hand_off<void>(uplo, n, alpha, A, lda, x, incx, beta, y, incy, one_letter);
}

KILN_BLAS_SYMBOL void cblas_chemv(int layout, int uplo, int n, const void* alpha, const void* A, int lda, const void* x,
    int incx, const void* beta, void* y, int incy) {
  static constinit const Symbol symbol("cblas_chemv");
  if (symv({symbol, to_layout(layout)}, blas::hemv, to_uplo(uplo), n, Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, lda, Number{alpha, Type::complex_float32}},
      {x, Type::complex_float32, false, incx, Number{alpha, Type::complex_float32}},
      Number{beta, Type::complex_float32},
      {y, Type::complex_float32, true, incy, Number{beta, Type::complex_float32}})) return;
  return symbol.hand_off<void>(layout, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

KILN_BLAS_SYMBOL void zhemv_(const char* uplo, const int* n, const void* alpha, const void* A, const int* lda,
    const void* x, const int* incx, const void* beta, void* y, const int* incy) {
  static constinit const Symbol symbol("zhemv_");
  if (symv({symbol}, blas::hemv, to_uplo(uplo), *n, Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, *lda, Number{alpha, Type::complex_float64}},
      {x, Type::complex_float64, false, *incx, Number{alpha, Type::complex_float64}},
      Number{beta, Type::complex_float64},
      {y, Type::complex_float64, true, *incy, Number{beta, Type::complex_float64}})) return;
  return symbol.hand_off<void>(uplo, n, alpha, A, lda, x, incx, beta, y, incy, one_letter);
}

KILN_BLAS_SYMBOL void cblas_zhemv(int layout, int uplo, int n, const void* alpha, const void* A, int lda, const void* x,
    int incx, const void* beta, void* y, int incy) {
  static constinit const Symbol symbol("cblas_zhemv");
  if (symv({symbol, to_layout(layout)}, blas::hemv, to_uplo(uplo), n, Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, lda, Number{alpha, Type::complex_float64}},
      {x, Type::complex_float64, false, incx, Number{alpha, Type::complex_float64}},
      Number{beta, Type::complex_float64},
      {y, Type::complex_float64, true, incy, Number{beta, Type::complex_float64}})) return;
  return symbol.hand_off<void>(layout, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}

KILN_BLAS_SYMBOL void ssbmv_(const char* uplo, const int* n, const int* k, const void* alpha, const void* A,
    const int* lda, const void* x, const int* incx, const void* beta, void* y, const int* incy) {
  static constinit const Symbol symbol("ssbmv_");
  if (sbmv({symbol}, blas::sbmv, to_uplo(uplo), *n, *k, Number{alpha, Type::float32},
      {A, Type::float32, false, *lda, Number{alpha, Type::float32}},
      {x, Type::float32, false, *incx, Number{alpha, Type::float32}}, Number{beta, Type::float32},
      {y, Type::float32, true, *incy, Number{beta, Type::float32}})) return;
  return symbol.hand_off<void>(uplo, n, k, alpha, A, lda, x, incx, beta, y, incy, one_letter);
}

KILN_BLAS_SYMBOL void cblas_ssbmv(int layout, int uplo, int n, int k, float alpha, const void* A, int lda,
    const void* x, int incx, float beta, void* y, int incy) {
  static constinit const Symbol symbol("cblas_ssbmv");
  if (sbmv({symbol, to_layout(layout)}, blas::sbmv, to_uplo(uplo), n, k, Number{&alpha, Type::float32},
      {A, Type::float32, false, lda, Number{&alpha, Type::float32}},
      {x, Type::float32, false, incx, Number{&alpha, Type::float32}}, Number{&beta, Type::float32},
      {y, Type::float32, true, incy, Number{&beta, Type::float32}})) return;
  return symbol.hand_off<void>(layout, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

KILN_BLAS_SYMBOL void dsbmv_(const char* uplo, const int* n, const int* k, const void* alpha, const void* A,
    const int* lda, const void* x, const int* incx, const void* beta, void* y, const int* incy) {
  static constinit const Symbol symbol("dsbmv_");
  if (sbmv({symbol}, blas::sbmv, to_uplo(uplo), *n, *k, Number{alpha, Type::float64},
      {A, Type::float64, false, *lda, Number{alpha, Type::float64}},
      {x, Type::float64, false, *incx, Number{alpha, Type::float64}}, Number{beta, Type::float64},
      {y, Type::float64, true, *incy, Number{beta, Type::float64}})) return;
  return symbol.hand_off<void>(uplo, n, k, alpha, A, lda, x, incx, beta, y, incy, one_letter);
}

KILN_BLAS_SYMBOL void cblas_dsbmv(int layout, int uplo, int n, int k, double alpha, const void* A, int lda,
    const void* x, int incx, double beta, void* y, int incy) {
  static constinit const Symbol symbol("cblas_dsbmv");
  if (sbmv({symbol, to_layout(layout)}, blas::sbmv, to_uplo(uplo), n, k, Number{&alpha, Type::float64},
      {A, Type::float64, false, lda, Number{&alpha, Type::float64}},
      {x, Type::float64, false, incx, Number{&alpha, Type::float64}}, Number{&beta, Type::float64},
      {y, Type::float64, true, incy, Number{&beta, Type::float64}})) return;
  return symbol.hand_off<void>(layout, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

KILN_BLAS_SYMBOL void chbmv_(const char* uplo, const int* n, const int* k, const void* alpha, const void* A,
    const int* lda, const void* x, const int* incx, const void* beta, void* y, const int* incy) {
  static constinit const Symbol symbol("chbmv_");
  if (sbmv({symbol}, blas::hbmv, to_uplo(uplo), *n, *k, Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, *lda, Number{alpha, Type::complex_float32}},
      {x, Type::complex_float32, false, *incx, Number{alpha, Type::complex_float32}},
      Number{beta, Type::complex_float32},
      {y, Type::complex_float32, true, *incy, Number{beta, Type::complex_float32}})) return;
  return symbol.hand_off<void>(uplo, n, k, alpha, A, lda, x, incx, beta, y, incy, one_letter);
}

KILN_BLAS_SYMBOL void cblas_chbmv(int layout, int uplo, int n, int k, const void* alpha, const void* A, int lda,
    const void* x, int incx, const void* beta, void* y, int incy) {
  static constinit const Symbol symbol("cblas_chbmv");
  if (sbmv({symbol, to_layout(layout)}, blas::hbmv, to_uplo(uplo), n, k, Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, lda, Number{alpha, Type::complex_float32}},
      {x, Type::complex_float32, false, incx, Number{alpha, Type::complex_float32}},
      Number{beta, Type::complex_float32},
      {y, Type::complex_float32, true, incy, Number{beta, Type::complex_float32}})) return;
  return symbol.hand_off<void>(layout, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

KILN_BLAS_SYMBOL void zhbmv_(const char* uplo, const int* n, const int* k, const void* alpha, const void* A,
    const int* lda, const void* x, const int* incx, const void* beta, void* y, const int* incy) {
  static constinit const Symbol symbol("zhbmv_");
  if (sbmv({symbol}, blas::hbmv, to_uplo(uplo), *n, *k, Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, *lda, Number{alpha, Type::complex_float64}},
      {x, Type::complex_float64, false, *incx, Number{alpha, Type::complex_float64}},
      Number{beta, Type::complex_float64},
      {y, Type::complex_float64, true, *incy, Number{beta, Type::complex_float64}})) return;
  return symbol.hand_off<void>(uplo, n, k, alpha, A, lda, x, incx, beta, y, incy, one_letter);
}

KILN_BLAS_SYMBOL void cblas_zhbmv(int layout, int uplo, int n, int k, const void* alpha, const void* A, int lda,
    const void* x, int incx, const void* beta, void* y, int incy) {
  static constinit const Symbol symbol("cblas_zhbmv");
  if (sbmv({symbol, to_layout(layout)}, blas::hbmv, to_uplo(uplo), n, k, Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, lda, Number{alpha, Type::complex_float64}},
      {x, Type::complex_float64, false, incx, Number{alpha, Type::complex_float64}},
      Number{beta, Type::complex_float64},
      {y, Type::complex_float64, true, incy, Number{beta, Type::complex_float64}})) return;
  return symbol.hand_off<void>(layout, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}

KILN_BLAS_SYMBOL void sspmv_(const char* uplo, const int* n, const void* alpha, const void* A, const void* x,
    const int* incx, const void* beta, void* y, const int* incy) {
  static constinit const Symbol symbol("sspmv_");
  if (spmv({symbol}, blas::spmv, to_uplo(uplo), *n, Number{alpha, Type::float32},
      {A, Type::float32, false, 1, Number{alpha, Type::float32}},
      {x, Type::float32, false, *incx, Number{alpha, Type::float32}}, Number{beta, Type::float32},
      {y, Type::float32, true, *incy, Number{beta, Type::float32}})) return;
  return symbol.hand_off<void>(uplo, n, alpha, A, x, incx, beta, y, incy, one_letter);
}

KILN_BLAS_SYMBOL void cblas_sspmv(int layout, int uplo, int n, float alpha, const void* A, const void* x, int incx,
    float beta, void* y, int incy) {
  static constinit const Symbol symbol("cblas_sspmv");
  if (spmv({symbol, to_layout(layout)}, blas::spmv, to_uplo(uplo), n, Number{&alpha, Type::float32},
      {A, Type::float32, false, 1, Number{&alpha, Type::float32}},
      {x, Type::float32, false, incx, Number{&alpha, Type::float32}}, Number{&beta, Type::float32},
      {y, Type::float32, true, incy, Number{&beta, Type::float32}})) return;
  return symbol.hand_off<void>(layout, uplo, n, alpha, A, x, incx, beta, y, incy);
}

KILN_BLAS_SYMBOL void dspmv_(const char* uplo, const int* n, const void* alpha, const void* A, const void* x,
    const int* incx, const void* beta, void* y, const int* incy) {
  static constinit const Symbol symbol("dspmv_");
  if (spmv({symbol}, blas::spmv, to_uplo(uplo), *n, Number{alpha, Type::float64},
      {A, Type::float64, false, 1, Number{alpha, Type::float64}},
      {x, Type::float64, false, *incx, Number{alpha, Type::float64}}, Number{beta, Type::float64},
      {y, Type::float64, true, *incy, Number{beta, Type::float64}})) return;
  return symbol.hand_off<void>(uplo, n, alpha, A, x, incx, beta, y, incy, one_letter);
}

KILN_BLAS_SYMBOL void cblas_dspmv(int layout, int uplo, int n, double alpha, const void* A, const void* x, int incx,
    double beta, void* y, int incy) {
  static constinit const Symbol symbol("cblas_dspmv");
  if (spmv({symbol, to_layout(layout)}, blas::spmv, to_uplo(uplo), n, Number{&alpha, Type::float64},
      {A, Type::float64, false, 1, Number{&alpha, Type::float64}},
      {x, Type::float64, false, incx, Number{&alpha, Type::float64}}, Number{&beta, Type::float64},
      {y, Type::float64, true, incy, Number{&beta, Type::float64}})) return;
  return symbol.hand_off<void>(layout, uplo, n, alpha, A, x, incx, beta, y, incy);
}

KILN_BLAS_SYMBOL void chpmv_(const char* uplo, const int* n, const void* alpha, const void* A, const void* x,
    const int* incx, const void* beta, void* y, const int* incy) {
  static constinit const Symbol symbol("chpmv_");
  if (spmv({symbol}, blas::hpmv, to_uplo(uplo), *n, Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, 1, Number{alpha, Type::complex_float32}},
      {x, Type::complex_float32, false, *incx, Number{alpha, Type::complex_float32}},
      Number{beta, Type::complex_float32},
      {y, Type::complex_float32, true, *incy, Number{beta, Type::complex_float32}})) return;
  return symbol.hand_off<void>(uplo, n, alpha, A, x, incx, beta, y, incy, one_letter);
}

KILN_BLAS_SYMBOL void cblas_chpmv(int layout, int uplo, int n, const void* alpha, const void* A, const void* x,
    int incx, const void* beta, void* y, int incy) {
  static constinit const Symbol symbol("cblas_chpmv");
  if (spmv({symbol, to_layout(layout)}, blas::hpmv, to_uplo(uplo), n, Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, 1, Number{alpha, Type::complex_float32}},
      {x, Type::complex_float32, false, incx, Number{alpha, Type::complex_float32}},
      Number{beta, Type::complex_float32},
      {y, Type::complex_float32, true, incy, Number{beta, Type::complex_float32}})) return;
  return symbol.hand_off<void>(layout, uplo, n, alpha, A, x, incx, beta, y, incy);
}

KILN_BLAS_SYMBOL void zhpmv_(const char* uplo, const int* n, const void* alpha, const void* A, const void* x,
    const int* incx, const void* beta, void* y, const int* incy) {
  static constinit const Symbol symbol("zhpmv_");
  if (spmv({symbol}, blas::hpmv, to_uplo(uplo), *n, Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, 1, Number{alpha, Type::complex_float64}},
      {x, Type::complex_float64, false, *incx, Number{alpha, Type::complex_float64}},
      Number{beta, Type::complex_float64},
      {y, Type::complex_float64, true, *incy, Number{beta, Type::complex_float64}})) return;
  return symbol.hand_off<void>(uplo, n, alpha, A, x, incx, beta, y, incy, one_letter);
}

KILN_BLAS_SYMBOL void cblas_zhpmv(int layout, int uplo, int n, const void* alpha, const void* A, const void* x,
    int incx, const void* beta, void* y, int incy) {
  static constinit const Symbol symbol("cblas_zhpmv");
  if (spmv({symbol, to_layout(layout)}, blas::hpmv, to_uplo(uplo), n, Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, 1, Number{alpha, Type::complex_float64}},
      {x, Type::complex_float64, false, incx, Number{alpha, Type::complex_float64}},
      Number{beta, Type::complex_float64},
      {y, Type::complex_float64, true, incy, Number{beta, Type::complex_float64}})) return;
  return symbol.hand_off<void>(layout, uplo, n, alpha, A, x, incx, beta, y, incy);
}

KILN_BLAS_SYMBOL void strmv_(const char* uplo, const char* trans, const char* diag, const int* n, const void* A,
    const int* lda, void* x, const int* incx) {
  static constinit const Symbol symbol("strmv_");
  if (trmv({symbol}, blas::trmv, to_uplo(uplo), to_op(trans), to_diag(diag), *n, {A, Type::float32, false, *lda},
      {x, Type::float32, true, *incx})) return;
  return symbol.hand_off<void>(uplo, trans, diag, n, A, lda, x, incx, one_letter, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_strmv(int layout, int uplo, int trans, int diag, int n, const void* A, int lda, void* x,
    int incx) {
  static constinit const Symbol symbol("cblas_strmv");
  if (trmv({symbol, to_layout(layout)}, blas::trmv, to_uplo(uplo), to_op(trans), to_diag(diag), n,
      {A, Type::float32, false, lda}, {x, Type::float32, true, incx})) return;
  return symbol.hand_off<void>(layout, uplo, trans, diag, n, A, lda, x, incx);
}

KILN_BLAS_SYMBOL void dtrmv_(const char* uplo, const char* trans, const char* diag, const int* n, const void* A,
    const int* lda, void* x, const int* incx) {
  static constinit const Symbol symbol("dtrmv_");
  if (trmv({symbol}, blas::trmv, to_uplo(uplo), to_op(trans), to_diag(diag), *n, {A, Type::float64, false, *lda},
      {x, Type::float64, true, *incx})) return;
  return symbol.hand_off<void>(uplo, trans, diag, n, A, lda, x, incx, one_letter, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_dtrmv(int layout, int uplo, int trans, int diag, int n, const void* A, int lda, void* x,
    int incx) {
  static constinit const Symbol symbol("cblas_dtrmv");
  if (trmv({symbol, to_layout(layout)}, blas::trmv, to_uplo(uplo), to_op(trans), to_diag(diag), n,
      {A, Type::float64, false, lda}, {x, Type::float64, true, incx})) return;
  return symbol.hand_off<void>(layout, uplo, trans, diag, n, A, lda, x, incx);
}

KILN_BLAS_SYMBOL void ctrmv_(const char* uplo, const char* trans, const char* diag, const int* n, const void* A,
    const int* lda, void* x, const int* incx) {
  static constinit const Symbol symbol("ctrmv_");
  if (trmv({symbol}, blas::trmv, to_uplo(uplo), to_op(trans), to_diag(diag), *n,
      {A, Type::complex_float32, false, *lda}, {x, Type::complex_float32, true, *incx})) return;
  return symbol.hand_off<void>(uplo, trans, diag, n, A, lda, x, incx, one_letter, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_ctrmv(int layout, int uplo, int trans, int diag, int n, const void* A, int lda, void* x,
    int incx) {
  static constinit const Symbol symbol("cblas_ctrmv");
  if (trmv({symbol, to_layout(layout)}, blas::trmv, to_uplo(uplo), to_op(trans), to_diag(diag), n,
      {A, Type::complex_float32, false, lda}, {x, Type::complex_float32, true, incx})) return;
  return symbol.hand_off<void>(layout, uplo, trans, diag, n, A, lda, x, incx);
}

KILN_BLAS_SYMBOL void ztrmv_(const char* uplo, const char* trans, const char* diag, const int* n, const void* A,
    const int* lda, void* x, const int* incx) {
  static constinit const Symbol symbol("ztrmv_");
  if (trmv({symbol}, blas::trmv, to_uplo(uplo), to_op(trans), to_diag(diag), *n,
      {A, Type::complex_float64, false, *lda}, {x, Type::complex_float64, true, *incx})) return;
  return symbol.hand_off<void>(uplo, trans, diag, n, A, lda, x, incx, one_letter, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_ztrmv(int layout, int uplo, int trans, int diag, int n, const void* A, int lda, void* x,
    int incx) {
  static constinit const Symbol symbol("cblas_ztrmv");
  if (trmv({symbol, to_layout(layout)}, blas::trmv, to_uplo(uplo), to_op(trans), to_diag(diag), n,
      {A, Type::complex_float64, false, lda}, {x, Type::complex_float64, true, incx})) return;
  return symbol.hand_off<void>(layout, uplo, trans, diag, n, A, lda, x, incx);
}

KILN_BLAS_SYMBOL void stbmv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k,
    const void* A, const int* lda, void* x, const int* incx) {
  static constinit const Symbol symbol("stbmv_");
  if (tbmv({symbol}, blas::tbmv, to_uplo(uplo), to_op(trans), to_diag(diag), *n, *k, {A, Type::float32, false, *lda},
      {x, Type::float32, true, *incx})) return;
  return symbol.hand_off<void>(uplo, trans, diag, n, k, A, lda, x, incx, one_letter, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_stbmv(int layout, int uplo, int trans, int diag, int n, int k, const void* A, int lda,
    void* x, int incx) {
  static constinit const Symbol symbol("cblas_stbmv");
  if (tbmv({symbol, to_layout(layout)}, blas::tbmv, to_uplo(uplo), to_op(trans), to_diag(diag), n, k,
      {A, Type::float32, false, lda}, {x, Type::float32, true, incx})) return;
  return symbol.hand_off<void>(layout, uplo, trans, diag, n, k, A, lda, x, incx);
}

KILN_BLAS_SYMBOL void dtbmv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k,
    const void* A, const int* lda, void* x, const int* incx) {
  static constinit const Symbol symbol("dtbmv_");
  if (tbmv({symbol}, blas::tbmv, to_uplo(uplo), to_op(trans), to_diag(diag), *n, *k, {A, Type::float64, false, *lda},
      {x, Type::float64, true, *incx})) return;
  return symbol.hand_off<void>(uplo, trans, diag, n, k, A, lda, x, incx, one_letter, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_dtbmv(int layout, int uplo, int trans, int diag, int n, int k, const void* A, int lda,
    void* x, int incx) {
  static constinit const Symbol symbol("cblas_dtbmv");
  if (tbmv({symbol, to_layout(layout)}, blas::tbmv, to_uplo(uplo), to_op(trans), to_diag(diag), n, k,
      {A, Type::float64, false, lda}, {x, Type::float64, true, incx})) return;
  return symbol.hand_off<void>(layout, uplo, trans, diag, n, k, A, lda, x, incx);
}

KILN_BLAS_SYMBOL void ctbmv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k,
    const void* A, const int* lda, void* x, const int* incx) {
  static constinit const Symbol symbol("ctbmv_");
  if (tbmv({symbol}, blas::tbmv, to_uplo(uplo), to_op(trans), to_diag(diag), *n, *k,
      {A, Type::complex_float32, false, *lda}, {x, Type::complex_float32, true, *incx})) return;
  return symbol.hand_off<void>(uplo, trans, diag, n, k, A, lda, x, incx, one_letter, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_ctbmv(int layout, int uplo, int trans, int diag, int n, int k, const void* A, int lda,
    void* x, int incx) {
  static constinit const Symbol symbol("cblas_ctbmv");
  if (tbmv({symbol, to_layout(layout)}, blas::tbmv, to_uplo(uplo), to_op(trans), to_diag(diag), n, k,
      {A, Type::complex_float32, false, lda}, {x, Type::complex_float32, true, incx})) return;
  return symbol.hand_off<void>(layout, uplo, trans, diag, n, k, A, lda, x, incx);
}

KILN_BLAS_SYMBOL void ztbmv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k,
    const void* A, const int* lda, void* x, const int* incx) {
  static constinit const Symbol symbol("ztbmv_");
  if (tbmv({symbol}, blas::tbmv, to_uplo(uplo), to_op(trans), to_diag(diag), *n, *k,
      {A, Type::complex_float64, false, *lda}, {x, Type::complex_float64, true, *incx})) return;
  return symbol.hand_off<void>(uplo, trans, diag, n, k, A, lda, x, incx, one_letter, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_ztbmv(int layout, int uplo, int trans, int diag, int n, int k, const void* A, int lda,
    void* x, int incx) {
  static constinit const Symbol symbol("cblas_ztbmv");
  if (tbmv({symbol, to_layout(layout)}, blas::tbmv, to_uplo(uplo), to_op(trans), to_diag(diag), n, k,
      {A, Type::complex_float64, false, lda}, {x, Type::complex_float64, true, incx})) return;
  return symbol.hand_off<void>(layout, uplo, trans, diag, n, k, A, lda, x, incx);
}

KILN_BLAS_SYMBOL void stpmv_(const char* uplo, const char* trans, const char* diag, const int* n, const void* A,
    void* x, const int* incx) {
  static constinit const Symbol symbol("stpmv_");
  if (tpmv({symbol}, blas::tpmv, to_uplo(uplo), to_op(trans), to_diag(diag), *n, {A, Type::float32, false, 1},
      {x, Type::float32, true, *incx})) return;
  return symbol.hand_off<void>(uplo, trans, diag, n, A, x, incx, one_letter, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_stpmv(int layout, int uplo, int trans, int diag, int n, const void* A, void* x, int incx) {
  static constinit const Symbol symbol("cblas_stpmv");
  if (tpmv({symbol, to_layout(layout)}, blas::tpmv, to_uplo(uplo), to_op(trans), to_diag(diag), n,
      {A, Type::float32, false, 1}, {x, Type::float32, true, incx})) return;
  return symbol.hand_off<void>(layout, uplo, trans, diag, n, A, x, incx);
}

KILN_BLAS_SYMBOL void dtpmv_(const char* uplo, const char* trans, const char* diag, const int* n, const void* A,
    void* x, const int* incx) {
  static constinit const Symbol symbol("dtpmv_");
  if (tpmv({symbol}, blas::tpmv, to_uplo(uplo), to_op(trans), to_diag(diag), *n, {A, Type::float64, false, 1},
      {x, Type::float64, true, *incx})) return;
  return symbol.hand_off<void>(uplo, trans, diag, n, A, x, incx, one_letter, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_dtpmv(int layout, int uplo, int trans, int diag, int n, const void* A, void* x, int incx) {
  static constinit const Symbol symbol("cblas_dtpmv");
  if (tpmv({symbol, to_layout(layout)}, blas::tpmv, to_uplo(uplo), to_op(trans), to_diag(diag), n,
      {A, Type::float64, false, 1}, {x, Type::float64, true, incx})) return;
  return symbol.hand_off<void>(layout, uplo, trans, diag, n, A, x, incx);
}

KILN_BLAS_SYMBOL void ctpmv_(const char* uplo, const char* trans, const char* diag, const int* n, const void* A,
    void* x, const int* incx) {
  static constinit const Symbol symbol("ctpmv_");
  if (tpmv({symbol}, blas::tpmv, to_uplo(uplo), to_op(trans), to_diag(diag), *n, {A, Type::complex_float32, false, 1},
      {x, Type::complex_float32, true, *incx})) return;
  return symbol.hand_off<void>(uplo, trans, diag, n, A, x, incx, one_letter, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_ctpmv(int layout, int uplo, int trans, int diag, int n, const void* A, void* x, int incx) {
  static constinit const Symbol symbol("cblas_ctpmv");
  if (tpmv({symbol, to_layout(layout)}, blas::tpmv, to_uplo(uplo), to_op(trans), to_diag(diag), n,
      {A, Type::complex_float32, false, 1}, {x, Type::complex_float32, true, incx})) return;
  return symbol.hand_off<void>(layout, uplo, trans, diag, n, A, x, incx);
}

KILN_BLAS_SYMBOL void ztpmv_(const char* uplo, const char* trans, const char* diag, const int* n, const void* A,
    void* x, const int* incx) {
  static constinit const Symbol symbol("ztpmv_");
  if (tpmv({symbol}, blas::tpmv, to_uplo(uplo), to_op(trans), to_diag(diag), *n, {A, Type::complex_float64, false, 1},
      {x, Type::complex_float64, true, *incx})) return;
  return symbol.hand_off<void>(uplo, trans, diag, n, A, x, incx, one_letter, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_ztpmv(int layout, int uplo, int trans, int diag, int n, const void* A, void* x, int incx) {
  static constinit const Symbol symbol("cblas_ztpmv");
  if (tpmv({symbol, to_layout(layout)}, blas::tpmv, to_uplo(uplo), to_op(trans), to_diag(diag), n,
      {A, Type::complex_float64, false, 1}, {x, Type::complex_float64, true, incx})) return;
  return symbol.hand_off<void>(layout, uplo, trans, diag, n, A, x, incx);
}

KILN_BLAS_SYMBOL void strsv_(const char* uplo, const char* trans, const char* diag, const int* n, const void* A,
    const int* lda, void* x, const int* incx) {
  static constinit const Symbol symbol("strsv_");
  if (trmv({symbol}, blas::trsv, to_uplo(uplo), to_op(trans), to_diag(diag), *n, {A, Type::float32, false, *lda},
      {x, Type::float32, true, *incx})) return;
  return symbol.hand_off<void>(uplo, trans, diag, n, A, lda, x, incx, one_letter, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_strsv(int layout, int uplo, int trans, int diag, int n, const void* A, int lda, void* x,
    int incx) {
  static constinit const Symbol symbol("cblas_strsv");
  if (trmv({symbol, to_layout(layout)}, blas::trsv, to_uplo(uplo), to_op(trans), to_diag(diag), n,
      {A, Type::float32, false, lda}, {x, Type::float32, true, incx})) return;
  return symbol.hand_off<void>(layout, uplo, trans, diag, n, A, lda, x, incx);
}

KILN_BLAS_SYMBOL void dtrsv_(const char* uplo, const char* trans, const char* diag, const int* n, const void* A,
    const int* lda, void* x, const int* incx) {
  static constinit const Symbol symbol("dtrsv_");
  if (trmv({symbol}, blas::trsv, to_uplo(uplo), to_op(trans), to_diag(diag), *n, {A, Type::float64, false, *lda},
      {x, Type::float64, true, *incx})) return;
  return symbol.hand_off<void>(uplo, trans, diag, n, A, lda, x, incx, one_letter, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_dtrsv(int layout, int uplo, int trans, int diag, int n, const void* A, int lda, void* x,
    int incx) {
  static constinit const Symbol symbol("cblas_dtrsv");
  if (trmv({symbol, to_layout(layout)}, blas::trsv, to_uplo(uplo), to_op(trans), to_diag(diag), n,
      {A, Type::float64, false, lda}, {x, Type::float64, true, incx})) return;
  return symbol.hand_off<void>(layout, uplo, trans, diag, n, A, lda, x, incx);
}

KILN_BLAS_SYMBOL void ctrsv_(const char* uplo, const char* trans, const char* diag, const int* n, const void* A,
    const int* lda, void* x, const int* incx) {
  static constinit const Symbol symbol("ctrsv_");
  if (trmv({symbol}, blas::trsv, to_uplo(uplo), to_op(trans), to_diag(diag), *n,
      {A, Type::complex_float32, false, *lda}, {x, Type::complex_float32, true, *incx})) return;
  return symbol.hand_off<void>(uplo, trans, diag, n, A, lda, x, incx, one_letter, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_ctrsv(int layout, int uplo, int trans, int diag, int n, const void* A, int lda, void* x,
    int incx) {
  static constinit const Symbol symbol("cblas_ctrsv");
  if (trmv({symbol, to_layout(layout)}, blas::trsv, to_uplo(uplo), to_op(trans), to_diag(diag), n,
      {A, Type::complex_float32, false, lda}, {x, Type::complex_float32, true, incx})) return;
  return symbol.hand_off<void>(layout, uplo, trans, diag, n, A, lda, x, incx);
}

KILN_BLAS_SYMBOL void ztrsv_(const char* uplo, const char* trans, const char* diag, const int* n, const void* A,
    const int* lda, void* x, const int* incx) {
  static constinit const Symbol symbol("ztrsv_");
  if (trmv({symbol}, blas::trsv, to_uplo(uplo), to_op(trans), to_diag(diag), *n,
      {A, Type::complex_float64, false, *lda}, {x, Type::complex_float64, true, *incx})) return;
  return symbol.hand_off<void>(uplo, trans, diag, n, A, lda, x, incx, one_letter, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_ztrsv(int layout, int uplo, int trans, int diag, int n, const void* A, int lda, void* x,
    int incx) {
  static constinit const Symbol symbol("cblas_ztrsv");
  if (trmv({symbol, to_layout(layout)}, blas::trsv, to_uplo(uplo), to_op(trans), to_diag(diag), n,
      {A, Type::complex_float64, false, lda}, {x, Type::complex_float64, true, incx})) return;
  return symbol.hand_off<void>(layout, uplo, trans, diag, n, A, lda, x, incx);
}

KILN_BLAS_SYMBOL void stbsv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k,
    const void* A, const int* lda, void* x, const int* incx) {
  static constinit const Symbol symbol("stbsv_");
  if (tbmv({symbol}, blas::tbsv, to_uplo(uplo), to_op(trans), to_diag(diag), *n, *k, {A, Type::float32, false, *lda},
      {x, Type::float32, true, *incx})) return;
  return symbol.hand_off<void>(uplo, trans, diag, n, k, A, lda, x, incx, one_letter, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_stbsv(int layout, int uplo, int trans, int diag, int n, int k, const void* A, int lda,
    void* x, int incx) {
  static constinit const Symbol symbol("cblas_stbsv");
  if (tbmv({symbol, to_layout(layout)}, blas::tbsv, to_uplo(uplo), to_op(trans), to_diag(diag), n, k,
      {A, Type::float32, false, lda}, {x, Type::float32, true, incx})) return;
  return symbol.hand_off<void>(layout, uplo, trans, diag, n, k, A, lda, x, incx);
}

KILN_BLAS_SYMBOL void dtbsv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k,
    const void* A, const int* lda, void* x, const int* incx) {
  static constinit const Symbol symbol("dtbsv_");
  if (tbmv({symbol}, blas::tbsv, to_uplo(uplo), to_op(trans), to_diag(diag), *n, *k, {A, Type::float64, false, *lda},
      {x, Type::float64, true, *incx})) return;
  return symbol.hand_off<void>(uplo, trans, diag, n, k, A, lda, x, incx, one_letter, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_dtbsv(int layout, int uplo, int trans, int diag, int n, int k, const void* A, int lda,
    void* x, int incx) {
  static constinit const Symbol symbol("cblas_dtbsv");
  if (tbmv({symbol, to_layout(layout)}, blas::tbsv, to_uplo(uplo), to_op(trans), to_diag(diag), n, k,
      {A, Type::float64, false, lda}, {x, Type::float64, true, incx})) return;
  return symbol.hand_off<void>(layout, uplo, trans, diag, n, k, A, lda, x, incx);
}

KILN_BLAS_SYMBOL void ctbsv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k,
    const void* A, const int* lda, void* x, const int* incx) {
  static constinit const Symbol symbol("ctbsv_");
  if (tbmv({symbol}, blas::tbsv, to_uplo(uplo), to_op(trans), to_diag(diag), *n, *k,
      {A, Type::complex_float32, false, *lda}, {x, Type::complex_float32, true, *incx})) return;
  return symbol.hand_off<void>(uplo, trans, diag, n, k, A, lda, x, incx, one_letter, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_ctbsv(int layout, int uplo, int trans, int diag, int n, int k, const void* A, int lda,
    void* x, int incx) {
  static constinit const Symbol symbol("cblas_ctbsv");
  if (tbmv({symbol, to_layout(layout)}, blas::tbsv, to_uplo(uplo), to_op(trans), to_diag(diag), n, k,
      {A, Type::complex_float32, false, lda}, {x, Type::complex_float32, true, incx})) return;
  return symbol.hand_off<void>(layout, uplo, trans, diag, n, k, A, lda, x, incx);
}

KILN_BLAS_SYMBOL void ztbsv_(const char* uplo, const char* trans, const char* diag, const int* n, const int* k,
    const void* A, const int* lda, void* x, const int* incx) {
  static constinit const Symbol symbol("ztbsv_");
  if (tbmv({symbol}, blas::tbsv, to_uplo(uplo), to_op(trans), to_diag(diag), *n, *k,
      {A, Type::complex_float64, false, *lda}, {x, Type::complex_float64, true, *incx})) return;
  return symbol.hand_off<void>(uplo, trans, diag, n, k, A, lda, x, incx, one_letter, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_ztbsv(int layout, int uplo, int trans, int diag, int n, int k, const void* A, int lda,
    void* x, int incx) {
  static constinit const Symbol symbol("cblas_ztbsv");
  if (tbmv({symbol, to_layout(layout)}, blas::tbsv, to_uplo(uplo), to_op(trans), to_diag(diag), n, k,
      {A, Type::complex_float64, false, lda}, {x, Type::complex_float64, true, incx})) return;
  return symbol.hand_off<void>(layout, uplo, trans, diag, n, k, A, lda, x, incx);
}

KILN_BLAS_SYMBOL void stpsv_(const char* uplo, const char* trans, const char* diag, const int* n, const void* A,
    void* x, const int* incx) {
  static constinit const Symbol symbol("stpsv_");
  if (tpmv({symbol}, blas::tpsv, to_uplo(uplo), to_op(trans), to_diag(diag), *n, {A, Type::float32, false, 1},
      {x, Type::float32, true, *incx})) return;
  return symbol.hand_off<void>(uplo, trans, diag, n, A, x, incx, one_letter, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_stpsv(int layout, int uplo, int trans, int diag, int n, const void* A, void* x, int incx) {
  static constinit const Symbol symbol("cblas_stpsv");
  if (tpmv({symbol, to_layout(layout)}, blas::tpsv, to_uplo(uplo), to_op(trans), to_diag(diag), n,
      {A, Type::float32, false, 1}, {x, Type::float32, true, incx})) return;
  return symbol.hand_off<void>(layout, uplo, trans, diag, n, A, x, incx);
}

KILN_BLAS_SYMBOL void dtpsv_(const char* uplo, const char* trans, const char* diag, const int* n, const void* A,
    void* x, const int* incx) {
  static constinit const Symbol symbol("dtpsv_");
  if (tpmv({symbol}, blas::tpsv, to_uplo(uplo), to_op(trans), to_diag(diag), *n, {A, Type::float64, false, 1},
      {x, Type::float64, true, *incx})) return;
  return symbol.hand_off<void>(uplo, trans, diag, n, A, x, incx, one_letter, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_dtpsv(int layout, int uplo, int trans, int diag, int n, const void* A, void* x, int incx) {
  static constinit const Symbol symbol("cblas_dtpsv");
  if (tpmv({symbol, to_layout(layout)}, blas::tpsv, to_uplo(uplo), to_op(trans), to_diag(diag), n,
      {A, Type::float64, false, 1}, {x, Type::float64, true, incx})) return;
  return symbol.hand_off<void>(layout, uplo, trans, diag, n, A, x, incx);
}

KILN_BLAS_SYMBOL void ctpsv_(const char* uplo, const char* trans, const char* diag, const int* n, const void* A,
    void* x, const int* incx) {
  static constinit const Symbol symbol("ctpsv_");
  if (tpmv({symbol}, blas::tpsv, to_uplo(uplo), to_op(trans), to_diag(diag), *n, {A, Type::complex_float32, false, 1},
      {x, Type::complex_float32, true, *incx})) return;
  return symbol.hand_off<void>(uplo, trans, diag, n, A, x, incx, one_letter, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_ctpsv(int layout, int uplo, int trans, int diag, int n, const void* A, void* x, int incx) {
  static constinit const Symbol symbol("cblas_ctpsv");
  if (tpmv({symbol, to_layout(layout)}, blas::tpsv, to_uplo(uplo), to_op(trans), to_diag(diag), n,
      {A, Type::complex_float32, false, 1}, {x, Type::complex_float32, true, incx})) return;
  return symbol.hand_off<void>(layout, uplo, trans, diag, n, A, x, incx);
}

KILN_BLAS_SYMBOL void ztpsv_(const char* uplo, const char* trans, const char* diag, const int* n, const void* A,
    void* x, const int* incx) {
  static constinit const Symbol symbol("ztpsv_");
  if (tpmv({symbol}, blas::tpsv, to_uplo(uplo), to_op(trans), to_diag(diag), *n, {A, Type::complex_float64, false, 1},
      {x, Type::complex_float64, true, *incx})) return;
  return symbol.hand_off<void>(uplo, trans, diag, n, A, x, incx, one_letter, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_ztpsv(int layout, int uplo, int trans, int diag, int n, const void* A, void* x, int incx) {
  static constinit const Symbol symbol("cblas_ztpsv");
  if (tpmv({symbol, to_layout(layout)}, blas::tpsv, to_uplo(uplo), to_op(trans), to_diag(diag), n,
      {A, Type::complex_float64, false, 1}, {x, Type::complex_float64, true, incx})) return;
  return symbol.hand_off<void>(layout, uplo, trans, diag, n, A, x, incx);
}

KILN_BLAS_SYMBOL void sger_(const int* m, const int* n, const void* alpha, const void* x, const int* incx,
    const void* y, const int* incy, void* A, const int* lda) {
  static constinit const Symbol symbol("sger_");
  if (ger({symbol}, blas::ger, *m, *n, Number{alpha, Type::float32},
      {x, Type::float32, false, *incx, Number{alpha, Type::float32}},
      {y, Type::float32, false, *incy, Number{alpha, Type::float32}}, {A, Type::float32, true, *lda})) return;
  return symbol.hand_off<void>(m, n, alpha, x, incx, y, incy, A, lda);
}

KILN_BLAS_SYMBOL void cblas_sger(int layout, int m, int n, float alpha, const void* x, int incx, const void* y,
    int incy, void* A, int lda) {
  static constinit const Symbol symbol("cblas_sger");
  if (ger({symbol, to_layout(layout)}, blas::ger, m, n, Number{&alpha, Type::float32},
      {x, Type::float32, false, incx, Number{&alpha, Type::float32}},
      {y, Type::float32, false, incy, Number{&alpha, Type::float32}}, {A, Type::float32, true, lda})) return;
  return symbol.hand_off<void>(layout, m, n, alpha, x, incx, y, incy, A, lda);
}

KILN_BLAS_SYMBOL void dger_(const int* m, const int* n, const void* alpha, const void* x, const int* incx,
    const void* y, const int* incy, void* A, const int* lda) {
  static constinit const Symbol symbol("dger_");
  if (ger({symbol}, blas::ger, *m, *n, Number{alpha, Type::float64},
      {x, Type::float64, false, *incx, Number{alpha, Type::float64}},
      {y, Type::float64, false, *incy, Number{alpha, Type::float64}}, {A, Type::float64, true, *lda})) return;
  return symbol.hand_off<void>(m, n, alpha, x, incx, y, incy, A, lda);
}

KILN_BLAS_SYMBOL void cblas_dger(int layout, int m, int n, double alpha, const void* x, int incx, const void* y,
    int incy, void* A, int lda) {
  static constinit const Symbol symbol("cblas_dger");
  if (ger({symbol, to_layout(layout)}, blas::ger, m, n, Number{&alpha, Type::float64},
      {x, Type::float64, false, incx, Number{&alpha, Type::float64}},
      {y, Type::float64, false, incy, Number{&alpha, Type::float64}}, {A, Type::float64, true, lda})) return;
  return symbol.hand_off<void>(layout, m, n, alpha, x, incx, y, incy, A, lda);
}

KILN_BLAS_SYMBOL void cgeru_(const int* m, const int* n, const void* alpha, const void* x, const int* incx,
    const void* y, const int* incy, void* A, const int* lda) {
  static constinit const Symbol symbol("cgeru_");
  if (ger({symbol}, blas::geru, *m, *n, Number{alpha, Type::complex_float32},
      {x, Type::complex_float32, false, *incx, Number{alpha, Type::complex_float32}},
      {y, Type::complex_float32, false, *incy, Number{alpha, Type::complex_float32}},
      {A, Type::complex_float32, true, *lda})) return;
  return symbol.hand_off<void>(m, n, alpha, x, incx, y, incy, A, lda);
}

KILN_BLAS_SYMBOL void cblas_cgeru(int layout, int m, int n, const void* alpha, const void* x, int incx, const void* y,
    int incy, void* A, int lda) {
  static constinit const Symbol symbol("cblas_cgeru");
  if (ger({symbol, to_layout(layout)}, blas::geru, m, n, Number{alpha, Type::complex_float32},
      {x, Type::complex_float32, false, incx, Number{alpha, Type::complex_float32}},
      {y, Type::complex_float32, false, incy, Number{alpha, Type::complex_float32}},
      {A, Type::complex_float32, true, lda})) return;
  return symbol.hand_off<void>(layout, m, n, alpha, x, incx, y, incy, A, lda);
}

KILN_BLAS_SYMBOL void zgeru_(const int* m, const int* n, const void* alpha, const void* x, const int* incx,
    const void* y, const int* incy, void* A, const int* lda) {
  static constinit const Symbol symbol("zgeru_");
  if (ger({symbol}, blas::geru, *m, *n, Number{alpha, Type::complex_float64},
      {x, Type::complex_float64, false, *incx, Number{alpha, Type::complex_float64}},
      {y, Type::complex_float64, false, *incy, Number{alpha, Type::complex_float64}},
      {A, Type::complex_float64, true, *lda})) return;
  return symbol.hand_off<void>(m, n, alpha, x, incx, y, incy, A, lda);
}

KILN_BLAS_SYMBOL void cblas_zgeru(int layout, int m, int n, const void* alpha, const void* x, int incx, const void* y,
    int incy, void* A, int lda) {
  static constinit const Symbol symbol("cblas_zgeru");
  if (ger({symbol, to_layout(layout)}, blas::geru, m, n, Number{alpha, Type::complex_float64},
      {x, Type::complex_float64, false, incx, Number{alpha, Type::complex_float64}},
      {y, Type::complex_float64, false, incy, Number{alpha, Type::complex_float64}},
      {A, Type::complex_float64, true, lda})) return;
  return symbol.hand_off<void>(layout, m, n, alpha, x, incx, y, incy, A, lda);
}

KILN_BLAS_SYMBOL void cgerc_(const int* m, const int* n, const void* alpha, const void* x, const int* incx,
    const void* y, const int* incy, void* A, const int* lda) {
  static constinit const Symbol symbol("cgerc_");
  if (ger({symbol}, blas::gerc, *m, *n, Number{alpha, Type::complex_float32},
      {x, Type::complex_float32, false, *incx, Number{alpha, Type::complex_float32}},
      {y, Type::complex_float32, false, *incy, Number{alpha, Type::complex_float32}},
      {A, Type::complex_float32, true, *lda})) return;
  return symbol.hand_off<void>(m, n, alpha, x, incx, y, incy, A, lda);
}

KILN_BLAS_SYMBOL void cblas_cgerc(int layout, int m, int n, const void* alpha, const void* x, int incx, const void* y,
    int incy, void* A, int lda) {
  static constinit const Symbol symbol("cblas_cgerc");
  if (ger({symbol, to_layout(layout)}, blas::gerc, m, n, Number{alpha, Type::complex_float32},
      {x, Type::complex_float32, false, incx, Number{alpha, Type::complex_float32}},
      {y, Type::complex_float32, false, incy, Number{alpha, Type::complex_float32}},
      {A, Type::complex_float32, true, lda})) return;
  return symbol.hand_off<void>(layout, m, n, alpha, x, incx, y, incy, A, lda);
}

KILN_BLAS_SYMBOL void zgerc_(const int* m, const int* n, const void* alpha, const void* x, const int* incx,
    const void* y, const int* incy, void* A, const int* lda) {
  static constinit const Symbol symbol("zgerc_");
  if (ger({symbol}, blas::gerc, *m, *n, Number{alpha, Type::complex_float64},
      {x, Type::complex_float64, false, *incx, Number{alpha, Type::complex_float64}},
      {y, Type::complex_float64, false, *incy, Number{alpha, Type::complex_float64}},
      {A, Type::complex_float64, true, *lda})) return;
  return symbol.hand_off<void>(m, n, alpha, x, incx, y, incy, A, lda);
}

KILN_BLAS_SYMBOL void cblas_zgerc(int layout, int m, int n, const void* alpha, const void* x, int incx, const void* y,
    int incy, void* A, int lda) {
  static constinit const Symbol symbol("cblas_zgerc");
  if (ger({symbol, to_layout(layout)}, blas::gerc, m, n, Number{alpha, Type::complex_float64},
      {x, Type::complex_float64, false, incx, Number{alpha, Type::complex_float64}},
      {y, Type::complex_float64, false, incy, Number{alpha, Type::complex_float64}},
      {A, Type::complex_float64, true, lda})) return;
  return symbol.hand_off<void>(layout, m, n, alpha, x, incx, y, incy, A, lda);
}

KILN_BLAS_SYMBOL void ssyr_(const char* uplo, const int* n, const void* alpha, const void* x, const int* incx, void* A,
    const int* lda) {
  static constinit const Symbol symbol("ssyr_");
  if (syr({symbol}, blas::syr, to_uplo(uplo), *n, Number{alpha, Type::float32},
      {x, Type::float32, false, *incx, Number{alpha, Type::float32}}, {A, Type::float32, true, *lda})) return;
  return symbol.hand_off<void>(uplo, n, alpha, x, incx, A, lda, one_letter);
}

KILN_BLAS_SYMBOL void cblas_ssyr(int layout, int uplo, int n, float alpha, const void* x, int incx, void* A, int lda) {
  static constinit const Symbol symbol("cblas_ssyr");
  if (syr({symbol, to_layout(layout)}, blas::syr, to_uplo(uplo), n, Number{&alpha, Type::float32},
      {x, Type::float32, false, incx, Number{&alpha, Type::float32}}, {A, Type::float32, true, lda})) return;
  return symbol.hand_off<void>(layout, uplo, n, alpha, x, incx, A, lda);
}

KILN_BLAS_SYMBOL void dsyr_(const char* uplo, const int* n, const void* alpha, const void* x, const int* incx, void* A,
    const int* lda) {
  static constinit const Symbol symbol("dsyr_");
  if (syr({symbol}, blas::syr, to_uplo(uplo), *n, Number{alpha, Type::float64},
      {x, Type::float64, false, *incx, Number{alpha, Type::float64}}, {A, Type::float64, true, *lda})) return;
  return symbol.hand_off<void>(uplo, n, alpha, x, incx, A, lda, one_letter);
}

KILN_BLAS_SYMBOL void cblas_dsyr(int layout, int uplo, int n, double alpha, const void* x, int incx, void* A, int lda) {
  static constinit const Symbol symbol("cblas_dsyr");
  if (syr({symbol, to_layout(layout)}, blas::syr, to_uplo(uplo), n, Number{&alpha, Type::float64},
      {x, Type::float64, false, incx, Number{&alpha, Type::float64}}, {A, Type::float64, true, lda})) return;
  return symbol.hand_off<void>(layout, uplo, n, alpha, x, incx, A, lda);
}

KILN_BLAS_SYMBOL void cher_(const char* uplo, const int* n, const void* alpha, const void* x, const int* incx, void* A,
    const int* lda) {
  static constinit const Symbol symbol("cher_");
  if (syr({symbol}, blas::her, to_uplo(uplo), *n, Number{alpha, Type::float32},
      {x, Type::complex_float32, false, *incx, Number{alpha, Type::float32}},
      {A, Type::complex_float32, true, *lda})) return;
  return symbol.hand_off<void>(uplo, n, alpha, x, incx, A, lda, one_letter);
}

KILN_BLAS_SYMBOL void cblas_cher(int layout, int uplo, int n, float alpha, const void* x, int incx, void* A, int lda) {
  static constinit const Symbol symbol("cblas_cher");
  if (syr({symbol, to_layout(layout)}, blas::her, to_uplo(uplo), n, Number{&alpha, Type::float32},
      {x, Type::complex_float32, false, incx, Number{&alpha, Type::float32}},
      {A, Type::complex_float32, true, lda})) return;
  return symbol.hand_off<void>(layout, uplo, n, alpha, x, incx, A, lda);
}

KILN_BLAS_SYMBOL void zher_(const char* uplo, const int* n, const void* alpha, const void* x, const int* incx, void* A,
    const int* lda) {
  static constinit const Symbol symbol("zher_");
  if (syr({symbol}, blas::her, to_uplo(uplo), *n, Number{alpha, Type::float64},
      {x, Type::complex_float64, false, *incx, Number{alpha, Type::float64}},
      {A, Type::complex_float64, true, *lda})) return;
  return symbol.hand_off<void>(uplo, n, alpha, x, incx, A, lda, one_letter);
}

KILN_BLAS_SYMBOL void cblas_zher(int layout, int uplo, int n, double alpha, const void* x, int incx, void* A, int lda) {
  static constinit const Symbol symbol("cblas_zher");
  if (syr({symbol, to_layout(layout)}, blas::her, to_uplo(uplo), n, Number{&alpha, Type::float64},
      {x, Type::complex_float64, false, incx, Number{&alpha, Type::float64}},
      {A, Type::complex_float64, true, lda})) return;
  return symbol.hand_off<void>(layout, uplo, n, alpha, x, incx, A, lda);
}

KILN_BLAS_SYMBOL void sspr_(const char* uplo, const int* n, const void* alpha, const void* x, const int* incx,
    void* A) {
  static constinit const Symbol symbol("sspr_");
  if (spr({symbol}, blas::spr, to_uplo(uplo), *n, Number{alpha, Type::float32},
      {x, Type::float32, false, *incx, Number{alpha, Type::float32}}, {A, Type::float32, true, 1})) return;
  return symbol.hand_off<void>(uplo, n, alpha, x, incx, A, one_letter);
}

KILN_BLAS_SYMBOL void cblas_sspr(int layout, int uplo, int n, float alpha, const void* x, int incx, void* A) {
  static constinit const Symbol symbol("cblas_sspr");
  if (spr({symbol, to_layout(layout)}, blas::spr, to_uplo(uplo), n, Number{&alpha, Type::float32},
      {x, Type::float32, false, incx, Number{&alpha, Type::float32}}, {A, Type::float32, true, 1})) return;
  return symbol.hand_off<void>(layout, uplo, n, alpha, x, incx, A);
}

KILN_BLAS_SYMBOL void dspr_(const char* uplo, const int* n, const void* alpha, const void* x, const int* incx,
    void* A) {
  static constinit const Symbol symbol("dspr_");
  if (spr({symbol}, blas::spr, to_uplo(uplo), *n, Number{alpha, Type::float64},
      {x, Type::float64, false, *incx, Number{alpha, Type::float64}}, {A, Type::float64, true, 1})) return;
  return symbol.hand_off<void>(uplo, n, alpha, x, incx, A, one_letter);
}

KILN_BLAS_SYMBOL void cblas_dspr(int layout, int uplo, int n, double alpha, const void* x, int incx, void* A) {
  static constinit const Symbol symbol("cblas_dspr");
  if (spr({symbol, to_layout(layout)}, blas::spr, to_uplo(uplo), n, Number{&alpha, Type::float64},
      {x, Type::float64, false, incx, Number{&alpha, Type::float64}}, {A, Type::float64, true, 1})) return;
  return symbol.hand_off<void>(layout, uplo, n, alpha, x, incx, A);
}

KILN_BLAS_SYMBOL void chpr_(const char* uplo, const int* n, const void* alpha, const void* x, const int* incx,
    void* A) {
  static constinit const Symbol symbol("chpr_");
  if (spr({symbol}, blas::hpr, to_uplo(uplo), *n, Number{alpha, Type::float32},
      {x, Type::complex_float32, false, *incx, Number{alpha, Type::float32}},
      {A, Type::complex_float32, true, 1})) return;
  return symbol.hand_off<void>(uplo, n, alpha, x, incx, A, one_letter);
}

KILN_BLAS_SYMBOL void cblas_chpr(int layout, int uplo, int n, float alpha, const void* x, int incx, void* A) {
  static constinit const Symbol symbol("cblas_chpr");
  if (spr({symbol, to_layout(layout)}, blas::hpr, to_uplo(uplo), n, Number{&alpha, Type::float32},
      {x, Type::complex_float32, false, incx, Number{&alpha, Type::float32}},
      {A, Type::complex_float32, true, 1})) return;
  return symbol.hand_off<void>(layout, uplo, n, alpha, x, incx, A);
}

KILN_BLAS_SYMBOL void zhpr_(const char* uplo, const int* n, const void* alpha, const void* x, const int* incx,
    void* A) {
  static constinit const Symbol symbol("zhpr_");
  if (spr({symbol}, blas::hpr, to_uplo(uplo), *n, Number{alpha, Type::float64},
      {x, Type::complex_float64, false, *incx, Number{alpha, Type::float64}},
      {A, Type::complex_float64, true, 1})) return;
  return symbol.hand_off<void>(uplo, n, alpha, x, incx, A, one_letter);
}

KILN_BLAS_SYMBOL void cblas_zhpr(int layout, int uplo, int n, double alpha, const void* x, int incx, void* A) {
  static constinit const Symbol symbol("cblas_zhpr");
  if (spr({symbol, to_layout(layout)}, blas::hpr, to_uplo(uplo), n, Number{&alpha, Type::float64},
      {x, Type::complex_float64, false, incx, Number{&alpha, Type::float64}},
      {A, Type::complex_float64, true, 1})) return;
  return symbol.hand_off<void>(layout, uplo, n, alpha, x, incx, A);
}

KILN_BLAS_SYMBOL void ssyr2_(const char* uplo, const int* n, const void* alpha, const void* x, const int* incx,
    const void* y, const int* incy, void* A, const int* lda) {
  static constinit const Symbol symbol("ssyr2_");
  if (syr2({symbol}, blas::syr2, to_uplo(uplo), *n, Number{alpha, Type::float32},
      {x, Type::float32, false, *incx, Number{alpha, Type::float32}},
      {y, Type::float32, false, *incy, Number{alpha, Type::float32}}, {A, Type::float32, true, *lda})) return;
  return symbol.hand_off<void>(uplo, n, alpha, x, incx, y, incy, A, lda, one_letter);
}

KILN_BLAS_SYMBOL void cblas_ssyr2(int layout, int uplo, int n, float alpha, const void* x, int incx, const void* y,
    int incy, void* A, int lda) {
  static constinit const Symbol symbol("cblas_ssyr2");
  if (syr2({symbol, to_layout(layout)}, blas::syr2, to_uplo(uplo), n, Number{&alpha, Type::float32},
      {x, Type::float32, false, incx, Number{&alpha, Type::float32}},
      {y, Type::float32, false, incy, Number{&alpha, Type::float32}}, {A, Type::float32, true, lda})) return;
  return symbol.hand_off<void>(layout, uplo, n, alpha, x, incx, y, incy, A, lda);
}

KILN_BLAS_SYMBOL void dsyr2_(const char* uplo, const int* n, const void* alpha, const void* x, const int* incx,
    const void* y, const int* incy, void* A, const int* lda) {
  static constinit const Symbol symbol("dsyr2_");
  if (syr2({symbol}, blas::syr2, to_uplo(uplo), *n, Number{alpha, Type::float64},
      {x, Type::float64, false, *incx, Number{alpha, Type::float64}},
      {y, Type::float64, false, *incy, Number{alpha, Type::float64}}, {A, Type::float64, true, *lda})) return;
  return symbol.hand_off<void>(uplo, n, alpha, x, incx, y, incy, A, lda, one_letter);
}

KILN_BLAS_SYMBOL void cblas_dsyr2(int layout, int uplo, int n, double alpha, const void* x, int incx, const void* y,
    int incy, void* A, int lda) {
  static constinit const Symbol symbol("cblas_dsyr2");
  if (syr2({symbol, to_layout(layout)}, blas::syr2, to_uplo(uplo), n, Number{&alpha, Type::float64},
      {x, Type::float64, false, incx, Number{&alpha, Type::float64}},
      {y, Type::float64, false, incy, Number{&alpha, Type::float64}}, {A, Type::float64, true, lda})) return;
  return symbol.hand_off<void>(layout, uplo, n, alpha, x, incx, y, incy, A, lda);
}

KILN_BLAS_SYMBOL void cher2_(const char* uplo, const int* n, const void* alpha, const void* x, const int* incx,
    const void* y, const int* incy, void* A, const int* lda) {
  static constinit const Symbol symbol("cher2_");
  if (syr2({symbol}, blas::her2, to_uplo(uplo), *n, Number{alpha, Type::complex_float32},
      {x, Type::complex_float32, false, *incx, Number{alpha, Type::complex_float32}},
      {y, Type::complex_float32, false, *incy, Number{alpha, Type::complex_float32}},
      {A, Type::complex_float32, true, *lda})) return;
  return symbol.hand_off<void>(uplo, n, alpha, x, incx, y, incy, A, lda, one_letter);
}

KILN_BLAS_SYMBOL void cblas_cher2(int layout, int uplo, int n, const void* alpha, const void* x, int incx,
    const void* y, int incy, void* A, int lda) {
  static constinit const Symbol symbol("cblas_cher2");
  if (syr2({symbol, to_layout(layout)}, blas::her2, to_uplo(uplo), n, Number{alpha, Type::complex_float32},
      {x, Type::complex_float32, false, incx, Number{alpha, Type::complex_float32}},
      {y, Type::complex_float32, false, incy, Number{alpha, Type::complex_float32}},
      {A, Type::complex_float32, true, lda})) return;
  return symbol.hand_off<void>(layout, uplo, n, alpha, x, incx, y, incy, A, lda);
}

KILN_BLAS_SYMBOL void zher2_(const char* uplo, const int* n, const void* alpha, const void* x, const int* incx,
    const void* y, const int* incy, void* A, const int* lda) {
  static constinit const Symbol symbol("zher2_");
  if (syr2({symbol}, blas::her2, to_uplo(uplo), *n, Number{alpha, Type::complex_float64},
      {x, Type::complex_float64, false, *incx, Number{alpha, Type::complex_float64}},
      {y, Type::complex_float64, false, *incy, Number{alpha, Type::complex_float64}},
      {A, Type::complex_float64, true, *lda})) return;
  return symbol.hand_off<void>(uplo, n, alpha, x, incx, y, incy, A, lda, one_letter);
}

KILN_BLAS_SYMBOL void cblas_zher2(int layout, int uplo, int n, const void* alpha, const void* x, int incx,
    const void* y, int incy, void* A, int lda) {
  static constinit const Symbol symbol("cblas_zher2");
  if (syr2({symbol, to_layout(layout)}, blas::her2, to_uplo(uplo), n, Number{alpha, Type::complex_float64},
      {x, Type::complex_float64, false, incx, Number{alpha, Type::complex_float64}},
      {y, Type::complex_float64, false, incy, Number{alpha, Type::complex_float64}},
      {A, Type::complex_float64, true, lda})) return;
  return symbol.hand_off<void>(layout, uplo, n, alpha, x, incx, y, incy, A, lda);
}

KILN_BLAS_SYMBOL void sspr2_(const char* uplo, const int* n, const void* alpha, const void* x, const int* incx,
    const void* y, const int* incy, void* A) {
  static constinit const Symbol symbol("sspr2_");
  if (spr2({symbol}, blas::spr2, to_uplo(uplo), *n, Number{alpha, Type::float32},
      {x, Type::float32, false, *incx, Number{alpha, Type::float32}},
      {y, Type::float32, false, *incy, Number{alpha, Type::float32}}, {A, Type::float32, true, 1})) return;
  return symbol.hand_off<void>(uplo, n, alpha, x, incx, y, incy, A, one_letter);
}

KILN_BLAS_SYMBOL void cblas_sspr2(int layout, int uplo, int n, float alpha, const void* x, int incx, const void* y,
    int incy, void* A) {
  static constinit const Symbol symbol("cblas_sspr2");
  if (spr2({symbol, to_layout(layout)}, blas::spr2, to_uplo(uplo), n, Number{&alpha, Type::float32},
      {x, Type::float32, false, incx, Number{&alpha, Type::float32}},
      {y, Type::float32, false, incy, Number{&alpha, Type::float32}}, {A, Type::float32, true, 1})) return;
  return symbol.hand_off<void>(layout, uplo, n, alpha, x, incx, y, incy, A);
}

KILN_BLAS_SYMBOL void dspr2_(const char* uplo, const int* n, const void* alpha, const void* x, const int* incx,
    const void* y, const int* incy, void* A) {
  static constinit const Symbol symbol("dspr2_");
  if (spr2({symbol}, blas::spr2, to_uplo(uplo), *n, Number{alpha, Type::float64},
      {x, Type::float64, false, *incx, Number{alpha, Type::float64}},
      {y, Type::float64, false, *incy, Number{alpha, Type::float64}}, {A, Type::float64, true, 1})) return;
  return symbol.hand_off<void>(uplo, n, alpha, x, incx, y, incy, A, one_letter);
}

KILN_BLAS_SYMBOL void cblas_dspr2(int layout, int uplo, int n, double alpha, const void* x, int incx, const void* y,
    int incy, void* A) {
  static constinit const Symbol symbol("cblas_dspr2");
  if (spr2({symbol, to_layout(layout)}, blas::spr2, to_uplo(uplo), n, Number{&alpha, Type::float64},
      {x, Type::float64, false, incx, Number{&alpha, Type::float64}},
      {y, Type::float64, false, incy, Number{&alpha, Type::float64}}, {A, Type::float64, true, 1})) return;
  return symbol.hand_off<void>(layout, uplo, n, alpha, x, incx, y, incy, A);
}

KILN_BLAS_SYMBOL void chpr2_(const char* uplo, const int* n, const void* alpha, const void* x, const int* incx,
    const void* y, const int* incy, void* A) {
  static constinit const Symbol symbol("chpr2_");
  if (spr2({symbol}, blas::hpr2, to_uplo(uplo), *n, Number{alpha, Type::complex_float32},
      {x, Type::complex_float32, false, *incx, Number{alpha, Type::complex_float32}},
      {y, Type::complex_float32, false, *incy, Number{alpha, Type::complex_float32}},
      {A, Type::complex_float32, true, 1})) return;
  return symbol.hand_off<void>(uplo, n, alpha, x, incx, y, incy, A, one_letter);
}

KILN_BLAS_SYMBOL void cblas_chpr2(int layout, int uplo, int n, const void* alpha, const void* x, int incx,
    const void* y, int incy, void* A) {
  static constinit const Symbol symbol("cblas_chpr2");
  if (spr2({symbol, to_layout(layout)}, blas::hpr2, to_uplo(uplo), n, Number{alpha, Type::complex_float32},
      {x, Type::complex_float32, false, incx, Number{alpha, Type::complex_float32}},
      {y, Type::complex_float32, false, incy, Number{alpha, Type::complex_float32}},
      {A, Type::complex_float32, true, 1})) return;
  return symbol.hand_off<void>(layout, uplo, n, alpha, x, incx, y, incy, A);
}

KILN_BLAS_SYMBOL void zhpr2_(const char* uplo, const int* n, const void* alpha, const void* x, const int* incx,
    const void* y, const int* incy, void* A) {
  static constinit const Symbol symbol("zhpr2_");
  if (spr2({symbol}, blas::hpr2, to_uplo(uplo), *n, Number{alpha, Type::complex_float64},
      {x, Type::complex_float64, false, *incx, Number{alpha, Type::complex_float64}},
      {y, Type::complex_float64, false, *incy, Number{alpha, Type::complex_float64}},
      {A, Type::complex_float64, true, 1})) return;
  return symbol.hand_off<void>(uplo, n, alpha, x, incx, y, incy, A, one_letter);
}

KILN_BLAS_SYMBOL void cblas_zhpr2(int layout, int uplo, int n, const void* alpha, const void* x, int incx,
    const void* y, int incy, void* A) {
  static constinit const Symbol symbol("cblas_zhpr2");
  if (spr2({symbol, to_layout(layout)}, blas::hpr2, to_uplo(uplo), n, Number{alpha, Type::complex_float64},
      {x, Type::complex_float64, false, incx, Number{alpha, Type::complex_float64}},
      {y, Type::complex_float64, false, incy, Number{alpha, Type::complex_float64}},
      {A, Type::complex_float64, true, 1})) return;
  return symbol.hand_off<void>(layout, uplo, n, alpha, x, incx, y, incy, A);
}

KILN_BLAS_SYMBOL void sgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k,
    const void* alpha, const void* A, const int* lda, const void* B, const int* ldb, const void* beta, void* C,
    const int* ldc) {
  static constinit const Symbol symbol("sgemm_");
  if (gemm({symbol}, blas::gemm, to_op(transa), to_op(transb), *m, *n, *k, Number{alpha, Type::float32},
      {A, Type::float32, false, *lda, Number{alpha, Type::float32}},
      {B, Type::float32, false, *ldb, Number{alpha, Type::float32}}, Number{beta, Type::float32},
      {C, Type::float32, true, *ldc, Number{beta, Type::float32}})) return;
  return symbol.hand_off<void>(transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_sgemm(int layout, int transa, int transb, int m, int n, int k, float alpha, const void* A,
    int lda, const void* B, int ldb, float beta, void* C, int ldc) {
  static constinit const Symbol symbol("cblas_sgemm");
  if (gemm({symbol, to_layout(layout)}, blas::gemm, to_op(transa), to_op(transb), m, n, k,
      Number{&alpha, Type::float32}, {A, Type::float32, false, lda, Number{&alpha, Type::float32}},
      {B, Type::float32, false, ldb, Number{&alpha, Type::float32}}, Number{&beta, Type::float32},
      {C, Type::float32, true, ldc, Number{&beta, Type::float32}})) return;
  return symbol.hand_off<void>(layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

KILN_BLAS_SYMBOL void dgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k,
    const void* alpha, const void* A, const int* lda, const void* B, const int* ldb, const void* beta, void* C,
    const int* ldc) {
  static constinit const Symbol symbol("dgemm_");
  if (gemm({symbol}, blas::gemm, to_op(transa), to_op(transb), *m, *n, *k, Number{alpha, Type::float64},
      {A, Type::float64, false, *lda, Number{alpha, Type::float64}},
      {B, Type::float64, false, *ldb, Number{alpha, Type::float64}}, Number{beta, Type::float64},
      {C, Type::float64, true, *ldc, Number{beta, Type::float64}})) return;
  return symbol.hand_off<void>(transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_dgemm(int layout, int transa, int transb, int m, int n, int k, double alpha, const void* A,
    int lda, const void* B, int ldb, double beta, void* C, int ldc) {
  static constinit const Symbol symbol("cblas_dgemm");
  if (gemm({symbol, to_layout(layout)}, blas::gemm, to_op(transa), to_op(transb), m, n, k,
      Number{&alpha, Type::float64}, {A, Type::float64, false, lda, Number{&alpha, Type::float64}},
      {B, Type::float64, false, ldb, Number{&alpha, Type::float64}}, Number{&beta, Type::float64},
      {C, Type::float64, true, ldc, Number{&beta, Type::float64}})) return;
  return symbol.hand_off<void>(layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

KILN_BLAS_SYMBOL void cgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k,
    const void* alpha, const void* A, const int* lda, const void* B, const int* ldb, const void* beta, void* C,
    const int* ldc) {
  static constinit const Symbol symbol("cgemm_");
  if (gemm({symbol}, blas::gemm, to_op(transa), to_op(transb), *m, *n, *k, Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, *lda, Number{alpha, Type::complex_float32}},
      {B, Type::complex_float32, false, *ldb, Number{alpha, Type::complex_float32}},
      Number{beta, Type::complex_float32},
      {C, Type::complex_float32, true, *ldc, Number{beta, Type::complex_float32}})) return;
  return symbol.hand_off<void>(transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_cgemm(int layout, int transa, int transb, int m, int n, int k, const void* alpha,
    const void* A, int lda, const void* B, int ldb, const void* beta, void* C, int ldc) {
  static constinit const Symbol symbol("cblas_cgemm");
  if (gemm({symbol, to_layout(layout)}, blas::gemm, to_op(transa), to_op(transb), m, n, k,
      Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, lda, Number{alpha, Type::complex_float32}},
      {B, Type::complex_float32, false, ldb, Number{alpha, Type::complex_float32}}, Number{beta, Type::complex_float32},
      {C, Type::complex_float32, true, ldc, Number{beta, Type::complex_float32}})) return;
  return symbol.hand_off<void>(layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

KILN_BLAS_SYMBOL void zgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k,
    const void* alpha, const void* A, const int* lda, const void* B, const int* ldb, const void* beta, void* C,
    const int* ldc) {
  static constinit const Symbol symbol("zgemm_");
  if (gemm({symbol}, blas::gemm, to_op(transa), to_op(transb), *m, *n, *k, Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, *lda, Number{alpha, Type::complex_float64}},
      {B, Type::complex_float64, false, *ldb, Number{alpha, Type::complex_float64}},
      Number{beta, Type::complex_float64},
      {C, Type::complex_float64, true, *ldc, Number{beta, Type::complex_float64}})) return;
  return symbol.hand_off<void>(transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_zgemm(int layout, int transa, int transb, int m, int n, int k, const void* alpha,
    const void* A, int lda, const void* B, int ldb, const void* beta, void* C, int ldc) {
  static constinit const Symbol symbol("cblas_zgemm");
  if (gemm({symbol, to_layout(layout)}, blas::gemm, to_op(transa), to_op(transb), m, n, k,
      Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, lda, Number{alpha, Type::complex_float64}},
      {B, Type::complex_float64, false, ldb, Number{alpha, Type::complex_float64}}, Number{beta, Type::complex_float64},
      {C, Type::complex_float64, true, ldc, Number{beta, Type::complex_float64}})) return;
  return symbol.hand_off<void>(layout, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

KILN_BLAS_SYMBOL void ssymm_(const char* side, const char* uplo, const int* m, const int* n, const void* alpha,
    const void* A, const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  static constinit const Symbol symbol("ssymm_");
  if (symm({symbol}, blas::symm, to_side(side), to_uplo(uplo), *m, *n, Number{alpha, Type::float32},
      {A, Type::float32, false, *lda, Number{alpha, Type::float32}},
      {B, Type::float32, false, *ldb, Number{alpha, Type::float32}}, Number{beta, Type::float32},
      {C, Type::float32, true, *ldc, Number{beta, Type::float32}})) return;
  return symbol.hand_off<void>(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_ssymm(int layout, int side, int uplo, int m, int n, float alpha, const void* A, int lda,
    const void* B, int ldb, float beta, void* C, int ldc) {
  static constinit const Symbol symbol("cblas_ssymm");
  if (symm({symbol, to_layout(layout)}, blas::symm, to_side(side), to_uplo(uplo), m, n, Number{&alpha, Type::float32},
      {A, Type::float32, false, lda, Number{&alpha, Type::float32}},
      {B, Type::float32, false, ldb, Number{&alpha, Type::float32}}, Number{&beta, Type::float32},
      {C, Type::float32, true, ldc, Number{&beta, Type::float32}})) return;
  return symbol.hand_off<void>(layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

KILN_BLAS_SYMBOL void dsymm_(const char* side, const char* uplo, const int* m, const int* n, const void* alpha,
    const void* A, const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  static constinit const Symbol symbol("dsymm_");
  if (symm({symbol}, blas::symm, to_side(side), to_uplo(uplo), *m, *n, Number{alpha, Type::float64},
      {A, Type::float64, false, *lda, Number{alpha, Type::float64}},
      {B, Type::float64, false, *ldb, Number{alpha, Type::float64}}, Number{beta, Type::float64},
      {C, Type::float64, true, *ldc, Number{beta, Type::float64}})) return;
  return symbol.hand_off<void>(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_dsymm(int layout, int side, int uplo, int m, int n, double alpha, const void* A, int lda,
    const void* B, int ldb, double beta, void* C, int ldc) {
  static constinit const Symbol symbol("cblas_dsymm");
  if (symm({symbol, to_layout(layout)}, blas::symm, to_side(side), to_uplo(uplo), m, n, Number{&alpha, Type::float64},
      {A, Type::float64, false, lda, Number{&alpha, Type::float64}},
      {B, Type::float64, false, ldb, Number{&alpha, Type::float64}}, Number{&beta, Type::float64},
      {C, Type::float64, true, ldc, Number{&beta, Type::float64}})) return;
  return symbol.hand_off<void>(layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

KILN_BLAS_SYMBOL void csymm_(const char* side, const char* uplo, const int* m, const int* n, const void* alpha,
    const void* A, const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  static constinit const Symbol symbol("csymm_");
  if (symm({symbol}, blas::symm, to_side(side), to_uplo(uplo), *m, *n, Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, *lda, Number{alpha, Type::complex_float32}},
      {B, Type::complex_float32, false, *ldb, Number{alpha, Type::complex_float32}},
      Number{beta, Type::complex_float32},
      {C, Type::complex_float32, true, *ldc, Number{beta, Type::complex_float32}})) return;
  return symbol.hand_off<void>(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_csymm(int layout, int side, int uplo, int m, int n, const void* alpha, const void* A,
    int lda, const void* B, int ldb, const void* beta, void* C, int ldc) {
  static constinit const Symbol symbol("cblas_csymm");
  if (symm({symbol, to_layout(layout)}, blas::symm, to_side(side), to_uplo(uplo), m, n,
      Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, lda, Number{alpha, Type::complex_float32}},
      {B, Type::complex_float32, false, ldb, Number{alpha, Type::complex_float32}}, Number{beta, Type::complex_float32},
      {C, Type::complex_float32, true, ldc, Number{beta, Type::complex_float32}})) return;
  return symbol.hand_off<void>(layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

KILN_BLAS_SYMBOL void zsymm_(const char* side, const char* uplo, const int* m, const int* n, const void* alpha,
    const void* A, const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  static constinit const Symbol symbol("zsymm_");
  if (symm({symbol}, blas::symm, to_side(side), to_uplo(uplo), *m, *n, Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, *lda, Number{alpha, Type::complex_float64}},
      {B, Type::complex_float64, false, *ldb, Number{alpha, Type::complex_float64}},
      Number{beta, Type::complex_float64},
      {C, Type::complex_float64, true, *ldc, Number{beta, Type::complex_float64}})) return;
  return symbol.hand_off<void>(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_zsymm(int layout, int side, int uplo, int m, int n, const void* alpha, const void* A,
    int lda, const void* B, int ldb, const void* beta, void* C, int ldc) {
  static constinit const Symbol symbol("cblas_zsymm");
  if (symm({symbol, to_layout(layout)}, blas::symm, to_side(side), to_uplo(uplo), m, n,
      Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, lda, Number{alpha, Type::complex_float64}},
      {B, Type::complex_float64, false, ldb, Number{alpha, Type::complex_float64}}, Number{beta, Type::complex_float64},
      {C, Type::complex_float64, true, ldc, Number{beta, Type::complex_float64}})) return;
  return symbol.hand_off<void>(layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

KILN_BLAS_SYMBOL void chemm_(const char* side, const char* uplo, const int* m, const int* n, const void* alpha,
    const void* A, const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  static constinit const Symbol symbol("chemm_");
  if (symm({symbol}, blas::hemm, to_side(side), to_uplo(uplo), *m, *n, Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, *lda, Number{alpha, Type::complex_float32}},
      {B, Type::complex_float32, false, *ldb, Number{alpha, Type::complex_float32}},
      Number{beta, Type::complex_float32},
      {C, Type::complex_float32, true, *ldc, Number{beta, Type::complex_float32}})) return;
  return symbol.hand_off<void>(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_chemm(int layout, int side, int uplo, int m, int n, const void* alpha, const void* A,
    int lda, const void* B, int ldb, const void* beta, void* C, int ldc) {
  static constinit const Symbol symbol("cblas_chemm");
  if (symm({symbol, to_layout(layout)}, blas::hemm, to_side(side), to_uplo(uplo), m, n,
      Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, lda, Number{alpha, Type::complex_float32}},
      {B, Type::complex_float32, false, ldb, Number{alpha, Type::complex_float32}}, Number{beta, Type::complex_float32},
      {C, Type::complex_float32, true, ldc, Number{beta, Type::complex_float32}})) return;
  return symbol.hand_off<void>(layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

KILN_BLAS_SYMBOL void zhemm_(const char* side, const char* uplo, const int* m, const int* n, const void* alpha,
    const void* A, const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  static constinit const Symbol symbol("zhemm_");
  if (symm({symbol}, blas::hemm, to_side(side), to_uplo(uplo), *m, *n, Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, *lda, Number{alpha, Type::complex_float64}},
      {B, Type::complex_float64, false, *ldb, Number{alpha, Type::complex_float64}},
      Number{beta, Type::complex_float64},
      {C, Type::complex_float64, true, *ldc, Number{beta, Type::complex_float64}})) return;
  return symbol.hand_off<void>(side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_zhemm(int layout, int side, int uplo, int m, int n, const void* alpha, const void* A,
    int lda, const void* B, int ldb, const void* beta, void* C, int ldc) {
  static constinit const Symbol symbol("cblas_zhemm");
  if (symm({symbol, to_layout(layout)}, blas::hemm, to_side(side), to_uplo(uplo), m, n,
      Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, lda, Number{alpha, Type::complex_float64}},
      {B, Type::complex_float64, false, ldb, Number{alpha, Type::complex_float64}}, Number{beta, Type::complex_float64},
      {C, Type::complex_float64, true, ldc, Number{beta, Type::complex_float64}})) return;
  return symbol.hand_off<void>(layout, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C, ldc);
}

KILN_BLAS_SYMBOL void ssyrk_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha,
    const void* A, const int* lda, const void* beta, void* C, const int* ldc) {
  static constinit const Symbol symbol("ssyrk_");
  if (syrk({symbol}, blas::syrk, to_uplo(uplo), to_op(trans), *n, *k, Number{alpha, Type::float32},
      {A, Type::float32, false, *lda, Number{alpha, Type::float32}}, Number{beta, Type::float32},
      {C, Type::float32, true, *ldc, Number{beta, Type::float32}})) return;
  return symbol.hand_off<void>(uplo, trans, n, k, alpha, A, lda, beta, C, ldc, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_ssyrk(int layout, int uplo, int trans, int n, int k, float alpha, const void* A, int lda,
    float beta, void* C, int ldc) {
  static constinit const Symbol symbol("cblas_ssyrk");
  if (syrk({symbol, to_layout(layout)}, blas::syrk, to_uplo(uplo), to_op(trans), n, k, Number{&alpha, Type::float32},
      {A, Type::float32, false, lda, Number{&alpha, Type::float32}}, Number{&beta, Type::float32},
      {C, Type::float32, true, ldc, Number{&beta, Type::float32}})) return;
  return symbol.hand_off<void>(layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

KILN_BLAS_SYMBOL void dsyrk_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha,
    const void* A, const int* lda, const void* beta, void* C, const int* ldc) {
  static constinit const Symbol symbol("dsyrk_");
  if (syrk({symbol}, blas::syrk, to_uplo(uplo), to_op(trans), *n, *k, Number{alpha, Type::float64},
      {A, Type::float64, false, *lda, Number{alpha, Type::float64}}, Number{beta, Type::float64},
      {C, Type::float64, true, *ldc, Number{beta, Type::float64}})) return;
  return symbol.hand_off<void>(uplo, trans, n, k, alpha, A, lda, beta, C, ldc, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_dsyrk(int layout, int uplo, int trans, int n, int k, double alpha, const void* A, int lda,
    double beta, void* C, int ldc) {
  static constinit const Symbol symbol("cblas_dsyrk");
  if (syrk({symbol, to_layout(layout)}, blas::syrk, to_uplo(uplo), to_op(trans), n, k, Number{&alpha, Type::float64},
      {A, Type::float64, false, lda, Number{&alpha, Type::float64}}, Number{&beta, Type::float64},
      {C, Type::float64, true, ldc, Number{&beta, Type::float64}})) return;
  return symbol.hand_off<void>(layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

KILN_BLAS_SYMBOL void csyrk_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha,
    const void* A, const int* lda, const void* beta, void* C, const int* ldc) {
  static constinit const Symbol symbol("csyrk_");
  if (syrk({symbol}, blas::syrk, to_uplo(uplo), to_op(trans), *n, *k, Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, *lda, Number{alpha, Type::complex_float32}},
      Number{beta, Type::complex_float32},
      {C, Type::complex_float32, true, *ldc, Number{beta, Type::complex_float32}})) return;
  return symbol.hand_off<void>(uplo, trans, n, k, alpha, A, lda, beta, C, ldc, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_csyrk(int layout, int uplo, int trans, int n, int k, const void* alpha, const void* A,
    int lda, const void* beta, void* C, int ldc) {
  static constinit const Symbol symbol("cblas_csyrk");
  if (syrk({symbol, to_layout(layout)}, blas::syrk, to_uplo(uplo), to_op(trans), n, k,
      Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, lda, Number{alpha, Type::complex_float32}}, Number{beta, Type::complex_float32},
      {C, Type::complex_float32, true, ldc, Number{beta, Type::complex_float32}})) return;
  return symbol.hand_off<void>(layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

KILN_BLAS_SYMBOL void zsyrk_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha,
    const void* A, const int* lda, const void* beta, void* C, const int* ldc) {
  static constinit const Symbol symbol("zsyrk_");
  if (syrk({symbol}, blas::syrk, to_uplo(uplo), to_op(trans), *n, *k, Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, *lda, Number{alpha, Type::complex_float64}},
      Number{beta, Type::complex_float64},
      {C, Type::complex_float64, true, *ldc, Number{beta, Type::complex_float64}})) return;
  return symbol.hand_off<void>(uplo, trans, n, k, alpha, A, lda, beta, C, ldc, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_zsyrk(int layout, int uplo, int trans, int n, int k, const void* alpha, const void* A,
    int lda, const void* beta, void* C, int ldc) {
  static constinit const Symbol symbol("cblas_zsyrk");
  if (syrk({symbol, to_layout(layout)}, blas::syrk, to_uplo(uplo), to_op(trans), n, k,
      Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, lda, Number{alpha, Type::complex_float64}}, Number{beta, Type::complex_float64},
      {C, Type::complex_float64, true, ldc, Number{beta, Type::complex_float64}})) return;
  return symbol.hand_off<void>(layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

KILN_BLAS_SYMBOL void cherk_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha,
    const void* A, const int* lda, const void* beta, void* C, const int* ldc) {
  static constinit const Symbol symbol("cherk_");
  if (syrk({symbol}, blas::herk, to_uplo(uplo), to_op(trans), *n, *k, Number{alpha, Type::float32},
      {A, Type::complex_float32, false, *lda, Number{alpha, Type::float32}}, Number{beta, Type::float32},
      {C, Type::complex_float32, true, *ldc, Number{beta, Type::float32}})) return;
  return symbol.hand_off<void>(uplo, trans, n, k, alpha, A, lda, beta, C, ldc, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_cherk(int layout, int uplo, int trans, int n, int k, float alpha, const void* A, int lda,
    float beta, void* C, int ldc) {
  static constinit const Symbol symbol("cblas_cherk");
  if (syrk({symbol, to_layout(layout)}, blas::herk, to_uplo(uplo), to_op(trans), n, k, Number{&alpha, Type::float32},
      {A, Type::complex_float32, false, lda, Number{&alpha, Type::float32}}, Number{&beta, Type::float32},
      {C, Type::complex_float32, true, ldc, Number{&beta, Type::float32}})) return;
  return symbol.hand_off<void>(layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

KILN_BLAS_SYMBOL void zherk_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha,
    const void* A, const int* lda, const void* beta, void* C, const int* ldc) {
  static constinit const Symbol symbol("zherk_");
  if (syrk({symbol}, blas::herk, to_uplo(uplo), to_op(trans), *n, *k, Number{alpha, Type::float64},
      {A, Type::complex_float64, false, *lda, Number{alpha, Type::float64}}, Number{beta, Type::float64},
      {C, Type::complex_float64, true, *ldc, Number{beta, Type::float64}})) return;
  return symbol.hand_off<void>(uplo, trans, n, k, alpha, A, lda, beta, C, ldc, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_zherk(int layout, int uplo, int trans, int n, int k, double alpha, const void* A, int lda,
    double beta, void* C, int ldc) {
  static constinit const Symbol symbol("cblas_zherk");
  if (syrk({symbol, to_layout(layout)}, blas::herk, to_uplo(uplo), to_op(trans), n, k, Number{&alpha, Type::float64},
      {A, Type::complex_float64, false, lda, Number{&alpha, Type::float64}}, Number{&beta, Type::float64},
      {C, Type::complex_float64, true, ldc, Number{&beta, Type::float64}})) return;
  return symbol.hand_off<void>(layout, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}

KILN_BLAS_SYMBOL void ssyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha,
    const void* A, const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  static constinit const Symbol symbol("ssyr2k_");
  if (syr2k({symbol}, blas::syr2k, to_uplo(uplo), to_op(trans), *n, *k, Number{alpha, Type::float32},
      {A, Type::float32, false, *lda, Number{alpha, Type::float32}},
      {B, Type::float32, false, *ldb, Number{alpha, Type::float32}}, Number{beta, Type::float32},
      {C, Type::float32, true, *ldc, Number{beta, Type::float32}})) return;
  return symbol.hand_off<void>(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_ssyr2k(int layout, int uplo, int trans, int n, int k, float alpha, const void* A, int lda,
    const void* B, int ldb, float beta, void* C, int ldc) {
  static constinit const Symbol symbol("cblas_ssyr2k");
  if (syr2k({symbol, to_layout(layout)}, blas::syr2k, to_uplo(uplo), to_op(trans), n, k, Number{&alpha, Type::float32},
      {A, Type::float32, false, lda, Number{&alpha, Type::float32}},
      {B, Type::float32, false, ldb, Number{&alpha, Type::float32}}, Number{&beta, Type::float32},
      {C, Type::float32, true, ldc, Number{&beta, Type::float32}})) return;
  return symbol.hand_off<void>(layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

KILN_BLAS_SYMBOL void dsyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha,
    const void* A, const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  static constinit const Symbol symbol("dsyr2k_");
  if (syr2k({symbol}, blas::syr2k, to_uplo(uplo), to_op(trans), *n, *k, Number{alpha, Type::float64},
      {A, Type::float64, false, *lda, Number{alpha, Type::float64}},
      {B, Type::float64, false, *ldb, Number{alpha, Type::float64}}, Number{beta, Type::float64},
      {C, Type::float64, true, *ldc, Number{beta, Type::float64}})) return;
  return symbol.hand_off<void>(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_dsyr2k(int layout, int uplo, int trans, int n, int k, double alpha, const void* A, int lda,
    const void* B, int ldb, double beta, void* C, int ldc) {
  static constinit const Symbol symbol("cblas_dsyr2k");
  if (syr2k({symbol, to_layout(layout)}, blas::syr2k, to_uplo(uplo), to_op(trans), n, k, Number{&alpha, Type::float64},
      {A, Type::float64, false, lda, Number{&alpha, Type::float64}},
      {B, Type::float64, false, ldb, Number{&alpha, Type::float64}}, Number{&beta, Type::float64},
      {C, Type::float64, true, ldc, Number{&beta, Type::float64}})) return;
  return symbol.hand_off<void>(layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

KILN_BLAS_SYMBOL void csyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha,
    const void* A, const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  static constinit const Symbol symbol("csyr2k_");
  if (syr2k({symbol}, blas::syr2k, to_uplo(uplo), to_op(trans), *n, *k, Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, *lda, Number{alpha, Type::complex_float32}},
      {B, Type::complex_float32, false, *ldb, Number{alpha, Type::complex_float32}},
      Number{beta, Type::complex_float32},
      {C, Type::complex_float32, true, *ldc, Number{beta, Type::complex_float32}})) return;
  return symbol.hand_off<void>(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_csyr2k(int layout, int uplo, int trans, int n, int k, const void* alpha, const void* A,
    int lda, const void* B, int ldb, const void* beta, void* C, int ldc) {
  static constinit const Symbol symbol("cblas_csyr2k");
  if (syr2k({symbol, to_layout(layout)}, blas::syr2k, to_uplo(uplo), to_op(trans), n, k,
      Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, lda, Number{alpha, Type::complex_float32}},
      {B, Type::complex_float32, false, ldb, Number{alpha, Type::complex_float32}}, Number{beta, Type::complex_float32},
      {C, Type::complex_float32, true, ldc, Number{beta, Type::complex_float32}})) return;
  return symbol.hand_off<void>(layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

KILN_BLAS_SYMBOL void zsyr2k_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha,
    const void* A, const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  static constinit const Symbol symbol("zsyr2k_");
  if (syr2k({symbol}, blas::syr2k, to_uplo(uplo), to_op(trans), *n, *k, Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, *lda, Number{alpha, Type::complex_float64}},
      {B, Type::complex_float64, false, *ldb, Number{alpha, Type::complex_float64}},
      Number{beta, Type::complex_float64},
      {C, Type::complex_float64, true, *ldc, Number{beta, Type::complex_float64}})) return;
  return symbol.hand_off<void>(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_zsyr2k(int layout, int uplo, int trans, int n, int k, const void* alpha, const void* A,
    int lda, const void* B, int ldb, const void* beta, void* C, int ldc) {
  static constinit const Symbol symbol("cblas_zsyr2k");
  if (syr2k({symbol, to_layout(layout)}, blas::syr2k, to_uplo(uplo), to_op(trans), n, k,
      Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, lda, Number{alpha, Type::complex_float64}},
      {B, Type::complex_float64, false, ldb, Number{alpha, Type::complex_float64}}, Number{beta, Type::complex_float64},
      {C, Type::complex_float64, true, ldc, Number{beta, Type::complex_float64}})) return;
  return symbol.hand_off<void>(layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

KILN_BLAS_SYMBOL void cher2k_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha,
    const void* A, const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  static constinit const Symbol symbol("cher2k_");
  if (syr2k({symbol}, blas::her2k, to_uplo(uplo), to_op(trans), *n, *k, Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, *lda, Number{alpha, Type::complex_float32}},
      {B, Type::complex_float32, false, *ldb, Number{alpha, Type::complex_float32}}, Number{beta, Type::float32},
      {C, Type::complex_float32, true, *ldc, Number{beta, Type::float32}})) return;
  return symbol.hand_off<void>(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_cher2k(int layout, int uplo, int trans, int n, int k, const void* alpha, const void* A,
    int lda, const void* B, int ldb, float beta, void* C, int ldc) {
  static constinit const Symbol symbol("cblas_cher2k");
  if (syr2k({symbol, to_layout(layout)}, blas::her2k, to_uplo(uplo), to_op(trans), n, k,
      Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, lda, Number{alpha, Type::complex_float32}},
      {B, Type::complex_float32, false, ldb, Number{alpha, Type::complex_float32}}, Number{&beta, Type::float32},
      {C, Type::complex_float32, true, ldc, Number{&beta, Type::float32}})) return;
  return symbol.hand_off<void>(layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

KILN_BLAS_SYMBOL void zher2k_(const char* uplo, const char* trans, const int* n, const int* k, const void* alpha,
    const void* A, const int* lda, const void* B, const int* ldb, const void* beta, void* C, const int* ldc) {
  static constinit const Symbol symbol("zher2k_");
  if (syr2k({symbol}, blas::her2k, to_uplo(uplo), to_op(trans), *n, *k, Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, *lda, Number{alpha, Type::complex_float64}},
      {B, Type::complex_float64, false, *ldb, Number{alpha, Type::complex_float64}}, Number{beta, Type::float64},
      {C, Type::complex_float64, true, *ldc, Number{beta, Type::float64}})) return;
  return symbol.hand_off<void>(uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc, one_letter, one_letter);
}

KILN_BLAS_SYMBOL void cblas_zher2k(int layout, int uplo, int trans, int n, int k, const void* alpha, const void* A,
    int lda, const void* B, int ldb, double beta, void* C, int ldc) {
  static constinit const Symbol symbol("cblas_zher2k");
  if (syr2k({symbol, to_layout(layout)}, blas::her2k, to_uplo(uplo), to_op(trans), n, k,
      Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, lda, Number{alpha, Type::complex_float64}},
      {B, Type::complex_float64, false, ldb, Number{alpha, Type::complex_float64}}, Number{&beta, Type::float64},
      {C, Type::complex_float64, true, ldc, Number{&beta, Type::float64}})) return;
  return symbol.hand_off<void>(layout, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C, ldc);
}

KILN_BLAS_SYMBOL void strmm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m,
    const int* n, const void* alpha, const void* A, const int* lda, void* B, const int* ldb) {
  static constinit const Symbol symbol("strmm_");
  if (trmm({symbol}, blas::trmm, to_side(side), to_uplo(uplo), to_op(trans), to_diag(diag), *m, *n,
      Number{alpha, Type::float32}, {A, Type::float32, false, *lda, Number{alpha, Type::float32}},
      {B, Type::float32, true, *ldb})) return;
  return symbol.hand_off<void>(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, one_letter, one_letter, one_letter,
      one_letter);
}

KILN_BLAS_SYMBOL void cblas_strmm(int layout, int side, int uplo, int trans, int diag, int m, int n, float alpha,
    const void* A, int lda, void* B, int ldb) {
  static constinit const Symbol symbol("cblas_strmm");
  if (trmm({symbol, to_layout(layout)}, blas::trmm, to_side(side), to_uplo(uplo), to_op(trans), to_diag(diag), m, n,
      Number{&alpha, Type::float32}, {A, Type::float32, false, lda, Number{&alpha, Type::float32}},
      {B, Type::float32, true, ldb})) return;
  return symbol.hand_off<void>(layout, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

KILN_BLAS_SYMBOL void dtrmm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m,
    const int* n, const void* alpha, const void* A, const int* lda, void* B, const int* ldb) {
  static constinit const Symbol symbol("dtrmm_");
  if (trmm({symbol}, blas::trmm, to_side(side), to_uplo(uplo), to_op(trans), to_diag(diag), *m, *n,
      Number{alpha, Type::float64}, {A, Type::float64, false, *lda, Number{alpha, Type::float64}},
      {B, Type::float64, true, *ldb})) return;
  return symbol.hand_off<void>(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, one_letter, one_letter, one_letter,
      one_letter);
}

KILN_BLAS_SYMBOL void cblas_dtrmm(int layout, int side, int uplo, int trans, int diag, int m, int n, double alpha,
    const void* A, int lda, void* B, int ldb) {
  static constinit const Symbol symbol("cblas_dtrmm");
  if (trmm({symbol, to_layout(layout)}, blas::trmm, to_side(side), to_uplo(uplo), to_op(trans), to_diag(diag), m, n,
      Number{&alpha, Type::float64}, {A, Type::float64, false, lda, Number{&alpha, Type::float64}},
      {B, Type::float64, true, ldb})) return;
  return symbol.hand_off<void>(layout, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

KILN_BLAS_SYMBOL void ctrmm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m,
    const int* n, const void* alpha, const void* A, const int* lda, void* B, const int* ldb) {
  static constinit const Symbol symbol("ctrmm_");
  if (trmm({symbol}, blas::trmm, to_side(side), to_uplo(uplo), to_op(trans), to_diag(diag), *m, *n,
      Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, *lda, Number{alpha, Type::complex_float32}},
      {B, Type::complex_float32, true, *ldb})) return;
  return symbol.hand_off<void>(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, one_letter, one_letter, one_letter,
      one_letter);
}

KILN_BLAS_SYMBOL void cblas_ctrmm(int layout, int side, int uplo, int trans, int diag, int m, int n, const void* alpha,
    const void* A, int lda, void* B, int ldb) {
  static constinit const Symbol symbol("cblas_ctrmm");
  if (trmm({symbol, to_layout(layout)}, blas::trmm, to_side(side), to_uplo(uplo), to_op(trans), to_diag(diag), m, n,
      Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, lda, Number{alpha, Type::complex_float32}},
      {B, Type::complex_float32, true, ldb})) return;
  return symbol.hand_off<void>(layout, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

KILN_BLAS_SYMBOL void ztrmm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m,
    const int* n, const void* alpha, const void* A, const int* lda, void* B, const int* ldb) {
  static constinit const Symbol symbol("ztrmm_");
  if (trmm({symbol}, blas::trmm, to_side(side), to_uplo(uplo), to_op(trans), to_diag(diag), *m, *n,
      Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, *lda, Number{alpha, Type::complex_float64}},
      {B, Type::complex_float64, true, *ldb})) return;
  return symbol.hand_off<void>(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, one_letter, one_letter, one_letter,
      one_letter);
}

KILN_BLAS_SYMBOL void cblas_ztrmm(int layout, int side, int uplo, int trans, int diag, int m, int n, const void* alpha,
    const void* A, int lda, void* B, int ldb) {
  static constinit const Symbol symbol("cblas_ztrmm");
  if (trmm({symbol, to_layout(layout)}, blas::trmm, to_side(side), to_uplo(uplo), to_op(trans), to_diag(diag), m, n,
      Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, lda, Number{alpha, Type::complex_float64}},
      {B, Type::complex_float64, true, ldb})) return;
  return symbol.hand_off<void>(layout, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

KILN_BLAS_SYMBOL void strsm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m,
    const int* n, const void* alpha, const void* A, const int* lda, void* B, const int* ldb) {
  static constinit const Symbol symbol("strsm_");
  if (trmm({symbol}, blas::trsm, to_side(side), to_uplo(uplo), to_op(trans), to_diag(diag), *m, *n,
      Number{alpha, Type::float32}, {A, Type::float32, false, *lda, Number{alpha, Type::float32}},
      {B, Type::float32, true, *ldb})) return;
  return symbol.hand_off<void>(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, one_letter, one_letter, one_letter,
      one_letter);
}

KILN_BLAS_SYMBOL void cblas_strsm(int layout, int side, int uplo, int trans, int diag, int m, int n, float alpha,
    const void* A, int lda, void* B, int ldb) {
  static constinit const Symbol symbol("cblas_strsm");
  if (trmm({symbol, to_layout(layout)}, blas::trsm, to_side(side), to_uplo(uplo), to_op(trans), to_diag(diag), m, n,
      Number{&alpha, Type::float32}, {A, Type::float32, false, lda, Number{&alpha, Type::float32}},
      {B, Type::float32, true, ldb})) return;
  return symbol.hand_off<void>(layout, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

KILN_BLAS_SYMBOL void dtrsm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m,
    const int* n, const void* alpha, const void* A, const int* lda, void* B, const int* ldb) {
  static constinit const Symbol symbol("dtrsm_");
  if (trmm({symbol}, blas::trsm, to_side(side), to_uplo(uplo), to_op(trans), to_diag(diag), *m, *n,
      Number{alpha, Type::float64}, {A, Type::float64, false, *lda, Number{alpha, Type::float64}},
      {B, Type::float64, true, *ldb})) return;
  return symbol.hand_off<void>(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, one_letter, one_letter, one_letter,
      one_letter);
}

KILN_BLAS_SYMBOL void cblas_dtrsm(int layout, int side, int uplo, int trans, int diag, int m, int n, double alpha,
    const void* A, int lda, void* B, int ldb) {
  static constinit const Symbol symbol("cblas_dtrsm");
  if (trmm({symbol, to_layout(layout)}, blas::trsm, to_side(side), to_uplo(uplo), to_op(trans), to_diag(diag), m, n,
      Number{&alpha, Type::float64}, {A, Type::float64, false, lda, Number{&alpha, Type::float64}},
      {B, Type::float64, true, ldb})) return;
  return symbol.hand_off<void>(layout, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

KILN_BLAS_SYMBOL void ctrsm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m,
    const int* n, const void* alpha, const void* A, const int* lda, void* B, const int* ldb) {
  static constinit const Symbol symbol("ctrsm_");
  if (trmm({symbol}, blas::trsm, to_side(side), to_uplo(uplo), to_op(trans), to_diag(diag), *m, *n,
      Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, *lda, Number{alpha, Type::complex_float32}},
      {B, Type::complex_float32, true, *ldb})) return;
  return symbol.hand_off<void>(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, one_letter, one_letter, one_letter,
      one_letter);
}

KILN_BLAS_SYMBOL void cblas_ctrsm(int layout, int side, int uplo, int trans, int diag, int m, int n, const void* alpha,
    const void* A, int lda, void* B, int ldb) {
  static constinit const Symbol symbol("cblas_ctrsm");
  if (trmm({symbol, to_layout(layout)}, blas::trsm, to_side(side), to_uplo(uplo), to_op(trans), to_diag(diag), m, n,
      Number{alpha, Type::complex_float32},
      {A, Type::complex_float32, false, lda, Number{alpha, Type::complex_float32}},
      {B, Type::complex_float32, true, ldb})) return;
  return symbol.hand_off<void>(layout, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

KILN_BLAS_SYMBOL void ztrsm_(const char* side, const char* uplo, const char* trans, const char* diag, const int* m,
    const int* n, const void* alpha, const void* A, const int* lda, void* B, const int* ldb) {
  static constinit const Symbol symbol("ztrsm_");
  if (trmm({symbol}, blas::trsm, to_side(side), to_uplo(uplo), to_op(trans), to_diag(diag), *m, *n,
      Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, *lda, Number{alpha, Type::complex_float64}},
      {B, Type::complex_float64, true, *ldb})) return;
  return symbol.hand_off<void>(side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb, one_letter, one_letter, one_letter,
      one_letter);
}

KILN_BLAS_SYMBOL void cblas_ztrsm(int layout, int side, int uplo, int trans, int diag, int m, int n, const void* alpha,
    const void* A, int lda, void* B, int ldb) {
  static constinit const Symbol symbol("cblas_ztrsm");
  if (trmm({symbol, to_layout(layout)}, blas::trsm, to_side(side), to_uplo(uplo), to_op(trans), to_diag(diag), m, n,
      Number{alpha, Type::complex_float64},
      {A, Type::complex_float64, false, lda, Number{alpha, Type::complex_float64}},
      {B, Type::complex_float64, true, ldb})) return;
  return symbol.hand_off<void>(layout, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb);
}

}
