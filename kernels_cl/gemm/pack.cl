// Sixteen bytes of adjacent elements: what a GPU moves best.

#if DOUBLE
typedef double2 pack_vector;
#define READ_UNALIGNED vload2
#elif INTEGER_INPUT
typedef int4 pack_vector;
#else
typedef float4 pack_vector;
#define READ_UNALIGNED vload4
#endif
#define PACK (4 >> (DOUBLE + COMPLEX))

typedef union {
  pack_vector all;
  element each[PACK];
  real parts[PACK << COMPLEX];
} Pack;

// Whether every pack of a matrix with this start and leading dimension is aligned. A misaligned one is fatal on NVIDIA.
INLINE bool packs_are_aligned(global const stored* start, long stride) {
  return (size_t)start % (PACK * sizeof(stored)) == 0 && stride % PACK == 0;
}

INLINE Pack read_pack(global const stored* at, bool aligned) {
  Pack pack;
#if NARROW_INPUT
  pack.all = WIDENED(4, aligned ? *(global const JOINED(STORED, 4)*)at : vload4(0, at));
#else
  pack.all = aligned ? *(global const pack_vector*)at : READ_UNALIGNED(0, (global const real*)at);
#endif
  return pack;
}

INLINE void write_aligned_pack(Output to, Pack pack) {
#if NARROW_OUTPUT
  if (to.type == FLOATS) {
    *(global pack_vector*)to.at = pack.all;
  } else {
    *(global ushort4*)to.at =
        convert_ushort4(to.type == HALVES ? kiln_float4_to_half(pack.all) : kiln_float4_to_bfloat(pack.all));
  }
#else
  *(global pack_vector*)to = pack.all;
#endif
}

// The pack at (outer, step) of a factor, wherever that is. Zeros stand in for what does not exist.
INLINE Pack read_pack_carefully(global const stored* at, int count, Mask mask, bool along_depth, long outer,
                                long step) {
  Pack pack;
  UNROLLED for (int i = 0; i < PACK; i++) {
    const long first = outer + (along_depth ? 0 : i), second = step + (along_depth ? i : 0);
    pack.each[i] =
        real_if(is_real(mask, first, second), i < count && exists(mask, first, second) ? widened(at[i]) : ZERO);
  }
  return pack;
}
