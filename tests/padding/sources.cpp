// Writes the kernels of every routine and precision into a folder, as a GPU without vendor code gets them, and those of
// some formulas.
#include <filesystem>
#include <fstream>
#include <span>

#include "plan/axis.hpp"
#include "plan/devices.hpp"
#include "plan/formulas.hpp"
#include "plan/gemm.hpp"
#include "routines/selection.hpp"

int main(int count, char** arguments) {
  using namespace kiln;
  const std::filesystem::path folder = std::span(arguments, count).back();
  const auto devices = test::synthetic_devices();
  const auto& gpu = *std::ranges::find_if(devices, [](const auto& can) { return can.name.starts_with("a desktop"); });
  const plan::Profile profile = plan::profiles_for(gpu).front();
  const auto write = [&](const std::string& name, const auto& source) {
    std::ofstream(folder / (name + source.label + ".cl")) << source.text;
  };
  for (const auto& [key, source] : routines::Selection({"all"}, gpu).sources(profile)) write("", source);
  for (const std::string weights : {"half", "s"}) {
    const generator::Formula formula = test::weighted_along_axis("half", weights);
    for (const generator::AxisKernel& kernel : plan::axis_kernels(profile, formula)) write(weights, generate(kernel));
  }
  const generator::Formula layer = test::layer_epilogue();
  write("", generate(plan::gemm_kernels(profile, {{Type::float16}, {}, &layer}).front()));
}
