// What the library knows about each type of number. A new storage type is a row here and its codec in
// kernels_cl/common/codecs.cl.
#pragma once

#include <kiln/enums.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

namespace kiln::generator {

struct TypeTraits {
  enum Kind { none, real, complex, integer };

  Kind kind;
  int bytes;
  int fraction_bits;        // of a floating-point number or of each part, and else 0
  Type arithmetic;          // what kernels widen it to, and sum it in
  char letter;              // with which the names of its routines start
  std::string_view name;    // in messages
  std::string_view word;    // in manifests
  std::string_view opencl;  // few devices compute in 16 bits, so kernels take such numbers as their bits
  std::string_view codec;   // the X of kiln_X_to_float and kiln_float_to_X, if it needs those
};

// In the order of Type.
// clang-format off
inline constexpr auto type_traits = std::to_array<TypeTraits>({
    {TypeTraits::real,     4, 23, Type::float32,         's', "float",            "s",              "float",   ""},
    {TypeTraits::real,     8, 52, Type::float64,         'd', "double",           "d",              "double",  ""},
    {TypeTraits::complex,  8, 23, Type::complex_float32, 'c', "complex float",    "c",              "float2",  ""},
    {TypeTraits::complex, 16, 52, Type::complex_float64, 'z', "complex double",   "z",              "double2", ""},
    {TypeTraits::integer,  4,  0, Type::int32,           'i', "int32",            "int32",          "int",     ""},
    {TypeTraits::integer,  4,  0, Type::uint32,          'i', "uint32",           "uint32",         "uint",    ""},
    {TypeTraits::integer,  8,  0, Type::int64,           'i', "int64",            "int64",          "long",    ""},
    {TypeTraits::real,     2, 10, Type::float32,         'h', "half",             "half",           "ushort",  "half"},
    {TypeTraits::real,     2,  7, Type::float32,         'b', "bfloat16",         "bfloat",         "ushort",  "bfloat"},
    {TypeTraits::complex,  4, 10, Type::complex_float32, 'h', "complex half",     "complex_half",   "uint",    "half"},
    {TypeTraits::complex,  4,  7, Type::complex_float32, 'b', "complex bfloat16", "complex_bfloat", "uint",    "bfloat"},
    {TypeTraits::integer,  1,  0, Type::int32,           'i', "int8",             "int8",           "char",    ""},
    {TypeTraits::integer,  1,  0, Type::int32,           'i', "uint8",            "uint8",          "uchar",   ""},
});
// clang-format on

// A caller can cast any number to a Type. It is then of no kind, so every check refuses it.
inline constexpr TypeTraits unknown_type{TypeTraits::none, 0, 0, Type{-1}, '?', "an unknown type", "", "", ""};

constexpr const TypeTraits& traits_of(Type type) {
  const auto row = static_cast<std::size_t>(type);
  return row < type_traits.size() ? type_traits[row] : unknown_type;
}

inline constexpr std::array precisions{Type::float32, Type::float64, Type::complex_float32, Type::complex_float64};

// With the types that are stored narrow and summed wide, those for which routines have names.
inline constexpr std::array named_types{
    Type::float32,  Type::float64, Type::complex_float32, Type::complex_float64, Type::float16,
    Type::bfloat16, Type::int8};

// The place of a type in `named_types`, and so in `precisions`. Any other is past the end.
constexpr std::size_t ordinal(Type type) { return std::ranges::find(named_types, type) - named_types.begin(); }

constexpr int size_of(Type type) { return type_traits.at(static_cast<std::size_t>(type)).bytes; }
constexpr Type sum_type(Type type) { return traits_of(type).arithmetic; }
constexpr char blas_letter(Type type) { return traits_of(type).letter; }
constexpr std::string_view name_of(Type type) { return traits_of(type).name; }
constexpr std::string_view opencl_name(Type type) { return traits_of(type).opencl; }

constexpr bool is_complex(Type type) { return traits_of(type).kind == TypeTraits::complex; }
constexpr int components(Type type) { return is_complex(type) ? 2 : 1; }
constexpr bool is_precision(Type type) { return static_cast<std::size_t>(type) < precisions.size(); }
constexpr bool is_double(Type type) { return type == Type::float64 || type == Type::complex_float64; }
constexpr bool is_narrow(Type type) { return traits_of(type).kind != TypeTraits::none && sum_type(type) != type; }
constexpr bool is_16_bit(Type type) { return traits_of(type).bytes == 2 * components(type); }
constexpr bool is_half(Type type) { return traits_of(type).codec == "half"; }
constexpr bool is_integer(Type type) { return traits_of(type).kind == TypeTraits::integer; }
constexpr bool is_index(Type type) { return is_integer(type) && !is_narrow(type); }

// Of the arithmetic, so float for 16-bit types.
constexpr Type real_type(Type type) { return is_double(type) ? Type::float64 : Type::float32; }
constexpr Type complex_type(Type type) { return is_double(type) ? Type::complex_float64 : Type::complex_float32; }

}  // namespace kiln::generator
