// The two routines that find a plane rotation. They branch and loop on a few numbers, so they are no formulas.
#pragma once

#include "generator/fingerprint.hpp"
#include "generator/writer.hpp"

namespace kiln::generator {

template <class List>
void list_numbers(List& list, Name name, Type type, const VectorView& numbers) {
  list_memory(list, name, type, Access::write, numbers.memory);
  list_entries(list, name, numbers.memory, numbers.batch_stride);
}

struct GivensKernel {
  Type type = Type::float32;
  int group_size = 1;  // an item for each entry of the batch

  [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_of(*this, type, group_size); }
};

struct GivensArguments {
  VectorView a, b, c, s;
};

template <class List>
void list_operands(List& list, const GivensKernel& kernel, const GivensArguments& arguments) {
  list_numbers(list, "a", kernel.type, arguments.a);
  list_numbers(list, "b", kernel.type, arguments.b);
  list_numbers(list, "c", real_type(kernel.type), arguments.c);
  list_numbers(list, "s", kernel.type, arguments.s);
  list.integer("batch", arguments.s.batch);
}

struct ModifiedGivensKernel {
  Type type = Type::float32;
  int group_size = 1;  // an item for each entry of the batch

  [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_of(*this, type, group_size); }
};

struct ModifiedGivensArguments {
  VectorView d1, d2, x1;
  ScalarOperand y1;
  VectorView param;
};

template <class List>
void list_operands(List& list, const ModifiedGivensKernel& kernel, const ModifiedGivensArguments& arguments) {
  list_numbers(list, "d1", kernel.type, arguments.d1);
  list_numbers(list, "d2", kernel.type, arguments.d2);
  list_numbers(list, "x1", kernel.type, arguments.x1);
  list_scalar(list, "y1", kernel.type, arguments.y1);
  list_entries(list, "y1", arguments.y1.memory, arguments.y1.batch_stride);
  list_numbers(list, "param", kernel.type, arguments.param);
  list.integer("batch", arguments.param.batch);
}

GeneratedKernel generate(const GivensKernel& kernel);
GeneratedKernel generate(const ModifiedGivensKernel& kernel);

}  // namespace kiln::generator
