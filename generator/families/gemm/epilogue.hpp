// A fused formula that GEMM applies to each element of C before storing it. Its first vector is that element, and the
// others are matrices of the same shape, in which a stride of 0 repeats a row or a column.
//
// After a product of int8 factors it computes in float. The kernel's elements are still integers, so from there to the
// store they hold the bits of floats.
#pragma once

#include <span>
#include <vector>

#include "generator/formula/formula.hpp"
#include "generator/writer.hpp"

namespace kiln::generator {

struct Epilogue {
  const Formula* formula = nullptr;  // none if null
  std::vector<MatrixView> matrices{};
  std::span<const ScalarOperand> scalars{};
  bool reads_c = false;  // one of the matrices may be C itself, as it was before the call
  bool follows_integers = false;

  // The same, with each matrix changed as C is.
  template <class Change>
  [[nodiscard]] Epilogue with_each(Change change) const {
    Epilogue changed = *this;
    for (MatrixView& matrix : changed.matrices) matrix = change(matrix);
    return changed;
  }
};

inline std::uint64_t digest_of(const Formula* epilogue) { return epilogue != nullptr ? epilogue->digest : 0; }

// A signature is made without arguments.
template <class List>
void list_epilogue(List& list, const Formula* formula, const Epilogue& arguments) {
  if (formula == nullptr) return;
  const bool is_bound = arguments.formula != nullptr;
  for (int i = 1; i < std::ssize(formula->vectors); ++i) {
    list_matrix(list, {"v", i}, formula->vectors[i].storage, Access::read,
                is_bound ? arguments.matrices[i - 1] : MatrixView());
  }
  for (int i = 0; i < std::ssize(formula->scalars); ++i)
    list.fused_scalar({"s", i}, formula->scalars[i], is_bound ? arguments.scalars[i] : ScalarOperand());
}

// What an epilogue computes in, after a product of such factors.
inline Type epilogue_type(Type factors) { return sum_type(factors) == Type::int32 ? Type::float32 : sum_type(factors); }

// Throws std::invalid_argument unless the formula is an epilogue that computes in this type.
void validate_epilogue(const Formula& formula, Type type);

// Defines HAS_EPILOGUE and, given a formula, the type Operands and the functions `operands_of` and `epilogue`.
void write_epilogue(Writer& out, const Formula* formula, Type sums);

// After that, for NVIDIA's kernels. Defines HAS_LIGHT_EPILOGUE, which says whether the formula is small enough to be
// unrolled for all the sums of a lane, and then FOR_EACH_OPERAND and `quick_epilogue`, whose result is for 16 bits.
void write_light_epilogue(Writer& out, const Formula* formula);

}  // namespace kiln::generator
