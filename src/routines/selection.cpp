#include "routines/selection.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <locale>
#include <sstream>

#include "generator/formula/line.hpp"
#include "platform/paths.hpp"
#include "routines/names.hpp"
#include "runtime/files.hpp"
#include "runtime/words.hpp"

namespace kiln::routines {
namespace {

using runtime::fail;

bool is_named(const CatalogueEntry& routine, std::string_view word) {
  if (word == "matmul") return !routine.name.empty() && std::ranges::count(names_of("gemm"), routine.name) != 0;
  if (word == "dotu" || word == "dotc") word = "dot";  // the C++ API's other names for the family
  if (word == "dotu_batch" || word == "dotc_batch") word = "dot_batch";
  return word == "all" || word == routine.group || word == routine.family || word == routine.name;
}

[[noreturn]] void refuse_word(const std::string& word, const std::string& place,
                              const std::vector<CatalogueEntry>& routines) {
  std::vector<std::string_view> known{"all", "matmul", "dotu", "dotc", "dotu_batch", "dotc_batch"};
  for (const CatalogueEntry& routine : routines) {
    if (!routine.name.empty()) known.insert(known.end(), {routine.name, routine.family, routine.group});
  }
  fail<InvalidArgument>(CL_INVALID_VALUE,
                        "{}: \"{:.40}\" is no routine (sgemm), family (gemm) or group (level3, all){}", place, word,
                        runtime::suggestion(word, known));
}

struct Line {
  std::vector<std::string> words;
  bool is_whole;  // it has no colon
  std::string label;

  explicit Line(std::string_view text) {
    text = text.substr(0, text.find('#'));
    const std::size_t colon = text.find(':');
    words = runtime::words(text.substr(0, colon));
    is_whole = colon == std::string_view::npos;
    if (!is_whole) label = runtime::plain_words(text.substr(colon + 1));
  }

