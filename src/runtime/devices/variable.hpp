// Reads an environment variable as people type it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace kiln::runtime {

// An empty variable counts as unset, and one that makes no sense throws InvalidArgument.
struct Variable {
  const char* name;

  [[nodiscard]] std::string text() const;
  // In lower case, with one space between its words.
  [[nodiscard]] std::string tidied() const;
  // A whole number with an optional binary unit: 64, 16K, 256 MiB.
  [[nodiscard]] std::optional<std::int64_t> amount(std::int64_t least) const;
  [[nodiscard]] bool is_on(bool usual) const;
  // Absolute, because the program may change its working folder later.
  [[nodiscard]] std::filesystem::path path() const;

  [[noreturn]] void refuse(std::string_view rule) const;
};

}  // namespace kiln::runtime
