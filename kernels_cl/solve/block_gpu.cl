// Substitution by a group for COLUMNS right-hand sides. An item keeps a strip of one of them in registers. The strips
// are solved in turn, each with no barrier inside it, and the later ones then take its unknowns out.
//
// The triangle passes through local memory in panels of STRIP columns, with the sign that the products need.

#define B_PITCH (COLUMNS + 1)
#define PANEL_PITCH (ROWS + ELEMENTS_IN_16_BYTES)
#define PANEL_SIZE (STRIP * PANEL_PITCH)
#define FOR_EACH(i) UNROLLED for (int i = 0; i < STRIP; i++)
#define FOR_EACH_IN_PANEL(i) UNROLLED for (int i = 0; i < STRIP * ROWS / GROUP_SIZE; i++)

// An item's way through a block of ROWS rows. Neighbours take neighbouring addresses, whichever way the matrix lies.
typedef struct {
  global element* at;
  long step;
  int row, column, down, across;
} Walk;

INLINE Walk walk_of(global element* block, long row_stride, long column_stride, uint width) {
  const uint item = get_local_id(0);
  const int4 way = abs(row_stride) == 1 ? (int4)(item % ROWS, item / ROWS, 0, GROUP_SIZE / ROWS)
                                        : (int4)(item / width, item % width, GROUP_SIZE / width, 0);
  const Walk walk = {block + way.x * row_stride + way.y * column_stride,
                     way.z * row_stride + way.w * column_stride,
                     way.x,
                     way.y,
                     way.z,
                     way.w};
  return walk;
}

INLINE void advance(Walk* walk) { walk->at += walk->step, walk->row += walk->down, walk->column += walk->across; }

#define IS_WITHIN(walk, rows, columns) (((walk).row < (rows)) & ((walk).column < (columns)))
#define IN_TILE(walk) b_tile[(walk).row * B_PITCH + (walk).column]

typedef struct {
  element at[STRIP];
} Strip;

// An item's share of a panel, on its way to local memory.
typedef struct {
  element at[STRIP * ROWS / GROUP_SIZE];
} Share;

// Of the panel from column `start` on.
INLINE Share fetch_panel(Walk walk, int rows, int start) {
  Share share;
  FOR_EACH_IN_PANEL(i) {
    const int columns_before_diagonal = walk.row - start;
    share.at[i] = IS_WITHIN(walk, rows, columns_before_diagonal) ? *walk.at : ZERO;
    advance(&walk);
  }
  return share;
}

INLINE void stage_panel(local element* panel, Walk walk, bool conjugate, const Share* share) {
  local element* const first = panel + walk.column * PANEL_PITCH + walk.row;
  const int step = walk.across * PANEL_PITCH + walk.down;
  FOR_EACH_IN_PANEL(i) first[i * step] = (MULTIPLIES ? 1 : -1) * conjugate_if(conjugate, share->at[i]);
}

// In these, `block` is a strip's rows of a panel, and `x` is the item's column of B from the panel's first row on.

INLINE void add_terms(Strip* strip, local const element* block, local const element* x, int first) {
#pragma unroll 4
  for (int step = first; step < STRIP; step++) {
    const element factor = x[step * B_PITCH];
    FOR_EACH(row) strip->at[row] = multiply_add(block[step * PANEL_PITCH + row], factor, strip->at[row]);
  }
}

INLINE void add_terms_below(Strip* strip, local const element* block, int step, element factor) {
  FOR_EACH(row) if (row > step) strip->at[row] = multiply_add(block[step * PANEL_PITCH + row], factor, strip->at[row]);
}

INLINE void solve_by_inverses(Strip strip, local const element* block, local const Divisor* divisors,
                              local element* x) {
  FOR_EACH(step) {
    strip.at[step] = times_inverse(strip.at[step], divisors[step]);
    add_terms_below(&strip, block, step, strip.at[step]);
  }
  FOR_EACH(row) x[row * B_PITCH] = strip.at[row];
}

