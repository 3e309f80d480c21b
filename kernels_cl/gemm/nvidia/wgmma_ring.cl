// The ring of tiles in local memory: how the copy engine fills it, and how wgmma finds its tiles.

#define BLOCK_ROWS ((int)block_m * REALS)
#define MAP(index) ((global const uchar*)START(element, panels) + (MAPS * get_group_id(0) + (index)) * MAP_BYTES)

// A tile that is not along the depth lies as slices, each TILE_K lines of so many bytes.
#define SLICE(outer) ((outer) % 64 == 0 ? 128 : 64)

typedef struct {
  uint tiles, filled, emptied;  // in local memory; the last two are a barrier for each stage
  int stages, stage_bytes;
  int stage, parity;
} Ring;

INLINE void advance(Ring* ring) {
  if (++ring->stage < ring->stages) return;
  ring->stage = 0;
  ring->parity ^= 1;
}

#define FOR_EACH_TASK ROLLED for (long number = get_group_id(0); number < tasks; number += get_num_groups(0))

// What differs between the two factors. A tile has `outer` lines, and starts so many bytes into its stage.
typedef struct {
  int is_a, along_depth, outer, expansion, start;
} Side;

INLINE Side side_of(PARAMETERS, bool is_a) {
  const Side a_side = {true, A_ALONG_DEPTH, BLOCK_ROWS, REALS, 0};
  const Side b_side = {false, B_ALONG_DEPTH, block_n, 1, BLOCK_ROWS * LINE};
  return is_a ? a_side : b_side;
}

// The engine is slow to make up zeros, so a box has no more lines than its factor.
INLINE Tensor tensor_of(PARAMETERS, Side side) {
  const Factor whole_a = {START(stored, a), a_row_stride, a_column_stride, (int)m};
  const Factor whole_b = {START(stored, b), b_column_stride, b_row_stride, (int)n};
  const Factor factor = side.is_a ? whole_a : whole_b;
  Tensor tensor;
  tensor.at = factor.at;
  tensor.length = side.along_depth ? DEPTH_BYTES(k) / MAP_UNIT : factor.outer;
  tensor.lines = side.along_depth ? factor.outer * side.expansion : k;
  tensor.line_bytes = (side.along_depth ? factor.outer_stride : factor.depth_stride) * sizeof(stored) / side.expansion;
  tensor.entry_bytes = (side.is_a ? a_batch_stride : b_batch_stride) * sizeof(stored);
  tensor.entries = tensor.entry_bytes != 0 ? tasks : 1;
  tensor.box_length = (side.along_depth ? LINE : SLICE(side.outer)) / MAP_UNIT;
  tensor.box_lines = side.along_depth ? LESSER(side.outer, tensor.lines) : TILE_K;
  tensor.is_output = false;
  return tensor;
}

#define PREFETCH_COLUMNS(start, bytes) \
  ROLLED for (int column = 0; column < task.b.outer; column++) prefetch_run(start, (bytes) / 16 * 16)

// The blocks of memory that storing the sums will read.
INLINE void prefetch_for_output(Task task) {
  if (!is_zero(task.beta) && columns_are_aligned(task.c, task.c_stride))
    PREFETCH_COLUMNS(ADDRESS(address_in_c(task, 0, column)), COLUMN_BYTES);
#if HAS_LIGHT_EPILOGUE
#define PREFETCH_OPERAND(v, type)                                    \
  if (task.epilogue.v##_column_stride != 0 && HAS_COLUMNS_AT(16, v)) \
    PREFETCH_COLUMNS(COLUMN_IN(v, column), task.a.outer * sizeof(*task.epilogue.v));
  FOR_EACH_OPERAND(PREFETCH_OPERAND)
#endif
}

// Each factor has a second map with a shorter box, for its last block.
INLINE int lines_of_last_box(Tensor tensor, Side side) {
  return side.along_depth ? ((uint)tensor.lines - 1) % side.outer + 1 : TILE_K;
}

INLINE void make_map_of_factor(PARAMETERS, int index, local uint* draft) {
  const Side side = side_of(ARGUMENTS, index / 2);
  Tensor tensor = tensor_of(ARGUMENTS, side);
  if (index % 2 != 0) tensor.box_lines = lines_of_last_box(tensor, side);
  make_map(tensor, draft, MAP(index));
}

// Until the maps and the ring's barriers have been made. Each warp joins once, wherever it has nothing else to do.
INLINE void join_group() { __asm__ volatile("bar.sync 0;" ::: "memory"); }

INLINE void fill_ring(PARAMETERS, Side side, Ring ring) {
  const Tensor tensor = tensor_of(ARGUMENTS, side);
  const int last_lines = lines_of_last_box(tensor, side);
  FOR_EACH_TASK {
    const Task task = task_of(ARGUMENTS, (uint)number, block_m, block_n);
    const int first = side.is_a ? task.row * REALS : task.column, entry = tensor.entry_bytes != 0 ? task.entry : 0;
    const bool is_last = side.along_depth && first + side.outer > tensor.lines;
    global const uchar* const map = MAP(2 * side.is_a + is_last);
    const int slices = CEIL_DIV(side.is_a ? task.a.outer : task.b.outer, SLICE(side.outer) / 2);
    if (number == get_group_id(0)) {
      __asm__ volatile("" ::"r"(first), "r"(entry), "r"(task.start), "r"((int)task.depth));  // are known by now
      join_group();
      if (LANE != 0) return;
      acquire_maps(MAP(2 * side.is_a), 1 + side.along_depth);
    }
    ROLLED for (int start = task.start; start < task.start + (int)task.depth; start += TILE_K, advance(&ring)) {
      const uint tile = ring.tiles + ring.stage * ring.stage_bytes + side.start, filled = ring.filled + 8 * ring.stage;
      await_phase(ring.emptied + 8 * ring.stage, ring.parity ^ 1);
      arrive_and_expect(filled, side.along_depth ? (is_last ? last_lines : tensor.box_lines) * LINE
                                                 : slices * SLICE(side.outer) * TILE_K);
      if (side.along_depth) copy_box(tile, map, start * ((int)sizeof(stored) / MAP_UNIT), first, entry, filled);
      ROLLED for (int slice = 0; !side.along_depth && slice < slices; slice++) {
        copy_box(tile + slice * SLICE(side.outer) * TILE_K, map, first + slice * SLICE(side.outer) / 2, start, entry,
                 filled);
      }
    }
    if (!side.is_a) prefetch_for_output(task);
  }
}

// wgmma counts addresses in units of 16 bytes. The shuffle tells the assembler that all lanes have the same.
INLINE uint in_units(uint address) {
  __asm__ volatile("shfl.sync.idx.b32 %0, %0, 0, 31, 0xffffffff;" : "+r"(address));
  return (address & 0x3ffff) / 16;
}

// How wgmma finds one step of a tile: its address, the units from slice to slice and from 8 lines to the next 8, and
// the swizzle.
INLINE ulong descriptor(uint tile, bool along_depth, int outer, int step) {
  const uint length = along_depth ? LINE : SLICE(outer), slice = along_depth ? 1 : TILE_K * length / 16;
  const uint swizzle = length == 128 ? 1 : 2;
  return as_ulong((uint2)(tile + step * (along_depth ? 2 : length) + (slice << 16), 8 * length / 16 | swizzle << 30));
}

INLINE void release(uint emptied) {
  if (LANE == 0) arrive(emptied);
}
