// Stores the matrix of an image's patches. A task copies one patch of one channel.

KERNEL void im2col(PARAMETERS) {
  const Geometry g = geometry_of(ARGUMENTS);
  const long patches = (long)g.down.positions * g.across.positions, first = (long)get_global_id(0) * RUN;
  long channel = first / patches, patch = first - channel * patches;
  ROLLED for (int task = 0; task < RUN && channel < channels; task++) {
    const uint2 corner = corner_of(g, (uint)patch);
    global stored* const row = START(stored, matrix) + channel * taps_of(g) * patches + patch;
    Tap tap = {START(stored, pixels) + channel * g.down.size * g.across.size, (uint2)(0)};
    ROLLED for (uint y = 0; y < g.down.taps; y++) {
      for (uint x = 0; x < g.across.taps; x++) {
        tap.shift = (uint2)(x * g.across.dilation, y * g.down.dilation);
        row[in_order(g, y * g.across.taps + x) * patches] = under_tap(g, corner, tap, true);
      }
    }
    if (++patch == patches) patch = 0, channel++;
  }
}
