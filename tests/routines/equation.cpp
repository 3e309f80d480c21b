#include "routines/equation.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kiln::test {
namespace {

Real squared(Number number) { return number.real() * number.real() + number.imag() * number.imag(); }

bool is_near(Number actual, const Expected& expected) {
  const Number error = actual - expected.value;
  return std::isfinite(expected.tolerance) && std::abs(error.real()) <= expected.tolerance &&
         std::abs(error.imag()) <= expected.tolerance;
}

std::string mismatch(Number actual, const Expected& expected) { return matches({actual}, {expected}).fault; }

int64_t depth_of(const std::vector<Term>& terms) {
  int64_t depth = 0;
  for (const Term& term : terms) depth += term.right ? term.left.columns() : 1;
  return depth;
}

Verdict compare_elements(Number scale, const HostMatrix& matrix, const std::vector<Term>& terms) {
  std::string first;
  int64_t wrong = 0;
  matrix.form.for_each_stored([&](int64_t row, int64_t column) {
    const Number actual = scale * matrix.at(row, column);
    const Expected expected = evaluate(terms, row, column).in(matrix.type);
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
    squares += squared(term);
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
      y[i].squares += squared(weight) * (running[end].squares - running[begin].squares);
    }
  }
}

Verdict compare_through_vector(Number scale, const HostMatrix& matrix, const std::vector<Term>& terms) {
  const Form& form = matrix.form;
  const Values x = Random().values(Type::float32, form.columns);
  std::vector<Total> actual(form.rows), expected(form.rows);
  add_product({scale, {&matrix}}, form, x, actual);
  for (const Term& term : terms) add_product(term, form, x, expected);

  // The errors of a row's elements add up like a random walk too.
  const Real relative = 4 * (1 + std::sqrt(static_cast<Real>(depth_of(terms)))) * limits_of(matrix.type).epsilon;
  for (int64_t i = 0; i < form.rows; ++i) {
    const Expected bound{expected[i].sum, relative * std::sqrt(expected[i].squares + actual[i].squares)};
    if (!is_near(actual[i].sum, bound)) {
      return {fmt::format("row {} times a vector: {}", i, mismatch(actual[i].sum, bound))};
    }
  }
  return {};
}

}  // namespace

Number Factor::at(int64_t row, int64_t column) const {
  if (op != Op::none) std::swap(row, column);
  const Number element = matrix->at(row, column);
  return op == Op::conjugate_transpose ? std::conj(element) : element;
}

Range Factor::nonzeros_in_row(int64_t row) const {
  const Range across = matrix->form.stored_in_row(row), down = matrix->form.stored_in_column(row);
  if (matrix->form.is_mirrored()) return {std::min(across.begin, down.begin), std::max(across.end, down.end)};
  return op == Op::none ? across : down;
}

Sum evaluate(const std::vector<Term>& terms, int64_t row, int64_t column) {
  Sum sum;
  for (const auto& [scale, left, right] : terms) {
    if (!right) {
      sum.add(scale * left.at(row, column));
      continue;
    }
    const auto [begin, end] = left.nonzeros_in_row(row);
    for (int64_t l = begin; l < end; ++l) sum.add(scale * left.at(row, l) * right->at(l, column));
  }
  return sum;
}

Verdict equals(Number scale, const HostMatrix& matrix, std::vector<Term> terms) {
  std::erase_if(terms, [](const Term& term) { return term.scale == Number(); });
  const int64_t rows = matrix.form.rows, columns = matrix.form.columns, depth = depth_of(terms);
  const bool is_large = std::min({rows, columns, depth}) > 4 && rows * columns * depth > 50'000;
  return is_large ? compare_through_vector(scale, matrix, terms) : compare_elements(scale, matrix, terms);
}

}  // namespace kiln::test
