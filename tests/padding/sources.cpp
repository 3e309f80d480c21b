// Writes the kernels of every routine and precision into a folder, as a GPU without vendor code gets them.
#include <filesystem>
#include <fstream>
#include <span>

#include "plan/devices.hpp"
#include "routines/selection.hpp"

int main(int count, char** arguments) {
  using namespace kiln;
  const std::filesystem::path folder = std::span(arguments, count).back();
  const auto devices = test::synthetic_devices();
  const auto& gpu = *std::ranges::find_if(devices, [](const auto& can) { return can.name.starts_with("a desktop"); });
  for (const auto& [key, source] : routines::Selection({"all"}, gpu).sources(plan::profiles_for(gpu).front()))
    std::ofstream(folder / (source.label + ".cl")) << source.text;
}
