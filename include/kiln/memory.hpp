// How routines take device memory and scalars. Nothing here owns memory.
#pragma once

#include <kiln/opencl.h>
#include <kiln/enums.hpp>

#include <bit>
#include <complex>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

namespace kiln {

/// 16-bit numbers, as their bits. They name a type of storage and have no arithmetic on the host.
struct Half {
  std::uint16_t bits;

  [[nodiscard]] constexpr float value() const {
    const std::uint32_t rest = bits & 0x7fffU;
    const float size = rest < 0x400 ? static_cast<float>(rest) * 0x1p-24F
                                    : std::bit_cast<float>((rest << 13) + (rest < 0x7c00 ? 0x38000000 : 0x70000000));
    return bits == rest ? size : -size;
  }
};
struct BFloat16 {
  std::uint16_t bits;

  [[nodiscard]] constexpr float value() const { return std::bit_cast<float>(std::uint32_t{bits} << 16); }
};
struct ComplexHalf {
  Half real, imag;
};
struct ComplexBFloat16 {
  BFloat16 real, imag;
};

/// The `Type` of a C++ element type, if it has one.
template <class T>
constexpr std::optional<Type> type_of() {
  using Plain = std::remove_cv_t<T>;
  if (std::same_as<Plain, float>) return Type::float32;
  if (std::same_as<Plain, double>) return Type::float64;
  if (std::same_as<Plain, std::complex<float>> || std::same_as<Plain, cl_float2>) return Type::complex_float32;
  if (std::same_as<Plain, std::complex<double>> || std::same_as<Plain, cl_double2>) return Type::complex_float64;
  if (std::same_as<Plain, std::int32_t>) return Type::int32;
  if (std::same_as<Plain, std::uint32_t>) return Type::uint32;
  if (std::same_as<Plain, std::int64_t>) return Type::int64;
  if (std::same_as<Plain, Half>) return Type::float16;
  if (std::same_as<Plain, BFloat16>) return Type::bfloat16;
  if (std::same_as<Plain, ComplexHalf>) return Type::complex_float16;
  if (std::same_as<Plain, ComplexBFloat16>) return Type::complex_bfloat16;
  if (std::same_as<Plain, std::int8_t>) return Type::int8;
  if (std::same_as<Plain, std::uint8_t>) return Type::uint8;
  return std::nullopt;
}

template <class T>
concept Element = type_of<T>()
.has_value();

/// The elements of an OpenCL buffer from `offset` on. `Buffer<const T>` can only be read.
template <Element T>
struct Buffer {
  cl_mem handle = nullptr;
  std::size_t offset = 0;  ///< in elements

  Buffer operator+(std::size_t elements) const { return {handle, offset + elements}; }
};

/// For the `_batch` routines: a buffer that holds pointers to `T`, one for each entry, from `offset` on. A `T**` is
/// such a table too. What the pointers lead to must be known to <kiln/pointers.hpp>.
template <Element T>
struct Table {
  cl_mem handle = nullptr;
  std::size_t offset = 0;  ///< in pointers
};

/// Device memory whose element type is known only at run time: a buffer or a device pointer, plus an offset.
struct Address {
  Type type = Type::float32;
  cl_mem buffer = nullptr;
  const void* svm = nullptr;
  std::size_t offset = 0;  ///< in elements
  bool is_table = false;   ///< it holds pointers to `type`, and `offset` counts those
};

/// Specialise this to pass a container of your own: give it `address(container)` and `writable`.
template <class Memory>
struct MemoryTraits;

template <Element T>
struct MemoryTraits<Buffer<T>> {
  static constexpr bool writable = !std::is_const_v<T>;
  static Address address(Buffer<T> buffer) { return {*type_of<T>(), buffer.handle, nullptr, buffer.offset}; }
};

/// A pointer means SVM or an address from <kiln/pointers.hpp>, never ordinary host memory.
template <Element T>
struct MemoryTraits<T*> {
  static constexpr bool writable = !std::is_const_v<T>;
  static Address address(T* svm) { return {*type_of<T>(), nullptr, svm, 0}; }
};

template <Element T>
struct MemoryTraits<Table<T>> {
  static constexpr bool writable = !std::is_const_v<T>;
  static Address address(Table<T> table) { return {*type_of<T>(), table.handle, nullptr, table.offset, true}; }
};

template <Element T>
struct MemoryTraits<T* const*> {
  static constexpr bool writable = !std::is_const_v<T>;
  static Address address(T* const* table) { return {*type_of<T>(), nullptr, table, 0, true}; }
};

template <Element T>
struct MemoryTraits<T**> : MemoryTraits<T* const*> {};

template <>
struct MemoryTraits<Address> {
  static constexpr bool writable = true;
  static Address address(const Address& address) { return address; }
};

template <class Memory>
concept Readable = requires(const Memory& memory) {
  MemoryTraits<Memory>::address(memory);
};

/// A const handle still names memory that may be written. A container that owns its elements overrides this.
template <Readable Memory>
struct MemoryTraits<const Memory> : MemoryTraits<Memory> {};

template <class Memory>
concept Writable = Readable<Memory> && MemoryTraits<Memory>::writable;

/// An argument that a routine reads.
struct In : Address {
  template <Readable Memory>
  In(const Memory& memory) : Address(MemoryTraits<Memory>::address(memory)) {}
};

/// An argument that a routine writes, and may read first.
struct Out : Address {
  template <class Memory>
  requires Writable<std::remove_reference_t<Memory>> Out(Memory&& memory)
      : Address(MemoryTraits<std::remove_reference_t<Memory>>::address(memory)) {}
};

/// A number such as alpha: a host value, which is rounded to the routine's precision, or one element of device
/// memory, which is read when the kernel runs and must have the routine's precision.
class Scalar {
 public:
  template <class Real>
  requires std::is_arithmetic_v<Real> Scalar(Real value) : value_(static_cast<double>(value)) {}
  Scalar(Half value) : value_(value.value()) {}
  Scalar(BFloat16 value) : value_(value.value()) {}
  template <std::floating_point Real>
  Scalar(std::complex<Real> value) : value_(value), is_complex_(true) {}
  template <Readable Memory>
  Scalar(const Memory& memory)
      : address_(MemoryTraits<Memory>::address(memory)),
        is_complex_(address_->type == Type::complex_float32 || address_->type == Type::complex_float64) {}

  [[nodiscard]] std::complex<double> value() const { return value_; }
  [[nodiscard]] const std::optional<Address>& address() const { return address_; }
  [[nodiscard]] bool is_complex() const { return is_complex_; }

 private:
  std::complex<double> value_;
  std::optional<Address> address_;
  bool is_complex_ = false;
};

}  // namespace kiln
