// What Linux does not share with other POSIX systems.
#include <sched.h>

#include <fstream>
#include <sstream>

#include "platform/libraries.hpp"
#include "platform/linux/elf.hpp"
#include "platform/posix/folders.hpp"
#include "platform/process.hpp"

namespace kiln::platform {
namespace fs = std::filesystem;
namespace {

// By the XDG Base Directory Specification.
fs::path xdg_folder(const char* name, const char* below_home) {
  const fs::path chosen = folder_in(name);
  return chosen.empty() ? folder_in("HOME", below_home) : chosen;
}

}  // namespace

fs::path user_cache_folder() { return xdg_folder("XDG_CACHE_HOME", ".cache"); }
fs::path user_settings_folder() { return xdg_folder("XDG_CONFIG_HOME", ".config"); }

std::vector<std::string> library_files(const std::string& name, int version) {
  return {"lib" + name + ".so." + std::to_string(version), "lib" + name + ".so"};
}

std::vector<std::string> loaded_libraries() {
  std::vector<std::string> paths;
  for_each_elf_library([&](const dl_phdr_info& library) { paths.emplace_back(library.dlpi_name); });
  return paths;
}

std::size_t loaded_library_count() {
  std::size_t count = 0;
  for_each_elf_library([&](const dl_phdr_info& /*library*/) { ++count; });
  return count;
}

// The kernel's flags are the seventh field after the program's name, which may itself hold a parenthesis.
bool is_forked_copy() {
  constexpr unsigned forked_without_exec = 0x40;
  std::string status;
  std::getline(std::ifstream("/proc/self/stat"), status, '\0');
  std::istringstream fields(status.substr(status.rfind(')') + 1));
  std::string field;
  for (int skipped = 0; skipped < 6; ++skipped) fields >> field;
  unsigned flags = 0;
  fields >> flags;
  return (flags & forked_without_exec) != 0;
}

int usable_cores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof(cores), &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

const char* driver_advice() { return "install your GPU's driver, or PoCL (pocl-opencl-icd)"; }

}  // namespace kiln::platform
