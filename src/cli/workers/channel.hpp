// Messages between `kiln` and its worker processes.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "platform/child_process.hpp"

namespace kiln::cli {

using Message = std::vector<std::string>;

// Asked again and again during a wait, which ends when it says yes.
using Stop = std::function<bool()>;

Stop after_seconds(double seconds);
Stop either(Stop first, Stop second);

// Both give up if the other end has gone or `stop` says so.
[[nodiscard]] bool send_message(platform::Pipe pipe, const Message& message, const Stop& stop);
std::optional<Message> receive_message(platform::Pipe pipe, const Stop& stop);

}  // namespace kiln::cli
