// Which detours each version of a driver gets. No such driver needs to be installed.
#include "runtime/devices/driver_faults.hpp"

#include "runtime/probes.hpp"

namespace kiln::test {
namespace {

runtime::Capabilities with_detours(std::string_view platform, const std::string& name, const std::string& version) {
  runtime::Capabilities can;
  can.platform = platform;
  can.name = name;
  can.driver = version;
  can.build_options = runtime::no_warnings;
  can.cpu_schedule = true;
  runtime::add_detours(can);
  return can;
}

}  // namespace

TEST_CASE("the versions of PoCL are compared as numbers", "[runtime][drivers]") {
  const auto options = [](const char* version) { return with_detours(runtime::pocl, "cpu", version).build_options; };
  const std::string always = "-w -DCOPIES_KERNELS -DMIXES_LANES_OF_SINE";
  CHECK(options("3.1+debian") == always + " -DGROUPS_ALONG_Z");
  CHECK(options("4.0") == always + " -DGROUPS_ALONG_Z -DLOSES_LOCAL_IDS");
  CHECK(options("6.0+debian") == always + " -DLOSES_LOCAL_IDS");
  for (const char* sound : {"7.0", "7.1-pre main", "10.0", "40.0"}) CHECK(options(sound) == always);
}

TEST_CASE("the versions of Mesa are compared as numbers", "[runtime][drivers]") {
  const auto mesa = [](const char* version) { return with_detours("rusticl", "llvmpipe (LLVM)", version); };
  const std::string old = "-Werror=padded -DDROPS_STORES_BEFORE_COPIES";
  const std::string from_25 = " -disable-llvm-passes -DKILN_PREFERS_HALF_TYPE";
  const std::string recent = " -DIGNORES_GUARDS_OF_UNIFORM_LOADS -DLACKS_FMA";
  CHECK(mesa("22.3.6").build_options == old);
  CHECK(mesa("25.0.7-2").build_options == old + from_25);
  CHECK(mesa("25.1.0").build_options == old + from_25 + recent);
  CHECK(mesa("26.0.3").build_options == old + from_25 + recent);
  for (const char* later : {"26.1.0-devel", "100.0.0"}) {
    CHECK(mesa(later).build_options == "-w -DKILN_PREFERS_HALF_TYPE" + recent);
    CHECK(with_detours("rusticl", "AMD Radeon", later).build_options ==
          "-w -DINLINES_BY_ITSELF -DKILN_PREFERS_HALF_TYPE");
  }
  CHECK((mesa("24.3.4").stops_long_loops && !mesa("25.0.0").stops_long_loops));
  CHECK((mesa("24.3.4").blocking_commands_lock_queue && !mesa("25.0.0").blocking_commands_lock_queue));
  CHECK((mesa("23.3.6").finish_overlooks_flushed_work && !mesa("24.0.0").finish_overlooks_flushed_work));
}

TEST_CASE("Mesa's GPUs have fast local memory whatever it says, but for Mali", "[runtime][drivers]") {
  for (const std::string family : {"amd", "intel", "apple", "adreno", "mali"}) {
    runtime::Capabilities can;
    can.platform = "rusticl";
    can.driver = "26.2.6";
    can.gpu_family = family;
    runtime::add_detours(can);
    CHECK(can.fast_local_memory == (family != "mali"));
  }
}

TEST_CASE("NVIDIA's drivers before 470 get no instruction of PTX 7.4", "[runtime][drivers]") {
  CHECK(with_detours(runtime::nvidia, "A100", "460.91.03").build_options == "-w -DBEFORE_PTX_7_4");
  CHECK(with_detours(runtime::nvidia, "A100", "470.42.01").build_options == "-w");
}

TEST_CASE("only Oclgrind needs kernels to be proved one at a time", "[runtime][drivers]") {
  CHECK(with_detours("Oclgrind", "Oclgrind Simulator", "Oclgrind 21.10").aborts_on_concurrent_kernels);
  CHECK(!with_detours(runtime::pocl, "cpu", "3.1").aborts_on_concurrent_kernels);
}

TEST_CASE("a queue tells what its device's capabilities tell of clFinish", "[runtime][drivers]") {
  const Device device;
  CHECK(runtime::finish_overlooks_flushed_work(device.queue.get()) ==
        device.capabilities().finish_overlooks_flushed_work);
}

}  // namespace kiln::test
