// One pass of a team over its vector. An item keeps its first SPANS spans between the passes, and reads any others
// again. The elements before and after the whole spans are the vector's ends.

typedef struct {
  long entry, part;
  Index begin, end;  // of the whole spans in the part. It is empty if the vector is skipped, or lies past the batch
  Index whole_end;   // of those in all parts
  Index in_ends;     // the elements there, which belong to the first part
  uint seat, size;
  uint distance, has_entry;
} Team;

INLINE Team with_part(Team team, Operands operands, Index n, uint parts, bool is_active) {
  const Index spans = (n - operands.whole_begin) / LANES - MARGIN;
  const Index length = (parts == 1 ? spans : CEIL_DIV(spans, parts)) * LANES;
  team.whole_end = operands.whole_begin + spans * LANES;
  team.begin = operands.whole_begin + (Index)team.part * length;
  team.end = is_active ? LESSER(team.whole_end, team.begin + length) : 0;
  team.in_ends = is_active && team.part == 0 ? n - spans * LANES : 0;
  return team;
}

#define STEP ((Index)team.size * LANES)
#define FOR_EACH_SPAN(count) UNROLLED for (int i = 0; i < (count); i++)
#define HAS_SPAN (first + i * STEP < team.end)
#define SPAN whole_span(first + i * STEP)
// A span past the end stands for the last one, so that loads need no guard. What they read is dropped, so another
// item may be writing it.
#define NEAREST_SPAN whole_span(LESSER(first + i * STEP, team.whole_end - LANES))

// The branch around each span keeps the compiler from reusing what an earlier pass has computed, for which there are no
// registers.
INLINE void sweep_kept(int now, Operands operands, Team team, Index first, Stored* kept, TallyLanes* sums) {
  FOR_EACH_SPAN(SPANS) {
    if (now != 0) kept[i] = load(now, true, operands, NEAREST_SPAN, kept[i]);
    if (HAS_SPAN) apply(now, operands, SPAN, kept[i], sums);
  }
}

// Several loads come before their stores, because the compiler must assume that the vectors overlap.
INLINE void sweep_rest(int now, Operands operands, Team team, Index first, TallyLanes* sums) {
#if READS_AGAIN
  ROLLED for (first += SPANS * STEP; first < team.end; first += UNROLL * STEP) {
    Stored stored[UNROLL];
    FOR_EACH_SPAN(UNROLL) stored[i] = load(now, false, operands, NEAREST_SPAN, stored[i]);
    FOR_EACH_SPAN(UNROLL) if (HAS_SPAN) apply(now, operands, SPAN, stored[i], sums);
  }
#endif
}

// A CPU takes its one end at once. On a GPU the last items, which have the fewest spans, take an element each.
INLINE void sweep_ends(int now, Operands operands, Team team, TallyLanes* sums) {
#if LANES > 1 && CPU_SCHEDULE
  Stored stored;
  const Span span = spaced_span(team.whole_end, 1, (int)team.in_ends);
  if (team.in_ends != 0) apply(now, operands, span, load(now, false, operands, span, stored), sums);
#elif RAGGED
  Stored stored;
  ROLLED for (int i = team.size - 1 - team.seat; i < team.in_ends; i += team.size) {
    const Span span = spaced_span(i < operands.whole_begin ? i : team.whole_end + i - operands.whole_begin, 1, 1);
    apply(now, operands, span, load(now, false, operands, span, stored), sums);
  }
#endif
}

// The first pass works on the other spans while the kept ones arrive. The last needs most registers, and so it frees
// those of the kept ones first.
INLINE void sweep(int now, Operands operands, Team team, Stored* kept, TallyLanes* sums) {
  Index first = team.begin + team.seat * LANES;
#if SPANS
  SETTLE(first, "r");
#endif
  if (now == 0) FOR_EACH_SPAN(SPANS) kept[i] = load(now, true, operands, NEAREST_SPAN, kept[i]);
  if (now == PASSES - 1) sweep_kept(now, operands, team, first, kept, sums);
  sweep_ends(now, operands, team, sums);
  sweep_rest(now, operands, team, first, sums);
  if (now != PASSES - 1) sweep_kept(now, operands, team, first, kept, sums);
}
