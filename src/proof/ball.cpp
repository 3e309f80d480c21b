#include "proof/ball.hpp"

namespace kiln::proof {
namespace {

using Floats = std::numeric_limits<float>;
using Doubles = std::numeric_limits<double>;

// Far more than OpenCL allows. A proof looks for broken code, and a sloppy exp is no reason to refuse a call.
constexpr double library_epsilons = 256;

// The host works in double, so it has not rounded a sum or product of such numbers otherwise than a kernel would.
bool is_normal_float(double value) {
  const double size = std::abs(value);
  return value == 0 || (size >= Floats::min() && size <= Floats::max() && static_cast<float>(value) == value);
}

}  // namespace

Ball equal(Ball x, Ball y) {
  if (x.is_exact() && y.is_exact()) return truth(x.middle == y.middle);
  return x.most() < y.least() || y.most() < x.least() ? truth(false) : unknown;
}

Ball less(Ball x, Ball y) {
  if (x.most() < y.least()) return truth(true);
  return x.least() >= y.most() ? truth(false) : unknown;
}

Arithmetic::Arithmetic(Type type)
    : epsilon_(generator::is_double(type) ? Doubles::epsilon() : Floats::epsilon()),
      smallest_(generator::is_double(type) ? Doubles::min() : Floats::min()),
      largest_(generator::is_double(type) ? Doubles::max() : Floats::max()) {}

Ball Arithmetic::widened(Ball x, double epsilons) const {
  x.radius += epsilons * epsilon_ * x.largest_magnitude() + smallest_;
  return x.largest_magnitude() <= largest_ ? x : unknown;
}

Ball Arithmetic::approximated(double least, double most) const {
  return widened({least / 2 + most / 2, std::abs(most / 2 - least / 2)}, library_epsilons);
}

// Twice, for the host's own rounding.
Ball Arithmetic::rounded(Ball x) const {
  return x.is_exact() && (is_normal_float(x.middle) || std::isinf(x.middle)) ? x : widened(x, 2);
}

Ball Arithmetic::add(Ball x, Ball y) const {
  const bool has_infinity = (std::isinf(x.middle) || std::isinf(y.middle)) && x.is_known() && y.is_known();
  return rounded({x.middle + y.middle, has_infinity ? 0 : x.radius + y.radius});
}

Ball Arithmetic::multiply(Ball x, Ball y) const {
  return rounded({x.middle * y.middle, x.largest_magnitude() * y.radius + x.radius * std::abs(y.middle)});
}

// Drivers multiply by an inverse, which they may flush to zero.
Ball Arithmetic::divide(Ball x, Ball y) const {
  if (abs(y).least() <= 0) return unknown;
  return multiply(x, approximated(1 / y.most(), 1 / y.least()));
}

Ball Arithmetic::square_root(Ball x) const {
  return x.least() < 0 ? unknown : approximated(std::sqrt(x.least()), std::sqrt(x.most()));
}

Ball Arithmetic::exponential(Ball x) const {
  if (std::isinf(x.middle) && x.is_known()) return {std::exp(x.middle)};
  return widened(approximated(std::exp(x.least()), std::exp(x.most())), x.largest_magnitude());
}

Ball Arithmetic::logarithm(Ball x) const {
  return monotonic(x, [](double at) { return std::log(at); });
}

// Drivers derive some from exp or log, so their error is not small near 0.
Ball Arithmetic::monotonic(Ball x, double (*function)(double)) const {
  if (!x.is_known()) return unknown;
  return add(approximated(function(x.least()), function(x.most())), {0, library_epsilons * epsilon_});
}

Ball Arithmetic::wave(Ball x, double (*function)(double)) const {
  return rounded({function(x.middle), x.radius + library_epsilons * epsilon_ * (1 + std::abs(x.middle))});
}

Ball Arithmetic::sum(std::span<const Ball> terms) const {
  Ball total;
  double size = 0;
  bool are_integers = true;
  for (const Ball term : terms) {
    total = {total.middle + term.middle, total.radius + term.radius};
    size += term.largest_magnitude();
    are_integers &= term.is_exact() && term.middle == std::rint(term.middle);
  }
  if (are_integers && size * Floats::epsilon() <= 1) return total;
  if (!(size <= largest_)) return unknown;
  return rounded({total.middle, total.radius + static_cast<double>(terms.size()) * (epsilon_ * size + smallest_)});
}

}  // namespace kiln::proof
