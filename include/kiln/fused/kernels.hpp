// The fused kernels of Krylov solvers, under the names and argument orders that QUDA gave them.
// Include <kiln/fused.hpp>.
//
// All take real or complex vectors in any storage. A leading c means that the scalars are complex if the vectors are.
// A "norm" is the square of the Euclidean norm.
#pragma once

#include <kiln/fused/kernel.hpp>

namespace kiln::fused::kernels {

// clang-format off

/// The heart of BiCGstab.
inline constexpr NamedKernel caxpbypzYmbwcDotProductUYNormY{"caxpbypzYmbwcDotProductUYNormY(a, x, b, y, z, w, u)",
    [](Scalar a, In x, Scalar b, InOut& y, InOut& z, In w, In u) {
      z += a * x + b * y;
      y -= b * w;
      return results(dot(u, y), norm2(y));
    }};

// Updates.

/// Converts from any storage to any other.
inline constexpr NamedKernel convert{"convert(x, y)", [](In x, Out& y) { y = x; }};

inline constexpr NamedKernel ax{"ax(a, x)", [](Real a, InOut& x) { x = a * x; }};

inline constexpr NamedKernel xpy{"xpy(x, y)", [](In x, InOut& y) { y += x; }};

inline constexpr NamedKernel mxpy{"mxpy(x, y)", [](In x, InOut& y) { y -= x; }};

inline constexpr NamedKernel xpay{"xpay(x, a, y)", [](In x, Real a, InOut& y) { y = x + a * y; }};

inline constexpr NamedKernel axpby{"axpby(a, x, b, y)", [](Real a, In x, Real b, InOut& y) { y = a * x + b * y; }};

inline constexpr NamedKernel caxpby{"caxpby(a, x, b, y)",
    [](Scalar a, In x, Scalar b, InOut& y) { y = a * x + b * y; }};

inline constexpr NamedKernel cxpaypbz{"cxpaypbz(x, a, y, b, z)",
    [](In x, Scalar a, In y, Scalar b, InOut& z) { z = x + a * y + b * z; }};

inline constexpr NamedKernel axpyBzpcx{"axpyBzpcx(a, x, y, b, z, c)",
    [](Real a, InOut& x, InOut& y, Real b, In z, Real c) {
      y += a * x;
      x = b * z + c * x;
    }};

inline constexpr NamedKernel axpyZpbx{"axpyZpbx(a, x, y, z, b)",
    [](Real a, InOut& x, InOut& y, In z, Real b) {
      y += a * x;
      x = z + b * x;
    }};

inline constexpr NamedKernel caxpbypz{"caxpbypz(a, x, b, y, z)",
    [](Scalar a, In x, Scalar b, In y, InOut& z) { z += a * x + b * y; }};

inline constexpr NamedKernel caxpbypczpw{"caxpbypczpw(a, x, b, y, c, z, w)",
    [](Scalar a, In x, Scalar b, In y, Scalar c, In z, InOut& w) { w += a * x + b * y + c * z; }};

inline constexpr NamedKernel caxpbypzYmbw{"caxpbypzYmbw(a, x, b, y, z, w)",
    [](Scalar a, In x, Scalar b, InOut& y, InOut& z, In w) {
      z += a * x + b * y;
      y -= b * w;
    }};

inline constexpr NamedKernel cabxpyAx{"cabxpyAx(a, b, x, y)",
    [](Real a, Scalar b, InOut& x, InOut& y) {
      x = a * x;
      y += b * x;
    }};

inline constexpr NamedKernel caxpyXmaz{"caxpyXmaz(a, x, y, z)",
    [](Scalar a, InOut& x, InOut& y, In z) {
      y += a * x;
      x -= a * z;
    }};

inline constexpr NamedKernel tripleCGUpdate{"tripleCGUpdate(a, b, x, y, z, w)",
    [](Real a, Real b, In x, InOut& y, InOut& z, InOut& w) {
      y += a * w;
      z -= a * x;
      w = z + b * w;
    }};

// Updates with reductions.

inline constexpr NamedKernel axpyNorm{"axpyNorm(a, x, y)", [](Real a, In x, InOut& y) { return norm2(y += a * x); }};

inline constexpr NamedKernel caxpyNorm{"caxpyNorm(a, x, y)",
    [](Scalar a, In x, InOut& y) { return norm2(y += a * x); }};

inline constexpr NamedKernel xmyNorm{"xmyNorm(x, y)", [](In x, InOut& y) { return norm2(y = x - y); }};

inline constexpr NamedKernel caxpyXmazNormX{"caxpyXmazNormX(a, x, y, z)",
    [](Scalar a, InOut& x, InOut& y, In z) {
      caxpyXmaz.steps(a, x, y, z);
      return norm2(x);
    }};

inline constexpr NamedKernel cabxpyAxNorm{"cabxpyAxNorm(a, b, x, y)",
    [](Real a, Scalar b, InOut& x, InOut& y) {
      cabxpyAx.steps(a, b, x, y);
      return norm2(y);
    }};

inline constexpr NamedKernel xpaycDotzy{"xpaycDotzy(x, a, y, z)",
    [](In x, Real a, InOut& y, In z) {
      y = x + a * y;
      return dot(z, y);
    }};

inline constexpr NamedKernel caxpyDotzy{"caxpyDotzy(a, x, y, z)",
    [](Scalar a, In x, InOut& y, In z) {
      y += a * x;
      return dot(z, y);
    }};

inline constexpr NamedKernel axpyCGNorm{"axpyCGNorm(a, x, y)",
    [](Real a, In x, InOut& y) {
      const Value old = y;
      y += a * x;
      return results(norm2(y), re_dot(y, y - old));
    }};

// Reductions.

inline constexpr NamedKernel reDotProduct{"reDotProduct(x, y)", [](In x, In y) { return re_dot(x, y); }};

inline constexpr NamedKernel cDotProduct{"cDotProduct(x, y)", [](In x, In y) { return dot(x, y); }};

inline constexpr NamedKernel cDotProductNormA{"cDotProductNormA(x, y)",
    [](In x, In y) { return results(dot(x, y), norm2(x)); }};

inline constexpr NamedKernel cDotProductNormB{"cDotProductNormB(x, y)",
    [](In x, In y) { return results(dot(x, y), norm2(y)); }};

inline constexpr NamedKernel tripleCGReduction{"tripleCGReduction(x, y, z)",
    [](In x, In y, In z) { return results(norm2(x), norm2(y), re_dot(y, z)); }};

// Last, because it hides the function of the same name.
inline constexpr NamedKernel norm2{"norm2(x)", [](In x) { return fused::norm2(x); }};

// clang-format on

// Sets of vectors. The vectors of a set have one storage, and both sets are real or both complex. With m vectors in x,
// entry (i, j) of a matrix is at i + j * m. Each vector is read once if neither set has more than 8.

/// y[j] += the sum over i of a(i, j) * x[i]. `a` holds floats or doubles; for complex vectors, two for each entry.
KILN_API Event block_axpy(const Queue& queue, std::int64_t n, const kiln::In& a, std::span<const Input> x,
                          std::span<const Output> y, const Dependencies& dependencies = {}, Precision precision = {});
/// The same with alpha times that sum. With -1, it subtracts the projection that `block_dot` has found.
KILN_API Event block_axpy(const Queue& queue, std::int64_t n, const kiln::Scalar& alpha, const kiln::In& a,
                          std::span<const Input> x, std::span<const Output> y, const Dependencies& dependencies = {},
                          Precision precision = {});

/// results(i, j) = the sum of conj(x[i]) * y[j], stored as `block_axpy` reads them.
KILN_API Event block_dot(const Queue& queue, std::int64_t n, std::span<const Input> x, std::span<const Input> y,
                         const kiln::Out& results, const Dependencies& dependencies = {}, Precision precision = {});
KILN_API std::vector<std::complex<double>> block_dot(const Queue& queue, std::int64_t n, std::span<const Input> x,
                                                     std::span<const Input> y, ToHost where,
                                                     const Dependencies& dependencies = {}, Precision precision = {});

}  // namespace kiln::fused::kernels
