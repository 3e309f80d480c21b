#include "cli/routines.hpp"

#include "generator/types.hpp"

namespace kiln::cli {
namespace {

std::vector<Case> all_routines() {
  std::vector<Case> all;
  for (const std::span<const Routine> level :
       {level1_routines(), level2_routines(), level3_routines(), copy_routines()}) {
    for (const Routine& routine : level) {
      for (const Type type : generator::precisions) {
        const std::string_view name = routine.names.at(generator::ordinal(type));
        if (!name.empty()) all.push_back({&routine, std::string(name), type, {}, {}, {}});
      }
    }
  }
  return all;
}

}  // namespace

std::optional<Case> find_routine(std::string_view name) {
  std::string wanted(name);
  if (wanted.find("iam") == 1) std::swap(wanted[0], wanted[1]);  // siamax is isamax
  for (const Case& known : all_routines()) {
    if (known.name == wanted) return known;
  }
  return std::nullopt;
}

std::vector<std::string_view> routine_names() {
  std::vector<std::string_view> names;
  for (const Case& known : all_routines()) names.push_back(known.routine->names.at(generator::ordinal(known.type)));
  return names;
}

}  // namespace kiln::cli
