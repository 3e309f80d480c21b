// Both sides of a worker: starting and asking it, and its loop of answers.
#include "cli/workers/worker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <ranges>
#include <system_error>
#include <thread>
#include <type_traits>

#include "cli/stopwatch.hpp"
#include "platform/environment.hpp"

namespace kiln::cli {
namespace {

std::vector<std::string> variables_now(bool ours) {
  std::vector<std::string> variables = platform::all_variables();
  std::erase_if(variables, [&](const std::string& variable) { return variable.starts_with("KILN_") != ours; });
  return variables;
}

// Copied before any OpenCL call. Khronos's loader cuts OCL_ICD_FILENAMES short in place, and a worker that inherited
// that would see only the first platform.
const std::vector<std::string> variables_at_start = variables_now(/*ours=*/false);

constexpr std::chrono::milliseconds between_stops{50};

// A worker is the same program as its parent, so plain data travel as their bytes. A list is its length and its items.
// One description of the messages serves both directions: `move_some` is the pipe's read or its write.
template <auto move_some>
struct Stream {
  platform::Pipe pipe;
  const Stop& stop;

  bool transfer(Request& request) const {
    auto& [task, source, proof, call, seconds, profiles, binaries] = request;
    return transfer_all(task, source.label, source.text, source.group_size, source.argument_sizes, proof, call, seconds,
                        profiles, binaries);
  }

  bool transfer(Reply& reply) const { return transfer_all(reply.status, reply.contents, reply.seconds); }

  bool transfer(runtime::KnownAnswerTest::Buffer& buffer) const {
    auto& [name, contents, answers] = buffer;
    return transfer_all(name, contents, answers);
  }

  template <class Value>
  bool transfer(Value& value) const {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      return transfer_items(std::span(&value, 1));
    } else if constexpr (std::ranges::range<Value>) {
      std::size_t size = value.size();
      if (!transfer(size)) return false;
      value.resize(size);
      return transfer_items(std::span(value));
    } else {
      auto& [first, second] = value;  // a struct of any other size needs an overload, or does not compile
      return transfer_all(first, second);
    }
  }

  bool transfer_all(auto&... values) const { return (transfer(values) && ...); }

  template <class Item>
  bool transfer_items(std::span<Item> items) const {
    if constexpr (std::is_trivially_copyable_v<Item>) {
      for (std::span<std::byte> rest = std::as_writable_bytes(items); !rest.empty();) {
        const std::optional<std::size_t> moved = (pipe.*move_some)(rest, between_stops);
        if (!moved || (*moved == 0 && stop())) return false;
        rest = rest.subspan(*moved);
      }
      return true;
    } else {
      return std::ranges::all_of(items, [this](Item& item) { return transfer(item); });
    }
  }
};

using Sender = Stream<&platform::Pipe::write>;
using Receiver = Stream<&platform::Pipe::read>;

}  // namespace

Stop after_seconds(double seconds) {
  return [watch = Stopwatch(), seconds] { return watch.seconds() >= seconds; };
}

Stop either(Stop first, Stop second) {
  return [first = std::move(first), second = std::move(second)] { return first() || second(); };
}

std::string Reply::text() const {
  constexpr std::array names{"done", "rejected", "wrong", "failed", "crashed", "stopped"};
  return fmt::format("{}: {}", names.at(static_cast<std::size_t>(status)), contents);
}

Reply Worker::ask(Request request, const Stop& stop) {
  if (stop()) return {Reply::Status::stopped, "out of time"};
  if (!process_) start();
  const platform::Pipe pipe = process_->pipe();
  Reply reply;
  if (!Sender{pipe, stop}.transfer(request) || !Receiver{pipe, stop}.transfer(reply)) {
    const bool is_late = stop();
    const std::string ending = process_->end();
    process_.reset();
    return is_late ? Reply{Reply::Status::stopped, "no answer in time"} : Reply{Reply::Status::crashed, ending};
  }
  // It may have written anywhere.
  if (reply.status == Reply::Status::wrong || reply.status == Reply::Status::failed) process_.reset();
  return reply;
}

void Worker::start() {
  std::vector<std::string> variables = variables_now(/*ours=*/true);
  variables.insert(variables.end(), variables_at_start.begin(), variables_at_start.end());
  try {
    process_.emplace(std::vector<std::string>{program, "worker"}, std::move(variables));
  } catch (const std::system_error& error) {
    throw std::system_error(error.code(), "cannot start a worker");
  }
}

void serve(const std::function<Reply(const Request&)>& answer) {
  const platform::Pipe parent = platform::Pipe::to_parent();
  // A worker that hangs must not outlive a parent that is killed.
  std::thread([parent] {
    parent.wait_for_hangup();
    std::_Exit(EXIT_SUCCESS);
  }).detach();

  const Stop never = [] { return false; };
  for (Request request; Receiver{parent, never}.transfer(request);) {
    Reply reply = answer(request);
    if (!Sender{parent, never}.transfer(reply)) return;
  }
}

}  // namespace kiln::cli
