// Starts another program, and exchanges bytes with it.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace kiln::platform {

// One end of the two-way connection between a child and its parent. It does not own that end.
class Pipe {
 public:
  // The child's end, which is its standard input.
  static Pipe to_parent();

  // Both wait until they can move some of the bytes, and return how many that was: 0 if their patience ran out, and
  // nothing if the other end has gone.
  [[nodiscard]] std::optional<std::size_t> write(std::span<const std::byte> bytes,
                                                 std::chrono::milliseconds patience) const;
  [[nodiscard]] std::optional<std::size_t> read(std::span<std::byte> bytes, std::chrono::milliseconds patience) const;

  // Returns once the other end has gone. Another thread may read and write meanwhile.
  void wait_for_hangup() const;

 private:
  friend class ChildProcess;
  explicit Pipe(std::intptr_t handle) : handle_(handle) {}

  std::intptr_t handle_;
};

// What it prints goes to our standard error, and Ctrl-C does not reach it.
class ChildProcess {
 public:
  // The first argument is the program, which is searched for as a shell would. Variables are NAME=value.
  // Throws std::system_error.
  ChildProcess(std::vector<std::string> arguments, std::vector<std::string> environment);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess() { end(); }

  [[nodiscard]] Pipe pipe() const { return pipe_; }

  // Kills it if it still runs, with the processes that it started. The first call says how it ended.
  std::string end();

 private:
  std::intptr_t process_ = 0;
  std::intptr_t group_ = 0;  // of it and the processes that it starts
  Pipe pipe_{-1};
};

}  // namespace kiln::platform
