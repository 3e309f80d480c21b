/* A library that calls the BLAS while it is being loaded. */
void dscal_(const int* n, const double* alpha, double* x, const int* incx);

double doubled = 21;

__attribute__((constructor)) static void load(void) {
  const int one = 1;
  const double two = 2;
  dscal_(&one, &two, &doubled, &one);
}
