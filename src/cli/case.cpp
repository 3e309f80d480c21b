#include "cli/case.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iterator>
#include <sstream>

#include "cli/routines.hpp"
#include "runtime/words.hpp"

namespace kiln::cli {
namespace {

constexpr std::string_view op_letters = "ntc";  // in the order of Op

template <class Value>
std::optional<Value> to_number(std::string_view text) {
  Value value{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

std::vector<std::int64_t> integers(std::string_view what, std::string_view list, char separator, std::int64_t least) {
  std::vector<std::int64_t> values;
  for (std::size_t start = 0; start <= list.size();) {
    const std::size_t end = std::min(list.find(separator, start), list.size());
    const std::string_view text = list.substr(start, end - start);
    const auto value = to_number<std::int64_t>(text);
    if (!value || *value < least || *value > largest_size) {
      throw UsageError("{} is \"{:.40}\", but must be a whole number from {} to {}", what, text, least, largest_size);
    }
    values.push_back(*value);
    start = end + 1;
  }
  return values;
}

bool is_option(std::string_view word) { return word.find('=') != std::string_view::npos; }
bool starts_with_letter(std::string_view word) { return word.front() >= 'a' && word.front() <= 'z'; }

[[noreturn]] void refuse_form(const Case& parsed) {
  const std::size_t transposes = parsed.routine->transposes;
  throw UsageError("{0} is written \"{0} {1}{2}\"{3}", parsed.name,
                   transposes != 0 ? fmt::format("[{}] ", std::string(transposes, 'N')) : "", parsed.routine->sizes,
                   transposes != 0 ? ", with N, T or C for each transpose" : "");
}

using Word = std::vector<std::string>::const_iterator;

// Moves `word` past the case.
Case parse_case(Word& word, Word end) {
  std::optional<Case> found = find_routine(*word);
  if (!found) {
    throw UsageError("\"{:.40}\" is not a routine; the routines are {}", *word, fmt::join(routine_names(), " "));
  }
  Case& parsed = *found;
  ++word;

  parsed.transposes.assign(parsed.routine->transposes, Op::none);
  if (word != end && starts_with_letter(*word)) {
    if (word->size() != parsed.transposes.size() || word->find_first_not_of(op_letters) != std::string::npos) {
      refuse_form(parsed);
    }
    std::ranges::transform(*word++, parsed.transposes.begin(), [](char letter) { return Op(op_letters.find(letter)); });
  }

  if (word == end || std::ranges::count(*word, 'x') != std::ranges::count(parsed.routine->sizes, 'x')) {
    refuse_form(parsed);
  }
  parsed.sizes = integers("a size of " + parsed.name, *word++, 'x', 1);

  for (; word != end && is_option(*word); ++word) {
    const std::size_t equals = word->find('=');
    parsed.options.set(word->substr(0, equals), word->substr(equals + 1));
  }
  return parsed;
}

}  // namespace

void CaseOptions::set(std::string_view key, std::string_view value) {
  if (key == "offset") {
    offsets = integers("an offset", value, ',', 0);
  } else if (key == "inc") {
    increments = integers("an increment", value, ',', -largest_size);
    if (std::ranges::count(increments, 0) != 0) throw UsageError("an increment must not be 0");
  } else if (key == "beta") {
    beta = to_number<double>(value);
    if (!beta || !(std::abs(*beta) <= 1)) {
      throw UsageError("beta is \"{:.40}\", but must be a number from -1 to 1, or repeated calls overflow", value);
    }
  } else {
    throw UsageError("\"{:.40}\" is not an option of a case; the options are offset, inc and beta", key);
  }
}

std::string Case::text() const {
  std::string letters;
  for (const Op op : transposes) letters += "NTC"[static_cast<int>(op)];
  return fmt::format("{} {}{}{}", name, letters, letters.empty() ? "" : " ", fmt::join(sizes, "x"));
}

std::vector<Case> parse_cases(std::string_view text) {
  std::istringstream stream(runtime::lower_case(text));
  const std::vector<std::string> words(std::istream_iterator<std::string>(stream), {});
  std::vector<Case> cases;
  for (auto word = words.begin(); word != words.end();) cases.push_back(parse_case(word, words.end()));
  return cases;
}

}  // namespace kiln::cli
