#include "cli/problems/narrow.hpp"

#include <cmath>

#include "cli/problems/case.hpp"
#include "generator/formula/rules.hpp"

namespace kiln::cli {
namespace {

using fused::Storage;

constexpr int largest_short = 32767;

}  // namespace

Storage narrow_storage(std::string_view word, Type type) {
  const bool is_complex = generator::is_complex(type);
  if (word == "half") return is_complex ? Type::complex_float16 : Type::float16;
  if (word == "bfloat16") return is_complex ? Type::complex_bfloat16 : Type::bfloat16;
  for (int reals = 1; reals <= generator::max_block; ++reals) {
    if (!generator::is_block_size(reals) || word != fmt::format("block{}", reals)) continue;
    return is_complex ? Storage::complex_block_scaled(reals) : Storage::block_scaled(reals);
  }
  throw UsageError("storage is \"{:.40}\", but must be half, bfloat16 or blockN, where N is {}", word,
                   generator::block_sizes);
}

std::uint16_t to_bits(Storage storage, double value) {
  const double normal = std::copysign(std::max(std::abs(value), 0x1p-14), value);
  if (storage.block != 0) return static_cast<std::uint16_t>(std::lround(normal * largest_short));
  const auto bits = std::bit_cast<std::uint32_t>(static_cast<float>(normal));
  if (!generator::is_half(storage.type)) return bits >> 16;
  return (bits >> 16 & 0x8000) | (((bits & 0x7fffffff) >> 13) - ((127 - 15) << 10));
}

double from_bits(Storage storage, std::uint16_t bits) {
  if (storage.block != 0) return static_cast<float>(static_cast<std::int16_t>(bits)) / largest_short;
  if (!generator::is_half(storage.type)) return std::bit_cast<float>(std::uint32_t{bits} << 16);
  return 0x1p112 * std::bit_cast<float>((bits & 0x8000U) << 16 | (bits & 0x7fffU) << 13);
}

double storage_error(Storage storage, double largest) {
  if (storage.block != 0) return largest / (2 * largest_short) + largest * 0x1p-21;  // the codec works in float
  return generator::is_half(storage.type) ? std::max(largest * 0x1p-11, 0x1p-25) : largest * 0x1p-8;
}

}  // namespace kiln::cli
