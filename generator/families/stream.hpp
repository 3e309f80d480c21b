// The stream family: load, apply a formula, store, reduce.
#pragma once

#include <span>

#include "generator/fingerprint.hpp"
#include "generator/formula/formula.hpp"
#include "generator/writer.hpp"

namespace kiln::generator {

// How the groups that share a reduction get their totals together.
enum class Combining {
  second_launch,  // portable
  last_group,     // the last group to finish adds them up
  last_group_ptx  // the same, with NVIDIA's device-wide fence
};

struct StreamKernel {
  const Formula* formula = nullptr;
  bool unit_increments = true;
  bool cpu_schedule = false;
  int group_size = 1;  // a power of two
  int lanes = 1;       // elements in one vector access
  int unroll = 1;      // accesses to each vector that are in flight together
  Combining combining = Combining::second_launch;
  // Exceptions to `unit_increments`, with a bit for each vector.
  std::uint64_t always_unit = 0;
  std::uint64_t constant = 0;  // one element serves all
  // For 16-bit storage.
  bool uses_ptx = false;
  int team = 1;             // the items that share a block which is written; more than one need PTX
  bool is_bunched = false;  // several entries of a batch share a group
  Shuffles shuffles = Shuffles::none;

  [[nodiscard]] bool is_constant(std::size_t vector) const { return (constant >> vector & 1) != 0; }
  [[nodiscard]] bool is_strided(std::size_t vector) const {
    return !unit_increments && ((always_unit | constant) >> vector & 1) == 0;
  }

  // The spans that an item holds of a block which is written.
  [[nodiscard]] int pieces() const { return std::max(formula->rescaled_elements() / (team * lanes), 1); }
  [[nodiscard]] std::uint64_t fingerprint() const {
    return fingerprint_of(*this, formula->digest, unit_increments, cpu_schedule, group_size, lanes, unroll, combining,
                          always_unit, constant, uses_ptx, team, is_bunched, shuffles);
  }
};

struct Bunching {
  std::int64_t batch = 0;
  std::int64_t share = 0;      // entries for each group
  std::int64_t team_size = 0;  // items for each entry, a power of two
};

struct StreamArguments {
  std::int64_t n = 0;
  std::span<const VectorView> vectors{};
  std::span<const ScalarOperand> scalars{};
  std::span<const VectorView> results{};  // one element for each entry of the batch

  std::int64_t parts = 1;    // groups for each entry of the batch
  std::int64_t pending = 0;  // for each entry, the totals that an earlier launch left in `partials`
  Memory partials{};
  Memory counters{};

  // For fused formulas, whose `results` has one view for all.
  Memory coefficients{};
  bool stores_if_skipped = false;  // the results of empty vectors, in place of nothing

  Bunching bunching{};

  // Those of a second launch, in which a group for each entry adds up the totals that this one leaves.
  [[nodiscard]] StreamArguments for_combining() const {
    StreamArguments second = *this;
    second.n = 0;
    second.pending = std::exchange(second.parts, 1);
    return second;
  }
};

// No reducer's running total is larger.
inline constexpr std::int64_t bytes_of_total = 24;

// Enough for all the running totals of one group.
inline std::int64_t bytes_of_totals(const Formula& formula) {
  return formula.fusion ? 8 * formula.result_reals() : bytes_of_total * std::ssize(formula.reductions);
}

template <class List>
void list_blas_numbers(List& list, const Formula& formula, const StreamArguments& arguments) {
  for (int i = 0; i < std::ssize(formula.scalars); ++i) {
    const ScalarOperand& scalar = arguments.scalars[i];
    list_strided_scalar(list, {"s", i}, formula.scalars[i], scalar);
    if (!is_complex(formula.scalars[i])) list.may_be_table({"s", i}, scalar.memory);
  }
  for (int i = 0; const Reduction& reduction : formula.reductions) {
    const VectorView& view = arguments.results[i];
    const Name name("r", i++);
    const Type narrowest = formula.narrowest_result(reduction);
    list_memory(list, name, narrowest, Access::write, view.memory);
    list.integer(name + "_batch_stride", view.batch_stride);
    if (narrowest != reduction.result) list.integer(name + "_bytes", size_of(view.type));
  }
}

template <class List>
void list_fused_numbers(List& list, const Formula& formula, const StreamArguments& arguments) {
  for (int i = 0; i < std::ssize(formula.scalars); ++i)
    list.fused_scalar({"s", i}, formula.scalars[i], arguments.scalars[i]);
  if (const auto type = formula.fusion->coefficients)
    list_memory(list, "coefficients", real_type(*type), Access::read, arguments.coefficients);
  if (formula.reductions.empty()) return;

  const VectorView& results = arguments.results.front();
  list_memory(list, "results", Type::float32, Access::write, results.memory);
  list.integer("results_batch_stride", results.batch_stride);
  list.integer("results_type", static_cast<std::int64_t>(results.type));
  list.integer("stores_if_skipped", arguments.stores_if_skipped);
}

template <class List>
void list_operands(List& list, const StreamKernel& kernel, const StreamArguments& arguments) {
  const Formula& formula = *kernel.formula;
  list.integer("n", arguments.n);
  if (kernel.is_bunched) {
    list.integer("batch", arguments.bunching.batch);
    list.integer("share", arguments.bunching.share);
    list.integer("team_size", arguments.bunching.team_size);
  } else {
    list.integer("parts", arguments.parts);
  }
  for (int i = 0; const FormulaVector& vector : formula.vectors) {
    const VectorView& view = arguments.vectors[i];
    const Name name("v", i);
    list_memory(list, name, vector.carrier(), vector.is_written() ? Access::write : Access::read, view.memory);
    if (kernel.is_strided(i++)) list.integer(name + "_increment", view.increment);
    list_entries(list, name, view.memory, view.batch_stride);
  }
  if (formula.fusion) {
    list_fused_numbers(list, formula, arguments);
  } else {
    list_blas_numbers(list, formula, arguments);
  }
  if (formula.reductions.empty() || kernel.is_bunched) return;
  list.integer("pending", arguments.pending);
  list.pointer("partials", "ulong", Access::write, arguments.partials);
  list.pointer("counters", "uint", Access::write, arguments.counters);
}

GeneratedKernel generate(const StreamKernel& kernel);

}  // namespace kiln::generator
