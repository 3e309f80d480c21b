// im2col, col2im and convgemm against their definitions. The numbers are small integers, so the sums are exact.
#include "runtime/probes.hpp"
#include "runtime/trace.hpp"
#include "support/reference.hpp"

namespace kiln::test {
namespace {

struct Direction {
  int64_t size, taps, pad = 0, stride = 1, dilation = 1;

  [[nodiscard]] int64_t positions() const {
    return std::max<int64_t>(size + 2 * pad - dilation * (taps - 1) - 1, 0) / stride + 1;
  }
};

struct Layer {
  int64_t channels;
  Direction h, w;
  KernelMode mode = KernelMode::cross_correlation;

  [[nodiscard]] int64_t pixels() const { return channels * h.size * w.size; }
  [[nodiscard]] int64_t positions() const { return h.positions() * w.positions(); }
  [[nodiscard]] int64_t taps() const { return channels * h.taps * w.taps; }

  // Where an element of the patches comes from, or -1 in the padding.
  [[nodiscard]] int64_t pixel_of(int64_t element) const {
    const int64_t position = element % positions(), row = element / positions(), each = h.taps * w.taps;
    const int64_t tap = mode == KernelMode::convolution ? each - 1 - row % each : row % each;
    const int64_t y = position / w.positions() * h.stride + tap / w.taps * h.dilation - h.pad;
    const int64_t x = position % w.positions() * w.stride + tap % w.taps * w.dilation - w.pad;
    return y < 0 || y >= h.size || x < 0 || x >= w.size ? -1 : (row / each * h.size + y) * w.size + x;
  }

  [[nodiscard]] Values patches_of(const Values& images, int64_t count = 1) const {
    Values patches;
    for (int64_t image = 0; image < count; ++image) {
      for (int64_t i = 0; i < positions() * taps(); ++i)
        patches.push_back(pixel_of(i) < 0 ? 0 : images[image * pixels() + pixel_of(i)]);
    }
    return patches;
  }

