// Every routine that a user can name, and the kernels that it can run.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "generator/formula.hpp"
#include "plan/profile.hpp"
#include "runtime/precompile.hpp"

namespace kiln::routines {

using Sources = std::vector<runtime::KeyedSource>;

struct CatalogueEntry {
  std::string_view group{};
  std::string_view family{};
  std::string_view name{};
  bool needs_double = false;
  // Adds the kernels that are not there yet.
  std::function<void(const plan::Profile&, Sources&)> add_sources;
};

// Fused kernels sum in double where the device has it.
std::vector<CatalogueEntry> catalogue(bool has_double);

// A user's own formula, which no word names.
CatalogueEntry entry_for(generator::Formula formula);

// The same as the epilogue of a routine. Throws std::invalid_argument if it cannot be that.
CatalogueEntry entry_for_epilogue(std::string_view routine, generator::Formula formula);

bool has_key(const Sources& sources, std::uint64_t key);

}  // namespace kiln::routines
