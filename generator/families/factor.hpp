// The factor family: the panels of Cholesky, LU and QR, and the small kernels that go with them. A panel is a few
// columns of a matrix, from the diagonal down. Level 3 does the rest of a factorisation.
#pragma once

#include "generator/fingerprint.hpp"
#include "generator/runs.hpp"
#include "generator/writer.hpp"

namespace kiln::generator {

enum class Factorisation { cholesky, lu, qr };

enum class PanelMethod {
  one_item,  // CPUs
  resident,  // on the chip: one launch reads the panel once and writes it once
  streamed,  // any height on any GPU, with a launch for each column. Cholesky has no need of it
};

struct PanelKernel {
  Type type = Type::float32;
  Factorisation kind = Factorisation::cholesky;
  PanelMethod method = PanelMethod::one_item;
  int width = 1;  // the most columns
  int team = 1;   // the items of a group that share an entry. If it is resident, they hold as many rows
  int group_size = 1;
  int register_reals = 0;  // for one_item
  Shuffles shuffles = Shuffles::none;
  bool spans_groups = false;  // NVIDIA: the groups of an entry exchange numbers at every step

  // For each entry that has so many parts: two sets of records, with one for each part and one more.
  [[nodiscard]] std::int64_t mailbox_bytes(std::int64_t parts) const {
    if (method == PanelMethod::streamed) return 2 * (parts + 1) * (width + 2) * size_of(type);
    return spans_groups && parts > 1 ? 2 * (parts + 1) * width * std::max(2 * size_of(type), 16) : 0;
  }
  [[nodiscard]] std::uint64_t fingerprint() const {
    return fingerprint_of(*this, type, kind, method, width, team, group_size, register_reals, shuffles, spans_groups);
  }
};

struct PanelArguments {
  MatrixView a{};           // with no more columns than rows
  std::int64_t first = 0;   // its first column in the whole matrix
  VectorView per_column{};  // the pivots or the tau of the panel. LU does not pivot if they have no memory
  VectorView info{};
  std::int64_t parts = 1;  // the groups that share an entry
  Memory mailbox{};
  Memory counters{};
  std::int64_t pass = 0;  // of a streamed panel, from 0 to its columns
};

// For factor/indices.cl.
template <class List>
void list_indices(List& list, Name name, Access access, const VectorView& indices) {
  list_memory(list, name, Type::int32, access, indices.memory);
  list_entries(list, name, indices.memory, indices.batch_stride);
  list.integer(name + "_bytes", indices.memory.handle != nullptr ? size_of(indices.type) : 0);
}

template <class List>
void list_sizes(List& list, const MatrixView& matrix) {
  list.integer("m", matrix.rows);
  list.integer("n", matrix.columns);
  list.integer("batch", matrix.batch);
}

template <class List>
void list_operands(List& list, const PanelKernel& kernel, const PanelArguments& arguments) {
  const auto& [a, first, per_column, info, parts, mailbox, counters, pass] = arguments;
  list_sizes(list, a);
  list_matrix(list, "a", kernel.type, Access::write, a);
  if (kernel.kind == Factorisation::qr) {
    list_memory(list, "tau", kernel.type, Access::write, per_column.memory);
    list_entries(list, "tau", per_column.memory, per_column.batch_stride);
  } else {
    list.integer("first", first);
    list_indices(list, "info", Access::write, info);
  }
  if (kernel.kind == Factorisation::lu) list_indices(list, "pivots", Access::write, per_column);
  if (kernel.method == PanelMethod::one_item) return;
  list.integer("parts", parts);
  list.pointer("mailbox", opencl_name(kernel.type), Access::write, mailbox);
  if (kernel.method == PanelMethod::streamed) return list.integer("pass", pass);
  list.pointer("counters", "uint", Access::write, counters);
}

struct RowSwapKernel {
  Type type = Type::float32;
  int group_size = 1;

  static constexpr int columns = 8;  // of a task

  [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_of(*this, type, group_size); }
};

// The rows from `first` on, `count` of them, are swapped in turn with those that their pivots name, counted from 1.
struct RowSwapArguments {
  MatrixView a{};
  VectorView pivots{};
  std::int64_t first = 0;
  std::int64_t count = 0;
  bool backwards = false;
  std::int64_t first_skipped = 0;  // columns that stay as they are
  std::int64_t skipped = 0;
  std::int64_t team = 1;  // the items that share a task
};

template <class List>
void list_operands(List& list, const RowSwapKernel& kernel, const RowSwapArguments& arguments) {
  list_sizes(list, arguments.a.columns_from(0, arguments.a.columns - arguments.skipped));
  list_matrix(list, "a", kernel.type, Access::write, arguments.a);
  list_indices(list, "pivots", Access::read, arguments.pivots);
  list.integer("first", arguments.first);
  list.integer("count", arguments.count);
  list.integer("backwards", arguments.backwards);
  list.integer("first_skipped", arguments.first_skipped);
  list.integer("skipped", arguments.skipped);
  list.integer("team", arguments.team);
}

// B gets the elements of A that exist, and those of the identity elsewhere.
struct UnitTriangleKernel : Runs {
  Type type = Type::float32;

  [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_of(*this, type, group_size, run); }
};

struct UnitTriangleArguments {
  MatrixView a{};
  MatrixView b{};
};

template <class List>
void list_operands(List& list, const UnitTriangleKernel& kernel, const UnitTriangleArguments& arguments) {
  list_sizes(list, arguments.b);
  list_matrix(list, "a", kernel.type, Access::read, arguments.a);
  list_mask(list, "a", arguments.a);
  list_matrix(list, "b", kernel.type, Access::write, arguments.b);
}

// Finds the first zero on the diagonal of a square matrix, with a group for each entry.
struct FirstZeroKernel {
  Type type = Type::float32;
  int group_size = 1;

  [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_of(*this, type, group_size); }
};

struct FirstZeroArguments {
  MatrixView a{};
  VectorView info{};
};

template <class List>
void list_operands(List& list, const FirstZeroKernel& kernel, const FirstZeroArguments& arguments) {
  list_sizes(list, arguments.a);
  list_matrix(list, "a", kernel.type, Access::read, arguments.a);
  list_indices(list, "info", Access::write, arguments.info);
}

GeneratedKernel generate(const PanelKernel& kernel);
GeneratedKernel generate(const RowSwapKernel& kernel);
GeneratedKernel generate(const UnitTriangleKernel& kernel);
GeneratedKernel generate(const FirstZeroKernel& kernel);

}  // namespace kiln::generator
