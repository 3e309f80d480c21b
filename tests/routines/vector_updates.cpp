// The routines that write vectors: swap, copy, scal, axpy, axpby, rot and rotm.
#include "routines/vector_cases.hpp"

namespace kiln::test {
namespace {

using reference::Routine;

void check_swap(Vectors& v) {
  blas::swap(v.device.queue, v.n, v.x, v.incx, v.y, v.incy);
  CHECK(v.x.holds_exactly(v.old_y));
  CHECK(v.y.holds_exactly(v.old_x));
}

void check_scal(Vectors& v, Type alpha_type) {
  const ScalarArgument alpha = v.scalar(alpha_type);
  blas::scal(v.device.queue, v.n, alpha, v.x, v.incx);
  if (v.incx > 0) {
    CHECK(v.x.holds(outputs(Routine::scal, v.type, {alpha.value()}, {v.old_x})[0]));
  } else {
    CHECK(v.x.is_unchanged());
  }
}

void check_axpy(Vectors& v) {
  const ScalarArgument alpha = v.scalar(v.type);
  blas::axpy(v.device.queue, v.n, alpha, v.x, v.incx, v.y, v.incy);
  CHECK(v.y.holds(outputs(Routine::axpy, v.type, {alpha.value()}, {v.old_x, v.old_y})[0]));
  CHECK(v.x.is_unchanged());
}

void check_rot(Vectors& v, Type sine_type) {
  const ScalarArgument c = v.scalar(real_type(v.type)), s = v.scalar(sine_type);
  blas::rot(v.device.queue, v.n, v.x, v.incx, v.y, v.incy, c, s);
  const std::vector rotated = outputs(Routine::rot, v.type, {c.value(), s.value()}, {v.old_x, v.old_y});
  CHECK(v.x.holds(rotated[0]));
  CHECK(v.y.holds(rotated[1]));
}

// The entries that the flag implies are NaN in param, so they must not be used.
void check_rotm(Vectors& v, int flag) {
  CAPTURE(flag);
  Values stored = v.random.values(v.type, 4);  // h11, h21, h12, h22
  stored.insert(stored.begin(), flag);
  if (flag == 0 || flag == -2) stored[1] = stored[4] = nan;
  if (flag == 1 || flag == -2) stored[2] = stored[3] = nan;
  const Array param(v.device, v.type, stored, {.offset = 1, .svm = v.svm});

  blas::rotm(v.device.queue, v.n, v.x, v.incx, v.y, v.incy, param);
  CHECK(param.is_unchanged());
  if (flag == -2) {
    CHECK(v.x.is_unchanged());
    CHECK(v.y.is_unchanged());
  } else {
    const std::vector rotated = outputs(Routine::rotm, v.type, {}, {v.old_x, v.old_y, stored});
    CHECK(v.x.holds(rotated[0]));
    CHECK(v.y.holds(rotated[1]));
  }
}

}  // namespace

PRECISIONS_CASE("swap", "[level1][swap]") { sweep(type, Writes::both, check_swap); }

PRECISIONS_CASE("copy", "[level1][copy]") {
  sweep(type, Writes::y, [](Vectors& v) {
    blas::copy(v.device.queue, v.n, v.x, v.incx, v.y, v.incy);
    CHECK(v.y.holds_exactly(v.old_x));
    CHECK(v.x.is_unchanged());
  });
}

PRECISIONS_CASE("scal", "[level1][scal]") {
  sweep(type, Writes::nothing, [](Vectors& v) { check_scal(v, v.type); });
  if (is_complex(type)) sweep(type, Writes::nothing, [](Vectors& v) { check_scal(v, real_type(v.type)); });
}

PRECISIONS_CASE("axpy", "[level1][axpy]") { sweep(type, Writes::y, check_axpy); }

PRECISIONS_CASE("axpby", "[level1][axpby]") {
  sweep(type, Writes::y, [](Vectors& v) {
    const ScalarArgument alpha = v.scalar(v.type), beta = v.scalar(v.type);
    blas::axpby(v.device.queue, v.n, alpha, v.x, v.incx, beta, v.y, v.incy);
    CHECK(v.y.holds(reference::axpby(v.type, alpha.value(), v.old_x, beta.value(), v.old_y)));
    CHECK(v.x.is_unchanged());
  });
}

PRECISIONS_CASE("rot", "[level1][rot]") {
  sweep(type, Writes::both, [](Vectors& v) { check_rot(v, v.type); });
  if (is_complex(type)) sweep(type, Writes::both, [](Vectors& v) { check_rot(v, real_type(v.type)); });
}

REAL_PRECISIONS_CASE("rotm with each flag", "[level1][rotm]") {
  for (const int flag : {-2, -1, 0, 1}) sweep(type, Writes::both, [flag](Vectors& v) { check_rotm(v, flag); });
}

TEST_CASE("axpy on millions of elements", "[level1][axpy]") { sweep_millions(Type::float32, check_axpy); }

TEST_CASE("vector updates on weak devices", "[level1][weak]") {
  const Configuration configuration = each_weak_device();
  sweep(configuration, Type::float32, Writes::y, check_axpy);
  sweep(configuration, Type::complex_float32, Writes::both, check_swap);
}

PRECISIONS_CASE("a vector whose factor is zero does not reach the result", "[level1][axpy][axpby]") {
  Device device(each_schedule());
  device.require(type);
  const int64_t n = 2500;
  const Values values = Random().values(type, n);
  for (const bool on_device : {false, true}) {
    CAPTURE(on_device);
    const ScalarArgument zero(device, type, 0, on_device), factor(device, type, {0.7, -1.3}, on_device);
    const Expectation scaled = reference::axpby(type, factor.value(), values, 0, {});
    const auto numbers = [&] { return Array(device, type, values); };
    const auto nans = [&] { return Array::blank(device, type, Shape::vector(n)); };

    Array y = numbers();
    blas::axpy(device.queue, n, zero, nans(), 1, y, 1);
    CHECK(y.is_unchanged());

    blas::axpby(device.queue, n, zero, nans(), 1, factor, y, 1);
    CHECK(y.holds(scaled));

    y = nans();
    blas::axpby(device.queue, n, factor, numbers(), 1, zero, y, 1);
    CHECK(y.holds(scaled));

    y = nans();
    blas::axpby(device.queue, n, zero, nans(), 1, zero, y, 1);
    CHECK(y.holds_exactly(Values(n)));
  }
}

PRECISIONS_CASE("scal by a real number multiplies each part as IEEE does", "[level1][scal]") {
  Device device(each_schedule());
  device.require(type);
  const auto scaled = [&](Real alpha, const Values& values) {
    const Array x(device, type, values);
    blas::scal(device.queue, std::ssize(values), alpha, x, 1);
    return x.read();
  };
  CHECK(matches(scaled(0, {nan, infinity, 3}), exactly(Values{nan, nan, 0})));
  CHECK(matches(scaled(2, {{infinity, 1}}), exactly(Values{rounded(type, {infinity, 2})})));
}

}  // namespace kiln::test
