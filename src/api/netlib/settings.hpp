// What the environment tells the host BLAS.
#pragma once

#include <cstdint>
#include <optional>

namespace kiln::netlib {

enum class Mode { automatic, always, never };

// The variables of docs/host.md.
struct Settings {
  Mode mode = Mode::automatic;
  bool names_device = false;
  bool shares_memory = true;
  std::optional<std::int64_t> memory_cap{};

  // Throws InvalidArgument, naming the variable, for a value that makes no sense.
  static Settings from_environment();
};

}  // namespace kiln::netlib
