// What a device can do, after the user's overrides and what we know of its driver. Plans read it, so it has no OpenCL
// type.
#pragma once

#include <cstdint>
#include <string>

namespace kiln::runtime {

struct Capabilities {
  std::string name;
  std::string platform;
  std::string driver;
  std::string identity;  // all that tells this device and its compiler from another
  std::string build_options;
  std::string later_language_options;  // added for the kernels that need more than OpenCL C 1.2
  std::string gpu_family;              // amd, intel, apple, mali, adreno, or empty for any other device
  std::string matrix_unit;             // its name, if its instructions are given as data

  bool cpu_schedule = false;
  bool double_precision = false;
  bool svm = false;
  bool fast_local_memory = false;   // on chip, as opposed to a part of global memory
  bool coherent_groups = false;     // a group sees what another wrote before an atomic, which OpenCL does not promise
  bool compiles_at_launch = false;  // a binary is worth saving only after the kernel has run
  bool groups_along_z = false;      // see grid.hpp
  bool aborts_on_failed_events = false;  // if a command waits for one
  bool stops_long_loops = false;         // silently, once an item's loops have made 65,535 turns in all
  int ptx_architecture = 0;              // 90 for NVIDIA's compute capability 9.0; 0 where inline PTX is not allowed
  bool khronos_shuffles = false;         // within sub-groups
  bool intel_shuffles = false;
  bool wgmma = false;  // with Hopper's other instructions for the target sm_90a
  // clFinish waits only for the commands since the last flush.
  bool finish_overlooks_flushed_work = false;
  bool blocking_commands_lock_queue = false;  // and clWaitForEvents takes that lock
  bool aborts_on_concurrent_kernels = false;  // from two threads, even on different queues

  int compute_units = 1;
  int vector_bytes = 16;
  int vector_registers = 16;  // of a CPU: 32 with AVX-512 or NEON
  int max_group_size = 1;
  std::int64_t parameter_bytes = 1024;  // for all the arguments of a kernel
  std::int64_t local_memory = 0;
  std::int64_t global_memory = 0;
  std::int64_t workspace_cap = 0;  // for each queue

  // The most that one call may use. Half the cap, so that calls in flight on smaller slots never block a large one.
  [[nodiscard]] std::int64_t workspace_for_call() const { return workspace_cap / 2; }
};

// Counters that come with each piece of workspace. They are zero when a kernel starts, and it must leave them so.
inline constexpr std::int64_t counter_count = 1024;

}  // namespace kiln::runtime
