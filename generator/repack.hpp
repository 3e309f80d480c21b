// Brings a factor of GEMM into the form that the narrow tensor cores take.
#pragma once

#include "generator/fingerprint.hpp"
#include "generator/formats.hpp"
#include "generator/writer.hpp"

namespace kiln::generator {

struct RepackKernel {
  static constexpr int group_size = 256;
  static constexpr int lines = 64;  // that a group takes

  Type type = Type::float32;  // of the sums
  Format format = Format::half;

  // The steps that a group takes.
  [[nodiscard]] int depth() const { return format == Format::int8 ? 128 : 64 / components(type); }
  [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_of(Family::repack, type, format); }
};

// A line of the result, padded with zeros to whole cache lines.
inline std::int64_t repacked_line_bytes(Format format, Type sums, std::int64_t depth) {
  return (depth * step_bytes(format, sums) + 127) / 128 * 128;
}

struct RepackArguments {
  MatrixView from;  // its rows become the lines
  int twins = 1;    // see repack.cl
  Memory to{};      // in bytes
};

template <class List>
void list_operands(List& list, const RepackKernel& kernel, const RepackArguments& arguments) {
  const MatrixView& from = arguments.from;
  list.integer("outer", from.rows);
  list.integer("depth", from.columns);
  list_matrix(list, "from", factor_type(kernel.format, kernel.type), Access::read, from);
  list_cut(list, "from", from);
  list.integer("conjugate", from.conjugate);
  list.integer("twins", arguments.twins);
  list_memory(list, "to", Type::int8, Access::write, arguments.to);
  list.integer("pitch", repacked_line_bytes(kernel.format, kernel.type, from.columns) / 16);
}

GeneratedKernel generate(const RepackKernel& kernel);

}  // namespace kiln::generator
