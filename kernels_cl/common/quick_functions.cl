// From here on, exp and tanh of floats are quicker ones for NVIDIA's GPUs. The built-in tanh branches, and this one is
// as accurate. exp has a relative error of up to (|x| + 5) 2^-23, so this file is only for results of 16 bits.

INLINE float approximate_exp2(float x) {
  __asm__("ex2.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
}

// Squaring reaches the subnormal numbers, which the instruction does not.
OVERLOADED float quick_exp(float x) {
  const float root = approximate_exp2(x * (M_LOG2E_F / 2));
  return root * root;
}

// Near 0 the quotient would cancel, so a minimax polynomial takes over.
OVERLOADED float quick_tanh(float x) {
  float reciprocal = approximate_exp2(fabs(x) * (2 * M_LOG2E_F)) + 1;
  __asm__("rcp.approx.ftz.f32 %0, %0;" : "+f"(reciprocal));
  const float far = as_float(as_uint(1 - 2 * reciprocal) | (as_uint(x) & 0x80000000)), square = x * x;
  const float near =
      x * ((((0.016437575f * square - 0.052671812f) * square + 0.13320725f) * square - 0.33332947f) * square + 1);
  return fabs(x) < 0.55f ? near : far;
}

#define FOR_LANES(name, N) \
  OVERLOADED float##N name(float##N x) { return (float##N)(name(x.lo), name(x.hi)); }
#define QUICK_FUNCTIONS(N, HALF_N) FOR_LANES(quick_exp, N) FOR_LANES(quick_tanh, N)
KILN_FOR_VECTORS(QUICK_FUNCTIONS)

#undef exp
#undef tanh
#define exp quick_exp
#define tanh quick_tanh
