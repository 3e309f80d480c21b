/* Stands in for cuSOLVER's factorisations in float, and for cuBLAS's batches of them, in the host's memory. Each
 * refuses the other's handle, and fills all the workspace that it asked for. */
#include <math.h>
#include <stddef.h>
#include <string.h>

enum { fill_lower = 0, invalid_value = 3 };

static char own_handle; /* that of cuBLAS is null */

int cusolverDnCreate(void** handle) { return *handle = &own_handle, 0; }
int cusolverDnDestroy(void) { return 0; }
int cusolverGetProperty(int which, int* value) { return *value = 12 - which, 0; }

static void cholesky(int uplo, int n, float* a, int lda) {
  const long down = uplo == fill_lower ? 1 : lda, across = uplo == fill_lower ? lda : 1;
  for (long j = 0; j < n; ++j) {
    for (long i = j; i < n; ++i) {
      float sum = a[i * down + j * across];
      for (long l = 0; l < j; ++l) sum -= a[i * down + l * across] * a[j * down + l * across];
      a[i * down + j * across] = i == j ? sqrtf(sum) : sum / a[j * down + j * across];
    }
  }
}

static void lu(int m, int n, float* a, long lda, int* pivots) {
  for (int j = 0; j < m && j < n; ++j) {
    float* const column = a + j * lda;
    int pivot = j;
    for (int i = j; i < m; ++i) pivot = fabsf(column[i]) > fabsf(column[pivot]) ? i : pivot;
    pivots[j] = pivot + 1;
    for (float* other = a; other < a + n * lda; other += lda) {
      const float kept = other[j];
      other[j] = other[pivot];
      other[pivot] = kept;
    }
    for (int i = j + 1; i < m; ++i) {
      column[i] /= column[j];
      for (long l = j + 1; l < n; ++l) a[i + l * lda] -= column[i] * a[j + l * lda];
    }
  }
}

static void qr(int m, int n, float* a, long lda, float* tau) {
  for (int j = 0; j < m && j < n; ++j) {
    float* const v = a + j * lda;
    float norm = 0;
    for (int i = j; i < m; ++i) norm = hypotf(norm, v[i]);
    const float beta = -copysignf(norm, v[j]);
    tau[j] = (beta - v[j]) / beta;
    for (int i = j + 1; i < m; ++i) v[i] /= v[j] - beta;
    v[j] = beta;
    for (float* other = v + lda; other < a + n * lda; other += lda) {
      float sum = other[j];
      for (int i = j + 1; i < m; ++i) sum += v[i] * other[i];
      other[j] -= tau[j] * sum;
      for (int i = j + 1; i < m; ++i) other[i] -= tau[j] * sum * v[i];
    }
  }
}

static int needed(int n) { return 100 + n; }

static int ask(const void* handle, int n, const float* a, int lda, int* lwork) {
  *lwork = needed(n);
  return handle == &own_handle && a != NULL && lda > 0 ? 0 : invalid_value;
}

static int start(const void* handle, int n, float* work, int lwork, int* info) {
  if (handle != &own_handle || lwork != needed(n)) return invalid_value;
  memset(work, 0xff, lwork * sizeof(float));
  return *info = 0;
}

int cusolverDnSpotrf_bufferSize(void* handle, int uplo, int n, float* a, int lda, int* lwork) {
  return uplo > 1 ? invalid_value : ask(handle, n, a, lda, lwork);
}
int cusolverDnSgetrf_bufferSize(void* handle, int m, int n, float* a, int lda, int* lwork) {
  return m > lda ? invalid_value : ask(handle, n, a, lda, lwork);
}
int cusolverDnSgeqrf_bufferSize(void* handle, int m, int n, float* a, int lda, int* lwork) {
  return m > lda ? invalid_value : ask(handle, n, a, lda, lwork);
}

int cusolverDnSpotrf(void* handle, int uplo, int n, float* a, int lda, float* work, int lwork, int* info) {
  cholesky(uplo, n, a, lda);
  return start(handle, n, work, lwork, info);
}
int cusolverDnSgetrf(void* handle, int m, int n, float* a, int lda, float* work, int* pivots, int* info) {
  lu(m, n, a, lda, pivots);
  return start(handle, n, work, needed(n), info);
}
int cusolverDnSgeqrf(void* handle, int m, int n, float* a, int lda, float* tau, float* work, int lwork, int* info) {
  qr(m, n, a, lda, tau);
  return start(handle, n, work, lwork, info);
}

int cusolverDnSpotrfBatched(void* handle, int uplo, int n, float* a[], int lda, int* info, int count) {
  for (int i = 0; i < count; ++i) cholesky(uplo, n, a[i], lda), info[i] = 0;
  return handle == &own_handle ? 0 : invalid_value;
}
int cublasSgetrfBatched(void* handle, int n, float* const a[], int lda, int* pivots, int* info, int count) {
  for (long i = 0; i < count; ++i) lu(n, n, a[i], lda, pivots + i * n), info[i] = 0;
  return handle == NULL ? 0 : invalid_value;
}
int cublasSgeqrfBatched(void* handle, int m, int n, float* const a[], int lda, float* const tau[], int* info,
                        int count) {
  for (int i = 0; i < count; ++i) qr(m, n, a[i], lda, tau[i]);
  *info = 0;
  return handle == NULL ? 0 : invalid_value;
}
