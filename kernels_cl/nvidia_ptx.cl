// The PTX instructions that gemm_mma.cl needs.

#define SHARED_ADDRESS(pointer) ((uint)(size_t)(pointer))

// Starts a copy to local memory if `wanted`.
INLINE void copy_pack_async(local element* to, global const element* from, bool wanted) {
  __asm__ volatile("{.reg .pred p; setp.ne.s32 p, %2, 0; @p cp.async.cg.shared.global [%0], [%1], 16;}"
                   :
                   : "r"(SHARED_ADDRESS(to)), "l"(from), "r"((int)wanted)
                   : "memory");
}

// Starts a copy of the first `bytes` of an element to local memory, and fills the rest with zeros.
INLINE void copy_element_async(local element* to, global const element* from, int bytes) {
  __asm__ volatile("cp.async.ca.shared.global [%0], [%1], %3, %2;"
                   :
                   : "r"(SHARED_ADDRESS(to)), "l"(from), "r"(bytes), "n"(16 / PACK)
                   : "memory");
}

#define COMMIT_COPIES() __asm__ volatile("cp.async.commit_group;" ::: "memory")
#define WAIT_FOR_COPIES(batches_left) __asm__ volatile("cp.async.wait_group %0;" ::"n"(batches_left) : "memory")

// A warp adds the product of 16 x 4 and 4 x 8 to 16 x 8 sums; the deeper shapes need more registers and are no faster.
// With row = lane / 4 and column = lane % 4, a lane holds A at (row, column) and (row + 8, column), B at (column, row),
// and sums[e] at (row + 8 * (e / 2), 2 * column + e % 2).
INLINE void mma(double* sums, double a_upper, double a_lower, double b) {
  __asm__("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};"
          : "+d"(sums[0]), "+d"(sums[1]), "+d"(sums[2]), "+d"(sums[3])
          : "d"(a_upper), "d"(a_lower), "d"(b));
}
