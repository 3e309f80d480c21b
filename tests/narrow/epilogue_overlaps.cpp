// Operands of a fused product that share memory with C.
#include <kiln/fused.hpp>

#include "runtime/probes.hpp"
#include "support/reference.hpp"

namespace kiln::test {
namespace {

namespace blas = kiln::blas::column_major;
using fused::Epilogue, fused::per_column, fused::per_element, fused::per_row;

const auto& residual() {
  static const auto kernel = fused::define("residual(c, old)", [](fused::InOut c, fused::In old) { c += old; });
  return kernel;
}

}  // namespace

KILN_TYPED_CASE(residual_case, "an epilogue may read the old C", "[epilogue]", float, ComplexDouble, Half) {
  const ScopedEnvironment environment{{"KILN_MAX_WORKSPACE", "4M"}};  // so that the largest goes slab by slab
  Device device(each_schedule());
  device.require(type);
  const std::array<std::pair<reference::Sizes, int64_t>, 4> cases{
      {{{29, 31, 40}, 1}, {{32, 24, 1100}, 1}, {{13, 9, 8}, 5}, {{600, 500, 2}, 1}}};
  for (const auto& [sizes, batch] : cases) {
    const auto [m, n, k] = sizes;
    CAPTURE(m, n, k, batch);
    Random random;
    const Array a(device, type, random.integers(type, m * k * batch));
    const Array b(device, type, random.integers(type, k * n * batch));
    const Array c(device, type, random.integers(type, m * n * batch));
    Values expected;
    for (const Expected& sum : reference::gemm(type, sizes, 1, a.read(), b.read(), 3, c.read()))
      expected.push_back(rounded(type, sum.value));
    blas::fused_gemm_batch(device.queue, Op::none, Op::none, m, n, k, 1, a, m, m * k, b, k, k * n, 2, c, m, m * n,
                           batch, Epilogue(residual(), {per_element(c, m, m * n)}));
    CHECK(c.holds_exactly(expected));
  }
}

// C is the upper left 2 x 2 block of a 4 x 4 matrix.
TEST_CASE("an epilogue may read around C, but not parts of it", "[epilogue][bad input]") {
  Device device;
  const Array whole(device, Type::float32, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}, {.guard = 0});
  const Array zeros(device, Type::float32, Values(4));
  const auto run = [&](const Epilogue& epilogue, const Array& a, const Scalar& alpha = 1) {
    blas::fused_gemm(device.queue, Op::none, Op::none, 2, 2, 2, alpha, a, 2, zeros, 2, 0, whole, 4, epilogue);
  };
  const auto refuses = [&](const fused::Operand& operand) {
    return throws("old overlaps C, but is not C itself", [&] { run(Epilogue(residual(), {operand}), zeros); });
  };
  CHECK(refuses(per_element(whole.address(1), 4)));
  CHECK(refuses(per_element(whole.address(4), 4)));
  CHECK(refuses(per_element(whole, 2)));
  CHECK(refuses(per_row(whole.address(3))));
  CHECK(refuses(per_column(whole)));
  const cl_buffer_region start{0, 8 * sizeof(float)};
  const boost::compute::buffer part(clCreateSubBuffer(whole.buffer(), 0, CL_BUFFER_CREATE_TYPE_REGION, &start, nullptr),
                                    false);
  CHECK(refuses(per_row(Buffer<float>{part.get()})));

  const Epilogue harmless(residual(), {per_row(zeros)});
  CHECK(throws("A overlaps C", [&] { run(harmless, whole); }));
  CHECK(throws("alpha overlaps C", [&] { run(harmless, zeros, whole); }));
  const auto scale = fused::define("scale(c, gain)", [](fused::InOut c, fused::Real gain) { c *= gain; });
  CHECK(throws("gain overlaps C", [&] { run(Epilogue(scale, {whole}), zeros); }));
  CHECK(whole.is_unchanged());

  run(Epilogue(residual(), {per_element(whole.address(2), 4)}), zeros);
  CHECK(whole.holds_exactly({3, 4, 3, 4, 7, 8, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}));
}

}  // namespace kiln::test
