#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/capabilities.hpp"

namespace kiln::runtime {

using Binary = std::vector<unsigned char>;

// 32 hexadecimal digits that cover the source, the build options, the device, its driver and its platform.
std::string binary_key(const Capabilities& device, std::string_view source);

// One file for each binary. Trouble with the folder or an entry is logged and treated as a miss.
class DiskCache {
 public:
  // An empty path turns the cache off.
  explicit DiskCache(std::filesystem::path folder) : folder_(std::move(folder)) {}

  [[nodiscard]] bool enabled() const { return !folder_.empty(); }
  [[nodiscard]] std::optional<Binary> load(const std::string& key) const;
  void store(const std::string& key, const Binary& binary) const;

  struct Usage {
    std::uintmax_t entries = 0;
    std::uintmax_t bytes = 0;
  };
  [[nodiscard]] Usage usage() const;

 private:
  std::filesystem::path folder_;
};

}  // namespace kiln::runtime
