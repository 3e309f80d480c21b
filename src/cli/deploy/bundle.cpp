// `kiln bundle`: lists what a bundle holds for each of its devices.
#include "runtime/caches/bundle.hpp"

#include <algorithm>
#include <sstream>

#include "cli/commands.hpp"
#include "cli/units.hpp"
#include "runtime/files.hpp"

namespace kiln::cli {
namespace {

using runtime::Bundle;

void print_manifest(const std::string& text) {
  constexpr std::size_t widest = 100;  // a formula takes thousands of letters
  fmt::print("  manifest\n");
  std::istringstream lines(runtime::tidy_text(text, "the manifest"));
  for (std::string line; std::getline(lines, line);) {
    if (line.empty() || line.starts_with('#')) continue;
    fmt::print("    {:.{}}{}\n", line, widest, line.size() > widest ? "..." : "");
  }
}

void print_kernels(const Bundle::Device& device) {
  std::vector<std::pair<std::string_view, double>> kernels;
  for (const auto& [key, entry] : device.entries) kernels.emplace_back(entry.label, entry.binary.size());
  std::ranges::sort(kernels);
  fmt::print("  kernels   {}\n", kernels.size());
  for (const auto& [label, bytes] : kernels) fmt::print("    {:>9}  {}\n", in_bytes(bytes), label);
}

}  // namespace

void list_bundle(const std::filesystem::path& file) {
  const Bundle bundle = runtime::read_bundle(file);
  fmt::print("{}: {}\n", bundle.origin, in_bytes(static_cast<double>(std::filesystem::file_size(file))));
  for (const Bundle::Device& device : bundle.devices) {
    fmt::print("\nDevice: {}\n  driver    {}\n  profile   {}\n", device.name, device.driver,
               device.is_tuned ? "tuned" : "built-in");
    print_manifest(device.manifest);
    print_kernels(device);
  }
}

}  // namespace kiln::cli
