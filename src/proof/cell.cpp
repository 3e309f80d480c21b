#include "proof/cell.hpp"

#include <bit>
#include <cstring>

namespace kiln::proof {
namespace {

using Answer = runtime::KnownAnswerTest::Answer;

template <class T>
void store(T value, char* to) {
  std::memcpy(to, &value, sizeof(value));
}

template <class T>
T load(const char* from) {
  T value{};
  std::memcpy(&value, from, sizeof(value));
  return value;
}

// A 16-bit number has the leading bits of a float, once that is scaled to take up the difference of their biases.
class ShortFloat {
 public:
  explicit ShortFloat(int fraction_bits)
      : dropped_bits_(23 - fraction_bits),
        infinity_(0x7fffU >> fraction_bits << fraction_bits),
        scale_(std::bit_cast<float>(((1U << (14 - fraction_bits)) - 1) << 23)) {}

  [[nodiscard]] std::uint16_t encoded(float value) const {
    const auto bits = std::bit_cast<std::uint32_t>(std::abs(value) * scale_);
    const std::uint32_t nearest =
        (bits + (1U << (dropped_bits_ - 1)) - 1 + (bits >> dropped_bits_ & 1)) >> dropped_bits_;
    return std::min(nearest, infinity_) | (value < 0 ? sign : 0);
  }

  [[nodiscard]] float decoded(std::uint16_t bits) const {
    const float size = std::bit_cast<float>((bits & ~sign) << dropped_bits_) / scale_;
    return (bits & sign) != 0 ? -size : size;
  }

 private:
  static constexpr std::uint32_t sign = 0x8000;

  int dropped_bits_;
  std::uint32_t infinity_;
  float scale_;
};

// Calls use(a zero of the C++ type that holds a part). A 16-bit floating-point number is held as its bits.
template <class Use>
auto with_holder(const Encoding& encoding, Use use) {
  const bool is_integer = encoding.fraction_bits == 0;
  switch (encoding.part_bytes) {
    case 1: return use(std::int8_t{});
    case 2: return is_integer ? use(std::int16_t{}) : use(std::uint16_t{});
    case 4: return is_integer ? use(std::int32_t{}) : use(float{});
    default: return is_integer ? use(std::int64_t{}) : use(double{});
  }
}

// To the nearest, so a larger value never gets a smaller encoding.
void encode(const Encoding& encoding, double value, char* to) {
  with_holder(encoding, [&]<class T>(T) {
    using Limits = std::numeric_limits<T>;
    if constexpr (std::same_as<T, std::uint16_t>) {
      store(ShortFloat(encoding.fraction_bits).encoded(static_cast<float>(value)), to);
    } else if constexpr (Limits::is_integer) {
      store(static_cast<T>(std::clamp<long long>(std::llrint(value), Limits::min(), Limits::max())), to);
    } else {
      store(static_cast<T>(value), to);
    }
  });
}

double decode(const Encoding& encoding, const char* from) {
  return with_holder(encoding, [&]<class T>(T) -> double {
    if constexpr (std::same_as<T, std::uint16_t>) return ShortFloat(encoding.fraction_bits).decoded(load<T>(from));
    return static_cast<double>(load<T>(from));
  });
}

void encode(const Encoding& encoding, Complex value, char* to) {
  encode(encoding, value.real(), to);
  if (encoding.parts == 2) encode(encoding, value.imag(), to + encoding.part_bytes);
}

}  // namespace

Buffer& buffer_of(const Memory& memory) { return *const_cast<Buffer*>(static_cast<const Buffer*>(memory.handle)); }

Encoding::Encoding(Type type)
    : parts(generator::components(type)),
      part_bytes(generator::size_of(type) / parts),
      fraction_bits(generator::traits_of(type).fraction_bits) {}

std::string Encoding::encoded(Complex value) const {
  std::string bytes(static_cast<std::size_t>(parts) * part_bytes, '\0');
  encode(*this, value, bytes.data());
  return bytes;
}

Cell::Cell(const Memory& memory, Type type)
    : buffer_(&buffer_of(memory)), byte_(memory.offset * generator::size_of(type)), encoding_(type) {
  if (!memory.is_table()) return;
  byte_ += buffer_->starts.at(memory.table);
  buffer_ = buffer_->pointee;
}

Cell Cell::as(Encoding encoding, int64_t index) const {
  Cell cell = *this;
  cell.byte_ += index * encoding.parts * encoding.part_bytes;
  cell.encoding_ = encoding;
  return cell;
}

Complex Cell::value() const {
  const char* const from = &buffer_->contents.at(byte_);
  return {decode(encoding_, from), encoding_.parts == 2 ? decode(encoding_, from + encoding_.part_bytes) : 0};
}

void Cell::set(Complex value) const { encode(encoding_, value, &buffer_->contents.at(byte_)); }

void Cell::expect(const Number& number) const {
  for (int part = 0; part < encoding_.parts; ++part) {
    Ball ball = part == 0 ? number.re : number.im;
    // A double may be flushed to zero as it is narrowed.
    constexpr double smallest = std::numeric_limits<float>::min();
    if (encoding_.part_bytes < 8 && ball.middle != 0 && abs(ball).least() < smallest) ball.radius += smallest;
    Answer& answer = buffer_->answers.emplace_back();
    answer.first_byte = static_cast<std::uint32_t>(byte_) + part * encoding_.part_bytes;
    answer.bytes = encoding_.part_bytes;
    if (!ball.is_known()) continue;
    answer.kind = encoding_.fraction_bits == 0 ? Answer::Kind::integer : Answer::Kind::floating_point;
    encode(encoding_, ball.least(), answer.least.data());
    encode(encoding_, ball.most(), answer.most.data());
  }
}

}  // namespace kiln::proof
