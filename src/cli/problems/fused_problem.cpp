// Makes a problem of a fused kernel, whose formula the host evaluates. Scalars have modulus 1, so that values stay
// normal however often a call is repeated.
#include <kiln/fused.hpp>

#include "cli/libraries/dialects.hpp"
#include "routines/named_kernels.hpp"

namespace kiln::cli {
namespace {

using generator::Formula;
using generator::Operation;
using reference::Equation;
using reference::Sum;
using Vectors = std::vector<const Operand*>;

constexpr int most_vectors_in_set = 64;

// A number, and what it would be if no terms had cancelled. Its rounding error is in proportion to the latter.
struct Bounded {
  Number value;
  Real bound = reference::magnitude(value);

  friend Bounded operator+(const Bounded& a, const Bounded& b) { return {a.value + b.value, a.bound + b.bound}; }
  friend Bounded operator*(const Bounded& a, const Bounded& b) { return {a.value * b.value, a.bound * b.bound}; }
  [[nodiscard]] Bounded conjugate() const { return {std::conj(value), bound}; }
};

fused::Storage storage_of(const Operand& vector) { return vector.narrow.value_or(vector.type); }

// For a few operations in a row on such vectors, in relation to the bound of their result.
Real rounding_of(const Operand& vector) { return 4 * reference::limits_of(storage_of(vector).type).epsilon; }

// The vector holds these elements, within the error of their arithmetic and of its storage.
Equation elements(const Operand& output, const std::function<Bounded(int64_t)>& element) {
  const auto formula = [element, &output](int64_t i) {
    const Bounded expected = element(i);
    Sum sum = Sum().add(expected.value).allow(rounding_of(output) * expected.bound);
    if (!output.narrow) return sum;
    const int parts = generator::components(output.type);
    const int64_t together = std::max(output.narrow->block / parts, 1), first = i / together * together;
    Real largest = 0;
    for (int64_t j = first; j < std::min(first + together, output.form.rows); ++j) {
      const Number value = element(j).value;
      largest = std::max({largest, std::abs(value.real()), std::abs(value.imag())});
    }
    return sum.allow(std::sqrt(parts) * reference::storage_error(*output.narrow, largest));
  };
  return {&output, {}, formula};
}

// The terms that one element adds to the results, which are real. A complex sum is two of them.
struct Terms : std::vector<Bounded> {
  void add(const Bounded& term, Type type) {
    push_back({term.value.real(), term.bound});
    if (generator::is_complex(type)) push_back({term.value.imag(), term.bound});
  }
};

// The results are sums over vectors like this one. One pass serves them all, and is made when the first is asked for.
Equation sums(const Operand& results, const Operand& vector, const std::function<Terms(int64_t)>& terms_of) {
  const auto formula = [terms_of, &vector, known = std::make_shared<std::vector<Sum>>()](int64_t row) {
    if (!known->empty()) return known->at(row);
    reference::for_each_distinct(vector.form.rows, vector.period, [&](int64_t element, int64_t times) {
      const Terms terms = terms_of(element);
      known->resize(terms.size());
      for (auto sum = known->begin(); const auto& [value, bound] : terms) {
        sum++->add(value, times).allow(times * rounding_of(vector) * bound);
      }
    });
    return known->at(row);
  };
  return {&results, {}, formula};
}

// Contiguous, and in the case's storage. The kernel makes so many passes over it.
const Operand* add_vector(Problem& problem, Work& work, std::string_view name, int passes) {
  const int64_t length = problem.written().sizes.back();
  Operand& vector = problem.add_with_offset(name, problem.type(), Form::vector(length));
  const std::string& storage = problem.take("storage").storage;
  if (!storage.empty()) vector.narrow = narrow_storage(storage, vector.type);
  if (storage_of(vector).block != 0 && vector.offset != 0) throw UsageError("a block-scaled vector takes no offset");
  work.bytes += passes * static_cast<double>(storage_of(vector).bytes(length));
  return &vector;
}

Operand& add_results(Problem& problem, int64_t reals) {
  return problem.add("results", generator::real_type(problem.type()), Form::vector(reals));
}

fused::Output argument_of(const Binding& binding, const Operand& vector) {
  const fused::Storage storage = storage_of(vector);
  Address address = binding.address(vector);
  address.type = storage.block != 0 ? Type::float32 : storage.type;
  return {address, storage, vector.form.rows};
}

// The operands of a named kernel, and its formula on them.
struct Evaluation {
  const Formula& formula;
  Vectors vectors{};
  std::vector<Number> scalars{};

