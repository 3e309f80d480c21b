/* The forms without matrix offsets pass every argument on to its place, and the Ex forms take offsets. */
#include <clAmdBlas.h>

#include "example.h"

#define ON(queue) 1, &(queue), 0, NULL, NULL

static const float wide[2][3] = {{1, 2, 3}, {4, 5, 6}};
static const float upper[2][2] = {{1, 2}, {unused, 4}};
static const float padded[2][4] = {{1, 0, 1, unused}, {0, 1, -1, unused}};

static void gemv(cl_command_queue queue) {
  const float x[] = {unused, 1, -1, 2};
  const float y[] = {unused, unused, 10, unused, 20};
  const float expected[] = {unused, unused, 40, unused, 82};
  cl_mem gemv_y = UPLOAD(y);
  CHECK(clAmdBlasSgemv(clAmdBlasRowMajor, clAmdBlasNoTrans, 2, 3, 2, UPLOAD(wide), 3, UPLOAD(x), 1, 1, 3, gemv_y, 2, 2,
                       ON(queue)));
  EXPECT_FLOATS(gemv_y, expected);

  const float expected_of_second_row[] = {unused, unused, 11, unused, 82};
  CHECK(clAmdBlasSgemvEx(clAmdBlasRowMajor, clAmdBlasNoTrans, 1, 3, 1, UPLOAD(wide), 3, 3, UPLOAD(x), 1, 1, 0, gemv_y,
                         2, 2, ON(queue)));
  EXPECT_FLOATS(gemv_y, expected_of_second_row);
}

static void symv(cl_command_queue queue) {
  const float x[] = {unused, 1, 2};
  const float y[] = {unused, unused, 10, unused, 20};
  const float expected[] = {unused, unused, 40, unused, 80};
  cl_mem symv_y = UPLOAD(y);
  CHECK(clAmdBlasSsymv(clAmdBlasRowMajor, clAmdBlasUpper, 2, 2, UPLOAD(upper), 2, UPLOAD(x), 1, 1, 3, symv_y, 2, 2,
                       ON(queue)));
  EXPECT_FLOATS(symv_y, expected);
}

static void gemm(cl_command_queue queue) {
  const float c[2] = {10, 20};
  const float expected[2] = {38, 58};
  cl_mem gemm_c = UPLOAD(c);
  CHECK(clAmdBlasSgemm(clAmdBlasRowMajor, clAmdBlasNoTrans, clAmdBlasTrans, 1, 2, 3, 2, UPLOAD(wide), 3, UPLOAD(padded),
                       4, 3, gemm_c, 2, ON(queue)));
  EXPECT_FLOATS(gemm_c, expected);

  const float expected_of_second_rows[2] = {38, -1};
  CHECK(clAmdBlasSgemmEx(clAmdBlasRowMajor, clAmdBlasNoTrans, clAmdBlasTrans, 1, 1, 3, 1, UPLOAD(wide), 3, 3,
                         UPLOAD(padded), 4, 4, 0, gemm_c, 1, 2, ON(queue)));
  EXPECT_FLOATS(gemm_c, expected_of_second_rows);
}

static void complex_gemm(cl_command_queue queue) {
  const float complex a = 1 + I, b = 2, c = 10, expected = 28 + 2 * I;
  cl_mem cgemm_c = UPLOAD(c);
  CHECK(clAmdBlasCgemm(clAmdBlasRowMajor, clAmdBlasNoTrans, clAmdBlasNoTrans, 1, 1, 1, floatComplex(0, 1), UPLOAD(a), 1,
                       UPLOAD(b), 1, floatComplex(3, 0), cgemm_c, 1, ON(queue)));
  EXPECT_FLOATS(cgemm_c, expected);
}

static void trmm_and_trsm(cl_command_queue queue) {
  const float product[2][3] = {{18, 24, 30}, {32, 40, 48}};
  cl_mem triangular_b = UPLOAD(wide);
  CHECK(clAmdBlasStrmm(clAmdBlasRowMajor, clAmdBlasLeft, clAmdBlasUpper, clAmdBlasNoTrans, clAmdBlasNonUnit, 2, 3, 2,
                       UPLOAD(upper), 2, triangular_b, 3, ON(queue)));
  EXPECT_FLOATS(triangular_b, product);
  CHECK(clAmdBlasStrsm(clAmdBlasRowMajor, clAmdBlasLeft, clAmdBlasUpper, clAmdBlasNoTrans, clAmdBlasNonUnit, 2, 3, 0.5F,
                       UPLOAD(upper), 2, triangular_b, 3, ON(queue)));
  EXPECT_FLOATS(triangular_b, wide);
}

static void syrk(cl_command_queue queue) {
  const float expected[2][2] = {{31, 70}, {unused, 166}};
  cl_mem syrk_c = UPLOAD(upper);
  CHECK(clAmdBlasSsyrk(clAmdBlasRowMajor, clAmdBlasUpper, clAmdBlasNoTrans, 2, 3, 2, UPLOAD(wide), 3, 3, syrk_c, 2,
                       ON(queue)));
  EXPECT_FLOATS(syrk_c, expected);
}

static void syr2k(cl_command_queue queue) {
  const float expected[2][2] = {{19, 24}, {unused, 8}};
  cl_mem syr2k_c = UPLOAD(upper);
  CHECK(clAmdBlasSsyr2k(clAmdBlasRowMajor, clAmdBlasUpper, clAmdBlasNoTrans, 2, 3, 2, UPLOAD(wide), 3, UPLOAD(padded),
                        4, 3, syr2k_c, 2, ON(queue)));
  EXPECT_FLOATS(syr2k_c, expected);
}

int main(void) {
  cl_command_queue queue = example_begin();
  gemv(queue);
  symv(queue);
  gemm(queue);
  complex_gemm(queue);
  trmm_and_trsm(queue);
  syrk(queue);
  syr2k(queue);
  return example_end();
}
