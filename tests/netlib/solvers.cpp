// What LAPACK's own testers do not look at: a system LAPACK beside ours, and what a failed call leaves behind.
#include <algorithm>
#include <cmath>
#include <cstdint>

#include "ending.hpp"
#include "log.hpp"
#include "model.hpp"
#include "model_types.h"

namespace {

template <class Int>
struct System {
  Doubles a, b;
  std::vector<Int> pivots = std::vector<Int>(b.size(), -1);

  Int solve() {
    const auto n = static_cast<Int>(b.size());
    Int one = 1, info = -1;
    call("dgesv_", &n, &one, a.data(), &n, pivots.data(), b.data(), &n, &info);
    return info;
  }
};

// For one right-hand side.
template <class Int = int>
struct LeastSquares {
  Int m, n;
  Doubles a, b, work = Doubles(8);

  Int solve(Int lwork = 8) {
    Int one = 1, ldb = std::max(m, n), info = -1;
    call("dgels_", "N", &m, &n, &one, a.data(), &m, b.data(), &ldb, work.data(), &lwork, &info, std::size_t{1});
    return info;
  }
};

int cholesky(const char* uplo, Doubles& a) {
  int n = 3, info = -1;
  call("dpotrf_", uplo, &n, a.data(), &n, &info, std::size_t{1});
  return info;
}

Doubles indefinite() { return {4, 2, 2, 2, 10, 4, 2, 4, 1}; }

bool is_near(double value, double expected) { return std::abs(value - expected) <= 1e-14 * std::abs(expected); }

template <class Int>
void check_beside_model() {
  System<Int> system{{1, 2, 1, 4}, {3, 10}};
  REQUIRE(system.solve() == 0 && system.b == Doubles{1, 2} && system.pivots == std::vector<Int>{2, 2});

  // The last row of B is only an output.
  LeastSquares<Int> wide{1, 2, {3, 4}, {25, NAN}};
  REQUIRE(wide.solve() == 0 && is_near(wide.b[0], 3) && is_near(wide.b[1], 4) && wide.work[0] == 2 * MODEL_BLOCK);

  LeastSquares<Int> idle{1, 2, {3, 4}, {25, 0}};
  REQUIRE(idle.solve(-1) == 0 && idle.work[0] == 2 * MODEL_BLOCK && idle.b[0] == 25);
  REQUIRE(idle.solve(1) == MODEL_INFO);

  Int two = 2, info = -1;
  std::vector<Int> pivots{1, 2};
  Doubles singular{2, 0, 0, 0}, work(2);
  call("dgetri_", &two, singular.data(), &two, pivots.data(), work.data(), &two, &info);
  REQUIRE(info == 2 && work[0] == 2 * MODEL_BLOCK);
}

STORY(solvers_use_the_workspace_sizes_of_the_system) {
  use_model("always");
  check_beside_model<int>();
}

STORY(solvers_use_the_integers_of_the_system) {
  use_model("always", FOREIGN_BLAS);
  check_beside_model<std::intptr_t>();
}

STORY(forming_q_reads_only_the_reflectors) {
  use_model("always");
  int two = 2, one = 1, info = -1;
  Doubles a{1, 1, NAN, NAN}, tau{1}, work(2);
  call("dorgqr_", &two, &two, &one, a.data(), &two, tau.data(), work.data(), &two, &info);
  REQUIRE(info == 0 && a == Doubles{0, -1, -1, 0});
}

STORY(the_system_gets_the_untouched_data_of_a_solver_that_may_differ) {
  use_model("always");
  Doubles a = indefinite();
  REQUIRE(reaches_device([&] { REQUIRE(cholesky("L", a) == MODEL_INFO && a == indefinite()); }));

  LeastSquares<> deficient{2, 2, {3, 4, 0, 0}, {1, 2}};
  REQUIRE(deficient.solve() == MODEL_INFO && deficient.a == Doubles{3, 4, 0, 0} && deficient.b == Doubles{1, 2});

  // Only the solution is huge, and it arrives after the factors.
  const Doubles tiny{0x1p-400, 0x1p-399, 0, 0x1p-400}, large{0x1p400, 1};
  System<int> system{tiny, large};
  REQUIRE(reaches_device([&] { REQUIRE(system.solve() == MODEL_INFO && system.a == tiny && system.b == large); }));
}

void check_failures() {
  System<int> system{{1, 2, 2, 4}, {5, 7}};
  const Doubles factors{2, 0.5, 4, 0};
  REQUIRE(system.solve() == 2 && system.a == factors && system.b == Doubles{5, 7});

  int two = 2, info = -1;
  call("dgetri_", &two, system.a.data(), &two, system.pivots.data(), Doubles(2).data(), &two, &info);
  REQUIRE(info == 2 && system.a == factors);

  for (const char* uplo : {"L", "U"}) {
    Doubles a = indefinite(), b{1, 2, 3};
    REQUIRE(cholesky(uplo, a) == 3 && a[0] == 2 && a[*uplo == 'L' ? 1 : 3] == 1 && a[4] == 3);
    REQUIRE(std::ranges::all_of(a, [](double each) { return std::isfinite(each); }));
    int three = 3, one = 1;
    call("dposv_", uplo, &three, &one, indefinite().data(), &three, b.data(), &three, &info, std::size_t{1});
    REQUIRE(info == 3 && b == Doubles{1, 2, 3});
  }

  LeastSquares<> deficient{2, 2, {3, 4, 0, 0}, {1, 2}};
  REQUIRE(deficient.solve() == 2 && deficient.b == Doubles{1, 2});
}

void check_extreme_norms() {
  for (const double unit : {0x1p-1070, 0x1.8p1021}) {
    LeastSquares<> tall{2, 1, {3 * unit, 4 * unit}, {4 * unit, 3 * unit}};
    REQUIRE(tall.solve() == 0 && is_near(tall.b[0], 0.96));
  }
  LeastSquares<> tall{2, 1, {3, 4}, {0x4p1021, 0x3p1021}};
  REQUIRE(tall.solve() == 0 && is_near(tall.b[0], 0.96 * 0x1p1021));
}

void check_zero_matrix() {
  LeastSquares<> zero{2, 1, {0, 0}, {1, 2}};
  REQUIRE(zero.solve() == 0 && zero.b == Doubles{0, 0});
}

STORY(without_a_system_lapack_the_device_fails_and_scales_as_lapack_does) {
  set_variables({{"KILN_OFFLOAD", "auto"}, {"KILN_HOST_LAPACK", "none"}});
  REQUIRE(log_of(check_failures).stays_on_device() && log_of(check_extreme_norms).stays_on_device());
  check_zero_matrix();
}

STORY(the_fallback_fails_and_scales_as_lapack_does) {
  set_variables({{"KILN_OFFLOAD", "never"}, {"KILN_HOST_BLAS", "none"}});
  for (const auto check : {check_failures, check_extreme_norms, check_zero_matrix})
    REQUIRE(log_of(check).count("goes to the fallback") > 0);
}

STORY(the_size_of_a_workspace_is_not_rounded_down) {
  set_variables({{"KILN_HOST_LAPACK", "none"}});
  int n = (1 << 24) + 1, query = -1, info = -1;
  float size = 0;
  call("sgetri_", &n, nullptr, &n, nullptr, &size, &query, &info);
  REQUIRE(info == 0 && static_cast<int>(size) == n + 1);
}

STORY(a_program_that_has_no_lapack_gets_that_of_the_system) {
  set_variables({{"KILN_OFFLOAD", "auto"}, {"KILN_HOST_BLAS", ""}, {"KILN_HOST_LAPACK", ""}});
  if (ending_of([] { _exit(dlopen("liblapack.so.3", RTLD_LAZY) != nullptr ? 0 : 1); }).status != 0) {
    std::cout << "Skipped: there is no liblapack.so.3\n";
    return;
  }
  System<int> system{{1, 2, 1, 4}, {3, 10}};
  const Log log = log_of([&] { REQUIRE(system.solve() == 0 && system.b == Doubles{1, 2}); });
  REQUIRE(log.count("fallback") == 0 && log.count("ran on the device") == 0);
}

STORY(a_program_whose_scalapack_is_missing_is_told_so) {
  const Ending ending = ending_of([] { call("pdgetf2_"); });
  REQUIRE(ending.status != 0 && ending.says("ScaLAPACK is missing"));
}

}  // namespace
