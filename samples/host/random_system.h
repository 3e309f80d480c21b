/* A linear system of any size that needs no memory, and the check of its solution. */
#pragma once

#include <float.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define MOST_RESIDUAL 16

/* Any rank can compute any entry. Column n is the right-hand side. */
static inline double entry(int i, int j) {
  uint64_t bits = ((uint64_t)i << 32 | (uint64_t)j) + 1;
  for (int round = 0; round < 3; ++round) bits = (bits ^ bits >> 31) * 0x9e3779b97f4a7c15u;
  return (double)(bits >> 11) * 0x1p-52 - 1;
}

static inline void* allocated(size_t count, size_t size) {
  void* const memory = calloc(count + 1, size);
  if (memory != NULL) return memory;
  fprintf(stderr, "the matrix does not fit in memory\n");
  exit(EXIT_FAILURE);
}

/* |b - A x| over |A| |x| n epsilon, computed without any BLAS. */
static inline double scaled_residual(int n, const double* x) {
  double residual = 0, norm_of_a = 0, norm_of_x = 0;
  for (int i = 0; i < n; ++i) {
    double rest = entry(i, n), row_sum = 0;
    for (int j = 0; j < n; ++j) {
      rest -= entry(i, j) * x[j];
      row_sum += fabs(entry(i, j));
    }
    if (isnan(rest)) return NAN;
    residual = fmax(residual, fabs(rest));
    norm_of_a = fmax(norm_of_a, row_sum);
    norm_of_x = fmax(norm_of_x, fabs(x[i]));
  }
  return residual / (norm_of_a * norm_of_x * n * DBL_EPSILON);
}

/* The work of LU. */
static inline double gigaflops(int n) { return 2e-9 / 3 * pow(n, 3); }
