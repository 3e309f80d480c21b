// The routines on single matrices.
#include <kiln/blas/copies.hpp>
#include <kiln/blas/level3.hpp>

#include "module.hpp"

namespace kiln::python {
namespace {

using generator::is_complex;

enum class Symmetry { symmetric, hermitian };

Operand& declare(ArrayCall& call, const char* name, Given array, Types types) {
  return call.input(name, array, types, Form::matrix);
}

void require_sizes(const ArrayCall& call, const Operand& operand, Op op, int64_t rows, int64_t columns) {
  call.require_shape(operand, op == Op::none ? Shape{rows, columns} : Shape{columns, rows});
}

// The square matrix that multiplies b from the given side.
Side require_beside(const ArrayCall& call, const Operand& a, const Operand& b, Given given_side) {
  const Side side = side_of(call, given_side);
  const int64_t n = (side == Side::left ? b.rows() : b.columns()).size;
  call.require_shape(a, {n, n});
  return side;
}

// Only one triangle is written, so the other one matters.
Operand& declare_triangle(ArrayCall& call, Given c, Given beta, const Operand& a, const Operand& b, int64_t n) {
  return accumulator(call, "c", c, beta, {a.type, {n, n}, Access::update, common_layout(a, b)});
}

nb::object gemmt(ArrayCall& call, Given given_c, Given given_a, Given given_b, Given alpha, Given beta, Given lower,
                 Given trans_a, Given trans_b) {
  Operand& a = declare(call, "a", given_a, precisions);
  Operand& b = declare(call, "b", given_b, a.type);
  const Op op_a = op_of(call, "trans_a", trans_a, a.type), op_b = op_of(call, "trans_b", trans_b, a.type);
  const auto [n, k] = sizes_after(op_a, a);
  require_sizes(call, b, op_b, k, n);
  Operand& c = declare_triangle(call, given_c, beta, a, b, n);
  const Matrix to = matrix(call, c), left = factor(call, a, op_a, to.layout), right = factor(call, b, op_b, to.layout);
  call.run(blas::gemmt, to.layout, uplo_of(call, lower), left.op, right.op, n, k, call.scalar("alpha", alpha, a.type),
           left.memory(), right.memory(), call.scalar("beta", beta, a.type), to.memory());
  return call.finish(c);
}

template <Symmetry symmetry>
nb::object symmetric_product(ArrayCall& call, Given given_c, Given given_a, Given given_b, Given alpha, Given beta,
                             Given given_side, Given lower) {
  Operand& a = declare(call, "a", given_a, precisions);
  Operand& b = declare(call, "b", given_b, a.type);
  const Side side = require_beside(call, a, b, given_side);
  Operand& c = accumulator(call, "c", given_c, beta, {a.type, b.shape(), Access::write, common_layout(a, b)});
  const bool conjugates = symmetry == Symmetry::hermitian && is_complex(a.type);
  const Matrix to = matrix(call, c);
  const Matrix triangle = conjugates ? matrix(call, a, to.layout) : factor(call, a, Op::none, to.layout);
  call.run(conjugates ? blas::hemm : blas::symm, to.layout, side, triangle.seen(uplo_of(call, lower)), b.rows().size,
           b.columns().size, call.scalar("alpha", alpha, a.type), triangle.memory(),
           matrix(call, b, to.layout).memory(), call.scalar("beta", beta, a.type), to.memory());
  return call.finish(c);
}

// What syrk, herk, syr2k and her2k have in common.
struct RankUpdate {
  RankUpdate(ArrayCall& call, Symmetry symmetry, Given given_c, Operand& a, const Operand& b, Given beta, Given trans)
      : conjugates(symmetry == Symmetry::hermitian && is_complex(a.type)),
        op(op_of(call, "trans", trans, a.type)),
        sizes(sizes_after(op, a)),
        weight_type(conjugates ? generator::real_type(a.type) : a.type),
        c(declare_triangle(call, given_c, beta, a, b, std::get<0>(sizes))),
        to(matrix(call, c)),
        first(conjugates ? matrix(call, a, to.layout) : factor(call, a, op, to.layout)) {
    if (op == (conjugates ? Op::transpose : Op::conjugate_transpose))
      call.refuse("trans is {}, but must be 'N' or '{}'", nb::repr(trans).c_str(), conjugates ? 'C' : 'T');
    if (!conjugates) op = first.op;
  }

