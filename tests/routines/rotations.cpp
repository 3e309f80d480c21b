// rotg and rotmg, against their definitions with the conventions of Netlib 3.10.
#include <cmath>
#include <set>

#include "support/scalar.hpp"

namespace kiln::test {
namespace {

constexpr Real epsilons = 8;

struct Givens {
  Number r;
  Real c;
  Number s;
};

// A real r has the sign of the larger input, and of b in a tie.
Givens real_givens(Real a, Real b) {
  if (b == 0) return {a, 1, 0};
  const Real r = std::copysign(std::hypot(a, b), std::abs(a) > std::abs(b) ? a : b);
  return {r, a / r, b / r};
}

// A complex r has the phase of a, so c is never negative.
Givens complex_givens(Number a, Number b) {
  if (b == Number()) return {a, 1, 0};
  const Real length = std::hypot(std::abs(a), std::abs(b));
  const Number phase = a == Number() ? 1 : a / std::abs(a);
  return {phase * length, std::abs(a) / length, phase * std::conj(b) / length};
}

// The one number from which a real rotation can be rebuilt.
Expected packed_rotation(Type type, Real a, Real b, const Givens& rotation) {
  if (b == 0 || std::abs(a) > std::abs(b)) return nearly(type, rotation.s, epsilons);
  if (rounded(type, rotation.c) == Number()) return {1};
  const Real lost_to_underflow = std::max<Real>(1, limits_of(type).smallest / std::abs(rotation.c));
  return nearly(type, rounded(type, 1 / rotation.c), epsilons * lost_to_underflow);
}

void check_rotg(Device& device, Type type, Number f, Number g, bool svm = false) {
  f = rounded(type, f);
  g = rounded(type, g);
  CAPTURE(f, g, svm);
  const Array a(device, type, {f}, {1, svm}), b(device, type, {g}, {2, svm});
  const Array c = Array::blank(device, real_type(type), {}, {3, svm}), s = Array::blank(device, type, {}, {4, svm});
  blas::rotg(device.queue, a, b, c, s);

  Givens expected = is_complex(type) ? complex_givens(f, g) : real_givens(f.real(), g.real());
  // A device that promises no subnormal numbers may keep one or flush it.
  const auto was_flushed = [&](const Array& output, Number exact) {
    return !device.has_subnormals(type) && std::abs(exact) < limits_of(type).smallest &&
           output.read().front() == Number();
  };
  if (was_flushed(c, expected.c)) expected.c = 0;
  if (was_flushed(s, expected.s)) expected.s = 0;
  CHECK(a.holds({nearly(type, expected.r, epsilons)}));
  CHECK(c.holds({nearly(type, expected.c, epsilons)}));
  CHECK(s.holds({nearly(type, expected.s, epsilons)}));
  CHECK((is_complex(type) ? b.is_unchanged() : b.holds({packed_rotation(type, f.real(), g.real(), expected)})));
}

struct Weighted {
  Real d1, d2, x1, y1;
};

struct ModifiedGivens {
  int flag = -1;
  Real h11 = 0, h21 = 0, h12 = 0, h22 = 0;
  Real d1 = 0, d2 = 0, x1 = 0;
};

ModifiedGivens unscaled_modified_givens(const Weighted& given) {
  const auto [d1, d2, x, y] = given;
  if (d1 < 0) return {};
  if (d2 * y == 0) return {-2, 1, 0, 0, 1, d1, d2, x};
  const Real first = d1 * x * x, second = d2 * y * y;
  if (std::abs(first) > std::abs(second)) {
    const Real growth = 1 + second / first;
    return {0, 1, -y / x, d2 * y / (d1 * x), 1, d1 / growth, d2 / growth, x * growth};
  }
  if (second < 0) return {};
  const Real growth = 1 + first / second;
  return {1, d1 * x / (d2 * y), -1, 1, x / y, d2 / growth, d1 / growth, y * growth};
}

// Each weight is brought between 2^-24 and 2^24 by powers of 2^24, and its row of H makes up for it.
ModifiedGivens modified_givens(const Weighted& given) {
  ModifiedGivens h = unscaled_modified_givens(given);
  const auto rescale = [&h](Real& weight, std::initializer_list<Real*> row) {
    while (h.flag != -2 && weight != 0 && (std::abs(weight) <= 0x1p-24 || std::abs(weight) >= 0x1p24)) {
      const Real factor = std::abs(weight) < 1 ? 0x1p-12 : 0x1p12;
      weight /= factor * factor;
      for (Real* entry : row) *entry *= factor;
      h.flag = -1;
    }
  };
  rescale(h.d1, {&h.h11, &h.h12, &h.x1});
  rescale(h.d2, {&h.h21, &h.h22});
  return h;
}

// Returns the flag.
int check_rotmg(Device& device, Type type, Weighted given, bool y1_on_device = false, bool svm = false) {
  for (Real* input : {&given.d1, &given.d2, &given.x1, &given.y1}) *input = rounded(type, *input).real();
  CAPTURE(given.d1, given.d2, given.x1, given.y1, y1_on_device, svm);
  constexpr Real unwritten = 99;
  const Array state(device, type, {given.d1, given.d2, given.x1}, {1, svm});
  const Array param(device, type, Values(5, unwritten), {3, svm});
  const ScalarArgument y1(device, type, given.y1, y1_on_device, svm);
  blas::rotmg(device.queue, state.address(0), state.address(1), state.address(2), y1, param);

  const ModifiedGivens h = modified_givens(given);
  const auto near = [&](Real value) { return nearly(type, value, 2 * epsilons); };
  const auto entry = [&](Real value, int stored_with) {
    return h.flag == -1 || h.flag == stored_with ? near(value) : Expected{unwritten};
  };
  CHECK(state.holds({near(h.d1), near(h.d2), near(h.x1)}));
  CHECK(param.holds({{Number(h.flag)}, entry(h.h11, 1), entry(h.h21, 0), entry(h.h12, 0), entry(h.h22, 1)}));

  // The statement above is itself held to the purpose: H turns (x1, y1) into (the new x1, 0).
  if (h.flag != -2) {
    const auto row = [&](Real left, Real right) { return Sum().add(left * given.x1).add(right * given.y1).in(type); };
    CHECK(matches({h.x1, 0}, {row(h.h11, h.h12), row(h.h21, h.h22)}));
  }
  return h.flag;
}

}  // namespace

PRECISIONS_CASE("rotg over the whole range", "[level1][rotg]") {
  Device device;
  device.require(type);
  const Limits limits = limits_of(type);
  std::vector<Real> sizes{0,
                          4 * limits.smallest,
                          std::sqrt(limits.smallest) / 5,
                          limits.epsilon,
                          1,
                          3,
                          5 * std::sqrt(limits.largest),
                          limits.largest / 3};
  if (device.has_subnormals(type)) sizes.push_back(1000 * limits.subnormal);

  Random random;
  for (const Real a : sizes) {
    for (const Real b : sizes) {
      const Number f = a * random.value(type), g = b * random.value(type);
      for (const Real sign : {1, -1}) {
        check_rotg(device, type, sign * f, g);
        check_rotg(device, type, sign * f, -g);
        check_rotg(device, type, sign * a, -b);  // ties, and complex numbers with a zero part
      }
      if (is_complex(type)) check_rotg(device, type, {0, a}, {b, a});
    }
  }
  if (device.capabilities().svm) check_rotg(device, type, {3, 1}, {-4, 2}, true);
}

PRECISIONS_CASE("rotg passes NaN on", "[level1][rotg]") {
  Device device;
  device.require(type);
  for (const Values& inputs : {Values{nan, 1}, Values{1, nan}}) {
    const Array pair(device, type, inputs), c(device, real_type(type), {0}), s(device, type, {0});
    blas::rotg(device.queue, pair.address(0), pair.address(1), c, s);
    for (const Array* output : {&pair, &c, &s}) CHECK(std::isnan(output->read().front().real()));
  }
}

REAL_PRECISIONS_CASE("rotmg with each flag and with rescaling", "[level1][rotmg]") {
  Device device;
  device.require(type);
  CHECK(check_rotmg(device, type, {2, 3, 5, 0}) == -2);
  CHECK(check_rotmg(device, type, {1e-20, 0, 5, 7}) == -2);
  CHECK(check_rotmg(device, type, {2, 3, 5, 1}) == 0);
  CHECK(check_rotmg(device, type, {2, -3, 5, 1}) == 0);
  CHECK(check_rotmg(device, type, {2, 3, 1, -5}) == 1);
  CHECK(check_rotmg(device, type, {2, 2, 3, 3}) == 1);
  CHECK(check_rotmg(device, type, {0, 3, 1, 5}) == 1);
  CHECK(check_rotmg(device, type, {2, 3, 0, 5}) == 1);
  CHECK(check_rotmg(device, type, {-2, 3, 1, 5}) == -1);
  CHECK(check_rotmg(device, type, {-2, 3, 1, 0}) == -1);
  CHECK(check_rotmg(device, type, {2, -3, 1, 5}) == -1);
  CHECK(check_rotmg(device, type, {1, 0x1p24, 0, 1}) == -1);
  CHECK(check_rotmg(device, type, {1, 0x1p-24, 0, 1}) == -1);
  check_rotmg(device, type, {2, 3, 5, 1}, true);
  if (device.capabilities().svm) check_rotmg(device, type, {2, 3, 1, 5}, true, true);

  // Weights that need up to several steps of rescaling, either way. Their ratios stay in range.
  const Real extreme = std::sqrt(limits_of(type).largest) / 1024;
  const std::array<Real, 7> weights{1 / extreme, 1e-9, 1e-3, 1, 1e3, 1e9, extreme};
  Random random;
  std::set<int> flags;
  for (const Real d1 : weights) {
    for (const Real d2 : weights) {
      for (const Real y1 : {0.01, 1.0, 100.0}) {
        const auto draw = [&] { return random.value(type).real(); };
        flags.insert(check_rotmg(device, type, {d1 * std::abs(draw()), d2 * std::abs(draw()), draw(), y1 * draw()}));
      }
    }
  }
  CHECK(flags == std::set{-1, 0, 1});
}

REAL_PRECISIONS_CASE("rotmg ends on weights that cannot be rescaled", "[level1][rotmg]") {
  Device device;
  device.require(type);
  for (const Real weight : {infinity, nan}) {
    const Array state(device, type, {weight, 1, 1}), param = Array::blank(device, type, Shape::vector(5));
    blas::rotmg(device.queue, state.address(0), state.address(1), state.address(2), 1, param);
    const Values after = state.read();
    CHECK_FALSE(std::isfinite(after[0].real() + after[1].real()));
  }
}

}  // namespace kiln::test
