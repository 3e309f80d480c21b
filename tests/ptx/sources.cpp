// Writes kernels with inline PTX into a folder. Between them they have every format, layout, tile and instruction.
#include <filesystem>
#include <fstream>
#include <span>

#include "generator/formula/line.hpp"
#include "plan/axis.hpp"
#include "plan/devices.hpp"
#include "plan/factor.hpp"
#include "plan/formulas.hpp"
#include "plan/gemm.hpp"
#include "plan/matvec.hpp"
#include "plan/solve.hpp"
#include "plan/stream.hpp"
#include "routines/level1.hpp"

int main(int count, char** arguments) {
  using namespace kiln;
  const std::filesystem::path folder = std::span(arguments, count).back();
  const auto write = [&](const plan::Profile& profile, const auto& kernel) {
    const generator::GeneratedKernel generated = generate(kernel);
    std::ofstream(folder / (profile.name + " " + generated.label + ".cl")) << generated.text;
  };
  const auto devices = test::synthetic_devices();
  const auto profiles = plan::profiles_for(*std::ranges::find(devices, true, &runtime::Capabilities::wgmma));

  const generator::Formula negate =
      generator::formula_from_text("1 arithmetic(s) fused(s s) vector(s 0) negate(0) store(0 1)");
  const generator::Formula layer = test::layer_epilogue(), along_axis = test::weighted_along_axis("half", "half");
  for (const plan::Profile& profile : std::span(profiles).first(2)) {
    for (const plan::GemmKind kind : {plan::GemmKind{{Type::bfloat16}},
                                      {{Type::int8}},
                                      {{Type::int8}, {}, &negate},
                                      {{Type::float16}, {}, &layer},
                                      {{Type::float32, ComputeMode::tf32}},
                                      {{Type::complex_float32, ComputeMode::split}, {true, true}}}) {
      const auto kernels = plan::gemm_kernels(profile, kind);
      write(profile, kernels.front());
      if (kernels.back().tile.depth_warps > 1) write(profile, kernels.back());
    }
    const auto halves = plan::gemm_kernels(profile, {{Type::float16}});
    for (std::size_t tile = 0; tile < halves.size() / 4; ++tile) write(profile, halves[4 * tile + tile % 4]);
  }
  const plan::Profile& hopper = profiles.front();
  write(hopper, plan::gemm_kernels(hopper, {Type::float64}).front());
  for (const Type type : {Type::float64, Type::complex_float32})
    write(hopper, plan::gemm_kernels(hopper, {.format = {type}, .masks = {.factors = true}}).front());
  write(hopper, plan::mirrored_gemm_kernels(hopper, Type::float64).front());
  write(hopper, plan::mirrored_gemm_kernels(hopper, Type::float32).back());
  write(hopper, plan::packed_matvec_kernel(hopper, Type::float16, generator::Walk::along).value());
  const auto search = plan::stream_kernel(hopper, level1(routines::Level1::iamax).formula(Type::float32), true);
  write(hopper, search);
  write(hopper, plan::bunched(search));
  write(hopper, plan::axis_kernels(hopper, along_axis).back());
  write(hopper, plan::vector_solve_kernel(hopper, Type::float32));
  for (const auto kind : {generator::Factorisation::lu, generator::Factorisation::qr})
    write(hopper, plan::panel_kernels(hopper, kind, Type::float64, /*is_batched=*/false).front());

  for (const auto& [unit, type] :
       {std::pair{"turing", Type::float16}, {"turing", Type::int8}, {"a100", Type::float64}, {"dp4a", Type::int8}}) {
    const auto with_unit = plan::profiles_for(*std::ranges::find(devices, unit, &runtime::Capabilities::matrix_unit));
    write(with_unit.front(), plan::gemm_kernels(with_unit.front(), {{type}}).front());
  }

  // All the inline PTX that a GPU without tensor cores gets.
  plan::Profile pascal = *std::ranges::find(profiles, "nvidia", &plan::Profile::name);
  pascal.name = "pascal";
  pascal.local_bytes = 48 << 10;
  write(pascal, plan::vector_solve_kernel(pascal, Type::float32));
  write(pascal, plan::panel_kernels(pascal, generator::Factorisation::lu, Type::float32, /*is_batched=*/false).front());
  write(pascal, plan::axis_kernels(pascal, along_axis).back());
  write(pascal, plan::matvec_kernel(pascal, Type::float16));
  write(pascal, plan::stream_kernel(pascal, level1(routines::Level1::dot).formula(Type::bfloat16), true));
}
