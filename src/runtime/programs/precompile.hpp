// Builds many programs side by side.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "runtime/programs/target.hpp"

namespace kiln::runtime {

struct KeyedSource {
  std::uint64_t key = 0;
  Source source;
};

// The thread that waits for the builds calls it now and then. If it throws, no further build is started.
using InterruptCheck = std::function<void()>;

// Both throw KernelRejected for the first program that cannot be built; the others are built all the same.
void build_programs(Target& target, std::span<const KeyedSource> sources, const InterruptCheck& check_interrupt);
void build_binaries(OwnerId owner, cl_device_id device, const Settings& settings, std::span<const KeyedSource> sources);

}  // namespace kiln::runtime
