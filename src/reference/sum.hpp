// Expected results, and the bound on how far rounding may take a library from them.
#pragma once

#include <algorithm>
#include <optional>

#include "reference/numbers.hpp"
#include "reference/total.hpp"

namespace kiln::reference {

// A right answer, and how far a result may lie from it. Only NaN matches NaN.
struct Expected {
  Number value;
  Real tolerance = 0;
  bool bounds_modulus = false;  // of the error, and not only each of its parts

  [[nodiscard]] bool admits(Number actual) const;
};

// Within some epsilons of the value's modulus, and as many steps between subnormal numbers.
Expected nearly(Type type, Number value, Real epsilons);

enum class Arithmetic {
  ieee,
  tensor_cores,  // which truncate a sum after every few terms
  tf32,          // the same, on factors with 10 bits of fraction
};

// A sum in long double, with a bound for the error of the same sum in a narrower type and any order.
//
// The worst-case bound, n * epsilon * the sum of the magnitudes, would let whole terms go missing from a few thousand
// floats. Rounding errors add up like a random walk instead, so this one is sqrt(n) * epsilon * the size of a partial
// sum. It notices one lost term among 100,000 floats of either sign; for more, use integers and compare exactly.
class Sum {
 public:
  Sum() = default;
  // A result that is not a sum, and so brings its own tolerance.
  explicit Sum(const Expected& known) : total_(known.value), allowance_(known.tolerance) {}

  Sum& add(Number term, int64_t times = 1) {
    total_.add(static_cast<Real>(times) * term);
    squares_ += static_cast<Real>(times) * squared_modulus(term);
    terms_ += times;
    return *this;
  }
  Sum& add(const Sum& other);
  Sum& scale(Number factor);
  void drop_imaginary_part() { total_ = Total<Real>(value().real()); }
  // For an error that the terms had before they were added.
  Sum& allow(Real error);
  // The additions are made in this type, which may be wider than that of the result.
  Sum& add_in(Type type);

  [[nodiscard]] Number value() const { return total_.value(); }
  [[nodiscard]] Real typical_partial_sum() const;
  // For a 16-bit type, before the result is stored. Integers must be exact.
  [[nodiscard]] Expected in(Type type, Arithmetic arithmetic = Arithmetic::ieee) const;

 private:
  Total<Real> total_;
  Real squares_ = 0;
  int64_t terms_ = 0;
  Real allowance_ = 0;
  std::optional<Type> accumulator_;
};

// Of `count` terms that repeat after `period`, visits the index of each distinct one and how often it occurs.
void for_each_distinct(int64_t count, int64_t period, const auto& visit) {
  const int64_t periods = count / period, rest = count % period;
  for (int64_t i = 0; i < std::min(count, period); ++i) visit(i, periods + (i < rest ? 1 : 0));
}

}  // namespace kiln::reference
