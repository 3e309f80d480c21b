// The arguments of a call, in a form that the Fortran and the CBLAS symbols share.
#pragma once

#include <kiln/memory.hpp>

#include <cstdlib>
#include <initializer_list>
#include <optional>

#include "api/netlib/region.hpp"

namespace kiln::netlib {

// Empty if the caller's value is illegal.
template <class Value>
using Option = std::optional<Value>;

template <class Value>
struct Spelling {
  char letter;
  int number;  // in CBLAS
  Value value;
};

template <class Value>
Option<Value> option(const char* letter, std::initializer_list<Spelling<Value>> spellings) {
  for (const auto& spelling : spellings) {
    if ((*letter | 0x20) == spelling.letter) return spelling.value;
  }
  return std::nullopt;
}

template <class Value>
Option<Value> option(int number, std::initializer_list<Spelling<Value>> spellings) {
  for (const auto& spelling : spellings) {
    if (number == spelling.number) return spelling.value;
  }
  return std::nullopt;
}

inline Option<Layout> to_layout(int given) {
  return option<Layout>(given, {{0, 101, Layout::row_major}, {0, 102, Layout::column_major}});
}
Option<Op> to_op(auto given) {
  return option<Op>(given, {{'n', 111, Op::none}, {'t', 112, Op::transpose}, {'c', 113, Op::conjugate_transpose}});
}
Option<Uplo> to_uplo(auto given) { return option<Uplo>(given, {{'u', 121, Uplo::upper}, {'l', 122, Uplo::lower}}); }
Option<Diag> to_diag(auto given) { return option<Diag>(given, {{'n', 131, Diag::non_unit}, {'u', 132, Diag::unit}}); }
Option<Side> to_side(auto given) { return option<Side>(given, {{'l', 141, Side::left}, {'r', 142, Side::right}}); }

// A scalar, which is not read until the call goes to the device.
struct Number {
  const void* data = nullptr;
  Type type = Type::float32;

  [[nodiscard]] Scalar scalar() const {
    if (type == Type::float32) return *static_cast<const float*>(data);
    if (type == Type::float64) return *static_cast<const double*>(data);
    if (type == Type::complex_float32) return *static_cast<const std::complex<float>*>(data);
    return *static_cast<const std::complex<double>*>(data);
  }
  [[nodiscard]] bool is_zero() const { return data != nullptr && scalar().value() == 0.0; }
};

// An array whose extent is known.
struct Operand {
  Region region;
  bool is_written = false;
  Number factor;  // if this is 0, the array may hold anything
  int spacing = 1;
  bool is_vector = false;
  bool is_legal = true;

  // Where the device has it.
  Address address{};
  int64_t device_spacing = 0;

  [[nodiscard]] bool is_read() const { return !factor.is_zero(); }
};

// One that is followed by its increment or leading dimension.
struct SpacedOperand : Operand {};

// An array as the caller gave it.
struct Array {
  const void* data = nullptr;
  Type type = Type::float32;
  bool is_written = false;
  int spacing = 1;
  Number factor{};

  [[nodiscard]] Operand numbers(int64_t count) const { return with({.lines = 1, .length = count}); }

  [[nodiscard]] Operand packed(int64_t n) const { return numbers(n * (n + 1) / 2); }

  [[nodiscard]] SpacedOperand vector(int64_t n) const {
    const int64_t step = std::abs(int64_t{spacing});
    SpacedOperand operand{step > 1 ? with({.lines = n, .length = 1, .pitch = step})
                                   : numbers(step == 0 ? std::min<int64_t>(n, 1) : n)};
    operand.is_vector = true;
    operand.is_legal = spacing != 0;
    return operand;
  }

  [[nodiscard]] SpacedOperand lines(int64_t count, int64_t length, Region::Part part = Region::Part::whole) const {
    SpacedOperand operand{with({.lines = count, .length = length, .pitch = spacing, .part = part})};
    operand.is_legal = spacing >= std::max<int64_t>(length, 1);
    return operand;
  }

 private:
  [[nodiscard]] Operand with(Region region) const {
    region.data = static_cast<std::byte*>(const_cast<void*>(data));
    region.type = type;
    return {region, is_written, factor, spacing};
  }
};

}  // namespace kiln::netlib
