// Binaries in memory, built before the context that will run them exists.
#pragma once

#include <optional>
#include <string>

#include "runtime/disk_cache.hpp"

namespace kiln::runtime {

// The address of a kiln::Owner, or null for the process.
using OwnerId = const void*;

void keep_binary(OwnerId owner, const std::string& key, Binary binary);
std::optional<Binary> kept_binary(const std::string& key);
void drop_binaries(OwnerId owner);

}  // namespace kiln::runtime
