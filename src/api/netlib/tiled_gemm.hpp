// Out-of-core GEMM, for products that do not fit the device's memory.
#pragma once

#include "api/netlib/device.hpp"

namespace kiln::netlib {

// Runs a gemm of any size on copies. A block of A stays on the device while panels of B and C pass it, and each panel
// is multiplied while its neighbours travel.
void multiply_in_tiles(Device& device, const Job& job);

}  // namespace kiln::netlib
