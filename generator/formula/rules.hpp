// What makes a formula one that the stream family can run. Breaking a rule throws std::invalid_argument with the cause.
#pragma once

#include <fmt/format.h>

#include <bit>
#include <span>
#include <stdexcept>

#include "generator/formula/formula.hpp"

namespace kiln::generator {

// The parameters of so many vectors and scalars fit the 4 KiB that GPUs allow.
inline constexpr int max_vectors = 64;
inline constexpr int max_scalars = 64;
inline constexpr int max_reductions = 256;
inline constexpr int max_coefficients = 256;
inline constexpr int max_operations = 4096;
inline constexpr int max_constants = 2 * max_operations;
// Along an axis. The pointers and the values of so many vectors and as many scalars fit 1,024 bytes.
inline constexpr int max_operands_along_axis = 24;
inline constexpr int max_passes = 8;

// Without shuffles, an item holds a whole block in its registers.
inline constexpr int max_block = 64;
constexpr bool is_block_size(int reals) {
  return reals == 6 || reals == 24 ||
         (reals >= 2 && reals <= max_block && std::has_single_bit(static_cast<unsigned>(reals)));
}
inline constexpr std::string_view block_sizes = "6, 24 or a power of two from 2 to 64";

// Domains are letters: r is real, c complex and t truth. An input n is any number, and a result n the widest of those.
struct OperationRule {
  std::string_view name;
  std::string_view inputs;
  char result;
};

// In the order of Operation.
std::span<const OperationRule> operation_rules();
inline const OperationRule& rule_of(Operation operation) {
  return operation_rules()[static_cast<std::size_t>(operation)];
}

// Of a node that is to follow those of the formula.
Domain result_domain(const Formula& formula, Operation operation, const std::array<NodeId, 3>& inputs);

void validate(const Formula& formula);

template <class... Values>
void require(bool holds, fmt::format_string<Values...> cause, Values&&... values) {
  if (!holds) throw std::invalid_argument(fmt::format(cause, std::forward<Values>(values)...));
}

}  // namespace kiln::generator
