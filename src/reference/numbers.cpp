// The codec of every type of storage.
#include "reference/numbers.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>

#include "generator/types.hpp"

namespace kiln::reference {
namespace {

using fused::Storage;
using generator::components;

constexpr int steps_in_scale = 32767;

template <class T>
constexpr Limits limits{std::numeric_limits<T>::epsilon(), std::numeric_limits<T>::denorm_min(),
                        std::numeric_limits<T>::min(), std::numeric_limits<T>::max()};

// A codec converts a real number to its `Bits` and back. This one is for the types that C++ has.
template <class T>
struct Native {
  using Bits = T;
  static Bits encode(Real value) { return static_cast<T>(value); }
  static Real decode(Bits bits) { return bits; }
};

struct FractionOfScale {
  using Bits = std::int16_t;
  static Bits encode(Real value) { return static_cast<Bits>(std::lrint(value * steps_in_scale)); }
  static Real decode(Bits bits) { return bits / Real{steps_in_scale}; }
};

// A 16-bit floating-point format with so many binary digits after the point. It rounds to the nearest, and ties to
// even.
template <int digits>
struct ShortFloat {
  using Bits = std::uint16_t;
  static constexpr int sign = 0x8000;
  static constexpr int bias = (1 << (14 - digits)) - 1;
  static constexpr int infinite = (2 * bias + 1) << digits;

  static Bits encode(Real wide) {
    const auto value = static_cast<double>(wide);
    if (std::isnan(value)) return infinite + 1;
    const int exponent = std::clamp(std::ilogb(value), 1 - bias, bias + 1);
    const double steps = std::rint(std::ldexp(std::abs(value), digits - exponent));
    return (std::signbit(value) ? sign : 0) +
           static_cast<int>(std::min<double>(((exponent + bias - 1) << digits) + steps, infinite));
  }

  static Real decode(Bits bits) {
    const int exponent = (bits % sign) >> digits, fraction = bits % (1 << digits);
    Real size = std::ldexp(fraction + (exponent > 0 ? 1 << digits : 0), std::max(exponent, 1) - bias - digits);
    if (exponent == 2 * bias + 1) size = fraction == 0 ? infinity : nan;
    return bits >= sign ? -size : size;
  }
};

auto with_codec(Storage storage, const auto& use) {
  if (storage.block != 0) return use(FractionOfScale());
  switch (storage.type) {
    case Type::float32:
    case Type::complex_float32: return use(Native<float>());
    case Type::float64:
    case Type::complex_float64: return use(Native<double>());
    case Type::float16:
    case Type::complex_float16: return use(ShortFloat<10>());
    case Type::bfloat16:
    case Type::complex_bfloat16: return use(ShortFloat<7>());
    case Type::int8: return use(Native<std::int8_t>());
    case Type::uint8: return use(Native<std::uint8_t>());
    case Type::int32: return use(Native<std::int32_t>());
    case Type::uint32: return use(Native<std::uint32_t>());
    case Type::int64: break;
  }
  return use(Native<std::int64_t>());
}

}  // namespace

Limits limits_of(Type type) { return generator::is_double(type) ? limits<double> : limits<float>; }

void store(Storage storage, Number number, std::byte* to) {
  with_codec(storage, [&]<class Codec>(Codec) {
    const std::array parts{Codec::encode(number.real()), Codec::encode(number.imag())};
    std::memcpy(to, parts.data(), components(storage.type) * sizeof(parts[0]));
  });
}

Number load(Storage storage, const std::byte* from) {
  return with_codec(storage, [&]<class Codec>(Codec) {
    std::array<typename Codec::Bits, 2> parts{};
    std::memcpy(parts.data(), from, components(storage.type) * sizeof(parts[0]));
    return Number(Codec::decode(parts[0]), Codec::decode(parts[1]));
  });
}

int bytes_per_element(Storage storage) {
  return storage.block != 0 ? 2 * components(storage.type) : generator::size_of(storage.type);
}

Number rounded(Storage storage, Number number) {
  const auto in_arithmetic = [&](Real part) -> Real {
    return generator::is_double(storage.type) ? static_cast<double>(part) : static_cast<float>(part);
  };
  const auto round_part = [&](Real part) -> Real {
    if (generator::is_integer(storage.type)) return std::round(part);
    return with_codec(
        storage, [&]<class Codec>(Codec) { return in_arithmetic(Codec::decode(Codec::encode(in_arithmetic(part)))); });
  };
  return {round_part(number.real()), generator::is_complex(storage.type) ? round_part(number.imag()) : 0};
}

Real storage_error(Storage storage, Real largest) {
  // Half a step, and the rounding of the floats in which kernels scale.
  if (storage.block != 0) return largest / (2 * steps_in_scale) + 4 * limits<float>.epsilon * largest;
  return generator::is_half(storage.type) ? std::max(largest * 0x1p-11L, 0x1p-25L) : largest * 0x1p-8L;
}

int64_t block_count(Storage storage, int64_t elements) {
  return storage.block == 0 ? 0 : (elements * components(storage.type) + storage.block - 1) / storage.block;
}

int64_t byte_of_scale(Storage storage, int64_t elements, int64_t block) {
  constexpr int64_t alignment = 16;
  return (elements * bytes_per_element(storage) + alignment - 1) / alignment * alignment + block * int{sizeof(float)};
}

Scalar host_scalar(Type type, Number number) {
  return generator::is_complex(type) ? Scalar(std::complex<double>(number)) : Scalar(number.real());
}

}  // namespace kiln::reference
