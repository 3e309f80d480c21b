// Copies tiles of a factor to local memory without passing through registers.
//
// Such copies move aligned packs, and a line may start anywhere. So each line is copied from the pack boundary before
// it, one pack longer, and lies in local memory shifted by as much. Lines that are PACK apart have the same shift.
// The extra bytes share a pack with elements of the factor, so reading them cannot fault.

// Starts a copy to local memory if `wanted`.
INLINE void copy_pack_async(local element* to, global const element* from, bool wanted) {
  __asm__ volatile("{.reg .pred p; setp.ne.s32 p, %2, 0; @p cp.async.cg.shared.global [%0], [%1], 16;}"
                   :
                   : "r"(SHARED_ADDRESS(to)), "l"(from), "r"((int)wanted)
                   : "memory");
}

// Starts a copy of the first `bytes` of an element to local memory, and fills the rest with zeros.
INLINE void copy_element_async(local element* to, global const element* from, int bytes) {
  __asm__ volatile("cp.async.ca.shared.global [%0], [%1], %3, %2;"
                   :
                   : "r"(SHARED_ADDRESS(to)), "l"(from), "r"(bytes), "n"(16 / PACK)
                   : "memory");
}

typedef struct {
  Reader reader;
  int shift;                         // of this item's lines
  global const element* extra_pack;  // item i also copies the pack that ends line i
  bool needs_extra_pack;
} Copier;

INLINE long line_stride(Factor factor, bool along_depth) {
  return along_depth ? factor.outer_stride : factor.depth_stride;
}

INLINE int shift_of_line(Factor factor, bool along_depth, int line) {
  return ((uint)((size_t)factor.at / sizeof(element)) + line * (uint)line_stride(factor, along_depth)) % PACK;
}

INLINE int line_length(Reader reader) { return reader.along_depth ? TILE_K : reader.tile_outer; }

// For a tile of full depth. What lies in the place of the packs past the edge reaches only sums that are not stored.
INLINE bool pack_exists(Reader reader, int line, int position) {
  return reader.along_depth ? line < reader.outer && position < TILE_K : line < TILE_K && position < reader.outer;
}

INLINE Copier copier_of(Factor factor, bool along_depth, int tile_outer) {
  Copier copier;
  copier.reader = reader_of(factor, along_depth, tile_outer);
  copier.shift = shift_of_line(factor, along_depth, copier.reader.line);
  copier.reader.at -= copier.shift;

  const int line = get_local_id(0), position = line_length(copier.reader) - shift_of_line(factor, along_depth, line);
  copier.extra_pack = factor.at + line * copier.reader.stride + position;
  copier.needs_extra_pack = pack_exists(copier.reader, line, position);
  return copier;
}

// Starts one of `slices` parts of the copying of a tile of full depth, if `wanted`. The last moves on to the next tile.
INLINE void copy_packs(Copier* copier, bool wanted, int slice, int slices, local element* tile, int pitch) {
  const Reader reader = copier->reader;
  UNROLLED for (int pass = 0; pass < MOST_PASSES; pass++) {
    if (pass * slices / PASSES(reader.tile_outer) != slice || !takes_part(reader, pass)) continue;
    const int line = line_of_pass(reader, pass);
    copy_pack_async(tile + line * pitch + reader.position, pack_of_pass(reader, pass),
                    wanted & pack_exists(reader, line, reader.position - copier->shift));
  }
  if (slice < slices - 1) return;
  if (PACK > 1) {
    copy_pack_async(tile + (int)get_local_id(0) * pitch + line_length(reader), copier->extra_pack,
                    wanted & copier->needs_extra_pack);
  }
  move_to_next_tile(&copier->reader);
  copier->extra_pack += copier->reader.at - reader.at;
}

// Any tile, slowly: the one that starts at step `start` of `depth`. Zeros stand in for what does not exist.
INLINE void copy_elements(Factor factor, Reader reader, long start, long depth, local element* tile, int pitch) {
  const Mask mask = mask_from(factor.mask, 0, start);
  const uint length = line_length(reader);
  const int position = (uint)get_local_id(0) % length, steps = depth_of_tile(depth - start);
  global const element* const from = factor.at + start * factor.depth_stride + position;
  ROLLED for (int line = (uint)get_local_id(0) / length; line < reader.lines; line += GROUP_SIZE / length) {
    const int outer = reader.along_depth ? line : position, step = reader.along_depth ? position : line;
    const int bytes = is_real(mask, outer, step) ? sizeof(real) : sizeof(element);
    copy_element_async(tile + line * pitch + shift_of_line(factor, reader.along_depth, line) + position,
                       from + line * reader.stride,
                       outer < factor.outer && step < steps && exists(mask, outer, step) ? bytes : 0);
  }
}

#define NEAR(diagonal) (int)clamp(diagonal, -1024L, 1024L)  // no tile reaches further

INLINE void mend_pack(Reader reader, int lowest, int highest, int real_at, int line, int position,
                      local element* pack) {
  UNROLLED for (int i = 0; i < PACK; i++) {
    const int diagonal = reader.along_depth ? position + i - line : line - position - i;
    if (diagonal < lowest || diagonal > highest) pack[i] = ZERO;
#if COMPLEX
    if (diagonal == real_at) pack[i].y = 0;
#endif
  }
}

// Packs bring what lies across the diagonal of a triangle too. Each item mends those that it copied once they have
// arrived, so this needs no barrier of its own. The tile starts at step `start`.
INLINE void mend_packs(const Copier* copier, Factor factor, long start, local element* tile, int pitch) {
  const Mask mask = mask_from(factor.mask, 0, start);
  if (keeps_all(mask, factor.outer, TILE_K)) return;
  const Reader reader = copier->reader;
  const int lowest = NEAR(mask.lowest), highest = NEAR(mask.highest),
            real_at = mask.real_diagonal ? NEAR(mask.diagonal) : INT_MAX;
  UNROLLED for (int pass = 0; pass < MOST_PASSES; pass++) {
    if (!takes_part(reader, pass)) continue;
    const int line = line_of_pass(reader, pass);
    mend_pack(reader, lowest, highest, real_at, line, reader.position - copier->shift,
              tile + line * pitch + reader.position);
  }
  if (PACK > 1 && copier->needs_extra_pack) {
    const int line = get_local_id(0), length = line_length(reader);
    mend_pack(reader, lowest, highest, real_at, line, length - shift_of_line(factor, reader.along_depth, line),
              tile + line * pitch + length);
  }
}
