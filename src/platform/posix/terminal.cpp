// The terminal, on POSIX.
#include "platform/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

namespace kiln::platform {

int terminal_width() {
  if (isatty(STDERR_FILENO) == 0) return 0;
  winsize size{};
  ioctl(STDERR_FILENO, TIOCGWINSZ, &size);
  return size.ws_col != 0 ? size.ws_col : 80;  // a serial line or a new pseudo-terminal has no size
}

}  // namespace kiln::platform
