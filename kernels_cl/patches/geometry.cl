// Where the taps of a convolution's kernel meet an image. generator/families/patches.hpp has the terms.
//
// Places are unsigned, so one in the padding before the image lies far beyond it, and one test excludes both.

typedef struct {
  uint size, taps, pad, stride, dilation, positions;
} Axis;

typedef struct {
  Axis down, across;
  uint is_flipped, unused;
} Geometry;

// Nothing by which a kernel divides is 0, even in an idle launch.
#define POSITIVE(number) (uint) GREATER(number, 1)
#define AXIS_OF(name)                                                                                               \
  {                                                                                                                 \
    POSITIVE(name##_size), POSITIVE(name##_taps), (uint)name##_pad, POSITIVE(name##_stride), (uint)name##_dilation, \
        POSITIVE(name##_positions)                                                                                  \
  }

INLINE Geometry geometry_of(PARAMETERS) {
  const Geometry geometry = {AXIS_OF(down), AXIS_OF(across), (uint)is_flipped, 0};
  return geometry;
}

INLINE uint taps_of(Geometry g) { return g.down.taps * g.across.taps; }

// Turns a tap's number in its channel's columns into its number in the image's order, and back.
INLINE uint in_order(Geometry g, uint tap) { return g.is_flipped ? taps_of(g) - 1 - tap : tap; }

// The (x, y) of a patch's first tap.
INLINE uint2 corner_of(Geometry g, uint patch) {
  const uint y = patch / g.across.positions, x = patch - y * g.across.positions;
  return (uint2)(x * g.across.stride - g.across.pad, y * g.down.stride - g.down.pad);
}

// A column of the matrix: its channel, and how far its tap lies from the corner.
typedef struct {
  global const stored* channel;
  uint2 shift;
} Tap;

INLINE Tap tap_of(Geometry g, global const stored* pixels, uint column) {
  const uint channel = column / taps_of(g), tap = in_order(g, column - channel * taps_of(g)), y = tap / g.across.taps;
  const Tap found = {pixels + (long)channel * g.down.size * g.across.size,
                     (uint2)((tap - y * g.across.taps) * g.across.dilation, y * g.down.dilation)};
  return found;
}

// Zero in the padding, and where the matrix has no such element.
INLINE stored under_tap(Geometry g, uint2 corner, Tap tap, bool exists) {
  const uint2 place = corner + tap.shift;
  const bool is_inside = exists && place.x < g.across.size && place.y < g.down.size;
  return is_inside ? tap.channel[(long)place.y * g.across.size + place.x] : (stored)(0);
}
