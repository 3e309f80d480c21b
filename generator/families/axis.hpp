// The axis family: a fused formula on each vector of a batch, with any strides, where a reduction may feed later steps.
//
// A kernel makes a pass over its vector for each reduction that later steps wait for, and one more. A team of items
// takes a vector, and keeps it in registers between the passes if it fits.
#pragma once

#include "generator/families/stream.hpp"

namespace kiln::generator {

// Ragged vectors have at least so many spans.
inline constexpr int least_ragged_spans = 4;

// The whole spans of a ragged call are aligned in this vector, and must be so in all that are written.
std::size_t leading_vector(const Formula& formula);

struct AxisKernel {
  StreamKernel stream;      // for its lanes and its access to the vectors
  int spans = 0;            // that an item keeps between the passes
  bool reads_again = true;  // it takes longer vectors too, and every pass reads what is not kept
  bool is_ragged = false;   // on a GPU, its contiguous vectors may start and end anywhere

  // Larger groups that keep spans are only for contiguous vectors that need all their items.
  static constexpr int most_items_of_teams = 256;
  [[nodiscard]] bool is_one_team() const {
    return stream.group_size == 1 || (spans != 0 && stream.group_size > most_items_of_teams);
  }
  [[nodiscard]] bool is_unaligned(std::size_t vector) const;
  [[nodiscard]] bool has_unaligned_vectors() const;
  [[nodiscard]] std::uint64_t fingerprint() const {
    return fingerprint_of(*this, stream.fingerprint(), spans, reads_again, is_ragged);
  }
};

// The batch of one launch has so many axes, the innermost first.
inline constexpr std::size_t batch_axes = 3;
using BatchSizes = std::array<std::int64_t, batch_axes>;

// How an operand moves along the vectors and through the batch. A position has no memory, but only its offset.
struct Strided {
  Memory memory{};
  std::int64_t increment = 0;
  BatchSizes strides{};
};

struct AxisArguments {
  std::int64_t n = 0;
  BatchSizes sizes{1, 1, 1};
  std::vector<Strided> vectors{};
  std::vector<Strided> positions{};          // for each of the formula's `position_kinds`
  std::vector<Strided> scalars{};            // these count reals
  std::span<const ScalarOperand> numbers{};  // the value of each scalar, or what its memory holds

  // Each result has `result_count` adjacent numbers, of which this launch stores those from `first_result` on.
  VectorView results{};
  std::int64_t result_count = 1;
  std::int64_t first_result = 0;
  bool stores_if_skipped = false;

  std::int64_t team = 1;    // the items that share a vector
  std::int64_t across = 1;  // neighbouring items that take neighbouring vectors. Both are powers of two
  std::int64_t share = 1;   // vectors for each group
  // If several groups share a vector, each pass is a launch, and one more stores the results.
  std::int64_t parts = 1;
  std::int64_t pass = 0;
  Memory partials{};

  [[nodiscard]] std::int64_t batch() const { return sizes[0] * sizes[1] * sizes[2]; }
};

// When a formula does what.
struct Passes {
  explicit Passes(const Formula& formula);

  struct Pass {
    std::vector<NodeId> sums, maxima;  // the nodes whose terms it collects
  };
  std::vector<Pass> each;  // the last one also stores the vectors
  int most_totals = 0;     // real ones in a pass

  // What a part leaves of one vector.
  [[nodiscard]] std::int64_t partial_bytes() const { return std::ssize(each) * most_totals * 8; }
};

template <class List>
void list_strided(List& list, Name name, const Strided& operand) {
  list.integer(name + "_offset", operand.memory.offset);
  list.integer(name + "_inner", operand.strides[0]);
  list.integer(name + "_middle", operand.strides[1]);
  list.integer(name + "_outer", operand.strides[2]);
}

template <class List>
void list_operands(List& list, const AxisKernel& kernel, const AxisArguments& arguments) {
  const Formula& formula = *kernel.stream.formula;
  list.integer("n", arguments.n);
  list.integer("batch", arguments.batch());
  list.integer("inner_size", arguments.sizes[0]);
  list.integer("middle_size", arguments.sizes[1]);
  for (int i = 0; const Strided& operand : arguments.vectors) {
    const FormulaVector& vector = formula.vectors[i];
    const Name name("v", i++);
    list.pointer(name, opencl_name(vector.storage), vector.is_written() ? Access::write : Access::read, operand.memory);
    list_strided(list, name, operand);
    if (!kernel.stream.unit_increments) list.integer(name + "_increment", operand.increment);
  }
  for (int i = 0; const Strided& operand : arguments.positions) {
    list_strided(list, {"p", i}, operand);
    list.integer({"p", i++, "_increment"}, operand.increment);
  }
  for (int i = 0; const Strided& operand : arguments.scalars) {
    const ScalarOperand& number = arguments.numbers[i];
    list.number({"s", i, "_value"}, formula.scalars[i], number.value);
    list.pointer({"s", i}, "float", Access::read, operand.memory);
    list.integer({"s", i, "_type"}, static_cast<std::int64_t>(number.held));
    list_strided(list, {"s", i++}, operand);
  }
  if (!formula.reductions.empty()) {
    list_memory(list, "results", Type::float32, Access::write, arguments.results.memory);
    list.integer("results_type", static_cast<std::int64_t>(arguments.results.type));
    list.integer("result_count", arguments.result_count);
    list.integer("first_result", arguments.first_result);
    list.integer("stores_if_skipped", arguments.stores_if_skipped);
  }
  list.integer("team_size", arguments.team);
  list.integer("across", arguments.across);
  list.integer("share", arguments.share);
  if (kernel.spans != 0) return;
  list.integer("parts", arguments.parts);
  list.integer("pass", arguments.pass);
  list.pointer("partials", "ulong", Access::write, arguments.partials);
}

GeneratedKernel generate(const AxisKernel& kernel);

}  // namespace kiln::generator
