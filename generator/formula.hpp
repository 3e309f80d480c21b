// Elementwise arithmetic as data: what to compute, with nothing about loops.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "generator/types.hpp"

namespace kiln::generator {

using NodeId = int;
inline constexpr NodeId no_node = -1;

enum class Domain { real, complex, truth };

enum class Operation {
  vector,  // the element as it was loaded
  scalar,
  constant,
  add,
  subtract,
  multiply,
  conjugate,
  magnitude,  // |re| + |im|
  equal,
  less,
  select,
};

// Inputs come earlier in the formula than the nodes that use them.
struct Node {
  Operation operation = Operation::constant;
  Domain domain = Domain::real;
  std::array<NodeId, 3> inputs{no_node, no_node, no_node};
  int operand = 0;  // which vector or scalar
  double constant = 0;
};

struct FormulaVector {
  Type storage = Type::float32;
  NodeId loaded = no_node;
  NodeId stored = no_node;
};

enum class Reducer { sum, euclidean_norm, index_of_largest, index_of_smallest };

constexpr bool finds_index(Reducer reducer) {
  return reducer == Reducer::index_of_largest || reducer == Reducer::index_of_smallest;
}

struct Reduction {
  Reducer reducer = Reducer::sum;
  NodeId input = no_node;
  Type result = Type::float32;  // int64 stands for every index type: the width is an argument
  NodeId bias = no_node;        // a real function of scalars, added to the result
};

struct Formula {
  std::string name;                 // for people; never part of the source
  Type arithmetic = Type::float32;  // the real type of all nodes and sums
  std::vector<Node> nodes;
  std::vector<FormulaVector> vectors;
  std::vector<Type> scalars;
  std::vector<Reduction> reductions;
  NodeId skip_condition = no_node;  // a function of scalars; if it holds, the vectors count as empty
  std::uint64_t digest = 0;         // of all but the name

  // For each node, whether any of `roots` depends on it.
  [[nodiscard]] std::vector<bool> needed_for(const std::vector<NodeId>& roots) const;
  // What is stored or reduced.
  [[nodiscard]] std::vector<NodeId> outputs() const;
};

class FormulaBuilder;

struct Expression {
  FormulaBuilder* builder;
  NodeId node;
};

Expression operator+(Expression left, Expression right);
Expression operator-(Expression left, Expression right);
Expression operator*(Expression left, Expression right);
Expression operator==(Expression left, Expression right);
Expression operator<(Expression left, Expression right);
Expression conj(Expression value);
Expression magnitude(Expression value);
Expression select(Expression condition, Expression if_true, Expression if_false);

// The current element of a vector. Assigning to it updates the vector, and later steps see the new value.
class Variable : public Expression {
 public:
  Variable(Expression loaded, int vector) : Expression(loaded), vector_(vector) {}
  Variable(const Variable&) = delete;
  Variable& operator=(Expression value);
  Variable& operator=(const Variable& other) { return *this = Expression(other); }  // NOLINT(cert-oop54-cpp)

 private:
  int vector_;
};

// Vectors, scalars and reductions are passed to the kernel in the order in which they are declared here.
class FormulaBuilder {
 public:
  FormulaBuilder(std::string name, Type arithmetic);

  Variable vector(Type storage);
  Expression scalar(Type type);
  Expression constant(double value);
  void reduce(Reducer reducer, Expression input, Type result, Expression bias = {nullptr, no_node});
  void skip_if(Expression condition) { formula_.skip_condition = condition.node; }

  Formula finish() &&;

  // For the operators.
  Expression add(const Node& node);
  [[nodiscard]] Domain domain(Expression value) const { return formula_.nodes.at(value.node).domain; }
  void store(int vector, Expression value) { formula_.vectors.at(vector).stored = value.node; }

 private:
  Formula formula_;
};

}  // namespace kiln::generator
