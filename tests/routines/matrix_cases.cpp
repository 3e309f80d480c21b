#include "routines/matrix_cases.hpp"

#include <fmt/format.h>

namespace kiln::test {
namespace {

using reference::OperandParameter;
using reference::Signature;
using enum Routine;

constexpr std::array complex_counterparts{std::pair{symv, hemv}, std::pair{sbmv, hbmv}, std::pair{spmv, hpmv},
                                          std::pair{ger, geru},  std::pair{syr, her},   std::pair{spr, hpr},
                                          std::pair{syr2, her2}, std::pair{spr2, hpr2}};

Form spaced(Form form, const Spacing& spacing) {
  form = form.padded(spacing.padding);
  if (spacing.aligned) form.ld += (16 - form.ld % 16) % 16;
  return form;
}

}  // namespace

const Signature& signature_for(Routine routine, Type type) {
  for (const auto& [real, complex] : complex_counterparts) {
    if (routine == real && is_complex(type)) return signature_of(complex);
  }
  return signature_of(routine);
}

bool exists(Routine routine, Type type) {
  return std::ranges::count(signature_for(routine, type).variants, type, &reference::Variant::element) != 0;
}

MatrixCase MatrixCase::normalised(Type type) const {
  const Signature& signature = this->signature(type);
  MatrixCase which = *this;
  if (!signature.takes("uplo")) which.uplo = Uplo::upper;
  if (!signature.takes("transa") || overwrites == Overwrites::a) which.transa = Op::none;
  if (!signature.takes("transb") || overwrites == Overwrites::b) which.transb = Op::none;
  if (!signature.takes("diag")) which.diag = Diag::non_unit;
  if (!signature.takes("side")) which.side = Side::left;
  if (!signature.takes("alpha")) which.alpha = 1;
  if (!signature.takes("beta")) which.beta = 1;

  if (const Form output = which.forms(type)[2]; output.is_mirrored()) {
    if (which.transa != Op::none && is_complex(type)) which.transa = mirroring(output.structure);
    which.transb = which.transa;
  }
  return which;
}

reference::Options MatrixCase::options() const {
  const auto [m, n, k, ku] = dimensions;
  return {layout, side, uplo, transa, transb, diag, m, n, k, /*band=*/k, /*kl=*/k, ku};
}

std::vector<std::size_t> MatrixCase::slots() const {
  std::vector<std::size_t> slots;
  for (std::size_t inputs = 0; const OperandParameter& operand : signature_of(routine).operands) {
    slots.push_back(operand.is_written ? 2 : inputs++);
  }
  return slots;
}

std::array<Form, 3> MatrixCase::forms(Type type) const {
  const Signature& signature = this->signature(type);
  const std::vector<Form> tight = signature.forms(options());
  std::array<Form, 3> forms;
  for (std::size_t operand = 0; const std::size_t slot : slots()) {
    const Form& form = tight[operand];
    const bool is_vector = signature.operands[operand++].kind == OperandParameter::Kind::vector;
    forms.at(slot) = is_vector ? Form::vector(form.rows, spacing.at(slot).inc) : spaced(form, spacing.at(slot));
  }
  return forms;
}

int64_t MatrixCase::multiplications() const {
  const Signature& signature = signature_of(routine);
  const auto [a, b, c] = forms();
  if (signature.takes("k")) return c.rows * c.columns * dimensions.k;
  if (signature.takes("side") && signature.takes("uplo")) return c.rows * c.columns * a.rows;
  return std::max(a.extent(), c.extent());
}

std::string MatrixCase::description() const {
  const auto letter = [](const char* letters, auto option) { return letters[static_cast<int>(option)]; };
  const auto number = [](Number x) { return fmt::format("{:.3g}{:+.3g}i", x.real(), x.imag()); };
  const auto [a, b, c] = forms();
  return fmt::format(
      "{} m {} n {} k {} ku {}, {}-major, side {} uplo {} trans {}{} diag {}, ld or inc {} {} {}, offsets {} {} {}, "
      "alpha {} beta {}{}{}{}",
      signature_of(routine).name, dimensions.m, dimensions.n, dimensions.k, dimensions.ku,
      layout == Layout::column_major ? "column" : "row", letter("LR", side), letter("UL", uplo), letter("NTC", transa),
      letter("NTC", transb), letter("NU", diag), a.ld, b.ld, c.ld, spacing[0].offset, spacing[1].offset,
      spacing[2].offset, number(alpha), number(beta), device_scalars ? " on the device" : "", svm ? ", SVM" : "",
      overwrites == Overwrites::neither ? "" : fmt::format(", C is {}", letter(" AB", overwrites)));
}

}  // namespace kiln::test
