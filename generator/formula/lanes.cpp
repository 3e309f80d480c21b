#include "generator/formula/lanes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "generator/formula/scalars.hpp"
#include "generator/formula/stages.hpp"

namespace kiln::generator {
namespace {

// Of all copies together: about a second of compiling.
constexpr int max_inlined_weight = 2048;
// However many copies there are. The heaviest named kernels, on sets of vectors, weigh this much.
constexpr int light_weight = 128;

}  // namespace

LaneNodes::LaneNodes(const Formula& formula, int copies)
    : LaneNodes({formula, lane_spelling, as_set(formula.outputs()), hoisted_nodes(formula)}, copies, "") {}

LaneNodes::LaneNodes(Evaluation evaluation, int copies, std::string suffix)
    : evaluation_(std::move(evaluation)),
      has_stages_(evaluation_.formula.weight > std::max(max_inlined_weight / copies, light_weight) &&
                  !evaluation_.roots.empty()),
      suffix_(std::move(suffix)) {}

void LaneNodes::write_stages(Writer& out) const {
  if (!has_stages_) return;
  const auto parts_of = [&](NodeId id) { return name_of(evaluation_.formula, id).each(); };
  out.open("typedef struct");
  for (const NodeId id : evaluation_.roots)
    out.line("{} {};", evaluation_.spelling.number, fmt::join(parts_of(id), ", "));
  out.close(fmt::format(" Outputs{};", suffix_));

  const std::string name = "evaluate_lanes" + suffix_;
  const std::string parameters = fmt::format("const Operands* operands, const {}* values, Outputs{}* outputs",
                                             evaluation_.spelling.values, suffix_);
  const StagedFunction function{name, parameters, "operands, values, outputs"};
  write_in_stages(out, evaluation_, function, [&](NodeId id) {
    for (const std::string& part : parts_of(id)) out.line("outputs->{0} = {0};", part);
  });
}

std::vector<Parts> LaneNodes::write(Writer& out) const {
  if (!has_stages_) {
    evaluation_.declare_all(out);
    return names_of(evaluation_.formula, evaluation_.roots);
  }
  out.line("Outputs{} outputs;", suffix_);
  out.line("evaluate_lanes{}(&operands, &values, &outputs);", suffix_);
  return names_of(evaluation_.formula, evaluation_.roots, "outputs.t");
}

}  // namespace kiln::generator
