#pragma once

#include <kiln/enums.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

namespace kiln::generator {

inline constexpr std::array precisions{Type::float32, Type::float64, Type::complex_float32, Type::complex_float64};

// With the types that are stored narrow and summed wide, those for which routines have names.
inline constexpr std::array named_types{
    Type::float32,  Type::float64, Type::complex_float32, Type::complex_float64, Type::float16,
    Type::bfloat16, Type::int8};

constexpr bool is_half(Type type) { return type == Type::float16 || type == Type::complex_float16; }
constexpr bool is_16_bit(Type type) {
  return is_half(type) || type == Type::bfloat16 || type == Type::complex_bfloat16;
}
constexpr bool is_complex(Type type) {
  return type == Type::complex_float32 || type == Type::complex_float64 || type == Type::complex_float16 ||
         type == Type::complex_bfloat16;
}
constexpr bool is_double(Type type) { return type == Type::float64 || type == Type::complex_float64; }
constexpr bool is_index(Type type) { return type == Type::int32 || type == Type::uint32 || type == Type::int64; }
constexpr bool is_precision(Type type) { return static_cast<std::size_t>(type) < precisions.size(); }
// Of the arithmetic, so float for 16-bit types.
constexpr Type real_type(Type type) { return is_double(type) ? Type::float64 : Type::float32; }
constexpr Type complex_type(Type type) { return is_double(type) ? Type::complex_float64 : Type::complex_float32; }
constexpr Type sum_type(Type type) {
  return type == Type::int8 ? Type::int32 : type == Type::float16 || type == Type::bfloat16 ? Type::float32 : type;
}
constexpr int components(Type type) { return is_complex(type) ? 2 : 1; }
constexpr int size_of(Type type) {
  if (type == Type::int8) return 1;
  return (is_16_bit(type) ? 2 : is_double(type) || type == Type::int64 ? 8 : 4) * components(type);
}

// The place of a type in `named_types`, and so in `precisions`. Any other is past the end.
constexpr std::size_t ordinal(Type type) { return std::ranges::find(named_types, type) - named_types.begin(); }
constexpr char blas_letter(Type type) { return "sdczhbii"[ordinal(type)]; }

// Few devices compute in 16 bits, so kernels take such numbers as their bits.
constexpr std::string_view opencl_name(Type type) {
  constexpr std::array names{"float", "double", "float2", "double2", "int",  "uint",
                             "long",  "ushort", "ushort", "uint",    "uint", "char"};
  return names.at(static_cast<std::size_t>(type));
}

}  // namespace kiln::generator
