// Whether two operands share memory. Blocks of one matrix lie between each other's lines without doing so.
#pragma once

#include "generator/views.hpp"

namespace kiln::api {

enum class Overlap {
  none,
  same_elements,  // each element of one is the same element of the other
  partial,
  unknown,  // one is behind a table of pointers
};

// For two batches of general matrices. A stride of 0 repeats a row, a column or an entry.
Overlap overlap_of(const generator::MatrixView& first, const generator::MatrixView& second, std::int64_t batch);

// For views of any kind: whether an element that exists in one is known to exist in the other too.
bool share_elements(const generator::MatrixView& first, const generator::MatrixView& second);

}  // namespace kiln::api
