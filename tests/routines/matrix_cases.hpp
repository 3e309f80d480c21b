// One call of a matrix routine: which routine, on what sizes, with which options.
#pragma once

#include <array>
#include <string>

#include "reference/signature.hpp"
#include "routines/stored_matrix.hpp"

namespace kiln::test {

using reference::Routine;

// On complex numbers, the symmetric routines of level 2 stand for the Hermitian ones, and ger for geru.
const reference::Signature& signature_for(Routine routine, Type type);
bool exists(Routine routine, Type type);

// A routine ignores those that it does not have. k is also gbmv's kl.
struct Dimensions {
  int64_t m = 0;
  int64_t n = 0;
  int64_t k = 0;
  int64_t ku = 0;
};

struct Spacing {
  int64_t offset = 0;
  int64_t padding = 0;   // of a matrix's lines
  bool aligned = false;  // they are padded further, to a multiple of 16
  int64_t inc = 1;       // of a vector
};

enum class Overwrites { neither, a, b };

struct MatrixCase {
  Routine routine;
  Dimensions dimensions;
  Layout layout = Layout::column_major;
  Side side = Side::left;
  Uplo uplo = Uplo::upper;
  Op transa = Op::none;
  Op transb = Op::none;
  Diag diag = Diag::non_unit;
  std::array<Spacing, 3> spacing{};  // of A, B and C. imatcopy has A's before and C's after.
  Number alpha{0.7L, -1.3L};
  Number beta{-1.1L, 0.4L};
  bool device_scalars = false;
  bool svm = false;
  bool ill_conditioned = false;                 // for solves
  Overwrites overwrites = Overwrites::neither;  // for omatadd
  bool stays_symmetric = false;                 // on complex numbers too
  int64_t seed = 0;

  [[nodiscard]] const reference::Signature& signature(Type type) const {
    return stays_symmetric ? signature_of(routine) : signature_for(routine, type);
  }

  // With the values that the routine implies for the options that it lacks, and a transpose that it accepts.
  [[nodiscard]] MatrixCase normalised(Type type) const;

  [[nodiscard]] reference::Options options() const;
  // For each operand of the signature: 0 for A, which is the first input, 1 for B, and 2 for C, which is the output.
  [[nodiscard]] std::vector<std::size_t> slots() const;
  // Of A, B and C. An operand that the routine lacks is empty.
  [[nodiscard]] std::array<Form, 3> forms(Type type = Type::float32) const;
  [[nodiscard]] int64_t multiplications() const;  // roughly
  [[nodiscard]] std::string description() const;
};

}  // namespace kiln::test
