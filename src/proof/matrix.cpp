#include "proof/matrix.hpp"

#include <functional>

namespace kiln::proof {

Matrix::Matrix(int64_t rows, int64_t columns, bool is_complex)
    : rows_(rows), columns_(columns), re_(rows * columns), im_(is_complex ? rows * columns : 0) {}

Matrix::Matrix(const MatrixView& view, int64_t entry)
    : Matrix(view.rows, view.columns, generator::is_complex(view.type)) {
  for_each_element(view, [&](int64_t row, int64_t column) {
    const Complex value = Cell(view, entry, row, column).value();
    set(row, column, view.real_diagonal && row == column ? value.real() : view.conjugate ? std::conj(value) : value);
  });
}

void Matrix::set(int64_t row, int64_t column, Complex value) {
  re_[row + column * rows_] = static_cast<float>(value.real());
  if (!im_.empty()) im_[row + column * rows_] = static_cast<float>(value.imag());
}

Complex Matrix::operator()(int64_t row, int64_t column) const {
  return {re_[row + column * rows_], im_.empty() ? 0 : im_[row + column * rows_]};
}

Matrix& Matrix::operator+=(const Matrix& other) {
  std::ranges::transform(re_, other.re_, re_.begin(), std::plus());
  std::ranges::transform(im_, other.im_, im_.begin(), std::plus());
  return *this;
}

Matrix product(const Matrix& a, const Matrix& b, int64_t first, int64_t depth) {
  Matrix c(a.rows_, b.columns_, !a.im_.empty());
  using Part = std::vector<float>;
  const auto add = [&, m = a.rows_, k = a.columns_](Part& to, float sign, const Part& left, const Part& right) {
    for (int64_t column = 0; column < c.columns_; ++column) {
      for (int64_t step = first; step < std::min(k, first + depth); ++step) {
        const float factor = sign * right[step + column * k];
        for (int64_t row = 0; row < m; ++row) to[row + column * m] += left[row + step * m] * factor;
      }
    }
  };
  add(c.re_, 1, a.re_, b.re_);
  if (c.im_.empty()) return c;
  add(c.re_, -1, a.im_, b.im_);
  add(c.im_, 1, a.re_, b.im_);
  add(c.im_, 1, a.im_, b.re_);
  return c;
}

}  // namespace kiln::proof
