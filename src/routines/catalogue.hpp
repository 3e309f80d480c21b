// Every routine that a user can name, and the kernels that it can run.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "routines/variants.hpp"

namespace kiln::routines {

// The kernels that a front runs on a routine's behalf, beside the routine's own.
enum class Helpers {
  none,
  of_c,             // conversions of the 16-bit scalars of the handle API
  of_c_and_python,  // also temporary copies, zeros for new outputs, and the routines that Python chooses among
};

struct CatalogueEntry {
  std::string_view group{};
  std::string_view family{};
  std::string_view name{};
  bool needs_double = false;
  // These add the kernels that are not there yet.
  std::function<void(const plan::Profile&, Sources&)> add_sources;
  std::function<void(const plan::Profile&, Helpers, Sources&)> add_helpers = [](auto&&...) {};
};

// Fused kernels sum in double where the device has it.
std::vector<CatalogueEntry> catalogue(bool has_double);

// A user's own formula, which no word names.
CatalogueEntry entry_for(generator::Formula formula);

// The same as the epilogue of a routine. Throws std::invalid_argument if it cannot be that.
CatalogueEntry entry_for_epilogue(std::string_view routine, generator::Formula formula);

}  // namespace kiln::routines
