// What the kernels that factor a panel share. A panel is m x n with m >= n. It starts on the diagonal of the whole
// matrix, in column `first`. Step j of a factorisation finishes column j.

typedef struct {
  global element* at;
  long row_stride, column_stride;
} Panel;

#define FOR_WIDTH(k) UNROLLED for (int k = 0; k < WIDTH; k++)
#define AT(panel, row, column) (panel).at[(row) * (panel).row_stride + (column) * (panel).column_stride]

INLINE Panel panel_of(PARAMETERS, long entry) {
  const Panel panel = {ENTRY(element, a, entry), a_row_stride, a_column_stride};
  return panel;
}

#if DOUBLE
typedef ulong Bits;
#define BITS_OF as_ulong
#define REAL_FROM as_double
#else
typedef uint Bits;
#define BITS_OF as_uint
#define REAL_FROM as_float
#endif

#if COMPLEX
INLINE real real_part(element value) { return value.x; }
INLINE real imaginary_part(element value) { return value.y; }
INLINE real magnitude(element value) { return fabs(value.x) + fabs(value.y); }
#else
INLINE real real_part(element value) { return value; }
INLINE real imaginary_part(element value) { return 0; }
INLINE real magnitude(element value) { return fabs(value); }
#endif

INLINE element from_real(real value) { return real_if(true, (element)(value)); }
INLINE element conjugate(element value) { return conjugate_if(true, value); }
INLINE element times(element a, element b) { return multiply_add(a, b, ZERO); }

#if !IS_QR
// For the steps from `since` on. `failed` is the first that met a bad pivot, counted from 1, or else 0. The earliest
// failure of the whole matrix stays.
INLINE void report(PARAMETERS, long entry, int since, int failed) {
  const Indices infos = INDICES(info, entry);
  const bool is_news = first + since == 0 || (failed != 0 && index_at(infos, 0) == 0);
  if (is_news) set_index(infos, 0, failed == 0 ? 0 : first + failed);
}

// A multiple of the pivot's row. A zero pivot leaves its column as it is.
INLINE element multiplier(element value, Divisor pivot) { return is_zero(pivot.value) ? value : divided(value, pivot); }
#endif
