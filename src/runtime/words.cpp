// Word lists and spelling suggestions, in ASCII whatever the locale.
#include "runtime/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <locale>

namespace kiln::runtime {
namespace {

// Whether so many insertions, deletions, changes or swaps of neighbours turn one word into the other.
bool is_within(std::string_view from, std::string_view to, int edits) {
  for (; !from.empty() && !to.empty() && from.front() == to.front(); to.remove_prefix(1)) from.remove_prefix(1);
  if (from.empty() || to.empty()) return std::ssize(from) + std::ssize(to) <= edits;
  if (edits == 0) return false;
  const auto after = [&](int first, int second) { return is_within(from.substr(first), to.substr(second), edits - 1); };
  const bool is_swapped = from.size() > 1 && to.size() > 1 && from[0] == to[1] && from[1] == to[0];
  return after(0, 1) || after(1, 0) || after(1, 1) || (is_swapped && after(2, 2));
}

std::size_t shared_start(std::string_view word, std::span<const std::string_view> others) {
  for (const std::string_view other : others) {
    word = word.substr(0, std::ranges::mismatch(word, other).in1 - word.begin());
  }
  return word.size();
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = std::tolower(letter, std::locale::classic());
  return lower;
}

std::vector<std::string> words(std::string_view list) {
  constexpr std::string_view separators = ",; \t\r\n";
  std::vector<std::string> found;
  for (std::size_t start = list.find_first_not_of(separators); start != std::string_view::npos;) {
    const std::size_t end = list.find_first_of(separators, start);
    found.push_back(lower_case(list.substr(start, end - start)));
    start = list.find_first_not_of(separators, end);
  }
  return found;
}

std::string plain_words(std::string_view text) { return fmt::to_string(fmt::join(words(text), " ")); }

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
  constexpr std::size_t most_named = 3, longest_word = 80;
  if (word.size() > longest_word) return "";
  const std::string typed = lower_case(word);
  // Most of a word must be right, or "no" would get "on". What all the words start with, as KILN_, proves nothing.
  const int most_edits = word.size() < 3 ? 0 : word.size() - shared_start(word, known) < 5 ? 1 : 2;
  for (int edits = 0; edits <= most_edits; ++edits) {
    std::vector<std::string_view> near;
    for (const std::string_view each : known) {
      if (is_within(typed, lower_case(each), edits) && std::ranges::count(near, each) == 0) near.push_back(each);
    }
    near.resize(std::min(near.size(), most_named));
    if (!near.empty()) return fmt::format("; did you mean {}?", fmt::join(near, " or "));
  }
  return "";
}

}  // namespace kiln::runtime
