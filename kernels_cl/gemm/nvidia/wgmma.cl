// GEMM on Hopper's narrow tensor cores, by wgmma. A group stays on its compute unit and takes one task after another.
//
// Its warps work in fours. In the last such warpgroup an item for each factor keeps a ring of STAGES tiles full, and
// runs on into the next task. Each of the others has 64 columns of the block, and reads both factors from the ring.

#define MULTIPLIERS (GROUP_SIZE - 128)

// A tile that is not along the depth lies as slices, each TILE_K lines of so many bytes.
#define SLICE(outer) ((outer) % 64 == 0 ? 128 : 64)

typedef struct {
  uint tiles, filled, emptied;  // in local memory; the last two are a barrier for each stage
  int stage, parity;
} Ring;

INLINE void advance(Ring* ring) {
  if (++ring->stage < STAGES) return;
  ring->stage = 0;
  ring->parity ^= 1;
}

#define FOR_EACH_TASK ROLLED for (long number = get_group_id(0); number < tasks; number += get_num_groups(0))

// What differs between the two factors. A tile has `outer` lines.
typedef struct {
  int is_a, along_depth, outer, expansion;
} Side;

INLINE Side side_of(bool is_a) {
  const Side side = {is_a, is_a ? A_ALONG_DEPTH : B_ALONG_DEPTH, is_a ? ROWS : TILE_N, is_a ? REALS : 1};
  return side;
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
  return tensor;
}

// Each group makes its own maps, so the host needs neither CUDA nor another launch. A whole warp must call this.
INLINE void make_map(Tensor tensor, local uint* draft, global const uchar* map) {
  const uint lane = get_local_id(0) % 32;
  draft[lane] = 0;
  join_warp();
  if (lane == 0) describe(SHARED_ADDRESS(draft), tensor);
  join_warp();
  publish_map(map, SHARED_ADDRESS(draft));
  acquire_map(map);
}

INLINE void prefetch_old_values(Task task) {
  if (is_zero(task.beta) || !columns_are_aligned(task.c, task.c_stride)) return;
  const int bytes = COLUMN_BYTES / 16 * 16;
  ROLLED for (int column = 0; column < task.b.outer; column++)
      prefetch_run(ADDRESS(address_in_c(task, 0, column)), bytes);
}

// The map is drafted in one of the factor's own tiles.
INLINE void fill_ring(PARAMETERS, Side side, Ring ring, local uint* draft) {
  global const uchar* const map =
      (global const uchar*)START(element, panels) + (2 * get_group_id(0) + side.is_a) * MAP_BYTES;
  const Tensor tensor = tensor_of(ARGUMENTS, side);
  make_map(tensor, draft, map);
  if (get_local_id(0) % 32 != 0) return;

  FOR_EACH_TASK {
    const Task task = task_of(ARGUMENTS, (uint)number, TILE_M, TILE_N);
    const int first = side.is_a ? task.row * REALS : task.column, entry = tensor.entry_bytes != 0 ? task.entry : 0;
    const int slices = CEIL_DIV(side.is_a ? task.a.outer : task.b.outer, SLICE(side.outer) / 2);
    ROLLED for (int start = task.start; start < task.start + (int)task.depth; start += TILE_K, advance(&ring)) {
      const uint tile = ring.tiles + ring.stage * STAGE_BYTES + (side.is_a ? 0 : A_BYTES),
                 filled = ring.filled + 8 * ring.stage;
      await_phase(ring.emptied + 8 * ring.stage, ring.parity ^ 1);
      arrive_and_expect(filled, side.along_depth ? tensor.box_lines * LINE : slices * SLICE(side.outer) * TILE_K);
      if (side.along_depth) copy_box(tile, map, start * ((int)sizeof(stored) / MAP_UNIT), first, entry, filled);
      ROLLED for (int slice = 0; !side.along_depth && slice < slices; slice++) {
        copy_box(tile + slice * SLICE(side.outer) * TILE_K, map, first + slice * SLICE(side.outer) / 2, start, entry,
                 filled);
      }
    }
    if (!side.is_a) prefetch_old_values(task);
  }
}

// How wgmma finds one step of a tile: its address, the bytes from slice to slice and from 8 lines to the next 8, all in
// units of 16, and the swizzle.
INLINE ulong descriptor(uint tile, bool along_depth, int outer, int step) {
  const uint length = along_depth ? LINE : SLICE(outer), address = tile + step * (along_depth ? 32 : 16 * length);
  const ulong slice_bytes = along_depth ? 16 : TILE_K * length, swizzle = length == 128 ? 1 : 2;
  return (address & 0x3ffff) / 16 | slice_bytes / 16 << 16 | (ulong)(8 * length / 16) << 32 | swizzle << 62;
}

