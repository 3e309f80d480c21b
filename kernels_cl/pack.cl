// Sixteen bytes of adjacent elements: what a GPU moves best.

#if DOUBLE
typedef double2 pack_vector;
#define READ_UNALIGNED vload2
#else
typedef float4 pack_vector;
#define READ_UNALIGNED vload4
#endif
#define PACK (4 >> (DOUBLE + COMPLEX))

typedef union {
  pack_vector all;
  element each[PACK];
} Pack;

// Whether every pack of a matrix with this start and leading dimension is aligned. A misaligned one is fatal on NVIDIA.
INLINE bool packs_are_aligned(global const element* start, long stride) {
  return (size_t)start % sizeof(Pack) == 0 && stride % PACK == 0;
}

INLINE Pack read_pack(global const element* at, bool aligned) {
  Pack pack;
  pack.all = aligned ? *(global const pack_vector*)at : READ_UNALIGNED(0, (global const real*)at);
  return pack;
}

INLINE void write_aligned_pack(global element* at, Pack pack) { *(global pack_vector*)at = pack.all; }

// The pack at (outer, step) of a factor, wherever that is. Zeros stand in for what does not exist.
INLINE Pack read_pack_carefully(global const element* at, int count, Cut cut, bool along_depth, long outer, long step) {
  Pack pack;
  UNROLLED for (int i = 0; i < PACK; i++) {
    const long first = outer + (along_depth ? 0 : i), second = step + (along_depth ? i : 0);
    pack.each[i] = real_if(is_real(cut, first, second), i < count && exists(cut, first, second) ? at[i] : ZERO);
  }
  return pack;
}
