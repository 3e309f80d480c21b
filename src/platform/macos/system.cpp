// What macOS does not share with other POSIX systems.
#include <mach-o/dyld.h>

#include <algorithm>
#include <thread>

#include "platform/libraries.hpp"
#include "platform/posix/folders.hpp"
#include "platform/process.hpp"

namespace kiln::platform {

std::filesystem::path user_cache_folder() { return folder_in("HOME", "Library/Caches"); }
std::filesystem::path user_settings_folder() { return folder_in("HOME", "Library/Application Support"); }

std::vector<std::string> library_files(const std::string& name, int version) {
  return {"lib" + name + "." + std::to_string(version) + ".dylib", "lib" + name + ".dylib"};
}

std::vector<std::string> loaded_libraries() {
  std::vector<std::string> paths;
  for (std::uint32_t i = 0; const char* const path = _dyld_get_image_name(i); ++i) paths.emplace_back(path);
  return paths;
}

std::size_t loaded_library_count() { return _dyld_image_count(); }

bool is_forked_copy() { return false; }

int usable_cores() { return static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U)); }

const char* driver_advice() { return "macOS brings its own driver, but a virtual machine may have no device for it"; }

}  // namespace kiln::platform
