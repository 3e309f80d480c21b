// The proof of a kernel: a few small launches with known answers, which it must pass before it sees a user's data.
//
// A proof is plain data, so the runtime needs no knowledge of what the kernel computes. src/proof/ makes them.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace kiln::runtime {

struct KnownAnswerTest {
  // The range of a number that the launches leave in a buffer. Its ends are encoded as the number is.
  struct Answer {
    enum class Kind : std::uint32_t { integer, floating_point, anything };

    std::uint32_t first_byte = 0;
    std::uint32_t bytes = 0;
    Kind kind = Kind::anything;
    std::array<char, 8> least{};
    std::array<char, 8> most{};
  };

  struct Buffer {
    std::string name;
    std::string contents;
    std::vector<Answer> answers{};  // no other byte may change
  };

  struct Argument {
    std::string value{};  // empty for a pointer
    int buffer = -1;      // or none, for a null pointer
  };

  struct Launch {
    std::vector<Argument> arguments;
    std::size_t groups = 0;
  };

  std::vector<Buffer> buffers;
  std::vector<Launch> launches;
};

using Proof = std::vector<KnownAnswerTest>;

}  // namespace kiln::runtime
