// The totals of a pass, and the positions of a span. A Tally of stream/fused_totals.cl holds a maximum too, as its sum.

INLINE Tally no_total(bool is_maximum) {
  Tally total;
  total.sum = is_maximum ? -INFINITY : 0;
#if COMPENSATED
  total.lost = 0;
#endif
  return total;
}

INLINE TallyLanes no_terms(bool is_maximum) {
  TallyLanes total;
  total.sum = is_maximum ? -INFINITY : 0;
#if COMPENSATED
  total.lost = 0;
#endif
  return total;
}

INLINE term higher(term a, term b) {
#if PTX_SHUFFLES && !defined(BEFORE_AMPERE)
  if (sizeof(term) == sizeof(float)) {
    float highest = a;
    __asm__("max.NaN.f32 %0, %0, %1;" : "+f"(highest) : "f"((float)b));
    return highest;
  }
#endif
  return HIGHER(a, b);
}

INLINE void maximum_add(TallyLanes* highest, lanes value, Span span) {
  const terms live = TO_TERMS(LIVE_LANES(span) ? value : (lanes)(-INFINITY));
#if CPU_SCHEDULE
  highest->sum = HIGHER(highest->sum, live);
#else
  EACH_LANE(term, each, live);
  UNROLLED for (int lane = 0; lane < LANES; lane++) highest->sum = higher(highest->sum, each[lane]);
#endif
}

INLINE Tally merged(Tally a, Tally b, bool is_maximum) {
  if (!is_maximum) return tally_merge(a, b);
  a.sum = higher(a.sum, b.sum);
  return a;
}

INLINE Tally total_of_lanes(TallyLanes lanes_of_total, bool is_maximum) {
  Tally total = tally_of_lanes(lanes_of_total);
#if CPU_SCHEDULE
  if (!is_maximum) return total;
  total = no_total(true);
  EACH_LANE(term, each, lanes_of_total.sum);
  UNROLLED for (int lane = 0; lane < LANES; lane++) total.sum = HIGHER(total.sum, each[lane]);
#endif
  return total;
}

// Only results need more than a term's precision, and so double.
#if HAS_RESULTS
#define total_value tally_value
#else
INLINE term total_value(Tally total) {
#if COMPENSATED
  if (isfinite(total.sum)) return total.sum + total.lost;
#endif
  return total.sum;
}
#endif

INLINE lanes positions_in(Span span, real first, real increment) {
  return (first + (real)(Index)span.first * increment) + TO_LANES(LANE_NUMBERS) * increment;
}
