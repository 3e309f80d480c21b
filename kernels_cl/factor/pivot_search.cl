// The search for a pivot by a team of TEAM neighbouring work-items.

// Magnitudes order like their bits. Among equal ones the first row wins, as in LAPACK.
typedef struct {
  Bits size, row;
} Candidate;

#define NO_ROW UINT_MAX

// Without pivoting all sizes are 0, so the diagonal wins.
INLINE Candidate candidate_of(element value, uint row, bool has_pivoting) {
  const Candidate candidate = {has_pivoting && row != NO_ROW ? BITS_OF(magnitude(value)) : 0, row};
  return candidate;
}

INLINE Candidate better(Candidate a, Candidate b) {
  const bool is_first = (a.size > b.size) | ((a.size == b.size) & ((uint)a.row < (uint)b.row));
  const Candidate best = {is_first ? a.size : b.size, is_first ? (uint)a.row : (uint)b.row};
  return best;
}

#define SHUFFLED_RUN LESSER(TEAM, LEAST_SHUFFLE_WIDTH)
#define FAN_IN 16

typedef struct {
  Candidate first[GROUP_SIZE / SHUFFLED_RUN], second[FAN_IN];
  uint winning_part, unused;  // which leaves no padding
} Ballot;

#if PTX_SHUFFLES && SHUFFLED_RUN == 32 && !defined(BEFORE_AMPERE)
#define REDUCES_WARPS 1
INLINE uint largest_in_warp(uint word) {
  __asm__ volatile("redux.sync.max.u32 %0, %0, -1;" : "+r"(word));
  return word;
}
#endif

INLINE Candidate best_of_run(Candidate own) {
#if REDUCES_WARPS
  const uint high = (uint)((ulong)own.size >> 32), low = (uint)own.size;
  const uint best_high = DOUBLE ? largest_in_warp(high) : 0, best_low = largest_in_warp(high == best_high ? low : 0);
  own.row = ~largest_in_warp(high == best_high && low == best_low ? ~(uint)own.row : 0);
  own.size = (Bits)((ulong)best_high << 32 | best_low);
#else
  UNROLLED for (uint distance = 1; distance < SHUFFLED_RUN; distance *= 2) {
    const Candidate other = {shuffled(own.size, distance), shuffled((uint)own.row, distance)};
    own = better(own, other);
  }
#endif
  return own;
}

// Runs of `run` items agree already. Afterwards, runs that are up to FAN_IN times as long do.
INLINE Candidate best_of_runs(Candidate own, uint run, local Candidate* list) {
  const uint item = get_local_id(0), count = LESSER(FAN_IN, TEAM / run);
  if (item % run == 0) list[item / run] = own;
  barrier(CLK_LOCAL_MEM_FENCE);
  list += item / run / count * count;
  if (SHUFFLED_RUN == 32 && count > 2) return best_of_run(list[item % count]);
  UNROLLED for (uint i = 0; i < count; i++) own = better(own, list[i]);
  return own;
}

// The group must pass a barrier before it uses the ballot again.
INLINE Candidate best_of_team(Candidate own, local Ballot* ballot) {
  own = best_of_run(own);
#if TEAM > SHUFFLED_RUN
  own = best_of_runs(own, SHUFFLED_RUN, ballot->first);
#endif
#if TEAM > SHUFFLED_RUN * FAN_IN
  own = best_of_runs(own, SHUFFLED_RUN * FAN_IN, ballot->second);
#endif
  return own;
}
