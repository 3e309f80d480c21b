// Child processes, each in a job of its own. The pipe never blocks, because a write that is cancelled may have sent an
// unknown part of its bytes.
#include "platform/child_process.hpp"

#include <algorithm>
#include <atomic>
#include <cstdio>
#include <mutex>
#include <thread>
#include <utility>

#include "platform/windows/win32.hpp"

namespace kiln::platform {
namespace {

using namespace std::chrono_literals;

constexpr DWORD pipe_bytes = 1 << 20;
constexpr std::size_t most_bytes_at_once = 1 << 16;  // a write moves nothing unless it all fits

template <class Move>
std::optional<std::size_t> keep_trying(std::chrono::milliseconds patience, Move move) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  for (;; std::this_thread::sleep_for(1ms)) {
    const std::optional<std::size_t> bytes = move();
    if (bytes != 0 || std::chrono::steady_clock::now() > deadline) return bytes;
  }
}

DWORD part_of(std::size_t bytes) { return static_cast<DWORD>(std::min(bytes, most_bytes_at_once)); }

// As the C runtime splits it: backslashes are special only before a quote.
std::wstring command_line(const std::vector<std::string>& arguments) {
  std::string line;
  for (const std::string& argument : arguments) {
    const auto double_backslashes = [&] { line.append(line.size() - 1 - line.find_last_not_of('\\'), '\\'); };
    line += '"';
    for (const char letter : argument) {
      if (letter == '"') double_backslashes(), line += '\\';
      line += letter;
    }
    double_backslashes();
    line += "\" ";
  }
  return wide(line);
}

std::wstring environment_block(const std::vector<std::string>& variables) {
  std::wstring block;
  for (const std::string& variable : variables) block += wide(variable) + L'\0';
  return block + L'\0';
}

// Ours, and one that the child inherits.
std::pair<Handle, Handle> pipe_ends() {
  static std::atomic<int> count = 0;
  const std::wstring name =
      LR"(\\.\pipe\kiln-)" + std::to_wstring(GetCurrentProcessId()) + L'-' + std::to_wstring(++count);
  Handle ours(
      opened(CreateNamedPipeW(name.c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_FIRST_PIPE_INSTANCE,
                              PIPE_NOWAIT | PIPE_REJECT_REMOTE_CLIENTS, 1, pipe_bytes, pipe_bytes, 0, nullptr)));
  SECURITY_ATTRIBUTES inherited{sizeof(inherited), nullptr, TRUE};
  Handle childs(
      opened(CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE, 0, &inherited, OPEN_EXISTING, 0, nullptr)));
  DWORD mode = PIPE_NOWAIT;
  checked(SetNamedPipeHandleState(childs.get(), &mode, nullptr, nullptr));
  return {std::move(ours), std::move(childs)};
}

// Its processes end when it is closed, and show no dialog if they crash.
Handle new_job() {
  Handle job(checked(CreateJobObjectW(nullptr, nullptr)));
  JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
  limits.BasicLimitInformation.LimitFlags =
      JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
  checked(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof(limits)));
  return job;
}

}  // namespace

Pipe Pipe::to_parent() { return Pipe(portable(GetStdHandle(STD_INPUT_HANDLE))); }

std::optional<std::size_t> Pipe::write(std::span<const std::byte> bytes, std::chrono::milliseconds patience) const {
  return keep_trying(patience, [&]() -> std::optional<std::size_t> {
    DWORD written = 0;
    if (!WriteFile(native(handle_), bytes.data(), part_of(bytes.size()), &written, nullptr)) return std::nullopt;
    return written;
  });
}

std::optional<std::size_t> Pipe::read(std::span<std::byte> bytes, std::chrono::milliseconds patience) const {
  return keep_trying(patience, [&]() -> std::optional<std::size_t> {
    DWORD read = 0;
    if (ReadFile(native(handle_), bytes.data(), part_of(bytes.size()), &read, nullptr)) return read;
    return GetLastError() == ERROR_NO_DATA ? std::optional<std::size_t>(0) : std::nullopt;
  });
}

void Pipe::wait_for_hangup() const {
  while (PeekNamedPipe(native(handle_), nullptr, 0, nullptr, nullptr, nullptr)) std::this_thread::sleep_for(100ms);
}

// A new process group ignores Ctrl-C.
ChildProcess::ChildProcess(std::vector<std::string> arguments, std::vector<std::string> environment) {
  static std::mutex starting;  // or another child could inherit the end, and keep it open
  const std::scoped_lock lock(starting);
  auto [ours, childs] = pipe_ends();
  Handle job = new_job();
  STARTUPINFOW start{};
  start.cb = sizeof(start);
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdInput = childs.get();
  start.hStdOutput = start.hStdError = GetStdHandle(STD_ERROR_HANDLE);
  PROCESS_INFORMATION child{};
  checked(CreateProcessW(nullptr, command_line(arguments).data(), nullptr, nullptr, /*bInheritHandles=*/TRUE,
                         CREATE_NEW_PROCESS_GROUP | CREATE_SUSPENDED | CREATE_UNICODE_ENVIRONMENT,
                         environment_block(environment).data(), nullptr, &start, &child));
  AssignProcessToJobObject(job.get(), child.hProcess);
  ResumeThread(Handle(child.hThread).get());
  process_ = portable(child.hProcess);
  group_ = portable(job.release());
  pipe_ = Pipe(portable(ours.release()));
}

std::string ChildProcess::end() {
  const Handle process(native(std::exchange(process_, 0)));
  if (!process) return "";
  const Handle job(native(group_)), pipe(native(pipe_.handle_));
  TerminateProcess(process.get(), EXIT_FAILURE);
  WaitForSingleObject(process.get(), INFINITE);
  DWORD status = 0;
  GetExitCodeProcess(process.get(), &status);
  if (status < 0x80000000) return "exit status " + std::to_string(status);
  char text[32];
  std::snprintf(text, sizeof(text), "exception 0x%08lX", status);
  return text;
}

}  // namespace kiln::platform
