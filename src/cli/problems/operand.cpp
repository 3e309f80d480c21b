#include "cli/problems/operand.hpp"

#include <xxhash.h>

#include <bit>
#include <cstring>

#include "cli/problems/narrow.hpp"
#include "generator/types.hpp"

namespace kiln::cli {
namespace {

constexpr int largest_random_integer = 127;
constexpr int widest_exponent = 20;
constexpr long double left_by_cancelling = 0x1p-8;
constexpr std::int64_t cancelling_columns = 251;  // prime, as the period of other data is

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

std::uint64_t random_bits(const Operand& operand, std::int64_t key) {
  return XXH3_64bits_withSeed(&key, sizeof(key), operand.index);
}

Exact uniform_value(const Operand& operand, std::int64_t place) {
  const auto part = [&](std::int64_t which) -> long double {
    const auto odd = static_cast<std::int64_t>(random_bits(operand, 2 * place + which) | 1U);
    const double value = static_cast<double>(odd) * 0x1p-63;
    if (operand.narrow) return from_bits(*operand.narrow, to_bits(*operand.narrow, value));
    if (is_integer(operand.type)) return std::copysign(std::ceil(std::abs(value) * largest_random_integer), value);
    return decode(operand.type, encode(operand.type, value)).real();
  };
  return {part(0), generator::is_complex(operand.type) ? part(1) : 0};
}

Exact wide_value(const Operand& operand, std::int64_t place) {
  const int exponent = static_cast<int>(random_bits(operand, -1 - place) % (2 * widest_exponent + 1));
  return std::ldexp(1.0L, exponent - widest_exponent) * uniform_value(operand, place);
}

// The second half of the depth nearly repeats the first. `place` counts from the first element of a column.
Exact cancelling_value(const Operand& operand, std::int64_t place) {
  const std::int64_t lead = operand.leading_dimension();
  const std::int64_t half = (operand.is_summed_down ? operand.rows : operand.columns) / 2;
  const std::int64_t depth = operand.is_summed_down ? place % lead : place / lead % operand.columns;
  const Exact own = uniform_value(operand, place);
  if (depth < half) return own;
  const Exact twin = uniform_value(operand, place - half * (operand.is_summed_down ? 1 : lead));
  const long double factor = operand.sign_of_second_half * (1 + left_by_cancelling * own.real());
  return decode(operand.type, encode(operand.type, factor * twin));
}

Exact random_value(const Operand& operand, std::int64_t position) {
  const std::int64_t period = operand.period();
  if (operand.data == Data::uniform) return uniform_value(operand, position % period);
  if (operand.data == Data::wide) return wide_value(operand, position % period);
  return cancelling_value(operand, (position - operand.offset % period + period) % period);
}

// The check needs a well-conditioned triangle in which every entry counts, so the rest of a row weighs a little less
// than its diagonal. The powers of such a matrix soon overflow or vanish. So the timed one has a diagonal of modulus 1
// and a rest so light that a billion calls change the size of a vector by a small factor.
long double scale_of(const Operand& operand, Phase phase) {
  if (!operand.is_factor) return 1;
  const auto width = static_cast<std::uint64_t>(std::min(operand.below + operand.above, operand.rows));
  return std::ldexp(1.0L, -static_cast<int>(std::bit_width(width)) / 2 - (phase == Phase::check ? 1 : 30));
}

Exact diagonal_value(const Operand& operand, std::int64_t position, Phase phase) {
  const Exact value = random_value(operand, position);
  const Exact unit = std::abs(value.real()) >= std::abs(value.imag()) ? Exact(std::copysign(1.0L, value.real()), 0)
                                                                      : Exact(0, std::copysign(1.0L, value.imag()));
  return phase == Phase::check ? decode(operand.type, encode(operand.type, unit + value)) : unit;
}

std::vector<std::byte> block_of(const Operand& operand, const auto& value_at) {
  const std::int64_t size = generator::size_of(operand.type);
  const std::int64_t elements = std::min(operand.extent(), operand.period());
  std::vector<std::byte> block(elements * size);
  for (std::int64_t place = 0; place < elements; ++place) {
    std::memcpy(&block[place * size], encode(operand.type, value_at(place)).bytes.data(), size);
  }
  return block;
}

std::int64_t triangle_number(std::int64_t side) { return side > 0 ? side * (side + 1) / 2 : 0; }

}  // namespace

// A real number is the first half of a complex one.
Cell encode(Type type, Exact value) {
  if (generator::is_16_bit(type)) return to_cell(to_bits(type, static_cast<double>(value.real())));
  if (type == Type::int8) return to_cell(static_cast<std::int8_t>(value.real()));
  if (type == Type::int32) return to_cell(static_cast<std::int32_t>(value.real()));
  return generator::is_double(type) ? to_cell(std::complex<double>(value)) : to_cell(std::complex<float>(value));
}

Exact decode(Type type, const Cell& cell) {
  if (generator::is_16_bit(type)) return from_bits(type, from_cell<std::uint16_t>(cell));
  if (type == Type::int8) return from_cell<std::int8_t>(cell);
  if (type == Type::int32) return from_cell<std::int32_t>(cell);
  const auto widen = [type](auto parts) { return Exact(parts[0], generator::is_complex(type) ? parts[1] : 0); };
  return generator::is_double(type) ? widen(from_cell<std::array<double, 2>>(cell))
                                    : widen(from_cell<std::array<float, 2>>(cell));
}

std::int64_t Operand::entries() const {
  const auto corner = [](std::int64_t side, std::int64_t depth) {
    return triangle_number(side) - triangle_number(side - depth);
  };
  return rows * columns - corner(rows - 1 - below, columns) - corner(columns - 1 - above, rows);
}

std::int64_t Operand::position(std::int64_t row, std::int64_t column) const {
  if (packing == Packing::band) return start() + above + row - column + column * leading_dimension();
  if (packing == Packing::packed) {
    return start() + row + (above == 0 ? column * rows - triangle_number(column) : triangle_number(column));
  }
  return start() + (increment > 0 ? row : row - (rows - 1)) * increment + column * leading_dimension();
}

std::int64_t Operand::stride() const {
  if (packing == Packing::band) return columns * leading_dimension();
  if (packing == Packing::packed) return entries();
  return (rows - 1) * std::abs(increment) + 1 + pad + (columns - 1) * leading_dimension();
}

std::int64_t Operand::period() const {
  if (data != Data::cancelling) return data_period;
  return is_summed_down ? cancelling_columns * leading_dimension() : stride();
}

Exact Operand::value(std::int64_t row, std::int64_t column) const {
  const std::int64_t place = position(row, column);
  if (is_factor && row == column) return diagonal_value(*this, place, Phase::check);
  const auto special = planted.find(place);
  return special != planted.end() ? special->second : scale_of(*this, Phase::check) * random_value(*this, place);
}

std::vector<std::byte> Operand::random_block(Phase phase) const {
  const long double scale = scale_of(*this, phase);
  return block_of(*this, [&](std::int64_t place) { return scale * random_value(*this, place); });
}

std::vector<std::byte> Operand::diagonal_block(Phase phase) const {
  return block_of(*this, [&](std::int64_t place) { return diagonal_value(*this, place, phase); });
}

}  // namespace kiln::cli
