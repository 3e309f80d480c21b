// What a user writes to name a call: "sgemm TN 4096x4096x4096 offset=1,0,3 beta=1".
#pragma once

#include <fmt/format.h>
#include <kiln/runtime.hpp>

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/problems/operand.hpp"
#include "generator/types.hpp"
#include "reference/signature.hpp"

namespace kiln::cli {

class Problem;
struct Work;

// A routine in one of its types.
struct Routine {
  std::string name;
  Work (*define)(Problem&);
  std::string_view sizes;  // a letter for each, the same for those that must be equal
  Type element;            // of the vectors and matrices that it only reads
  Type output;             // and of those that it writes
  std::size_t transposes = 0;
  const reference::Signature* signature = nullptr;  // only BLAS has one
  bool has_real_scalars = false;
  const reference::SolverSignature* solver = nullptr;  // and only LAPACK this

  // Of scalars, sums and results.
  [[nodiscard]] Type type() const { return generator::sum_type(element); }
  [[nodiscard]] bool needs_double() const { return generator::is_double(type()) || name.ends_with("dsdot"); }
  [[nodiscard]] bool is_fused() const { return signature == nullptr && solver == nullptr; }
  [[nodiscard]] bool multiplies_matrices() const { return sizes.ends_with("nxk"); }
};

// Those of the table of routines, and then the fused kernels.
std::span<const Routine> all_routines();
// Null if there is none of this name.
const Routine* find_routine(std::string_view name);

// The bound on sizes, offsets and increments: the peers take 32-bit integers.
inline constexpr int64_t largest_size = std::numeric_limits<std::int32_t>::max();

class UsageError : public std::runtime_error {
 public:
  template <class... Arguments>
  explicit UsageError(fmt::format_string<Arguments...> format, Arguments&&... arguments)
      : std::runtime_error(fmt::format(format, std::forward<Arguments>(arguments)...)) {}
};

// How a call finds the members of a batch. `mixed` has tables only for what it writes.
enum class Addressing { strided, table, mixed };

// A list has one value for all the operands or one for each, and is empty if it was not given.
struct CaseOptions {
  std::vector<int64_t> offsets;
  std::vector<int64_t> pads;
  std::vector<int64_t> increments;
  std::optional<double> beta;
  std::vector<int64_t> band;  // the diagonals below the main one and above it
  std::optional<Side> side;
  std::optional<Uplo> uplo;
  std::optional<Diag> diag;
  std::string storage;  // of the vectors of a fused kernel
  std::optional<int64_t> batch;
  std::optional<Addressing> operands;
  std::optional<ComputeMode> mode;
  std::optional<Data> data;

  void set(std::string_view key, std::string_view value);
  // The options that were given, by key, as a case spells them.
  [[nodiscard]] std::vector<std::pair<std::string_view, std::string>> given() const;
  [[nodiscard]] CaseOptions or_else(const CaseOptions& defaults) const;
};

struct Case {
  const Routine* routine = nullptr;
  std::vector<Op> transposes{};
  std::vector<int64_t> sizes{};
  CaseOptions options{};

  [[nodiscard]] bool is_solver() const { return routine->solver != nullptr; }
  // Without the options.
  [[nodiscard]] std::string text() const;
};

// For "half", "bfloat16" or "block24", real or complex as `type` is. Throws UsageError for any other word.
fused::Storage narrow_storage(std::string_view word, Type type);

// Any number of cases, one after another, in any letter case.
std::vector<Case> parse_cases(std::string_view text);

}  // namespace kiln::cli
