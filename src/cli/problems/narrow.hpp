// 16-bit storage on the host, for filling and checking the vectors of fused kernels and the matrices of GEMM.
#pragma once

#include <kiln/fused/arguments.hpp>

#include <cstdint>
#include <string_view>

namespace kiln::cli {

// For "half", "bfloat16" or "block24", real or complex as `type` is. Throws UsageError for any other word.
fused::Storage narrow_storage(std::string_view word, Type type);

// Some number near a value from -1 to 1, and never 0. A block's scale counts as 1.
std::uint16_t to_bits(fused::Storage storage, double value);
double from_bits(fused::Storage storage, std::uint16_t bits);

// How far storing may move a real number. `largest` is its magnitude, or else the largest in its block.
double storage_error(fused::Storage storage, double largest);

}  // namespace kiln::cli
