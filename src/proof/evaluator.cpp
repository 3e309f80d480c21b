#include "proof/evaluator.hpp"

#include <algorithm>

#include "generator/formula/rules.hpp"

namespace kiln::proof {
namespace {

using generator::Domain;
using generator::Operation;
using generator::Reducer;

constexpr std::int64_t affordable_nodes = 1 << 20;

Ball opposite(Ball truth) { return {1 - truth.middle, truth.radius}; }

template <class Part>
std::vector<Ball> each_of(std::span<const Number> terms, Part part) {
  std::vector<Ball> parts(terms.size());
  std::ranges::transform(terms, parts.begin(), part);
  return parts;
}

template <class Key>
Ball index_of_highest(std::span<const Number> terms, Key key) {
  const std::vector<Ball> keys = each_of(terms, key);
  if (!std::ranges::all_of(keys, &Ball::is_exact)) return unknown;
  return {static_cast<double>(std::ranges::max_element(keys, {}, &Ball::middle) - keys.begin())};
}

}  // namespace

Evaluator::Evaluator(const generator::Formula& formula)
    : elements(formula.vectors.size()),
      scalars(formula.scalars.size()),
      coefficients(generator::max_coefficients),
      positions(formula.position_kinds.size()),
      formula_(formula),
      in_(formula.arithmetic),
      nodes_(formula.nodes.size()) {}

void Evaluator::run() {
  std::ranges::transform(formula_.nodes, nodes_.begin(), [&](const generator::Node& node) { return value_of(node); });
}

void Evaluator::set_total(generator::NodeId node, std::span<const Number> terms) {
  const Number total =
      reduce({formula_.nodes[node].operation == Operation::sum_of ? Reducer::sum : Reducer::maximum}, terms);
  nodes_[node] = {in_.rounded(total.re), in_.rounded(total.im)};
}

std::int64_t Evaluator::affordable_elements() const { return affordable_nodes / std::ssize(nodes_); }

Ball Evaluator::real_dot(const Number& x, const Number& y) const {
  return in_.add(in_.multiply(x.re, y.re), in_.multiply(x.im, y.im));
}

Number Evaluator::value_of(const generator::Node& node) const {
  const auto input = [&](int which) -> const Number& { return nodes_[std::max(node.inputs[which], 0)]; };
  const Number &x = input(0), &y = input(1);
  const bool is_complex = node.domain == Domain::complex;
  switch (node.operation) {
    case Operation::vector: return {elements[node.operand].re, is_complex ? elements[node.operand].im : Ball()};
    case Operation::scalar: return scalars[node.operand];
    case Operation::coefficient: return coefficients[node.operand];
    case Operation::position:
      return Ball{
          positions[std::ranges::find(formula_.position_kinds, node.operand) - formula_.position_kinds.begin()]};
    case Operation::sum_of:
    case Operation::maximum_of: return nodes_[&node - formula_.nodes.data()];
    case Operation::constant: return in_.rounded({node.constant});
    case Operation::add: return {in_.add(x.re, y.re), is_complex ? in_.add(x.im, y.im) : Ball()};
    case Operation::subtract: return {in_.add(x.re, -y.re), is_complex ? in_.add(x.im, -y.im) : Ball()};
    case Operation::multiply:
      if (!is_complex) return in_.multiply(x.re, y.re);
      return {real_dot(x, {y.re, -y.im}), real_dot(x, {y.im, y.re})};
    case Operation::divide: return {in_.divide(x.re, y.re), is_complex ? in_.divide(x.im, y.re) : Ball()};
    case Operation::negate: return {-x.re, -x.im};
    case Operation::conjugate: return {x.re, -x.im};
    case Operation::real_part: return x.re;
    case Operation::imaginary_part: return x.im;
    case Operation::make_complex: return {x.re, y.re};
    case Operation::real_dot: return real_dot(x, y);
    case Operation::magnitude: return magnitude(x);
    case Operation::square_root: return in_.square_root(x.re);
    case Operation::exponential: return in_.exponential(x.re);
    case Operation::hyperbolic_tangent: return in_.monotonic(x.re, [](double at) { return std::tanh(at); });
    case Operation::inverse_square_root: return in_.divide({1}, in_.square_root(x.re));
    case Operation::logarithm: return in_.logarithm(x.re);
    case Operation::logarithm_of_one_plus: return in_.monotonic(x.re, [](double at) { return std::log1p(at); });
    case Operation::exponential_minus_one: return in_.add(in_.exponential(x.re), {-1});
    case Operation::error_function: return in_.monotonic(x.re, [](double at) { return std::erf(at); });
    case Operation::sine: return in_.wave(x.re, [](double at) { return std::sin(at); });
    case Operation::cosine: return in_.wave(x.re, [](double at) { return std::cos(at); });
    case Operation::power: return in_.exponential(in_.multiply(y.re, in_.logarithm(x.re)));
    case Operation::minimum:
    case Operation::both: return min(x.re, y.re);
    case Operation::maximum:
    case Operation::either: return max(x.re, y.re);
    case Operation::equal: return min(equal(x.re, y.re), equal(x.im, y.im));
    case Operation::less: return less(x.re, y.re);
    case Operation::less_equal: return opposite(less(y.re, x.re));
    case Operation::opposite: return opposite(x.re);
    case Operation::select: break;
  }
  if (!x.re.is_known()) return {unknown, is_complex ? unknown : Ball()};
  return x.re.middle != 0 ? y : input(2);
}

Number Evaluator::reduce(const generator::Reduction& reduction, std::span<const Number> terms) const {
  const bool sums_in_float = formula_.fusion && formula_.fusion->summation != generator::Summation::float64;
  const Arithmetic summation = sums_in_float ? Arithmetic(Type::float32) : in_;
  const auto sum_of = [&](auto part) { return summation.sum(each_of(terms, part)); };
  Number total = terms.front();
  switch (reduction.reducer) {
    case Reducer::sum: total = {sum_of(&Number::re), sum_of(&Number::im)}; break;
    case Reducer::euclidean_norm:
      total = in_.square_root(sum_of([&](const Number& term) { return real_dot(term, term); }));
      break;
    case Reducer::index_of_largest: total = index_of_highest(terms, [&](auto& x) { return magnitude(x); }); break;
    case Reducer::index_of_smallest: total = index_of_highest(terms, [&](auto& x) { return -magnitude(x); }); break;
    case Reducer::index_of_maximum: total = index_of_highest(terms, &Number::re); break;
    case Reducer::maximum:
      for (const Number& term : terms) total = max(total.re, term.re);
      break;
    case Reducer::minimum:
      for (const Number& term : terms) total = min(total.re, term.re);
      break;
    case Reducer::none: break;
  }
  if (reduction.bias != generator::no_node) total.re = in_.add(total.re, nodes_[reduction.bias].re);
  return total;
}

}  // namespace kiln::proof
