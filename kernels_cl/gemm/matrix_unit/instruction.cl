// One matrix instruction, D += A B, or its emulation. The generator has described it: element e of a lane's fragment of
// X lies at X_OUTER(lane, e) and X_INNER(lane, e).

#define LANE ((int)get_local_id(0) % LANES)
#define WARP ((int)get_local_id(0) / LANES)

typedef union {
  A_BITS all;
  A_RUN runs[sizeof(A_BITS) / sizeof(A_RUN)];
  stored each[A_ELEMENTS];
} FragmentA;

typedef union {
  B_BITS all;
  B_RUN runs[sizeof(B_BITS) / sizeof(B_RUN)];
  stored each[B_ELEMENTS];
} FragmentB;

typedef union {
  D_VECTOR all;
  element each[D_ELEMENTS];
} FragmentD;

#ifndef EMULATES_MATRIX_UNIT

#define DECLARE_EXCHANGE
#define ADD_PRODUCT(d, a, b) (d).all = with_product((d).all, (a).all, (b).all)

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
#define ADD_PRODUCT(d, a, b) add_product(&(d), &(a), &(b), &exchanges[WARP])

// A copy of the barriers for each turn would take minutes to compile.
#undef UNROLLED
#define UNROLLED ROLLED

INLINE void add_product(FragmentD* d, const FragmentA* a, const FragmentB* b, local Exchange* whole) {
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int e = 0; e < A_ELEMENTS; e++) whole->a[A_OUTER(LANE, e)][A_INNER(LANE, e)] = WIDENED(a->each[e]);
  for (int e = 0; e < B_ELEMENTS; e++) whole->b[B_OUTER(LANE, e)][B_INNER(LANE, e)] = WIDENED(b->each[e]);
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int e = 0; e < D_ELEMENTS; e++) {
    for (int i = 0; i < UNIT_K; i++) d->each[e] += whole->a[D_OUTER(LANE, e)][i] * whole->b[D_INNER(LANE, e)][i];
  }
}

#endif
