// GEMM on 16-bit and 8-bit factors, through the public interface.
#include "routines/device_profiles.hpp"
#include "routines/gemm_cases.hpp"
#include "runtime/probes.hpp"
#include "runtime/trace.hpp"
#include "support/rounds.hpp"

namespace kiln::test {
namespace {

constexpr std::array outputs_of_16_bits{Type::float32, Type::float16, Type::bfloat16};

void check_options(Device& device, Type type) {
  std::size_t turn = 0;
  for (const Op transa : {Op::none, Op::transpose}) {
    for (const Op transb : {Op::none, Op::transpose}) {
      for (const Sizes sizes : {Sizes{3, 2, 1}, {32, 16, 64}, {29, 31, 67}, {40, 1, 72}, {1, 19, 33}, {7, 5, 0}}) {
        for (const Storage storage : {Storage::aligned, storages.at(++turn % storages.size())}) {
          GemmCase which{sizes, transa, transb, turn % 2 == 0 ? Layout::column_major : Layout::row_major, storage};
          which.beta = turn % 3 == 0 ? 0 : 2;
          which.device_scalars = turn % 4 == 0;
          if (type != Type::int8) which.output = outputs_of_16_bits.at(turn / 2 % 3);
          CHECK(Gemm(device, type, which).run().verdict());
        }
      }
    }
  }
}

}  // namespace

NARROW_CASE("narrow gemm with every option", "[narrow][gemm]") {
  Device device(each_schedule());
  check_options(device, type);
}

NARROW_CASE("narrow gemm with a long k, many blocks or many entries", "[narrow][gemm]") {
  Device device(each_schedule());
  for (const auto& [sizes, batch] :
       {std::pair{Sizes{9, 7, 9001}, 1}, {{271, 133, 401}, 1}, {{8, 8, 8}, 700}, {{40, 33, 50}, 3}}) {
    GemmCase which{.sizes = sizes, .batch = batch};
    if (type != Type::int8) which.output = type;
    CHECK(Gemm(device, type, which).run_batch().verdict());
  }
}

NARROW_CASE("narrow gemm at random", "[narrow][gemm][random]") {
  Device device(each_schedule());
  const int64_t most = device.is_slow() ? 70 : 400;
  for_each_round(4, [&](Dice& dice) {
    GemmCase which{.sizes = {dice.size(most), dice.size(most), dice.size(most)},
                   .transa = dice.among(ops),
                   .transb = dice.among(ops),
                   .storage = dice.among(storages),
                   .beta = dice.one_of<Number>({0, 1, 2}),
                   .batch = dice.one_of({1, 3})};
    if (type != Type::int8) which.output = dice.among(outputs_of_16_bits);
    CHECK(Gemm(device, type, which).run_batch().verdict());
  });
}

// The rejection comes after the plan has taken workspace, and on tensor cores after the repack.
TEST_CASE("half gemm goes on with the next profile if its kernel is rejected", "[narrow][gemm][fallback]") {
  Device device(Configuration::gpu);
  std::vector profiles(2, plan::profiles_for(device.capabilities()).front());
  plan::Profile& broken = profiles.front();
  broken.compute_units = 64;
  broken.gemm.launch_cycles = 0;
  broken.tiles(Type::float32) = {{{&generator::inner::local, 512, 512, 4, 4, 4}}};  // too many items
  broken.gemm.narrow_choices.resize(std::min<std::size_t>(broken.gemm.narrow_choices.size(), 1));
  for (plan::GemmChoice& choice : broken.gemm.narrow_choices) choice.tile.stages = 32;  // too much local memory
  const routines::UsingProfiles forced(profiles);
  const CapturedLog log;
  CHECK(Gemm(device, Type::float16, {.sizes = {29, 31, 2001}, .output = Type::float16}).run().verdict());
  CHECK(contains(log.text(), "falling back to a plainer kernel"));
}

TEST_CASE("half gemm on weak devices", "[narrow][gemm][weak]") {
  Device device(each_weak_device());
  CHECK(Gemm(device, Type::float16, {.sizes = {29, 31, 67}, .output = Type::float16}).run().verdict());
}

TEST_CASE("half gemm goes slab by slab in a small workspace", "[narrow][gemm][workspace]") {
  const ScopedEnvironment environment{{"KILN_MAX_WORKSPACE", "4M"}};
  Device device;
  const runtime::Capabilities can = device.capabilities();
  if (!can.cpu_schedule && can.ptx_architecture < 80) skip("this device's kernels need no workspace for that");
  const auto [sizes, batch] = GENERATE(std::pair{Sizes{901, 703, 701}, 1}, std::pair{Sizes{301, 203, 401}, 9},
                                       std::pair{Sizes{2501, 303, 397}, 1});
  plan::Profile profile = plan::profiles_for(can).front();
  std::erase_if(profile.gemm.narrow_choices,
                [](const plan::GemmChoice& choice) { return choice.tile.reads_unaligned({Type::float16}); });
  const GemmCase which{.sizes = sizes, .batch = batch, .output = Type::bfloat16};
  const runtime::Trace trace;
  CHECK(Gemm(device, Type::float16, which).run_batch(&profile).verdict());
  CHECK(trace.launches().size() > 3);  // one slab has at most a repack, a product and a finish
}

// Rounded sums would stop at 2048 in half and 256 in bfloat16, and floats would lose the last bit of the integers.
NARROW_CASE("the sums of narrow gemm are wide", "[narrow][gemm]") {
  Device device(each_schedule());
  const bool is_integer = type == Type::int8;
  const int64_t k = 4099;
  const Number factor = is_integer ? -127 : 1;
  const Array a(device, type, Values(2 * k, factor)), c = Array::blank(device, sum_type(type), Shape::vector(4));
  blas::column_major::gemm(device.queue, Op::none, Op::none, 2, 2, k, 1, a, 2, a, k, 0, c, 2);
  CHECK(c.holds_exactly(Values(4, factor * factor * Real(k))));
}

TEST_CASE("half gemm keeps special values and rounds once", "[narrow][gemm]") {
  Device device(each_schedule());
  const Values column{infinity, nan, 65504, 0x1p-24, 2048, 2050, 1, 0, 0, 0, 0, 0, 1, 1, 0, 0};
  const Array a(device, Type::float16, column), b(device, Type::float16, {1, 1, 2, 0});
  const Array c = Array::blank(device, Type::float16, Shape::vector(16));
  blas::column_major::gemm(device.queue, Op::none, Op::none, 8, 2, 2, 1, a, 8, b, 2, 0, c, 8);
  CHECK(c.holds_exactly({infinity, nan, 65504, 0x1p-24, 2048, 2052, 1, 0,  //
                         infinity, nan, infinity, 0x1p-23, 4096, 4100, 2, 0}));
}

TEST_CASE("narrow gemm refuses types that do not go together", "[narrow][bad input]") {
  Device device;
  const Values ones(4, 1);
  const Array h(device, Type::float16, ones), b(device, Type::bfloat16, ones), i(device, Type::int8, ones);
  const Array s(device, Type::float32, ones), d(device, Type::float64, ones), sums(device, Type::int32, ones);
  const auto refuses = [&](std::string_view message, const Scalar& alpha, const Array& x, const Array& y,
                           const Array& z) {
    return throws(message, [&] {
      blas::column_major::gemm(device.queue, Op::none, Op::none, 2, 2, 2, alpha, x, 2, y, 2, 0, z, 2);
    });
  };
  CHECK(refuses("hgemm: B holds bfloat16, but must hold half", 1, h, b, s));
  CHECK(refuses("bgemm: C holds double, but must hold float, half or bfloat16", 1, b, b, d));
  CHECK(refuses("hgemm: A holds float, but must hold half", 1, s, s, h));
  CHECK(refuses("hgemm: alpha holds half, but must hold float", h, h, h, s));
  CHECK(refuses("igemm: C holds half, but must hold", 1, i, i, h));
  CHECK(refuses("igemm: alpha is 4000000000, but must be a whole number", 4e9, i, i, sums));
  CHECK(s.is_unchanged());
  CHECK(sums.is_unchanged());
}

}  // namespace kiln::test
