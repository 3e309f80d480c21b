/* Solves a linear system with ScaLAPACK. Nothing here knows of KilnBLAS, which is preloaded:
 *
 *   mpirun -n 2 -x LD_PRELOAD=libkilnblas_netlib.so.0 sample_host_pdgesv [n [block [rows of the grid]]]
 */
#include "random_system.h"

void Cblacs_pinfo(int* rank, int* ranks);
void Cblacs_get(int context, int what, int* value);
void Cblacs_gridinit(int* context, const char* order, int rows, int columns);
void Cblacs_gridinfo(int context, int* rows, int* columns, int* row, int* column);
void Cblacs_barrier(int context, const char* scope);
void Cblacs_exit(int keeps_mpi);
double Cdwalltime00(void);
void Cdgsum2d(int context, const char* scope, const char* topology, int m, int n, double* a, int lda, int row,
              int column);
int numroc_(const int* n, const int* block, const int* place, const int* first, const int* places);
void descinit_(int* descriptor, const int* m, const int* n, const int* row_block, const int* column_block,
               const int* first_row, const int* first_column, const int* context, const int* ld, int* info);
void pdgesv_(const int* n, const int* nrhs, double* a, const int* ia, const int* ja, const int* desca, int* pivots,
             double* b, const int* ib, const int* jb, const int* descb, int* info);

static int block_size;

/* ScaLAPACK asks its users to tune this. Its own value of 32 would cut each triangular solve into thin products. */
__attribute__((visibility("default"))) int pilaenv_(const int* context, const char* precision) {
  (void)context, (void)precision;
  return block_size;
}

/* Of a row or column that lies at this place in the grid. */
static int global_index(int local, int block, int place, int places) {
  return (local / block * places + place) * block + local % block;
}

int main(int argc, char** argv) {
  const int n = argc > 1 ? atoi(argv[1]) : 4096, block = argc > 2 ? atoi(argv[2]) : 512, zero = 0, one = 1;
  int rows = argc > 3 ? atoi(argv[3]) : 1, rank = 0, ranks = 0, context = 0, row = 0, column = 0, info = 0;
  Cblacs_pinfo(&rank, &ranks);
  if (n < 1 || block < 1 || rows < 1 || ranks % rows != 0) {
    fprintf(stderr, "n and the block size must be positive, and the rows of the grid must divide the ranks\n");
    return EXIT_FAILURE;
  }
  block_size = block;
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

  Cblacs_barrier(context, "All");
  const double start = Cdwalltime00();
  pdgesv_(&n, &one, a, &one, &one, a_descriptor, pivots, b, &one, &one, b_descriptor, &info);
  const double seconds = Cdwalltime00() - start;

  for (int i = 0; i < height && column == 0; ++i) x[global_index(i, block, row, rows)] = b[i];
  Cdgsum2d(context, "All", " ", n, 1, x, n, 0, 0);
  const double residual = rank == 0 ? scaled_residual(n, x) : 0;
  const int is_solved = info == 0 && residual < MOST_RESIDUAL;
  if (rank == 0) {
    printf("%s: n = %d in blocks of %d on %d x %d ranks in %.2f s (%.0f GFLOP/s), with a scaled residual of %.2g\n",
           is_solved ? "Solved" : "Wrong", n, block, rows, columns, seconds, gigaflops(n) / seconds, residual);
  }
  free(a), free(b), free(x), free(pivots);
  Cblacs_exit(0);
  return is_solved ? EXIT_SUCCESS : EXIT_FAILURE;
}
