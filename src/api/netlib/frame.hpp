// The arguments of a call, as they lie in registers and on the stack.
#pragma once

#include <array>
#include <cstring>
#include <utility>

#include "api/netlib/arguments.hpp"
#include "api/netlib/system/processor.hpp"

namespace kiln::netlib {

// Reads the arguments of a Fortran or CBLAS call from left to right, and leaves them where they are.
class Frame {
 public:
  Frame(Registers& registers, bool is_cblas) : registers_(registers), is_cblas_(is_cblas) {}

  void expect_wide_integers() { are_integers_wide_ = true; }
  // Whether one that has been read did not fit an int.
  [[nodiscard]] bool has_huge_integer() const { return has_huge_integer_; }

  [[nodiscard]] Type integer_type() const { return are_integers_wide_ ? Type::int64 : Type::int32; }

  [[nodiscard]] std::size_t words_read() const { return words_read_; }
  [[nodiscard]] std::intptr_t word_at(std::size_t index) const {
    const std::size_t in_registers = registers_.integers.size();
    if (index < in_registers) return registers_.integers[index];
    return reinterpret_cast<const std::intptr_t*>(&registers_ + 1)[index - in_registers];
  }

  void skip(std::size_t words) { words_read_ += words; }

  void* pointer() { return reinterpret_cast<void*>(word()); }

  int integer() {
    if (!are_integers_wide_) return is_cblas_ ? static_cast<int>(word()) : next_in_memory<int>();
    const int64_t value = is_cblas_ ? word() : next_in_memory<int64_t>();
    has_huge_integer_ |= !std::in_range<int>(value);
    return static_cast<int>(value);
  }

  Code code() { return is_cblas_ ? Code{.number = static_cast<int>(word())} : Code{.letter = next_in_memory<char>()}; }

  Number number(Type type) {
    if (!is_cblas_ || generator::is_complex(type)) return {pointer(), type};
    return {registers_.float_argument(floats_read_++, generator::size_of(type)), type};
  }

  // Where the function's result belongs.
  void* result(Type type) {
    if (is_cblas_ && generator::is_complex(type)) return pointer();
    result_type_ = type;
    return result_.data();
  }

  // Puts that in the registers, where it takes the place of arguments.
  void return_result() {
    if (!result_type_) return;
    if (*result_type_ == Type::int32) {
      registers_.integer_result() = at<int>(result_.data());
      return;
    }
    const std::size_t parts = generator::components(*result_type_), bytes = generator::size_of(*result_type_) / parts;
    for (std::size_t part = 0; part < parts; ++part)
      std::memcpy(registers_.float_result(part, bytes), &result_[part * bytes], bytes);
  }

 private:
  template <class Value>
  static Value at(const void* place) {
    Value value;
    std::memcpy(&value, place, sizeof(value));
    return value;
  }

  template <class Value>
  Value next_in_memory() {
    return at<Value>(pointer());
  }

  std::intptr_t word() { return word_at(words_read_++); }

  Registers& registers_;
  bool is_cblas_;
  bool are_integers_wide_ = false;
  bool has_huge_integer_ = false;
  std::size_t words_read_ = 0;
  std::size_t floats_read_ = 0;
  std::optional<Type> result_type_;
  alignas(16) std::array<std::byte, 16> result_{};
};

}  // namespace kiln::netlib
