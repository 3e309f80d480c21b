// rotg and rotmg, which work on single numbers and on stacks of them.
#include <kiln/blas/batch.hpp>
#include <kiln/blas/level1.hpp>

#include "module.hpp"

namespace kiln::python {
namespace {

using generator::real_type;

// An array of one element is a number, whatever its shape, and any other is a stack of numbers.
Form form_of(Given array) {
  return is_array(array) && nb::cast<int64_t>(array.attr("size")) == 1 ? Form::number : Form::any;
}

Entries numbers(ArrayCall& call, Operand& operand) { return {call.place(operand), 0}; }

nb::object rotg(ArrayCall& call, Given given_a, Given given_b) {
  Operand& a = call.output("a", given_a, precisions, form_of(given_a));
  Operand& b = call.output("b", given_b, a.type, form_of(given_b));
  const Stack stack(call, {{a, 0}, {b, 0}});
  Operand& c = call.result("c", nb::none(), {real_type(a.type), stack.of({})});
  Operand& s = call.result("s", nb::none(), {a.type, stack.of({})});
  stack.run(blas::rotg, blas::rotg_batch, numbers(call, a), numbers(call, b), numbers(call, c), numbers(call, s),
            BatchSize());
  call.finish();
  return nb::make_tuple(c.returned(), s.returned());
}

nb::object rotmg(ArrayCall& call, Given given_param, Given given_d1, Given given_d2, Given given_x1, Given given_y1) {
  Operand& d1 = call.output("d1", given_d1, reals, form_of(given_d1));
  Operand& d2 = call.output("d2", given_d2, d1.type, form_of(given_d2));
  Operand& x1 = call.output("x1", given_x1, d1.type, form_of(given_x1));
  // Only for a single rotation can y1 be a number on the host.
  Operand* const y1 = d1.rank() == 0 ? nullptr : &call.input("y1", given_y1, d1.type, Form::any);
  const Stack stack(call, {{d1, 0}, {d2, 0}, {x1, 0}, {y1 != nullptr ? *y1 : d1, 0}});
  Operand& param = call.result("param", given_param, {d1.type, stack.of({5}), Access::update});
  if (y1 == nullptr) {
    call.run(blas::rotmg, number(call, d1), number(call, d2), number(call, x1), call.scalar("y1", given_y1, d1.type),
             contiguous(call, param));
  } else {
    stack.run(blas::rotmg, blas::rotmg_batch, numbers(call, d1), numbers(call, d2), numbers(call, x1),
              numbers(call, *y1), unspaced(call, param), BatchSize());
  }
  return call.finish(param);
}

}  // namespace

void define_rotations(nb::module_& module) {
  define(module, "rotg", rotg);
  define(module, "rotmg", rotmg);
}

}  // namespace kiln::python
