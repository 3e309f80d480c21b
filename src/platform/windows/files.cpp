// Files, by Windows's handles. Each is opened so that others may still read, write, rename and remove it.
#include "platform/files.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include "platform/windows/security.hpp"

namespace kiln::platform {
namespace fs = std::filesystem;
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_bytes_at_once = 1 << 30;

// That flag lets a folder be opened too.
HANDLE try_open(const fs::path& path, DWORD access, DWORD disposition = OPEN_EXISTING,
                SECURITY_ATTRIBUTES* security = nullptr) {
  return CreateFileW(path.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, security,
                     disposition, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
}

HANDLE open_file(const fs::path& path, File::Mode mode) {
  constexpr DWORD both = GENERIC_READ | GENERIC_WRITE;
  if (mode == File::Mode::read) return opened(try_open(path, GENERIC_READ));
  if (mode == File::Mode::append) return opened(try_open(path, both, OPEN_ALWAYS));
  if (mode == File::Mode::create) return opened(try_open(path, both, CREATE_NEW));
  PrivateAccess access;
  return opened(try_open(path, both, CREATE_NEW, access.attributes()));
}

OVERLAPPED at(std::uint64_t offset) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32);
  return place;
}

std::error_code why_not(DWORD access, const fs::path& folder) {
  const HANDLE handle = try_open(folder, access);
  if (handle == INVALID_HANDLE_VALUE) return last_error();
  CloseHandle(handle);
  return {};
}

}  // namespace

File::File(const fs::path& path, Mode mode) : path_(path), handle_(portable(open_file(path, mode))) {
  BY_HANDLE_FILE_INFORMATION facts{};
  is_regular_ = GetFileType(native(handle_)) == FILE_TYPE_DISK && GetFileInformationByHandle(native(handle_), &facts) &&
                (facts.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0;
  exposure_ = exposure_of_open(native(handle_));
}

File::~File() { CloseHandle(native(handle_)); }

std::uint64_t File::size() const {
  LARGE_INTEGER bytes{};
  GetFileSizeEx(native(handle_), &bytes);
  return bytes.QuadPart;
}

std::string File::head(std::size_t bytes) const {
  std::string data(std::min<std::uint64_t>({bytes, size(), MAXDWORD}), '\0');
  OVERLAPPED start = at(0);
  DWORD read = 0;
  checked(ReadFile(native(handle_), data.data(), static_cast<DWORD>(data.size()), &read, &start) ||
          GetLastError() == ERROR_HANDLE_EOF);
  data.resize(read);
  return data;
}

void File::append(std::string_view bytes) const {
  FILE_END_OF_FILE_INFO old_end{};
  old_end.EndOfFile.QuadPart = static_cast<LONGLONG>(size());
  for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
    OVERLAPPED end = at(UINT64_MAX);
    const auto part = static_cast<DWORD>(std::min(bytes.size(), most_bytes_at_once));
    if (WriteFile(native(handle_), bytes.data(), part, &written, &end)) continue;
    const std::error_code error = last_error();
    SetFileInformationByHandle(native(handle_), FileEndOfFileInfo, &old_end, sizeof(old_end));
    throw std::system_error(error);
  }
}

// Windows does not replace a file that anyone has open. Our readers and virus scanners soon close theirs.
void File::replace(const fs::path& other) const {
  checked(FlushFileBuffers(native(handle_)));
  const auto deadline = std::chrono::steady_clock::now() + 2s;
  while (!MoveFileExW(path_.c_str(), other.c_str(), MOVEFILE_REPLACE_EXISTING)) {
    const std::error_code error = last_error();
    const bool may_be_open = error.value() == ERROR_ACCESS_DENIED || error.value() == ERROR_SHARING_VIOLATION;
    if (!may_be_open || std::chrono::steady_clock::now() > deadline) throw std::system_error(error);
    std::this_thread::sleep_for(5ms);
  }
}

// A lock bars others from its bytes, so it is on one that no file has.
bool File::try_lock() const {
  OVERLAPPED beyond = at(std::uint64_t{1} << 62);
  return LockFileEx(native(handle_), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &beyond) ||
         GetLastError() != ERROR_LOCK_VIOLATION;
}

std::uint64_t max_file_bytes() { return UINT64_MAX; }

Exposure exposure_of(const fs::path& path) try {
  const Handle file(opened(try_open(path, READ_CONTROL)));
  return exposure_of_open(file.get());
} catch (const std::system_error& error) {
  return error.code().value() == ERROR_ACCESS_DENIED ? Exposure::foreign_owner : Exposure::none;
}

std::error_code why_not_enterable(const fs::path& folder) { return why_not(FILE_LIST_DIRECTORY, folder); }
std::error_code why_not_writable(const fs::path& folder) { return why_not(FILE_ADD_FILE, folder); }

std::error_code create_private_folder(const fs::path& folder) try {
  PrivateAccess access;
  checked(CreateDirectoryW(folder.c_str(), access.attributes()));
  return {};
} catch (const std::system_error& error) {
  return error.code();
}

}  // namespace kiln::platform
