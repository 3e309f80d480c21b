// An Output is a place in a result. Reading one takes two steps, so that many loads can start before the first is
// needed.

#if NARROW_OUTPUT

// Whether it holds floats, halves or bfloat16 is an argument, so it makes no new variant.
enum { FLOATS, HALVES, BFLOATS };

typedef struct {
  global ushort* at;
  long type;
} Output;
typedef uint output_bits;

INLINE Output output_at(global ushort* at, long type) {
  const Output output = {at, type};
  return output;
}

#define OUTPUT_OF(name, entry) \
  output_at(name##_type == FLOATS ? (global ushort*)ENTRY(float, name, entry) : ENTRY(ushort, name, entry), name##_type)

INLINE Output moved(Output output, long elements) {
  output.at += output.type == FLOATS ? 2 * elements : elements;
  return output;
}

INLINE bool columns_are_aligned(Output output, long stride) {
  return ((size_t)output.at | (size_t)moved(output, stride).at) % 16 == 0;
}

INLINE output_bits load_output(Output output) { return output.type == FLOATS ? *(global uint*)output.at : *output.at; }

INLINE element decoded(Output output, output_bits bits) {
  return output.type == HALVES ? kiln_half_to_float(bits) : as_float(output.type == BFLOATS ? bits << 16 : bits);
}

// Where the sums are integers, an epilogue has left the bits of a float in their place.
INLINE void write_output(Output output, element result) {
  const float value = as_float(result);
  if (output.type == FLOATS) {
    *(global float*)output.at = value;
  } else {
    *output.at = (ushort)(output.type == HALVES ? kiln_float_to_half(value) : kiln_float_to_bfloat(value));
  }
}

#else

typedef global element* Output;
typedef element output_bits;

#define OUTPUT_OF(name, entry) ENTRY(element, name, entry)

INLINE Output moved(Output output, long elements) { return output + elements; }
INLINE bool columns_are_aligned(Output output, long stride) {
  return ((size_t)output | stride * sizeof(element)) % 16 == 0;
}
INLINE output_bits load_output(Output output) { return *output; }
INLINE element decoded(Output output, output_bits bits) { return bits; }
INLINE void write_output(Output output, element value) { *output = value; }

#endif

INLINE element read_output(Output output) { return decoded(output, load_output(output)); }
