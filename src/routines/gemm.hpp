// The general matrix product, on which all of level 3 is built.
#pragma once

#include "plan/gemm_problem.hpp"
#include "routines/call.hpp"
#include "routines/variants.hpp"

namespace kiln::routines {

// C = alpha * A * B + beta * C. One of the two strides of each view must be 1.
// Any of the three may be a triangle, unless the factors are integers or there is an epilogue.
void gemm(Call& call, const generator::GemmArguments& product);
inline void gemm(Call& call, const ScalarOperand& alpha, const MatrixView& a, const MatrixView& b,
                 const ScalarOperand& beta, const MatrixView& c, const generator::Epilogue& epilogue = {}) {
  gemm(call, {alpha, a, b, beta, c, epilogue});
}

// The steps of `gemm`, for the tests and timings that choose a plan themselves. C must have contiguous columns.
plan::GemmProblem problem_of(const Call& call, const generator::GemmArguments& product);
[[nodiscard]] bool multiply(Call& call, const plan::Profile& profile, const plan::GemmPlan& plan,
                            generator::GemmArguments product);

// One factor is the triangle of a symmetric matrix, and stands for the whole. False, with nothing launched, if the
// device has no kernel that reads it so.
[[nodiscard]] bool multiply_mirrored(Call& call, generator::GemmArguments product);

// Two products of one depth into one C, where the second has a beta of 1. A 16-bit C is rounded only once.
void add_two_products(Call& call, const generator::GemmArguments& first, const generator::GemmArguments& second);

// C = beta * C.
void scale(Call& call, const ScalarOperand& beta, const MatrixView& c, const generator::Epilogue& epilogue = {});

// Finishes a product that was computed in parts. False if the driver rejects the kernel.
[[nodiscard]] bool add_products(Call& call, const plan::Profile& profile,
                                const generator::GemmFinishArguments& arguments);

void list_gemm(const Variants& variants);
// Of a product of a matrix with its own transpose, which has fewer layouts.
void list_gemm_by_transpose(const Variants& variants);
void list_mirrored(const Variants& variants);
// Also those of `add_products`.
void list_scale(const Variants& variants);

}  // namespace kiln::routines
