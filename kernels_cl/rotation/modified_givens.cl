// The matrix H that zeroes the second component of (sqrt(d1) * x1, sqrt(d2) * y1).

// param[0] says which entries of H are stored.
#define IDENTITY -2
#define FULL -1
#define UNIT_DIAGONAL 0
#define UNIT_OFF_DIAGONAL 1  // h21 = -1 and h12 = 1

// The weights are kept within [GAMMA^-2, GAMMA^2].
#define GAMMA LITERAL(4096.0)

// The power of GAMMA by which a row of H must grow, as its weight shrinks by the square, to bring it into range.
INLINE real rescale(real* weight) {
  real factor = 1;
  if (*weight == 0 || !isfinite(*weight)) return factor;
  for (; fabs(*weight) <= 1 / (GAMMA * GAMMA); factor /= GAMMA) *weight *= GAMMA * GAMMA;
  for (; fabs(*weight) >= GAMMA * GAMMA; factor *= GAMMA) *weight /= GAMMA * GAMMA;
  return factor;
}

INLINE void find_rotation(global real* d1, global real* d2, global real* x1, real y, global real* out) {
  const real old_d1 = *d1, old_d2 = *d2, x = *x1;
  const real p1 = old_d1 * x, p2 = old_d2 * y, q1 = p1 * x, q2 = p2 * y;
  if (!(old_d1 < 0) && p2 == 0) {
    out[0] = IDENTITY;
    return;
  }

  // Everything stays zero if the weights admit no rotation.
  int flag = FULL;
  real h11 = 0, h21 = 0, h12 = 0, h22 = 0, new_d1 = 0, new_d2 = 0, new_x = 0;
  if (old_d1 < 0) {
  } else if (fabs(q1) > fabs(q2)) {
    const real u = 1 + (p2 / p1) * (y / x);
    if (u > 0) {
      flag = UNIT_DIAGONAL, h11 = 1, h21 = -y / x, h12 = p2 / p1, h22 = 1;
      new_d1 = old_d1 / u, new_d2 = old_d2 / u, new_x = x * u;
    }
  } else if (!(q2 < 0)) {
    flag = UNIT_OFF_DIAGONAL, h11 = p1 / p2, h21 = -1, h12 = 1, h22 = x / y;
    const real u = 1 + h11 * h22;
    new_d1 = old_d2 / u, new_d2 = old_d1 / u, new_x = y * u;
  }

  const real first_row = rescale(&new_d1), second_row = rescale(&new_d2);
  if (first_row != 1 || second_row != 1) flag = FULL;
  *d1 = new_d1;
  *d2 = new_d2;
  *x1 = new_x * first_row;
  out[0] = flag;
  if (flag != UNIT_DIAGONAL) out[1] = h11 * first_row, out[4] = h22 * second_row;
  if (flag != UNIT_OFF_DIAGONAL) out[2] = h21 * second_row, out[3] = h12 * first_row;
}

KERNEL void modified_givens(PARAMETERS) {
  const long entry = get_global_id(0);
  if (entry >= batch) return;
  find_rotation(ENTRY(real, d1, entry), ENTRY(real, d2, entry), ENTRY(real, x1, entry), ENTRY_SCALAR(real, y1, entry),
                ENTRY(real, param, entry));
}
