// The routines that a user names for building ahead of time, and their kernels.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "plan/profile.hpp"
#include "runtime/precompile.hpp"

namespace kiln::routines {

class Selection {
 public:
  // Throws InvalidArgument for a word that names nothing, and Unsupported for a routine that the device cannot run.
  // Families and groups leave such routines out.
  Selection(std::string_view text, const runtime::Capabilities& device);

  // Every kernel that the routines can use under this profile, once each.
  [[nodiscard]] std::vector<runtime::KeyedSource> sources(const plan::Profile& profile) const;

  struct Routine {
    std::string_view group;
    std::string_view family;
    std::string_view name;
    bool needs_double;
    std::function<void(const plan::Profile&, std::vector<runtime::KeyedSource>&)> add_sources;
  };

 private:
  std::vector<Routine> routines_;
};

}  // namespace kiln::routines
