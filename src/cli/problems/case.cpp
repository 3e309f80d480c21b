// Reads and writes cases.
#include "cli/problems/case.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <iterator>
#include <span>
#include <sstream>

#include "generator/formula/rules.hpp"
#include "generator/types.hpp"
#include "platform/decimals.hpp"
#include "runtime/words.hpp"

namespace kiln::cli {
namespace {

constexpr std::string_view op_letters = "ntc";  // in the order of Op

constexpr auto keys = std::to_array<std::string_view>(
    {"side", "uplo", "diag", "band", "offset", "pad", "inc", "beta", "storage", "batch", "operands", "mode", "data"});

// In the order of their enums.
using Choices = std::array<std::string_view, 2>;
constexpr Choices sides{"left", "right"}, triangles{"upper", "lower"}, diagonals{"non-unit", "unit"};
constexpr auto addressings = std::to_array<std::string_view>({"strided", "table", "mixed"});
constexpr auto modes = std::to_array<std::string_view>({"standard", "tf32", "split"});
constexpr auto kinds_of_data = std::to_array<std::string_view>({"uniform", "wide", "cancelling"});

template <class Enum>
Enum choose(std::string_view key, std::string_view value, std::span<const std::string_view> choices) {
  const auto found = std::ranges::find(choices, runtime::lower_case(value));
  if (found == choices.end()) {
    throw UsageError("{} is \"{:.40}\", but must be {} or {}{}", key, value,
                     fmt::join(choices.first(choices.size() - 1), ", "), choices.back(),
                     runtime::suggestion(value, choices));
  }
  return Enum(found - choices.begin());
}

template <class Value>
std::optional<Value> to_number(std::string_view text) {
  Value value{};
  const auto [end, error] = platform::read_decimal(text.data(), text.data() + text.size(), value);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

int64_t integer(std::string_view what, std::string_view text, int64_t least) {
  const auto value = to_number<int64_t>(text);
  if (!value || *value < least || *value > largest_size) {
    throw UsageError("{} is \"{:.40}\", but must be a whole number from {} to {}", what, text, least, largest_size);
  }
  return *value;
}

std::vector<int64_t> integers(std::string_view what, std::string_view list, char separator, int64_t least) {
  std::vector<int64_t> values;
  for (std::size_t start = 0; start <= list.size();) {
    const std::size_t end = std::min(list.find(separator, start), list.size());
    values.push_back(integer(what, list.substr(start, end - start), least));
    start = end + 1;
  }
  return values;
}

bool is_option(std::string_view word) { return word.find('=') != std::string_view::npos; }
bool starts_with_letter(std::string_view word) { return word.front() >= 'a' && word.front() <= 'z'; }

[[noreturn]] void refuse_form(const Case& parsed) {
  const std::size_t transposes = parsed.routine->transposes;
  throw UsageError("{0} is written \"{0} {1}{2}\"{3}", parsed.routine->name,
                   transposes != 0 ? fmt::format("[{}] ", std::string(transposes, 'N')) : "", parsed.routine->sizes,
                   transposes != 0 ? ", with N, T or C for each transpose" : "");
}

// One number stands for all the sizes. Those that have the same letter in the routine's form must be equal.
std::vector<int64_t> sizes_of(const Case& parsed, std::string_view word) {
  std::string letters(parsed.routine->sizes);
  std::erase(letters, 'x');
  std::vector<int64_t> sizes = integers("a size of " + parsed.routine->name, word, 'x', 1);
  if (sizes.size() == 1) sizes.resize(letters.size(), sizes.front());
  if (sizes.size() != letters.size()) refuse_form(parsed);
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    if (sizes[i] != sizes[letters.find(letters[i])]) refuse_form(parsed);
  }
  return sizes;
}

[[noreturn]] void refuse_routine(std::string_view word) {
  std::vector<std::string_view> names, listed;
  for (const Routine& known : all_routines()) {
    names.emplace_back(known.name);
    if (!known.is_fused()) listed.emplace_back(known.name);
  }
  const std::string listing =
      fmt::format("; the routines are {}, and fused kernels such as z.caxpby", fmt::join(listed, " "));
  const std::string nearest = runtime::suggestion(word, names);
  throw UsageError("\"{:.40}\" is not a routine{}", word, nearest.empty() ? listing : nearest);
}

using Word = std::vector<std::string>::const_iterator;

// Moves `word` past the case.
Case parse_case(Word& word, Word end) {
  Case parsed{find_routine(*word)};
  if (parsed.routine == nullptr) refuse_routine(*word);
  ++word;

  parsed.transposes.assign(parsed.routine->transposes, Op::none);
  const bool has_sizes = !parsed.routine->sizes.empty();
  if (has_sizes && word != end && starts_with_letter(*word)) {
    if (word->size() != parsed.transposes.size() || word->find_first_not_of(op_letters) != std::string::npos) {
      refuse_form(parsed);
    }
    std::ranges::transform(*word++, parsed.transposes.begin(), [](char letter) { return Op(op_letters.find(letter)); });
  }

  if (has_sizes && word == end) refuse_form(parsed);
  if (has_sizes) parsed.sizes = sizes_of(parsed, *word++);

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
  } else if (key == "pad") {
    pads = integers("a pad", value, ',', 0);
  } else if (key == "inc") {
    increments = integers("an increment", value, ',', -largest_size);
    if (std::ranges::count(increments, 0) != 0) throw UsageError("an increment must not be 0");
  } else if (key == "beta") {
    beta = to_number<double>(value);
    if (!beta || !(std::abs(*beta) <= 1)) {
      throw UsageError("beta is \"{:.40}\", but must be a number from -1 to 1, or repeated calls overflow", value);
    }
  } else if (key == "band") {
    band = integers("a width of the band", value, ',', 0);
  } else if (key == "side") {
    side = choose<Side>(key, value, sides);
  } else if (key == "uplo") {
    uplo = choose<Uplo>(key, value, triangles);
  } else if (key == "diag") {
    diag = choose<Diag>(key, value, diagonals);
  } else if (key == "storage") {
    storage = value;
    narrow_storage(storage, Type::float32);  // refuses any other word
  } else if (key == "batch") {
    batch = integer("batch", value, 1);
  } else if (key == "operands") {
    operands = choose<Addressing>(key, value, addressings);
  } else if (key == "mode") {
    mode = choose<ComputeMode>(key, value, modes);
  } else if (key == "data") {
    data = choose<Data>(key, value, kinds_of_data);
  } else {
    throw UsageError("\"{:.40}\" is not an option of a case; the options are {} and {}{}", key,
                     fmt::join(keys.begin(), keys.end() - 1, ", "), keys.back(), runtime::suggestion(key, keys));
  }
}

std::vector<std::pair<std::string_view, std::string>> CaseOptions::given() const {
  std::vector<std::pair<std::string_view, std::string>> all;
  if (side) all.emplace_back("side", sides.at(static_cast<std::size_t>(*side)));
  if (uplo) all.emplace_back("uplo", triangles.at(static_cast<std::size_t>(*uplo)));
  if (diag) all.emplace_back("diag", diagonals.at(static_cast<std::size_t>(*diag)));
  if (!band.empty()) all.emplace_back("band", fmt::to_string(fmt::join(band, ",")));
  if (!offsets.empty()) all.emplace_back("offset", fmt::to_string(fmt::join(offsets, ",")));
  if (!pads.empty()) all.emplace_back("pad", fmt::to_string(fmt::join(pads, ",")));
  if (!increments.empty()) all.emplace_back("inc", fmt::to_string(fmt::join(increments, ",")));
  if (beta) all.emplace_back("beta", fmt::to_string(*beta));
  if (!storage.empty()) all.emplace_back("storage", storage);
  if (batch) all.emplace_back("batch", fmt::to_string(*batch));
  if (operands) all.emplace_back("operands", addressings.at(static_cast<std::size_t>(*operands)));
  if (mode) all.emplace_back("mode", modes.at(static_cast<std::size_t>(*mode)));
  if (data) all.emplace_back("data", kinds_of_data.at(static_cast<std::size_t>(*data)));
  return all;
}

CaseOptions CaseOptions::or_else(const CaseOptions& defaults) const {
  CaseOptions merged = defaults;
  for (const auto& [key, value] : given()) merged.set(key, value);
  return merged;
}

std::string Case::text() const {
  if (sizes.empty()) return routine->name;
  std::string letters;
  for (const Op op : transposes) letters += "NTC"[static_cast<int>(op)];
  return fmt::format("{} {}{}{}", routine->name, letters, letters.empty() ? "" : " ", fmt::join(sizes, "x"));
}

fused::Storage narrow_storage(std::string_view word, Type type) {
  const bool is_complex = generator::is_complex(type);
  if (word == "half") return is_complex ? Type::complex_float16 : Type::float16;
  if (word == "bfloat16") return is_complex ? Type::complex_bfloat16 : Type::bfloat16;
  for (int reals = 1; reals <= generator::max_block; ++reals) {
    if (!generator::is_block_size(reals) || word != fmt::format("block{}", reals)) continue;
    return is_complex ? fused::Storage::complex_block_scaled(reals) : fused::Storage::block_scaled(reals);
  }
  throw UsageError("storage is \"{:.40}\", but must be half, bfloat16 or blockN, where N is {}{}", word,
                   generator::block_sizes,
                   runtime::suggestion(word, std::to_array<std::string_view>({"half", "bfloat16"})));
}

std::vector<Case> parse_cases(std::string_view text) {
  std::istringstream stream(runtime::lower_case(text));
  const std::vector<std::string> words(std::istream_iterator<std::string>(stream), {});
  std::vector<Case> cases;
  for (auto word = words.begin(); word != words.end();) cases.push_back(parse_case(word, words.end()));
  return cases;
}

}  // namespace kiln::cli
