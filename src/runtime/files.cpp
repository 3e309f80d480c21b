// Reads and replaces whole files, and tidies the text that people write in them.
#include "runtime/files.hpp"

#include <algorithm>
#include <random>

#include "platform/paths.hpp"
#include "runtime/failure.hpp"

namespace kiln::runtime {
namespace fs = std::filesystem;
namespace {

template <class Action>
auto attempt(std::string_view verb, const fs::path& path, Action action) {
  try {
    return action();
  } catch (const std::system_error& error) {
    fail<InvalidArgument>(CL_INVALID_VALUE, "cannot {} {}: {}", verb, platform::text_of(path), error.code().message());
  }
}

void require_within(std::uint64_t bytes, std::size_t limit, std::string_view origin) {
  if (bytes > limit)
    fail<InvalidArgument>(CL_INVALID_VALUE, "{} has {} bytes, but the limit is {}", origin, bytes, limit);
}

}  // namespace

File::File(const fs::path& path, Mode mode) : file_(attempt("open", path, [&] { return platform::File(path, mode); })) {
  if (!file_.is_regular()) fail<InvalidArgument>(CL_INVALID_VALUE, "{} is not a regular file", platform::text_of(path));
}

std::string File::head(std::size_t bytes) const {
  return attempt("read", file_.path(), [&] { return file_.head(bytes); });
}

std::string File::contents(std::size_t limit) const {
  require_within(file_.size(), limit, platform::text_of(file_.path()));
  return head(limit);
}

void File::append(std::string_view bytes, std::uint64_t limit) const {
  limit = std::min(limit, platform::max_file_bytes());
  if (file_.size() + bytes.size() > limit) {
    fail<InvalidArgument>(CL_INVALID_VALUE, "cannot write {}: it would pass the limit of {} bytes",
                          platform::text_of(file_.path()), limit);
  }
  attempt("write", file_.path(), [&] { file_.append(bytes); });
}

void File::replace(const fs::path& other) const {
  attempt("write", other, [&] { file_.replace(other); });
}

void replace_file(const fs::path& path, std::initializer_list<std::string_view> parts, File::Mode mode) {
  const fs::path draft = fs::path(path) += fmt::format("{}{:08x}", draft_mark, std::random_device()());
  const File file(draft, mode);
  try {
    for (const std::string_view part : parts) file.append(part);
    file.replace(path);
  } catch (...) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw;
  }
}

std::string tidy_text(std::string_view text, std::string_view origin) {
  require_within(text.size(), max_text_bytes, origin);
  if (text.find('\0') != std::string_view::npos) {
    fail<InvalidArgument>(CL_INVALID_VALUE, "{} is not UTF-8 text", origin);
  }
  // A mark may come in the middle, where files were joined.
  constexpr std::pair<std::string_view, std::string_view> replacements[] = {
      {"\xEF\xBB\xBF", ""}, {"\xC2\xA0", " "}, {"\r\n", "\n"}, {"\r", "\n"}};
  std::string tidy;
  while (!text.empty()) {
    const auto* const found = std::find_if(std::begin(replacements), std::end(replacements),
                                           [&](const auto& pair) { return text.starts_with(pair.first); });
    const bool is_plain = found == std::end(replacements);
    tidy += is_plain ? text.substr(0, 1) : found->second;
    text.remove_prefix(is_plain ? 1 : found->first.size());
  }
  return tidy;
}

std::string read_text(const fs::path& path) {
  return tidy_text(File(path).contents(max_text_bytes), platform::text_of(path));
}

}  // namespace kiln::runtime
