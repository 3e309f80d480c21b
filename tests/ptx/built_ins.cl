// Stand-ins for the OpenCL library, which clang lacks for this target. They only have to compile.

#define get_local_id(dimension) ((size_t)__nvvm_read_ptx_sreg_tid_x())
#define get_group_id(dimension) ((size_t)__nvvm_read_ptx_sreg_ctaid_x())
#define get_num_groups(dimension) ((size_t)__nvvm_read_ptx_sreg_nctaid_x())
#define barrier(flags) __syncthreads()
#define atomic_inc(at) __sync_fetch_and_add(at, 1)
#define clz __builtin_clz
#define fabs(x) ((x) < 0 ? -(x) : (x))
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))
#define clamp(x, low, high) ((x) < (low) ? (low) : (x) > (high) ? (high) : (x))
#define convert_uint(x) ((uint)(x))
#define convert_uint2(x) __builtin_convertvector(x, uint2)
#define convert_uint4(x) __builtin_convertvector(x, uint4)
#define convert_float(x) ((float)(x))
#define convert_float8(x) __builtin_convertvector(x, float8)
#define upsample(high, low) (__builtin_convertvector(high, ulong4) << 32 | __builtin_convertvector(low, ulong4))
#define tanh(x) (x)
#define sqrt __builtin_sqrt
#define copysign __builtin_copysign
#define isnan(x) ((x) != (x))
#define isfinite(x) (fabs(x) < INFINITY)
#define fma(a, b, c) ((a) * (b) + (c))
#define vload2(offset, at) ((double2)((at)[2 * (offset)], (at)[2 * (offset) + 1]))

#define DECLARE_HALVES(N)                                \
  float##N vload_half##N(size_t offset, const half* at); \
  void vstore_half##N##_rte(float##N value, size_t offset, half* at);
DECLARE_HALVES(2) DECLARE_HALVES(4) DECLARE_HALVES(8) DECLARE_HALVES(16)
#define vload_half(offset, at) __builtin_load_halff((at) + (offset))
#define vstore_half_rte(value, offset, at) __builtin_store_halff(value, (at) + (offset))
#define convert_ushort(x) ((ushort)(x))
