// Where iamax of the reference BLAS differs from that of the C++ API.
#pragma once

#include "api/netlib/arguments.hpp"

namespace kiln::netlib {

// The reference BLAS's iamax, from the device's. Both count from 0. The device chooses the first NaN, whereas the
// reference chooses one only if it is the first element.
int pass_over_nan(const Array& x, int n, int chosen);

}  // namespace kiln::netlib
