// A program for hipBLAS, which uses what such programs usually need of HIP.
#include <hip/hip_runtime.h>
#include <hipblas/hipblas.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

#define CHECK_HIP(call) require((call) == hipSuccess, #call)
#define CHECK_BLAS(call) require((call) == HIPBLAS_STATUS_SUCCESS, #call)
#define CHECK(condition) require(condition, #condition)

static void require(bool holds, const char* what) {
  if (holds) return;
  std::printf("Failed: %s\n", what);
  std::exit(1);
}

template <class T>
struct DeviceArray {
  explicit DeviceArray(const std::vector<T>& values) : count(values.size()) {
    CHECK_HIP(hipMalloc(&data, count * sizeof(T)));
    CHECK_HIP(hipMemcpy(data, values.data(), count * sizeof(T), hipMemcpyHostToDevice));
  }
  ~DeviceArray() { CHECK_HIP(hipFree(data)); }

  std::vector<T> read() const {
    std::vector<T> values(count);
    CHECK_HIP(hipMemcpy(values.data(), data, count * sizeof(T), hipMemcpyDeviceToHost));
    return values;
  }

  T* data = nullptr;
  size_t count;
};

using Floats = std::vector<float>;

static void invert_and_multiply(hipblasHandle_t handle, hipStream_t stream) {
  const DeviceArray<float> a({2, 4, 0, 1, 1, -3, 0, 1}), inverse(Floats(8, 9)), product(Floats(8, 9));
  CHECK_BLAS(hipblasStrtriStridedBatched(handle, HIPBLAS_FILL_MODE_LOWER, HIPBLAS_DIAG_NON_UNIT, 2, a.data, 2, 4,
                                         inverse.data, 2, 4, 2));
  CHECK(inverse.read() == Floats({0.5, -2, 0, 1, 1, 3, 0, 1}));

  const DeviceArray<float*> as({a.data, a.data + 4}), inverses({inverse.data, inverse.data + 4});
  const DeviceArray<float*> products({product.data, product.data + 4});
  const float one = 1, zero = 0;
  CHECK_BLAS(hipblasStrmmBatched(handle, HIPBLAS_SIDE_LEFT, HIPBLAS_FILL_MODE_LOWER, HIPBLAS_OP_N, HIPBLAS_DIAG_NON_UNIT,
                                 2, 2, &one, as.data, 2, inverses.data, 2, products.data, 2, 2));
  CHECK(product.read() == Floats({1, 0, 0, 1, 1, 0, 0, 1}));

  Floats dots(2);
  CHECK_BLAS(hipblasDotBatchedEx(handle, 4, as.data, HIP_R_32F, 1, products.data, HIP_R_32F, 1, 2, dots.data(),
                                 HIP_R_32F, HIP_R_32F));
  CHECK(dots == Floats({3, 2}));

  CHECK_HIP(hipMemsetAsync(product.data, 0, 8 * sizeof(float), stream));
  CHECK_BLAS(hipblasSsyrkx(handle, HIPBLAS_FILL_MODE_UPPER, HIPBLAS_OP_N, 2, 2, &one, a.data, 2, inverse.data, 2, &zero,
                           product.data, 2));
  CHECK_BLAS(hipblasGemmExWithFlags(handle, HIPBLAS_OP_N, HIPBLAS_OP_N, 2, 1, 2, &one, a.data, HIP_R_32F, 2, a.data,
                                    HIP_R_32F, 2, &zero, product.data + 4, HIP_R_32F, 2, HIPBLAS_COMPUTE_32F,
                                    HIPBLAS_GEMM_DEFAULT, HIPBLAS_GEMM_FLAGS_USE_CU_EFFICIENCY));
  CHECK_HIP(hipMemcpyAsync(product.data + 6, a.data, 2 * sizeof(float), hipMemcpyDeviceToDevice, stream));
  CHECK_HIP(hipStreamSynchronize(stream));
  CHECK(product.read() == Floats({1, 0, -4, -7, 4, 12, 2, 4}));
}

