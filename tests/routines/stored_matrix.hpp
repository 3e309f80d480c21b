// A matrix in any of BLAS's forms, between guard zones.
#pragma once

#include <functional>

#include "reference/storage.hpp"
#include "support/array.hpp"

namespace kiln::test {

using reference::Form;
using reference::Structure;

// A copy of an operand's memory, guards included.
struct HostMatrix {
  Type type;
  Form form;
  int64_t start;
  std::vector<std::byte> bytes;

  [[nodiscard]] std::size_t byte_of(int64_t place) const { return (start + place) * generator::size_of(type); }
  [[nodiscard]] Number stored(int64_t row, int64_t column) const;
  void set(int64_t row, int64_t column, Number value);

  // It points to this copy.
  [[nodiscard]] reference::Matrix view() const { return {type, form, std::bind_front(&HostMatrix::stored, this)}; }
};

// A matrix in device memory. All is NaN until it is filled, and what BLAS must not use stays so.
class StoredMatrix {
 public:
  // The memory has room for `extent` elements even if the form needs fewer.
  StoredMatrix(Device& device, Type type, const Form& form, const Placement& placement, int64_t extent = 0);

  void fill(const std::function<Number(int64_t, int64_t)>& element);
  // For libraries that compute with what they should ignore.
  void replace_nans_with_zeros();
  void restore() { array_.write(initial_.bytes); }

  [[nodiscard]] const Array& array() const { return array_; }
  [[nodiscard]] int64_t ld() const { return initial_.form.ld; }
  [[nodiscard]] const HostMatrix& initial() const { return initial_; }
  [[nodiscard]] HostMatrix read(const Form& form) const;

  // All but the elements that `result` stores has kept its bits.
  Verdict is_unchanged_around(HostMatrix result) const;

 private:
  Array array_;
  HostMatrix initial_;
};

}  // namespace kiln::test
