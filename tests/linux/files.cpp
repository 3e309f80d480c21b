// Owners, permissions, special files and XDG's folders.
#include <sys/stat.h>
#include <unistd.h>

#include "runtime/refusal.hpp"
#include "runtime/small_cache.hpp"

namespace kiln::test {

namespace fs = std::filesystem;
using runtime::DiskCache;

TEST_CASE("the cache folder is the first that the environment names", "[runtime][cache]") {
  ScopedEnvironment environment{{"KILN_CACHE", std::nullopt},
                                {"KILN_CACHE_DIR", "/kiln"},
                                {"CLBLAS_CACHE_PATH", "/clblas"},
                                {"XDG_CACHE_HOME", "/xdg"},
                                {"HOME", "/home/user"}};
  const auto folder_after = [&](const char* name, const std::optional<std::string>& value) {
    environment.set(name, value);
    return runtime::Settings::from_environment().cache_folder.string();
  };
  CHECK(folder_after("KILN_CACHE", "OFF").empty());
  CHECK(folder_after("KILN_CACHE", std::nullopt) == "/kiln");
  CHECK(folder_after("KILN_CACHE_DIR", "my cache") == fs::current_path() / "my cache");
  CHECK(folder_after("KILN_CACHE_DIR", "") == "/clblas");
  CHECK(folder_after("CLBLAS_CACHE_PATH", std::nullopt) == "/xdg/kilnblas");
  CHECK(folder_after("XDG_CACHE_HOME", "relative") == "/home/user/.cache/kilnblas");
  CHECK(folder_after("HOME", std::nullopt).empty());
}

TEST_CASE("a folder or an entry that others can write is passed over", "[runtime][cache]") {
  const TemporaryFolder folder;
  const DiskCache cache = cache_in(folder.path());
  cache.store(numbered_key(1), holding("code"));
  const fs::path exposed = GENERATE(true, false) ? folder.path() : entry_of(folder.path(), 1);
  const fs::perms permission = GENERATE(fs::perms::group_write, fs::perms::others_write);
  const CapturedLog log;

  fs::permissions(exposed, permission, fs::perm_options::add);
  CHECK_FALSE(cache.load(numbered_key(1)));
  CHECK(contains(log.text(), "other users"));
  cache.store(numbered_key(2), holding("code"));
  CHECK(fs::exists(entry_of(folder.path(), 2)) == (exposed != folder.path()));

  fs::permissions(exposed, permission, fs::perm_options::remove);
  CHECK(cache.load(numbered_key(1)) == "code");
}

TEST_CASE("a folder that another user owns is reported as that", "[runtime][cache]") {
  const TemporaryFolder folder;
  CHECK_FALSE(cache_in(folder.path()).fault());
  CHECK_FALSE(cache_in(folder.path() / "not" / "yet").is_read_only());
  CHECK(contains(cache_in(write_file(folder.path() / "file", "")).fault().value_or(""), "not a folder"));
  if (chown(folder.path().c_str(), geteuid() + 1, getegid()) != 0) skip("only root can give a folder away");
  CHECK(contains(cache_in(folder.path()).fault().value_or(""), "another user owns"));
}

TEST_CASE("a new cache folder is its owner's alone", "[runtime][cache]") {
  const TemporaryFolder parent;
  cache_in(parent.path() / "cache").store(numbered_key(1), holding("code"));
  CHECK(fs::status(parent.path() / "cache").permissions() == fs::perms::owner_all);
}

TEST_CASE("a call is right though its recording has no file to write", "[runtime][manifest]") {
  const TemporaryFolder folder;
  REQUIRE(mkfifo((folder.path() / "pipe").c_str(), S_IRWXU) == 0);
  const std::string path = folder.path() / GENERATE(".", "pipe", "missing/m", "/dev/full");
  const ScopedEnvironment environment{{"KILN_RECORD", path}};
  const CapturedLog standard_error("0");
  Device device;
  run_saxpy(device);
  CHECK(contains(standard_error.text(), path));
}

}  // namespace kiln::test
