// What a fused kernel is called with. Include <kiln/fused.hpp>. Nothing here owns memory.
#pragma once

#include <kiln/export.h>
#include <kiln/memory.hpp>

#include <string_view>

namespace kiln::fused {

/// How a vector lies in memory: as elements of a floating-point `Type`, or as 16-bit integers in scaled blocks.
struct Storage {
  constexpr Storage(Type element = Type::float32) : type(element) {}

  /// A block has 6 or 24 reals, or a power of two from 2 to 64. A complex number counts as two.
  static constexpr Storage block_scaled(int reals) { return {Type::float32, reals}; }
  static constexpr Storage complex_block_scaled(int reals) { return {Type::complex_float32, reals}; }

  /// The memory that a vector of n elements takes.
  [[nodiscard]] KILN_API std::size_t bytes(std::int64_t n) const;

  bool operator==(const Storage&) const = default;

  Type type;      ///< for blocks, what they decode to
  int block = 0;  ///< the reals that share a scale, or 0

 private:
  constexpr Storage(Type element, int reals) : type(element), block(reals == 0 ? -1 : reals) {}
};

/// OpenCL C to put before a kernel of your own: the codecs of every storage, max_fabs, make_FloatN and make_shortN.
KILN_API std::string_view storage_source();

/// Any argument. Make one as an `Input`, an `Output` or a `Number`.
struct Argument {
  std::optional<Address> memory;
  Storage storage;
  std::int64_t length = 0;     ///< of a block-scaled vector
  std::complex<double> value;  ///< of a number that has no memory
};

/// A contiguous vector that is only read: any memory argument, or a `block_scaled` one.
struct Input : Argument {
  template <Readable Memory>
  Input(const Memory& vector) : Input(kiln::In(vector), kiln::In(vector).type, 0) {}
  Input(const kiln::In& vector, Storage layout, std::int64_t elements) : Argument{vector, layout, elements, {}} {}
};

/// A contiguous vector that may be written.
struct Output : Input {
  template <class Memory>
  requires Writable<std::remove_reference_t<Memory>> Output(Memory&& vector) : Input(vector) {}
  Output(const kiln::Out& vector, Storage layout, std::int64_t elements) : Input(Address(vector), layout, elements) {}
};

/// Views memory of any element type as a block-scaled vector of `length` elements. It must start at a multiple of 16
/// bytes and hold `storage.bytes(length)`. The place of the scales depends on the length, so every call has that n.
template <class Memory>
requires Readable<std::remove_cvref_t<Memory>>
auto block_scaled(Memory&& memory, Storage storage, std::int64_t length) {
  return std::conditional_t<Writable<std::remove_reference_t<Memory>>, Output, Input>(memory, storage, length);
}

/// A host value, or one element of device memory, which is read when the kernel runs. Either may be float or double.
struct Number : Argument {
  Number(double real) : Argument{{}, Type::float64, 0, real} {}
  template <std::floating_point Part>
  Number(std::complex<Part> complex) : Argument{{}, Type::complex_float64, 0, std::complex<double>(complex)} {}
  template <Readable Memory>
  Number(const Memory& element) : Argument(Input(element)) {}
};

/// Two adjacent reals of device memory as one complex number, which is how a kernel stores a complex result.
inline Number as_complex(const kiln::In& reals) {
  Number number = Address(reals);
  if (reals.type == Type::float32) number.storage = Type::complex_float32;
  if (reals.type == Type::float64) number.storage = Type::complex_float64;
  return number;
}

/// In place of the memory for results: the call waits, and returns them.
inline constexpr struct ToHost {
} to_host;

/// The type of the steps. `automatic` is double if any vector is, and else float.
enum class Arithmetic { automatic, float32, float64 };

/// The type in which terms are added up. `automatic` is double, or compensated float on a device without double.
enum class Sums { automatic, float32, float64, compensated_float32 };

struct Precision {
  Arithmetic arithmetic = Arithmetic::automatic;
  Sums sums = Sums::automatic;
};

}  // namespace kiln::fused
