// What the tests and the `kiln` program know of a routine's arguments. The build generates the signatures, and the
// enums `Routine` and `Solver`, from the table of routines.
#pragma once

#include <kiln/event.hpp>
#include <kiln/runtime.hpp>

#include <algorithm>
#include <span>
#include <string_view>
#include <vector>

#include "reference/routine.hpp"
#include "reference/storage.hpp"

namespace kiln::reference {

// The sizes and flags of a call. A routine ignores those that it does not take.
struct Options {
  Layout layout = Layout::column_major;
  Side side = Side::left;
  Uplo uplo = Uplo::upper;
  Op transa = Op::none;  // also a routine's only transpose
  Op transb = Op::none;
  Diag diag = Diag::non_unit;
  int64_t m = 0;
  int64_t n = 0;
  int64_t k = 0;
  int64_t band = 0;  // the diagonals beside the main one in a triangle of a band, which BLAS calls k too
  int64_t kl = 0;    // those of a general band, below the main one and above it
  int64_t ku = 0;
  int64_t nrhs = 0;
};

// A routine in one of its types.
struct Variant {
  std::string_view name;  // as in the reference BLAS
  Type element;           // of its vectors and matrices
  bool has_real_scalars = false;
};

struct ScalarParameter {
  std::string_view name;
  bool is_real = false;
};

struct OperandParameter {
  // `numbers` are a few adjacent ones, and a `result` is that of a reduction.
  enum class Kind { vector, matrix, numbers, result };
  // `sum` is the type in which the routine adds its elements.
  enum class Holds { element, sum, real, float64, index };

  std::string_view name;
  Kind kind;
  Holds holds = Holds::element;
  bool is_written = false;
  bool overlays_previous = false;  // it is the same memory, in the form that it has after the call
};

// The arguments of a call to the library, each list in the order of the signature.
struct DeviceArguments {
  struct Operand {
    Address address;
    int64_t ld;          // or increment
    int64_t stride = 0;  // between the entries of a batch
  };

  Options options;
  std::vector<Scalar> scalars{};
  std::vector<Operand> operands{};
  int64_t batch_size = 1;
};

struct Interface {
  using Call = Event (*)(const Queue&, const DeviceArguments&);

  std::string_view name;
  std::vector<Variant> variants;
  std::vector<std::string_view> options;  // by their names in Options
  std::vector<ScalarParameter> scalars;
  std::vector<OperandParameter> operands;
  std::vector<Form> (*forms)(const Options&);  // of the operands, with no gaps
  Call call;                                   // an index counts from 1
  Call call_batch;                             // null if there is no such form

  // An option or a scalar.
  [[nodiscard]] bool takes(std::string_view argument) const {
    return std::ranges::count(options, argument) + std::ranges::count(scalars, argument, &ScalarParameter::name) != 0;
  }
};

// Of BLAS.
struct Signature : Interface {
  Routine routine;
};

// Of LAPACK.
struct SolverSignature : Interface {
  Solver solver;
};

// Each in the order of its enum.
std::span<const Signature> signatures();
std::span<const SolverSignature> solver_signatures();
inline const Signature& signature_of(Routine routine) { return signatures()[static_cast<std::size_t>(routine)]; }

// The one of the two transposes under which a matrix of this structure equals itself.
constexpr Op mirroring(Structure structure) {
  return structure == Structure::hermitian ? Op::conjugate_transpose : Op::transpose;
}

}  // namespace kiln::reference
