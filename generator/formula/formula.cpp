#include "generator/formula/formula.hpp"

#include <xxhash.h>

#include <algorithm>
#include <bit>
#include <stdexcept>

#include "generator/formula/cost.hpp"
#include "generator/formula/rules.hpp"

namespace kiln::generator {
namespace {

Domain domain_of(Type type) { return is_complex(type) ? Domain::complex : Domain::real; }

std::uint64_t digest_of(const Formula& formula) {
  std::vector<std::uint64_t> words;
  const auto put = [&](auto... fields) { (words.push_back(static_cast<std::uint64_t>(fields)), ...); };
  put(formula.arithmetic, formula.skip_condition, formula.nodes.size(), formula.vectors.size(), formula.scalars.size());
  put(formula.fusion.has_value());
  if (const auto& fusion = formula.fusion) {
    put(fusion->wide, fusion->summation, fusion->coefficients.value_or(Type::int32), fusion->is_along_axis);
  }
  for (const Node& node : formula.nodes) {
    put(node.operation, node.inputs[0], node.inputs[1], node.inputs[2], node.operand,
        std::bit_cast<std::uint64_t>(node.constant));
  }
  for (const FormulaVector& vector : formula.vectors) put(vector.storage, vector.stored, vector.block);
  for (const Type scalar : formula.scalars) put(scalar);
  for (const Reduction& reduction : formula.reductions) {
    put(reduction.reducer, reduction.input, reduction.result, reduction.bias);
  }
  return XXH3_64bits(words.data(), words.size() * sizeof(std::uint64_t));
}

// The vectors are stored by the last pass, because the others may have to read them again.
void survey_passes(Formula& formula) {
  const std::vector<int> depths = formula.depths();
  std::vector<NodeId> totals;
  for (NodeId id = 0; const Node& node : formula.nodes) {
    if (node.operation == Operation::position) formula.position_kinds.push_back(node.operand);
    if (is_total(node.operation)) totals.push_back(id);
    formula.passes = std::max(formula.passes, depths[id++]);
  }
  std::ranges::sort(formula.position_kinds);
  formula.position_kinds.erase(std::ranges::unique(formula.position_kinds).begin(), formula.position_kinds.end());
  const std::vector<bool> is_kept = formula.needed_for(totals);
  for (int index = 0; const FormulaVector& vector : formula.vectors) {
    if (vector.is_written()) formula.passes = std::max(formula.passes, depths[vector.stored] + 1);
    formula.kept |= std::uint64_t{is_kept[vector.loaded]} << index++;
  }
  require(formula.passes <= max_passes, "the formula needs {} passes over its vectors, but the limit is {}",
          formula.passes, max_passes);
}

Expression extreme_part(Operation which, Expression value) {
  // In this order with every compiler, because manifests record the order of the nodes.
  const Expression re = magnitude(real_part(value)), im = magnitude(imaginary_part(value));
  return value.builder->apply(which, re, im);
}

}  // namespace

std::vector<NodeId> as_set(std::vector<NodeId> nodes) {
  std::erase(nodes, no_node);
  std::sort(nodes.begin(), nodes.end());
  nodes.erase(std::unique(nodes.begin(), nodes.end()), nodes.end());
  return nodes;
}

std::vector<bool> Formula::needed_for(const std::vector<NodeId>& roots, const std::vector<NodeId>& known) const {
  std::vector<bool> needed(nodes.size());
  for (const NodeId root : roots) {
    if (root != no_node) needed[root] = true;
  }
  for (auto id = std::ssize(nodes) - 1; id >= 0; --id) {
    if (!needed[id] || std::ranges::binary_search(known, id)) continue;
    for (const NodeId input : nodes[id].inputs) {
      if (input != no_node) needed[input] = true;
    }
  }
  return needed;
}

std::vector<bool> Formula::uniform_nodes() const {
  std::vector<bool> uniform;
  for (const Node& node : nodes) {
    uniform.push_back(node.operation != Operation::vector && node.operation != Operation::coefficient &&
                      node.operation != Operation::position && !is_total(node.operation) &&
                      std::ranges::all_of(node.inputs, [&](NodeId id) { return id == no_node || uniform[id]; }));
  }
  return uniform;
}

std::vector<int> Formula::depths() const {
  std::vector<int> depths;
  for (const Node& node : nodes) {
    int depth = 0;
    for (const NodeId input : node.inputs) depth = std::max(depth, input != no_node ? depths[input] : 0);
    depths.push_back(depth + (is_total(node.operation) ? 1 : 0));
  }
  return depths;
}

std::vector<NodeId> Formula::outputs() const {
  std::vector<NodeId> roots;
  roots.reserve(vectors.size() + reductions.size());
  for (const FormulaVector& vector : vectors) roots.push_back(vector.stored);
  for (const Reduction& reduction : reductions) {
    if (reduction.reducer != Reducer::none || fusion->is_along_axis) roots.push_back(reduction.input);
  }
  return roots;
}

bool Formula::needs_double() const {
  const bool fusion_does = fusion && (is_double(fusion->wide) || fusion->summation == Summation::float64 ||
                                      is_double(fusion->coefficients.value_or(Type::float32)));
  return fusion_does || is_double(arithmetic) || std::ranges::any_of(vectors, is_double, &FormulaVector::storage);
}

bool Formula::needs_positive_numbers() const {
  using enum Operation;
  constexpr std::array partial{square_root, inverse_square_root, logarithm, logarithm_of_one_plus, power};
  return std::ranges::find_first_of(nodes, partial, {}, &Node::operation) != nodes.end();
}

bool Formula::has_blocks() const {
  return std::ranges::any_of(vectors, [](const FormulaVector& vector) { return vector.block != 0; });
}

bool Formula::has_16_bit_storage() const { return std::ranges::any_of(vectors, is_16_bit, &FormulaVector::carrier); }

bool Formula::has_complex_vectors() const { return std::ranges::any_of(vectors, is_complex, &FormulaVector::storage); }

int Formula::rescaled_elements() const {
  const auto vector = std::ranges::find_if(vectors, &FormulaVector::is_rescaled);
  return vector != vectors.end() ? vector->block_elements() : 0;
}

int Formula::result_reals() const {
  int reals = 0;
  for (const Reduction& reduction : reductions) reals += components(reduction.result);
  return reals;
}

Expression operator+(Expression left, Expression right) { return left.builder->apply(Operation::add, left, right); }

Expression operator-(Expression left, Expression right) {
  return left.builder->apply(Operation::subtract, left, right);
}

Expression operator*(Expression left, Expression right) {
  return left.builder->apply(Operation::multiply, left, right);
}

// A complex divisor is scaled first, so that its square neither overflows nor underflows.
Expression operator/(Expression left, Expression right) {
  FormulaBuilder& f = *left.builder;
  if (!f.is_complex(right)) return f.apply(Operation::divide, left, right);
  const Expression scaled = right / extreme_part(Operation::maximum, right);
  const Expression numerator = left * conj(scaled);
  return numerator / f.apply(Operation::real_dot, scaled, right);
}

Expression operator==(Expression left, Expression right) { return left.builder->apply(Operation::equal, left, right); }

Expression operator<(Expression left, Expression right) { return left.builder->apply(Operation::less, left, right); }

Expression conj(Expression value) {
  return value.builder->is_complex(value) ? value.builder->apply(Operation::conjugate, value) : value;
}

Expression real_part(Expression value) {
  return value.builder->is_complex(value) ? value.builder->apply(Operation::real_part, value) : value;
}

Expression imaginary_part(Expression value) {
  FormulaBuilder& f = *value.builder;
  return f.is_complex(value) ? f.apply(Operation::imaginary_part, value) : f.constant(0);
}

Expression magnitude(Expression value) { return value.builder->apply(Operation::magnitude, value); }

// Equal parts may be zeros or infinities, which have no ratio.
Expression modulus(Expression value) {
  FormulaBuilder& f = *value.builder;
  if (!f.is_complex(value)) return magnitude(value);
  const Expression large = extreme_part(Operation::maximum, value), small = extreme_part(Operation::minimum, value);
  const Expression one = f.constant(1), differ = small < large, ratio = select(differ, small / large, one);
  return large * f.apply(Operation::square_root, one + ratio * ratio);
}

Expression select(Expression condition, Expression if_true, Expression if_false) {
  return condition.builder->apply(Operation::select, condition, if_true, if_false);
}

Variable& Variable::operator=(Expression value) {
  node = value.node;
  builder->store(vector_, value);
  return *this;
}

FormulaBuilder::FormulaBuilder(std::string name, Type arithmetic, std::optional<Fusion> fusion) {
  formula_.name = std::move(name);
  formula_.arithmetic = real_type(arithmetic);
  formula_.fusion = fusion;
}

Variable FormulaBuilder::vector(Type storage, int block) {
  const int index = static_cast<int>(formula_.vectors.size());
  const Expression loaded = add({.operation = Operation::vector, .domain = domain_of(storage), .operand = index});
  formula_.vectors.push_back({.storage = storage, .loaded = loaded.node, .block = block});
  return {loaded, index};
}

Expression FormulaBuilder::scalar(Type type) {
  const int index = static_cast<int>(formula_.scalars.size());
  formula_.scalars.push_back(type);
  return add({.operation = Operation::scalar, .domain = domain_of(type), .operand = index});
}

Expression FormulaBuilder::coefficient(int index) {
  if (!formula_.fusion || !formula_.fusion->coefficients) throw std::invalid_argument("a coefficient needs a table");
  const Domain domain = domain_of(*formula_.fusion->coefficients);
  return add({.operation = Operation::coefficient, .domain = domain, .operand = index});
}

Expression FormulaBuilder::position(int kind) { return add({.operation = Operation::position, .operand = kind}); }

Expression FormulaBuilder::constant(double value) { return add({.constant = value}); }

Expression FormulaBuilder::apply(Operation operation, Expression first, Expression second, Expression third) {
  const std::array inputs{first.node, second.node, third.node};
  return add({operation, result_domain(formula_, operation, inputs), inputs});
}

void FormulaBuilder::reduce(Reducer reducer, Expression input, Type result, Expression bias) {
  formula_.reductions.push_back({reducer, input.node, result, bias.node});
}

Formula FormulaBuilder::finish() && {
  validate(formula_);
  const std::vector<bool> needed = formula_.needed_for(formula_.outputs());
  for (FormulaVector& vector : formula_.vectors) vector.is_read = needed[vector.loaded];
  if (formula_.is_along_axis()) survey_passes(formula_);
  formula_.digest = digest_of(formula_);
  formula_.weight = weight_of(formula_);
  return std::move(formula_);
}

Expression FormulaBuilder::add(const Node& node) {
  formula_.nodes.push_back(node);
  return {this, static_cast<NodeId>(formula_.nodes.size()) - 1};
}

}  // namespace kiln::generator
