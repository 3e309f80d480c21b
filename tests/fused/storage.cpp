#include <fmt/format.h>

#include "fused/stored_vector.hpp"
#include "plan/stream.hpp"
#include "routines/call.hpp"
#include "routines/fused_definition.hpp"
#include "runtime/probes.hpp"

namespace kiln::test {
namespace {

namespace kernels = fused::kernels;

// Magnitudes that differ from block to block, and within a block.
Values uneven(Type type, int64_t n) {
  Values values = Random(n).values(is_complex(type) ? Type::complex_float32 : Type::float32, n);
  for (int64_t i = 0; i < n; ++i) values[i] *= std::ldexp(Real{1}, static_cast<int>(i * i % 7 + i / 5 % 9) - 8);
  return values;
}

void check_conversion(Device& device, Storage from, Storage to, const Values& values, bool svm = false) {
  CAPTURE(name_of(from), name_of(to), values.size());
  const StoredVector x(device, from, values, {.svm = svm}), y(device, to, Values(values.size(), 1), {.svm = svm});
  kernels::convert(device.queue, std::ssize(values), *x, *y);
  // Blocks decode in float.
  const Values held = x.read();
  Real largest = 0;
  for (const Number value : held) largest = std::max(largest, std::abs(value));
  CHECK(y.holds(held, from.block != 0 ? 2 * limits_of(Type::float32).epsilon * largest : 0));
  CHECK(x.is_unchanged());
}

// NVIDIA's kernel, with its shuffle done through host memory, which the kernels of a CPU can address.
struct WithoutShuffles : generator::StreamKernel {
  float* scratch;

