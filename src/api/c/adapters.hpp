// The routines whose meaning in hipBLAS is not that of one C++ call. They take their arguments as the `_batch`
// calls of C++ do, and a plain call has no batch_size.
#pragma once

#include <kiln/fused/any_kernel.hpp>

#include <initializer_list>

#include "api/c/call.hpp"

namespace kiln::c::adapters {

// It gives 0 if incx <= 0.
void nrm2(const Queue& queue, int64_t n, In x, int64_t incx, int64_t stridex, Out results, api::Batch batch_size);

// Out of place, unless B is C.
void trmm(const Queue& queue, Layout layout, Side side, Uplo uplo, Op trans, Diag diag, int64_t m, int64_t n,
          const Scalar& alpha, Address a, int64_t lda, int64_t stridea, Address b, int64_t ldb, int64_t strideb,
          Address c, int64_t ldc, int64_t stridec, api::Batch batch_size);

// A matrix may be null if its factor is a 0 on the host.
void geam(const Queue& queue, Layout layout, Op transa, Op transb, int64_t m, int64_t n, const Scalar& alpha, Address a,
          int64_t lda, int64_t stridea, const Scalar& beta, Address b, int64_t ldb, int64_t strideb, Address c,
          int64_t ldc, int64_t stridec, api::Batch batch_size);

// A is square, and without ipiv there is no pivoting.
void getrf(const Queue& queue, int64_t n, Address a, int64_t lda, int64_t stridea, Address ipiv, int64_t strideipiv,
           Address info, api::Batch batch_size);

// Out of place, unless A is C. Without ipiv, no rows were swapped.
void getri(const Queue& queue, int64_t n, Address a, int64_t lda, int64_t stridea, Address ipiv, int64_t strideipiv,
           Address c, int64_t ldc, int64_t stridec, Address info, api::Batch batch_size);

// A kernel of <kiln/fused/kernels.hpp>, by its name in any letter case.
const fused::AnyKernel& named_kernel(std::string_view name);

// One call of such a kernel. As in level 1, no input is looked at if n <= 0.
class FusedCall {
 public:
  FusedCall(HandleCall& call, int64_t n) : call_(call), n_(n > 0 ? n : 0) {}

  [[nodiscard]] fused::Argument scalar(const char* name, const void* pointer, Type type) const;
  [[nodiscard]] fused::Argument vector(const void* pointer) const;

  void run(const fused::AnyKernel& kernel, std::initializer_list<fused::Argument> arguments,
           const std::optional<Out>& results = {}) const;

 private:
  HandleCall& call_;
  int64_t n_;
};

// A set of vectors is an array of device pointers on the host.
void blockAxpy(HandleCall& call, int64_t n, int64_t x_count, int64_t y_count, const void* a, const void* x,
               const void* y);
void blockAxpyScaled(HandleCall& call, int64_t n, int64_t x_count, int64_t y_count, const void* alpha, const void* a,
                     const void* x, const void* y);
void blockDot(HandleCall& call, int64_t n, int64_t x_count, int64_t y_count, const void* x, const void* y,
              void* results);

}  // namespace kiln::c::adapters
