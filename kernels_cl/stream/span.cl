// The elements that an item handles at once, one in each lane of a vector.

typedef struct {
  long first;
  int step;       // from one lane's element to the next
  int count;      // the lanes that have an element, at least one
  long is_whole;  // all lanes are adjacent in memory and may be moved by one access
} Span;

INLINE Span whole_span(long first) {
  const Span span = {first, 1, LANES, true};
  return span;
}

INLINE Span spaced_span(long first, int step, int count) {
  const Span span = {first, step, count, false};
  return span;
}

// An idle lane reads the first element again, so no load needs a guard.
INLINE long index_of(Span span, int lane) { return span.first + (lane < span.count ? lane * span.step : 0); }

#define LIVE_LANES(span) (LANE_NUMBERS < (lane_keys)(span.count))

// The memory of a whole span, as one vector. stream/sweep_gpu.cl makes whole spans only at aligned addresses.
#if CPU_SCHEDULE
#define WHOLE(type, at) UNALIGNED(type, at)
#else
#define WHOLE(type, at) (*(global type*)(at))
#endif
