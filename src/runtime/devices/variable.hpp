// Reads an environment variable as people type it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/devices/variable_names.hpp"

namespace kiln::runtime {

// An empty variable counts as unset, and one that makes no sense throws InvalidArgument.
struct Variable {
  const char* name;

  consteval Variable(const char* name) : name(name) {
    const std::string_view wanted = name;
    if (wanted.starts_with(variable_prefix) && std::ranges::count(variable_names, wanted) == 0) {
      throw std::logic_error("add this variable to variable_names");
    }
  }

  [[nodiscard]] std::string text() const;
  // In lower case, with one space between its words.
  [[nodiscard]] std::string tidied() const;
  // One of these words, or empty if it is unset.
  [[nodiscard]] std::string choice(const std::vector<std::string_view>& choices) const;
  // A whole number with an optional binary unit: 64, 16K, 256 MiB.
  [[nodiscard]] std::optional<std::int64_t> amount(std::int64_t least) const;
  [[nodiscard]] bool is_on(bool usual) const;
  // Absolute, because the program may change its working folder later.
  [[nodiscard]] std::filesystem::path path() const;

  [[noreturn]] void refuse(std::string_view rule, std::string_view suggestion = "") const;
};

}  // namespace kiln::runtime
