#include "routines/matrix_cases.hpp"

#include <fmt/format.h>

namespace kiln::test {
namespace {

using enum Definition;
using enum Format;
using enum Routine;
using enum Structure;

constexpr int scalars = has_alpha | has_beta;
constexpr int triangle = has_uplo | has_transa | has_diag;

constexpr std::array traits{
    Traits{"gemv", product, full, general, has_transa | scalars},
    Traits{"gbmv", product, band, general, has_transa | scalars},
    Traits{"symv", product, full, hermitian, has_uplo | scalars},
    Traits{"sbmv", product, band, hermitian, has_uplo | scalars},
    Traits{"spmv", product, packed, hermitian, has_uplo | scalars},
    Traits{"trmv", multiply, full, triangular, triangle},
    Traits{"tbmv", multiply, band, triangular, triangle},
    Traits{"tpmv", multiply, packed, triangular, triangle},
    Traits{"trsv", solve, full, triangular, triangle},
    Traits{"tbsv", solve, band, triangular, triangle},
    Traits{"tpsv", solve, packed, triangular, triangle},
    Traits{"ger", product, full, general, has_alpha},
    Traits{"gerc", product, full, general, has_alpha},
    Traits{"syr", rank_k, full, hermitian, has_uplo | has_alpha},
    Traits{"spr", rank_k, packed, hermitian, has_uplo | has_alpha},
    Traits{"syr2", rank_2k, full, hermitian, has_uplo | has_alpha},
    Traits{"spr2", rank_2k, packed, hermitian, has_uplo | has_alpha},
    Traits{"gemmt", product, full, triangular, has_uplo | has_transa | has_transb | scalars},
    Traits{"symm", product, full, symmetric, has_side | has_uplo | scalars},
    Traits{"hemm", product, full, hermitian, has_side | has_uplo | scalars},
    Traits{"syrk", rank_k, full, symmetric, has_uplo | has_transa | scalars},
    Traits{"herk", rank_k, full, hermitian, has_uplo | has_transa | scalars},
    Traits{"syr2k", rank_2k, full, symmetric, has_uplo | has_transa | scalars},
    Traits{"her2k", rank_2k, full, hermitian, has_uplo | has_transa | scalars},
    Traits{"trmm", multiply, full, triangular, has_side | triangle | has_alpha},
    Traits{"trsm", solve, full, triangular, has_side | triangle | has_alpha},
    Traits{"omatcopy", sum, full, general, has_transa | has_alpha},
    Traits{"imatcopy", rearrange, full, general, has_transa | has_alpha},
    Traits{"omatadd", sum, full, general, has_transa | has_transb | scalars},
};

Form spaced(Form form, const Spacing& spacing) {
  form.ld = std::max<int64_t>(form.line_length(), 1) + spacing.padding;
  if (spacing.aligned) form.ld += (16 - form.ld % 16) % 16;
  return form;
}

}  // namespace

const Traits& traits_of(Routine routine) { return traits.at(static_cast<std::size_t>(routine)); }

bool exists(Routine routine, Type type) {
  return is_complex(type) || (routine != gerc && routine != hemm && routine != herk && routine != her2k);
}

MatrixCase MatrixCase::normalised(Type type) const {
  const Traits& its = traits_of(routine);
  const auto lacks = [&](Option option) { return (its.options & option) == 0; };
  MatrixCase which = *this;
  if (lacks(has_uplo)) which.uplo = Uplo::upper;
  if (lacks(has_transa)) which.transa = Op::none;
  if (lacks(has_transb)) which.transb = Op::none;
  if (lacks(has_diag)) which.diag = Diag::non_unit;
  if (lacks(has_side)) which.side = Side::left;
  if (lacks(has_alpha)) which.alpha = 1;
  if (lacks(has_beta)) which.beta = routine == omatcopy ? 0 : 1;

  if (routine == ger) which.transb = Op::transpose;
  if (routine == gerc) which.transb = Op::conjugate_transpose;
  if (its.definition == rank_k || its.definition == rank_2k) {
    if (which.transa != Op::none && is_complex(type)) {
      which.transa = its.structure == hermitian ? Op::conjugate_transpose : Op::transpose;
    }
    which.transb = which.transa;
  }
  if (overwrites == Overwrites::a) which.transa = Op::none;
  if (overwrites == Overwrites::b) which.transb = Op::none;
  return which;
}

std::array<Form, 3> MatrixCase::forms() const {
  enum Operand { a, b, c };
  const int64_t m = dimensions.m, n = dimensions.n, k = dimensions.k;
  const Traits& its = traits_of(routine);

  const auto vector = [&](Operand operand, int64_t length) { return Form::vector(length, spacing.at(operand).inc); };
  const auto matrix = [&](Operand operand, int64_t rows, int64_t columns, Op op = Op::none) {
    if (op != Op::none) std::swap(rows, columns);
    return spaced({rows, columns, layout}, spacing.at(operand));
  };
  const auto half = [&](Operand operand, int64_t order) {
    const int64_t width = its.format == band ? k : order;
    const int64_t below = uplo == Uplo::lower ? width : 0;
    return spaced({order, order, layout, 1, below, width - below, its.format, its.structure, diag},
                  spacing.at(operand));
  };
  const int64_t order = side == Side::left ? m : n;
  const int64_t op_rows = transa == Op::none ? m : n, op_columns = transa == Op::none ? n : m;
  const Form none;

  // clang-format off
  switch (routine) {
    case gemv: return {matrix(a, m, n), vector(b, op_columns), vector(c, op_rows)};
    case gbmv:
      return {spaced({m, n, layout, 1, k, dimensions.ku, band}, spacing[a]), vector(b, op_columns), vector(c, op_rows)};
    case symv: case sbmv: case spmv: return {half(a, n), vector(b, n), vector(c, n)};
    case trmv: case tbmv: case tpmv: case trsv: case tbsv: case tpsv: return {half(a, n), none, vector(c, n)};
    case ger: case gerc: return {vector(a, m), vector(b, n), matrix(c, m, n)};
    case syr: case spr: return {vector(a, n), none, half(c, n)};
    case syr2: case spr2: return {vector(a, n), vector(b, n), half(c, n)};
    case gemmt: return {matrix(a, n, k, transa), matrix(b, k, n, transb), half(c, n)};
    case symm: case hemm: return {half(a, order), matrix(b, m, n), matrix(c, m, n)};
    case syrk: case herk: return {matrix(a, n, k, transa), none, half(c, n)};
    case syr2k: case her2k: return {matrix(a, n, k, transa), matrix(b, n, k, transa), half(c, n)};
    case trmm: case trsm: return {half(a, order), none, matrix(c, m, n)};
    case omatcopy: case imatcopy: return {matrix(a, m, n), none, matrix(c, op_rows, op_columns)};
    case omatadd: return {matrix(a, m, n, transa), matrix(b, m, n, transb), matrix(c, m, n)};
  }
  // clang-format on
  return {};
}

int64_t MatrixCase::multiplications() const {
  const auto [a, b, c] = forms();
  if (routine < gemmt || routine > trsm) return std::max(a.extent(), c.extent());
  return c.rows * c.columns * ((traits_of(routine).options & has_side) != 0 ? a.rows : dimensions.k);
}

std::string MatrixCase::description() const {
  const auto letter = [](const char* letters, auto option) { return letters[static_cast<int>(option)]; };
  const auto number = [](Number x) { return fmt::format("{:.3g}{:+.3g}i", x.real(), x.imag()); };
  const auto [a, b, c] = forms();
  return fmt::format(
      "{} m {} n {} k {} ku {}, {}-major, side {} uplo {} trans {}{} diag {}, ld or inc {} {} {}, offsets {} {} {}, "
      "alpha {} beta {}{}{}{}",
      traits_of(routine).name, dimensions.m, dimensions.n, dimensions.k, dimensions.ku,
      layout == Layout::column_major ? "column" : "row", letter("LR", side), letter("UL", uplo), letter("NTC", transa),
      letter("NTC", transb), letter("NU", diag), a.ld, b.ld, c.ld, spacing[0].offset, spacing[1].offset,
      spacing[2].offset, number(alpha), number(beta), device_scalars ? " on the device" : "", svm ? ", SVM" : "",
      overwrites == Overwrites::neither ? "" : fmt::format(", C is {}", letter(" AB", overwrites)));
}

}  // namespace kiln::test
