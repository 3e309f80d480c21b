// The one part of selection.hpp that every call needs.
#pragma once

#include <string>

namespace kiln::routines {

// Throws InvalidArgument unless the text is a manifest for some device.
void require_manifest(const std::string& text, const std::string& origin);

}  // namespace kiln::routines
