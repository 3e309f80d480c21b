// Elementwise arithmetic as data: what to compute, with nothing about loops.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "generator/types.hpp"

namespace kiln::generator {

using NodeId = int;
inline constexpr NodeId no_node = -1;

// In order, each once, and without no_node.
std::vector<NodeId> as_set(std::vector<NodeId> nodes);

enum class Domain { real, complex, truth };

enum class Operation {
  vector,  // the element as it was loaded
  scalar,
  coefficient,  // an element of the formula's table in device memory
  position,     // an index of the element, or the length of its vector
  constant,
  add,
  subtract,
  multiply,
  divide,  // by a real number
  negate,
  conjugate,
  real_part,
  imaginary_part,
  make_complex,
  real_dot,   // Re(conj(a) * b)
  magnitude,  // |re| + |im|
  square_root,
  exponential,
  hyperbolic_tangent,
  inverse_square_root,
  logarithm,
  logarithm_of_one_plus,
  exponential_minus_one,
  error_function,
  sine,
  cosine,
  power,
  sum_of,  // all elements of the vector, here and in maximum_of
  maximum_of,
  minimum,  // a NaN wins, here and in maximum
  maximum,
  equal,
  less,
  less_equal,
  both,
  either,
  opposite,
  select,
};

constexpr bool is_total(Operation operation) {
  return operation == Operation::sum_of || operation == Operation::maximum_of;
}
// One of OpenCL's library, which has the operation's name, and which compiles to a polynomial.
constexpr bool is_library_function(Operation operation) {
  return operation >= Operation::exponential && operation <= Operation::power &&
         operation != Operation::inverse_square_root;
}

// A position's kind is an axis of the arrays, counted from the end if it is negative, or else one of these.
inline constexpr int max_rank = 32, own_position = max_rank, batch_position = max_rank + 1,
                     vector_length = max_rank + 2;

// Inputs come earlier in the formula than the nodes that use them.
struct Node {
  Operation operation = Operation::constant;
  Domain domain = Domain::real;
  std::array<NodeId, 3> inputs{no_node, no_node, no_node};
  int operand = 0;  // which vector, scalar or coefficient, or the kind of a position
  double constant = 0;
};

struct FormulaVector {
  Type storage = Type::float32;
  NodeId loaded = no_node;
  NodeId stored = no_node;
  int block = 0;         // if not 0, floats are kept as shorts, and so many reals share a scale
  bool is_read = false;  // some output depends on it. Known once the formula is finished

  // A type as large as an element in memory.
  [[nodiscard]] Type carrier() const {
    return block == 0 ? storage : is_complex(storage) ? Type::complex_float16 : Type::float16;
  }
  [[nodiscard]] int block_elements() const { return block / components(storage); }
  [[nodiscard]] bool is_written() const { return stored != no_node; }
  [[nodiscard]] bool is_rescaled() const { return block != 0 && is_written(); }
};

enum class Reducer {
  sum,
  euclidean_norm,
  index_of_largest,  // by |re| + |im|, here and in index_of_smallest
  index_of_smallest,
  index_of_maximum,  // of real numbers, with their signs
  maximum,
  none,  // the input is the same for all elements, and is itself the result
  minimum,
};

constexpr bool finds_index(Reducer reducer) {
  return reducer == Reducer::index_of_largest || reducer == Reducer::index_of_smallest ||
         reducer == Reducer::index_of_maximum;
}

struct Reduction {
  Reducer reducer = Reducer::sum;
  NodeId input = no_node;
  Type result = Type::float32;  // int64 stands for every index type: the width is an argument
  NodeId bias = no_node;        // a real function of scalars, added to the result
};

enum class Summation { float32, float64, compensated };

// What sets a fused formula apart from those of BLAS. Its vectors are contiguous, and its results are adjacent reals.
// A call says whether those, and the scalars in memory, are floats or doubles.
struct Fusion {
  Type wide = Type::float64;  // of functions of scalars, which are evaluated once and then rounded
  Summation summation = Summation::float64;
  std::optional<Type> coefficients{};
  bool is_along_axis = false;  // it is for the axis family. Only then are totals and positions among its nodes
};

struct Formula {
  std::string name;                 // for people; never part of the source
  Type arithmetic = Type::float32;  // the real type of all nodes and sums
  std::vector<Node> nodes;
  std::vector<FormulaVector> vectors;
  std::vector<Type> scalars;
  std::vector<Reduction> reductions;
  NodeId skip_condition = no_node;  // a function of scalars; if it holds, the vectors count as empty
  std::optional<Fusion> fusion;
  std::uint64_t digest = 0;  // of all but the name
  int weight = 0;            // as cost.hpp has it, kept for the plans of warm calls
  // Likewise, for the axis family.
  int passes = 1;
  std::uint64_t kept = 0;           // a bit for each vector that the totals need
  std::vector<int> position_kinds;  // in order, each once

