/* Solves a linear system with ScaLAPACK. Nothing here knows of KilnBLAS, which is preloaded:
 *
 *   mpirun -n 2 -x LD_PRELOAD=libkilnblas_netlib.so.0 sample_host_pdgesv [n [block]]
 */
#include <float.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

void Cblacs_pinfo(int* rank, int* ranks);
void Cblacs_get(int context, int what, int* value);
void Cblacs_gridinit(int* context, const char* order, int rows, int columns);
void Cblacs_gridinfo(int context, int* rows, int* columns, int* row, int* column);
void Cblacs_exit(int keeps_mpi);
double Cdwalltime00(void);
void Cdgsum2d(int context, const char* scope, const char* topology, int m, int n, double* a, int lda, int row,
              int column);
int numroc_(const int* n, const int* block, const int* place, const int* first, const int* places);
void descinit_(int* descriptor, const int* m, const int* n, const int* row_block, const int* column_block,
               const int* first_row, const int* first_column, const int* context, const int* ld, int* info);
void pdgesv_(const int* n, const int* nrhs, double* a, const int* ia, const int* ja, const int* desca, int* pivots,
             double* b, const int* ib, const int* jb, const int* descb, int* info);

/* Any rank can compute any entry. Column n is the right-hand side. */
static double entry(int i, int j) {
  uint64_t bits = ((uint64_t)i << 32 | (uint64_t)j) + 1;
  for (int round = 0; round < 3; ++round) bits = (bits ^ bits >> 31) * 0x9e3779b97f4a7c15u;
  return (double)(bits >> 11) * 0x1p-52 - 1;
}

/* Of a row or column that lies at this place in the grid. */
static int global_index(int local, int block, int place, int places) {
  return (local / block * places + place) * block + local % block;
}

static void* allocated(size_t count, size_t size) {
  void* const memory = calloc(count + 1, size);
  if (memory != NULL) return memory;
  fprintf(stderr, "the matrix does not fit in memory\n");
  exit(EXIT_FAILURE);
}

/* |b - A x| over |A| |x| n epsilon, computed without any BLAS. */
static double scaled_residual(int n, const double* x) {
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

int main(int argc, char** argv) {
  const int n = argc > 1 ? atoi(argv[1]) : 4096, block = argc > 2 ? atoi(argv[2]) : 512, zero = 0, one = 1;
  if (n < 1 || block < 1) {
    fprintf(stderr, "n and the block size must be positive\n");
    return EXIT_FAILURE;
  }
  int rank = 0, ranks = 0, context = 0, row = 0, column = 0, info = 0;
  Cblacs_pinfo(&rank, &ranks);
  int rows = (int)sqrt(ranks);
  while (ranks % rows != 0) --rows;
  int columns = ranks / rows;
  Cblacs_get(-1, 0, &context);
  Cblacs_gridinit(&context, "Row", rows, columns);
  Cblacs_gridinfo(context, &rows, &columns, &row, &column);

  const int height = numroc_(&n, &block, &row, &zero, &rows), width = numroc_(&n, &block, &column, &zero, &columns);
  const int ld = height > 0 ? height : 1;
  int a_descriptor[9], b_descriptor[9];
  descinit_(a_descriptor, &n, &n, &block, &block, &zero, &zero, &context, &ld, &info);
  descinit_(b_descriptor, &n, &one, &block, &block, &zero, &zero, &context, &ld, &info);
  double* const a = allocated((size_t)ld * (size_t)width, sizeof(double));
  double *const b = allocated((size_t)ld, sizeof(double)), *const x = allocated((size_t)n, sizeof(double));
  int* const pivots = allocated((size_t)ld + (size_t)block, sizeof(int));
  for (int j = 0; j < width; ++j) {
    for (int i = 0; i < height; ++i)
      a[(size_t)j * ld + i] = entry(global_index(i, block, row, rows), global_index(j, block, column, columns));
  }
  for (int i = 0; i < height; ++i) b[i] = entry(global_index(i, block, row, rows), n);

  const double start = Cdwalltime00();
  pdgesv_(&n, &one, a, &one, &one, a_descriptor, pivots, b, &one, &one, b_descriptor, &info);
  const double seconds = Cdwalltime00() - start;

  for (int i = 0; i < height && column == 0; ++i) x[global_index(i, block, row, rows)] = b[i];
  Cdgsum2d(context, "All", " ", n, 1, x, n, 0, 0);
  const double residual = rank == 0 ? scaled_residual(n, x) : 0;
  const int is_solved = info == 0 && residual < 16;
  if (rank == 0) {
    printf("%s: n = %d on %d x %d ranks in %.2f s, with a scaled residual of %.2g\n", is_solved ? "Solved" : "Wrong", n,
           rows, columns, seconds, residual);
  }
  free(a), free(b), free(x), free(pivots);
  Cblacs_exit(0);
  return is_solved ? EXIT_SUCCESS : EXIT_FAILURE;
}
