// The state between clblasSetup and clblasTeardown. Neither function here takes a lock.
#pragma once

#include <kiln/runtime.hpp>

namespace kiln::clblas {

bool is_set_up();

// On whose account all calls are made. It is created on first use, because some routines need no clblasSetup.
const Owner& owner();

}  // namespace kiln::clblas