  [[nodiscard]] bool is_formula() const {
    return !words.empty() && (words.front() == "formula" || words.front() == "epilogue");
  }
};

// Labels vary with the device, profile and release. All start with a letter, and most with a routine or a precision.
bool is_typical_label(const std::string& label, const std::vector<CatalogueEntry>& routines) {
  const std::string first = runtime::words(label).front();
  const bool is_precision = first == "s" || first == "d" || first == "c" || first == "z";
  const auto is_first = [&](const CatalogueEntry& each) { return first == each.name || first == each.family; };
  return is_precision || std::ranges::any_of(routines, is_first);
}

std::string label_of(const runtime::KeyedSource& keyed) { return runtime::plain_words(keyed.source.label); }

// A label that the routine lacks was recorded with another device, profile or release. Which kernel stands for it here
// is unknown, so the routine gets them all.
Sources narrowed(Sources all, const Sources& general, const std::set<std::string>& labels) {
  for (const std::string& label : labels) {
    if (std::ranges::find(all, label, label_of) == all.end()) return all;
  }
  std::erase_if(all,
                [&](const auto& keyed) { return !labels.contains(label_of(keyed)) && !has_key(general, keyed.key); });
  return all;
}

}  // namespace

Manifest read_manifest(const std::filesystem::path& path) {
  return {runtime::read_text(path), platform::text_of(path)};
}

Manifest manifest_or_selection(const std::string& value, const std::string& origin) {
  const std::vector<CatalogueEntry> routines = catalogue(true);
  const std::vector<std::string> words = runtime::words(value);
  const bool is_list = std::ranges::all_of(words, [&](const std::string& word) {
    return std::ranges::any_of(routines, [&](const CatalogueEntry& routine) { return is_named(routine, word); });
  });
  const bool looks_like_path = std::ranges::any_of(words, [](const std::string& word) {
    return word.find_first_of("/\\") != std::string::npos ||
           word.find('.', 2) != std::string::npos;  // but not z.caxpby
  });
  std::error_code no_file;
  const bool is_path = !is_list && (looks_like_path || std::filesystem::exists(platform::path_from(value), no_file));
  return is_path ? read_manifest(platform::path_from(value)) : Manifest{value, origin};
}

void require_manifest(const std::string& text, const std::string& origin) {
  runtime::Capabilities any_device;
  any_device.double_precision = true;
  std::ignore = Selection({text, origin}, any_device);

  // Comments and labels are free text, so Markdown's headings or a table of timings are selections too.
  const std::vector<CatalogueEntry> routines = catalogue(true);
  bool is_recognised = runtime::words(text).empty();
  std::istringstream lines(text);
  for (std::string each; std::getline(lines, each);) {
    const Line line(each);
    if (line.label.empty() || line.is_formula()) {
      is_recognised |= !line.words.empty();
    } else if (std::isalpha(line.label.front(), std::locale::classic())) {
      is_recognised = is_recognised || is_typical_label(line.label, routines);
    } else {
      fail<InvalidArgument>(CL_INVALID_VALUE, "{}: \"{:.40}\" is no kernel", origin, line.label);
    }
  }
  if (!is_recognised) fail<InvalidArgument>(CL_INVALID_VALUE, "{}: no line selects a routine or a kernel", origin);
}

Selection::Selection(const Manifest& manifest, const runtime::Capabilities& device)
    : routines_(catalogue(device.double_precision)) {
  std::istringstream lines(runtime::tidy_text(manifest.text, manifest.origin));
  int number = 0;
  for (std::string line; std::getline(lines, line);)
    read_line(line, fmt::format("{}:{}", manifest.origin, ++number), device);
}

void Selection::read_line(std::string_view line, const std::string& place, const runtime::Capabilities& device) {
  const Line parts(line);
  const auto& [words, is_whole, label] = parts;
  if (words.empty() && !is_whole)
    fail<InvalidArgument>(CL_INVALID_VALUE, "{}: no routine stands before the colon", place);
  if (parts.is_formula()) return read_formula(words, place, device);
  for (const std::string& word : std::set(words.begin(), words.end())) {
    for (Wish* wish : wishes_for(word, place, device)) {
      wish->is_whole |= is_whole;
      if (!label.empty()) wish->labels.insert(label);
    }
  }
}

// A fused formula differs between devices with and without double, and each takes only its own lines.
void Selection::read_formula(std::span<const std::string> words, const std::string& place,
                             const runtime::Capabilities& device) {
  try {
    const bool is_epilogue = words.front() == "epilogue" && words.size() > 1;
    generator::Formula formula =
        generator::formula_from_text(fmt::to_string(fmt::join(words.subspan(is_epilogue ? 2 : 1), " ")));
    if (formula.needs_double() != device.double_precision) return;
    routines_.push_back(is_epilogue ? entry_for_epilogue(words[1], std::move(formula)) : entry_for(std::move(formula)));
    wishes_[routines_.size() - 1].is_whole = true;
  } catch (const std::invalid_argument& cause) {
    fail<InvalidArgument>(CL_INVALID_VALUE, "{}: {}", place, cause.what());
  }
}

std::vector<Selection::Wish*> Selection::wishes_for(const std::string& word, const std::string& place,
                                                    const runtime::Capabilities& device) {
  std::vector<Wish*> found;
  bool is_known = false;
  for (std::size_t i = 0; i < routines_.size(); ++i) {
    if (!is_named(routines_[i], word)) continue;
    is_known = true;
    if (!routines_[i].needs_double || device.double_precision) {
      found.push_back(&wishes_[i]);
    } else if (word == routines_[i].name) {
      fail<Unsupported>(CL_INVALID_DEVICE, "{}: {} needs double precision, which {} lacks", place, word, device.name);
    }
  }
  if (!is_known) refuse_word(word, place, routines_);
  return found;
}

bool Selection::has(std::string_view name) const {
  return std::ranges::any_of(wishes_, [&](const auto& wish) { return routines_[wish.first].name == name; });
}

Sources Selection::sources(const plan::Profile& profile, Helpers helpers) const {
  const plan::Profile general_profile = plan::general_form(profile);
  Sources sources;
  for (const auto& [index, wish] : wishes_) {
    const auto& add_sources = routines_[index].add_sources;
    routines_[index].add_helpers(wish.is_whole ? profile : general_profile, helpers, sources);
    if (wish.is_whole) {
      add_sources(profile, sources);
      continue;
    }
    Sources all, general;
    add_sources(profile, all);
    add_sources(general_profile, general);
    for (runtime::KeyedSource& keyed : narrowed(std::move(all), general, wish.labels)) {
      if (!has_key(sources, keyed.key)) sources.push_back(std::move(keyed));
    }
  }
  return sources;
}

}  // namespace kiln::routines