static void update_complex_symmetric(hipblasHandle_t handle) {
  const DeviceArray<hipComplex> x({{0, 1}}), a({{3, 2}});
  const hipFloatComplex alpha = {2, 0};
  CHECK_BLAS(hipblasCsyr(handle, HIPBLAS_FILL_MODE_UPPER, 1, &alpha, x.data, 1, a.data, 1));
  CHECK_HIP(hipDeviceSynchronize());
  CHECK(a.read()[0].x == 1 && a.read()[0].y == 2);
}

using Ints = std::vector<int>;

static void solve_and_invert(hipblasHandle_t handle) {
  const DeviceArray<float> a({1, 2, 4, 4, 2, 0, 0, 4}), b({9, 10, 2, 8}), inverse(Floats(8, 9));
  const DeviceArray<float*> as({a.data, a.data + 4}), bs({b.data, b.data + 2});
  const DeviceArray<float*> inverses({inverse.data, inverse.data + 4});
  const DeviceArray<int> ipiv(Ints(4, 9)), infos(Ints(2, 9));
  int info = 9;
  CHECK_BLAS(hipblasSgetrfBatched(handle, 2, as.data, 2, ipiv.data, infos.data, 2));
  CHECK(ipiv.read() == Ints({2, 2, 1, 2}) && infos.read() == Ints({0, 0}));
  CHECK_BLAS(hipblasSgetrsBatched(handle, HIPBLAS_OP_N, 2, 1, as.data, 2, ipiv.data, bs.data, 2, &info, 2));
  CHECK(info == 0 && b.read() == Floats({1, 2, 1, 2}));
  CHECK_BLAS(hipblasSgetriBatched(handle, 2, as.data, 2, ipiv.data, inverses.data, 2, infos.data, 2));
  CHECK(inverse.read() == Floats({-1, 0.5, 1, -0.25, 0.5, 0, 0, 0.25}));
}

static void fit(hipblasHandle_t handle) {
  const DeviceArray<float> a({3, 4}), tau(Floats(1, 9)), ones(Floats(4, 1)), b({1, 2, 3, 6});
  const DeviceArray<int> deviceInfo(Ints(1, 9));
  const hipblasStride stride = 2;
  int info = 9;
  CHECK_BLAS(hipblasSgeqrfStridedBatched(handle, 2, 1, a.data, 2, stride, tau.data, stride, &info, 1));
  CHECK(std::abs(a.read()[0] + 5) < 1e-5 && std::abs(tau.read()[0] - 1.6) < 1e-5);
  CHECK_BLAS(hipblasSgels(handle, HIPBLAS_OP_N, 4, 1, 1, ones.data, 4, b.data, 4, &info, deviceInfo.data));
  CHECK(std::abs(b.read()[0] - 3) < 1e-5 && deviceInfo.read()[0] == 0);
}

int main() {
  const DeviceArray<float> before_any_handle({3, -4});
  hipStream_t stream, seen;
  const hipError_t made = hipStreamCreate(&stream);
  require(made == hipSuccess, hipGetErrorString(made));
  hipblasHandle_t handle;
  CHECK_BLAS(hipblasCreate(&handle));
  CHECK_BLAS(hipblasSetStream(handle, stream));
  CHECK_BLAS(hipblasGetStream(handle, &seen));
  CHECK(seen == stream);
  hipblasAtomicsMode_t mode;
  CHECK_BLAS(hipblasSetAtomicsMode(handle, HIPBLAS_ATOMICS_ALLOWED));
  CHECK_BLAS(hipblasGetAtomicsMode(handle, &mode));
  CHECK(mode == HIPBLAS_ATOMICS_ALLOWED);

  float sum = 0;
  CHECK_BLAS(hipblasSasum(handle, 2, before_any_handle.data, 1, &sum));
  CHECK(sum == 7);
  invert_and_multiply(handle, stream);
  update_complex_symmetric(handle);
  solve_and_invert(handle);
  fit(handle);
  CHECK_BLAS(hipblasDestroy(handle));
  CHECK_HIP(hipStreamDestroy(stream));
  CHECK(hipStreamDestroy(stream) != hipSuccess);
}
