#include "generator/formula/rules.hpp"

#include <algorithm>
#include <cmath>

namespace kiln::generator {
namespace {

constexpr auto rules = std::to_array<OperationRule>({
    {"vector", "", 'n'},      {"scalar", "", 'n'},       {"coefficient", "", 'n'}, {"position", "", 'r'},
    {"constant", "", 'r'},    {"add", "nn", 'n'},        {"subtract", "nn", 'n'},  {"multiply", "nn", 'n'},
    {"divide", "nr", 'n'},    {"negate", "n", 'n'},      {"conj", "c", 'c'},       {"real", "c", 'r'},
    {"imag", "c", 'r'},       {"complex", "rr", 'c'},    {"real_dot", "nn", 'r'},  {"magnitude", "n", 'r'},
    {"sqrt", "r", 'r'},       {"exp", "r", 'r'},         {"tanh", "r", 'r'},       {"rsqrt", "r", 'r'},
    {"log", "r", 'r'},        {"log1p", "r", 'r'},       {"expm1", "r", 'r'},      {"erf", "r", 'r'},
    {"sin", "r", 'r'},        {"cos", "r", 'r'},         {"pow", "rr", 'r'},       {"sum_of", "n", 'n'},
    {"maximum_of", "r", 'r'}, {"min", "rr", 'r'},        {"max", "rr", 'r'},       {"equal", "nn", 't'},
    {"less", "rr", 't'},      {"less_equal", "rr", 't'}, {"and", "tt", 't'},       {"or", "tt", 't'},
    {"not", "t", 't'},        {"select", "tnn", 'n'},
});
static_assert(rules.size() == static_cast<std::size_t>(Operation::select) + 1);

// In the order of Domain.
constexpr std::string_view domain_letters = "rctn";
constexpr std::array domain_names{"a real number", "a complex number", "a condition", "a number"};

Domain require_domain(const Formula& formula, std::string_view user, NodeId id, char wanted) {
  require(id >= 0 && id < std::ssize(formula.nodes), "{} takes node {}, which does not come before it", user, id);
  const Domain domain = formula.nodes[id].domain;
  const auto found = static_cast<std::size_t>(domain);
  require(wanted == 'n' ? domain != Domain::truth : wanted == domain_letters[found], "{} takes {}, but is given {}",
          user, domain_names.at(domain_letters.find(wanted)), domain_names.at(found));
  return domain;
}

void require_count(std::string_view what, std::size_t count, int most) {
  require(count <= static_cast<std::size_t>(most), "the formula has {} {}, but the limit is {}", count, what, most);
}

class Validator {
 public:
  explicit Validator(const Formula& formula)
      : formula_(formula), uniform_(formula.uniform_nodes()), widest_(formula.arithmetic) {}

  void fusion() {
    if (!formula_.fusion) return;
    const auto& [wide, summation, coefficients, is_along_axis] = *formula_.fusion;
    require(wide == real_type(wide), "functions of scalars must be in float or double");
    widest_ = wide;
    number_type("the arithmetic", formula_.arithmetic);
    if (summation == Summation::float64) number_type("a sum", Type::float64);
    if (coefficients) number_type("a coefficient", *coefficients);
    if (!is_along_axis) return;
    require(!coefficients && !formula_.has_blocks(), "a formula along an axis takes no coefficients and no blocks");
    require(summation == Summation::float64 || !is_double(formula_.arithmetic),
            "its sums must be as wide as its arithmetic");
    require_count("vectors along an axis", formula_.vectors.size(), max_operands_along_axis);
    require_count("scalars along an axis", formula_.scalars.size(), max_operands_along_axis);
    require_count("reductions", std::ranges::count_if(formula_.nodes, is_total, &Node::operation), max_reductions);
  }

  void node(const Node& node) const {
    require(!std::isnan(node.constant), "a constant is nan, but must be a number");
    const bool is_position = node.operation == Operation::position;
    require(formula_.is_along_axis() || !(is_position || is_total(node.operation)),
            "only a formula along an axis has positions and totals");
    require(!is_position || (node.operand >= -max_rank && node.operand <= vector_length), "a position has the axis {}",
            node.operand);
    require(node.operation != Operation::coefficient || (node.operand >= 0 && node.operand < max_coefficients),
            "coefficient {} is not from 0 to {}", node.operand, max_coefficients - 1);
  }

  void vector(const FormulaVector& vector) const {
    if (!is_16_bit(vector.storage)) number_type("a vector", vector.storage);
    if (vector.is_written()) {
      require_domain(formula_, "a vector's store", vector.stored, is_complex(vector.storage) ? 'n' : 'r');
    }
    if (vector.block == 0) return;
    require(formula_.fusion && is_precision(vector.storage) && !is_double(vector.storage),
            "only floats of a fused formula can be block-scaled");
    require(is_block_size(vector.block), "a block has {} reals, but must have {}", vector.block, block_sizes);
    require(!vector.is_rescaled() || vector.block_elements() == formula_.rescaled_elements(),
            "the vectors that are written have blocks of {} and of {} elements, but must agree",
            formula_.rescaled_elements(), vector.block_elements());
  }

