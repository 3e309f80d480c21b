// The same calls through CLBlast. Our reference could share a misreading of BLAS with the library; a stranger cannot.
#include "support/catch.hpp"

#ifdef KILN_HAVE_CLBLAST

#include <clblast.h>

#include "routines/vector_cases.hpp"

namespace kiln::test {
namespace {

constexpr auto success = clblast::StatusCode::kSuccess;

// CLBlast keeps programs by context, and would release them after the driver has gone.
struct SharedDevice : Device {
  SharedDevice() = default;
  SharedDevice(const SharedDevice&) = delete;
  SharedDevice& operator=(const SharedDevice&) = delete;
  ~SharedDevice() { clblast::ClearCache(); }

  cl_command_queue handle = queue.get();
};

// Both results may be off by the reference's tolerance.
Verdict agree(const Array& ours, const Array& theirs, Expectation bounds) {
  const Values values = theirs.read();
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (std::isnan(values[i].real())) return {"CLBlast gave NaN"};
    bounds.at(i) = {values[i], 2 * bounds.at(i).tolerance};
  }
  return ours.holds(bounds);
}

template <class T>
T narrow(Number number) {
  if constexpr (std::is_floating_point_v<T>) {
    return static_cast<T>(number.real());
  } else {
    return T(number);
  }
}

// CLBlast has no negative increments.
template <class T>
void compare_level1(SharedDevice& device, const VectorCase& which) {
  using Part = decltype(std::abs(T()));
  constexpr Type type = *type_of<T>();
  Vectors ours(device, type, which);
  const Vectors theirs(device, type, which);
  const auto [n, incx, incy] = std::tuple(which.n, which.incx, which.incy);
  CAPTURE(n, incx, incy);
  cl_mem x = theirs.x.buffer(), y = theirs.y.buffer();
  const std::size_t offx = theirs.x.offset(), offy = theirs.y.offset();
  cl_command_queue* const queue = &device.handle;

  const Array our_dot = ours.result(type), their_dot = theirs.result(type);
  blas::dotc(device.queue, n, ours.x, incx, ours.y, incy, our_dot);
  const auto dot = [] {
    if constexpr (std::is_same_v<T, Part>) {
      return clblast::Dot<T>;
    } else {
      return clblast::Dotc<T>;
    }
  }();
  REQUIRE(dot(n, their_dot.buffer(), their_dot.offset(), x, offx, incx, y, offy, incy, queue, nullptr) == success);
  CHECK(agree(our_dot, their_dot, {reference::dot(reference::conjugated(ours.old_x), ours.old_y).in(type)}));

  // For complex vectors, CLBlast stores these results as complex numbers, and iamax ignores the imaginary parts.
  if constexpr (std::is_same_v<T, Part>) {
    const Array our_sum = ours.result(type), their_sum = theirs.result(type);
    blas::nrm2(device.queue, n, ours.x, incx, our_sum);
    REQUIRE(clblast::Nrm2<T>(n, their_sum.buffer(), their_sum.offset(), x, offx, incx, queue) == success);
    CHECK(agree(our_sum, their_sum, {reference::nrm2(type, ours.old_x)}));

    blas::asum(device.queue, n, ours.x, incx, our_sum);
    REQUIRE(clblast::Asum<T>(n, their_sum.buffer(), their_sum.offset(), x, offx, incx, queue) == success);
    CHECK(agree(our_sum, their_sum, {reference::asum(type, ours.old_x)}));

    // Some versions return the position in the buffer, so this vector fills one.
    const Array whole(device, type, ours.old_x, {.guard = 0});
    const Array our_index = ours.result(Type::uint32), their_index = theirs.result(Type::uint32);
    blas::iamax(device.queue, n, whole, 1, our_index);
    REQUIRE(clblast::Amax<T>(n, their_index.buffer(), their_index.offset(), whole.buffer(), 0, 1, queue) == success);
    CHECK(our_index.holds_exactly(their_index.read()));
  }

  blas::swap(device.queue, n, ours.x, incx, ours.y, incy);
  REQUIRE(clblast::Swap<T>(n, x, offx, incx, y, offy, incy, queue) == success);
  CHECK(ours.x.holds_exactly(theirs.x.read()));
  CHECK(ours.y.holds_exactly(theirs.y.read()));

  const ScalarArgument alpha = ours.scalar(type);
  blas::axpy(device.queue, n, alpha, ours.x, incx, ours.y, incy);
  REQUIRE(clblast::Axpy<T>(n, narrow<T>(alpha.value()), x, offx, incx, y, offy, incy, queue) == success);
  CHECK(agree(ours.y, theirs.y, reference::axpby(type, alpha.value(), ours.old_y, 1, ours.old_x)));

  blas::copy(device.queue, n, ours.x, incx, ours.y, incy);
  REQUIRE(clblast::Copy<T>(n, x, offx, incx, y, offy, incy, queue) == success);
  CHECK(ours.y.holds_exactly(theirs.y.read()));

  blas::scal(device.queue, n, alpha, ours.x, incx);
  REQUIRE(clblast::Scal<T>(n, narrow<T>(alpha.value()), x, offx, incx, queue) == success);
  CHECK(agree(ours.x, theirs.x, reference::axpby(type, alpha.value(), ours.old_y, 0, {})));
}

clblast::Transpose to_clblast(Op op) {
  using enum clblast::Transpose;
  return op == Op::none ? kNo : op == Op::transpose ? kYes : kConjugate;
}

template <class T>
void compare_gemm(SharedDevice& device, Layout layout, Op transa, Op transb) {
  CAPTURE(layout, transa, transb);
  constexpr Type type = *type_of<T>();
  const int64_t m = 37, n = 45, k = 19;
  Random random;
  const Number alpha = random.value(type), beta = random.value(type);
  const Values op_a = random.values(type, m * k), op_b = random.values(type, k * n), old_c = random.values(type, m * n);
  const auto stored = [&](int64_t rows, int64_t columns, Op op, const Values& values) {
    return Array(device, type, Shape::matrix(rows, columns, layout, op, 3),
                 op == Op::conjugate_transpose ? reference::conjugated(values) : values, {.offset = 1});
  };
  const Array a = stored(m, k, transa, op_a), b = stored(k, n, transb, op_b);
  const Array ours = stored(m, n, Op::none, old_c), theirs = stored(m, n, Op::none, old_c);
  const int64_t lda = a.shape().ld(), ldb = b.shape().ld(), ldc = ours.shape().ld();

  blas::gemm(device.queue, layout, transa, transb, m, n, k, host_scalar(type, alpha), a, lda, b, ldb,
             host_scalar(type, beta), ours, ldc);
  REQUIRE(clblast::Gemm<T>(layout == Layout::row_major ? clblast::Layout::kRowMajor : clblast::Layout::kColMajor,
                           to_clblast(transa), to_clblast(transb), m, n, k, narrow<T>(alpha), a.buffer(), a.offset(),
                           lda, b.buffer(), b.offset(), ldb, narrow<T>(beta), theirs.buffer(), theirs.offset(), ldc,
                           &device.handle) == success);
  CHECK(agree(ours, theirs, reference::gemm(type, {m, n, k}, alpha, op_a, op_b, beta, old_c)));
}

}  // namespace

TEMPLATE_TEST_CASE("level 1 agrees with CLBlast", "[clblast]", float, ComplexDouble) {
  SharedDevice device;
  device.require(*type_of<TestType>());
  compare_level1<TestType>(device, {1001, 1, 1, 1, 2});
  compare_level1<TestType>(device, {333, 2, 3, 3, 0});
}

TEMPLATE_TEST_CASE("gemm agrees with CLBlast", "[clblast]", float, ComplexDouble) {
  SharedDevice device;
  device.require(*type_of<TestType>());
  compare_gemm<TestType>(device, Layout::column_major, Op::none, Op::none);
  compare_gemm<TestType>(device, Layout::column_major, Op::conjugate_transpose, Op::none);
  compare_gemm<TestType>(device, Layout::row_major, Op::none, Op::none);
  compare_gemm<TestType>(device, Layout::row_major, Op::transpose, Op::conjugate_transpose);
}

}  // namespace kiln::test

#else

TEST_CASE("level 1 and gemm agree with CLBlast", "[clblast]") {
  kiln::test::skip("CLBlast was not found when the build was configured");
}

#endif
