// Level 3 on the small entries of a batch. A team of SIDE items takes SIDE columns of an entry, and each item keeps one
// of them in registers. The operands pass through tiles in local memory, from which a team reads A together.

#define TEAMS (GROUP_SIZE / SIDE)
#define A_PITCH (SIDE + ELEMENTS_IN_16_BYTES)
#define A_SIZE (SIDE * A_PITCH + ELEMENTS_IN_16_BYTES)  // so that the teams of a warp read different banks
#define B_PITCH (SIDE + 1)
#define B_SIZE (SIDE * B_PITCH)
#define FOR_EACH(i) UNROLLED for (int i = 0; i < SIDE; i++)

// An item's share of a matrix: a row or a column, whichever lets neighbours take neighbouring addresses.
typedef struct {
  global element* at;
  long step;
  int first;  // the steps at which it has an element
  uint count;
  int is_row, unused;
} Line;

// A null matrix has no elements.
INLINE Line line_of(global element* matrix, long row_stride, long column_stride, int rows, int columns, long below,
                    long above) {
  const int lane = get_local_id(0) % SIDE;
  const bool is_row = abs(row_stride) == 1;
  const int first = lane - (int)LESSER(is_row ? below : above, lane);
  const int end = (int)LESSER(lane + (is_row ? above : below) + 1, is_row ? columns : rows);
  const Line line = {matrix + lane * (is_row ? row_stride : column_stride),
                     is_row ? column_stride : row_stride,
                     first,
                     matrix && lane < (is_row ? rows : columns) ? GREATER(end - first, 0) : 0,
                     is_row,
                     0};
  return line;
}

#define HAS(line, i) ((uint)((i) - (line).first) < (line).count)
// Where that element lies in a tile, which is column-major, and where its mirror image does.
#define PLACE(line, i, pitch) ((line).is_row ? lane + (i) * (pitch) : lane * (pitch) + (i))
#define MIRROR(line, i, pitch) ((line).is_row ? lane * (pitch) + (i) : lane + (i) * (pitch))

typedef struct {
  element at[SIDE];
} Elements;

INLINE Elements fetch(Line line, bool conjugate) {
  Elements elements;
  FOR_EACH(i) elements.at[i] = HAS(line, i) ? conjugate_if(conjugate, *line.at) : ZERO, line.at += line.step;
  return elements;
}

INLINE void stage(local element* tile, int pitch, Line line, const Elements* elements) {
  const int lane = get_local_id(0) % SIDE;
  if (line.is_row) {
    FOR_EACH(i) tile[lane + i * pitch] = elements->at[i];
  } else {
    FOR_EACH(i) tile[lane * pitch + i] = elements->at[i];
  }
}

typedef struct {
  long entry, column;
} Task;

INLINE Task task_of(long columns) {
  const long number = (long)get_group_id(0) * TEAMS + (uint)get_local_id(0) / SIDE, blocks = CEIL_DIV(columns, SIDE);
  const long entry = blocks <= 1 ? number : number / blocks;
  const Task task = {entry, (number - entry * blocks) * SIDE};
  return task;
}

// The task's entry of a matrix, from this row and column on. Null past the end of the batch.
#define BLOCK(name, row, column) \
  (task.entry < batch ? ENTRY(element, name, task.entry) + (row)*name##_row_stride + (column)*name##_column_stride : 0)

#define DECLARE_TILES                                                     \
  local element a_tiles[TEAMS * A_SIZE] __attribute__((aligned(16)));     \
  local element b_tiles[TEAMS * B_SIZE];                                  \
  const int lane = get_local_id(0) % SIDE, team = get_local_id(0) / SIDE; \
  local element *const a_tile = a_tiles + team * A_SIZE, *const b_tile = b_tiles + team * B_SIZE
