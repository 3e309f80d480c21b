// Parses words, amounts, switches and paths from the environment.
#include "runtime/devices/variable.hpp"

#include <fmt/ranges.h>

#include <charconv>

#include "platform/compiler.hpp"
#include "platform/environment.hpp"
#include "platform/paths.hpp"
#include "runtime/failure.hpp"
#include "runtime/words.hpp"

namespace kiln::runtime {

std::string Variable::text() const { return platform::variable(name); }

std::string Variable::tidied() const { return plain_words(text()); }

std::string Variable::choice(const std::vector<std::string_view>& choices) const {
  std::string word = tidied();
  if (word.empty() || std::ranges::count(choices, word) != 0) return word;
  const std::string rule =
      choices.size() > 3 ? fmt::format("one of {}", fmt::join(choices, ", "))
                         : fmt::format("{} or {}", fmt::join(choices.begin(), choices.end() - 1, ", "), choices.back());
  refuse(rule, suggestion(word, choices));
}

std::optional<std::int64_t> Variable::amount(std::int64_t least) const {
  const std::string typed = tidied();
  if (typed.empty()) return std::nullopt;
  std::int64_t number = 0;
  const auto [unit_start, error] = std::from_chars(typed.data(), typed.data() + typed.size(), number);
  std::string_view unit = unit_start;
  if (unit.starts_with(' ')) unit.remove_prefix(1);
  std::int64_t factor = unit.empty() ? 1 : 0;
  std::int64_t unit_factor = 1;
  for (const std::string prefix : {"k", "m", "g"}) {
    unit_factor *= 1024;
    if (unit == prefix || unit == prefix + "b" || unit == prefix + "ib") factor = unit_factor;
  }
  if (error != std::errc() || factor == 0 || platform::multiply_overflows(number, factor, number) || number < least) {
    refuse(fmt::format("a whole number of at least {}, which may end in K, M or G", least));
  }
  return number;
}

bool Variable::is_on(bool usual) const {
  const std::string value = tidied();
  if (value.empty()) return usual;
  return value == "1" || (value != "0" && choice({"on", "off"}) == "on");
}

std::filesystem::path Variable::path() const {
  return text().empty() ? std::filesystem::path() : platform::absolute_path(platform::path_from(text()));
}

void Variable::refuse(std::string_view rule, std::string_view suggestion) const {
  fail<InvalidArgument>(CL_INVALID_VALUE, "{} is \"{:.80}\", but must be {}{}", name, text(), rule, suggestion);
}

}  // namespace kiln::runtime
