#include "cli/problems/routines.hpp"

#include "generator/types.hpp"

namespace kiln::cli {
namespace {

std::vector<Case> routines_of(std::initializer_list<std::span<const Routine>> levels) {
  std::vector<Case> all;
  for (const std::span<const Routine> level : levels) {
    for (const Routine& routine : level) {
      for (std::size_t i = 0; const std::string_view name : routine.names) {
        const Type element = generator::named_types.at(i++);
        if (name.empty()) continue;
        all.push_back({&routine, std::string(name), generator::sum_type(element), element, {}, {}, {}});
      }
    }
  }
  return all;
}

}  // namespace

std::vector<Case> blas_routines() {
  return routines_of({level1_routines(), level2_routines(), level3_routines(), copy_routines()});
}

std::vector<Case> fused_kernels() { return routines_of({fused_routines()}); }

std::optional<Case> find_routine(std::string_view name) {
  std::string wanted(name);
  if (wanted.find("iam") == 1) std::swap(wanted[0], wanted[1]);  // siamax is isamax
  for (const Case& known : wanted.find('.') == 1 ? fused_kernels() : blas_routines()) {
    if (known.name == wanted) return known;
  }
  return std::nullopt;
}

}  // namespace kiln::cli
