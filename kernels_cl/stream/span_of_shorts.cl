// A span of real 16-bit numbers, packed as in memory, or unpacked with one in the low half of each lane.

#if LANES == 1

typedef uint packed_shorts;
#define packed_bits(bits) (bits)
#define unpacked_bits(shorts) (shorts)

#elif CPU_SCHEDULE

typedef JOINED(ushort, LANES) packed_shorts;
INLINE packed_shorts packed_bits(lane_bits bits) { return JOINED(convert_ushort, LANES)(bits); }
INLINE lane_bits unpacked_bits(packed_shorts shorts) { return JOINED(convert_uint, LANES)(shorts); }

#else

// GPUs move vectors of at most four components, so 16 bytes must go as pairs.
typedef lane_pairs packed_shorts;
INLINE packed_shorts packed_bits(lane_bits bits) { return bits.even | bits.odd << 16; }

INLINE lane_bits unpacked_bits(packed_shorts pairs) {
  lane_bits bits = (lane_bits)(0);
  bits.even = pairs;
  bits.odd = pairs >> 16;
  return bits;
}

#endif
