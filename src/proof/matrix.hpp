// A small dense matrix on the host. Its elements are integers, so floats hold all its sums and products exactly.
#pragma once

#include "proof/cell.hpp"

namespace kiln::proof {

class Matrix {
 public:
  Matrix(int64_t rows, int64_t columns, bool is_complex);
  // One entry as a kernel sees it: conjugated if the view says so, and with zeros for what does not exist.
  Matrix(const MatrixView& view, int64_t entry);

  [[nodiscard]] Complex operator()(int64_t row, int64_t column) const;
  void set(int64_t row, int64_t column, Complex value);

  Matrix& operator+=(const Matrix& other);

  friend Matrix product(const Matrix& a, const Matrix& b, int64_t first, int64_t depth);

 private:
  int64_t rows_;
  int64_t columns_;
  // By columns. With the parts apart, the products vectorise.
  std::vector<float> re_;
  std::vector<float> im_;  // empty if it is real
};

// A times B, or that part of it which `depth` steps from `first` on make.
Matrix product(const Matrix& a, const Matrix& b, int64_t first = 0, int64_t depth = generator::all_diagonals);

// A symmetric or Hermitian matrix, as the kernels take it and as the host does.
inline Matrix both_triangles(const MatrixView& triangle, int64_t entry) {
  Matrix whole(triangle, entry);
  return whole += Matrix(triangle.mirrored(), entry);
}

inline MatrixView as_column(const VectorView& vector, int64_t length) { return as_row(vector, length).transposed(); }

}  // namespace kiln::proof