INLINE void start_products(Sums* sums, Stage stage, Pairing pairing) {
  __asm__ volatile(HOPPER "wgmma.fence.sync.aligned;" ::: "memory");
  FOR_EACH_STEP(pairing) {
    WGMMA(sums->at[0], descriptor(stage.b, B_ALONG_DEPTH, TILE_N, step),
          descriptor(stage.a, A_ALONG_DEPTH, ROWS, STEP_OF_A(pairing)), (int)(pairing == ALL_WITH_SAME || step > 0));
  }
  __asm__ volatile(HOPPER "wgmma.commit_group.sync.aligned;" ::: "memory");
}

// The empty statements keep the compiler from using a sum before the wait.
INLINE void await_products(Sums* sums) {
  __asm__ volatile(HOPPER "wgmma.wait_group.sync.aligned 0;" ::: "memory");
  FOR_EACH_SUM __asm__ volatile("" : SUM_REGISTER(sums->at[strip][s])::"memory");
}

INLINE void release(uint emptied) {
  if (get_local_id(0) % 32 == 0) arrive(emptied);
}

INLINE void empty_ring(PARAMETERS, Ring ring, uint staging) {
  const uint warp = get_local_id(0) / 32;
  FOR_EACH_TASK {
    const Task task = task_of(ARGUMENTS, (uint)number, TILE_M, TILE_N);
    Sums sums = {0};
    uint in_use = 0;  // the products of one stage run on while those of the next start
    ROLLED for (int left = task.depth; left > 0; left -= TILE_K, advance(&ring)) {
      const uint tile = ring.tiles + ring.stage * STAGE_BYTES, emptied = ring.emptied + 8 * ring.stage;
      const Stage stage = {tile, tile + A_BYTES + warp / 4 * 64 * LINE};
      await_phase(ring.filled + 8 * ring.stage, ring.parity);
      multiply_stage(&sums, stage);
#if SPLIT
      release(emptied);
#else
      __asm__ volatile(HOPPER "wgmma.wait_group.sync.aligned 1;" ::: "memory");
      if (in_use != 0) release(in_use);
      in_use = emptied;
#endif
    }
    await_products(&sums);
    if (in_use != 0) release(in_use);
    store_sums(task, 0, 16 * warp, &sums, staging + warp * STAGING_BYTES);
  }
  await_stores();
}

// Three warpgroups start with 168 registers for each item, which is too few beside 128 sums.
#if GROUP_SIZE == 384 && STRIP * (1 + SPLIT) > 64
#define SET_REGISTERS(change, count) __asm__ volatile(HOPPER "setmaxnreg." change ".sync.aligned.u32 " #count ";")
#else
#define SET_REGISTERS(change, count)
#endif

KERNEL void gemm_wgmma(PARAMETERS) {
  // In one piece, because there is no room for padding. The swizzle repeats every 1024 bytes.
  local struct {
    uchar tiles[STAGES][STAGE_BYTES], staging[MULTIPLIERS / 32][STAGING_BYTES];
    ulong filled[STAGES], emptied[STAGES];
  } memory __attribute__((aligned(1024)));
  if (tasks == 0) return;
  const uint item = get_local_id(0), warp = item / 32;
  const Ring ring = {SHARED_ADDRESS(memory.tiles), SHARED_ADDRESS(memory.filled), SHARED_ADDRESS(memory.emptied)};

  if (item < STAGES) {
    start_barrier(ring.filled + 8 * item, 2);
    start_barrier(ring.emptied + 8 * item, MULTIPLIERS / 32);
    __asm__ volatile("fence.proxy.async;" ::: "memory");
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (item >= MULTIPLIERS) {
    SET_REGISTERS("dec", 40);
    if (warp % 4 == 0) fill_ring(ARGUMENTS, side_of(true), ring, (local uint*)memory.tiles[STAGES - 1]);
    if (warp % 4 == 1) fill_ring(ARGUMENTS, side_of(false), ring, (local uint*)(memory.tiles[STAGES - 1] + A_BYTES));
  } else {
    SET_REGISTERS("inc", 232);
    empty_ring(ARGUMENTS, ring, SHARED_ADDRESS(memory.staging));
  }
}
