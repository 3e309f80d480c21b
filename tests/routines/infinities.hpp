#pragma once

#include "support/array.hpp"

namespace kiln::test {

// Runs hemm and trmm of size n in each arrangement, with infinities in B and NaN in the unused triangle.
void check_products_with_infinities(Device& device, Type type, int64_t n);

}  // namespace kiln::test
