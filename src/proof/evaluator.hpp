// Evaluates a formula on the host, in ball arithmetic.
#pragma once

#include <span>
#include <vector>

#include "generator/formula/formula.hpp"
#include "proof/ball.hpp"

namespace kiln::proof {

class Evaluator {
 public:
  explicit Evaluator(const generator::Formula& formula);

  // What the formula reads. `elements` has one of each vector.
  std::vector<Number> elements;
  std::vector<Complex> scalars;
  std::vector<Complex> coefficients;
  std::vector<double> positions;  // for each of the formula's kinds

  void run();
  [[nodiscard]] const Number& operator[](generator::NodeId node) const { return nodes_[node]; }

  // `terms` are the values of the reduction's input. It must follow a run.
  [[nodiscard]] Number reduce(const generator::Reduction& reduction, std::span<const Number> terms) const;

  // Gives a node of a total its value for the runs that follow.
  void set_total(generator::NodeId node, std::span<const Number> terms);

  // The most elements for which a run each takes a few milliseconds in all.
  [[nodiscard]] std::int64_t affordable_elements() const;

 private:
  [[nodiscard]] Number value_of(const generator::Node& node) const;
  [[nodiscard]] Ball magnitude(const Number& x) const { return in_.add(abs(x.re), abs(x.im)); }
  [[nodiscard]] Ball real_dot(const Number& x, const Number& y) const;

  const generator::Formula& formula_;
  Arithmetic in_;
  std::vector<Number> nodes_;
};

}  // namespace kiln::proof
