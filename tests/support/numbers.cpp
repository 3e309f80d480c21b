#include "support/numbers.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "support/short_float.hpp"

namespace kiln::test {
namespace {

template <class T>
constexpr Limits limits{std::numeric_limits<T>::epsilon(), std::numeric_limits<T>::denorm_min(),
                        std::numeric_limits<T>::min(), std::numeric_limits<T>::max()};

template <class Draw>
Values draw_values(Type type, int64_t count, Draw draw) {
  Values values(count);
  for (Number& value : values) {
    value.real(draw());
    if (is_complex(type)) value.imag(draw());
  }
  return values;
}

bool is_within(Real actual, Real expected, Real tolerance) {
  if (std::isnan(expected)) return std::isnan(actual);
  return actual == expected || (std::isfinite(expected) && std::abs(actual - expected) <= tolerance);
}

std::string text_of(Number number) {
  return number.imag() == 0 ? fmt::format("{:.17g}", number.real())
                            : fmt::format("{:.17g}{:+.17g}i", number.real(), number.imag());
}

}  // namespace

Limits limits_of(Type type) { return is_double(type) ? limits<double> : limits<float>; }

Number rounded(Type type, Number number) {
  const auto part = [type](Real x) -> Real {
    if (sum_type(type) == Type::int32) return std::round(x);
    if (generator::is_16_bit(type)) return ShortFloat(type).decode(ShortFloat(type).encode(static_cast<float>(x)));
    return is_double(type) ? static_cast<double>(x) : static_cast<float>(x);
  };
  return {part(number.real()), is_complex(type) ? part(number.imag()) : 0};
}

Scalar host_scalar(Type type, Number number) {
  return is_complex(type) ? Scalar(std::complex<double>(number)) : Scalar(number.real());
}

Values Random::values(Type type, int64_t count) {
  return draw_values(type, count, [&] {
    const std::uint64_t bits = engine_();
    const double magnitude = 0.5 + static_cast<double>(bits >> 12) * 0x1p-53;
    return rounded(type, bits % 2 == 0 ? magnitude : -magnitude).real();
  });
}

Values Random::integers(Type type, int64_t count) {
  return draw_values(type, count, [&] { return std::array{-2, -1, 1, 2}.at(engine_() % 4); });
}

Expectation exactly(const Values& values) {
  Expectation expectation;
  expectation.reserve(values.size());
  for (const Number& value : values) expectation.push_back({value});
  return expectation;
}

Expectation exactly(Expectation expectation) {
  for (Expected& expected : expectation) expected.tolerance = 0;
  return expectation;
}

Expected nearly(Type type, Number value, Real epsilons) {
  const Limits limits = limits_of(type);
  return {value, epsilons * (limits.epsilon * std::abs(value) + limits.subnormal)};
}

Verdict matches(const Values& actual, const Expectation& expected) {
  if (actual.size() != expected.size()) return {fmt::format("{} values for {}", actual.size(), expected.size())};
  std::string first;
  int64_t wrong = 0;
  for (std::size_t i = 0; i < actual.size(); ++i) {
    const auto& [value, tolerance] = expected[i];
    if (is_within(actual[i].real(), value.real(), tolerance) && is_within(actual[i].imag(), value.imag(), tolerance)) {
      continue;
    }
    if (wrong++ == 0) {
      first = fmt::format("element {} is {}, not {} within {:.3g}", i, text_of(actual[i]), text_of(value), tolerance);
    }
  }
  if (wrong == 0) return {};
  return {fmt::format("{} ({} of {} are wrong)", first, wrong, actual.size())};
}

Sum& Sum::scale(Number factor) {
  total_ *= factor;
  squares_ *= std::norm(factor);
  return *this;
}

Expected Sum::in(Type type) const {
  const Real partial_sum = std::sqrt(squares_) + std::sqrt(std::norm(total_));
  return {total_, 2 * (1 + std::sqrt(static_cast<Real>(terms_))) * limits_of(type).epsilon * partial_sum};
}

}  // namespace kiln::test
