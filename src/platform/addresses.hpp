// Ranges of the host's addresses with no memory behind them. Any access to one faults.
#pragma once

#include <cstddef>

namespace kiln::platform {

// Null if the process has no free range of this length.
void* reserve_addresses(std::size_t bytes);
void release_addresses(void* start, std::size_t bytes);

}  // namespace kiln::platform
