// Shows how far a long job has come, in one line of the terminal that is rewritten in place.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace kiln::runtime {

// It writes nothing unless stderr is a terminal, and leaves nothing behind. One thread at a time may use it.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { erase(); }

  // As "[3/80] saxpy stream".
  void show(std::size_t step, std::size_t steps, std::string_view text);
  // Makes way for another message.
  void erase() noexcept;

 private:
  std::string shown_;
};

}  // namespace kiln::runtime
