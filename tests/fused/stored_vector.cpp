#include "fused/stored_vector.hpp"

#include <fmt/format.h>

#include <cstring>

#include "api/cpp/checked_call.hpp"

namespace kiln::test {
namespace {

using generator::size_of;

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
    store(Type::float32, scales[block], &initial_[byte_of_scale(block)]);
  for (int64_t i = 0; i < n_; ++i) {
    const Real scale = storage.block != 0 ? scales[block_of(i)] : 1;
    store(storage, scale != 0 ? values[i] / scale : 0, &initial_[byte_of(i)]);
  }
  memory_.write(initial_);
}

Values StoredVector::read() const {
  const std::vector<std::byte> image = memory_.bytes();
  Values values;
  for (int64_t i = 0; i < n_; ++i) {
    values.push_back(load(storage(), &image[byte_of(i)]));
    if (storage().block != 0) values.back() *= load(Type::float32, &image[byte_of_scale(block_of(i))]).real();
  }
  return values;
}

std::vector<float> StoredVector::scales() const {
  const std::vector<std::byte> image = memory_.bytes();
  std::vector<float> scales(blocks());
  for (int64_t block = 0; block < blocks(); ++block)
    std::memcpy(&scales[block], &image[byte_of_scale(block)], sizeof(float));
  return scales;
}

Verdict StoredVector::holds(const Values& values, Real error) const {
  const std::vector<Real> largest = largest_in_blocks(values);
  Expectation expected, expected_scales;
  for (int64_t i = 0; i < n_; ++i) {
    if (storage().block != 0) {
      expected.push_back({values[i], error + reference::storage_error(storage(), largest[block_of(i)] + error)});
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
  std::copy_n(initial_.begin() + first_byte_, byte_of(n_) - first_byte_, image.begin() + first_byte_);
  if (blocks() > 0) std::copy_n(initial_.begin() + byte_of_scale(0), 4 * blocks(), image.begin() + byte_of_scale(0));
  return memory_.compare_bits(image);
}

std::vector<Real> StoredVector::largest_in_blocks(const Values& values) const {
  std::vector<Real> largest(blocks());
  for (int64_t real = 0; real < n_ * parts() && blocks() > 0; ++real) {
    Real& scale = largest[real / storage().block];
    scale = std::max(scale, std::abs(part_of(values, parts(), real)));
  }
  return largest;
}

}  // namespace kiln::test
