#include "generator/formula_text.hpp"

namespace kiln::generator {
namespace {

using fmt::format;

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

Parts text_of(const Node& node, const std::vector<Parts>& names, std::string_view number) {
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
    case Operation::constant: return {format("({})(LITERAL({:#}))", number, node.constant), ""};
    case Operation::add: return sum(input(0), input(1), '+');
    case Operation::subtract: return sum(input(0), input(1), '-');
    case Operation::multiply: return product(input(0), input(1));
    case Operation::conjugate: return {input(0).re, "-" + input(0).im};
    case Operation::magnitude:
      if (input(0).im.empty()) return {format("fabs({})", input(0).re), ""};
      return {format("fabs({}) + fabs({})", input(0).re, input(0).im), ""};
    case Operation::equal:
      if (input(0).im.empty() && input(1).im.empty()) return {format("{} == {}", input(0).re, input(1).re), ""};
      return {format("{} == {} && {} == {}", input(0).re, input(1).re, imaginary(0), imaginary(1)), ""};
    case Operation::less: return {format("{} < {}", input(0).re, input(1).re), ""};
    case Operation::select:
      return {format("{} ? {} : {}", input(0).re, input(1).re, input(2).re),
              format("{} ? {} : {}", input(0).re, imaginary(1), imaginary(2))};
  }
  return {};
}

}  // namespace

std::vector<Parts> write_nodes(Writer& out, const Formula& formula, const std::vector<NodeId>& roots,
                               ValueTypes types) {
  const std::vector<bool> needed = formula.needed_for(roots);
  std::vector<Parts> names(formula.nodes.size());
  for (std::size_t id = 0; id < names.size(); ++id) {
    if (!needed[id]) continue;
    const Node& node = formula.nodes[id];
    const Parts text = text_of(node, names, types.number);
    if (node.domain == Domain::complex) {
      names[id] = {format("t{}_re", id), format("t{}_im", id)};
      out.line("const {} {} = {}, {} = {};", types.number, names[id].re, text.re, names[id].im, text.im);
    } else {
      names[id] = {format("t{}", id), ""};
      out.line("const {} {} = {};", node.domain == Domain::truth ? types.truth : types.number, names[id].re, text.re);
    }
  }
  return names;
}

}  // namespace kiln::generator
