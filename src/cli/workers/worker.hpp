// Another `kiln` process, which does what could crash or hang. It also lets builds run side by side on the drivers
// that compile one program at a time in a process.
#pragma once

#include "cli/workers/channel.hpp"

namespace kiln::cli {

struct Reply {
  enum class Status { done, rejected, wrong, failed, crashed, stopped };

  Status status = Status::done;
  Message fields;  // the answer, or else the reason

  [[nodiscard]] bool is_done() const { return status == Status::done; }
  // The status and the reason.
  [[nodiscard]] std::string text() const;
  // Its first line.
  [[nodiscard]] std::string summary() const { return text().substr(0, text().find('\n')); }
};

class Worker {
 public:
  // How this program was started.
  static inline const char* program = nullptr;

  // Starts a process if there is none. One that may be in a bad state afterwards is ended.
  Reply ask(const Message& request, const Stop& stop);

 private:
  void start();

  std::optional<platform::ChildProcess> process_;
};

// The worker's side: answers the requests that come on standard input.
void serve(const std::function<Reply(const Message&)>& answer);

}  // namespace kiln::cli
