/* Stands in for OpenBLAS, with a right scopy, a wrong sscal and no other routine. */
const char* openblas_get_config(void) { return "faulty"; }
const char* openblas_get_corename(void) { return "none"; }
int openblas_get_num_threads(void) { return 1; }

void scopy_(const int* n, const float* x, const int* incx, float* y, const int* incy) {
  for (long i = 0; i < *n; ++i) y[i * *incy] = x[i * *incx];
}

/* Forgets the last element. */
void sscal_(const int* n, const float* alpha, float* x, const int* incx) {
  for (long i = 0; i < *n - 1; ++i) x[i * *incx] *= *alpha;
}
