// Inputs lie in memory as `stored`, which is `element` or a narrower number that is widened as it is read.

// WIDENED makes elements of a vector of N narrow numbers. For a single one, N is empty.
#if !NARROW_INPUT
#define WIDENED(N, bits) (bits)
#elif INTEGER_INPUT
#define WIDENED(N, bits) JOINED(convert_int, N)(bits)
#else
#define WIDENED(N, bits) JOINED(DECODE, N)(JOINED(convert_uint, N)(bits))
#endif

typedef STORED stored;

INLINE element widened(stored bits) { return WIDENED(, bits); }
