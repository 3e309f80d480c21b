#include "generator/formula/text.hpp"

#include <algorithm>
#include <cmath>

#include "generator/formula/rules.hpp"

namespace kiln::generator {
namespace {

Parts sum(const Parts& a, const Parts& b, char sign) {
  const std::string re = fmt::format("{} {} {}", a.re, sign, b.re);
  return {re, b.im.empty() ? a.im : fmt::format("{} {} {}", a.im, sign, b.im)};
}

// A real factor scales each part alone, so that an infinity in one part does not make the other NaN.
Parts product(const Parts& a, const Parts& b) {
  const std::string re = fmt::format("{} * {}", a.re, b.re);
  if (a.im.empty()) return {re, b.im.empty() ? "" : fmt::format("{} * {}", a.re, b.im)};
  if (b.im.empty()) return product(b, a);
  return {fmt::format("{} - {} * {}", re, a.im, b.im), fmt::format("{} * {} + {} * {}", a.re, b.im, a.im, b.re)};
}

// PoCL's fmin and fmax are slow, and would drop a NaN.
Parts extreme(const Parts& a, const Parts& b, char order) {
  return {fmt::format("{0} {2} {1} || {0} != {0} ? {0} : {1}", a.re, b.re, order), ""};
}

Parts text_of(const Formula& formula, const Node& node, const Spelling& spelling) {
  const std::string_view number = spelling.number;
  const auto input = [&](std::size_t index) { return name_of(formula, node.inputs.at(index)); };
  const auto imaginary = [&](std::size_t index) {
    return input(index).im.empty() ? fmt::format("({})(0)", number) : input(index).im;
  };
  const bool is_complex = node.domain == Domain::complex;

  switch (node.operation) {
    case Operation::vector: {
      const std::string vector = fmt::format("values{}v{}", spelling.member, node.operand);
      return {vector + "_re", vector + "_im"};
    }
    case Operation::scalar: {
      const std::string scalar = fmt::format("operands{}s{}", spelling.member, node.operand);
      return {fmt::format("({})({}{})", number, scalar, is_complex ? ".x" : ""),
              fmt::format("({})({}.y)", number, scalar)};
    }
    case Operation::coefficient: {
      const int first = is_complex ? 2 * node.operand : node.operand;
      return {fmt::format("({})((real)operands{}coefficients[{}])", number, spelling.member, first),
              fmt::format("({})((real)operands{}coefficients[{}])", number, spelling.member, first + 1)};
    }
    case Operation::position: return {fmt::format("values{}{}", spelling.member, position_name(node.operand)), ""};
    case Operation::constant:
      if (std::isinf(node.constant)) return {fmt::format("({})({}INFINITY)", number, node.constant < 0 ? "-" : ""), ""};
      return {fmt::format("({})({}({:#}))", number, spelling.literal, node.constant), ""};
    case Operation::add: return sum(input(0), input(1), '+');
    case Operation::subtract: return sum(input(0), input(1), '-');
    case Operation::multiply: return product(input(0), input(1));
    case Operation::divide: return {input(0).re + " / " + input(1).re, input(0).im + " / " + input(1).re};
    case Operation::negate: return {fmt::format("-{}", input(0).re), fmt::format("-{}", input(0).im)};
    case Operation::conjugate: return {input(0).re, fmt::format("-{}", input(0).im)};
    case Operation::real_part: return {input(0).re, ""};
    case Operation::imaginary_part: return {input(0).im, ""};
    case Operation::make_complex: return {input(0).re, input(1).re};
    case Operation::real_dot:
      if (input(0).im.empty() || input(1).im.empty()) return {input(0).re + " * " + input(1).re, ""};
      return {fmt::format("{} * {} + {} * {}", input(0).re, input(1).re, input(0).im, input(1).im), ""};
    case Operation::square_root:
    case Operation::inverse_square_root: return {fmt::format("{}({})", rule_of(node.operation).name, input(0).re), ""};
    case Operation::exponential:
    case Operation::hyperbolic_tangent:
    case Operation::logarithm:
    case Operation::logarithm_of_one_plus:
    case Operation::exponential_minus_one:
    case Operation::error_function:
    case Operation::sine:
    case Operation::cosine:
      return {fmt::format("{}{}({})", spelling.math_prefix, rule_of(node.operation).name, input(0).re), ""};
    case Operation::power: return {fmt::format("{}pow({}, {})", spelling.math_prefix, input(0).re, input(1).re), ""};
    case Operation::sum_of:
    case Operation::maximum_of: break;  // the kernel's passes make these
    case Operation::minimum: return extreme(input(0), input(1), '<');
    case Operation::maximum: return extreme(input(0), input(1), '>');
    case Operation::magnitude:
      if (input(0).im.empty()) return {fmt::format("fabs({})", input(0).re), ""};
      return {fmt::format("fabs({}) + fabs({})", input(0).re, input(0).im), ""};
    case Operation::equal:
      if (input(0).im.empty() && input(1).im.empty()) return {fmt::format("{} == {}", input(0).re, input(1).re), ""};
      return {fmt::format("{} == {} && {} == {}", input(0).re, input(1).re, imaginary(0), imaginary(1)), ""};
    case Operation::less: return {fmt::format("{} < {}", input(0).re, input(1).re), ""};
    case Operation::less_equal: return {fmt::format("{} <= {}", input(0).re, input(1).re), ""};
    case Operation::both: return {fmt::format("{} && {}", input(0).re, input(1).re), ""};
    case Operation::either: return {fmt::format("{} || {}", input(0).re, input(1).re), ""};
    case Operation::opposite: return {fmt::format("!{}", input(0).re), ""};
    case Operation::select:
      return {fmt::format("{} ? {} : {}", input(0).re, input(1).re, input(2).re),
              fmt::format("{} ? {} : {}", input(0).re, imaginary(1), imaginary(2))};
  }
  return {};
}

Parts hoisted_text(const Formula& formula, NodeId id, const Spelling& spelling) {
  const Parts member = name_of(formula, id, fmt::format("operands{}t", spelling.member));
  // A vector's truth has all its bits set.
  if (formula.nodes[id].domain == Domain::truth) return {fmt::format("({})(-{})", spelling.truth, member.re), ""};
  return {fmt::format("({})({})", spelling.number, member.re), fmt::format("({})({})", spelling.number, member.im)};
}

}  // namespace

std::string position_name(int kind) { return fmt::format("position{}", kind + max_rank); }

Parts name_of(const Formula& formula, NodeId id, std::string_view prefix) {
  const std::string name = fmt::format("{}{}", prefix, id);
  return formula.nodes[id].domain == Domain::complex ? Parts{name + "_re", name + "_im"} : Parts{name, ""};
}

std::vector<Parts> names_of(const Formula& formula, const std::vector<NodeId>& ids, std::string_view prefix) {
  std::vector<Parts> names(formula.nodes.size());
  for (const NodeId id : ids) {
    if (id != no_node) names[id] = name_of(formula, id, prefix);
  }
  return names;
}

bool Evaluation::is_leaf(NodeId id) const {
  return formula.nodes[id].inputs.front() == no_node || std::ranges::binary_search(hoisted, id);
}

std::vector<NodeId> Evaluation::needed_nodes() const {
  const std::vector<bool> is_needed = formula.needed_for(roots, hoisted);
  std::vector<NodeId> needed;
  for (NodeId id = 0; id < std::ssize(is_needed); ++id) {
    if (is_needed[id]) needed.push_back(id);
  }
  return needed;
}

void Evaluation::declare(Writer& out, NodeId id) const {
  const bool is_hoisted = std::ranges::binary_search(hoisted, id);
  declare(out, id, is_hoisted ? hoisted_text(formula, id, spelling) : text_of(formula, formula.nodes[id], spelling));
}

// Not const: at each use of such a variable, Clang evaluates its initialiser again, and so all that went before.
void Evaluation::declare(Writer& out, NodeId id, const Parts& value) const {
  const Parts name = name_of(formula, id);
  const std::string_view type = spelling.type_of(formula.nodes[id]);
  if (name.im.empty()) return out.line("{} {} = {};", type, name.re, value.re);
  out.line("{} {} = {}, {} = {};", type, name.re, value.re, name.im, value.im);
}

void Evaluation::declare_all(Writer& out) const {
  for (const NodeId id : needed_nodes()) declare(out, id);
}

}  // namespace kiln::generator
