// Inner kernels take a triangular factor as a whole one with zeros in it. That is harmless until a zero meets an
// infinity or a NaN of the other factor, so a sum that comes out as NaN is formed again from the terms that exist.

INLINE bool has_zeros(Task task) {
  const long depth = TENSOR_CORES ? CEIL_DIV(task.depth, TILE_K) * TILE_K : task.depth;  // they read whole stages
  return !keeps_all(task.a.mask, task.a.outer, depth) || !keeps_all(task.b.mask, task.b.outer, depth);
}

// The steps at which both factors have an element.
INLINE long2 steps_of_sum(Task task, int row, int column) {
  const Mask a = mask_from(task.a.mask, row, 0), b = mask_from(task.b.mask, column, 0);
  const long end = is_inside(task, row, column) ? end_kept(a, 1, end_kept(b, 1, task.depth)) : 0;
  return (long2)(GREATER(first_kept(a), first_kept(b)), end);
}

// masked_sum gives the real part of a sum, or with `part` 1 its imaginary part. It stops once that is NaN for good.
#if TENSOR_CORES

// The factors are repacked, so they are lines of floats. In the split format 8 low parts follow every 8 high ones.
INLINE float repacked_number(global const stored* line, long index) {
  global const float* const at = (global const float*)line + (SPLIT ? index + index / 8 * 8 : index);
  return SPLIT && isfinite(at[0]) ? at[0] + at[8] * 0x1p-11f : at[0];
}

INLINE real masked_sum(Task task, int row, int column, int part) {
  global const stored* const a = task.a.at + row * task.a.outer_stride + part * task.a.outer_stride / 2;
  global const stored* const b = task.b.at + column * task.b.outer_stride;
  const long2 numbers = steps_of_sum(task, row, column) * (1 + COMPLEX);
  real sum = 0;
  ROLLED for (long i = numbers.x; i < numbers.y && !isnan(sum); i++) sum +=
      repacked_number(a, i) * repacked_number(b, i);
  return sum;
}

#else

INLINE element element_of(Factor factor, int outer, long step) {
  const element value = widened(factor.at[outer * factor.outer_stride + step * factor.depth_stride]);
  return real_if(is_real(factor.mask, outer, step), value);
}

INLINE real masked_sum(Task task, int row, int column, int part) {
  const long2 steps = steps_of_sum(task, row, column);
  real sum = 0;
  ROLLED for (long step = steps.x; step < steps.y && !isnan(sum); step++) {
    const element a = element_of(task.a, row, step),
                  b = conjugate_if(task.conjugate_b, element_of(task.b, column, step));
#if COMPLEX
    sum += part == 0 ? a.x * b.x - a.y * b.y : a.x * b.y + a.y * b.x;
#else
    sum += a * b;
#endif
  }
  return sum;
}

#endif

// Mends the `count` reals that an item holds. SUM(i) is one of them, and PLACE(i) its row, column and part.
// Registers cannot be indexed, so they rotate instead.
#define MEND_NANS(task, Type, count, SUM, PLACE)                             \
  if (has_zeros(task)) {                                                     \
    bool has_nan = false;                                                    \
    UNROLLED for (int i = 0; i < (count); i++) has_nan |= isnan(SUM(i));     \
    ROLLED for (int turn = 0; has_nan && turn < (count); turn++) {           \
      const Type first = SUM(0);                                             \
      UNROLLED for (int i = 1; i < (count); i++) SUM(i - 1) = SUM(i);        \
      SUM((count)-1) = isnan(first) ? masked_sum(task, PLACE(turn)) : first; \
    }                                                                        \
  }
