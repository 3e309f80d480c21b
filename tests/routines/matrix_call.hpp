// The guarded operands of a matrix routine, the call through the public interface, and its check.
#pragma once

#include "reference/definitions.hpp"
#include "routines/matrix_cases.hpp"
#include "support/scalar.hpp"

namespace kiln::test {

// Equal cases get equal numbers. An operand whose factor is 0 is full of NaN.
class MatrixCall {
 public:
  MatrixCall(Device& device, Type type, const MatrixCase& wanted);
  MatrixCall(const MatrixCall&) = delete;
  MatrixCall& operator=(const MatrixCall&) = delete;

  [[nodiscard]] reference::DeviceArguments arguments() const;
  MatrixCall& run();
  Verdict verdict() const;
  [[nodiscard]] HostMatrix result() const { return c.read(forms_[2]); }

  const MatrixCase which;

 private:
  [[nodiscard]] Type scalar_type(std::string_view name) const;
  [[nodiscard]] Placement placement(std::size_t operand) const;
  [[nodiscard]] std::vector<StoredMatrix*> find_operands();
  [[nodiscard]] std::vector<const ScalarArgument*> scalars() const;
  void define();
  void fill();
  void fill_for_solve(Random& random);

  [[nodiscard]] bool has_nothing_to_do() const;
  Verdict check_output() const;
  Verdict check_around(HostMatrix output) const;

  Device& device_;
  Type type_;
  const reference::Signature& signature_;
  std::array<Form, 3> forms_;

 public:
  ScalarArgument alpha, beta;
  StoredMatrix a, b, c;

 private:
  std::vector<StoredMatrix*> operands_;    // in the order of the signature
  std::vector<reference::Matrix> before_;  // and what they hold before the call
  reference::Equation equation_{};
};

}  // namespace kiln::test
