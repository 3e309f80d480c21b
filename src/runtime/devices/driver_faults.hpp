// Which versions of which drivers have the faults of docs/architecture.md, and so need our detours.
#pragma once

#include <kiln/opencl.h>

#include <string_view>

#include "runtime/devices/capabilities.hpp"

namespace kiln::runtime {

// The names of their platforms.
inline constexpr std::string_view pocl = "Portable Computing Language";
inline constexpr std::string_view nvidia = "NVIDIA CUDA";

// Every build starts with this option, because some compilers print their warnings.
inline constexpr std::string_view no_warnings = "-w";

// Goes by the names of the device and its platform, and by the driver's version. Mesa's drivers report the hardware's
// maker as their vendor, so that tells nothing.
void add_detours(Capabilities& can);

// The capability of this name, for a caller that has only a queue. It asks the driver, but allocates nothing.
bool finish_overlooks_flushed_work(cl_command_queue queue) noexcept;

}  // namespace kiln::runtime
