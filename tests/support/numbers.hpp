// Random numbers, and comparisons of arrays of them. The reference's one wide type stands for every precision, so a
// test is written and compiled once for all four.
#pragma once

#include <random>
#include <vector>

#include "generator/types.hpp"
#include "reference/sum.hpp"
#include "support/catch.hpp"

namespace kiln::test {

using generator::is_complex;
using generator::is_double;
using generator::real_type;
using generator::sum_type;
using std::int64_t;

using reference::Expected;
using reference::host_scalar;
using reference::infinity;
using reference::Limits;
using reference::limits_of;
using reference::load;
using reference::nan;
using reference::nearly;
using reference::Number;
using reference::Real;
using reference::rounded;
using reference::store;
using reference::Sum;

using Values = std::vector<Number>;  // a vector in its logical order, or a matrix column by column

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

using Expectation = std::vector<Expected>;

Expectation exactly(const Values& values);
Expectation exactly(Expectation expectation);

Verdict matches(const Values& actual, const Expectation& expected);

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
