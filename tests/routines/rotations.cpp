// rotg and rotmg, against their definitions with the conventions of Netlib 3.10.
#include <cmath>
#include <set>

#include "reference/rotations.hpp"
#include "support/scalar.hpp"

namespace kiln::test {
namespace {

using reference::Givens;
using reference::ModifiedGivens;
using reference::Weighted;

constexpr Real epsilons = reference::rotation_epsilons;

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

  Givens expected = reference::givens(type, f, g);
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
  const auto near = [&](Real value) { return nearly(type, value, epsilons); };
  const auto entry = [&](Real value, bool is_stored) { return is_stored ? near(value) : Expected{unwritten}; };
  CHECK(state.holds({near(h.d1), near(h.d2), near(h.x1)}));
  CHECK(param.holds({{Number(h.flag)},
                     entry(h.h11, h.stores_diagonal()),
                     entry(h.h21, h.stores_off_diagonal()),
                     entry(h.h12, h.stores_off_diagonal()),
                     entry(h.h22, h.stores_diagonal())}));

  // The reference is itself held to the purpose: H turns (x1, y1) into (the new x1, 0).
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
