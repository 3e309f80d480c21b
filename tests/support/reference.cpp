// Wraps arrays of values as the reference's matrices.
#include "support/reference.hpp"

namespace kiln::reference {
namespace {

// One entry of a batch of dense matrices.
Matrix matrix_in(const Values& values, Type type, int64_t rows, int64_t columns = 1, int64_t entry = 0) {
  return {type, Form{rows, columns}.padded(0),
          [=, &values](int64_t row, int64_t column) { return values.at((entry * columns + column) * rows + row); }};
}

Matrix vector_in(const Values& values, Type type) { return matrix_in(values, type, std::ssize(values)); }

void append(Expectation& expectation, const Equation& equation) {
  const Matrix& output = *equation.output;
  output.form.for_each_stored(
      [&](int64_t row, int64_t column) { expectation.push_back(equation.at(row, column).in(output.type)); });
}

Sum reduction(Routine routine, Type type, const Values& x, const Values& y = {}) {
  const Matrix first = vector_in(x, type), second = vector_in(y, type);
  // The result comes last, and is never read.
  return definition(routine, {{}, {}, {&first, &second, &second}}).front().at(0, 0);
}

}  // namespace

Values conjugated(Values values) {
  for (Number& value : values) value = std::conj(value);
  return values;
}

std::vector<Expectation> outputs(Routine routine, Type type, const Values& scalars,
                                 const std::vector<Values>& operands) {
  std::vector<Matrix> matrices;
  for (const Values& operand : operands) matrices.push_back(vector_in(operand, type));
  matrices.push_back({type, Form::vector(1)});  // a result, if the routine has one
  Arguments arguments{{}, scalars, {}};
  for (const Matrix& matrix : matrices) arguments.operands.push_back(&matrix);

  std::vector<Expectation> expectations;
  for (const Equation& equation : definition(routine, arguments)) append(expectations.emplace_back(), equation);
  return expectations;
}

Expectation axpby(Type type, Number alpha, const Values& x, Number beta, const Values& y) {
  const Matrix first = vector_in(x, type), second = matrix_in(y, type, std::ssize(x));
  Expectation expectation;
  append(expectation, definition(Routine::axpby, {{}, {alpha, beta}, {&first, &second}}).front());
  return expectation;
}

Sum dot(const Values& x, const Values& y) { return reduction(Routine::dotu, Type::complex_float64, x, y); }
Expected asum(Type type, const Values& x) { return reduction(Routine::asum, type, x).in(type); }
Expected nrm2(Type type, const Values& x) { return reduction(Routine::nrm2, type, x).in(type); }

int64_t iamax(Type type, const Values& x) {
  return std::llround(reduction(Routine::iamax, type, x).value().real()) - 1;
}
int64_t iamin(Type type, const Values& x) {
  return std::llround(reduction(Routine::iamin, type, x).value().real()) - 1;
}

Expectation gemm(Type type, Sizes sizes, Number alpha, const Values& a, const Values& b, Number beta, const Values& c) {
  const auto [m, n, k] = sizes;
  Expectation expectation;
  for (int64_t entry = 0; entry * m * n < std::ssize(c); ++entry) {
    const Matrix left = matrix_in(a, type, m, k, entry), right = matrix_in(b, type, k, n, entry);
    const Matrix output = matrix_in(c, type, m, n, entry);
    append(expectation, definition(Routine::gemm, {{}, {alpha, beta}, {&left, &right, &output}}).front());
  }
  return expectation;
}

}  // namespace kiln::reference
