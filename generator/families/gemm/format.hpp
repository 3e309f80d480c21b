// How a product takes its factors: what they hold, and by which method they are multiplied.
#pragma once

#include <string>

#include "generator/types.hpp"

namespace kiln::generator {

struct Format {
  Type storage = Type::float32;
  ComputeMode mode = ComputeMode::standard;

  [[nodiscard]] constexpr Type sums() const { return sum_type(storage); }
  [[nodiscard]] constexpr bool has_mode() const { return mode != ComputeMode::standard; }
  // Whether the factors are multiplied as they are stored, in the type of the sums.
  [[nodiscard]] constexpr bool is_plain() const { return !is_narrow(storage) && !has_mode(); }
  // What one step of the depth takes in a line of a factor. In split mode a float is a high and a low part.
  [[nodiscard]] constexpr int step_bytes() const { return size_of(storage) * (mode == ComputeMode::split ? 2 : 1); }

  // For labels: "hgemm", "cgemm tf32".
  [[nodiscard]] std::string routine() const {
    const char* const method = !has_mode() ? "" : mode == ComputeMode::tf32 ? " tf32" : " split";
    return blas_letter(storage) + std::string("gemm") + method;
  }

  bool operator==(const Format&) const = default;
};

// The modes apply only to floats and complex floats.
constexpr Format format_of(Type factors, ComputeMode mode) {
  return {factors, is_narrow(factors) || is_double(factors) ? ComputeMode::standard : mode};
}

}  // namespace kiln::generator
