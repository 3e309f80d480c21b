// The calls that reach the kernels of the factorisations.
#pragma once

#include "cli/workers/pool.hpp"

namespace kiln::cli {

// Every routine of LAPACK that the device can run, in plain, awkward and batched forms.
std::vector<Trial> solver_trials(const plan::Profile& profile, bool double_precision);

// Every panel kernel of one precision, in one work-group and in several.
std::vector<Trial> panel_trials(const plan::Profile& profile, Type type);

}  // namespace kiln::cli
