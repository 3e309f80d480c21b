// One call of a matrix routine: which routine, on what sizes, with which options.
#pragma once

#include <array>
#include <string>

#include "routines/stored_matrix.hpp"

namespace kiln::test {

// On complex numbers, the symmetric routines of level 2 stand for the Hermitian ones, and ger for geru.
// clang-format off
enum class Routine {
  gemv, gbmv, symv, sbmv, spmv,
  trmv, tbmv, tpmv, trsv, tbsv, tpsv,
  ger, gerc, syr, spr, syr2, spr2,
  gemmt, symm, hemm, syrk, herk, syr2k, her2k, trmm, trsm,
  omatcopy, imatcopy, omatadd,
};
// clang-format on

// What a routine does with its inputs A and B and its output C. A vector is a matrix with one column.
enum class Definition {
  product,    // C = alpha * A * B + beta * C
  multiply,   // C = alpha * A * C
  solve,      // A * C = alpha * C
  rank_k,     // C = alpha * A * A' + beta * C
  rank_2k,    // C = alpha * A * B' + alpha' * B * A' + beta * C
  sum,        // C = alpha * A + beta * B
  rearrange,  // C = alpha * C
};

enum Option {
  has_uplo = 1,
  has_transa = 2,
  has_transb = 4,
  has_diag = 8,
  has_side = 16,
  has_alpha = 32,
  has_beta = 64
};

struct Traits {
  const char* name;
  Definition definition;
  Format format;        // of the one operand that may be other than full
  Structure structure;  // and general
  int options;
};
const Traits& traits_of(Routine routine);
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

  // With the values that the routine implies for the options that it lacks, and a transpose that it accepts.
  [[nodiscard]] MatrixCase normalised(Type type) const;

  // Of A, B and C. An operand that the routine lacks is empty.
  [[nodiscard]] std::array<Form, 3> forms() const;
  [[nodiscard]] int64_t multiplications() const;  // roughly
  [[nodiscard]] std::string description() const;
};

}  // namespace kiln::test
