// What the files for Windows share: its errors, its handles and its UTF-16.
#pragma once

#include <windows.h>

#include <cstdint>
#include <memory>
#include <system_error>

#include "platform/paths.hpp"

namespace kiln::platform {

inline std::error_code last_error() { return {static_cast<int>(GetLastError()), std::system_category()}; }

// For the functions that return FALSE or a null handle.
template <class Result>
Result checked(Result result) {
  if (!result) throw std::system_error(last_error());
  return result;
}

// For those that open a file.
inline HANDLE opened(HANDLE handle) {
  checked(handle != INVALID_HANDLE_VALUE);
  return handle;
}

template <auto release>
struct Release {
  void operator()(void* owned) const { release(owned); }
};
using Handle = std::unique_ptr<void, Release<CloseHandle>>;
using LocalMemory = std::unique_ptr<void, Release<LocalFree>>;

inline HANDLE native(std::intptr_t handle) { return reinterpret_cast<HANDLE>(handle); }
inline std::intptr_t portable(HANDLE handle) { return reinterpret_cast<std::intptr_t>(handle); }

inline std::wstring wide(std::string_view text) { return path_from(text).native(); }

}  // namespace kiln::platform
