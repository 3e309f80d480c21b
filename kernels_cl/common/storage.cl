// Inputs lie in memory as `stored`, which is `element` or a narrower number that is widened as it is read.

#define NARROW_INPUT (HALF_INPUT || BFLOAT_INPUT || INT8_INPUT)

// WIDENED makes elements of a vector of N narrow numbers. For a single one, N is empty.
#if HALF_INPUT
#define STORED ushort
#define WIDENED(N, bits) JOINED(kiln_half_to_float, N)(JOINED(convert_uint, N)(bits))
#elif BFLOAT_INPUT
#define STORED ushort
#define WIDENED(N, bits) JOINED(kiln_bfloat_to_float, N)(JOINED(convert_uint, N)(bits))
#elif INT8_INPUT
#define STORED char
#define WIDENED(N, bits) JOINED(convert_int, N)(bits)
#else
#define STORED element
#define WIDENED(N, bits) (bits)
#endif

typedef STORED stored;

INLINE element widened(stored bits) { return WIDENED(, bits); }
