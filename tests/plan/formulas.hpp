// Formulas for the tests that generate kernels without a device.
#pragma once

#include "generator/formula/line.hpp"

namespace kiln::test {

// y = exp(x - max(x)) * weight, where x and y have one storage and the weights another.
inline generator::Formula weighted_along_axis(const std::string& storage, const std::string& of_weights) {
  return generator::formula_from_text("1 arithmetic(s) fused(s s) axis() vector(" + storage + " 0) vector(" +
                                      of_weights + " 0) vector(" + storage +
                                      " 0) maximum_of(0) subtract(0 3) exp(4) multiply(5 1) store(2 6)");
}

// c = tanh(c + bias) + residual, with a bias of floats and a residual of halves.
inline generator::Formula layer_epilogue() {
  return generator::formula_from_text(
      "1 arithmetic(s) fused(s s) vector(s 0) vector(s 0) vector(half 0) add(0 1) tanh(3) add(4 2) store(0 5)");
}

}  // namespace kiln::test
