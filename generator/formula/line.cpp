#include "generator/formula/line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "generator/formula/rules.hpp"
#include "src/platform/decimals.hpp"

namespace kiln::generator {
namespace {

using Words = std::span<const std::string_view>;

constexpr std::string_view version = "1";

// Each in the order of its enum.
constexpr auto type_words = std::apply([](const auto&... traits) { return std::array{traits.word...}; }, type_traits);
constexpr auto summation_words = std::to_array<std::string_view>({"s", "d", "compensated"});
constexpr auto reducer_words =
    std::to_array<std::string_view>({"sum", "nrm2", "iamax", "iamin", "imax", "maximum", "value", "minimum"});

std::string_view word_of(Words words, auto value) { return words[static_cast<std::size_t>(value)]; }

std::string text_of(const Formula& formula, const Node& node) {
  const OperationRule& rule = rule_of(node.operation);
  switch (node.operation) {
    case Operation::vector: {
      const FormulaVector& vector = formula.vectors[node.operand];
      return fmt::format("vector({} {})", word_of(type_words, vector.storage), vector.block);
    }
    case Operation::scalar: return fmt::format("scalar({})", word_of(type_words, formula.scalars[node.operand]));
    case Operation::coefficient: return fmt::format("coefficient({})", node.operand);
    case Operation::position: return fmt::format("position({})", node.operand);
    case Operation::constant: return fmt::format("constant({})", node.constant);
    default: return fmt::format("{}({})", rule.name, fmt::join(std::span(node.inputs).first(rule.inputs.size()), " "));
  }
}

// Takes items of the form name(word word) off the front of a text.
class Reader {
 public:
  explicit Reader(std::string_view text) : rest_(text) {}

  [[nodiscard]] bool at_end() const { return rest_.empty(); }
  [[nodiscard]] bool has_word() const { return !words_.empty(); }

  bool opens(std::string_view name) {
    require(words_.empty(), "\"{:.40}\" is too much for {}", words_, item_);
    if (!rest_.starts_with(fmt::format(" {}(", name))) return false;
    const std::size_t first = name.size() + 2, end = rest_.find(')');
    require(end != std::string_view::npos, "{} has no closing bracket", name);
    item_ = name;
    words_ = rest_.substr(first, end - first);
    rest_.remove_prefix(end + 1);
    return true;
  }

  [[noreturn]] void refuse() const { throw std::invalid_argument(fmt::format("\"{:.40}\" is out of place", rest_)); }

  template <class Enum>
  Enum choice(Words choices) {
    const std::string_view text = word();
    const auto found = std::ranges::find(choices, text);
    require(found != choices.end(), "{} does not know \"{:.40}\"", item_, text);
    return static_cast<Enum>(found - choices.begin());
  }

  template <class Number>
  Number number() {
    const std::string_view text = word();
    Number value{};
    const auto [end, error] = platform::read_decimal(text.data(), text.data() + text.size(), value);
    require(error == std::errc() && end == text.data() + text.size(), "{} needs a number, not \"{:.40}\"", item_, text);
    return value;
  }

  int index_into(const auto& list) {
    const int index = number<int>();
    require(index >= 0 && index < std::ssize(list), "{} refers to {}, which does not come before it", item_, index);
    return index;
  }

 private:
  std::string_view word() {
    const std::string_view first = words_.substr(0, words_.find(' '));
    words_.remove_prefix(std::min(first.size() + 1, words_.size()));
    return first;
  }

