#include "plan/profile.hpp"

#include <algorithm>
#include <bit>

namespace kiln::plan {
namespace {

using generator::Gathering;
using generator::GemmTile;
using generator::InnerKernel;
using generator::ordinal;
using runtime::Capabilities;
using Choices = std::vector<GemmChoice>;

int pack_size(Type type) { return 16 / generator::size_of(type); }

// The register tile fills all but a few of the vector registers: 32 of them with AVX-512, else at least 16.
Choices cpu_choices(Type type, int vector_bytes) {
  const int reals = vector_bytes / generator::size_of(generator::real_type(type));
  const int elements = reals / generator::components(type);
  const bool many_registers = vector_bytes == 64;
  const int worker_m = (many_registers ? 3 : 2) * elements;
  const int worker_n = many_registers ? 8 : 6;
  const int depth = (many_registers ? 384 : 256) / generator::components(type);
  const int rows = (many_registers ? 4 : 12) * worker_m;
  return {{.tile = {InnerKernel::panels, rows, 192 * worker_n, depth, worker_m, worker_n, 0, reals},
           .rate = 2.0 * elements / generator::components(type)}};
}

Choices direct_choices(Type type, int max_group_size) {
  const int items_m = std::min(8, static_cast<int>(std::bit_floor(unsigned(max_group_size))));
  const int items_n = std::min(8, static_cast<int>(std::bit_floor(unsigned(max_group_size / items_m))));
  const int side = type == Type::complex_float64 ? 2 : 4;
  return {{{InnerKernel::direct, items_m * side, items_n * side, pack_size(type), side, side}, 16, 8, 16}};
}

// The rates below are fitted to an H200; on other GPUs only their ratios matter much. An item needs at most about
// 128 registers.
Choices local_choices(Type type) {
  constexpr InnerKernel local = InnerKernel::local;
  switch (type) {
    case Type::float32:
      return {{{local, 128, 128, 8, 8, 8}, 80, 1.5, 32},
              {{local, 64, 64, 16, 4, 4}, 70, 2, 32},
              {{local, 32, 32, 16, 4, 4}, 56, 5, 32}};
    case Type::float64: return {{{local, 64, 64, 8, 4, 4}, 36, 2, 24}, {{local, 32, 32, 8, 4, 4}, 30, 5, 24}};
    case Type::complex_float32: return {{{local, 64, 64, 8, 4, 4}, 20, 2, 16}, {{local, 32, 32, 8, 4, 4}, 18, 5, 16}};
    default: return {{{local, 32, 32, 4, 4, 4}, 10, 4, 8}, {{local, 16, 16, 8, 2, 2}, 7, 5, 8}};
  }
}

// NVIDIA gives an item 255 registers.
Choices nvidia_choices(Type type) {
  Choices choices = local_choices(type);
  if (type == Type::float32) choices.front() = {{InnerKernel::local, 128, 128, 8, 8, 16}, 86, 1.7, 32};
  return choices;
}

// Hopper's double-precision tensor cores outrun its float FMA units, so they serve all four precisions.
Choices hopper_choices(Type type) {
  constexpr InnerKernel mma = InnerKernel::mma;
  switch (type) {
    case Type::float32:
      return {{{mma, 128, 64, 32, 64, 32, 3}, 115, 1.15, 70},
              {{mma, 64, 64, 32, 32, 32, 3}, 112, 1.05, 50},
              {{mma, 32, 32, 32, 16, 16, 4}, 90, 1.6, 68},
              {{mma, 64, 16, 32, 16, 16, 4}, 88, 1.6, 90},
              {{mma, 16, 64, 32, 16, 16, 4}, 88, 1.6, 90}};
    case Type::float64:
      return {{{mma, 128, 128, 16, 64, 32, 3}, 122, 1, 85},
              {{mma, 64, 64, 16, 32, 32, 4}, 104, 1.15, 40},
              {{mma, 32, 32, 32, 16, 16, 3}, 66, 1.6, 60},
              {{mma, 64, 16, 32, 16, 16, 3}, 57, 1.6, 60},
              {{mma, 16, 64, 32, 16, 16, 3}, 57, 1.6, 60}};
    case Type::complex_float32:
      return {{{mma, 64, 32, 16, 32, 16, 3}, 28.5, 1.3, 10},
              {{mma, 64, 16, 16, 16, 16, 3}, 26.6, 1.5, 14},
              {{mma, 16, 64, 16, 16, 16, 3}, 26.6, 1.5, 14}};
    default:
      return {{{mma, 64, 64, 8, 32, 32, 4}, 26.5, 1.2, 27},
              {{mma, 64, 32, 16, 32, 16, 3}, 26.4, 1.15, 45},
              {{mma, 64, 16, 16, 16, 16, 3}, 23, 1.4, 32},
              {{mma, 16, 64, 16, 16, 16, 3}, 23, 1.4, 32}};
  }
}

template <class MakeChoices>
void choose_tiles(Profile& profile, const Capabilities& device, MakeChoices make_choices) {
  for (const Type type : generator::precisions) {
    Choices choices = make_choices(type);
    std::erase_if(choices, [&](const GemmChoice& choice) {
      return choice.tile.group_size() > device.max_group_size || choice.tile.local_bytes(type) > device.local_memory;
    });
    if (!choices.empty()) profile.gemm.choices.at(ordinal(type)) = std::move(choices);
  }
}

Gathering gathering_for(const Capabilities& device) {
  if (!device.coherent_groups) return Gathering::second_launch;
  return device.ptx_architecture != 0 ? Gathering::last_group_ptx : Gathering::last_group;
}

Profile base_profile(std::string name, const Capabilities& device) {
  Profile profile;
  profile.name = std::move(name);
  profile.compute_units = device.compute_units;
  profile.workspace_bytes = device.workspace_for_call();
  profile.local_bytes = device.local_memory;
  return profile;
}

Profile cpu_profile(const Capabilities& device) {
  Profile profile = base_profile("cpu", device);
  profile.cpu_schedule = true;
  profile.gathering = gathering_for(device);
  profile.map = {1, device.vector_bytes, 4, 16, 64 << 10};
  profile.reduction = {1, device.vector_bytes, 2, 16, 64 << 10};
  profile.matvec = {1, 8};
  profile.gemm.launch_cycles = 50'000;
  profile.gemm.bytes_per_cycle = 4;
  choose_tiles(profile, device, [&](Type type) { return cpu_choices(type, device.vector_bytes); });
  return profile;
}

// Needs nothing but groups of the given size.
Profile plain_gpu_profile(const Capabilities& device, int max_group_size) {
  Profile profile = base_profile("plain gpu", device);
  max_group_size = std::min(max_group_size, device.max_group_size);
  const auto fitting_totals = std::max<std::int64_t>(device.local_memory / (2 * generator::bytes_of_total), 1);
  const auto group_size = [](std::int64_t most) { return static_cast<int>(std::bit_floor(std::uint64_t(most))); };
  profile.map = {group_size(std::min(max_group_size, 128)), 16, 2, 0, 0};
  profile.reduction = {group_size(std::min<std::int64_t>(max_group_size, fitting_totals)), 16, 4, 4, 0};
  profile.matvec = {group_size(max_group_size), 4};
  profile.solve_group_size = group_size(max_group_size);
  profile.gemm.launch_cycles = 9'000;
  profile.gemm.bytes_per_cycle = 22;
  choose_tiles(profile, device, [&](Type type) { return direct_choices(type, max_group_size); });
  return profile;
}

Profile portable_gpu_profile(const Capabilities& device) {
  Profile profile = plain_gpu_profile(device, 256);
  profile.name = "portable gpu";
  if (device.fast_local_memory) choose_tiles(profile, device, local_choices);
  return profile;
}

Profile coherent_gpu_profile(const Capabilities& device) {
  Profile profile = portable_gpu_profile(device);
  profile.name = "coherent gpu";
  profile.gathering = gathering_for(device);
  if (device.ptx_architecture != 0) {
    profile.name = "nvidia";
    profile.solve_group_size = std::min(device.max_group_size, 512);
    choose_tiles(profile, device, nvidia_choices);
  }
  return profile;
}

Profile hopper_profile(const Capabilities& device) {
  Profile profile = coherent_gpu_profile(device);
  profile.name = "nvidia hopper";
  choose_tiles(profile, device, hopper_choices);
  return profile;
}

}  // namespace

std::vector<Profile> profiles_for(const Capabilities& device) {
  std::vector<Profile> profiles;
  if (device.cpu_schedule) {
    profiles.push_back(cpu_profile(device));
  } else {
    if (device.ptx_architecture == 90 && device.double_precision) profiles.push_back(hopper_profile(device));
    if (device.coherent_groups) profiles.push_back(coherent_gpu_profile(device));
    profiles.push_back(portable_gpu_profile(device));
    profiles.push_back(plain_gpu_profile(device, 64));
  }
  profiles.push_back(plain_gpu_profile(device, 1));
  return profiles;
}

}  // namespace kiln::plan
