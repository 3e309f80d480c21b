// The PTX instructions that gemm_mma.cl needs.

#define SHARED_ADDRESS(pointer) ((uint)(size_t)(pointer))

// Asynchronous copies to local memory. Only the first `bytes` are read; the rest is filled with zeros.
INLINE void copy_pack_async(local element* to, global const element* from, int bytes) {
  __asm__ volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(SHARED_ADDRESS(to)), "l"(from), "r"(bytes) : "memory");
}

INLINE void copy_whole_pack_async(local element* to, global const element* from) {
  __asm__ volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(SHARED_ADDRESS(to)), "l"(from) : "memory");
}

INLINE void copy_element_async(local element* to, global const element* from, int bytes) {
  __asm__ volatile("cp.async.ca.shared.global [%0], [%1], %2, %3;" ::"r"(SHARED_ADDRESS(to)), "l"(from), "n"(16 / PACK),
                   "r"(bytes)
                   : "memory");
}

#define COMMIT_COPIES() __asm__ volatile("cp.async.commit_group;" ::: "memory")
#define WAIT_FOR_COPIES(batches_left) __asm__ volatile("cp.async.wait_group %0;" ::"n"(batches_left) : "memory")

// A warp adds the product of 16 x MMA_K and MMA_K x 8 to 16 x 8 sums. With row = lane / 4 and column = lane % 4, a lane holds
//   a[i]    at (row + 8 * (i % 2), column + 4 * (i / 2)),
//   b[i]    at (column + 4 * i, row),
//   sums[i] at (row + 8 * (i / 2), 2 * column + i % 2).
INLINE void mma(double* sums, const double* a, const double* b) {
#if MMA_K == 4
  __asm__("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};"
          : "+d"(sums[0]), "+d"(sums[1]), "+d"(sums[2]), "+d"(sums[3])
          : "d"(a[0]), "d"(a[1]), "d"(b[0]));
#else
  __asm__("mma.sync.aligned.m16n8k8.row.col.f64.f64.f64.f64 {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"
          : "+d"(sums[0]), "+d"(sums[1]), "+d"(sums[2]), "+d"(sums[3])
          : "d"(a[0]), "d"(a[1]), "d"(a[2]), "d"(a[3]), "d"(b[0]), "d"(b[1]));
#endif
}
