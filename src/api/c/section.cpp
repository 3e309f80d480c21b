#include "api/c/section.hpp"

#include <algorithm>
#include <cstdlib>

#include "platform/compiler.hpp"

namespace kiln::c {
namespace {

bool holds_columns_of(const Section& section, std::int64_t height) { return height >= 1 && height <= section.rows; }

}  // namespace

bool Section::is_contiguous() const {
  return size() == 0 || (has_adjacent_rows() && (columns == 1 || column_step() == rows * element_bytes));
}

// The leading dimension of an array also matches a section of it whose columns run backwards.
bool Section::is_matched_by(std::int64_t height, Spacing given) const {
  const std::int64_t step = rows > 1 ? std::abs(column_step()) : column_step();
  return holds_columns_of(*this, height) && given.columns != rows && step >= rows * element_bytes &&
         step % element_bytes == 0 && given.columns % (step / element_bytes) == 0;
}

Spacing Section::in_elements(std::int64_t height, Spacing given) const {
  if (is_contiguous() || !is_matched_by(height, given)) return given;
  const std::int64_t pitch = std::abs(column_step()) / element_bytes;
  const std::int64_t row_pitch = rows > 1 ? std::max<std::int64_t>(std::abs(row_step()) / element_bytes, 1) : 1;
  return {given.columns / pitch * rows, given.entries / pitch * rows + given.entries % pitch / row_pitch};
}

std::optional<Spacing> Section::in_memory(std::int64_t height, Spacing given) const {
  if (is_contiguous()) return given;
  if (!has_adjacent_rows() || column_step() <= 0) return std::nullopt;
  if (is_matched_by(height, given)) return given;
  const bool has_whole_columns =
      holds_columns_of(*this, height) && given.columns % rows == 0 && given.entries % rows == 0;
  if (!has_whole_columns || column_step() % element_bytes != 0) return std::nullopt;
  const std::int64_t pitch = column_step() / element_bytes;
  Spacing scaled;
  if (platform::multiply_overflows(given.columns / rows, pitch, scaled.columns) ||
      platform::multiply_overflows(given.entries / rows, pitch, scaled.entries)) {
    return std::nullopt;
  }
  return scaled;
}

}  // namespace kiln::c
