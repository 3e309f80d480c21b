// The process's table of binaries and bundles, each kept for as long as its owner.
#include "runtime/caches/memory_cache.hpp"

#include <atomic>
#include <map>
#include <mutex>

namespace kiln::runtime {
namespace {

struct MemoryCache {
  std::mutex mutex;
  std::map<OwnerId, std::map<std::string, Binary>> binaries;
  std::vector<std::pair<OwnerId, SharedBundle>> bundles;
  std::map<std::filesystem::path, std::weak_ptr<const Bundle>> files;
  std::atomic<std::uint64_t> version = 0;
};

// Never destroyed, so that a caller's own static destructor may still tear down.
MemoryCache& memory_cache() {
  static auto* const instance = new MemoryCache;
  return *instance;
}

}  // namespace

void keep_binary(OwnerId owner, const std::string& key, Binary binary) {
  const std::lock_guard lock(memory_cache().mutex);
  memory_cache().binaries[owner][key] = std::move(binary);
}

std::optional<Binary> kept_binary(const std::string& key) {
  const std::lock_guard lock(memory_cache().mutex);
  for (const auto& [owner, binaries] : memory_cache().binaries) {
    if (const auto found = binaries.find(key); found != binaries.end()) return found->second;
  }
  return std::nullopt;
}

void keep_bundle(OwnerId owner, SharedBundle bundle) {
  const std::lock_guard lock(memory_cache().mutex);
  memory_cache().bundles.emplace(memory_cache().bundles.begin(), owner, std::move(bundle));
  ++memory_cache().version;
}

SharedBundle shared_bundle(const std::filesystem::path& path) {
  if (path.empty()) return nullptr;
  const std::lock_guard lock(memory_cache().mutex);
  std::weak_ptr<const Bundle>& known = memory_cache().files[path];
  SharedBundle bundle = known.lock();
  if (!bundle) known = bundle = std::make_shared<const Bundle>(read_bundle(path));
  return bundle;
}

std::vector<SharedBundle> bundles_with(const std::filesystem::path& path) {
  const SharedBundle in_file = shared_bundle(path);
  std::vector<SharedBundle> bundles;
  const std::lock_guard lock(memory_cache().mutex);
  for (const auto& [owner, bundle] : memory_cache().bundles) {
    if (bundle != in_file) bundles.push_back(bundle);
  }
  if (in_file) bundles.push_back(in_file);
  return bundles;
}

std::uint64_t memory_cache_version() { return memory_cache().version; }

void clear_memory_cache(OwnerId owner) {
  const std::lock_guard lock(memory_cache().mutex);
  memory_cache().binaries.erase(owner);
  std::erase_if(memory_cache().bundles, [&](const auto& kept) { return kept.first == owner; });
}

}  // namespace kiln::runtime
