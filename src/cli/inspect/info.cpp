// `kiln info`. The facts are collected once, as JSON, and the text is a rendering of that.
#include <fmt/format.h>
#include <kiln/runtime.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/units.hpp"
#include "plan/profile_file.hpp"
#include "platform/environment.hpp"
#include "platform/paths.hpp"
#include "routines/device_profiles.hpp"
#include "runtime/caches/disk_cache.hpp"
#include "runtime/devices/device.hpp"
#include "runtime/devices/variable_names.hpp"
#include "runtime/words.hpp"

namespace kiln::cli {
namespace {

using Json = nlohmann::ordered_json;

std::string shape_of(const generator::GemmTile& tile) {
  return fmt::format("{}x{}x{}/{}", tile.m, tile.n, tile.k, tile.group_size());
}

Json describe(const plan::Profile& profile, bool double_precision) {
  Json tiles;
  for (const Type type : generator::precisions) {
    if (generator::is_double(type) && !double_precision) continue;
    Json& list = tiles[fmt::format("{}gemm", generator::blas_letter(type))];
    for (const plan::GemmChoice& choice : profile.tiles(type)) {
      const generator::InnerKernel& inner = *choice.tile.inner;
      list.push_back(shape_of(choice.tile) + (inner.unit != nullptr ? fmt::format(" on {}", inner.name) : ""));
    }
  }
  for (const plan::GemmChoice& choice : profile.gemm.narrow_choices) {
    tiles[std::string(choice.tile.inner->name)].push_back(shape_of(choice.tile));
  }
  return {{"name", profile.name}, {"tiles", tiles}};
}

Json describe(const runtime::Capabilities& device) {
  return {{"platform", device.platform},
          {"driver", device.driver},
          {"build_options", device.build_options},
          {"schedule", device.cpu_schedule ? "cpu" : "gpu"},
          {"double_precision", device.double_precision},
          {"svm", device.svm},
          {"fast_local_memory", device.fast_local_memory},
          {"coherent_groups", device.coherent_groups},
          {"ptx_architecture", device.ptx_architecture != 0 ? Json(device.ptx_architecture) : Json()},
          {"wgmma", device.wgmma},
          {"matrix_unit", !device.matrix_unit.empty() ? Json(device.matrix_unit) : Json()},
          {"khronos_shuffles", device.khronos_shuffles},
          {"intel_shuffles", device.intel_shuffles},
          {"compute_units", device.compute_units},
          {"max_group_size", device.max_group_size},
          {"vector_bytes", device.vector_bytes},
          {"local_memory_bytes", device.local_memory},
          {"global_memory_bytes", device.global_memory},
          {"workspace_cap_bytes", device.workspace_cap}};
}

std::vector<std::string> unknown_variables() {
  std::vector<std::string> names;
  for (const std::string& variable : platform::all_variables()) {
    const std::string name = variable.substr(0, variable.find('='));
    if (name.starts_with(runtime::variable_prefix) && std::ranges::count(runtime::variable_names, name) == 0)
      names.push_back(name);
  }
  std::ranges::sort(names);
  return names;
}

Json all_facts() {
  const runtime::Settings settings = runtime::Settings::from_environment();
  cl_device_id chosen = default_device();
  Json devices = Json::array();
  for (cl_device_id id : runtime::all_devices()) {
    const runtime::Capabilities device = runtime::capabilities_of(id, settings);
    Json profiles;
    for (const plan::Profile& profile : routines::device_profiles(device, settings)) {
      profiles.push_back(describe(profile, device.double_precision));
    }
    devices.push_back({{"index", devices.size()},
                       {"name", device.name},
                       {"default", id == chosen},
                       {"capabilities", describe(device)},
                       {"profiles", profiles}});
  }
  const runtime::DiskCache cache(settings);
  const std::vector<runtime::DiskCache::Item> items = cache.items();
  const std::optional<std::string> fault = cache.fault();
  std::uintmax_t used = 0;
  for (const runtime::DiskCache::Item& item : items) used += item.bytes;
  return {{"version", KILN_VERSION},
          {"devices", devices},
          {"cache",
           {{"folder", cache.enabled() ? Json(platform::text_of(settings.cache_folder)) : Json()},
            {"in_use", cache.enabled() && !fault},
            {"fault", fault ? Json(*fault) : Json()},
            {"read_only", cache.is_read_only()},
            {"entries", items.size()},
            {"used_bytes", used},
            {"limit_bytes", settings.cache_limit}}},
          {"unknown_variables", unknown_variables()}};
}

std::string to_text(const Json& value) {
  if (value.is_null()) return "none";
  if (value.is_boolean()) return value ? "yes" : "no";
  if (value.is_string()) return value;
  if (!value.is_array()) return value.dump();
  std::string text;
  for (const Json& item : value) text += (text.empty() ? "" : "  ") + to_text(item);
  return text;
}

void print_fields(const Json& fields, int indent) {
  constexpr std::string_view unit = "_bytes";
  for (const auto& [key, value] : fields.items()) {
    const bool is_amount = key.ends_with(unit);
    std::string name = key.substr(0, key.size() - (is_amount ? unit.size() : 0));
    std::ranges::replace(name, '_', ' ');
    fmt::print("{:{}}{:{}}{}\n", "", indent, name, 22 - indent, is_amount ? in_bytes(value) : to_text(value));
  }
}

}  // namespace

void print_profile() {
  const runtime::Settings settings = runtime::Settings::from_environment();
  const runtime::Capabilities device = runtime::capabilities_of(default_device(), settings);
  fmt::print("{}", plan::to_json(routines::device_profiles(device, settings).front(), device.name));
}

void info(bool as_json) {
  const Json facts = all_facts();
  if (as_json) {
    fmt::print("{}\n", facts.dump(2, ' ', false, Json::error_handler_t::replace));  // a path need not be UTF-8
    return;
  }
  fmt::print("KilnBLAS {}\n", KILN_VERSION);
  for (const Json& device : facts["devices"]) {
    fmt::print("\nDevice {}: {}{}\n", to_text(device["index"]), to_text(device["name"]),
               device["default"] ? " (default)" : "");
    print_fields(device["capabilities"], 2);
    for (const char* role = "profile"; const Json& profile : device["profiles"]) {
      fmt::print("  {:20}{}\n", std::exchange(role, "fallback"), to_text(profile["name"]));
      print_fields(profile["tiles"], 4);
    }
  }
  fmt::print("\nCache\n");
  print_fields(facts["cache"], 2);
  if (!facts["unknown_variables"].empty()) fmt::print("\n");
  for (const Json& variable : facts["unknown_variables"]) {
    const std::string name = to_text(variable);
    fmt::print("warning: {:.80} is set, but KilnBLAS has no such variable{}\n", name,
               runtime::suggestion(name, runtime::variable_names));
  }
}

}  // namespace kiln::cli
