#include <bit>
#include <random>

#include "plan/arithmetic.hpp"
#include "plan/devices.hpp"
#include "plan/gemm.hpp"
#include "plan/stream.hpp"
#include "routines/level1.hpp"
#include "support/catch.hpp"

namespace kiln::test {
namespace {

using plan::ceil_div;
using runtime::Capabilities;
using std::int64_t;

class Sizes {
 public:
  // From 1 to 2^bits, with each number of digits equally likely.
  int64_t up_to_bits(int bits) { return 1 + static_cast<int64_t>(engine_() % (1ULL << engine_() % (bits + 1))); }
  bool coin() { return engine_() % 2 == 0; }
  int64_t batch() { return coin() ? 1 : up_to_bits(12); }

 private:
  std::mt19937_64 engine_{1};
};

template <class Check>
void for_each_profile(Check check) {
  for (const Capabilities& device : synthetic_devices()) {
    for (const plan::Profile& profile : plan::profiles_for(device)) {
      CAPTURE(device.name, profile.name);
      check(device, profile);
    }
  }
}

void check_coverage(const plan::GemmProblem& problem, const plan::GemmPlan& plan) {
  const generator::GemmDivision& division = plan.division;
  const generator::GemmTile& tile = plan.kernel.tile;
  REQUIRE((division.block_m > 0 && division.block_n > 0));
  REQUIRE(division.parts * division.part_depth >= problem.k);
  REQUIRE((division.parts - 1) * division.part_depth < problem.k);
  REQUIRE(division.tasks == ceil_div(problem.m, division.block_m) * ceil_div(problem.n, division.block_n) *
                                division.parts * problem.batch);
  const int64_t size = generator::size_of(problem.format.sums());
  const int64_t bytes_for_parts = plan.combines ? plan.panel_bytes : plan.product_bytes;
  if (division.parts > 1) REQUIRE(bytes_for_parts >= problem.m * problem.n * division.parts * problem.batch * size);

  if (tile.inner->is_for_cpu) {
    REQUIRE((plan.groups >= 1 && plan.groups <= division.tasks));
    REQUIRE((division.panel_columns > 0 && division.panel_columns % tile.worker_n == 0));
    REQUIRE(plan.panel_bytes >= plan.groups * (tile.m + division.panel_columns) * tile.k * size);
  } else if (tile.inner->is_native()) {
    const bool takes_any = tile.reads_unaligned(problem.format);
    REQUIRE((takes_any || problem.a.is_aligned || plan.a_bytes >= problem.m * problem.k));
    REQUIRE((takes_any || problem.b.is_aligned || plan.b_bytes >= problem.n * problem.k));
  } else {
    REQUIRE(plan.groups == ceil_div(division.tasks, std::max(plan.kernel.bunch, 1)));
    REQUIRE((division.block_m == tile.m && division.block_n == tile.n));
    REQUIRE((plan.kernel.a_along_depth == problem.a.along_depth && plan.kernel.b_along_depth == problem.b.along_depth));
  }
}

std::vector<plan::GemmKind> gemm_kinds() {
  std::vector<plan::GemmKind> kinds{{{Type::float32, ComputeMode::tf32}},
                                    {{Type::complex_float32, ComputeMode::split}}};
  for (const Type type : generator::named_types) kinds.push_back({{type}});
  return kinds;
}

}  // namespace

TEST_CASE("every gemm kernel is within its device's limits", "[plan]") {
  for_each_profile([](const Capabilities& device, const plan::Profile& profile) {
    for (const plan::GemmKind& kind : gemm_kinds()) {
      const Type type = kind.format.sums();
      for (const generator::GemmKernel& kernel : plan::gemm_kernels(profile, kind)) {
        REQUIRE(kernel.tile.group_size() <= device.max_group_size);
        REQUIRE(kernel.tile.local_bytes(kernel.format) <= device.local_memory);
        if (kernel.tile.inner == &generator::inner::mma) REQUIRE(device.ptx_architecture >= 80);
      }
      REQUIRE(plan::gemm_finish_kernel(profile, type).group_size <= device.max_group_size);
    }
  });
}

TEST_CASE("every gemm plan covers its problem within the workspace with a listed kernel", "[plan]") {
  Sizes sizes;
  for_each_profile([&](const Capabilities& device, const plan::Profile& profile) {
    for (const plan::GemmKind& kind : gemm_kinds()) {
      std::vector<generator::GemmKernel> listed = plan::gemm_kernels(profile, kind);
      std::ranges::copy(plan::bunched_gemm_kernels(profile, kind), std::back_inserter(listed));
      for (int trial = 0; trial < 40; ++trial) {
        const int skew = trial % 4 == 0 && kind.format.is_plain() ? 14 : 0;  // to a side beyond 2^31
        plan::GemmProblem problem{
            kind,
            {sizes.up_to_bits(18 + skew), sizes.up_to_bits(18 - skew), sizes.up_to_bits(24), sizes.batch()},
            {sizes.coin(), sizes.coin()},
            {sizes.coin(), sizes.coin()},
            generator::is_16_bit(kind.format.storage) && trial % 2 == 0,
            device.workspace_for_call()};
        CAPTURE(kind.format.routine(), problem.m, problem.n, problem.k, problem.batch);
        plan::GemmPlan plan = plan::plan_gemm(profile, problem);
        while (plan.slab) {
          REQUIRE((*plan.slab != problem || (plan.sums_apart && problem.is_c_narrow)));
          problem.is_c_narrow &= !plan.sums_apart;
          static_cast<plan::GemmSizes&>(problem) = *plan.slab;
          plan = plan::plan_gemm(profile, problem);
        }
        check_coverage(problem, plan);
        REQUIRE(plan.workspace_bytes() <= device.workspace_for_call());
        REQUIRE(std::any_of(listed.begin(), listed.end(),
                            [&](const auto& kernel) { return kernel.fingerprint() == plan.kernel.fingerprint(); }));
      }
    }
  });
}

TEST_CASE("a product has a plan although temporaries have left no workspace", "[plan]") {
  for_each_profile([](const Capabilities& /*device*/, const plan::Profile& profile) {
    plan::GemmProblem problem{{{Type::float64}}, {300, 200, 100}};
    problem.workspace_bytes = 0;
    const plan::GemmPlan plan = plan::plan_gemm(profile, problem);
    check_coverage(problem, plan);
    REQUIRE(plan.workspace_bytes() == 0);
  });
}

TEST_CASE("Hopper repacks unaligned halves only for a large product, with or without wgmma", "[plan]") {
  const std::vector<Capabilities> devices = synthetic_devices();
  Capabilities hopper = *std::ranges::find(devices, true, &Capabilities::wgmma);
  hopper.workspace_cap = 256 << 20;
  hopper.wgmma = GENERATE(true, false);
  hopper.local_memory = GENERATE(227 << 10, 128 << 10);
  const auto plan_for = [&](int64_t side) {
    plan::GemmProblem problem{{{Type::float16}}, {side, side, side}};
    problem.workspace_bytes = hopper.workspace_for_call();
    return plan::plan_gemm(plan::profiles_for(hopper).front(), problem);
  };
  CHECK(plan_for(129).workspace_bytes() == 0);
  const plan::GemmPlan large = plan_for(4095);
  CHECK((large.a_bytes != 0 && large.kernel.tile.m >= 128));
}

TEST_CASE("every stream plan is within its device's limits", "[plan]") {
  Sizes sizes;
  for_each_profile([&](const Capabilities& device, const plan::Profile& profile) {
    for (const routines::VectorRoutine& routine : routines::level1_routines()) {
      for (const Type type : generator::precisions) {
        if (routine.names().at(generator::ordinal(type)).empty()) continue;
        const generator::Formula& formula = routine.formula(type);
        const generator::StreamKernel kernel = plan::stream_kernel(profile, formula, sizes.coin());
        const int64_t n = sizes.up_to_bits(56) - 1, batch = sizes.batch();
        CAPTURE(formula.name, n, batch);
        REQUIRE(kernel.group_size <= device.max_group_size);
        REQUIRE((std::has_single_bit(unsigned(kernel.group_size)) && std::has_single_bit(unsigned(kernel.lanes))));
        REQUIRE(kernel.lanes <= 16);
        if (kernel.combining != generator::Combining::second_launch) REQUIRE(device.coherent_groups);
        if (kernel.combining == generator::Combining::last_group_ptx) REQUIRE(device.ptx_architecture != 0);

        const int64_t parts = plan::stream_parts(profile, kernel, n, batch, device.workspace_for_call());
        REQUIRE((parts >= 1 && parts <= std::max<int64_t>(n, 1)));
        const int64_t totals = generator::bytes_of_total * std::ssize(formula.reductions);
        if (kernel.group_size > 1) REQUIRE(kernel.group_size * totals <= device.local_memory);
        if (totals == 0 || parts == 1) continue;
        REQUIRE(batch <= runtime::counter_count);
        REQUIRE(parts * batch * totals <= device.workspace_for_call());
      }
    }
  });
}

TEST_CASE("the last profile to fall back on asks nothing of a device", "[plan]") {
  for (const Capabilities& device : synthetic_devices()) {
    CAPTURE(device.name);
    const plan::Profile last = plan::profiles_for(device).back();
    CHECK((last.map.group_size == 1 && last.reduction.group_size == 1));
    CHECK(last.combining == generator::Combining::second_launch);
    for (const Type type : generator::precisions) {
      for (const generator::GemmKernel& kernel : plan::gemm_kernels(last, {type})) {
        CHECK((kernel.tile.group_size() == 1 && kernel.tile.local_bytes({type}) == 0));
      }
    }
  }
}

}  // namespace kiln::test
