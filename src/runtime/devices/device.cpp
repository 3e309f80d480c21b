// Lists the devices, and chooses the default one by KILN_DEVICE, by its size and by the MPI rank.
#include "runtime/devices/device.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <tuple>

#include "platform/libraries.hpp"
#include "platform/process.hpp"
#include "runtime/devices/variable.hpp"
#include "runtime/fork.hpp"
#include "runtime/handles.hpp"
#include "runtime/words.hpp"

namespace kiln::runtime {
namespace {

template <class Value>
Value property(cl_device_id device, cl_device_info key) {
  return query<Value>(clGetDeviceInfo, device, key);
}

bool has_type(cl_device_id device, cl_device_type type) {
  return (property<cl_device_type>(device, CL_DEVICE_TYPE) & type) != 0;
}

std::string name_of(cl_device_id device) { return query_text(clGetDeviceInfo, device, CL_DEVICE_NAME); }

// GPUs first; among them, those with memory of their own, then the largest.
auto rank(cl_device_id device) {
  return std::tuple(has_type(device, CL_DEVICE_TYPE_GPU),
                    property<cl_bool>(device, CL_DEVICE_HOST_UNIFIED_MEMORY) == CL_FALSE,
                    property<cl_uint>(device, CL_DEVICE_MAX_COMPUTE_UNITS));
}

bool matches(cl_device_id device, std::size_t index, const std::string& wish) {
  if (wish == "gpu") return has_type(device, CL_DEVICE_TYPE_GPU);
  if (wish == "cpu") return has_type(device, CL_DEVICE_TYPE_CPU);
  // Longer numbers, such as 4090, are parts of names.
  if (!wish.empty() && wish.size() <= 2 && wish.find_first_not_of("0123456789") == std::string::npos) {
    return std::stoul(wish) == index;
  }
  return plain_words(name_of(device)).find(wish) != std::string::npos;
}

// The place of this process among those that an MPI launcher started on this machine. Slurm's comes last, because
// another launcher may run inside one of its tasks.
std::size_t local_rank() {
  for (const Variable variable :
       std::to_array<Variable>({"OMPI_COMM_WORLD_LOCAL_RANK", "MPI_LOCALRANKID", "MV2_COMM_WORLD_LOCAL_RANK",
                                "PALS_LOCAL_RANKID", "SLURM_LOCALID"})) {
    if (const auto place = variable.amount(0)) return static_cast<std::size_t>(*place);
  }
  return 0;
}

// NVIDIA's driver lists no device in such a process, where others get stuck.
const char* fork_advice() {
  return platform::is_forked_copy() ? ". If this process was forked after its parent had used OpenCL, spawn it instead"
                                    : "";
}

}  // namespace

std::vector<cl_device_id> all_devices() {
  begin_driver_use();
  cl_uint count = 0;
  if (!platform::has_opencl_loader() || clGetPlatformIDs(0, nullptr, &count) != CL_SUCCESS || count == 0) return {};
  std::vector<cl_platform_id> platforms(count);
  check(clGetPlatformIDs(count, platforms.data(), nullptr), "clGetPlatformIDs");

  std::vector<cl_device_id> devices;
  for (cl_platform_id platform : platforms) {
    if (clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 0, nullptr, &count) != CL_SUCCESS || count == 0) continue;
    const std::size_t first = devices.size();
    devices.resize(first + count);
    check(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, count, &devices[first], nullptr), "clGetDeviceIDs");
  }
  return devices;
}

cl_device_id default_device() {
  const std::vector<cl_device_id> devices = all_devices();
  if (devices.empty()) {
    fail(CL_DEVICE_NOT_FOUND, "no OpenCL device was found: {}{}", platform::driver_advice(), fork_advice());
  }
  const std::string wish = Variable{"KILN_DEVICE"}.tidied();
  std::vector<cl_device_id> candidates;
  std::vector<std::string> listing;
  for (std::size_t index = 0; index < devices.size(); ++index) {
    if (matches(devices[index], index, wish)) candidates.push_back(devices[index]);
    listing.push_back(fmt::format("{}: {}", index, name_of(devices[index])));
  }
  if (candidates.empty()) {
    constexpr auto kinds = std::to_array<std::string_view>({"gpu", "cpu"});
    const std::string other_kind = std::ranges::count(kinds, wish) == 0 ? suggestion(wish, kinds) : "";
    fail<InvalidArgument>(CL_DEVICE_NOT_FOUND, "KILN_DEVICE is \"{:.80}\", but the devices are {}{}{}", wish,
                          fmt::join(listing, "; "), other_kind, fork_advice());
  }
  const auto best = rank(std::ranges::max(candidates, {}, rank));
  std::erase_if(candidates, [&](cl_device_id device) { return rank(device) != best; });
  return candidates.size() == 1 ? candidates[0] : candidates[local_rank() % candidates.size()];
}

cl_device_id root_of(cl_device_id device) {
  cl_device_id parent = nullptr;
  clGetDeviceInfo(device, CL_DEVICE_PARENT_DEVICE, sizeof(cl_device_id), &parent, nullptr);  // fails on OpenCL 1.1
  return parent != nullptr ? root_of(parent) : device;
}

}  // namespace kiln::runtime
