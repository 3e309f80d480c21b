// Another `kiln` process, which does what could crash or hang. It also lets builds run side by side on the drivers
// that compile one program at a time in a process.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "platform/child_process.hpp"
#include "runtime/programs/source.hpp"

namespace kiln::cli {

struct Request {
  enum class Task { build, assemble, verify, time };

  Task task = Task::build;
  // For the first two tasks. The source's own proof is a function, which cannot be sent.
  runtime::Source source{};
  runtime::Proof proof{};
  // For the other two.
  std::string call{};
  double seconds = 0;
  std::vector<std::pair<std::string, std::string>> profiles{};  // the name and the JSON of each
  std::vector<std::pair<std::string, std::string>> binaries{};  // the key and the bytes of each
};

struct Reply {
  enum class Status { done, rejected, wrong, failed, crashed, stopped };

  Status status = Status::done;
  std::string contents{};         // the binary of a build that is done, or else the reason
  std::vector<double> seconds{};  // for each profile that was timed

  [[nodiscard]] bool is_done() const { return status == Status::done; }
  // The status and the reason.
  [[nodiscard]] std::string text() const;
  // Its first line.
  [[nodiscard]] std::string summary() const { return text().substr(0, text().find('\n')); }
};

// Asked again and again during a wait, which ends when it says yes.
using Stop = std::function<bool()>;
Stop after_seconds(double seconds);
Stop either(Stop first, Stop second);

class Worker {
 public:
  // How this program was started.
  static inline const char* program = nullptr;

  // Starts a process if there is none. One that may be in a bad state afterwards is ended.
  Reply ask(Request request, const Stop& stop);

 private:
  void start();

  std::optional<platform::ChildProcess> process_;
};

// The worker's side: answers the requests that come on standard input.
void serve(const std::function<Reply(const Request&)>& answer);

}  // namespace kiln::cli
