// The KILN_ variables, and the choice of a device.
#include "runtime/devices/settings.hpp"

#include <clocale>
#include <locale>

#include "routines/selection.hpp"
#include "runtime/devices/device.hpp"
#include "runtime/probes.hpp"

namespace kiln::test {
namespace {

runtime::Settings settings_with(const std::string& name, const std::string& value) {
  const ScopedEnvironment environment{{name, value}};
  return runtime::Settings::from_environment();
}

cl_device_id device_for(const std::string& wish) {
  const ScopedEnvironment environment{{"KILN_DEVICE", wish}};
  return default_device();
}

// Writes 1234.5 as 1.234,5. The C library follows suit where a German or French locale is installed.
class CommaLocale {
 public:
  CommaLocale() : previous_(std::locale::global(std::locale(std::locale::classic(), new Punctuation))) {
    if (std::setlocale(LC_ALL, "de_DE.UTF-8") == nullptr) std::setlocale(LC_ALL, "fr_FR.UTF-8");
  }
  CommaLocale(const CommaLocale&) = delete;
  CommaLocale& operator=(const CommaLocale&) = delete;
  ~CommaLocale() { std::locale::global(previous_); }

 private:
  struct Punctuation : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
  };
  std::locale previous_;
};

}  // namespace

TEST_CASE("settings are read as people type them", "[runtime][settings]") {
  for (const char* amount : {"16777216", "16384k", "16M", " 16 MiB ", "16mb"}) {
    CHECK(settings_with("KILN_MAX_WORKSPACE", amount).workspace_cap == 16 << 20);
  }
  CHECK(settings_with("KILN_MAX_WORKSPACE", "8G").workspace_cap == int64_t{8} << 30);
  CHECK_FALSE(settings_with("KILN_MAX_WORKSPACE", "").workspace_cap);
  CHECK(settings_with("KILN_MAX_LOCAL_MEMORY", "0").max_local_memory == 0);
  CHECK(settings_with("KILN_SCHEDULE", " CPU").cpu_schedule == true);
  CHECK(settings_with("KILN_SCHEDULE", "gpu").cpu_schedule == false);

  const runtime::Settings settings = settings_with("KILN_DISABLE", "SVM, vendor");
  CHECK((!settings.svm && !settings.vendor_code && settings.double_precision));
}

TEST_CASE("a bad setting is refused by name", "[runtime][settings]") {
  Device device;
  const Array x(device, Type::float32, {1, 2});
  for (const auto& [name, value] : std::vector<std::pair<std::string, std::string>>{
           {"KILN_SCHEDULE", "fast"},
           {"KILN_DISABLE", "double,half"},
           {"KILN_CACHE", "maybe"},
           {"KILN_MAX_CONTEXTS", "0"},
           {"KILN_MAX_GROUP_SIZE", "-64"},
           {"KILN_MAX_GROUP_SIZE", "64 128"},
           {"KILN_MAX_LOCAL_MEMORY", "K"},
           {"KILN_MAX_WORKSPACE", "1M"},
           {"KILN_MAX_WORKSPACE", "1.5G"},
           {"KILN_MAX_WORKSPACE", "1,5G"},
           {"KILN_MAX_WORKSPACE", "9000000000G"},
           {"KILN_MAX_WORKSPACE", "99999999999999999999"},
       }) {
    const ScopedEnvironment environment{{name, value}};
    CHECK(
        throws(fmt::format(R"({} is "{}", but must be)", name, value), [&] { blas::scal(device.queue, 2, 0, x, 1); }));
  }
  CHECK(x.is_unchanged());
}

TEST_CASE("overrides only lower what a device can do", "[runtime][settings]") {
  const auto with = [](const runtime::Settings& settings) {
    return runtime::capabilities_of(default_device(), settings);
  };
  runtime::Settings settings;
  const runtime::Capabilities own = with(settings);
  settings.max_group_size = settings.max_local_memory = int64_t{1} << 40;
  CHECK(with(settings).max_group_size == own.max_group_size);
  CHECK(with(settings).local_memory == own.local_memory);

  settings.max_group_size = settings.max_local_memory = 1;
  settings.vendor_code = false;
  const runtime::Capabilities lowered = with(settings);
  CHECK((lowered.max_group_size == 1 && lowered.local_memory == 1));
  CHECK((lowered.ptx_architecture == 0 && !lowered.coherent_groups));
}

TEST_CASE("KILN_DEVICE takes an index or a kind or part of a name", "[runtime][settings]") {
  const std::vector<cl_device_id> devices = runtime::all_devices();
  for (std::size_t index = 0; index < devices.size(); ++index) {
    CHECK(device_for(std::to_string(index)) == devices[index]);
    const compute::device device(devices[index]);
    std::string part = device.name().substr(1);
    for (char& letter : part) letter = std::toupper(letter, std::locale::classic());
    CHECK(contains(compute::device(device_for(part)).name(), device.name().substr(1)));
    if ((device.type() & CL_DEVICE_TYPE_CPU) != 0) {
      CHECK((compute::device(device_for("CPU")).type() & CL_DEVICE_TYPE_CPU) != 0);
    }
    if ((device.type() & CL_DEVICE_TYPE_GPU) != 0) CHECK(device_for("") == device_for("gpu"));
  }
  CHECK(throws(R"(KILN_DEVICE is "abacus", but the devices are 0: )", [] { device_for("abacus"); }));
  CHECK(throws("but the devices are", [&] { device_for(std::to_string(devices.size())); }));
}

TEST_CASE("nothing is printed unless KILN_LOG is on", "[runtime][settings]") {
  for (const char* setting : {"", "0", "off", "OFF"}) {
    Device device;
    const CapturedLog log(setting);
    run_saxpy(device);
    CHECK(throws("is null", [] { prepare(cl_command_queue{}, ""); }));
    CHECK(log.text().empty());
  }
}

TEST_CASE("the host locale reaches neither source nor results", "[runtime][settings]") {
  const auto run_and_generate = [] {
    Device device;
    const Array x(device, Type::float32, Values(1024, 3)), y(device, Type::float32, Values(1024, 1));
    const Array norm = Array::blank(device, Type::float32);
    blas::axpy(device.queue, 1024, 0.5, x, 1, y, 1);
    blas::nrm2(device.queue, 1024, x, 1, norm);
    CHECK(y.holds_exactly(Values(1024, 2.5)));
    CHECK(norm.holds({nearly(Type::float32, 96, 4)}));

    const runtime::Capabilities can = device.capabilities();
    std::string text;
    for (const auto& keyed : routines::Selection({"all"}, can).sources(plan::profiles_for(can).front())) {
      text += keyed.source.text;
    }
    return text;
  };
  const std::string classic = run_and_generate();
  const CommaLocale locale;
  CHECK((run_and_generate() == classic));
}

}  // namespace kiln::test
