// Brings the factors of GEMM into the form that the narrow tensor cores take.
#pragma once

#include "generator/families/gemm/format.hpp"
#include "generator/fingerprint.hpp"
#include "generator/writer.hpp"

namespace kiln::generator {

struct RepackKernel {
  static constexpr int group_size = 256;
  static constexpr int lines = 64;  // that a group takes

  Format format{Type::float16};

  // The steps that a group takes.
  [[nodiscard]] int depth() const { return size_of(format.storage) == 1 ? 128 : 64 / components(format.storage); }
  [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_of(*this, format.storage, format.mode); }
};

// A line of the result, padded with zeros to whole cache lines.
inline std::int64_t repacked_line_bytes(Format format, std::int64_t depth) {
  return (depth * format.step_bytes() + 127) / 128 * 128;
}

struct RepackArguments {
  struct Factor {
    MatrixView from;        // its rows become the lines
    int expansion = 1;      // see gemm/repack.cl
    std::int64_t copy = 0;  // its place in `to`
  };
  std::array<Factor, 2> factors{};  // of one depth
  std::int64_t first_groups = 0;    // any others take the second factor
  Memory to{};                      // in bytes
};

template <class List>
void list_operands(List& list, const RepackKernel& kernel, const RepackArguments& arguments) {
  for (int number = 0; const auto& [from, expansion, copy] : arguments.factors) {
    const Name name("factor", number++);
    list_matrix(list, name, kernel.format.storage, Access::read, from);
    list_mask(list, name, from);
    list.integer(name + "_outer", from.rows);
    list.integer(name + "_conjugate", from.conjugate);
    list.integer(name + "_expansion", expansion);
    list.integer(name + "_copy", copy);
  }
  const std::int64_t depth = arguments.factors[0].from.columns;
  list.integer("depth", depth);
  list.integer("first_groups", arguments.first_groups);
  list_memory(list, "to", Type::int8, Access::write, arguments.to);
  list.integer("pitch", repacked_line_bytes(kernel.format, depth) / 16);
}

GeneratedKernel generate(const RepackKernel& kernel);

}  // namespace kiln::generator
