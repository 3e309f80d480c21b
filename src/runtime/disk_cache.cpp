#include "runtime/disk_cache.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <fstream>

#include "runtime/log.hpp"

namespace kiln::runtime {
namespace fs = std::filesystem;
namespace {

constexpr const char* extension = ".kiln";
constexpr std::uintmax_t max_entry_bytes = 64 << 20;

// The binary follows. Integers are in the host's byte order, as a binary is of no use on another kind of host.
struct Header {
  std::array<char, 8> magic{'K', 'I', 'L', 'N', 'B', 'I', 'N', '\n'};
  std::uint64_t format_version = 1;
  std::uint64_t binary_bytes = 0;
  std::uint64_t checksum = 0;  // seeded with the key, so that an entry under another's name fails too

  bool operator==(const Header&) const = default;
};

Header header_for(const std::string& key, const Binary& binary) {
  return {.binary_bytes = binary.size(),
          .checksum = XXH3_64bits_withSeed(binary.data(), binary.size(), XXH3_64bits(key.data(), key.size()))};
}

std::optional<Binary> read_entry(const fs::path& path, std::uintmax_t bytes, const std::string& key) {
  if (bytes <= sizeof(Header) || bytes > max_entry_bytes) return std::nullopt;
  Header header;
  Binary binary(bytes - sizeof(Header));
  std::ifstream file(path, std::ios::binary);
  file.read(reinterpret_cast<char*>(&header), sizeof(header));
  file.read(reinterpret_cast<char*>(binary.data()), static_cast<std::streamsize>(binary.size()));
  if (!file || header != header_for(key, binary)) return std::nullopt;
  return binary;
}

// Readers see the whole entry or none, because it gets its name only when it is complete.
bool write_entry(const fs::path& path, const Header& header, const Binary& binary) {
  std::string draft = path.string() + ".XXXXXX";
  const int file = mkstemp(draft.data());
  if (file < 0) return false;
  const auto put = [&](const void* data, std::size_t bytes) { return write(file, data, bytes) == ssize_t(bytes); };
  const bool complete = put(&header, sizeof(header)) && put(binary.data(), binary.size());
  if (close(file) == 0 && complete && rename(draft.c_str(), path.c_str()) == 0) return true;
  const int cause = errno;
  unlink(draft.c_str());
  errno = cause;
  return false;
}

}  // namespace

std::string binary_key(const Capabilities& device, std::string_view source) {
  const std::string covered = fmt::format("{}\n{}\n{}", device.identity, device.build_options, source);
  const XXH128_hash_t hash = XXH3_128bits(covered.data(), covered.size());
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

std::optional<Binary> DiskCache::load(const std::string& key) const {
  if (!enabled()) return std::nullopt;
  const fs::path path = folder_ / (key + extension);
  std::error_code missing;
  const std::uintmax_t bytes = fs::file_size(path, missing);
  if (missing) return std::nullopt;
  std::optional<Binary> binary = read_entry(path, bytes, key);
  if (!binary) log(fmt::format("cache entry {} is damaged or of another version, so it is rebuilt", path.string()));
  return binary;
}

void DiskCache::store(const std::string& key, const Binary& binary) const {
  if (!enabled()) return;
  std::error_code reported_by_the_write;
  if (fs::create_directories(folder_, reported_by_the_write)) chmod(folder_.c_str(), S_IRWXU);  // binaries are code
  if (!write_entry(folder_ / (key + extension), header_for(key, binary), binary)) {
    log(fmt::format("cannot write to the cache in {}: {}", folder_.string(), std::generic_category().message(errno)));
  }
}

DiskCache::Usage DiskCache::usage() const {
  Usage usage;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder_, error)) {
    const std::uintmax_t bytes = entry.file_size(error);
    if (error || entry.path().extension() != extension) continue;
    ++usage.entries;
    usage.bytes += bytes;
  }
  return usage;
}

}  // namespace kiln::runtime
