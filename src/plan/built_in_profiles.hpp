// The tuning values that the library brings for each family of GPUs.
#pragma once

#include <string_view>

namespace kiln::plan {

// The text of a file of profiles/, which is compiled into the library.
std::string_view built_in_profile(std::string_view name);

}  // namespace kiln::plan
