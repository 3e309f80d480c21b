#include "cli/workers/worker.hpp"

#include <fmt/core.h>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <system_error>
#include <thread>
#include <utility>

namespace kiln::cli {
namespace {

std::vector<std::string> variables_now(bool ours) {
  std::vector<std::string> variables;
  for (char** variable = environ; *variable != nullptr; ++variable) {
    if (std::string_view(*variable).starts_with("KILN_") == ours) variables.emplace_back(*variable);
  }
  return variables;
}

// Copied before any OpenCL call. Khronos's loader cuts OCL_ICD_FILENAMES short in place, and a worker that inherited
// that would see only the first platform.
const std::vector<std::string> variables_at_start = variables_now(/*ours=*/false);

}  // namespace

std::string Reply::text() const {
  constexpr std::array names{"done", "rejected", "wrong", "failed", "crashed", "stopped"};
  return fmt::format("{}: {}", names.at(static_cast<std::size_t>(status)), fields.at(0));
}

Reply Worker::ask(const Message& request, const Stop& stop) {
  if (stop()) return {Reply::Status::stopped, {"out of time"}};
  if (process_ == 0) start();
  std::optional<Message> answer = send_message(socket_, request, stop) ? receive_message(socket_, stop) : std::nullopt;
  if (!answer) {
    const bool is_late = stop();
    const std::string ending = end();
    return is_late ? Reply{Reply::Status::stopped, {"no answer in time"}} : Reply{Reply::Status::crashed, {ending}};
  }
  const auto status = static_cast<Reply::Status>(std::stoi(answer->back()));
  answer->pop_back();
  if (status == Reply::Status::wrong || status == Reply::Status::failed) end();  // it may have written anywhere
  return {status, std::move(*answer)};
}

// In a process group of its own, so that Ctrl-C reaches only this process.
void Worker::start() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot start a worker");
  }
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, STDERR_FILENO, STDOUT_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  const std::array<const char*, 3> arguments{program, "worker", nullptr};
  std::vector<std::string> variables = variables_now(/*ours=*/true);
  variables.insert(variables.end(), variables_at_start.begin(), variables_at_start.end());
  std::vector<char*> environment(variables.size() + 1);
  std::ranges::transform(variables, environment.begin(), [](std::string& variable) { return variable.data(); });
  const int error =
      posix_spawnp(&process_, program, &files, &attributes, const_cast<char**>(arguments.data()), environment.data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  close(ends[1]);
  socket_ = ends[0];
  if (error != 0) throw std::system_error(error, std::generic_category(), "cannot start a worker");
}

std::string Worker::end() {
  int status = 0;
  if (const pid_t process = std::exchange(process_, 0); process != 0) {
    kill(-process, SIGKILL);  // with the linker that a driver may be running
    waitpid(process, &status, 0);
    close(socket_);
  }
  return WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : fmt::format("exit status {}", WEXITSTATUS(status));
}

void serve(const std::function<Reply(const Message&)>& answer) {
  // A worker that hangs must not outlive a parent that is killed.
  std::thread([] {
    for (pollfd hangup{STDIN_FILENO, 0, 0}; poll(&hangup, 1, -1) <= 0;) continue;
    _exit(EXIT_SUCCESS);
  }).detach();

  const Stop never = [] { return false; };
  while (const std::optional<Message> request = receive_message(STDIN_FILENO, never)) {
    Reply reply = answer(*request);
    reply.fields.push_back(std::to_string(static_cast<int>(reply.status)));
    if (!send_message(STDIN_FILENO, reply.fields, never)) return;
  }
}

}  // namespace kiln::cli
