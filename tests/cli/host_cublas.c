/* Stands in for the CUDA runtime and cuBLAS, in the host's memory. It has only the real GEMMs that name their types. */
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { r_32f = 0, r_16f = 2, r_8i = 3, r_32i = 10, r_16bf = 14 };
enum { compute_32f = 68, compute_32i = 72, compute_tf32 = 77, default_algorithm = -1, not_supported = 15 };

int cudaSetDevice(void) { return 0; }
int cudaDeviceSynchronize(void) { return 0; }
int cudaMalloc(void** memory, size_t bytes) { return (*memory = malloc(bytes)) == NULL; }
int cudaFree(void* memory) { return free(memory), 0; }
int cudaMemcpy(void* to, const void* from, size_t bytes) { return memcpy(to, from, bytes), 0; }
int cublasCreate_v2(void) { return 0; }
int cublasDestroy_v2(void) { return 0; }
int cublasGetProperty(void) { return 0; }
int cublasSetMathMode(void) { return 0; }
int cublasSetPointerMode_v2(void) { return 0; }

typedef union {
  float value;
  uint32_t bits;
} Float;

static long long size_of(int type) { return type == r_8i ? 1 : type == r_16f || type == r_16bf ? 2 : 4; }

static double load(const void* data, int type, long place, int compute) {
  if (type == r_8i) return ((const int8_t*)data)[place];
  if (type == r_32i) return ((const int32_t*)data)[place];
  if (type == r_32f)
    return (Float){.bits = ((const uint32_t*)data)[place] & (compute == compute_tf32 ? ~0x1fffU : ~0U)}.value;
  const uint32_t bits = ((const uint16_t*)data)[place];
  if (type == r_16bf) return (Float){.bits = bits << 16}.value;
  return ldexp((bits & 0x3ff) + 0x400, (int)(bits >> 10 & 31) - 25) * (bits >> 15 ? -1 : 1);
}

/* A half is never subnormal here. */
static void store(void* data, int type, long place, double value) {
  const uint32_t bits = (Float){.value = (float)value}.bits;
  if (type == r_32i) ((int32_t*)data)[place] = (int32_t)value;
  if (type == r_32f) ((uint32_t*)data)[place] = bits;
  if (type == r_16bf) ((uint16_t*)data)[place] = (bits + 0x8000) >> 16;
  if (type == r_16f)
    ((uint16_t*)data)[place] = (bits >> 16 & 0x8000) | ((((bits & 0x7fffffff) + 0x1000) >> 13) - (112 << 10));
}

int cublasGemmEx(void* handle, int transa, int transb, int m, int n, int k, const void* alpha, const void* a,
                 int a_type, int lda, const void* b, int b_type, int ldb, const void* beta, void* c, int c_type,
                 int ldc, int compute, int algorithm) {
  const int wanted = a_type == r_8i ? compute_32i : a_type == r_32f ? compute_tf32 : compute_32f;
  if (handle != NULL || compute != wanted || algorithm != default_algorithm) return not_supported;
  const int number = compute == compute_32i ? r_32i : r_32f;
  for (long j = 0; j < n; ++j) {
    for (long i = 0; i < m; ++i) {
      double sum = 0;
      for (long l = 0; l < k; ++l) {
        sum += load(a, a_type, transa ? l + i * lda : i + l * lda, compute) *
               load(b, b_type, transb ? j + l * ldb : l + j * ldb, compute);
      }
      const double old = load(c, c_type, i + j * ldc, compute_32f);
      store(c, c_type, i + j * ldc,
            load(alpha, number, 0, compute_32f) * sum + load(beta, number, 0, compute_32f) * old);
    }
  }
  return 0;
}

int cublasGemmBatchedEx(void* handle, int transa, int transb, int m, int n, int k, const void* alpha,
                        const void* const a[], int a_type, int lda, const void* const b[], int b_type, int ldb,
                        const void* beta, void* const c[], int c_type, int ldc, int count, int compute, int algorithm) {
  int status = 0;
  for (int i = 0; i < count; ++i) {
    status |= cublasGemmEx(handle, transa, transb, m, n, k, alpha, a[i], a_type, lda, b[i], b_type, ldb, beta, c[i],
                           c_type, ldc, compute, algorithm);
  }
  return status;
}

int cublasGemmStridedBatchedEx(void* handle, int transa, int transb, int m, int n, int k, const void* alpha,
                               const char* a, int a_type, int lda, long long stride_a, const char* b, int b_type,
                               int ldb, long long stride_b, const void* beta, char* c, int c_type, int ldc,
                               long long stride_c, int count, int compute, int algorithm) {
  int status = 0;
  for (int i = 0; i < count; ++i) {
    status |= cublasGemmEx(handle, transa, transb, m, n, k, alpha, a + i * stride_a * size_of(a_type), a_type, lda,
                           b + i * stride_b * size_of(b_type), b_type, ldb, beta, c + i * stride_c * size_of(c_type),
                           c_type, ldc, compute, algorithm);
  }
  return status;
}
