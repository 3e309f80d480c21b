// The kernel of the stream family. Each entry of a batch is swept by `parts` groups. Totals are added in an order
// that depends only on the launch, so results repeat bit for bit.

#if REDUCES

// Item 0 gets the totals of the whole group. Every item must call this.
INLINE Totals group_totals(Totals mine, local Totals* shared) {
#if GROUP_SIZE > 1
  const uint item = ITEM, run = LESSER(SHUFFLE_WIDTH, GROUP_SIZE);
  ROLLED for (uint distance = 1; distance < run; distance *= 2) mine =
      add_totals(mine, shuffled_totals(mine, distance));
  if (item % run == 0) shared[item / run] = mine;
  for (uint width = GROUP_SIZE / run / 2; width > 0; width /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (item < width) shared[item] = add_totals(shared[item], shared[item + width]);
  }
  if (item == 0) return shared[0];
#endif
  return mine;
}

// Volatile, so that a group reads what the others wrote and not its own cache.
INLINE Totals add_partials(Totals mine, volatile global Totals* partials, uint count) {
#if GROUP_SIZE > 1
  for (uint i = get_local_id(0); i < count; i += GROUP_SIZE) mine = add_totals(mine, read_slot(partials + i));
#else
  // A lone item has up to 4096 of them, and so many additions into one float would lose nine bits.
  ROLLED for (uint first = 0; first < count; first += 64) {
    Totals run = no_totals();
    ROLLED for (uint i = first; i < LESSER(count, first + 64); i++) run = add_totals(run, read_slot(partials + i));
    mine = add_totals(mine, run);
  }
#endif
  return mine;
}

#endif

KERNEL void stream(PARAMETERS) {
  const uint groups = GREATER((uint)parts, 1u);
  const uint entry = (uint)get_group_id(0) / groups, part = (uint)get_group_id(0) % groups;
  const Operands operands = operands_of(ARGUMENTS, entry);
  Totals totals = sweep(operands, is_skipped(operands) ? 0 : n, part, groups);

#if REDUCES
  local Totals shared[GROUP_SIZE / LEAST_SHUFFLE_WIDTH];
  volatile global Totals* const slots = (volatile global Totals*)GUARDED(partials);
  const bool is_leader = ITEM == 0;
#if defined(WIDE_SCALAR) && GROUP_SIZE > 1
  barrier(CLK_GLOBAL_MEM_FENCE);  // the results of a fused formula may overwrite its scalars
#endif

  totals = group_totals(add_partials(totals, slots + entry * pending, (uint)pending), shared);
  if (is_leader && parts > 1) write_slot(slots + get_group_id(0), totals);
  if (is_leader && parts == 1) publish(ARGUMENTS, operands, entry, totals);

#if LAST_GROUP_COMBINES
  // Every group goes through the barriers, because PoCL miscompiles some that sit in a branch.
  local int combines;
  if (is_leader) combines = parts > 1 && arrives_last(counters + entry, groups);
#if GROUP_SIZE > 1
  barrier(CLK_LOCAL_MEM_FENCE);
#endif
  totals = group_totals(add_partials(no_totals(), slots + entry * groups, combines ? groups : 0), shared);
  if (is_leader && combines) publish(ARGUMENTS, operands, entry, totals);
#endif
#endif
}
