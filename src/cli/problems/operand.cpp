// The random values of operands.
#include "cli/problems/operand.hpp"

#include <xxhash.h>

#include <bit>

#include "generator/types.hpp"

namespace kiln::cli {
namespace {

using reference::rounded;

constexpr int largest_random_integer = 127;
constexpr double smallest_16_bit_value = 0x1p-14;  // is normal in every such storage
constexpr int widest_exponent = 20;
constexpr Real left_by_cancelling = 0x1p-8;
constexpr int64_t cancelling_columns = 251;  // prime, as the period of other data is

std::uint64_t random_bits(const Operand& operand, int64_t key) {
  return XXH3_64bits_withSeed(&key, sizeof(key), operand.buffer);
}

Number uniform_value(const Operand& operand, int64_t place) {
  const auto part = [&](int64_t which) {
    const auto odd = static_cast<int64_t>(random_bits(operand, 2 * place + which) | 1U);
    double size = std::abs(static_cast<double>(odd)) * 0x1p-63;
    if (generator::is_integer(operand.type)) size = std::ceil(size * largest_random_integer);
    if (operand.narrow || generator::is_16_bit(operand.type)) size = std::max(size, smallest_16_bit_value);
    return odd < 0 ? -size : size;
  };
  return rounded(operand.narrow.value_or(operand.type), {part(0), generator::is_complex(operand.type) ? part(1) : 0});
}

Number wide_value(const Operand& operand, int64_t place) {
  const int exponent = static_cast<int>(random_bits(operand, -1 - place) % (2 * widest_exponent + 1));
  return std::ldexp(1.0L, exponent - widest_exponent) * uniform_value(operand, place);
}

// The second half of the depth nearly repeats the first. `place` counts from the first element of a column.
Number cancelling_value(const Operand& operand, int64_t place) {
  const Form& form = operand.form;
  const int64_t half = (operand.is_summed_down ? form.rows : form.columns) / 2;
  const int64_t depth = operand.is_summed_down ? place % form.ld : place / form.ld % form.columns;
  const Number own = uniform_value(operand, place);
  if (depth < half) return own;
  const Number repeated = uniform_value(operand, place - half * (operand.is_summed_down ? 1 : form.ld));
  return rounded(operand.type, operand.sign_of_second_half * (1 + left_by_cancelling * own.real()) * repeated);
}

Number random_value(const Operand& operand, int64_t position) {
  const int64_t period = operand.period;
  if (operand.data == Data::uniform) return uniform_value(operand, position % period);
  if (operand.data == Data::wide) return wide_value(operand, position % period);
  return cancelling_value(operand, (position - operand.offset % period + period) % period);
}

// The check needs a well-conditioned triangle in which every entry counts, so the rest of a row weighs a little less
// than its diagonal. The powers of such a matrix soon overflow or vanish. So the timed one has a diagonal of modulus 1
// and a rest so light that a billion calls change the size of a vector by a small factor.
Real scale_of(const Operand& operand, Phase phase) {
  if (!operand.is_factor) return 1;
  const Form& form = operand.form;
  const auto width =
      static_cast<std::uint64_t>(std::min(form.below + form.above, std::max(form.rows, form.columns) - 1));
  const int halvings = phase == Phase::timing ? 30 : operand.is_definite ? 3 : 1;
  return std::ldexp(1.0L, -static_cast<int>(std::bit_width(width)) / 2 - halvings);
}

Number diagonal_value(const Operand& operand, int64_t position, Phase phase) {
  const Number value = random_value(operand, position);
  if (operand.is_definite) return rounded(operand.type, 1 + std::abs(value.real()));
  const Number unit = std::abs(value.real()) >= std::abs(value.imag()) ? Number(std::copysign(1.0L, value.real()), 0)
                                                                       : Number(0, std::copysign(1.0L, value.imag()));
  return phase == Phase::check ? rounded(operand.type, unit + value) : unit;
}

Number value_before_call(const Operand& operand, int64_t row, int64_t column) {
  const int64_t position = operand.position(row, column);
  if (operand.is_factor && row == column) return diagonal_value(operand, position, Phase::check);
  if (const auto special = operand.planted.find(position); special != operand.planted.end()) return special->second;
  return scale_of(operand, Phase::check) * random_value(operand, position);
}

std::vector<std::byte> block_of(const Operand& operand, fused::Storage storage, const auto& value_at) {
  const int64_t size = reference::bytes_per_element(storage);
  const int64_t elements = std::min(operand.extent(), operand.period);
  std::vector<std::byte> block(elements * size);
  for (int64_t place = 0; place < elements; ++place) reference::store(storage, value_at(place), &block[place * size]);
  return block;
}

}  // namespace

Operand::Operand(std::string_view label, Type element, const Form& shape)
    : Matrix{element, shape, std::bind_front(value_before_call, std::cref(*this)), data_period}, name(label) {}

void Operand::use(Data kind) {
  data = kind;
  if (kind == Data::cancelling) period = is_summed_down ? cancelling_columns * form.ld : stride();
}

void Operand::plant(int64_t row, Number value) {
  planted[position(row)] = rounded(type, value);
  planted_row = row;
}

void Operand::plant_all(std::initializer_list<Number> values) {
  for (int64_t row = 0; const Number value : values) plant(row++, value);
}

std::vector<std::byte> Operand::random_block(fused::Storage storage, Phase phase) const {
  const Real scale = scale_of(*this, phase);
  return block_of(*this, storage, [&](int64_t place) { return scale * random_value(*this, place); });
}

std::vector<std::byte> Operand::diagonal_block(Phase phase) const {
  return block_of(*this, type, [&](int64_t place) { return diagonal_value(*this, place, phase); });
}

}  // namespace kiln::cli
