// The definition of every routine. How an operand is stored, and whether it is triangular, symmetric or Hermitian, is a
// matter of its form, so routines that differ only in that share a definition.
#include "reference/definitions.hpp"

#include <array>
#include <cmath>

#include "generator/types.hpp"
#include "reference/rotations.hpp"

namespace kiln::reference {
namespace {

using Equations = std::vector<Equation>;

// Finds arguments by their names in the signature. One that the routine lacks is 0, or has no matrix.
struct Lookup {
  const Signature& signature;
  const Arguments& arguments;

  [[nodiscard]] Number scalar(std::string_view name) const { return find(name, signature.scalars, arguments.scalars); }
  [[nodiscard]] Factor operand(std::string_view name) const {
    return {find(name, signature.operands, arguments.operands)};
  }

  template <class Parameter, class Value>
  static Value find(std::string_view name, const std::vector<Parameter>& parameters, const std::vector<Value>& values) {
    const auto found = std::ranges::find(parameters, name, &Parameter::name);
    return found == parameters.end() ? Value() : values.at(found - parameters.begin());
  }
};

Equation assign(Factor output, Expression right_side) { return {output.matrix, std::move(right_side)}; }

// The output becomes the X for which `product`, with X in the output's place, is alpha times the old output.
Equation solve(Factor output, const Expression& product, Number alpha = 1) {
  if (alpha == Number()) return assign(output, {});
  return {.output = output.matrix, .right_side = (Real{1} / alpha) * product, .is_solve = true};
}

Equation invert(Factor output, Factor triangle) {
  return {.output = output.matrix, .right_side = triangle * output, .is_solve = true, .solves_for_identity = true};
}

Equation reduce(Factor result, Factor x, Sum (*reduction)(const Matrix&)) {
  return {result.matrix, x, [=](int64_t) { return reduction(*x.matrix); }};
}

template <bool of_magnitudes>
Sum total(const Matrix& x) {
  Sum sum;
  for_each_distinct(x.form.rows, x.period,
                    [&](int64_t i, int64_t times) { sum.add(of_magnitudes ? magnitude(x.at(i)) : x.at(i), times); });
  return sum;
}

// The root halves the error of the sum of squares, and OpenCL allows it 3 ulp of its own.
Sum norm(const Matrix& x) {
  Real scale = 0;  // long double is not wider than double everywhere
  for_each_distinct(x.form.rows, x.period, [&](int64_t i, int64_t) {
    const Number element = x.at(i);
    scale =
        std::isnan(magnitude(element)) ? nan : std::max({scale, std::abs(element.real()), std::abs(element.imag())});
  });
  if (!std::isfinite(scale)) return Sum(Expected{scale});
  Real squares = 0;
  for_each_distinct(scale > 0 ? x.form.rows : 0, x.period, [&](int64_t i, int64_t times) {
    squares += static_cast<Real>(times) * squared_modulus(x.at(i) / scale);
  });
  return Sum(nearly(x.type, scale * std::sqrt(squares), 3.5L + std::sqrt(static_cast<Real>(x.form.rows)) / 2));
}

// From 1, that of the first NaN, or else of the first element that no other beats. Magnitudes are compared as rounded,
// but one that overflows keeps its rank.
template <class Beats, bool is_signed = false>
Sum index_of_best(const Matrix& x) {
  int64_t index = 0;
  Real best = 0;
  const auto consider = [&](int64_t row, int64_t /*times*/) {
    const auto size_of = [&](Number number) { return rounded(generator::real_type(x.type), magnitude(number)).real(); };
    const Real whole = size_of(x.at(row)), size = std::isinf(whole) ? 2 * size_of(x.at(row) / Real{2}) : whole;
    const Real key = is_signed ? x.at(row).real() : size;
    if (index != 0 && (std::isnan(best) || !(std::isnan(key) || Beats()(key, best)))) return;
    index = row + 1;
    best = key;
  };
  for_each_distinct(x.form.rows, x.period, consider);
  if (x.planted_row >= x.period) consider(x.planted_row, 1);
  return Sum(Expected{static_cast<Real>(index)});
}

Equation sum_in_double(Factor result, Number bias, const Expression& products) {
  return {result.matrix, products, [=](int64_t) { return products.at(0, 0).add(bias).add_in(Type::float64); }};
}

Equations apply_modified_rotation(Factor x, Factor y, const Matrix& param) {
  const ModifiedGivens h{.flag = static_cast<int>(param.at(0).real())};
  const Real implied_off_diagonal = h.flag == 1 ? 1 : 0;
  const Number h11 = h.stores_diagonal() ? param.at(1) : 1, h22 = h.stores_diagonal() ? param.at(4) : 1;
  const Number h21 = h.stores_off_diagonal() ? param.at(2) : -implied_off_diagonal;
  const Number h12 = h.stores_off_diagonal() ? param.at(3) : implied_off_diagonal;
  return {assign(x, h11 * x + h12 * y), assign(y, h21 * x + h22 * y)};
}

Equation set_numbers(Factor output, const std::vector<Number>& values) {
  const Type type = output.matrix->type;
  return {output.matrix, {}, [=](int64_t row) { return Sum(nearly(type, values.at(row), rotation_epsilons)); }};
}

Equations find_rotation(const Lookup& in) {
  const Factor a = in.operand("a");
  const auto [r, c, s] = givens(a.matrix->type, a.at(0, 0), in.operand("b").at(0, 0));
  return {set_numbers(a, {r}), set_numbers(in.operand("c"), {c}), set_numbers(in.operand("s"), {s})};
}

Equations find_modified_rotation(const Lookup& in) {
  const Factor d1 = in.operand("d1"), d2 = in.operand("d2"), x1 = in.operand("x1"), param = in.operand("param");
  const auto real = [](Factor number) { return number.at(0, 0).real(); };
  const ModifiedGivens h = modified_givens({real(d1), real(d2), real(x1), real(in.operand("y1"))});
  const auto or_old = [&](bool is_stored, Real value, int64_t row) { return is_stored ? value : param.at(row, 0); };
  return {set_numbers(d1, {h.d1}), set_numbers(d2, {h.d2}), set_numbers(x1, {h.x1}),
          set_numbers(param,
                      {Real(h.flag), or_old(h.stores_diagonal(), h.h11, 1), or_old(h.stores_off_diagonal(), h.h21, 2),
                       or_old(h.stores_off_diagonal(), h.h12, 3), or_old(h.stores_diagonal(), h.h22, 4)})};
}

}  // namespace

Equations definition(Routine routine, const Arguments& arguments) {
  const Lookup in{signature_of(routine), arguments};
  const Number alpha = in.scalar("alpha"), beta = in.scalar("beta"), c = in.scalar("c"), s = in.scalar("s");
  const Factor x = in.operand("x"), y = in.operand("y"), z = in.operand("z"), result = in.operand("result");
  const Factor A = in.operand("A"), B = in.operand("B"), C = in.operand("C");
  const Op transa = arguments.options.transa, transb = arguments.options.transb;
  const Factor op_A = op(transa, A);
  const auto from_side = [&](Factor factor, Factor other) {
    return arguments.options.side == Side::left ? factor * other : other * factor;
  };

  // clang-format off
  switch (routine) {
    using enum Routine;
    case swap:   return {assign(x, y), assign(y, x)};
    case scal:   return {assign(x, alpha * x)};
    case copy:   return {assign(y, x)};
    case axpy:   return {assign(y, alpha * x + y)};
    case axpby:  return {assign(y, alpha * x + beta * y)};
    case had:    return {assign(z, alpha * diagonal(x) * y + beta * z)};
    case dot: case dotu: case dsdot:
                 return {assign(result, transposed(x) * y)};
    case dotc:   return {assign(result, adjoint(x) * y)};
    case sdsdot: return {sum_in_double(result, in.scalar("sb"), transposed(x) * y)};
    case nrm2:   return {reduce(result, x, norm)};
    case asum:   return {reduce(result, x, total<true>)};
    case sum:    return {reduce(result, x, total<false>)};
    case iamax:  return {reduce(result, x, index_of_best<std::greater<>>)};
    case iamin:  return {reduce(result, x, index_of_best<std::less<>>)};
    case imax:   return {reduce(result, x, index_of_best<std::greater<>, true>)};
    case imin:   return {reduce(result, x, index_of_best<std::less<>, true>)};
    case rot:    return {assign(x, c * x + s * y), assign(y, c * y + -std::conj(s) * x)};
    case rotg:   return find_rotation(in);
    case rotm:   return apply_modified_rotation(x, y, *in.operand("param").matrix);
    case rotmg:  return find_modified_rotation(in);

    case gemv: case gbmv:
                 return {assign(y, alpha * op_A * x + beta * y)};
    case symv: case sbmv: case spmv: case hemv: case hbmv: case hpmv:
                 return {assign(y, alpha * A * x + beta * y)};
    case trmv: case tbmv: case tpmv:
                 return {assign(x, op_A * x)};
    case trsv: case tbsv: case tpsv:
                 return {solve(x, op_A * x)};
    case ger: case geru:
                 return {assign(A, alpha * x * transposed(y) + A)};
    case gerc:   return {assign(A, alpha * x * adjoint(y) + A)};
    case syr: case spr:
                 return {assign(A, alpha * x * transposed(x) + A)};
    case her: case hpr:
                 return {assign(A, alpha * x * adjoint(x) + A)};
    case syr2: case spr2:
                 return {assign(A, alpha * x * transposed(y) + alpha * y * transposed(x) + A)};
    case her2: case hpr2:
                 return {assign(A, alpha * x * adjoint(y) + std::conj(alpha) * y * adjoint(x) + A)};

    case gemm: case gemmt:
                 return {assign(C, alpha * op_A * op(transb, B) + beta * C)};
    case symm: case hemm:
                 return {assign(C, alpha * from_side(A, B) + beta * C)};
    case syrk:   return {assign(C, alpha * op_A * transposed(op_A) + beta * C)};
    case herk:   return {assign(C, alpha * op_A * adjoint(op_A) + beta * C)};
    case syr2k:  return {assign(C, alpha * op_A * transposed(op(transa, B)) +
                                   alpha * op(transa, B) * transposed(op_A) + beta * C)};
    case her2k:  return {assign(C, alpha * op_A * adjoint(op(transa, B)) +
                                   std::conj(alpha) * op(transa, B) * adjoint(op_A) + beta * C)};
    case syrkx:  return {assign(C, alpha * op_A * transposed(op(transa, B)) + beta * C)};
    case herkx:  return {assign(C, with_real_diagonal(alpha * op_A * adjoint(op(transa, B)) + beta * C))};
    case trmm:   return {assign(B, alpha * from_side(op_A, B))};
    case trsm:   return {solve(B, from_side(op_A, B), alpha)};
    case trtri:  return {invert(B, A)};

    case omatcopy: case imatcopy:
                 return {assign(B, alpha * op_A)};
    case omatadd:
                 return {assign(C, alpha * op_A + beta * op(transb, B))};
    case dgmm:   return {assign(C, from_side(diagonal(x), A))};
  }
  // clang-format on
  return {};
}

}  // namespace kiln::reference
