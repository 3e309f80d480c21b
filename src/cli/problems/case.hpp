// What a user writes to name a call: "sgemm TN 4096x4096x4096 offset=1,0,3 beta=1".
#pragma once

#include <fmt/core.h>
#include <kiln/runtime.hpp>

#include <cstdint>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/problems/operand.hpp"

namespace kiln::cli {

struct Routine;

// The bound on sizes, offsets and increments: the peers take 32-bit integers.
inline constexpr std::int64_t largest_size = std::numeric_limits<std::int32_t>::max();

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
  std::vector<std::int64_t> offsets;
  std::vector<std::int64_t> pads;
  std::vector<std::int64_t> increments;
  std::optional<double> beta;
  std::vector<std::int64_t> band;  // the diagonals below the main one and above it
  std::optional<Side> side;
  std::optional<Uplo> uplo;
  std::optional<Diag> diag;
  std::string storage;  // of the vectors of a fused kernel
  std::optional<std::int64_t> batch;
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
  std::string name;
  Type type = Type::float32;     // of numbers, sums and results
  Type element = Type::float32;  // of vectors and matrices, unless the routine names another
  std::vector<Op> transposes;
  std::vector<std::int64_t> sizes;
  CaseOptions options;

  [[nodiscard]] bool needs_double() const;
  // Without the options.
  [[nodiscard]] std::string text() const;
};

// Any number of cases, one after another, in any letter case.
std::vector<Case> parse_cases(std::string_view text);

}  // namespace kiln::cli
