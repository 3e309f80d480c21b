// Draws random numbers, and describes the first that is not as expected.
#include "support/numbers.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace kiln::test {
namespace {

template <class Draw>
Values draw_values(Type type, int64_t count, Draw draw) {
  Values values(count);
  for (Number& value : values) {
    value.real(draw());
    if (is_complex(type)) value.imag(draw());
  }
  return values;
}

std::string text_of(Number number) {
  return number.imag() == 0 ? fmt::format("{:.17g}", number.real())
                            : fmt::format("{:.17g}{:+.17g}i", number.real(), number.imag());
}

}  // namespace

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

Verdict matches(const Values& actual, const Expectation& expected) {
  if (actual.size() != expected.size()) return {fmt::format("{} values for {}", actual.size(), expected.size())};
  std::string first;
  int64_t wrong = 0;
  for (std::size_t i = 0; i < actual.size(); ++i) {
    if (expected[i].admits(actual[i]) || wrong++ != 0) continue;
    first = fmt::format("element {} is {}, not {} within {:.3g}", i, text_of(actual[i]), text_of(expected[i].value),
                        expected[i].tolerance);
  }
  if (wrong == 0) return {};
  return {fmt::format("{} ({} of {} are wrong)", first, wrong, actual.size())};
}

}  // namespace kiln::test
