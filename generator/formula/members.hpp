// The structs whose members depend on a formula. Like all others they must have no padding; common/prelude.cl says why.
#pragma once

#include "generator/writer.hpp"

namespace kiln::generator {

struct Member {
  std::string declaration;
  int alignment;  // in bytes, and the size of each of its `count` values
  int count = 1;
};

inline constexpr int pointer_bytes = 8;

// Puts the most aligned members first, and fills the end up to a multiple of their alignment, or of `least_alignment`.
void write_struct(Writer& out, std::string_view name, std::vector<Member> members, int least_alignment = 4);

}  // namespace kiln::generator
