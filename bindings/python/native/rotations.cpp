// rotg and rotmg, which work on single numbers.
#include <kiln/blas/level1.hpp>

#include "module.hpp"

namespace kiln::python {
namespace {

using generator::real_type;

nb::object rotg(ArrayCall& call, Given given_a, Given given_b) {
  Operand& a = call.output("a", given_a, precisions, Form::number);
  Operand& b = call.output("b", given_b, a.type, Form::number);
  Operand& c = call.result("c", nb::none(), {real_type(a.type), {}});
  Operand& s = call.result("s", nb::none(), {a.type, {}});
  call.run(blas::rotg, number(call, a), number(call, b), number(call, c), number(call, s));
  call.finish();
  return nb::make_tuple(c.returned(), s.returned());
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

}  // namespace

void define_rotations(nb::module_& module) {
  define(module, "rotg", rotg);
  define(module, "rotmg", rotmg);
}

}  // namespace kiln::python
