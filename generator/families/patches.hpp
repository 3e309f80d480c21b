// The patches of an image, as a matrix: a row for each position of a kernel, and a column for each of its taps in each
// channel. im2col stores that matrix, col2im adds one back onto an image, and GEMM can read it without storing it.
//
// An image is its channels one after another, each of them row by row.
#pragma once

#include "generator/fingerprint.hpp"
#include "generator/runs.hpp"
#include "generator/writer.hpp"

namespace kiln::generator {

// Kernels count patches, taps and the places on an axis in 32 bits.
inline constexpr std::int64_t max_patch_extent = (std::int64_t{1} << 31) - 1;

struct Axis {
  std::int64_t size = 1;  // of the image
  std::int64_t taps = 1;
  std::int64_t pad = 0;  // zeros at each end
  std::int64_t stride = 1;
  std::int64_t dilation = 1;

  [[nodiscard]] std::int64_t padded() const { return size + 2 * pad; }
  [[nodiscard]] std::int64_t span() const { return dilation * (taps - 1) + 1; }
  // A kernel that is longer than the padded image still has one.
  [[nodiscard]] std::int64_t positions() const { return std::max<std::int64_t>(padded() - span(), 0) / stride + 1; }
};

struct Patches {
  std::int64_t channels = 1;
  Axis down{};
  Axis across{};
  bool is_flipped = false;  // the taps of each channel come in reverse
  // For GEMM on a block of the matrix: where that starts.
  std::int64_t first_row = 0;
  std::int64_t first_column = 0;

  [[nodiscard]] std::int64_t rows() const { return down.positions() * across.positions(); }
  [[nodiscard]] std::int64_t taps() const { return down.taps * across.taps; }
  [[nodiscard]] std::int64_t columns() const { return channels * taps(); }
  [[nodiscard]] std::int64_t image_size() const { return channels * down.size * across.size; }
};

// The parameters of patches/geometry.cl.
template <class List>
void list_patches(List& list, const Patches& patches) {
  for (const auto& [name, axis] : {std::pair{Name("down"), patches.down}, {Name("across"), patches.across}}) {
    list.integer(name + "_size", axis.size);
    list.integer(name + "_taps", axis.taps);
    list.integer(name + "_pad", axis.pad);
    list.integer(name + "_stride", axis.stride);
    list.integer(name + "_dilation", axis.dilation);
    list.integer(name + "_positions", axis.positions());
  }
  list.integer("is_flipped", patches.is_flipped);
}

// A task is one patch of im2col, or one pixel of col2im, in one channel.
struct PatchCopyKernel : Runs {
  Type type = Type::float32;
  bool to_image = false;

  [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_of(*this, type, to_image, group_size, run); }
  [[nodiscard]] std::int64_t groups(const Patches& patches) const {
    return groups_for(to_image ? patches.image_size() : patches.channels * patches.rows());
  }
};

struct PatchCopyArguments {
  Patches patches{};
  Memory image{};
  Memory matrix{};  // column-major, with no padding
};

template <class List>
void list_operands(List& list, const PatchCopyKernel& kernel, const PatchCopyArguments& arguments) {
  list.integer("channels", arguments.patches.channels);
  list_patches(list, arguments.patches);
  list_memory(list, "pixels", kernel.type, kernel.to_image ? Access::write : Access::read, arguments.image);
  list_memory(list, "matrix", kernel.type, kernel.to_image ? Access::read : Access::write, arguments.matrix);
}

GeneratedKernel generate(const PatchCopyKernel& kernel);

}  // namespace kiln::generator
