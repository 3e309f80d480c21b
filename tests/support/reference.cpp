#include "support/reference.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

namespace kiln::test::reference {
namespace {

Real magnitude(Number x) { return std::abs(x.real()) + std::abs(x.imag()); }

template <class Better>
int64_t first_best(Type type, const Values& x, Better is_better) {
  const auto key = [type](Number element) { return rounded(type, magnitude(element)).real(); };
  int64_t best = 0;
  for (int64_t i = 0; i < std::ssize(x); ++i) {
    if (std::isnan(key(x[i]))) return i;
    if (is_better(key(x[i]), key(x[best]))) best = i;
  }
  return best;
}

}  // namespace

Values conjugated(Values values) {
  for (Number& value : values) value = std::conj(value);
  return values;
}

Expectation axpby(Type type, Number alpha, const Values& x, Number beta, const Values& y) {
  Expectation result(x.size());
  for (std::size_t i = 0; i < x.size(); ++i) {
    Sum sum;
    if (alpha != Number()) sum.add(alpha * x[i]);
    if (beta != Number()) sum.add(beta * y.at(i));
    result[i] = sum.in(type);
  }
  return result;
}

Sum dot(const Values& x, const Values& y) {
  Sum sum;
  for (std::size_t i = 0; i < x.size(); ++i) sum.add(x[i] * y.at(i));
  return sum;
}

Expected asum(Type type, const Values& x) {
  Sum sum;
  for (const Number& element : x) sum.add(magnitude(element));
  return sum.in(type);
}

Expected nrm2(Type type, const Values& x) {
  Real scale = 0;  // long double is not wider than double everywhere
  for (const Number& element : x) scale = std::max({scale, std::abs(element.real()), std::abs(element.imag())});
  Real squares = 0;
  for (const Number& element : x) squares += scale > 0 ? std::norm(element / scale) : 0;
  return nearly(type, scale * std::sqrt(squares), 4 + std::sqrt(static_cast<Real>(x.size())) / 2);
}

int64_t iamax(Type type, const Values& x) { return first_best(type, x, std::greater()); }
int64_t iamin(Type type, const Values& x) { return first_best(type, x, std::less()); }

Expectation gemm(Type type, Sizes sizes, Number alpha, const Values& a, const Values& b, Number beta, const Values& c) {
  const auto [m, n, k] = sizes;
  Expectation result(c.size());
  for (int64_t element = 0; element < std::ssize(c); ++element) {
    const int64_t row = element % m, column = element / m, entry = column / n;
    Sum sum;
    if (alpha != Number()) {
      for (int64_t l = 0; l < k; ++l) sum.add(a[(entry * k + l) * m + row] * b[column * k + l]);
      sum.scale(alpha);
    }
    if (beta != Number()) sum.add(beta * c[element]);
    result[element] = sum.in(type);
  }
  return result;
}

}  // namespace kiln::test::reference
