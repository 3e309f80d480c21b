#include "routines/equation.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kiln::test {
namespace {

using reference::Expression;
using reference::Form;
using reference::Matrix;
using reference::squared_modulus;
using reference::Term;

bool is_near(Number actual, const Expected& expected) {
  return std::isfinite(std::abs(expected.value) + expected.tolerance) && expected.admits(actual);
}

std::string mismatch(Number actual, const Expected& expected) { return matches({actual}, {expected}).fault; }

int64_t depth_of(const Expression& expression) {
  int64_t depth = 0;
  for (const auto& [scale, left, right] : expression.terms)
    depth += !right || left.is_diagonal || right->is_diagonal ? 1 : left.columns();
  return depth;
}

Verdict compare_elements(const Matrix& matrix, const Expression& expression) {
  std::string first;
  int64_t wrong = 0;
  matrix.form.for_each_stored([&](int64_t row, int64_t column) {
    const Number actual = matrix.at(row, column);
    Expected expected = expression.at(row, column).in(matrix.type);
    if (generator::is_16_bit(matrix.type))
      expected.tolerance += reference::storage_error(matrix.type, std::abs(expected.value) + expected.tolerance);
    if (!is_near(actual, expected) && wrong++ == 0) {
      first = fmt::format("({}, {}): {}", row, column, mismatch(actual, expected));
    }
  });
  if (wrong == 0) return {};
  return {fmt::format("{} elements are wrong, first {}", wrong, first)};
}

struct Total {
  Number sum;
  Real squares = 0;

  void add(Number term) {
    sum += term;
    squares += squared_modulus(term);
  }
};

// Adds the product of x and the part of the term that `form` stores. Running totals along the rows of the right
// factor give each row of a triangle its share in one subtraction.
void add_product(const Term& term, const Form& form, const Values& x, std::vector<Total>& y) {
  if (!term.right) {
    form.for_each_stored([&](int64_t i, int64_t j) { y[i].add(term.scale * term.left.at(i, j) * x[j]); });
    return;
  }
  std::vector<Total> running(form.columns + 1);
  for (int64_t l = 0; l < term.left.columns(); ++l) {
    for (int64_t j = 0; j < form.columns; ++j) {
      running[j + 1] = running[j];
      running[j + 1].add(term.right->at(l, j) * x[j]);
    }
    for (int64_t i = 0; i < form.rows; ++i) {
      const auto [begin, end] = form.stored_in_row(i);
      const Number weight = term.scale * term.left.at(i, l);
      y[i].sum += weight * (running[end].sum - running[begin].sum);
      y[i].squares += squared_modulus(weight) * (running[end].squares - running[begin].squares);
    }
  }
}

Verdict compare_through_vector(const Matrix& matrix, const Expression& expression) {
  const Form& form = matrix.form;
  const Values x = Random().values(Type::float32, form.columns);
  std::vector<Total> actual(form.rows), expected(form.rows);
  add_product({1, {&matrix}}, form, x, actual);
  for (const Term& term : expression.terms) add_product(term, form, x, expected);

  // The errors of a row's elements add up like a random walk too.
  const Real relative = 4 * (1 + std::sqrt(static_cast<Real>(depth_of(expression)))) * limits_of(matrix.type).epsilon;
  for (int64_t i = 0; i < form.rows; ++i) {
    const Expected bound{expected[i].sum, relative * std::sqrt(expected[i].squares + actual[i].squares)};
    if (!is_near(actual[i].sum, bound)) {
      return {fmt::format("row {} times a vector: {}", i, mismatch(actual[i].sum, bound))};
    }
  }
  return {};
}

}  // namespace

Verdict equals(const Matrix& matrix, const Expression& expression) {
  const int64_t rows = matrix.form.rows, columns = matrix.form.columns, depth = depth_of(expression);
  const bool is_large = std::min({rows, columns, depth}) > 4 && rows * columns * depth > 50'000;
  const bool is_plain = !expression.has_real_diagonal && !generator::is_16_bit(matrix.type);
  return is_large && is_plain ? compare_through_vector(matrix, expression) : compare_elements(matrix, expression);
}

}  // namespace kiln::test
