// Stand-ins for the few functions of AMD's OpenCL library that the kernel for matrix units calls.

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

#define get_local_id(dimension) ((size_t)__builtin_amdgcn_workitem_id_x())
#define get_group_id(dimension) ((size_t)__builtin_amdgcn_workgroup_id_x())
#define barrier(flags)                                                                           \
  (__builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup", "local"), __builtin_amdgcn_s_barrier(), \
   __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup", "local"))
#define convert_ushort(x) ((ushort)(x))
#define convert_uint(x) ((uint)(x))
#define vload_half(offset, at) ((float)(at)[offset])
#define vstore_half_rte(value, offset, at) ((at)[offset] = (half)(value))
