/* Generated from bindings/generate/table. Do not edit: run `python3 bindings/generate`. */
/* clang-format off */

/* The fused kernels of Krylov solvers, under the names and argument orders that QUDA gave them. Each makes one pass
 * over contiguous vectors of n elements. Steps run in order and see earlier updates.
 *
 * <x,y> is the sum of conj(x) * y, and |x|^2 is the square of the Euclidean norm. Several results are adjacent
 * reals, of which a complex one takes two. Scalars and results follow the pointer mode. With n <= 0 the inputs may
 * be null, and the results are 0. A written vector may be passed as an input too, but must not overlap another in
 * any other way.
 *
 * Include <kilnblas.h>. */
#pragma once

#include <kilnblas/types.h>

#ifdef __cplusplus
extern "C" {
#endif

/* caxpbypzYmbwcDotProductUYNormY: z += a * x + b * y; y -= b * w. The results are <u,y> and |y|^2. */
KILN_API kilnblasStatus_t kilnblasFusedScaxpbypzYmbwcDotProductUYNormY(kilnblasHandle_t handle, int64_t n,
    const float* a, const float* x, const float* b, float* y, float* z, const float* w, const float* u, float* results);
KILN_API kilnblasStatus_t kilnblasFusedDcaxpbypzYmbwcDotProductUYNormY(kilnblasHandle_t handle, int64_t n,
    const double* a, const double* x, const double* b, double* y, double* z, const double* w, const double* u,
    double* results);
KILN_API kilnblasStatus_t kilnblasFusedCcaxpbypzYmbwcDotProductUYNormY(kilnblasHandle_t handle, int64_t n,
    const kilnblasComplex* a, const kilnblasComplex* x, const kilnblasComplex* b, kilnblasComplex* y,
    kilnblasComplex* z, const kilnblasComplex* w, const kilnblasComplex* u, float* results);
KILN_API kilnblasStatus_t kilnblasFusedZcaxpbypzYmbwcDotProductUYNormY(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* a, const kilnblasDoubleComplex* x, const kilnblasDoubleComplex* b,
    kilnblasDoubleComplex* y, kilnblasDoubleComplex* z, const kilnblasDoubleComplex* w, const kilnblasDoubleComplex* u,
    double* results);

/* ax: x = a * x. */
KILN_API kilnblasStatus_t kilnblasFusedSax(kilnblasHandle_t handle, int64_t n, const float* a, float* x);
KILN_API kilnblasStatus_t kilnblasFusedDax(kilnblasHandle_t handle, int64_t n, const double* a, double* x);
KILN_API kilnblasStatus_t kilnblasFusedCax(kilnblasHandle_t handle, int64_t n, const float* a, kilnblasComplex* x);
KILN_API kilnblasStatus_t kilnblasFusedZax(kilnblasHandle_t handle, int64_t n, const double* a,
    kilnblasDoubleComplex* x);

/* xpy: y += x. */
KILN_API kilnblasStatus_t kilnblasFusedSxpy(kilnblasHandle_t handle, int64_t n, const float* x, float* y);
KILN_API kilnblasStatus_t kilnblasFusedDxpy(kilnblasHandle_t handle, int64_t n, const double* x, double* y);
KILN_API kilnblasStatus_t kilnblasFusedCxpy(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    kilnblasComplex* y);
KILN_API kilnblasStatus_t kilnblasFusedZxpy(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    kilnblasDoubleComplex* y);

/* mxpy: y -= x. */
KILN_API kilnblasStatus_t kilnblasFusedSmxpy(kilnblasHandle_t handle, int64_t n, const float* x, float* y);
KILN_API kilnblasStatus_t kilnblasFusedDmxpy(kilnblasHandle_t handle, int64_t n, const double* x, double* y);
KILN_API kilnblasStatus_t kilnblasFusedCmxpy(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    kilnblasComplex* y);
KILN_API kilnblasStatus_t kilnblasFusedZmxpy(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    kilnblasDoubleComplex* y);

/* xpay: y = x + a * y. */
KILN_API kilnblasStatus_t kilnblasFusedSxpay(kilnblasHandle_t handle, int64_t n, const float* x, const float* a,
    float* y);
KILN_API kilnblasStatus_t kilnblasFusedDxpay(kilnblasHandle_t handle, int64_t n, const double* x, const double* a,
    double* y);
KILN_API kilnblasStatus_t kilnblasFusedCxpay(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    const float* a, kilnblasComplex* y);
KILN_API kilnblasStatus_t kilnblasFusedZxpay(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    const double* a, kilnblasDoubleComplex* y);

/* axpby: y = a * x + b * y. */
KILN_API kilnblasStatus_t kilnblasFusedSaxpby(kilnblasHandle_t handle, int64_t n, const float* a, const float* x,
    const float* b, float* y);
KILN_API kilnblasStatus_t kilnblasFusedDaxpby(kilnblasHandle_t handle, int64_t n, const double* a, const double* x,
    const double* b, double* y);
KILN_API kilnblasStatus_t kilnblasFusedCaxpby(kilnblasHandle_t handle, int64_t n, const float* a,
    const kilnblasComplex* x, const float* b, kilnblasComplex* y);
KILN_API kilnblasStatus_t kilnblasFusedZaxpby(kilnblasHandle_t handle, int64_t n, const double* a,
    const kilnblasDoubleComplex* x, const double* b, kilnblasDoubleComplex* y);

/* caxpby: y = a * x + b * y. */
KILN_API kilnblasStatus_t kilnblasFusedScaxpby(kilnblasHandle_t handle, int64_t n, const float* a, const float* x,
    const float* b, float* y);
KILN_API kilnblasStatus_t kilnblasFusedDcaxpby(kilnblasHandle_t handle, int64_t n, const double* a, const double* x,
    const double* b, double* y);
KILN_API kilnblasStatus_t kilnblasFusedCcaxpby(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* a,
    const kilnblasComplex* x, const kilnblasComplex* b, kilnblasComplex* y);
KILN_API kilnblasStatus_t kilnblasFusedZcaxpby(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* a,
    const kilnblasDoubleComplex* x, const kilnblasDoubleComplex* b, kilnblasDoubleComplex* y);

/* cxpaypbz: z = x + a * y + b * z. */
KILN_API kilnblasStatus_t kilnblasFusedScxpaypbz(kilnblasHandle_t handle, int64_t n, const float* x, const float* a,
    const float* y, const float* b, float* z);
KILN_API kilnblasStatus_t kilnblasFusedDcxpaypbz(kilnblasHandle_t handle, int64_t n, const double* x, const double* a,
    const double* y, const double* b, double* z);
KILN_API kilnblasStatus_t kilnblasFusedCcxpaypbz(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    const kilnblasComplex* a, const kilnblasComplex* y, const kilnblasComplex* b, kilnblasComplex* z);
KILN_API kilnblasStatus_t kilnblasFusedZcxpaypbz(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    const kilnblasDoubleComplex* a, const kilnblasDoubleComplex* y, const kilnblasDoubleComplex* b,
    kilnblasDoubleComplex* z);

/* axpyBzpcx: y += a * x; x = b * z + c * x. */
KILN_API kilnblasStatus_t kilnblasFusedSaxpyBzpcx(kilnblasHandle_t handle, int64_t n, const float* a, float* x,
    float* y, const float* b, const float* z, const float* c);
KILN_API kilnblasStatus_t kilnblasFusedDaxpyBzpcx(kilnblasHandle_t handle, int64_t n, const double* a, double* x,
    double* y, const double* b, const double* z, const double* c);
KILN_API kilnblasStatus_t kilnblasFusedCaxpyBzpcx(kilnblasHandle_t handle, int64_t n, const float* a,
    kilnblasComplex* x, kilnblasComplex* y, const float* b, const kilnblasComplex* z, const float* c);
KILN_API kilnblasStatus_t kilnblasFusedZaxpyBzpcx(kilnblasHandle_t handle, int64_t n, const double* a,
    kilnblasDoubleComplex* x, kilnblasDoubleComplex* y, const double* b, const kilnblasDoubleComplex* z,
    const double* c);

/* axpyZpbx: y += a * x; x = z + b * x. */
KILN_API kilnblasStatus_t kilnblasFusedSaxpyZpbx(kilnblasHandle_t handle, int64_t n, const float* a, float* x, float* y,
    const float* z, const float* b);
KILN_API kilnblasStatus_t kilnblasFusedDaxpyZpbx(kilnblasHandle_t handle, int64_t n, const double* a, double* x,
    double* y, const double* z, const double* b);
KILN_API kilnblasStatus_t kilnblasFusedCaxpyZpbx(kilnblasHandle_t handle, int64_t n, const float* a, kilnblasComplex* x,
    kilnblasComplex* y, const kilnblasComplex* z, const float* b);
KILN_API kilnblasStatus_t kilnblasFusedZaxpyZpbx(kilnblasHandle_t handle, int64_t n, const double* a,
    kilnblasDoubleComplex* x, kilnblasDoubleComplex* y, const kilnblasDoubleComplex* z, const double* b);

/* caxpbypz: z += a * x + b * y. */
KILN_API kilnblasStatus_t kilnblasFusedScaxpbypz(kilnblasHandle_t handle, int64_t n, const float* a, const float* x,
    const float* b, const float* y, float* z);
KILN_API kilnblasStatus_t kilnblasFusedDcaxpbypz(kilnblasHandle_t handle, int64_t n, const double* a, const double* x,
    const double* b, const double* y, double* z);
KILN_API kilnblasStatus_t kilnblasFusedCcaxpbypz(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* a,
    const kilnblasComplex* x, const kilnblasComplex* b, const kilnblasComplex* y, kilnblasComplex* z);
KILN_API kilnblasStatus_t kilnblasFusedZcaxpbypz(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* a,
    const kilnblasDoubleComplex* x, const kilnblasDoubleComplex* b, const kilnblasDoubleComplex* y,
    kilnblasDoubleComplex* z);

/* caxpbypczpw: w += a * x + b * y + c * z. */
KILN_API kilnblasStatus_t kilnblasFusedScaxpbypczpw(kilnblasHandle_t handle, int64_t n, const float* a, const float* x,
    const float* b, const float* y, const float* c, const float* z, float* w);
KILN_API kilnblasStatus_t kilnblasFusedDcaxpbypczpw(kilnblasHandle_t handle, int64_t n, const double* a,
    const double* x, const double* b, const double* y, const double* c, const double* z, double* w);
KILN_API kilnblasStatus_t kilnblasFusedCcaxpbypczpw(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* a,
    const kilnblasComplex* x, const kilnblasComplex* b, const kilnblasComplex* y, const kilnblasComplex* c,
    const kilnblasComplex* z, kilnblasComplex* w);
KILN_API kilnblasStatus_t kilnblasFusedZcaxpbypczpw(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* a,
    const kilnblasDoubleComplex* x, const kilnblasDoubleComplex* b, const kilnblasDoubleComplex* y,
    const kilnblasDoubleComplex* c, const kilnblasDoubleComplex* z, kilnblasDoubleComplex* w);

/* caxpbypzYmbw: z += a * x + b * y; y -= b * w. */
KILN_API kilnblasStatus_t kilnblasFusedScaxpbypzYmbw(kilnblasHandle_t handle, int64_t n, const float* a, const float* x,
    const float* b, float* y, float* z, const float* w);
KILN_API kilnblasStatus_t kilnblasFusedDcaxpbypzYmbw(kilnblasHandle_t handle, int64_t n, const double* a,
    const double* x, const double* b, double* y, double* z, const double* w);
KILN_API kilnblasStatus_t kilnblasFusedCcaxpbypzYmbw(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* a,
    const kilnblasComplex* x, const kilnblasComplex* b, kilnblasComplex* y, kilnblasComplex* z,
    const kilnblasComplex* w);
KILN_API kilnblasStatus_t kilnblasFusedZcaxpbypzYmbw(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* a,
    const kilnblasDoubleComplex* x, const kilnblasDoubleComplex* b, kilnblasDoubleComplex* y, kilnblasDoubleComplex* z,
    const kilnblasDoubleComplex* w);

/* cabxpyAx: x = a * x; y += b * x. */
KILN_API kilnblasStatus_t kilnblasFusedScabxpyAx(kilnblasHandle_t handle, int64_t n, const float* a, const float* b,
    float* x, float* y);
KILN_API kilnblasStatus_t kilnblasFusedDcabxpyAx(kilnblasHandle_t handle, int64_t n, const double* a, const double* b,
    double* x, double* y);
KILN_API kilnblasStatus_t kilnblasFusedCcabxpyAx(kilnblasHandle_t handle, int64_t n, const float* a,
    const kilnblasComplex* b, kilnblasComplex* x, kilnblasComplex* y);
KILN_API kilnblasStatus_t kilnblasFusedZcabxpyAx(kilnblasHandle_t handle, int64_t n, const double* a,
    const kilnblasDoubleComplex* b, kilnblasDoubleComplex* x, kilnblasDoubleComplex* y);

/* caxpyXmaz: y += a * x; x -= a * z. */
KILN_API kilnblasStatus_t kilnblasFusedScaxpyXmaz(kilnblasHandle_t handle, int64_t n, const float* a, float* x,
    float* y, const float* z);
KILN_API kilnblasStatus_t kilnblasFusedDcaxpyXmaz(kilnblasHandle_t handle, int64_t n, const double* a, double* x,
    double* y, const double* z);
KILN_API kilnblasStatus_t kilnblasFusedCcaxpyXmaz(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* a,
    kilnblasComplex* x, kilnblasComplex* y, const kilnblasComplex* z);
KILN_API kilnblasStatus_t kilnblasFusedZcaxpyXmaz(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* a,
    kilnblasDoubleComplex* x, kilnblasDoubleComplex* y, const kilnblasDoubleComplex* z);

/* tripleCGUpdate: y += a * w; z -= a * x; w = z + b * w. */
KILN_API kilnblasStatus_t kilnblasFusedStripleCGUpdate(kilnblasHandle_t handle, int64_t n, const float* a,
    const float* b, const float* x, float* y, float* z, float* w);
KILN_API kilnblasStatus_t kilnblasFusedDtripleCGUpdate(kilnblasHandle_t handle, int64_t n, const double* a,
    const double* b, const double* x, double* y, double* z, double* w);
KILN_API kilnblasStatus_t kilnblasFusedCtripleCGUpdate(kilnblasHandle_t handle, int64_t n, const float* a,
    const float* b, const kilnblasComplex* x, kilnblasComplex* y, kilnblasComplex* z, kilnblasComplex* w);
KILN_API kilnblasStatus_t kilnblasFusedZtripleCGUpdate(kilnblasHandle_t handle, int64_t n, const double* a,
    const double* b, const kilnblasDoubleComplex* x, kilnblasDoubleComplex* y, kilnblasDoubleComplex* z,
    kilnblasDoubleComplex* w);

/* axpyNorm: y += a * x. The result is |y|^2. */
KILN_API kilnblasStatus_t kilnblasFusedSaxpyNorm(kilnblasHandle_t handle, int64_t n, const float* a, const float* x,
    float* y, float* result);
KILN_API kilnblasStatus_t kilnblasFusedDaxpyNorm(kilnblasHandle_t handle, int64_t n, const double* a, const double* x,
    double* y, double* result);
KILN_API kilnblasStatus_t kilnblasFusedCaxpyNorm(kilnblasHandle_t handle, int64_t n, const float* a,
    const kilnblasComplex* x, kilnblasComplex* y, float* result);
KILN_API kilnblasStatus_t kilnblasFusedZaxpyNorm(kilnblasHandle_t handle, int64_t n, const double* a,
    const kilnblasDoubleComplex* x, kilnblasDoubleComplex* y, double* result);

/* caxpyNorm: y += a * x. The result is |y|^2. */
KILN_API kilnblasStatus_t kilnblasFusedScaxpyNorm(kilnblasHandle_t handle, int64_t n, const float* a, const float* x,
    float* y, float* result);
KILN_API kilnblasStatus_t kilnblasFusedDcaxpyNorm(kilnblasHandle_t handle, int64_t n, const double* a, const double* x,
    double* y, double* result);
KILN_API kilnblasStatus_t kilnblasFusedCcaxpyNorm(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* a,
    const kilnblasComplex* x, kilnblasComplex* y, float* result);
KILN_API kilnblasStatus_t kilnblasFusedZcaxpyNorm(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* a,
    const kilnblasDoubleComplex* x, kilnblasDoubleComplex* y, double* result);

/* xmyNorm: y = x - y. The result is |y|^2. */
KILN_API kilnblasStatus_t kilnblasFusedSxmyNorm(kilnblasHandle_t handle, int64_t n, const float* x, float* y,
    float* result);
KILN_API kilnblasStatus_t kilnblasFusedDxmyNorm(kilnblasHandle_t handle, int64_t n, const double* x, double* y,
    double* result);
KILN_API kilnblasStatus_t kilnblasFusedCxmyNorm(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    kilnblasComplex* y, float* result);
KILN_API kilnblasStatus_t kilnblasFusedZxmyNorm(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    kilnblasDoubleComplex* y, double* result);

/* caxpyXmazNormX: y += a * x; x -= a * z. The result is |x|^2. */
KILN_API kilnblasStatus_t kilnblasFusedScaxpyXmazNormX(kilnblasHandle_t handle, int64_t n, const float* a, float* x,
    float* y, const float* z, float* result);
KILN_API kilnblasStatus_t kilnblasFusedDcaxpyXmazNormX(kilnblasHandle_t handle, int64_t n, const double* a, double* x,
    double* y, const double* z, double* result);
KILN_API kilnblasStatus_t kilnblasFusedCcaxpyXmazNormX(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* a,
    kilnblasComplex* x, kilnblasComplex* y, const kilnblasComplex* z, float* result);
KILN_API kilnblasStatus_t kilnblasFusedZcaxpyXmazNormX(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* a, kilnblasDoubleComplex* x, kilnblasDoubleComplex* y, const kilnblasDoubleComplex* z,
    double* result);

/* cabxpyAxNorm: x = a * x; y += b * x. The result is |y|^2. */
KILN_API kilnblasStatus_t kilnblasFusedScabxpyAxNorm(kilnblasHandle_t handle, int64_t n, const float* a, const float* b,
    float* x, float* y, float* result);
KILN_API kilnblasStatus_t kilnblasFusedDcabxpyAxNorm(kilnblasHandle_t handle, int64_t n, const double* a,
    const double* b, double* x, double* y, double* result);
KILN_API kilnblasStatus_t kilnblasFusedCcabxpyAxNorm(kilnblasHandle_t handle, int64_t n, const float* a,
    const kilnblasComplex* b, kilnblasComplex* x, kilnblasComplex* y, float* result);
KILN_API kilnblasStatus_t kilnblasFusedZcabxpyAxNorm(kilnblasHandle_t handle, int64_t n, const double* a,
    const kilnblasDoubleComplex* b, kilnblasDoubleComplex* x, kilnblasDoubleComplex* y, double* result);

/* xpaycDotzy: y = x + a * y. The result is <z,y>. */
KILN_API kilnblasStatus_t kilnblasFusedSxpaycDotzy(kilnblasHandle_t handle, int64_t n, const float* x, const float* a,
    float* y, const float* z, float* result);
KILN_API kilnblasStatus_t kilnblasFusedDxpaycDotzy(kilnblasHandle_t handle, int64_t n, const double* x, const double* a,
    double* y, const double* z, double* result);
KILN_API kilnblasStatus_t kilnblasFusedCxpaycDotzy(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    const float* a, kilnblasComplex* y, const kilnblasComplex* z, kilnblasComplex* result);
KILN_API kilnblasStatus_t kilnblasFusedZxpaycDotzy(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    const double* a, kilnblasDoubleComplex* y, const kilnblasDoubleComplex* z, kilnblasDoubleComplex* result);

/* caxpyDotzy: y += a * x. The result is <z,y>. */
KILN_API kilnblasStatus_t kilnblasFusedScaxpyDotzy(kilnblasHandle_t handle, int64_t n, const float* a, const float* x,
    float* y, const float* z, float* result);
KILN_API kilnblasStatus_t kilnblasFusedDcaxpyDotzy(kilnblasHandle_t handle, int64_t n, const double* a, const double* x,
    double* y, const double* z, double* result);
KILN_API kilnblasStatus_t kilnblasFusedCcaxpyDotzy(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* a,
    const kilnblasComplex* x, kilnblasComplex* y, const kilnblasComplex* z, kilnblasComplex* result);
KILN_API kilnblasStatus_t kilnblasFusedZcaxpyDotzy(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* a,
    const kilnblasDoubleComplex* x, kilnblasDoubleComplex* y, const kilnblasDoubleComplex* z,
    kilnblasDoubleComplex* result);

/* axpyCGNorm: y += a * x. The results are |y|^2 and Re<y, y - old y>. */
KILN_API kilnblasStatus_t kilnblasFusedSaxpyCGNorm(kilnblasHandle_t handle, int64_t n, const float* a, const float* x,
    float* y, float* results);
KILN_API kilnblasStatus_t kilnblasFusedDaxpyCGNorm(kilnblasHandle_t handle, int64_t n, const double* a, const double* x,
    double* y, double* results);
KILN_API kilnblasStatus_t kilnblasFusedCaxpyCGNorm(kilnblasHandle_t handle, int64_t n, const float* a,
    const kilnblasComplex* x, kilnblasComplex* y, float* results);
KILN_API kilnblasStatus_t kilnblasFusedZaxpyCGNorm(kilnblasHandle_t handle, int64_t n, const double* a,
    const kilnblasDoubleComplex* x, kilnblasDoubleComplex* y, double* results);

/* norm2: The result is |x|^2. */
KILN_API kilnblasStatus_t kilnblasFusedSnorm2(kilnblasHandle_t handle, int64_t n, const float* x, float* result);
KILN_API kilnblasStatus_t kilnblasFusedDnorm2(kilnblasHandle_t handle, int64_t n, const double* x, double* result);
KILN_API kilnblasStatus_t kilnblasFusedCnorm2(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    float* result);
KILN_API kilnblasStatus_t kilnblasFusedZnorm2(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    double* result);

/* reDotProduct: The result is Re<x,y>. */
KILN_API kilnblasStatus_t kilnblasFusedSreDotProduct(kilnblasHandle_t handle, int64_t n, const float* x, const float* y,
    float* result);
KILN_API kilnblasStatus_t kilnblasFusedDreDotProduct(kilnblasHandle_t handle, int64_t n, const double* x,
    const double* y, double* result);
KILN_API kilnblasStatus_t kilnblasFusedCreDotProduct(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    const kilnblasComplex* y, float* result);
KILN_API kilnblasStatus_t kilnblasFusedZreDotProduct(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    const kilnblasDoubleComplex* y, double* result);

/* cDotProduct: The result is <x,y>. */
KILN_API kilnblasStatus_t kilnblasFusedScDotProduct(kilnblasHandle_t handle, int64_t n, const float* x, const float* y,
    float* result);
KILN_API kilnblasStatus_t kilnblasFusedDcDotProduct(kilnblasHandle_t handle, int64_t n, const double* x,
    const double* y, double* result);
KILN_API kilnblasStatus_t kilnblasFusedCcDotProduct(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    const kilnblasComplex* y, kilnblasComplex* result);
KILN_API kilnblasStatus_t kilnblasFusedZcDotProduct(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    const kilnblasDoubleComplex* y, kilnblasDoubleComplex* result);

/* cDotProductNormA: The results are <x,y> and |x|^2. */
KILN_API kilnblasStatus_t kilnblasFusedScDotProductNormA(kilnblasHandle_t handle, int64_t n, const float* x,
    const float* y, float* results);
KILN_API kilnblasStatus_t kilnblasFusedDcDotProductNormA(kilnblasHandle_t handle, int64_t n, const double* x,
    const double* y, double* results);
KILN_API kilnblasStatus_t kilnblasFusedCcDotProductNormA(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    const kilnblasComplex* y, float* results);
KILN_API kilnblasStatus_t kilnblasFusedZcDotProductNormA(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* x, const kilnblasDoubleComplex* y, double* results);

/* cDotProductNormB: The results are <x,y> and |y|^2. */
KILN_API kilnblasStatus_t kilnblasFusedScDotProductNormB(kilnblasHandle_t handle, int64_t n, const float* x,
    const float* y, float* results);
KILN_API kilnblasStatus_t kilnblasFusedDcDotProductNormB(kilnblasHandle_t handle, int64_t n, const double* x,
    const double* y, double* results);
KILN_API kilnblasStatus_t kilnblasFusedCcDotProductNormB(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    const kilnblasComplex* y, float* results);
KILN_API kilnblasStatus_t kilnblasFusedZcDotProductNormB(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* x, const kilnblasDoubleComplex* y, double* results);

/* tripleCGReduction: The results are |x|^2, |y|^2 and Re<y,z>. */
KILN_API kilnblasStatus_t kilnblasFusedStripleCGReduction(kilnblasHandle_t handle, int64_t n, const float* x,
    const float* y, const float* z, float* results);
KILN_API kilnblasStatus_t kilnblasFusedDtripleCGReduction(kilnblasHandle_t handle, int64_t n, const double* x,
    const double* y, const double* z, double* results);
KILN_API kilnblasStatus_t kilnblasFusedCtripleCGReduction(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    const kilnblasComplex* y, const kilnblasComplex* z, float* results);
KILN_API kilnblasStatus_t kilnblasFusedZtripleCGReduction(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* x, const kilnblasDoubleComplex* y, const kilnblasDoubleComplex* z, double* results);

/* blockAxpy: y[j] += the sum over i of a[i + j * xCount] * x[i]. x and y are arrays of device pointers on the host,
 * and a follows the pointer mode. */
KILN_API kilnblasStatus_t kilnblasFusedSblockAxpy(kilnblasHandle_t handle, int64_t n, int xCount, int yCount,
    const float* a, const float* const x[], float* const y[]);
KILN_API kilnblasStatus_t kilnblasFusedDblockAxpy(kilnblasHandle_t handle, int64_t n, int xCount, int yCount,
    const double* a, const double* const x[], double* const y[]);
KILN_API kilnblasStatus_t kilnblasFusedCblockAxpy(kilnblasHandle_t handle, int64_t n, int xCount, int yCount,
    const kilnblasComplex* a, const kilnblasComplex* const x[], kilnblasComplex* const y[]);
KILN_API kilnblasStatus_t kilnblasFusedZblockAxpy(kilnblasHandle_t handle, int64_t n, int xCount, int yCount,
    const kilnblasDoubleComplex* a, const kilnblasDoubleComplex* const x[], kilnblasDoubleComplex* const y[]);

/* blockAxpyScaled: The same as blockAxpy, with alpha times the sum. */
KILN_API kilnblasStatus_t kilnblasFusedSblockAxpyScaled(kilnblasHandle_t handle, int64_t n, int xCount, int yCount,
    const float* alpha, const float* a, const float* const x[], float* const y[]);
KILN_API kilnblasStatus_t kilnblasFusedDblockAxpyScaled(kilnblasHandle_t handle, int64_t n, int xCount, int yCount,
    const double* alpha, const double* a, const double* const x[], double* const y[]);
KILN_API kilnblasStatus_t kilnblasFusedCblockAxpyScaled(kilnblasHandle_t handle, int64_t n, int xCount, int yCount,
    const kilnblasComplex* alpha, const kilnblasComplex* a, const kilnblasComplex* const x[],
    kilnblasComplex* const y[]);
KILN_API kilnblasStatus_t kilnblasFusedZblockAxpyScaled(kilnblasHandle_t handle, int64_t n, int xCount, int yCount,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* a, const kilnblasDoubleComplex* const x[],
    kilnblasDoubleComplex* const y[]);

/* blockDot: results[i + j * xCount] = <x[i],y[j]>. x and y are arrays of device pointers on the host. */
KILN_API kilnblasStatus_t kilnblasFusedSblockDot(kilnblasHandle_t handle, int64_t n, int xCount, int yCount,
    const float* const x[], const float* const y[], float* results);
KILN_API kilnblasStatus_t kilnblasFusedDblockDot(kilnblasHandle_t handle, int64_t n, int xCount, int yCount,
    const double* const x[], const double* const y[], double* results);
KILN_API kilnblasStatus_t kilnblasFusedCblockDot(kilnblasHandle_t handle, int64_t n, int xCount, int yCount,
    const kilnblasComplex* const x[], const kilnblasComplex* const y[], kilnblasComplex* results);
KILN_API kilnblasStatus_t kilnblasFusedZblockDot(kilnblasHandle_t handle, int64_t n, int xCount, int yCount,
    const kilnblasDoubleComplex* const x[], const kilnblasDoubleComplex* const y[], kilnblasDoubleComplex* results);

#ifdef __cplusplus
}
#endif
