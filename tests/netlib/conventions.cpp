// A program and its BLAS may have other conventions than the reference, and handlers of their own.
#include <sys/mman.h>

#include <array>
#include <atomic>
#include <cstdint>
#include <iostream>
#include <thread>

#include "ending.hpp"
#include "model.hpp"

namespace {

using Wide = std::intptr_t;

// The first call of a symbol takes another path than later ones, so each is made twice.
void check_foreign_calls() {
  const Doubles x{1, 2, 3}, y{100, 10, 1};
  const std::array<float, 2> floats{3, 4};
  const std::array<Complex, 2> z{{{1, 2}, {3, 0}}}, w{{{2, -4}, {8, 0}}};
  const Wide one = 1, two = 2;
  for (int round = 0; round < 2; ++round) {
    REQUIRE(call<double>("cblas_ddot", Wide{3}, x.data(), Wide{-1}, y.data(), one) == 321);
    REQUIRE(call<double>("sdot_", &two, floats.data(), &one, floats.data(), &one) == 25);
    Complex result;
    call("zdotc_", &result, &two, z.data(), &one, w.data(), &one);
    REQUIRE(result == Complex(18, -8));
    REQUIRE(call<Wide>("idamax_", &two, x.data(), &one) == 2);
    Doubles c{1, 1};
    call("cblas_dgemm", column_major, no_trans, no_trans, two, one, one, 2.0, x.data(), two, y.data(), one, 3.0,
         c.data(), two);
    REQUIRE(c == Doubles{203, 403});
  }
}

STORY(a_foreign_blas_gets_the_calls_that_are_handed_on_untouched) {
  use_model("auto", FOREIGN_BLAS);
  REQUIRE(!reaches_device(check_foreign_calls));
}

STORY(the_device_serves_a_foreign_blas_where_it_can) {
  use_model("always", FOREIGN_BLAS);
  REQUIRE(reaches_device(check_foreign_calls));
}

STORY(the_device_returns_results_as_an_ordinary_blas_does) {
  use_model("always");
  const float x = 3;
  const Complex z(1, 2), w(2, -4);
  const int one = 1;
  REQUIRE(reaches_device([&] { REQUIRE(call<float>("sdot_", &one, &x, &one, &x, &one) == 9); }));
  REQUIRE(reaches_device([&] { REQUIRE(call<Complex>("zdotc_", &one, &z, &one, &w, &one) == Complex(-6, -8)); }));
}

STORY(integers_beyond_thirty_two_bits_keep_their_value) {
  if constexpr (sizeof(Wide) < 8) {
    std::cout << "Skipped: addresses have 32 bits\n";
    return;
  }
  use_model("always", FOREIGN_BLAS);
  const auto stride = static_cast<Wide>((std::int64_t{1} << 32) + 1);
  const Wide two = 2;
  void* const pages = mmap(nullptr, (stride + 1) * sizeof(double), PROT_READ | PROT_WRITE,
                           MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  REQUIRE(pages != MAP_FAILED);
  auto* const x = static_cast<double*>(pages);
  x[0] = 1, x[1] = 100, x[stride] = 3;
  const double factor = 2;
  call("dscal_", &two, &factor, x, &stride);
  REQUIRE(x[1] == 100 && call<double>("cblas_ddot", two, x, stride, x, stride) == 40);
}

STORY(the_lengths_of_strings_are_handed_on) {
  use_model("auto");
  const int one = 1;
  double c = 1;
  for (const std::size_t length : {12, 2}) {
    call("dgemm_", "No transpose", "Transpose", &one, &one, &one, &c, &c, &one, &c, &one, &c, &c, &one, length,
         std::size_t{9});
    REQUIRE(variable_of<std::array<std::size_t, 2>>(MODEL_BLAS, "model_lengths") ==
            std::array<std::size_t, 2>{length, 9});
  }
}

STORY(two_plugins_each_keep_their_own_blas) {
  set_variables({{"KILN_OFFLOAD", "auto"}, {"KILN_HOST_BLAS", ""}});
  for (const char* plugin : {MODEL_PLUGIN, FOREIGN_PLUGIN, MODEL_PLUGIN}) {
    const auto square = reinterpret_cast<float (*)(float)>(&variable_of<char>(plugin, "square"));
    REQUIRE(square(3) == 9);
  }
}

STORY(a_plugin_does_not_inherit_the_blas_of_one_that_was_closed) {
  set_variables({{"KILN_OFFLOAD", "auto"}, {"KILN_HOST_BLAS", ""}});
  // With their BLAS loaded beforehand, the plugins take the same addresses in turn.
  REQUIRE(dlopen(MODEL_BLAS, RTLD_NOW) != nullptr && dlopen(FOREIGN_BLAS, RTLD_NOW) != nullptr);
  for (const char* path : {MODEL_PLUGIN, FOREIGN_PLUGIN, MODEL_PLUGIN, FOREIGN_PLUGIN}) {
    void* const plugin = dlopen(path, RTLD_NOW);
    const auto square = reinterpret_cast<float (*)(float)>(dlsym(plugin, "square"));
    REQUIRE(square(3) == 9 && square(4) == 16);
    REQUIRE(dlclose(plugin) == 0 && dlopen(path, RTLD_NOW | RTLD_NOLOAD) == nullptr);
  }
}

void exchange_in(const char* plugin) {
  double x = 1, y = 2;
  reinterpret_cast<void (*)(double*, double*)> (&variable_of<char>(plugin, "exchange_first"))(&x, &y);
  REQUIRE(x == 2 && y == 1);
}

STORY(a_tail_call_reaches_the_blas_of_its_plugin) {
  set_variables({{"KILN_OFFLOAD", "auto"}, {"KILN_HOST_BLAS", ""}});
  REQUIRE(dlopen(MODEL_BLAS, RTLD_NOW) != nullptr);  // it comes first, but no plugin uses it
  exchange_in(FOREIGN_PLUGIN);
  REQUIRE(variable_of<long>(FOREIGN_BLAS, "model_swaps") == 1);
}

STORY(a_child_of_fork_makes_a_tail_call_while_other_threads_did) {
  set_variables({{"KILN_OFFLOAD", "auto"}, {"KILN_HOST_BLAS", ""}});
  const auto exchange =
      reinterpret_cast<void (*)(double*, double*)>(&variable_of<char>(MODEL_PLUGIN, "exchange_first"));
  const auto call = [exchange] {
    double x = 1, y = 2;
    exchange(&x, &y);
    REQUIRE(x == 2);
  };
  call();
  std::atomic<bool> is_over = false;
  std::thread other([&] {
    while (!is_over) call();
  });
  int status = 0;
  for (int child = 0; child < 200 && status == 0; ++child) status = ending_of([&] { alarm(60), call(); }).status;
  is_over = true;
  other.join();
  REQUIRE(status == 0);
}

STORY(a_tail_call_that_may_be_for_either_of_two_conventions_is_refused) {
  set_variables({{"KILN_OFFLOAD", "auto"}, {"KILN_HOST_BLAS", ""}});
  exchange_in(MODEL_PLUGIN);
  const Ending ending = ending_of([] { exchange_in(FOREIGN_PLUGIN); });
  if (sizeof(Wide) == sizeof(int)) return;  // then both have the same integers
  REQUIRE(ending.status != 0 && ending.says("tail call to dswap_"));
}

void check_plugin_hears_of_error() {
  const int& heard = variable_of<int>(MODEL_PLUGIN, "illegal_position");
  const int negative = -1, one = 1;
  double c = 1;
  dgemm_("N", "N", &negative, &one, &one, &c, &c, &one, &c, &one, &c, &c, &one);
  REQUIRE(heard == 3);
}

STORY(a_plugin_hears_of_errors_from_its_own_blas) {
  use_model("auto");
  REQUIRE(dlopen(FOREIGN_PLUGIN, RTLD_NOW) != nullptr);  // its handler comes first, but it has another BLAS
  check_plugin_hears_of_error();
}

STORY(a_library_hears_of_errors_from_a_blas_that_is_named) {
  use_model("auto");
  REQUIRE(product({2}, {3}) == 6);
  REQUIRE(dlopen(MODEL_PLUGIN, RTLD_NOW | RTLD_GLOBAL) != nullptr);
  check_plugin_hears_of_error();
}

STORY(a_library_hears_of_errors_where_the_system_has_no_blas) {
  set_variables({{"KILN_HOST_BLAS", "none"}});
  check_plugin_hears_of_error();
}

}  // namespace
