// Fills guarded operands, and compares them afterwards.
#include "support/array.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>

namespace kiln::test {
namespace {

using generator::size_of;

// Arithmetic hands a NaN's bits on, so a stray y = a * x + y could leave the padding as it was. It cannot if the NaN
// is a signalling one, which comes out quiet. The bits also differ from place to place, which shows a stray copy.
void fill_with_nans(Type type, std::vector<std::byte>& image) {
  const auto fill = [&]<class Bits>(Bits infinity_bits, int payloads) {
    thread_local Bits serial = 0;
    for (std::size_t i = 0; i < image.size(); i += sizeof(Bits)) {
      const Bits bits = infinity_bits + 1 + serial++ % payloads;
      std::memcpy(&image[i], &bits, sizeof(bits));
    }
  };
  if (is_double(type)) {
    fill(std::uint64_t{0x7ff} << 52, 0xfffff);
  } else if (generator::is_16_bit(type)) {
    std::array<std::byte, 2> bits{};
    store(generator::is_half(type) ? Type::float16 : Type::bfloat16, infinity, bits.data());
    fill(std::bit_cast<std::uint16_t>(bits), 0x3f);
  } else if (type == Type::int8) {
    fill(std::uint8_t{64}, 0x3f);  // too large to go unnoticed
  } else {
    fill(std::uint32_t{0xff} << 23, 0xfffff);
  }
}

}  // namespace

Shape Shape::matrix(int64_t rows, int64_t columns, Layout layout, Op op, int64_t padding) {
  const bool by_columns = (layout == Layout::column_major) == (op == Op::none);
  const int64_t ld = std::max<int64_t>(by_columns ? rows : columns, 1) + padding;
  return {rows, columns, by_columns ? 1 : ld, by_columns ? ld : 1};
}

Shape Shape::batched(int64_t count, int64_t gap) const {
  return {rows, columns, row_stride, column_stride, count, extent() + gap};
}

int64_t Shape::extent() const {
  if (count() == 0) return 0;
  return 1 + (rows - 1) * std::abs(row_stride) + (columns - 1) * column_stride + (batch - 1) * batch_stride;
}

int64_t Shape::place(int64_t element) const {
  if (element < rows) return (row_stride < 0 ? element - (rows - 1) : element) * row_stride;
  const int64_t line = element / rows;
  return place(element % rows) + line % columns * column_stride + line / columns * batch_stride;
}

Array::Array(Device& device, Type type, const Shape& shape, const Values& values, const Placement& placement)
    : queue_(device.queue),
      type_(type),
      shape_(shape),
      start_(placement.guard + placement.offset),
      initial_(std::max<int64_t>(start_ + shape.extent() + placement.guard, 1) * size_of(type)) {
  if (!values.empty() && std::ssize(values) != shape.count()) FAIL(values.size() << " values for " << shape.count());
  fill_with_nans(type, initial_);
  for (int64_t i = 0; i < std::ssize(values); ++i) store(type, values[i], &initial_[byte_of(i)]);

  if (!placement.svm) {
    buffer_ = boost::compute::buffer(device.context, initial_.size());
    upload();
    return;
  }
  device.require_svm();
  svm_.reset(clSVMAlloc(device.context, CL_MEM_READ_WRITE, initial_.size(), 0),
             [queue = queue_, context = device.context](void* memory) {
               clFinish(queue);
               clSVMFree(context, memory);
             });
  if (!svm_) throw std::bad_alloc();
  upload();
}

void Array::write(std::vector<std::byte> image) {
  initial_ = std::move(image);
  upload();
}

void Array::upload() {
  if (!svm_) {
    queue_.enqueue_write_buffer(buffer_, 0, initial_.size(), initial_.data());
    return;
  }
  queue_.enqueue_svm_map(svm_.get(), initial_.size(), CL_MAP_WRITE);
  std::memcpy(svm_.get(), initial_.data(), initial_.size());
  queue_.enqueue_svm_unmap(svm_.get()).wait();
}

Address Array::address(std::size_t place) const {
  if (svm_) return {type_, nullptr, static_cast<const std::byte*>(svm_.get()) + (offset() + place) * size_of(type_), 0};
  return {type_, buffer_.get(), nullptr, offset() + place};
}

generator::Memory Array::first_element() const {
  const int64_t offset = start_ + (shape_.count() > 0 ? shape_.place(0) : 0);
  if (svm_) return {svm_.get(), true, offset};
  return {buffer_.get(), false, offset};
}

generator::VectorView Array::vector_view() const {
  return {first_element(), type_, shape_.row_stride, shape_.batch_stride, shape_.batch};
}

generator::MatrixView Array::matrix_view() const {
  return {first_element(),     type_,       shape_.rows, shape_.columns, shape_.row_stride, shape_.column_stride,
          shape_.batch_stride, shape_.batch};
}

std::vector<std::byte> Array::bytes() const {
  std::vector<std::byte> image(initial_.size());
  queue_.finish();
  if (svm_) {
    queue_.enqueue_svm_map(svm_.get(), image.size(), CL_MAP_READ);
    std::memcpy(image.data(), svm_.get(), image.size());
    queue_.enqueue_svm_unmap(svm_.get()).wait();
  } else {
    queue_.enqueue_read_buffer(buffer_, 0, image.size(), image.data());
  }
  return image;
}

Verdict Array::holds(const Expectation& expected) const {
  std::vector<std::byte> image = bytes();
  if (Verdict verdict = matches(elements_of(image), expected); !verdict) return verdict;
  for (int64_t i = 0; i < shape_.count(); ++i) {
    const std::size_t byte = byte_of(i);
    std::memcpy(&image[byte], &initial_[byte], size_of(type_));
  }
  return compare_bits(image);
}

std::size_t Array::byte_of(int64_t element) const { return (start_ + shape_.place(element)) * size_of(type_); }

Values Array::elements_of(const std::vector<std::byte>& image) const {
  Values values(shape_.count());
  for (int64_t i = 0; i < shape_.count(); ++i) values[i] = load(type_, &image[byte_of(i)]);
  return values;
}

Verdict Array::compare_bits(const std::vector<std::byte>& image) const {
  if (std::memcmp(image.data(), initial_.data(), image.size()) == 0) return {};
  const auto byte = std::mismatch(image.begin(), image.end(), initial_.begin()).first - image.begin();
  return {fmt::format("place {} has changed, but must not (the operand spans 0 to {})", byte / size_of(type_) - start_,
                      shape_.extent() - 1)};
}

}  // namespace kiln::test
