// Decides where a call runs.
#pragma once

#include <atomic>

#include "api/netlib/job.hpp"

namespace kiln::netlib {

// Calls with less work than this go to the system's BLAS at once. It is 0 until the settings have been read.
extern constinit std::atomic<double> least_offloaded_work;

inline bool may_offload(const Symbol& symbol, double multiply_adds) {
  return multiply_adds >= least_offloaded_work.load(std::memory_order_relaxed) || symbol.namesake() == nullptr;
}

// False if the system's BLAS should do the job, which is then untouched.
[[nodiscard]] bool offload(const Job& job) noexcept;

}  // namespace kiln::netlib
