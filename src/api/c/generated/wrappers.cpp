// Generated from bindings/generate/table.py. Do not edit: run `python3 bindings/generate`.
// clang-format off
#include <kilnblas.h>

#include <kiln/blas.hpp>

#include "api/c/adapters.hpp"

using namespace kiln;
using namespace kiln::c;

namespace {
namespace bodies {

[[gnu::noinline]] kilnblasStatus_t swap(const Function& function, int64_t n, const void* x, int64_t incx, const void* y,
    int64_t incy) {
  return run(function, [&](HandleCall& call) {
    if (n <= 0) return;
    blas::swap(call.queue(), n, call.memory(x), incx, call.memory(y), incy);
  });
}

[[gnu::noinline]] kilnblasStatus_t swap_batch(const Function& function, int64_t n, const void* x, int64_t incx,
    int64_t stridex, const void* y, int64_t incy, int64_t stridey, int64_t batchCount) {
  return run(function, [&](HandleCall& call) {
    if (n <= 0 || batchCount <= 0) return;
    blas::swap_batch(call.queue(), n, call.memory(x), incx, stridex, call.memory(y), incy, stridey, batchCount);
  });
}

[[gnu::noinline]] kilnblasStatus_t scal(const Function& function, int64_t n, const void* alpha, const void* x,
    int64_t incx) {
  return run(function, [&](HandleCall& call) {
    if (n <= 0 || incx <= 0) return;
    blas::scal(call.queue(), n, call.scalar("alpha", alpha, call.scalar_type()), call.memory(x), incx);
  });
}

[[gnu::noinline]] kilnblasStatus_t scal_batch(const Function& function, int64_t n, const void* alpha, const void* x,
    int64_t incx, int64_t stridex, int64_t batchCount) {
  return run(function, [&](HandleCall& call) {
    if (n <= 0 || batchCount <= 0 || incx <= 0) return;
    blas::scal_batch(call.queue(), n, call.scalar("alpha", alpha, call.scalar_type()), call.memory(x), incx, stridex,
        batchCount);
  });
}

[[gnu::noinline]] kilnblasStatus_t copy(const Function& function, int64_t n, const void* x, int64_t incx, const void* y,
    int64_t incy) {
  return run(function, [&](HandleCall& call) {
    if (n <= 0) return;
    blas::copy(call.queue(), n, call.memory(x), incx, call.memory(y), incy);
  });
}

[[gnu::noinline]] kilnblasStatus_t copy_batch(const Function& function, int64_t n, const void* x, int64_t incx,
    int64_t stridex, const void* y, int64_t incy, int64_t stridey, int64_t batchCount) {
  return run(function, [&](HandleCall& call) {
    if (n <= 0 || batchCount <= 0) return;
    blas::copy_batch(call.queue(), n, call.memory(x), incx, stridex, call.memory(y), incy, stridey, batchCount);
  });
}

[[gnu::noinline]] kilnblasStatus_t axpy(const Function& function, int64_t n, const void* alpha, const void* x,
    int64_t incx, const void* y, int64_t incy) {
  return run(function, [&](HandleCall& call) {
    if (n <= 0 || call.is_zero("alpha", alpha)) return;
    blas::axpy(call.queue(), n, call.scalar("alpha", alpha, call.scalar_type()), call.memory(x), incx, call.memory(y),
        incy);
  });
}

[[gnu::noinline]] kilnblasStatus_t axpy_batch(const Function& function, int64_t n, const void* alpha, const void* x,
    int64_t incx, int64_t stridex, const void* y, int64_t incy, int64_t stridey, int64_t batchCount) {
  return run(function, [&](HandleCall& call) {
    if (n <= 0 || batchCount <= 0 || call.is_zero("alpha", alpha)) return;
    blas::axpy_batch(call.queue(), n, call.scalar("alpha", alpha, call.scalar_type()), call.memory(x), incx, stridex,
        call.memory(y), incy, stridey, batchCount);
  });
}

[[gnu::noinline]] kilnblasStatus_t axpby(const Function& function, int64_t n, const void* alpha, const void* x,
    int64_t incx, const void* beta, const void* y, int64_t incy) {
  return run(function, [&](HandleCall& call) {
    if (n <= 0) return;
    blas::axpby(call.queue(), n, call.scalar("alpha", alpha, call.scalar_type()), call.memory(x), incx,
        call.scalar("beta", beta, call.scalar_type()), call.memory(y), incy);
  });
}

[[gnu::noinline]] kilnblasStatus_t axpby_batch(const Function& function, int64_t n, const void* alpha, const void* x,
    int64_t incx, int64_t stridex, const void* beta, const void* y, int64_t incy, int64_t stridey, int64_t batchCount) {
  return run(function, [&](HandleCall& call) {
    if (n <= 0 || batchCount <= 0) return;
    blas::axpby_batch(call.queue(), n, call.scalar("alpha", alpha, call.scalar_type()), call.memory(x), incx, stridex,
        call.scalar("beta", beta, call.scalar_type()), call.memory(y), incy, stridey, batchCount);
  });
}

[[gnu::noinline]] kilnblasStatus_t dot(const Function& function, int64_t n, const void* x, int64_t incx, const void* y,
    int64_t incy, void* result) {
  return run(function, [&](HandleCall& call) {
    blas::dot(call.queue(), n, call.memory(x), incx, call.memory(y), incy,
        call.results("result", result, call.type(), 1));
  });
}

[[gnu::noinline]] kilnblasStatus_t dot_batch(const Function& function, int64_t n, const void* x, int64_t incx,
    int64_t stridex, const void* y, int64_t incy, int64_t stridey, int64_t batchCount, void* result) {
  return run(function, [&](HandleCall& call) {
    if (batchCount <= 0) return;
    blas::dot_batch(call.queue(), n, call.memory(x), incx, stridex, call.memory(y), incy, stridey,
        call.results("result", result, call.type(), batchCount), batchCount);
  });
}

[[gnu::noinline]] kilnblasStatus_t dotu(const Function& function, int64_t n, const void* x, int64_t incx, const void* y,
    int64_t incy, void* result) {
  return run(function, [&](HandleCall& call) {
    blas::dotu(call.queue(), n, call.memory(x), incx, call.memory(y), incy,
        call.results("result", result, call.type(), 1));
  });
}

[[gnu::noinline]] kilnblasStatus_t dotu_batch(const Function& function, int64_t n, const void* x, int64_t incx,
    int64_t stridex, const void* y, int64_t incy, int64_t stridey, int64_t batchCount, void* result) {
  return run(function, [&](HandleCall& call) {
    if (batchCount <= 0) return;
    blas::dotu_batch(call.queue(), n, call.memory(x), incx, stridex, call.memory(y), incy, stridey,
        call.results("result", result, call.type(), batchCount), batchCount);
  });
}

[[gnu::noinline]] kilnblasStatus_t dotc(const Function& function, int64_t n, const void* x, int64_t incx, const void* y,
    int64_t incy, void* result) {
  return run(function, [&](HandleCall& call) {
    blas::dotc(call.queue(), n, call.memory(x), incx, call.memory(y), incy,
        call.results("result", result, call.type(), 1));
  });
}

[[gnu::noinline]] kilnblasStatus_t dotc_batch(const Function& function, int64_t n, const void* x, int64_t incx,
    int64_t stridex, const void* y, int64_t incy, int64_t stridey, int64_t batchCount, void* result) {
  return run(function, [&](HandleCall& call) {
    if (batchCount <= 0) return;
    blas::dotc_batch(call.queue(), n, call.memory(x), incx, stridex, call.memory(y), incy, stridey,
        call.results("result", result, call.type(), batchCount), batchCount);
  });
}

[[gnu::noinline]] kilnblasStatus_t dsdot(const Function& function, int64_t n, const void* x, int64_t incx,
    const void* y, int64_t incy, void* result) {
  return run(function, [&](HandleCall& call) {
    blas::dsdot(call.queue(), n, call.memory(x), incx, call.memory(y), incy,
        call.results("result", result, Type::float64, 1));
  });
}

[[gnu::noinline]] kilnblasStatus_t sdsdot(const Function& function, int64_t n, const void* sb, const void* x,
    int64_t incx, const void* y, int64_t incy, void* result) {
  return run(function, [&](HandleCall& call) {
    blas::sdsdot(call.queue(), n, call.scalar("sb", sb, call.scalar_type()), call.memory(x), incx, call.memory(y), incy,
        call.results("result", result, call.type(), 1));
  });
}

[[gnu::noinline]] kilnblasStatus_t nrm2(const Function& function, int64_t n, const void* x, int64_t incx,
    void* result) {
  return run(function, [&](HandleCall& call) {
    adapters::nrm2(call.queue(), n, call.memory(x), incx, call.results("result", result, call.real_type(), 1));
  });
}

[[gnu::noinline]] kilnblasStatus_t nrm2_batch(const Function& function, int64_t n, const void* x, int64_t incx,
    int64_t stridex, int64_t batchCount, void* result) {
  return run(function, [&](HandleCall& call) {
    if (batchCount <= 0) return;
    adapters::nrm2_batch(call.queue(), n, call.memory(x), incx, stridex,
        call.results("result", result, call.real_type(), batchCount), batchCount);
  });
}

[[gnu::noinline]] kilnblasStatus_t asum(const Function& function, int64_t n, const void* x, int64_t incx,
    void* result) {
  return run(function, [&](HandleCall& call) {
    blas::asum(call.queue(), n, call.memory(x), incx, call.results("result", result, call.real_type(), 1));
  });
}

[[gnu::noinline]] kilnblasStatus_t asum_batch(const Function& function, int64_t n, const void* x, int64_t incx,
    int64_t stridex, int64_t batchCount, void* result) {
  return run(function, [&](HandleCall& call) {
    if (batchCount <= 0) return;
    blas::asum_batch(call.queue(), n, call.memory(x), incx, stridex,
        call.results("result", result, call.real_type(), batchCount), batchCount);
  });
}

[[gnu::noinline]] kilnblasStatus_t iamax(const Function& function, int64_t n, const void* x, int64_t incx,
    void* result) {
  return run(function, [&](HandleCall& call) {
    blas::iamax(call.queue(), n, call.memory(x), incx, call.results("result", result, call.index_type(), 1),
        IndexBase::one);
  });
}

[[gnu::noinline]] kilnblasStatus_t iamax_batch(const Function& function, int64_t n, const void* x, int64_t incx,
    int64_t stridex, int64_t batchCount, void* result) {
  return run(function, [&](HandleCall& call) {
    if (batchCount <= 0) return;
    blas::iamax_batch(call.queue(), n, call.memory(x), incx, stridex,
        call.results("result", result, call.index_type(), batchCount), batchCount, IndexBase::one);
  });
}

[[gnu::noinline]] kilnblasStatus_t iamin(const Function& function, int64_t n, const void* x, int64_t incx,
    void* result) {
  return run(function, [&](HandleCall& call) {
    blas::iamin(call.queue(), n, call.memory(x), incx, call.results("result", result, call.index_type(), 1),
        IndexBase::one);
  });
}

[[gnu::noinline]] kilnblasStatus_t iamin_batch(const Function& function, int64_t n, const void* x, int64_t incx,
    int64_t stridex, int64_t batchCount, void* result) {
  return run(function, [&](HandleCall& call) {
    if (batchCount <= 0) return;
    blas::iamin_batch(call.queue(), n, call.memory(x), incx, stridex,
        call.results("result", result, call.index_type(), batchCount), batchCount, IndexBase::one);
  });
}

[[gnu::noinline]] kilnblasStatus_t rot(const Function& function, int64_t n, const void* x, int64_t incx, const void* y,
    int64_t incy, const void* c, const void* s) {
  return run(function, [&](HandleCall& call) {
    if (n <= 0) return;
    blas::rot(call.queue(), n, call.memory(x), incx, call.memory(y), incy, call.scalar("c", c, call.real_type()),
        call.scalar("s", s, call.scalar_type()));
  });
}

[[gnu::noinline]] kilnblasStatus_t rot_batch(const Function& function, int64_t n, const void* x, int64_t incx,
    int64_t stridex, const void* y, int64_t incy, int64_t stridey, const void* c, const void* s, int64_t batchCount) {
  return run(function, [&](HandleCall& call) {
    if (n <= 0 || batchCount <= 0) return;
    blas::rot_batch(call.queue(), n, call.memory(x), incx, stridex, call.memory(y), incy, stridey,
        call.scalar("c", c, call.real_type()), call.scalar("s", s, call.scalar_type()), batchCount);
  });
}

[[gnu::noinline]] kilnblasStatus_t rotg(const Function& function, const void* a, const void* b, const void* c,
    const void* s) {
  return run(function, [&](HandleCall& call) {
    const Strided given_a = call.numbers({"a", a, call.type(), 1, true});
    const Strided given_b = call.numbers({"b", b, call.type(), 1, true});
    const Strided given_c = call.numbers({"c", c, call.real_type(), 1, true});
    const Strided given_s = call.numbers({"s", s, call.type(), 1, true});
    blas::rotg(call.queue(), given_a.address, given_b.address, given_c.address, given_s.address);
  });
}

[[gnu::noinline]] kilnblasStatus_t rotg_batch(const Function& function, const void* a, int64_t stridea, const void* b,
    int64_t strideb, const void* c, int64_t stridec, const void* s, int64_t strides, int64_t batchCount) {
  return run(function, [&](HandleCall& call) {
    if (batchCount <= 0) return;
    const Strided given_a = call.numbers({"a", a, call.type(), 1, true, stridea, batchCount});
    const Strided given_b = call.numbers({"b", b, call.type(), 1, true, strideb, batchCount});
    const Strided given_c = call.numbers({"c", c, call.real_type(), 1, true, stridec, batchCount});
    const Strided given_s = call.numbers({"s", s, call.type(), 1, true, strides, batchCount});
    blas::rotg_batch(call.queue(), given_a.address, given_a.stride, given_b.address, given_b.stride, given_c.address,
        given_c.stride, given_s.address, given_s.stride, batchCount);
  });
}

[[gnu::noinline]] kilnblasStatus_t rotm(const Function& function, int64_t n, const void* x, int64_t incx, const void* y,
    int64_t incy, const void* param) {
  return run(function, [&](HandleCall& call) {
    if (n <= 0) return;
    const Strided given_param = call.numbers({"param", param, call.type(), 5, false});
    blas::rotm(call.queue(), n, call.memory(x), incx, call.memory(y), incy, given_param.address);
  });
}

[[gnu::noinline]] kilnblasStatus_t rotm_batch(const Function& function, int64_t n, const void* x, int64_t incx,
    int64_t stridex, const void* y, int64_t incy, int64_t stridey, const void* param, int64_t strideparam,
    int64_t batchCount) {
  return run(function, [&](HandleCall& call) {
    if (n <= 0 || batchCount <= 0) return;
    const Strided given_param = call.numbers({"param", param, call.type(), 5, false, strideparam, batchCount});
    blas::rotm_batch(call.queue(), n, call.memory(x), incx, stridex, call.memory(y), incy, stridey, given_param.address,
        given_param.stride, batchCount);
  });
}

[[gnu::noinline]] kilnblasStatus_t rotmg(const Function& function, const void* d1, const void* d2, const void* x1,
    const void* y1, const void* param) {
  return run(function, [&](HandleCall& call) {
    const Strided given_d1 = call.numbers({"d1", d1, call.type(), 1, true});
    const Strided given_d2 = call.numbers({"d2", d2, call.type(), 1, true});
    const Strided given_x1 = call.numbers({"x1", x1, call.type(), 1, true});
    const Strided given_y1 = call.numbers({"y1", y1, call.type(), 1, false});
    const Strided given_param = call.numbers({"param", param, call.type(), 5, true});
    blas::rotmg(call.queue(), given_d1.address, given_d2.address, given_x1.address, given_y1.address,
        given_param.address);
  });
}

[[gnu::noinline]] kilnblasStatus_t rotmg_batch(const Function& function, const void* d1, int64_t strided1,
    const void* d2, int64_t strided2, const void* x1, int64_t stridex1, const void* y1, int64_t stridey1,
    const void* param, int64_t strideparam, int64_t batchCount) {
  return run(function, [&](HandleCall& call) {
    if (batchCount <= 0) return;
    const Strided given_d1 = call.numbers({"d1", d1, call.type(), 1, true, strided1, batchCount});
    const Strided given_d2 = call.numbers({"d2", d2, call.type(), 1, true, strided2, batchCount});
    const Strided given_x1 = call.numbers({"x1", x1, call.type(), 1, true, stridex1, batchCount});
    const Strided given_y1 = call.numbers({"y1", y1, call.type(), 1, false, stridey1, batchCount});
    const Strided given_param = call.numbers({"param", param, call.type(), 5, true, strideparam, batchCount});
    blas::rotmg_batch(call.queue(), given_d1.address, given_d1.stride, given_d2.address, given_d2.stride,
        given_x1.address, given_x1.stride, given_y1.address, given_y1.stride, given_param.address, given_param.stride,
        batchCount);
  });
}

[[gnu::noinline]] kilnblasStatus_t axpy_ex(const Function& function, int64_t n, const void* alpha, int alphaType,
    const void* x, int xType, int64_t incx, const void* y, int yType, int64_t incy, int executionType) {
  return run(function, [&](HandleCall& call) {
    call.adopt(axpy_types(alphaType, xType, yType, executionType));
    if (n <= 0 || call.is_zero("alpha", alpha)) return;
    blas::axpy(call.queue(), n, call.scalar("alpha", alpha, call.scalar_type()), call.memory(x), incx, call.memory(y),
        incy);
  });
}

[[gnu::noinline]] kilnblasStatus_t scal_ex(const Function& function, int64_t n, const void* alpha, int alphaType,
    const void* x, int xType, int64_t incx, int executionType) {
  return run(function, [&](HandleCall& call) {
    call.adopt(scal_types(alphaType, xType, executionType));
    if (n <= 0 || incx <= 0) return;
    blas::scal(call.queue(), n, call.scalar("alpha", alpha, call.scalar_type()), call.memory(x), incx);
  });
}

[[gnu::noinline]] kilnblasStatus_t dotu_ex(const Function& function, int64_t n, const void* x, int xType, int64_t incx,
    const void* y, int yType, int64_t incy, void* result, int resultType, int executionType) {
  return run(function, [&](HandleCall& call) {
    call.adopt(dot_types(xType, yType, resultType, executionType));
    blas::dotu(call.queue(), n, call.memory(x), incx, call.memory(y), incy,
        call.results("result", result, call.output_type(), 1));
  });
}

[[gnu::noinline]] kilnblasStatus_t dotc_ex(const Function& function, int64_t n, const void* x, int xType, int64_t incx,
    const void* y, int yType, int64_t incy, void* result, int resultType, int executionType) {
  return run(function, [&](HandleCall& call) {
    call.adopt(dot_types(xType, yType, resultType, executionType));
    blas::dotc(call.queue(), n, call.memory(x), incx, call.memory(y), incy,
        call.results("result", result, call.output_type(), 1));
  });
}

[[gnu::noinline]] kilnblasStatus_t nrm2_ex(const Function& function, int64_t n, const void* x, int xType, int64_t incx,
    void* result, int resultType, int executionType) {
  return run(function, [&](HandleCall& call) {
    call.adopt(nrm2_types(xType, resultType, executionType));
    adapters::nrm2(call.queue(), n, call.memory(x), incx, call.results("result", result, call.output_type(), 1));
  });
}

[[gnu::noinline]] kilnblasStatus_t gemv(const Function& function, int trans, int64_t m, int64_t n, const void* alpha,
    const void* A, int64_t lda, const void* x, int64_t incx, const void* beta, const void* y, int64_t incy) {
  return run(function, [&](HandleCall& call) {
    const auto given_trans = to_op("trans", trans);
    call.set_empty(m <= 0 || n <= 0);
    blas::gemv(call.queue(), Layout::column_major, given_trans, m, n, call.scalar("alpha", alpha, call.scalar_type()),
        call.memory(A), lda, call.memory(x), incx, call.scalar("beta", beta, call.scalar_type()), call.memory(y), incy);
  });
}

[[gnu::noinline]] kilnblasStatus_t gemv_batch(const Function& function, int trans, int64_t m, int64_t n,
    const void* alpha, const void* A, int64_t lda, int64_t stridea, const void* x, int64_t incx, int64_t stridex,
    const void* beta, const void* y, int64_t incy, int64_t stridey, int64_t batchCount) {
  return run(function, [&](HandleCall& call) {
    const auto given_trans = to_op("trans", trans);
    call.set_empty(m <= 0 || n <= 0 || batchCount <= 0);
    blas::gemv_batch(call.queue(), Layout::column_major, given_trans, m, n,
        call.scalar("alpha", alpha, call.scalar_type()), call.memory(A), lda, stridea, call.memory(x), incx, stridex,
        call.scalar("beta", beta, call.scalar_type()), call.memory(y), incy, stridey, batchCount);
  });
}

[[gnu::noinline]] kilnblasStatus_t gbmv(const Function& function, int trans, int64_t m, int64_t n, int64_t kl,
    int64_t ku, const void* alpha, const void* A, int64_t lda, const void* x, int64_t incx, const void* beta,
    const void* y, int64_t incy) {
  return run(function, [&](HandleCall& call) {
    const auto given_trans = to_op("trans", trans);
    call.set_empty(m <= 0 || n <= 0);
    blas::gbmv(call.queue(), Layout::column_major, given_trans, m, n, kl, ku,
        call.scalar("alpha", alpha, call.scalar_type()), call.memory(A), lda, call.memory(x), incx,
        call.scalar("beta", beta, call.scalar_type()), call.memory(y), incy);
  });
}

[[gnu::noinline]] kilnblasStatus_t symv(const Function& function, int uplo, int64_t n, const void* alpha, const void* A,
    int64_t lda, const void* x, int64_t incx, const void* beta, const void* y, int64_t incy) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    call.set_empty(n <= 0);
    blas::symv(call.queue(), Layout::column_major, given_uplo, n, call.scalar("alpha", alpha, call.scalar_type()),
        call.memory(A), lda, call.memory(x), incx, call.scalar("beta", beta, call.scalar_type()), call.memory(y), incy);
  });
}

[[gnu::noinline]] kilnblasStatus_t hemv(const Function& function, int uplo, int64_t n, const void* alpha, const void* A,
    int64_t lda, const void* x, int64_t incx, const void* beta, const void* y, int64_t incy) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    call.set_empty(n <= 0);
    blas::hemv(call.queue(), Layout::column_major, given_uplo, n, call.scalar("alpha", alpha, call.scalar_type()),
        call.memory(A), lda, call.memory(x), incx, call.scalar("beta", beta, call.scalar_type()), call.memory(y), incy);
  });
}

[[gnu::noinline]] kilnblasStatus_t sbmv(const Function& function, int uplo, int64_t n, int64_t k, const void* alpha,
    const void* A, int64_t lda, const void* x, int64_t incx, const void* beta, const void* y, int64_t incy) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    call.set_empty(n <= 0);
    blas::sbmv(call.queue(), Layout::column_major, given_uplo, n, k, call.scalar("alpha", alpha, call.scalar_type()),
        call.memory(A), lda, call.memory(x), incx, call.scalar("beta", beta, call.scalar_type()), call.memory(y), incy);
  });
}

[[gnu::noinline]] kilnblasStatus_t hbmv(const Function& function, int uplo, int64_t n, int64_t k, const void* alpha,
    const void* A, int64_t lda, const void* x, int64_t incx, const void* beta, const void* y, int64_t incy) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    call.set_empty(n <= 0);
    blas::hbmv(call.queue(), Layout::column_major, given_uplo, n, k, call.scalar("alpha", alpha, call.scalar_type()),
        call.memory(A), lda, call.memory(x), incx, call.scalar("beta", beta, call.scalar_type()), call.memory(y), incy);
  });
}

[[gnu::noinline]] kilnblasStatus_t spmv(const Function& function, int uplo, int64_t n, const void* alpha, const void* A,
    const void* x, int64_t incx, const void* beta, const void* y, int64_t incy) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    call.set_empty(n <= 0);
    blas::spmv(call.queue(), Layout::column_major, given_uplo, n, call.scalar("alpha", alpha, call.scalar_type()),
        call.memory(A), call.memory(x), incx, call.scalar("beta", beta, call.scalar_type()), call.memory(y), incy);
  });
}

[[gnu::noinline]] kilnblasStatus_t hpmv(const Function& function, int uplo, int64_t n, const void* alpha, const void* A,
    const void* x, int64_t incx, const void* beta, const void* y, int64_t incy) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    call.set_empty(n <= 0);
    blas::hpmv(call.queue(), Layout::column_major, given_uplo, n, call.scalar("alpha", alpha, call.scalar_type()),
        call.memory(A), call.memory(x), incx, call.scalar("beta", beta, call.scalar_type()), call.memory(y), incy);
  });
}

[[gnu::noinline]] kilnblasStatus_t trmv(const Function& function, int uplo, int trans, int diag, int64_t n,
    const void* A, int64_t lda, const void* x, int64_t incx) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    const auto given_trans = to_op("trans", trans);
    const auto given_diag = to_diag("diag", diag);
    call.set_empty(n <= 0);
    blas::trmv(call.queue(), Layout::column_major, given_uplo, given_trans, given_diag, n, call.memory(A), lda,
        call.memory(x), incx);
  });
}

[[gnu::noinline]] kilnblasStatus_t tbmv(const Function& function, int uplo, int trans, int diag, int64_t n, int64_t k,
    const void* A, int64_t lda, const void* x, int64_t incx) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    const auto given_trans = to_op("trans", trans);
    const auto given_diag = to_diag("diag", diag);
    call.set_empty(n <= 0);
    blas::tbmv(call.queue(), Layout::column_major, given_uplo, given_trans, given_diag, n, k, call.memory(A), lda,
        call.memory(x), incx);
  });
}

[[gnu::noinline]] kilnblasStatus_t tpmv(const Function& function, int uplo, int trans, int diag, int64_t n,
    const void* A, const void* x, int64_t incx) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    const auto given_trans = to_op("trans", trans);
    const auto given_diag = to_diag("diag", diag);
    call.set_empty(n <= 0);
    blas::tpmv(call.queue(), Layout::column_major, given_uplo, given_trans, given_diag, n, call.memory(A),
        call.memory(x), incx);
  });
}

[[gnu::noinline]] kilnblasStatus_t trsv(const Function& function, int uplo, int trans, int diag, int64_t n,
    const void* A, int64_t lda, const void* x, int64_t incx) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    const auto given_trans = to_op("trans", trans);
    const auto given_diag = to_diag("diag", diag);
    call.set_empty(n <= 0);
    blas::trsv(call.queue(), Layout::column_major, given_uplo, given_trans, given_diag, n, call.memory(A), lda,
        call.memory(x), incx);
  });
}

[[gnu::noinline]] kilnblasStatus_t tbsv(const Function& function, int uplo, int trans, int diag, int64_t n, int64_t k,
    const void* A, int64_t lda, const void* x, int64_t incx) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    const auto given_trans = to_op("trans", trans);
    const auto given_diag = to_diag("diag", diag);
    call.set_empty(n <= 0);
    blas::tbsv(call.queue(), Layout::column_major, given_uplo, given_trans, given_diag, n, k, call.memory(A), lda,
        call.memory(x), incx);
  });
}

[[gnu::noinline]] kilnblasStatus_t tpsv(const Function& function, int uplo, int trans, int diag, int64_t n,
    const void* A, const void* x, int64_t incx) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    const auto given_trans = to_op("trans", trans);
    const auto given_diag = to_diag("diag", diag);
    call.set_empty(n <= 0);
    blas::tpsv(call.queue(), Layout::column_major, given_uplo, given_trans, given_diag, n, call.memory(A),
        call.memory(x), incx);
  });
}

[[gnu::noinline]] kilnblasStatus_t ger(const Function& function, int64_t m, int64_t n, const void* alpha, const void* x,
    int64_t incx, const void* y, int64_t incy, const void* A, int64_t lda) {
  return run(function, [&](HandleCall& call) {
    call.set_empty(m <= 0 || n <= 0);
    blas::ger(call.queue(), Layout::column_major, m, n, call.scalar("alpha", alpha, call.scalar_type()), call.memory(x),
        incx, call.memory(y), incy, call.memory(A), lda);
  });
}

[[gnu::noinline]] kilnblasStatus_t ger_batch(const Function& function, int64_t m, int64_t n, const void* alpha,
    const void* x, int64_t incx, int64_t stridex, const void* y, int64_t incy, int64_t stridey, const void* A,
    int64_t lda, int64_t stridea, int64_t batchCount) {
  return run(function, [&](HandleCall& call) {
    call.set_empty(m <= 0 || n <= 0 || batchCount <= 0);
    blas::ger_batch(call.queue(), Layout::column_major, m, n, call.scalar("alpha", alpha, call.scalar_type()),
        call.memory(x), incx, stridex, call.memory(y), incy, stridey, call.memory(A), lda, stridea, batchCount);
  });
}

[[gnu::noinline]] kilnblasStatus_t geru(const Function& function, int64_t m, int64_t n, const void* alpha,
    const void* x, int64_t incx, const void* y, int64_t incy, const void* A, int64_t lda) {
  return run(function, [&](HandleCall& call) {
    call.set_empty(m <= 0 || n <= 0);
    blas::geru(call.queue(), Layout::column_major, m, n, call.scalar("alpha", alpha, call.scalar_type()),
        call.memory(x), incx, call.memory(y), incy, call.memory(A), lda);
  });
}

[[gnu::noinline]] kilnblasStatus_t geru_batch(const Function& function, int64_t m, int64_t n, const void* alpha,
    const void* x, int64_t incx, int64_t stridex, const void* y, int64_t incy, int64_t stridey, const void* A,
    int64_t lda, int64_t stridea, int64_t batchCount) {
  return run(function, [&](HandleCall& call) {
    call.set_empty(m <= 0 || n <= 0 || batchCount <= 0);
    blas::geru_batch(call.queue(), Layout::column_major, m, n, call.scalar("alpha", alpha, call.scalar_type()),
        call.memory(x), incx, stridex, call.memory(y), incy, stridey, call.memory(A), lda, stridea, batchCount);
  });
}

[[gnu::noinline]] kilnblasStatus_t gerc(const Function& function, int64_t m, int64_t n, const void* alpha,
    const void* x, int64_t incx, const void* y, int64_t incy, const void* A, int64_t lda) {
  return run(function, [&](HandleCall& call) {
    call.set_empty(m <= 0 || n <= 0);
    blas::gerc(call.queue(), Layout::column_major, m, n, call.scalar("alpha", alpha, call.scalar_type()),
        call.memory(x), incx, call.memory(y), incy, call.memory(A), lda);
  });
}

[[gnu::noinline]] kilnblasStatus_t gerc_batch(const Function& function, int64_t m, int64_t n, const void* alpha,
    const void* x, int64_t incx, int64_t stridex, const void* y, int64_t incy, int64_t stridey, const void* A,
    int64_t lda, int64_t stridea, int64_t batchCount) {
  return run(function, [&](HandleCall& call) {
    call.set_empty(m <= 0 || n <= 0 || batchCount <= 0);
    blas::gerc_batch(call.queue(), Layout::column_major, m, n, call.scalar("alpha", alpha, call.scalar_type()),
        call.memory(x), incx, stridex, call.memory(y), incy, stridey, call.memory(A), lda, stridea, batchCount);
  });
}

[[gnu::noinline]] kilnblasStatus_t syr(const Function& function, int uplo, int64_t n, const void* alpha, const void* x,
    int64_t incx, const void* A, int64_t lda) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    call.set_empty(n <= 0);
    blas::syr(call.queue(), Layout::column_major, given_uplo, n, call.scalar("alpha", alpha, call.scalar_type()),
        call.memory(x), incx, call.memory(A), lda);
  });
}

[[gnu::noinline]] kilnblasStatus_t her(const Function& function, int uplo, int64_t n, const void* alpha, const void* x,
    int64_t incx, const void* A, int64_t lda) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    call.set_empty(n <= 0);
    blas::her(call.queue(), Layout::column_major, given_uplo, n, call.scalar("alpha", alpha, call.real_type()),
        call.memory(x), incx, call.memory(A), lda);
  });
}

[[gnu::noinline]] kilnblasStatus_t spr(const Function& function, int uplo, int64_t n, const void* alpha, const void* x,
    int64_t incx, const void* A) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    call.set_empty(n <= 0);
    blas::spr(call.queue(), Layout::column_major, given_uplo, n, call.scalar("alpha", alpha, call.scalar_type()),
        call.memory(x), incx, call.memory(A));
  });
}

[[gnu::noinline]] kilnblasStatus_t hpr(const Function& function, int uplo, int64_t n, const void* alpha, const void* x,
    int64_t incx, const void* A) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    call.set_empty(n <= 0);
    blas::hpr(call.queue(), Layout::column_major, given_uplo, n, call.scalar("alpha", alpha, call.real_type()),
        call.memory(x), incx, call.memory(A));
  });
}

[[gnu::noinline]] kilnblasStatus_t syr2(const Function& function, int uplo, int64_t n, const void* alpha, const void* x,
    int64_t incx, const void* y, int64_t incy, const void* A, int64_t lda) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    call.set_empty(n <= 0);
    blas::syr2(call.queue(), Layout::column_major, given_uplo, n, call.scalar("alpha", alpha, call.scalar_type()),
        call.memory(x), incx, call.memory(y), incy, call.memory(A), lda);
  });
}

[[gnu::noinline]] kilnblasStatus_t her2(const Function& function, int uplo, int64_t n, const void* alpha, const void* x,
    int64_t incx, const void* y, int64_t incy, const void* A, int64_t lda) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    call.set_empty(n <= 0);
    blas::her2(call.queue(), Layout::column_major, given_uplo, n, call.scalar("alpha", alpha, call.scalar_type()),
        call.memory(x), incx, call.memory(y), incy, call.memory(A), lda);
  });
}

[[gnu::noinline]] kilnblasStatus_t spr2(const Function& function, int uplo, int64_t n, const void* alpha, const void* x,
    int64_t incx, const void* y, int64_t incy, const void* A) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    call.set_empty(n <= 0);
    blas::spr2(call.queue(), Layout::column_major, given_uplo, n, call.scalar("alpha", alpha, call.scalar_type()),
        call.memory(x), incx, call.memory(y), incy, call.memory(A));
  });
}

[[gnu::noinline]] kilnblasStatus_t hpr2(const Function& function, int uplo, int64_t n, const void* alpha, const void* x,
    int64_t incx, const void* y, int64_t incy, const void* A) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    call.set_empty(n <= 0);
    blas::hpr2(call.queue(), Layout::column_major, given_uplo, n, call.scalar("alpha", alpha, call.scalar_type()),
        call.memory(x), incx, call.memory(y), incy, call.memory(A));
  });
}

[[gnu::noinline]] kilnblasStatus_t gemm(const Function& function, int transa, int transb, int64_t m, int64_t n,
    int64_t k, const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb, const void* beta,
    const void* C, int64_t ldc) {
  return run(function, [&](HandleCall& call) {
    const auto given_transa = to_op("transa", transa);
    const auto given_transb = to_op("transb", transb);
    call.set_empty(m <= 0 || n <= 0);
    blas::gemm(call.queue(), Layout::column_major, given_transa, given_transb, m, n, k,
        call.scalar("alpha", alpha, call.scalar_type()), call.memory(A), lda, call.memory(B), ldb,
        call.scalar("beta", beta, call.scalar_type()), call.memory(C), ldc);
  });
}

[[gnu::noinline]] kilnblasStatus_t gemm_batch(const Function& function, int transa, int transb, int64_t m, int64_t n,
    int64_t k, const void* alpha, const void* A, int64_t lda, int64_t stridea, const void* B, int64_t ldb,
    int64_t strideb, const void* beta, const void* C, int64_t ldc, int64_t stridec, int64_t batchCount) {
  return run(function, [&](HandleCall& call) {
    const auto given_transa = to_op("transa", transa);
    const auto given_transb = to_op("transb", transb);
    call.set_empty(m <= 0 || n <= 0 || batchCount <= 0);
    blas::gemm_batch(call.queue(), Layout::column_major, given_transa, given_transb, m, n, k,
        call.scalar("alpha", alpha, call.scalar_type()), call.memory(A), lda, stridea, call.memory(B), ldb, strideb,
        call.scalar("beta", beta, call.scalar_type()), call.memory(C), ldc, stridec, batchCount);
  });
}

[[gnu::noinline]] kilnblasStatus_t gemm_ex(const Function& function, int transa, int transb, int64_t m, int64_t n,
    int64_t k, const void* alpha, const void* A, int aType, int64_t lda, const void* B, int bType, int64_t ldb,
    const void* beta, const void* C, int cType, int64_t ldc, int computeType, int algo) {
  return run(function, [&](HandleCall& call) {
    const auto given_transa = to_op("transa", transa);
    const auto given_transb = to_op("transb", transb);
    call.adopt(gemm_types(aType, bType, cType, computeType, algo));
    call.set_empty(m <= 0 || n <= 0);
    blas::gemm(call.queue(), Layout::column_major, given_transa, given_transb, m, n, k,
        call.scalar("alpha", alpha, call.scalar_type()), call.memory(A), lda, call.memory(B), ldb,
        call.scalar("beta", beta, call.scalar_type()), call.memory(C, call.output_type()), ldc);
  });
}

[[gnu::noinline]] kilnblasStatus_t gemm_batch_ex(const Function& function, int transa, int transb, int64_t m, int64_t n,
    int64_t k, const void* alpha, const void* A, int aType, int64_t lda, int64_t stridea, const void* B, int bType,
    int64_t ldb, int64_t strideb, const void* beta, const void* C, int cType, int64_t ldc, int64_t stridec,
    int64_t batchCount, int computeType, int algo) {
  return run(function, [&](HandleCall& call) {
    const auto given_transa = to_op("transa", transa);
    const auto given_transb = to_op("transb", transb);
    call.adopt(gemm_types(aType, bType, cType, computeType, algo));
    call.set_empty(m <= 0 || n <= 0 || batchCount <= 0);
    blas::gemm_batch(call.queue(), Layout::column_major, given_transa, given_transb, m, n, k,
        call.scalar("alpha", alpha, call.scalar_type()), call.memory(A), lda, stridea, call.memory(B), ldb, strideb,
        call.scalar("beta", beta, call.scalar_type()), call.memory(C, call.output_type()), ldc, stridec, batchCount);
  });
}

[[gnu::noinline]] kilnblasStatus_t gemmt(const Function& function, int uplo, int transa, int transb, int64_t n,
    int64_t k, const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb, const void* beta,
    const void* C, int64_t ldc) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    const auto given_transa = to_op("transa", transa);
    const auto given_transb = to_op("transb", transb);
    call.set_empty(n <= 0);
    blas::gemmt(call.queue(), Layout::column_major, given_uplo, given_transa, given_transb, n, k,
        call.scalar("alpha", alpha, call.scalar_type()), call.memory(A), lda, call.memory(B), ldb,
        call.scalar("beta", beta, call.scalar_type()), call.memory(C), ldc);
  });
}

[[gnu::noinline]] kilnblasStatus_t symm(const Function& function, int side, int uplo, int64_t m, int64_t n,
    const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb, const void* beta, const void* C,
    int64_t ldc) {
  return run(function, [&](HandleCall& call) {
    const auto given_side = to_side("side", side);
    const auto given_uplo = to_uplo("uplo", uplo);
    call.set_empty(m <= 0 || n <= 0);
    blas::symm(call.queue(), Layout::column_major, given_side, given_uplo, m, n,
        call.scalar("alpha", alpha, call.scalar_type()), call.memory(A), lda, call.memory(B), ldb,
        call.scalar("beta", beta, call.scalar_type()), call.memory(C), ldc);
  });
}

[[gnu::noinline]] kilnblasStatus_t hemm(const Function& function, int side, int uplo, int64_t m, int64_t n,
    const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb, const void* beta, const void* C,
    int64_t ldc) {
  return run(function, [&](HandleCall& call) {
    const auto given_side = to_side("side", side);
    const auto given_uplo = to_uplo("uplo", uplo);
    call.set_empty(m <= 0 || n <= 0);
    blas::hemm(call.queue(), Layout::column_major, given_side, given_uplo, m, n,
        call.scalar("alpha", alpha, call.scalar_type()), call.memory(A), lda, call.memory(B), ldb,
        call.scalar("beta", beta, call.scalar_type()), call.memory(C), ldc);
  });
}

[[gnu::noinline]] kilnblasStatus_t syrk(const Function& function, int uplo, int trans, int64_t n, int64_t k,
    const void* alpha, const void* A, int64_t lda, const void* beta, const void* C, int64_t ldc) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    const auto given_trans = to_op("trans", trans);
    call.set_empty(n <= 0);
    blas::syrk(call.queue(), Layout::column_major, given_uplo, given_trans, n, k,
        call.scalar("alpha", alpha, call.scalar_type()), call.memory(A), lda,
        call.scalar("beta", beta, call.scalar_type()), call.memory(C), ldc);
  });
}

[[gnu::noinline]] kilnblasStatus_t syrk_batch(const Function& function, int uplo, int trans, int64_t n, int64_t k,
    const void* alpha, const void* A, int64_t lda, int64_t stridea, const void* beta, const void* C, int64_t ldc,
    int64_t stridec, int64_t batchCount) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    const auto given_trans = to_op("trans", trans);
    call.set_empty(n <= 0 || batchCount <= 0);
    blas::syrk_batch(call.queue(), Layout::column_major, given_uplo, given_trans, n, k,
        call.scalar("alpha", alpha, call.scalar_type()), call.memory(A), lda, stridea,
        call.scalar("beta", beta, call.scalar_type()), call.memory(C), ldc, stridec, batchCount);
  });
}

[[gnu::noinline]] kilnblasStatus_t herk(const Function& function, int uplo, int trans, int64_t n, int64_t k,
    const void* alpha, const void* A, int64_t lda, const void* beta, const void* C, int64_t ldc) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    const auto given_trans = to_op("trans", trans);
    call.set_empty(n <= 0);
    blas::herk(call.queue(), Layout::column_major, given_uplo, given_trans, n, k,
        call.scalar("alpha", alpha, call.real_type()), call.memory(A), lda, call.scalar("beta", beta, call.real_type()),
        call.memory(C), ldc);
  });
}

[[gnu::noinline]] kilnblasStatus_t herk_batch(const Function& function, int uplo, int trans, int64_t n, int64_t k,
    const void* alpha, const void* A, int64_t lda, int64_t stridea, const void* beta, const void* C, int64_t ldc,
    int64_t stridec, int64_t batchCount) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    const auto given_trans = to_op("trans", trans);
    call.set_empty(n <= 0 || batchCount <= 0);
    blas::herk_batch(call.queue(), Layout::column_major, given_uplo, given_trans, n, k,
        call.scalar("alpha", alpha, call.real_type()), call.memory(A), lda, stridea,
        call.scalar("beta", beta, call.real_type()), call.memory(C), ldc, stridec, batchCount);
  });
}

[[gnu::noinline]] kilnblasStatus_t syr2k(const Function& function, int uplo, int trans, int64_t n, int64_t k,
    const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb, const void* beta, const void* C,
    int64_t ldc) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    const auto given_trans = to_op("trans", trans);
    call.set_empty(n <= 0);
    blas::syr2k(call.queue(), Layout::column_major, given_uplo, given_trans, n, k,
        call.scalar("alpha", alpha, call.scalar_type()), call.memory(A), lda, call.memory(B), ldb,
        call.scalar("beta", beta, call.scalar_type()), call.memory(C), ldc);
  });
}

[[gnu::noinline]] kilnblasStatus_t her2k(const Function& function, int uplo, int trans, int64_t n, int64_t k,
    const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb, const void* beta, const void* C,
    int64_t ldc) {
  return run(function, [&](HandleCall& call) {
    const auto given_uplo = to_uplo("uplo", uplo);
    const auto given_trans = to_op("trans", trans);
    call.set_empty(n <= 0);
    blas::her2k(call.queue(), Layout::column_major, given_uplo, given_trans, n, k,
        call.scalar("alpha", alpha, call.scalar_type()), call.memory(A), lda, call.memory(B), ldb,
        call.scalar("beta", beta, call.real_type()), call.memory(C), ldc);
  });
}

[[gnu::noinline]] kilnblasStatus_t trmm(const Function& function, int side, int uplo, int trans, int diag, int64_t m,
    int64_t n, const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb, const void* C, int64_t ldc) {
  return run(function, [&](HandleCall& call) {
    const auto given_side = to_side("side", side);
    const auto given_uplo = to_uplo("uplo", uplo);
    const auto given_trans = to_op("trans", trans);
    const auto given_diag = to_diag("diag", diag);
    call.set_empty(m <= 0 || n <= 0);
    adapters::trmm(call.queue(), Layout::column_major, given_side, given_uplo, given_trans, given_diag, m, n,
        call.scalar("alpha", alpha, call.scalar_type()), call.memory(A), lda, call.memory(B), ldb, call.memory(C), ldc);
  });
}

[[gnu::noinline]] kilnblasStatus_t trsm(const Function& function, int side, int uplo, int trans, int diag, int64_t m,
    int64_t n, const void* alpha, const void* A, int64_t lda, const void* B, int64_t ldb) {
  return run(function, [&](HandleCall& call) {
    const auto given_side = to_side("side", side);
    const auto given_uplo = to_uplo("uplo", uplo);
    const auto given_trans = to_op("trans", trans);
    const auto given_diag = to_diag("diag", diag);
    call.set_empty(m <= 0 || n <= 0);
    blas::trsm(call.queue(), Layout::column_major, given_side, given_uplo, given_trans, given_diag, m, n,
        call.scalar("alpha", alpha, call.scalar_type()), call.memory(A), lda, call.memory(B), ldb);
  });
}

[[gnu::noinline]] kilnblasStatus_t trsm_batch(const Function& function, int side, int uplo, int trans, int diag,
    int64_t m, int64_t n, const void* alpha, const void* A, int64_t lda, int64_t stridea, const void* B, int64_t ldb,
    int64_t strideb, int64_t batchCount) {
  return run(function, [&](HandleCall& call) {
    const auto given_side = to_side("side", side);
    const auto given_uplo = to_uplo("uplo", uplo);
    const auto given_trans = to_op("trans", trans);
    const auto given_diag = to_diag("diag", diag);
    call.set_empty(m <= 0 || n <= 0 || batchCount <= 0);
    blas::trsm_batch(call.queue(), Layout::column_major, given_side, given_uplo, given_trans, given_diag, m, n,
        call.scalar("alpha", alpha, call.scalar_type()), call.memory(A), lda, stridea, call.memory(B), ldb, strideb,
        batchCount);
  });
}

[[gnu::noinline]] kilnblasStatus_t geam(const Function& function, int transa, int transb, int64_t m, int64_t n,
    const void* alpha, const void* A, int64_t lda, const void* beta, const void* B, int64_t ldb, const void* C,
    int64_t ldc) {
  return run(function, [&](HandleCall& call) {
    const auto given_transa = to_op("transa", transa);
    const auto given_transb = to_op("transb", transb);
    call.set_empty(m <= 0 || n <= 0);
    adapters::geam(call.queue(), Layout::column_major, given_transa, given_transb, m, n,
        call.scalar("alpha", alpha, call.scalar_type()), call.memory(A), lda,
        call.scalar("beta", beta, call.scalar_type()), call.memory(B), ldb, call.memory(C), ldc);
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_caxpbypzYmbwcDotProductUYNormY(const Function& function, int64_t n,
    const void* a, const void* x, const void* b, const void* y, const void* z, const void* w, const void* u,
    void* results) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("caxpbypzYmbwcDotProductUYNormY");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.scalar("a", a, call.scalar_type()), launch.vector(x),
        launch.scalar("b", b, call.scalar_type()), launch.vector(y), launch.vector(z), launch.vector(w),
        launch.vector(u)}, call.results("results", results, call.real_type(), call.type() == call.real_type() ? 2 : 3));
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_ax(const Function& function, int64_t n, const void* a, const void* x) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("ax");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.scalar("a", a, call.real_type()), launch.vector(x)});
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_xpy(const Function& function, int64_t n, const void* x, const void* y) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("xpy");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.vector(x), launch.vector(y)});
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_mxpy(const Function& function, int64_t n, const void* x, const void* y) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("mxpy");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.vector(x), launch.vector(y)});
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_xpay(const Function& function, int64_t n, const void* x, const void* a,
    const void* y) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("xpay");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.vector(x), launch.scalar("a", a, call.real_type()), launch.vector(y)});
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_axpby(const Function& function, int64_t n, const void* a, const void* x,
    const void* b, const void* y) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("axpby");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.scalar("a", a, call.real_type()), launch.vector(x),
        launch.scalar("b", b, call.real_type()), launch.vector(y)});
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_caxpby(const Function& function, int64_t n, const void* a, const void* x,
    const void* b, const void* y) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("caxpby");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.scalar("a", a, call.scalar_type()), launch.vector(x),
        launch.scalar("b", b, call.scalar_type()), launch.vector(y)});
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_cxpaypbz(const Function& function, int64_t n, const void* x, const void* a,
    const void* y, const void* b, const void* z) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("cxpaypbz");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.vector(x), launch.scalar("a", a, call.scalar_type()), launch.vector(y),
        launch.scalar("b", b, call.scalar_type()), launch.vector(z)});
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_axpyBzpcx(const Function& function, int64_t n, const void* a, const void* x,
    const void* y, const void* b, const void* z, const void* c) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("axpyBzpcx");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.scalar("a", a, call.real_type()), launch.vector(x), launch.vector(y),
        launch.scalar("b", b, call.real_type()), launch.vector(z), launch.scalar("c", c, call.real_type())});
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_axpyZpbx(const Function& function, int64_t n, const void* a, const void* x,
    const void* y, const void* z, const void* b) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("axpyZpbx");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.scalar("a", a, call.real_type()), launch.vector(x), launch.vector(y), launch.vector(z),
        launch.scalar("b", b, call.real_type())});
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_caxpbypz(const Function& function, int64_t n, const void* a, const void* x,
    const void* b, const void* y, const void* z) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("caxpbypz");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.scalar("a", a, call.scalar_type()), launch.vector(x),
        launch.scalar("b", b, call.scalar_type()), launch.vector(y), launch.vector(z)});
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_caxpbypczpw(const Function& function, int64_t n, const void* a, const void* x,
    const void* b, const void* y, const void* c, const void* z, const void* w) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("caxpbypczpw");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.scalar("a", a, call.scalar_type()), launch.vector(x),
        launch.scalar("b", b, call.scalar_type()), launch.vector(y), launch.scalar("c", c, call.scalar_type()),
        launch.vector(z), launch.vector(w)});
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_caxpbypzYmbw(const Function& function, int64_t n, const void* a, const void* x,
    const void* b, const void* y, const void* z, const void* w) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("caxpbypzYmbw");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.scalar("a", a, call.scalar_type()), launch.vector(x),
        launch.scalar("b", b, call.scalar_type()), launch.vector(y), launch.vector(z), launch.vector(w)});
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_cabxpyAx(const Function& function, int64_t n, const void* a, const void* b,
    const void* x, const void* y) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("cabxpyAx");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.scalar("a", a, call.real_type()), launch.scalar("b", b, call.scalar_type()),
        launch.vector(x), launch.vector(y)});
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_caxpyXmaz(const Function& function, int64_t n, const void* a, const void* x,
    const void* y, const void* z) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("caxpyXmaz");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.scalar("a", a, call.scalar_type()), launch.vector(x), launch.vector(y),
        launch.vector(z)});
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_tripleCGUpdate(const Function& function, int64_t n, const void* a,
    const void* b, const void* x, const void* y, const void* z, const void* w) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("tripleCGUpdate");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.scalar("a", a, call.real_type()), launch.scalar("b", b, call.real_type()),
        launch.vector(x), launch.vector(y), launch.vector(z), launch.vector(w)});
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_axpyNorm(const Function& function, int64_t n, const void* a, const void* x,
    const void* y, void* result) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("axpyNorm");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.scalar("a", a, call.real_type()), launch.vector(x), launch.vector(y)},
        call.results("result", result, call.real_type(), 1));
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_caxpyNorm(const Function& function, int64_t n, const void* a, const void* x,
    const void* y, void* result) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("caxpyNorm");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.scalar("a", a, call.scalar_type()), launch.vector(x), launch.vector(y)},
        call.results("result", result, call.real_type(), 1));
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_xmyNorm(const Function& function, int64_t n, const void* x, const void* y,
    void* result) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("xmyNorm");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.vector(x), launch.vector(y)}, call.results("result", result, call.real_type(), 1));
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_caxpyXmazNormX(const Function& function, int64_t n, const void* a,
    const void* x, const void* y, const void* z, void* result) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("caxpyXmazNormX");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.scalar("a", a, call.scalar_type()), launch.vector(x), launch.vector(y),
        launch.vector(z)}, call.results("result", result, call.real_type(), 1));
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_cabxpyAxNorm(const Function& function, int64_t n, const void* a, const void* b,
    const void* x, const void* y, void* result) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("cabxpyAxNorm");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.scalar("a", a, call.real_type()), launch.scalar("b", b, call.scalar_type()),
        launch.vector(x), launch.vector(y)}, call.results("result", result, call.real_type(), 1));
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_xpaycDotzy(const Function& function, int64_t n, const void* x, const void* a,
    const void* y, const void* z, void* result) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("xpaycDotzy");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.vector(x), launch.scalar("a", a, call.real_type()), launch.vector(y), launch.vector(z)},
        call.results("result", result, call.type(), 1));
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_caxpyDotzy(const Function& function, int64_t n, const void* a, const void* x,
    const void* y, const void* z, void* result) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("caxpyDotzy");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.scalar("a", a, call.scalar_type()), launch.vector(x), launch.vector(y),
        launch.vector(z)}, call.results("result", result, call.type(), 1));
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_axpyCGNorm(const Function& function, int64_t n, const void* a, const void* x,
    const void* y, void* results) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("axpyCGNorm");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.scalar("a", a, call.real_type()), launch.vector(x), launch.vector(y)},
        call.results("results", results, call.real_type(), 2));
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_norm2(const Function& function, int64_t n, const void* x, void* result) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("norm2");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.vector(x)}, call.results("result", result, call.real_type(), 1));
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_reDotProduct(const Function& function, int64_t n, const void* x, const void* y,
    void* result) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("reDotProduct");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.vector(x), launch.vector(y)}, call.results("result", result, call.real_type(), 1));
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_cDotProduct(const Function& function, int64_t n, const void* x, const void* y,
    void* result) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("cDotProduct");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.vector(x), launch.vector(y)}, call.results("result", result, call.type(), 1));
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_cDotProductNormA(const Function& function, int64_t n, const void* x,
    const void* y, void* results) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("cDotProductNormA");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.vector(x), launch.vector(y)},
        call.results("results", results, call.real_type(), call.type() == call.real_type() ? 2 : 3));
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_cDotProductNormB(const Function& function, int64_t n, const void* x,
    const void* y, void* results) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("cDotProductNormB");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.vector(x), launch.vector(y)},
        call.results("results", results, call.real_type(), call.type() == call.real_type() ? 2 : 3));
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_tripleCGReduction(const Function& function, int64_t n, const void* x,
    const void* y, const void* z, void* results) {
  return run(function, [&](HandleCall& call) {
    static const fused::AnyKernel& kernel = adapters::named_kernel("tripleCGReduction");
    const adapters::FusedCall launch(call, n);
    launch.run(kernel, {launch.vector(x), launch.vector(y), launch.vector(z)},
        call.results("results", results, call.real_type(), 3));
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_blockAxpy(const Function& function, int64_t n, int64_t xCount, int64_t yCount,
    const void* a, const void* x, const void* y) {
  return run(function, [&](HandleCall& call) {
    adapters::blockAxpy(call, n, xCount, yCount, a, x, y);
  });
}

[[gnu::noinline]] kilnblasStatus_t fused_blockDot(const Function& function, int64_t n, int64_t xCount, int64_t yCount,
    const void* x, const void* y, void* results) {
  return run(function, [&](HandleCall& call) {
    adapters::blockDot(call, n, xCount, yCount, x, y, results);
  });
}

}  // namespace bodies
}  // namespace

kilnblasStatus_t kilnblasSswap(kilnblasHandle_t handle, int n, float* x, int incx, float* y, int incy) {
  return bodies::swap({__func__, handle, {.type = Type::float32}}, n, x, incx, y, incy);
}
kilnblasStatus_t kilnblasDswap(kilnblasHandle_t handle, int n, double* x, int incx, double* y, int incy) {
  return bodies::swap({__func__, handle, {.type = Type::float64}}, n, x, incx, y, incy);
}
kilnblasStatus_t kilnblasCswap(kilnblasHandle_t handle, int n, kilnblasComplex* x, int incx, kilnblasComplex* y,
    int incy) {
  return bodies::swap({__func__, handle, {.type = Type::complex_float32}}, n, x, incx, y, incy);
}
kilnblasStatus_t kilnblasZswap(kilnblasHandle_t handle, int n, kilnblasDoubleComplex* x, int incx,
    kilnblasDoubleComplex* y, int incy) {
  return bodies::swap({__func__, handle, {.type = Type::complex_float64}}, n, x, incx, y, incy);
}
kilnblasStatus_t kilnblasSswapBatched(kilnblasHandle_t handle, int n, float* const x[], int incx, float* const y[],
    int incy, int batchCount) {
  return bodies::swap_batch({__func__, handle, {.type = Type::float32, .tables = true}}, n, x, incx, 1, y, incy, 1,
      batchCount);
}
kilnblasStatus_t kilnblasDswapBatched(kilnblasHandle_t handle, int n, double* const x[], int incx, double* const y[],
    int incy, int batchCount) {
  return bodies::swap_batch({__func__, handle, {.type = Type::float64, .tables = true}}, n, x, incx, 1, y, incy, 1,
      batchCount);
}
kilnblasStatus_t kilnblasCswapBatched(kilnblasHandle_t handle, int n, kilnblasComplex* const x[], int incx,
    kilnblasComplex* const y[], int incy, int batchCount) {
  return bodies::swap_batch({__func__, handle, {.type = Type::complex_float32, .tables = true}}, n, x, incx, 1, y, incy,
      1, batchCount);
}
kilnblasStatus_t kilnblasZswapBatched(kilnblasHandle_t handle, int n, kilnblasDoubleComplex* const x[], int incx,
    kilnblasDoubleComplex* const y[], int incy, int batchCount) {
  return bodies::swap_batch({__func__, handle, {.type = Type::complex_float64, .tables = true}}, n, x, incx, 1, y, incy,
      1, batchCount);
}
kilnblasStatus_t kilnblasSswapStridedBatched(kilnblasHandle_t handle, int n, float* x, int incx, kilnblasStride stridex,
    float* y, int incy, kilnblasStride stridey, int batchCount) {
  return bodies::swap_batch({__func__, handle, {.type = Type::float32}}, n, x, incx, stridex, y, incy, stridey,
      batchCount);
}
kilnblasStatus_t kilnblasDswapStridedBatched(kilnblasHandle_t handle, int n, double* x, int incx,
    kilnblasStride stridex, double* y, int incy, kilnblasStride stridey, int batchCount) {
  return bodies::swap_batch({__func__, handle, {.type = Type::float64}}, n, x, incx, stridex, y, incy, stridey,
      batchCount);
}
kilnblasStatus_t kilnblasCswapStridedBatched(kilnblasHandle_t handle, int n, kilnblasComplex* x, int incx,
    kilnblasStride stridex, kilnblasComplex* y, int incy, kilnblasStride stridey, int batchCount) {
  return bodies::swap_batch({__func__, handle, {.type = Type::complex_float32}}, n, x, incx, stridex, y, incy, stridey,
      batchCount);
}
kilnblasStatus_t kilnblasZswapStridedBatched(kilnblasHandle_t handle, int n, kilnblasDoubleComplex* x, int incx,
    kilnblasStride stridex, kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, int batchCount) {
  return bodies::swap_batch({__func__, handle, {.type = Type::complex_float64}}, n, x, incx, stridex, y, incy, stridey,
      batchCount);
}
kilnblasStatus_t kilnblasSswap_64(kilnblasHandle_t handle, int64_t n, float* x, int64_t incx, float* y, int64_t incy) {
  return bodies::swap({__func__, handle, {.type = Type::float32, .wide = true}}, n, x, incx, y, incy);
}
kilnblasStatus_t kilnblasDswap_64(kilnblasHandle_t handle, int64_t n, double* x, int64_t incx, double* y,
    int64_t incy) {
  return bodies::swap({__func__, handle, {.type = Type::float64, .wide = true}}, n, x, incx, y, incy);
}
kilnblasStatus_t kilnblasCswap_64(kilnblasHandle_t handle, int64_t n, kilnblasComplex* x, int64_t incx,
    kilnblasComplex* y, int64_t incy) {
  return bodies::swap({__func__, handle, {.type = Type::complex_float32, .wide = true}}, n, x, incx, y, incy);
}
kilnblasStatus_t kilnblasZswap_64(kilnblasHandle_t handle, int64_t n, kilnblasDoubleComplex* x, int64_t incx,
    kilnblasDoubleComplex* y, int64_t incy) {
  return bodies::swap({__func__, handle, {.type = Type::complex_float64, .wide = true}}, n, x, incx, y, incy);
}
kilnblasStatus_t kilnblasSswapBatched_64(kilnblasHandle_t handle, int64_t n, float* const x[], int64_t incx,
    float* const y[], int64_t incy, int64_t batchCount) {
  return bodies::swap_batch({__func__, handle, {.type = Type::float32, .wide = true, .tables = true}}, n, x, incx, 1, y,
      incy, 1, batchCount);
}
kilnblasStatus_t kilnblasDswapBatched_64(kilnblasHandle_t handle, int64_t n, double* const x[], int64_t incx,
    double* const y[], int64_t incy, int64_t batchCount) {
  return bodies::swap_batch({__func__, handle, {.type = Type::float64, .wide = true, .tables = true}}, n, x, incx, 1, y,
      incy, 1, batchCount);
}
kilnblasStatus_t kilnblasCswapBatched_64(kilnblasHandle_t handle, int64_t n, kilnblasComplex* const x[], int64_t incx,
    kilnblasComplex* const y[], int64_t incy, int64_t batchCount) {
  return bodies::swap_batch({__func__, handle, {.type = Type::complex_float32, .wide = true, .tables = true}}, n, x,
      incx, 1, y, incy, 1, batchCount);
}
kilnblasStatus_t kilnblasZswapBatched_64(kilnblasHandle_t handle, int64_t n, kilnblasDoubleComplex* const x[],
    int64_t incx, kilnblasDoubleComplex* const y[], int64_t incy, int64_t batchCount) {
  return bodies::swap_batch({__func__, handle, {.type = Type::complex_float64, .wide = true, .tables = true}}, n, x,
      incx, 1, y, incy, 1, batchCount);
}
kilnblasStatus_t kilnblasSswapStridedBatched_64(kilnblasHandle_t handle, int64_t n, float* x, int64_t incx,
    kilnblasStride stridex, float* y, int64_t incy, kilnblasStride stridey, int64_t batchCount) {
  return bodies::swap_batch({__func__, handle, {.type = Type::float32, .wide = true}}, n, x, incx, stridex, y, incy,
      stridey, batchCount);
}
kilnblasStatus_t kilnblasDswapStridedBatched_64(kilnblasHandle_t handle, int64_t n, double* x, int64_t incx,
    kilnblasStride stridex, double* y, int64_t incy, kilnblasStride stridey, int64_t batchCount) {
  return bodies::swap_batch({__func__, handle, {.type = Type::float64, .wide = true}}, n, x, incx, stridex, y, incy,
      stridey, batchCount);
}
kilnblasStatus_t kilnblasCswapStridedBatched_64(kilnblasHandle_t handle, int64_t n, kilnblasComplex* x, int64_t incx,
    kilnblasStride stridex, kilnblasComplex* y, int64_t incy, kilnblasStride stridey, int64_t batchCount) {
  return bodies::swap_batch({__func__, handle, {.type = Type::complex_float32, .wide = true}}, n, x, incx, stridex, y,
      incy, stridey, batchCount);
}
kilnblasStatus_t kilnblasZswapStridedBatched_64(kilnblasHandle_t handle, int64_t n, kilnblasDoubleComplex* x,
    int64_t incx, kilnblasStride stridex, kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey,
    int64_t batchCount) {
  return bodies::swap_batch({__func__, handle, {.type = Type::complex_float64, .wide = true}}, n, x, incx, stridex, y,
      incy, stridey, batchCount);
}
kilnblasStatus_t kilnblasSscal(kilnblasHandle_t handle, int n, const float* alpha, float* x, int incx) {
  return bodies::scal({__func__, handle, {.type = Type::float32}}, n, alpha, x, incx);
}
kilnblasStatus_t kilnblasDscal(kilnblasHandle_t handle, int n, const double* alpha, double* x, int incx) {
  return bodies::scal({__func__, handle, {.type = Type::float64}}, n, alpha, x, incx);
}
kilnblasStatus_t kilnblasCscal(kilnblasHandle_t handle, int n, const kilnblasComplex* alpha, kilnblasComplex* x,
    int incx) {
  return bodies::scal({__func__, handle, {.type = Type::complex_float32}}, n, alpha, x, incx);
}
kilnblasStatus_t kilnblasZscal(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* alpha,
    kilnblasDoubleComplex* x, int incx) {
  return bodies::scal({__func__, handle, {.type = Type::complex_float64}}, n, alpha, x, incx);
}
kilnblasStatus_t kilnblasCsscal(kilnblasHandle_t handle, int n, const float* alpha, kilnblasComplex* x, int incx) {
  return bodies::scal({__func__, handle, {.type = Type::complex_float32, .real_scalar = true}}, n, alpha, x, incx);
}
kilnblasStatus_t kilnblasZdscal(kilnblasHandle_t handle, int n, const double* alpha, kilnblasDoubleComplex* x,
    int incx) {
  return bodies::scal({__func__, handle, {.type = Type::complex_float64, .real_scalar = true}}, n, alpha, x, incx);
}
kilnblasStatus_t kilnblasSscalBatched(kilnblasHandle_t handle, int n, const float* alpha, float* const x[], int incx,
    int batchCount) {
  return bodies::scal_batch({__func__, handle, {.type = Type::float32, .tables = true}}, n, alpha, x, incx, 1,
      batchCount);
}
kilnblasStatus_t kilnblasDscalBatched(kilnblasHandle_t handle, int n, const double* alpha, double* const x[], int incx,
    int batchCount) {
  return bodies::scal_batch({__func__, handle, {.type = Type::float64, .tables = true}}, n, alpha, x, incx, 1,
      batchCount);
}
kilnblasStatus_t kilnblasCscalBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* alpha,
    kilnblasComplex* const x[], int incx, int batchCount) {
  return bodies::scal_batch({__func__, handle, {.type = Type::complex_float32, .tables = true}}, n, alpha, x, incx, 1,
      batchCount);
}
kilnblasStatus_t kilnblasZscalBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* alpha,
    kilnblasDoubleComplex* const x[], int incx, int batchCount) {
  return bodies::scal_batch({__func__, handle, {.type = Type::complex_float64, .tables = true}}, n, alpha, x, incx, 1,
      batchCount);
}
kilnblasStatus_t kilnblasCsscalBatched(kilnblasHandle_t handle, int n, const float* alpha, kilnblasComplex* const x[],
    int incx, int batchCount) {
  return bodies::scal_batch({__func__, handle, {.type = Type::complex_float32, .real_scalar = true, .tables = true}}, n,
      alpha, x, incx, 1, batchCount);
}
kilnblasStatus_t kilnblasZdscalBatched(kilnblasHandle_t handle, int n, const double* alpha,
    kilnblasDoubleComplex* const x[], int incx, int batchCount) {
  return bodies::scal_batch({__func__, handle, {.type = Type::complex_float64, .real_scalar = true, .tables = true}}, n,
      alpha, x, incx, 1, batchCount);
}
kilnblasStatus_t kilnblasSscalStridedBatched(kilnblasHandle_t handle, int n, const float* alpha, float* x, int incx,
    kilnblasStride stridex, int batchCount) {
  return bodies::scal_batch({__func__, handle, {.type = Type::float32}}, n, alpha, x, incx, stridex, batchCount);
}
kilnblasStatus_t kilnblasDscalStridedBatched(kilnblasHandle_t handle, int n, const double* alpha, double* x, int incx,
    kilnblasStride stridex, int batchCount) {
  return bodies::scal_batch({__func__, handle, {.type = Type::float64}}, n, alpha, x, incx, stridex, batchCount);
}
kilnblasStatus_t kilnblasCscalStridedBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* alpha,
    kilnblasComplex* x, int incx, kilnblasStride stridex, int batchCount) {
  return bodies::scal_batch({__func__, handle, {.type = Type::complex_float32}}, n, alpha, x, incx, stridex,
      batchCount);
}
kilnblasStatus_t kilnblasZscalStridedBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* alpha,
    kilnblasDoubleComplex* x, int incx, kilnblasStride stridex, int batchCount) {
  return bodies::scal_batch({__func__, handle, {.type = Type::complex_float64}}, n, alpha, x, incx, stridex,
      batchCount);
}
kilnblasStatus_t kilnblasCsscalStridedBatched(kilnblasHandle_t handle, int n, const float* alpha, kilnblasComplex* x,
    int incx, kilnblasStride stridex, int batchCount) {
  return bodies::scal_batch({__func__, handle, {.type = Type::complex_float32, .real_scalar = true}}, n, alpha, x, incx,
      stridex, batchCount);
}
kilnblasStatus_t kilnblasZdscalStridedBatched(kilnblasHandle_t handle, int n, const double* alpha,
    kilnblasDoubleComplex* x, int incx, kilnblasStride stridex, int batchCount) {
  return bodies::scal_batch({__func__, handle, {.type = Type::complex_float64, .real_scalar = true}}, n, alpha, x, incx,
      stridex, batchCount);
}
kilnblasStatus_t kilnblasSscal_64(kilnblasHandle_t handle, int64_t n, const float* alpha, float* x, int64_t incx) {
  return bodies::scal({__func__, handle, {.type = Type::float32, .wide = true}}, n, alpha, x, incx);
}
kilnblasStatus_t kilnblasDscal_64(kilnblasHandle_t handle, int64_t n, const double* alpha, double* x, int64_t incx) {
  return bodies::scal({__func__, handle, {.type = Type::float64, .wide = true}}, n, alpha, x, incx);
}
kilnblasStatus_t kilnblasCscal_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* alpha, kilnblasComplex* x,
    int64_t incx) {
  return bodies::scal({__func__, handle, {.type = Type::complex_float32, .wide = true}}, n, alpha, x, incx);
}
kilnblasStatus_t kilnblasZscal_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* alpha,
    kilnblasDoubleComplex* x, int64_t incx) {
  return bodies::scal({__func__, handle, {.type = Type::complex_float64, .wide = true}}, n, alpha, x, incx);
}
kilnblasStatus_t kilnblasCsscal_64(kilnblasHandle_t handle, int64_t n, const float* alpha, kilnblasComplex* x,
    int64_t incx) {
  return bodies::scal({__func__, handle, {.type = Type::complex_float32, .real_scalar = true, .wide = true}}, n, alpha,
      x, incx);
}
kilnblasStatus_t kilnblasZdscal_64(kilnblasHandle_t handle, int64_t n, const double* alpha, kilnblasDoubleComplex* x,
    int64_t incx) {
  return bodies::scal({__func__, handle, {.type = Type::complex_float64, .real_scalar = true, .wide = true}}, n, alpha,
      x, incx);
}
kilnblasStatus_t kilnblasSscalBatched_64(kilnblasHandle_t handle, int64_t n, const float* alpha, float* const x[],
    int64_t incx, int64_t batchCount) {
  return bodies::scal_batch({__func__, handle, {.type = Type::float32, .wide = true, .tables = true}}, n, alpha, x,
      incx, 1, batchCount);
}
kilnblasStatus_t kilnblasDscalBatched_64(kilnblasHandle_t handle, int64_t n, const double* alpha, double* const x[],
    int64_t incx, int64_t batchCount) {
  return bodies::scal_batch({__func__, handle, {.type = Type::float64, .wide = true, .tables = true}}, n, alpha, x,
      incx, 1, batchCount);
}
kilnblasStatus_t kilnblasCscalBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* alpha,
    kilnblasComplex* const x[], int64_t incx, int64_t batchCount) {
  return bodies::scal_batch({__func__, handle, {.type = Type::complex_float32, .wide = true, .tables = true}}, n, alpha,
      x, incx, 1, batchCount);
}
kilnblasStatus_t kilnblasZscalBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* alpha,
    kilnblasDoubleComplex* const x[], int64_t incx, int64_t batchCount) {
  return bodies::scal_batch({__func__, handle, {.type = Type::complex_float64, .wide = true, .tables = true}}, n, alpha,
      x, incx, 1, batchCount);
}
kilnblasStatus_t kilnblasCsscalBatched_64(kilnblasHandle_t handle, int64_t n, const float* alpha,
    kilnblasComplex* const x[], int64_t incx, int64_t batchCount) {
  return bodies::scal_batch(
      {__func__, handle, {.type = Type::complex_float32, .real_scalar = true, .wide = true, .tables = true}}, n, alpha,
      x, incx, 1, batchCount);
}
kilnblasStatus_t kilnblasZdscalBatched_64(kilnblasHandle_t handle, int64_t n, const double* alpha,
    kilnblasDoubleComplex* const x[], int64_t incx, int64_t batchCount) {
  return bodies::scal_batch(
      {__func__, handle, {.type = Type::complex_float64, .real_scalar = true, .wide = true, .tables = true}}, n, alpha,
      x, incx, 1, batchCount);
}
kilnblasStatus_t kilnblasSscalStridedBatched_64(kilnblasHandle_t handle, int64_t n, const float* alpha, float* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount) {
  return bodies::scal_batch({__func__, handle, {.type = Type::float32, .wide = true}}, n, alpha, x, incx, stridex,
      batchCount);
}
kilnblasStatus_t kilnblasDscalStridedBatched_64(kilnblasHandle_t handle, int64_t n, const double* alpha, double* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount) {
  return bodies::scal_batch({__func__, handle, {.type = Type::float64, .wide = true}}, n, alpha, x, incx, stridex,
      batchCount);
}
kilnblasStatus_t kilnblasCscalStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* alpha,
    kilnblasComplex* x, int64_t incx, kilnblasStride stridex, int64_t batchCount) {
  return bodies::scal_batch({__func__, handle, {.type = Type::complex_float32, .wide = true}}, n, alpha, x, incx,
      stridex, batchCount);
}
kilnblasStatus_t kilnblasZscalStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* alpha,
    kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, int64_t batchCount) {
  return bodies::scal_batch({__func__, handle, {.type = Type::complex_float64, .wide = true}}, n, alpha, x, incx,
      stridex, batchCount);
}
kilnblasStatus_t kilnblasCsscalStridedBatched_64(kilnblasHandle_t handle, int64_t n, const float* alpha,
    kilnblasComplex* x, int64_t incx, kilnblasStride stridex, int64_t batchCount) {
  return bodies::scal_batch({__func__, handle, {.type = Type::complex_float32, .real_scalar = true, .wide = true}}, n,
      alpha, x, incx, stridex, batchCount);
}
kilnblasStatus_t kilnblasZdscalStridedBatched_64(kilnblasHandle_t handle, int64_t n, const double* alpha,
    kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, int64_t batchCount) {
  return bodies::scal_batch({__func__, handle, {.type = Type::complex_float64, .real_scalar = true, .wide = true}}, n,
      alpha, x, incx, stridex, batchCount);
}
kilnblasStatus_t kilnblasScopy(kilnblasHandle_t handle, int n, const float* x, int incx, float* y, int incy) {
  return bodies::copy({__func__, handle, {.type = Type::float32}}, n, x, incx, y, incy);
}
kilnblasStatus_t kilnblasDcopy(kilnblasHandle_t handle, int n, const double* x, int incx, double* y, int incy) {
  return bodies::copy({__func__, handle, {.type = Type::float64}}, n, x, incx, y, incy);
}
kilnblasStatus_t kilnblasCcopy(kilnblasHandle_t handle, int n, const kilnblasComplex* x, int incx, kilnblasComplex* y,
    int incy) {
  return bodies::copy({__func__, handle, {.type = Type::complex_float32}}, n, x, incx, y, incy);
}
kilnblasStatus_t kilnblasZcopy(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x, int incx,
    kilnblasDoubleComplex* y, int incy) {
  return bodies::copy({__func__, handle, {.type = Type::complex_float64}}, n, x, incx, y, incy);
}
kilnblasStatus_t kilnblasScopyBatched(kilnblasHandle_t handle, int n, const float* const x[], int incx,
    float* const y[], int incy, int batchCount) {
  return bodies::copy_batch({__func__, handle, {.type = Type::float32, .tables = true}}, n, x, incx, 1, y, incy, 1,
      batchCount);
}
kilnblasStatus_t kilnblasDcopyBatched(kilnblasHandle_t handle, int n, const double* const x[], int incx,
    double* const y[], int incy, int batchCount) {
  return bodies::copy_batch({__func__, handle, {.type = Type::float64, .tables = true}}, n, x, incx, 1, y, incy, 1,
      batchCount);
}
kilnblasStatus_t kilnblasCcopyBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* const x[], int incx,
    kilnblasComplex* const y[], int incy, int batchCount) {
  return bodies::copy_batch({__func__, handle, {.type = Type::complex_float32, .tables = true}}, n, x, incx, 1, y, incy,
      1, batchCount);
}
kilnblasStatus_t kilnblasZcopyBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* const x[], int incx,
    kilnblasDoubleComplex* const y[], int incy, int batchCount) {
  return bodies::copy_batch({__func__, handle, {.type = Type::complex_float64, .tables = true}}, n, x, incx, 1, y, incy,
      1, batchCount);
}
kilnblasStatus_t kilnblasScopyStridedBatched(kilnblasHandle_t handle, int n, const float* x, int incx,
    kilnblasStride stridex, float* y, int incy, kilnblasStride stridey, int batchCount) {
  return bodies::copy_batch({__func__, handle, {.type = Type::float32}}, n, x, incx, stridex, y, incy, stridey,
      batchCount);
}
kilnblasStatus_t kilnblasDcopyStridedBatched(kilnblasHandle_t handle, int n, const double* x, int incx,
    kilnblasStride stridex, double* y, int incy, kilnblasStride stridey, int batchCount) {
  return bodies::copy_batch({__func__, handle, {.type = Type::float64}}, n, x, incx, stridex, y, incy, stridey,
      batchCount);
}
kilnblasStatus_t kilnblasCcopyStridedBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* x, int incx,
    kilnblasStride stridex, kilnblasComplex* y, int incy, kilnblasStride stridey, int batchCount) {
  return bodies::copy_batch({__func__, handle, {.type = Type::complex_float32}}, n, x, incx, stridex, y, incy, stridey,
      batchCount);
}
kilnblasStatus_t kilnblasZcopyStridedBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x, int incx,
    kilnblasStride stridex, kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, int batchCount) {
  return bodies::copy_batch({__func__, handle, {.type = Type::complex_float64}}, n, x, incx, stridex, y, incy, stridey,
      batchCount);
}
kilnblasStatus_t kilnblasScopy_64(kilnblasHandle_t handle, int64_t n, const float* x, int64_t incx, float* y,
    int64_t incy) {
  return bodies::copy({__func__, handle, {.type = Type::float32, .wide = true}}, n, x, incx, y, incy);
}
kilnblasStatus_t kilnblasDcopy_64(kilnblasHandle_t handle, int64_t n, const double* x, int64_t incx, double* y,
    int64_t incy) {
  return bodies::copy({__func__, handle, {.type = Type::float64, .wide = true}}, n, x, incx, y, incy);
}
kilnblasStatus_t kilnblasCcopy_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x, int64_t incx,
    kilnblasComplex* y, int64_t incy) {
  return bodies::copy({__func__, handle, {.type = Type::complex_float32, .wide = true}}, n, x, incx, y, incy);
}
kilnblasStatus_t kilnblasZcopy_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x, int64_t incx,
    kilnblasDoubleComplex* y, int64_t incy) {
  return bodies::copy({__func__, handle, {.type = Type::complex_float64, .wide = true}}, n, x, incx, y, incy);
}
kilnblasStatus_t kilnblasScopyBatched_64(kilnblasHandle_t handle, int64_t n, const float* const x[], int64_t incx,
    float* const y[], int64_t incy, int64_t batchCount) {
  return bodies::copy_batch({__func__, handle, {.type = Type::float32, .wide = true, .tables = true}}, n, x, incx, 1, y,
      incy, 1, batchCount);
}
kilnblasStatus_t kilnblasDcopyBatched_64(kilnblasHandle_t handle, int64_t n, const double* const x[], int64_t incx,
    double* const y[], int64_t incy, int64_t batchCount) {
  return bodies::copy_batch({__func__, handle, {.type = Type::float64, .wide = true, .tables = true}}, n, x, incx, 1, y,
      incy, 1, batchCount);
}
kilnblasStatus_t kilnblasCcopyBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* const x[],
    int64_t incx, kilnblasComplex* const y[], int64_t incy, int64_t batchCount) {
  return bodies::copy_batch({__func__, handle, {.type = Type::complex_float32, .wide = true, .tables = true}}, n, x,
      incx, 1, y, incy, 1, batchCount);
}
kilnblasStatus_t kilnblasZcopyBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* const x[],
    int64_t incx, kilnblasDoubleComplex* const y[], int64_t incy, int64_t batchCount) {
  return bodies::copy_batch({__func__, handle, {.type = Type::complex_float64, .wide = true, .tables = true}}, n, x,
      incx, 1, y, incy, 1, batchCount);
}
kilnblasStatus_t kilnblasScopyStridedBatched_64(kilnblasHandle_t handle, int64_t n, const float* x, int64_t incx,
    kilnblasStride stridex, float* y, int64_t incy, kilnblasStride stridey, int64_t batchCount) {
  return bodies::copy_batch({__func__, handle, {.type = Type::float32, .wide = true}}, n, x, incx, stridex, y, incy,
      stridey, batchCount);
}
kilnblasStatus_t kilnblasDcopyStridedBatched_64(kilnblasHandle_t handle, int64_t n, const double* x, int64_t incx,
    kilnblasStride stridex, double* y, int64_t incy, kilnblasStride stridey, int64_t batchCount) {
  return bodies::copy_batch({__func__, handle, {.type = Type::float64, .wide = true}}, n, x, incx, stridex, y, incy,
      stridey, batchCount);
}
kilnblasStatus_t kilnblasCcopyStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    int64_t incx, kilnblasStride stridex, kilnblasComplex* y, int64_t incy, kilnblasStride stridey,
    int64_t batchCount) {
  return bodies::copy_batch({__func__, handle, {.type = Type::complex_float32, .wide = true}}, n, x, incx, stridex, y,
      incy, stridey, batchCount);
}
kilnblasStatus_t kilnblasZcopyStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    int64_t incx, kilnblasStride stridex, kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey,
    int64_t batchCount) {
  return bodies::copy_batch({__func__, handle, {.type = Type::complex_float64, .wide = true}}, n, x, incx, stridex, y,
      incy, stridey, batchCount);
}
kilnblasStatus_t kilnblasSaxpy(kilnblasHandle_t handle, int n, const float* alpha, const float* x, int incx, float* y,
    int incy) {
  return bodies::axpy({__func__, handle, {.type = Type::float32}}, n, alpha, x, incx, y, incy);
}
kilnblasStatus_t kilnblasDaxpy(kilnblasHandle_t handle, int n, const double* alpha, const double* x, int incx,
    double* y, int incy) {
  return bodies::axpy({__func__, handle, {.type = Type::float64}}, n, alpha, x, incx, y, incy);
}
kilnblasStatus_t kilnblasCaxpy(kilnblasHandle_t handle, int n, const kilnblasComplex* alpha, const kilnblasComplex* x,
    int incx, kilnblasComplex* y, int incy) {
  return bodies::axpy({__func__, handle, {.type = Type::complex_float32}}, n, alpha, x, incx, y, incy);
}
kilnblasStatus_t kilnblasZaxpy(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* x, int incx, kilnblasDoubleComplex* y, int incy) {
  return bodies::axpy({__func__, handle, {.type = Type::complex_float64}}, n, alpha, x, incx, y, incy);
}
kilnblasStatus_t kilnblasSaxpyBatched(kilnblasHandle_t handle, int n, const float* alpha, const float* const x[],
    int incx, float* const y[], int incy, int batchCount) {
  return bodies::axpy_batch({__func__, handle, {.type = Type::float32, .tables = true}}, n, alpha, x, incx, 1, y, incy,
      1, batchCount);
}
kilnblasStatus_t kilnblasDaxpyBatched(kilnblasHandle_t handle, int n, const double* alpha, const double* const x[],
    int incx, double* const y[], int incy, int batchCount) {
  return bodies::axpy_batch({__func__, handle, {.type = Type::float64, .tables = true}}, n, alpha, x, incx, 1, y, incy,
      1, batchCount);
}
kilnblasStatus_t kilnblasCaxpyBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* const x[], int incx, kilnblasComplex* const y[], int incy, int batchCount) {
  return bodies::axpy_batch({__func__, handle, {.type = Type::complex_float32, .tables = true}}, n, alpha, x, incx, 1,
      y, incy, 1, batchCount);
}
kilnblasStatus_t kilnblasZaxpyBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const x[], int incx, kilnblasDoubleComplex* const y[], int incy, int batchCount) {
  return bodies::axpy_batch({__func__, handle, {.type = Type::complex_float64, .tables = true}}, n, alpha, x, incx, 1,
      y, incy, 1, batchCount);
}
kilnblasStatus_t kilnblasSaxpyStridedBatched(kilnblasHandle_t handle, int n, const float* alpha, const float* x,
    int incx, kilnblasStride stridex, float* y, int incy, kilnblasStride stridey, int batchCount) {
  return bodies::axpy_batch({__func__, handle, {.type = Type::float32}}, n, alpha, x, incx, stridex, y, incy, stridey,
      batchCount);
}
kilnblasStatus_t kilnblasDaxpyStridedBatched(kilnblasHandle_t handle, int n, const double* alpha, const double* x,
    int incx, kilnblasStride stridex, double* y, int incy, kilnblasStride stridey, int batchCount) {
  return bodies::axpy_batch({__func__, handle, {.type = Type::float64}}, n, alpha, x, incx, stridex, y, incy, stridey,
      batchCount);
}
kilnblasStatus_t kilnblasCaxpyStridedBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int incx, kilnblasStride stridex, kilnblasComplex* y, int incy, kilnblasStride stridey,
    int batchCount) {
  return bodies::axpy_batch({__func__, handle, {.type = Type::complex_float32}}, n, alpha, x, incx, stridex, y, incy,
      stridey, batchCount);
}
kilnblasStatus_t kilnblasZaxpyStridedBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* x, int incx, kilnblasStride stridex, kilnblasDoubleComplex* y, int incy,
    kilnblasStride stridey, int batchCount) {
  return bodies::axpy_batch({__func__, handle, {.type = Type::complex_float64}}, n, alpha, x, incx, stridex, y, incy,
      stridey, batchCount);
}
kilnblasStatus_t kilnblasSaxpy_64(kilnblasHandle_t handle, int64_t n, const float* alpha, const float* x, int64_t incx,
    float* y, int64_t incy) {
  return bodies::axpy({__func__, handle, {.type = Type::float32, .wide = true}}, n, alpha, x, incx, y, incy);
}
kilnblasStatus_t kilnblasDaxpy_64(kilnblasHandle_t handle, int64_t n, const double* alpha, const double* x,
    int64_t incx, double* y, int64_t incy) {
  return bodies::axpy({__func__, handle, {.type = Type::float64, .wide = true}}, n, alpha, x, incx, y, incy);
}
kilnblasStatus_t kilnblasCaxpy_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int64_t incx, kilnblasComplex* y, int64_t incy) {
  return bodies::axpy({__func__, handle, {.type = Type::complex_float32, .wide = true}}, n, alpha, x, incx, y, incy);
}
kilnblasStatus_t kilnblasZaxpy_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* x, int64_t incx, kilnblasDoubleComplex* y, int64_t incy) {
  return bodies::axpy({__func__, handle, {.type = Type::complex_float64, .wide = true}}, n, alpha, x, incx, y, incy);
}
kilnblasStatus_t kilnblasSaxpyBatched_64(kilnblasHandle_t handle, int64_t n, const float* alpha, const float* const x[],
    int64_t incx, float* const y[], int64_t incy, int64_t batchCount) {
  return bodies::axpy_batch({__func__, handle, {.type = Type::float32, .wide = true, .tables = true}}, n, alpha, x,
      incx, 1, y, incy, 1, batchCount);
}
kilnblasStatus_t kilnblasDaxpyBatched_64(kilnblasHandle_t handle, int64_t n, const double* alpha,
    const double* const x[], int64_t incx, double* const y[], int64_t incy, int64_t batchCount) {
  return bodies::axpy_batch({__func__, handle, {.type = Type::float64, .wide = true, .tables = true}}, n, alpha, x,
      incx, 1, y, incy, 1, batchCount);
}
kilnblasStatus_t kilnblasCaxpyBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* alpha,
    const kilnblasComplex* const x[], int64_t incx, kilnblasComplex* const y[], int64_t incy, int64_t batchCount) {
  return bodies::axpy_batch({__func__, handle, {.type = Type::complex_float32, .wide = true, .tables = true}}, n, alpha,
      x, incx, 1, y, incy, 1, batchCount);
}
kilnblasStatus_t kilnblasZaxpyBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const x[], int64_t incx, kilnblasDoubleComplex* const y[], int64_t incy,
    int64_t batchCount) {
  return bodies::axpy_batch({__func__, handle, {.type = Type::complex_float64, .wide = true, .tables = true}}, n, alpha,
      x, incx, 1, y, incy, 1, batchCount);
}
kilnblasStatus_t kilnblasSaxpyStridedBatched_64(kilnblasHandle_t handle, int64_t n, const float* alpha, const float* x,
    int64_t incx, kilnblasStride stridex, float* y, int64_t incy, kilnblasStride stridey, int64_t batchCount) {
  return bodies::axpy_batch({__func__, handle, {.type = Type::float32, .wide = true}}, n, alpha, x, incx, stridex, y,
      incy, stridey, batchCount);
}
kilnblasStatus_t kilnblasDaxpyStridedBatched_64(kilnblasHandle_t handle, int64_t n, const double* alpha,
    const double* x, int64_t incx, kilnblasStride stridex, double* y, int64_t incy, kilnblasStride stridey,
    int64_t batchCount) {
  return bodies::axpy_batch({__func__, handle, {.type = Type::float64, .wide = true}}, n, alpha, x, incx, stridex, y,
      incy, stridey, batchCount);
}
kilnblasStatus_t kilnblasCaxpyStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int64_t incx, kilnblasStride stridex, kilnblasComplex* y, int64_t incy,
    kilnblasStride stridey, int64_t batchCount) {
  return bodies::axpy_batch({__func__, handle, {.type = Type::complex_float32, .wide = true}}, n, alpha, x, incx,
      stridex, y, incy, stridey, batchCount);
}
kilnblasStatus_t kilnblasZaxpyStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, kilnblasDoubleComplex* y, int64_t incy,
    kilnblasStride stridey, int64_t batchCount) {
  return bodies::axpy_batch({__func__, handle, {.type = Type::complex_float64, .wide = true}}, n, alpha, x, incx,
      stridex, y, incy, stridey, batchCount);
}
kilnblasStatus_t kilnblasSaxpby(kilnblasHandle_t handle, int n, const float* alpha, const float* x, int incx,
    const float* beta, float* y, int incy) {
  return bodies::axpby({__func__, handle, {.type = Type::float32}}, n, alpha, x, incx, beta, y, incy);
}
kilnblasStatus_t kilnblasDaxpby(kilnblasHandle_t handle, int n, const double* alpha, const double* x, int incx,
    const double* beta, double* y, int incy) {
  return bodies::axpby({__func__, handle, {.type = Type::float64}}, n, alpha, x, incx, beta, y, incy);
}
kilnblasStatus_t kilnblasCaxpby(kilnblasHandle_t handle, int n, const kilnblasComplex* alpha, const kilnblasComplex* x,
    int incx, const kilnblasComplex* beta, kilnblasComplex* y, int incy) {
  return bodies::axpby({__func__, handle, {.type = Type::complex_float32}}, n, alpha, x, incx, beta, y, incy);
}
kilnblasStatus_t kilnblasZaxpby(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* x, int incx, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int incy) {
  return bodies::axpby({__func__, handle, {.type = Type::complex_float64}}, n, alpha, x, incx, beta, y, incy);
}
kilnblasStatus_t kilnblasSaxpbyBatched(kilnblasHandle_t handle, int n, const float* alpha, const float* const x[],
    int incx, const float* beta, float* const y[], int incy, int batchCount) {
  return bodies::axpby_batch({__func__, handle, {.type = Type::float32, .tables = true}}, n, alpha, x, incx, 1, beta, y,
      incy, 1, batchCount);
}
kilnblasStatus_t kilnblasDaxpbyBatched(kilnblasHandle_t handle, int n, const double* alpha, const double* const x[],
    int incx, const double* beta, double* const y[], int incy, int batchCount) {
  return bodies::axpby_batch({__func__, handle, {.type = Type::float64, .tables = true}}, n, alpha, x, incx, 1, beta, y,
      incy, 1, batchCount);
}
kilnblasStatus_t kilnblasCaxpbyBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* const x[], int incx, const kilnblasComplex* beta, kilnblasComplex* const y[], int incy,
    int batchCount) {
  return bodies::axpby_batch({__func__, handle, {.type = Type::complex_float32, .tables = true}}, n, alpha, x, incx, 1,
      beta, y, incy, 1, batchCount);
}
kilnblasStatus_t kilnblasZaxpbyBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const x[], int incx, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* const y[], int incy, int batchCount) {
  return bodies::axpby_batch({__func__, handle, {.type = Type::complex_float64, .tables = true}}, n, alpha, x, incx, 1,
      beta, y, incy, 1, batchCount);
}
kilnblasStatus_t kilnblasSaxpbyStridedBatched(kilnblasHandle_t handle, int n, const float* alpha, const float* x,
    int incx, kilnblasStride stridex, const float* beta, float* y, int incy, kilnblasStride stridey, int batchCount) {
  return bodies::axpby_batch({__func__, handle, {.type = Type::float32}}, n, alpha, x, incx, stridex, beta, y, incy,
      stridey, batchCount);
}
kilnblasStatus_t kilnblasDaxpbyStridedBatched(kilnblasHandle_t handle, int n, const double* alpha, const double* x,
    int incx, kilnblasStride stridex, const double* beta, double* y, int incy, kilnblasStride stridey, int batchCount) {
  return bodies::axpby_batch({__func__, handle, {.type = Type::float64}}, n, alpha, x, incx, stridex, beta, y, incy,
      stridey, batchCount);
}
kilnblasStatus_t kilnblasCaxpbyStridedBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int incx, kilnblasStride stridex, const kilnblasComplex* beta, kilnblasComplex* y,
    int incy, kilnblasStride stridey, int batchCount) {
  return bodies::axpby_batch({__func__, handle, {.type = Type::complex_float32}}, n, alpha, x, incx, stridex, beta, y,
      incy, stridey, batchCount);
}
kilnblasStatus_t kilnblasZaxpbyStridedBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* x, int incx, kilnblasStride stridex, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, int batchCount) {
  return bodies::axpby_batch({__func__, handle, {.type = Type::complex_float64}}, n, alpha, x, incx, stridex, beta, y,
      incy, stridey, batchCount);
}
kilnblasStatus_t kilnblasSaxpby_64(kilnblasHandle_t handle, int64_t n, const float* alpha, const float* x, int64_t incx,
    const float* beta, float* y, int64_t incy) {
  return bodies::axpby({__func__, handle, {.type = Type::float32, .wide = true}}, n, alpha, x, incx, beta, y, incy);
}
kilnblasStatus_t kilnblasDaxpby_64(kilnblasHandle_t handle, int64_t n, const double* alpha, const double* x,
    int64_t incx, const double* beta, double* y, int64_t incy) {
  return bodies::axpby({__func__, handle, {.type = Type::float64, .wide = true}}, n, alpha, x, incx, beta, y, incy);
}
kilnblasStatus_t kilnblasCaxpby_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int64_t incx, const kilnblasComplex* beta, kilnblasComplex* y, int64_t incy) {
  return bodies::axpby({__func__, handle, {.type = Type::complex_float32, .wide = true}}, n, alpha, x, incx, beta, y,
      incy);
}
kilnblasStatus_t kilnblasZaxpby_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* x, int64_t incx, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y,
    int64_t incy) {
  return bodies::axpby({__func__, handle, {.type = Type::complex_float64, .wide = true}}, n, alpha, x, incx, beta, y,
      incy);
}
kilnblasStatus_t kilnblasSaxpbyBatched_64(kilnblasHandle_t handle, int64_t n, const float* alpha,
    const float* const x[], int64_t incx, const float* beta, float* const y[], int64_t incy, int64_t batchCount) {
  return bodies::axpby_batch({__func__, handle, {.type = Type::float32, .wide = true, .tables = true}}, n, alpha, x,
      incx, 1, beta, y, incy, 1, batchCount);
}
kilnblasStatus_t kilnblasDaxpbyBatched_64(kilnblasHandle_t handle, int64_t n, const double* alpha,
    const double* const x[], int64_t incx, const double* beta, double* const y[], int64_t incy, int64_t batchCount) {
  return bodies::axpby_batch({__func__, handle, {.type = Type::float64, .wide = true, .tables = true}}, n, alpha, x,
      incx, 1, beta, y, incy, 1, batchCount);
}
kilnblasStatus_t kilnblasCaxpbyBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* alpha,
    const kilnblasComplex* const x[], int64_t incx, const kilnblasComplex* beta, kilnblasComplex* const y[],
    int64_t incy, int64_t batchCount) {
  return bodies::axpby_batch({__func__, handle, {.type = Type::complex_float32, .wide = true, .tables = true}}, n,
      alpha, x, incx, 1, beta, y, incy, 1, batchCount);
}
kilnblasStatus_t kilnblasZaxpbyBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const x[], int64_t incx, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* const y[], int64_t incy, int64_t batchCount) {
  return bodies::axpby_batch({__func__, handle, {.type = Type::complex_float64, .wide = true, .tables = true}}, n,
      alpha, x, incx, 1, beta, y, incy, 1, batchCount);
}
kilnblasStatus_t kilnblasSaxpbyStridedBatched_64(kilnblasHandle_t handle, int64_t n, const float* alpha, const float* x,
    int64_t incx, kilnblasStride stridex, const float* beta, float* y, int64_t incy, kilnblasStride stridey,
    int64_t batchCount) {
  return bodies::axpby_batch({__func__, handle, {.type = Type::float32, .wide = true}}, n, alpha, x, incx, stridex,
      beta, y, incy, stridey, batchCount);
}
kilnblasStatus_t kilnblasDaxpbyStridedBatched_64(kilnblasHandle_t handle, int64_t n, const double* alpha,
    const double* x, int64_t incx, kilnblasStride stridex, const double* beta, double* y, int64_t incy,
    kilnblasStride stridey, int64_t batchCount) {
  return bodies::axpby_batch({__func__, handle, {.type = Type::float64, .wide = true}}, n, alpha, x, incx, stridex,
      beta, y, incy, stridey, batchCount);
}
kilnblasStatus_t kilnblasCaxpbyStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int64_t incx, kilnblasStride stridex, const kilnblasComplex* beta, kilnblasComplex* y,
    int64_t incy, kilnblasStride stridey, int64_t batchCount) {
  return bodies::axpby_batch({__func__, handle, {.type = Type::complex_float32, .wide = true}}, n, alpha, x, incx,
      stridex, beta, y, incy, stridey, batchCount);
}
kilnblasStatus_t kilnblasZaxpbyStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey, int64_t batchCount) {
  return bodies::axpby_batch({__func__, handle, {.type = Type::complex_float64, .wide = true}}, n, alpha, x, incx,
      stridex, beta, y, incy, stridey, batchCount);
}
kilnblasStatus_t kilnblasSdot(kilnblasHandle_t handle, int n, const float* x, int incx, const float* y, int incy,
    float* result) {
  return bodies::dot({__func__, handle, {.type = Type::float32}}, n, x, incx, y, incy, result);
}
kilnblasStatus_t kilnblasDdot(kilnblasHandle_t handle, int n, const double* x, int incx, const double* y, int incy,
    double* result) {
  return bodies::dot({__func__, handle, {.type = Type::float64}}, n, x, incx, y, incy, result);
}
kilnblasStatus_t kilnblasSdotBatched(kilnblasHandle_t handle, int n, const float* const x[], int incx,
    const float* const y[], int incy, int batchCount, float* result) {
  return bodies::dot_batch({__func__, handle, {.type = Type::float32, .tables = true}}, n, x, incx, 1, y, incy, 1,
      batchCount, result);
}
kilnblasStatus_t kilnblasDdotBatched(kilnblasHandle_t handle, int n, const double* const x[], int incx,
    const double* const y[], int incy, int batchCount, double* result) {
  return bodies::dot_batch({__func__, handle, {.type = Type::float64, .tables = true}}, n, x, incx, 1, y, incy, 1,
      batchCount, result);
}
kilnblasStatus_t kilnblasSdotStridedBatched(kilnblasHandle_t handle, int n, const float* x, int incx,
    kilnblasStride stridex, const float* y, int incy, kilnblasStride stridey, int batchCount, float* result) {
  return bodies::dot_batch({__func__, handle, {.type = Type::float32}}, n, x, incx, stridex, y, incy, stridey,
      batchCount, result);
}
kilnblasStatus_t kilnblasDdotStridedBatched(kilnblasHandle_t handle, int n, const double* x, int incx,
    kilnblasStride stridex, const double* y, int incy, kilnblasStride stridey, int batchCount, double* result) {
  return bodies::dot_batch({__func__, handle, {.type = Type::float64}}, n, x, incx, stridex, y, incy, stridey,
      batchCount, result);
}
kilnblasStatus_t kilnblasSdot_64(kilnblasHandle_t handle, int64_t n, const float* x, int64_t incx, const float* y,
    int64_t incy, float* result) {
  return bodies::dot({__func__, handle, {.type = Type::float32, .wide = true}}, n, x, incx, y, incy, result);
}
kilnblasStatus_t kilnblasDdot_64(kilnblasHandle_t handle, int64_t n, const double* x, int64_t incx, const double* y,
    int64_t incy, double* result) {
  return bodies::dot({__func__, handle, {.type = Type::float64, .wide = true}}, n, x, incx, y, incy, result);
}
kilnblasStatus_t kilnblasSdotBatched_64(kilnblasHandle_t handle, int64_t n, const float* const x[], int64_t incx,
    const float* const y[], int64_t incy, int64_t batchCount, float* result) {
  return bodies::dot_batch({__func__, handle, {.type = Type::float32, .wide = true, .tables = true}}, n, x, incx, 1, y,
      incy, 1, batchCount, result);
}
kilnblasStatus_t kilnblasDdotBatched_64(kilnblasHandle_t handle, int64_t n, const double* const x[], int64_t incx,
    const double* const y[], int64_t incy, int64_t batchCount, double* result) {
  return bodies::dot_batch({__func__, handle, {.type = Type::float64, .wide = true, .tables = true}}, n, x, incx, 1, y,
      incy, 1, batchCount, result);
}
kilnblasStatus_t kilnblasSdotStridedBatched_64(kilnblasHandle_t handle, int64_t n, const float* x, int64_t incx,
    kilnblasStride stridex, const float* y, int64_t incy, kilnblasStride stridey, int64_t batchCount, float* result) {
  return bodies::dot_batch({__func__, handle, {.type = Type::float32, .wide = true}}, n, x, incx, stridex, y, incy,
      stridey, batchCount, result);
}
kilnblasStatus_t kilnblasDdotStridedBatched_64(kilnblasHandle_t handle, int64_t n, const double* x, int64_t incx,
    kilnblasStride stridex, const double* y, int64_t incy, kilnblasStride stridey, int64_t batchCount, double* result) {
  return bodies::dot_batch({__func__, handle, {.type = Type::float64, .wide = true}}, n, x, incx, stridex, y, incy,
      stridey, batchCount, result);
}
kilnblasStatus_t kilnblasCdotu(kilnblasHandle_t handle, int n, const kilnblasComplex* x, int incx,
    const kilnblasComplex* y, int incy, kilnblasComplex* result) {
  return bodies::dotu({__func__, handle, {.type = Type::complex_float32}}, n, x, incx, y, incy, result);
}
kilnblasStatus_t kilnblasZdotu(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x, int incx,
    const kilnblasDoubleComplex* y, int incy, kilnblasDoubleComplex* result) {
  return bodies::dotu({__func__, handle, {.type = Type::complex_float64}}, n, x, incx, y, incy, result);
}
kilnblasStatus_t kilnblasCdotuBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* const x[], int incx,
    const kilnblasComplex* const y[], int incy, int batchCount, kilnblasComplex* result) {
  return bodies::dotu_batch({__func__, handle, {.type = Type::complex_float32, .tables = true}}, n, x, incx, 1, y, incy,
      1, batchCount, result);
}
kilnblasStatus_t kilnblasZdotuBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* const x[], int incx,
    const kilnblasDoubleComplex* const y[], int incy, int batchCount, kilnblasDoubleComplex* result) {
  return bodies::dotu_batch({__func__, handle, {.type = Type::complex_float64, .tables = true}}, n, x, incx, 1, y, incy,
      1, batchCount, result);
}
kilnblasStatus_t kilnblasCdotuStridedBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* x, int incx,
    kilnblasStride stridex, const kilnblasComplex* y, int incy, kilnblasStride stridey, int batchCount,
    kilnblasComplex* result) {
  return bodies::dotu_batch({__func__, handle, {.type = Type::complex_float32}}, n, x, incx, stridex, y, incy, stridey,
      batchCount, result);
}
kilnblasStatus_t kilnblasZdotuStridedBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x, int incx,
    kilnblasStride stridex, const kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, int batchCount,
    kilnblasDoubleComplex* result) {
  return bodies::dotu_batch({__func__, handle, {.type = Type::complex_float64}}, n, x, incx, stridex, y, incy, stridey,
      batchCount, result);
}
kilnblasStatus_t kilnblasCdotu_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x, int64_t incx,
    const kilnblasComplex* y, int64_t incy, kilnblasComplex* result) {
  return bodies::dotu({__func__, handle, {.type = Type::complex_float32, .wide = true}}, n, x, incx, y, incy, result);
}
kilnblasStatus_t kilnblasZdotu_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x, int64_t incx,
    const kilnblasDoubleComplex* y, int64_t incy, kilnblasDoubleComplex* result) {
  return bodies::dotu({__func__, handle, {.type = Type::complex_float64, .wide = true}}, n, x, incx, y, incy, result);
}
kilnblasStatus_t kilnblasCdotuBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* const x[],
    int64_t incx, const kilnblasComplex* const y[], int64_t incy, int64_t batchCount, kilnblasComplex* result) {
  return bodies::dotu_batch({__func__, handle, {.type = Type::complex_float32, .wide = true, .tables = true}}, n, x,
      incx, 1, y, incy, 1, batchCount, result);
}
kilnblasStatus_t kilnblasZdotuBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* const x[],
    int64_t incx, const kilnblasDoubleComplex* const y[], int64_t incy, int64_t batchCount,
    kilnblasDoubleComplex* result) {
  return bodies::dotu_batch({__func__, handle, {.type = Type::complex_float64, .wide = true, .tables = true}}, n, x,
      incx, 1, y, incy, 1, batchCount, result);
}
kilnblasStatus_t kilnblasCdotuStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    int64_t incx, kilnblasStride stridex, const kilnblasComplex* y, int64_t incy, kilnblasStride stridey,
    int64_t batchCount, kilnblasComplex* result) {
  return bodies::dotu_batch({__func__, handle, {.type = Type::complex_float32, .wide = true}}, n, x, incx, stridex, y,
      incy, stridey, batchCount, result);
}
kilnblasStatus_t kilnblasZdotuStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    int64_t incx, kilnblasStride stridex, const kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey,
    int64_t batchCount, kilnblasDoubleComplex* result) {
  return bodies::dotu_batch({__func__, handle, {.type = Type::complex_float64, .wide = true}}, n, x, incx, stridex, y,
      incy, stridey, batchCount, result);
}
kilnblasStatus_t kilnblasCdotc(kilnblasHandle_t handle, int n, const kilnblasComplex* x, int incx,
    const kilnblasComplex* y, int incy, kilnblasComplex* result) {
  return bodies::dotc({__func__, handle, {.type = Type::complex_float32}}, n, x, incx, y, incy, result);
}
kilnblasStatus_t kilnblasZdotc(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x, int incx,
    const kilnblasDoubleComplex* y, int incy, kilnblasDoubleComplex* result) {
  return bodies::dotc({__func__, handle, {.type = Type::complex_float64}}, n, x, incx, y, incy, result);
}
kilnblasStatus_t kilnblasCdotcBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* const x[], int incx,
    const kilnblasComplex* const y[], int incy, int batchCount, kilnblasComplex* result) {
  return bodies::dotc_batch({__func__, handle, {.type = Type::complex_float32, .tables = true}}, n, x, incx, 1, y, incy,
      1, batchCount, result);
}
kilnblasStatus_t kilnblasZdotcBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* const x[], int incx,
    const kilnblasDoubleComplex* const y[], int incy, int batchCount, kilnblasDoubleComplex* result) {
  return bodies::dotc_batch({__func__, handle, {.type = Type::complex_float64, .tables = true}}, n, x, incx, 1, y, incy,
      1, batchCount, result);
}
kilnblasStatus_t kilnblasCdotcStridedBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* x, int incx,
    kilnblasStride stridex, const kilnblasComplex* y, int incy, kilnblasStride stridey, int batchCount,
    kilnblasComplex* result) {
  return bodies::dotc_batch({__func__, handle, {.type = Type::complex_float32}}, n, x, incx, stridex, y, incy, stridey,
      batchCount, result);
}
kilnblasStatus_t kilnblasZdotcStridedBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x, int incx,
    kilnblasStride stridex, const kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, int batchCount,
    kilnblasDoubleComplex* result) {
  return bodies::dotc_batch({__func__, handle, {.type = Type::complex_float64}}, n, x, incx, stridex, y, incy, stridey,
      batchCount, result);
}
kilnblasStatus_t kilnblasCdotc_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x, int64_t incx,
    const kilnblasComplex* y, int64_t incy, kilnblasComplex* result) {
  return bodies::dotc({__func__, handle, {.type = Type::complex_float32, .wide = true}}, n, x, incx, y, incy, result);
}
kilnblasStatus_t kilnblasZdotc_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x, int64_t incx,
    const kilnblasDoubleComplex* y, int64_t incy, kilnblasDoubleComplex* result) {
  return bodies::dotc({__func__, handle, {.type = Type::complex_float64, .wide = true}}, n, x, incx, y, incy, result);
}
kilnblasStatus_t kilnblasCdotcBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* const x[],
    int64_t incx, const kilnblasComplex* const y[], int64_t incy, int64_t batchCount, kilnblasComplex* result) {
  return bodies::dotc_batch({__func__, handle, {.type = Type::complex_float32, .wide = true, .tables = true}}, n, x,
      incx, 1, y, incy, 1, batchCount, result);
}
kilnblasStatus_t kilnblasZdotcBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* const x[],
    int64_t incx, const kilnblasDoubleComplex* const y[], int64_t incy, int64_t batchCount,
    kilnblasDoubleComplex* result) {
  return bodies::dotc_batch({__func__, handle, {.type = Type::complex_float64, .wide = true, .tables = true}}, n, x,
      incx, 1, y, incy, 1, batchCount, result);
}
kilnblasStatus_t kilnblasCdotcStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    int64_t incx, kilnblasStride stridex, const kilnblasComplex* y, int64_t incy, kilnblasStride stridey,
    int64_t batchCount, kilnblasComplex* result) {
  return bodies::dotc_batch({__func__, handle, {.type = Type::complex_float32, .wide = true}}, n, x, incx, stridex, y,
      incy, stridey, batchCount, result);
}
kilnblasStatus_t kilnblasZdotcStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    int64_t incx, kilnblasStride stridex, const kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey,
    int64_t batchCount, kilnblasDoubleComplex* result) {
  return bodies::dotc_batch({__func__, handle, {.type = Type::complex_float64, .wide = true}}, n, x, incx, stridex, y,
      incy, stridey, batchCount, result);
}
kilnblasStatus_t kilnblasDsdot(kilnblasHandle_t handle, int n, const float* x, int incx, const float* y, int incy,
    double* result) {
  return bodies::dsdot({__func__, handle, {.type = Type::float32}}, n, x, incx, y, incy, result);
}
kilnblasStatus_t kilnblasDsdot_64(kilnblasHandle_t handle, int64_t n, const float* x, int64_t incx, const float* y,
    int64_t incy, double* result) {
  return bodies::dsdot({__func__, handle, {.type = Type::float32, .wide = true}}, n, x, incx, y, incy, result);
}
kilnblasStatus_t kilnblasSdsdot(kilnblasHandle_t handle, int n, const float* sb, const float* x, int incx,
    const float* y, int incy, float* result) {
  return bodies::sdsdot({__func__, handle, {.type = Type::float32}}, n, sb, x, incx, y, incy, result);
}
kilnblasStatus_t kilnblasSdsdot_64(kilnblasHandle_t handle, int64_t n, const float* sb, const float* x, int64_t incx,
    const float* y, int64_t incy, float* result) {
  return bodies::sdsdot({__func__, handle, {.type = Type::float32, .wide = true}}, n, sb, x, incx, y, incy, result);
}
kilnblasStatus_t kilnblasSnrm2(kilnblasHandle_t handle, int n, const float* x, int incx, float* result) {
  return bodies::nrm2({__func__, handle, {.type = Type::float32}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasDnrm2(kilnblasHandle_t handle, int n, const double* x, int incx, double* result) {
  return bodies::nrm2({__func__, handle, {.type = Type::float64}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasScnrm2(kilnblasHandle_t handle, int n, const kilnblasComplex* x, int incx, float* result) {
  return bodies::nrm2({__func__, handle, {.type = Type::complex_float32}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasDznrm2(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x, int incx,
    double* result) {
  return bodies::nrm2({__func__, handle, {.type = Type::complex_float64}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasSnrm2Batched(kilnblasHandle_t handle, int n, const float* const x[], int incx, int batchCount,
    float* result) {
  return bodies::nrm2_batch({__func__, handle, {.type = Type::float32, .tables = true}}, n, x, incx, 1, batchCount,
      result);
}
kilnblasStatus_t kilnblasDnrm2Batched(kilnblasHandle_t handle, int n, const double* const x[], int incx, int batchCount,
    double* result) {
  return bodies::nrm2_batch({__func__, handle, {.type = Type::float64, .tables = true}}, n, x, incx, 1, batchCount,
      result);
}
kilnblasStatus_t kilnblasScnrm2Batched(kilnblasHandle_t handle, int n, const kilnblasComplex* const x[], int incx,
    int batchCount, float* result) {
  return bodies::nrm2_batch({__func__, handle, {.type = Type::complex_float32, .tables = true}}, n, x, incx, 1,
      batchCount, result);
}
kilnblasStatus_t kilnblasDznrm2Batched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* const x[], int incx,
    int batchCount, double* result) {
  return bodies::nrm2_batch({__func__, handle, {.type = Type::complex_float64, .tables = true}}, n, x, incx, 1,
      batchCount, result);
}
kilnblasStatus_t kilnblasSnrm2StridedBatched(kilnblasHandle_t handle, int n, const float* x, int incx,
    kilnblasStride stridex, int batchCount, float* result) {
  return bodies::nrm2_batch({__func__, handle, {.type = Type::float32}}, n, x, incx, stridex, batchCount, result);
}
kilnblasStatus_t kilnblasDnrm2StridedBatched(kilnblasHandle_t handle, int n, const double* x, int incx,
    kilnblasStride stridex, int batchCount, double* result) {
  return bodies::nrm2_batch({__func__, handle, {.type = Type::float64}}, n, x, incx, stridex, batchCount, result);
}
kilnblasStatus_t kilnblasScnrm2StridedBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* x, int incx,
    kilnblasStride stridex, int batchCount, float* result) {
  return bodies::nrm2_batch({__func__, handle, {.type = Type::complex_float32}}, n, x, incx, stridex, batchCount,
      result);
}
kilnblasStatus_t kilnblasDznrm2StridedBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x, int incx,
    kilnblasStride stridex, int batchCount, double* result) {
  return bodies::nrm2_batch({__func__, handle, {.type = Type::complex_float64}}, n, x, incx, stridex, batchCount,
      result);
}
kilnblasStatus_t kilnblasSnrm2_64(kilnblasHandle_t handle, int64_t n, const float* x, int64_t incx, float* result) {
  return bodies::nrm2({__func__, handle, {.type = Type::float32, .wide = true}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasDnrm2_64(kilnblasHandle_t handle, int64_t n, const double* x, int64_t incx, double* result) {
  return bodies::nrm2({__func__, handle, {.type = Type::float64, .wide = true}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasScnrm2_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x, int64_t incx,
    float* result) {
  return bodies::nrm2({__func__, handle, {.type = Type::complex_float32, .wide = true}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasDznrm2_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x, int64_t incx,
    double* result) {
  return bodies::nrm2({__func__, handle, {.type = Type::complex_float64, .wide = true}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasSnrm2Batched_64(kilnblasHandle_t handle, int64_t n, const float* const x[], int64_t incx,
    int64_t batchCount, float* result) {
  return bodies::nrm2_batch({__func__, handle, {.type = Type::float32, .wide = true, .tables = true}}, n, x, incx, 1,
      batchCount, result);
}
kilnblasStatus_t kilnblasDnrm2Batched_64(kilnblasHandle_t handle, int64_t n, const double* const x[], int64_t incx,
    int64_t batchCount, double* result) {
  return bodies::nrm2_batch({__func__, handle, {.type = Type::float64, .wide = true, .tables = true}}, n, x, incx, 1,
      batchCount, result);
}
kilnblasStatus_t kilnblasScnrm2Batched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* const x[],
    int64_t incx, int64_t batchCount, float* result) {
  return bodies::nrm2_batch({__func__, handle, {.type = Type::complex_float32, .wide = true, .tables = true}}, n, x,
      incx, 1, batchCount, result);
}
kilnblasStatus_t kilnblasDznrm2Batched_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* const x[],
    int64_t incx, int64_t batchCount, double* result) {
  return bodies::nrm2_batch({__func__, handle, {.type = Type::complex_float64, .wide = true, .tables = true}}, n, x,
      incx, 1, batchCount, result);
}
kilnblasStatus_t kilnblasSnrm2StridedBatched_64(kilnblasHandle_t handle, int64_t n, const float* x, int64_t incx,
    kilnblasStride stridex, int64_t batchCount, float* result) {
  return bodies::nrm2_batch({__func__, handle, {.type = Type::float32, .wide = true}}, n, x, incx, stridex, batchCount,
      result);
}
kilnblasStatus_t kilnblasDnrm2StridedBatched_64(kilnblasHandle_t handle, int64_t n, const double* x, int64_t incx,
    kilnblasStride stridex, int64_t batchCount, double* result) {
  return bodies::nrm2_batch({__func__, handle, {.type = Type::float64, .wide = true}}, n, x, incx, stridex, batchCount,
      result);
}
kilnblasStatus_t kilnblasScnrm2StridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, float* result) {
  return bodies::nrm2_batch({__func__, handle, {.type = Type::complex_float32, .wide = true}}, n, x, incx, stridex,
      batchCount, result);
}
kilnblasStatus_t kilnblasDznrm2StridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, double* result) {
  return bodies::nrm2_batch({__func__, handle, {.type = Type::complex_float64, .wide = true}}, n, x, incx, stridex,
      batchCount, result);
}
kilnblasStatus_t kilnblasSasum(kilnblasHandle_t handle, int n, const float* x, int incx, float* result) {
  return bodies::asum({__func__, handle, {.type = Type::float32}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasDasum(kilnblasHandle_t handle, int n, const double* x, int incx, double* result) {
  return bodies::asum({__func__, handle, {.type = Type::float64}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasScasum(kilnblasHandle_t handle, int n, const kilnblasComplex* x, int incx, float* result) {
  return bodies::asum({__func__, handle, {.type = Type::complex_float32}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasDzasum(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x, int incx,
    double* result) {
  return bodies::asum({__func__, handle, {.type = Type::complex_float64}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasSasumBatched(kilnblasHandle_t handle, int n, const float* const x[], int incx, int batchCount,
    float* result) {
  return bodies::asum_batch({__func__, handle, {.type = Type::float32, .tables = true}}, n, x, incx, 1, batchCount,
      result);
}
kilnblasStatus_t kilnblasDasumBatched(kilnblasHandle_t handle, int n, const double* const x[], int incx, int batchCount,
    double* result) {
  return bodies::asum_batch({__func__, handle, {.type = Type::float64, .tables = true}}, n, x, incx, 1, batchCount,
      result);
}
kilnblasStatus_t kilnblasScasumBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* const x[], int incx,
    int batchCount, float* result) {
  return bodies::asum_batch({__func__, handle, {.type = Type::complex_float32, .tables = true}}, n, x, incx, 1,
      batchCount, result);
}
kilnblasStatus_t kilnblasDzasumBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* const x[], int incx,
    int batchCount, double* result) {
  return bodies::asum_batch({__func__, handle, {.type = Type::complex_float64, .tables = true}}, n, x, incx, 1,
      batchCount, result);
}
kilnblasStatus_t kilnblasSasumStridedBatched(kilnblasHandle_t handle, int n, const float* x, int incx,
    kilnblasStride stridex, int batchCount, float* result) {
  return bodies::asum_batch({__func__, handle, {.type = Type::float32}}, n, x, incx, stridex, batchCount, result);
}
kilnblasStatus_t kilnblasDasumStridedBatched(kilnblasHandle_t handle, int n, const double* x, int incx,
    kilnblasStride stridex, int batchCount, double* result) {
  return bodies::asum_batch({__func__, handle, {.type = Type::float64}}, n, x, incx, stridex, batchCount, result);
}
kilnblasStatus_t kilnblasScasumStridedBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* x, int incx,
    kilnblasStride stridex, int batchCount, float* result) {
  return bodies::asum_batch({__func__, handle, {.type = Type::complex_float32}}, n, x, incx, stridex, batchCount,
      result);
}
kilnblasStatus_t kilnblasDzasumStridedBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x, int incx,
    kilnblasStride stridex, int batchCount, double* result) {
  return bodies::asum_batch({__func__, handle, {.type = Type::complex_float64}}, n, x, incx, stridex, batchCount,
      result);
}
kilnblasStatus_t kilnblasSasum_64(kilnblasHandle_t handle, int64_t n, const float* x, int64_t incx, float* result) {
  return bodies::asum({__func__, handle, {.type = Type::float32, .wide = true}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasDasum_64(kilnblasHandle_t handle, int64_t n, const double* x, int64_t incx, double* result) {
  return bodies::asum({__func__, handle, {.type = Type::float64, .wide = true}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasScasum_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x, int64_t incx,
    float* result) {
  return bodies::asum({__func__, handle, {.type = Type::complex_float32, .wide = true}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasDzasum_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x, int64_t incx,
    double* result) {
  return bodies::asum({__func__, handle, {.type = Type::complex_float64, .wide = true}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasSasumBatched_64(kilnblasHandle_t handle, int64_t n, const float* const x[], int64_t incx,
    int64_t batchCount, float* result) {
  return bodies::asum_batch({__func__, handle, {.type = Type::float32, .wide = true, .tables = true}}, n, x, incx, 1,
      batchCount, result);
}
kilnblasStatus_t kilnblasDasumBatched_64(kilnblasHandle_t handle, int64_t n, const double* const x[], int64_t incx,
    int64_t batchCount, double* result) {
  return bodies::asum_batch({__func__, handle, {.type = Type::float64, .wide = true, .tables = true}}, n, x, incx, 1,
      batchCount, result);
}
kilnblasStatus_t kilnblasScasumBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* const x[],
    int64_t incx, int64_t batchCount, float* result) {
  return bodies::asum_batch({__func__, handle, {.type = Type::complex_float32, .wide = true, .tables = true}}, n, x,
      incx, 1, batchCount, result);
}
kilnblasStatus_t kilnblasDzasumBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* const x[],
    int64_t incx, int64_t batchCount, double* result) {
  return bodies::asum_batch({__func__, handle, {.type = Type::complex_float64, .wide = true, .tables = true}}, n, x,
      incx, 1, batchCount, result);
}
kilnblasStatus_t kilnblasSasumStridedBatched_64(kilnblasHandle_t handle, int64_t n, const float* x, int64_t incx,
    kilnblasStride stridex, int64_t batchCount, float* result) {
  return bodies::asum_batch({__func__, handle, {.type = Type::float32, .wide = true}}, n, x, incx, stridex, batchCount,
      result);
}
kilnblasStatus_t kilnblasDasumStridedBatched_64(kilnblasHandle_t handle, int64_t n, const double* x, int64_t incx,
    kilnblasStride stridex, int64_t batchCount, double* result) {
  return bodies::asum_batch({__func__, handle, {.type = Type::float64, .wide = true}}, n, x, incx, stridex, batchCount,
      result);
}
kilnblasStatus_t kilnblasScasumStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, float* result) {
  return bodies::asum_batch({__func__, handle, {.type = Type::complex_float32, .wide = true}}, n, x, incx, stridex,
      batchCount, result);
}
kilnblasStatus_t kilnblasDzasumStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, double* result) {
  return bodies::asum_batch({__func__, handle, {.type = Type::complex_float64, .wide = true}}, n, x, incx, stridex,
      batchCount, result);
}
kilnblasStatus_t kilnblasIsamax(kilnblasHandle_t handle, int n, const float* x, int incx, int* result) {
  return bodies::iamax({__func__, handle, {.type = Type::float32}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasIdamax(kilnblasHandle_t handle, int n, const double* x, int incx, int* result) {
  return bodies::iamax({__func__, handle, {.type = Type::float64}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasIcamax(kilnblasHandle_t handle, int n, const kilnblasComplex* x, int incx, int* result) {
  return bodies::iamax({__func__, handle, {.type = Type::complex_float32}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasIzamax(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x, int incx, int* result) {
  return bodies::iamax({__func__, handle, {.type = Type::complex_float64}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasIsamaxBatched(kilnblasHandle_t handle, int n, const float* const x[], int incx, int batchCount,
    int* result) {
  return bodies::iamax_batch({__func__, handle, {.type = Type::float32, .tables = true}}, n, x, incx, 1, batchCount,
      result);
}
kilnblasStatus_t kilnblasIdamaxBatched(kilnblasHandle_t handle, int n, const double* const x[], int incx,
    int batchCount, int* result) {
  return bodies::iamax_batch({__func__, handle, {.type = Type::float64, .tables = true}}, n, x, incx, 1, batchCount,
      result);
}
kilnblasStatus_t kilnblasIcamaxBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* const x[], int incx,
    int batchCount, int* result) {
  return bodies::iamax_batch({__func__, handle, {.type = Type::complex_float32, .tables = true}}, n, x, incx, 1,
      batchCount, result);
}
kilnblasStatus_t kilnblasIzamaxBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* const x[], int incx,
    int batchCount, int* result) {
  return bodies::iamax_batch({__func__, handle, {.type = Type::complex_float64, .tables = true}}, n, x, incx, 1,
      batchCount, result);
}
kilnblasStatus_t kilnblasIsamaxStridedBatched(kilnblasHandle_t handle, int n, const float* x, int incx,
    kilnblasStride stridex, int batchCount, int* result) {
  return bodies::iamax_batch({__func__, handle, {.type = Type::float32}}, n, x, incx, stridex, batchCount, result);
}
kilnblasStatus_t kilnblasIdamaxStridedBatched(kilnblasHandle_t handle, int n, const double* x, int incx,
    kilnblasStride stridex, int batchCount, int* result) {
  return bodies::iamax_batch({__func__, handle, {.type = Type::float64}}, n, x, incx, stridex, batchCount, result);
}
kilnblasStatus_t kilnblasIcamaxStridedBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* x, int incx,
    kilnblasStride stridex, int batchCount, int* result) {
  return bodies::iamax_batch({__func__, handle, {.type = Type::complex_float32}}, n, x, incx, stridex, batchCount,
      result);
}
kilnblasStatus_t kilnblasIzamaxStridedBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x, int incx,
    kilnblasStride stridex, int batchCount, int* result) {
  return bodies::iamax_batch({__func__, handle, {.type = Type::complex_float64}}, n, x, incx, stridex, batchCount,
      result);
}
kilnblasStatus_t kilnblasIsamax_64(kilnblasHandle_t handle, int64_t n, const float* x, int64_t incx, int64_t* result) {
  return bodies::iamax({__func__, handle, {.type = Type::float32, .wide = true}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasIdamax_64(kilnblasHandle_t handle, int64_t n, const double* x, int64_t incx, int64_t* result) {
  return bodies::iamax({__func__, handle, {.type = Type::float64, .wide = true}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasIcamax_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x, int64_t incx,
    int64_t* result) {
  return bodies::iamax({__func__, handle, {.type = Type::complex_float32, .wide = true}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasIzamax_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x, int64_t incx,
    int64_t* result) {
  return bodies::iamax({__func__, handle, {.type = Type::complex_float64, .wide = true}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasIsamaxBatched_64(kilnblasHandle_t handle, int64_t n, const float* const x[], int64_t incx,
    int64_t batchCount, int64_t* result) {
  return bodies::iamax_batch({__func__, handle, {.type = Type::float32, .wide = true, .tables = true}}, n, x, incx, 1,
      batchCount, result);
}
kilnblasStatus_t kilnblasIdamaxBatched_64(kilnblasHandle_t handle, int64_t n, const double* const x[], int64_t incx,
    int64_t batchCount, int64_t* result) {
  return bodies::iamax_batch({__func__, handle, {.type = Type::float64, .wide = true, .tables = true}}, n, x, incx, 1,
      batchCount, result);
}
kilnblasStatus_t kilnblasIcamaxBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* const x[],
    int64_t incx, int64_t batchCount, int64_t* result) {
  return bodies::iamax_batch({__func__, handle, {.type = Type::complex_float32, .wide = true, .tables = true}}, n, x,
      incx, 1, batchCount, result);
}
kilnblasStatus_t kilnblasIzamaxBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* const x[],
    int64_t incx, int64_t batchCount, int64_t* result) {
  return bodies::iamax_batch({__func__, handle, {.type = Type::complex_float64, .wide = true, .tables = true}}, n, x,
      incx, 1, batchCount, result);
}
kilnblasStatus_t kilnblasIsamaxStridedBatched_64(kilnblasHandle_t handle, int64_t n, const float* x, int64_t incx,
    kilnblasStride stridex, int64_t batchCount, int64_t* result) {
  return bodies::iamax_batch({__func__, handle, {.type = Type::float32, .wide = true}}, n, x, incx, stridex, batchCount,
      result);
}
kilnblasStatus_t kilnblasIdamaxStridedBatched_64(kilnblasHandle_t handle, int64_t n, const double* x, int64_t incx,
    kilnblasStride stridex, int64_t batchCount, int64_t* result) {
  return bodies::iamax_batch({__func__, handle, {.type = Type::float64, .wide = true}}, n, x, incx, stridex, batchCount,
      result);
}
kilnblasStatus_t kilnblasIcamaxStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, int64_t* result) {
  return bodies::iamax_batch({__func__, handle, {.type = Type::complex_float32, .wide = true}}, n, x, incx, stridex,
      batchCount, result);
}
kilnblasStatus_t kilnblasIzamaxStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, int64_t* result) {
  return bodies::iamax_batch({__func__, handle, {.type = Type::complex_float64, .wide = true}}, n, x, incx, stridex,
      batchCount, result);
}
kilnblasStatus_t kilnblasIsamin(kilnblasHandle_t handle, int n, const float* x, int incx, int* result) {
  return bodies::iamin({__func__, handle, {.type = Type::float32}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasIdamin(kilnblasHandle_t handle, int n, const double* x, int incx, int* result) {
  return bodies::iamin({__func__, handle, {.type = Type::float64}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasIcamin(kilnblasHandle_t handle, int n, const kilnblasComplex* x, int incx, int* result) {
  return bodies::iamin({__func__, handle, {.type = Type::complex_float32}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasIzamin(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x, int incx, int* result) {
  return bodies::iamin({__func__, handle, {.type = Type::complex_float64}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasIsaminBatched(kilnblasHandle_t handle, int n, const float* const x[], int incx, int batchCount,
    int* result) {
  return bodies::iamin_batch({__func__, handle, {.type = Type::float32, .tables = true}}, n, x, incx, 1, batchCount,
      result);
}
kilnblasStatus_t kilnblasIdaminBatched(kilnblasHandle_t handle, int n, const double* const x[], int incx,
    int batchCount, int* result) {
  return bodies::iamin_batch({__func__, handle, {.type = Type::float64, .tables = true}}, n, x, incx, 1, batchCount,
      result);
}
kilnblasStatus_t kilnblasIcaminBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* const x[], int incx,
    int batchCount, int* result) {
  return bodies::iamin_batch({__func__, handle, {.type = Type::complex_float32, .tables = true}}, n, x, incx, 1,
      batchCount, result);
}
kilnblasStatus_t kilnblasIzaminBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* const x[], int incx,
    int batchCount, int* result) {
  return bodies::iamin_batch({__func__, handle, {.type = Type::complex_float64, .tables = true}}, n, x, incx, 1,
      batchCount, result);
}
kilnblasStatus_t kilnblasIsaminStridedBatched(kilnblasHandle_t handle, int n, const float* x, int incx,
    kilnblasStride stridex, int batchCount, int* result) {
  return bodies::iamin_batch({__func__, handle, {.type = Type::float32}}, n, x, incx, stridex, batchCount, result);
}
kilnblasStatus_t kilnblasIdaminStridedBatched(kilnblasHandle_t handle, int n, const double* x, int incx,
    kilnblasStride stridex, int batchCount, int* result) {
  return bodies::iamin_batch({__func__, handle, {.type = Type::float64}}, n, x, incx, stridex, batchCount, result);
}
kilnblasStatus_t kilnblasIcaminStridedBatched(kilnblasHandle_t handle, int n, const kilnblasComplex* x, int incx,
    kilnblasStride stridex, int batchCount, int* result) {
  return bodies::iamin_batch({__func__, handle, {.type = Type::complex_float32}}, n, x, incx, stridex, batchCount,
      result);
}
kilnblasStatus_t kilnblasIzaminStridedBatched(kilnblasHandle_t handle, int n, const kilnblasDoubleComplex* x, int incx,
    kilnblasStride stridex, int batchCount, int* result) {
  return bodies::iamin_batch({__func__, handle, {.type = Type::complex_float64}}, n, x, incx, stridex, batchCount,
      result);
}
kilnblasStatus_t kilnblasIsamin_64(kilnblasHandle_t handle, int64_t n, const float* x, int64_t incx, int64_t* result) {
  return bodies::iamin({__func__, handle, {.type = Type::float32, .wide = true}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasIdamin_64(kilnblasHandle_t handle, int64_t n, const double* x, int64_t incx, int64_t* result) {
  return bodies::iamin({__func__, handle, {.type = Type::float64, .wide = true}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasIcamin_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x, int64_t incx,
    int64_t* result) {
  return bodies::iamin({__func__, handle, {.type = Type::complex_float32, .wide = true}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasIzamin_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x, int64_t incx,
    int64_t* result) {
  return bodies::iamin({__func__, handle, {.type = Type::complex_float64, .wide = true}}, n, x, incx, result);
}
kilnblasStatus_t kilnblasIsaminBatched_64(kilnblasHandle_t handle, int64_t n, const float* const x[], int64_t incx,
    int64_t batchCount, int64_t* result) {
  return bodies::iamin_batch({__func__, handle, {.type = Type::float32, .wide = true, .tables = true}}, n, x, incx, 1,
      batchCount, result);
}
kilnblasStatus_t kilnblasIdaminBatched_64(kilnblasHandle_t handle, int64_t n, const double* const x[], int64_t incx,
    int64_t batchCount, int64_t* result) {
  return bodies::iamin_batch({__func__, handle, {.type = Type::float64, .wide = true, .tables = true}}, n, x, incx, 1,
      batchCount, result);
}
kilnblasStatus_t kilnblasIcaminBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* const x[],
    int64_t incx, int64_t batchCount, int64_t* result) {
  return bodies::iamin_batch({__func__, handle, {.type = Type::complex_float32, .wide = true, .tables = true}}, n, x,
      incx, 1, batchCount, result);
}
kilnblasStatus_t kilnblasIzaminBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* const x[],
    int64_t incx, int64_t batchCount, int64_t* result) {
  return bodies::iamin_batch({__func__, handle, {.type = Type::complex_float64, .wide = true, .tables = true}}, n, x,
      incx, 1, batchCount, result);
}
kilnblasStatus_t kilnblasIsaminStridedBatched_64(kilnblasHandle_t handle, int64_t n, const float* x, int64_t incx,
    kilnblasStride stridex, int64_t batchCount, int64_t* result) {
  return bodies::iamin_batch({__func__, handle, {.type = Type::float32, .wide = true}}, n, x, incx, stridex, batchCount,
      result);
}
kilnblasStatus_t kilnblasIdaminStridedBatched_64(kilnblasHandle_t handle, int64_t n, const double* x, int64_t incx,
    kilnblasStride stridex, int64_t batchCount, int64_t* result) {
  return bodies::iamin_batch({__func__, handle, {.type = Type::float64, .wide = true}}, n, x, incx, stridex, batchCount,
      result);
}
kilnblasStatus_t kilnblasIcaminStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, int64_t* result) {
  return bodies::iamin_batch({__func__, handle, {.type = Type::complex_float32, .wide = true}}, n, x, incx, stridex,
      batchCount, result);
}
kilnblasStatus_t kilnblasIzaminStridedBatched_64(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    int64_t incx, kilnblasStride stridex, int64_t batchCount, int64_t* result) {
  return bodies::iamin_batch({__func__, handle, {.type = Type::complex_float64, .wide = true}}, n, x, incx, stridex,
      batchCount, result);
}
kilnblasStatus_t kilnblasSrot(kilnblasHandle_t handle, int n, float* x, int incx, float* y, int incy, const float* c,
    const float* s) {
  return bodies::rot({__func__, handle, {.type = Type::float32}}, n, x, incx, y, incy, c, s);
}
kilnblasStatus_t kilnblasDrot(kilnblasHandle_t handle, int n, double* x, int incx, double* y, int incy, const double* c,
    const double* s) {
  return bodies::rot({__func__, handle, {.type = Type::float64}}, n, x, incx, y, incy, c, s);
}
kilnblasStatus_t kilnblasCrot(kilnblasHandle_t handle, int n, kilnblasComplex* x, int incx, kilnblasComplex* y,
    int incy, const float* c, const kilnblasComplex* s) {
  return bodies::rot({__func__, handle, {.type = Type::complex_float32}}, n, x, incx, y, incy, c, s);
}
kilnblasStatus_t kilnblasZrot(kilnblasHandle_t handle, int n, kilnblasDoubleComplex* x, int incx,
    kilnblasDoubleComplex* y, int incy, const double* c, const kilnblasDoubleComplex* s) {
  return bodies::rot({__func__, handle, {.type = Type::complex_float64}}, n, x, incx, y, incy, c, s);
}
kilnblasStatus_t kilnblasCsrot(kilnblasHandle_t handle, int n, kilnblasComplex* x, int incx, kilnblasComplex* y,
    int incy, const float* c, const float* s) {
  return bodies::rot({__func__, handle, {.type = Type::complex_float32, .real_scalar = true}}, n, x, incx, y, incy, c,
      s);
}
kilnblasStatus_t kilnblasZdrot(kilnblasHandle_t handle, int n, kilnblasDoubleComplex* x, int incx,
    kilnblasDoubleComplex* y, int incy, const double* c, const double* s) {
  return bodies::rot({__func__, handle, {.type = Type::complex_float64, .real_scalar = true}}, n, x, incx, y, incy, c,
      s);
}
kilnblasStatus_t kilnblasSrotBatched(kilnblasHandle_t handle, int n, float* const x[], int incx, float* const y[],
    int incy, const float* c, const float* s, int batchCount) {
  return bodies::rot_batch({__func__, handle, {.type = Type::float32, .tables = true}}, n, x, incx, 1, y, incy, 1, c, s,
      batchCount);
}
kilnblasStatus_t kilnblasDrotBatched(kilnblasHandle_t handle, int n, double* const x[], int incx, double* const y[],
    int incy, const double* c, const double* s, int batchCount) {
  return bodies::rot_batch({__func__, handle, {.type = Type::float64, .tables = true}}, n, x, incx, 1, y, incy, 1, c, s,
      batchCount);
}
kilnblasStatus_t kilnblasCrotBatched(kilnblasHandle_t handle, int n, kilnblasComplex* const x[], int incx,
    kilnblasComplex* const y[], int incy, const float* c, const kilnblasComplex* s, int batchCount) {
  return bodies::rot_batch({__func__, handle, {.type = Type::complex_float32, .tables = true}}, n, x, incx, 1, y, incy,
      1, c, s, batchCount);
}
kilnblasStatus_t kilnblasZrotBatched(kilnblasHandle_t handle, int n, kilnblasDoubleComplex* const x[], int incx,
    kilnblasDoubleComplex* const y[], int incy, const double* c, const kilnblasDoubleComplex* s, int batchCount) {
  return bodies::rot_batch({__func__, handle, {.type = Type::complex_float64, .tables = true}}, n, x, incx, 1, y, incy,
      1, c, s, batchCount);
}
kilnblasStatus_t kilnblasCsrotBatched(kilnblasHandle_t handle, int n, kilnblasComplex* const x[], int incx,
    kilnblasComplex* const y[], int incy, const float* c, const float* s, int batchCount) {
  return bodies::rot_batch({__func__, handle, {.type = Type::complex_float32, .real_scalar = true, .tables = true}}, n,
      x, incx, 1, y, incy, 1, c, s, batchCount);
}
kilnblasStatus_t kilnblasZdrotBatched(kilnblasHandle_t handle, int n, kilnblasDoubleComplex* const x[], int incx,
    kilnblasDoubleComplex* const y[], int incy, const double* c, const double* s, int batchCount) {
  return bodies::rot_batch({__func__, handle, {.type = Type::complex_float64, .real_scalar = true, .tables = true}}, n,
      x, incx, 1, y, incy, 1, c, s, batchCount);
}
kilnblasStatus_t kilnblasSrotStridedBatched(kilnblasHandle_t handle, int n, float* x, int incx, kilnblasStride stridex,
    float* y, int incy, kilnblasStride stridey, const float* c, const float* s, int batchCount) {
  return bodies::rot_batch({__func__, handle, {.type = Type::float32}}, n, x, incx, stridex, y, incy, stridey, c, s,
      batchCount);
}
kilnblasStatus_t kilnblasDrotStridedBatched(kilnblasHandle_t handle, int n, double* x, int incx, kilnblasStride stridex,
    double* y, int incy, kilnblasStride stridey, const double* c, const double* s, int batchCount) {
  return bodies::rot_batch({__func__, handle, {.type = Type::float64}}, n, x, incx, stridex, y, incy, stridey, c, s,
      batchCount);
}
kilnblasStatus_t kilnblasCrotStridedBatched(kilnblasHandle_t handle, int n, kilnblasComplex* x, int incx,
    kilnblasStride stridex, kilnblasComplex* y, int incy, kilnblasStride stridey, const float* c,
    const kilnblasComplex* s, int batchCount) {
  return bodies::rot_batch({__func__, handle, {.type = Type::complex_float32}}, n, x, incx, stridex, y, incy, stridey,
      c, s, batchCount);
}
kilnblasStatus_t kilnblasZrotStridedBatched(kilnblasHandle_t handle, int n, kilnblasDoubleComplex* x, int incx,
    kilnblasStride stridex, kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, const double* c,
    const kilnblasDoubleComplex* s, int batchCount) {
  return bodies::rot_batch({__func__, handle, {.type = Type::complex_float64}}, n, x, incx, stridex, y, incy, stridey,
      c, s, batchCount);
}
kilnblasStatus_t kilnblasCsrotStridedBatched(kilnblasHandle_t handle, int n, kilnblasComplex* x, int incx,
    kilnblasStride stridex, kilnblasComplex* y, int incy, kilnblasStride stridey, const float* c, const float* s,
    int batchCount) {
  return bodies::rot_batch({__func__, handle, {.type = Type::complex_float32, .real_scalar = true}}, n, x, incx,
      stridex, y, incy, stridey, c, s, batchCount);
}
kilnblasStatus_t kilnblasZdrotStridedBatched(kilnblasHandle_t handle, int n, kilnblasDoubleComplex* x, int incx,
    kilnblasStride stridex, kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, const double* c,
    const double* s, int batchCount) {
  return bodies::rot_batch({__func__, handle, {.type = Type::complex_float64, .real_scalar = true}}, n, x, incx,
      stridex, y, incy, stridey, c, s, batchCount);
}
kilnblasStatus_t kilnblasSrot_64(kilnblasHandle_t handle, int64_t n, float* x, int64_t incx, float* y, int64_t incy,
    const float* c, const float* s) {
  return bodies::rot({__func__, handle, {.type = Type::float32, .wide = true}}, n, x, incx, y, incy, c, s);
}
kilnblasStatus_t kilnblasDrot_64(kilnblasHandle_t handle, int64_t n, double* x, int64_t incx, double* y, int64_t incy,
    const double* c, const double* s) {
  return bodies::rot({__func__, handle, {.type = Type::float64, .wide = true}}, n, x, incx, y, incy, c, s);
}
kilnblasStatus_t kilnblasCrot_64(kilnblasHandle_t handle, int64_t n, kilnblasComplex* x, int64_t incx,
    kilnblasComplex* y, int64_t incy, const float* c, const kilnblasComplex* s) {
  return bodies::rot({__func__, handle, {.type = Type::complex_float32, .wide = true}}, n, x, incx, y, incy, c, s);
}
kilnblasStatus_t kilnblasZrot_64(kilnblasHandle_t handle, int64_t n, kilnblasDoubleComplex* x, int64_t incx,
    kilnblasDoubleComplex* y, int64_t incy, const double* c, const kilnblasDoubleComplex* s) {
  return bodies::rot({__func__, handle, {.type = Type::complex_float64, .wide = true}}, n, x, incx, y, incy, c, s);
}
kilnblasStatus_t kilnblasCsrot_64(kilnblasHandle_t handle, int64_t n, kilnblasComplex* x, int64_t incx,
    kilnblasComplex* y, int64_t incy, const float* c, const float* s) {
  return bodies::rot({__func__, handle, {.type = Type::complex_float32, .real_scalar = true, .wide = true}}, n, x, incx,
      y, incy, c, s);
}
kilnblasStatus_t kilnblasZdrot_64(kilnblasHandle_t handle, int64_t n, kilnblasDoubleComplex* x, int64_t incx,
    kilnblasDoubleComplex* y, int64_t incy, const double* c, const double* s) {
  return bodies::rot({__func__, handle, {.type = Type::complex_float64, .real_scalar = true, .wide = true}}, n, x, incx,
      y, incy, c, s);
}
kilnblasStatus_t kilnblasSrotBatched_64(kilnblasHandle_t handle, int64_t n, float* const x[], int64_t incx,
    float* const y[], int64_t incy, const float* c, const float* s, int64_t batchCount) {
  return bodies::rot_batch({__func__, handle, {.type = Type::float32, .wide = true, .tables = true}}, n, x, incx, 1, y,
      incy, 1, c, s, batchCount);
}
kilnblasStatus_t kilnblasDrotBatched_64(kilnblasHandle_t handle, int64_t n, double* const x[], int64_t incx,
    double* const y[], int64_t incy, const double* c, const double* s, int64_t batchCount) {
  return bodies::rot_batch({__func__, handle, {.type = Type::float64, .wide = true, .tables = true}}, n, x, incx, 1, y,
      incy, 1, c, s, batchCount);
}
kilnblasStatus_t kilnblasCrotBatched_64(kilnblasHandle_t handle, int64_t n, kilnblasComplex* const x[], int64_t incx,
    kilnblasComplex* const y[], int64_t incy, const float* c, const kilnblasComplex* s, int64_t batchCount) {
  return bodies::rot_batch({__func__, handle, {.type = Type::complex_float32, .wide = true, .tables = true}}, n, x,
      incx, 1, y, incy, 1, c, s, batchCount);
}
kilnblasStatus_t kilnblasZrotBatched_64(kilnblasHandle_t handle, int64_t n, kilnblasDoubleComplex* const x[],
    int64_t incx, kilnblasDoubleComplex* const y[], int64_t incy, const double* c, const kilnblasDoubleComplex* s,
    int64_t batchCount) {
  return bodies::rot_batch({__func__, handle, {.type = Type::complex_float64, .wide = true, .tables = true}}, n, x,
      incx, 1, y, incy, 1, c, s, batchCount);
}
kilnblasStatus_t kilnblasCsrotBatched_64(kilnblasHandle_t handle, int64_t n, kilnblasComplex* const x[], int64_t incx,
    kilnblasComplex* const y[], int64_t incy, const float* c, const float* s, int64_t batchCount) {
  return bodies::rot_batch(
      {__func__, handle, {.type = Type::complex_float32, .real_scalar = true, .wide = true, .tables = true}}, n, x,
      incx, 1, y, incy, 1, c, s, batchCount);
}
kilnblasStatus_t kilnblasZdrotBatched_64(kilnblasHandle_t handle, int64_t n, kilnblasDoubleComplex* const x[],
    int64_t incx, kilnblasDoubleComplex* const y[], int64_t incy, const double* c, const double* s,
    int64_t batchCount) {
  return bodies::rot_batch(
      {__func__, handle, {.type = Type::complex_float64, .real_scalar = true, .wide = true, .tables = true}}, n, x,
      incx, 1, y, incy, 1, c, s, batchCount);
}
kilnblasStatus_t kilnblasSrotStridedBatched_64(kilnblasHandle_t handle, int64_t n, float* x, int64_t incx,
    kilnblasStride stridex, float* y, int64_t incy, kilnblasStride stridey, const float* c, const float* s,
    int64_t batchCount) {
  return bodies::rot_batch({__func__, handle, {.type = Type::float32, .wide = true}}, n, x, incx, stridex, y, incy,
      stridey, c, s, batchCount);
}
kilnblasStatus_t kilnblasDrotStridedBatched_64(kilnblasHandle_t handle, int64_t n, double* x, int64_t incx,
    kilnblasStride stridex, double* y, int64_t incy, kilnblasStride stridey, const double* c, const double* s,
    int64_t batchCount) {
  return bodies::rot_batch({__func__, handle, {.type = Type::float64, .wide = true}}, n, x, incx, stridex, y, incy,
      stridey, c, s, batchCount);
}
kilnblasStatus_t kilnblasCrotStridedBatched_64(kilnblasHandle_t handle, int64_t n, kilnblasComplex* x, int64_t incx,
    kilnblasStride stridex, kilnblasComplex* y, int64_t incy, kilnblasStride stridey, const float* c,
    const kilnblasComplex* s, int64_t batchCount) {
  return bodies::rot_batch({__func__, handle, {.type = Type::complex_float32, .wide = true}}, n, x, incx, stridex, y,
      incy, stridey, c, s, batchCount);
}
kilnblasStatus_t kilnblasZrotStridedBatched_64(kilnblasHandle_t handle, int64_t n, kilnblasDoubleComplex* x,
    int64_t incx, kilnblasStride stridex, kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey,
    const double* c, const kilnblasDoubleComplex* s, int64_t batchCount) {
  return bodies::rot_batch({__func__, handle, {.type = Type::complex_float64, .wide = true}}, n, x, incx, stridex, y,
      incy, stridey, c, s, batchCount);
}
kilnblasStatus_t kilnblasCsrotStridedBatched_64(kilnblasHandle_t handle, int64_t n, kilnblasComplex* x, int64_t incx,
    kilnblasStride stridex, kilnblasComplex* y, int64_t incy, kilnblasStride stridey, const float* c, const float* s,
    int64_t batchCount) {
  return bodies::rot_batch({__func__, handle, {.type = Type::complex_float32, .real_scalar = true, .wide = true}}, n, x,
      incx, stridex, y, incy, stridey, c, s, batchCount);
}
kilnblasStatus_t kilnblasZdrotStridedBatched_64(kilnblasHandle_t handle, int64_t n, kilnblasDoubleComplex* x,
    int64_t incx, kilnblasStride stridex, kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey,
    const double* c, const double* s, int64_t batchCount) {
  return bodies::rot_batch({__func__, handle, {.type = Type::complex_float64, .real_scalar = true, .wide = true}}, n, x,
      incx, stridex, y, incy, stridey, c, s, batchCount);
}
kilnblasStatus_t kilnblasSrotg(kilnblasHandle_t handle, float* a, float* b, float* c, float* s) {
  return bodies::rotg({__func__, handle, {.type = Type::float32}}, a, b, c, s);
}
kilnblasStatus_t kilnblasDrotg(kilnblasHandle_t handle, double* a, double* b, double* c, double* s) {
  return bodies::rotg({__func__, handle, {.type = Type::float64}}, a, b, c, s);
}
kilnblasStatus_t kilnblasCrotg(kilnblasHandle_t handle, kilnblasComplex* a, kilnblasComplex* b, float* c,
    kilnblasComplex* s) {
  return bodies::rotg({__func__, handle, {.type = Type::complex_float32}}, a, b, c, s);
}
kilnblasStatus_t kilnblasZrotg(kilnblasHandle_t handle, kilnblasDoubleComplex* a, kilnblasDoubleComplex* b, double* c,
    kilnblasDoubleComplex* s) {
  return bodies::rotg({__func__, handle, {.type = Type::complex_float64}}, a, b, c, s);
}
kilnblasStatus_t kilnblasSrotgBatched(kilnblasHandle_t handle, float* const a[], float* const b[], float* const c[],
    float* const s[], int batchCount) {
  return bodies::rotg_batch({__func__, handle, {.type = Type::float32, .tables = true}}, a, 1, b, 1, c, 1, s, 1,
      batchCount);
}
kilnblasStatus_t kilnblasDrotgBatched(kilnblasHandle_t handle, double* const a[], double* const b[], double* const c[],
    double* const s[], int batchCount) {
  return bodies::rotg_batch({__func__, handle, {.type = Type::float64, .tables = true}}, a, 1, b, 1, c, 1, s, 1,
      batchCount);
}
kilnblasStatus_t kilnblasCrotgBatched(kilnblasHandle_t handle, kilnblasComplex* const a[], kilnblasComplex* const b[],
    float* const c[], kilnblasComplex* const s[], int batchCount) {
  return bodies::rotg_batch({__func__, handle, {.type = Type::complex_float32, .tables = true}}, a, 1, b, 1, c, 1, s, 1,
      batchCount);
}
kilnblasStatus_t kilnblasZrotgBatched(kilnblasHandle_t handle, kilnblasDoubleComplex* const a[],
    kilnblasDoubleComplex* const b[], double* const c[], kilnblasDoubleComplex* const s[], int batchCount) {
  return bodies::rotg_batch({__func__, handle, {.type = Type::complex_float64, .tables = true}}, a, 1, b, 1, c, 1, s, 1,
      batchCount);
}
kilnblasStatus_t kilnblasSrotgStridedBatched(kilnblasHandle_t handle, float* a, kilnblasStride stridea, float* b,
    kilnblasStride strideb, float* c, kilnblasStride stridec, float* s, kilnblasStride strides, int batchCount) {
  return bodies::rotg_batch({__func__, handle, {.type = Type::float32}}, a, stridea, b, strideb, c, stridec, s, strides,
      batchCount);
}
kilnblasStatus_t kilnblasDrotgStridedBatched(kilnblasHandle_t handle, double* a, kilnblasStride stridea, double* b,
    kilnblasStride strideb, double* c, kilnblasStride stridec, double* s, kilnblasStride strides, int batchCount) {
  return bodies::rotg_batch({__func__, handle, {.type = Type::float64}}, a, stridea, b, strideb, c, stridec, s, strides,
      batchCount);
}
kilnblasStatus_t kilnblasCrotgStridedBatched(kilnblasHandle_t handle, kilnblasComplex* a, kilnblasStride stridea,
    kilnblasComplex* b, kilnblasStride strideb, float* c, kilnblasStride stridec, kilnblasComplex* s,
    kilnblasStride strides, int batchCount) {
  return bodies::rotg_batch({__func__, handle, {.type = Type::complex_float32}}, a, stridea, b, strideb, c, stridec, s,
      strides, batchCount);
}
kilnblasStatus_t kilnblasZrotgStridedBatched(kilnblasHandle_t handle, kilnblasDoubleComplex* a, kilnblasStride stridea,
    kilnblasDoubleComplex* b, kilnblasStride strideb, double* c, kilnblasStride stridec, kilnblasDoubleComplex* s,
    kilnblasStride strides, int batchCount) {
  return bodies::rotg_batch({__func__, handle, {.type = Type::complex_float64}}, a, stridea, b, strideb, c, stridec, s,
      strides, batchCount);
}
kilnblasStatus_t kilnblasSrotg_64(kilnblasHandle_t handle, float* a, float* b, float* c, float* s) {
  return bodies::rotg({__func__, handle, {.type = Type::float32, .wide = true}}, a, b, c, s);
}
kilnblasStatus_t kilnblasDrotg_64(kilnblasHandle_t handle, double* a, double* b, double* c, double* s) {
  return bodies::rotg({__func__, handle, {.type = Type::float64, .wide = true}}, a, b, c, s);
}
kilnblasStatus_t kilnblasCrotg_64(kilnblasHandle_t handle, kilnblasComplex* a, kilnblasComplex* b, float* c,
    kilnblasComplex* s) {
  return bodies::rotg({__func__, handle, {.type = Type::complex_float32, .wide = true}}, a, b, c, s);
}
kilnblasStatus_t kilnblasZrotg_64(kilnblasHandle_t handle, kilnblasDoubleComplex* a, kilnblasDoubleComplex* b,
    double* c, kilnblasDoubleComplex* s) {
  return bodies::rotg({__func__, handle, {.type = Type::complex_float64, .wide = true}}, a, b, c, s);
}
kilnblasStatus_t kilnblasSrotgBatched_64(kilnblasHandle_t handle, float* const a[], float* const b[], float* const c[],
    float* const s[], int64_t batchCount) {
  return bodies::rotg_batch({__func__, handle, {.type = Type::float32, .wide = true, .tables = true}}, a, 1, b, 1, c, 1,
      s, 1, batchCount);
}
kilnblasStatus_t kilnblasDrotgBatched_64(kilnblasHandle_t handle, double* const a[], double* const b[],
    double* const c[], double* const s[], int64_t batchCount) {
  return bodies::rotg_batch({__func__, handle, {.type = Type::float64, .wide = true, .tables = true}}, a, 1, b, 1, c, 1,
      s, 1, batchCount);
}
kilnblasStatus_t kilnblasCrotgBatched_64(kilnblasHandle_t handle, kilnblasComplex* const a[],
    kilnblasComplex* const b[], float* const c[], kilnblasComplex* const s[], int64_t batchCount) {
  return bodies::rotg_batch({__func__, handle, {.type = Type::complex_float32, .wide = true, .tables = true}}, a, 1, b,
      1, c, 1, s, 1, batchCount);
}
kilnblasStatus_t kilnblasZrotgBatched_64(kilnblasHandle_t handle, kilnblasDoubleComplex* const a[],
    kilnblasDoubleComplex* const b[], double* const c[], kilnblasDoubleComplex* const s[], int64_t batchCount) {
  return bodies::rotg_batch({__func__, handle, {.type = Type::complex_float64, .wide = true, .tables = true}}, a, 1, b,
      1, c, 1, s, 1, batchCount);
}
kilnblasStatus_t kilnblasSrotgStridedBatched_64(kilnblasHandle_t handle, float* a, kilnblasStride stridea, float* b,
    kilnblasStride strideb, float* c, kilnblasStride stridec, float* s, kilnblasStride strides, int64_t batchCount) {
  return bodies::rotg_batch({__func__, handle, {.type = Type::float32, .wide = true}}, a, stridea, b, strideb, c,
      stridec, s, strides, batchCount);
}
kilnblasStatus_t kilnblasDrotgStridedBatched_64(kilnblasHandle_t handle, double* a, kilnblasStride stridea, double* b,
    kilnblasStride strideb, double* c, kilnblasStride stridec, double* s, kilnblasStride strides, int64_t batchCount) {
  return bodies::rotg_batch({__func__, handle, {.type = Type::float64, .wide = true}}, a, stridea, b, strideb, c,
      stridec, s, strides, batchCount);
}
kilnblasStatus_t kilnblasCrotgStridedBatched_64(kilnblasHandle_t handle, kilnblasComplex* a, kilnblasStride stridea,
    kilnblasComplex* b, kilnblasStride strideb, float* c, kilnblasStride stridec, kilnblasComplex* s,
    kilnblasStride strides, int64_t batchCount) {
  return bodies::rotg_batch({__func__, handle, {.type = Type::complex_float32, .wide = true}}, a, stridea, b, strideb,
      c, stridec, s, strides, batchCount);
}
kilnblasStatus_t kilnblasZrotgStridedBatched_64(kilnblasHandle_t handle, kilnblasDoubleComplex* a,
    kilnblasStride stridea, kilnblasDoubleComplex* b, kilnblasStride strideb, double* c, kilnblasStride stridec,
    kilnblasDoubleComplex* s, kilnblasStride strides, int64_t batchCount) {
  return bodies::rotg_batch({__func__, handle, {.type = Type::complex_float64, .wide = true}}, a, stridea, b, strideb,
      c, stridec, s, strides, batchCount);
}
kilnblasStatus_t kilnblasSrotm(kilnblasHandle_t handle, int n, float* x, int incx, float* y, int incy,
    const float* param) {
  return bodies::rotm({__func__, handle, {.type = Type::float32}}, n, x, incx, y, incy, param);
}
kilnblasStatus_t kilnblasDrotm(kilnblasHandle_t handle, int n, double* x, int incx, double* y, int incy,
    const double* param) {
  return bodies::rotm({__func__, handle, {.type = Type::float64}}, n, x, incx, y, incy, param);
}
kilnblasStatus_t kilnblasSrotmBatched(kilnblasHandle_t handle, int n, float* const x[], int incx, float* const y[],
    int incy, const float* const param[], int batchCount) {
  return bodies::rotm_batch({__func__, handle, {.type = Type::float32, .tables = true}}, n, x, incx, 1, y, incy, 1,
      param, 1, batchCount);
}
kilnblasStatus_t kilnblasDrotmBatched(kilnblasHandle_t handle, int n, double* const x[], int incx, double* const y[],
    int incy, const double* const param[], int batchCount) {
  return bodies::rotm_batch({__func__, handle, {.type = Type::float64, .tables = true}}, n, x, incx, 1, y, incy, 1,
      param, 1, batchCount);
}
kilnblasStatus_t kilnblasSrotmStridedBatched(kilnblasHandle_t handle, int n, float* x, int incx, kilnblasStride stridex,
    float* y, int incy, kilnblasStride stridey, const float* param, kilnblasStride strideparam, int batchCount) {
  return bodies::rotm_batch({__func__, handle, {.type = Type::float32}}, n, x, incx, stridex, y, incy, stridey, param,
      strideparam, batchCount);
}
kilnblasStatus_t kilnblasDrotmStridedBatched(kilnblasHandle_t handle, int n, double* x, int incx,
    kilnblasStride stridex, double* y, int incy, kilnblasStride stridey, const double* param,
    kilnblasStride strideparam, int batchCount) {
  return bodies::rotm_batch({__func__, handle, {.type = Type::float64}}, n, x, incx, stridex, y, incy, stridey, param,
      strideparam, batchCount);
}
kilnblasStatus_t kilnblasSrotm_64(kilnblasHandle_t handle, int64_t n, float* x, int64_t incx, float* y, int64_t incy,
    const float* param) {
  return bodies::rotm({__func__, handle, {.type = Type::float32, .wide = true}}, n, x, incx, y, incy, param);
}
kilnblasStatus_t kilnblasDrotm_64(kilnblasHandle_t handle, int64_t n, double* x, int64_t incx, double* y, int64_t incy,
    const double* param) {
  return bodies::rotm({__func__, handle, {.type = Type::float64, .wide = true}}, n, x, incx, y, incy, param);
}
kilnblasStatus_t kilnblasSrotmBatched_64(kilnblasHandle_t handle, int64_t n, float* const x[], int64_t incx,
    float* const y[], int64_t incy, const float* const param[], int64_t batchCount) {
  return bodies::rotm_batch({__func__, handle, {.type = Type::float32, .wide = true, .tables = true}}, n, x, incx, 1, y,
      incy, 1, param, 1, batchCount);
}
kilnblasStatus_t kilnblasDrotmBatched_64(kilnblasHandle_t handle, int64_t n, double* const x[], int64_t incx,
    double* const y[], int64_t incy, const double* const param[], int64_t batchCount) {
  return bodies::rotm_batch({__func__, handle, {.type = Type::float64, .wide = true, .tables = true}}, n, x, incx, 1, y,
      incy, 1, param, 1, batchCount);
}
kilnblasStatus_t kilnblasSrotmStridedBatched_64(kilnblasHandle_t handle, int64_t n, float* x, int64_t incx,
    kilnblasStride stridex, float* y, int64_t incy, kilnblasStride stridey, const float* param,
    kilnblasStride strideparam, int64_t batchCount) {
  return bodies::rotm_batch({__func__, handle, {.type = Type::float32, .wide = true}}, n, x, incx, stridex, y, incy,
      stridey, param, strideparam, batchCount);
}
kilnblasStatus_t kilnblasDrotmStridedBatched_64(kilnblasHandle_t handle, int64_t n, double* x, int64_t incx,
    kilnblasStride stridex, double* y, int64_t incy, kilnblasStride stridey, const double* param,
    kilnblasStride strideparam, int64_t batchCount) {
  return bodies::rotm_batch({__func__, handle, {.type = Type::float64, .wide = true}}, n, x, incx, stridex, y, incy,
      stridey, param, strideparam, batchCount);
}
kilnblasStatus_t kilnblasSrotmg(kilnblasHandle_t handle, float* d1, float* d2, float* x1, const float* y1,
    float* param) {
  return bodies::rotmg({__func__, handle, {.type = Type::float32}}, d1, d2, x1, y1, param);
}
kilnblasStatus_t kilnblasDrotmg(kilnblasHandle_t handle, double* d1, double* d2, double* x1, const double* y1,
    double* param) {
  return bodies::rotmg({__func__, handle, {.type = Type::float64}}, d1, d2, x1, y1, param);
}
kilnblasStatus_t kilnblasSrotmgBatched(kilnblasHandle_t handle, float* const d1[], float* const d2[], float* const x1[],
    const float* const y1[], float* const param[], int batchCount) {
  return bodies::rotmg_batch({__func__, handle, {.type = Type::float32, .tables = true}}, d1, 1, d2, 1, x1, 1, y1, 1,
      param, 1, batchCount);
}
kilnblasStatus_t kilnblasDrotmgBatched(kilnblasHandle_t handle, double* const d1[], double* const d2[],
    double* const x1[], const double* const y1[], double* const param[], int batchCount) {
  return bodies::rotmg_batch({__func__, handle, {.type = Type::float64, .tables = true}}, d1, 1, d2, 1, x1, 1, y1, 1,
      param, 1, batchCount);
}
kilnblasStatus_t kilnblasSrotmgStridedBatched(kilnblasHandle_t handle, float* d1, kilnblasStride strided1, float* d2,
    kilnblasStride strided2, float* x1, kilnblasStride stridex1, const float* y1, kilnblasStride stridey1, float* param,
    kilnblasStride strideparam, int batchCount) {
  return bodies::rotmg_batch({__func__, handle, {.type = Type::float32}}, d1, strided1, d2, strided2, x1, stridex1, y1,
      stridey1, param, strideparam, batchCount);
}
kilnblasStatus_t kilnblasDrotmgStridedBatched(kilnblasHandle_t handle, double* d1, kilnblasStride strided1, double* d2,
    kilnblasStride strided2, double* x1, kilnblasStride stridex1, const double* y1, kilnblasStride stridey1,
    double* param, kilnblasStride strideparam, int batchCount) {
  return bodies::rotmg_batch({__func__, handle, {.type = Type::float64}}, d1, strided1, d2, strided2, x1, stridex1, y1,
      stridey1, param, strideparam, batchCount);
}
kilnblasStatus_t kilnblasSrotmg_64(kilnblasHandle_t handle, float* d1, float* d2, float* x1, const float* y1,
    float* param) {
  return bodies::rotmg({__func__, handle, {.type = Type::float32, .wide = true}}, d1, d2, x1, y1, param);
}
kilnblasStatus_t kilnblasDrotmg_64(kilnblasHandle_t handle, double* d1, double* d2, double* x1, const double* y1,
    double* param) {
  return bodies::rotmg({__func__, handle, {.type = Type::float64, .wide = true}}, d1, d2, x1, y1, param);
}
kilnblasStatus_t kilnblasSrotmgBatched_64(kilnblasHandle_t handle, float* const d1[], float* const d2[],
    float* const x1[], const float* const y1[], float* const param[], int64_t batchCount) {
  return bodies::rotmg_batch({__func__, handle, {.type = Type::float32, .wide = true, .tables = true}}, d1, 1, d2, 1,
      x1, 1, y1, 1, param, 1, batchCount);
}
kilnblasStatus_t kilnblasDrotmgBatched_64(kilnblasHandle_t handle, double* const d1[], double* const d2[],
    double* const x1[], const double* const y1[], double* const param[], int64_t batchCount) {
  return bodies::rotmg_batch({__func__, handle, {.type = Type::float64, .wide = true, .tables = true}}, d1, 1, d2, 1,
      x1, 1, y1, 1, param, 1, batchCount);
}
kilnblasStatus_t kilnblasSrotmgStridedBatched_64(kilnblasHandle_t handle, float* d1, kilnblasStride strided1, float* d2,
    kilnblasStride strided2, float* x1, kilnblasStride stridex1, const float* y1, kilnblasStride stridey1, float* param,
    kilnblasStride strideparam, int64_t batchCount) {
  return bodies::rotmg_batch({__func__, handle, {.type = Type::float32, .wide = true}}, d1, strided1, d2, strided2, x1,
      stridex1, y1, stridey1, param, strideparam, batchCount);
}
kilnblasStatus_t kilnblasDrotmgStridedBatched_64(kilnblasHandle_t handle, double* d1, kilnblasStride strided1,
    double* d2, kilnblasStride strided2, double* x1, kilnblasStride stridex1, const double* y1, kilnblasStride stridey1,
    double* param, kilnblasStride strideparam, int64_t batchCount) {
  return bodies::rotmg_batch({__func__, handle, {.type = Type::float64, .wide = true}}, d1, strided1, d2, strided2, x1,
      stridex1, y1, stridey1, param, strideparam, batchCount);
}
kilnblasStatus_t kilnblasAxpyEx(kilnblasHandle_t handle, int n, const void* alpha, kilnblasDataType_t alphaType,
    const void* x, kilnblasDataType_t xType, int incx, void* y, kilnblasDataType_t yType, int incy,
    kilnblasDataType_t executionType) {
  return bodies::axpy_ex({__func__, handle, {}}, n, alpha, alphaType, x, xType, incx, y, yType, incy, executionType);
}
kilnblasStatus_t kilnblasAxpyEx_64(kilnblasHandle_t handle, int64_t n, const void* alpha, kilnblasDataType_t alphaType,
    const void* x, kilnblasDataType_t xType, int64_t incx, void* y, kilnblasDataType_t yType, int64_t incy,
    kilnblasDataType_t executionType) {
  return bodies::axpy_ex({__func__, handle, {.wide = true}}, n, alpha, alphaType, x, xType, incx, y, yType, incy,
      executionType);
}
kilnblasStatus_t kilnblasScalEx(kilnblasHandle_t handle, int n, const void* alpha, kilnblasDataType_t alphaType,
    void* x, kilnblasDataType_t xType, int incx, kilnblasDataType_t executionType) {
  return bodies::scal_ex({__func__, handle, {}}, n, alpha, alphaType, x, xType, incx, executionType);
}
kilnblasStatus_t kilnblasScalEx_64(kilnblasHandle_t handle, int64_t n, const void* alpha, kilnblasDataType_t alphaType,
    void* x, kilnblasDataType_t xType, int64_t incx, kilnblasDataType_t executionType) {
  return bodies::scal_ex({__func__, handle, {.wide = true}}, n, alpha, alphaType, x, xType, incx, executionType);
}
kilnblasStatus_t kilnblasDotEx(kilnblasHandle_t handle, int n, const void* x, kilnblasDataType_t xType, int incx,
    const void* y, kilnblasDataType_t yType, int incy, void* result, kilnblasDataType_t resultType,
    kilnblasDataType_t executionType) {
  return bodies::dotu_ex({__func__, handle, {}}, n, x, xType, incx, y, yType, incy, result, resultType, executionType);
}
kilnblasStatus_t kilnblasDotEx_64(kilnblasHandle_t handle, int64_t n, const void* x, kilnblasDataType_t xType,
    int64_t incx, const void* y, kilnblasDataType_t yType, int64_t incy, void* result, kilnblasDataType_t resultType,
    kilnblasDataType_t executionType) {
  return bodies::dotu_ex({__func__, handle, {.wide = true}}, n, x, xType, incx, y, yType, incy, result, resultType,
      executionType);
}
kilnblasStatus_t kilnblasDotcEx(kilnblasHandle_t handle, int n, const void* x, kilnblasDataType_t xType, int incx,
    const void* y, kilnblasDataType_t yType, int incy, void* result, kilnblasDataType_t resultType,
    kilnblasDataType_t executionType) {
  return bodies::dotc_ex({__func__, handle, {}}, n, x, xType, incx, y, yType, incy, result, resultType, executionType);
}
kilnblasStatus_t kilnblasDotcEx_64(kilnblasHandle_t handle, int64_t n, const void* x, kilnblasDataType_t xType,
    int64_t incx, const void* y, kilnblasDataType_t yType, int64_t incy, void* result, kilnblasDataType_t resultType,
    kilnblasDataType_t executionType) {
  return bodies::dotc_ex({__func__, handle, {.wide = true}}, n, x, xType, incx, y, yType, incy, result, resultType,
      executionType);
}
kilnblasStatus_t kilnblasNrm2Ex(kilnblasHandle_t handle, int n, const void* x, kilnblasDataType_t xType, int incx,
    void* result, kilnblasDataType_t resultType, kilnblasDataType_t executionType) {
  return bodies::nrm2_ex({__func__, handle, {}}, n, x, xType, incx, result, resultType, executionType);
}
kilnblasStatus_t kilnblasNrm2Ex_64(kilnblasHandle_t handle, int64_t n, const void* x, kilnblasDataType_t xType,
    int64_t incx, void* result, kilnblasDataType_t resultType, kilnblasDataType_t executionType) {
  return bodies::nrm2_ex({__func__, handle, {.wide = true}}, n, x, xType, incx, result, resultType, executionType);
}
kilnblasStatus_t kilnblasSgemv(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n, const float* alpha,
    const float* A, int lda, const float* x, int incx, const float* beta, float* y, int incy) {
  return bodies::gemv({__func__, handle, {.type = Type::float32}}, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}
kilnblasStatus_t kilnblasDgemv(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n, const double* alpha,
    const double* A, int lda, const double* x, int incx, const double* beta, double* y, int incy) {
  return bodies::gemv({__func__, handle, {.type = Type::float64}}, trans, m, n, alpha, A, lda, x, incx, beta, y, incy);
}
kilnblasStatus_t kilnblasCgemv(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, const kilnblasComplex* x, int incx,
    const kilnblasComplex* beta, kilnblasComplex* y, int incy) {
  return bodies::gemv({__func__, handle, {.type = Type::complex_float32}}, trans, m, n, alpha, A, lda, x, incx, beta, y,
      incy);
}
kilnblasStatus_t kilnblasZgemv(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda, const kilnblasDoubleComplex* x,
    int incx, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int incy) {
  return bodies::gemv({__func__, handle, {.type = Type::complex_float64}}, trans, m, n, alpha, A, lda, x, incx, beta, y,
      incy);
}
kilnblasStatus_t kilnblasSgemvBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const float* alpha, const float* const A[], int lda, const float* const x[], int incx, const float* beta,
    float* const y[], int incy, int batchCount) {
  return bodies::gemv_batch({__func__, handle, {.type = Type::float32, .tables = true}}, trans, m, n, alpha, A, lda, 1,
      x, incx, 1, beta, y, incy, 1, batchCount);
}
kilnblasStatus_t kilnblasDgemvBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const double* alpha, const double* const A[], int lda, const double* const x[], int incx, const double* beta,
    double* const y[], int incy, int batchCount) {
  return bodies::gemv_batch({__func__, handle, {.type = Type::float64, .tables = true}}, trans, m, n, alpha, A, lda, 1,
      x, incx, 1, beta, y, incy, 1, batchCount);
}
kilnblasStatus_t kilnblasCgemvBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* const A[], int lda, const kilnblasComplex* const x[], int incx,
    const kilnblasComplex* beta, kilnblasComplex* const y[], int incy, int batchCount) {
  return bodies::gemv_batch({__func__, handle, {.type = Type::complex_float32, .tables = true}}, trans, m, n, alpha, A,
      lda, 1, x, incx, 1, beta, y, incy, 1, batchCount);
}
kilnblasStatus_t kilnblasZgemvBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[], int lda,
    const kilnblasDoubleComplex* const x[], int incx, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* const y[], int incy, int batchCount) {
  return bodies::gemv_batch({__func__, handle, {.type = Type::complex_float64, .tables = true}}, trans, m, n, alpha, A,
      lda, 1, x, incx, 1, beta, y, incy, 1, batchCount);
}
kilnblasStatus_t kilnblasSgemvStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const float* alpha, const float* A, int lda, kilnblasStride stridea, const float* x, int incx,
    kilnblasStride stridex, const float* beta, float* y, int incy, kilnblasStride stridey, int batchCount) {
  return bodies::gemv_batch({__func__, handle, {.type = Type::float32}}, trans, m, n, alpha, A, lda, stridea, x, incx,
      stridex, beta, y, incy, stridey, batchCount);
}
kilnblasStatus_t kilnblasDgemvStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const double* alpha, const double* A, int lda, kilnblasStride stridea, const double* x, int incx,
    kilnblasStride stridex, const double* beta, double* y, int incy, kilnblasStride stridey, int batchCount) {
  return bodies::gemv_batch({__func__, handle, {.type = Type::float64}}, trans, m, n, alpha, A, lda, stridea, x, incx,
      stridex, beta, y, incy, stridey, batchCount);
}
kilnblasStatus_t kilnblasCgemvStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, kilnblasStride stridea, const kilnblasComplex* x,
    int incx, kilnblasStride stridex, const kilnblasComplex* beta, kilnblasComplex* y, int incy, kilnblasStride stridey,
    int batchCount) {
  return bodies::gemv_batch({__func__, handle, {.type = Type::complex_float32}}, trans, m, n, alpha, A, lda, stridea, x,
      incx, stridex, beta, y, incy, stridey, batchCount);
}
kilnblasStatus_t kilnblasZgemvStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda, kilnblasStride stridea,
    const kilnblasDoubleComplex* x, int incx, kilnblasStride stridex, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* y, int incy, kilnblasStride stridey, int batchCount) {
  return bodies::gemv_batch({__func__, handle, {.type = Type::complex_float64}}, trans, m, n, alpha, A, lda, stridea, x,
      incx, stridex, beta, y, incy, stridey, batchCount);
}
kilnblasStatus_t kilnblasSgemv_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    const float* alpha, const float* A, int64_t lda, const float* x, int64_t incx, const float* beta, float* y,
    int64_t incy) {
  return bodies::gemv({__func__, handle, {.type = Type::float32, .wide = true}}, trans, m, n, alpha, A, lda, x, incx,
      beta, y, incy);
}
kilnblasStatus_t kilnblasDgemv_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    const double* alpha, const double* A, int64_t lda, const double* x, int64_t incx, const double* beta, double* y,
    int64_t incy) {
  return bodies::gemv({__func__, handle, {.type = Type::float64, .wide = true}}, trans, m, n, alpha, A, lda, x, incx,
      beta, y, incy);
}
kilnblasStatus_t kilnblasCgemv_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, const kilnblasComplex* x, int64_t incx,
    const kilnblasComplex* beta, kilnblasComplex* y, int64_t incy) {
  return bodies::gemv({__func__, handle, {.type = Type::complex_float32, .wide = true}}, trans, m, n, alpha, A, lda, x,
      incx, beta, y, incy);
}
kilnblasStatus_t kilnblasZgemv_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda, const kilnblasDoubleComplex* x,
    int64_t incx, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int64_t incy) {
  return bodies::gemv({__func__, handle, {.type = Type::complex_float64, .wide = true}}, trans, m, n, alpha, A, lda, x,
      incx, beta, y, incy);
}
kilnblasStatus_t kilnblasSgemvBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    const float* alpha, const float* const A[], int64_t lda, const float* const x[], int64_t incx, const float* beta,
    float* const y[], int64_t incy, int64_t batchCount) {
  return bodies::gemv_batch({__func__, handle, {.type = Type::float32, .wide = true, .tables = true}}, trans, m, n,
      alpha, A, lda, 1, x, incx, 1, beta, y, incy, 1, batchCount);
}
kilnblasStatus_t kilnblasDgemvBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    const double* alpha, const double* const A[], int64_t lda, const double* const x[], int64_t incx,
    const double* beta, double* const y[], int64_t incy, int64_t batchCount) {
  return bodies::gemv_batch({__func__, handle, {.type = Type::float64, .wide = true, .tables = true}}, trans, m, n,
      alpha, A, lda, 1, x, incx, 1, beta, y, incy, 1, batchCount);
}
kilnblasStatus_t kilnblasCgemvBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* const A[], int64_t lda, const kilnblasComplex* const x[],
    int64_t incx, const kilnblasComplex* beta, kilnblasComplex* const y[], int64_t incy, int64_t batchCount) {
  return bodies::gemv_batch({__func__, handle, {.type = Type::complex_float32, .wide = true, .tables = true}}, trans, m,
      n, alpha, A, lda, 1, x, incx, 1, beta, y, incy, 1, batchCount);
}
kilnblasStatus_t kilnblasZgemvBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[], int64_t lda,
    const kilnblasDoubleComplex* const x[], int64_t incx, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* const y[], int64_t incy, int64_t batchCount) {
  return bodies::gemv_batch({__func__, handle, {.type = Type::complex_float64, .wide = true, .tables = true}}, trans, m,
      n, alpha, A, lda, 1, x, incx, 1, beta, y, incy, 1, batchCount);
}
kilnblasStatus_t kilnblasSgemvStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m,
    int64_t n, const float* alpha, const float* A, int64_t lda, kilnblasStride stridea, const float* x, int64_t incx,
    kilnblasStride stridex, const float* beta, float* y, int64_t incy, kilnblasStride stridey, int64_t batchCount) {
  return bodies::gemv_batch({__func__, handle, {.type = Type::float32, .wide = true}}, trans, m, n, alpha, A, lda,
      stridea, x, incx, stridex, beta, y, incy, stridey, batchCount);
}
kilnblasStatus_t kilnblasDgemvStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m,
    int64_t n, const double* alpha, const double* A, int64_t lda, kilnblasStride stridea, const double* x, int64_t incx,
    kilnblasStride stridex, const double* beta, double* y, int64_t incy, kilnblasStride stridey, int64_t batchCount) {
  return bodies::gemv_batch({__func__, handle, {.type = Type::float64, .wide = true}}, trans, m, n, alpha, A, lda,
      stridea, x, incx, stridex, beta, y, incy, stridey, batchCount);
}
kilnblasStatus_t kilnblasCgemvStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m,
    int64_t n, const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, kilnblasStride stridea,
    const kilnblasComplex* x, int64_t incx, kilnblasStride stridex, const kilnblasComplex* beta, kilnblasComplex* y,
    int64_t incy, kilnblasStride stridey, int64_t batchCount) {
  return bodies::gemv_batch({__func__, handle, {.type = Type::complex_float32, .wide = true}}, trans, m, n, alpha, A,
      lda, stridea, x, incx, stridex, beta, y, incy, stridey, batchCount);
}
kilnblasStatus_t kilnblasZgemvStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m,
    int64_t n, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda, kilnblasStride stridea,
    const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey, int64_t batchCount) {
  return bodies::gemv_batch({__func__, handle, {.type = Type::complex_float64, .wide = true}}, trans, m, n, alpha, A,
      lda, stridea, x, incx, stridex, beta, y, incy, stridey, batchCount);
}
kilnblasStatus_t kilnblasSgbmv(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n, int kl, int ku,
    const float* alpha, const float* A, int lda, const float* x, int incx, const float* beta, float* y, int incy) {
  return bodies::gbmv({__func__, handle, {.type = Type::float32}}, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y,
      incy);
}
kilnblasStatus_t kilnblasDgbmv(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n, int kl, int ku,
    const double* alpha, const double* A, int lda, const double* x, int incx, const double* beta, double* y, int incy) {
  return bodies::gbmv({__func__, handle, {.type = Type::float64}}, trans, m, n, kl, ku, alpha, A, lda, x, incx, beta, y,
      incy);
}
kilnblasStatus_t kilnblasCgbmv(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n, int kl, int ku,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, const kilnblasComplex* x, int incx,
    const kilnblasComplex* beta, kilnblasComplex* y, int incy) {
  return bodies::gbmv({__func__, handle, {.type = Type::complex_float32}}, trans, m, n, kl, ku, alpha, A, lda, x, incx,
      beta, y, incy);
}
kilnblasStatus_t kilnblasZgbmv(kilnblasHandle_t handle, kilnblasOperation_t trans, int m, int n, int kl, int ku,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda, const kilnblasDoubleComplex* x,
    int incx, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int incy) {
  return bodies::gbmv({__func__, handle, {.type = Type::complex_float64}}, trans, m, n, kl, ku, alpha, A, lda, x, incx,
      beta, y, incy);
}
kilnblasStatus_t kilnblasSgbmv_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n, int64_t kl,
    int64_t ku, const float* alpha, const float* A, int64_t lda, const float* x, int64_t incx, const float* beta,
    float* y, int64_t incy) {
  return bodies::gbmv({__func__, handle, {.type = Type::float32, .wide = true}}, trans, m, n, kl, ku, alpha, A, lda, x,
      incx, beta, y, incy);
}
kilnblasStatus_t kilnblasDgbmv_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n, int64_t kl,
    int64_t ku, const double* alpha, const double* A, int64_t lda, const double* x, int64_t incx, const double* beta,
    double* y, int64_t incy) {
  return bodies::gbmv({__func__, handle, {.type = Type::float64, .wide = true}}, trans, m, n, kl, ku, alpha, A, lda, x,
      incx, beta, y, incy);
}
kilnblasStatus_t kilnblasCgbmv_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n, int64_t kl,
    int64_t ku, const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, const kilnblasComplex* x,
    int64_t incx, const kilnblasComplex* beta, kilnblasComplex* y, int64_t incy) {
  return bodies::gbmv({__func__, handle, {.type = Type::complex_float32, .wide = true}}, trans, m, n, kl, ku, alpha, A,
      lda, x, incx, beta, y, incy);
}
kilnblasStatus_t kilnblasZgbmv_64(kilnblasHandle_t handle, kilnblasOperation_t trans, int64_t m, int64_t n, int64_t kl,
    int64_t ku, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda,
    const kilnblasDoubleComplex* x, int64_t incx, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y,
    int64_t incy) {
  return bodies::gbmv({__func__, handle, {.type = Type::complex_float64, .wide = true}}, trans, m, n, kl, ku, alpha, A,
      lda, x, incx, beta, y, incy);
}
kilnblasStatus_t kilnblasSsymv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const float* alpha,
    const float* A, int lda, const float* x, int incx, const float* beta, float* y, int incy) {
  return bodies::symv({__func__, handle, {.type = Type::float32}}, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}
kilnblasStatus_t kilnblasDsymv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const double* alpha,
    const double* A, int lda, const double* x, int incx, const double* beta, double* y, int incy) {
  return bodies::symv({__func__, handle, {.type = Type::float64}}, uplo, n, alpha, A, lda, x, incx, beta, y, incy);
}
kilnblasStatus_t kilnblasSsymv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n, const float* alpha,
    const float* A, int64_t lda, const float* x, int64_t incx, const float* beta, float* y, int64_t incy) {
  return bodies::symv({__func__, handle, {.type = Type::float32, .wide = true}}, uplo, n, alpha, A, lda, x, incx, beta,
      y, incy);
}
kilnblasStatus_t kilnblasDsymv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n, const double* alpha,
    const double* A, int64_t lda, const double* x, int64_t incx, const double* beta, double* y, int64_t incy) {
  return bodies::symv({__func__, handle, {.type = Type::float64, .wide = true}}, uplo, n, alpha, A, lda, x, incx, beta,
      y, incy);
}
kilnblasStatus_t kilnblasChemv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* A, int lda, const kilnblasComplex* x, int incx, const kilnblasComplex* beta,
    kilnblasComplex* y, int incy) {
  return bodies::hemv({__func__, handle, {.type = Type::complex_float32}}, uplo, n, alpha, A, lda, x, incx, beta, y,
      incy);
}
kilnblasStatus_t kilnblasZhemv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda, const kilnblasDoubleComplex* x,
    int incx, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int incy) {
  return bodies::hemv({__func__, handle, {.type = Type::complex_float64}}, uplo, n, alpha, A, lda, x, incx, beta, y,
      incy);
}
kilnblasStatus_t kilnblasChemv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, const kilnblasComplex* x, int64_t incx,
    const kilnblasComplex* beta, kilnblasComplex* y, int64_t incy) {
  return bodies::hemv({__func__, handle, {.type = Type::complex_float32, .wide = true}}, uplo, n, alpha, A, lda, x,
      incx, beta, y, incy);
}
kilnblasStatus_t kilnblasZhemv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda, const kilnblasDoubleComplex* x,
    int64_t incx, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int64_t incy) {
  return bodies::hemv({__func__, handle, {.type = Type::complex_float64, .wide = true}}, uplo, n, alpha, A, lda, x,
      incx, beta, y, incy);
}
kilnblasStatus_t kilnblasSsbmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int k, const float* alpha,
    const float* A, int lda, const float* x, int incx, const float* beta, float* y, int incy) {
  return bodies::sbmv({__func__, handle, {.type = Type::float32}}, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}
kilnblasStatus_t kilnblasDsbmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int k, const double* alpha,
    const double* A, int lda, const double* x, int incx, const double* beta, double* y, int incy) {
  return bodies::sbmv({__func__, handle, {.type = Type::float64}}, uplo, n, k, alpha, A, lda, x, incx, beta, y, incy);
}
kilnblasStatus_t kilnblasSsbmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n, int64_t k,
    const float* alpha, const float* A, int64_t lda, const float* x, int64_t incx, const float* beta, float* y,
    int64_t incy) {
  return bodies::sbmv({__func__, handle, {.type = Type::float32, .wide = true}}, uplo, n, k, alpha, A, lda, x, incx,
      beta, y, incy);
}
kilnblasStatus_t kilnblasDsbmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n, int64_t k,
    const double* alpha, const double* A, int64_t lda, const double* x, int64_t incx, const double* beta, double* y,
    int64_t incy) {
  return bodies::sbmv({__func__, handle, {.type = Type::float64, .wide = true}}, uplo, n, k, alpha, A, lda, x, incx,
      beta, y, incy);
}
kilnblasStatus_t kilnblasChbmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int k,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, const kilnblasComplex* x, int incx,
    const kilnblasComplex* beta, kilnblasComplex* y, int incy) {
  return bodies::hbmv({__func__, handle, {.type = Type::complex_float32}}, uplo, n, k, alpha, A, lda, x, incx, beta, y,
      incy);
}
kilnblasStatus_t kilnblasZhbmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, int k,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda, const kilnblasDoubleComplex* x,
    int incx, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int incy) {
  return bodies::hbmv({__func__, handle, {.type = Type::complex_float64}}, uplo, n, k, alpha, A, lda, x, incx, beta, y,
      incy);
}
kilnblasStatus_t kilnblasChbmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n, int64_t k,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, const kilnblasComplex* x, int64_t incx,
    const kilnblasComplex* beta, kilnblasComplex* y, int64_t incy) {
  return bodies::hbmv({__func__, handle, {.type = Type::complex_float32, .wide = true}}, uplo, n, k, alpha, A, lda, x,
      incx, beta, y, incy);
}
kilnblasStatus_t kilnblasZhbmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n, int64_t k,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda, const kilnblasDoubleComplex* x,
    int64_t incx, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int64_t incy) {
  return bodies::hbmv({__func__, handle, {.type = Type::complex_float64, .wide = true}}, uplo, n, k, alpha, A, lda, x,
      incx, beta, y, incy);
}
kilnblasStatus_t kilnblasSspmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const float* alpha,
    const float* A, const float* x, int incx, const float* beta, float* y, int incy) {
  return bodies::spmv({__func__, handle, {.type = Type::float32}}, uplo, n, alpha, A, x, incx, beta, y, incy);
}
kilnblasStatus_t kilnblasDspmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const double* alpha,
    const double* A, const double* x, int incx, const double* beta, double* y, int incy) {
  return bodies::spmv({__func__, handle, {.type = Type::float64}}, uplo, n, alpha, A, x, incx, beta, y, incy);
}
kilnblasStatus_t kilnblasSspmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n, const float* alpha,
    const float* A, const float* x, int64_t incx, const float* beta, float* y, int64_t incy) {
  return bodies::spmv({__func__, handle, {.type = Type::float32, .wide = true}}, uplo, n, alpha, A, x, incx, beta, y,
      incy);
}
kilnblasStatus_t kilnblasDspmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n, const double* alpha,
    const double* A, const double* x, int64_t incx, const double* beta, double* y, int64_t incy) {
  return bodies::spmv({__func__, handle, {.type = Type::float64, .wide = true}}, uplo, n, alpha, A, x, incx, beta, y,
      incy);
}
kilnblasStatus_t kilnblasChpmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* A, const kilnblasComplex* x, int incx, const kilnblasComplex* beta, kilnblasComplex* y,
    int incy) {
  return bodies::hpmv({__func__, handle, {.type = Type::complex_float32}}, uplo, n, alpha, A, x, incx, beta, y, incy);
}
kilnblasStatus_t kilnblasZhpmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, const kilnblasDoubleComplex* x, int incx,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int incy) {
  return bodies::hpmv({__func__, handle, {.type = Type::complex_float64}}, uplo, n, alpha, A, x, incx, beta, y, incy);
}
kilnblasStatus_t kilnblasChpmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, const kilnblasComplex* x, int64_t incx,
    const kilnblasComplex* beta, kilnblasComplex* y, int64_t incy) {
  return bodies::hpmv({__func__, handle, {.type = Type::complex_float32, .wide = true}}, uplo, n, alpha, A, x, incx,
      beta, y, incy);
}
kilnblasStatus_t kilnblasZhpmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, const kilnblasDoubleComplex* x, int64_t incx,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* y, int64_t incy) {
  return bodies::hpmv({__func__, handle, {.type = Type::complex_float64, .wide = true}}, uplo, n, alpha, A, x, incx,
      beta, y, incy);
}
kilnblasStatus_t kilnblasStrmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const float* A, int lda, float* x, int incx) {
  return bodies::trmv({__func__, handle, {.type = Type::float32}}, uplo, trans, diag, n, A, lda, x, incx);
}
kilnblasStatus_t kilnblasDtrmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const double* A, int lda, double* x, int incx) {
  return bodies::trmv({__func__, handle, {.type = Type::float64}}, uplo, trans, diag, n, A, lda, x, incx);
}
kilnblasStatus_t kilnblasCtrmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const kilnblasComplex* A, int lda, kilnblasComplex* x, int incx) {
  return bodies::trmv({__func__, handle, {.type = Type::complex_float32}}, uplo, trans, diag, n, A, lda, x, incx);
}
kilnblasStatus_t kilnblasZtrmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const kilnblasDoubleComplex* A, int lda, kilnblasDoubleComplex* x, int incx) {
  return bodies::trmv({__func__, handle, {.type = Type::complex_float64}}, uplo, trans, diag, n, A, lda, x, incx);
}
kilnblasStatus_t kilnblasStrmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const float* A, int64_t lda, float* x, int64_t incx) {
  return bodies::trmv({__func__, handle, {.type = Type::float32, .wide = true}}, uplo, trans, diag, n, A, lda, x, incx);
}
kilnblasStatus_t kilnblasDtrmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const double* A, int64_t lda, double* x, int64_t incx) {
  return bodies::trmv({__func__, handle, {.type = Type::float64, .wide = true}}, uplo, trans, diag, n, A, lda, x, incx);
}
kilnblasStatus_t kilnblasCtrmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const kilnblasComplex* A, int64_t lda, kilnblasComplex* x, int64_t incx) {
  return bodies::trmv({__func__, handle, {.type = Type::complex_float32, .wide = true}}, uplo, trans, diag, n, A, lda,
      x, incx);
}
kilnblasStatus_t kilnblasZtrmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const kilnblasDoubleComplex* A, int64_t lda, kilnblasDoubleComplex* x,
    int64_t incx) {
  return bodies::trmv({__func__, handle, {.type = Type::complex_float64, .wide = true}}, uplo, trans, diag, n, A, lda,
      x, incx);
}
kilnblasStatus_t kilnblasStbmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, int k, const float* A, int lda, float* x, int incx) {
  return bodies::tbmv({__func__, handle, {.type = Type::float32}}, uplo, trans, diag, n, k, A, lda, x, incx);
}
kilnblasStatus_t kilnblasDtbmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, int k, const double* A, int lda, double* x, int incx) {
  return bodies::tbmv({__func__, handle, {.type = Type::float64}}, uplo, trans, diag, n, k, A, lda, x, incx);
}
kilnblasStatus_t kilnblasCtbmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, int k, const kilnblasComplex* A, int lda, kilnblasComplex* x, int incx) {
  return bodies::tbmv({__func__, handle, {.type = Type::complex_float32}}, uplo, trans, diag, n, k, A, lda, x, incx);
}
kilnblasStatus_t kilnblasZtbmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, int k, const kilnblasDoubleComplex* A, int lda, kilnblasDoubleComplex* x,
    int incx) {
  return bodies::tbmv({__func__, handle, {.type = Type::complex_float64}}, uplo, trans, diag, n, k, A, lda, x, incx);
}
kilnblasStatus_t kilnblasStbmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, int64_t k, const float* A, int64_t lda, float* x, int64_t incx) {
  return bodies::tbmv({__func__, handle, {.type = Type::float32, .wide = true}}, uplo, trans, diag, n, k, A, lda, x,
      incx);
}
kilnblasStatus_t kilnblasDtbmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, int64_t k, const double* A, int64_t lda, double* x, int64_t incx) {
  return bodies::tbmv({__func__, handle, {.type = Type::float64, .wide = true}}, uplo, trans, diag, n, k, A, lda, x,
      incx);
}
kilnblasStatus_t kilnblasCtbmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, int64_t k, const kilnblasComplex* A, int64_t lda, kilnblasComplex* x,
    int64_t incx) {
  return bodies::tbmv({__func__, handle, {.type = Type::complex_float32, .wide = true}}, uplo, trans, diag, n, k, A,
      lda, x, incx);
}
kilnblasStatus_t kilnblasZtbmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, int64_t k, const kilnblasDoubleComplex* A, int64_t lda,
    kilnblasDoubleComplex* x, int64_t incx) {
  return bodies::tbmv({__func__, handle, {.type = Type::complex_float64, .wide = true}}, uplo, trans, diag, n, k, A,
      lda, x, incx);
}
kilnblasStatus_t kilnblasStpmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const float* A, float* x, int incx) {
  return bodies::tpmv({__func__, handle, {.type = Type::float32}}, uplo, trans, diag, n, A, x, incx);
}
kilnblasStatus_t kilnblasDtpmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const double* A, double* x, int incx) {
  return bodies::tpmv({__func__, handle, {.type = Type::float64}}, uplo, trans, diag, n, A, x, incx);
}
kilnblasStatus_t kilnblasCtpmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const kilnblasComplex* A, kilnblasComplex* x, int incx) {
  return bodies::tpmv({__func__, handle, {.type = Type::complex_float32}}, uplo, trans, diag, n, A, x, incx);
}
kilnblasStatus_t kilnblasZtpmv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const kilnblasDoubleComplex* A, kilnblasDoubleComplex* x, int incx) {
  return bodies::tpmv({__func__, handle, {.type = Type::complex_float64}}, uplo, trans, diag, n, A, x, incx);
}
kilnblasStatus_t kilnblasStpmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const float* A, float* x, int64_t incx) {
  return bodies::tpmv({__func__, handle, {.type = Type::float32, .wide = true}}, uplo, trans, diag, n, A, x, incx);
}
kilnblasStatus_t kilnblasDtpmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const double* A, double* x, int64_t incx) {
  return bodies::tpmv({__func__, handle, {.type = Type::float64, .wide = true}}, uplo, trans, diag, n, A, x, incx);
}
kilnblasStatus_t kilnblasCtpmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const kilnblasComplex* A, kilnblasComplex* x, int64_t incx) {
  return bodies::tpmv({__func__, handle, {.type = Type::complex_float32, .wide = true}}, uplo, trans, diag, n, A, x,
      incx);
}
kilnblasStatus_t kilnblasZtpmv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const kilnblasDoubleComplex* A, kilnblasDoubleComplex* x, int64_t incx) {
  return bodies::tpmv({__func__, handle, {.type = Type::complex_float64, .wide = true}}, uplo, trans, diag, n, A, x,
      incx);
}
kilnblasStatus_t kilnblasStrsv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const float* A, int lda, float* x, int incx) {
  return bodies::trsv({__func__, handle, {.type = Type::float32}}, uplo, trans, diag, n, A, lda, x, incx);
}
kilnblasStatus_t kilnblasDtrsv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const double* A, int lda, double* x, int incx) {
  return bodies::trsv({__func__, handle, {.type = Type::float64}}, uplo, trans, diag, n, A, lda, x, incx);
}
kilnblasStatus_t kilnblasCtrsv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const kilnblasComplex* A, int lda, kilnblasComplex* x, int incx) {
  return bodies::trsv({__func__, handle, {.type = Type::complex_float32}}, uplo, trans, diag, n, A, lda, x, incx);
}
kilnblasStatus_t kilnblasZtrsv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const kilnblasDoubleComplex* A, int lda, kilnblasDoubleComplex* x, int incx) {
  return bodies::trsv({__func__, handle, {.type = Type::complex_float64}}, uplo, trans, diag, n, A, lda, x, incx);
}
kilnblasStatus_t kilnblasStrsv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const float* A, int64_t lda, float* x, int64_t incx) {
  return bodies::trsv({__func__, handle, {.type = Type::float32, .wide = true}}, uplo, trans, diag, n, A, lda, x, incx);
}
kilnblasStatus_t kilnblasDtrsv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const double* A, int64_t lda, double* x, int64_t incx) {
  return bodies::trsv({__func__, handle, {.type = Type::float64, .wide = true}}, uplo, trans, diag, n, A, lda, x, incx);
}
kilnblasStatus_t kilnblasCtrsv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const kilnblasComplex* A, int64_t lda, kilnblasComplex* x, int64_t incx) {
  return bodies::trsv({__func__, handle, {.type = Type::complex_float32, .wide = true}}, uplo, trans, diag, n, A, lda,
      x, incx);
}
kilnblasStatus_t kilnblasZtrsv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const kilnblasDoubleComplex* A, int64_t lda, kilnblasDoubleComplex* x,
    int64_t incx) {
  return bodies::trsv({__func__, handle, {.type = Type::complex_float64, .wide = true}}, uplo, trans, diag, n, A, lda,
      x, incx);
}
kilnblasStatus_t kilnblasStbsv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, int k, const float* A, int lda, float* x, int incx) {
  return bodies::tbsv({__func__, handle, {.type = Type::float32}}, uplo, trans, diag, n, k, A, lda, x, incx);
}
kilnblasStatus_t kilnblasDtbsv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, int k, const double* A, int lda, double* x, int incx) {
  return bodies::tbsv({__func__, handle, {.type = Type::float64}}, uplo, trans, diag, n, k, A, lda, x, incx);
}
kilnblasStatus_t kilnblasCtbsv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, int k, const kilnblasComplex* A, int lda, kilnblasComplex* x, int incx) {
  return bodies::tbsv({__func__, handle, {.type = Type::complex_float32}}, uplo, trans, diag, n, k, A, lda, x, incx);
}
kilnblasStatus_t kilnblasZtbsv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, int k, const kilnblasDoubleComplex* A, int lda, kilnblasDoubleComplex* x,
    int incx) {
  return bodies::tbsv({__func__, handle, {.type = Type::complex_float64}}, uplo, trans, diag, n, k, A, lda, x, incx);
}
kilnblasStatus_t kilnblasStbsv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, int64_t k, const float* A, int64_t lda, float* x, int64_t incx) {
  return bodies::tbsv({__func__, handle, {.type = Type::float32, .wide = true}}, uplo, trans, diag, n, k, A, lda, x,
      incx);
}
kilnblasStatus_t kilnblasDtbsv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, int64_t k, const double* A, int64_t lda, double* x, int64_t incx) {
  return bodies::tbsv({__func__, handle, {.type = Type::float64, .wide = true}}, uplo, trans, diag, n, k, A, lda, x,
      incx);
}
kilnblasStatus_t kilnblasCtbsv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, int64_t k, const kilnblasComplex* A, int64_t lda, kilnblasComplex* x,
    int64_t incx) {
  return bodies::tbsv({__func__, handle, {.type = Type::complex_float32, .wide = true}}, uplo, trans, diag, n, k, A,
      lda, x, incx);
}
kilnblasStatus_t kilnblasZtbsv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, int64_t k, const kilnblasDoubleComplex* A, int64_t lda,
    kilnblasDoubleComplex* x, int64_t incx) {
  return bodies::tbsv({__func__, handle, {.type = Type::complex_float64, .wide = true}}, uplo, trans, diag, n, k, A,
      lda, x, incx);
}
kilnblasStatus_t kilnblasStpsv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const float* A, float* x, int incx) {
  return bodies::tpsv({__func__, handle, {.type = Type::float32}}, uplo, trans, diag, n, A, x, incx);
}
kilnblasStatus_t kilnblasDtpsv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const double* A, double* x, int incx) {
  return bodies::tpsv({__func__, handle, {.type = Type::float64}}, uplo, trans, diag, n, A, x, incx);
}
kilnblasStatus_t kilnblasCtpsv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const kilnblasComplex* A, kilnblasComplex* x, int incx) {
  return bodies::tpsv({__func__, handle, {.type = Type::complex_float32}}, uplo, trans, diag, n, A, x, incx);
}
kilnblasStatus_t kilnblasZtpsv(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int n, const kilnblasDoubleComplex* A, kilnblasDoubleComplex* x, int incx) {
  return bodies::tpsv({__func__, handle, {.type = Type::complex_float64}}, uplo, trans, diag, n, A, x, incx);
}
kilnblasStatus_t kilnblasStpsv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const float* A, float* x, int64_t incx) {
  return bodies::tpsv({__func__, handle, {.type = Type::float32, .wide = true}}, uplo, trans, diag, n, A, x, incx);
}
kilnblasStatus_t kilnblasDtpsv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const double* A, double* x, int64_t incx) {
  return bodies::tpsv({__func__, handle, {.type = Type::float64, .wide = true}}, uplo, trans, diag, n, A, x, incx);
}
kilnblasStatus_t kilnblasCtpsv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const kilnblasComplex* A, kilnblasComplex* x, int64_t incx) {
  return bodies::tpsv({__func__, handle, {.type = Type::complex_float32, .wide = true}}, uplo, trans, diag, n, A, x,
      incx);
}
kilnblasStatus_t kilnblasZtpsv_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    kilnblasDiagType_t diag, int64_t n, const kilnblasDoubleComplex* A, kilnblasDoubleComplex* x, int64_t incx) {
  return bodies::tpsv({__func__, handle, {.type = Type::complex_float64, .wide = true}}, uplo, trans, diag, n, A, x,
      incx);
}
kilnblasStatus_t kilnblasSger(kilnblasHandle_t handle, int m, int n, const float* alpha, const float* x, int incx,
    const float* y, int incy, float* A, int lda) {
  return bodies::ger({__func__, handle, {.type = Type::float32}}, m, n, alpha, x, incx, y, incy, A, lda);
}
kilnblasStatus_t kilnblasDger(kilnblasHandle_t handle, int m, int n, const double* alpha, const double* x, int incx,
    const double* y, int incy, double* A, int lda) {
  return bodies::ger({__func__, handle, {.type = Type::float64}}, m, n, alpha, x, incx, y, incy, A, lda);
}
kilnblasStatus_t kilnblasSgerBatched(kilnblasHandle_t handle, int m, int n, const float* alpha, const float* const x[],
    int incx, const float* const y[], int incy, float* const A[], int lda, int batchCount) {
  return bodies::ger_batch({__func__, handle, {.type = Type::float32, .tables = true}}, m, n, alpha, x, incx, 1, y,
      incy, 1, A, lda, 1, batchCount);
}
kilnblasStatus_t kilnblasDgerBatched(kilnblasHandle_t handle, int m, int n, const double* alpha,
    const double* const x[], int incx, const double* const y[], int incy, double* const A[], int lda, int batchCount) {
  return bodies::ger_batch({__func__, handle, {.type = Type::float64, .tables = true}}, m, n, alpha, x, incx, 1, y,
      incy, 1, A, lda, 1, batchCount);
}
kilnblasStatus_t kilnblasSgerStridedBatched(kilnblasHandle_t handle, int m, int n, const float* alpha, const float* x,
    int incx, kilnblasStride stridex, const float* y, int incy, kilnblasStride stridey, float* A, int lda,
    kilnblasStride stridea, int batchCount) {
  return bodies::ger_batch({__func__, handle, {.type = Type::float32}}, m, n, alpha, x, incx, stridex, y, incy, stridey,
      A, lda, stridea, batchCount);
}
kilnblasStatus_t kilnblasDgerStridedBatched(kilnblasHandle_t handle, int m, int n, const double* alpha, const double* x,
    int incx, kilnblasStride stridex, const double* y, int incy, kilnblasStride stridey, double* A, int lda,
    kilnblasStride stridea, int batchCount) {
  return bodies::ger_batch({__func__, handle, {.type = Type::float64}}, m, n, alpha, x, incx, stridex, y, incy, stridey,
      A, lda, stridea, batchCount);
}
kilnblasStatus_t kilnblasSger_64(kilnblasHandle_t handle, int64_t m, int64_t n, const float* alpha, const float* x,
    int64_t incx, const float* y, int64_t incy, float* A, int64_t lda) {
  return bodies::ger({__func__, handle, {.type = Type::float32, .wide = true}}, m, n, alpha, x, incx, y, incy, A, lda);
}
kilnblasStatus_t kilnblasDger_64(kilnblasHandle_t handle, int64_t m, int64_t n, const double* alpha, const double* x,
    int64_t incx, const double* y, int64_t incy, double* A, int64_t lda) {
  return bodies::ger({__func__, handle, {.type = Type::float64, .wide = true}}, m, n, alpha, x, incx, y, incy, A, lda);
}
kilnblasStatus_t kilnblasSgerBatched_64(kilnblasHandle_t handle, int64_t m, int64_t n, const float* alpha,
    const float* const x[], int64_t incx, const float* const y[], int64_t incy, float* const A[], int64_t lda,
    int64_t batchCount) {
  return bodies::ger_batch({__func__, handle, {.type = Type::float32, .wide = true, .tables = true}}, m, n, alpha, x,
      incx, 1, y, incy, 1, A, lda, 1, batchCount);
}
kilnblasStatus_t kilnblasDgerBatched_64(kilnblasHandle_t handle, int64_t m, int64_t n, const double* alpha,
    const double* const x[], int64_t incx, const double* const y[], int64_t incy, double* const A[], int64_t lda,
    int64_t batchCount) {
  return bodies::ger_batch({__func__, handle, {.type = Type::float64, .wide = true, .tables = true}}, m, n, alpha, x,
      incx, 1, y, incy, 1, A, lda, 1, batchCount);
}
kilnblasStatus_t kilnblasSgerStridedBatched_64(kilnblasHandle_t handle, int64_t m, int64_t n, const float* alpha,
    const float* x, int64_t incx, kilnblasStride stridex, const float* y, int64_t incy, kilnblasStride stridey,
    float* A, int64_t lda, kilnblasStride stridea, int64_t batchCount) {
  return bodies::ger_batch({__func__, handle, {.type = Type::float32, .wide = true}}, m, n, alpha, x, incx, stridex, y,
      incy, stridey, A, lda, stridea, batchCount);
}
kilnblasStatus_t kilnblasDgerStridedBatched_64(kilnblasHandle_t handle, int64_t m, int64_t n, const double* alpha,
    const double* x, int64_t incx, kilnblasStride stridex, const double* y, int64_t incy, kilnblasStride stridey,
    double* A, int64_t lda, kilnblasStride stridea, int64_t batchCount) {
  return bodies::ger_batch({__func__, handle, {.type = Type::float64, .wide = true}}, m, n, alpha, x, incx, stridex, y,
      incy, stridey, A, lda, stridea, batchCount);
}
kilnblasStatus_t kilnblasCgeru(kilnblasHandle_t handle, int m, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int incx, const kilnblasComplex* y, int incy, kilnblasComplex* A, int lda) {
  return bodies::geru({__func__, handle, {.type = Type::complex_float32}}, m, n, alpha, x, incx, y, incy, A, lda);
}
kilnblasStatus_t kilnblasZgeru(kilnblasHandle_t handle, int m, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* x, int incx, const kilnblasDoubleComplex* y, int incy, kilnblasDoubleComplex* A,
    int lda) {
  return bodies::geru({__func__, handle, {.type = Type::complex_float64}}, m, n, alpha, x, incx, y, incy, A, lda);
}
kilnblasStatus_t kilnblasCgeruBatched(kilnblasHandle_t handle, int m, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* const x[], int incx, const kilnblasComplex* const y[], int incy, kilnblasComplex* const A[],
    int lda, int batchCount) {
  return bodies::geru_batch({__func__, handle, {.type = Type::complex_float32, .tables = true}}, m, n, alpha, x, incx,
      1, y, incy, 1, A, lda, 1, batchCount);
}
kilnblasStatus_t kilnblasZgeruBatched(kilnblasHandle_t handle, int m, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const x[], int incx, const kilnblasDoubleComplex* const y[], int incy,
    kilnblasDoubleComplex* const A[], int lda, int batchCount) {
  return bodies::geru_batch({__func__, handle, {.type = Type::complex_float64, .tables = true}}, m, n, alpha, x, incx,
      1, y, incy, 1, A, lda, 1, batchCount);
}
kilnblasStatus_t kilnblasCgeruStridedBatched(kilnblasHandle_t handle, int m, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int incx, kilnblasStride stridex, const kilnblasComplex* y, int incy,
    kilnblasStride stridey, kilnblasComplex* A, int lda, kilnblasStride stridea, int batchCount) {
  return bodies::geru_batch({__func__, handle, {.type = Type::complex_float32}}, m, n, alpha, x, incx, stridex, y, incy,
      stridey, A, lda, stridea, batchCount);
}
kilnblasStatus_t kilnblasZgeruStridedBatched(kilnblasHandle_t handle, int m, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* x, int incx, kilnblasStride stridex, const kilnblasDoubleComplex* y, int incy,
    kilnblasStride stridey, kilnblasDoubleComplex* A, int lda, kilnblasStride stridea, int batchCount) {
  return bodies::geru_batch({__func__, handle, {.type = Type::complex_float64}}, m, n, alpha, x, incx, stridex, y, incy,
      stridey, A, lda, stridea, batchCount);
}
kilnblasStatus_t kilnblasCgeru_64(kilnblasHandle_t handle, int64_t m, int64_t n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int64_t incx, const kilnblasComplex* y, int64_t incy, kilnblasComplex* A, int64_t lda) {
  return bodies::geru({__func__, handle, {.type = Type::complex_float32, .wide = true}}, m, n, alpha, x, incx, y, incy,
      A, lda);
}
kilnblasStatus_t kilnblasZgeru_64(kilnblasHandle_t handle, int64_t m, int64_t n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* x, int64_t incx, const kilnblasDoubleComplex* y, int64_t incy,
    kilnblasDoubleComplex* A, int64_t lda) {
  return bodies::geru({__func__, handle, {.type = Type::complex_float64, .wide = true}}, m, n, alpha, x, incx, y, incy,
      A, lda);
}
kilnblasStatus_t kilnblasCgeruBatched_64(kilnblasHandle_t handle, int64_t m, int64_t n, const kilnblasComplex* alpha,
    const kilnblasComplex* const x[], int64_t incx, const kilnblasComplex* const y[], int64_t incy,
    kilnblasComplex* const A[], int64_t lda, int64_t batchCount) {
  return bodies::geru_batch({__func__, handle, {.type = Type::complex_float32, .wide = true, .tables = true}}, m, n,
      alpha, x, incx, 1, y, incy, 1, A, lda, 1, batchCount);
}
kilnblasStatus_t kilnblasZgeruBatched_64(kilnblasHandle_t handle, int64_t m, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const x[], int64_t incx,
    const kilnblasDoubleComplex* const y[], int64_t incy, kilnblasDoubleComplex* const A[], int64_t lda,
    int64_t batchCount) {
  return bodies::geru_batch({__func__, handle, {.type = Type::complex_float64, .wide = true, .tables = true}}, m, n,
      alpha, x, incx, 1, y, incy, 1, A, lda, 1, batchCount);
}
kilnblasStatus_t kilnblasCgeruStridedBatched_64(kilnblasHandle_t handle, int64_t m, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int64_t incx, kilnblasStride stridex,
    const kilnblasComplex* y, int64_t incy, kilnblasStride stridey, kilnblasComplex* A, int64_t lda,
    kilnblasStride stridea, int64_t batchCount) {
  return bodies::geru_batch({__func__, handle, {.type = Type::complex_float32, .wide = true}}, m, n, alpha, x, incx,
      stridex, y, incy, stridey, A, lda, stridea, batchCount);
}
kilnblasStatus_t kilnblasZgeruStridedBatched_64(kilnblasHandle_t handle, int64_t m, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex,
    const kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey, kilnblasDoubleComplex* A, int64_t lda,
    kilnblasStride stridea, int64_t batchCount) {
  return bodies::geru_batch({__func__, handle, {.type = Type::complex_float64, .wide = true}}, m, n, alpha, x, incx,
      stridex, y, incy, stridey, A, lda, stridea, batchCount);
}
kilnblasStatus_t kilnblasCgerc(kilnblasHandle_t handle, int m, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int incx, const kilnblasComplex* y, int incy, kilnblasComplex* A, int lda) {
  return bodies::gerc({__func__, handle, {.type = Type::complex_float32}}, m, n, alpha, x, incx, y, incy, A, lda);
}
kilnblasStatus_t kilnblasZgerc(kilnblasHandle_t handle, int m, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* x, int incx, const kilnblasDoubleComplex* y, int incy, kilnblasDoubleComplex* A,
    int lda) {
  return bodies::gerc({__func__, handle, {.type = Type::complex_float64}}, m, n, alpha, x, incx, y, incy, A, lda);
}
kilnblasStatus_t kilnblasCgercBatched(kilnblasHandle_t handle, int m, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* const x[], int incx, const kilnblasComplex* const y[], int incy, kilnblasComplex* const A[],
    int lda, int batchCount) {
  return bodies::gerc_batch({__func__, handle, {.type = Type::complex_float32, .tables = true}}, m, n, alpha, x, incx,
      1, y, incy, 1, A, lda, 1, batchCount);
}
kilnblasStatus_t kilnblasZgercBatched(kilnblasHandle_t handle, int m, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const x[], int incx, const kilnblasDoubleComplex* const y[], int incy,
    kilnblasDoubleComplex* const A[], int lda, int batchCount) {
  return bodies::gerc_batch({__func__, handle, {.type = Type::complex_float64, .tables = true}}, m, n, alpha, x, incx,
      1, y, incy, 1, A, lda, 1, batchCount);
}
kilnblasStatus_t kilnblasCgercStridedBatched(kilnblasHandle_t handle, int m, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int incx, kilnblasStride stridex, const kilnblasComplex* y, int incy,
    kilnblasStride stridey, kilnblasComplex* A, int lda, kilnblasStride stridea, int batchCount) {
  return bodies::gerc_batch({__func__, handle, {.type = Type::complex_float32}}, m, n, alpha, x, incx, stridex, y, incy,
      stridey, A, lda, stridea, batchCount);
}
kilnblasStatus_t kilnblasZgercStridedBatched(kilnblasHandle_t handle, int m, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* x, int incx, kilnblasStride stridex, const kilnblasDoubleComplex* y, int incy,
    kilnblasStride stridey, kilnblasDoubleComplex* A, int lda, kilnblasStride stridea, int batchCount) {
  return bodies::gerc_batch({__func__, handle, {.type = Type::complex_float64}}, m, n, alpha, x, incx, stridex, y, incy,
      stridey, A, lda, stridea, batchCount);
}
kilnblasStatus_t kilnblasCgerc_64(kilnblasHandle_t handle, int64_t m, int64_t n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int64_t incx, const kilnblasComplex* y, int64_t incy, kilnblasComplex* A, int64_t lda) {
  return bodies::gerc({__func__, handle, {.type = Type::complex_float32, .wide = true}}, m, n, alpha, x, incx, y, incy,
      A, lda);
}
kilnblasStatus_t kilnblasZgerc_64(kilnblasHandle_t handle, int64_t m, int64_t n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* x, int64_t incx, const kilnblasDoubleComplex* y, int64_t incy,
    kilnblasDoubleComplex* A, int64_t lda) {
  return bodies::gerc({__func__, handle, {.type = Type::complex_float64, .wide = true}}, m, n, alpha, x, incx, y, incy,
      A, lda);
}
kilnblasStatus_t kilnblasCgercBatched_64(kilnblasHandle_t handle, int64_t m, int64_t n, const kilnblasComplex* alpha,
    const kilnblasComplex* const x[], int64_t incx, const kilnblasComplex* const y[], int64_t incy,
    kilnblasComplex* const A[], int64_t lda, int64_t batchCount) {
  return bodies::gerc_batch({__func__, handle, {.type = Type::complex_float32, .wide = true, .tables = true}}, m, n,
      alpha, x, incx, 1, y, incy, 1, A, lda, 1, batchCount);
}
kilnblasStatus_t kilnblasZgercBatched_64(kilnblasHandle_t handle, int64_t m, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const x[], int64_t incx,
    const kilnblasDoubleComplex* const y[], int64_t incy, kilnblasDoubleComplex* const A[], int64_t lda,
    int64_t batchCount) {
  return bodies::gerc_batch({__func__, handle, {.type = Type::complex_float64, .wide = true, .tables = true}}, m, n,
      alpha, x, incx, 1, y, incy, 1, A, lda, 1, batchCount);
}
kilnblasStatus_t kilnblasCgercStridedBatched_64(kilnblasHandle_t handle, int64_t m, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int64_t incx, kilnblasStride stridex,
    const kilnblasComplex* y, int64_t incy, kilnblasStride stridey, kilnblasComplex* A, int64_t lda,
    kilnblasStride stridea, int64_t batchCount) {
  return bodies::gerc_batch({__func__, handle, {.type = Type::complex_float32, .wide = true}}, m, n, alpha, x, incx,
      stridex, y, incy, stridey, A, lda, stridea, batchCount);
}
kilnblasStatus_t kilnblasZgercStridedBatched_64(kilnblasHandle_t handle, int64_t m, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int64_t incx, kilnblasStride stridex,
    const kilnblasDoubleComplex* y, int64_t incy, kilnblasStride stridey, kilnblasDoubleComplex* A, int64_t lda,
    kilnblasStride stridea, int64_t batchCount) {
  return bodies::gerc_batch({__func__, handle, {.type = Type::complex_float64, .wide = true}}, m, n, alpha, x, incx,
      stridex, y, incy, stridey, A, lda, stridea, batchCount);
}
kilnblasStatus_t kilnblasSsyr(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const float* alpha,
    const float* x, int incx, float* A, int lda) {
  return bodies::syr({__func__, handle, {.type = Type::float32}}, uplo, n, alpha, x, incx, A, lda);
}
kilnblasStatus_t kilnblasDsyr(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const double* alpha,
    const double* x, int incx, double* A, int lda) {
  return bodies::syr({__func__, handle, {.type = Type::float64}}, uplo, n, alpha, x, incx, A, lda);
}
kilnblasStatus_t kilnblasSsyr_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n, const float* alpha,
    const float* x, int64_t incx, float* A, int64_t lda) {
  return bodies::syr({__func__, handle, {.type = Type::float32, .wide = true}}, uplo, n, alpha, x, incx, A, lda);
}
kilnblasStatus_t kilnblasDsyr_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n, const double* alpha,
    const double* x, int64_t incx, double* A, int64_t lda) {
  return bodies::syr({__func__, handle, {.type = Type::float64, .wide = true}}, uplo, n, alpha, x, incx, A, lda);
}
kilnblasStatus_t kilnblasCher(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const float* alpha,
    const kilnblasComplex* x, int incx, kilnblasComplex* A, int lda) {
  return bodies::her({__func__, handle, {.type = Type::complex_float32}}, uplo, n, alpha, x, incx, A, lda);
}
kilnblasStatus_t kilnblasZher(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const double* alpha,
    const kilnblasDoubleComplex* x, int incx, kilnblasDoubleComplex* A, int lda) {
  return bodies::her({__func__, handle, {.type = Type::complex_float64}}, uplo, n, alpha, x, incx, A, lda);
}
kilnblasStatus_t kilnblasCher_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n, const float* alpha,
    const kilnblasComplex* x, int64_t incx, kilnblasComplex* A, int64_t lda) {
  return bodies::her({__func__, handle, {.type = Type::complex_float32, .wide = true}}, uplo, n, alpha, x, incx, A,
      lda);
}
kilnblasStatus_t kilnblasZher_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n, const double* alpha,
    const kilnblasDoubleComplex* x, int64_t incx, kilnblasDoubleComplex* A, int64_t lda) {
  return bodies::her({__func__, handle, {.type = Type::complex_float64, .wide = true}}, uplo, n, alpha, x, incx, A,
      lda);
}
kilnblasStatus_t kilnblasSspr(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const float* alpha,
    const float* x, int incx, float* A) {
  return bodies::spr({__func__, handle, {.type = Type::float32}}, uplo, n, alpha, x, incx, A);
}
kilnblasStatus_t kilnblasDspr(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const double* alpha,
    const double* x, int incx, double* A) {
  return bodies::spr({__func__, handle, {.type = Type::float64}}, uplo, n, alpha, x, incx, A);
}
kilnblasStatus_t kilnblasSspr_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n, const float* alpha,
    const float* x, int64_t incx, float* A) {
  return bodies::spr({__func__, handle, {.type = Type::float32, .wide = true}}, uplo, n, alpha, x, incx, A);
}
kilnblasStatus_t kilnblasDspr_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n, const double* alpha,
    const double* x, int64_t incx, double* A) {
  return bodies::spr({__func__, handle, {.type = Type::float64, .wide = true}}, uplo, n, alpha, x, incx, A);
}
kilnblasStatus_t kilnblasChpr(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const float* alpha,
    const kilnblasComplex* x, int incx, kilnblasComplex* A) {
  return bodies::hpr({__func__, handle, {.type = Type::complex_float32}}, uplo, n, alpha, x, incx, A);
}
kilnblasStatus_t kilnblasZhpr(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const double* alpha,
    const kilnblasDoubleComplex* x, int incx, kilnblasDoubleComplex* A) {
  return bodies::hpr({__func__, handle, {.type = Type::complex_float64}}, uplo, n, alpha, x, incx, A);
}
kilnblasStatus_t kilnblasChpr_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n, const float* alpha,
    const kilnblasComplex* x, int64_t incx, kilnblasComplex* A) {
  return bodies::hpr({__func__, handle, {.type = Type::complex_float32, .wide = true}}, uplo, n, alpha, x, incx, A);
}
kilnblasStatus_t kilnblasZhpr_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n, const double* alpha,
    const kilnblasDoubleComplex* x, int64_t incx, kilnblasDoubleComplex* A) {
  return bodies::hpr({__func__, handle, {.type = Type::complex_float64, .wide = true}}, uplo, n, alpha, x, incx, A);
}
kilnblasStatus_t kilnblasSsyr2(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const float* alpha,
    const float* x, int incx, const float* y, int incy, float* A, int lda) {
  return bodies::syr2({__func__, handle, {.type = Type::float32}}, uplo, n, alpha, x, incx, y, incy, A, lda);
}
kilnblasStatus_t kilnblasDsyr2(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const double* alpha,
    const double* x, int incx, const double* y, int incy, double* A, int lda) {
  return bodies::syr2({__func__, handle, {.type = Type::float64}}, uplo, n, alpha, x, incx, y, incy, A, lda);
}
kilnblasStatus_t kilnblasSsyr2_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n, const float* alpha,
    const float* x, int64_t incx, const float* y, int64_t incy, float* A, int64_t lda) {
  return bodies::syr2({__func__, handle, {.type = Type::float32, .wide = true}}, uplo, n, alpha, x, incx, y, incy, A,
      lda);
}
kilnblasStatus_t kilnblasDsyr2_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n, const double* alpha,
    const double* x, int64_t incx, const double* y, int64_t incy, double* A, int64_t lda) {
  return bodies::syr2({__func__, handle, {.type = Type::float64, .wide = true}}, uplo, n, alpha, x, incx, y, incy, A,
      lda);
}
kilnblasStatus_t kilnblasCher2(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int incx, const kilnblasComplex* y, int incy, kilnblasComplex* A, int lda) {
  return bodies::her2({__func__, handle, {.type = Type::complex_float32}}, uplo, n, alpha, x, incx, y, incy, A, lda);
}
kilnblasStatus_t kilnblasZher2(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int incx, const kilnblasDoubleComplex* y,
    int incy, kilnblasDoubleComplex* A, int lda) {
  return bodies::her2({__func__, handle, {.type = Type::complex_float64}}, uplo, n, alpha, x, incx, y, incy, A, lda);
}
kilnblasStatus_t kilnblasCher2_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int64_t incx, const kilnblasComplex* y, int64_t incy,
    kilnblasComplex* A, int64_t lda) {
  return bodies::her2({__func__, handle, {.type = Type::complex_float32, .wide = true}}, uplo, n, alpha, x, incx, y,
      incy, A, lda);
}
kilnblasStatus_t kilnblasZher2_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int64_t incx, const kilnblasDoubleComplex* y,
    int64_t incy, kilnblasDoubleComplex* A, int64_t lda) {
  return bodies::her2({__func__, handle, {.type = Type::complex_float64, .wide = true}}, uplo, n, alpha, x, incx, y,
      incy, A, lda);
}
kilnblasStatus_t kilnblasSspr2(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const float* alpha,
    const float* x, int incx, const float* y, int incy, float* A) {
  return bodies::spr2({__func__, handle, {.type = Type::float32}}, uplo, n, alpha, x, incx, y, incy, A);
}
kilnblasStatus_t kilnblasDspr2(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const double* alpha,
    const double* x, int incx, const double* y, int incy, double* A) {
  return bodies::spr2({__func__, handle, {.type = Type::float64}}, uplo, n, alpha, x, incx, y, incy, A);
}
kilnblasStatus_t kilnblasSspr2_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n, const float* alpha,
    const float* x, int64_t incx, const float* y, int64_t incy, float* A) {
  return bodies::spr2({__func__, handle, {.type = Type::float32, .wide = true}}, uplo, n, alpha, x, incx, y, incy, A);
}
kilnblasStatus_t kilnblasDspr2_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n, const double* alpha,
    const double* x, int64_t incx, const double* y, int64_t incy, double* A) {
  return bodies::spr2({__func__, handle, {.type = Type::float64, .wide = true}}, uplo, n, alpha, x, incx, y, incy, A);
}
kilnblasStatus_t kilnblasChpr2(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* x, int incx, const kilnblasComplex* y, int incy, kilnblasComplex* A) {
  return bodies::hpr2({__func__, handle, {.type = Type::complex_float32}}, uplo, n, alpha, x, incx, y, incy, A);
}
kilnblasStatus_t kilnblasZhpr2(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int incx, const kilnblasDoubleComplex* y,
    int incy, kilnblasDoubleComplex* A) {
  return bodies::hpr2({__func__, handle, {.type = Type::complex_float64}}, uplo, n, alpha, x, incx, y, incy, A);
}
kilnblasStatus_t kilnblasChpr2_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* x, int64_t incx, const kilnblasComplex* y, int64_t incy,
    kilnblasComplex* A) {
  return bodies::hpr2({__func__, handle, {.type = Type::complex_float32, .wide = true}}, uplo, n, alpha, x, incx, y,
      incy, A);
}
kilnblasStatus_t kilnblasZhpr2_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* x, int64_t incx, const kilnblasDoubleComplex* y,
    int64_t incy, kilnblasDoubleComplex* A) {
  return bodies::hpr2({__func__, handle, {.type = Type::complex_float64, .wide = true}}, uplo, n, alpha, x, incx, y,
      incy, A);
}
kilnblasStatus_t kilnblasHgemm(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb, int m,
    int n, int k, const kilnblasHalf* alpha, const kilnblasHalf* A, int lda, const kilnblasHalf* B, int ldb,
    const kilnblasHalf* beta, kilnblasHalf* C, int ldc) {
  return bodies::gemm({__func__, handle, {.type = Type::float16}}, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta,
      C, ldc);
}
kilnblasStatus_t kilnblasSgemm(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb, int m,
    int n, int k, const float* alpha, const float* A, int lda, const float* B, int ldb, const float* beta, float* C,
    int ldc) {
  return bodies::gemm({__func__, handle, {.type = Type::float32}}, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta,
      C, ldc);
}
kilnblasStatus_t kilnblasDgemm(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb, int m,
    int n, int k, const double* alpha, const double* A, int lda, const double* B, int ldb, const double* beta,
    double* C, int ldc) {
  return bodies::gemm({__func__, handle, {.type = Type::float64}}, transa, transb, m, n, k, alpha, A, lda, B, ldb, beta,
      C, ldc);
}
kilnblasStatus_t kilnblasCgemm(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb, int m,
    int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, const kilnblasComplex* B, int ldb,
    const kilnblasComplex* beta, kilnblasComplex* C, int ldc) {
  return bodies::gemm({__func__, handle, {.type = Type::complex_float32}}, transa, transb, m, n, k, alpha, A, lda, B,
      ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasZgemm(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb, int m,
    int n, int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda,
    const kilnblasDoubleComplex* B, int ldb, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int ldc) {
  return bodies::gemm({__func__, handle, {.type = Type::complex_float64}}, transa, transb, m, n, k, alpha, A, lda, B,
      ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasHgemmBatched(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int m, int n, int k, const kilnblasHalf* alpha, const kilnblasHalf* const A[], int lda,
    const kilnblasHalf* const B[], int ldb, const kilnblasHalf* beta, kilnblasHalf* const C[], int ldc,
    int batchCount) {
  return bodies::gemm_batch({__func__, handle, {.type = Type::float16, .tables = true}}, transa, transb, m, n, k, alpha,
      A, lda, 1, B, ldb, 1, beta, C, ldc, 1, batchCount);
}
kilnblasStatus_t kilnblasSgemmBatched(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int m, int n, int k, const float* alpha, const float* const A[], int lda, const float* const B[], int ldb,
    const float* beta, float* const C[], int ldc, int batchCount) {
  return bodies::gemm_batch({__func__, handle, {.type = Type::float32, .tables = true}}, transa, transb, m, n, k, alpha,
      A, lda, 1, B, ldb, 1, beta, C, ldc, 1, batchCount);
}
kilnblasStatus_t kilnblasDgemmBatched(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int m, int n, int k, const double* alpha, const double* const A[], int lda, const double* const B[], int ldb,
    const double* beta, double* const C[], int ldc, int batchCount) {
  return bodies::gemm_batch({__func__, handle, {.type = Type::float64, .tables = true}}, transa, transb, m, n, k, alpha,
      A, lda, 1, B, ldb, 1, beta, C, ldc, 1, batchCount);
}
kilnblasStatus_t kilnblasCgemmBatched(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int m, int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* const A[], int lda,
    const kilnblasComplex* const B[], int ldb, const kilnblasComplex* beta, kilnblasComplex* const C[], int ldc,
    int batchCount) {
  return bodies::gemm_batch({__func__, handle, {.type = Type::complex_float32, .tables = true}}, transa, transb, m, n,
      k, alpha, A, lda, 1, B, ldb, 1, beta, C, ldc, 1, batchCount);
}
kilnblasStatus_t kilnblasZgemmBatched(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int m, int n, int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[], int lda,
    const kilnblasDoubleComplex* const B[], int ldb, const kilnblasDoubleComplex* beta,
    kilnblasDoubleComplex* const C[], int ldc, int batchCount) {
  return bodies::gemm_batch({__func__, handle, {.type = Type::complex_float64, .tables = true}}, transa, transb, m, n,
      k, alpha, A, lda, 1, B, ldb, 1, beta, C, ldc, 1, batchCount);
}
kilnblasStatus_t kilnblasHgemmStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, int k, const kilnblasHalf* alpha, const kilnblasHalf* A, int lda,
    kilnblasStride stridea, const kilnblasHalf* B, int ldb, kilnblasStride strideb, const kilnblasHalf* beta,
    kilnblasHalf* C, int ldc, kilnblasStride stridec, int batchCount) {
  return bodies::gemm_batch({__func__, handle, {.type = Type::float16}}, transa, transb, m, n, k, alpha, A, lda,
      stridea, B, ldb, strideb, beta, C, ldc, stridec, batchCount);
}
kilnblasStatus_t kilnblasSgemmStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, int k, const float* alpha, const float* A, int lda,
    kilnblasStride stridea, const float* B, int ldb, kilnblasStride strideb, const float* beta, float* C, int ldc,
    kilnblasStride stridec, int batchCount) {
  return bodies::gemm_batch({__func__, handle, {.type = Type::float32}}, transa, transb, m, n, k, alpha, A, lda,
      stridea, B, ldb, strideb, beta, C, ldc, stridec, batchCount);
}
kilnblasStatus_t kilnblasDgemmStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, int k, const double* alpha, const double* A, int lda,
    kilnblasStride stridea, const double* B, int ldb, kilnblasStride strideb, const double* beta, double* C, int ldc,
    kilnblasStride stridec, int batchCount) {
  return bodies::gemm_batch({__func__, handle, {.type = Type::float64}}, transa, transb, m, n, k, alpha, A, lda,
      stridea, B, ldb, strideb, beta, C, ldc, stridec, batchCount);
}
kilnblasStatus_t kilnblasCgemmStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda,
    kilnblasStride stridea, const kilnblasComplex* B, int ldb, kilnblasStride strideb, const kilnblasComplex* beta,
    kilnblasComplex* C, int ldc, kilnblasStride stridec, int batchCount) {
  return bodies::gemm_batch({__func__, handle, {.type = Type::complex_float32}}, transa, transb, m, n, k, alpha, A, lda,
      stridea, B, ldb, strideb, beta, C, ldc, stridec, batchCount);
}
kilnblasStatus_t kilnblasZgemmStridedBatched(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A,
    int lda, kilnblasStride stridea, const kilnblasDoubleComplex* B, int ldb, kilnblasStride strideb,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int ldc, kilnblasStride stridec, int batchCount) {
  return bodies::gemm_batch({__func__, handle, {.type = Type::complex_float64}}, transa, transb, m, n, k, alpha, A, lda,
      stridea, B, ldb, strideb, beta, C, ldc, stridec, batchCount);
}
kilnblasStatus_t kilnblasHgemm_64(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int64_t m, int64_t n, int64_t k, const kilnblasHalf* alpha, const kilnblasHalf* A, int64_t lda,
    const kilnblasHalf* B, int64_t ldb, const kilnblasHalf* beta, kilnblasHalf* C, int64_t ldc) {
  return bodies::gemm({__func__, handle, {.type = Type::float16, .wide = true}}, transa, transb, m, n, k, alpha, A, lda,
      B, ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasSgemm_64(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int64_t m, int64_t n, int64_t k, const float* alpha, const float* A, int64_t lda, const float* B, int64_t ldb,
    const float* beta, float* C, int64_t ldc) {
  return bodies::gemm({__func__, handle, {.type = Type::float32, .wide = true}}, transa, transb, m, n, k, alpha, A, lda,
      B, ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasDgemm_64(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int64_t m, int64_t n, int64_t k, const double* alpha, const double* A, int64_t lda, const double* B, int64_t ldb,
    const double* beta, double* C, int64_t ldc) {
  return bodies::gemm({__func__, handle, {.type = Type::float64, .wide = true}}, transa, transb, m, n, k, alpha, A, lda,
      B, ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasCgemm_64(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int64_t m, int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda,
    const kilnblasComplex* B, int64_t ldb, const kilnblasComplex* beta, kilnblasComplex* C, int64_t ldc) {
  return bodies::gemm({__func__, handle, {.type = Type::complex_float32, .wide = true}}, transa, transb, m, n, k, alpha,
      A, lda, B, ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasZgemm_64(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int64_t m, int64_t n, int64_t k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda,
    const kilnblasDoubleComplex* B, int64_t ldb, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C,
    int64_t ldc) {
  return bodies::gemm({__func__, handle, {.type = Type::complex_float64, .wide = true}}, transa, transb, m, n, k, alpha,
      A, lda, B, ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasHgemmBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const kilnblasHalf* alpha,
    const kilnblasHalf* const A[], int64_t lda, const kilnblasHalf* const B[], int64_t ldb, const kilnblasHalf* beta,
    kilnblasHalf* const C[], int64_t ldc, int64_t batchCount) {
  return bodies::gemm_batch({__func__, handle, {.type = Type::float16, .wide = true, .tables = true}}, transa, transb,
      m, n, k, alpha, A, lda, 1, B, ldb, 1, beta, C, ldc, 1, batchCount);
}
kilnblasStatus_t kilnblasSgemmBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const float* alpha, const float* const A[],
    int64_t lda, const float* const B[], int64_t ldb, const float* beta, float* const C[], int64_t ldc,
    int64_t batchCount) {
  return bodies::gemm_batch({__func__, handle, {.type = Type::float32, .wide = true, .tables = true}}, transa, transb,
      m, n, k, alpha, A, lda, 1, B, ldb, 1, beta, C, ldc, 1, batchCount);
}
kilnblasStatus_t kilnblasDgemmBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const double* alpha, const double* const A[],
    int64_t lda, const double* const B[], int64_t ldb, const double* beta, double* const C[], int64_t ldc,
    int64_t batchCount) {
  return bodies::gemm_batch({__func__, handle, {.type = Type::float64, .wide = true, .tables = true}}, transa, transb,
      m, n, k, alpha, A, lda, 1, B, ldb, 1, beta, C, ldc, 1, batchCount);
}
kilnblasStatus_t kilnblasCgemmBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const kilnblasComplex* alpha,
    const kilnblasComplex* const A[], int64_t lda, const kilnblasComplex* const B[], int64_t ldb,
    const kilnblasComplex* beta, kilnblasComplex* const C[], int64_t ldc, int64_t batchCount) {
  return bodies::gemm_batch({__func__, handle, {.type = Type::complex_float32, .wide = true, .tables = true}}, transa,
      transb, m, n, k, alpha, A, lda, 1, B, ldb, 1, beta, C, ldc, 1, batchCount);
}
kilnblasStatus_t kilnblasZgemmBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const A[], int64_t lda, const kilnblasDoubleComplex* const B[], int64_t ldb,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* const C[], int64_t ldc, int64_t batchCount) {
  return bodies::gemm_batch({__func__, handle, {.type = Type::complex_float64, .wide = true, .tables = true}}, transa,
      transb, m, n, k, alpha, A, lda, 1, B, ldb, 1, beta, C, ldc, 1, batchCount);
}
kilnblasStatus_t kilnblasHgemmStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const kilnblasHalf* alpha, const kilnblasHalf* A,
    int64_t lda, kilnblasStride stridea, const kilnblasHalf* B, int64_t ldb, kilnblasStride strideb,
    const kilnblasHalf* beta, kilnblasHalf* C, int64_t ldc, kilnblasStride stridec, int64_t batchCount) {
  return bodies::gemm_batch({__func__, handle, {.type = Type::float16, .wide = true}}, transa, transb, m, n, k, alpha,
      A, lda, stridea, B, ldb, strideb, beta, C, ldc, stridec, batchCount);
}
kilnblasStatus_t kilnblasSgemmStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const float* alpha, const float* A, int64_t lda,
    kilnblasStride stridea, const float* B, int64_t ldb, kilnblasStride strideb, const float* beta, float* C,
    int64_t ldc, kilnblasStride stridec, int64_t batchCount) {
  return bodies::gemm_batch({__func__, handle, {.type = Type::float32, .wide = true}}, transa, transb, m, n, k, alpha,
      A, lda, stridea, B, ldb, strideb, beta, C, ldc, stridec, batchCount);
}
kilnblasStatus_t kilnblasDgemmStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const double* alpha, const double* A, int64_t lda,
    kilnblasStride stridea, const double* B, int64_t ldb, kilnblasStride strideb, const double* beta, double* C,
    int64_t ldc, kilnblasStride stridec, int64_t batchCount) {
  return bodies::gemm_batch({__func__, handle, {.type = Type::float64, .wide = true}}, transa, transb, m, n, k, alpha,
      A, lda, stridea, B, ldb, strideb, beta, C, ldc, stridec, batchCount);
}
kilnblasStatus_t kilnblasCgemmStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* A,
    int64_t lda, kilnblasStride stridea, const kilnblasComplex* B, int64_t ldb, kilnblasStride strideb,
    const kilnblasComplex* beta, kilnblasComplex* C, int64_t ldc, kilnblasStride stridec, int64_t batchCount) {
  return bodies::gemm_batch({__func__, handle, {.type = Type::complex_float32, .wide = true}}, transa, transb, m, n, k,
      alpha, A, lda, stridea, B, ldb, strideb, beta, C, ldc, stridec, batchCount);
}
kilnblasStatus_t kilnblasZgemmStridedBatched_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* A, int64_t lda, kilnblasStride stridea, const kilnblasDoubleComplex* B, int64_t ldb,
    kilnblasStride strideb, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int64_t ldc,
    kilnblasStride stridec, int64_t batchCount) {
  return bodies::gemm_batch({__func__, handle, {.type = Type::complex_float64, .wide = true}}, transa, transb, m, n, k,
      alpha, A, lda, stridea, B, ldb, strideb, beta, C, ldc, stridec, batchCount);
}
kilnblasStatus_t kilnblasGemmEx(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb, int m,
    int n, int k, const void* alpha, const void* A, kilnblasDataType_t aType, int lda, const void* B,
    kilnblasDataType_t bType, int ldb, const void* beta, void* C, kilnblasDataType_t cType, int ldc, int computeType,
    kilnblasGemmAlgo_t algo) {
  return bodies::gemm_ex({__func__, handle, {}}, transa, transb, m, n, k, alpha, A, aType, lda, B, bType, ldb, beta, C,
      cType, ldc, computeType, algo);
}
kilnblasStatus_t kilnblasGemmBatchedEx(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int m, int n, int k, const void* alpha, const void* const A[], kilnblasDataType_t aType, int lda,
    const void* const B[], kilnblasDataType_t bType, int ldb, const void* beta, void* const C[],
    kilnblasDataType_t cType, int ldc, int batchCount, int computeType, kilnblasGemmAlgo_t algo) {
  return bodies::gemm_batch_ex({__func__, handle, {.tables = true}}, transa, transb, m, n, k, alpha, A, aType, lda, 1,
      B, bType, ldb, 1, beta, C, cType, ldc, 1, batchCount, computeType, algo);
}
kilnblasStatus_t kilnblasGemmStridedBatchedEx(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int m, int n, int k, const void* alpha, const void* A, kilnblasDataType_t aType,
    int lda, kilnblasStride stridea, const void* B, kilnblasDataType_t bType, int ldb, kilnblasStride strideb,
    const void* beta, void* C, kilnblasDataType_t cType, int ldc, kilnblasStride stridec, int batchCount,
    int computeType, kilnblasGemmAlgo_t algo) {
  return bodies::gemm_batch_ex({__func__, handle, {}}, transa, transb, m, n, k, alpha, A, aType, lda, stridea, B, bType,
      ldb, strideb, beta, C, cType, ldc, stridec, batchCount, computeType, algo);
}
kilnblasStatus_t kilnblasGemmEx_64(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int64_t m, int64_t n, int64_t k, const void* alpha, const void* A, kilnblasDataType_t aType, int64_t lda,
    const void* B, kilnblasDataType_t bType, int64_t ldb, const void* beta, void* C, kilnblasDataType_t cType,
    int64_t ldc, int computeType, kilnblasGemmAlgo_t algo) {
  return bodies::gemm_ex({__func__, handle, {.wide = true}}, transa, transb, m, n, k, alpha, A, aType, lda, B, bType,
      ldb, beta, C, cType, ldc, computeType, algo);
}
kilnblasStatus_t kilnblasGemmBatchedEx_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const void* alpha, const void* const A[],
    kilnblasDataType_t aType, int64_t lda, const void* const B[], kilnblasDataType_t bType, int64_t ldb,
    const void* beta, void* const C[], kilnblasDataType_t cType, int64_t ldc, int64_t batchCount, int computeType,
    kilnblasGemmAlgo_t algo) {
  return bodies::gemm_batch_ex({__func__, handle, {.wide = true, .tables = true}}, transa, transb, m, n, k, alpha, A,
      aType, lda, 1, B, bType, ldb, 1, beta, C, cType, ldc, 1, batchCount, computeType, algo);
}
kilnblasStatus_t kilnblasGemmStridedBatchedEx_64(kilnblasHandle_t handle, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t m, int64_t n, int64_t k, const void* alpha, const void* A,
    kilnblasDataType_t aType, int64_t lda, kilnblasStride stridea, const void* B, kilnblasDataType_t bType, int64_t ldb,
    kilnblasStride strideb, const void* beta, void* C, kilnblasDataType_t cType, int64_t ldc, kilnblasStride stridec,
    int64_t batchCount, int computeType, kilnblasGemmAlgo_t algo) {
  return bodies::gemm_batch_ex({__func__, handle, {.wide = true}}, transa, transb, m, n, k, alpha, A, aType, lda,
      stridea, B, bType, ldb, strideb, beta, C, cType, ldc, stridec, batchCount, computeType, algo);
}
kilnblasStatus_t kilnblasSgemmt(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int n, int k, const float* alpha, const float* A, int lda, const float* B, int ldb,
    const float* beta, float* C, int ldc) {
  return bodies::gemmt({__func__, handle, {.type = Type::float32}}, uplo, transa, transb, n, k, alpha, A, lda, B, ldb,
      beta, C, ldc);
}
kilnblasStatus_t kilnblasDgemmt(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int n, int k, const double* alpha, const double* A, int lda, const double* B, int ldb,
    const double* beta, double* C, int ldc) {
  return bodies::gemmt({__func__, handle, {.type = Type::float64}}, uplo, transa, transb, n, k, alpha, A, lda, B, ldb,
      beta, C, ldc);
}
kilnblasStatus_t kilnblasCgemmt(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda,
    const kilnblasComplex* B, int ldb, const kilnblasComplex* beta, kilnblasComplex* C, int ldc) {
  return bodies::gemmt({__func__, handle, {.type = Type::complex_float32}}, uplo, transa, transb, n, k, alpha, A, lda,
      B, ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasZgemmt(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int n, int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A,
    int lda, const kilnblasDoubleComplex* B, int ldb, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C,
    int ldc) {
  return bodies::gemmt({__func__, handle, {.type = Type::complex_float64}}, uplo, transa, transb, n, k, alpha, A, lda,
      B, ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasSgemmt_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t n, int64_t k, const float* alpha, const float* A, int64_t lda, const float* B,
    int64_t ldb, const float* beta, float* C, int64_t ldc) {
  return bodies::gemmt({__func__, handle, {.type = Type::float32, .wide = true}}, uplo, transa, transb, n, k, alpha, A,
      lda, B, ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasDgemmt_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t n, int64_t k, const double* alpha, const double* A, int64_t lda,
    const double* B, int64_t ldb, const double* beta, double* C, int64_t ldc) {
  return bodies::gemmt({__func__, handle, {.type = Type::float64, .wide = true}}, uplo, transa, transb, n, k, alpha, A,
      lda, B, ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasCgemmt_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* A,
    int64_t lda, const kilnblasComplex* B, int64_t ldb, const kilnblasComplex* beta, kilnblasComplex* C, int64_t ldc) {
  return bodies::gemmt({__func__, handle, {.type = Type::complex_float32, .wide = true}}, uplo, transa, transb, n, k,
      alpha, A, lda, B, ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasZgemmt_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t transa,
    kilnblasOperation_t transb, int64_t n, int64_t k, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* A, int64_t lda, const kilnblasDoubleComplex* B, int64_t ldb,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int64_t ldc) {
  return bodies::gemmt({__func__, handle, {.type = Type::complex_float64, .wide = true}}, uplo, transa, transb, n, k,
      alpha, A, lda, B, ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasSsymm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo, int m, int n,
    const float* alpha, const float* A, int lda, const float* B, int ldb, const float* beta, float* C, int ldc) {
  return bodies::symm({__func__, handle, {.type = Type::float32}}, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C,
      ldc);
}
kilnblasStatus_t kilnblasDsymm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo, int m, int n,
    const double* alpha, const double* A, int lda, const double* B, int ldb, const double* beta, double* C, int ldc) {
  return bodies::symm({__func__, handle, {.type = Type::float64}}, side, uplo, m, n, alpha, A, lda, B, ldb, beta, C,
      ldc);
}
kilnblasStatus_t kilnblasCsymm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo, int m, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, const kilnblasComplex* B, int ldb,
    const kilnblasComplex* beta, kilnblasComplex* C, int ldc) {
  return bodies::symm({__func__, handle, {.type = Type::complex_float32}}, side, uplo, m, n, alpha, A, lda, B, ldb,
      beta, C, ldc);
}
kilnblasStatus_t kilnblasZsymm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo, int m, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda, const kilnblasDoubleComplex* B,
    int ldb, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int ldc) {
  return bodies::symm({__func__, handle, {.type = Type::complex_float64}}, side, uplo, m, n, alpha, A, lda, B, ldb,
      beta, C, ldc);
}
kilnblasStatus_t kilnblasSsymm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo, int64_t m,
    int64_t n, const float* alpha, const float* A, int64_t lda, const float* B, int64_t ldb, const float* beta,
    float* C, int64_t ldc) {
  return bodies::symm({__func__, handle, {.type = Type::float32, .wide = true}}, side, uplo, m, n, alpha, A, lda, B,
      ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasDsymm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo, int64_t m,
    int64_t n, const double* alpha, const double* A, int64_t lda, const double* B, int64_t ldb, const double* beta,
    double* C, int64_t ldc) {
  return bodies::symm({__func__, handle, {.type = Type::float64, .wide = true}}, side, uplo, m, n, alpha, A, lda, B,
      ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasCsymm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo, int64_t m,
    int64_t n, const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, const kilnblasComplex* B,
    int64_t ldb, const kilnblasComplex* beta, kilnblasComplex* C, int64_t ldc) {
  return bodies::symm({__func__, handle, {.type = Type::complex_float32, .wide = true}}, side, uplo, m, n, alpha, A,
      lda, B, ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasZsymm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo, int64_t m,
    int64_t n, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda,
    const kilnblasDoubleComplex* B, int64_t ldb, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C,
    int64_t ldc) {
  return bodies::symm({__func__, handle, {.type = Type::complex_float64, .wide = true}}, side, uplo, m, n, alpha, A,
      lda, B, ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasChemm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo, int m, int n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, const kilnblasComplex* B, int ldb,
    const kilnblasComplex* beta, kilnblasComplex* C, int ldc) {
  return bodies::hemm({__func__, handle, {.type = Type::complex_float32}}, side, uplo, m, n, alpha, A, lda, B, ldb,
      beta, C, ldc);
}
kilnblasStatus_t kilnblasZhemm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo, int m, int n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda, const kilnblasDoubleComplex* B,
    int ldb, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int ldc) {
  return bodies::hemm({__func__, handle, {.type = Type::complex_float64}}, side, uplo, m, n, alpha, A, lda, B, ldb,
      beta, C, ldc);
}
kilnblasStatus_t kilnblasChemm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo, int64_t m,
    int64_t n, const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, const kilnblasComplex* B,
    int64_t ldb, const kilnblasComplex* beta, kilnblasComplex* C, int64_t ldc) {
  return bodies::hemm({__func__, handle, {.type = Type::complex_float32, .wide = true}}, side, uplo, m, n, alpha, A,
      lda, B, ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasZhemm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo, int64_t m,
    int64_t n, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda,
    const kilnblasDoubleComplex* B, int64_t ldb, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C,
    int64_t ldc) {
  return bodies::hemm({__func__, handle, {.type = Type::complex_float64, .wide = true}}, side, uplo, m, n, alpha, A,
      lda, B, ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasSsyrk(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans, int n,
    int k, const float* alpha, const float* A, int lda, const float* beta, float* C, int ldc) {
  return bodies::syrk({__func__, handle, {.type = Type::float32}}, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}
kilnblasStatus_t kilnblasDsyrk(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans, int n,
    int k, const double* alpha, const double* A, int lda, const double* beta, double* C, int ldc) {
  return bodies::syrk({__func__, handle, {.type = Type::float64}}, uplo, trans, n, k, alpha, A, lda, beta, C, ldc);
}
kilnblasStatus_t kilnblasCsyrk(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans, int n,
    int k, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, const kilnblasComplex* beta,
    kilnblasComplex* C, int ldc) {
  return bodies::syrk({__func__, handle, {.type = Type::complex_float32}}, uplo, trans, n, k, alpha, A, lda, beta, C,
      ldc);
}
kilnblasStatus_t kilnblasZsyrk(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans, int n,
    int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int ldc) {
  return bodies::syrk({__func__, handle, {.type = Type::complex_float64}}, uplo, trans, n, k, alpha, A, lda, beta, C,
      ldc);
}
kilnblasStatus_t kilnblasSsyrkBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int n, int k, const float* alpha, const float* const A[], int lda, const float* beta, float* const C[], int ldc,
    int batchCount) {
  return bodies::syrk_batch({__func__, handle, {.type = Type::float32, .tables = true}}, uplo, trans, n, k, alpha, A,
      lda, 1, beta, C, ldc, 1, batchCount);
}
kilnblasStatus_t kilnblasDsyrkBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int n, int k, const double* alpha, const double* const A[], int lda, const double* beta, double* const C[], int ldc,
    int batchCount) {
  return bodies::syrk_batch({__func__, handle, {.type = Type::float64, .tables = true}}, uplo, trans, n, k, alpha, A,
      lda, 1, beta, C, ldc, 1, batchCount);
}
kilnblasStatus_t kilnblasCsyrkBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* const A[], int lda, const kilnblasComplex* beta,
    kilnblasComplex* const C[], int ldc, int batchCount) {
  return bodies::syrk_batch({__func__, handle, {.type = Type::complex_float32, .tables = true}}, uplo, trans, n, k,
      alpha, A, lda, 1, beta, C, ldc, 1, batchCount);
}
kilnblasStatus_t kilnblasZsyrkBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int n, int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[], int lda,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* const C[], int ldc, int batchCount) {
  return bodies::syrk_batch({__func__, handle, {.type = Type::complex_float64, .tables = true}}, uplo, trans, n, k,
      alpha, A, lda, 1, beta, C, ldc, 1, batchCount);
}
kilnblasStatus_t kilnblasSsyrkStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const float* alpha, const float* A, int lda, kilnblasStride stridea,
    const float* beta, float* C, int ldc, kilnblasStride stridec, int batchCount) {
  return bodies::syrk_batch({__func__, handle, {.type = Type::float32}}, uplo, trans, n, k, alpha, A, lda, stridea,
      beta, C, ldc, stridec, batchCount);
}
kilnblasStatus_t kilnblasDsyrkStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const double* alpha, const double* A, int lda, kilnblasStride stridea,
    const double* beta, double* C, int ldc, kilnblasStride stridec, int batchCount) {
  return bodies::syrk_batch({__func__, handle, {.type = Type::float64}}, uplo, trans, n, k, alpha, A, lda, stridea,
      beta, C, ldc, stridec, batchCount);
}
kilnblasStatus_t kilnblasCsyrkStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda,
    kilnblasStride stridea, const kilnblasComplex* beta, kilnblasComplex* C, int ldc, kilnblasStride stridec,
    int batchCount) {
  return bodies::syrk_batch({__func__, handle, {.type = Type::complex_float32}}, uplo, trans, n, k, alpha, A, lda,
      stridea, beta, C, ldc, stridec, batchCount);
}
kilnblasStatus_t kilnblasZsyrkStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A,
    int lda, kilnblasStride stridea, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int ldc,
    kilnblasStride stridec, int batchCount) {
  return bodies::syrk_batch({__func__, handle, {.type = Type::complex_float64}}, uplo, trans, n, k, alpha, A, lda,
      stridea, beta, C, ldc, stridec, batchCount);
}
kilnblasStatus_t kilnblasSsyrk_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const float* alpha, const float* A, int64_t lda, const float* beta, float* C, int64_t ldc) {
  return bodies::syrk({__func__, handle, {.type = Type::float32, .wide = true}}, uplo, trans, n, k, alpha, A, lda, beta,
      C, ldc);
}
kilnblasStatus_t kilnblasDsyrk_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const double* alpha, const double* A, int64_t lda, const double* beta, double* C,
    int64_t ldc) {
  return bodies::syrk({__func__, handle, {.type = Type::float64, .wide = true}}, uplo, trans, n, k, alpha, A, lda, beta,
      C, ldc);
}
kilnblasStatus_t kilnblasCsyrk_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda,
    const kilnblasComplex* beta, kilnblasComplex* C, int64_t ldc) {
  return bodies::syrk({__func__, handle, {.type = Type::complex_float32, .wide = true}}, uplo, trans, n, k, alpha, A,
      lda, beta, C, ldc);
}
kilnblasStatus_t kilnblasZsyrk_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int64_t ldc) {
  return bodies::syrk({__func__, handle, {.type = Type::complex_float64, .wide = true}}, uplo, trans, n, k, alpha, A,
      lda, beta, C, ldc);
}
kilnblasStatus_t kilnblasSsyrkBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const float* alpha, const float* const A[], int64_t lda, const float* beta, float* const C[],
    int64_t ldc, int64_t batchCount) {
  return bodies::syrk_batch({__func__, handle, {.type = Type::float32, .wide = true, .tables = true}}, uplo, trans, n,
      k, alpha, A, lda, 1, beta, C, ldc, 1, batchCount);
}
kilnblasStatus_t kilnblasDsyrkBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const double* alpha, const double* const A[], int64_t lda, const double* beta,
    double* const C[], int64_t ldc, int64_t batchCount) {
  return bodies::syrk_batch({__func__, handle, {.type = Type::float64, .wide = true, .tables = true}}, uplo, trans, n,
      k, alpha, A, lda, 1, beta, C, ldc, 1, batchCount);
}
kilnblasStatus_t kilnblasCsyrkBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* const A[], int64_t lda,
    const kilnblasComplex* beta, kilnblasComplex* const C[], int64_t ldc, int64_t batchCount) {
  return bodies::syrk_batch({__func__, handle, {.type = Type::complex_float32, .wide = true, .tables = true}}, uplo,
      trans, n, k, alpha, A, lda, 1, beta, C, ldc, 1, batchCount);
}
kilnblasStatus_t kilnblasZsyrkBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* const A[], int64_t lda,
    const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* const C[], int64_t ldc, int64_t batchCount) {
  return bodies::syrk_batch({__func__, handle, {.type = Type::complex_float64, .wide = true, .tables = true}}, uplo,
      trans, n, k, alpha, A, lda, 1, beta, C, ldc, 1, batchCount);
}
kilnblasStatus_t kilnblasSsyrkStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const float* alpha, const float* A, int64_t lda,
    kilnblasStride stridea, const float* beta, float* C, int64_t ldc, kilnblasStride stridec, int64_t batchCount) {
  return bodies::syrk_batch({__func__, handle, {.type = Type::float32, .wide = true}}, uplo, trans, n, k, alpha, A, lda,
      stridea, beta, C, ldc, stridec, batchCount);
}
kilnblasStatus_t kilnblasDsyrkStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const double* alpha, const double* A, int64_t lda,
    kilnblasStride stridea, const double* beta, double* C, int64_t ldc, kilnblasStride stridec, int64_t batchCount) {
  return bodies::syrk_batch({__func__, handle, {.type = Type::float64, .wide = true}}, uplo, trans, n, k, alpha, A, lda,
      stridea, beta, C, ldc, stridec, batchCount);
}
kilnblasStatus_t kilnblasCsyrkStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* A,
    int64_t lda, kilnblasStride stridea, const kilnblasComplex* beta, kilnblasComplex* C, int64_t ldc,
    kilnblasStride stridec, int64_t batchCount) {
  return bodies::syrk_batch({__func__, handle, {.type = Type::complex_float32, .wide = true}}, uplo, trans, n, k, alpha,
      A, lda, stridea, beta, C, ldc, stridec, batchCount);
}
kilnblasStatus_t kilnblasZsyrkStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A,
    int64_t lda, kilnblasStride stridea, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int64_t ldc,
    kilnblasStride stridec, int64_t batchCount) {
  return bodies::syrk_batch({__func__, handle, {.type = Type::complex_float64, .wide = true}}, uplo, trans, n, k, alpha,
      A, lda, stridea, beta, C, ldc, stridec, batchCount);
}
kilnblasStatus_t kilnblasCherk(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans, int n,
    int k, const float* alpha, const kilnblasComplex* A, int lda, const float* beta, kilnblasComplex* C, int ldc) {
  return bodies::herk({__func__, handle, {.type = Type::complex_float32}}, uplo, trans, n, k, alpha, A, lda, beta, C,
      ldc);
}
kilnblasStatus_t kilnblasZherk(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans, int n,
    int k, const double* alpha, const kilnblasDoubleComplex* A, int lda, const double* beta, kilnblasDoubleComplex* C,
    int ldc) {
  return bodies::herk({__func__, handle, {.type = Type::complex_float64}}, uplo, trans, n, k, alpha, A, lda, beta, C,
      ldc);
}
kilnblasStatus_t kilnblasCherkBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int n, int k, const float* alpha, const kilnblasComplex* const A[], int lda, const float* beta,
    kilnblasComplex* const C[], int ldc, int batchCount) {
  return bodies::herk_batch({__func__, handle, {.type = Type::complex_float32, .tables = true}}, uplo, trans, n, k,
      alpha, A, lda, 1, beta, C, ldc, 1, batchCount);
}
kilnblasStatus_t kilnblasZherkBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int n, int k, const double* alpha, const kilnblasDoubleComplex* const A[], int lda, const double* beta,
    kilnblasDoubleComplex* const C[], int ldc, int batchCount) {
  return bodies::herk_batch({__func__, handle, {.type = Type::complex_float64, .tables = true}}, uplo, trans, n, k,
      alpha, A, lda, 1, beta, C, ldc, 1, batchCount);
}
kilnblasStatus_t kilnblasCherkStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const float* alpha, const kilnblasComplex* A, int lda,
    kilnblasStride stridea, const float* beta, kilnblasComplex* C, int ldc, kilnblasStride stridec, int batchCount) {
  return bodies::herk_batch({__func__, handle, {.type = Type::complex_float32}}, uplo, trans, n, k, alpha, A, lda,
      stridea, beta, C, ldc, stridec, batchCount);
}
kilnblasStatus_t kilnblasZherkStridedBatched(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int n, int k, const double* alpha, const kilnblasDoubleComplex* A, int lda,
    kilnblasStride stridea, const double* beta, kilnblasDoubleComplex* C, int ldc, kilnblasStride stridec,
    int batchCount) {
  return bodies::herk_batch({__func__, handle, {.type = Type::complex_float64}}, uplo, trans, n, k, alpha, A, lda,
      stridea, beta, C, ldc, stridec, batchCount);
}
kilnblasStatus_t kilnblasCherk_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const float* alpha, const kilnblasComplex* A, int64_t lda, const float* beta,
    kilnblasComplex* C, int64_t ldc) {
  return bodies::herk({__func__, handle, {.type = Type::complex_float32, .wide = true}}, uplo, trans, n, k, alpha, A,
      lda, beta, C, ldc);
}
kilnblasStatus_t kilnblasZherk_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const double* alpha, const kilnblasDoubleComplex* A, int64_t lda, const double* beta,
    kilnblasDoubleComplex* C, int64_t ldc) {
  return bodies::herk({__func__, handle, {.type = Type::complex_float64, .wide = true}}, uplo, trans, n, k, alpha, A,
      lda, beta, C, ldc);
}
kilnblasStatus_t kilnblasCherkBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const float* alpha, const kilnblasComplex* const A[], int64_t lda, const float* beta,
    kilnblasComplex* const C[], int64_t ldc, int64_t batchCount) {
  return bodies::herk_batch({__func__, handle, {.type = Type::complex_float32, .wide = true, .tables = true}}, uplo,
      trans, n, k, alpha, A, lda, 1, beta, C, ldc, 1, batchCount);
}
kilnblasStatus_t kilnblasZherkBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const double* alpha, const kilnblasDoubleComplex* const A[], int64_t lda, const double* beta,
    kilnblasDoubleComplex* const C[], int64_t ldc, int64_t batchCount) {
  return bodies::herk_batch({__func__, handle, {.type = Type::complex_float64, .wide = true, .tables = true}}, uplo,
      trans, n, k, alpha, A, lda, 1, beta, C, ldc, 1, batchCount);
}
kilnblasStatus_t kilnblasCherkStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const float* alpha, const kilnblasComplex* A, int64_t lda,
    kilnblasStride stridea, const float* beta, kilnblasComplex* C, int64_t ldc, kilnblasStride stridec,
    int64_t batchCount) {
  return bodies::herk_batch({__func__, handle, {.type = Type::complex_float32, .wide = true}}, uplo, trans, n, k, alpha,
      A, lda, stridea, beta, C, ldc, stridec, batchCount);
}
kilnblasStatus_t kilnblasZherkStridedBatched_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, int64_t n, int64_t k, const double* alpha, const kilnblasDoubleComplex* A, int64_t lda,
    kilnblasStride stridea, const double* beta, kilnblasDoubleComplex* C, int64_t ldc, kilnblasStride stridec,
    int64_t batchCount) {
  return bodies::herk_batch({__func__, handle, {.type = Type::complex_float64, .wide = true}}, uplo, trans, n, k, alpha,
      A, lda, stridea, beta, C, ldc, stridec, batchCount);
}
kilnblasStatus_t kilnblasSsyr2k(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans, int n,
    int k, const float* alpha, const float* A, int lda, const float* B, int ldb, const float* beta, float* C, int ldc) {
  return bodies::syr2k({__func__, handle, {.type = Type::float32}}, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C,
      ldc);
}
kilnblasStatus_t kilnblasDsyr2k(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans, int n,
    int k, const double* alpha, const double* A, int lda, const double* B, int ldb, const double* beta, double* C,
    int ldc) {
  return bodies::syr2k({__func__, handle, {.type = Type::float64}}, uplo, trans, n, k, alpha, A, lda, B, ldb, beta, C,
      ldc);
}
kilnblasStatus_t kilnblasCsyr2k(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans, int n,
    int k, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, const kilnblasComplex* B, int ldb,
    const kilnblasComplex* beta, kilnblasComplex* C, int ldc) {
  return bodies::syr2k({__func__, handle, {.type = Type::complex_float32}}, uplo, trans, n, k, alpha, A, lda, B, ldb,
      beta, C, ldc);
}
kilnblasStatus_t kilnblasZsyr2k(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans, int n,
    int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda, const kilnblasDoubleComplex* B,
    int ldb, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C, int ldc) {
  return bodies::syr2k({__func__, handle, {.type = Type::complex_float64}}, uplo, trans, n, k, alpha, A, lda, B, ldb,
      beta, C, ldc);
}
kilnblasStatus_t kilnblasSsyr2k_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const float* alpha, const float* A, int64_t lda, const float* B, int64_t ldb,
    const float* beta, float* C, int64_t ldc) {
  return bodies::syr2k({__func__, handle, {.type = Type::float32, .wide = true}}, uplo, trans, n, k, alpha, A, lda, B,
      ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasDsyr2k_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const double* alpha, const double* A, int64_t lda, const double* B, int64_t ldb,
    const double* beta, double* C, int64_t ldc) {
  return bodies::syr2k({__func__, handle, {.type = Type::float64, .wide = true}}, uplo, trans, n, k, alpha, A, lda, B,
      ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasCsyr2k_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, const kilnblasComplex* B,
    int64_t ldb, const kilnblasComplex* beta, kilnblasComplex* C, int64_t ldc) {
  return bodies::syr2k({__func__, handle, {.type = Type::complex_float32, .wide = true}}, uplo, trans, n, k, alpha, A,
      lda, B, ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasZsyr2k_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda,
    const kilnblasDoubleComplex* B, int64_t ldb, const kilnblasDoubleComplex* beta, kilnblasDoubleComplex* C,
    int64_t ldc) {
  return bodies::syr2k({__func__, handle, {.type = Type::complex_float64, .wide = true}}, uplo, trans, n, k, alpha, A,
      lda, B, ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasCher2k(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans, int n,
    int k, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, const kilnblasComplex* B, int ldb,
    const float* beta, kilnblasComplex* C, int ldc) {
  return bodies::her2k({__func__, handle, {.type = Type::complex_float32}}, uplo, trans, n, k, alpha, A, lda, B, ldb,
      beta, C, ldc);
}
kilnblasStatus_t kilnblasZher2k(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans, int n,
    int k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda, const kilnblasDoubleComplex* B,
    int ldb, const double* beta, kilnblasDoubleComplex* C, int ldc) {
  return bodies::her2k({__func__, handle, {.type = Type::complex_float64}}, uplo, trans, n, k, alpha, A, lda, B, ldb,
      beta, C, ldc);
}
kilnblasStatus_t kilnblasCher2k_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, const kilnblasComplex* B,
    int64_t ldb, const float* beta, kilnblasComplex* C, int64_t ldc) {
  return bodies::her2k({__func__, handle, {.type = Type::complex_float32, .wide = true}}, uplo, trans, n, k, alpha, A,
      lda, B, ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasZher2k_64(kilnblasHandle_t handle, kilnblasFillMode_t uplo, kilnblasOperation_t trans,
    int64_t n, int64_t k, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda,
    const kilnblasDoubleComplex* B, int64_t ldb, const double* beta, kilnblasDoubleComplex* C, int64_t ldc) {
  return bodies::her2k({__func__, handle, {.type = Type::complex_float64, .wide = true}}, uplo, trans, n, k, alpha, A,
      lda, B, ldb, beta, C, ldc);
}
kilnblasStatus_t kilnblasStrmm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const float* alpha, const float* A, int lda,
    const float* B, int ldb, float* C, int ldc) {
  return bodies::trmm({__func__, handle, {.type = Type::float32}}, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb,
      C, ldc);
}
kilnblasStatus_t kilnblasDtrmm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const double* alpha, const double* A, int lda,
    const double* B, int ldb, double* C, int ldc) {
  return bodies::trmm({__func__, handle, {.type = Type::float64}}, side, uplo, trans, diag, m, n, alpha, A, lda, B, ldb,
      C, ldc);
}
kilnblasStatus_t kilnblasCtrmm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* A, int lda, const kilnblasComplex* B, int ldb, kilnblasComplex* C, int ldc) {
  return bodies::trmm({__func__, handle, {.type = Type::complex_float32}}, side, uplo, trans, diag, m, n, alpha, A, lda,
      B, ldb, C, ldc);
}
kilnblasStatus_t kilnblasZtrmm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* A, int lda, const kilnblasDoubleComplex* B, int ldb, kilnblasDoubleComplex* C,
    int ldc) {
  return bodies::trmm({__func__, handle, {.type = Type::complex_float64}}, side, uplo, trans, diag, m, n, alpha, A, lda,
      B, ldb, C, ldc);
}
kilnblasStatus_t kilnblasStrmm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n, const float* alpha, const float* A,
    int64_t lda, const float* B, int64_t ldb, float* C, int64_t ldc) {
  return bodies::trmm({__func__, handle, {.type = Type::float32, .wide = true}}, side, uplo, trans, diag, m, n, alpha,
      A, lda, B, ldb, C, ldc);
}
kilnblasStatus_t kilnblasDtrmm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n, const double* alpha, const double* A,
    int64_t lda, const double* B, int64_t ldb, double* C, int64_t ldc) {
  return bodies::trmm({__func__, handle, {.type = Type::float64, .wide = true}}, side, uplo, trans, diag, m, n, alpha,
      A, lda, B, ldb, C, ldc);
}
kilnblasStatus_t kilnblasCtrmm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n, const kilnblasComplex* alpha,
    const kilnblasComplex* A, int64_t lda, const kilnblasComplex* B, int64_t ldb, kilnblasComplex* C, int64_t ldc) {
  return bodies::trmm({__func__, handle, {.type = Type::complex_float32, .wide = true}}, side, uplo, trans, diag, m, n,
      alpha, A, lda, B, ldb, C, ldc);
}
kilnblasStatus_t kilnblasZtrmm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* A, int64_t lda, const kilnblasDoubleComplex* B, int64_t ldb, kilnblasDoubleComplex* C,
    int64_t ldc) {
  return bodies::trmm({__func__, handle, {.type = Type::complex_float64, .wide = true}}, side, uplo, trans, diag, m, n,
      alpha, A, lda, B, ldb, C, ldc);
}
kilnblasStatus_t kilnblasStrsm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const float* alpha, const float* A, int lda,
    float* B, int ldb) {
  return bodies::trsm({__func__, handle, {.type = Type::float32}}, side, uplo, trans, diag, m, n, alpha, A, lda, B,
      ldb);
}
kilnblasStatus_t kilnblasDtrsm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const double* alpha, const double* A, int lda,
    double* B, int ldb) {
  return bodies::trsm({__func__, handle, {.type = Type::float64}}, side, uplo, trans, diag, m, n, alpha, A, lda, B,
      ldb);
}
kilnblasStatus_t kilnblasCtrsm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* A, int lda, kilnblasComplex* B, int ldb) {
  return bodies::trsm({__func__, handle, {.type = Type::complex_float32}}, side, uplo, trans, diag, m, n, alpha, A, lda,
      B, ldb);
}
kilnblasStatus_t kilnblasZtrsm(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* A, int lda, kilnblasDoubleComplex* B, int ldb) {
  return bodies::trsm({__func__, handle, {.type = Type::complex_float64}}, side, uplo, trans, diag, m, n, alpha, A, lda,
      B, ldb);
}
kilnblasStatus_t kilnblasStrsmBatched(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const float* alpha, const float* const A[],
    int lda, float* const B[], int ldb, int batchCount) {
  return bodies::trsm_batch({__func__, handle, {.type = Type::float32, .tables = true}}, side, uplo, trans, diag, m, n,
      alpha, A, lda, 1, B, ldb, 1, batchCount);
}
kilnblasStatus_t kilnblasDtrsmBatched(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const double* alpha, const double* const A[],
    int lda, double* const B[], int ldb, int batchCount) {
  return bodies::trsm_batch({__func__, handle, {.type = Type::float64, .tables = true}}, side, uplo, trans, diag, m, n,
      alpha, A, lda, 1, B, ldb, 1, batchCount);
}
kilnblasStatus_t kilnblasCtrsmBatched(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* const A[], int lda, kilnblasComplex* const B[], int ldb, int batchCount) {
  return bodies::trsm_batch({__func__, handle, {.type = Type::complex_float32, .tables = true}}, side, uplo, trans,
      diag, m, n, alpha, A, lda, 1, B, ldb, 1, batchCount);
}
kilnblasStatus_t kilnblasZtrsmBatched(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const A[], int lda, kilnblasDoubleComplex* const B[], int ldb, int batchCount) {
  return bodies::trsm_batch({__func__, handle, {.type = Type::complex_float64, .tables = true}}, side, uplo, trans,
      diag, m, n, alpha, A, lda, 1, B, ldb, 1, batchCount);
}
kilnblasStatus_t kilnblasStrsmStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const float* alpha, const float* A, int lda,
    kilnblasStride stridea, float* B, int ldb, kilnblasStride strideb, int batchCount) {
  return bodies::trsm_batch({__func__, handle, {.type = Type::float32}}, side, uplo, trans, diag, m, n, alpha, A, lda,
      stridea, B, ldb, strideb, batchCount);
}
kilnblasStatus_t kilnblasDtrsmStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const double* alpha, const double* A, int lda,
    kilnblasStride stridea, double* B, int ldb, kilnblasStride strideb, int batchCount) {
  return bodies::trsm_batch({__func__, handle, {.type = Type::float64}}, side, uplo, trans, diag, m, n, alpha, A, lda,
      stridea, B, ldb, strideb, batchCount);
}
kilnblasStatus_t kilnblasCtrsmStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const kilnblasComplex* alpha,
    const kilnblasComplex* A, int lda, kilnblasStride stridea, kilnblasComplex* B, int ldb, kilnblasStride strideb,
    int batchCount) {
  return bodies::trsm_batch({__func__, handle, {.type = Type::complex_float32}}, side, uplo, trans, diag, m, n, alpha,
      A, lda, stridea, B, ldb, strideb, batchCount);
}
kilnblasStatus_t kilnblasZtrsmStridedBatched(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int m, int n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* A, int lda, kilnblasStride stridea, kilnblasDoubleComplex* B, int ldb,
    kilnblasStride strideb, int batchCount) {
  return bodies::trsm_batch({__func__, handle, {.type = Type::complex_float64}}, side, uplo, trans, diag, m, n, alpha,
      A, lda, stridea, B, ldb, strideb, batchCount);
}
kilnblasStatus_t kilnblasStrsm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n, const float* alpha, const float* A,
    int64_t lda, float* B, int64_t ldb) {
  return bodies::trsm({__func__, handle, {.type = Type::float32, .wide = true}}, side, uplo, trans, diag, m, n, alpha,
      A, lda, B, ldb);
}
kilnblasStatus_t kilnblasDtrsm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n, const double* alpha, const double* A,
    int64_t lda, double* B, int64_t ldb) {
  return bodies::trsm({__func__, handle, {.type = Type::float64, .wide = true}}, side, uplo, trans, diag, m, n, alpha,
      A, lda, B, ldb);
}
kilnblasStatus_t kilnblasCtrsm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n, const kilnblasComplex* alpha,
    const kilnblasComplex* A, int64_t lda, kilnblasComplex* B, int64_t ldb) {
  return bodies::trsm({__func__, handle, {.type = Type::complex_float32, .wide = true}}, side, uplo, trans, diag, m, n,
      alpha, A, lda, B, ldb);
}
kilnblasStatus_t kilnblasZtrsm_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* A, int64_t lda, kilnblasDoubleComplex* B, int64_t ldb) {
  return bodies::trsm({__func__, handle, {.type = Type::complex_float64, .wide = true}}, side, uplo, trans, diag, m, n,
      alpha, A, lda, B, ldb);
}
kilnblasStatus_t kilnblasStrsmBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n, const float* alpha,
    const float* const A[], int64_t lda, float* const B[], int64_t ldb, int64_t batchCount) {
  return bodies::trsm_batch({__func__, handle, {.type = Type::float32, .wide = true, .tables = true}}, side, uplo,
      trans, diag, m, n, alpha, A, lda, 1, B, ldb, 1, batchCount);
}
kilnblasStatus_t kilnblasDtrsmBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n, const double* alpha,
    const double* const A[], int64_t lda, double* const B[], int64_t ldb, int64_t batchCount) {
  return bodies::trsm_batch({__func__, handle, {.type = Type::float64, .wide = true, .tables = true}}, side, uplo,
      trans, diag, m, n, alpha, A, lda, 1, B, ldb, 1, batchCount);
}
kilnblasStatus_t kilnblasCtrsmBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n, const kilnblasComplex* alpha,
    const kilnblasComplex* const A[], int64_t lda, kilnblasComplex* const B[], int64_t ldb, int64_t batchCount) {
  return bodies::trsm_batch({__func__, handle, {.type = Type::complex_float32, .wide = true, .tables = true}}, side,
      uplo, trans, diag, m, n, alpha, A, lda, 1, B, ldb, 1, batchCount);
}
kilnblasStatus_t kilnblasZtrsmBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side, kilnblasFillMode_t uplo,
    kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n, const kilnblasDoubleComplex* alpha,
    const kilnblasDoubleComplex* const A[], int64_t lda, kilnblasDoubleComplex* const B[], int64_t ldb,
    int64_t batchCount) {
  return bodies::trsm_batch({__func__, handle, {.type = Type::complex_float64, .wide = true, .tables = true}}, side,
      uplo, trans, diag, m, n, alpha, A, lda, 1, B, ldb, 1, batchCount);
}
kilnblasStatus_t kilnblasStrsmStridedBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n,
    const float* alpha, const float* A, int64_t lda, kilnblasStride stridea, float* B, int64_t ldb,
    kilnblasStride strideb, int64_t batchCount) {
  return bodies::trsm_batch({__func__, handle, {.type = Type::float32, .wide = true}}, side, uplo, trans, diag, m, n,
      alpha, A, lda, stridea, B, ldb, strideb, batchCount);
}
kilnblasStatus_t kilnblasDtrsmStridedBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n,
    const double* alpha, const double* A, int64_t lda, kilnblasStride stridea, double* B, int64_t ldb,
    kilnblasStride strideb, int64_t batchCount) {
  return bodies::trsm_batch({__func__, handle, {.type = Type::float64, .wide = true}}, side, uplo, trans, diag, m, n,
      alpha, A, lda, stridea, B, ldb, strideb, batchCount);
}
kilnblasStatus_t kilnblasCtrsmStridedBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n,
    const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda, kilnblasStride stridea, kilnblasComplex* B,
    int64_t ldb, kilnblasStride strideb, int64_t batchCount) {
  return bodies::trsm_batch({__func__, handle, {.type = Type::complex_float32, .wide = true}}, side, uplo, trans, diag,
      m, n, alpha, A, lda, stridea, B, ldb, strideb, batchCount);
}
kilnblasStatus_t kilnblasZtrsmStridedBatched_64(kilnblasHandle_t handle, kilnblasSideMode_t side,
    kilnblasFillMode_t uplo, kilnblasOperation_t trans, kilnblasDiagType_t diag, int64_t m, int64_t n,
    const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda, kilnblasStride stridea,
    kilnblasDoubleComplex* B, int64_t ldb, kilnblasStride strideb, int64_t batchCount) {
  return bodies::trsm_batch({__func__, handle, {.type = Type::complex_float64, .wide = true}}, side, uplo, trans, diag,
      m, n, alpha, A, lda, stridea, B, ldb, strideb, batchCount);
}
kilnblasStatus_t kilnblasSgeam(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb, int m,
    int n, const float* alpha, const float* A, int lda, const float* beta, const float* B, int ldb, float* C, int ldc) {
  return bodies::geam({__func__, handle, {.type = Type::float32}}, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C,
      ldc);
}
kilnblasStatus_t kilnblasDgeam(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb, int m,
    int n, const double* alpha, const double* A, int lda, const double* beta, const double* B, int ldb, double* C,
    int ldc) {
  return bodies::geam({__func__, handle, {.type = Type::float64}}, transa, transb, m, n, alpha, A, lda, beta, B, ldb, C,
      ldc);
}
kilnblasStatus_t kilnblasCgeam(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb, int m,
    int n, const kilnblasComplex* alpha, const kilnblasComplex* A, int lda, const kilnblasComplex* beta,
    const kilnblasComplex* B, int ldb, kilnblasComplex* C, int ldc) {
  return bodies::geam({__func__, handle, {.type = Type::complex_float32}}, transa, transb, m, n, alpha, A, lda, beta, B,
      ldb, C, ldc);
}
kilnblasStatus_t kilnblasZgeam(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb, int m,
    int n, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int lda,
    const kilnblasDoubleComplex* beta, const kilnblasDoubleComplex* B, int ldb, kilnblasDoubleComplex* C, int ldc) {
  return bodies::geam({__func__, handle, {.type = Type::complex_float64}}, transa, transb, m, n, alpha, A, lda, beta, B,
      ldb, C, ldc);
}
kilnblasStatus_t kilnblasSgeam_64(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int64_t m, int64_t n, const float* alpha, const float* A, int64_t lda, const float* beta, const float* B,
    int64_t ldb, float* C, int64_t ldc) {
  return bodies::geam({__func__, handle, {.type = Type::float32, .wide = true}}, transa, transb, m, n, alpha, A, lda,
      beta, B, ldb, C, ldc);
}
kilnblasStatus_t kilnblasDgeam_64(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int64_t m, int64_t n, const double* alpha, const double* A, int64_t lda, const double* beta, const double* B,
    int64_t ldb, double* C, int64_t ldc) {
  return bodies::geam({__func__, handle, {.type = Type::float64, .wide = true}}, transa, transb, m, n, alpha, A, lda,
      beta, B, ldb, C, ldc);
}
kilnblasStatus_t kilnblasCgeam_64(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int64_t m, int64_t n, const kilnblasComplex* alpha, const kilnblasComplex* A, int64_t lda,
    const kilnblasComplex* beta, const kilnblasComplex* B, int64_t ldb, kilnblasComplex* C, int64_t ldc) {
  return bodies::geam({__func__, handle, {.type = Type::complex_float32, .wide = true}}, transa, transb, m, n, alpha, A,
      lda, beta, B, ldb, C, ldc);
}
kilnblasStatus_t kilnblasZgeam_64(kilnblasHandle_t handle, kilnblasOperation_t transa, kilnblasOperation_t transb,
    int64_t m, int64_t n, const kilnblasDoubleComplex* alpha, const kilnblasDoubleComplex* A, int64_t lda,
    const kilnblasDoubleComplex* beta, const kilnblasDoubleComplex* B, int64_t ldb, kilnblasDoubleComplex* C,
    int64_t ldc) {
  return bodies::geam({__func__, handle, {.type = Type::complex_float64, .wide = true}}, transa, transb, m, n, alpha, A,
      lda, beta, B, ldb, C, ldc);
}
kilnblasStatus_t kilnblasFusedScaxpbypzYmbwcDotProductUYNormY(kilnblasHandle_t handle, int64_t n, const float* a,
    const float* x, const float* b, float* y, float* z, const float* w, const float* u, float* results) {
  return bodies::fused_caxpbypzYmbwcDotProductUYNormY({__func__, handle, {.type = Type::float32}}, n, a, x, b, y, z, w,
      u, results);
}
kilnblasStatus_t kilnblasFusedDcaxpbypzYmbwcDotProductUYNormY(kilnblasHandle_t handle, int64_t n, const double* a,
    const double* x, const double* b, double* y, double* z, const double* w, const double* u, double* results) {
  return bodies::fused_caxpbypzYmbwcDotProductUYNormY({__func__, handle, {.type = Type::float64}}, n, a, x, b, y, z, w,
      u, results);
}
kilnblasStatus_t kilnblasFusedCcaxpbypzYmbwcDotProductUYNormY(kilnblasHandle_t handle, int64_t n,
    const kilnblasComplex* a, const kilnblasComplex* x, const kilnblasComplex* b, kilnblasComplex* y,
    kilnblasComplex* z, const kilnblasComplex* w, const kilnblasComplex* u, float* results) {
  return bodies::fused_caxpbypzYmbwcDotProductUYNormY({__func__, handle, {.type = Type::complex_float32}}, n, a, x, b,
      y, z, w, u, results);
}
kilnblasStatus_t kilnblasFusedZcaxpbypzYmbwcDotProductUYNormY(kilnblasHandle_t handle, int64_t n,
    const kilnblasDoubleComplex* a, const kilnblasDoubleComplex* x, const kilnblasDoubleComplex* b,
    kilnblasDoubleComplex* y, kilnblasDoubleComplex* z, const kilnblasDoubleComplex* w, const kilnblasDoubleComplex* u,
    double* results) {
  return bodies::fused_caxpbypzYmbwcDotProductUYNormY({__func__, handle, {.type = Type::complex_float64}}, n, a, x, b,
      y, z, w, u, results);
}
kilnblasStatus_t kilnblasFusedSax(kilnblasHandle_t handle, int64_t n, const float* a, float* x) {
  return bodies::fused_ax({__func__, handle, {.type = Type::float32}}, n, a, x);
}
kilnblasStatus_t kilnblasFusedDax(kilnblasHandle_t handle, int64_t n, const double* a, double* x) {
  return bodies::fused_ax({__func__, handle, {.type = Type::float64}}, n, a, x);
}
kilnblasStatus_t kilnblasFusedCax(kilnblasHandle_t handle, int64_t n, const float* a, kilnblasComplex* x) {
  return bodies::fused_ax({__func__, handle, {.type = Type::complex_float32}}, n, a, x);
}
kilnblasStatus_t kilnblasFusedZax(kilnblasHandle_t handle, int64_t n, const double* a, kilnblasDoubleComplex* x) {
  return bodies::fused_ax({__func__, handle, {.type = Type::complex_float64}}, n, a, x);
}
kilnblasStatus_t kilnblasFusedSxpy(kilnblasHandle_t handle, int64_t n, const float* x, float* y) {
  return bodies::fused_xpy({__func__, handle, {.type = Type::float32}}, n, x, y);
}
kilnblasStatus_t kilnblasFusedDxpy(kilnblasHandle_t handle, int64_t n, const double* x, double* y) {
  return bodies::fused_xpy({__func__, handle, {.type = Type::float64}}, n, x, y);
}
kilnblasStatus_t kilnblasFusedCxpy(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x, kilnblasComplex* y) {
  return bodies::fused_xpy({__func__, handle, {.type = Type::complex_float32}}, n, x, y);
}
kilnblasStatus_t kilnblasFusedZxpy(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    kilnblasDoubleComplex* y) {
  return bodies::fused_xpy({__func__, handle, {.type = Type::complex_float64}}, n, x, y);
}
kilnblasStatus_t kilnblasFusedSmxpy(kilnblasHandle_t handle, int64_t n, const float* x, float* y) {
  return bodies::fused_mxpy({__func__, handle, {.type = Type::float32}}, n, x, y);
}
kilnblasStatus_t kilnblasFusedDmxpy(kilnblasHandle_t handle, int64_t n, const double* x, double* y) {
  return bodies::fused_mxpy({__func__, handle, {.type = Type::float64}}, n, x, y);
}
kilnblasStatus_t kilnblasFusedCmxpy(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x, kilnblasComplex* y) {
  return bodies::fused_mxpy({__func__, handle, {.type = Type::complex_float32}}, n, x, y);
}
kilnblasStatus_t kilnblasFusedZmxpy(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    kilnblasDoubleComplex* y) {
  return bodies::fused_mxpy({__func__, handle, {.type = Type::complex_float64}}, n, x, y);
}
kilnblasStatus_t kilnblasFusedSxpay(kilnblasHandle_t handle, int64_t n, const float* x, const float* a, float* y) {
  return bodies::fused_xpay({__func__, handle, {.type = Type::float32}}, n, x, a, y);
}
kilnblasStatus_t kilnblasFusedDxpay(kilnblasHandle_t handle, int64_t n, const double* x, const double* a, double* y) {
  return bodies::fused_xpay({__func__, handle, {.type = Type::float64}}, n, x, a, y);
}
kilnblasStatus_t kilnblasFusedCxpay(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x, const float* a,
    kilnblasComplex* y) {
  return bodies::fused_xpay({__func__, handle, {.type = Type::complex_float32}}, n, x, a, y);
}
kilnblasStatus_t kilnblasFusedZxpay(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x, const double* a,
    kilnblasDoubleComplex* y) {
  return bodies::fused_xpay({__func__, handle, {.type = Type::complex_float64}}, n, x, a, y);
}
kilnblasStatus_t kilnblasFusedSaxpby(kilnblasHandle_t handle, int64_t n, const float* a, const float* x, const float* b,
    float* y) {
  return bodies::fused_axpby({__func__, handle, {.type = Type::float32}}, n, a, x, b, y);
}
kilnblasStatus_t kilnblasFusedDaxpby(kilnblasHandle_t handle, int64_t n, const double* a, const double* x,
    const double* b, double* y) {
  return bodies::fused_axpby({__func__, handle, {.type = Type::float64}}, n, a, x, b, y);
}
kilnblasStatus_t kilnblasFusedCaxpby(kilnblasHandle_t handle, int64_t n, const float* a, const kilnblasComplex* x,
    const float* b, kilnblasComplex* y) {
  return bodies::fused_axpby({__func__, handle, {.type = Type::complex_float32}}, n, a, x, b, y);
}
kilnblasStatus_t kilnblasFusedZaxpby(kilnblasHandle_t handle, int64_t n, const double* a,
    const kilnblasDoubleComplex* x, const double* b, kilnblasDoubleComplex* y) {
  return bodies::fused_axpby({__func__, handle, {.type = Type::complex_float64}}, n, a, x, b, y);
}
kilnblasStatus_t kilnblasFusedScaxpby(kilnblasHandle_t handle, int64_t n, const float* a, const float* x,
    const float* b, float* y) {
  return bodies::fused_caxpby({__func__, handle, {.type = Type::float32}}, n, a, x, b, y);
}
kilnblasStatus_t kilnblasFusedDcaxpby(kilnblasHandle_t handle, int64_t n, const double* a, const double* x,
    const double* b, double* y) {
  return bodies::fused_caxpby({__func__, handle, {.type = Type::float64}}, n, a, x, b, y);
}
kilnblasStatus_t kilnblasFusedCcaxpby(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* a,
    const kilnblasComplex* x, const kilnblasComplex* b, kilnblasComplex* y) {
  return bodies::fused_caxpby({__func__, handle, {.type = Type::complex_float32}}, n, a, x, b, y);
}
kilnblasStatus_t kilnblasFusedZcaxpby(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* a,
    const kilnblasDoubleComplex* x, const kilnblasDoubleComplex* b, kilnblasDoubleComplex* y) {
  return bodies::fused_caxpby({__func__, handle, {.type = Type::complex_float64}}, n, a, x, b, y);
}
kilnblasStatus_t kilnblasFusedScxpaypbz(kilnblasHandle_t handle, int64_t n, const float* x, const float* a,
    const float* y, const float* b, float* z) {
  return bodies::fused_cxpaypbz({__func__, handle, {.type = Type::float32}}, n, x, a, y, b, z);
}
kilnblasStatus_t kilnblasFusedDcxpaypbz(kilnblasHandle_t handle, int64_t n, const double* x, const double* a,
    const double* y, const double* b, double* z) {
  return bodies::fused_cxpaypbz({__func__, handle, {.type = Type::float64}}, n, x, a, y, b, z);
}
kilnblasStatus_t kilnblasFusedCcxpaypbz(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    const kilnblasComplex* a, const kilnblasComplex* y, const kilnblasComplex* b, kilnblasComplex* z) {
  return bodies::fused_cxpaypbz({__func__, handle, {.type = Type::complex_float32}}, n, x, a, y, b, z);
}
kilnblasStatus_t kilnblasFusedZcxpaypbz(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    const kilnblasDoubleComplex* a, const kilnblasDoubleComplex* y, const kilnblasDoubleComplex* b,
    kilnblasDoubleComplex* z) {
  return bodies::fused_cxpaypbz({__func__, handle, {.type = Type::complex_float64}}, n, x, a, y, b, z);
}
kilnblasStatus_t kilnblasFusedSaxpyBzpcx(kilnblasHandle_t handle, int64_t n, const float* a, float* x, float* y,
    const float* b, const float* z, const float* c) {
  return bodies::fused_axpyBzpcx({__func__, handle, {.type = Type::float32}}, n, a, x, y, b, z, c);
}
kilnblasStatus_t kilnblasFusedDaxpyBzpcx(kilnblasHandle_t handle, int64_t n, const double* a, double* x, double* y,
    const double* b, const double* z, const double* c) {
  return bodies::fused_axpyBzpcx({__func__, handle, {.type = Type::float64}}, n, a, x, y, b, z, c);
}
kilnblasStatus_t kilnblasFusedCaxpyBzpcx(kilnblasHandle_t handle, int64_t n, const float* a, kilnblasComplex* x,
    kilnblasComplex* y, const float* b, const kilnblasComplex* z, const float* c) {
  return bodies::fused_axpyBzpcx({__func__, handle, {.type = Type::complex_float32}}, n, a, x, y, b, z, c);
}
kilnblasStatus_t kilnblasFusedZaxpyBzpcx(kilnblasHandle_t handle, int64_t n, const double* a, kilnblasDoubleComplex* x,
    kilnblasDoubleComplex* y, const double* b, const kilnblasDoubleComplex* z, const double* c) {
  return bodies::fused_axpyBzpcx({__func__, handle, {.type = Type::complex_float64}}, n, a, x, y, b, z, c);
}
kilnblasStatus_t kilnblasFusedSaxpyZpbx(kilnblasHandle_t handle, int64_t n, const float* a, float* x, float* y,
    const float* z, const float* b) {
  return bodies::fused_axpyZpbx({__func__, handle, {.type = Type::float32}}, n, a, x, y, z, b);
}
kilnblasStatus_t kilnblasFusedDaxpyZpbx(kilnblasHandle_t handle, int64_t n, const double* a, double* x, double* y,
    const double* z, const double* b) {
  return bodies::fused_axpyZpbx({__func__, handle, {.type = Type::float64}}, n, a, x, y, z, b);
}
kilnblasStatus_t kilnblasFusedCaxpyZpbx(kilnblasHandle_t handle, int64_t n, const float* a, kilnblasComplex* x,
    kilnblasComplex* y, const kilnblasComplex* z, const float* b) {
  return bodies::fused_axpyZpbx({__func__, handle, {.type = Type::complex_float32}}, n, a, x, y, z, b);
}
kilnblasStatus_t kilnblasFusedZaxpyZpbx(kilnblasHandle_t handle, int64_t n, const double* a, kilnblasDoubleComplex* x,
    kilnblasDoubleComplex* y, const kilnblasDoubleComplex* z, const double* b) {
  return bodies::fused_axpyZpbx({__func__, handle, {.type = Type::complex_float64}}, n, a, x, y, z, b);
}
kilnblasStatus_t kilnblasFusedScaxpbypz(kilnblasHandle_t handle, int64_t n, const float* a, const float* x,
    const float* b, const float* y, float* z) {
  return bodies::fused_caxpbypz({__func__, handle, {.type = Type::float32}}, n, a, x, b, y, z);
}
kilnblasStatus_t kilnblasFusedDcaxpbypz(kilnblasHandle_t handle, int64_t n, const double* a, const double* x,
    const double* b, const double* y, double* z) {
  return bodies::fused_caxpbypz({__func__, handle, {.type = Type::float64}}, n, a, x, b, y, z);
}
kilnblasStatus_t kilnblasFusedCcaxpbypz(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* a,
    const kilnblasComplex* x, const kilnblasComplex* b, const kilnblasComplex* y, kilnblasComplex* z) {
  return bodies::fused_caxpbypz({__func__, handle, {.type = Type::complex_float32}}, n, a, x, b, y, z);
}
kilnblasStatus_t kilnblasFusedZcaxpbypz(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* a,
    const kilnblasDoubleComplex* x, const kilnblasDoubleComplex* b, const kilnblasDoubleComplex* y,
    kilnblasDoubleComplex* z) {
  return bodies::fused_caxpbypz({__func__, handle, {.type = Type::complex_float64}}, n, a, x, b, y, z);
}
kilnblasStatus_t kilnblasFusedScaxpbypczpw(kilnblasHandle_t handle, int64_t n, const float* a, const float* x,
    const float* b, const float* y, const float* c, const float* z, float* w) {
  return bodies::fused_caxpbypczpw({__func__, handle, {.type = Type::float32}}, n, a, x, b, y, c, z, w);
}
kilnblasStatus_t kilnblasFusedDcaxpbypczpw(kilnblasHandle_t handle, int64_t n, const double* a, const double* x,
    const double* b, const double* y, const double* c, const double* z, double* w) {
  return bodies::fused_caxpbypczpw({__func__, handle, {.type = Type::float64}}, n, a, x, b, y, c, z, w);
}
kilnblasStatus_t kilnblasFusedCcaxpbypczpw(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* a,
    const kilnblasComplex* x, const kilnblasComplex* b, const kilnblasComplex* y, const kilnblasComplex* c,
    const kilnblasComplex* z, kilnblasComplex* w) {
  return bodies::fused_caxpbypczpw({__func__, handle, {.type = Type::complex_float32}}, n, a, x, b, y, c, z, w);
}
kilnblasStatus_t kilnblasFusedZcaxpbypczpw(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* a,
    const kilnblasDoubleComplex* x, const kilnblasDoubleComplex* b, const kilnblasDoubleComplex* y,
    const kilnblasDoubleComplex* c, const kilnblasDoubleComplex* z, kilnblasDoubleComplex* w) {
  return bodies::fused_caxpbypczpw({__func__, handle, {.type = Type::complex_float64}}, n, a, x, b, y, c, z, w);
}
kilnblasStatus_t kilnblasFusedScaxpbypzYmbw(kilnblasHandle_t handle, int64_t n, const float* a, const float* x,
    const float* b, float* y, float* z, const float* w) {
  return bodies::fused_caxpbypzYmbw({__func__, handle, {.type = Type::float32}}, n, a, x, b, y, z, w);
}
kilnblasStatus_t kilnblasFusedDcaxpbypzYmbw(kilnblasHandle_t handle, int64_t n, const double* a, const double* x,
    const double* b, double* y, double* z, const double* w) {
  return bodies::fused_caxpbypzYmbw({__func__, handle, {.type = Type::float64}}, n, a, x, b, y, z, w);
}
kilnblasStatus_t kilnblasFusedCcaxpbypzYmbw(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* a,
    const kilnblasComplex* x, const kilnblasComplex* b, kilnblasComplex* y, kilnblasComplex* z,
    const kilnblasComplex* w) {
  return bodies::fused_caxpbypzYmbw({__func__, handle, {.type = Type::complex_float32}}, n, a, x, b, y, z, w);
}
kilnblasStatus_t kilnblasFusedZcaxpbypzYmbw(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* a,
    const kilnblasDoubleComplex* x, const kilnblasDoubleComplex* b, kilnblasDoubleComplex* y, kilnblasDoubleComplex* z,
    const kilnblasDoubleComplex* w) {
  return bodies::fused_caxpbypzYmbw({__func__, handle, {.type = Type::complex_float64}}, n, a, x, b, y, z, w);
}
kilnblasStatus_t kilnblasFusedScabxpyAx(kilnblasHandle_t handle, int64_t n, const float* a, const float* b, float* x,
    float* y) {
  return bodies::fused_cabxpyAx({__func__, handle, {.type = Type::float32}}, n, a, b, x, y);
}
kilnblasStatus_t kilnblasFusedDcabxpyAx(kilnblasHandle_t handle, int64_t n, const double* a, const double* b, double* x,
    double* y) {
  return bodies::fused_cabxpyAx({__func__, handle, {.type = Type::float64}}, n, a, b, x, y);
}
kilnblasStatus_t kilnblasFusedCcabxpyAx(kilnblasHandle_t handle, int64_t n, const float* a, const kilnblasComplex* b,
    kilnblasComplex* x, kilnblasComplex* y) {
  return bodies::fused_cabxpyAx({__func__, handle, {.type = Type::complex_float32}}, n, a, b, x, y);
}
kilnblasStatus_t kilnblasFusedZcabxpyAx(kilnblasHandle_t handle, int64_t n, const double* a,
    const kilnblasDoubleComplex* b, kilnblasDoubleComplex* x, kilnblasDoubleComplex* y) {
  return bodies::fused_cabxpyAx({__func__, handle, {.type = Type::complex_float64}}, n, a, b, x, y);
}
kilnblasStatus_t kilnblasFusedScaxpyXmaz(kilnblasHandle_t handle, int64_t n, const float* a, float* x, float* y,
    const float* z) {
  return bodies::fused_caxpyXmaz({__func__, handle, {.type = Type::float32}}, n, a, x, y, z);
}
kilnblasStatus_t kilnblasFusedDcaxpyXmaz(kilnblasHandle_t handle, int64_t n, const double* a, double* x, double* y,
    const double* z) {
  return bodies::fused_caxpyXmaz({__func__, handle, {.type = Type::float64}}, n, a, x, y, z);
}
kilnblasStatus_t kilnblasFusedCcaxpyXmaz(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* a,
    kilnblasComplex* x, kilnblasComplex* y, const kilnblasComplex* z) {
  return bodies::fused_caxpyXmaz({__func__, handle, {.type = Type::complex_float32}}, n, a, x, y, z);
}
kilnblasStatus_t kilnblasFusedZcaxpyXmaz(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* a,
    kilnblasDoubleComplex* x, kilnblasDoubleComplex* y, const kilnblasDoubleComplex* z) {
  return bodies::fused_caxpyXmaz({__func__, handle, {.type = Type::complex_float64}}, n, a, x, y, z);
}
kilnblasStatus_t kilnblasFusedStripleCGUpdate(kilnblasHandle_t handle, int64_t n, const float* a, const float* b,
    const float* x, float* y, float* z, float* w) {
  return bodies::fused_tripleCGUpdate({__func__, handle, {.type = Type::float32}}, n, a, b, x, y, z, w);
}
kilnblasStatus_t kilnblasFusedDtripleCGUpdate(kilnblasHandle_t handle, int64_t n, const double* a, const double* b,
    const double* x, double* y, double* z, double* w) {
  return bodies::fused_tripleCGUpdate({__func__, handle, {.type = Type::float64}}, n, a, b, x, y, z, w);
}
kilnblasStatus_t kilnblasFusedCtripleCGUpdate(kilnblasHandle_t handle, int64_t n, const float* a, const float* b,
    const kilnblasComplex* x, kilnblasComplex* y, kilnblasComplex* z, kilnblasComplex* w) {
  return bodies::fused_tripleCGUpdate({__func__, handle, {.type = Type::complex_float32}}, n, a, b, x, y, z, w);
}
kilnblasStatus_t kilnblasFusedZtripleCGUpdate(kilnblasHandle_t handle, int64_t n, const double* a, const double* b,
    const kilnblasDoubleComplex* x, kilnblasDoubleComplex* y, kilnblasDoubleComplex* z, kilnblasDoubleComplex* w) {
  return bodies::fused_tripleCGUpdate({__func__, handle, {.type = Type::complex_float64}}, n, a, b, x, y, z, w);
}
kilnblasStatus_t kilnblasFusedSaxpyNorm(kilnblasHandle_t handle, int64_t n, const float* a, const float* x, float* y,
    float* result) {
  return bodies::fused_axpyNorm({__func__, handle, {.type = Type::float32}}, n, a, x, y, result);
}
kilnblasStatus_t kilnblasFusedDaxpyNorm(kilnblasHandle_t handle, int64_t n, const double* a, const double* x, double* y,
    double* result) {
  return bodies::fused_axpyNorm({__func__, handle, {.type = Type::float64}}, n, a, x, y, result);
}
kilnblasStatus_t kilnblasFusedCaxpyNorm(kilnblasHandle_t handle, int64_t n, const float* a, const kilnblasComplex* x,
    kilnblasComplex* y, float* result) {
  return bodies::fused_axpyNorm({__func__, handle, {.type = Type::complex_float32}}, n, a, x, y, result);
}
kilnblasStatus_t kilnblasFusedZaxpyNorm(kilnblasHandle_t handle, int64_t n, const double* a,
    const kilnblasDoubleComplex* x, kilnblasDoubleComplex* y, double* result) {
  return bodies::fused_axpyNorm({__func__, handle, {.type = Type::complex_float64}}, n, a, x, y, result);
}
kilnblasStatus_t kilnblasFusedScaxpyNorm(kilnblasHandle_t handle, int64_t n, const float* a, const float* x, float* y,
    float* result) {
  return bodies::fused_caxpyNorm({__func__, handle, {.type = Type::float32}}, n, a, x, y, result);
}
kilnblasStatus_t kilnblasFusedDcaxpyNorm(kilnblasHandle_t handle, int64_t n, const double* a, const double* x,
    double* y, double* result) {
  return bodies::fused_caxpyNorm({__func__, handle, {.type = Type::float64}}, n, a, x, y, result);
}
kilnblasStatus_t kilnblasFusedCcaxpyNorm(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* a,
    const kilnblasComplex* x, kilnblasComplex* y, float* result) {
  return bodies::fused_caxpyNorm({__func__, handle, {.type = Type::complex_float32}}, n, a, x, y, result);
}
kilnblasStatus_t kilnblasFusedZcaxpyNorm(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* a,
    const kilnblasDoubleComplex* x, kilnblasDoubleComplex* y, double* result) {
  return bodies::fused_caxpyNorm({__func__, handle, {.type = Type::complex_float64}}, n, a, x, y, result);
}
kilnblasStatus_t kilnblasFusedSxmyNorm(kilnblasHandle_t handle, int64_t n, const float* x, float* y, float* result) {
  return bodies::fused_xmyNorm({__func__, handle, {.type = Type::float32}}, n, x, y, result);
}
kilnblasStatus_t kilnblasFusedDxmyNorm(kilnblasHandle_t handle, int64_t n, const double* x, double* y, double* result) {
  return bodies::fused_xmyNorm({__func__, handle, {.type = Type::float64}}, n, x, y, result);
}
kilnblasStatus_t kilnblasFusedCxmyNorm(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x, kilnblasComplex* y,
    float* result) {
  return bodies::fused_xmyNorm({__func__, handle, {.type = Type::complex_float32}}, n, x, y, result);
}
kilnblasStatus_t kilnblasFusedZxmyNorm(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    kilnblasDoubleComplex* y, double* result) {
  return bodies::fused_xmyNorm({__func__, handle, {.type = Type::complex_float64}}, n, x, y, result);
}
kilnblasStatus_t kilnblasFusedScaxpyXmazNormX(kilnblasHandle_t handle, int64_t n, const float* a, float* x, float* y,
    const float* z, float* result) {
  return bodies::fused_caxpyXmazNormX({__func__, handle, {.type = Type::float32}}, n, a, x, y, z, result);
}
kilnblasStatus_t kilnblasFusedDcaxpyXmazNormX(kilnblasHandle_t handle, int64_t n, const double* a, double* x, double* y,
    const double* z, double* result) {
  return bodies::fused_caxpyXmazNormX({__func__, handle, {.type = Type::float64}}, n, a, x, y, z, result);
}
kilnblasStatus_t kilnblasFusedCcaxpyXmazNormX(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* a,
    kilnblasComplex* x, kilnblasComplex* y, const kilnblasComplex* z, float* result) {
  return bodies::fused_caxpyXmazNormX({__func__, handle, {.type = Type::complex_float32}}, n, a, x, y, z, result);
}
kilnblasStatus_t kilnblasFusedZcaxpyXmazNormX(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* a,
    kilnblasDoubleComplex* x, kilnblasDoubleComplex* y, const kilnblasDoubleComplex* z, double* result) {
  return bodies::fused_caxpyXmazNormX({__func__, handle, {.type = Type::complex_float64}}, n, a, x, y, z, result);
}
kilnblasStatus_t kilnblasFusedScabxpyAxNorm(kilnblasHandle_t handle, int64_t n, const float* a, const float* b,
    float* x, float* y, float* result) {
  return bodies::fused_cabxpyAxNorm({__func__, handle, {.type = Type::float32}}, n, a, b, x, y, result);
}
kilnblasStatus_t kilnblasFusedDcabxpyAxNorm(kilnblasHandle_t handle, int64_t n, const double* a, const double* b,
    double* x, double* y, double* result) {
  return bodies::fused_cabxpyAxNorm({__func__, handle, {.type = Type::float64}}, n, a, b, x, y, result);
}
kilnblasStatus_t kilnblasFusedCcabxpyAxNorm(kilnblasHandle_t handle, int64_t n, const float* a,
    const kilnblasComplex* b, kilnblasComplex* x, kilnblasComplex* y, float* result) {
  return bodies::fused_cabxpyAxNorm({__func__, handle, {.type = Type::complex_float32}}, n, a, b, x, y, result);
}
kilnblasStatus_t kilnblasFusedZcabxpyAxNorm(kilnblasHandle_t handle, int64_t n, const double* a,
    const kilnblasDoubleComplex* b, kilnblasDoubleComplex* x, kilnblasDoubleComplex* y, double* result) {
  return bodies::fused_cabxpyAxNorm({__func__, handle, {.type = Type::complex_float64}}, n, a, b, x, y, result);
}
kilnblasStatus_t kilnblasFusedSxpaycDotzy(kilnblasHandle_t handle, int64_t n, const float* x, const float* a, float* y,
    const float* z, float* result) {
  return bodies::fused_xpaycDotzy({__func__, handle, {.type = Type::float32}}, n, x, a, y, z, result);
}
kilnblasStatus_t kilnblasFusedDxpaycDotzy(kilnblasHandle_t handle, int64_t n, const double* x, const double* a,
    double* y, const double* z, double* result) {
  return bodies::fused_xpaycDotzy({__func__, handle, {.type = Type::float64}}, n, x, a, y, z, result);
}
kilnblasStatus_t kilnblasFusedCxpaycDotzy(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x, const float* a,
    kilnblasComplex* y, const kilnblasComplex* z, kilnblasComplex* result) {
  return bodies::fused_xpaycDotzy({__func__, handle, {.type = Type::complex_float32}}, n, x, a, y, z, result);
}
kilnblasStatus_t kilnblasFusedZxpaycDotzy(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    const double* a, kilnblasDoubleComplex* y, const kilnblasDoubleComplex* z, kilnblasDoubleComplex* result) {
  return bodies::fused_xpaycDotzy({__func__, handle, {.type = Type::complex_float64}}, n, x, a, y, z, result);
}
kilnblasStatus_t kilnblasFusedScaxpyDotzy(kilnblasHandle_t handle, int64_t n, const float* a, const float* x, float* y,
    const float* z, float* result) {
  return bodies::fused_caxpyDotzy({__func__, handle, {.type = Type::float32}}, n, a, x, y, z, result);
}
kilnblasStatus_t kilnblasFusedDcaxpyDotzy(kilnblasHandle_t handle, int64_t n, const double* a, const double* x,
    double* y, const double* z, double* result) {
  return bodies::fused_caxpyDotzy({__func__, handle, {.type = Type::float64}}, n, a, x, y, z, result);
}
kilnblasStatus_t kilnblasFusedCcaxpyDotzy(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* a,
    const kilnblasComplex* x, kilnblasComplex* y, const kilnblasComplex* z, kilnblasComplex* result) {
  return bodies::fused_caxpyDotzy({__func__, handle, {.type = Type::complex_float32}}, n, a, x, y, z, result);
}
kilnblasStatus_t kilnblasFusedZcaxpyDotzy(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* a,
    const kilnblasDoubleComplex* x, kilnblasDoubleComplex* y, const kilnblasDoubleComplex* z,
    kilnblasDoubleComplex* result) {
  return bodies::fused_caxpyDotzy({__func__, handle, {.type = Type::complex_float64}}, n, a, x, y, z, result);
}
kilnblasStatus_t kilnblasFusedSaxpyCGNorm(kilnblasHandle_t handle, int64_t n, const float* a, const float* x, float* y,
    float* results) {
  return bodies::fused_axpyCGNorm({__func__, handle, {.type = Type::float32}}, n, a, x, y, results);
}
kilnblasStatus_t kilnblasFusedDaxpyCGNorm(kilnblasHandle_t handle, int64_t n, const double* a, const double* x,
    double* y, double* results) {
  return bodies::fused_axpyCGNorm({__func__, handle, {.type = Type::float64}}, n, a, x, y, results);
}
kilnblasStatus_t kilnblasFusedCaxpyCGNorm(kilnblasHandle_t handle, int64_t n, const float* a, const kilnblasComplex* x,
    kilnblasComplex* y, float* results) {
  return bodies::fused_axpyCGNorm({__func__, handle, {.type = Type::complex_float32}}, n, a, x, y, results);
}
kilnblasStatus_t kilnblasFusedZaxpyCGNorm(kilnblasHandle_t handle, int64_t n, const double* a,
    const kilnblasDoubleComplex* x, kilnblasDoubleComplex* y, double* results) {
  return bodies::fused_axpyCGNorm({__func__, handle, {.type = Type::complex_float64}}, n, a, x, y, results);
}
kilnblasStatus_t kilnblasFusedSnorm2(kilnblasHandle_t handle, int64_t n, const float* x, float* result) {
  return bodies::fused_norm2({__func__, handle, {.type = Type::float32}}, n, x, result);
}
kilnblasStatus_t kilnblasFusedDnorm2(kilnblasHandle_t handle, int64_t n, const double* x, double* result) {
  return bodies::fused_norm2({__func__, handle, {.type = Type::float64}}, n, x, result);
}
kilnblasStatus_t kilnblasFusedCnorm2(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x, float* result) {
  return bodies::fused_norm2({__func__, handle, {.type = Type::complex_float32}}, n, x, result);
}
kilnblasStatus_t kilnblasFusedZnorm2(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    double* result) {
  return bodies::fused_norm2({__func__, handle, {.type = Type::complex_float64}}, n, x, result);
}
kilnblasStatus_t kilnblasFusedSreDotProduct(kilnblasHandle_t handle, int64_t n, const float* x, const float* y,
    float* result) {
  return bodies::fused_reDotProduct({__func__, handle, {.type = Type::float32}}, n, x, y, result);
}
kilnblasStatus_t kilnblasFusedDreDotProduct(kilnblasHandle_t handle, int64_t n, const double* x, const double* y,
    double* result) {
  return bodies::fused_reDotProduct({__func__, handle, {.type = Type::float64}}, n, x, y, result);
}
kilnblasStatus_t kilnblasFusedCreDotProduct(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    const kilnblasComplex* y, float* result) {
  return bodies::fused_reDotProduct({__func__, handle, {.type = Type::complex_float32}}, n, x, y, result);
}
kilnblasStatus_t kilnblasFusedZreDotProduct(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    const kilnblasDoubleComplex* y, double* result) {
  return bodies::fused_reDotProduct({__func__, handle, {.type = Type::complex_float64}}, n, x, y, result);
}
kilnblasStatus_t kilnblasFusedScDotProduct(kilnblasHandle_t handle, int64_t n, const float* x, const float* y,
    float* result) {
  return bodies::fused_cDotProduct({__func__, handle, {.type = Type::float32}}, n, x, y, result);
}
kilnblasStatus_t kilnblasFusedDcDotProduct(kilnblasHandle_t handle, int64_t n, const double* x, const double* y,
    double* result) {
  return bodies::fused_cDotProduct({__func__, handle, {.type = Type::float64}}, n, x, y, result);
}
kilnblasStatus_t kilnblasFusedCcDotProduct(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    const kilnblasComplex* y, kilnblasComplex* result) {
  return bodies::fused_cDotProduct({__func__, handle, {.type = Type::complex_float32}}, n, x, y, result);
}
kilnblasStatus_t kilnblasFusedZcDotProduct(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    const kilnblasDoubleComplex* y, kilnblasDoubleComplex* result) {
  return bodies::fused_cDotProduct({__func__, handle, {.type = Type::complex_float64}}, n, x, y, result);
}
kilnblasStatus_t kilnblasFusedScDotProductNormA(kilnblasHandle_t handle, int64_t n, const float* x, const float* y,
    float* results) {
  return bodies::fused_cDotProductNormA({__func__, handle, {.type = Type::float32}}, n, x, y, results);
}
kilnblasStatus_t kilnblasFusedDcDotProductNormA(kilnblasHandle_t handle, int64_t n, const double* x, const double* y,
    double* results) {
  return bodies::fused_cDotProductNormA({__func__, handle, {.type = Type::float64}}, n, x, y, results);
}
kilnblasStatus_t kilnblasFusedCcDotProductNormA(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    const kilnblasComplex* y, float* results) {
  return bodies::fused_cDotProductNormA({__func__, handle, {.type = Type::complex_float32}}, n, x, y, results);
}
kilnblasStatus_t kilnblasFusedZcDotProductNormA(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    const kilnblasDoubleComplex* y, double* results) {
  return bodies::fused_cDotProductNormA({__func__, handle, {.type = Type::complex_float64}}, n, x, y, results);
}
kilnblasStatus_t kilnblasFusedScDotProductNormB(kilnblasHandle_t handle, int64_t n, const float* x, const float* y,
    float* results) {
  return bodies::fused_cDotProductNormB({__func__, handle, {.type = Type::float32}}, n, x, y, results);
}
kilnblasStatus_t kilnblasFusedDcDotProductNormB(kilnblasHandle_t handle, int64_t n, const double* x, const double* y,
    double* results) {
  return bodies::fused_cDotProductNormB({__func__, handle, {.type = Type::float64}}, n, x, y, results);
}
kilnblasStatus_t kilnblasFusedCcDotProductNormB(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    const kilnblasComplex* y, float* results) {
  return bodies::fused_cDotProductNormB({__func__, handle, {.type = Type::complex_float32}}, n, x, y, results);
}
kilnblasStatus_t kilnblasFusedZcDotProductNormB(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    const kilnblasDoubleComplex* y, double* results) {
  return bodies::fused_cDotProductNormB({__func__, handle, {.type = Type::complex_float64}}, n, x, y, results);
}
kilnblasStatus_t kilnblasFusedStripleCGReduction(kilnblasHandle_t handle, int64_t n, const float* x, const float* y,
    const float* z, float* results) {
  return bodies::fused_tripleCGReduction({__func__, handle, {.type = Type::float32}}, n, x, y, z, results);
}
kilnblasStatus_t kilnblasFusedDtripleCGReduction(kilnblasHandle_t handle, int64_t n, const double* x, const double* y,
    const double* z, double* results) {
  return bodies::fused_tripleCGReduction({__func__, handle, {.type = Type::float64}}, n, x, y, z, results);
}
kilnblasStatus_t kilnblasFusedCtripleCGReduction(kilnblasHandle_t handle, int64_t n, const kilnblasComplex* x,
    const kilnblasComplex* y, const kilnblasComplex* z, float* results) {
  return bodies::fused_tripleCGReduction({__func__, handle, {.type = Type::complex_float32}}, n, x, y, z, results);
}
kilnblasStatus_t kilnblasFusedZtripleCGReduction(kilnblasHandle_t handle, int64_t n, const kilnblasDoubleComplex* x,
    const kilnblasDoubleComplex* y, const kilnblasDoubleComplex* z, double* results) {
  return bodies::fused_tripleCGReduction({__func__, handle, {.type = Type::complex_float64}}, n, x, y, z, results);
}
kilnblasStatus_t kilnblasFusedSblockAxpy(kilnblasHandle_t handle, int64_t n, int xCount, int yCount, const float* a,
    const float* const x[], float* const y[]) {
  return bodies::fused_blockAxpy({__func__, handle, {.type = Type::float32}}, n, xCount, yCount, a, x, y);
}
kilnblasStatus_t kilnblasFusedDblockAxpy(kilnblasHandle_t handle, int64_t n, int xCount, int yCount, const double* a,
    const double* const x[], double* const y[]) {
  return bodies::fused_blockAxpy({__func__, handle, {.type = Type::float64}}, n, xCount, yCount, a, x, y);
}
kilnblasStatus_t kilnblasFusedCblockAxpy(kilnblasHandle_t handle, int64_t n, int xCount, int yCount,
    const kilnblasComplex* a, const kilnblasComplex* const x[], kilnblasComplex* const y[]) {
  return bodies::fused_blockAxpy({__func__, handle, {.type = Type::complex_float32}}, n, xCount, yCount, a, x, y);
}
kilnblasStatus_t kilnblasFusedZblockAxpy(kilnblasHandle_t handle, int64_t n, int xCount, int yCount,
    const kilnblasDoubleComplex* a, const kilnblasDoubleComplex* const x[], kilnblasDoubleComplex* const y[]) {
  return bodies::fused_blockAxpy({__func__, handle, {.type = Type::complex_float64}}, n, xCount, yCount, a, x, y);
}
kilnblasStatus_t kilnblasFusedSblockDot(kilnblasHandle_t handle, int64_t n, int xCount, int yCount,
    const float* const x[], const float* const y[], float* results) {
  return bodies::fused_blockDot({__func__, handle, {.type = Type::float32}}, n, xCount, yCount, x, y, results);
}
kilnblasStatus_t kilnblasFusedDblockDot(kilnblasHandle_t handle, int64_t n, int xCount, int yCount,
    const double* const x[], const double* const y[], double* results) {
  return bodies::fused_blockDot({__func__, handle, {.type = Type::float64}}, n, xCount, yCount, x, y, results);
}
kilnblasStatus_t kilnblasFusedCblockDot(kilnblasHandle_t handle, int64_t n, int xCount, int yCount,
    const kilnblasComplex* const x[], const kilnblasComplex* const y[], kilnblasComplex* results) {
  return bodies::fused_blockDot({__func__, handle, {.type = Type::complex_float32}}, n, xCount, yCount, x, y, results);
}
kilnblasStatus_t kilnblasFusedZblockDot(kilnblasHandle_t handle, int64_t n, int xCount, int yCount,
    const kilnblasDoubleComplex* const x[], const kilnblasDoubleComplex* const y[], kilnblasDoubleComplex* results) {
  return bodies::fused_blockDot({__func__, handle, {.type = Type::complex_float64}}, n, xCount, yCount, x, y, results);
}
