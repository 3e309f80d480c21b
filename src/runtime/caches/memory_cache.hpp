// Binaries and bundles in memory, which any context may load.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "runtime/caches/bundle.hpp"

namespace kiln::runtime {

// The address of a kiln::Owner, or null for the process.
using OwnerId = const void*;
using SharedBundle = std::shared_ptr<const Bundle>;

void keep_binary(OwnerId owner, const std::string& key, Binary binary);
std::optional<Binary> kept_binary(const std::string& key);

void keep_bundle(OwnerId owner, SharedBundle bundle);
// The file is read once for as long as anybody holds it. Null for an empty path.
SharedBundle shared_bundle(const std::filesystem::path& path);
// Those that are kept, the latest first, and then the one in the file.
std::vector<SharedBundle> bundles_with(const std::filesystem::path& path);

// Changes when a bundle comes, after which a kernel that was missing is worth another try.
std::uint64_t memory_cache_version();

void clear_memory_cache(OwnerId owner);

}  // namespace kiln::runtime
