// The forms in which GEMM kernels take their factors.
#pragma once

#include <string>

#include "generator/types.hpp"

namespace kiln::generator {

enum class Format {
  plain,  // in the type of the sums
  half,
  bfloat16,
  int8,
  // These two are for the tensor cores alone.
  tf32,   // floats, of which only 10 bits of fraction count
  split,  // each float as two of those, a high and a low part
};

constexpr bool is_compute_mode(Format format) { return format == Format::tf32 || format == Format::split; }
constexpr bool has_16_bits(Format format) { return format == Format::half || format == Format::bfloat16; }

constexpr Format format_of(Type factors, ComputeMode mode = ComputeMode::standard) {
  if (factors == Type::float16) return Format::half;
  if (factors == Type::bfloat16) return Format::bfloat16;
  if (factors == Type::int8) return Format::int8;
  if (is_double(factors) || mode == ComputeMode::standard) return Format::plain;
  return mode == ComputeMode::tf32 ? Format::tf32 : Format::split;
}

// What the caller's factors hold.
constexpr Type factor_type(Format format, Type sums) {
  if (format == Format::half) return Type::float16;
  if (format == Format::bfloat16) return Type::bfloat16;
  return format == Format::int8 ? Type::int8 : sums;
}

// What one step of the depth takes in a line of a factor.
constexpr int step_bytes(Format format, Type sums) {
  return size_of(factor_type(format, sums)) * (format == Format::split ? 2 : 1);
}

// For labels: "hgemm", "cgemm tf32".
inline std::string routine_of(Format format, Type sums) {
  const char* const mode = format == Format::tf32 ? " tf32" : format == Format::split ? " split" : "";
  return blas_letter(factor_type(format, sums)) + std::string("gemm") + mode;
}

}  // namespace kiln::generator
