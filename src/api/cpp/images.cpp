// The routines on images in the C++ API. The lengths of their operands follow from a dozen sizes.
#include <kiln/blas.hpp>

#include "api/cpp/matrix_call.hpp"
#include "routines/convolution.hpp"

namespace kiln::blas {
namespace {

using namespace api;
using generator::Axis;
using generator::max_patch_extent;
using generator::Patches;
using std::int64_t;

class ImageCall : public MatrixCall {
 public:
  ImageCall(const Names& names, Type type, const Queue& queue, const Dependencies& dependencies, KernelMode mode,
            int64_t channels, const Axis& down, const Axis& across)
      : MatrixCall(names, type, queue, Layout::column_major, dependencies),
        patches{channels, down, across, mode == KernelMode::convolution} {
    require_enum("mode", mode, KernelMode::convolution);
    require_within("channels", "", channels, 0);
    check("height", "_h", down);
    check("width", "_w", across);
    require_within("the number of positions", "", patches.rows(), 1);
    require_within("the number of taps", "", patches.taps(), 1);
    require_within("the number of taps in all channels", "", patches.columns(), 0);
  }

  void require_within(const char* name, const char* suffix, int64_t size, int64_t least) const {
    if (size < least || size > max_patch_extent)
      refuse(CL_INVALID_VALUE, "{}{} is {}, but must be from {} to {}", name, suffix, size, least, max_patch_extent);
  }

  struct Array {
    const char* name;
    VectorView view;
    int64_t length;
  };
  template <class InOrOut>
  [[nodiscard]] Array array(const char* name, const InOrOut& address, std::initializer_list<int64_t> extents) const {
    int64_t length = 1;
    for (const int64_t extent : extents) length = reach(name, 0, length, extent);
    return {name, vector(name, address, length, 1, 0), length};
  }
  template <class InOrOut>
  [[nodiscard]] Array images(const char* name, const InOrOut& address, int64_t count = 1) const {
    return array(name, address, {count, patches.channels, patches.down.size, patches.across.size});
  }

  void require_apart(const Array& input, const Array& output) const {
    MatrixCall::require_apart(input.name, as_row(input.view, input.length), output.name,
                              as_row(output.view, output.length));
  }

  const Patches patches;

 private:
  void check(const char* size, const char* suffix, const Axis& axis) const {
    require_within(size, "", axis.size, 1);
    require_within("kernel", suffix, axis.taps, 1);
    require_within("pad", suffix, axis.pad, 0);
    require_within("stride", suffix, axis.stride, 1);
    require_within("dilation", suffix, axis.dilation, 1);
    require_within(size, " with its padding", axis.padded(), 1);
    require_within("the span of kernel", suffix, axis.span(), 1);
  }
};

}  // namespace

Event im2col(const Queue& queue, KernelMode mode, int64_t channels, int64_t height, int64_t width, int64_t kernel_h,
             int64_t kernel_w, int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
             int64_t dilation_w, In image, Out patches, const Dependencies& dependencies) {
  ImageCall call(names_of("im2col"), image.type, queue, dependencies, mode, channels,
                 {height, kernel_h, pad_h, stride_h, dilation_h}, {width, kernel_w, pad_w, stride_w, dilation_w});
  const auto from = call.images("image", image);
  const auto to = call.array("patches", patches, {call.patches.rows(), call.patches.columns()});
  call.require_apart(from, to);
  routines::im2col(call, call.patches, from.view, to.view);
  return call.finish();
}

Event col2im(const Queue& queue, KernelMode mode, int64_t channels, int64_t height, int64_t width, int64_t kernel_h,
             int64_t kernel_w, int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
             int64_t dilation_w, In patches, Out image, const Dependencies& dependencies) {
  ImageCall call(names_of("col2im"), image.type, queue, dependencies, mode, channels,
                 {height, kernel_h, pad_h, stride_h, dilation_h}, {width, kernel_w, pad_w, stride_w, dilation_w});
  const auto from = call.array("patches", patches, {call.patches.rows(), call.patches.columns()});
  const auto to = call.images("image", image);
  call.require_apart(from, to);
  routines::col2im(call, call.patches, from.view, to.view);
  return call.finish();
}

Event convgemm(const Queue& queue, KernelMode mode, int64_t channels, int64_t height, int64_t width, int64_t kernel_h,
               int64_t kernel_w, int64_t pad_h, int64_t pad_w, int64_t stride_h, int64_t stride_w, int64_t dilation_h,
               int64_t dilation_w, int64_t kernel_count, int64_t image_count, In images, In kernels, Out maps,
               const Dependencies& dependencies) {
  ImageCall call(names_of("convgemm"), images.type, queue, dependencies, mode, channels,
                 {height, kernel_h, pad_h, stride_h, dilation_h}, {width, kernel_w, pad_w, stride_w, dilation_w});
  call.require_within("kernel_count", "", kernel_count, 0);
  call.require_within("image_count", "", image_count, 0);
  call.set_empty(kernel_count == 0 || image_count == 0);
  const auto inputs = call.images("images", images, image_count);
  const auto weights = call.array("kernels", kernels, {kernel_count, call.patches.columns()});
  const auto outputs = call.array("maps", maps, {image_count, kernel_count, call.patches.rows()});
  call.require_apart(inputs, outputs);
  call.require_apart(weights, outputs);
  routines::convgemm(call, call.patches, kernel_count, image_count, inputs.view, weights.view, outputs.view);
  return call.finish();
}

}  // namespace kiln::blas
