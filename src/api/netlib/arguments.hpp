// The arguments of a call, in a form that the Fortran and the CBLAS symbols share.
#pragma once

#include <kiln/memory.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>

#include "api/netlib/region.hpp"
#include "api/rules.hpp"

namespace kiln::netlib {

// Empty if the caller's value is illegal.
template <class Value>
using Option = std::optional<Value>;

// An option as Fortran or as CBLAS gives it.
struct Code {
  char letter = 0;
  int number = 0;
};

template <class Value>
struct Spelling {
  Code code;
  Value value;
};

template <class Value, std::size_t count>
using Spellings = std::array<Spelling<Value>, count>;

inline constexpr Spellings<Layout, 2> layout_codes{
    {{{'R', 101}, Layout::row_major}, {{'C', 102}, Layout::column_major}}};
inline constexpr Spellings<Op, 3> op_codes{
    {{{'N', 111}, Op::none}, {{'T', 112}, Op::transpose}, {{'C', 113}, Op::conjugate_transpose}}};
inline constexpr Spellings<Uplo, 2> uplo_codes{{{{'U', 121}, Uplo::upper}, {{'L', 122}, Uplo::lower}}};
inline constexpr Spellings<Diag, 2> diag_codes{{{{'N', 131}, Diag::non_unit}, {{'U', 132}, Diag::unit}}};
inline constexpr Spellings<Side, 2> side_codes{{{{'L', 141}, Side::left}, {{'R', 142}, Side::right}}};

constexpr char upper_case(char letter) {
  return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

template <class Value, std::size_t count>
Option<Value> option(Code given, const Spellings<Value, count>& spellings) {
  for (const auto& [code, value] : spellings) {
    if (upper_case(given.letter) == code.letter || given.number == code.number) return value;
  }
  return std::nullopt;
}

template <class Value, std::size_t count>
Code code_of(Value value, const Spellings<Value, count>& spellings) {
  return std::ranges::find(spellings, value, &Spelling<Value>::value)->code;
}

// The transpose of a rank update.
inline Option<Op> if_legal(Option<Op> op, rules::Mirror mirror, Type type) {
  return op && rules::check_op("", *op, mirror, type) ? std::nullopt : op;
}

// A scalar, which is not read until it is needed.
struct Number {
  const void* data = nullptr;
  Type type = Type::float32;

  static Number zero() {
    static constexpr float value = 0;
    return {&value, Type::float32};
  }
  static Number one(Type type) {
    static constexpr std::complex<float> in_floats = 1;
    static constexpr std::complex<double> in_doubles = 1;
    return generator::is_double(type) ? Number{&in_doubles, type} : Number{&in_floats, type};
  }

  template <class Value>
  [[nodiscard]] Value as() const {
    return *static_cast<const Value*>(data);
  }
  [[nodiscard]] Scalar scalar() const {
    if (type == Type::float32) return as<float>();
    if (type == Type::float64) return as<double>();
    if (type == Type::complex_float32) return as<std::complex<float>>();
    return as<std::complex<double>>();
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
  std::optional<Region> input{};  // the part that is read, of an output that is not read as a whole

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
    operand.is_legal = !rules::check_increment("", spacing);
    return operand;
  }

  [[nodiscard]] SpacedOperand lines(rules::Lines<int64_t> lines, bool is_legal,
                                    Region::Part part = Region::Part::whole) const {
    SpacedOperand operand{with({.lines = lines.count, .length = lines.length, .pitch = spacing, .part = part})};
    operand.is_legal = is_legal;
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
