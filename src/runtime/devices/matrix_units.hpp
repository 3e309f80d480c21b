// Which chips have which of the matrix units that the generator describes.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace kiln::runtime {

inline constexpr auto matrix_units = std::to_array<std::string_view>(
    {"rdna3", "rdna4", "cdna1", "cdna2", "cdna3", "dpas8", "dpas16", "turing", "a100", "dp4a", "sdot4", "dot4"});

// AMD's driver names a device by its compiler's target, as in gfx90a:xnack-. The match must be exact, because even
// targets of one generation differ in their instructions.
inline std::string_view matrix_unit_of_amd(std::string_view device_name) {
  constexpr auto units = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"gfx906", "sdot4"},  {"gfx908", "cdna1"},  {"gfx90a", "cdna2"},  {"gfx942", "cdna3"},  {"gfx1011", "sdot4"},
      {"gfx1012", "sdot4"}, {"gfx1030", "sdot4"}, {"gfx1031", "sdot4"}, {"gfx1032", "sdot4"}, {"gfx1033", "sdot4"},
      {"gfx1034", "sdot4"}, {"gfx1035", "sdot4"}, {"gfx1036", "sdot4"}, {"gfx1100", "rdna3"}, {"gfx1101", "rdna3"},
      {"gfx1102", "rdna3"}, {"gfx1103", "rdna3"}, {"gfx1150", "rdna3"}, {"gfx1151", "rdna3"}, {"gfx1152", "rdna3"},
      {"gfx1153", "rdna3"}, {"gfx1200", "rdna4"}, {"gfx1201", "rdna4"},
  });
  const std::string_view target = device_name.substr(0, device_name.find(':'));
  const auto found = std::ranges::find(units, target, [](const auto& unit) { return unit.first; });
  return found != units.end() ? found->second : "";
}

// With any other size than the device's least, the built-ins compile but do nothing.
inline std::string_view matrix_unit_of_intel(std::size_t least_sub_group) {
  return least_sub_group == 8 ? "dpas8" : least_sub_group == 16 ? "dpas16" : "";
}

// The GTX 16 series and its relatives have Turing's instructions but no Tensor Cores, and so run them slowly.
inline bool has_tensor_cores_of_turing(std::string_view device_name) {
  return device_name.find("RTX") != std::string_view::npos || device_name.ends_with(" T4") ||
         device_name.ends_with(" T4G") || device_name.ends_with(" T10");
}

// NVIDIA's chips keep the instructions of those before them, fast or not.
inline bool nvidia_can_run(std::string_view unit, int architecture) {
  return (unit == "dp4a" && architecture >= 61) || (unit == "turing" && architecture >= 75) ||
         (unit == "a100" && architecture >= 80);
}

// From compute capability 8.0 on, narrow types have kernels of their own.
inline std::string_view matrix_unit_of_nvidia(int architecture, std::string_view device_name) {
  if (architecture >= 80) return architecture == 80 ? "a100" : "";
  if (nvidia_can_run("turing", architecture) && has_tensor_cores_of_turing(device_name)) return "turing";
  return nvidia_can_run("dp4a", architecture) ? "dp4a" : "";
}

}  // namespace kiln::runtime
