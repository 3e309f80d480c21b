#include "runtime/disk_cache.hpp"

#include <fstream>
#include <set>

#include "runtime/probes.hpp"
#include "runtime/settings.hpp"

namespace kiln::test {
namespace {

namespace fs = std::filesystem;
using runtime::Binary;

std::vector<fs::path> files_in(const fs::path& folder) { return {fs::directory_iterator(folder), {}}; }

void flip_bit(const fs::path& path, std::uintmax_t byte) {
  std::fstream file(path, std::ios::in | std::ios::out | std::ios::binary);
  const auto place = static_cast<std::streamoff>(byte);
  const auto flipped = static_cast<char>(file.seekg(place).get() ^ 1);
  file.seekp(place).put(flipped);
}

Builds saxpy_in_new_context() {
  Device device;
  return run_saxpy(device);
}

}  // namespace

TEST_CASE("a warm cache builds no source and gives the same bits", "[runtime][cache]") {
  const ScopedCache cache;
  const Configuration configuration = GENERATE(Configuration::cpu, Configuration::gpu);
  const auto dot = [&](Values& result) {
    Device device(configuration);
    const Array x(device, Type::float32, Random().values(Type::float32, 100'000));
    const Array sum = Array::blank(device, Type::float32);
    const Builds builds = builds_during([&] { blas::dot(device.queue, 100'000, x, 1, x, 1, sum); });
    result = sum.read();
    return builds;
  };
  const CapturedLog log;
  Values cold, warm;
  CHECK(dot(cold) == Builds{.source = 1});
  CHECK(files_in(cache.path()).size() == 1);
  CHECK(dot(warm) == Builds{.disk = 1});
  CHECK(warm == cold);
  CHECK(contains(log.text(), "kiln: built sdot"));
  CHECK(contains(log.text(), "from the disk cache"));
}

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

TEST_CASE("the key covers the source and the options and the device", "[runtime][cache]") {
  runtime::Capabilities can = Device().capabilities();
  for (const std::string& part : {can.name, can.driver, can.platform}) CHECK(contains(can.identity, part));

  const std::string first = runtime::binary_key(can, "a");
  CHECK(runtime::binary_key(can, "a") == first);
  std::set<std::string> keys{first, runtime::binary_key(can, "b")};
  can.build_options += " -g";
  keys.insert(runtime::binary_key(can, "a"));
  can.identity += ".1";
  keys.insert(runtime::binary_key(can, "a"));
  CHECK(keys.size() == 4);
}

TEST_CASE("any damage to an entry makes it a miss", "[runtime][cache]") {
  const TemporaryFolder parent;
  const fs::path folder = parent.path() / "new" / "cache";
  const runtime::DiskCache cache(folder);
  const Binary binary{1, 2, 3, 4, 5};
  CHECK_FALSE(cache.load("key"));
  cache.store("key", binary);
  CHECK(fs::status(folder).permissions() == fs::perms::owner_all);
  const fs::path entry = files_in(folder).at(0);
  const std::uintmax_t bytes = fs::file_size(entry);
  CHECK(cache.usage().bytes == bytes);

  const auto is_missed_until_stored = [&] {
    const bool missed = !cache.load("key");
    cache.store("key", binary);
    return missed && cache.load("key") == binary;
  };
  // This reaches the magic number, the version, the length, the checksum and the binary.
  for (std::uintmax_t byte = 0; byte < bytes; ++byte) {
    CAPTURE(byte);
    flip_bit(entry, byte);
    CHECK(is_missed_until_stored());
    fs::resize_file(entry, byte);
    CHECK(is_missed_until_stored());
  }
  for (const std::uintmax_t longer : {bytes + 1, std::uintmax_t{1} << 28}) {
    fs::resize_file(entry, longer);
    CHECK(is_missed_until_stored());
  }
  cache.store("other", {6, 7, 8, 9, 10});
  fs::rename(fs::path(entry).replace_filename("other").replace_extension(entry.extension()), entry);
  CHECK(is_missed_until_stored());
  CHECK(files_in(folder).size() == 1);
}

TEST_CASE("a damaged entry or one that the driver refuses is rebuilt", "[runtime][cache]") {
  const ScopedCache cache;
  REQUIRE(saxpy_in_new_context() == Builds{.source = 1});
  const fs::path entry = files_in(cache.path()).at(0);
  const CapturedLog log;

  flip_bit(entry, fs::file_size(entry) / 2);
  CHECK(saxpy_in_new_context() == Builds{.source = 1});
  CHECK(contains(log.text(), entry.string() + " is damaged"));
  CHECK(saxpy_in_new_context() == Builds{.disk = 1});

  runtime::DiskCache(cache.path()).store(entry.stem(), Binary(256, 'x'));
  CHECK(saxpy_in_new_context() == Builds{.source = 1});
  CHECK(contains(log.text(), "the driver refused the binary of saxpy"));
  CHECK(saxpy_in_new_context() == Builds{.disk = 1});
}

TEST_CASE("an unwritable folder or no home only costs speed", "[runtime][cache]") {
  const TemporaryFolder parent;
  const Device driver_is_loaded;  // while it can still find a home for its own cache
  // No permission stops root, but nobody can make a folder inside a file.
  std::ofstream(parent.path() / "file").put('x');
  ScopedEnvironment environment{{"KILN_CACHE", "on"}, {"KILN_CACHE_DIR", (parent.path() / "file" / "cache").string()}};
  const CapturedLog log;
  CHECK(saxpy_in_new_context() == Builds{.source = 1});
  CHECK(contains(log.text(), "cannot write to the cache in " + parent.path().string()));

  for (const char* name : {"KILN_CACHE_DIR", "CLBLAS_CACHE_PATH", "XDG_CACHE_HOME", "HOME"}) {
    environment.set(name, std::nullopt);
  }
  CHECK(saxpy_in_new_context() == Builds{.source = 1});
}

}  // namespace kiln::test
