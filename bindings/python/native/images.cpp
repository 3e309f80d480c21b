// im2col, col2im and convgemm, whose arrays have an axis for each size.
#include <kiln/blas/images.hpp>

#include "generator/families/patches.hpp"
#include "module.hpp"

namespace kiln::python {
namespace {

using generator::max_patch_extent;

// The package passes pad, stride, dilation and flip as one tuple.
struct Geometry : generator::Patches {
  Geometry(const ArrayCall& call, const Operand& images, std::array<int64_t, 2> taps, Given options) {
    const auto pad = pair_of(call, "pad", options[0], 0), stride = pair_of(call, "stride", options[1], 1),
               dilation = pair_of(call, "dilation", options[2], 1);
    channels = images.axes[images.rank() - 3].size;
    down = {images.rows().size, taps[0], pad[0], stride[0], dilation[0]};
    across = {images.columns().size, taps[1], pad[1], stride[1], dilation[1]};
    is_flipped = static_cast<bool>(nb::bool_(nb::object(options[3])));
    for (const generator::Axis& axis : {down, across}) {
      if (axis.size == 0 || axis.taps == 0 || axis.span() > axis.padded() || axis.padded() > max_patch_extent) {
        call.refuse("an axis of {} has {} pixels with its padding, and the kernel spans {}, so it has no position",
                    images.name, axis.padded(), axis.span());
      }
    }
  }

  // One number serves both axes.
  static std::array<int64_t, 2> pair_of(const ArrayCall& call, const char* name, nb::handle given, int64_t least) {
    const bool is_pair = nb::isinstance<nb::tuple>(given) || nb::isinstance<nb::list>(given);
    if (is_pair && nb::len(given) != 2) call.refuse("{} has {} numbers, but must have 2", name, nb::len(given));
    std::array<int64_t, 2> pair{};
    for (std::size_t axis = 0; int64_t & size : pair) {
      size = size_of(call, name, is_pair ? nb::object(given[axis++]) : nb::borrow(given));
      if (size < least || size > max_patch_extent)
        call.refuse("{} is {}, but must be from {} to {}", name, size, least, max_patch_extent);
    }
    return pair;
  }

  [[nodiscard]] auto arguments() const {
    return std::tuple(is_flipped ? KernelMode::convolution : KernelMode::cross_correlation, channels, down.size,
                      across.size, down.taps, across.taps, down.pad, across.pad, down.stride, across.stride,
                      down.dilation, across.dilation);
  }
};

Operand& of_rank(const ArrayCall& call, Operand& array, int rank) {
  if (array.rank() != rank)
    call.refuse("{} has shape {}, but must have {} axes", array.name, text_of(array.shape()), rank);
  return array;
}

Address pixels(ArrayCall& call, Operand& array) { return dense(call, array).address(); }

constexpr Types pixel_types = precisions | Type::float16;

nb::object im2col(ArrayCall& call, Given given_patches, Given given_image, Given kernel_shape, Given options) {
  Operand& image = of_rank(call, call.input("image", given_image, pixel_types, Form::matrices), 3);
  const Geometry geometry(call, image, Geometry::pair_of(call, "kernel_shape", kernel_shape, 1), options);
  Operand& patches = call.result("patches", given_patches, {image.type, {geometry.columns(), geometry.rows()}});
  call.run(blas::im2col, geometry.arguments(), pixels(call, image), pixels(call, patches));
  return call.finish(patches);
}

nb::object col2im(ArrayCall& call, Given given_image, Given given_patches, Given kernel_shape, Given options) {
  Operand& patches = call.input("patches", given_patches, pixel_types, Form::matrix);
  Operand& image = of_rank(call, call.output("image", given_image, patches.type, Form::matrices), 3);
  const Geometry geometry(call, image, Geometry::pair_of(call, "kernel_shape", kernel_shape, 1), options);
  call.require_shape(patches, {geometry.columns(), geometry.rows()});
  call.run(blas::col2im, geometry.arguments(), pixels(call, patches), pixels(call, image));
  return call.finish(image);
}

nb::object convgemm(ArrayCall& call, Given given_maps, Given given_images, Given given_kernels, Given options) {
  Operand& images = of_rank(call, call.input("images", given_images, reals | Type::float16, Form::matrices), 4);
  Operand& kernels = of_rank(call, call.input("kernels", given_kernels, images.type, Form::matrices), 4);
  const Geometry geometry(call, images, {kernels.rows().size, kernels.columns().size}, options);
  const int64_t image_count = images.length(), kernel_count = kernels.length();
  call.require_shape(kernels, {kernel_count, geometry.channels, geometry.down.taps, geometry.across.taps});
  const Shape shape{image_count, kernel_count, geometry.down.positions(), geometry.across.positions()};
  Operand& maps = call.result("maps", given_maps, {images.type, shape});
  call.run(blas::convgemm, geometry.arguments(), kernel_count, image_count, pixels(call, images), pixels(call, kernels),
           pixels(call, maps));
  return call.finish(maps);
}

}  // namespace

void define_images(nb::module_& module) {
  define(module, "im2col", im2col);
  define(module, "col2im", col2im);
  define(module, "convgemm", convgemm);
}

}  // namespace kiln::python
