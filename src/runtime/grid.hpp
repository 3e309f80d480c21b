// The shape of a launch. Kernels see one dimension of work-groups.
#pragma once

#include <kiln/opencl.h>

#include <array>
#include <cstddef>
#include <span>

#include "runtime/devices/capabilities.hpp"

namespace kiln::runtime {

// PoCL before 6 loads a kernel anew for each wider grid, and once more when its binary is fetched. It then confuses the
// reference counts of copies with equal group sizes, and aborts if two launches overlap. It takes no notice of the
// third dimension, so with the groups along that, and their size undeclared, one copy serves all launches.
inline cl_int enqueue_grid(const Capabilities& device, cl_command_queue queue, cl_kernel kernel, std::size_t items,
                           std::size_t group_size, std::span<const cl_event> wait_list = {},
                           cl_event* event = nullptr) {
  const std::array<std::size_t, 3> local{group_size, 1, 1};
  const std::array<std::size_t, 3> global{device.groups_along_z ? group_size : items, 1, items / group_size};
  return clEnqueueNDRangeKernel(queue, kernel, device.groups_along_z ? 3 : 1, nullptr, global.data(), local.data(),
                                static_cast<cl_uint>(wait_list.size()), wait_list.empty() ? nullptr : wait_list.data(),
                                event);
}

// Whether this status of a launch blames the kernel.
inline bool rejects_kernel(cl_int status) {
  return status == CL_INVALID_WORK_GROUP_SIZE || status == CL_INVALID_WORK_ITEM_SIZE || status == CL_OUT_OF_RESOURCES;
}

}  // namespace kiln::runtime
