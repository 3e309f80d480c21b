#include "routines/gemm_plans.hpp"

#include <mutex>

#include "plan/gemm.hpp"
#include "routines/device_profiles.hpp"

namespace kiln::routines {
namespace {

using generator::hash_of;

// Another profile may come to lie at the same address, so this goes by what the planner reads.
std::uint64_t digest_of(const plan::Profile& profile, Type storage) {
  const auto of_tiles = [&](Type type) {
    const std::span choices(profile.tiles(type));
    return XXH3_64bits(choices.data(), choices.size_bytes());
  };
  const plan::GemmTuning& gemm = profile.gemm;
  return hash_of(profile.cpu_schedule, profile.compute_units, profile.local_bytes, profile.max_steps,
                 profile.solve_group_size, profile.map.group_size, profile.map.vector_bytes, gemm.launch_cycles,
                 gemm.bytes_per_cycle, gemm.bunched_side, of_tiles(Type::float16),
                 of_tiles(generator::is_narrow(storage) ? Type::float32 : storage));
}

std::uint64_t digest_of(const plan::GemmProblem& problem) {
  const auto of_factor = [](plan::GemmFactor factor) {
    return hash_of(factor.along_depth, factor.is_aligned, factor.is_shared);
  };
  return hash_of(problem.format.storage, problem.format.mode, problem.masks.factors, problem.masks.output,
                 problem.masks.mirrored, std::bit_cast<std::uintptr_t>(problem.epilogue), problem.has_patches,
                 problem.m, problem.n, problem.k, problem.batch, of_factor(problem.a), of_factor(problem.b),
                 problem.is_c_narrow, problem.workspace_bytes, problem.epilogue_reads_c);
}

struct Remembered {
  std::mutex mutex;
  std::uint64_t key = 0;
  plan::GemmPlan plan{};
};

}  // namespace

plan::GemmPlan remembered_plan(const plan::Profile& profile, const plan::GemmProblem& problem) {
  static auto* const places =
      new std::array<Remembered, 128>;  // never destroyed, so that a static destructor may still call
  const std::uint64_t key = hash_of(digest_of(profile, problem.format.storage), digest_of(problem));
  Remembered& place = places->at(key % places->size());
  const std::unique_lock lock(place.mutex, std::try_to_lock);
  // A test that brings its own profile may also change the inner kernels that it points to.
  if (!lock || !UsingProfiles::active().empty()) return plan::plan_gemm(profile, problem);
  if (place.key != key) {
    place.plan = plan::plan_gemm(profile, problem);
    place.key = key;
  }
  return place.plan;
}

}  // namespace kiln::routines
