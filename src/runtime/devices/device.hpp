// Finds the OpenCL devices, and asks one what it can do.
#pragma once

#include <kiln/opencl.h>

#include <vector>

#include "runtime/devices/capabilities.hpp"
#include "runtime/devices/settings.hpp"

namespace kiln::runtime {

// The devices of all platforms, in the order that KILN_DEVICE's index counts.
std::vector<cl_device_id> all_devices();

cl_device_id default_device();

// The device itself, or the one that it was partitioned from.
cl_device_id root_of(cl_device_id device);

Capabilities capabilities_of(cl_device_id device, const Settings& settings);

}  // namespace kiln::runtime
