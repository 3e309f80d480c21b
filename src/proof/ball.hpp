// Ball arithmetic: each number has a radius, which covers every result that a right kernel may give for it.
//
// The radius stays 0 while results are exact, as most are on the small integers of a proof. It becomes infinite where
// the host cannot tell, as after an overflow, and such a number is not checked. An infinite constant stays exact
// through what a mask does with it: sums, choices and exp.
#pragma once

#include <cmath>
#include <complex>
#include <limits>
#include <span>

#include "generator/types.hpp"

namespace kiln::proof {

using Complex = std::complex<double>;

struct Ball {
  double middle = 0;
  double radius = 0;

  [[nodiscard]] bool is_known() const { return std::isfinite(radius); }
  [[nodiscard]] bool is_exact() const { return radius == 0; }
  [[nodiscard]] double least() const { return middle - radius; }
  [[nodiscard]] double most() const { return middle + radius; }
  [[nodiscard]] double largest_magnitude() const { return std::abs(middle) + radius; }
};

inline constexpr Ball unknown{0, std::numeric_limits<double>::infinity()};

struct Number {
  Number(Ball re = {}, Ball im = {}) : re(re), im(im) {}
  Number(Complex value, double radius = 0) : re{value.real(), radius}, im{value.imag(), radius} {}

  Ball re;
  Ball im;
};

inline Ball operator-(Ball x) { return {-x.middle, x.radius}; }
inline Ball abs(Ball x) { return {std::abs(x.middle), x.radius}; }
inline Ball max(Ball x, Ball y) { return {std::max(x.middle, y.middle), std::max(x.radius, y.radius)}; }
inline Ball min(Ball x, Ball y) { return -max(-x, -y); }

// A truth is 0, 1 or unknown.
inline Ball truth(bool holds) { return {holds ? 1.0 : 0.0}; }
Ball equal(Ball x, Ball y);
Ball less(Ball x, Ball y);

// The operations that round, in the precision of a type. They allow for fused multiply-adds, for subnormal numbers that
// are flushed to zero, and for a kernel that computes in a wider type.
class Arithmetic {
 public:
  explicit Arithmetic(Type type);

  [[nodiscard]] Ball rounded(Ball x) const;
  [[nodiscard]] Ball add(Ball x, Ball y) const;
  [[nodiscard]] Ball multiply(Ball x, Ball y) const;
  [[nodiscard]] Ball divide(Ball x, Ball y) const;
  [[nodiscard]] Ball square_root(Ball x) const;
  [[nodiscard]] Ball exponential(Ball x) const;
  [[nodiscard]] Ball logarithm(Ball x) const;
  // Any other function of the driver's library that only rises, and one whose slope is at most 1.
  [[nodiscard]] Ball monotonic(Ball x, double (*function)(double)) const;
  [[nodiscard]] Ball wave(Ball x, double (*function)(double)) const;
  // In any order.
  [[nodiscard]] Ball sum(std::span<const Ball> terms) const;

  [[nodiscard]] double epsilon() const { return epsilon_; }

 private:
  [[nodiscard]] Ball widened(Ball x, double epsilons) const;
  // The result of a function of the driver's library, whose exact value is in this range.
  [[nodiscard]] Ball approximated(double least, double most) const;

  double epsilon_;
  double smallest_;
  double largest_;
};

}  // namespace kiln::proof
