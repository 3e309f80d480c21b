// The memory bandwidth against which memory-bound cases are rated.
#pragma once

#include "cli/libraries/device.hpp"

namespace kiln::cli {

// The bytes in a second that a plain axpy kernel moves, on vectors far larger than the device's caches.
double memory_ceiling(const std::shared_ptr<Device>& device, double seconds);

}  // namespace kiln::cli
