// Sixteen bytes of elements: what a GPU moves best.

#define PACK ELEMENTS_IN_16_BYTES

#if DOUBLE
typedef double2 Pack;
#define READ_UNALIGNED vload2
#elif INTEGER_INPUT
typedef int4 Pack;
#else
typedef float4 Pack;
#define READ_UNALIGNED vload4
#endif

// The start of an array, as the components of a vector.
#if PACK == 4
#define COMPONENTS(array, i) (array)[i], (array)[i + 1], (array)[i + 2], (array)[i + 3]
#elif PACK == 2
#define COMPONENTS(array, i) (array)[i], (array)[i + 1]
#else
#define COMPONENTS(array, i) (array)[i]
#endif

INLINE void unpack(element* each, Pack pack) { UNPACK(PACK, each, pack); }

// A StoredPack is one as it lies in a factor. Widening it would wait for the load, so that is put off.
#if NARROW_INPUT

#if INTEGER_INPUT
#define StoredPack uint
#else
#define StoredPack uint2
#endif
#define NARROW_PACK JOINED(STORED, 4)

INLINE StoredPack stored_pack(const stored* each) {
  return JOINED(as_, StoredPack)((NARROW_PACK)(COMPONENTS(each, 0)));
}
INLINE StoredPack read_unaligned(global const stored* at) { return JOINED(as_, StoredPack)(vload4(0, at)); }
INLINE Pack widened_pack(StoredPack pack) { return WIDENED(4, JOINED(as_, NARROW_PACK)(pack)); }

#else

typedef Pack StoredPack;

INLINE StoredPack stored_pack(const stored* each) { return (Pack)(COMPONENTS(each, 0)); }
INLINE StoredPack read_unaligned(global const stored* at) { return READ_UNALIGNED(0, (global const real*)at); }
INLINE Pack widened_pack(StoredPack pack) { return pack; }

#endif

INLINE Pack conjugate_pack_if(bool condition, Pack pack) {
#if COMPLEX
  pack.odd = condition ? -pack.odd : pack.odd;
#endif
  return pack;
}

// Whether every pack of a matrix with this start and leading dimension is aligned. A misaligned one is fatal on NVIDIA.
INLINE bool packs_are_aligned(global const stored* start, long stride) {
  return (size_t)start % (PACK * sizeof(stored)) == 0 && stride % PACK == 0;
}

INLINE StoredPack read_pack(global const stored* at, bool aligned) {
  return aligned ? *(global const StoredPack*)at : read_unaligned(at);
}

INLINE StoredPack gather_pack(global const stored* at, long stride) {
  stored each[PACK];
  UNROLLED for (int i = 0; i < PACK; i++) each[i] = at[i * stride];
  return stored_pack(each);
}

// The pack that starts at (outer, step) of a factor, wherever that is. Zeros stand in for what does not exist.
INLINE StoredPack gather_pack_carefully(global const stored* at, long stride, int count, Mask mask, bool along_depth,
                                        long outer, long step) {
  stored each[PACK];
  UNROLLED for (int i = 0; i < PACK; i++) {
    const long first = outer + (along_depth ? 0 : i), second = step + (along_depth ? i : 0);
    each[i] = i < count && exists(mask, first, second) ? at[i * stride] : (stored)(0);
#if COMPLEX
    each[i] = real_if(is_real(mask, first, second), each[i]);
#endif
  }
  return stored_pack(each);
}

INLINE void write_aligned_pack(Output to, Pack pack) {
#if NARROW_OUTPUT
  if (to.type == FLOATS) {
    *(global Pack*)to.at = pack;
  } else {
    const float4 values = as_float4(pack);
    *(global ushort4*)to.at =
        convert_ushort4(to.type == HALVES ? kiln_float4_to_half(values) : kiln_float4_to_bfloat(values));
  }
#else
  *(global Pack*)to = pack;
#endif
}

#if PATCHES
// The pack of A that starts at this row, at one step.
INLINE StoredPack gather_patches(const Task* task, int row, long step) {
  const Tap tap = TAP_OF(*task, step);
  stored each[PACK];
  UNROLLED for (int i = 0; i < PACK; i++) {
    each[i] = under_tap(task->geometry, CORNER_OF(*task, row + i), tap, row + i < task->a.outer && step < task->depth);
  }
  return stored_pack(each);
}
#endif