  // For each node, whether any of `roots` depends on it. The `known` nodes, which are in order, depend on nothing.
  [[nodiscard]] std::vector<bool> needed_for(const std::vector<NodeId>& roots,
                                             const std::vector<NodeId>& known = {}) const;
  // For each node, whether it is a function of scalars and constants alone.
  [[nodiscard]] std::vector<bool> uniform_nodes() const;
  // For each node, the longest chain of totals that ends in it.
  [[nodiscard]] std::vector<int> depths() const;
  // What is stored or reduced.
  [[nodiscard]] std::vector<NodeId> outputs() const;

  [[nodiscard]] bool keeps(std::size_t vector) const { return (kept >> vector & 1) != 0; }
  [[nodiscard]] bool is_along_axis() const { return fusion && fusion->is_along_axis; }
  [[nodiscard]] bool needs_double() const;
  // Whether it has a function that a negative number would make NaN.
  [[nodiscard]] bool needs_positive_numbers() const;
  [[nodiscard]] bool has_blocks() const;
  [[nodiscard]] bool has_16_bit_storage() const;
  [[nodiscard]] bool has_complex_vectors() const;
  // The elements in a block of the block-scaled vectors that are written, or 0.
  [[nodiscard]] int rescaled_elements() const;
  // A call of BLAS may ask for a result in this type in place of its own: an index in 32 bits, or a sum of 16-bit
  // numbers in their type.
  [[nodiscard]] Type narrowest_result(const Reduction& reduction) const {
    if (finds_index(reduction.reducer)) return Type::uint32;
    return is_16_bit(vectors.front().storage) ? vectors.front().storage : reduction.result;
  }
  // The reals that the results of a fused formula take.
  [[nodiscard]] int result_reals() const;
};

class FormulaBuilder;

struct Expression {
  FormulaBuilder* builder;
  NodeId node;
};

// These throw std::invalid_argument for an input of the wrong domain.
Expression operator+(Expression left, Expression right);
Expression operator-(Expression left, Expression right);
Expression operator*(Expression left, Expression right);
Expression operator/(Expression left, Expression right);
Expression operator==(Expression left, Expression right);
Expression operator<(Expression left, Expression right);
Expression conj(Expression value);
Expression real_part(Expression value);
Expression imaginary_part(Expression value);
Expression magnitude(Expression value);
Expression modulus(Expression value);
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
  FormulaBuilder(std::string name, Type arithmetic, std::optional<Fusion> fusion = {});

  Variable vector(Type storage, int block = 0);
  Expression scalar(Type type);
  Expression coefficient(int index);
  Expression position(int kind);
  Expression constant(double value);
  // Any operation that has inputs.
  Expression apply(Operation operation, Expression first, Expression second = nothing, Expression third = nothing);
  void store(int vector, Expression value) { formula_.vectors.at(vector).stored = value.node; }
  void reduce(Reducer reducer, Expression input, Type result, Expression bias = nothing);
  void skip_if(Expression condition) { formula_.skip_condition = condition.node; }

  // Throws std::invalid_argument for a formula that breaks a rule of rules.hpp.
  Formula finish() &&;

  [[nodiscard]] const Formula& formula() const { return formula_; }
  [[nodiscard]] bool is_complex(Expression value) const {
    return formula_.nodes.at(value.node).domain == Domain::complex;
  }

  static constexpr Expression nothing{nullptr, no_node};

 private:
  Expression add(const Node& node);

  Formula formula_;
};

}  // namespace kiln::generator