  void run(auto routine, Device& device, const auto&... rest) const {
    routine(device.queue, mode, channels, h.size, w.size, h.taps, w.taps, h.pad, w.pad, h.stride, w.stride, h.dilation,
            w.dilation, rest..., Dependencies());
  }
};

void for_each_layer(const std::function<void(const Layer&)>& check) {
  for (Layer layer : {Layer{1, {1, 1}, {1, 1}}, Layer{3, {9, 3, 1}, {12, 3, 1}},
                      Layer{2, {17, 4, 2, 3}, {11, 2, 0, 1, 3}}, Layer{19, {30, 3, 0, 1, 2}, {27, 5, 3, 2, 2}},
                      Layer{2, {3, 5}, {4, 2, 7, 5}}, Layer{40, {7, 1}, {7, 1}}, Layer{0, {4, 2}, {4, 2}}}) {
    for (const KernelMode mode : {KernelMode::cross_correlation, KernelMode::convolution}) {
      layer.mode = mode;
      CAPTURE(layer.channels, layer.h.size, mode);
      check(layer);
    }
  }
}

void check_convgemm(Device& device, Type type, const Layer& layer, int64_t kernel_count, int64_t image_count) {
  CAPTURE(kernel_count, image_count);
  Random random;
  const Values pixels = random.integers(type, layer.pixels() * image_count);
  const Values weights = random.integers(type, layer.taps() * kernel_count);
  const Array images(device, type, pixels, {.offset = 1}), kernels(device, type, weights, {.offset = 3});
  const Array maps = Array::blank(device, type, Shape::vector(layer.positions() * kernel_count * image_count));
  layer.run(blas::convgemm, device, kernel_count, image_count, images, kernels, maps);

  Values repeated, sums;
  for (int64_t image = 0; image < image_count; ++image) repeated.insert(repeated.end(), weights.begin(), weights.end());
  for (const Expected& sum :
       reference::gemm(type, {layer.positions(), kernel_count, layer.taps()}, 1, layer.patches_of(pixels, image_count),
                       repeated, 0, Values(maps.shape().rows))) {
    sums.push_back(rounded(type, sum.value));
  }
  CHECK(maps.holds_exactly(sums));
}

}  // namespace

TEMPLATE_TEST_CASE("im2col and col2im", "[images]", float, double, ComplexFloat, ComplexDouble, Half) {
  const Type type = *type_of<TestType>();
  Device device(each_schedule());
  device.require(type);
  Random random;
  for_each_layer([&](const Layer& layer) {
    Values pixels = random.integers(type, layer.pixels());
    const Values added = random.integers(type, layer.positions() * layer.taps());
    const Array image(device, type, pixels, {.offset = 1});
    const Array patches = Array::blank(device, type, Shape::vector(std::ssize(added)), {.offset = 3});
    layer.run(blas::im2col, device, image, patches);
    CHECK(patches.holds_exactly(layer.patches_of(pixels)));

    layer.run(blas::col2im, device, Array(device, type, added), image);
    for (int64_t i = 0; i < std::ssize(added); ++i) {
      if (layer.pixel_of(i) >= 0) pixels[layer.pixel_of(i)] += added[i];
    }
    CHECK(image.holds_exactly(pixels));
  });
}

TEMPLATE_TEST_CASE("convgemm", "[images]", float, double, Half) {
  Device device(each_schedule());
  device.require(*type_of<TestType>());
  for_each_layer([&](const Layer& layer) {
    check_convgemm(device, *type_of<TestType>(), layer, 1, 1);
    check_convgemm(device, *type_of<TestType>(), layer, 37, 3);
  });
}

TEST_CASE("convgemm on weak devices", "[images][weak]") {
  Device device(each_weak_device());
  check_convgemm(device, Type::float32, {5, {19, 3, 1}, {14, 3, 1, 2}}, 9, 2);
}

TEST_CASE("convgemm stores no patches", "[images][workspace]") {
  const ScopedEnvironment environment{{"KILN_MAX_WORKSPACE", "4M"}};
  Device device(each_schedule());
  if (device.is_slow()) skip("this schedule is too slow on this device");
  const runtime::Trace trace;
  check_convgemm(device, Type::float32, {16, {100, 3, 1}, {100, 3, 1}}, 2, 1);  // whose patches take 5.5 MiB
  CHECK(trace.launches().size() <= 2);                                          // the second adds up a split sum
}

TEST_CASE("the routines on images refuse bad sizes and overlaps", "[images][bad input]") {
  Device device;
  const Array image(device, Type::float32, Values(16, 1), {.guard = 0}),
      patches(device, Type::float32, Values(36, 2), {.guard = 0});
  const auto refuses = [&](std::string_view message, const Layer& layer, const Address& to) {
    return throws(message, [&] { layer.run(blas::im2col, device, image, to); });
  };
  CHECK(refuses("sim2col: stride_w is 0, but must be from 1", {1, {4, 2}, {4, 2, 0, 0}}, patches.address()));
  CHECK(refuses("pad_h is -1", {1, {4, 2, -1}, {4, 2}}, patches.address()));
  CHECK(refuses("the span of kernel_h is", {1, {4, 1 << 20, 0, 1, 1 << 20}, {4, 2}}, patches.address()));
  CHECK(refuses("the number of positions is", {1, {1 << 20, 1}, {1 << 20, 1}}, patches.address()));
  CHECK(refuses("image needs 32 elements", {2, {4, 2}, {4, 2}}, patches.address()));
  CHECK(refuses("patches needs 100 elements", {1, {4, 2, 1}, {4, 2, 1}}, patches.address()));
  CHECK(refuses("image overlaps patches", {1, {4, 1}, {4, 1}}, image.address()));
  CHECK(patches.is_unchanged());
}

}  // namespace kiln::test
