// Shares out the reading of a factor's tiles, TILE_K deep, among the items of a group.
//
// A tile is a stack of lines that are contiguous in memory. Neighbouring items read neighbouring packs of a line,
// and in each further pass the whole group moves on by as many lines as it covers.

#define PACK ELEMENTS_IN_16_BYTES

// Keep this small: with a Mask in it, NVIDIA's compiler left it in memory, which halved the speed.
typedef struct {
  global const stored* at;  // this item's first pack of the current tile
  long stride;              // from line to line
  int line, position;       // of that pack in the tile
  int outer, unused;
  // The rest is constant once the compiler has inlined everything.
  int along_depth, tile_outer, lines, lines_per_pass;
} Reader;

#define PASSES(tile_outer) CEIL_DIV((tile_outer)*TILE_K, PACK* GROUP_SIZE)
#define MOST_PASSES PASSES(GREATER(TILE_M, TILE_N))

INLINE Reader reader_of(Factor factor, bool along_depth, int tile_outer) {
  const uint item = get_local_id(0), packs_in_line = (along_depth ? TILE_K : tile_outer) / PACK;
  Reader reader;
  reader.stride = along_depth ? factor.outer_stride : factor.depth_stride;
  reader.line = item / packs_in_line;
  reader.position = item % packs_in_line * PACK;
  reader.at = factor.at + reader.line * reader.stride + reader.position;
  reader.outer = factor.outer;
  reader.along_depth = along_depth;
  reader.tile_outer = tile_outer;
  reader.lines = along_depth ? tile_outer : TILE_K;
  reader.lines_per_pass = GROUP_SIZE / packs_in_line;
  return reader;
}

INLINE int line_of_pass(Reader reader, int pass) { return reader.line + pass * reader.lines_per_pass; }

INLINE bool takes_part(Reader reader, int pass) {
  if ((pass + 1) * reader.lines_per_pass <= reader.lines) return true;
  return pass * reader.lines_per_pass < reader.lines && line_of_pass(reader, pass) < reader.lines;
}

INLINE global const stored* pack_of_pass(Reader reader, int pass) {
  return reader.at + pass * reader.lines_per_pass * reader.stride;
}

INLINE void move_to_next_tile(Reader* reader) { reader->at += reader->along_depth ? TILE_K : TILE_K * reader->stride; }

INLINE int depth_of_tile(long depth_left) { return (int)LESSER(depth_left, TILE_K); }
