// The reference's definitions, applied to arrays of values. `type` is the precision that the error bounds are for.
#pragma once

#include "reference/definitions.hpp"
#include "support/numbers.hpp"

namespace kiln::reference {

using test::Expectation;
using test::Values;

Values conjugated(Values values);

// What each output of a vector routine holds after a call. A result is not among the operands.
std::vector<Expectation> outputs(Routine routine, Type type, const Values& scalars,
                                 const std::vector<Values>& operands);

// alpha * x + beta * y. A vector whose factor is 0 is not used.
Expectation axpby(Type type, Number alpha, const Values& x, Number beta, const Values& y);

Sum dot(const Values& x, const Values& y);
Expected asum(Type type, const Values& x);
Expected nrm2(Type type, const Values& x);

// Zero-based. x must not be empty.
int64_t iamax(Type type, const Values& x);
int64_t iamin(Type type, const Values& x);

struct Sizes {
  int64_t m = 0;
  int64_t n = 0;
  int64_t k = 0;
};

// alpha * A * B + beta * C, for as many entries of a batch as C holds. What has a factor of 0 is not used.
Expectation gemm(Type type, Sizes sizes, Number alpha, const Values& a, const Values& b, Number beta, const Values& c);

}  // namespace kiln::reference
