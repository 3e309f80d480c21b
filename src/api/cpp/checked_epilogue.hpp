// The formula that fused_gemm applies to C, with its operands.
#pragma once

#include <kiln/fused/epilogue.hpp>

#include "api/cpp/matrix_call.hpp"
#include "generator/families/gemm/epilogue.hpp"
#include "routines/definition.hpp"

namespace kiln::api {

// The epilogue of one call. It is typed before the call starts, because manifests know the call by its formula.
class CheckedEpilogue {
 public:
  // `routine` is the one that multiplies such factors.
  CheckedEpilogue(const fused::Epilogue& given, std::string_view routine, Type factors, const Queue& queue);

  [[nodiscard]] std::string_view manifest_lines() const { return specialised_->routine; }

  // For the product with these operands, of which none may overlap C. Valid while this lives.
  generator::Epilogue bind(const MatrixCall& call, const ScalarOperand& alpha, const MatrixView& a, const MatrixView& b,
                           const ScalarOperand& beta, const MatrixView& c);

 private:
  const fused::Definition& definition_;
  std::span<const fused::Operand> operands_;
  const fused::Specialised* specialised_ = nullptr;
  std::vector<generator::ScalarOperand> scalars_;
};

}  // namespace kiln::api
