// The running totals of a fused kernel, shaped like those of stream/reductions.cl: all-zero is empty.

// A sum of terms, whose type is chosen apart from the arithmetic.

#if COMPENSATED
// Knuth's two-sum: `lost` collects the rounding error of each addition.
#define TALLY_OF(type) type sum, lost
#define ADD_TERM(type, tally, value)                                  \
  {                                                                   \
    const type next = (tally).sum + value;                            \
    const type taken = next - (tally).sum;                            \
    (tally).lost += ((tally).sum - (next - taken)) + (value - taken); \
    (tally).sum = next;                                               \
  }
#else
#define TALLY_OF(type) type sum
#define ADD_TERM(type, tally, value) (tally).sum += value
#endif

typedef struct {
  TALLY_OF(term);
} Tally;

INLINE Tally tally_merge(Tally a, Tally b) {
  ADD_TERM(term, a, b.sum);
#if COMPENSATED
  a.lost += b.lost;
#endif
  return a;
}

INLINE wide tally_value(Tally tally) {
#if COMPENSATED
  if (isfinite(tally.sum)) return (wide)tally.sum + tally.lost;
#endif
  return tally.sum;
}

INLINE terms live_terms(lanes value, Span span) { return TO_TERMS(LIVE_LANES(span) ? value : (lanes)(0)); }

#if CPU_SCHEDULE

typedef struct {
  TALLY_OF(terms);
} TallyLanes;

INLINE void tally_add(TallyLanes* tally, lanes value, Span span) {
  const terms live = live_terms(value, span);
  ADD_TERM(terms, *tally, live);
}

INLINE Tally tally_of_lanes(TallyLanes tally) {
  Tally total = {0};
  EACH_LANE(term, sums, tally.sum);
  UNROLLED for (int lane = 0; lane < LANES; lane++) ADD_TERM(term, total, sums[lane]);
#if COMPENSATED
  EACH_LANE(term, lost, tally.lost);
  UNROLLED for (int lane = 0; lane < LANES; lane++) total.lost += lost[lane];
#endif
  return total;
}

#else

// On a GPU a sum for each lane would only cost registers.
typedef Tally TallyLanes;

INLINE void tally_add(TallyLanes* tally, lanes value, Span span) {
  const terms all = live_terms(value, span);
  EACH_LANE(term, live, all);
  UNROLLED for (int lane = 0; lane < LANES; lane++) ADD_TERM(term, *tally, live[lane]);
}

INLINE Tally tally_of_lanes(TallyLanes tally) { return tally; }

#endif

// The largest value, or a NaN if there is one. Some of its bits are flipped, so that 0 stands for minus infinity.

#if DOUBLE
typedef ulong Peak;
#define AS_PEAK as_ulong
#define AS_REAL as_double
#else
typedef uint Peak;
#define AS_PEAK as_uint
#define AS_REAL as_float
#endif

typedef Peak PeakLanes;

#define HIGHER(a, b) ((a) > (b) || (a) != (a) ? (a) : (b))

INLINE Peak peak_of(real value) { return AS_PEAK(value) ^ AS_PEAK((real)(-INFINITY)); }
INLINE real peak_value(Peak peak) { return AS_REAL(peak ^ AS_PEAK((real)(-INFINITY))); }
INLINE Peak peak_merge(Peak a, Peak b) { return peak_of(HIGHER(peak_value(a), peak_value(b))); }
INLINE Peak peak_of_lanes(PeakLanes peak) { return peak; }

// Idle lanes repeat an element, which changes no maximum.
INLINE void peak_add(PeakLanes* peak, lanes value, Span span) {
  const real highest = peak_value(*peak);
  if (!any_lane(!(value <= highest))) return;
  EACH_LANE(real, values, value);
  UNROLLED for (int lane = 0; lane < LANES; lane++)* peak = peak_merge(*peak, peak_of(values[lane]));
}

// The smallest value, as the largest of the negated ones.

#define trough_merge peak_merge
#define trough_of_lanes peak_of_lanes
#define trough_value(peak) (-peak_value(peak))
#define trough_add(peak, value, span) peak_add(peak, -(value), span)
