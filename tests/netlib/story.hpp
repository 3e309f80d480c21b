// The host library reads its settings once, so each story is a process of its own and sets them first.
#pragma once

#include <complex>
#include <cstdlib>
#include <functional>
#include <initializer_list>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

inline std::map<std::string, void (*)()>& stories() {
  static std::map<std::string, void (*)()> all;
  return all;
}

#define STORY(name)                                                                     \
  void name();                                                                          \
  [[maybe_unused]] const bool name##_is_listed = stories().emplace(#name, name).second; \
  void name()

// One that is no test by itself. A story runs it in a process of its own.
#define PART(name) STORY(name)

#define REQUIRE(...) \
  ((__VA_ARGS__) ? void() : throw std::runtime_error(std::to_string(__LINE__) + ": not " #__VA_ARGS__))

inline void set_variables(std::initializer_list<std::pair<const char*, const char*>> variables) {
  for (const auto& [name, value] : variables) setenv(name, value, /*overwrite=*/1);
}

inline void hide_devices() { set_variables({{"OCL_ICD_VENDORS", "/nonexistent"}, {"OCL_ICD_FILENAMES", ""}}); }

using Doubles = std::vector<double>;
using Complex = std::complex<double>;

enum { row_major = 101, column_major, no_trans = 111, trans, upper = 121, lower };

extern "C" {
void dscal_(const int* n, const double* alpha, double* x, const int* incx);
void dgemm_(const char* transa, const char* transb, const int* m, const int* n, const int* k, const double* alpha,
            const double* a, const int* lda, const double* b, const int* ldb, const double* beta, double* c,
            const int* ldc);
void dgesv_(const int* n, const int* nrhs, double* a, const int* lda, int* ipiv, double* b, const int* ldb, int* info);
void cblas_dswap(int n, double* x, int incx, double* y, int incy);
void cblas_dcopy(int n, const double* x, int incx, double* y, int incy);
void cblas_daxpy(int n, double alpha, const double* x, int incx, double* y, int incy);
void cblas_zaxpy(int n, const void* alpha, const void* x, int incx, void* y, int incy);
void cblas_drot(int n, double* x, int incx, double* y, int incy, double c, double s);
double cblas_ddot(int n, const double* x, int incx, const double* y, int incy);
double cblas_dasum(int n, const double* x, int incx);
float cblas_sdsdot(int n, float sb, const float* x, int incx, const float* y, int incy);
std::size_t cblas_idamax(int n, const double* x, int incx);
void cblas_dgemv(int layout, int op, int m, int n, double alpha, const double* a, int lda, const double* x, int incx,
                 double beta, double* y, int incy);
void cblas_dgemm(int layout, int transa, int transb, int m, int n, int k, double alpha, const double* a, int lda,
                 const double* b, int ldb, double beta, double* c, int ldc);
void cblas_dgemmtr(int layout, int uplo, int transa, int transb, int n, int k, double alpha, const double* a, int lda,
                   const double* b, int ldb, double beta, double* c, int ldc);
void dgemmtr_(const char* uplo, const char* transa, const char* transb, const int* n, const int* k, const double* alpha,
              const double* a, const int* lda, const double* b, const int* ldb, const double* beta, double* c,
              const int* ldc);
void cblas_dsyrk(int layout, int uplo, int op, int n, int k, double alpha, const double* a, int lda, double beta,
                 double* c, int ldc);
}
