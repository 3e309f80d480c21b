// A disk cache in a given folder, with numbered entries.
#pragma once

#include "runtime/caches/disk_cache.hpp"
#include "runtime/devices/settings.hpp"
#include "runtime/probes.hpp"

namespace kiln::test {

inline runtime::DiskCache cache_in(const std::filesystem::path& folder, int64_t limit = 1 << 20) {
  runtime::Settings settings;
  settings.cache_folder = folder;
  settings.cache_limit = limit;
  return runtime::DiskCache(settings);
}

inline std::string numbered_key(int number) { return fmt::format("{:032x}", number); }
inline std::filesystem::path entry_of(const std::filesystem::path& folder, int number) {
  return folder / (numbered_key(number) + ".kiln");
}
inline runtime::DiskCache::Entry holding(runtime::Binary binary) { return {"label", "device", std::move(binary)}; }

}  // namespace kiln::test
