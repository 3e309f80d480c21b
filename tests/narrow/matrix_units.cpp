// The kernel for matrix instructions that are given as data. A device that lacks the instruction emulates it.
#include "runtime/devices/matrix_units.hpp"

#include <set>

#include "plan/devices.hpp"
#include "plan/gemm.hpp"
#include "routines/gemm_cases.hpp"
#include "runtime/devices/settings.hpp"
#include "runtime/probes.hpp"
#include "runtime/trace.hpp"

namespace kiln::test {
namespace {

using generator::Fragment;
using generator::MatrixUnit;
using Place = std::pair<int, int>;

std::vector<const generator::InnerKernel*> kernels_of_units() {
  std::vector<const generator::InnerKernel*> kernels;
  std::ranges::copy_if(generator::inner::all, std::back_inserter(kernels), &generator::InnerKernel::unit);
  return kernels;
}

Place place_of(const Fragment& fragment, int lane, int element) {
  const auto value_of = [&](const generator::Index& index) {
    int value = 0, scale = 1;
    for (const auto& [source, first, count] : index.fields) {
      value += ((source == generator::Bits::lane ? lane : element) >> first) % (1 << count) * scale;
      scale <<= count;
    }
    return value;
  };
  return {value_of(fragment.outer), value_of(fragment.inner)};
}

// The outer and inner index of element e in lane l, as the vendor's manual has them.
using Formula = Place (*)(int l, int e);

void check_layouts(std::string_view name, std::initializer_list<Type> types, Formula a, Formula b, Formula d) {
  for (const Type type : types) {
    CAPTURE(name, generator::name_of(type));
    const MatrixUnit& unit = *generator::inner::on_unit_named(name, type)->unit;
    const generator::MatrixInstruction& instruction = *unit.instruction_for(type);
    for (const auto& [fragment, formula] : {std::pair{instruction.a, a}, {instruction.b, b}, {instruction.d, d}}) {
      std::set<Place> places;
      for (int i = 0; i < unit.lanes * fragment.elements(); ++i) {
        const int lane = i % unit.lanes, element = i / unit.lanes;
        if (*places.insert(place_of(fragment, lane, element)).first != formula(lane, element))
          FAIL(lane << ' ' << element);
      }
      CHECK(std::ssize(places) == fragment.outer.size() * fragment.inner.size());
    }
  }
}

// The emulation exchanges fragments through local memory, beside the tiles.
void require_room(const Device& device) {
  const runtime::Capabilities can = device.capabilities();
  if (!can.fast_local_memory || can.local_memory < 200 << 10 || can.max_group_size < 512)
    skip("the device has too little local memory, or too small groups, to emulate a matrix unit");
}

// One profile for each tile that the kernel has, which plans nothing else for that type.
std::vector<plan::Profile> forcing_each_tile(const Device& device, const generator::InnerKernel& inner, Type type) {
  plan::Profile profile = plan::profiles_for(device.capabilities()).front();
  profile.gemm.bunched_side = 0;
  profile.gemm.launch_cycles = 1 << 20;
  std::vector<plan::Profile> forced;
  for (const plan::GemmChoice& choice : std::exchange(profile.tiles(type), {})) {
    if (choice.tile.inner == &inner) forced.emplace_back(profile).tiles(type) = {choice};
  }
  REQUIRE(forced.size() >= 2);
  return forced;
}

bool used_matrix_unit(const runtime::Trace& trace) {
  return std::ranges::any_of(trace.launches(), [](const auto& launch) {
    return launch.source.text.find("gemm_matrix_unit") != std::string::npos;
  });
}

void check_product(Device& device, const plan::Profile& profile, Type type, const GemmCase& which) {
  const runtime::Trace trace;
  CHECK(Gemm(device, type, which).run_batch(&profile).verdict());
  CHECK(used_matrix_unit(trace));
}

bool has_type(const Device& device, Type type) {
  return !generator::is_double(type) || device.capabilities().double_precision;
}

}  // namespace

TEST_CASE("the fragments of each matrix instruction lie as its vendor says", "[narrow][matrix unit]") {
  constexpr Type half = Type::float16, bfloat = Type::bfloat16, int8 = Type::int8;
  const Formula whole_line = [](int l, int e) { return Place(l % 16, e); };
  check_layouts("rdna3", {half, bfloat, int8}, whole_line, whole_line,
                [](int l, int e) { return Place(2 * e + l / 16, l % 16); });

  const Formula two_fours = [](int l, int e) { return Place(l % 16, 8 * (e / 4) + 4 * (l / 16) + e % 4); };
  const Formula eights = [](int l, int e) { return Place(l % 16, 8 * (l / 16) + e); };
  const Formula eight_rows = [](int l, int e) { return Place(8 * (l / 16) + e, l % 16); };
  check_layouts("rdna4", {half, bfloat}, two_fours, two_fours, eight_rows);
  check_layouts("rdna4", {int8}, eights, eights, eight_rows);

  const Formula fours = [](int l, int e) { return Place(l % 16, 4 * (l / 16) + e); };
  const Formula four_rows = [](int l, int e) { return Place(4 * (l / 16) + e, l % 16); };
  check_layouts("cdna1", {half, int8}, fours, fours, four_rows);
  check_layouts("cdna2", {bfloat, int8}, fours, fours, four_rows);
  check_layouts("cdna3", {half, bfloat}, fours, fours, four_rows);
  check_layouts("cdna3", {int8}, eights, eights, four_rows);

  const Formula ones = [](int l, int) { return Place(l % 16, l / 16); };
  for (const char* name : {"cdna1", "cdna2", "cdna3"}) check_layouts(name, {Type::float32}, ones, ones, four_rows);
  for (const char* name : {"cdna2", "cdna3"})
    check_layouts(name, {Type::float64}, ones, ones, [](int l, int e) { return Place(4 * e + l / 16, l % 16); });

  const Formula column_of_b = [](int l, int e) { return Place(l, e); },
                column = [](int l, int e) { return Place(e, l); };
  const Formula pairs = [](int l, int e) { return Place(e / 2, 2 * l + e % 2); };
  check_layouts("dpas8", {half, bfloat}, pairs, column_of_b, column);
  check_layouts(
      "dpas8", {int8}, [](int l, int e) { return Place(e / 4, 4 * l + e % 4); }, column_of_b, column);
  check_layouts("dpas16", {half, bfloat}, column, column_of_b, column);
  check_layouts("dpas16", {int8}, pairs, column_of_b, column);

  const Formula quad_pairs = [](int l, int e) { return Place(l / 4 + 8 * (e / 2), 2 * (l % 4) + e % 2); };
  const Formula quad_fours = [](int l, int e) { return Place(l / 4, 4 * (l % 4) + e); };
  check_layouts("turing", {half}, quad_pairs, quad_pairs, quad_pairs);
  check_layouts("turing", {int8}, quad_fours, quad_fours, quad_pairs);
  const Formula quad_ones = [](int l, int) { return Place(l / 4, l % 4); };
  check_layouts("a100", {Type::float64}, quad_ones, quad_ones, quad_pairs);
}

TEST_CASE("a chip gets a matrix unit only by its exact name", "[narrow][matrix unit]") {
  CHECK(runtime::matrix_unit_of_amd("gfx90a:sramecc+:xnack-") == "cdna2");
  CHECK(runtime::matrix_unit_of_amd("gfx1151") == "rdna3");
  for (const char* name : {"gfx1010", "gfx110", "gfx11000", "gfx1170", "AMD Radeon RX 7900 XTX (radeonsi, navi31)", ""})
    CHECK(runtime::matrix_unit_of_amd(name).empty());
  CHECK(runtime::matrix_unit_of_amd("gfx1030") == "sdot4");
  for (const char* name : {"NVIDIA GeForce RTX 2060", "Tesla T4"})
    CHECK(runtime::matrix_unit_of_nvidia(75, name) == "turing");
  for (const char* name : {"NVIDIA GeForce GTX 1660", "NVIDIA T400", "Quadro T1000"})
    CHECK(runtime::matrix_unit_of_nvidia(75, name) == "dp4a");
  CHECK(runtime::matrix_unit_of_nvidia(60, "Tesla P100").empty());
  CHECK(runtime::matrix_unit_of_nvidia(80, "NVIDIA A100") == "a100");
  CHECK(runtime::matrix_unit_of_nvidia(86, "NVIDIA GeForce RTX 3090").empty());
  CHECK(runtime::matrix_unit_of_intel(32).empty());

  std::set<std::string_view> described;
  for (const generator::InnerKernel* inner : kernels_of_units()) described.insert(inner->unit->name);
  CHECK(described == std::set(runtime::matrix_units.begin(), runtime::matrix_units.end()));
  const ScopedEnvironment environment{{"KILN_MATRIX_UNIT", "wgmma"}};
  CHECK(throws("one of rdna3, ", runtime::Settings::from_environment));
}

TEST_CASE("each matrix instruction multiplies rightly", "[narrow][matrix unit]") {
  const generator::InnerKernel& inner = *GENERATE(from_range(kernels_of_units()));
  const std::string name(inner.unit->name);
  const ScopedEnvironment environment{{"KILN_MATRIX_UNIT", name}};
  Device device(Configuration::gpu);
  require_room(device);
  for (const generator::MatrixInstruction& instruction : inner.unit->instructions) {
    if (!has_type(device, instruction.factors)) continue;
    CAPTURE(name, generator::name_of(instruction.factors));
    const plan::Profile profile = forcing_each_tile(device, inner, instruction.factors).back();
    check_product(device, profile, instruction.factors, {.sizes = {70, 19, 77}, .storage = Storage::odd_ld});
  }
}

TEST_CASE("every tile and layout of each matrix unit", "[narrow][matrix unit][tiles]") {
  const generator::InnerKernel& inner = *GENERATE(from_range(kernels_of_units()));
  const std::string name(inner.unit->name);
  const ScopedEnvironment environment{{"KILN_MATRIX_UNIT", name}};
  Device device(Configuration::gpu);
  require_room(device);
  const Type type = inner.unit->instructions.front().factors;
  if (!has_type(device, type)) return;
  const Type output = generator::is_16_bit(type) ? type : generator::sum_type(type);
  int layout = static_cast<int>(name.back());
  for (const plan::Profile& profile : forcing_each_tile(device, inner, type)) {
    const generator::GemmTile& tile = profile.tiles(type).front().tile;
    CAPTURE(name, tile.m, tile.n, ++layout);
    const Op transa = layout % 2 == 0 ? Op::none : Op::transpose,
             transb = layout / 2 % 2 == 0 ? Op::none : Op::transpose;
    for (const Sizes sizes : {Sizes{2, 3, 1}, {tile.m, tile.n, tile.k}, {tile.m + 9, tile.n - 1, 3 * tile.k + 5}}) {
      check_product(device, profile, type,
                    {sizes, transa, transb, Layout::column_major, Storage::aligned, 1, 2, true, false, 2, output});
    }
  }
}

TEST_CASE("what a matrix unit has no instruction for goes to the kernels of float", "[narrow][matrix unit]") {
  const ScopedEnvironment environment{{"KILN_MATRIX_UNIT", "cdna2"}};
  Device device(Configuration::portable);
  const runtime::Trace trace;
  CHECK(Gemm(device, Type::float16, {.sizes = {70, 40, 50}, .output = Type::float16}).run().verdict());
  CHECK(Gemm(device, Type::complex_float32, {.sizes = {70, 40, 50}, .mode = ComputeMode::tf32}).run_batch().verdict());
  CHECK(!used_matrix_unit(trace));
}

TEST_CASE("the general kernels of a matrix unit serve the types that it lacks", "[narrow][matrix unit][plan]") {
  const auto devices = synthetic_devices();
  const plan::Profile profile =
      plan::profiles_for(*std::ranges::find(devices, "cdna2", &runtime::Capabilities::matrix_unit)).front();
  const auto all = plan::gemm_kernels(profile, {{Type::float16}});
  for (const generator::GemmKernel& general : plan::gemm_kernels(plan::general_form(profile), {{Type::float16}}))
    CHECK(std::ranges::count(all, general.fingerprint(), &generator::GemmKernel::fingerprint) == 1);
}

TEST_CASE("a GeForce multiplies floats by FMA in split mode, which its tensor cores would only slow",
          "[narrow][plan]") {
  const auto devices = synthetic_devices();
  const auto uses_tensor_cores = [&](int architecture, ComputeMode mode) {
    runtime::Capabilities can = *std::ranges::find(devices, 86, &runtime::Capabilities::ptx_architecture);
    can.ptx_architecture = architecture;
    const plan::GemmProblem problem{{{Type::float32, mode}}, {4096, 4096, 4096}};
    return plan::plan_gemm(plan::profiles_for(can).front(), problem).kernel.tile.inner->is_native();
  };
  for (const int architecture : {86, 89, 120}) {
    CHECK(!uses_tensor_cores(architecture, ComputeMode::split));
    CHECK(uses_tensor_cores(architecture, ComputeMode::tf32));
  }
  CHECK(uses_tensor_cores(80, ComputeMode::split));
}

}  // namespace kiln::test
