#include "generator/formula/stages.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "generator/formula/cost.hpp"
#include "generator/formula/rules.hpp"

namespace kiln::generator {
namespace {

using Stage = std::vector<NodeId>;

constexpr std::string_view never_inlined = "static __attribute__((noinline))";

// A leaf is read anew by each stage that uses it, so it belongs to one only if it is a root.
std::vector<Stage> stages_of(const Evaluation& evaluation) {
  std::vector<Stage> stages;
  int weight = stage_weight;
  for (const NodeId id : evaluation.needed_nodes()) {
    if (evaluation.is_leaf(id) && !std::ranges::binary_search(evaluation.roots, id)) continue;
    if (weight >= stage_weight) {
      stages.emplace_back();
      weight = 0;
    }
    stages.back().push_back(id);
    weight += weight_of(evaluation.formula.nodes[id]);
  }
  return stages;
}

// What a stage takes from outside itself: leaves, and the nodes of earlier stages.
std::vector<NodeId> inputs_of(const Evaluation& evaluation, const Stage& stage) {
  std::vector<NodeId> inputs;
  for (const NodeId id : stage) {
    const auto& own = evaluation.formula.nodes[id].inputs;
    if (!evaluation.is_leaf(id)) inputs.insert(inputs.end(), own.begin(), own.end());
  }
  std::erase_if(inputs, [&](NodeId id) { return std::ranges::binary_search(stage, id); });
  return as_set(std::move(inputs));
}

// The elements of the array `held`, in which values wait for a later stage. They are reused, because a GPU has a copy
// of the array for each work-item.
class Slots {
 public:
  explicit Slots(const Formula& formula) : formula_(formula) {}

  [[nodiscard]] int count() const { return count_; }

  void take(NodeId id) {
    taken_[id].push_back(next_free());
    if (formula_.nodes[id].domain == Domain::complex) taken_[id].push_back(next_free());
  }

  void release(NodeId id) { free_.insert(free_.end(), taken_.at(id).begin(), taken_.at(id).end()); }

  [[nodiscard]] Parts of(NodeId id) const {
    const std::string_view member = formula_.nodes[id].domain == Domain::truth ? "truth" : "number";
    const std::vector<int>& slots = taken_.at(id);
    return {fmt::format("held[{}].{}", slots[0], member),
            slots.size() > 1 ? fmt::format("held[{}].number", slots[1]) : ""};
  }

 private:
  int next_free() {
    if (free_.empty()) return count_++;
    const int slot = free_.back();
    free_.pop_back();
    return slot;
  }

  const Formula& formula_;
  std::map<NodeId, std::vector<int>> taken_;
  std::vector<int> free_;
  int count_ = 0;
};

// By node, the index of the last stage that takes it from another, or 0 if none does.
std::vector<std::size_t> last_readers(const Evaluation& evaluation, const std::vector<Stage>& stages) {
  std::vector<std::size_t> readers(evaluation.formula.nodes.size());
  for (std::size_t i = 0; i < stages.size(); ++i) {
    for (const NodeId id : inputs_of(evaluation, stages[i])) readers[id] = evaluation.is_leaf(id) ? 0 : i;
  }
  return readers;
}

}  // namespace

void write_in_stages(Writer& out, Evaluation evaluation, const StagedFunction& function,
                     const std::function<void(NodeId)>& keep) {
  const auto& [name, parameters, arguments] = function;
  const std::string prefix = fmt::format("{}_", name);
  Spelling& spelling = evaluation.spelling;
  spelling.member = "->";
  spelling.math_prefix = prefix;
  evaluation.roots = as_set(std::move(evaluation.roots));

  out.line("typedef union {{ {} number; {} truth; }} {}slot;", spelling.number, spelling.truth, prefix);
  std::set<Operation> functions;
  for (const NodeId id : evaluation.needed_nodes()) {
    if (!evaluation.is_leaf(id)) functions.insert(evaluation.formula.nodes[id].operation);
  }
  for (const Operation operation : functions) {
    if (!is_library_function(operation)) continue;
    const bool has_two = operation == Operation::power;
    out.line("{0} {1} {2}{3}({1} x{4}) {{ return {3}(x{5}); }}", never_inlined, spelling.number, prefix,
             rule_of(operation).name, has_two ? fmt::format(", {} y", spelling.number) : "", has_two ? ", y" : "");
  }

  const std::vector<Stage> stages = stages_of(evaluation);
  const std::vector<std::size_t> last_reader = last_readers(evaluation, stages);
  Slots slots(evaluation.formula);
  for (std::size_t i = 0; i < stages.size(); ++i) {
    out.open(fmt::format("{0} void {1}{2}({3}, {1}slot* held)", never_inlined, prefix, i, parameters));
    for (const NodeId id : inputs_of(evaluation, stages[i])) {
      if (evaluation.is_leaf(id)) {
        evaluation.declare(out, id);
        continue;
      }
      evaluation.declare(out, id, slots.of(id));
      if (last_reader[id] == i) slots.release(id);
    }
    for (const NodeId id : stages[i]) {
      evaluation.declare(out, id);
      if (std::ranges::binary_search(evaluation.roots, id)) keep(id);
      if (last_reader[id] <= i) continue;
      slots.take(id);
      const Parts slot = slots.of(id), value = name_of(evaluation.formula, id);
      out.line("{} = {};", slot.re, value.re);
      if (!slot.im.empty()) out.line("{} = {};", slot.im, value.im);
    }
    out.close();
  }

  out.open(fmt::format("{} void {}({})", never_inlined, name, parameters));
  out.line("{}slot held[{}];", prefix, std::max(slots.count(), 1));
  for (std::size_t i = 0; i < stages.size(); ++i) out.line("{}{}({}, held);", prefix, i, arguments);
  out.close();
}

}  // namespace kiln::generator