  std::string_view rest_, item_, words_;
};

FormulaBuilder read_head(Reader& in) {
  if (!in.opens("arithmetic")) in.refuse();
  const auto arithmetic = in.choice<Type>(Words(type_words).first(2));
  if (!in.opens("fused")) return {"formula", arithmetic};
  Fusion fusion{in.choice<Type>(type_words), in.choice<Summation>(summation_words)};
  if (in.has_word()) fusion.coefficients = in.choice<Type>(type_words);
  fusion.is_along_axis = in.opens("axis");
  return {"formula", arithmetic, fusion};
}

Expression read_input(Reader& in, FormulaBuilder& f) { return {&f, in.index_into(f.formula().nodes)}; }

bool read_node(Reader& in, FormulaBuilder& f) {
  const auto rules = operation_rules();
  const auto rule = std::ranges::find_if(rules, [&](const OperationRule& one) { return in.opens(one.name); });
  if (rule == rules.end()) return false;
  const auto operation = static_cast<Operation>(rule - rules.begin());
  if (operation == Operation::vector) {
    const auto storage = in.choice<Type>(type_words);
    f.vector(storage, in.number<int>());
  } else if (operation == Operation::scalar) {
    f.scalar(in.choice<Type>(type_words));
  } else if (operation == Operation::coefficient) {
    f.coefficient(in.number<int>());
  } else if (operation == Operation::position) {
    f.position(in.number<int>());
  } else if (operation == Operation::constant) {
    f.constant(in.number<double>());
  } else {
    std::array inputs{FormulaBuilder::nothing, FormulaBuilder::nothing, FormulaBuilder::nothing};
    std::generate_n(inputs.begin(), rule->inputs.size(), [&] { return read_input(in, f); });
    f.apply(operation, inputs[0], inputs[1], inputs[2]);
  }
  return true;
}

}  // namespace

std::string to_text(const Formula& formula) {
  std::string text = fmt::format("{} arithmetic({})", version, word_of(type_words, formula.arithmetic));
  if (const auto& fusion = formula.fusion) {
    text += fmt::format(" fused({} {}", word_of(type_words, fusion->wide), word_of(summation_words, fusion->summation));
    text += fusion->coefficients ? fmt::format(" {})", word_of(type_words, *fusion->coefficients)) : ")";
    if (fusion->is_along_axis) text += " axis()";
  }
  for (const Node& node : formula.nodes) text += fmt::format(" {}", text_of(formula, node));
  for (std::size_t i = 0; i < formula.vectors.size(); ++i) {
    if (formula.vectors[i].is_written()) text += fmt::format(" store({} {})", i, formula.vectors[i].stored);
  }
  for (const auto& [reducer, input, result, bias] : formula.reductions) {
    text += fmt::format(" result({} {} {}", word_of(reducer_words, reducer), input, word_of(type_words, result));
    text += bias != no_node ? fmt::format(" {})", bias) : ")";
  }
  if (formula.skip_condition != no_node) text += fmt::format(" skip({})", formula.skip_condition);
  return text;
}

Formula formula_from_text(std::string_view text) {
  require(text.size() <= max_formula_text, "the formula has {} bytes, but the limit is {}", text.size(),
          max_formula_text);
  // So that a message can quote the text.
  const std::size_t stray = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789 .()+_-");
  require(stray == std::string_view::npos, "byte {} of the formula is not one that formulas use", stray);
  const std::string_view head = text.substr(0, text.find(' '));
  require(head == version, "the formula has version \"{:.10}\", but this library reads version {}", head, version);

  Reader in(text.substr(head.size()));
  FormulaBuilder f = read_head(in);
  while (read_node(in, f)) continue;
  while (in.opens("store")) {
    const int vector = in.index_into(f.formula().vectors);
    f.store(vector, read_input(in, f));
  }
  while (in.opens("result")) {
    const auto reducer = in.choice<Reducer>(reducer_words);
    const Expression input = read_input(in, f);
    const auto result = in.choice<Type>(type_words);
    f.reduce(reducer, input, result, in.has_word() ? read_input(in, f) : FormulaBuilder::nothing);
  }
  while (in.opens("skip")) f.skip_if(read_input(in, f));
  if (!in.at_end()) in.refuse();
  return std::move(f).finish();
}

}  // namespace kiln::generator
