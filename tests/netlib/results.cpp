// What Netlib's testers leave out. All numbers are small integers, so results are exact.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <future>
#include <random>

#include "log.hpp"

namespace {

void use_no_system_blas(const char* mode, const char* shares_memory = "") {
  set_variables({{"KILN_OFFLOAD", mode}, {"KILN_HOST_BLAS", "none"}, {"KILN_SHARE_MEMORY", shares_memory}});
}

void check_on_device(const char* shares_memory, const std::function<void()>& check) {
  use_no_system_blas("always", shares_memory);
  REQUIRE(log_of(check).stays_on_device());
}

// Its gaps hold NaN.
struct Matrix {
  Matrix(int rows, int columns, bool by_rows, unsigned seed)
      : by_rows(by_rows),
        ld((by_rows ? columns : rows) + 3),
        memory(std::size_t(ld) * (by_rows ? rows : columns), NAN) {
    std::minstd_rand random(seed);
    for (int i = 0; i < rows && seed != 0; ++i) {
      for (int j = 0; j < columns; ++j) at(i, j) = static_cast<int>(random() % 9) - 4;
    }
  }
  double& at(int i, int j) { return memory[by_rows ? std::size_t(i) * ld + j : std::size_t(j) * ld + i]; }
  bool operator==(const Matrix& other) const {
    return std::ranges::equal(memory, other.memory,
                              [](double x, double y) { return x == y || (std::isnan(x) && std::isnan(y)); });
  }

