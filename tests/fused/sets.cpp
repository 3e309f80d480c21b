#include <deque>

#include "fused/stored_vector.hpp"
#include "runtime/trace.hpp"

namespace kiln::test {
namespace {

struct Set {
  Set(Device& device, Random& random, Type type, int64_t count, int64_t n) {
    for (int64_t i = 0; i < count; ++i) {
      const StoredVector& vector = vectors.emplace_back(device, type, values.emplace_back(random.integers(type, n)));
      inputs.push_back(*vector);
      outputs.push_back(*vector);
    }
  }

  std::vector<Values> values;
  std::deque<StoredVector> vectors;
  std::vector<fused::Input> inputs;
  std::vector<fused::Output> outputs;
};

// The dot products of two sets, which then serve as the coefficients of an update. Returns the launches of the latter.
std::size_t check(Device& device, Type storage, Type precision, int64_t rows, int64_t columns) {
  CAPTURE(name_of(storage), rows, columns);
  constexpr int64_t n = 1037;
  Random random;
  const Set x(device, random, storage, rows, n), y(device, random, storage, columns, n);
  Values dots(rows * columns);
  std::vector<Values> updated = y.values;
  for (int64_t entry = 0; entry < rows * columns; ++entry) {
    const Values& left = x.values[entry % rows];
    for (int64_t k = 0; k < n; ++k) dots[entry] += std::conj(left[k]) * y.values[entry / rows][k];
    for (int64_t k = 0; k < n; ++k) updated[entry / rows][k] += dots[entry] * left[k];
  }

  const auto on_host = fused::kernels::block_dot(device.queue, n, x.inputs, y.inputs, fused::to_host);
  CHECK(matches({on_host.begin(), on_host.end()}, exactly(dots)));
  const Array a = Array::blank(device, precision, Shape::vector(rows * columns), {.offset = 1});
  const Event stored = fused::kernels::block_dot(device.queue, n, x.inputs, y.inputs, a);
  const runtime::Trace trace;
  fused::kernels::block_axpy(device.queue, n, a, x.inputs, y.outputs, {stored}).wait();
  CHECK(a.holds_exactly(dots));
  for (int64_t j = 0; j < columns; ++j) CHECK(y.vectors[j].holds(updated[j]));
  for (const StoredVector& vector : x.vectors) CHECK(vector.is_unchanged());
  return trace.launches().size();
}

}  // namespace

TEST_CASE("sets of up to 8 vectors take one pass", "[fused]") {
  Device device(each_schedule());
  CHECK(check(device, Type::float32, Type::float32, 8, 8) == 1);
  CHECK(check(device, Type::complex_float16, Type::complex_float32, 3, 2) == 1);
  CHECK(check(device, Type::float32, Type::float32, 0, 2) == 0);
}

TEST_CASE("block_axpy subtracts a projection in one launch", "[fused]") {
  Device device;
  constexpr int64_t n = 37;
  Random random;
  const Set x(device, random, Type::float32, 3, n), y(device, random, Type::float32, 2, n);
  const Array a = Array::blank(device, Type::float32, Shape::vector(6));
  const Event stored = fused::kernels::block_dot(device.queue, n, x.inputs, y.inputs, a);
  const Event added = fused::kernels::block_axpy(device.queue, n, a, x.inputs, y.outputs, {stored});
  REQUIRE_FALSE(y.vectors[0].is_unchanged());
  const runtime::Trace trace;
  fused::kernels::block_axpy(device.queue, n, -1, a, x.inputs, y.outputs, {added}).wait();
  CHECK(trace.launches().size() == 1);
  for (std::size_t j = 0; j < y.values.size(); ++j) CHECK(y.vectors[j].holds(y.values[j]));
}

TEST_CASE("larger sets go tile by tile", "[fused]") {
  Device device;
  device.require(Type::float64);
  CHECK(check(device, Type::complex_float32, Type::complex_float64, 17, 2) == 4);
  CHECK(check(device, Type::float64, Type::float64, 1, 17) == 2);
}

TEST_CASE("many results fit a weak device", "[fused]") {
  Device device(GENERATE(Configuration::small_groups, Configuration::single_item));
  CHECK(check(device, Type::complex_float32, Type::complex_float32, 4, 5) == 1);
}

}  // namespace kiln::test
