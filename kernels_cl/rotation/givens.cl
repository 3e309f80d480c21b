// The rotation with c * a + s * b = r and c * b - conj(s) * a = 0, with the conventions of Netlib 3.10.
// Everything is scaled by powers of two, so nothing overflows or underflows unless a result does.

// The exponent that brings a magnitude to [1, 2). Infinities and NaNs are left to spread.
INLINE int exponent_of(real magnitude) { return isfinite(magnitude) && magnitude > 0 ? ilogb(magnitude) : 0; }

#if COMPLEX

INLINE int larger_exponent(element z) { return exponent_of(fmax(fabs(z.x), fabs(z.y))); }
INLINE real modulus(element z) { return sqrt(z.x * z.x + z.y * z.y); }

INLINE void find_rotation(global element* a, global element* b, global real* c, global element* s) {
  const element f = *a, g = *b;
  if (g.x == 0 && g.y == 0) {
    *c = 1;
    *s = (element)(0);
    return;
  }
  const bool f_is_zero = f.x == 0 && f.y == 0;
  const int f_exponent = larger_exponent(f), g_exponent = larger_exponent(g);
  const int exponent = f_is_zero ? g_exponent : max(f_exponent, g_exponent);

  const element f_alone = ldexp(f, -f_exponent), g_scaled = ldexp(g, -exponent);
  const element phase = f_is_zero ? (element)(1, 0) : f_alone / modulus(f_alone);
  const real f_size = ldexp(modulus(f_alone), f_exponent - exponent);
  const real r_size = sqrt(f_size * f_size + g_scaled.x * g_scaled.x + g_scaled.y * g_scaled.y);

  *c = f_size / r_size;
  *s = (element)(phase.x * g_scaled.x + phase.y * g_scaled.y, phase.y * g_scaled.x - phase.x * g_scaled.y) / r_size;
  *a = ldexp(phase * r_size, exponent);
}

#else

INLINE void find_rotation(global element* a, global element* b, global real* c, global element* s) {
  const real f = *a, g = *b;
  real r, cosine, sine, z;
  if (g == 0) {
    r = f, cosine = 1, sine = 0, z = 0;
  } else if (f == 0) {
    r = g, cosine = 0, sine = 1, z = 1;
  } else {
    const bool f_leads = fabs(f) > fabs(g);
    const int exponent = exponent_of(fmax(fabs(f), fabs(g)));
    const real f_scaled = ldexp(f, -exponent), g_scaled = ldexp(g, -exponent);
    const real r_scaled = copysign(sqrt(f_scaled * f_scaled + g_scaled * g_scaled), f_leads ? f : g);
    r = ldexp(r_scaled, exponent), cosine = f_scaled / r_scaled, sine = g_scaled / r_scaled;
    z = f_leads ? sine : cosine != 0 ? 1 / cosine : 1;
  }
  *a = r;
  *b = z;
  *c = cosine;
  *s = sine;
}

#endif

KERNEL void givens(PARAMETERS) {
  const long entry = get_global_id(0);
  if (entry >= batch) return;
  find_rotation(ENTRY(element, a, entry), ENTRY(element, b, entry), ENTRY(real, c, entry), ENTRY(element, s, entry));
}
