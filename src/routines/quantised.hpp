// Products of 8-bit integers whose scalars are floats, as quantised neural networks have them.
#pragma once

#include "routines/call.hpp"
#include "routines/variants.hpp"

namespace kiln::routines {

struct QuantisedProduct {
  ScalarOperand alpha;
  MatrixView a;  // of int8 or uint8, as is B
  MatrixView b;
  ScalarOperand beta;
  MatrixView c;  // of floats or int32
  // A batch has none of these, and only factors of int8.
  int a_zero = 0;
  int b_zero = 0;
  MatrixView bias{};
};

// C = alpha * (A - a_zero) * (B - b_zero) + beta * C + bias.
void quantised_gemm(Call& call, const QuantisedProduct& product);

void list_rescale(const Variants& variants);
void list_gemm_bias(const Variants& variants);

}  // namespace kiln::routines
