// The libraries that we compare with. Each throws Unavailable if it is not installed or does not run on the device.
#pragma once

#include "cli/libraries/device.hpp"

namespace kiln::cli {

Library cublas(const std::shared_ptr<Device>& device);
Library cusolver(const std::shared_ptr<Device>& device);
Library openblas(const std::shared_ptr<Device>& device);
Library clblast(const std::shared_ptr<Device>& device);

// Spells the arguments in the binding's dialect. The build generates both from the table of routines.
Call call_peer(Binding& binding, reference::Routine routine, const PeerArguments& arguments);
Call call_lapack(Binding& binding, reference::Solver solver, const PeerArguments& arguments);

}  // namespace kiln::cli
