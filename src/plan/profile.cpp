#include "plan/profile.hpp"

#include <cmath>
#include <tuple>

#include "plan/arithmetic.hpp"
#include "plan/built_in_profiles.hpp"
#include "plan/profile_file.hpp"
#include "plan/profile_rules.hpp"

namespace kiln::plan {
namespace {

using generator::Combining;
using generator::Shuffles;
using runtime::Capabilities;

// The register tile fills all but a few of the vector registers.
GemmChoice cpu_choice(Type type, const Capabilities& device) {
  const int reals = device.vector_bytes / generator::size_of(generator::real_type(type));
  const int elements = reals / generator::components(type);
  const bool many_registers = device.vector_registers == 32;
  const int worker_m = (many_registers ? 3 : 2) * elements;
  const int worker_n = many_registers ? 8 : 6;
  const int depth = (many_registers ? 384 : 256) / generator::components(type);
  const int rows = (device.vector_bytes == 64 ? 4 : 12) * worker_m;
  return {.tile = {&generator::inner::panels, rows, 192 * worker_n, depth, worker_m, worker_n, 2, reals},
          .rate = 2.0 * elements / generator::components(type)};
}

GemmChoice direct_choice(Type type, int max_group_size) {
  const int items_m = std::min(8, static_cast<int>(power_of_two_within(max_group_size)));
  const int items_n = std::min(8, static_cast<int>(power_of_two_within(max_group_size / items_m)));
  const int side = type == Type::complex_float64 ? 2 : 4;
  return {
      {&generator::inner::direct, items_m * side, items_n * side, generator::pack_size(type), side, side}, 16, 8, 16};
}

Combining combining_for(const Capabilities& device) {
  if (!device.coherent_groups) return Combining::second_launch;
  return device.ptx_architecture != 0 ? Combining::last_group_ptx : Combining::last_group;
}

Profile base_profile(std::string name, const Capabilities& device) {
  Profile profile;
  profile.name = std::move(name);
  profile.parameter_bytes = device.parameter_bytes;
  profile.compute_units = device.compute_units;
  profile.local_bytes = device.local_memory;
  // More is known to work only on Hopper. Elsewhere only tiles of GEMM ask for it, which have a cheap fallback.
  if (device.ptx_architecture != 0 && device.ptx_architecture != 90)
    profile.local_bytes = std::min<std::int64_t>(profile.local_bytes, 48 << 10);
  if (device.stops_long_loops) profile.max_steps = 256;  // the loops within a step may make 200 turns
  return profile;
}

Profile cpu_profile(const Capabilities& device) {
  Profile profile = base_profile("cpu", device);
  profile.cpu_schedule = true;
  profile.combining = combining_for(device);
  profile.map = {1, device.vector_bytes, 4, 16, 64 << 10};
  profile.reduction = {1, device.vector_bytes, 4, 16, 64 << 10};
  profile.matvec = {1, 8};
  profile.gemm.launch_cycles = 50'000;
  profile.gemm.bytes_per_cycle = 4;
  for (const Type type : generator::precisions) profile.tiles(type) = {cpu_choice(type, device)};
  return profile;
}

// Needs nothing but groups of the given size, which is a power of two.
Profile plain_gpu_profile(const Capabilities& device, int group_size) {
  Profile profile = base_profile("plain gpu", device);
  profile.map = {std::min(group_size, 128), 16, 2, 0, 0};
  profile.reduction = {group_size, 16, 4, 4, 0};
  profile.matvec = {group_size, 4};
  profile.solve_group_size = group_size;
  profile.gemm.launch_cycles = 9'000;
  profile.gemm.bytes_per_cycle = 22;
  for (const Type type : generator::precisions) {
    profile.tiles(type) = {direct_choice(type, std::min(group_size, device.max_group_size))};
  }
  return fitted(profile, profile, device);
}

Profile with_built_in(const std::string& name, const Profile& base, const Capabilities& device) {
  return fitted(parse_profile(built_in_profile(name + ".json"), name, base), base, device);
}

// Where local memory is short, a shallower tile does better than a smaller one.
Profile portable_profile(const Profile& base, const Capabilities& device) {
  Profile profile = parse_profile(built_in_profile("portable.json"), "portable", base);
  for (GemmChoice& choice : profile.tiles(Type::float32)) {
    if (!fits(choice.tile, Type::float32, device)) choice.tile.k /= 2;
  }
  return fitted(profile, base, device);
}

// The profile's rates are those of chips whose mma.sync makes 1024 products of halves in a cycle. A GeForce makes 256
// when it sums in float, while its FMA is as fast as theirs. Workstation cards lie between, and count as GeForces.
void price_tensor_cores(Profile& profile, int architecture) {
  const bool is_geforce = architecture == 86 || architecture == 89 || architecture / 10 == 12;
  if (!is_geforce) return;
  for (GemmChoice& choice : profile.gemm.narrow_choices)
    choice.rate = std::round(1 / (1 / choice.rate + 1.0 / 256 - 1.0 / 1024));
}

// Two stages cannot hide the latency of memory, but three take more than the 48 KiB that the driver reports. It allows
// that on Hopper. Should it refuse on another chip, the profile before serves.
void add_third_stage(std::vector<Profile>& profiles, const Capabilities& device) {
  Profile profile = profiles.back();
  profile.name += " with three stages";
  for (GemmChoice& choice : profile.gemm.narrow_choices) choice.tile.stages = std::max(choice.tile.stages, 3);
  if (profile.gemm != profiles.back().gemm && fitted(profile, profile, device) == profile) profiles.push_back(profile);
}

// Each builds on the one before.
void add_gpu_profiles(std::vector<Profile>& profiles, const Capabilities& device) {
  const auto add = [&](const std::string& name) { profiles.push_back(with_built_in(name, profiles.back(), device)); };
  profiles.push_back(plain_gpu_profile(device, 64));
  const Profile large_groups = plain_gpu_profile(device, 256);
  profiles.push_back(device.fast_local_memory ? portable_profile(large_groups, device) : large_groups);
  if (!device.gpu_family.empty()) add(device.gpu_family);
  for (const auto& [has, shuffles, name] : {std::tuple{device.intel_shuffles, Shuffles::intel, "Intel's sub-groups"},
                                            {device.khronos_shuffles, Shuffles::khronos, "sub-groups"}}) {
    if (!has) continue;
    Profile& profile = profiles.emplace_back(profiles.back());
    profile.name = fmt::format("{} with {}", profile.name.substr(0, profile.name.find(" with ")), name);
    profile.shuffles = shuffles;
  }
  if (!device.coherent_groups) return;

  if (device.ptx_architecture != 0) {
    add("nvidia");
    profiles.back().shuffles = Shuffles::ptx;
  } else {
    profiles.emplace_back(profiles.back()).name = "coherent gpu";
  }
  profiles.back().combining = combining_for(device);
  if (device.ptx_architecture < 80) return;
  add("ampere");
  price_tensor_cores(profiles.back(), device.ptx_architecture);
  add_third_stage(profiles, device);
  if (device.ptx_architecture == 90) add("hopper");
}

// Nobody has measured these tiles, so their rates are only multiples of those of FMA.
void add_matrix_unit(std::vector<Profile>& profiles, const Capabilities& device) {
  if (device.matrix_unit.empty() || !device.fast_local_memory) return;
  Profile profile = profiles.back();
  profile.name += fmt::format(" on {}", device.matrix_unit);
  // Every unit for narrow types has int8.
  if (const auto* const inner = generator::inner::on_unit_named(device.matrix_unit, Type::int8)) {
    const double rate = inner->unit->speedup * profile.tiles(Type::float32).front().rate;
    profile.gemm.narrow_choices.clear();
    for (const auto& [m, n, share] : {std::tuple{128, 128, 1.0}, {64, 64, 0.625}, {64, 16, 0.25}})
      profile.gemm.narrow_choices.push_back({inner->first_tile(*inner, m, n, Type::float16), share * rate, 2, 64});
  }
  // The tiles for FMA stay, for small products and for the narrow types that the unit lacks.
  for (const Type type : {Type::float32, Type::float64}) {
    const auto* const inner = generator::inner::on_unit_named(device.matrix_unit, type);
    if (inner == nullptr) continue;
    std::vector<GemmChoice>& choices = profile.tiles(type);
    const double rate = choices.front().rate;
    choices.insert(choices.begin(),
                   {{inner->first_tile(*inner, 128, type == Type::float32 ? 128 : 64, type), 2 * rate, 2, 32},
                    {inner->first_tile(*inner, 64, 64, type), 1.5 * rate, 2, 32}});
  }
  profiles.push_back(fitted(profile, profiles.back(), device));
}

}  // namespace

std::vector<Profile> profiles_for(const Capabilities& device) {
  std::vector<Profile> profiles{plain_gpu_profile(device, 1)};
  if (device.cpu_schedule) {
    profiles.push_back(cpu_profile(device));
  } else {
    add_gpu_profiles(profiles, device);
    add_matrix_unit(profiles, device);
  }
  std::ranges::reverse(profiles);
  return profiles;
}

// The second tile is the one of middling size. One whose launch chooses its block serves every size.
Profile general_form(Profile profile) {
  profile.name += ", general";
  profile.has_unit_variants = false;
  const auto keep_one = [](std::vector<GemmChoice>& choices) {
    // The tile for floats must serve the narrow types that a matrix unit lacks.
    const auto is_for_wide_unit = [](const GemmChoice& choice) {
      return choice.tile.inner->unit != nullptr && !choice.tile.inner->is_native();
    };
    if (!std::ranges::all_of(choices, is_for_wide_unit)) std::erase_if(choices, is_for_wide_unit);
    if (choices.size() > 1) choices = {choices[choices.front().tile.inner->chooses_blocks() ? 0 : 1]};
  };
  std::ranges::for_each(profile.gemm.choices, keep_one);
  keep_one(profile.gemm.narrow_choices);
  return profile;
}

}  // namespace kiln::plan
