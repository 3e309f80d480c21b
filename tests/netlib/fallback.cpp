// With no system BLAS, the library's own code does what the device cannot. Netlib's testers judge its ordinary results.
#include <pthread.h>

#include <algorithm>
#include <array>
#include <cfenv>
#include <cmath>
#include <thread>

#include "ending.hpp"
#include "log.hpp"
#include "model.hpp"

namespace {

const int one = 1, two = 2;

void use_no_system_blas(const char* mode) { use_model(mode, "none"); }

bool falls_back(const std::string& reason) {
  const Log log = log_of([] { REQUIRE(product({1, 2}, {3, 4}) == 11); });
  return log.count("dgemm_ goes to the fallback on the host: ") == 1 && log.count(reason) > 0;
}

STORY(the_fallback_serves_a_process_without_a_device) {
  use_no_system_blas("auto");
  hide_devices();
  REQUIRE(falls_back("no OpenCL device") && falls_back("no OpenCL device"));
}

STORY(the_fallback_serves_a_precision_that_the_device_lacks) {
  use_no_system_blas("auto");
  set_variables({{"KILN_DISABLE", "double"}});
  const float x = 3;
  REQUIRE(falls_back("double"));
  REQUIRE(reaches_device([&] { REQUIRE(call<float>("sdot_", &one, &x, &one, &x, &one) == 9); }));
}

STORY(the_fallback_serves_a_child_of_fork_and_a_process_that_exits) {
  use_no_system_blas("auto");
  std::atexit([] { REQUIRE(falls_back("exiting")); });
  multiply_on_device();
  REQUIRE(ending_of([] { _exit(falls_back("fork") ? EXIT_SUCCESS : EXIT_FAILURE); }).status == 0);
}

STORY(the_fallback_serves_after_a_bad_setting) {
  use_no_system_blas("nonsense");
  REQUIRE(falls_back("KILN_OFFLOAD"));
}

STORY(the_fallback_serves_operands_beyond_the_memory) {
  use_no_system_blas("auto");
  set_variables({{"KILN_SHARE_MEMORY", "off"}, {"KILN_MAX_OFFLOAD_MEMORY", "64K"}});
  const Doubles x(10'000, 2);
  REQUIRE(log_of([&] { REQUIRE(cblas_dasum(10'000, x.data(), 1) == 20'000); }).count("does not fit") == 1);
}

STORY(the_fallback_has_the_rounding_and_the_flags_of_its_thread) {
  use_no_system_blas("always");
  std::fesetround(FE_UPWARD);
  REQUIRE(product({1, 0x1p-70}, {1, 1}) > 1);
  std::feclearexcept(FE_ALL_EXCEPT);
  REQUIRE(product({1e300}, {1e300}) == INFINITY && std::fetestexcept(FE_OVERFLOW) != 0);

  const Ending ending =
      ending_of([] { cblas_dgemv(row_major, no_trans, 2, 3, 1, nullptr, 2, nullptr, 1, 1, nullptr, 1); });
  REQUIRE(ending.status != 0 && ending.says("argument 7"));
}

STORY(the_fallback_ranks_complex_numbers_whose_size_overflows) {
  use_no_system_blas("never");
  const std::array<float, 8> x{1, 0, 2e38F, 2e38F, 3e38F, -3e38F, 3e38F, 1e38F};
  const int four = 4;
  REQUIRE(call<int>("icamax_", &four, x.data(), &one) == 3);
}

STORY(the_fallback_solves_a_long_band_on_a_small_stack) {
  use_no_system_blas("never");
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, std::max<std::size_t>(64 << 10, PTHREAD_STACK_MIN));
  REQUIRE(pthread_setattr_default_np(&attributes) == 0);
  const int n = 1'000'000;
  const Doubles band(std::size_t{2} * n, 1);
  Doubles x(n, 2);
  x[0] = 1;
  std::thread([&] { call("dtbsv_", "L", "N", "N", &n, &one, band.data(), &two, x.data(), &one); }).join();
  REQUIRE(x == Doubles(n, 1));
}

STORY(the_fallback_spreads_no_infinity_through_what_is_not_stored) {
  use_no_system_blas("never");
  const double alpha = 1, zero = 0, nan = NAN, infinity = INFINITY;
  Doubles b{1, infinity};
  call("dtrmm_", "L", "L", "N", "U", &two, &one, &alpha, Doubles{nan, 2, nan, nan}.data(), &two, b.data(), &two);
  REQUIRE(b == Doubles{1, infinity});

  Doubles y{nan, nan};
  call("dsbmv_", "U", &two, std::array{0}.data(), &alpha, Doubles{2, 3}.data(), &one, b.data(), &one, &zero, y.data(),
       &one);
  REQUIRE(y == Doubles{2, infinity});
  call("dtrsm_", "R", "U", "T", "N", &one, &two, &zero, Doubles(4, nan).data(), &two, y.data(), &one);
  REQUIRE(y == Doubles{0, 0});

  Complex z(infinity, 1), hermitian(2, nan);
  const Complex unit = 1, x(1, 2);
  const double half = 0.5;
  call("zscal_", &one, &unit, &z, &one);
  call("zdscal_", &one, &half, &z, &one);
  call("zher_", "U", &one, &alpha, &x, &one, &hermitian, &one);
  REQUIRE(z == Complex(infinity, 0.5) && hermitian == 7.0);
}

STORY(the_fallback_loses_no_nan_in_a_complex_quotient) {
  use_no_system_blas("never");
  const Complex divisor(INFINITY, NAN);
  Complex x = 1;
  call("ztrsv_", "U", "N", "N", &one, &divisor, &one, &x, &one);
  REQUIRE(std::isnan(x.real()) && std::isnan(x.imag()));
}

STORY(the_fallback_takes_norms_and_rotations_of_extreme_numbers) {
  use_no_system_blas("never");
  const auto norm = [](double x, double y) { return call<double>("dnrm2_", &two, Doubles{x, y}.data(), &one); };
  REQUIRE(norm(0x3p1020, 0x4p1020) == 0x5p1020 && norm(0x3p-1074, 0x4p-1074) == 0x5p-1074);
  REQUIRE(norm(INFINITY, 1) == INFINITY && std::isnan(norm(INFINITY, NAN)));

  double a = 0x3p1020, b = 0x4p1020, c = 0, s = 0;
  call("drotg_", &a, &b, &c, &s);
  REQUIRE(a == 0x5p1020 && c == 0.6 && s == 0.8 && b == 1 / c);

  double d1 = INFINITY, d2 = 1, x1 = 1, y1 = 1;
  Doubles param(5, 9);
  call("drotmg_", &d1, &d2, &x1, &y1, param.data());  // no scaling can bring that weight into range
  REQUIRE(d1 == INFINITY && param == Doubles{0, 9, -1, 0, 9});
}

}  // namespace
