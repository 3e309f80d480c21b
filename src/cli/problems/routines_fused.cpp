// Scalars have modulus 1, so that values stay normal however often a call is repeated.
#include <kiln/fused.hpp>

#include <algorithm>

#include "cli/libraries/dialects.hpp"
#include "cli/problems/evaluation.hpp"
#include "cli/problems/routines.hpp"
#include "routines/named_kernels.hpp"

namespace kiln::cli {
namespace {

using generator::Formula;
using generator::Operation;
using std::int64_t;

Queue queue_of(const Binding& binding) {
  return Queue(*static_cast<cl_command_queue*>(binding.handle)).without_events();
}

Address address_of(Binding& binding, Array array) { return dialects::Kiln{binding}.address(*array.operand); }

fused::Output argument_of(Binding& binding, Vector vector) {
  const Operand& operand = *vector.operand;
  const fused::Storage storage = operand.narrow.value_or(operand.type);
  Address address = address_of(binding, vector);
  address.type = storage.block != 0 ? Type::float32 : storage.type;
  return {address, storage, operand.rows};
}

// The terms of a complex sum are those of two real ones.
void put_terms(const Bounded& term, bool is_complex, std::span<Bounded>::iterator& to) {
  *to++ = {term.value.real(), term.bound};
  if (is_complex) *to++ = {term.value.imag(), term.bound};
}

// The operands of a named kernel, and its formula on them.
struct Evaluation {
  const Formula& formula;
  std::vector<Vector> vectors{};
  std::vector<Exact> scalars{};

  [[nodiscard]] std::vector<Bounded> nodes(int64_t i) const {
    std::vector<Bounded> nodes;
    nodes.reserve(formula.nodes.size());
    for (const generator::Node& node : formula.nodes) nodes.push_back(value_of(node, nodes, i));
    return nodes;
  }

