// The kernel of the axis family. A group takes `share` vectors, and each belongs to a team of its items. The items of a
// team are `across` apart, so that neighbouring items read neighbouring addresses also where the vectors are columns.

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

// The totals of a pass are a few, or else too many to unroll.
#if MOST_TOTALS <= 4
#define FOR_EACH_TOTAL(i) UNROLLED for (int i = 0; i < totals_in(now); i++)
#else
#define FOR_EACH_TOTAL(i) ROLLED for (int i = 0; i < totals_in(now); i++)
#endif

// Where a vector has several parts, a launch carries out one pass, and reads what the earlier ones have left.
INLINE Operands after_pass(PARAMETERS, int now, Operands operands, Team team, Stored* kept, local Tally* shared) {
  TallyLanes sums[MOST_TOTALS];
  Tally totals[MOST_TOTALS];
  FOR_EACH_TOTAL(i) sums[i] = no_terms(i >= sums_in(now));
#if !SPANS
  if (parts > 1 && now != pass) team.end = team.in_ends = 0;
#endif
  sweep(now, operands, team, kept, sums);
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
  team.size = IS_ONE_TEAM ? GROUP_SIZE : GREATER((uint)team_size, 1u);
  team.distance = IS_ONE_TEAM ? 1 : GREATER((uint)across, 1u);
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
  const long begin = (uint)get_group_id(0) / count * share, end = LESSER(begin + share, batch);

  ROLLED for (long first = begin; first < end; first += GROUP_SIZE >> within) {
    team.has_entry = first + own < end;
    team.entry = LESSER(first + own, end - 1);
    Operands operands = operands_of(ARGUMENTS, entry_of(ARGUMENTS, (uint)team.entry));
    const bool skips = is_skipped(operands);
    team = with_part(team, operands, n, count, team.has_entry && !skips);
    Stored kept[GREATER(SPANS, 1)];
#define RUN(now) operands = after_pass(ARGUMENTS, now, operands, team, kept, shared);
    FOR_EACH_PASS(RUN)
#if HAS_RESULTS
#if GROUP_SIZE > 1
    barrier(CLK_GLOBAL_MEM_FENCE);  // the results may overwrite the scalars
#endif
    if (publishes && team.has_entry && team.seat == 0 && (!skips || stores_if_skipped))
      publish(ARGUMENTS, operands, team.entry);
#endif
    // A GPU's share is one round, and the loop costs NVIDIA's registers. Others keep it, because PoCL miscompiles
    // barriers in a mere branch.
    if (PTX_SHUFFLES) break;
  }
}
