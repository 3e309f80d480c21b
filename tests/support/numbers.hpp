// Host numbers. One wide type stands for every precision, so a test is written and compiled once for all four.
#pragma once

#include <kiln/memory.hpp>

#include <complex>
#include <cstdint>
#include <limits>
#include <random>
#include <vector>

#include "generator/types.hpp"
#include "support/catch.hpp"

namespace kiln::test {

using generator::is_complex;
using generator::is_double;
using generator::real_type;
using generator::sum_type;
using std::int64_t;

using Real = long double;
using Number = std::complex<Real>;
using Values = std::vector<Number>;  // a vector in its logical order, or a matrix column by column

inline constexpr Real nan = std::numeric_limits<Real>::quiet_NaN();
inline constexpr Real infinity = std::numeric_limits<Real>::infinity();

struct Limits {
  Real epsilon;
  Real subnormal;  // the smallest
  Real smallest;   // normal
  Real largest;
};
Limits limits_of(Type type);

// What memory of this type would hold. A real type drops the imaginary part.
Number rounded(Type type, Number number);

// A host scalar, which is complex only if the type is.
Scalar host_scalar(Type type, Number number);

// The same numbers in every run and with every standard library. None is near zero, so every term of a sum shows.
class Random {
 public:
  explicit Random(std::uint64_t seed = 1) : engine_(seed) {}

  // Each part has either sign, a magnitude from 0.5 to 1, and all the digits of the type.
  Values values(Type type, int64_t count);
  Number value(Type type) { return values(type, 1).front(); }

  // Each part is -2, -1, 1 or 2. Sums of these are exact in any order while they stay below 2^24.
  Values integers(Type type, int64_t count);

 private:
  std::mt19937_64 engine_;
};

// A right answer, and how far each part of a result may lie from it. Only NaN matches NaN.
struct Expected {
  Number value;
  Real tolerance = 0;
};
using Expectation = std::vector<Expected>;

Expectation exactly(const Values& values);
Expectation exactly(Expectation expectation);

// Within some epsilons of the value's modulus, and as many steps between subnormal numbers.
Expected nearly(Type type, Number value, Real epsilons);

Verdict matches(const Values& actual, const Expectation& expected);

// A sum in long double, with a bound for the error of the same sum in a narrower type and any order.
//
// The worst-case bound, n * epsilon * the sum of the magnitudes, would let whole terms go missing from a few thousand
// floats. Rounding errors add up like a random walk instead, so this one is sqrt(n) * epsilon * the size of a partial
// sum. It notices one lost term among 100,000 floats of either sign; for more, use integers and `exactly`.
class Sum {
 public:
  Sum& add(Number term) {
    total_ += term;
    squares_ += term.real() * term.real() + term.imag() * term.imag();
    ++terms_;
    return *this;
  }
  Sum& scale(Number factor);

  [[nodiscard]] Expected in(Type type) const;

 private:
  Number total_;
  Real squares_ = 0;
  int64_t terms_ = 0;
};

using ComplexFloat = std::complex<float>;
using ComplexDouble = std::complex<double>;

}  // namespace kiln::test

// A test case for each precision, with one body that sees `Type type`.
#define PRECISIONS_CASE(name, tags) \
  KILN_TYPED_CASE(INTERNAL_CATCH_UNIQUE_NAME(typed_case), name, tags, float, double, ComplexFloat, ComplexDouble)
#define REAL_PRECISIONS_CASE(name, tags) \
  KILN_TYPED_CASE(INTERNAL_CATCH_UNIQUE_NAME(typed_case), name, tags, float, double)
#define FLOAT_CASE(name, tags) KILN_TYPED_CASE(INTERNAL_CATCH_UNIQUE_NAME(typed_case), name, tags, float, ComplexFloat)
#define SIXTEEN_BIT_CASE(name, tags) KILN_TYPED_CASE(INTERNAL_CATCH_UNIQUE_NAME(typed_case), name, tags, Half, BFloat16)
#define NARROW_CASE(name, tags) \
  KILN_TYPED_CASE(INTERNAL_CATCH_UNIQUE_NAME(typed_case), name, tags, Half, BFloat16, int8_t)
#define KILN_TYPED_CASE(body, name, tags, ...)                                      \
  static void body(kiln::Type type);                                                \
  TEMPLATE_TEST_CASE(name, tags, __VA_ARGS__) { body(*kiln::type_of<TestType>()); } \
  static void body(kiln::Type type)
