// The operands of a batch, in each of the ways that a call can name their entries.
#pragma once

#include <optional>

#include "support/array.hpp"

namespace kiln::test {

enum class Naming {
  stride,
  buffer_table,  // addresses in a registered buffer, listed in a buffer
  svm_table,     // SVM pointers, listed in SVM
  many_buffers,  // as buffer_table, but the buffer is registered more often than one launch has room for
};

std::ostream& operator<<(std::ostream& out, Naming naming);

inline Naming each_table() { return GENERATE(Naming::buffer_table, Naming::svm_table, Naming::many_buffers); }

// A table lists the entries from the last to the first, with gaps, and is walked backwards.
class Entries : public Array {
 public:
  Entries(Device& device, Naming naming, Type type, const Shape& shape, const Values& values);
  Entries(const Entries&) = delete;
  Entries& operator=(const Entries&) = delete;
  ~Entries();

  [[nodiscard]] Address argument() const;
  [[nodiscard]] int64_t stride() const { return table_ ? table_->shape().row_stride : shape().batch_stride; }
  [[nodiscard]] int64_t ld() const { return shape().ld(); }
  [[nodiscard]] int64_t inc() const { return shape().row_stride; }

 private:
  std::vector<void*> registered_;  // the entries take these in turn
  std::optional<Array> table_;
};

// The `count` values of one entry.
inline Values entry_of(const Values& values, int64_t count, int64_t entry) {
  return {values.begin() + entry * count, values.begin() + (entry + 1) * count};
}

}  // namespace kiln::test

template <>
struct kiln::MemoryTraits<kiln::test::Entries> {
  static constexpr bool writable = true;
  static Address address(const test::Entries& entries) { return entries.argument(); }
};
