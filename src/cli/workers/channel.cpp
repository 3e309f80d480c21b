#include "cli/workers/channel.hpp"

#include <poll.h>
#include <sys/socket.h>

#include <cerrno>

#include "cli/stopwatch.hpp"

namespace kiln::cli {
namespace {

constexpr int poll_milliseconds = 50;

class Stream {
 public:
  Stream(int socket, const Stop& stop) : socket_(socket), stop_(stop) {}

  [[nodiscard]] bool write(const void* data, std::size_t bytes) const {
    return transfer(POLLOUT, bytes, [&](std::size_t done) {
      return send(socket_, static_cast<const char*>(data) + done, bytes - done, MSG_DONTWAIT | MSG_NOSIGNAL);
    });
  }
  [[nodiscard]] bool read(void* data, std::size_t bytes) const {
    return transfer(POLLIN, bytes, [&](std::size_t done) {
      return recv(socket_, static_cast<char*>(data) + done, bytes - done, MSG_DONTWAIT);
    });
  }
  [[nodiscard]] bool write_size(std::size_t size) const { return write(&size, sizeof(size)); }
  [[nodiscard]] bool read_size(auto& container) const {
    std::size_t size = 0;
    return read(&size, sizeof(size)) && (container.resize(size), true);
  }

 private:
  [[nodiscard]] bool transfer(short event, std::size_t bytes, const auto& move_from) const {
    for (std::size_t done = 0; done < bytes;) {
      pollfd waiting{socket_, event, 0};
      while (poll(&waiting, 1, poll_milliseconds) <= 0) {
        if (stop_()) return false;
      }
      const ssize_t moved = move_from(done);
      if (moved == 0 || (moved < 0 && errno != EAGAIN)) return false;
      if (moved > 0) done += moved;
    }
    return true;
  }

  int socket_;
  const Stop& stop_;
};

}  // namespace

Stop after_seconds(double seconds) {
  return [watch = Stopwatch(), seconds] { return watch.seconds() >= seconds; };
}

Stop either(Stop first, Stop second) {
  return [first = std::move(first), second = std::move(second)] { return first() || second(); };
}

bool send_message(int socket, const Message& message, const Stop& stop) {
  const Stream stream(socket, stop);
  if (!stream.write_size(message.size())) return false;
  for (const std::string& field : message) {
    if (!stream.write_size(field.size()) || !stream.write(field.data(), field.size())) return false;
  }
  return true;
}

std::optional<Message> receive_message(int socket, const Stop& stop) {
  const Stream stream(socket, stop);
  Message message;
  if (!stream.read_size(message)) return std::nullopt;
  for (std::string& field : message) {
    if (!stream.read_size(field) || !stream.read(field.data(), field.size())) return std::nullopt;
  }
  return message;
}

}  // namespace kiln::cli
