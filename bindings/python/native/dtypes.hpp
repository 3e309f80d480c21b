// NumPy's types, and the library's.
#pragma once

#include <nanobind/nanobind.h>
#include <kiln/enums.hpp>

#include <optional>
#include <string>

namespace kiln::python {

namespace nb = nanobind;

// The types that an argument may have.
class Types {
 public:
  constexpr Types(Type type) : bits_(1U << static_cast<unsigned>(type)) {}

  constexpr Types operator|(Types other) const {
    other.bits_ |= bits_;
    return other;
  }
  [[nodiscard]] constexpr bool contain(Type type) const { return (bits_ & Types(type).bits_) != 0; }
  // "float32, float64 or int8"
  [[nodiscard]] std::string names() const;

 private:
  unsigned bits_;
};

inline constexpr Types reals = Types(Type::float32) | Type::float64;
inline constexpr Types precisions = reals | Type::complex_float32 | Type::complex_float64;
inline constexpr Types halves = Types(Type::float16) | Type::bfloat16;
inline constexpr Types floats = precisions | halves;

// Nothing if the library has no such type.
std::optional<Type> type_of_dtype(nb::handle dtype);
nb::handle dtype_of(Type type);

}  // namespace kiln::python
