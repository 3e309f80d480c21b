#include "api/cpp/matrix_call.hpp"

#include "runtime/words.hpp"

namespace kiln::api {

using generator::MatrixView;
using std::int64_t;

MatrixCall::MatrixCall(const routines::Names& names, Type precision, const Queue& queue, Layout layout,
                       const Dependencies& dependencies, Batch batch, std::string_view manifest_lines)
    : CheckedCall(names, precision, queue, dependencies, batch, manifest_lines),
      by_columns_(layout == Layout::column_major) {
  require_enum("layout", layout, Layout::row_major);
  require_size("batch_size", this->batch());
}

void MatrixCall::set_output_size(int64_t m, int64_t n) {
  require_size("m", m);
  require_size("n", n);
  has_empty_output_ = m == 0 || n == 0;
}

MatrixView MatrixCall::general(const char* name, const Address& address, Access access, Op op, int64_t rows,
                               int64_t columns, int64_t ld, int64_t stride, std::optional<Type> type) const {
  const bool op_by_columns = by_columns_ == (op == Op::none);
  const int64_t length = op_by_columns ? rows : columns;
  const int64_t lines = op_by_columns ? columns : rows;
  if (ld < length) {
    refuse(CL_INVALID_VALUE, "ld{} is {}, but a {} of {} has {} {}", runtime::lower_case(name), ld,
           by_columns_ ? "column" : "row", name, length, by_columns_ ? "rows" : "columns");
  }
  if (ld < 1) refuse(CL_INVALID_VALUE, "ld{} is {}, but must be at least 1", runtime::lower_case(name), ld);

  const int64_t count = has_empty_output_ || length == 0 || lines == 0 ? 0 : reach(name, length, lines - 1, ld);
  const generator::VectorView first = entries(name, address, access, count, stride, type);
  // A single line may have any leading dimension, which must not overflow in a kernel's addresses.
  MatrixView view{first.memory,       first.type, length, lines, 1, lines > 1 ? ld : std::max<int64_t>(length, 1),
                  first.batch_stride, first.batch};
  view.conjugate = op == Op::conjugate_transpose && generator::is_complex(view.type);
  return op_by_columns ? view : view.transposed();
}

Type MatrixCall::output_type(const char* name, const Address& address) const {
  if (!generator::is_16_bit(type())) return generator::sum_type(type());
  if (generator::sum_type(address.type) != Type::float32)
    refuse(CL_INVALID_VALUE, "{} holds {}, but must hold float, half or bfloat16", name, name_of(address.type));
  return address.type;
}

// Row-major storage is the column-major storage of the transpose.
MatrixView MatrixCall::band(const char* name, const Address& address, Access access, BandShape shape) const {
  if (!by_columns_) shape = {shape.columns, shape.rows, shape.above, shape.below, shape.ld};
  const int64_t diagonals = reach(name, reach(name, 1, shape.below, 1), shape.above, 1);
  if (shape.ld < diagonals) {
    refuse(CL_INVALID_VALUE, "ld{} is {}, but {} has {} diagonals", runtime::lower_case(name), shape.ld, name,
           diagonals);
  }
  const int64_t count = shape.rows == 0 || shape.columns == 0 ? 0 : reach(name, diagonals, shape.columns - 1, shape.ld);
  MatrixView view{memory(name, address, access, type(), count) + shape.above,
                  type(),
                  shape.rows,
                  shape.columns,
                  1,
                  shape.columns > 1 ? shape.ld - 1 : 0};
  view.below = shape.below;
  view.above = shape.above;
  return by_columns_ ? view : view.transposed();
}

MatrixView MatrixCall::packed(const char* name, const Address& address, Access access, Uplo uplo, int64_t n) const {
  const int64_t count = reach(name, n, n, n) / 2;
  const bool lines_shrink = by_columns_ == (uplo == Uplo::lower);
  MatrixView view{memory(name, address, access, type(), count), type(), n, n, 1, lines_shrink ? n : 0};
  view.column_stride_growth = lines_shrink ? -1 : 1;
  return by_columns_ ? view : view.transposed();
}

MatrixView MatrixCall::triangle(const char* name, const Address& address, Access access, Uplo uplo, int64_t n,
                                const Storage& storage) const {
  require_enum("uplo", uplo, Uplo::lower);
  require_size("n", n);
  if (const auto* full = std::get_if<Full>(&storage))
    return general(name, address, access, Op::none, n, n, full->ld, full->stride).triangle(uplo);
  if (const auto* banded = std::get_if<Band>(&storage)) {
    require_size("k", banded->k);
    const bool is_lower = uplo == Uplo::lower;
    return band(name, address, access, {n, n, is_lower ? banded->k : 0, is_lower ? 0 : banded->k, banded->ld});
  }
  return packed(name, address, access, uplo, n).triangle(uplo);
}

MatrixView MatrixCall::applied(const char* name, Op op, const MatrixView& view) const {
  require_enum(name, op, Op::conjugate_transpose);
  if (op == Op::none) return view;
  return op == Op::transpose ? view.transposed() : view.adjoint();
}

generator::ScalarOperand MatrixCall::real_scalar(const char* name, const Scalar& value) const {
  generator::ScalarOperand operand = scalar(name, value, generator::real_type(type()));
  operand.imaginary_factor = 0;
  return operand;
}

}  // namespace kiln::api