  friend generator::GeneratedKernel generate(const WithoutShuffles& kernel) {
    generator::GeneratedKernel generated = generator::generate(static_cast<const StreamKernel&>(kernel));
    const std::size_t first = generated.text.find("__asm__ volatile(\"shfl.sync.idx");
    generated.text.replace(first, generated.text.find('\n', first) - first,
                           fmt::format("global float* const all = (global float*){}UL; all[get_global_id(0)] = value;"
                                       "barrier(CLK_GLOBAL_MEM_FENCE); other = all[get_global_id(0) / 32 * 32 + lane];"
                                       "barrier(CLK_GLOBAL_MEM_FENCE);",
                                       fmt::ptr(kernel.scratch)));
    return generated;
  }
};

}  // namespace

TEST_CASE("each storage converts to the next", "[fused]") {
  const Configuration configuration = each_schedule();
  Device device(configuration);
  device.require(Type::float64);
  const std::vector<Storage> reals{Type::float64,
                                   Type::float16,
                                   Storage::block_scaled(6),
                                   Storage::block_scaled(24),
                                   Type::bfloat16,
                                   Storage::block_scaled(64),
                                   Type::float32};
  const std::vector<Storage> pairs{Type::complex_float64,
                                   Storage::complex_block_scaled(24),
                                   Type::complex_float16,
                                   Storage::complex_block_scaled(2),
                                   Storage::complex_block_scaled(6),
                                   Type::complex_bfloat16};
  for (std::vector<Storage> ring : {reals, pairs}) {
    if (configuration == Configuration::gpu) std::ranges::reverse(ring);
    for (std::size_t i = 0; i < ring.size(); ++i) {
      for (const int64_t n : {1, 13, 24, 20'011}) {
        check_conversion(device, ring[i], ring[(i + 1) % ring.size()], uneven(ring[i].type, n),
                         n == 13 && device.capabilities().svm);
      }
    }
  }
  check_conversion(device, Type::float32, Storage::complex_block_scaled(6), uneven(Type::float32, 1000));
}

TEST_CASE("half and bfloat16 keep every value, and round ties to even", "[fused]") {
  Device device(each_schedule());
  const Type type = GENERATE(Type::float16, Type::bfloat16);
  const int digits = type == Type::float16 ? 10 : 7, least = type == Type::float16 ? -26 : -126;
  Values values{0, infinity, -infinity, nan, 65519, 65520, limits_of(Type::float32).largest};
  for (int exponent = least; exponent < -least; ++exponent) {
    for (int quarter = 0; quarter < 4 << digits; ++quarter) {
      values.emplace_back(
          std::ldexp((quarter % 3 == 0 ? -1 : 1) * (1 + std::ldexp(Real(quarter), -digits - 2)), exponent));
    }
  }
  const auto there_and_back = fused::define([](fused::InOut wide, fused::InOut narrow) {
    const fused::Value old = narrow;
    narrow = wide;
    wide = old;
  });
  Values rounded_values;
  for (const Number value : values) rounded_values.push_back(rounded_for(type, value));
  const StoredVector wide(device, Type::float32, values), narrow(device, type, Values(values.size(), 1));
  there_and_back(device.queue, std::ssize(values), *wide, *narrow);
  CHECK(narrow.holds(values));
  there_and_back(device.queue, std::ssize(values), *wide, *narrow);
  CHECK(wide.holds(rounded_values));
}

TEST_CASE("blocks keep zeros and extreme sizes, and do not hide what is not finite", "[fused][simulated]") {
  Device device(GENERATE(Configuration::cpu, Configuration::gpu, Configuration::single_item));
  const Storage blocks = Storage::block_scaled(6);
  const Real largest = limits_of(Type::float32).largest;
  Values values;
  for (const Real size : {Real{0}, 0x1p-120L, Real{1}, largest}) {
    for (const Real share : {0.25, -1.0, 0.0, 0.5, 1.0, -0.125}) values.emplace_back(size * share);
  }
  check_conversion(device, Type::float32, blocks, values);

  values.insert(values.end(), {1, 2, nan, 3, 4, 5, 1, 2, 3, 4, 5, 6, 0, -infinity});
  const int64_t n = std::ssize(values);
  const StoredVector x(device, Type::float32, values), y(device, blocks, Values(n, 1));
  kernels::convert(device.queue, n, *x, *y);
  kernels::convert(device.queue, n, *y, *x);
  const Values back = x.read();
  for (int64_t i = 0; i < n; ++i) {
    CAPTURE(i);
    CHECK(std::isfinite(back[i].real()) == (i / 6 != 4 && i / 6 != 6));
    if (i < 24 && (values[i].real() == 0 || i % 3 == 1)) CHECK(back[i] == values[i]);
  }
}

TEST_CASE("a block-scaled vector has the documented size", "[fused]") {
  CHECK(Storage::block_scaled(24).bytes(0) == 0);
  CHECK(Storage::block_scaled(24).bytes(24) == 48 + 4);
  CHECK(Storage::block_scaled(24).bytes(25) == 64 + 8);
  CHECK(Storage::complex_block_scaled(6).bytes(4) == 16 + 8);
  CHECK(Storage(Type::complex_bfloat16).bytes(5) == 20);
}

TEST_CASE("items of a warp can share a block", "[fused]") {
  Device device(Configuration::gpu);
  if ((device.device.type() & CL_DEVICE_TYPE_CPU) == 0) skip("only a CPU can stand in for the shuffles");
  plan::Profile profile = plan::profiles_for(device.capabilities()).front();
  if (profile.map.group_size < 32) skip("a group is smaller than a warp");
  profile.combining = generator::Combining::last_group_ptx;
  const auto& definition = *fused::Internals::definition(kernels::xpy.any());
  constexpr int64_t parts = 3;
  std::vector<float> scratch(parts * profile.map.group_size);

  for (const auto& [storage, team] :
       {std::pair{Storage::complex_block_scaled(24), 3}, std::pair{Storage::block_scaled(6), 1},
        std::pair{Storage::block_scaled(64), 8}}) {
    const generator::Formula& formula =
        definition.specialised({.vectors = {{storage.type}, {storage}}, .has_double = false}).formula;
    WithoutShuffles kernel{plan::stream_kernel(profile, formula, true), scratch.data()};
    REQUIRE(kernel.team == team);
    kernel.uses_ptx = false;
    for (const auto& [n, offset] : {std::pair{5, 0}, std::pair{20'011, 0}, std::pair{3001, 1}}) {
      CAPTURE(name_of(storage), n, offset);
      const Values values = uneven(storage.type, n);
      const Array x(device, storage.type, values, {.offset = offset});
      const StoredVector y(device, storage, Values(n, 0));
      const int64_t first = static_cast<int64_t>(y.memory().offset()) * (is_complex(storage.type) ? 1 : 2);
      const std::array vectors{x.vector_view(), generator::VectorView{{y.memory().buffer(), false, first}}};
      routines::Call call(device.queue, {});
      REQUIRE(call.launch(kernel, generator::StreamArguments{.n = n, .vectors = vectors, .parts = parts}, parts));
      call.finish();
      CHECK(y.holds(values));
    }
  }
}

TEST_CASE("a user's kernel shares the storage and has the short-vector helpers", "[fused]") {
  Device device;
  device.require(Type::float64);
  const std::string source = std::string(fused::storage_source()) + R"(
    kernel void doubled(global float* memory, long offset, long reals) {
      const long block = get_global_id(0);
      float values[6];
      for (int i = 0; i < 6; i++) values[i] = 6 * block + i < reals ? 2 * kiln_load_scaled(memory + offset, reals, 6, 6 * block + i) : NAN;
      kiln_store_block(memory + offset, reals, 6, block, values);
    }
    kernel void helpers(global double* out) {
      const double fine = 1 + 0x1p-40;
      *out++ = max_fabs((float2)(3, -4));
      *out++ = max_fabs((float4)(1, 2, -7, 3));
      *out++ = max_fabs((float4)(NAN, 2, 1, 3));
      *out++ = max_fabs((double2)(-fine, 1));
      *out++ = max_fabs((double3)(0, 1, -2));
      *out++ = max_fabs((double4)(1, 0, 0, 1e300));
      *out++ = sizeof(make_FloatN((float2)(0))) + 100 * sizeof(make_FloatN((double4)(0)));
      *out++ = make_FloatN((float4)(1, 2, 3, 4)).w + make_FloatN((double2)(0, fine)).y;
      vstore4(convert_double4(make_shortN((float4)(1.5f, -2.6f, 1e9f, -1e9f))), 0, out);
      vstore2(convert_double2(make_shortN((double2)(0.5 * fine, 2.5))), 2, out);
      out[6] = make_shortN((float2)(0, 7.7f)).y + make_shortN((double4)(4e4)).z;
      out[7] = kiln_half_to_float(kiln_float_to_half(2049)) + kiln_bfloat_to_float2(kiln_float2_to_bfloat((float2)(257))).y;
    })";
  const auto program = compute::program::build_with_source(source, device.context);

  constexpr int64_t n = 20;
  const StoredVector x(device, Storage::block_scaled(6), uneven(Type::float32, n));
  Values twice = x.read();
  for (Number& value : twice) value *= 2;
  compute::kernel doubled(program, "doubled");
  doubled.set_args(x.memory().buffer(), cl_long(x.memory().offset()), cl_long{n});
  device.queue.enqueue_1d_range_kernel(doubled, 0, 4, 1);
  CHECK(x.holds(twice));

  const Array out = Array::blank(device, Type::float64, Shape::vector(16), {.guard = 0});
  compute::kernel helpers(program, "helpers");
  helpers.set_args(out.buffer());
  device.queue.enqueue_1d_range_kernel(helpers, 0, 1, 1);
  CHECK(out.holds_exactly({4, 7, nan, 1 + 0x1p-40L, 2, 1e300, 1616, 5, 2, -3, 32767, -32768, 1, 2, 32775, 2048 + 256}));
}

}  // namespace kiln::test
