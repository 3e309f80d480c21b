// The kernel of the axis family. A group takes `share` vectors, and each belongs to a team of its items. The items of a
// team are `across` apart, so that neighbouring items read neighbouring addresses also where the vectors are columns.

typedef struct {
  long entry, part;
  long begin, end;  // of the part. It is empty if the vector is skipped, or lies past the batch
  uint seat, size;
  uint distance, has_entry;
} Team;

// A span past the end has no elements. It reads the first ones, so no load needs a guard.
INLINE Span span_at(Team team, long first) {
  Span span = whole_span(first < team.end ? first : 0);
  span.count = first < team.end ? LANES : 0;
  return span;
}

// Every item gets the total of its team, and every item must call this.
INLINE Tally total_of_team(Tally mine, bool is_maximum, Team team, local Tally* shared) {
#if GROUP_SIZE > 1
  const uint end = team.distance * team.size;
  uint distance = team.distance;
  ROLLED for (; distance < LESSER(end, SHUFFLE_WIDTH); distance *= 2) {
    Tally other;
    other.sum = shuffled(mine.sum, distance);
#if COMPENSATED
    other.lost = shuffled(mine.lost, distance);
#endif
    mine = merged(mine, other, is_maximum);
  }
  ROLLED for (; distance < end; distance *= 4) {
    barrier(CLK_LOCAL_MEM_FENCE);
    shared[ITEM] = mine;
    barrier(CLK_LOCAL_MEM_FENCE);
    mine = merged(mine, shared[ITEM ^ distance], is_maximum);
    if (2 * distance < end)
      mine = merged(mine, merged(shared[ITEM ^ 2 * distance], shared[ITEM ^ 3 * distance], is_maximum), is_maximum);
  }
#endif
  return mine;
}

#if SPANS

// The first pass loads all its spans before any store, because the compiler must assume that the vectors overlap. Later
// ones have no registers for that.
INLINE void sweep(int now, Operands operands, Team team, Values* kept, TallyLanes* sums) {
  Span spans[SPANS];
  UNROLLED for (int i = 0; i < SPANS; i++) {
    const int first = (i * team.size + team.seat) * LANES;
    spans[i] = whole_span(first < (int)team.end ? first : 0);
    spans[i].count = first < (int)team.end ? LANES : 0;
    if (now == 0) kept[i] = load(now, operands, spans[i], kept[i]);
  }
  UNROLLED for (int i = 0; i < SPANS; i++) {
    if (now != 0) kept[i] = load(now, operands, spans[i], kept[i]);
    if (!SKIPS_EMPTY_SPANS || spans[i].count != 0) apply(now, operands, spans[i], kept[i], sums);
  }
}

#else

// Only on a CPU can a vector end within a span.
INLINE void sweep(int now, Operands operands, Team team, Values* values, TallyLanes* sums) {
  const long step = team.size * LANES, ragged = CPU_SCHEDULE && team.end > team.begin ? team.end % LANES : 0;
  team.end -= ragged;
  ROLLED for (long first = team.begin + team.seat * LANES; first < team.end; first += UNROLL * step) {
    UNROLLED for (int i = 0; i < UNROLL; i++) values[i] =
        load(now, operands, span_at(team, first + i * step), values[i]);
    UNROLLED for (int i = 0; i < UNROLL; i++) apply(now, operands, span_at(team, first + i * step), values[i], sums);
  }
#if CPU_SCHEDULE && LANES > 1
  const Span span = spaced_span(team.end, 1, (int)ragged);
  if (ragged != 0) apply(now, operands, span, load(now, operands, span, values[0]), sums);
#endif
}

#endif

// The totals of a pass are a few, or else too many to unroll.
#if MOST_TOTALS <= 4
#define FOR_EACH_TOTAL(i) UNROLLED for (int i = 0; i < totals_in(now); i++)
#else
#define FOR_EACH_TOTAL(i) ROLLED for (int i = 0; i < totals_in(now); i++)
#endif

// Where a vector has several parts, a launch carries out one pass, and reads what the earlier ones have left.
INLINE Operands after_pass(PARAMETERS, int now, Operands operands, Team team, Values* values, local Tally* shared) {
  TallyLanes sums[MOST_TOTALS];
  Tally totals[MOST_TOTALS];
  FOR_EACH_TOTAL(i) sums[i] = no_terms(i >= sums_in(now));
#if !SPANS
  if (parts > 1 && now != pass) team.end = 0;
#endif
  sweep(now, operands, team, values, sums);
  FOR_EACH_TOTAL(i) {
    const bool is_maximum = i >= sums_in(now);
    Tally total = total_of_lanes(sums[i], is_maximum);
#if !SPANS
    global Tally* const of_parts =
        (global Tally*)GUARDED(partials) + ((team.entry * PASSES + now) * MOST_TOTALS + i) * parts;
    ROLLED for (long part = team.seat; part < (parts > 1 && now < pass ? parts : 0); part += team.size) total =
        merged(total, of_parts[part], is_maximum);
#endif
    totals[i] = total_of_team(total, is_maximum, team, shared);
#if !SPANS
    if (parts > 1 && now == pass && team.seat == 0 && team.has_entry) of_parts[team.part] = totals[i];
#endif
  }
  return with_totals(now, operands, totals);
}

KERNEL void along_axis(PARAMETERS) {
  local Tally shared[GROUP_SIZE];
  Team team;
  team.size = GROUP_SIZE > 1 ? GREATER((uint)team_size, 1u) : 1;
  team.distance = GROUP_SIZE > 1 ? GREATER((uint)across, 1u) : 1;
  const uint apart = LOG2(team.distance), within = LOG2(team.size);
  const uint own = (ITEM & (team.distance - 1)) + (ITEM >> (apart + within) << apart);
  team.seat = ITEM >> apart & (team.size - 1);
#if SPANS
  const uint count = 1;
  const bool publishes = true;
#else
  const uint count = pass < PASSES ? GREATER((uint)parts, 1u) : 1;
  const bool publishes = parts <= 1 || pass == PASSES;
#endif
  team.part = (uint)get_group_id(0) % count;
  const long length = count == 1 ? n : CEIL_DIV(n, count * LANES) * LANES;
  const long begin = (uint)get_group_id(0) / count * share, end = LESSER(begin + share, batch);
  team.begin = team.part * length;

  ROLLED for (long first = begin; first < end; first += GROUP_SIZE >> within) {
    team.has_entry = first + own < end;
    team.entry = LESSER(first + own, end - 1);
    Operands operands = operands_of(ARGUMENTS, entry_of(ARGUMENTS, (uint)team.entry));
    const bool skips = is_skipped(operands);
    team.end = team.has_entry && !skips ? LESSER(n, team.begin + length) : 0;
    Values values[SPANS ? SPANS : UNROLL];
#define RUN(now) operands = after_pass(ARGUMENTS, now, operands, team, values, shared);
    FOR_EACH_PASS(RUN)
#if HAS_RESULTS
#if GROUP_SIZE > 1
    barrier(CLK_GLOBAL_MEM_FENCE);  // the results may overwrite the scalars
#endif
    if (publishes && team.has_entry && team.seat == 0 && (!skips || stores_if_skipped))
      publish(ARGUMENTS, operands, team.entry);
#endif
  }
}
