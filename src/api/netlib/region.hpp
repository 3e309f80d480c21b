// The host memory that an argument covers.
#pragma once

#include <kiln/enums.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "generator/types.hpp"

namespace kiln::netlib {

using std::int64_t;

// Evenly spaced lines of adjacent elements: the columns or rows of a matrix, or the elements of a strided vector.
struct Region {
  // Of a triangle, line j has only its elements up to j, or only those from j on.
  enum class Part { whole, heads, tails };

  std::byte* data = nullptr;
  Type type = Type::float32;
  int64_t lines = 0;
  int64_t length = 0;
  int64_t pitch = 0;
  Part part = Part::whole;
  int64_t whole_length = length;  // of the lines of which a corner has only the start

  // The first elements of the first lines, at the same places on the device.
  [[nodiscard]] Region corner(int64_t elements, int64_t first_lines) const {
    return {data, type, first_lines, elements, pitch, part, whole_length};
  }

  [[nodiscard]] bool is_empty() const { return lines <= 0 || length <= 0; }
  [[nodiscard]] int64_t element_bytes() const { return generator::size_of(type); }
  [[nodiscard]] int64_t host_bytes() const { return bytes_at(pitch); }

  // The copy on the device has no gaps, except that long lines start on cache lines.
  [[nodiscard]] int64_t device_pitch() const {
    const int64_t step = whole_length >= 64 ? 128 / element_bytes() : 1;
    return std::max<int64_t>((whole_length + step - 1) / step * step, 1);
  }
  [[nodiscard]] int64_t device_bytes() const { return bytes_at(device_pitch()); }

  // Whether they may have an element in common. Blocks of one matrix that only interleave do not.
  [[nodiscard]] bool may_overlap(const Region& other) const;

  // Calls visit(host memory, place in the chunk, bytes) for each stretch that lies in a chunk of the device's copy.
  void for_each_stretch(int64_t first, int64_t bytes, auto visit) const {
    const int64_t element = element_bytes(), line_bytes = device_pitch() * element;
    for (int64_t line = first / line_bytes; line * line_bytes < first + bytes; ++line) {
      const int64_t skipped = first - line * line_bytes;
      const int64_t begin = std::max((part == Part::tails ? line : 0) * element, skipped);
      const int64_t end = std::min((part == Part::heads ? line + 1 : length) * element, skipped + bytes);
      if (begin < end) visit(data + line * pitch * element + begin, begin - skipped, end - begin);
    }
  }

 private:
  [[nodiscard]] int64_t bytes_at(int64_t any_pitch) const {
    return is_empty() ? 0 : ((lines - 1) * any_pitch + length) * element_bytes();
  }
};

}  // namespace kiln::netlib
