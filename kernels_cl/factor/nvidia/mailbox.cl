// Lets the parts of a panel exchange numbers at every step, within one launch. All their groups must be running at
// once, so there are no more of them than compute units. NVIDIA starts every group of a launch before any of a later
// one, so two such launches cannot block each other.
//
// A letter is an element and an integer. Each of its words carries the number of the step, and is written in one piece,
// so a reader needs no fence to know that it has arrived. Steps take turns at two sets of slots: a part can be only one
// step ahead of another.

#define PAIRS CEIL_DIV(sizeof(element), 8)  // of words in a letter
#define LETTERS_AT_ONCE 4

typedef struct {
  volatile global ulong2* slots;  // WIDTH for each part, and as many that the first part may use too
  volatile global uint* arrivals;
  int parts, unused;
} Mailbox;

typedef union {
  element value;
  uint2 pairs[PAIRS];
} Pieces;

INLINE volatile global ulong2* slot_of(Mailbox box, int step, int sender, int index) {
  return box.slots + ((sender * 2 + step % 2) * WIDTH + index) * PAIRS;
}

// The workspace holds anything, so each part clears its slots and then counts itself as ready.
INLINE Mailbox emptied_mailbox(PARAMETERS, Place place) {
  const Mailbox box = {(global ulong2*)mailbox + place.entry * (parts + 1) * 2 * WIDTH * PAIRS, counters + place.entry,
                       (int)parts, 0};
  if (parts <= 1) return box;
  if (place.lane < 2 * WIDTH * PAIRS) {
    slot_of(box, 0, place.part, 0)[place.lane] = 0;
    if (place.part == 0) slot_of(box, 0, box.parts, 0)[place.lane] = 0;
    fence_across_groups();
  }
  barrier(CLK_GLOBAL_MEM_FENCE);
  if (place.lane == 0) atomic_inc(box.arrivals);
  return box;
}

// The counter goes on to twice the parts, and the last part resets it. A barrier must follow.
INLINE void await_all_parts(Mailbox box) {
  if (box.parts <= 1 || get_local_id(0) != 0) return;
  while (*box.arrivals < box.parts) {
  }
  arrives_last(box.arrivals, 2 * box.parts);
}

INLINE void post(Mailbox box, int step, int sender, int index, element value, int note) {
  Pieces pieces = {.pairs = {0}};
  pieces.value = value;
  const uint2 marks = (uint2)((uint)note << 16, (uint)note & 0xffff0000) | (uint)(step + 1);
  UNROLLED for (int i = 0; i < PAIRS; i++) slot_of(box, step, sender, index)[i] =
      (ulong2)(as_ulong((uint2)(pieces.pairs[i].x, marks.x)), as_ulong((uint2)(pieces.pairs[i].y, marks.y)));
}

INLINE bool has_arrived(Mailbox box, int step, int sender, int index, element* value, int* note) {
  Pieces pieces;
  bool is_whole = true;
  UNROLLED for (int i = 0; i < PAIRS; i++) {
    const ulong2 words = slot_of(box, step, sender, index)[i];
    const uint2 marks = convert_uint2(words >> 32);
    pieces.pairs[i] = convert_uint2(words);
    *note = marks.x >> 16 | (marks.y & 0xffff0000);
    is_whole &= ((ushort)marks.x == step + 1) & ((ushort)marks.y == step + 1);
  }
  *value = pieces.value;
  return is_whole;
}

INLINE element awaited(Mailbox box, int step, int sender, int index, int* note) {
  element value;
  while (!has_arrived(box, step, sender, index, &value, note)) {
  }
  return value;
}

// From senders that are `stride` apart, with all reads in flight together. Those past the last slot repeat the first.
INLINE void await_several(Mailbox box, int step, int first, int stride, int index, element* values, int* notes) {
  bool has_all;
  do {
    has_all = true;
    UNROLLED for (int i = 0; i < LETTERS_AT_ONCE; i++) {
      const int sender = first + i * stride;
      has_all &= has_arrived(box, step, sender <= box.parts ? sender : first, index, values + i, notes + i);
    }
  } while (!has_all);
}
