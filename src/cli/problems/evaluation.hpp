// What a fused kernel must give, worked out on the host.
#pragma once

#include <span>

#include "cli/problems/problem.hpp"

namespace kiln::cli {

// A number, and what it would be if no terms had cancelled. Its rounding error is in proportion to the latter.
struct Bounded {
  Exact value;
  long double bound = std::abs(value.real()) + std::abs(value.imag());

  friend Bounded operator+(const Bounded& a, const Bounded& b) { return {a.value + b.value, a.bound + b.bound}; }
  friend Bounded operator*(const Bounded& a, const Bounded& b) { return {a.value * b.value, a.bound * b.bound}; }
  [[nodiscard]] Bounded conjugate() const { return {std::conj(value), bound}; }
};

// Expects a vector to hold these elements, within the error of their arithmetic and of its storage.
void expect_elements(Problem& problem, Vector output, const std::function<Bounded(std::int64_t)>& element);

// Expects the results to be sums over n elements. `terms` sets each result's term for an element, as a real number.
void expect_sums(Problem& problem, Vector results, std::int64_t n,
                 const std::function<void(std::int64_t element, std::span<Bounded> terms)>& terms);

}  // namespace kiln::cli
