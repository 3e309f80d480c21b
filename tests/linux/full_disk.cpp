// Writes that fail part of the way lose nothing that was stored before.
#include <sys/resource.h>

#include <csignal>

#include "runtime/caches/bundle.hpp"
#include "runtime/caches/disk_cache.hpp"
#include "runtime/probes.hpp"

namespace kiln::test {
namespace {

// While it lives, writes fail part of the way, once a file has 100 bytes.
class FullDisk {
 public:
  FullDisk() {
    getrlimit(RLIMIT_FSIZE, &usual_);
    const rlimit small{100, usual_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &small);
  }
  FullDisk(const FullDisk&) = delete;
  FullDisk& operator=(const FullDisk&) = delete;
  ~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &usual_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  rlimit usual_{};
  decltype(SIG_IGN) handler_ = std::signal(SIGXFSZ, SIG_IGN);
};

const std::string key(runtime::key_digits, 'a'), long_code(1000, 'x');

}  // namespace

TEST_CASE("a full disk costs the cache only its new entry", "[faults][cache]") {
  const ScopedCache folder;
  const runtime::DiskCache cache(runtime::Settings::from_environment());
  cache.store(key, {"label", "device", "old code"});
  FullDisk(), cache.store(key, {"label", "device", long_code});
  CHECK(cache.load(key) == "old code");
  CHECK(cache.items().size() == 1);
}

TEST_CASE("a full disk is named, and leaves the old bundle whole", "[faults][bundle]") {
  const TemporaryFolder folder;
  const std::filesystem::path path = folder.path() / "bundle";
  const auto bundle_of = [](const std::string& code) {
    return runtime::Bundle{"", {{"card", "1", "card 1", "sdot", "{}", true, {{key, {"label", code}}}}}};
  };
  runtime::write_bundle(path, bundle_of("old code"));
  CHECK(
      throws("cannot write " + path.string(), [&] { FullDisk(), runtime::write_bundle(path, bundle_of(long_code)); }));
  CHECK(*runtime::read_bundle(path).find(key) == "old code");
  CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

}  // namespace kiln::test
