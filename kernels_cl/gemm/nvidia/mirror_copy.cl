// Copies tiles of a symmetric factor to local memory, from whichever triangle is stored. They go element by element, so
// that a tile lies alike on both sides of the diagonal.

typedef struct {
  global const element* matrix;  // with contiguous columns
  long stride;
  int is_lower;             // 0 or 1
  int first, outer, start;  // the tile has `outer` lines from `first` on, and begins at step `start`
} Mirror;

// Starts one of `slices` parts of the copying of a tile that is `steps` deep. The last moves on to the next tile.
INLINE void copy_mirrored(Mirror* mirror, bool along_depth, uint tile_outer, int steps, int slice, int slices,
                          local element* tile, int pitch) {
  const int passes = CEIL_DIV(tile_outer * TILE_K, GROUP_SIZE);
  const bool are_steps_contiguous = (mirror->start > mirror->first) == mirror->is_lower;  // in most of the tile
  UNROLLED for (int pass = 0; pass < passes; pass++) {
    if (pass * slices / passes != slice) continue;
    const uint index = (uint)get_local_id(0) % GROUP_SIZE + pass * GROUP_SIZE;
    const int line = are_steps_contiguous ? index / TILE_K : index % tile_outer;
    const int step = are_steps_contiguous ? index % TILE_K : index / tile_outer;
    const uint i = mirror->first + line, j = mirror->start + step;
    const bool is_stored = (i >= j) == mirror->is_lower;
    const bool is_wanted = (index < tile_outer * TILE_K) & (line < mirror->outer) & (steps > 0);
    __asm__ volatile("{.reg .pred p; setp.ne.s32 p, %2, 0; @p cp.async.ca.shared.global [%0], [%1], %3, %4;}"
                     :
                     : "r"(SHARED_ADDRESS(tile + (along_depth ? line * pitch + step : step * pitch + line))),
                       "l"(mirror->matrix + (is_stored ? i : j) + (is_stored ? j : i) * mirror->stride),
                       "r"((int)is_wanted), "n"(sizeof(element)), "r"(step < steps ? (int)sizeof(element) : 0)
                     : "memory");
  }
  if (slice == slices - 1) mirror->start += TILE_K;
}
