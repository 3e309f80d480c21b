// What the host makes for a proof, for devices that need not be present.
#include <cfenv>
#include <set>

#include "plan/devices.hpp"
#include "proof/cell.hpp"
#include "reference/numbers.hpp"
#include "routines/selection.hpp"
#include "support/catch.hpp"

namespace kiln::test {
namespace {

using runtime::KnownAnswerTest;

void check_proof(const runtime::Source& source) {
  CAPTURE(source.label);
  std::size_t most_groups = 0, known = 0, faults = 0;
  for (const KnownAnswerTest& test : source.proof()) {
    for (const auto& [arguments, groups] : test.launches) {
      most_groups = std::max(most_groups, groups);
      REQUIRE(std::ranges::equal(arguments, source.argument_sizes, {}, [](auto& one) { return one.value.size(); }));
    }
    for (const auto& [name, contents, answers] : test.buffers) {
      for (const KnownAnswerTest::Answer& answer : answers) {
        known += answer.kind != KnownAnswerTest::Answer::Kind::anything ? 1 : 0;
        faults += answer.first_byte + answer.bytes >= contents.size() ? 1 : 0;
      }
    }
  }
  CHECK(known != 0);
  CHECK(faults == 0);
  CHECK((most_groups > 1) == (source.label != "spill"));
}

void check_proofs(const std::string& selection, std::string_view devices) {
  std::set<std::uint64_t> seen;
  for (const runtime::Capabilities& device : synthetic_devices()) {
    if (!device.name.starts_with(devices) || device.workspace_cap != 4 << 20 ||
        (device.cpu_schedule && device.compute_units > 2))
      continue;
    for (const plan::Profile& profile : plan::profiles_for(device)) {
      for (const auto& [key, source] :
           routines::Selection({selection}, device).sources(profile, routines::Helpers::of_c_and_python)) {
        if (seen.insert(key).second) check_proof(source);
      }
    }
  }
  CHECK(!seen.empty());
}

}  // namespace

TEST_CASE("the kernels of Tensor Cores have proofs that fit them", "[proof]") {
  check_proofs("hgemm igemm_batch cgemm ssymm ssyrk", "NVIDIA 9.0");
}

TEST_CASE("every kernel of every device has a proof that fits it", "[proof]") { check_proofs("all", ""); }

TEST_CASE("a proof encodes 16-bit numbers as the reference does", "[proof]") {
  const Type type = GENERATE(Type::float16, Type::bfloat16);
  for (int exponent = -30; exponent < 20; ++exponent) {
    for (int step = -4096; step <= 4096; ++step) {
      const double value = std::ldexp(step, exponent - 12);
      std::string expected(2, '\0');
      reference::store(type, value, reinterpret_cast<std::byte*>(expected.data()));
      if (proof::Encoding(type).encoded(value) != expected) FAIL(value);
    }
  }
  SUCCEED();
}

TEST_CASE("a ball holds what any right kernel may compute", "[proof]") {
  const proof::Arithmetic floats(Type::float32);
  const auto holds = [](proof::Ball ball, double value) { return ball.least() <= value && value <= ball.most(); };
  CHECK(floats.multiply({3}, floats.add({0.5}, {-7})).is_exact());

  const proof::Ball tenth = floats.rounded({0.1}), error = floats.add(floats.multiply(tenth, {10}), {-1});
  CHECK(holds(error, 0));
  CHECK(holds(error, std::fma(0.1F, 10.0F, -1.0F)));
  CHECK(error.radius < 1e-6);
  CHECK(!less(error, {0}).is_known());
  CHECK(!floats.divide({1}, error).is_known());
  CHECK(!floats.square_root(error).is_known());

  CHECK(holds(floats.multiply({0x1p-70}, {0x1p-70}), 0));
  CHECK(!floats.multiply({0x1p70}, {0x1p70}).is_known());
  CHECK(!floats.multiply(proof::unknown, {0}).is_known());
  CHECK(holds(floats.sum(std::array<proof::Ball, 3>{{{0x1p30}, {1}, {-0x1p30}}}), 0));
}

TEST_CASE("making a proof neither heeds nor changes the caller's floating-point state", "[proof]") {
  const runtime::Capabilities device = synthetic_devices().front();
  const auto source = routines::Selection({"snrm2"}, device).sources(plan::profiles_for(device).front()).front().source;
  const auto least_of_norm = [&] {
    const runtime::Proof proof = source.proof();
    return std::ranges::find(proof.front().buffers, "the results", &KnownAnswerTest::Buffer::name)->answers.at(0).least;
  };
  const auto nearest = least_of_norm();
  for (const int mode : {FE_UPWARD, FE_DOWNWARD}) {
    std::fesetround(mode);
    std::feclearexcept(FE_ALL_EXCEPT);
    const auto directed = least_of_norm();
    const int flags = std::fetestexcept(FE_ALL_EXCEPT), mode_after = std::fegetround();
    std::fesetround(FE_TONEAREST);
    CHECK(directed == nearest);
    CHECK(flags == 0);
    CHECK(mode_after == mode);
  }
}

}  // namespace kiln::test
