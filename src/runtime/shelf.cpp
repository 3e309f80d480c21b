#include "runtime/shelf.hpp"

#include <atomic>
#include <map>
#include <mutex>

namespace kiln::runtime {
namespace {

struct Shelf {
  std::mutex mutex;
  std::map<OwnerId, std::map<std::string, Binary>> binaries;
  std::vector<std::pair<OwnerId, SharedBundle>> bundles;
  std::map<std::filesystem::path, std::weak_ptr<const Bundle>> files;
  std::atomic<std::uint64_t> version = 0;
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

void keep_bundle(OwnerId owner, SharedBundle bundle) {
  const std::lock_guard lock(shelf().mutex);
  shelf().bundles.emplace(shelf().bundles.begin(), owner, std::move(bundle));
  ++shelf().version;
}

SharedBundle shared_bundle(const std::filesystem::path& path) {
  if (path.empty()) return nullptr;
  const std::lock_guard lock(shelf().mutex);
  std::weak_ptr<const Bundle>& known = shelf().files[path];
  SharedBundle bundle = known.lock();
  if (!bundle) known = bundle = std::make_shared<const Bundle>(read_bundle(path));
  return bundle;
}

std::vector<SharedBundle> bundles_with(const std::filesystem::path& path) {
  const SharedBundle in_file = shared_bundle(path);
  std::vector<SharedBundle> bundles;
  const std::lock_guard lock(shelf().mutex);
  for (const auto& [owner, bundle] : shelf().bundles) {
    if (bundle != in_file) bundles.push_back(bundle);
  }
  if (in_file) bundles.push_back(in_file);
  return bundles;
}

std::uint64_t shelf_version() { return shelf().version; }

void clear_shelf(OwnerId owner) {
  const std::lock_guard lock(shelf().mutex);
  shelf().binaries.erase(owner);
  std::erase_if(shelf().bundles, [&](const auto& kept) { return kept.first == owner; });
}

}  // namespace kiln::runtime
