// Splits and compares the words that users type, and suggests a known word for a misspelt one.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kiln::runtime {

// ASCII only, so that the locale has no say.
std::string lower_case(std::string_view text);

// The lower-case words of a list that a user typed, separated by commas, semicolons or white space.
std::vector<std::string> words(std::string_view list);

// The same with one space between them, so that texts compare as people read them.
std::string plain_words(std::string_view text);

// "; did you mean sgemm?" if a known word is a few keystrokes away, else nothing.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

}  // namespace kiln::runtime