  [[nodiscard]] std::vector<Bounded> nodes(int64_t i) const {
    std::vector<Bounded> nodes;
    nodes.reserve(formula.nodes.size());
    for (const generator::Node& node : formula.nodes) nodes.push_back(value_of(node, nodes, i));
    return nodes;
  }

  [[nodiscard]] Terms terms(int64_t i) const {
    const std::vector<Bounded> values = nodes(i);
    Terms terms;
    for (const generator::Reduction& reduction : formula.reductions)
      terms.add(values[reduction.input], reduction.result);
    return terms;
  }

  [[nodiscard]] Bounded value_of(const generator::Node& node, const std::vector<Bounded>& nodes, int64_t i) const {
    if (node.operation == Operation::vector) return {vectors[node.operand]->at(i)};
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
Call five_calls(Binding& binding, const Vectors& v, const Operand& scalars, const Operand& results) {
  using namespace dialects;
  if (!binding.find) throw Unavailable("not implemented");
  std::deque<Operand> parts;
  const auto part_of = [&](const Operand& whole, Type type, int64_t offset) {
    Operand& part = parts.emplace_back(whole.name, type, Form::vector(1));
    part.buffer = whole.buffer;
    part.offset = offset;
    return &part;
  };
  std::vector<Call> calls;
  const auto add = [&](const std::string& routine, const auto&... arguments) {
    binding.function = binding.find(routine);
    const int64_t n = v.front()->form.rows;
    calls.push_back(binding.dialect == Dialect::cublas ? Cublas{binding}.bind(n, arguments...)
                                                       : Fortran{binding}.bind(n, arguments...));
  };
  const Type type = scalars.type;
  const std::string letter(1, generator::blas_letter(type));
  const Vector x{v[0]}, y{v[1]}, z{v[2]}, w{v[3]}, u{v[4]};
  add(letter + "axpy", Array{part_of(scalars, type, 0)}, x, z);
  add(letter + "axpy", Array{part_of(scalars, type, 1)}, y, z);
  add(letter + "axpy", Array{part_of(scalars, type, 2)}, w, y);
  add(letter + "dotc", u, y, Result{part_of(results, type, 0)});
  add(letter == "z" ? "dznrm2" : "scnrm2", y, Result{part_of(results, results.type, results.rooted_row)});
  return [calls] {
    for (const Call& call : calls) call();
  };
}

Call call_named(const Binding& binding, const routines::NamedKernel& named, const Evaluation& evaluation,
                const Operand* results) {
  std::vector<fused::Argument> arguments;
  for (std::size_t vector = 0, scalar = 0;
       const auto& parameter : fused::Internals::definition(named.kernel)->parameters) {
    if (parameter.role == fused::Definition::Role::vector) {
      arguments.push_back(argument_of(binding, *evaluation.vectors[vector++]));
    } else {
      const std::complex<double> value(evaluation.scalars[scalar++]);
      arguments.push_back(value.imag() != 0 ? fused::Number(value) : fused::Number(value.real()));
    }
  }
  const auto out = results != nullptr ? std::optional<Out>(binding.address(*results)) : std::nullopt;
  const int64_t n = evaluation.vectors.front()->form.rows;
  return [=, &named, queue = binding.queue()] { named.kernel.run(queue, n, arguments, out); };
}

Work named_kernel(Problem& problem, const routines::NamedKernel& named) {
  Work work;
  Evaluation evaluation{named.formula(problem.type(), true)};
  const Formula& formula = evaluation.formula;
  for (const generator::FormulaVector& vector : formula.vectors) {
    const std::string_view name = fused::Internals::definition(named.kernel)->name_of_vector(evaluation.vectors.size());
    const bool is_updated = vector.is_read && vector.is_written();
    evaluation.vectors.push_back(add_vector(problem, work, name, is_updated ? 2 : 1));
  }
  for (int power = 1; const Type scalar : formula.scalars) {
    // The complex pow of libc++ would give a real scalar an imaginary part.
    const Number value =
        generator::is_complex(scalar) ? std::pow(Number(0.6, 0.8), power) : Number(std::pow(-1, power));
    ++power;
    evaluation.scalars.push_back(reference::rounded(problem.type(), value));
  }

  for (std::size_t v = 0; v < formula.vectors.size(); ++v) {
    const auto node = formula.vectors[v].stored;
    if (node == generator::no_node) continue;
    work.equations.push_back(elements(*evaluation.vectors[v], [=](int64_t i) { return evaluation.nodes(i)[node]; }));
  }
  Operand* const results = formula.reductions.empty() ? nullptr : &add_results(problem, formula.result_reals());
  if (results != nullptr) {
    work.equations.push_back(sums(*results, *evaluation.vectors[0], std::bind_front(&Evaluation::terms, evaluation)));
  }

  Operand* peer_scalars = nullptr;
  if (&named == &routines::named_kernels().front() && generator::is_complex(problem.type())) {
    peer_scalars = &problem.add("scalars", problem.type(), Form::vector(3));
    peer_scalars->plant_all({evaluation.scalars[0], evaluation.scalars[1], -evaluation.scalars[1]});
    results->rooted_row = 2;
    work.peer_routine = fmt::format("{}axpy", generator::blas_letter(problem.type()));
  }
  work.bind = [=, &named](Binding& binding) {
    return binding.dialect == Dialect::kiln ? call_named(binding, named, evaluation, results)
                                            : five_calls(binding, evaluation.vectors, *peer_scalars, *results);
  };
  return work;
}

Vectors add_set(Problem& problem, Work& work, std::string_view name, int64_t count, int passes) {
  if (count > most_vectors_in_set) {
    throw UsageError("a set has {} vectors, but the limit of the benchmark is {}", count, most_vectors_in_set);
  }
  Vectors set;
  while (std::ssize(set) < count) set.push_back(add_vector(problem, work, name, passes));
  return set;
}

template <class Argument>
std::vector<Argument> arguments_of(const Binding& binding, const Vectors& set) {
  std::vector<Argument> arguments;
  for (const Operand* vector : set) arguments.push_back(argument_of(binding, *vector));
  return arguments;
}

Work block_axpy(Problem& problem, int64_t m, int64_t k, int64_t n) {
  Work work;
  const Vectors x = add_set(problem, work, "x", m, 1), y = add_set(problem, work, "y", k, 2);
  const Operand& a = problem.add_with_offset("a", problem.type(), Form{m, k}.padded(0));
  work.bytes += static_cast<double>(m * k * generator::size_of(a.type));
  work.bind = [=, &a](Binding& binding) -> Call {
    return [n, queue = binding.queue(), a = binding.address(a), x = arguments_of<fused::Input>(binding, x),
            y = arguments_of<fused::Output>(binding, y)] { fused::kernels::block_axpy(queue, n, a, x, y); };
  };
  for (int64_t j = 0; j < k; ++j) {
    work.equations.push_back(elements(*y[j], [=, &a](int64_t element) {
      Bounded sum{y[j]->at(element)};
      for (int64_t i = 0; i < m; ++i) sum = sum + Bounded{a.at(i, j)} * Bounded{x[i]->at(element)};
      return sum;
    }));
  }
  return work;
}

Work block_dot(Problem& problem, int64_t m, int64_t k, int64_t n) {
  Work work;
  const Vectors x = add_set(problem, work, "x", m, 1), y = add_set(problem, work, "y", k, 1);
  const Operand& results = add_results(problem, m * k * generator::components(problem.type()));
  work.bind = [=, &results](Binding& binding) -> Call {
    return [n, queue = binding.queue(), to = binding.address(results), x = arguments_of<fused::Input>(binding, x),
            y = arguments_of<fused::Input>(binding, y)] { fused::kernels::block_dot(queue, n, x, y, to); };
  };
  work.equations.push_back(sums(results, *x[0], [=](int64_t element) {
    std::vector<Bounded> conjugates;
    for (const Operand* vector : x) conjugates.push_back(Bounded{vector->at(element)}.conjugate());
    Terms terms;
    for (const Operand* vector : y) {
      const Bounded right{vector->at(element)};
      for (const Bounded& left : conjugates) terms.add(left * right, vector->type);
    }
    return terms;
  }));
  return work;
}

}  // namespace

Work define_fused(Problem& problem) {
  const std::string kernel = problem.routine().substr(2);
  const std::vector<int64_t>& sizes = problem.written().sizes;
  if (kernel == "block_axpy") return block_axpy(problem, sizes[0], sizes[1], sizes[2]);
  if (kernel == "block_dot") return block_dot(problem, sizes[0], sizes[1], sizes[2]);
  return named_kernel(problem, *std::ranges::find(routines::named_kernels(), kernel, &routines::NamedKernel::name));
}

}  // namespace kiln::cli
