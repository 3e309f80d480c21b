#include "generator/formula/cost.hpp"

namespace kiln::generator {
namespace {

template <class Cost>
std::int64_t sum_over_streams(const Formula& formula, Cost cost) {
  std::int64_t sum = 0;
  for (const FormulaVector& vector : formula.vectors) {
    if (vector.is_read) sum += cost(vector);
    if (vector.is_written()) sum += cost(vector);
  }
  return sum;
}

int flops_of(const Formula& formula, const Node& node) {
  int complex_inputs = 0;
  for (const NodeId input : node.inputs) {
    if (input != no_node && formula.nodes[input].domain == Domain::complex) ++complex_inputs;
  }
  switch (node.operation) {
    case Operation::add:
    case Operation::subtract: return complex_inputs == 2 ? 2 : 1;
    case Operation::multiply:
    case Operation::divide: return complex_inputs == 2 ? 6 : 1 + complex_inputs;
    case Operation::real_dot: return complex_inputs == 2 ? 3 : 1;
    case Operation::magnitude: return complex_inputs;
    case Operation::sum_of: return 1 + complex_inputs;
    case Operation::square_root:
    case Operation::inverse_square_root: return 1;
    default: return is_library_function(node.operation) ? 1 : 0;
  }
}

}  // namespace

int streams_of(const Formula& formula) {
  return static_cast<int>(sum_over_streams(formula, [](const FormulaVector& /*vector*/) { return 1; }));
}

std::int64_t bytes_of(const Formula& formula, std::int64_t n) {
  return sum_over_streams(formula, [n](const FormulaVector& vector) {
    const std::int64_t blocks = vector.block == 0 ? 0 : (n + vector.block_elements() - 1) / vector.block_elements();
    return n * size_of(vector.carrier()) + blocks * size_of(Type::float32);
  });
}

int flops_of(const Formula& formula) {
  const std::vector<bool> needed = formula.needed_for(formula.outputs()), uniform = formula.uniform_nodes();
  int flops = 0;
  for (std::size_t id = 0; id < needed.size(); ++id) {
    if (needed[id] && !uniform[id]) flops += flops_of(formula, formula.nodes[id]);
  }
  for (const Reduction& reduction : formula.reductions) {
    if (reduction.reducer == Reducer::sum) flops += components(reduction.result);
  }
  return flops;
}

// A choice between scalars compiles to branches.
int weight_of(const Node& node) {
  switch (node.operation) {
    case Operation::minimum:
    case Operation::maximum:
    case Operation::both:
    case Operation::either:
    case Operation::select: return 4;
    default: return is_library_function(node.operation) ? 16 : 1;
  }
}

int weight_of(const Formula& formula) {
  const std::vector<bool> needed = formula.needed_for(formula.outputs()), uniform = formula.uniform_nodes();
  int weight = 0;
  for (std::size_t id = 0; id < needed.size(); ++id) {
    const Node& node = formula.nodes[id];
    const bool is_read = node.inputs.front() == no_node || (formula.fusion && uniform[id]);
    if (needed[id] && !is_read) weight += weight_of(node);
  }
  return weight;
}

}  // namespace kiln::generator
