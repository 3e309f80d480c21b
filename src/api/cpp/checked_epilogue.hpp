#pragma once

#include <kiln/fused/epilogue.hpp>

#include "api/cpp/matrix_call.hpp"
#include "generator/families/gemm/epilogue.hpp"
#include "routines/definition.hpp"

namespace kiln::api {

// Refuses an input of a fused product that C would overwrite while it is still needed.
void require_apart(const MatrixCall& call, const char* name, const generator::MatrixView& input,
                   const generator::MatrixView& c);

// The epilogue of one call. It is typed before the call starts, because manifests know the call by its formula.
class CheckedEpilogue {
 public:
  // `routine` is the one that multiplies such factors.
  CheckedEpilogue(const fused::Epilogue& given, std::string_view routine, Type factors, const Queue& queue);

  [[nodiscard]] std::string_view manifest_lines() const { return specialised_->routine; }

  // Valid while this lives.
  generator::Epilogue bind(const MatrixCall& call, const generator::MatrixView& c);

 private:
  const fused::Definition& definition_;
  std::span<const fused::Operand> operands_;
  const fused::Specialised* specialised_ = nullptr;
  std::vector<generator::ScalarOperand> scalars_;
};

}  // namespace kiln::api
