// The formula that fused_gemm applies to C, with its operands.
#pragma once

#include <kiln/fused/epilogue.hpp>

#include "api/cpp/matrix_call.hpp"
#include "generator/families/gemm/epilogue.hpp"
#include "routines/fused_definition.hpp"

namespace kiln::api {

// An epilogue that shares what it points to, because a batch may run after its call has returned.
struct BoundEpilogue : generator::Epilogue {
  struct Owned {
    fused::AnyKernel kernel;
    std::vector<generator::ScalarOperand> scalars{};
  };
  std::shared_ptr<const Owned> owned;
};

// The epilogue of one call. It is typed before the call starts, because manifests know the call by its formula.
class CheckedEpilogue {
 public:
  // `routine` is the one that multiplies such factors.
  CheckedEpilogue(const fused::Epilogue& given, std::string_view routine, Type factors, const Queue& queue);

  [[nodiscard]] std::string_view manifest_lines() const { return specialised_->routine; }

  // As MatrixCall's, except that integer sums become floating-point numbers.
  static Type output_type(const MatrixCall& call, const char* name, const Address& output);

  // For the product with these operands, of which none may overlap C.
  BoundEpilogue bind(const MatrixCall& call, const ScalarOperand& alpha, const MatrixView& a, const MatrixView& b,
                     const ScalarOperand& beta, const MatrixView& c) const;

 private:
  const fused::AnyKernel& kernel_;
  const fused::Definition& definition_;
  std::span<const fused::Operand> operands_;
  const fused::Specialised* specialised_ = nullptr;
};

}  // namespace kiln::api
