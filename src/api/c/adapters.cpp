#include "api/c/adapters.hpp"

#include <kiln/blas.hpp>
#include <kiln/fused/kernels.hpp>
#include <kiln/lapack.hpp>

#include <algorithm>

#include "api/cpp/solver_call.hpp"
#include "routines/level3.hpp"
#include "routines/linear_systems.hpp"
#include "routines/named_kernels.hpp"
#include "routines/tile_map.hpp"
#include "runtime/memory/address_space.hpp"
#include "runtime/words.hpp"

namespace kiln::c::adapters {
namespace {

bool is_left_out(const Address& matrix, const Scalar& factor) {
  return matrix.svm == nullptr && !factor.address() && factor.value() == 0.0;
}

bool has_empty_set(int64_t x_count, int64_t y_count) {
  require_size("xCount", x_count);
  require_size("yCount", y_count);
  return x_count == 0 || y_count == 0;
}

template <class Vector>
std::vector<Vector> set_of(const HandleCall& call, const char* name, const void* array, int64_t count) {
  if (runtime::find_allocation(array, nullptr)) refuse("{} is device memory, but must be an array on the host", name);
  std::vector<Vector> set;
  for (const void* pointer : std::span(static_cast<const void* const*>(non_null(name, array)), count)) {
    set.emplace_back(call.memory(pointer));
  }
  return set;
}

}  // namespace

void nrm2(const Queue& queue, int64_t n, In x, int64_t incx, int64_t stridex, Out results, api::Batch batch_size) {
  const int64_t length = incx > 0 ? n : 0;
  if (batch_size) {
    blas::nrm2_batch(queue, length, x, incx, stridex, results, *batch_size);
  } else {
    blas::nrm2(queue, length, x, incx, results);
  }
}

void trmm(const Queue& queue, Layout layout, Side side, Uplo uplo, Op trans, Diag diag, int64_t m, int64_t n,
          const Scalar& alpha, Address a, int64_t lda, int64_t stridea, Address b, int64_t ldb, int64_t strideb,
          Address c, int64_t ldc, int64_t stridec, api::Batch batch_size) {
  constexpr routines::Names plain = routines::names_of("trmm"), batched = routines::names_of("trmm_batch");
  api::MatrixCall call(batch_size ? batched : plain, c.type, queue, layout, {}, batch_size);
  call.require_size("m", m);
  call.require_size("n", n);
  call.set_empty(m == 0 || n == 0);
  const int64_t order = side == Side::left ? m : n;
  const auto factor = call.scalar("alpha", alpha);
  const auto triangle = applied(trans, call.full("A", a, api::Access::read, order, order, lda, stridea).triangle(uplo));
  const auto input = call.full("B", b, api::Access::read, m, n, ldb, strideb);
  const auto output = call.full("C", c, api::Access::write, m, n, ldc, stridec);
  if (output.is_empty()) return;
  const bool is_in_place = b.svm == c.svm;
  if (is_in_place && ldb != ldc) refuse("B and C are the same matrix, but ldb is {} and ldc is {}", ldb, ldc);
  call.require_apart("alpha", factor, "C", output);
  call.require_separate_entries("C", output);
  if (!factor.is_known(0)) {
    call.require_apart("A", api::read_with(diag, triangle), "C", output);
    call.require_apart("B", input, "C", output, /*may_be_output=*/true);
  }

  call.run_batch([=](routines::Call& work, const api::Slice& slice) {
    if (!is_in_place) routines::scaled_copy(work, {1}, slice(input), slice(output));
    routines::trmm(work, factor, from_the_left(side, slice(triangle)), diag, from_the_left(side, slice(output)));
  });
}

void geam(const Queue& queue, Layout layout, Op transa, Op transb, int64_t m, int64_t n, const Scalar& alpha, Address a,
          int64_t lda, int64_t stridea, const Scalar& beta, Address b, int64_t ldb, int64_t strideb, Address c,
          int64_t ldc, int64_t stridec, api::Batch batch_size) {
  if (is_left_out(a, alpha)) std::tie(transa, a, lda, stridea) = std::tuple(Op::none, c, ldc, stridec);
  if (is_left_out(b, beta)) std::tie(transb, b, ldb, strideb) = std::tuple(Op::none, c, ldc, stridec);
  for (const auto& [name, matrix, trans, ld] : {std::tuple("A", a, transa, lda), std::tuple("B", b, transb, ldb)}) {
    if (matrix.svm != nullptr && matrix.svm == c.svm && (trans != Op::none || ld != ldc)) {
      refuse("{} and C are the same matrix, so it must not be transposed or have another leading dimension", name);
    }
  }
  if (batch_size) {
    blas::omatadd_batch(queue, layout, transa, transb, m, n, alpha, a, lda, stridea, beta, b, ldb, strideb, c, ldc,
                        stridec, *batch_size);
  } else {
    blas::omatadd(queue, layout, transa, transb, m, n, alpha, a, lda, beta, b, ldb, c, ldc);
  }
}

// C++ would call a bad n by the name of its first size, which is m.
void getrf(const Queue& queue, int64_t n, Address a, int64_t lda, int64_t stridea, Address ipiv, int64_t strideipiv,
           Address info, api::Batch batch_size) {
  require_size("n", n);
  const bool pivots = ipiv.svm != nullptr;
  if (batch_size && pivots) {
    lapack::getrf_batch(queue, n, n, a, lda, stridea, ipiv, strideipiv, info, *batch_size);
  } else if (batch_size) {
    lapack::getrfnp_batch(queue, n, n, a, lda, stridea, info, *batch_size);
  } else if (pivots) {
    lapack::getrf(queue, n, n, a, lda, ipiv, info);
  } else {
    lapack::getrfnp(queue, n, n, a, lda, info);
  }
}

// One call both copies and inverts, so C stays as it is if the inversion is refused.
void getri(const Queue& queue, int64_t n, Address a, int64_t lda, int64_t stridea, Address ipiv, int64_t strideipiv,
           Address c, int64_t ldc, int64_t stridec, Address info, api::Batch batch_size) {
  constexpr routines::Names plain = routines::names_of("getri"), batched = routines::names_of("getri_batch");
  api::SolverCall call(batch_size ? batched : plain, c.type, queue, Layout::column_major, {}, batch_size);
  call.require_order("n", n);
  const auto factors = call.full("A", a, api::Access::read, n, n, lda, stridea);
  const auto pivots = call.vector("ipiv", In(ipiv), ipiv.svm != nullptr ? n : 0, 1, strideipiv, ipiv.type);
  const auto inverse = call.full("C", c, api::Access::write, n, n, ldc, stridec);
  const auto zero_pivots = call.info(info);
  const auto pivot_column = as_row(pivots, n).transposed(), info_column = as_row(zero_pivots, 1);
  call.require_apart("A", factors, "C", inverse, /*may_be_output=*/true);
  call.require_apart("ipiv", pivot_column, "C", inverse);
  for (const auto& [name, other] : {std::pair("A", factors), std::pair("ipiv", pivot_column), std::pair("C", inverse)})
    call.require_apart(name, other, "info", info_column);
  call.require_separate_entries("C", inverse);
  const bool is_in_place = a.svm == c.svm && !inverse.is_empty();
  if (is_in_place && lda != ldc) refuse("A and C are the same matrix, but lda is {} and ldc is {}", lda, ldc);

  call.run_batch([=](routines::Call& work, const api::Slice& slice) {
    const auto copy_and_invert = [&] {
      if (!is_in_place) routines::scaled_copy(work, {1}, slice(factors), slice(inverse));
      routines::lu_invert(work, slice(inverse), slice(pivots), slice(zero_pivots));
    };
    work.all_or_nothing(copy_and_invert, is_in_place, ipiv.svm != nullptr, slice(factors), slice(pivot_column),
                        slice(inverse));
  });
}

const fused::AnyKernel& named_kernel(std::string_view name) {
  const auto kernels = routines::named_kernels();
  const auto found = std::ranges::find(kernels, runtime::lower_case(name), &routines::NamedKernel::name);
  if (found == kernels.end()) refuse<KILNBLAS_STATUS_INTERNAL_ERROR>("there is no kernel named {}", name);
  return found->kernel;
}

fused::Argument FusedCall::scalar(const char* name, const void* pointer, Type type) const {
  const Scalar scalar = n_ > 0 ? call_.scalar(name, pointer, type) : Scalar(0);
  return scalar.address() ? fused::Number(*scalar.address()) : fused::Number(scalar.value());
}

fused::Argument FusedCall::vector(const void* pointer) const { return fused::Input(call_.memory(pointer)); }

void FusedCall::run(const fused::AnyKernel& kernel, std::initializer_list<fused::Argument> arguments,
                    const std::optional<Out>& results) const {
  if (n_ > 0 || results) kernel.run(call_.queue(), n_, {arguments.begin(), arguments.size()}, results);
}

void blockAxpy(HandleCall& call, int64_t n, int64_t x_count, int64_t y_count, const void* a, const void* x,
               const void* y) {
  if (has_empty_set(x_count, y_count) || n <= 0) return;
  const auto xs = set_of<fused::Input>(call, "x", x, x_count);
  const auto ys = set_of<fused::Output>(call, "y", y, y_count);
  const Address matrix = call.numbers({"a", a, call.type(), x_count * y_count, false}).address;
  fused::kernels::block_axpy(call.queue(), n, matrix, xs, ys);
}

void blockAxpyScaled(HandleCall& call, int64_t n, int64_t x_count, int64_t y_count, const void* alpha, const void* a,
                     const void* x, const void* y) {
  if (has_empty_set(x_count, y_count) || n <= 0) return;
  const auto xs = set_of<fused::Input>(call, "x", x, x_count);
  const auto ys = set_of<fused::Output>(call, "y", y, y_count);
  const Scalar factor = call.scalar("alpha", alpha, call.type());
  const Address matrix = call.numbers({"a", a, call.type(), x_count * y_count, false}).address;
  fused::kernels::block_axpy(call.queue(), n, factor, matrix, xs, ys);
}

void blockDot(HandleCall& call, int64_t n, int64_t x_count, int64_t y_count, const void* x, const void* y,
              void* results) {
  if (has_empty_set(x_count, y_count)) return;
  const auto inputs = [&](const char* name, const void* array, int64_t count) {
    return n > 0 ? set_of<fused::Input>(call, name, array, count)
                 : std::vector<fused::Input>(count, call.memory(nullptr));
  };
  const auto xs = inputs("x", x, x_count), ys = inputs("y", y, y_count);
  fused::kernels::block_dot(call.queue(), std::max<int64_t>(n, 0), xs, ys,
                            call.results("results", results, call.type(), x_count * y_count));
}

}  // namespace kiln::c::adapters
