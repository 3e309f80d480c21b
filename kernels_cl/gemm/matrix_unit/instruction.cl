// One matrix instruction, D += A B, or its emulation. The generator has described it: element e of a lane's fragment of
// X lies at X_OUTER(lane, e) and X_INNER(lane, e).

#define LANE ((int)get_local_id(0) % LANES)
#define WARP ((int)get_local_id(0) / LANES)

#ifndef EMULATES_MATRIX_UNIT

#define DECLARE_EXCHANGE
#define WITH_PRODUCT with_product

INLINE D_VECTOR with_product(D_VECTOR d, A_BITS a, B_BITS b) {
  INSTRUCTION;
  return d;
}

#else

// The lanes put their fragments together in local memory. Every item of the group must do so at the same time.
typedef struct {
  element a[UNIT_M][UNIT_K], b[UNIT_N][UNIT_K];
} Exchange;

#define DECLARE_EXCHANGE local Exchange exchanges[GROUP_SIZE / LANES]
#define WITH_PRODUCT(d, a, b) with_product(d, a, b, &exchanges[WARP])

// A copy of the barriers for each turn would take minutes to compile.
#undef UNROLLED
#define UNROLLED ROLLED

#define AS_ARRAY(name, Vector, Element, vector)     \
  union {                                           \
    Vector all;                                     \
    Element each[sizeof(Vector) / sizeof(Element)]; \
  } name = {vector}

INLINE D_VECTOR with_product(D_VECTOR sums, A_BITS a_bits, B_BITS b_bits, local Exchange* whole) {
  AS_ARRAY(a, A_BITS, stored, a_bits);
  AS_ARRAY(b, B_BITS, stored, b_bits);
  AS_ARRAY(d, D_VECTOR, element, sums);
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int e = 0; e < A_ELEMENTS; e++) whole->a[A_OUTER(LANE, e)][A_INNER(LANE, e)] = widened(a.each[e]);
  for (int e = 0; e < B_ELEMENTS; e++) whole->b[B_OUTER(LANE, e)][B_INNER(LANE, e)] = widened(b.each[e]);
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int e = 0; e < D_ELEMENTS; e++) {
    for (int i = 0; i < UNIT_K; i++) d.each[e] += whole->a[D_OUTER(LANE, e)][i] * whole->b[D_INNER(LANE, e)][i];
  }
  return d.all;
}

#endif
