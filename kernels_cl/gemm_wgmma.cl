// GEMM on Hopper's narrow tensor cores, by wgmma. A group stays on its compute unit and takes one task after another.
//
// Its warps work in fours. In the last such warpgroup one item keeps a ring of STAGES tiles full, and runs on into the
// next task while C is stored. Each of the others has 64 columns of the block, and reads both factors from the ring.

#define ROWS (TILE_M * REALS)
#define MULTIPLIERS (GROUP_SIZE - 128)
#define A_BYTES (ROWS * LINE)
#define STAGE_BYTES (A_BYTES + TILE_N * LINE)
#define RING_ALIGNMENT 1024  // the period of the swizzle

// A tile that is not along the depth lies as slices, each TILE_K lines of so many bytes.
#define SLICE(outer) LESSER(2 * (outer), 128)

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

// `factor` is the whole of it, and a tile has `outer` lines.
INLINE Tensor tensor_of(Factor factor, long depth, long batch_stride, long entries, bool along_depth, int outer,
                        int twins) {
  Tensor tensor;
  tensor.at = factor.at;
  tensor.length = along_depth ? DEPTH_BYTES(depth) / MAP_UNIT : factor.outer;
  tensor.lines = along_depth ? factor.outer * twins : depth;
  tensor.entries = batch_stride != 0 ? entries : 1;
  tensor.line_bytes = (along_depth ? factor.outer_stride : factor.depth_stride) * sizeof(stored) / twins;
  tensor.entry_bytes = batch_stride * sizeof(stored);
  tensor.box_length = (along_depth ? LINE : SLICE(outer)) / MAP_UNIT;
  tensor.box_lines = along_depth ? outer : TILE_K;
  return tensor;
}

// Each group makes its own two maps, so the host needs neither CUDA nor another launch.
INLINE void make_maps(PARAMETERS, local uint* draft, global const uchar* maps) {
  const uint lane = get_local_id(0) % 32, map = SHARED_ADDRESS(draft);
  draft[lane] = draft[32 + lane] = 0;
  __asm__ volatile("bar.warp.sync 0xffffffff;" ::: "memory");
  if (lane == 0) {
    const Factor whole_a = {(global const stored*)a + a_offset, a_row_stride, a_column_stride, (int)m};
    const Factor whole_b = {(global const stored*)b + b_offset, b_column_stride, b_row_stride, (int)n};
    describe(map, tensor_of(whole_a, k, a_batch_stride, tasks, A_ALONG_DEPTH, ROWS, REALS));
    describe(map + MAP_BYTES, tensor_of(whole_b, k, b_batch_stride, tasks, B_ALONG_DEPTH, TILE_N, 1));
  }
  __asm__ volatile("bar.warp.sync 0xffffffff;" ::: "memory");
  publish_map(maps, map);
  publish_map(maps + MAP_BYTES, map + MAP_BYTES);
  acquire_map(maps);
  acquire_map(maps + MAP_BYTES);
}

INLINE void copy_tile(uint tile, global const uchar* map, bool along_depth, int outer, int first, int start, int entry,
                      uint barrier) {
  if (along_depth) return copy_box(tile, map, start * ((int)sizeof(stored) / MAP_UNIT), first, entry, barrier);
  UNROLLED for (int done = 0; done < outer; done += SLICE(outer) / 2) {
    copy_box(tile + done * LINE, map, first + done, start, entry, barrier);
  }
}

INLINE void fill_ring(PARAMETERS, Ring ring, global const uchar* maps) {
  FOR_EACH_TASK {
    const Task task = task_of(ARGUMENTS, (uint)number, TILE_M, TILE_N);
    const int entry_of_a = a_batch_stride != 0 ? task.entry : 0, entry_of_b = b_batch_stride != 0 ? task.entry : 0;
    ROLLED for (int start = task.start; start < task.start + (int)task.depth; start += TILE_K, advance(&ring)) {
      const uint tile = ring.tiles + ring.stage * STAGE_BYTES, filled = ring.filled + 8 * ring.stage;
      await_phase(ring.emptied + 8 * ring.stage, ring.parity ^ 1);
      arrive_and_expect(filled, STAGE_BYTES);
      copy_tile(tile, maps, A_ALONG_DEPTH, ROWS, task.row * REALS, start, entry_of_a, filled);
      copy_tile(tile + A_BYTES, maps + MAP_BYTES, B_ALONG_DEPTH, TILE_N, task.column, start, entry_of_b, filled);
    }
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

INLINE void empty_ring(PARAMETERS, Ring ring) {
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
    store_sums(task, 0, 16 * warp, &sums);
  }
}

// Three warpgroups start with 168 registers for each item, which is too few beside 128 sums.
#if GROUP_SIZE == 384 && STRIP * (1 + SPLIT) > 64
#define SET_REGISTERS(change, count) __asm__ volatile(HOPPER "setmaxnreg." change ".sync.aligned.u32 " #count ";")
#else
#define SET_REGISTERS(change, count)
#endif

KERNEL void gemm_wgmma(PARAMETERS) {
  local uchar tiles[STAGES * STAGE_BYTES + RING_ALIGNMENT];
  local ulong barriers[2][STAGES];
  local uint draft[2 * MAP_BYTES / 4] __attribute__((aligned(MAP_BYTES)));
  if (tasks == 0) return;
  const uint item = get_local_id(0);
  const Ring ring = {(SHARED_ADDRESS(tiles) + RING_ALIGNMENT - 1) / RING_ALIGNMENT * RING_ALIGNMENT,
                     SHARED_ADDRESS(barriers[0]), SHARED_ADDRESS(barriers[1])};
  global const uchar* const maps = (global const uchar*)(panels + panels_offset) + get_group_id(0) * 2 * MAP_BYTES;

  if (item / 32 == MULTIPLIERS / 32) make_maps(ARGUMENTS, draft, maps);
  if (item < STAGES) {
    start_barrier(ring.filled + 8 * item, 1);
    start_barrier(ring.emptied + 8 * item, MULTIPLIERS / 32);
    __asm__ volatile("fence.proxy.async;" ::: "memory");
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (item >= MULTIPLIERS) {
    SET_REGISTERS("dec", 40);
    if (item == MULTIPLIERS) fill_ring(ARGUMENTS, ring, maps);
  } else {
    SET_REGISTERS("inc", 232);
    empty_ring(ARGUMENTS, ring);
  }
}
