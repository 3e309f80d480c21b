// Finishes a product of 8-bit integers whose scalars are floats: C = alpha * sums + beta * C + bias.
#pragma once

#include "generator/fingerprint.hpp"
#include "generator/runs.hpp"
#include "generator/writer.hpp"

namespace kiln::generator {

struct RescaleKernel : Runs {
  [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_of(*this, group_size, run); }
};

struct RescaleArguments {
  ScalarOperand alpha{};
  // If A had one more row and B one more column, each full of its zero point, the sums have both too. The kernel then
  // subtracts what the zero points add to a sum.
  MatrixView sums{};
  ScalarOperand beta{};
  MatrixView c{};     // of floats, or of int32, to which it is rounded with saturation
  MatrixView bias{};  // only for int32, and it may have no memory
};

template <class List>
void list_operands(List& list, const RescaleKernel& /*kernel*/, const RescaleArguments& arguments) {
  list.integer("m", arguments.c.rows);
  list.integer("n", arguments.c.columns);
  list.integer("batch", arguments.c.batch);
  list_scalar(list, "alpha", Type::float32, arguments.alpha);
  list_matrix(list, "sums", Type::int32, Access::read, arguments.sums);
  list.integer("has_zero_points", arguments.sums.rows > arguments.c.rows);
  list_scalar(list, "beta", Type::float32, arguments.beta);
  list_matrix(list, "c", Type::int32, Access::write, arguments.c);
  list.integer("c_has_floats", arguments.c.type == Type::float32);
  list_matrix(list, "bias", Type::int32, Access::read, arguments.bias);
}

GeneratedKernel generate(const RescaleKernel& kernel);

}  // namespace kiln::generator
