// The host's image of a problem's memory. A view's handle points to a Buffer, and a Cell is one element in it.
#pragma once

#include <string>
#include <vector>

#include "generator/views.hpp"
#include "proof/ball.hpp"
#include "runtime/programs/proof.hpp"

namespace kiln::proof {

using generator::MatrixView;
using generator::Memory;
using generator::ScalarOperand;
using generator::VectorView;
using std::int64_t;

struct Buffer : runtime::KnownAnswerTest::Buffer {
  int index = 0;  // among those of its problem
  // For a table of pointers: where they lead, and to which of its bytes.
  Buffer* pointee = nullptr;
  std::vector<int64_t> starts{};
};

Buffer& buffer_of(const Memory& memory);

// How an element is stored.
struct Encoding {
  Encoding(Type type);
  constexpr Encoding(int part_bytes, int fraction_bits) : part_bytes(part_bytes), fraction_bits(fraction_bits) {}

  [[nodiscard]] std::string encoded(Complex value) const;

  int parts = 1;
  int part_bytes;
  int fraction_bits;  // 0 for an integer
};

class Cell {
 public:
  Cell(const Memory& memory, Type type);
  Cell(const MatrixView& matrix, int64_t entry, int64_t row, int64_t column)
      : Cell(matrix.block(row, column, 1, 1).memory.of_entry(entry, matrix.batch_stride), matrix.type) {}
  Cell(const VectorView& vector, int64_t entry, int64_t index)
      : Cell(vector.from(index).memory.of_entry(entry, vector.batch_stride), vector.type) {}

  // The element at `index` in an array of another kind that starts here.
  [[nodiscard]] Cell as(Encoding encoding, int64_t index = 0) const;

  // Before the launches.
  [[nodiscard]] Complex value() const;
  void set(Complex value) const;
  // After them. The kernel rounds the number to the cell's type.
  void expect(const Number& number) const;

 private:
  Buffer* buffer_;
  int64_t byte_;
  Encoding encoding_;
};

// Calls visit(row, column) for the elements that exist.
template <class Visit>
void for_each_element(const MatrixView& matrix, Visit visit) {
  for (int64_t column = 0; column < matrix.columns; ++column) {
    const int64_t end = std::min(matrix.rows, column + matrix.below + 1);
    for (int64_t row = std::max<int64_t>(column - matrix.above, 0); row < end; ++row) visit(row, column);
  }
}

}  // namespace kiln::proof
