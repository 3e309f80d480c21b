// Reading and writing whole files. Failures throw InvalidArgument with the path and the cause.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <initializer_list>
#include <string>
#include <string_view>

#include "platform/files.hpp"

namespace kiln::runtime {

// An open regular file.
class File {
 public:
  using Mode = platform::File::Mode;

  explicit File(const std::filesystem::path& path, Mode mode = Mode::read);

  [[nodiscard]] platform::Exposure exposure() const { return file_.exposure(); }
  [[nodiscard]] bool try_lock() const { return file_.try_lock(); }

  // At most so many bytes from the start.
  [[nodiscard]] std::string head(std::size_t bytes) const;
  // Refuses a longer file without reading it.
  [[nodiscard]] std::string contents(std::size_t limit) const;
  // Adds all the bytes or none, and refuses to make the file longer than the limit.
  void append(std::string_view bytes, std::uint64_t limit = UINT64_MAX) const;
  // Takes the place of that file in one step.
  void replace(const std::filesystem::path& other) const;

 private:
  platform::File file_;
};

// Follows the name of a file that `replace_file` has not finished.
inline constexpr std::string_view draft_mark = ".draft-";

// Readers see the old file or the whole new one, even if the writer is killed.
void replace_file(const std::filesystem::path& path, std::initializer_list<std::string_view> parts,
                  File::Mode mode = File::Mode::create);

// Manifests and profiles.
inline constexpr std::size_t max_text_bytes = 1 << 20;

// Without a byte-order mark, with plain spaces and with \n for every line end. `origin` names the text in errors.
std::string tidy_text(std::string_view text, std::string_view origin);

std::string read_text(const std::filesystem::path& path);

}  // namespace kiln::runtime
