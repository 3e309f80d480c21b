// Decides where a call runs.
#pragma once

#include <atomic>
#include <limits>
#include <string_view>

#include "api/netlib/job.hpp"

namespace kiln::netlib {

// Calls with fewer multiply-adds go to the system's BLAS at once. It is 0 until the settings have been read.
extern constinit std::atomic<int64_t> least_offloaded_work;
inline constexpr int64_t no_work = std::numeric_limits<int64_t>::max();

void read_settings() noexcept;

// False if the host should do the whole job, whose inputs are then untouched.
// If it is true, the host must still do the job's remainder, should there be one.
[[nodiscard]] bool offload(const Job& job) noexcept;

// Logs why a call goes to its namesake, or else to the fallback, and is false.
bool decline(const Symbol& symbol, const Namesake& namesake, std::string_view reason) noexcept;

}  // namespace kiln::netlib
