// The stream family: load, apply a formula, store, reduce.
#pragma once

#include <span>

#include "generator/fingerprint.hpp"
#include "generator/formula.hpp"
#include "generator/writer.hpp"

namespace kiln::generator {

// How the groups that share a reduction get their totals together.
enum class Gathering {
  second_launch,  // portable
  last_group,     // the last group to take a ticket adds them up
  last_group_ptx  // the same, with NVIDIA's device-wide fence
};

struct StreamKernel {
  const Formula* formula = nullptr;
  bool unit_increments = true;
  bool cpu_schedule = false;
  int group_size = 1;  // a power of two
  int lanes = 1;       // elements in one vector access
  int unroll = 1;      // accesses to each vector that are in flight together
  Gathering gathering = Gathering::second_launch;
  // Exceptions to `unit_increments`, with a bit for each vector.
  std::uint32_t always_unit = 0;
  std::uint32_t constant = 0;  // one element serves all

  [[nodiscard]] bool is_constant(std::size_t vector) const { return (constant >> vector & 1) != 0; }
  [[nodiscard]] bool is_strided(std::size_t vector) const {
    return !unit_increments && ((always_unit | constant) >> vector & 1) == 0;
  }

  [[nodiscard]] std::uint64_t fingerprint() const {
    return fingerprint_of(Family::stream, formula->digest, unit_increments, cpu_schedule, group_size, lanes, unroll,
                          gathering, always_unit, constant);
  }
};

struct StreamArguments {
  std::int64_t n = 0;
  std::span<const VectorView> vectors{};
  std::span<const ScalarOperand> scalars{};
  std::span<const VectorView> results{};  // one element for each entry of the batch

  std::int64_t parts = 1;    // groups for each entry of the batch
  std::int64_t pending = 0;  // for each entry, the totals that an earlier launch left in `partials`
  Memory partials{};
  Memory tickets{};
};

// No reducer's running total is larger.
inline constexpr std::int64_t bytes_of_total = 24;

template <class List>
void list_operands(List& list, const StreamKernel& kernel, const StreamArguments& arguments) {
  const Formula& formula = *kernel.formula;
  list.integer("n", arguments.n);
  list.integer("parts", arguments.parts);
  for (int i = 0; const FormulaVector& vector : formula.vectors) {
    const VectorView& view = arguments.vectors[i];
    const Name name("v", i);
    list_memory(list, name, vector.storage, vector.stored == no_node ? Access::read : Access::write, view.memory);
    if (kernel.is_strided(i++)) list.integer(name + "_increment", view.increment);
    list.integer(name + "_batch_stride", view.batch_stride);
  }
  for (int i = 0; i < std::ssize(formula.scalars); ++i)
    list_scalar(list, {"s", i}, formula.scalars[i], arguments.scalars[i]);
  if (formula.reductions.empty()) return;

  for (int i = 0; const Reduction& reduction : formula.reductions) {
    const VectorView& view = arguments.results[i];
    const Name name("r", i++);
    const bool is_index = finds_index(reduction.reducer);
    list_memory(list, name, is_index ? Type::uint32 : reduction.result, Access::write, view.memory);
    list.integer(name + "_batch_stride", view.batch_stride);
    if (is_index) list.integer(name + "_bytes", size_of(view.type));
  }
  list.integer("pending", arguments.pending);
  list.pointer("partials", "ulong", Access::write, arguments.partials);
  list.pointer("tickets", "uint", Access::write, arguments.tickets);
}

GeneratedKernel generate(const StreamKernel& kernel);

}  // namespace kiln::generator
