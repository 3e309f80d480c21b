// The faults of each driver. The clBLAS and host libraries each compile a copy, to flush and wait right.
#include "runtime/devices/driver_faults.hpp"

#include <array>
#include <charconv>
#include <compare>
#include <string_view>

namespace kiln::runtime {
namespace {

constexpr std::string_view rusticl = "rusticl";

struct Version {
  int major = 0;
  int minor = 0;

  auto operator<=>(const Version&) const = default;
};

// As in "3.1+debian" or "25.0.7-2". A text that starts with no number counts as the oldest version.
Version version_in(std::string_view text) {
  Version version;
  const char* const end = text.data() + text.size();
  const char* const dot = std::from_chars(text.data(), end, version.major).ptr;
  if (dot != end && *dot == '.') std::from_chars(dot + 1, end, version.minor);
  return version;
}

bool finish_overlooks_flushed_work(std::string_view platform, std::string_view driver) {
  return platform == rusticl && version_in(driver) < Version{24};
}

// The macros turn on the parts of common/quirks.cl and common/sine.cl.

void add_pocl_detours(Capabilities& can, Version version) {
  can.compiles_at_launch = can.aborts_on_failed_events = true;
  can.build_options += " -DCOPIES_KERNELS";  // it compiles a kernel's body three times, and what that calls once
  can.build_options += " -DMIXES_LANES_OF_SINE";
  can.groups_along_z = can.cpu_schedule && version < Version{6};
  if (can.groups_along_z) can.build_options += " -DGROUPS_ALONG_Z";
  if (version >= Version{4} && version < Version{7}) {
    can.build_options += " -DLOSES_LOCAL_IDS";
    can.fast_local_memory &= !can.cpu_schedule;  // GEMM's barriers crash its compiler
  }
}

void add_mesa_detours(Capabilities& can, Version version) {
  if (version < Version{26, 1}) {
    can.build_options.replace(0, no_warnings.size(), "-Werror=padded");  // -w would silence this too
    can.build_options += " -DDROPS_STORES_BEFORE_COPIES";
  }
  // What LLVM inlines keeps its structs in scratch memory, so that is left to Mesa. The newest refuse clang's options.
  // llvmpipe inlines only what it is told to, and overruns its stack on a call with many arguments.
  const bool is_llvmpipe = can.name.starts_with("llvmpipe");
  if (version >= Version{25}) {
    can.build_options += version < Version{26, 1} ? " -disable-llvm-passes" : is_llvmpipe ? "" : " -DINLINES_BY_ITSELF";
    can.build_options += " -DKILN_PREFERS_HALF_TYPE";
  }
  can.blocking_commands_lock_queue = version < Version{25};
  // It says of every device that its local memory is global.
  can.fast_local_memory |= !can.gpu_family.empty() && can.gpu_family != "mali";
  if (!is_llvmpipe) return;
  can.cpu_schedule = false;  // it runs work-items in the lanes of a vector, as a GPU does
  can.stops_long_loops = version < Version{25};
  if (version >= Version{25, 1}) can.build_options += " -DIGNORES_GUARDS_OF_UNIFORM_LOADS -DLACKS_FMA";
}

}  // namespace

void add_detours(Capabilities& can) {
  if (can.platform == pocl) add_pocl_detours(can, version_in(can.driver));
  if (can.platform == rusticl) add_mesa_detours(can, version_in(can.driver));
  if (can.platform == nvidia && version_in(can.driver) < Version{470}) can.build_options += " -DBEFORE_PTX_7_4";
  can.aborts_on_concurrent_kernels = can.platform == "Oclgrind";
  can.finish_overlooks_flushed_work = finish_overlooks_flushed_work(can.platform, can.driver);
}

// If the driver does not answer, the detour does no harm.
bool finish_overlooks_flushed_work(cl_command_queue queue) noexcept {
  cl_device_id device = nullptr;
  cl_platform_id platform = nullptr;
  std::array<char, 256> name{}, driver{};
  return clGetCommandQueueInfo(queue, CL_QUEUE_DEVICE, sizeof(cl_device_id), &device, nullptr) != CL_SUCCESS ||
         clGetDeviceInfo(device, CL_DEVICE_PLATFORM, sizeof(cl_platform_id), &platform, nullptr) != CL_SUCCESS ||
         clGetPlatformInfo(platform, CL_PLATFORM_NAME, name.size(), name.data(), nullptr) != CL_SUCCESS ||
         clGetDeviceInfo(device, CL_DRIVER_VERSION, driver.size(), driver.data(), nullptr) != CL_SUCCESS ||
         finish_overlooks_flushed_work(name.data(), driver.data());
}

}  // namespace kiln::runtime
