#include "fused/stored_vector.hpp"

#include <fmt/format.h>

#include <cstring>

#include "api/cpp/checked_call.hpp"
#include "support/short_float.hpp"

namespace kiln::test {
namespace {

using generator::is_16_bit;
using generator::size_of;

template <class Value>
Value get(const std::vector<std::byte>& image, int64_t byte) {
  Value value;
  std::memcpy(&value, &image.at(byte), sizeof(value));
  return value;
}

template <class Value>
void put(std::vector<std::byte>& image, int64_t byte, Value value) {
  std::memcpy(&image.at(byte), &value, sizeof(value));
}

Real part_of(const Values& values, int parts, int64_t real) {
  return real % parts == 0 ? values[real / parts].real() : values[real / parts].imag();
}

fused::Output view_of(const Array& memory, Storage storage, int64_t n, int64_t offset) {
  Address address = memory.address();
  if (storage.block != 0) return fused::block_scaled(address, storage, n);
  address.type = storage.type;
  address.offset = address.offset * sizeof(float) / size_of(storage.type) + offset;
  return address;
}

}  // namespace

std::string name_of(Storage storage) {
  return fmt::format("{}{}", api::name_of(storage.type),
                     storage.block != 0 ? fmt::format(" in blocks of {}", storage.block) : "");
}

Number rounded_for(Storage storage, Number number) { return rounded(storage.type, number); }

StoredVector::StoredVector(Device& device, Storage storage, const Values& values, const Placement& placement)
    : n_(std::ssize(values)),
      memory_(Array::blank(device, Type::float32,
                           Shape::vector(static_cast<int64_t>(storage.bytes(n_ + placement.offset) + 3) / 4),
                           {.svm = placement.svm, .guard = placement.guard})),
      first_byte_(4 * placement.guard + (storage.block != 0 ? 0 : placement.offset * size_of(storage.type))),
      argument_(view_of(memory_, storage, n_, placement.offset)),
      initial_(memory_.bytes()) {
  const std::vector<Real> scales = largest_in_blocks(values);
  for (int64_t block = 0; block < blocks(); ++block)
    put(initial_, first_scale() + 4 * block, static_cast<float>(scales[block]));
  for (int64_t real = 0; real < n_ * parts(); ++real) {
    const Real value = part_of(values, parts(), real);
    const int64_t byte = first_byte_ + real * real_bytes();
    if (storage.block != 0) {
      put(initial_, byte,
          static_cast<std::int16_t>(value == 0 ? 0 : std::lrint(value * 32767 / scales[real / storage.block])));
    } else if (is_16_bit(storage.type)) {
      put(initial_, byte, ShortFloat(storage.type).encode(value));
    } else {
      store(real_type(storage.type), value, &initial_[byte]);
    }
  }
  memory_.write(initial_);
}

Values StoredVector::read() const {
  const std::vector<std::byte> image = memory_.bytes();
  const auto real_at = [&](int64_t real) -> Real {
    const int64_t byte = first_byte_ + real * real_bytes();
    if (storage().block != 0) {
      return get<std::int16_t>(image, byte) / Real{32767} *
             get<float>(image, first_scale() + 4 * (real / storage().block));
    }
    if (is_16_bit(storage().type)) return ShortFloat(storage().type).decode(get<std::uint16_t>(image, byte));
    return load(real_type(storage().type), &image[byte]).real();
  };
  Values values;
  for (int64_t i = 0; i < n_; ++i) values.emplace_back(real_at(i * parts()), parts() == 2 ? real_at(2 * i + 1) : 0);
  return values;
}

std::vector<float> StoredVector::scales() const {
  const std::vector<std::byte> image = memory_.bytes();
  std::vector<float> scales;
  for (int64_t block = 0; block < blocks(); ++block) scales.push_back(get<float>(image, first_scale() + 4 * block));
  return scales;
}

Verdict StoredVector::holds(const Values& values, Real error) const {
  const std::vector<Real> largest = largest_in_blocks(values);
  Expectation expected, expected_scales;
  for (int64_t i = 0; i < n_; ++i) {
    if (storage().block != 0) {
      // Half a step, and the rounding of the codec's floats.
      const Real scale = largest[i * parts() / storage().block] + error;
      expected.push_back({values[i], error + scale / 65534 + 4 * limits_of(Type::float32).epsilon * scale});
    } else {
      const Number nearest = rounded_for(storage(), values[i]);
      const Number above = rounded_for(storage(), values[i] + Number(error, error)) - nearest;
      const Number below = nearest - rounded_for(storage(), values[i] - Number(error, error));
      expected.push_back(
          {nearest, error == 0 ? 0 : std::max({above.real(), above.imag(), below.real(), below.imag()})});
    }
  }
  if (Verdict verdict = matches(read(), expected); !verdict) return verdict;

  for (const Real scale : largest) expected_scales.push_back({static_cast<float>(scale), 2 * error});
  const std::vector<float> found = scales();
  if (Verdict verdict = matches({found.begin(), found.end()}, expected_scales); !verdict)
    return {"scales: " + verdict.fault};

  std::vector<std::byte> image = memory_.bytes();
  std::copy_n(initial_.begin() + first_byte_, n_ * parts() * real_bytes(), image.begin() + first_byte_);
  if (blocks() > 0) std::copy_n(initial_.begin() + first_scale(), 4 * blocks(), image.begin() + first_scale());
  return memory_.compare_bits(image);
}

int64_t StoredVector::real_bytes() const { return storage().block != 0 ? 2 : size_of(storage().type) / parts(); }

int64_t StoredVector::blocks() const {
  return storage().block == 0 ? 0 : (n_ * parts() + storage().block - 1) / storage().block;
}

int64_t StoredVector::first_scale() const { return first_byte_ + (2 * n_ * parts() + 15) / 16 * 16; }

std::vector<Real> StoredVector::largest_in_blocks(const Values& values) const {
  std::vector<Real> largest(blocks());
  for (int64_t real = 0; real < n_ * parts() && blocks() > 0; ++real) {
    Real& scale = largest[real / storage().block];
    scale = std::max(scale, std::abs(part_of(values, parts(), real)));
  }
  return largest;
}

}  // namespace kiln::test
