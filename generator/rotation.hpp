// The two routines that find a plane rotation. They branch and loop on a few numbers, so they are no formulas.
#pragma once

#include "generator/fingerprint.hpp"
#include "generator/writer.hpp"

namespace kiln::generator {

struct GivensKernel {
  Type type = Type::float32;

  [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_of(Family::givens, type); }
};

struct GivensArguments {
  Memory a, b, c, s;
};

template <class List>
void list_operands(List& list, const GivensKernel& kernel, const GivensArguments& arguments) {
  list_memory(list, "a", kernel.type, Access::write, arguments.a);
  list_memory(list, "b", kernel.type, Access::write, arguments.b);
  list_memory(list, "c", real_type(kernel.type), Access::write, arguments.c);
  list_memory(list, "s", kernel.type, Access::write, arguments.s);
}

struct ModifiedGivensKernel {
  Type type = Type::float32;

  [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_of(Family::modified_givens, type); }
};

struct ModifiedGivensArguments {
  Memory d1, d2, x1;
  ScalarOperand y1;
  Memory param;
};

template <class List>
void list_operands(List& list, const ModifiedGivensKernel& kernel, const ModifiedGivensArguments& arguments) {
  list_memory(list, "d1", kernel.type, Access::write, arguments.d1);
  list_memory(list, "d2", kernel.type, Access::write, arguments.d2);
  list_memory(list, "x1", kernel.type, Access::write, arguments.x1);
  list_scalar(list, "y1", kernel.type, arguments.y1);
  list_memory(list, "param", kernel.type, Access::write, arguments.param);
}

GeneratedKernel generate(const GivensKernel& kernel);
GeneratedKernel generate(const ModifiedGivensKernel& kernel);

}  // namespace kiln::generator
