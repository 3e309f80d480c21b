// Builds many programs side by side.
#pragma once

#include <cstdint>
#include <span>

#include "runtime/kept_binaries.hpp"
#include "runtime/target.hpp"

namespace kiln::runtime {

struct KeyedSource {
  std::uint64_t key = 0;
  Source source;
};

// Both return false if the driver rejected any of the programs; the others are built all the same.
bool build_programs(Target& target, std::span<const KeyedSource> sources);
bool build_binaries(OwnerId owner, cl_device_id device, const Settings& settings, std::span<const KeyedSource> sources);

}  // namespace kiln::runtime
