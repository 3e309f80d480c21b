// A bundle: compiled kernels in one relocatable file, with what it takes to compile them again.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "runtime/programs/binary.hpp"

namespace kiln::runtime {

struct Bundle {
  struct Entry {
    std::string label;
    Binary binary;
  };
  struct Device {
    std::string name;
    std::string driver;
    std::string identity;
    std::string manifest;
    std::string profile;
    bool is_tuned = false;  // if not, the profile is a copy of the built-in one, and gives way to a later release's
    std::map<std::string, Entry> entries;  // by key
  };

  std::string origin;  // for people; not stored
  std::vector<Device> devices;

  // The part for this device and driver, or else the latest for this device.
  [[nodiscard]] const Device* part_for(const Capabilities& device) const;
  [[nodiscard]] const Binary* find(const std::string& key) const;
  // Why a kernel is not found.
  [[nodiscard]] std::string reason_for_miss(const Capabilities& device, std::string_view label) const;
};

// Whether a file starts as a bundle does. It may still be damaged.
bool looks_like_bundle(const std::filesystem::path& path);

// These throw InvalidArgument with the cause.
Bundle parse_bundle(std::string_view bytes, std::string origin);
Bundle read_bundle(const std::filesystem::path& path);
void write_bundle(const std::filesystem::path& path, const Bundle& bundle);

}  // namespace kiln::runtime
