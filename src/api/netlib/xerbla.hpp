// XERBLA, the error handler of the reference BLAS.
#pragma once

#include "api/netlib/symbol.hpp"

namespace kiln::netlib {

// Tells the program's xerbla_ or cblas_xerbla of an illegal argument. Positions count from 1.
[[gnu::cold]] void report_illegal(const Symbol& symbol, int position);

}  // namespace kiln::netlib
