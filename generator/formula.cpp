#include "generator/formula.hpp"

#include <xxhash.h>

#include <bit>

namespace kiln::generator {
namespace {

Domain domain_of(Type type) { return is_complex(type) ? Domain::complex : Domain::real; }

Domain wider_domain(Expression left, Expression right) {
  const bool either = left.builder->domain(left) == Domain::complex || left.builder->domain(right) == Domain::complex;
  return either ? Domain::complex : Domain::real;
}

Expression combine(Operation operation, Domain domain, Expression left, Expression right) {
  return left.builder->add({operation, domain, {left.node, right.node, no_node}});
}

std::uint64_t digest_of(const Formula& formula) {
  std::vector<std::uint64_t> words;
  const auto put = [&](auto... fields) { (words.push_back(static_cast<std::uint64_t>(fields)), ...); };
  put(formula.arithmetic, formula.skip_condition, formula.nodes.size(), formula.vectors.size(), formula.scalars.size());
  for (const Node& node : formula.nodes) {
    put(node.operation, node.inputs[0], node.inputs[1], node.inputs[2], node.operand,
        std::bit_cast<std::uint64_t>(node.constant));
  }
  for (const FormulaVector& vector : formula.vectors) put(vector.storage, vector.stored);
  for (const Type scalar : formula.scalars) put(scalar);
  for (const Reduction& reduction : formula.reductions) {
    put(reduction.reducer, reduction.input, reduction.result, reduction.bias);
  }
  return XXH3_64bits(words.data(), words.size() * sizeof(std::uint64_t));
}

}  // namespace

std::vector<bool> Formula::needed_for(const std::vector<NodeId>& roots) const {
  std::vector<bool> needed(nodes.size());
  for (const NodeId root : roots) {
    if (root != no_node) needed[root] = true;
  }
  for (auto id = std::ssize(nodes) - 1; id >= 0; --id) {
    for (const NodeId input : nodes[id].inputs) {
      if (needed[id] && input != no_node) needed[input] = true;
    }
  }
  return needed;
}

std::vector<NodeId> Formula::outputs() const {
  std::vector<NodeId> roots;
  roots.reserve(vectors.size() + reductions.size());
  for (const FormulaVector& vector : vectors) roots.push_back(vector.stored);
  for (const Reduction& reduction : reductions) roots.push_back(reduction.input);
  return roots;
}

Expression operator+(Expression left, Expression right) {
  return combine(Operation::add, wider_domain(left, right), left, right);
}

Expression operator-(Expression left, Expression right) {
  return combine(Operation::subtract, wider_domain(left, right), left, right);
}

Expression operator*(Expression left, Expression right) {
  return combine(Operation::multiply, wider_domain(left, right), left, right);
}

Expression operator==(Expression left, Expression right) {
  return combine(Operation::equal, Domain::truth, left, right);
}

Expression operator<(Expression left, Expression right) { return combine(Operation::less, Domain::truth, left, right); }

Expression conj(Expression value) {
  if (value.builder->domain(value) != Domain::complex) return value;
  return value.builder->add({Operation::conjugate, Domain::complex, {value.node, no_node, no_node}});
}

Expression magnitude(Expression value) {
  return value.builder->add({Operation::magnitude, Domain::real, {value.node, no_node, no_node}});
}

Expression select(Expression condition, Expression if_true, Expression if_false) {
  return condition.builder->add(
      {Operation::select, wider_domain(if_true, if_false), {condition.node, if_true.node, if_false.node}});
}

Variable& Variable::operator=(Expression value) {
  node = value.node;
  builder->store(vector_, value);
  return *this;
}

FormulaBuilder::FormulaBuilder(std::string name, Type arithmetic) {
  formula_.name = std::move(name);
  formula_.arithmetic = real_type(arithmetic);
}

Variable FormulaBuilder::vector(Type storage) {
  const int index = static_cast<int>(formula_.vectors.size());
  const Expression loaded = add({.operation = Operation::vector, .domain = domain_of(storage), .operand = index});
  formula_.vectors.push_back({storage, loaded.node});
  return {loaded, index};
}

Expression FormulaBuilder::scalar(Type type) {
  const int index = static_cast<int>(formula_.scalars.size());
  formula_.scalars.push_back(type);
  return add({.operation = Operation::scalar, .domain = domain_of(type), .operand = index});
}

Expression FormulaBuilder::constant(double value) { return add({.constant = value}); }

void FormulaBuilder::reduce(Reducer reducer, Expression input, Type result, Expression bias) {
  formula_.reductions.push_back({reducer, input.node, result, bias.node});
}

Formula FormulaBuilder::finish() && {
  formula_.digest = digest_of(formula_);
  return std::move(formula_);
}

Expression FormulaBuilder::add(const Node& node) {
  formula_.nodes.push_back(node);
  return {this, static_cast<NodeId>(formula_.nodes.size()) - 1};
}

}  // namespace kiln::generator
