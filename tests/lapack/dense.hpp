// Matrices on the host in long double, and the backward errors by which the solvers are judged.
#pragma once

#include <kiln/lapack.hpp>

#include "support/array.hpp"

namespace kiln::test {

struct Dense {
  int64_t rows = 0;
  int64_t columns = 0;
  Values values = Values(rows * columns);

  Number& operator()(int64_t i, int64_t j) { return values[i + j * rows]; }
  Number operator()(int64_t i, int64_t j) const { return values[i + j * rows]; }

  [[nodiscard]] Dense applied(Op op) const;
  [[nodiscard]] Dense adjoint() const { return applied(Op::conjugate_transpose); }
  [[nodiscard]] Dense corner(int64_t height, int64_t width) const;
  [[nodiscard]] Dense triangle(Uplo uplo, Diag diag = Diag::non_unit) const;
  [[nodiscard]] Real norm() const;  // the largest sum of a row. NaN if any element is
};

Dense operator*(const Dense& a, const Dense& b);
Dense operator-(Dense a, const Dense& b);

Dense random_matrix(Type type, int64_t rows, int64_t columns, std::uint64_t seed = 1);
// Its singular values fall evenly in their logarithm from 1 to 1 / condition. A definite one is Hermitian.
Dense with_condition(Type type, int64_t rows, int64_t columns, Real condition, bool is_definite = false,
                     std::uint64_t seed = 1);

// LAPACK's testers allow 30 * n * epsilon * scale. The n would hide real faults in large float matrices, so it is left
// out.
Verdict is_small(Type type, const Dense& residual, Real scale);

// The factors of one entry give back its matrix. Products are formed only with a few random columns.
Verdict is_cholesky_of(Type type, const Dense& a, Uplo uplo, const Dense& factors);
Verdict is_lu_of(Type type, const Dense& a, const Dense& factors, const Values& pivots);
Verdict is_qr_of(Type type, const Dense& a, const Dense& factors, const Values& tau);

// op(Q) * C for the reflectors that geqrf leaves.
Dense times_q(Op op, const Dense& factors, const Values& tau, Dense c);

// One matrix on the device, with padding between its lines.
class DeviceMatrix : public Array {
 public:
  DeviceMatrix(Device& device, Type type, const Dense& matrix, Layout layout = Layout::column_major)
      : Array(device, type, Shape::matrix(matrix.rows, matrix.columns, layout, Op::none, 3), matrix.values,
              {.offset = 1}) {}

  [[nodiscard]] int64_t ld() const { return shape().ld(); }
  // Also checks that nothing around the elements has changed.
  [[nodiscard]] Dense result() const;
};

// The elements of an output, after the same check.
Values guarded_values(const Array& array);

inline constexpr std::array layouts{Layout::column_major, Layout::row_major};

}  // namespace kiln::test

template <>
struct kiln::MemoryTraits<kiln::test::DeviceMatrix> : kiln::MemoryTraits<kiln::test::Array> {};
