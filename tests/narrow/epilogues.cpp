// Formulas that follow GEMM.
#include <kiln/fused.hpp>

#include "runtime/probes.hpp"
#include "runtime/trace.hpp"
#include "support/reference.hpp"

namespace kiln::test {
namespace {

using fused::Epilogue, fused::InOut, fused::per_column, fused::per_element, fused::per_row;
using Vector = fused::In;
using reference::Sizes;

const auto& layer() {
  static const auto kernel = fused::define("layer(c, bias, slope, gain, skip)",
                                           [](InOut c, Vector bias, fused::Real slope, Vector gain, Vector skip) {
                                             const fused::Value biased = c + bias;
                                             c = select(real(biased) > 0, biased, slope * biased) * gain + skip;
                                           });
  return kernel;
}

struct LayerCase {
  Sizes sizes;
  Layout layout = Layout::column_major;
  int64_t batch = 1;
};

// On small integers, so that only the last rounding is inexact. The bias is in half and differs between entries.
Verdict runs_layer(Device& device, Type type, const LayerCase& which) {
  const auto [m, n, k] = which.sizes;
  Random random;
  const auto array = [&](Type held, Shape shape) {
    shape = shape.batched(which.batch, 8 - shape.extent() % 8);
    return Array(device, held, shape, random.integers(held, shape.count()));
  };
  const auto matrix = [&](int64_t rows, int64_t columns) {
    return array(type, Shape::matrix(rows, columns, which.layout));
  };
  const Array a = matrix(m, k), b = matrix(k, n), c = matrix(m, n), skip = matrix(m, n);
  const Array bias = array(Type::float16, Shape::vector(m)), gain = array(Type::float32, Shape::vector(n));
  const Values biases = bias.read(), gains = gain.read(), skips = skip.read();
  Values expected;
  for (int64_t i = 0;
       const Expected& product : reference::gemm(type, which.sizes, 2, a.read(), b.read(), -1, c.read())) {
    const Number biased = product.value + biases[i / (m * n) * m + i % m];
    expected.push_back(rounded(type, (biased.real() > 0 ? biased : biased / 4.0L) * gains[i / m % n] + skips[i]));
    ++i;
  }

  const auto ld = [](const Array& of) { return of.shape().ld(); };
  const auto stride = [](const Array& of) { return of.shape().batch_stride; };
  const Epilogue epilogue(
      layer(), {per_row(bias, stride(bias)), 0.25, per_column(gain), per_element(skip, ld(skip), stride(skip))});
  if (which.batch == 1) {
    blas::fused_gemm(device.queue, which.layout, Op::none, Op::none, m, n, k, 2, a, ld(a), b, ld(b), -1, c, ld(c),
                     epilogue);
  } else {
    blas::fused_gemm_batch(device.queue, which.layout, Op::none, Op::none, m, n, k, 2, a, ld(a), stride(a), b, ld(b),
                           stride(b), -1, c, ld(c), stride(c), which.batch, epilogue);
  }
  return c.holds_exactly(expected);
}

}  // namespace

KILN_TYPED_CASE(epilogue_case, "an epilogue reaches every element once", "[epilogue]", float, ComplexDouble, Half) {
  Device device(each_schedule());
  device.require(type);
  for (const Layout layout : {Layout::column_major, Layout::row_major}) {
    for (const Sizes sizes : {Sizes{29, 31, 40}, {32, 24, 450}, {9, 1, 8}, {5, 7, 0}, {3, 4, 20'000}}) {
      CAPTURE(layout, sizes.m, sizes.n, sizes.k);
      CHECK(runs_layer(device, type, {sizes, layout}));
    }
    CHECK(runs_layer(device, type, {{29, 31, 40}, layout, 3}));
  }
  CHECK(runs_layer(device, type, {{8, 5, 8}, Layout::column_major, 300}));
}

TEST_CASE("an epilogue follows a product on a matrix unit", "[epilogue][matrix unit]") {
  const ScopedEnvironment environment{{"KILN_MATRIX_UNIT", "rdna4"}};
  Device device(Configuration::gpu);
  if (!device.capabilities().fast_local_memory) skip("a matrix unit needs local memory");
  const runtime::Trace trace;
  CHECK(runs_layer(device, Type::float16, {{61, 15, 40}, Layout::column_major, 3}));
  CHECK(trace.launches().back().source.label.starts_with("hgemm rdna4"));
}

TEST_CASE("an epilogue takes no launch of its own", "[epilogue]") {
  Device device;
  const runtime::Trace trace;
  CHECK(runs_layer(device, device.capabilities().cpu_schedule ? Type::float32 : Type::float16, {{2048, 1024, 8}}));
  CHECK(trace.launches().size() == 1);
}

TEST_CASE("an epilogue can be a smooth activation", "[epilogue]") {
  Device device;
  const Array a(device, Type::float32, {-30, -1, 0.5, 100}), one(device, Type::float32, {1});
  const Array c = Array::blank(device, Type::float32, Shape::vector(4));
  const auto activation = fused::define([](InOut x) { x = x / (1 + exp(-x)) + tanh(x); });
  blas::column_major::fused_gemm(device.queue, Op::none, Op::none, 4, 1, 1, 1, a, 4, one, 1, 0, c, 4,
                                 Epilogue(activation));
  Expectation expected;
  for (const Real x : {-30.0, -1.0, 0.5, 100.0})
    expected.push_back(nearly(Type::float32, x / (1 + std::exp(-x)) + std::tanh(x), 8));
  CHECK(c.holds(expected));
}

// NVIDIA's kernels have code of their own for these, which takes only blocks of whole chunks.
TEST_CASE("a light epilogue adds a bias and a residual to 16-bit products", "[epilogue]") {
  const ScopedEnvironment environment{{"KILN_DISABLE", GENERATE("", "wgmma")}};
  Device device;
  const Type type = GENERATE(Type::float16, Type::bfloat16);
  const auto residual = fused::define([](InOut c, Vector bias, Vector old) { c = 2 * (c + bias) - old; });
  for (const Sizes sizes : {Sizes{32, 1, 8}, {96, 77, 16}, {200, 40, 16}, {2080, 1031, 16}}) {
    const auto [m, n, k] = sizes;
    CAPTURE(type, sizes.m, sizes.n, sizes.k);
    Random random;
    const auto array = [&](Type held, int64_t rows, int64_t columns) {
      return Array(device, held, Shape::matrix(rows, columns), random.integers(held, rows * columns));
    };
    const Array a = array(type, m, k), b = array(type, k, n), c = array(type, m, n), bias = array(Type::float32, m, 1);
    const Values biases = bias.read(), old = c.read();
    Values expected;
    for (int64_t i = 0; const Expected& product : reference::gemm(type, sizes, -1, a.read(), b.read(), 0, old)) {
      expected.push_back(2.0L * (product.value + biases[i % m]) - old[i]);
      ++i;
    }
    blas::column_major::fused_gemm(device.queue, Op::none, Op::none, m, n, k, -1, a, m, b, k, 0, c, m,
                                   Epilogue(residual, {per_row(bias), per_element(c, m)}));
    CHECK(c.holds_exactly(expected));
  }
}

TEST_CASE("an epilogue turns int8 products into floating-point numbers", "[epilogue]") {
  Device device(each_schedule());
  const auto dequantise =
      fused::define([](InOut c, Vector scale, Vector bias, Vector old) { c = c * scale + bias + old; });
  for (const Type output : {Type::float32, Type::float16, Type::bfloat16}) {
    for (const Sizes sizes : {Sizes{29, 31, 40}, {128, 128, 16}, {5, 7, 0}, {3, 4, 20'000}}) {
      const auto [m, n, k] = sizes;
      CAPTURE(output, sizes.m, sizes.n, sizes.k);
      Random random;
      const auto array = [&](Type held, Shape shape) {
        return Array(device, held, shape, random.integers(held, shape.count()));
      };
      const Array a = array(Type::int8, Shape::matrix(m, k)), b = array(Type::int8, Shape::matrix(k, n));
      const Array c = array(output, Shape::matrix(m, n)), bias = array(Type::float16, Shape::vector(n));
      const Array scale(device, Type::float32, {1.0 / 64});
      const Values biases = bias.read(), old = c.read();
      Values expected;
      for (int64_t i = 0; const Expected& product : reference::gemm(Type::int8, sizes, 2, a.read(), b.read(), 0, old)) {
        expected.push_back(rounded(output, product.value / 64.0L + biases[i / m] + old[i]));
        ++i;
      }
      const int64_t ldc = c.shape().ld();
      blas::column_major::fused_gemm(
          device.queue, Op::none, Op::none, m, n, k, 2, a, a.shape().ld(), b, b.shape().ld(), 0, c, ldc,
          Epilogue(dequantise, {fused::per_entry(scale), per_column(bias), per_element(c, ldc)}));
      CHECK(c.holds_exactly(expected));
    }
  }
}

TEST_CASE("a recorded epilogue is built ahead", "[epilogue][manifest]") {
  const TemporaryFolder folder;
  const std::string file = folder.file("manifest");
  {
    const ScopedEnvironment environment{{"KILN_RECORD", file}};
    Device device;
    CHECK(runs_layer(device, Type::float32, {{29, 31, 40}}));
  }
  Device device;
  prepare(device.queue, contents_of(file));
  CHECK(builds_during([&] { CHECK(runs_layer(device, Type::float32, {{3, 4, 20'000}})); }) == Builds{});
  CHECK(throws("\"sgemv\" takes no epilogue", [&] {
    prepare(device.queue,
            "epilogue sgemv 1 arithmetic(s) fused(d d) vector(s 0) negate(0) store(0 1)\n"
            "epilogue sgemv 1 arithmetic(s) fused(s s) vector(s 0) negate(0) store(0 1)");
  }));
}

// On PoCL, saving a kernel launches it with no operands.
TEST_CASE("a kernel with an epilogue can be saved to the disk cache", "[epilogue][cache]") {
  const ScopedCache cache;
  Device device(each_schedule());
  CHECK(runs_layer(device, Type::float32, {{29, 31, 40}}));
  CHECK_FALSE(std::filesystem::is_empty(cache.path()));
}

TEST_CASE("a wrong epilogue is refused", "[epilogue][bad input]") {
  Device device;
  const Values ones(4, 1);
  const Array a(device, Type::float32, ones), c(device, Type::float32, ones), bytes(device, Type::int8, ones);
  const Array tight(device, Type::float32, {1}, {.guard = 0});
  const auto refuses = [&](std::string_view message, const Epilogue& epilogue, const Array& factor) {
    return throws(message, [&] {
      blas::column_major::fused_gemm(device.queue, Op::none, Op::none, 2, 2, 2, 1, factor, 2, factor, 2, 0, c, 2,
                                     epilogue);
    });
  };
  const auto add = fused::define("add(c, bias)", [](InOut x, Vector bias) { x += bias; });
  CHECK(refuses("add: there are 0 operands, but the epilogue has 1", Epilogue(add), a));
  CHECK(refuses("add: bias must be per_row, per_column, per_element or per_entry", Epilogue(add, {a}), a));
  CHECK(refuses("sgemm: bias needs 2 elements", Epilogue(add, {per_row(tight)}), a));
  CHECK(refuses("sgemm: ldbias is 1", Epilogue(add, {per_element(a, 1)}), a));
  CHECK(refuses("add: bias holds int8, but must hold floating-point", Epilogue(add, {per_row(bytes)}), a));
  const auto multiply_bytes = [&](double alpha, double beta, const Array& to) {
    blas::column_major::fused_gemm(device.queue, Op::none, Op::none, 2, 2, 2, alpha, bytes, 2, bytes, 2, beta, to, 2,
                                   Epilogue(add, {per_row(a)}));
  };
  CHECK(throws("igemm: alpha is 0.5, but must be a whole number", [&] { multiply_bytes(0.5, 0, c); }));
  CHECK(throws("igemm: beta must be 0", [&] { multiply_bytes(1, 1, c); }));
  CHECK(throws("C holds int32, but after an epilogue", [&] { multiply_bytes(1, 0, {device, Type::int32, ones}); }));
  CHECK(refuses("must write its first vector", Epilogue(fused::define([](Vector x, InOut y) { y = x; }), {per_row(a)}),
                a));
  CHECK(refuses("cannot have results", Epilogue(fused::define([](InOut x) { return sum(x = -x); })), a));
  CHECK(refuses("first parameter", Epilogue(fused::define([](fused::Real s, InOut x) { x *= s; }), {1}), a));
  CHECK(c.is_unchanged());
}

}  // namespace kiln::test
