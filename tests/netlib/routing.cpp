// Where calls run. The system's BLAS is a stand-in that only leaves a mark.
#include <dlfcn.h>
#include <unistd.h>
#include <kiln/runtime.hpp>

#include <iostream>

#include "ending.hpp"
#include "log.hpp"
#include "stand_in_blas.h"
#include "story.hpp"

namespace {

enum Place { device, host };

void use_stand_in(const char* mode) { set_variables({{"KILN_OFFLOAD", mode}, {"KILN_HOST_BLAS", STAND_IN_BLAS}}); }

Place place_of_gemm(int n) {
  const Doubles ones(std::size_t(n) * n, 1);
  Doubles c(ones.size());
  const double one = 1;
  dgemm_("N", "N", &n, &n, &n, &one, ones.data(), &n, ones.data(), &n, &one, c.data(), &n);
  REQUIRE(c[0] == STAND_IN_MARK || c == Doubles(c.size(), n));
  return c[0] == STAND_IN_MARK ? host : device;
}

Place place_of_scal(int n) {
  Doubles x(n, 1);
  const int increment = 1;
  const double two = 2;
  dscal_(&n, &two, x.data(), &increment);
  REQUIRE(x[0] == STAND_IN_MARK || x == Doubles(n, 2));
  return x[0] == STAND_IN_MARK ? host : device;
}

Place place_of_gesv(int n) {
  Doubles a(std::size_t(n) * n), b(n, 2);
  for (int i = 0; i < n; ++i) a[i + i * n] = 2;
  int one = 1, info = 0;
  dgesv_(&n, &one, a.data(), &n, std::vector<int>(n).data(), b.data(), &n, &info);
  REQUIRE(b[0] == STAND_IN_MARK || b == Doubles(n, 1));
  return b[0] == STAND_IN_MARK ? host : device;
}

PART(a_small_gemm_on_the_host) { REQUIRE(place_of_gemm(4) == host && place_of_gemm(4) == host); }
PART(a_small_gemm_on_the_device) { REQUIRE(place_of_gemm(4) == device); }
PART(large_gemms_on_the_host) { REQUIRE(place_of_gemm(1024) == host && place_of_gemm(1024) == host); }

STORY(always_and_never_are_read_as_people_type_them) {
  use_stand_in(" Always ");
  REQUIRE(ending_of_story("a_small_gemm_on_the_device").status == 0);
  use_stand_in("NEVER");
  const Ending ending = ending_of_story("a_small_gemm_on_the_host");
  REQUIRE(ending.status == 0 && ending.errors.empty());
}

STORY(a_bad_setting_is_named_once_and_the_program_goes_on) {
  for (const char* name :
       {"KILN_OFFLOAD", "KILN_MAX_OFFLOAD_MEMORY", "KILN_SHARE_MEMORY", "KILN_DEVICE", "KILN_SCHEDULE"}) {
    use_stand_in("always");
    set_variables({{name, "nonsense"}});
    const Ending ending = ending_of_story("a_small_gemm_on_the_host");
    REQUIRE(ending.status == 0 && ending.says(name) && ending.errors.find('\n') + 1 == ending.errors.size());
    unsetenv(name);
  }
  set_variables({{"KILN_HOST_BLAS", "/nonexistent/libblas.so"}});
  const Ending ending = ending_of_story("a_small_gemm_on_the_device");
  REQUIRE(ending.status == 0 && ending.says("KILN_HOST_BLAS"));
}

STORY(a_slow_blas_loses_its_large_products_and_keeps_the_rest) {
  use_stand_in("");
  set_variables({{"SLOW_BLAS", "1"}});
  setenv("KILN_DEVICE", "0", /*overwrite=*/0);
  REQUIRE(place_of_gemm(1024) == device);
  REQUIRE(place_of_gemm(50) == host && place_of_scal(5'000'000) == host);
}

STORY(a_slow_lapack_loses_its_large_systems_and_keeps_the_rest) {
  use_stand_in("");
  set_variables({{"SLOW_BLAS", "1"}});
  setenv("KILN_DEVICE", "0", /*overwrite=*/0);
  REQUIRE(place_of_gesv(1500) == device && place_of_gesv(250) == host);
}

STORY(a_fast_blas_keeps_everything_and_no_device_is_opened) {
  use_stand_in("auto");
  set_variables({{"KILN_DEVICE", "one that would be refused"}});
  const Ending ending = ending_of_story("large_gemms_on_the_host");
  REQUIRE(ending.status == 0 && ending.errors.empty());
}

STORY(what_the_device_cannot_do_goes_to_the_system) {
  use_stand_in("always");
  set_variables({{"KILN_DISABLE", "double"}});
  REQUIRE(ending_of_story("a_small_gemm_on_the_host").status == 0);
  set_variables({{"KILN_DISABLE", ""}, {"KILN_SHARE_MEMORY", "off"}, {"KILN_MAX_OFFLOAD_MEMORY", "1M"}});
  REQUIRE(place_of_scal(200'000) == host && place_of_scal(100'000) == device && place_of_gemm(300) == device);
}

STORY(a_child_of_fork_uses_the_system) {
  use_stand_in("always");
  REQUIRE(place_of_gemm(4) == device);
  REQUIRE(ending_of([] { _exit(place_of_gemm(4) == host && place_of_scal(4) == host ? 0 : 1); }).status == 0);
  REQUIRE(place_of_gemm(4) == device);
}

STORY(a_process_without_a_device_uses_the_system) {
  use_stand_in("always");
  hide_devices();
  REQUIRE(place_of_gemm(4) == host && place_of_scal(4) == host);
}

STORY(without_a_system_blas_even_small_calls_use_the_device) {
  set_variables({{"KILN_OFFLOAD", "auto"}, {"KILN_HOST_BLAS", "none"}});
  REQUIRE(log_of([] { REQUIRE(place_of_gemm(4) != host && place_of_scal(4) != host); }).stays_on_device());
}

STORY(what_the_reference_would_refuse_is_for_the_system_to_judge) {
  use_stand_in("always");
  const int n = 1;
  double one = 1, c = 0;
  dgemm_("R", "N", &n, &n, &n, &one, &one, &n, &one, &n, &one, &c, &n);
  REQUIRE(c == STAND_IN_MARK);
}

STORY(a_plugin_keeps_its_own_blas) {
  set_variables({{"KILN_OFFLOAD", "never"}});
  REQUIRE(dlopen(STAND_IN_BLAS, RTLD_NOW | RTLD_LOCAL) != nullptr);
  REQUIRE(place_of_gemm(4) == host);
}

STORY(a_kernel_that_cannot_be_had_sends_the_call_to_the_system) {
  use_stand_in("always");
  set_variables({{"KILN_OFFLINE", "on"}});
  for (const char* shares_memory : {"on", "off"}) {
    set_variables({{"KILN_SHARE_MEMORY", shares_memory}});
    REQUIRE(ending_of_story("a_small_gemm_on_the_host").status == 0);
  }
}

STORY(a_call_during_exit_goes_to_the_system) {
  use_stand_in("always");
  std::atexit([] { REQUIRE(place_of_scal(4) == host); });
  REQUIRE(place_of_gemm(4) == device);
}

STORY(an_illegal_argument_stops_a_program_that_has_no_handler) {
  set_variables({{"KILN_HOST_BLAS", "none"}});
  const Ending fortran = ending_of([] {
    const int n = 2, short_ld = 1;
    dgemm_("N", "N", &n, &n, &n, Doubles{1}.data(), nullptr, &n, nullptr, &short_ld, nullptr, nullptr, &n);
  });
  REQUIRE(fortran.status != 0 && fortran.says("argument 10 of DGEMM is illegal"));
  const Ending cblas =
      ending_of([] { cblas_dgemv(row_major, no_trans, 2, 3, 1, nullptr, 2, nullptr, 1, 1, nullptr, 1); });
  REQUIRE(cblas.status != 0 && cblas.says("argument 7 of cblas_dgemv is illegal"));
}

STORY(ranks_take_equal_devices_in_turn) {
  set_variables({{"POCL_DEVICES", "pthread pthread"}, {"KILN_DEVICE", "pthread"}});
  const auto device_of = [](const char* variable, const char* rank) {
    set_variables({{variable, rank}});
    cl_device_id chosen = kiln::default_device();
    unsetenv(variable);
    return chosen;
  };
  cl_device_id first = nullptr;
  try {
    first = kiln::default_device();
  } catch (const std::exception&) {
    std::cout << "Skipped: only PoCL's pthread driver can pose as two devices\n";
    return;
  }
  for (const char* variable : {"OMPI_COMM_WORLD_LOCAL_RANK", "MPI_LOCALRANKID", "SLURM_LOCALID"})
    REQUIRE(device_of(variable, "0") == first && device_of(variable, "1") != first &&
            device_of(variable, "2") == first);
}

}  // namespace
