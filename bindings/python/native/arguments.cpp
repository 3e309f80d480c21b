// Reads the options of a call, and describes its arrays with increments and leading dimensions.
#include "arguments.hpp"

namespace kiln::python {
namespace {

bool is_word(nb::handle given, const char* word) {
  return nb::isinstance<nb::str>(given) && PyUnicode_CompareWithASCIIString(given.ptr(), word) == 0;
}

// Not any truth value, or lower="U" would mean the lower triangle.
bool flag_of(const ArrayCall& call, const char* name, nb::handle flag) {
  if (!PyIndex_Check(flag.ptr()) && !is_word(nb::str(nb::getattr(flag, "dtype", nb::none())), "bool"))
    call.refuse_class(name, flag, "True or False");
  return static_cast<bool>(nb::bool_(flag));
}

}  // namespace

Op op_of(const ArrayCall& call, const char* name, nb::handle trans, Type type) {
  if (is_word(trans, "N")) return Op::none;
  if (is_word(trans, "T")) return Op::transpose;
  if (is_word(trans, "C")) return generator::is_complex(type) ? Op::conjugate_transpose : Op::transpose;
  call.refuse("{} is {}, but must be 'N', 'T' or 'C'", name, nb::repr(trans).c_str());
}

Op mirroring_op_of(const ArrayCall& call, const char* name, nb::handle trans, Type type, Op mirror) {
  const Op op = op_of(call, name, trans, type);
  if (op == Op::none || op == mirror || !generator::is_complex(type)) return op;
  call.refuse("{} is {}, but must be 'N' or '{}'", name, nb::repr(trans).c_str(), mirror == Op::transpose ? 'T' : 'C');
}

Uplo uplo_of(const ArrayCall& call, nb::handle lower) {
  return flag_of(call, "lower", lower) ? Uplo::lower : Uplo::upper;
}

Diag diag_of(const ArrayCall& call, nb::handle unit_diagonal) {
  return flag_of(call, "unit_diagonal", unit_diagonal) ? Diag::unit : Diag::non_unit;
}

Side side_of(const ArrayCall& call, nb::handle side) {
  if (is_word(side, "left")) return Side::left;
  if (is_word(side, "right")) return Side::right;
  call.refuse("side is {}, but must be 'left' or 'right'", nb::repr(side).c_str());
}

int64_t size_of(const ArrayCall& call, const char* name, nb::handle size) {
  constexpr int64_t most = int64_t{1} << 56;
  if (!PyIndex_Check(size.ptr())) call.refuse_class(name, size, "an integer");
  int64_t value = 0;
  if (!nb::try_cast(size, value) || value < 0 || value > most)
    call.refuse("{} is {}, but must be from 0 to {}", name, nb::str(size).c_str(), most);
  return value;
}

void use_compute_mode(ArrayCall& call, nb::handle compute) {
  if (compute.is_none()) return;
  if (is_word(compute, "standard")) return call.set_compute_mode(ComputeMode::standard);
  if (is_word(compute, "tf32")) return call.set_compute_mode(ComputeMode::tf32);
  if (is_word(compute, "split")) return call.set_compute_mode(ComputeMode::split);
  call.refuse("compute is {}, but must be 'standard', 'tf32' or 'split'", nb::repr(compute).c_str());
}

std::pair<int64_t, int64_t> sizes_after(Op op, const View& matrix) {
  const int64_t rows = matrix.rows().size, columns = matrix.columns().size;
  return op == Op::none ? std::pair(rows, columns) : std::pair(columns, rows);
}

Operand& accumulator(ArrayCall& call, const char* name, nb::handle array, nb::handle beta, ArrayCall::Result wanted) {
  if (is_instance(beta, imports().device_array) || call.scalar("beta", beta, precisions).value() != 0.0) {
    if (array.is_none()) call.refuse("beta is not 0, so {} must be given", name);
    wanted.access = Access::update;
  }
  return call.result(name, array, wanted);
}

ArrayCall::Result product_of(Type factors, Shape shape, Layout layout) {
  if (factors == Type::int8) return {Type::int32, std::move(shape), Access::write, layout, Type::float32};
  return {factors, std::move(shape), Access::write, layout, halves.contain(factors) ? halves | Type::float32 : factors};
}

ArrayCall::Result reduction_of(Type vectors, Type sums, Shape shape) {
  return {.type = sums, .shape = std::move(shape), .other_types = halves.contain(vectors) ? vectors : sums};
}

ArrayCall::Result indices_of(Shape shape) {
  return {.type = Type::int64, .shape = std::move(shape), .other_types = Types(Type::int32) | Type::uint32};
}

ArrayCall::Result with_dtype(const ArrayCall& call, nb::handle dtype, ArrayCall::Result wanted) {
  if (dtype.is_none()) return wanted;
  const nb::object named = imports().arrays.attr("as_dtype")(dtype);
  if (named.is_none()) call.refuse_type("dtype is {}, which NumPy does not know", nb::repr(dtype).c_str());
  const std::optional<Type> type = type_of_dtype(named);
  if (const Types types = wanted.other_types | wanted.type; !type || !types.contain(*type))
    call.refuse_type("dtype is {}, but must be {}", nb::str(named).c_str(), types.names());
  wanted.other_types = wanted.type = *type;
  return wanted;
}

nb::object finish_product(ArrayCall& call, const Operand& x, Operand& y, nb::handle beta) {
  if (x.columns().size == 0 && y.elements() > 0)
    call.scale(call.place(y), call.scalar("beta", beta, generator::sum_type(x.type)));
  return call.finish(y);
}

const View& dense(ArrayCall& call, Operand& operand, Layout layout) {
  return call.place(operand, operand.axes == View::dense(operand.type, operand.shape(), layout).axes, layout);
}

SpacedEntries vector(ArrayCall& call, Operand& operand, Steps steps) {
  const int64_t step = operand.step(operand.columns());
  const bool fits = steps == Steps::any || step == 1 || (steps == Steps::positive && step > 0) ||
                    (steps == Steps::nonzero && step != 0);
  const View& view = call.place(operand, fits);
  const Axis& axis = view.columns();
  return {{view, 1, std::min<int64_t>(0, (axis.size - 1) * axis.stride)}, view.step(axis)};
}

Matrix matrix(ArrayCall& call, Operand& operand) { return matrix(call, operand, operand.layout()); }

Matrix matrix(ArrayCall& call, Operand& operand, Layout layout) {
  const View& view = call.place(operand, operand.leading_dimension(layout).has_value(), layout);
  return {view, layout, view.leading_dimension(layout).value()};
}

Matrix factor(ArrayCall& call, Operand& operand, Op op, Layout layout) {
  const bool can_flip = op != Op::conjugate_transpose && !operand.leading_dimension(layout);
  const Matrix stored = matrix(call, operand, can_flip ? operand.layout() : layout);
  if (stored.layout == layout) return {stored.view, layout, stored.ld, op};
  return {stored.view, layout, stored.ld, op == Op::none ? Op::transpose : Op::none, true};
}

Matrix hermitian_factor(ArrayCall& call, Operand& operand, Op op, Layout layout) {
  if (!generator::is_complex(operand.type)) return factor(call, operand, op, layout);
  const Matrix stored = matrix(call, operand, layout);
  return {stored.view, layout, stored.ld, op};
}

Matrix matrix_like(ArrayCall& call, Operand& operand, const Matrix& first) {
  // Not the layout of the first one's view, because a single line has both.
  const Layout other = first.layout == Layout::row_major ? Layout::column_major : Layout::row_major;
  const Matrix stored = matrix(call, operand, first.is_flipped ? other : first.layout);
  return {stored.view, first.layout, stored.ld, first.op, first.is_flipped};
}

}  // namespace kiln::python
