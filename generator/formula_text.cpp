#include "generator/formula_text.hpp"

#include <algorithm>

namespace kiln::generator {
namespace {

using fmt::format;

struct ValueTypes {
  std::string_view number;
  std::string_view truth;
  std::string_view literal;  // the macro that gives a constant its type
};

Parts sum(const Parts& a, const Parts& b, char sign) {
  const std::string re = format("{} {} {}", a.re, sign, b.re);
  return {re, b.im.empty() ? a.im : format("{} {} {}", a.im, sign, b.im)};
}

// A real factor scales each part alone, so that an infinity in one part does not make the other NaN.
Parts product(const Parts& a, const Parts& b) {
  const std::string re = format("{} * {}", a.re, b.re);
  if (a.im.empty()) return {re, b.im.empty() ? "" : format("{} * {}", a.re, b.im)};
  if (b.im.empty()) return product(b, a);
  return {format("{} - {} * {}", re, a.im, b.im), format("{} * {} + {} * {}", a.re, b.im, a.im, b.re)};
}

// PoCL's fmin and fmax are slow, and would drop a NaN.
Parts extreme(const Parts& a, const Parts& b, char order) {
  return {format("{0} {2} {1} || {0} != {0} ? {0} : {1}", a.re, b.re, order), ""};
}

Parts text_of(const Node& node, const std::vector<Parts>& names, ValueTypes types) {
  const std::string_view number = types.number;
  const auto input = [&](std::size_t index) -> const Parts& { return names.at(node.inputs.at(index)); };
  const auto imaginary = [&](std::size_t index) {
    return input(index).im.empty() ? format("({})(0)", number) : input(index).im;
  };
  const bool is_complex = node.domain == Domain::complex;

  switch (node.operation) {
    case Operation::vector: return {format("values.v{}_re", node.operand), format("values.v{}_im", node.operand)};
    case Operation::scalar:
      return {format("({})(operands.s{}{})", number, node.operand, is_complex ? ".x" : ""),
              format("({})(operands.s{}.y)", number, node.operand)};
    case Operation::coefficient: {
      const int first = is_complex ? 2 * node.operand : node.operand;
      return {format("({})((real)operands.coefficients[{}])", number, first),
              format("({})((real)operands.coefficients[{}])", number, first + 1)};
    }
    case Operation::constant: return {format("({})({}({:#}))", number, types.literal, node.constant), ""};
    case Operation::add: return sum(input(0), input(1), '+');
    case Operation::subtract: return sum(input(0), input(1), '-');
    case Operation::multiply: return product(input(0), input(1));
    case Operation::divide: return {input(0).re + " / " + input(1).re, input(0).im + " / " + input(1).re};
    case Operation::negate: return {"-" + input(0).re, "-" + input(0).im};
    case Operation::conjugate: return {input(0).re, "-" + input(0).im};
    case Operation::real_part: return {input(0).re, ""};
    case Operation::imaginary_part: return {input(0).im, ""};
    case Operation::make_complex: return {input(0).re, input(1).re};
    case Operation::real_dot:
      if (input(0).im.empty() || input(1).im.empty()) return {input(0).re + " * " + input(1).re, ""};
      return {format("{} * {} + {} * {}", input(0).re, input(1).re, input(0).im, input(1).im), ""};
    case Operation::square_root: return {format("sqrt({})", input(0).re), ""};
    case Operation::exponential: return {format("exp({})", input(0).re), ""};
    case Operation::hyperbolic_tangent: return {format("tanh({})", input(0).re), ""};
    case Operation::minimum: return extreme(input(0), input(1), '<');
    case Operation::maximum: return extreme(input(0), input(1), '>');
    case Operation::magnitude:
      if (input(0).im.empty()) return {format("fabs({})", input(0).re), ""};
      return {format("fabs({}) + fabs({})", input(0).re, input(0).im), ""};
    case Operation::equal:
      if (input(0).im.empty() && input(1).im.empty()) return {format("{} == {}", input(0).re, input(1).re), ""};
      return {format("{} == {} && {} == {}", input(0).re, input(1).re, imaginary(0), imaginary(1)), ""};
    case Operation::less: return {format("{} < {}", input(0).re, input(1).re), ""};
    case Operation::less_equal: return {format("{} <= {}", input(0).re, input(1).re), ""};
    case Operation::both: return {format("{} && {}", input(0).re, input(1).re), ""};
    case Operation::either: return {format("{} || {}", input(0).re, input(1).re), ""};
    case Operation::opposite: return {"!" + input(0).re, ""};
    case Operation::select:
      return {format("{} ? {} : {}", input(0).re, input(1).re, input(2).re),
              format("{} ? {} : {}", input(0).re, imaginary(1), imaginary(2))};
  }
  return {};
}

// `text_for` gives nothing for a node that is to be left out.
template <class TextFor>
std::vector<Parts> declare(Writer& out, const Formula& formula, const std::vector<NodeId>& roots, ValueTypes types,
                           TextFor text_for) {
  const std::vector<bool> needed = formula.needed_for(roots);
  std::vector<Parts> names(formula.nodes.size());
  for (NodeId id = 0; id < std::ssize(names); ++id) {
    const std::optional<Parts> text = needed[id] ? text_for(id, names) : std::nullopt;
    if (!text) continue;
    const Domain domain = formula.nodes[id].domain;
    names[id] = name_of(formula, id);
    if (domain == Domain::complex) {
      out.line("const {} {} = {}, {} = {};", types.number, names[id].re, text->re, names[id].im, text->im);
    } else {
      out.line("const {} {} = {};", domain == Domain::truth ? types.truth : types.number, names[id].re, text->re);
    }
  }
  return names;
}

}  // namespace

Parts name_of(const Formula& formula, NodeId id) {
  if (formula.nodes[id].domain == Domain::complex) return {format("t{}_re", id), format("t{}_im", id)};
  return {format("t{}", id), ""};
}

std::vector<NodeId> hoisted_nodes(const Formula& formula) {
  if (!formula.fusion) return {};
  const std::vector<bool> uniform = formula.uniform_nodes(), needed = formula.needed_for(formula.outputs());
  std::vector<NodeId> hoisted = formula.outputs();
  for (std::size_t id = 0; id < needed.size(); ++id) {
    const auto& inputs = formula.nodes[id].inputs;
    if (needed[id] && !uniform[id]) hoisted.insert(hoisted.end(), inputs.begin(), inputs.end());
  }
  std::erase_if(hoisted, [&](NodeId id) { return id == no_node || !uniform[id]; });
  std::sort(hoisted.begin(), hoisted.end());
  hoisted.erase(std::unique(hoisted.begin(), hoisted.end()), hoisted.end());
  return hoisted;
}

std::vector<Parts> write_scalar_nodes(Writer& out, const Formula& formula, const std::vector<NodeId>& roots) {
  const bool is_wider = formula.fusion && formula.fusion->wide != formula.arithmetic;
  const ValueTypes types = is_wider ? ValueTypes{"wide", "int", ""} : ValueTypes{"real", "int", "LITERAL"};
  return declare(out, formula, roots, types, [&](NodeId id, const std::vector<Parts>& names) {
    return std::optional(text_of(formula.nodes[id], names, types));
  });
}

std::string write_scalar_function(Writer& out, const Formula& formula, NodeId root) {
  return root == no_node ? "0" : write_scalar_nodes(out, formula, {root})[root].re;
}

std::vector<Parts> write_lane_nodes(Writer& out, const Formula& formula) {
  constexpr ValueTypes types{"lanes", "lane_keys", "LITERAL"};
  const std::vector<bool> uniform = formula.uniform_nodes();
  const std::vector<NodeId> hoisted = hoisted_nodes(formula);
  const auto text_for = [&](NodeId id, const std::vector<Parts>& names) -> std::optional<Parts> {
    if (!formula.fusion || !uniform[id]) return text_of(formula.nodes[id], names, types);
    if (!std::binary_search(hoisted.begin(), hoisted.end(), id)) return std::nullopt;
    const Parts name = name_of(formula, id);
    // A vector's truth has all its bits set.
    if (formula.nodes[id].domain == Domain::truth) return Parts{format("(lane_keys)(-operands.{})", name.re), ""};
    return Parts{format("(lanes)(operands.{})", name.re), format("(lanes)(operands.{})", name.im)};
  };
  return declare(out, formula, formula.outputs(), types, text_for);
}

}  // namespace kiln::generator
