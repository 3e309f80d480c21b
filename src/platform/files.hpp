// What std::filesystem lacks: locks, owners, privacy and durable writes. Failures throw std::system_error.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

namespace kiln::platform {

// Whether anyone but this user and the administrator can change a file or folder.
enum class Exposure { none, foreign_owner, writable_by_others };

// Child processes do not inherit it.
class File {
 public:
  enum class Mode {
    read,
    append,  // and read; a missing file is created
    create,  // a file that does not exist yet
    create_private,
  };

  // Does not wait, even if the path names a pipe.
  File(const std::filesystem::path& path, Mode mode);
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  // These two are as they were when it was opened.
  [[nodiscard]] bool is_regular() const { return is_regular_; }
  [[nodiscard]] Exposure exposure() const { return exposure_; }
  [[nodiscard]] std::uint64_t size() const;

  // At most so many bytes from the start.
  [[nodiscard]] std::string head(std::size_t bytes) const;
  // Adds all the bytes or none.
  void append(std::string_view bytes) const;
  // Writes the file to the disk, and gives it this name in one step, in place of any file that had it. On Windows
  // it waits a while for those who have that one open.
  void replace(const std::filesystem::path& other) const;

  // Takes an exclusive lock until the file is closed. False only if someone else holds it, so that a file system
  // without locks keeps nobody waiting.
  [[nodiscard]] bool try_lock() const;

 private:
  std::filesystem::path path_;
  std::intptr_t handle_;
  bool is_regular_ = false;
  Exposure exposure_ = Exposure::foreign_owner;
};

// The process may be ended if it makes a file longer than this.
std::uint64_t max_file_bytes();

// The rest do not throw.

// `none` if there is no such file.
Exposure exposure_of(const std::filesystem::path& path);

// Why this user cannot reach the files in a folder, or cannot add one. No error if the user can.
std::error_code why_not_enterable(const std::filesystem::path& folder);
std::error_code why_not_writable(const std::filesystem::path& folder);

// One that no other user can enter at any moment. Its parent must exist, and a folder that exists is left as it is.
std::error_code create_private_folder(const std::filesystem::path& folder);

}  // namespace kiln::platform
