#include "generator/formula/scalars.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "generator/formula/cost.hpp"
#include "generator/formula/stages.hpp"

namespace kiln::generator {
namespace {

Evaluation scalar_evaluation(const Formula& formula, std::vector<NodeId> roots) {
  return {formula, scalar_spelling(formula), std::move(roots)};
}

// Whether the functions of scalars are too large to inline.
bool has_stages(const Formula& formula) {
  const std::vector<bool> uniform = formula.uniform_nodes();
  int weight = 0;
  for (std::size_t id = 0; id < uniform.size(); ++id) weight += uniform[id] ? weight_of(formula.nodes[id]) : 0;
  return weight > stage_weight;
}

// The functions of scalars that are used once for a call. Stages keep them in `operands` too, without rounding.
std::vector<NodeId> unrounded_nodes(const Formula& formula) {
  std::vector<NodeId> nodes{formula.skip_condition};
  if (formula.is_along_axis()) return as_set(std::move(nodes));
  for (const Reduction& reduction : formula.reductions)
    nodes.push_back(reduction.reducer == Reducer::none ? reduction.input : reduction.bias);
  return as_set(std::move(nodes));
}

std::string_view hoisted_type(const Node& node) { return node.domain == Domain::truth ? "int" : "real"; }

void write_hoisting(Writer& out, const Formula& formula, NodeId id, std::string_view member) {
  for (const std::string& part : name_of(formula, id).each())
    out.line("operands{0}{2} = ({1}){2};", member, hoisted_type(formula.nodes[id]), part);
}

}  // namespace

Spelling scalar_spelling(const Formula& formula) {
  const bool is_wider = formula.fusion && formula.fusion->wide != formula.arithmetic;
  return is_wider ? Spelling{"wide", "int", ""} : Spelling{"real", "int", "LITERAL"};
}

std::vector<NodeId> hoisted_nodes(const Formula& formula) {
  if (!formula.fusion) return {};
  const std::vector<bool> uniform = formula.uniform_nodes(), needed = formula.needed_for(formula.outputs());
  std::vector<NodeId> hoisted = formula.outputs();
  for (std::size_t id = 0; id < needed.size(); ++id) {
    const auto& inputs = formula.nodes[id].inputs;
    if (needed[id] && !uniform[id]) hoisted.insert(hoisted.end(), inputs.begin(), inputs.end());
  }
  // No compiler can fold a constant that comes out of a stage.
  const bool spells_constants = has_stages(formula);
  std::erase_if(hoisted, [&](NodeId id) {
    return id == no_node || !uniform[id] || (spells_constants && formula.nodes[id].operation == Operation::constant);
  });
  return as_set(std::move(hoisted));
}

void write_wide_types(Writer& out, const Formula& formula) {
  const Type wide = formula.fusion->wide;
  if (wide != formula.arithmetic) out.line("#pragma OPENCL EXTENSION cl_khr_fp64 : enable");
  out.define("WIDE_DOUBLE", is_double(wide));
  out.line("typedef {} wide;", opencl_name(wide));
  out.line("typedef {}2 wide_complex;", opencl_name(wide));
  out.include("stream/fused_numbers.cl");
  const auto is_periodic = [](const Node& node) {
    return node.operation == Operation::sine || node.operation == Operation::cosine;
  };
  if (std::ranges::any_of(formula.nodes, is_periodic)) out.include("common/sine.cl");
}

void add_scalar_members(std::vector<Member>& members, const Formula& formula) {
  const auto add = [&](Type type, const std::string& name) {
    members.push_back({fmt::format("{} {}", opencl_name(type), name), size_of(type)});
  };
  const auto add_node = [&](NodeId id, Type number, const Parts& name) {
    for (const std::string& part : name.each())
      add(formula.nodes[id].domain == Domain::truth ? Type::int32 : number, part);
  };
  for (int i = 0; const Type scalar : formula.scalars) add(scalar, fmt::format("s{}", i++));
  for (const NodeId id : hoisted_nodes(formula)) add_node(id, formula.arithmetic, name_of(formula, id));
  if (!has_stages(formula)) return;
  const Type wide = formula.fusion ? formula.fusion->wide : formula.arithmetic;
  for (const NodeId id : unrounded_nodes(formula)) add_node(id, wide, name_of(formula, id, "unrounded_t"));
}

void write_scalar_stages(Writer& out, const Formula& formula) {
  if (!has_stages(formula)) return;
  const std::vector<NodeId> hoisted = hoisted_nodes(formula), unrounded = unrounded_nodes(formula);
  std::vector<NodeId> roots = hoisted;
  roots.insert(roots.end(), unrounded.begin(), unrounded.end());
  const StagedFunction function{"evaluate_scalars", "Operands* operands", "operands"};
  write_in_stages(out, scalar_evaluation(formula, std::move(roots)), function, [&](NodeId id) {
    if (std::ranges::binary_search(hoisted, id)) write_hoisting(out, formula, id, "->");
    if (!std::ranges::binary_search(unrounded, id)) return;
    for (const std::string& part : name_of(formula, id).each()) out.line("operands->unrounded_{0} = {0};", part);
  });
}

void write_scalar_loads(Writer& out, const Formula& formula) {
  for (int i = 0; const Type type : formula.scalars) {
    if (formula.fusion) {
      out.line("operands.s{0} = WIDE_{1}SCALAR(s{0});", i++, is_complex(type) ? "COMPLEX_" : "");
    } else if (is_complex(type)) {
      out.line("operands.s{0} = STRIDED_COMPLEX_SCALAR(s{0}, entry);", i++);
    } else {
      out.line("operands.s{0} = ENTRY_SCALAR({1}, s{0}, entry);", i++, opencl_name(type));
    }
  }
  if (has_stages(formula)) return out.line("evaluate_scalars(&operands);");
  const Evaluation hoisted = scalar_evaluation(formula, hoisted_nodes(formula));
  hoisted.declare_all(out);
  for (const NodeId id : hoisted.roots) write_hoisting(out, formula, id, ".");
}

std::vector<Parts> write_scalar_nodes(Writer& out, const Formula& formula, const std::vector<NodeId>& roots) {
  if (has_stages(formula)) return names_of(formula, roots, "operands.unrounded_t");
  scalar_evaluation(formula, roots).declare_all(out);
  return names_of(formula, roots);
}

std::string write_scalar_function(Writer& out, const Formula& formula, NodeId root) {
  return root == no_node ? "0" : write_scalar_nodes(out, formula, {root})[root].re;
}

void write_is_skipped(Writer& out, const Formula& formula) {
  out.open("INLINE bool is_skipped(Operands operands)");
  out.line("return {};", write_scalar_function(out, formula, formula.skip_condition));
  out.close();
}

}  // namespace kiln::generator
