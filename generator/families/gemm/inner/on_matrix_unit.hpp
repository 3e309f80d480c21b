// The inner kernel for any matrix unit whose instructions are given as data. Each unit makes a descriptor of it.
#pragma once

#include "generator/families/gemm/inner/gpu.hpp"

namespace kiln::generator::inner {

// For writing down fragments.
constexpr Bits lane(int first, int count) { return {Bits::lane, first, count}; }
constexpr Bits element(int first, int count) { return {Bits::element, first, count}; }
constexpr Index index(Bits lowest, Bits next = {}, Bits highest = {}) { return {{lowest, next, highest}}; }

namespace on_unit {

int group_size(const GemmTile& tile);
std::int64_t local_bytes(const GemmTile& tile, Format format);
bool takes(const GemmTile& tile, Format format);
std::vector<Knob> knobs(GemmTile& tile, Type type);
std::string flaw(const GemmTile& tile, Type type);
GemmTile first_tile(const InnerKernel& inner, int m, int n, Type type);
void write(Writer& out, const GemmKernel& kernel);

}  // namespace on_unit

// A chip with instructions for both narrow and wide types has two kernels, so the second needs a `name` of its own.
constexpr InnerKernel on_matrix_unit(const MatrixUnit& unit, std::string_view name = {}) {
  const bool is_for_narrow_types = is_narrow(unit.instructions.front().factors);
  return {.name = name.empty() ? unit.name : name,
          .factors = is_for_narrow_types ? InnerKernel::Factors::native : InnerKernel::Factors::plain,
          .unit = &unit,
          .group_size = on_unit::group_size,
          .local_bytes = on_unit::local_bytes,
          .takes = on_unit::takes,
          .knobs = on_unit::knobs,
          .flaw = on_unit::flaw,
          .first_tile = on_unit::first_tile,
          .write = on_unit::write};
}

}  // namespace kiln::generator::inner
