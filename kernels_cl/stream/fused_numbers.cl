// The scalars and results of a fused kernel. What their memory holds is an argument, so it makes no new variant.

// The bits of kiln::Type.
#define HOLDS_DOUBLE(type) (((type)&1) != 0)
#define HOLDS_COMPLEX(type) (((type)&2) != 0)

INLINE wide load_real(global const float* memory, long type, long place) {
#if WIDE_DOUBLE
  if (HOLDS_DOUBLE(type)) return ((global const wide*)memory)[place];
#endif
  return memory[place];
}

INLINE void store_real(global float* memory, long type, long place, wide value) {
  if (WIDE_DOUBLE && HOLDS_DOUBLE(type)) {
    ((global wide*)memory)[place] = value;
  } else {
    memory[place] = (float)value;
  }
}

// Part by part, because a complex result may follow a real one and then is not aligned.
INLINE wide_complex load_complex(global const float* memory, long type, long place) {
  return (wide_complex)(load_real(memory, type, place), HOLDS_COMPLEX(type) ? load_real(memory, type, place + 1) : 0);
}

#ifndef SCALAR_PLACE
#define SCALAR_PLACE(name) name##_offset
#endif
#define WIDE_SCALAR(name) (name ? load_real(GUARDED(name), name##_type, SCALAR_PLACE(name)) : name##_value)
#define WIDE_COMPLEX_SCALAR(name) (name ? load_complex(GUARDED(name), name##_type, SCALAR_PLACE(name)) : name##_value)
