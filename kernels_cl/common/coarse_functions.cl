// From here on, exp and tanh of floats are those for results of 16 bits, by NVIDIA's approximate instructions. They
// take a third of the time, and their relative errors stay below 2^-14.

INLINE float coarse_exp2(float x) {
  __asm__("ex2.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
}

// Squaring reaches the subnormal numbers, which the instruction does not.
OVERLOADED float coarse_exp(float x) {
  const float root = coarse_exp2(x * (M_LOG2E_F / 2));
  return root * root;
}

OVERLOADED float coarse_tanh(float x) {
  float reciprocal = coarse_exp2(x * (2 * M_LOG2E_F)) + 1;
  __asm__("rcp.approx.ftz.f32 %0, %0;" : "+f"(reciprocal));
  return fabs(x) < 0x1p-7f ? x : 1 - 2 * reciprocal;
}

#define BY_HALVES(name, N) \
  OVERLOADED float##N name(float##N x) { return (float##N)(name(x.lo), name(x.hi)); }
#define COARSE_FUNCTIONS(N, HALF_N) BY_HALVES(coarse_exp, N) BY_HALVES(coarse_tanh, N)
KILN_FOR_VECTORS(COARSE_FUNCTIONS)

#undef exp
#undef tanh
#define exp coarse_exp
#define tanh coarse_tanh