  void scalar(Type type) const {
    number_type("a scalar", type);
    require(real_type(type) == widest_ || (!formula_.fusion && !is_complex(type)), "a scalar has the wrong precision");
  }

  void reduction(const Reduction& reduction) const {
    const auto& [reducer, input, result, bias] = reduction;
    const bool is_of_blas = reducer == Reducer::euclidean_norm || finds_index(reducer);
    require(reducer == Reducer::sum || is_of_blas != formula_.fusion.has_value(), "a reducer is not for {} formulas",
            formula_.fusion ? "fused" : "BLAS");
    require(reducer == Reducer::none || !formula_.is_along_axis(),
            "along an axis, a result's reduction must be a node");
    const bool is_maximum =
        reducer == Reducer::minimum || reducer == Reducer::maximum || reducer == Reducer::index_of_maximum;
    const Domain domain =
        require_domain(formula_, is_maximum ? "a maximum" : "a result", input, is_maximum ? 'r' : 'n');
    if (formula_.is_along_axis()) require(!varies(input), "a result differs from element to element");
    if (reducer == Reducer::none && !formula_.is_along_axis())
      function_of_scalars("a result that is no reduction", input, 'n');
    if (bias != no_node) {
      require(!formula_.fusion, "a fused formula has no bias");
      function_of_scalars("a bias", bias, 'r');
    }
    if (finds_index(reducer)) return require(result == Type::int64, "an index must be int64");
    number_type("a result", result);
    require(is_complex(result) == (domain == Domain::complex && !is_of_blas), "a result is of the wrong domain");
  }

  void function_of_scalars(std::string_view user, NodeId id, char wanted) const {
    require_domain(formula_, user, id, wanted);
    require(uniform_[id], "{} depends on a vector, but must be a function of scalars", user);
  }

 private:
  // Along its vector.
  [[nodiscard]] bool varies(NodeId root) const {
    std::vector<NodeId> totals;
    for (NodeId id = 0; id < root + 1; ++id) {
      if (is_total(formula_.nodes[id].operation)) totals.push_back(id);
    }
    const std::vector<bool> needed = formula_.needed_for({root}, totals);
    return std::ranges::any_of(formula_.vectors, [&](const FormulaVector& vector) { return needed[vector.loaded]; });
  }

  void number_type(std::string_view what, Type type) const {
    require(is_precision(type), "{} must be float or double, real or complex", what);
    require(!is_double(type) || is_double(widest_), "{} is double, but the formula has no double precision", what);
  }

  const Formula& formula_;
  std::vector<bool> uniform_;
  Type widest_;
};

}  // namespace

std::span<const OperationRule> operation_rules() { return rules; }

Domain result_domain(const Formula& formula, Operation operation, const std::array<NodeId, 3>& inputs) {
  const OperationRule& rule = rules.at(static_cast<std::size_t>(operation));
  bool any_complex = false;
  for (std::size_t i = 0; i < rule.inputs.size(); ++i) {
    any_complex |= require_domain(formula, rule.name, inputs.at(i), rule.inputs[i]) == Domain::complex;
  }
  if (rule.result == 'n') return any_complex ? Domain::complex : Domain::real;
  return static_cast<Domain>(domain_letters.find(rule.result));
}

void validate(const Formula& formula) {
  require_count("vectors", formula.vectors.size(), max_vectors);
  require_count("scalars", formula.scalars.size(), max_scalars);
  require_count("results", formula.reductions.size(), max_reductions);
  const auto has_inputs = [](const Node& node) { return node.inputs.front() != no_node; };
  require_count("operations", std::ranges::count_if(formula.nodes, has_inputs), max_operations);
  require_count("constants", std::ranges::count(formula.nodes, Operation::constant, &Node::operation), max_constants);
  require(!formula.vectors.empty(), "the formula has no vector");
  require(!formula.reductions.empty() || std::ranges::any_of(formula.vectors, &FormulaVector::is_written),
          "the formula writes no vector and has no result");

  Validator check(formula);
  check.fusion();
  for (const Node& node : formula.nodes) check.node(node);
  for (const FormulaVector& vector : formula.vectors) check.vector(vector);
  for (const Type scalar : formula.scalars) check.scalar(scalar);
  for (const Reduction& reduction : formula.reductions) check.reduction(reduction);
  if (formula.skip_condition != no_node) check.function_of_scalars("skip_if", formula.skip_condition, 't');
}

}  // namespace kiln::generator
