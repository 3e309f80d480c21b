#include <kiln/blas/level1.hpp>

#include "module.hpp"

namespace kiln::python {
namespace {

using generator::real_type;
using generator::sum_type;

// Two vectors of one type and length.
struct Pair {
  Pair(ArrayCall& call, Given given_x, Given given_y, Types types, Access of_x, Access of_y)
      : x(declare(call, "x", given_x, types, of_x)), y(declare(call, "y", given_y, x.type, of_y)), n(x.length()) {
    if (y.length() != n) call.require_shape(y, {n});
    call.set_elementwise();
  }

  static Operand& declare(ArrayCall& call, const char* name, Given array, Types types, Access access) {
    return access == Access::read ? call.input(name, array, types, Form::vector)
                                  : call.output(name, array, types, Form::vector, access);
  }

  Operand& x;
  Operand& y;
  int64_t n;
};

Vector any(ArrayCall& call, Operand& operand) { return vector(call, operand, Steps::any); }
Address number(ArrayCall& call, Operand& operand) { return call.place(operand).address(); }

nb::object swap(ArrayCall& call, Given given_x, Given given_y) {
  const auto [x, y, n] = Pair(call, given_x, given_y, precisions, Access::update, Access::update);
  call.run(blas::swap, n, any(call, x), any(call, y));
  return call.finish(x);
}

nb::object scal(ArrayCall& call, Given given_x, Given alpha) {
  Operand& x = call.output("x", given_x, floats, Form::vector);
  x.ascend();
  call.run(blas::scal, x.length(), call.scalar("alpha", alpha, Types(sum_type(x.type)) | real_type(x.type)),
           vector(call, x, Steps::positive));
  return call.finish(x);
}

nb::object copy(ArrayCall& call, Given given_y, Given given_x) {
  Operand& x = call.input("x", given_x, floats, Form::vector);
  Operand& y = call.result("y", given_y, {x.type, x.shape()});
  call.set_elementwise();
  call.run(blas::copy, x.length(), any(call, x), any(call, y));
  return call.finish(y);
}

nb::object axpy(ArrayCall& call, Given given_y, Given alpha, Given given_x) {
  const auto [x, y, n] = Pair(call, given_x, given_y, floats, Access::read, Access::update);
  call.run(blas::axpy, n, call.scalar("alpha", alpha, sum_type(x.type)), any(call, x), any(call, y));
  return call.finish(y);
}

nb::object axpby(ArrayCall& call, Given given_y, Given alpha, Given given_x, Given beta) {
  const auto [x, y, n] = Pair(call, given_x, given_y, precisions, Access::read, Access::update);
  call.run(blas::axpby, n, call.scalar("alpha", alpha, x.type), any(call, x), call.scalar("beta", beta, x.type),
           any(call, y));
  return call.finish(y);
}

template <auto routine, const Types& types>
nb::object dot(ArrayCall& call, Given given_out, Given given_x, Given given_y) {
  const auto [x, y, n] = Pair(call, given_x, given_y, types, Access::read, Access::read);
  Operand& out = call.result("out", given_out, {sum_type(x.type), {}});
  call.run(routine, n, any(call, x), any(call, y), number(call, out));
  return call.finish(out);
}

nb::object dsdot(ArrayCall& call, Given given_out, Given given_x, Given given_y) {
  const auto [x, y, n] = Pair(call, given_x, given_y, Type::float32, Access::read, Access::read);
  Operand& out = call.result("out", given_out, {Type::float64, {}});
  call.run(blas::dsdot, n, any(call, x), any(call, y), number(call, out));
  return call.finish(out);
}

nb::object sdsdot(ArrayCall& call, Given given_out, Given sb, Given given_x, Given given_y) {
  const auto [x, y, n] = Pair(call, given_x, given_y, Type::float32, Access::read, Access::read);
  Operand& out = call.result("out", given_out, {Type::float32, {}});
  call.run(blas::sdsdot, n, call.scalar("sb", sb, Type::float32), any(call, x), any(call, y), number(call, out));
  return call.finish(out);
}

template <auto routine, const Types& types>
nb::object norm(ArrayCall& call, Given given_out, Given given_x) {
  Operand& x = call.input("x", given_x, types, Form::vector);
  Operand& out = call.result("out", given_out, {real_type(x.type), {}});
  x.ascend();
  call.run(routine, x.length(), vector(call, x, Steps::positive), number(call, out));
  return call.finish(out);
}

template <auto routine>
nb::object index(ArrayCall& call, Given given_out, Given given_x) {
  Operand& x = call.input("x", given_x, precisions, Form::vector);
  if (x.length() == 0) call.refuse("x is empty, so it has no such element");
  Operand& out = call.result("out", given_out,
                             {.type = Type::int64, .shape = {}, .other_types = Types(Type::int32) | Type::uint32});
  call.run(routine, x.length(), vector(call, x, Steps::positive), number(call, out), IndexBase::zero);
  return call.finish(out);
}

nb::object rot(ArrayCall& call, Given given_x, Given given_y, Given c, Given s) {
  const auto [x, y, n] = Pair(call, given_x, given_y, precisions, Access::update, Access::update);
  const Types real = real_type(x.type);
  call.run(blas::rot, n, any(call, x), any(call, y), call.scalar("c", c, real), call.scalar("s", s, real | x.type));
  return call.finish(x);
}

nb::object rotg(ArrayCall& call, Given given_a, Given given_b) {
  Operand& a = call.output("a", given_a, precisions, Form::number);
  Operand& b = call.output("b", given_b, a.type, Form::number);
  Operand& c = call.result("c", nb::none(), {real_type(a.type), {}});
  Operand& s = call.result("s", nb::none(), {a.type, {}});
  call.run(blas::rotg, number(call, a), number(call, b), number(call, c), number(call, s));
  call.finish();
  return nb::make_tuple(c.returned(), s.returned());
}

nb::object rotm(ArrayCall& call, Given given_x, Given given_y, Given given_param) {
  const auto [x, y, n] = Pair(call, given_x, given_y, reals, Access::update, Access::update);
  Operand& param = call.input("param", given_param, x.type, Form::vector);
  call.require_shape(param, {5});
  call.run(blas::rotm, n, any(call, x), any(call, y), contiguous(call, param));
  return call.finish(x);
}

nb::object rotmg(ArrayCall& call, Given given_param, Given given_d1, Given given_d2, Given given_x1, Given y1) {
  Operand& d1 = call.output("d1", given_d1, reals, Form::number);
  Operand& d2 = call.output("d2", given_d2, d1.type, Form::number);
  Operand& x1 = call.output("x1", given_x1, d1.type, Form::number);
  Operand& param = call.result("param", given_param, {d1.type, {5}, Access::update});
  call.run(blas::rotmg, number(call, d1), number(call, d2), number(call, x1), call.scalar("y1", y1, d1.type),
           contiguous(call, param));
  return call.finish(param);
}

constexpr Types real_floats = reals | halves;

}  // namespace

void define_level1(nb::module_& module) {
  define(module, "swap", swap);
  define(module, "scal", scal);
  define(module, "copy", copy);
  define(module, "axpy", axpy);
  define(module, "axpby", axpby);
  define(module, "dot", dot<blas::dot, real_floats>);
  define(module, "dotu", dot<blas::dotu, floats>);
  define(module, "dotc", dot<blas::dotc, floats>);
  define(module, "dsdot", dsdot);
  define(module, "sdsdot", sdsdot);
  define(module, "nrm2", norm<blas::nrm2, floats>);
  define(module, "asum", norm<blas::asum, precisions>);
  define(module, "iamax", index<blas::iamax>);
  define(module, "iamin", index<blas::iamin>);
  define(module, "rot", rot);
  define(module, "rotg", rotg);
  define(module, "rotm", rotm);
  define(module, "rotmg", rotmg);
}

}  // namespace kiln::python
