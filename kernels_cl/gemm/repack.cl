// Copies one or two factors into the form that the narrow tensor cores take: aligned lines along the depth, with zeros
// for what does not exist. A group moves LINES x DEPTH elements through local memory, so both sides are coalesced.
//
// With an `expansion` of 2, each complex line is followed by i times itself. Two such lines of conj(A), taken as reals,
// give the two parts of a product with a column of B.

#define PASSES (LINES * DEPTH / GROUP_SIZE)
#define PITCH (DEPTH + CEIL_DIV(4, (int)sizeof(stored)))
#define PIECES (DEPTH * (int)sizeof(stored) * (1 + SPLIT) / 16)  // of 16 bytes, in a line of the result
#define IN_PIECE (16 / (int)sizeof(stored))

typedef union {
  uint4 all;
  float4 reals;
  stored each[IN_PIECE];
} Piece;

#if SPLIT

// The nearest number with 10 bits of fraction, or the next below where that would overflow. A NaN stays one.
INLINE float4 shortened(float4 value) {
  const uint4 bits = as_uint4(value), nearest = (bits + 0x1000u) & ~0x1fffu;
  const uint4 finite = (nearest & 0x7f800000u) == 0x7f800000u ? bits & ~0x1fffu : nearest;
  return as_float4(value != value ? (uint4)(0x7fffe000u) : finite);
}

// The low part is scaled up, so that it cannot underflow. A tiny number keeps a high part, for an infinity to meet.
INLINE float4 part_of(float4 value, bool is_low) {
  const uint4 bits = as_uint4(value), size = bits & 0x7fffffffu;
  const float4 high = size != 0u && size < 0x2000u ? as_float4(bits - size + 0x2000u) : shortened(value);
  return is_low ? shortened((value - high) * 0x1p11f) : high;
}

#endif

// In the split format, two pieces of high parts are followed by the same two of low parts.
INLINE uint4 piece_of(local const stored* line, int number, bool is_times_i) {
  local const stored* const from = line + (SPLIT ? number / 4 * 2 + number % 2 : number) * IN_PIECE;
  Piece piece;
  UNROLLED for (int i = 0; i < IN_PIECE; i++) piece.each[i] = from[i];
#if COMPLEX
  if (is_times_i) piece.reals = (float4)(-piece.reals.y, piece.reals.x, -piece.reals.w, piece.reals.z);
#endif
#if SPLIT
  piece.reals = part_of(piece.reals, number % 4 >= 2);
#endif
  return piece.all;
}

// One entry of a factor, and of its copy.
typedef struct {
  global const stored* from;
  global uint4* to;
  long outer, row_stride, column_stride;
  Mask mask;
  int conjugate, expansion;
} Factor;

#define TAKE(factor, name, entry)                                                                               \
  factor.from = ENTRY(stored, name, entry);                                                                     \
  factor.to = (global uint4*)(START(char, to) + name##_copy) + (entry)*name##_outer * name##_expansion * pitch; \
  factor.outer = name##_outer;                                                                                  \
  factor.row_stride = name##_row_stride;                                                                        \
  factor.column_stride = name##_column_stride;                                                                  \
  factor.mask = mask_of(name##_below, name##_above, name##_real_diagonal);                                      \
  factor.conjugate = (int)name##_conjugate;                                                                     \
  factor.expansion = (int)name##_expansion

KERNEL void repack(PARAMETERS) {
  local stored tile[LINES * PITCH];
  const bool is_second = get_group_id(0) >= (uint)first_groups;
  const uint item = get_local_id(0), group = get_group_id(0) - (is_second ? (uint)first_groups : 0u);
  const uint across = GREATER((uint)CEIL_DIV(depth, DEPTH), 1u);
  const uint down = GREATER((uint)CEIL_DIV(is_second ? factor1_outer : factor0_outer, LINES), 1u);
  const long entry = group / across / down, first = group / across % down * LINES, start = group % across * DEPTH;
  Factor factor;
  if (is_second) {
    TAKE(factor, factor1, entry);
  } else {
    TAKE(factor, factor0, entry);
  }
  const int lines = (int)LESSER(factor.outer - first, LINES), steps = (int)LESSER(depth - start, DEPTH);
  const Mask mask = NARROW_INPUT ? no_mask() : mask_from(factor.mask, first, start);

  const bool along_depth = factor.row_stride != 1;
  const int first_line = along_depth ? item / DEPTH : item % LINES, line_step = along_depth ? GROUP_SIZE / DEPTH : 0;
  const int first_step = along_depth ? item % DEPTH : item / LINES, step_step = along_depth ? 0 : GROUP_SIZE / LINES;
  const long stride = line_step * factor.row_stride + step_step * factor.column_stride;
  global const stored* const at =
      factor.from + (first + first_line) * factor.row_stride + (start + first_step) * factor.column_stride;
#define LINE (first_line + pass * line_step)
#define STEP (first_step + pass * step_step)
  stored values[PASSES];
  UNROLLED for (int pass = 0; pass < PASSES; pass++) {
    values[pass] = LINE < lines && STEP < steps && exists(mask, LINE, STEP) ? at[pass * stride] : (stored)(0);
  }
  UNROLLED for (int pass = 0; pass < PASSES; pass++) {
#if COMPLEX
    values[pass] = real_if(is_real(mask, LINE, STEP), conjugate_if(factor.conjugate, values[pass]));
#endif
    tile[LINE * PITCH + STEP] = values[pass];
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  const int piece = item % PIECES;
  const long place = start / DEPTH * PIECES + piece;
  global uint4* const pieces = factor.to + first * factor.expansion * pitch + place;
  for (int line = item / PIECES; line < lines * factor.expansion && place < pitch; line += GROUP_SIZE / PIECES) {
    const int expands = COMPLEX && factor.expansion == 2;
    pieces[line * pitch] = piece_of(tile + (line >> expands) * PITCH, piece, (line & expands) != 0);
  }
}
