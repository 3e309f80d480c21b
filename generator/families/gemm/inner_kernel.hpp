// An inner kernel is one way to multiply a tile of GEMM: by FMA, by packed panels, or on some vendor's matrix unit.
//
// Each has one descriptor, in inner/. The generator, the planner, the reader of profiles and the tuner all go by the
// descriptor, and none asks which kernel it has.
#pragma once

#include <cstdint>
#include <limits>
#include <vector>

#include "generator/families/gemm/format.hpp"
#include "generator/families/gemm/matrix_unit.hpp"
#include "generator/knob.hpp"

namespace kiln::generator {

class Writer;
struct GemmKernel;
struct GemmTile;

// The part of C that one task computes.
struct Block {
  int m;
  int n;
};

struct InnerKernel {
  enum class Factors {
    plain,    // only the type of the sums
    widened,  // narrow types too, which it widens as it reads them, and the patches of an image
    // Only narrow types and the compute modes, which its matrix unit multiplies as they are. It takes aligned lines, so
    // other factors are repacked for it. Profiles describe its tiles for halves.
    native,
  };

  // What a device must have, beside room for the group and its local memory.
  struct Needs {
    int least_ptx_architecture = 0;
    int most_ptx_architecture = std::numeric_limits<int>::max();
    bool double_precision = false;
    bool hidden_ptx = false;  // instructions that the driver loads but its compiler does not know
  };

  std::string_view name;  // in profiles and labels
  Factors factors = Factors::widened;
  Needs needs{};
  // If the kernel is that for instructions which are given as data. Only a device that has the unit can run it.
  const MatrixUnit* unit = nullptr;
  // The CPU schedule: a group is one item, which packs panels of A and B into the workspace whatever their layout, and
  // keeps unfinished sums in C.
  bool is_for_cpu = false;
  // A group stays on its compute unit and takes one task after another. It is slower to start than others.
  bool is_persistent = false;
  std::int64_t scratch_bytes = 0;  // in the workspace, for each persistent group
  // Masked factors and a masked output get a variant each, where one for both would run out of registers.
  bool has_variant_for_each_mask = false;
  bool can_mirror = false;  // it reads a whole symmetric factor from its triangle
  // Not 0 if it can add up the parts of a split k itself, in the same launch.
  int counters_for_block = 0;

  int (*group_size)(const GemmTile&) = nullptr;
  std::int64_t (*local_bytes)(const GemmTile&, Format) = [](const GemmTile&, Format) { return std::int64_t{0}; };
  // Whether it has an instruction for these factors, and whether this tile can take native ones without a repack.
  bool (*takes)(const GemmTile&, Format) = [](const GemmTile&, Format) { return true; };
  bool (*reads_unaligned)(const GemmTile&, Format) = [](const GemmTile&, Format) { return false; };

  // Not null if each launch chooses its block: any multiple of the grain that has no more rows than its columns allow.
  Block (*block_grain)(Format) = nullptr;
  int (*most_block_m)(const GemmTile&, Format, int block_n) = nullptr;

  // The sizes that a profile chooses, those that follow from them, and the rule beyond their ranges that they break.
  std::vector<Knob> (*knobs)(GemmTile&, Type) = nullptr;
  void (*complete)(GemmTile&) = [](GemmTile&) {};
  std::string (*flaw)(const GemmTile&, Type) = nullptr;
  // Where `kiln tune` starts its search for a tile of m x n on a GPU. Null if it does not tune this kernel so.
  GemmTile (*first_tile)(const InnerKernel&, int m, int n, Type) = nullptr;

  // Its constants and its files of kernels_cl/gemm, after the output and the epilogue.
  void (*write)(Writer&, const GemmKernel&) = nullptr;

  [[nodiscard]] bool is_native() const { return factors == Factors::native; }
  [[nodiscard]] bool chooses_blocks() const { return block_grain != nullptr; }
};

namespace inner {

extern const InnerKernel panels, direct, local, mma, narrow_mma, wgmma;
extern const InnerKernel turing, a100, rdna3, rdna4, cdna1, cdna2, cdna3, dpas8, dpas16;
extern const InnerKernel cdna1_wide, cdna2_wide, cdna3_wide, dp4a, sdot4, dot4;
inline constexpr std::array all{&panels, &direct,     &local,      &mma,        &narrow_mma, &wgmma, &turing,
                                &rdna3,  &rdna4,      &cdna1,      &cdna2,      &cdna3,      &dpas8, &dpas16,
                                &a100,   &cdna1_wide, &cdna2_wide, &cdna3_wide, &dp4a,       &sdot4, &dot4};

// The one that multiplies factors of this type on the unit of that name, or null.
inline const InnerKernel* on_unit_named(std::string_view name, Type factors) {
  const auto found = std::ranges::find_if(all, [&](const InnerKernel* inner) {
    return inner->unit != nullptr && inner->unit->name == name && inner->unit->instruction_for(factors) != nullptr;
  });
  return found != all.end() ? *found : nullptr;
}

}  // namespace inner

// Native factors stay within these limits, which are those of Hopper's copy engine. Larger ones are split or repacked.
inline constexpr std::int64_t max_native_side = 1 << 28;
inline constexpr std::int64_t max_native_stride_bytes = (std::int64_t{1} << 40) - 1;

// The elements in one 16-byte access.
constexpr int pack_size(Type type) { return 16 / size_of(type); }

// A group takes m x n of C at a time and steps through the depth by k. Each worker of the group (a warp on a matrix
// unit, the register tile on a CPU, else an item) holds worker_m x worker_n sums.
struct GemmTile {
  const InnerKernel* inner = &inner::direct;
  int m = 4;
  int n = 4;
  int k = 4;
  int worker_m = 4;
  int worker_n = 4;
  int stages = 2;       // tiles of A and B in local memory
  int vector = 1;       // on a CPU: the reals in a register
  int depth_warps = 1;  // the warps that share a worker's sums, each with a part of every stage

  [[nodiscard]] int workers() const { return (m / worker_m) * (n / worker_n) * depth_warps; }
  [[nodiscard]] int group_size() const { return inner->group_size(*this); }
  [[nodiscard]] std::int64_t local_bytes(Format format) const { return inner->local_bytes(*this, format); }
  [[nodiscard]] bool takes(Format format) const { return inner->takes(*this, format); }
  [[nodiscard]] bool reads_unaligned(Format format) const { return inner->reads_unaligned(*this, format); }
  bool operator==(const GemmTile&) const = default;
};

}  // namespace kiln::generator
