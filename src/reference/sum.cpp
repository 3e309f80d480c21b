// The error bound of a sum, and the comparison of a result with what is expected.
#include "reference/sum.hpp"

#include <cmath>

#include "generator/types.hpp"

namespace kiln::reference {
namespace {

bool is_within(Real actual, Real expected, Real tolerance) {
  if (std::isnan(expected)) return std::isnan(actual);
  return actual == expected || (std::isfinite(expected) && std::abs(actual - expected) <= tolerance);
}

}  // namespace

bool Expected::admits(Number actual) const {
  if (bounds_modulus && std::isfinite(magnitude(value)))
    return actual == value || std::abs(actual - value) <= tolerance;
  return is_within(actual.real(), value.real(), tolerance) && is_within(actual.imag(), value.imag(), tolerance);
}

Expected nearly(Type type, Number value, Real epsilons) {
  const Limits limits = limits_of(type);
  return {value, epsilons * (limits.epsilon * std::abs(value) + limits.subnormal)};
}

Sum& Sum::add(const Sum& other) {
  total_.add(other.value());
  squares_ += other.squares_;
  terms_ += other.terms_;
  allowance_ += other.allowance_;
  return *this;
}

Sum& Sum::scale(Number factor) {
  total_ = Total<Real>(value() * factor);
  squares_ *= squared_modulus(factor);
  return *this;
}

Sum& Sum::allow(Real error) {
  allowance_ += error;
  return *this;
}

Sum& Sum::add_in(Type type) {
  accumulator_ = type;
  return *this;
}

Real Sum::typical_partial_sum() const { return std::sqrt(squares_) + std::sqrt(squared_modulus(value())); }

Expected Sum::in(Type type, Arithmetic arithmetic) const {
  Expected expected{value(), allowance_, /*bounds_modulus=*/true};
  if (terms_ == 0 || generator::is_integer(type)) return expected;

  const auto terms = static_cast<Real>(terms_);
  const Real epsilon = limits_of(accumulator_.value_or(type)).epsilon;
  Real relative = 2 * (1 + std::sqrt(terms)) * epsilon;
  if (arithmetic != Arithmetic::ieee) relative += terms / 16 * epsilon;  // errors of truncation do not cancel
  if (arithmetic == Arithmetic::tf32) relative += 0x1p-8L;
  expected.tolerance += relative * typical_partial_sum();
  if (epsilon < limits_of(type).epsilon) expected.tolerance += nearly(type, value(), 0.5).tolerance;
  return expected;
}

}  // namespace kiln::reference
