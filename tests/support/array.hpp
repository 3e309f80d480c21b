// Operands in device memory that notice when anything around them changes.
#pragma once

#include <kiln/blas.hpp>

#include <memory>

#include "generator/operands.hpp"
#include "support/device.hpp"
#include "support/numbers.hpp"

namespace kiln::test {

// Where the elements of a batch of matrices lie. A vector is a matrix with one column.
struct Shape {
  int64_t rows = 1;
  int64_t columns = 1;
  int64_t row_stride = 1;  // if negative, the first row has the highest address
  int64_t column_stride = 0;
  int64_t batch = 1;
  int64_t batch_stride = 0;

  static Shape vector(int64_t n, int64_t inc = 1) { return {std::max<int64_t>(n, 0), 1, inc}; }
  // The storage of a matrix that is rows x columns once `op` has transposed it. Its lines are `padding` apart.
  static Shape matrix(int64_t rows, int64_t columns, Layout layout = Layout::column_major, Op op = Op::none,
                      int64_t padding = 0);
  // `count` of these, `gap` apart.
  [[nodiscard]] Shape batched(int64_t count, int64_t gap) const;

  [[nodiscard]] int64_t ld() const { return std::max(row_stride, column_stride); }
  [[nodiscard]] int64_t count() const { return rows * columns * batch; }
  [[nodiscard]] int64_t extent() const;                // from the lowest element to the highest
  [[nodiscard]] int64_t place(int64_t element) const;  // of an index into Values, from the lowest element
};

struct Placement {
  int64_t offset = 0;  // past an aligned address
  bool svm = false;
  int64_t guard = 64;  // elements before the offset, and after the end
};

// Passes for any memory or scalar argument. All that is not an element holds a NaN, which spreads if it is used.
// Transfers block, and reads wait for all that is in the queue.
class Array {
 public:
  Array(Device& device, Type type, const Shape& shape, const Values& values, const Placement& placement = {});
  // A contiguous vector.
  Array(Device& device, Type type, const Values& values, const Placement& placement = {})
      : Array(device, type, Shape::vector(std::ssize(values)), values, placement) {}
  Array(Device& device, Type type, std::initializer_list<Number> values, const Placement& placement = {})
      : Array(device, type, Values(values), placement) {}
  // An output, whose elements start as NaN, or as a large integer.
  static Array blank(Device& device, Type type, const Shape& shape = {}, const Placement& placement = {}) {
    return {device, type, shape, {}, placement};
  }

  [[nodiscard]] const Shape& shape() const { return shape_; }
  // Of the lowest element, as BLAS wants it, or of a place further on.
  [[nodiscard]] Address address(std::size_t place = 0) const;
  [[nodiscard]] cl_mem buffer() const { return buffer_.get(); }
  [[nodiscard]] std::size_t offset() const { return start_; }  // in the buffer, so with the guard
  [[nodiscard]] generator::VectorView vector_view() const;
  [[nodiscard]] generator::MatrixView matrix_view() const;

  [[nodiscard]] Values read() const { return elements_of(bytes()); }
  [[nodiscard]] std::vector<std::byte> bytes() const;  // guards and padding included
  void write(std::vector<std::byte> image);            // as many bytes, which count as unchanged from now on

  // The elements are as expected, and all else has kept its bits.
  Verdict holds(const Expectation& expected) const;
  Verdict holds_exactly(const Values& values) const { return holds(exactly(values)); }
  Verdict is_unchanged() const { return compare_bits(bytes()); }
  Verdict compare_bits(const std::vector<std::byte>& image) const;  // with those that were written

 private:
  [[nodiscard]] std::size_t byte_of(int64_t element) const;
  [[nodiscard]] Values elements_of(const std::vector<std::byte>& image) const;
  [[nodiscard]] generator::Memory first_element() const;
  void upload();

  mutable boost::compute::command_queue queue_;
  Type type_;
  Shape shape_;
  int64_t start_;
  std::vector<std::byte> initial_;
  boost::compute::buffer buffer_;
  std::shared_ptr<void> svm_;
};

}  // namespace kiln::test

template <>
struct kiln::MemoryTraits<kiln::test::Array> {
  static constexpr bool writable = true;
  static Address address(const test::Array& array) { return array.address(); }
};
