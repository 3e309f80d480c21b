// Whether two operands share memory. Blocks of one matrix lie between each other's lines without doing so.
#pragma once

#include "api/cpp/checked_call.hpp"

namespace kiln::api {

enum class Overlap {
  none,
  same_elements,  // each element of one is the same element of the other
  partial,
  unknown,  // one is behind a table of pointers
};

// For two batches of matrices. A stride of 0 repeats a row, a column or an entry. Of a triangle only the first element
// counts, because another operand may lie in its unused half.
Overlap overlap_of(const generator::MatrixView& first, const generator::MatrixView& second, std::int64_t batch);

struct Named {
  const char* name;
  generator::MatrixView view;
};

// Refuses a call that would overwrite one of its inputs while it still needs it.
void require_apart(const CheckedCall& call, const Named& output, std::initializer_list<Named> inputs);

}  // namespace kiln::api
