// Asks a driver what its device can do, and adds the features that we know it to have.
#include <algorithm>
#include <bit>

#include "platform/compiler.hpp"
#include "runtime/devices/device.hpp"
#include "runtime/devices/driver_faults.hpp"
#include "runtime/devices/matrix_units.hpp"
#include "runtime/handles.hpp"
#include "runtime/memory/svm.hpp"
#include "runtime/words.hpp"

namespace kiln::runtime {
namespace {

constexpr cl_device_info svm_capabilities = 0x1053;
constexpr cl_device_info nvidia_major_version = 0x4000;
constexpr cl_device_info nvidia_minor_version = 0x4001;
constexpr cl_device_info intel_sub_group_sizes = 0x4108;
constexpr cl_device_info packed_dot_acceleration = 0x1075;
constexpr std::int64_t mebibyte = 1 << 20;
constexpr bool host_atomics_are_fences = platform::is_x86_64;

// Zero where the driver does not know the key.
template <class Value>
Value optional_property(cl_device_id device, cl_device_info key) {
  Value value{};
  return clGetDeviceInfo(device, key, sizeof(value), &value, nullptr) == CL_SUCCESS ? value : Value{};
}

std::string gpu_family(const std::string& vendor_and_name) {
  constexpr std::pair<std::string_view, const char*> marks[] = {{"advanced micro devices", "amd"},
                                                                {"amd", "amd"},
                                                                {"intel", "intel"},
                                                                {"apple", "apple"},
                                                                {"mali", "mali"},
                                                                {"immortalis", "mali"},
                                                                {"qualcomm", "adreno"},
                                                                {"adreno", "adreno"}};
  for (const auto& [mark, family] : marks) {
    if (lower_case(vendor_and_name).find(mark) != std::string::npos) return family;
  }
  return "";
}

bool has_extension(cl_device_id device, std::string_view name) {
  return std::ranges::count(words(query_text(clGetDeviceInfo, device, CL_DEVICE_EXTENSIONS)), name) != 0;
}

// Some drivers only emulate it, which is slower than widening.
bool has_fast_packed_dot(cl_device_id device) {
  constexpr std::size_t signed_is_accelerated = 0;
  return has_extension(device, "cl_khr_integer_dot_product") &&
         optional_property<std::array<cl_bool, 6>>(device, packed_dot_acceleration)[signed_is_accelerated] != CL_FALSE;
}

std::string_view matrix_unit_of(const Capabilities& can, cl_device_id device) {
  if (can.ptx_architecture != 0) return matrix_unit_of_nvidia(can.ptx_architecture, can.name);
  std::string_view unit = matrix_unit_of_amd(can.name);
  if (has_extension(device, "cl_intel_subgroup_matrix_multiply_accumulate")) {
    const auto sizes = query_list<std::size_t>(clGetDeviceInfo, device, intel_sub_group_sizes);
    if (!sizes.empty()) unit = matrix_unit_of_intel(std::ranges::min(sizes));
  }
  return unit.empty() && !can.gpu_family.empty() && has_fast_packed_dot(device) ? "dot4" : unit;
}

void pose_with_matrix_unit(Capabilities& can, const std::string& unit, cl_device_id device) {
  const bool is_real = unit == can.matrix_unit || nvidia_can_run(unit, can.ptx_architecture) ||
                       (unit == "dot4" && has_extension(device, "cl_khr_integer_dot_product"));
  if (!is_real) can.build_options += " -DEMULATES_MATRIX_UNIT";
  can.matrix_unit = unit;
}

// Those of Khronos need a later OpenCL C than 1.2.
void find_shuffles(Capabilities& can, cl_device_id device) {
  can.intel_shuffles = has_extension(device, "cl_intel_subgroups");
  can.khronos_shuffles = has_extension(device, "cl_khr_subgroup_shuffle") && !can.later_language_options.empty();
}

Capabilities reported(cl_device_id device) {
  const auto number = [&](cl_device_info key) {
    return static_cast<int>(query<cl_uint>(clGetDeviceInfo, device, key));
  };
  const auto bytes = [&](cl_device_info key) { return query<std::int64_t>(clGetDeviceInfo, device, key); };

  Capabilities can;
  can.name = query_text(clGetDeviceInfo, device, CL_DEVICE_NAME);
  can.platform = platform_text(device, CL_PLATFORM_NAME);
  can.driver = query_text(clGetDeviceInfo, device, CL_DRIVER_VERSION);
  const std::string version = query_text(clGetDeviceInfo, device, CL_DEVICE_VERSION);
  can.identity = fmt::format("{}\n{}\n{}\n{}\n{}", can.name, version, can.driver, can.platform,
                             platform_text(device, CL_PLATFORM_VERSION));
  can.build_options = no_warnings;
  if (!version.starts_with("OpenCL 1"))
    can.later_language_options = version.starts_with("OpenCL 2") ? " -cl-std=CL2.0" : " -cl-std=CL3.0";

  const auto type = query<cl_device_type>(clGetDeviceInfo, device, CL_DEVICE_TYPE);
  can.cpu_schedule = (type & CL_DEVICE_TYPE_CPU) != 0 && (type & CL_DEVICE_TYPE_GPU) == 0;
  if (!can.cpu_schedule) can.gpu_family = gpu_family(query_text(clGetDeviceInfo, device, CL_DEVICE_VENDOR) + can.name);
  can.double_precision = optional_property<cl_device_fp_config>(device, CL_DEVICE_DOUBLE_FP_CONFIG) != 0;
  can.svm = optional_property<cl_bitfield>(device, svm_capabilities) != 0 && set_svm_argument() != nullptr;
  can.fast_local_memory = number(CL_DEVICE_LOCAL_MEM_TYPE) == CL_LOCAL;

  can.compute_units = std::max(1, number(CL_DEVICE_MAX_COMPUTE_UNITS));
  can.vector_bytes = std::clamp(4 * number(CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT), 16, 64);
  can.vector_registers = can.vector_bytes == 64 || platform::is_arm64 ? 32 : 16;
  can.max_group_size =
      static_cast<int>(std::min(query<std::size_t>(clGetDeviceInfo, device, CL_DEVICE_MAX_WORK_GROUP_SIZE),
                                query_list<std::size_t>(clGetDeviceInfo, device, CL_DEVICE_MAX_WORK_ITEM_SIZES).at(0)));
  can.parameter_bytes =
      static_cast<std::int64_t>(query<std::size_t>(clGetDeviceInfo, device, CL_DEVICE_MAX_PARAMETER_SIZE));
  can.local_memory = bytes(CL_DEVICE_LOCAL_MEM_SIZE);
  can.global_memory = bytes(CL_DEVICE_GLOBAL_MEM_SIZE);
  const auto share_of_memory = static_cast<std::int64_t>(std::bit_floor(std::uint64_t(can.global_memory / 32)));
  can.workspace_cap = std::clamp(share_of_memory, 4 * mebibyte, 256 * mebibyte);
  return can;
}

void apply_driver_knowledge(Capabilities& can, cl_device_id device, bool vendor_code) {
  const bool is_pocl = can.platform == pocl;
  const bool is_intel = can.platform.starts_with("Intel");
  if (can.cpu_schedule) {
    can.build_options += " -DHOST_ALIGNMENT";
    can.fast_local_memory = true;  // whoever forces the GPU schedule on a CPU wants the kernels that a GPU would run
  }
  // A GPU without the instruction takes long over fma(), and Mesa may not link it at all.
  if (!can.cpu_schedule &&
      (optional_property<cl_device_fp_config>(device, CL_DEVICE_SINGLE_FP_CONFIG) & CL_FP_FMA) == 0)
    can.build_options += " -DLACKS_FMA";
  if (!can.gpu_family.empty() && can.gpu_family != "amd")
    can.build_options += " -DFEW_REGISTERS";  // 128 for an item, at most
  add_detours(can);
  if (is_intel && !can.cpu_schedule && can.global_memory > 4096 * mebibyte) {
    can.build_options += " -cl-intel-greater-than-4GB-buffer-required";
  }
  // Their compiler spills rather than use fewer lanes, but they can trade threads for registers.
  if (is_intel && can.name.find("GPU Max") != std::string::npos)
    can.build_options += " -cl-intel-enable-auto-large-GRF-mode";
  if (!vendor_code) return;

  can.coherent_groups = can.cpu_schedule && (is_pocl || is_intel) && host_atomics_are_fences;
  if (can.platform == nvidia) {
    can.ptx_architecture = static_cast<int>(10 * optional_property<cl_uint>(device, nvidia_major_version) +
                                            optional_property<cl_uint>(device, nvidia_minor_version));
    can.coherent_groups = can.ptx_architecture != 0;
    if (can.ptx_architecture < 70) can.build_options += " -DLACKS_ACQUIRE_AND_RELEASE";
    if (can.ptx_architecture < 80) can.build_options += " -DBEFORE_AMPERE";
    can.wgmma = can.ptx_architecture == 90;
    // The driver reports 48 KiB, but arrays declared in a kernel may fill the multiprocessor.
    if (can.ptx_architecture >= 80) can.local_memory = std::int64_t{can.ptx_architecture == 90 ? 227 : 99} * 1024;
  }
  can.matrix_unit = matrix_unit_of(can, device);
}

}  // namespace

Capabilities capabilities_of(cl_device_id device, const Settings& settings) {
  Capabilities can = reported(device);
  apply_driver_knowledge(can, device, settings.vendor_code);
  if (!settings.matrix_unit.empty()) pose_with_matrix_unit(can, settings.matrix_unit, device);
  if (settings.sub_groups) find_shuffles(can, device);

  // The CPU schedule gives each item a long loop.
  can.cpu_schedule = settings.cpu_schedule.value_or(can.cpu_schedule) && !can.stops_long_loops;
  can.double_precision &= settings.double_precision;
  can.svm &= settings.svm;
  can.wgmma &= settings.wgmma;
  if (settings.max_group_size) {
    can.max_group_size = static_cast<int>(std::min<std::int64_t>(can.max_group_size, *settings.max_group_size));
  }
  can.local_memory = std::min(can.local_memory, settings.max_local_memory.value_or(can.local_memory));
  can.workspace_cap = std::min(settings.workspace_cap.value_or(can.workspace_cap),
                               query<std::int64_t>(clGetDeviceInfo, device, CL_DEVICE_MAX_MEM_ALLOC_SIZE));
  return can;
}

}  // namespace kiln::runtime
