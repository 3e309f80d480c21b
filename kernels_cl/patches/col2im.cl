// Adds a matrix of patches onto an image. A task sums all that lands on one pixel, always in the same order.

// The position of the kernel at which this tap lies on this place, or else one beyond the last.
INLINE uint position_of(Axis axis, uint place, uint tap) {
  const uint distance = place + axis.pad - tap * axis.dilation;
  if (axis.stride == 1) return distance;
  const uint position = distance / axis.stride;
  return (int)distance >= 0 && position * axis.stride == distance ? position : axis.positions;
}

KERNEL void col2im(PARAMETERS) {
  const Geometry g = geometry_of(ARGUMENTS);
  const long patches = (long)g.down.positions * g.across.positions, first = (long)get_global_id(0) * RUN;
  const long line = first / g.across.size;
  long channel = line / g.down.size;
  uint2 pixel = (uint2)((uint)(first - line * g.across.size), (uint)(line - channel * g.down.size));
  ROLLED for (int task = 0; task < RUN && channel < channels; task++) {
    global const stored* const columns = START(stored, matrix) + channel * taps_of(g) * patches;
    global stored* const own = START(stored, pixels) + first + task;
    element sum = widened(*own);
    ROLLED for (uint y = 0; y < g.down.taps; y++) {
      const uint down = position_of(g.down, pixel.y, y);
      for (uint x = 0; x < g.across.taps && down < g.down.positions; x++) {
        const uint across = position_of(g.across, pixel.x, x);
        if (across < g.across.positions)
          sum += widened(columns[in_order(g, y * g.across.taps + x) * patches + down * g.across.positions + across]);
      }
    }
    *own = (stored)ENCODE(sum);

    if ((pixel.x += 1) < g.across.size) continue;
    pixel.x = 0;
    if ((pixel.y += 1) == g.down.size) pixel.y = 0, channel++;
  }
}
