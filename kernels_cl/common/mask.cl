// The diagonals of a block that exist: those with lowest <= second index - first index <= highest.
// `applies` is a constant. Without it every element exists, and all of this compiles to nothing.

typedef struct {
  long lowest, highest;
  long diagonal;  // the main one
  long real_diagonal;
  long applies;
} Mask;

// The real diagonal is the edge of its triangle, also in a block that starts off it.
INLINE Mask mask_of(long below, long above, bool real_diagonal) {
  const Mask mask = {-below, above, above < below ? above : -below, COMPLEX && real_diagonal, true};
  return mask;
}

INLINE Mask no_mask() {
  Mask mask;
  mask.lowest = mask.highest = mask.diagonal = mask.real_diagonal = mask.applies = 0;
  return mask;
}

// The same mask, for the block that starts at (first, second).
INLINE Mask mask_from(Mask mask, long first, long second) {
  mask.lowest -= second - first;
  mask.highest -= second - first;
  mask.diagonal -= second - first;
  return mask;
}

INLINE bool exists(Mask mask, long first, long second) {
  return !mask.applies || (mask.lowest <= second - first && second - first <= mask.highest);
}

INLINE bool is_real(Mask mask, long first, long second) {
  return mask.applies && mask.real_diagonal && second - first == mask.diagonal;
}

// Whether the leading `height` x `width` elements all exist, just as they are stored.
INLINE bool keeps_all(Mask mask, long height, long width) {
  return !mask.applies ||
         (mask.lowest + mask.real_diagonal <= 1 - height && width - 1 <= mask.highest - mask.real_diagonal);
}

INLINE bool keeps_none(Mask mask, long height, long width) {
  return mask.applies && (mask.highest < 1 - height || width - 1 < mask.lowest);
}

// The second indices, out of `width`, at which the leading `height` lines have elements.
INLINE long first_kept(Mask mask) { return mask.applies ? GREATER(mask.lowest, 0) : 0; }
INLINE long end_kept(Mask mask, long height, long width) {
  return mask.applies ? LESSER(mask.highest + height, width) : width;
}
