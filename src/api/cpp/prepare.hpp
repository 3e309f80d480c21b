// Compiles the kernels of a selection ahead of their first call.
#pragma once

#include <kiln/runtime.hpp>

#include "routines/catalogue.hpp"
#include "runtime/progress_line.hpp"

namespace kiln::api {

// `kiln::prepare`, for a front that has helpers of its own, can be interrupted or shows its progress.
void prepare(const Queue& queue, std::string_view selection, routines::Helpers helpers,
             const runtime::InterruptCheck& check_interrupt = {}, runtime::ProgressLine* progress = nullptr);

}  // namespace kiln::api
