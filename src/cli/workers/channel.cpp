// Sends a message as the number of its fields, and then each field's length and bytes.
#include "cli/workers/channel.hpp"

#include "cli/stopwatch.hpp"

namespace kiln::cli {
namespace {

constexpr std::chrono::milliseconds between_stops{50};

class Stream {
 public:
  Stream(platform::Pipe pipe, const Stop& stop) : pipe_(pipe), stop_(stop) {}

  [[nodiscard]] bool write(const void* data, std::size_t bytes) const {
    return transfer(&platform::Pipe::write, std::span(static_cast<const std::byte*>(data), bytes));
  }
  [[nodiscard]] bool read(void* data, std::size_t bytes) const {
    return transfer(&platform::Pipe::read, std::span(static_cast<std::byte*>(data), bytes));
  }
  [[nodiscard]] bool write_size(std::size_t size) const { return write(&size, sizeof(size)); }
  [[nodiscard]] bool read_size(auto& container) const {
    std::size_t size = 0;
    return read(&size, sizeof(size)) && (container.resize(size), true);
  }

 private:
  [[nodiscard]] bool transfer(auto move_some, auto rest) const {
    while (!rest.empty()) {
      const std::optional<std::size_t> moved = (pipe_.*move_some)(rest, between_stops);
      if (!moved || (*moved == 0 && stop_())) return false;
      rest = rest.subspan(*moved);
    }
    return true;
  }

  platform::Pipe pipe_;
  const Stop& stop_;
};

}  // namespace

Stop after_seconds(double seconds) {
  return [watch = Stopwatch(), seconds] { return watch.seconds() >= seconds; };
}

Stop either(Stop first, Stop second) {
  return [first = std::move(first), second = std::move(second)] { return first() || second(); };
}

bool send_message(platform::Pipe pipe, const Message& message, const Stop& stop) {
  const Stream stream(pipe, stop);
  if (!stream.write_size(message.size())) return false;
  for (const std::string& field : message) {
    if (!stream.write_size(field.size()) || !stream.write(field.data(), field.size())) return false;
  }
  return true;
}

std::optional<Message> receive_message(platform::Pipe pipe, const Stop& stop) {
  const Stream stream(pipe, stop);
  Message message;
  if (!stream.read_size(message)) return std::nullopt;
  for (std::string& field : message) {
    if (!stream.read_size(field) || !stream.read(field.data(), field.size())) return std::nullopt;
  }
  return message;
}

}  // namespace kiln::cli
