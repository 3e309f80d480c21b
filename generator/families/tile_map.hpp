// The tile map family: a formula applied to the elements of a matrix, which is its first vector.
//
// Each column is a stream. The other operands move on by a stride of their own from column to column, so they may be
// matrices, transposed matrices, or vectors that repeat along either side.
#pragma once

#include "generator/families/stream.hpp"

namespace kiln::generator {

struct TileMapKernel {
  StreamKernel column;

  [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_of(*this, column.fingerprint()); }
};

struct TileMapArguments {
  StreamArguments column;  // `parts` groups share the rows of a column
  std::span<const std::int64_t> column_strides{};
  MatrixView shape{};           // the entries of a batch stand side by side
  std::int64_t group_rows = 1;  // on a GPU, a power of two
  std::int64_t group_columns = 1;
  bool is_folded = false;  // on a GPU: the parts serve two opposite blocks of a triangle's columns
  // On a GPU: the items of a column are too few to fill a sector with one element each, and it has only whole spans.
  bool has_short_columns = false;
};

template <class List>
void list_operands(List& list, const TileMapKernel& kernel, const TileMapArguments& arguments) {
  list_operands(list, kernel.column, arguments.column);
  for (int i = 0; const std::int64_t stride : arguments.column_strides)
    list.integer({"v", i++, "_column_stride"}, stride);
  list.integer("columns", arguments.shape.columns);
  list.integer("batch", arguments.shape.batch);
  list.integer("stride_growth", arguments.shape.column_stride_growth);
  list_mask(list, "v0", arguments.shape);
  list.integer("group_rows", arguments.group_rows);
  list.integer("group_columns", arguments.group_columns);
  if (kernel.column.cpu_schedule) return;
  list.integer("is_folded", arguments.is_folded);
  list.integer("has_short_columns", arguments.has_short_columns);
}

GeneratedKernel generate(const TileMapKernel& kernel);

}  // namespace kiln::generator
