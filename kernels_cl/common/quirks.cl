// The detours that some drivers need. It comes first in every program, and driver_faults.cpp turns each one on.

// The groups lie along the third dimension. Kernels see one dimension as usual.
#ifdef GROUPS_ALONG_Z
#define get_group_id(dimension) get_group_id(2)
#define get_num_groups(dimension) get_num_groups(2)
#define get_global_id(dimension) (get_group_id(0) * GROUP_SIZE + get_global_id(0))
#endif

// Past a barrier, every item may get the same local id. The global one stays right.
#ifdef LOSES_LOCAL_IDS
#define get_local_id(dimension) (get_global_id(dimension) % GROUP_SIZE)
#endif

// A load whose address is the same for all items is executed even where a condition or the end of a loop excludes it.
// Kernels take every pointer parameter through this, which adds a zero that seems to differ from item to item.
#ifdef IGNORES_GUARDS_OF_UNIFORM_LOADS
#define GUARDED(pointer) ((pointer) + (long)(get_global_id(0) >> 62))
#else
#define GUARDED(pointer) (pointer)
#endif

// Both need the size of a group to go undeclared: one for grid.hpp, and the other so that a lone item seems to have
// others.
#if defined(GROUPS_ALONG_Z) || (defined(IGNORES_GUARDS_OF_UNIFORM_LOADS) && GROUP_SIZE == 1)
#define KERNEL kernel
#else
#define KERNEL kernel __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1)))
#endif

// Within a basic block, a store to a struct is dropped if only a copy of the struct reads it before the next store. An
// unrolled loop has that pattern, so each turn starts with a branch. The compiler sees that it is never taken only
// after it has taken the copies apart, which it can do for structs without padding.
#ifdef DROPS_STORES_BEFORE_COPIES
// clang-format off
#define for(...) for (__VA_ARGS__) if (get_local_size(1) != 1 && (*(volatile global int*)0 = 0)) {} else
// clang-format on
#endif

// The driver inlines every function, and does it better than the LLVM in front of it.
#ifdef INLINES_BY_ITSELF
#define always_inline unused
#endif

// The device works in the host's memory, where a complex number is aligned only like one of its parts.
#ifdef HOST_ALIGNMENT
typedef float2 host_float2 __attribute__((aligned(4)));
#define float2 host_float2
#if DOUBLE
typedef double2 host_double2 __attribute__((aligned(8)));
#define double2 host_double2
#endif
#endif
