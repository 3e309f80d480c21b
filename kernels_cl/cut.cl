// The diagonals of a block that exist: those with lowest <= second index - first index <= highest.
// `applies` is a constant. Without it every element exists, and all of this compiles to nothing.

typedef struct {
  long lowest, highest;
  long diagonal;  // the main one
  long real_diagonal;
  long applies;
} Cut;

INLINE Cut cut_of(long below, long above, bool real_diagonal) {
  const Cut cut = {-below, above, 0, COMPLEX && real_diagonal, true};
  return cut;
}

INLINE Cut no_cut() {
  const Cut cut = {0};
  return cut;
}

// The same cut, for the block that starts at (first, second).
INLINE Cut cut_from(Cut cut, long first, long second) {
  cut.lowest -= second - first;
  cut.highest -= second - first;
  cut.diagonal -= second - first;
  return cut;
}

INLINE bool exists(Cut cut, long first, long second) {
  return !cut.applies || (cut.lowest <= second - first && second - first <= cut.highest);
}

INLINE bool is_real(Cut cut, long first, long second) {
  return cut.applies && cut.real_diagonal && second - first == cut.diagonal;
}

// Whether the leading `height` x `width` elements all exist, just as they are stored.
INLINE bool keeps_all(Cut cut, long height, long width) {
  return !cut.applies || (cut.lowest + cut.real_diagonal <= 1 - height && width - 1 <= cut.highest - cut.real_diagonal);
}

INLINE bool keeps_none(Cut cut, long height, long width) {
  return cut.applies && (cut.highest < 1 - height || width - 1 < cut.lowest);
}

// The second indices, out of `width`, at which the leading `height` lines have elements.
INLINE long first_kept(Cut cut) { return cut.applies ? GREATER(cut.lowest, 0) : 0; }
INLINE long end_kept(Cut cut, long height, long width) {
  return cut.applies ? LESSER(cut.highest + height, width) : width;
}
