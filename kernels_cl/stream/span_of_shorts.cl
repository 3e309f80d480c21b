// A whole span of real 16-bit numbers, one in the low half of each lane.

#if LANES > 1 && CPU_SCHEDULE

INLINE lane_bits load_reals(global const ushort* at) {
  return JOINED(convert_uint, LANES)(WHOLE(JOINED(ushort, LANES), at));
}

INLINE void store_reals(global ushort* at, lane_bits bits) {
  WHOLE(JOINED(ushort, LANES), at) = JOINED(convert_ushort, LANES)(bits);
}

#elif LANES > 1

// GPUs move vectors of at most four components, so 16 bytes must go as pairs.
INLINE lane_bits load_reals(global const ushort* at) {
  const lane_pairs pairs = WHOLE(lane_pairs, at);
  lane_bits bits = (lane_bits)(0);
  bits.even = pairs;
  bits.odd = pairs >> 16;
  return bits;
}

INLINE void store_reals(global ushort* at, lane_bits bits) { WHOLE(lane_pairs, at) = bits.even | bits.odd << 16; }

#endif
