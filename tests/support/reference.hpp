// BLAS by its definitions, in long double. `type` is the precision that the error bounds are for.
#pragma once

#include "support/numbers.hpp"

namespace kiln::test::reference {

Values conjugated(Values values);

// alpha * x + beta * y. A vector whose factor is 0 is not used.
Expectation axpby(Type type, Number alpha, const Values& x, Number beta, const Values& y);

Sum dot(const Values& x, const Values& y);
Expected asum(Type type, const Values& x);
Expected nrm2(Type type, const Values& x);

// Zero-based. |re| + |im| is rounded to the type before it is compared. x must not be empty.
int64_t iamax(Type type, const Values& x);
int64_t iamin(Type type, const Values& x);

struct Sizes {
  int64_t m = 0;
  int64_t n = 0;
  int64_t k = 0;
};

// alpha * A * B + beta * C, for as many entries of a batch as C holds. What has a factor of 0 is not used.
Expectation gemm(Type type, Sizes sizes, Number alpha, const Values& a, const Values& b, Number beta, const Values& c);

}  // namespace kiln::test::reference
