#include "runtime/kept_binaries.hpp"

#include <map>
#include <mutex>

namespace kiln::runtime {
namespace {

struct Shelf {
  std::mutex mutex;
  std::map<OwnerId, std::map<std::string, Binary>> binaries;
};

// Never destroyed, so that a caller's own static destructor may still tear down.
Shelf& shelf() {
  static auto* const instance = new Shelf;
  return *instance;
}

}  // namespace

void keep_binary(OwnerId owner, const std::string& key, Binary binary) {
  const std::lock_guard lock(shelf().mutex);
  shelf().binaries[owner][key] = std::move(binary);
}

std::optional<Binary> kept_binary(const std::string& key) {
  const std::lock_guard lock(shelf().mutex);
  for (const auto& [owner, binaries] : shelf().binaries) {
    if (const auto found = binaries.find(key); found != binaries.end()) return found->second;
  }
  return std::nullopt;
}

void drop_binaries(OwnerId owner) {
  const std::lock_guard lock(shelf().mutex);
  shelf().binaries.erase(owner);
}

}  // namespace kiln::runtime
