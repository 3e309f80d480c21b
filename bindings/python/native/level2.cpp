#include <kiln/blas/level2.hpp>

#include <cmath>

#include "module.hpp"

namespace kiln::python {
namespace {

using generator::is_complex;
using generator::real_type;
using generator::sum_type;

// The three ways to store a triangle. Each says what array it is, and gives BLAS's arguments for its sizes and memory.
// Bands and packed triangles are LAPACK's, which are column-major.
struct Full {
  static constexpr Form form = Form::matrix;
  static Shape shape(int64_t n) { return {n, n}; }
  static int64_t order(const ArrayCall& call, const Operand& a) {
    if (a.rows().size != a.columns().size) call.refuse("a has shape {}, but must be square", text_of(a.shape()));
    return a.rows().size;
  }
  static auto place(ArrayCall& call, Operand& a, int64_t n) {
    const Matrix stored = matrix(call, a);
    return std::tuple(stored.layout, n, stored.memory());
  }
};

struct Band {
  static constexpr Form form = Form::matrix;
  static int64_t order(const ArrayCall& call, const Operand& a) {
    if (a.rows().size == 0) call.refuse("a has no rows, but must have one for each diagonal");
    return a.columns().size;
  }
  static auto place(ArrayCall& call, Operand& a, int64_t n) {
    const Matrix stored = matrix(call, a, Layout::column_major);
    return std::tuple(stored.layout, std::tuple(n, a.rows().size - 1), stored.memory());
  }
};

struct Packed {
  static constexpr Form form = Form::vector;
  static Shape shape(int64_t n) { return {n * (n + 1) / 2}; }
  static int64_t order(const ArrayCall& call, const Operand& a) {
    const auto n = static_cast<int64_t>(std::sqrt(2 * static_cast<double>(a.length())));
    if (n * (n + 1) / 2 != a.length()) call.refuse("a has {} elements, but must have n * (n + 1) / 2", a.length());
    return n;
  }
  static auto place(ArrayCall& call, Operand& a, int64_t n) {
    return std::tuple(Layout::column_major, n, contiguous(call, a));
  }
};

// A real routine, and the complex one that it is a case of. A real routine alone has no complex form.
template <auto real, auto complex>
struct Forms {
  static constexpr Types types = std::is_null_pointer_v<decltype(complex)> ? reals : precisions;
  static auto of(Type type) {
    if constexpr (std::is_null_pointer_v<decltype(complex)>) {
      return real;
    } else {
      return is_complex(type) ? complex : real;
    }
  }
};

Operand& declare_x(ArrayCall& call, Given x, Type type, int64_t n) {
  Operand& operand = call.input("x", x, type, Form::vector);
  if (operand.length() != n) call.require_shape(operand, {n});
  return operand;
}

// BLAS leaves y alone if x is empty, where NumPy takes the product for zeros.
nb::object finish_product(ArrayCall& call, const Operand& x, Operand& y, Given beta) {
  if (x.length() == 0 && y.length() > 0) call.scale(call.place(y), call.scalar("beta", beta, sum_type(x.type)));
  return call.finish(y);
}

nb::object gemv(ArrayCall& call, Given given_y, Given given_a, Given given_x, Given alpha, Given beta, Given trans) {
  Operand& a = call.input("a", given_a, floats, Form::matrix);
  const Op op = op_of(call, "trans", trans, a.type);
  const auto [rows, columns] = sizes_after(op, a);
  Operand& x = declare_x(call, given_x, a.type, columns);
  Operand& y = accumulator(call, "y", given_y, beta, product_of(a.type, {rows}));
  const Matrix stored = matrix(call, a);
  call.run(blas::gemv, stored.layout, op, a.rows().size, a.columns().size,
           call.scalar("alpha", alpha, sum_type(a.type)), stored.memory(), vector(call, x),
           call.scalar("beta", beta, sum_type(a.type)), vector(call, y));
  return finish_product(call, x, y, beta);
}

nb::object gbmv(ArrayCall& call, Given given_y, Given given_a, Given given_x, Given given_kl, Given given_ku,
                Given given_m, Given alpha, Given beta, Given trans) {
  Operand& a = call.input("a", given_a, precisions, Form::matrix);
  const Op op = op_of(call, "trans", trans, a.type);
  const int64_t kl = size_of(call, "kl", given_kl), ku = size_of(call, "ku", given_ku), n = a.columns().size;
  call.require_shape(a, {kl + ku + 1, n});

  // A band does not show how many rows its matrix has.
  const Given with_m_elements = op == Op::none ? given_y : given_x;
  int64_t m = n;
  if (!given_m.is_none()) {
    m = size_of(call, "m", given_m);
  } else if (is_array(with_m_elements)) {
    m = nb::cast<int64_t>(with_m_elements.attr("size"));
  }
  Operand& x = declare_x(call, given_x, a.type, op == Op::none ? n : m);
  Operand& y = accumulator(call, "y", given_y, beta, {a.type, {op == Op::none ? m : n}});
  call.run(blas::gbmv, Layout::column_major, op, m, n, kl, ku, call.scalar("alpha", alpha, a.type),
           matrix(call, a, Layout::column_major).memory(), vector(call, x), call.scalar("beta", beta, a.type),
           vector(call, y));
  return finish_product(call, x, y, beta);
}

template <class Storage, auto real, auto complex = nullptr>
nb::object symmetric(ArrayCall& call, Given given_y, Given given_a, Given given_x, Given alpha, Given beta,
                     Given lower) {
  using Routine = Forms<real, complex>;
  Operand& a = call.input("a", given_a, Routine::types, Storage::form);
  const int64_t n = Storage::order(call, a);
  Operand& x = declare_x(call, given_x, a.type, n);
  Operand& y = accumulator(call, "y", given_y, beta, {a.type, {n}});
  const auto [layout, sizes, memory] = Storage::place(call, a, n);
  call.run(Routine::of(a.type), layout, uplo_of(call, lower), sizes, call.scalar("alpha", alpha, a.type), memory,
           vector(call, x), call.scalar("beta", beta, a.type), vector(call, y));
  return call.finish(y);
}

template <class Storage, auto routine>
nb::object triangular(ArrayCall& call, Given given_x, Given given_a, Given lower, Given trans, Given unit_diagonal) {
  Operand& a = call.input("a", given_a, precisions, Storage::form);
  const int64_t n = Storage::order(call, a);
  Operand& x = call.output("x", given_x, a.type, Form::vector);
  call.require_shape(x, {n});
  const auto [layout, sizes, memory] = Storage::place(call, a, n);
  call.run(routine, layout, uplo_of(call, lower), op_of(call, "trans", trans, a.type), diag_of(call, unit_diagonal),
           sizes, memory, vector(call, x));
  return call.finish(x);
}

template <auto complex = nullptr>
nb::object outer(ArrayCall& call, Given given_a, Given given_x, Given given_y, Given alpha) {
  using Routine = Forms<blas::ger, complex>;
  Operand& x = call.input("x", given_x, Routine::types, Form::vector);
  Operand& y = call.input("y", given_y, x.type, Form::vector);
  Operand& a = call.result("a", given_a, {x.type, {x.length(), y.length()}, Access::update});
  const Matrix stored = matrix(call, a);
  call.run(Routine::of(x.type), stored.layout, x.length(), y.length(), call.scalar("alpha", alpha, x.type),
           vector(call, x), vector(call, y), stored.memory());
  return call.finish(a);
}

template <class Storage, auto real, auto complex = nullptr>
nb::object rank_1(ArrayCall& call, Given given_a, Given given_x, Given alpha, Given lower) {
  using Routine = Forms<real, complex>;
  Operand& x = call.input("x", given_x, Routine::types, Form::vector);
  Operand& a = call.result("a", given_a, {x.type, Storage::shape(x.length()), Access::update});
  const auto [layout, n, memory] = Storage::place(call, a, x.length());
  call.run(Routine::of(x.type), layout, uplo_of(call, lower), n, call.scalar("alpha", alpha, real_type(x.type)),
           vector(call, x), memory);
  return call.finish(a);
}

template <class Storage, auto real, auto complex = nullptr>
nb::object rank_2(ArrayCall& call, Given given_a, Given given_x, Given given_y, Given alpha, Given lower) {
  using Routine = Forms<real, complex>;
  Operand& x = call.input("x", given_x, Routine::types, Form::vector);
  Operand& y = call.input("y", given_y, x.type, Form::vector);
  call.require_shape(y, x.shape());
  Operand& a = call.result("a", given_a, {x.type, Storage::shape(x.length()), Access::update});
  const auto [layout, n, memory] = Storage::place(call, a, x.length());
  call.run(Routine::of(x.type), layout, uplo_of(call, lower), n, call.scalar("alpha", alpha, x.type), vector(call, x),
           vector(call, y), memory);
  return call.finish(a);
}

}  // namespace

void define_level2(nb::module_& module) {
  define(module, "gemv", gemv);
  define(module, "gbmv", gbmv);
  define(module, "symv", symmetric<Full, blas::symv>);
  define(module, "sbmv", symmetric<Band, blas::sbmv>);
  define(module, "spmv", symmetric<Packed, blas::spmv>);
  define(module, "hemv", symmetric<Full, blas::symv, blas::hemv>);
  define(module, "hbmv", symmetric<Band, blas::sbmv, blas::hbmv>);
  define(module, "hpmv", symmetric<Packed, blas::spmv, blas::hpmv>);
  define(module, "trmv", triangular<Full, blas::trmv>);
  define(module, "tbmv", triangular<Band, blas::tbmv>);
  define(module, "tpmv", triangular<Packed, blas::tpmv>);
  define(module, "trsv", triangular<Full, blas::trsv>);
  define(module, "tbsv", triangular<Band, blas::tbsv>);
  define(module, "tpsv", triangular<Packed, blas::tpsv>);
  define(module, "ger", outer<>);
  define(module, "geru", outer<blas::geru>);
  define(module, "gerc", outer<blas::gerc>);
  define(module, "syr", rank_1<Full, blas::syr>);
  define(module, "spr", rank_1<Packed, blas::spr>);
  define(module, "her", rank_1<Full, blas::syr, blas::her>);
  define(module, "hpr", rank_1<Packed, blas::spr, blas::hpr>);
  define(module, "syr2", rank_2<Full, blas::syr2>);
  define(module, "spr2", rank_2<Packed, blas::spr2>);
  define(module, "her2", rank_2<Full, blas::syr2, blas::her2>);
  define(module, "hpr2", rank_2<Packed, blas::spr2, blas::hpr2>);
}

}  // namespace kiln::python
