// The calls that reach the kernels of the factorisations.

#include "cli/check/check_trials.hpp"
#include "plan/factor.hpp"
#include "plan/small_entries.hpp"

namespace kiln::cli {
namespace {

using generator::Factorisation;

// Odd sizes. The first two have several panels, the second is wide where that is allowed, and the last is a batch.
std::array<std::string_view, 3> shapes_for(const Routine& routine) {
  if (routine.sizes == "n") return {"141", "77", "13 batch=17"};
  if (routine.sizes == "nxr") return {"141x5", "77x9", "13x3 batch=17"};
  if (routine.sizes == "mxn") return {"203x141", "77x101", "13x11 batch=17"};
  if (routine.sizes == "mxnxr") return {"203x141x5", "77x101x9", "13x11x3 batch=17"};
  return {"203x141x139", "101x77x45", "13x11x7 batch=17"};
}

std::string awkward_options(const reference::SolverSignature& solver) {
  return fmt::format("offset=1 pad=1{}{}", solver.takes("uplo") ? " uplo=upper" : "",
                     solver.takes("side") ? " side=right" : "");
}

// The lowest matrices that lead the plan to each of its kernels, in one part and in several.
void add_panel_trials(std::vector<Trial>& trials, const plan::Profile& profile, Factorisation kind, Type type,
                      int64_t batch) {
  constexpr std::array routines{"potrf", "getrf", "geqrf"};  // in the order of Factorisation
  const bool is_square = kind == Factorisation::cholesky;
  const int64_t most_rows = is_square ? 1 << 11 : 1 << 20;
  std::set<std::pair<std::uint64_t, bool>> reached;
  for (int64_t rows = 3; rows < most_rows; rows = 2 * rows + 1) {
    const plan::PanelPlan plan = plan::plan_panel(profile, kind, {{}, type, rows, rows, 1, rows, rows * rows, batch});
    if (rows + 1 < std::max<int64_t>(plan.kernel.team, plan.columns))
      continue;  // it would leave much of the kernel idle
    if (!reached.emplace(plan.kernel.fingerprint(), plan.parts > 1).second) continue;
    std::string call =
        fmt::format("{}{} {}", generator::blas_letter(type), routines.at(static_cast<std::size_t>(kind)), rows);
    if (!is_square) call += fmt::format("x{}", std::min(rows, plan.columns + 3));
    if (batch > 1) call += fmt::format(" batch={}", batch);
    trials.push_back({call, profile});
  }
}

}  // namespace

std::vector<Trial> solver_trials(const plan::Profile& profile, bool double_precision) {
  std::vector<Trial> trials;
  for (const Routine& routine : all_routines()) {
    if (routine.solver == nullptr || (routine.needs_double() && !double_precision)) continue;
    for (const std::string_view shape : shapes_for(routine)) {
      trials.push_back({fmt::format("{} {}", routine.name, shape), profile});
      trials.push_back({fmt::format("{}{} {} {}", routine.name, routine.transposes != 0 ? " C" : "", shape,
                                    awkward_options(*routine.solver)),
                        profile});
    }
  }
  return trials;
}

std::vector<Trial> panel_trials(const plan::Profile& profile, Type type) {
  std::vector<Trial> trials;
  for (const Factorisation kind : {Factorisation::cholesky, Factorisation::lu, Factorisation::qr}) {
    for (const int64_t batch : {int64_t{1}, plan::least_bunch + 1})
      add_panel_trials(trials, profile, kind, type, batch);
  }
  return trials;
}

}  // namespace kiln::cli
