// QR with a strip of one column in each work-item, so that most of a dot product stays within an item. The STRIPS
// strips of a column are interleaved. A step passes the scaled column x to all items through local memory.

#define STRIPS (TEAM / WIDTH)
#define HEAD CEIL_DIV(WIDTH, STRIPS)  // only so many elements of a strip can lie on or above the diagonal

// The dot product of x with each strip, and the exponent by which that strip of x was scaled.
typedef struct {
  element dots[WIDTH][STRIPS];
  element tops[WIDTH];  // the row of the diagonal
  int exponents[GREATER(STRIPS, 4)];
} Shares;

typedef struct {
  element dot, top, alpha;
  real squares;
  Bits exponent;
} Totals;

// `headroom` is the number of bits by which the totals may still grow.
INLINE Totals totals_of(local const Shares* shares, int step, int column, int headroom) {
  int common = LEAST_EXPONENT;
  UNROLLED for (int i = 0; i < STRIPS; i++) common = max(common, shares->exponents[i]);
  if (headroom != 0) common = min(common + headroom, -LEAST_EXPONENT);
  Totals totals = {ZERO, shares->tops[column], shares->tops[step], 0, common};
  UNROLLED for (int i = 0; i < STRIPS; i++) {
    const real weight = weight_of(shares->exponents[i], common, false);
    totals.dot += weight * shares->dots[column][i];
    totals.squares += weight * weight * real_part(shares->dots[step][i]);
  }
  return totals;
}

#if SPANS_GROUPS
// Every part posts its totals, and the first one the row of the diagonal too. The items of a column share the reading.
INLINE Totals totals_of_parts(Mailbox box, Place place, int step, Totals own, local Shares* shares) {
  const int column = place.lane / STRIPS, strip = place.lane % STRIPS;
  if (strip == 0)
    post(box, step, place.part, column, column == step ? from_real(own.squares) : own.dot, (int)own.exponent);
  if (strip == 1 && place.part == 0) post(box, step, box.parts, column, own.top, 0);

  element sum = ZERO;
  int common = LEAST_EXPONENT;
  ROLLED for (int first = strip; first <= box.parts; first += LETTERS_AT_ONCE * STRIPS) {
    element values[LETTERS_AT_ONCE];
    int exponents[LETTERS_AT_ONCE];
    await_several(box, step, first, STRIPS, column, values, exponents);
    UNROLLED for (int i = 0; i < LETTERS_AT_ONCE; i++) {
      const int sender = first + i * STRIPS, larger = max(common, exponents[i]);
      if (sender == box.parts) shares->tops[column] = values[i];
      if (sender < box.parts) {
        sum = sum * weight_of(common, larger, column == step) +
              values[i] * weight_of(exponents[i], larger, column == step);
        common = larger;
      }
    }
  }
  shares->dots[column][strip] = sum;
  if (column == 0) shares->exponents[strip] = common;
  barrier(CLK_LOCAL_MEM_FENCE);
  return totals_of(shares, step, column, 0);
}
#endif

KERNEL void factor_panel(PARAMETERS) {
  local element strips_of_x[2][TEAMS][STRIPS][WIDTH + ELEMENTS_IN_16_BYTES] __attribute__((aligned(16)));
  local Shares all_shares[2 + SPANS_GROUPS][TEAMS] __attribute__((aligned(16)));
  const Place place = place_of(ARGUMENTS);
  const Panel panel = panel_of(ARGUMENTS, place.entry);
  const int column = place.lane / STRIPS, strip = place.lane % STRIPS;
  const uint top = place.part * TEAM + strip;
  const int length = column < n && top < place.rows ? (int)CEIL_DIV(place.rows - top, STRIPS) : 0;
#if SPANS_GROUPS
  const Mailbox box = emptied_mailbox(ARGUMENTS, place);
#endif

  element own[WIDTH];
  global element* const first_element = &AT(panel, top, column);
  global element* at = first_element;
  FOR_WIDTH(i) own[i] = i < length ? *at : ZERO, at += STRIPS * a_row_stride;
#if SPANS_GROUPS
  await_all_parts(box);
#endif

  uint retired = 0, next_place = 1;  // as a bit too, or compilers would index the strip, and keep it in memory
  ROLLED for (int step = 0; step < (int)n; step++) {
    local element* const x = strips_of_x[step % 2][place.team][strip];
    local Shares* const shares = &all_shares[step % 2][place.team];
    // The row of the diagonal leaves the registers, so that no loop over a strip needs a mask.
    const bool has_diagonal = column >= step && top + STRIPS * retired == step;
    const uint mask = has_diagonal ? next_place : 0;
    if (has_diagonal) retired++, next_place <<= 1;
    element own_top = ZERO;
    UNROLLED for (int i = 0; i < HEAD; i++) {
      const bool is_diagonal = (mask >> i & 1) != 0;
      own_top = is_diagonal ? own[i] : own_top;
      own[i] = is_diagonal ? ZERO : own[i];
    }
    if (has_diagonal) shares->tops[column] = own_top;
    if (column == step) {
      real sizes[4] = {0, 0, 0, 0};
      FOR_WIDTH(i) sizes[i % 4] += magnitude(own[i]);
      const int exponent = shares->exponents[strip] = exponent_for(sizes[0] + sizes[1] + (sizes[2] + sizes[3]));
      FOR_WIDTH(i) x[i] = own[i] *= power_of_two(-exponent);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    element dots[4] = {ZERO, ZERO, ZERO, ZERO};
    if (column >= step) FOR_WIDTH(i) dots[i % 4] = multiply_add(conjugate(x[i]), own[i], dots[i % 4]);
    shares->dots[column][strip] = dots[0] + dots[1] + (dots[2] + dots[3]);
    barrier(CLK_LOCAL_MEM_FENCE);

    Totals totals = totals_of(shares, step, column, SPANS_GROUPS ? 4 : 0);
#if SPANS_GROUPS
    if (parts > 1) totals = totals_of_parts(box, place, step, totals, all_shares[2]);
#endif
    if (column >= step && length != 0) {
      const Reflector h = reflector_of(totals.alpha, totals.squares, (int)totals.exponent);
      const element gain = h.gain * weight_of(shares->exponents[strip], (int)totals.exponent, false);
      const element multiple = -multiple_of_v(h, totals.top, totals.dot), of_x = times(gain, multiple);
      if (has_diagonal) AT(panel, step, column) = column == step ? h.beta : own_top + multiple;
      if (column == step) {
        if (has_diagonal) ENTRY(element, tau, place.entry)[step] = h.tau;
        FOR_WIDTH(i) own[i] = times(gain, own[i]);
      } else {
        FOR_WIDTH(i) own[i] = multiply_add(of_x, x[i], own[i]);
      }
    }
  }

  at = first_element;
  FOR_WIDTH(i) {
    if (i < length && (i >= HEAD || top + i * STRIPS > column)) *at = own[i];
    at += STRIPS * a_row_stride;
  }
}
