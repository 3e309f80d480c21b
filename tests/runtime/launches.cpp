// How many kernels a call launches, and what it does when the driver rejects one.
#include <bit>

#include "routines/level1.hpp"
#include "routines/stream.hpp"
#include "runtime/probes.hpp"

namespace kiln::test {
namespace {

plan::Profile working_profile(const Device& device) { return plan::profiles_for(device.capabilities()).front(); }

plan::Profile profile_that_does_not_build(const Device& device) {
  plan::Profile profile = working_profile(device);
  profile.map.vector_bytes = 5 * sizeof(float);  // OpenCL C has no float5
  return profile;
}

plan::Profile profile_that_does_not_launch(const Device& device) {
  plan::Profile profile = working_profile(device);
  profile.map.group_size = static_cast<int>(std::bit_ceil(2 * device.device.max_work_group_size()));
  return profile;
}

Event add_with(const std::vector<plan::Profile>& profiles, const Device& device, const Array& x, const Array& y,
               std::span<const cl_event> wait_list = {}) {
  const routines::UsingProfiles forced(profiles);
  routines::Call call(device.queue, wait_list);
  routines::stream(call, routines::level1(routines::Level1::axpy).formula(Type::float32), x.shape().rows,
                   {{x.vector_view(), y.vector_view()}, {{1}}});
  return call.finish();
}

}  // namespace

TEST_CASE("a rejected kernel falls back on a plainer one and says so once", "[runtime][fallback]") {
  const bool builds = GENERATE(false, true);
  CAPTURE(builds);
  Device device(Configuration::gpu);
  const std::vector profiles{builds ? profile_that_does_not_launch(device) : profile_that_does_not_build(device),
                             working_profile(device)};
  const Array x(device, Type::float32, {1, 2, 3}), y(device, Type::float32, {10, 20, 30});
  const CapturedLog log;

  Gate gate(device);
  const Event done = add_with(profiles, device, x, y, std::array{gate.get()});
  CHECK(stays_pending(done));
  gate.open();
  const std::string first_log = log.text();
  CHECK(contains(first_log, builds ? "does not" : "does not build"));
  CHECK(contains(first_log, "falling back to a plainer kernel"));

  CHECK(builds_during([&] { add_with(profiles, device, x, y); }) == Builds{});
  CHECK(log.text() == first_log);
  CHECK(y.holds_exactly({12, 24, 36}));
}

TEST_CASE("a call whose kernels are all rejected throws and writes nothing", "[runtime][fallback]") {
  Device device(Configuration::gpu);
  const Array x(device, Type::float32, {1, 2, 3}), y(device, Type::float32, {10, 20, 30});
  const CapturedLog compiler_noise;
  CHECK(throws<Unsupported>("the device can run none of the kernels for this call: saxpy",
                            [&] { add_with({profile_that_does_not_build(device)}, device, x, y); }));
  CHECK(y.is_unchanged());
  run_saxpy(device);
}

TEST_CASE("a small level 1 call is one launch", "[runtime]") {
  Device device(GENERATE(Configuration::cpu, Configuration::gpu, Configuration::portable));
  if (device.capabilities().max_group_size == 1) skip("with groups of 1, even a short reduction takes several groups");
  const Queue q = device.queue;
  const Array x(device, Type::float32, Values(1024, 1)), y(device, Type::float32, Values(1024, 1));
  const Array number = Array::blank(device, Type::float32, Shape::vector(5)), index = Array::blank(device, Type::int32);
  for (const int64_t n : {1, 100, 1024}) {
    const std::vector<std::function<void()>> calls{
        [&] { blas::swap(q, n, x, 1, y, 1); },         [&] { blas::scal(q, n, number, x, 1); },
        [&] { blas::copy(q, n, x, 1, y, -1); },        [&] { blas::axpy(q, n, 2, x, 1, y, 1); },
        [&] { blas::dot(q, n, x, 1, y, 1, number); },  [&] { blas::nrm2(q, n, x, 1, number); },
        [&] { blas::asum(q, n, x, 1, number); },       [&] { blas::iamax(q, n, x, 1, index); },
        [&] { blas::rotm(q, n, x, 1, y, 1, number); }, [&] { blas::rot(q, n, x, 1, y, 1, 0, 1); },
    };
    for (std::size_t which = 0; which < calls.size(); ++which) {
      CAPTURE(n, which);
      const runtime::Trace trace(runtime::Trace::Mode::dry_run);
      calls[which]();
      CHECK(trace.launches().size() == 1);
    }
  }
}

}  // namespace kiln::test
