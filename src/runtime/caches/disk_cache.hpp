// The cache of compiled programs on disk, which lasts from one process to the next.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "runtime/devices/settings.hpp"
#include "runtime/programs/binary.hpp"

namespace kiln::runtime {

// One file for each binary, named by its key. Processes share it without locks: an entry gets its name only when it
// is complete, and one that is open survives its removal.
class DiskCache {
 public:
  struct Entry {
    std::string label;
    std::string device;
    Binary binary;
  };
  struct Item {
    std::filesystem::path path;
    std::uintmax_t bytes = 0;
    std::filesystem::file_time_type last_use;
    bool is_draft = false;  // being written, or left by a process that was killed
  };

  explicit DiskCache(const Settings& settings) : folder_(settings.cache_folder), limit_(settings.cache_limit) {}

  [[nodiscard]] bool enabled() const { return !folder_.empty(); }
  // Why the folder is passed over, if it is. Binaries are code, so no other user may be able to write there.
  [[nodiscard]] std::optional<std::string> fault() const;
  // Its entries are loaded, but none can be added.
  [[nodiscard]] bool is_read_only() const;

  // For these two, trouble with the folder or an entry is logged and treated as a miss.
  [[nodiscard]] std::optional<Binary> load(const std::string& key) const;
  void store(const std::string& key, const Entry& entry) const;

  // Only the files that we name, the most recently used first.
  [[nodiscard]] std::vector<Item> items() const;
  // Throws InvalidArgument with the reason why the entry cannot be used.
  static Entry read(const std::filesystem::path& path);

 private:
  [[nodiscard]] bool is_usable() const;
  void evict() const;

  std::filesystem::path folder_;
  std::int64_t limit_;
};

}  // namespace kiln::runtime
