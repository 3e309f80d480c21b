// Checks a whole matrix against an expression of the reference.
#pragma once

#include "reference/expression.hpp"
#include "support/numbers.hpp"

namespace kiln::test {

// Wherever `matrix` stores an element, that is finite and equals the expression's within the bound of its sum. Large
// products are compared through their product with a random vector.
Verdict equals(const reference::Matrix& matrix, const reference::Expression& expression);

}  // namespace kiln::test
