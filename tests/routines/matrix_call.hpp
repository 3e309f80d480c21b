// The guarded operands of a matrix routine, the call through the public interface, and its check.
#pragma once

#include "routines/equation.hpp"
#include "routines/matrix_cases.hpp"
#include "support/scalar.hpp"

namespace kiln::test {

// Equal cases get equal numbers. An operand whose factor is 0 is full of NaN.
class MatrixCall {
 public:
  MatrixCall(Device& device, Type type, const MatrixCase& wanted);

  MatrixCall& run();
  Verdict verdict() const;
  [[nodiscard]] HostMatrix result() const { return c.read(forms_[2]); }

  const MatrixCase which;

 private:
  [[nodiscard]] Type scalar_type(Option scalar) const;
  [[nodiscard]] Placement placement(std::size_t operand) const;
  void fill();
  void fill_for_solve(Random& random);

  [[nodiscard]] Term sided(Number scale, const HostMatrix& other) const;
  [[nodiscard]] std::vector<Term> terms() const;
  [[nodiscard]] bool has_nothing_to_do() const;
  Verdict check_output() const;
  Verdict check_around(HostMatrix output) const;

  Device& device_;
  Type type_;
  std::array<Form, 3> forms_;

 public:
  ScalarArgument alpha, beta;
  StoredMatrix a, b, c;
};

}  // namespace kiln::test
