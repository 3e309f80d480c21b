// Where the device's result could differ from the system's by more than rounding, the program gets the system's.
#include <unistd.h>

#include <cerrno>
#include <cfenv>
#include <cmath>
#include <csignal>
#include <iostream>

#include "model.hpp"

namespace {

STORY(directed_rounding_is_kept) {
  use_model("always");
  multiply_on_device();
  std::fesetround(FE_UPWARD);
  REQUIRE(product({1, 0x1p-70}, {1, 1}) > 1);
  std::fesetround(FE_TOWARDZERO);
  REQUIRE(product({1, -0x1p-70}, {1, 1}) < 1 && std::fegetround() == FE_TOWARDZERO);
  std::fesetround(FE_TONEAREST);
  multiply_on_device();
}

STORY(flags_and_errno_are_as_the_system_leaves_them) {
  use_model("always");
  std::feclearexcept(FE_ALL_EXCEPT);
  std::feraiseexcept(FE_DIVBYZERO);
  errno = EDOM;
  multiply_on_device();
  REQUIRE(errno == EDOM && std::fetestexcept(FE_ALL_EXCEPT) == FE_DIVBYZERO);

  REQUIRE(product({1e-200}, {1e-200}) == 0 && std::fetestexcept(FE_UNDERFLOW) != 0);
  const Doubles large(8, 0x1p511);  // only their sum overflows
  REQUIRE(product(large, large) == INFINITY && std::fetestexcept(FE_OVERFLOW) != 0);
  REQUIRE(std::isnan(product({INFINITY}, {0})) && std::fetestexcept(FE_INVALID) != 0);
  multiply_on_device();
}

STORY(a_trap_fires_only_where_the_system_would_raise_it) {
  use_model("always");
  if (feenableexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW) == -1) {
    std::cout << "Skipped: this processor has no floating-point traps\n";
    return;
  }
  multiply_on_device();
  std::signal(SIGFPE, [](int /*signal*/) { _exit(gettid() == getpid() ? EXIT_SUCCESS : EXIT_FAILURE); });
  product({1e300}, {1e300});
  throw std::runtime_error("the overflow did not trap");
}

STORY(the_system_decides_what_the_blas_leaves_open) {
  use_model("always");
  const int one = 1, three = 3;
  Doubles x{1, NAN, 2};
  REQUIRE(call<int>("idamax_", &three, x.data(), &one) == 3);

  const double zero = 0;
  x = {-1, -2, -3};
  dscal_(&three, &zero, x.data(), &one);
  REQUIRE(!std::signbit(x[0]));

  x = {1, 2, 3, 4};
  call("dcopy_", &three, &x[0], &one, &x[1], &one);
  REQUIRE(x == Doubles{1, 1, 1, 1});
}

STORY(blocks_of_one_matrix_go_to_the_device_unless_they_overlap) {
  use_model("always");
  const auto update = [](int first_of_a) {
    Doubles whole{9, 1, 2, 3, 10, 20, 4, 30, 40};
    return reaches_device([&] {
      cblas_dgemm(column_major, no_trans, no_trans, 2, 2, 1, -1, &whole[first_of_a], 3, &whole[3], 3, 1, &whole[4], 3);
    });
  };
  REQUIRE(update(1) && update(2) && !update(3) && !update(5));
}

}  // namespace
