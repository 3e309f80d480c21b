#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace kiln::runtime {

// ASCII only, so that the locale has no say.
std::string lower_case(std::string_view text);

// The lower-case words of a list that a user typed, separated by commas, semicolons or white space.
std::vector<std::string> words(std::string_view list);

}  // namespace kiln::runtime
