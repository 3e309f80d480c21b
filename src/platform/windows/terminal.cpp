// The console of Windows.
#include "platform/terminal.hpp"

#include "platform/windows/win32.hpp"

namespace kiln::platform {

// Not _isatty, which is also true of NUL.
int terminal_width() {
  CONSOLE_SCREEN_BUFFER_INFO console{};
  return GetConsoleScreenBufferInfo(GetStdHandle(STD_ERROR_HANDLE), &console) != 0 ? console.dwSize.X : 0;
}

}  // namespace kiln::platform
