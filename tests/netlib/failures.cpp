// Wherever the device stops, the host finishes the call. All numbers are small integers, so results are exact.
#include <random>

#include "ending.hpp"
#include "model.hpp"

namespace {

Doubles small_integers(std::size_t count, unsigned seed) {
  std::minstd_rand random(seed);
  Doubles numbers(count);
  for (double& number : numbers) number = static_cast<int>(random() % 9) - 4;
  return numbers;
}

// With 64K of memory it takes several tiles in each direction.
void check_gemm(bool is_cblas, double last_of_b = 1) {
  const int m = 90, n = 100, k = 110;
  const double alpha = 2, beta = 3;
  Doubles a = small_integers(std::size_t{m} * k, 1), b = small_integers(std::size_t{k} * n, 2);
  Doubles c = small_integers(std::size_t{m} * n, 3), expected = c;
  b.back() = last_of_b;
  for (int j = 0; j < n; ++j) {
    for (int i = 0; i < m; ++i) {
      double& sum = expected[i + j * m] *= beta;
      for (int l = 0; l < k; ++l) sum += alpha * a[l + i * k] * b[l + j * k];
    }
  }
  if (is_cblas) {
    cblas_dgemm(column_major, trans, no_trans, m, n, k, alpha, a.data(), k, b.data(), k, beta, c.data(), m);
  } else {
    dgemm_("T", "N", &m, &n, &k, &alpha, a.data(), &k, b.data(), &k, &beta, c.data(), &m);
  }
  REQUIRE(c == expected);
}

void check_trsm() {
  const int m = 200, n = 3;
  const double one = 1;
  const Doubles x = small_integers(std::size_t{m} * n, 1);
  Doubles a = small_integers(std::size_t{m} * m, 2), b(x.size());
  for (int i = 0; i < m; ++i) {
    a[i + i * m] = 1;
    for (int j = 0; j < n; ++j) {
      for (int l = 0; l <= i; ++l) b[i + j * m] += a[i + l * m] * x[l + j * m];
    }
  }
  call("dtrsm_", "L", "L", "N", "N", &m, &n, &one, a.data(), &m, b.data(), &m);
  REQUIRE(b == x);
}

// It has two outputs, which travel in several chunks.
void check_swap() {
  const int n = 200'000, one = 1;
  const Doubles old_x = small_integers(n, 1), old_y = small_integers(n, 2);
  Doubles x = old_x, y = old_y;
  call("dswap_", &n, x.data(), &one, y.data(), &one);
  REQUIRE(x == old_y && y == old_x);
}

// The rows of an upper triangle of ones, upside down.
void check_gesv() {
  int n = 40, one = 1, info = -1;
  const Doubles x = small_integers(n, 1);
  Doubles a(x.size() * n), b(n);
  for (int i = 0; i < n; ++i) {
    for (int j = n - 1 - i; j < n; ++j) a[i + j * n] = 1, b[i] += x[j];
  }
  call("dgesv_", &n, &one, a.data(), &n, std::vector<int>(n).data(), b.data(), &n, &info);
  REQUIRE(info == 0 && b == x);
}

// The driver stops for good after FAILURE_PERCENT of the calls that `check` makes to it, by statuses or by exceptions.
void fail_during(const std::function<void()>& check) {
  check();
  static std::atomic<int> calls = 0;
  before_driver_call = [] { return ++calls > 0; };
  REQUIRE(reaches_device(check));

  const int percent = std::atoi(std::getenv("FAILURE_PERCENT"));
  calls = calls * percent / 100;
  before_driver_call = [percent] {
    if (calls-- == 0 && percent % 2 == 1) throw percent;
    return calls >= 0;
  };
  check();
  REQUIRE(calls < 0 && !reaches_device(check));
}

PART(fail_in_gemm) {
  fail_during([] { check_gemm(/*is_cblas=*/false); });
}
PART(fail_in_cblas_gemm) {
  fail_during([] { check_gemm(/*is_cblas=*/true); });
}
PART(fail_in_trsm) { fail_during(check_trsm); }
PART(fail_in_gesv) { fail_during(check_gesv); }
PART(fail_in_swap) { fail_during(check_swap); }

void fail_at(std::initializer_list<const char*> percents, const char* part, const char* blas = MODEL_BLAS) {
  use_model("always", blas);
  for (const char* percent : percents) {
    set_variables({{"FAILURE_PERCENT", percent}});
    REQUIRE(ending_of_story(part).status == 0);
  }
}

STORY(the_system_finishes_a_gemm_in_tiles_after_the_driver_fails) {
  set_variables({{"KILN_SHARE_MEMORY", "off"}, {"KILN_MAX_OFFLOAD_MEMORY", "64K"}});
  fail_at({"0", "31", "98"}, "fail_in_gemm");
  fail_at({"60"}, "fail_in_cblas_gemm");
}

STORY(the_system_solves_the_whole_system_after_the_driver_fails) {
  set_variables({{"KILN_SHARE_MEMORY", "on"}});
  fail_at({"30", "41", "98"}, "fail_in_trsm");
}

STORY(the_fallback_finishes_a_call_after_the_driver_fails) {
  set_variables({{"KILN_SHARE_MEMORY", "off"}});
  fail_at({"41"}, "fail_in_trsm", "none");
  fail_at({"98"}, "fail_in_swap", "none");
  set_variables({{"KILN_MAX_OFFLOAD_MEMORY", "64K"}});
  fail_at({"0", "31"}, "fail_in_gemm", "none");
  set_variables({{"KILN_LOG", "1"}, {"FAILURE_PERCENT", "60"}});
  const Ending ending = ending_of_story("fail_in_cblas_gemm");
  REQUIRE(ending.status == 0 && ending.says("the rest of cblas_dgemm goes to the fallback"));
}

STORY(the_fallback_solves_the_whole_system_after_the_driver_fails) {
  fail_at({"10", "61", "98"}, "fail_in_gesv", "none");
}

STORY(outputs_get_their_old_values_back_unless_all_arrive) {
  set_variables({{"KILN_SHARE_MEMORY", "off"}});
  fail_at({"40", "98"}, "fail_in_swap");
}

STORY(the_system_finishes_a_gemm_in_tiles_that_meets_a_huge_number) {
  use_model("always");
  set_variables({{"KILN_SHARE_MEMORY", "off"}, {"KILN_MAX_OFFLOAD_MEMORY", "64K"}});
  const long& calls = variable_of<long>(MODEL_BLAS, "model_calls");
  REQUIRE(reaches_device([] { check_gemm(/*is_cblas=*/false, 0x1p600); }) && calls > 0);
  multiply_on_device();
}

}  // namespace
