// From Python's arguments to those of BLAS.
#pragma once

#include "stack.hpp"

namespace kiln::python {

// On a real type, "C" is "T".
Op op_of(const ArrayCall& call, const char* name, nb::handle trans, Type type);
// For a rank update, whose complex factor can only be left as it is or be mirrored like the output.
Op mirroring_op_of(const ArrayCall& call, const char* name, nb::handle trans, Type type, Op mirror);
Uplo uplo_of(const ArrayCall& call, nb::handle lower);
Diag diag_of(const ArrayCall& call, nb::handle unit_diagonal);
Side side_of(const ArrayCall& call, nb::handle side);
int64_t size_of(const ArrayCall& call, const char* name, nb::handle size);
// None leaves the mode of the process.
void use_compute_mode(ArrayCall& call, nb::handle compute);

// The rows and columns of op(matrix).
std::pair<int64_t, int64_t> sizes_after(Op op, const View& matrix);

// Of a new result: that of all the matrices given, or else row-major.
Layout common_layout(const auto&... matrices) {
  const bool by_columns = (... && (matrices.rank() == 2 && matrices.layout() == Layout::column_major));
  return by_columns ? Layout::column_major : Layout::row_major;
}

// The output of `alpha * product + beta * output`, whose factors hold `type`. Without it, beta must be 0.
Operand& accumulator(ArrayCall& call, const char* name, nb::handle array, nb::handle beta, ArrayCall::Result wanted);
// What a product of such factors gives.
ArrayCall::Result product_of(Type factors, Shape shape, Layout layout = Layout::row_major);
// What a reduction of such vectors gives, whose sums have the type `sums`.
ArrayCall::Result reduction_of(Type vectors, Type sums, Shape shape);
// What a search gives.
ArrayCall::Result indices_of(Shape shape);
// The same result with one of the types that it may have, unless dtype is None.
ArrayCall::Result with_dtype(const ArrayCall& call, nb::handle dtype, ArrayCall::Result wanted);
// Finishes a call of y = alpha * A * x + beta * y. BLAS leaves y alone if x is empty, but NumPy's product is then zero.
nb::object finish_product(ArrayCall& call, const Operand& x, Operand& y, nb::handle beta);

inline Address number(ArrayCall& call, Operand& operand) { return call.place(operand).address(); }
// With no gaps, as a copy if it has any.
const View& dense(ArrayCall& call, Operand& operand, Layout layout = Layout::row_major);
inline AdjacentEntries results(ArrayCall& call, Operand& operand) { return {{dense(call, operand), 0}}; }

// The increments that a routine takes.
enum class Steps { any, nonzero, positive, unit };

// The last axis of an operand.
SpacedEntries vector(ArrayCall& call, Operand& operand, Steps steps = Steps::nonzero);
// The same for a routine that takes no increment.
inline Entries unspaced(ArrayCall& call, Operand& operand) { return {vector(call, operand, Steps::unit).view, 1}; }
inline Address contiguous(ArrayCall& call, Operand& operand) { return unspaced(call, operand).view.address(); }

// The last two axes of an operand.
struct Matrix {
  const View& view;
  Layout layout;  // of the call
  int64_t ld;
  Op op = Op::none;
  bool is_flipped = false;  // it lies in the other layout, so the call sees its transpose, and `op` makes up for that

  [[nodiscard]] SpacedEntries entries() const { return {{view, 2}, ld}; }
  [[nodiscard]] Uplo seen(Uplo uplo) const { return is_flipped == (uplo == Uplo::lower) ? Uplo::upper : Uplo::lower; }
};

// In its own layout.
Matrix matrix(ArrayCall& call, Operand& operand);
// In the given one, as a copy if it has the other.
Matrix matrix(ArrayCall& call, Operand& operand, Layout layout);
// op(operand), for a call in the given layout. BLAS can flip it unless it is conjugated.
Matrix factor(ArrayCall& call, Operand& operand, Op op, Layout layout);
// The same for a routine that conjugates as it transposes, which can flip only a real operand.
Matrix hermitian_factor(ArrayCall& call, Operand& operand, Op op, Layout layout);
// An operand that is read with the same op as `first`, and so must lie as that does.
Matrix matrix_like(ArrayCall& call, Operand& operand, const Matrix& first);

}  // namespace kiln::python
