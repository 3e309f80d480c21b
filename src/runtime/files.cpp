// Reads and replaces whole files, and tidies the text that people write in them.
#include "runtime/files.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <random>
#include <tuple>

#include "runtime/failure.hpp"

namespace kiln::runtime {
namespace fs = std::filesystem;
namespace {

[[noreturn]] void refuse_file(std::string_view action, const fs::path& path) {
  fail<InvalidArgument>(CL_INVALID_VALUE, "cannot {} {}: {}", action, path.string(),
                        std::generic_category().message(errno));
}

void require_within(std::uint64_t bytes, std::size_t limit, std::string_view origin) {
  if (bytes > limit)
    fail<InvalidArgument>(CL_INVALID_VALUE, "{} has {} bytes, but the limit is {}", origin, bytes, limit);
}

}  // namespace

// Without O_NONBLOCK, opening a pipe would wait for its other end.
File::File(fs::path path, int flags, mode_t mode)
    : path_(std::move(path)), descriptor_(open(path_.c_str(), flags | O_CLOEXEC | O_NONBLOCK, mode)) {
  if (descriptor_ < 0) refuse_file("open", path_);
  struct stat status {};
  if (fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode)) return;
  close(descriptor_);
  fail<InvalidArgument>(CL_INVALID_VALUE, "{} is not a regular file", path_.string());
}

File::~File() { close(descriptor_); }

std::uint64_t File::size() const { return static_cast<std::uint64_t>(lseek(descriptor_, 0, SEEK_END)); }

std::string File::head(std::size_t bytes) const {
  std::string data(std::min<std::uint64_t>(bytes, size()), '\0');
  const ssize_t read = pread(descriptor_, data.data(), data.size(), 0);
  if (read < 0) refuse_file("read", path_);
  data.resize(read);
  return data;
}

std::string File::contents(std::size_t limit) const {
  require_within(size(), limit, path_.string());
  return head(limit);
}

void File::append(std::string_view bytes, std::uint64_t limit) const {
  // A write past the process's limit would end it with SIGXFSZ.
  if (rlimit allowed{}; getrlimit(RLIMIT_FSIZE, &allowed) == 0)
    limit = std::min<std::uint64_t>(limit, allowed.rlim_cur);
  const std::uint64_t old_size = size();
  if (old_size + bytes.size() > limit) {
    fail<InvalidArgument>(CL_INVALID_VALUE, "cannot write {}: it would pass the limit of {} bytes", path_.string(),
                          limit);
  }
  for (std::string_view rest = bytes; !rest.empty();) {
    const ssize_t written = write(descriptor_, rest.data(), rest.size());
    if (written < 0) {
      if (rest.size() != bytes.size()) std::ignore = ftruncate(descriptor_, static_cast<off_t>(old_size));
      refuse_file("write", path_);
    }
    rest.remove_prefix(written);
  }
}

void replace_file(const fs::path& path, std::initializer_list<std::string_view> parts, mode_t mode) {
  const fs::path draft = fmt::format("{}{}{:08x}", path.string(), draft_mark, std::random_device()());
  const File file(draft, O_WRONLY | O_CREAT | O_EXCL, mode);
  try {
    for (const std::string_view part : parts) file.append(part);
    if (fsync(file.descriptor()) != 0 || rename(draft.c_str(), path.c_str()) != 0) refuse_file("write", path);
  } catch (...) {
    unlink(draft.c_str());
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
  return tidy_text(File(path, O_RDONLY).contents(max_text_bytes), path.string());
}

}  // namespace kiln::runtime
