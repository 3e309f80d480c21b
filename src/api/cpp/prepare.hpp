// Compiles the kernels of a selection ahead of their first call.
#pragma once

#include <kiln/runtime.hpp>

#include "routines/catalogue.hpp"

namespace kiln::api {

// `kiln::prepare`, for a front that has helpers of its own or can be interrupted.
void prepare(const Queue& queue, std::string_view selection, routines::Helpers helpers,
             const runtime::InterruptCheck& check_interrupt = {});

}  // namespace kiln::api
