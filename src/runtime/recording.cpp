#include "runtime/recording.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <xxhash.h>

#include <sstream>

#include "runtime/files.hpp"

namespace kiln::runtime {
namespace {

constexpr std::string_view heading = "# A KilnBLAS manifest. Each line has a routine and a kernel that it used.\n";

void add_line(const std::filesystem::path& manifest, const std::string& line) {
  const File file(manifest, O_RDWR | O_CREAT | O_APPEND);
  flock(file.descriptor(), LOCK_EX);  // without locks, the worst is a line that stands twice
  const std::string text = tidy_text(file.contents(max_text_bytes), manifest.string());
  if (fmt::format("\n{}", text).find(fmt::format("\n{}", line)) != std::string::npos) return;
  file.write(std::string(text.empty() ? heading : text.ends_with('\n') ? "" : "\n") + line);
}

}  // namespace

void Recording::note_selection(std::string_view text) const {
  if (manifest_.empty()) return;
  std::istringstream lines(tidy_text(text, "the selection"));
  for (std::string line; std::getline(lines, line);) {
    if (!line.empty()) add_line(manifest_, line + '\n');
  }
}

void Recording::note_once(std::string_view routine, const Source* kernel) {
  const std::uint64_t pair = XXH3_64bits_withSeed(routine.data(), routine.size(), std::hash<const Source*>()(kernel));
  if (written_.contains(pair)) return;
  add_line(manifest_, fmt::format("{}:{}\n", routine, kernel != nullptr ? fmt::format(" {}", kernel->label) : ""));
  written_.insert(pair);
}

}  // namespace kiln::runtime