  [[nodiscard]] Bounded value_of(const generator::Node& node, const std::vector<Bounded>& nodes, int64_t i) const {
    if (node.operation == Operation::vector) return {vectors[node.operand](i)};
    if (node.operation == Operation::scalar) return {scalars[node.operand]};
    const Bounded& a = nodes.at(node.inputs[0]);
    if (node.operation == Operation::conjugate) return a.conjugate();
    const Bounded& b = nodes.at(node.inputs[1]);
    switch (node.operation) {
      case Operation::add: return a + b;
      case Operation::subtract: return a + Bounded{-b.value, b.bound};
      case Operation::multiply: return a * b;
      case Operation::real_dot: return {(a.conjugate() * b).value.real(), a.bound * b.bound};
      default: throw std::logic_error("the benchmark cannot evaluate an operation of " + formula.name);
    }
  }
};

// caxpbypzYmbwcDotProductUYNormY as the five calls that a user of BLAS makes. The scalars lie in the peer's memory,
// because cuBLAS has one pointer mode for them and for the results.
Binder five_calls(Problem& p, const Evaluation& evaluation, Vector results) {
  const Exact a = evaluation.scalars.at(0), b = evaluation.scalars.at(1);
  const Array factors = p.constants("factors", {0, 0, 0});
  for (int64_t row = 0; const Exact factor : {a, b, -b}) p.plant(factors, row++, 0, factor);
  const std::string letter(1, generator::blas_letter(p.type()));
  p.peers_call(letter + "axpy");

  return [letter, factors, results, type = p.type(), v = evaluation.vectors](Binding& binding) -> Call {
    if (!binding.find) throw Unavailable("not implemented");
    std::deque<Operand> parts;
    const auto part_of = [&](Array array, Type as, int64_t offset) {
      return &parts.emplace_back(Operand{.name = "", .index = array.operand->index, .type = as, .offset = offset});
    };
    std::vector<Call> calls;
    const auto add = [&](const std::string& routine, const auto&... arguments) {
      binding.function = binding.find(routine);
      const int64_t n = v.front().operand->rows;
      calls.push_back(binding.dialect == Dialect::cublas ? dialects::Cublas{binding}.bind(n, arguments...)
                                                         : dialects::Fortran{binding}.bind(n, arguments...));
    };
    const Vector x = v[0], y = v[1], z = v[2], w = v[3], u = v[4];
    add(letter + "axpy", Array{part_of(factors, type, 0)}, x, z);
    add(letter + "axpy", Array{part_of(factors, type, 1)}, y, z);
    add(letter + "axpy", Array{part_of(factors, type, 2)}, w, y);
    add(letter + "dotc", u, y, Result{{part_of(results, type, 0)}});
    add(letter == "z" ? "dznrm2" : "scnrm2", y, Result{{part_of(results, results.operand->type, 2)}});
    return [calls] {
      for (const Call& call : calls) call();
    };
  };
}

void expect_formula(Problem& p, const Evaluation& evaluation, std::optional<Vector> results) {
  for (std::size_t v = 0; const generator::FormulaVector& vector : evaluation.formula.vectors) {
    const Vector output = evaluation.vectors[v++];
    if (vector.stored == generator::no_node) continue;
    expect_elements(p, output, [evaluation, node = vector.stored](int64_t i) { return evaluation.nodes(i)[node]; });
  }
  if (!results) return;
  expect_sums(p, *results, p.size(0), [evaluation](int64_t i, std::span<Bounded> terms) {
    const std::vector<Bounded> nodes = evaluation.nodes(i);
    for (auto next = terms.begin(); const generator::Reduction& reduction : evaluation.formula.reductions) {
      put_terms(nodes[reduction.input], generator::is_complex(reduction.result), next);
    }
  });
}

void named(Problem& p) {
  const auto all = routines::named_kernels();
  const routines::NamedKernel& named = *std::ranges::find(all, p.routine().substr(2), &routines::NamedKernel::name);
  const fused::Definition& definition = *fused::Internals::definition(named.kernel);
  const int64_t n = p.size(0);

  Evaluation evaluation{named.formula(p.type(), true)};
  const Formula& formula = evaluation.formula;
  const std::vector<bool> needed = formula.needed_for(formula.outputs());
  for (std::size_t i = 0; const generator::FormulaVector& vector : formula.vectors) {
    const Use use = vector.stored == generator::no_node ? Use::read : needed[vector.loaded] ? Use::update : Use::write;
    evaluation.vectors.push_back(p.contiguous(definition.name_of_vector(i++), n, use));
  }
  for (int i = 1; const Type scalar : formula.scalars) {
    const Exact value = std::pow(generator::is_complex(scalar) ? Exact(0.6, 0.8) : Exact(-1), i++);
    evaluation.scalars.push_back(decode(p.type(), encode(p.type(), value)));
  }
  const bool has_peers = &named == &all.front() && generator::is_complex(p.type());
  std::optional<Vector> results;
  if (!formula.reductions.empty()) results = p.results(formula.result_reals(), has_peers ? 2 : -1);
  expect_formula(p, evaluation, results);

  p.peers_call("");
  const Binder peers = has_peers ? five_calls(p, evaluation, *results) : nullptr;
  p.call([=, &named, &definition](Binding& binding) -> Call {
    if (binding.dialect != Dialect::kiln) return peers(binding);
    std::vector<fused::Argument> arguments;
    for (std::size_t vector = 0, scalar = 0; const auto& parameter : definition.parameters) {
      if (parameter.role == fused::Definition::Role::vector) {
        arguments.push_back(argument_of(binding, evaluation.vectors[vector++]));
      } else {
        const std::complex<double> value(evaluation.scalars[scalar++]);
        arguments.push_back(value.imag() != 0 ? fused::Number(value) : fused::Number(value.real()));
      }
    }
    const auto out = results ? std::optional<Out>(address_of(binding, *results)) : std::nullopt;
    return [=, &named, queue = queue_of(binding)] { named.kernel.run(queue, n, arguments, out); };
  });
}

std::vector<Vector> set_of(Problem& p, std::string_view name, int64_t count, Use use) {
  if (count > 64) throw UsageError("a set has {} vectors, but the limit of the benchmark is 64", count);
  p.peers_call("");
  std::vector<Vector> set;
  while (std::ssize(set) < count) set.push_back(p.contiguous(name, p.size(2), use));
  return set;
}

template <class Argument>
std::vector<Argument> arguments_of(Binding& binding, const std::vector<Vector>& set) {
  std::vector<Argument> arguments;
  for (const Vector vector : set) arguments.push_back(argument_of(binding, vector));
  return arguments;
}

void block_axpy(Problem& p) {
  const std::vector<Vector> x = set_of(p, "x", p.size(0), Use::read), y = set_of(p, "y", p.size(1), Use::update);
  const Matrix a = p.unpadded("a", p.size(0), p.size(1), Use::read);
  p.call([=, n = p.size(2)](Binding& binding) -> Call {
    return [n, queue = queue_of(binding), a = address_of(binding, a), x = arguments_of<fused::Input>(binding, x),
            y = arguments_of<fused::Output>(binding, y)] { fused::kernels::block_axpy(queue, n, a, x, y); };
  });
  for (int64_t j = 0; j < std::ssize(y); ++j) {
    expect_elements(p, y[j], [=](int64_t element) {
      Bounded sum{y[j](element)};
      for (int64_t i = 0; i < std::ssize(x); ++i) sum = sum + Bounded{a(i, j)} * Bounded{x[i](element)};
      return sum;
    });
  }
}

void block_dot(Problem& p) {
  const std::vector<Vector> x = set_of(p, "x", p.size(0), Use::read), y = set_of(p, "y", p.size(1), Use::read);
  const Vector results = p.results(p.size(0) * p.size(1) * generator::components(p.type()));
  p.call([=, n = p.size(2)](Binding& binding) -> Call {
    return [n, queue = queue_of(binding), to = address_of(binding, results), x = arguments_of<fused::Input>(binding, x),
            y = arguments_of<fused::Input>(binding, y)] { fused::kernels::block_dot(queue, n, x, y, to); };
  });
  expect_sums(p, results, p.size(2), [=, type = p.type()](int64_t element, std::span<Bounded> terms) {
    std::vector<Bounded> conjugates;
    for (const Vector each : x) conjugates.push_back(Bounded{each(element)}.conjugate());
    for (auto next = terms.begin(); const Vector each : y) {
      const Bounded right{each(element)};
      for (const Bounded& left : conjugates) put_terms(left * right, generator::is_complex(type), next);
    }
  });
}

std::vector<Routine> make_table() {
  std::vector<Routine> table;
  for (const routines::NamedKernel& kernel : routines::named_kernels()) {
    const auto& [s, d, c, z] = kernel.typed_names;
    table.push_back({{s, d, c, z}, named});
  }
  table.push_back({{"s.block_axpy", "d.block_axpy", "c.block_axpy", "z.block_axpy"}, block_axpy, "mxkxn"});
  table.push_back({{"s.block_dot", "d.block_dot", "c.block_dot", "z.block_dot"}, block_dot, "mxkxn"});
  return table;
}

}  // namespace

std::span<const Routine> fused_routines() {
  static const std::vector<Routine> table = make_table();
  return table;
}

}  // namespace kiln::cli
