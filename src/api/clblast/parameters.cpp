#include "api/clblast/parameters.hpp"

#include <clblast/clblast_c.h>

#include <map>
#include <mutex>
#include <tuple>

namespace kiln::clblast {
namespace {

// A program may keep these for the original library, so they are values that it can run on any device.
Parameters defaults_of(const char* function, const std::string& kernel) {
  const Parameters direct{{"WGD", 8},    {"KWID", 1}, {"MDIMAD", 8}, {"MDIMCD", 8}, {"NDIMBD", 8},
                          {"NDIMCD", 8}, {"PADA", 1}, {"PADB", 1},   {"VWMD", 1},   {"VWND", 1}};
  const std::map<std::string, Parameters> all{
      {"Xaxpy", {{"VW", 1}, {"WGS", 64}, {"WPT", 1}}},
      {"Xdot", {{"WGS1", 64}, {"WGS2", 64}}},
      {"Xgemv", {{"WGS1", 64}, {"WPT1", 1}}},
      {"XgemvFast", {{"VW2", 1}, {"WGS2", 64}, {"WPT2", 1}}},
      {"XgemvFastRot", {{"VW3", 1}, {"WGS3", 16}, {"WPT3", 16}}},
      {"Xger", {{"WGS1", 8}, {"WGS2", 8}, {"WPT", 1}}},
      {"Copy", {{"COPY_DIMX", 8}, {"COPY_DIMY", 8}, {"COPY_VW", 1}, {"COPY_WPT", 1}}},
      {"Pad", {{"PAD_DIMX", 8}, {"PAD_DIMY", 8}, {"PAD_WPTX", 1}, {"PAD_WPTY", 1}}},
      {"Transpose", {{"TRA_DIM", 8}, {"TRA_PAD", 0}, {"TRA_SHUFFLE", 0}, {"TRA_WPT", 1}}},
      {"Padtranspose", {{"PADTRA_PAD", 0}, {"PADTRA_TILE", 8}, {"PADTRA_WPT", 1}}},
      // clang-format off
      {"Xgemm", {{"GEMMK", 0}, {"KREG", 1}, {"KWG", 16}, {"KWI", 2}, {"MDIMA", 8}, {"MDIMC", 8}, {"MWG", 16},
                 {"NDIMB", 8}, {"NDIMC", 8}, {"NWG", 16}, {"SA", 0}, {"SB", 0}, {"STRM", 0}, {"STRN", 0}, {"VWM", 1},
                 {"VWN", 1}}},
      // clang-format on
      {"XgemmDirect", direct},
      {"Xconvgemm", direct},
      {"Invert", {{"INTERNAL_BLOCK_SIZE", 16}, {"LOCALPAD", 0}, {"TMMWGSX", 4}, {"TMMWGSY", 4}}},
      {"GemmRoutine", {{"XGEMM_MIN_INDIRECT_SIZE", 512}}},
      {"TrsvRoutine", {{"TRSV_BLOCK_SIZE", 32}}},
  };
  const auto found = all.find(kernel);
  if (found == all.end()) api::refuse(function, CLBlastDatabaseError, "CLBlast has no kernel \"{:.40}\"", kernel);
  return found->second;
}

struct Overrides {
  std::mutex mutex;
  std::map<std::tuple<cl_device_id, std::string, int>, Parameters> values;
};

// Never destroyed, so that a caller's static destructor may still call.
Overrides& overrides() {
  static auto* const instance = new Overrides;
  return *instance;
}

void require_device(const char* function, cl_device_id device) {
  if (device == nullptr) api::refuse(function, CL_INVALID_DEVICE, "device is null");
}

}  // namespace

cl_int override_parameters(cl_device_id device, const std::string& kernel, int precision, const Parameters& given) {
  return api::status_code_of([&] {
    constexpr const char* function = "OverrideParameters";
    require_device(function, device);
    Parameters kept = defaults_of(function, kernel);
    for (auto& [name, value] : kept) {
      if (!given.contains(name)) api::refuse(function, CLBlastMissingOverrideParameter, "{} needs {}", kernel, name);
      value = given.at(name);
    }
    const std::lock_guard lock(overrides().mutex);
    overrides().values[{device, kernel, precision}] = std::move(kept);
  });
}

cl_int retrieve_parameters(cl_device_id device, const std::string& kernel, int precision, Parameters& found) {
  return api::status_code_of([&] {
    constexpr const char* function = "RetrieveParameters";
    require_device(function, device);
    const Parameters defaults = defaults_of(function, kernel);
    const std::lock_guard lock(overrides().mutex);
    const auto kept = overrides().values.find({device, kernel, precision});
    for (const auto& [name, value] : kept != overrides().values.end() ? kept->second : defaults) found[name] = value;
  });
}

cl_int tune(const ClblastCall& call, const std::string& kernel, Parameters& found) {
  return call.run([&] {
    // As in CLBlast, the tuner of gemv covers its three kernels.
    for (const char* suffix : {"", "Fast", "FastRot"}) {
      for (const auto& [name, value] : defaults_of("Tune", kernel == "Xgemv" ? kernel + suffix : kernel))
        found[name] = value;
    }
    return Event();
  });
}

}  // namespace kiln::clblast

CLBlastStatusCode CLBlastOverrideParameters(cl_device_id device, const char* kernel_name, CLBlastPrecision precision,
                                            size_t count, const char** names, const size_t* values) {
  kiln::clblast::Parameters given;
  const cl_int status = kiln::api::status_code_of([&] {
    const bool has_lists = count == 0 || (names != nullptr && values != nullptr);
    if (kernel_name == nullptr || !has_lists || std::count(names, names + count, nullptr) != 0)
      kiln::api::refuse("CLBlastOverrideParameters", CLBlastInvalidValue, "a name or a list is null");
    for (size_t i = 0; i < count; ++i) given[names[i]] = values[i];
  });
  return static_cast<CLBlastStatusCode>(
      status != CL_SUCCESS ? status : kiln::clblast::override_parameters(device, kernel_name, precision, given));
}
