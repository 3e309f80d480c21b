#include "generator/formula/members.hpp"

#include <algorithm>

namespace kiln::generator {

void write_struct(Writer& out, std::string_view name, std::vector<Member> members, int least_alignment) {
  std::ranges::stable_sort(members, std::greater(), &Member::alignment);
  int bytes = 0, alignment = least_alignment;
  out.open("typedef struct");
  for (const Member& member : members) {
    out.line("{};", member.declaration);
    bytes += member.alignment * member.count;
    alignment = std::max(alignment, member.alignment);
  }
  if (bytes == 0 || bytes % alignment != 0) out.line("int unused[{}];", (alignment - bytes % alignment) / 4);
  out.close(fmt::format(" {};", name));
}

}  // namespace kiln::generator
