// Child processes, by posix_spawn. The pipe is a pair of sockets, which can be written without a SIGPIPE.
#include "platform/child_process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <mutex>
#include <utility>

#include "platform/posix/errors.hpp"

namespace kiln::platform {
namespace {

bool is_ready(int socket, short event, std::chrono::milliseconds patience) {
  pollfd waiting{socket, event, 0};
  return poll(&waiting, 1, static_cast<int>(patience.count())) > 0;
}

std::optional<std::size_t> bytes_moved(ssize_t result) {
  if (result > 0) return result;
  if (result < 0 && errno == EAGAIN) return 0;
  return std::nullopt;
}

std::vector<char*> null_terminated(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

}  // namespace

Pipe Pipe::to_parent() { return Pipe(STDIN_FILENO); }

std::optional<std::size_t> Pipe::write(std::span<const std::byte> bytes, std::chrono::milliseconds patience) const {
  if (!is_ready(handle_, POLLOUT, patience)) return 0;
  return bytes_moved(send(handle_, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL));
}

std::optional<std::size_t> Pipe::read(std::span<std::byte> bytes, std::chrono::milliseconds patience) const {
  if (!is_ready(handle_, POLLIN, patience)) return 0;
  return bytes_moved(recv(handle_, bytes.data(), bytes.size(), MSG_DONTWAIT));
}

// macOS reports a hangup only if it is asked for one.
void Pipe::wait_for_hangup() const {
  while (!is_ready(handle_, POLLHUP, std::chrono::hours(1))) continue;
}

// It gets a process group of its own, which Ctrl-C does not reach and which `end` can kill as a whole.
ChildProcess::ChildProcess(std::vector<std::string> arguments, std::vector<std::string> environment) {
  const std::vector<char*> argv = null_terminated(arguments), envp = null_terminated(environment);
  std::array<int, 2> ends{};
  // macOS has no SOCK_CLOEXEC. Without the lock, another child could inherit an end, and keep it open.
  static std::mutex starting;
  const std::scoped_lock lock(starting);
  checked(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()));
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, STDERR_FILENO, STDOUT_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  pid_t process = 0;
  const int error = posix_spawnp(&process, argv[0], &files, &attributes, argv.data(), envp.data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  close(ends[1]);
  if (error != 0) {
    close(ends[0]);
    throw std::system_error(error, std::generic_category());
  }
  process_ = group_ = process;
  pipe_ = Pipe(ends[0]);
}

std::string ChildProcess::end() {
  const auto process = static_cast<pid_t>(std::exchange(process_, 0));
  if (process == 0) return "";
  int status = 0;
  killpg(static_cast<pid_t>(group_), SIGKILL);
  waitpid(process, &status, 0);
  close(pipe_.handle_);
  return WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "exit status " + std::to_string(WEXITSTATUS(status));
}

}  // namespace kiln::platform
