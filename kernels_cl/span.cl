// The elements that an item handles at once, one in each lane of a vector.

typedef struct {
  long first;
  int step;       // from one lane's element to the next
  int count;      // the lanes that have an element, at least one
  bool is_whole;  // all lanes are adjacent in memory and may be moved by one access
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

#if CPU_SCHEDULE
#define READ_WHOLE(type, width, at) vload##width(0, (global const type*)(at))
#define WRITE_WHOLE(type, width, at, value) vstore##width(value, 0, (global type*)(at))
#else
// sweep_gpu.cl makes whole spans only at aligned addresses.
#define READ_WHOLE(type, width, at) (*(global const type##width*)(at))
#define WRITE_WHOLE(type, width, at, value) (*(global type##width*)(at) = value)
#endif