  bool conjugates;
  Op op;
  std::tuple<int64_t, int64_t> sizes;
  Type weight_type;
  Operand& c;
  Matrix to;
  Matrix first;
};

template <Symmetry symmetry>
nb::object rank_k(ArrayCall& call, Given given_c, Given given_a, Given alpha, Given beta, Given lower, Given trans) {
  Operand& a = declare(call, "a", given_a, precisions);
  const RankUpdate update(call, symmetry, given_c, a, a, beta, trans);
  call.run(update.conjugates ? blas::herk : blas::syrk, update.to.layout, uplo_of(call, lower), update.op, update.sizes,
           call.scalar("alpha", alpha, update.weight_type), update.first.memory(),
           call.scalar("beta", beta, update.weight_type), update.to.memory());
  return call.finish(update.c);
}

template <Symmetry symmetry>
nb::object rank_2k(ArrayCall& call, Given given_c, Given given_a, Given given_b, Given alpha, Given beta, Given lower,
                   Given trans) {
  Operand& a = declare(call, "a", given_a, precisions);
  Operand& b = declare(call, "b", given_b, a.type);
  call.require_shape(b, a.shape());
  const RankUpdate update(call, symmetry, given_c, a, b, beta, trans);
  const Layout layout = update.to.layout;
  call.run(update.conjugates ? blas::her2k : blas::syr2k, layout, uplo_of(call, lower), update.op, update.sizes,
           call.scalar("alpha", alpha, a.type), update.first.memory(),
           matrix(call, b, update.first.is_flipped ? a.layout() : layout).memory(),
           call.scalar("beta", beta, update.weight_type), update.to.memory());
  return call.finish(update.c);
}

template <auto routine>
nb::object triangular(ArrayCall& call, Given given_b, Given given_a, Given alpha, Given given_side, Given lower,
                      Given trans, Given unit_diagonal) {
  Operand& a = declare(call, "a", given_a, precisions);
  Operand& b = call.output("b", given_b, a.type, Form::matrix);
  const Side side = require_beside(call, a, b, given_side);
  const Matrix to = matrix(call, b), triangle = factor(call, a, op_of(call, "trans", trans, a.type), to.layout);
  call.run(routine, to.layout, side, triangle.seen(uplo_of(call, lower)), triangle.op, diag_of(call, unit_diagonal),
           b.rows().size, b.columns().size, call.scalar("alpha", alpha, a.type), triangle.memory(), to.memory());
  return call.finish(b);
}

nb::object omatcopy(ArrayCall& call, Given given_b, Given given_a, Given alpha, Given trans) {
  Operand& a = declare(call, "a", given_a, precisions);
  const Op op = op_of(call, "trans", trans, a.type);
  const auto [m, n] = sizes_after(op, a);
  Operand& b = call.result("b", given_b, {a.type, {m, n}, Access::write, common_layout(a, a)});
  const Matrix to = matrix(call, b), from = factor(call, a, op, to.layout);
  call.run(blas::omatcopy, to.layout, from.op, from.op == Op::none ? std::tuple(m, n) : std::tuple(n, m),
           call.scalar("alpha", alpha, a.type), from.memory(), to.memory());
  return call.finish(b);
}

nb::object omatadd(ArrayCall& call, Given given_c, Given given_a, Given given_b, Given alpha, Given beta, Given trans_a,
                   Given trans_b) {
  Operand& a = declare(call, "a", given_a, precisions);
  Operand& b = declare(call, "b", given_b, a.type);
  const Op op_a = op_of(call, "trans_a", trans_a, a.type), op_b = op_of(call, "trans_b", trans_b, a.type);
  const auto [m, n] = sizes_after(op_a, a);
  require_sizes(call, b, op_b, m, n);
  Operand& c = call.result("c", given_c, {a.type, {m, n}, Access::write, common_layout(a, b)});
  if (op_a == Op::none && op_b == Op::none) call.set_elementwise();
  const Matrix to = matrix(call, c), left = factor(call, a, op_a, to.layout), right = factor(call, b, op_b, to.layout);
  call.run(blas::omatadd, to.layout, left.op, right.op, m, n, call.scalar("alpha", alpha, a.type), left.memory(),
           call.scalar("beta", beta, a.type), right.memory(), to.memory());
  return call.finish(c);
}

}  // namespace

void define_level3(nb::module_& module) {
  define(module, "gemmt", gemmt);
  define(module, "symm", symmetric_product<Symmetry::symmetric>);
  define(module, "hemm", symmetric_product<Symmetry::hermitian>);
  define(module, "syrk", rank_k<Symmetry::symmetric>);
  define(module, "herk", rank_k<Symmetry::hermitian>);
  define(module, "syr2k", rank_2k<Symmetry::symmetric>);
  define(module, "her2k", rank_2k<Symmetry::hermitian>);
  define(module, "trmm", triangular<blas::trmm>);
  define(module, "trsm", triangular<blas::trsm>);
  define(module, "omatcopy", omatcopy);
  define(module, "omatadd", omatadd);
}

}  // namespace kiln::python