// The strip starts at row `first`. Registers cannot be indexed, so they move down instead.
INLINE void solve_from(int first, Strip strip, local const element* block, local const Divisor* divisors,
                       local element* x) {
  ROLLED for (int step = first; step < STRIP; step++) {
    const element unknown = x[step * B_PITCH] = divided(strip.at[0], divisors[step]);
    UNROLLED for (int i = 1; i < STRIP; i++) strip.at[i - 1] =
        multiply_add(block[step * PANEL_PITCH + LESSER(step + i, STRIP - 1)], unknown, strip.at[i]);
  }
}

KERNEL void block_solve(PARAMETERS) {
  local element b_tile[ROWS * B_PITCH];  // by rows
  local element panels[2 * PANEL_SIZE] __attribute__((aligned(16)));
  local Divisor divisors[ROWS];
  const uint item = get_local_id(0);
  const int side = item % COLUMNS, top = item / COLUMNS * STRIP;
  const element alpha_now = ELEMENT_SCALAR(alpha), factor = is_scaled ? ONE : alpha_now;
  const uint blocks = GREATER((uint)CEIL_DIV(n, COLUMNS), 1u), entry = (uint)get_group_id(0) / blocks;
  const long left = (long)((uint)get_group_id(0) - entry * blocks) * COLUMNS;
  const int rows = (int)m, columns = (int)LESSER(n - left, COLUMNS);
  global element* const triangle = ENTRY(element, a, entry);
  Walk in_a = walk_of(triangle, a_row_stride, a_column_stride, STRIP);
  Walk in_b = walk_of(ENTRY(element, b, entry) + left * b_column_stride, b_row_stride, b_column_stride, COLUMNS);

  Strip strip;
  Share share = fetch_panel(in_a, rows, 0);
  Walk walk = in_b;
  FOR_EACH(i) strip.at[i] = IS_WITHIN(walk, rows, inverts ? 0 : columns) ? *walk.at : ZERO, advance(&walk);
  if (item < ROWS) {
    const bool is_stored = item < m && !unit_diagonal;
    divisors[item] =
        divisor_of(is_stored ? conjugate_if(a_conjugate, triangle[item * (a_row_stride + a_column_stride)]) : ONE);
  }
  walk = in_b;
  FOR_EACH(i) IN_TILE(walk) = scaled(factor, strip.at[i]), advance(&walk);
  stage_panel(panels, in_a, a_conjugate, &share);
  barrier(CLK_LOCAL_MEM_FENCE);

  // The rows of the identity above this one take no part.
  const int first_row = inverts ? (int)left + side : 0;
  bool is_usual = first_row <= top;
  FOR_EACH(row) {
    strip.at[row] = b_tile[(top + row) * B_PITCH + side];
    if (MULTIPLIES) strip.at[row] = scaled(divisors[top + row].value, strip.at[row]);
    is_usual &= has_inverse(divisors[top + row]);
  }
  if (inverts && first_row >= top && first_row < top + STRIP) strip.at[0] = ONE;  // where solve_from starts

  ROLLED for (int start = 0; start < rows; start += STRIP) {
    local const element* const block = panels + start / STRIP % 2 * PANEL_SIZE + top;
    local element* const x = b_tile + start * B_PITCH + side;
    const int first = GREATER(first_row - start, 0);
    in_a.at += STRIP * a_column_stride;
    share = fetch_panel(in_a, rows, start + STRIP);
    if (top == start) {
      if (MULTIPLIES) {
        FOR_EACH(step) add_terms_below(&strip, block, step, x[step * B_PITCH]);
      } else if (is_usual) {
        solve_by_inverses(strip, block, divisors + top, x);
      } else {
        solve_from(first, strip, block, divisors + top, x);
      }
    }
    if (!MULTIPLIES) barrier(CLK_LOCAL_MEM_FENCE);
    if (top > start && top < rows) add_terms(&strip, block, x, first);
    stage_panel(panels + (start / STRIP + 1) % 2 * PANEL_SIZE, in_a, a_conjugate, &share);
    barrier(CLK_LOCAL_MEM_FENCE);
  }

#if MULTIPLIES
  FOR_EACH(row) b_tile[(top + row) * B_PITCH + side] = strip.at[row];
  barrier(CLK_LOCAL_MEM_FENCE);
#endif
  ROLLED for (int i = 0; i < STRIP && IS_WITHIN(in_b, rows, columns); i++, advance(&in_b)) {
    *in_b.at = is_zero(alpha_now) ? ZERO : IN_TILE(in_b);
  }
}