  bool by_rows;
  int ld;
  Doubles memory;
};

double product_at(Matrix& a, Matrix& b, int i, int j, int k) {
  double sum = 0;
  for (int l = 0; l < k; ++l) sum += a.at(i, l) * b.at(l, j);
  return sum;
}

void check_gemm(int layout, int transa, int transb, int m, int n, int k, double beta, unsigned seed = 1) {
  const bool by_rows = layout == row_major;
  Matrix a(m, k, by_rows != (transa == trans), seed), b(k, n, by_rows != (transb == trans), seed + 1);
  Matrix c(m, n, by_rows, beta == 0 ? 0 : seed + 2), expected = c;
  for (int i = 0; i < m; ++i) {
    for (int j = 0; j < n; ++j) expected.at(i, j) = 2 * product_at(a, b, i, j, k) + (beta == 0 ? 0 : beta * c.at(i, j));
  }
  cblas_dgemm(layout, transa, transb, m, n, k, 2, a.memory.data(), a.ld, b.memory.data(), b.ld, beta, c.memory.data(),
              c.ld);
  REQUIRE(c == expected);
}

void check_syrk(int layout, int uplo, int n, int k) {
  Matrix a(n, k, layout == row_major, 1), transposed = a, c(n, n, layout == row_major, 0), expected = c;
  transposed.by_rows = !a.by_rows;
  for (int i = 0; i < n; ++i) {
    for (int j = 0; j <= i; ++j)
      (uplo == lower ? expected.at(i, j) : expected.at(j, i)) = product_at(a, transposed, i, j, k);
  }
  cblas_dsyrk(layout, uplo, no_trans, n, k, 1, a.memory.data(), a.ld, 0, c.memory.data(), c.ld);
  REQUIRE(c == expected);
}

void check_every_order() {
  for (const int layout : {column_major, row_major}) {
    for (const int transa : {no_trans, trans}) {
      for (const int transb : {no_trans, trans}) {
        for (const double beta : {0, 3}) check_gemm(layout, transa, transb, 131, 203, 157, beta);
      }
    }
  }
  check_gemm(column_major, no_trans, no_trans, 1, 2, 30'000, 1);
  check_gemm(column_major, no_trans, no_trans, 30'000, 1, 2, 0);
}

STORY(gemm_beyond_the_memory_goes_in_tiles) {
  set_variables({{"KILN_MAX_OFFLOAD_MEMORY", "64K"}});
  check_on_device("off", check_every_order);
}

void check_large_operands() {
  check_gemm(column_major, no_trans, trans, 1201, 1700, 9, 3);
  check_gemm(row_major, no_trans, no_trans, 3, 5, 700'001, 0);
  for (const int layout : {column_major, row_major}) {
    for (const int uplo : {upper, lower}) check_syrk(layout, uplo, 901, 3);
  }
  Doubles x(3'000'000, 1), y(1'500'000, 2), expected(y.size(), 2);
  for (std::size_t i = 0; i < y.size(); i += 3) expected[y.size() - 3 - i] += x[2 * i] = static_cast<double>(i);
  cblas_daxpy(500'000, 1, x.data(), 6, y.data(), -3);
  REQUIRE(y == expected);
}

STORY(large_copies_travel_in_chunks_and_panels) { check_on_device("off", check_large_operands); }

void check_gemmtr() {
  constexpr int n = 37, k = 9;
  constexpr double alpha = 2, beta = 3;
  for (const bool by_rows : {false, true}) {
    Matrix a(n, k, !by_rows, 1), b(k, n, by_rows, 2), c(n, n, by_rows, 3), expected = c;
    for (int i = 0; i < n; ++i) {
      for (int j = 0; j <= i; ++j) expected.at(i, j) = alpha * product_at(a, b, i, j, k) + beta * c.at(i, j);
    }
    if (by_rows) {
      cblas_dgemmtr(row_major, lower, trans, no_trans, n, k, alpha, a.memory.data(), a.ld, b.memory.data(), b.ld, beta,
                    c.memory.data(), c.ld);
    } else {
      dgemmtr_("L", "T", "N", &n, &k, &alpha, a.memory.data(), &a.ld, b.memory.data(), &b.ld, &beta, c.memory.data(),
               &c.ld);
    }
    REQUIRE(c == expected);
  }
}

STORY(gemmtr_writes_one_triangle) { check_on_device("off", check_gemmtr); }

// Even where there is a device, these need the fallback.
void check_ordered_loops() {
  const Doubles x{1, 2, 3};
  Doubles y{10, 20, 30}, z = x;
  cblas_daxpy(3, 2, x.data(), 1, y.data(), 0);
  REQUIRE(y == Doubles{22, 20, 30});
  cblas_dcopy(3, x.data(), -1, y.data(), 0);
  REQUIRE(y == Doubles{1, 20, 30});
  cblas_dswap(3, &y[1], 0, z.data(), 1);
  REQUIRE(y == Doubles{1, 3, 30} && z == Doubles{20, 1, 2});
  cblas_drot(2, y.data(), 0, z.data(), 0, 0, 1);
  REQUIRE(y[0] == -1 && z[0] == -20);
  z = x;
  cblas_daxpy(2, 1, &z[0], 1, &z[1], 1);
  REQUIRE(z == Doubles{1, 3, 6});
  const Doubles with_nan{1, NAN, 3, 2};
  REQUIRE(cblas_idamax(4, with_nan.data(), 1) == 2 && cblas_idamax(3, &with_nan[1], 1) == 0);
}

STORY(repeated_and_overlapping_outputs_are_as_in_the_reference) {
  use_no_system_blas("always");
  check_ordered_loops();
}

void check_edges() {
  const Doubles x{1, 2, 3};
  Doubles y(3);
  cblas_dcopy(3, &x[1], 0, y.data(), 1);
  REQUIRE(y == Doubles{2, 2, 2} && cblas_ddot(3, x.data(), 1, &x[2], 0) == 18);
  REQUIRE(cblas_dasum(3, x.data(), 0) == 0 && cblas_idamax(3, x.data(), -1) == 0 && cblas_idamax(3, x.data(), 1) == 2);

  REQUIRE(cblas_ddot(0, nullptr, 1, nullptr, 1) == 0 && cblas_sdsdot(-1, 5, nullptr, 1, nullptr, 1) == 5);
  cblas_daxpy(3, 0, nullptr, 1, y.data(), 1);
  cblas_dgemv(column_major, trans, 0, 3, 1, nullptr, 1, nullptr, 1, 0, y.data(), 1);
  cblas_dgemm(column_major, no_trans, no_trans, 0, 3, 3, 1, nullptr, 1, nullptr, 3, 0, nullptr, 1);
  REQUIRE(y == Doubles{2, 2, 2});
  cblas_dgemm(column_major, no_trans, no_trans, 3, 1, 0, 1, nullptr, 3, nullptr, 1, 2, y.data(), 3);
  cblas_dgemm(column_major, no_trans, no_trans, 3, 1, 1000, 0, nullptr, 3, nullptr, 1000, 2, y.data(), 3);
  REQUIRE(y == Doubles{8, 8, 8});
}

void check_odd_places() {
  // As LU does, this updates one corner of a matrix from two others.
  Doubles whole{9, 1, 2, 3, 10, 20, 4, 30, 40};
  cblas_dgemm(column_major, no_trans, no_trans, 2, 2, 1, -1, &whole[1], 3, &whole[3], 3, 1, &whole[4], 3);
  REQUIRE(whole == Doubles{9, 1, 2, 3, 7, 14, 4, 26, 32});

  static constexpr std::array<double, 2> read_only{3, 4};
  REQUIRE(cblas_ddot(2, read_only.data(), 1, read_only.data(), 1) == 25);

  Doubles parts{99, 1, 2, 3, 4, 99};  // the complex numbers start in the middle of 16 bytes
  const Complex i(0, 1);
  cblas_zaxpy(1, &i, &parts[1], 1, &parts[3], 1);
  REQUIRE(parts == Doubles{99, 1, 2, 1, 5, 99});
}

STORY(zero_increments_and_unread_operands_on_copies) {
  check_on_device("off", check_edges);
  check_on_device("off", check_odd_places);
}

STORY(zero_increments_and_unread_operands_in_place) {
  check_on_device("on", check_edges);
  check_on_device("on", check_odd_places);
  check_on_device("on", [] { check_gemm(row_major, trans, no_trans, 301, 203, 57, 3); });
}

STORY(zero_increments_and_unread_operands_in_the_fallback) {
  use_no_system_blas("never");
  check_ordered_loops();
  check_edges();
  check_odd_places();
  check_every_order();
  check_syrk(row_major, upper, 9, 3);
  check_gemmtr();
}

void check_gemms_of_threads() {
  std::vector<std::future<void>> threads;
  for (int thread = 1; thread <= 8; ++thread) {
    threads.push_back(std::async(std::launch::async, [thread] {
      for (int n = 1; n <= 30; ++n) check_gemm(column_major, no_trans, no_trans, 10 * thread, n, 40, 1, thread);
    }));
  }
  for (std::future<void>& thread : threads) thread.get();
}

// Some may tire of waiting while the first compiles.
STORY(threads_make_their_first_calls_together) {
  use_no_system_blas("always", "off");
  const Log log = log_of(check_gemms_of_threads);
  const int on_device = log.count("ran on the device");
  REQUIRE(on_device > 0 && on_device + log.count("the device is busy") == 8 * 30);
}

}  // namespace
