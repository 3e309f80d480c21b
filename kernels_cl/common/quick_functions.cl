// From here on, exp and tanh of floats are quicker ones for NVIDIA's GPUs. The built-in tanh branches, and this one is
// as accurate. exp has a relative error of up to (|x| + 5) 2^-23, so this file is only for results of 16 bits.

INLINE float approximate_exp2(float x) {
  __asm__("ex2.approx.ftz.f32 %0, %0;" : "+f"(x));
  return x;
}

// 1 / (1 + 2^x). A power that is flushed to 0 changes nothing.
INLINE float falling_logistic(float x) {
  float value = 1 + approximate_exp2(x);
  __asm__("rcp.approx.ftz.f32 %0, %0;" : "+f"(value));
  return value;
}

// More accurate than the sum.
INLINE float one_plus_tanh(float x) { return 2 * falling_logistic(x * (-2 * M_LOG2E_F)); }

// Squaring reaches the subnormal numbers, which the instruction does not.
OVERLOADED float quick_exp(float x) {
  const float root = approximate_exp2(x * (M_LOG2E_F / 2));
  return root * root;
}

// Near 0 the quotient would cancel, so a minimax polynomial takes over.
OVERLOADED float quick_tanh(float x) {
  const float magnitude = 1 - 2 * falling_logistic(fabs(x) * (2 * M_LOG2E_F)), square = x * x;
  const float far = as_float(as_uint(magnitude) | (as_uint(x) & 0x80000000));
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
