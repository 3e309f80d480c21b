// A formula as one line of text, for manifests and bundles:
//
//   1 arithmetic(s) scalar(s) vector(s 0) vector(s 0) multiply(0 1) add(3 2) store(1 4)
//
// A version comes first. Nodes are numbered from 0 in the order in which they stand. The name is left out.
#pragma once

#include <string>
#include <string_view>

#include "generator/formula/formula.hpp"

namespace kiln::generator {

inline constexpr std::size_t max_formula_text = 512 << 10;  // more than any formula takes

// Only of the characters [a-z0-9 .()+_-].
std::string to_text(const Formula& formula);

// Throws std::invalid_argument with the cause for anything but a valid formula. Only numbers are taken from the text.
Formula formula_from_text(std::string_view text);

}  // namespace kiln::generator
