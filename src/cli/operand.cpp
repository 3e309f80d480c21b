#include "cli/operand.hpp"

#include <xxhash.h>

#include <cstring>

#include "generator/types.hpp"

namespace kiln::cli {
namespace {

template <class Value>
Cell to_cell(Value value) {
  Cell cell;
  std::memcpy(cell.bytes.data(), &value, sizeof(value));
  return cell;
}

template <class Value>
Value from_cell(const Cell& cell) {
  Value value;
  std::memcpy(&value, cell.bytes.data(), sizeof(value));
  return value;
}

Exact random_value(const Operand& operand, std::int64_t position) {
  const auto part = [&](std::int64_t which) -> long double {
    const std::int64_t key = 2 * (position % data_period) + which;
    const auto odd = static_cast<std::int64_t>(XXH3_64bits_withSeed(&key, sizeof(key), operand.index) | 1U);
    const double value = static_cast<double>(odd) * 0x1p-63;
    return generator::is_double(operand.type) ? value : static_cast<float>(value);
  };
  return {part(0), generator::is_complex(operand.type) ? part(1) : 0};
}

}  // namespace

// A real number is the first half of a complex one.
Cell encode(Type type, Exact value) {
  if (type == Type::int32) return to_cell(static_cast<std::int32_t>(value.real()));
  return generator::is_double(type) ? to_cell(std::complex<double>(value)) : to_cell(std::complex<float>(value));
}

Exact decode(Type type, const Cell& cell) {
  if (type == Type::int32) return from_cell<std::int32_t>(cell);
  const auto widen = [type](auto parts) { return Exact(parts[0], generator::is_complex(type) ? parts[1] : 0); };
  return generator::is_double(type) ? widen(from_cell<std::array<double, 2>>(cell))
                                    : widen(from_cell<std::array<float, 2>>(cell));
}

Exact Operand::value(std::int64_t row, std::int64_t column) const {
  const std::int64_t place = position(row, column);
  const auto special = planted.find(place);
  return special != planted.end() ? special->second : random_value(*this, place);
}

std::vector<std::byte> Operand::random_block() const {
  const std::int64_t size = generator::size_of(type);
  const std::int64_t elements = std::min(extent(), data_period);
  std::vector<std::byte> block(elements * size);
  for (std::int64_t place = 0; place < elements; ++place) {
    std::memcpy(&block[place * size], encode(type, random_value(*this, place)).bytes.data(), size);
  }
  return block;
}

}  // namespace kiln::cli
