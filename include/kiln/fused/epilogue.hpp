// A formula that GEMM applies to each element of C before it is stored. Include <kiln/fused.hpp>.
//
//   const auto bias_relu = define([](InOut c, In bias) { c = max(c + bias, 0); });
//   blas::fused_gemm(queue, transa, transb, m, n, k, 1, a, lda, b, ldb, 0, c, ldc,
//                    Epilogue(bias_relu, {per_row(bias)}));
#pragma once

#include <kiln/fused/any_kernel.hpp>

namespace kiln::fused {

/// What an epilogue's parameter gets: a `Number` for a scalar, and one of the four functions below for an `In`.
struct Operand : Argument {
  enum class Kind { number, per_row, per_column, per_element, per_entry };

  template <std::convertible_to<Number> Value>
  Operand(const Value& number) : Argument(Number(number)) {}
  Operand(const kiln::In& numbers, Kind of, std::int64_t leading_dimension, std::int64_t batch_stride)
      : Argument(Input(Address(numbers))), kind(of), ld(leading_dimension), stride(batch_stride) {}

  Kind kind = Kind::number;
  std::int64_t ld = 0;
  std::int64_t stride = 0;  ///< from entry to entry of a batch
};

/// m adjacent numbers, one for each row of C.
inline Operand per_row(const kiln::In& vector, std::int64_t stride = 0) {
  return {vector, Operand::Kind::per_row, 0, stride};
}

/// n adjacent numbers, one for each column of C.
inline Operand per_column(const kiln::In& vector, std::int64_t stride = 0) {
  return {vector, Operand::Kind::per_column, 0, stride};
}

/// An m x n matrix in the layout of the call.
inline Operand per_element(const kiln::In& matrix, std::int64_t ld, std::int64_t stride = 0) {
  return {matrix, Operand::Kind::per_element, ld, stride};
}

/// One number for all of C.
inline Operand per_entry(const kiln::In& number, std::int64_t stride = 0) {
  return {number, Operand::Kind::per_entry, 0, stride};
}

/// The kernel's first parameter is an `InOut`, which starts as alpha * A * B + beta * C in the precision of the sums,
/// and `operands` are for the others. It has no results, no `skip_if` and no other `InOut`. An operand may be C itself,
/// but no other part of it.
class Epilogue {
 public:
  Epilogue(AnyKernel kernel, std::vector<Operand> operands)
      : kernel_(std::move(kernel)), operands_(std::move(operands)) {}
  template <class Typed>
  requires requires(const Typed& kernel) { kernel.any(); }
  explicit Epilogue(const Typed& kernel, std::vector<Operand> operands = {})
      : Epilogue(kernel.any(), std::move(operands)) {}

  [[nodiscard]] const AnyKernel& kernel() const { return kernel_; }
  [[nodiscard]] std::span<const Operand> operands() const { return operands_; }

 private:
  AnyKernel kernel_;
  std::vector<Operand> operands_;
};

}  // namespace kiln::fused
