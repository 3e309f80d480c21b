// Copies 8-bit integers between any strides. Formulas hold only floating-point numbers, so this is none.
#pragma once

#include "generator/fingerprint.hpp"
#include "generator/runs.hpp"
#include "generator/writer.hpp"

namespace kiln::generator {

struct ByteCopyKernel : Runs {
  [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_of(*this, group_size, run); }
};

struct ByteCopyArguments {
  std::int64_t n = 0;
  VectorView from, to;
  int kept_bits = -1;    // the others count as 0
  int flipped_bits = 0;  // after that
};

template <class List>
void list_operands(List& list, const ByteCopyKernel& /*kernel*/, const ByteCopyArguments& arguments) {
  list.integer("n", arguments.n);
  list_vector(list, "from", Type::int8, Access::read, arguments.from);
  list_entries(list, "from", arguments.from.memory, arguments.from.batch_stride);
  list_vector(list, "to", Type::int8, Access::write, arguments.to);
  list_entries(list, "to", arguments.to.memory, arguments.to.batch_stride);
  list.integer("batch", arguments.to.batch);
  list.integer("kept_bits", arguments.kept_bits);
  list.integer("flipped_bits", arguments.flipped_bits);
}

GeneratedKernel generate(const ByteCopyKernel& kernel);

}  // namespace kiln::generator
