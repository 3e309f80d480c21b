#include "runtime/words.hpp"

#include <locale>

namespace kiln::runtime {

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

}  // namespace kiln::runtime
