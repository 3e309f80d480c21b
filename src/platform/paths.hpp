// Paths as text. Ours is UTF-8, whatever a Windows program has as its code page.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace kiln::platform {

inline std::filesystem::path path_from(std::string_view text) { return std::u8string(text.begin(), text.end()); }

inline std::string text_of(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

}  // namespace kiln::platform
