// The kinds of warp or sub-group shuffle that kernels can use.
#pragma once

namespace kiln::generator {

// How neighbouring items may exchange numbers without local memory.
enum class Shuffles {
  none,
  ptx,      // NVIDIA, in groups of whole warps
  khronos,  // cl_khr_subgroup_shuffle
  intel,    // cl_intel_subgroups
};

}  // namespace kiln::generator
