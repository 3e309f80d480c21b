// A vector in any storage, between guard zones.
#pragma once

#include <kiln/fused.hpp>

#include "support/array.hpp"

namespace kiln::test {

using fused::Storage;

std::string name_of(Storage storage);

// What a storage other than blocks makes of a number.
Number rounded_for(Storage storage, Number number);

class StoredVector {
 public:
  // Blocks take no offset.
  StoredVector(Device& device, Storage storage, const Values& values, const Placement& placement = {});

  [[nodiscard]] const fused::Output& operator*() const { return argument_; }
  [[nodiscard]] Storage storage() const { return argument_.storage; }
  [[nodiscard]] const Array& memory() const { return memory_; }

  [[nodiscard]] Values read() const;
  [[nodiscard]] std::vector<float> scales() const;

  // It holds these numbers as well as its storage allows, and all bytes around them have kept their bits. `error` is
  // how far each part may have been from them before it was stored.
  Verdict holds(const Values& values, Real error = 0) const;
  Verdict is_unchanged() const { return memory_.is_unchanged(); }

 private:
  [[nodiscard]] int parts() const { return generator::components(storage().type); }
  [[nodiscard]] int64_t blocks() const { return reference::block_count(storage(), n_); }
  [[nodiscard]] int64_t block_of(int64_t element) const { return element * parts() / storage().block; }
  [[nodiscard]] int64_t byte_of(int64_t element) const {
    return first_byte_ + element * reference::bytes_per_element(storage());
  }
  [[nodiscard]] int64_t byte_of_scale(int64_t block) const {
    return first_byte_ + reference::byte_of_scale(storage(), n_, block);
  }
  [[nodiscard]] std::vector<Real> largest_in_blocks(const Values& values) const;

  int64_t n_;
  Array memory_;
  int64_t first_byte_;
  fused::Output argument_;
  std::vector<std::byte> initial_;
};

}  // namespace kiln::test
