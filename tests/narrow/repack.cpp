// The repacking kernel is portable, so it is tested even where nothing would call it.
#include "plan/repack.hpp"

#include <cmath>

#include "routines/call.hpp"
#include "support/array.hpp"

namespace kiln::test {
namespace {

constexpr int64_t rows = 70, depth = 131, entries = 2;

// The lines of the copy, as numbers of `type`.
Values lines_of(Device& device, const generator::RepackKernel& kernel, Type type, generator::MatrixView a,
                std::optional<generator::MatrixView> b_transposed = {}) {
  const int64_t count = a.rows * generator::components(kernel.format.sums()) + (b_transposed ? b_transposed->rows : 0);
  const int64_t bytes = entries * count * repacked_line_bytes(kernel.format, depth);
  const Array to = Array::blank(device, type, Shape::vector(bytes / generator::size_of(type)));
  generator::Memory first = to.vector_view().memory;
  first.offset *= generator::size_of(type);
  routines::Call call(device.queue, {});
  const plan::RepackPlan plan = plan::plan_repack(kernel, &a, b_transposed ? &*b_transposed : nullptr, first);
  REQUIRE(call.launch(kernel, plan.arguments, plan.groups));
  call.finish();
  const Values lines = to.read();
  CHECK(to.holds_exactly(lines));
  return lines;
}

}  // namespace

NARROW_CASE("repacking makes aligned lines of both narrow factors", "[narrow][repack]") {
  Device device(Configuration::gpu);
  constexpr int64_t columns = 9;
  Random random;
  const Values a = random.integers(type, rows * depth * entries), b = random.integers(type, columns * depth * entries);
  const auto stored = [&](const Values& values, int64_t count, Op op) {
    return Array(device, type, Shape::matrix(count, depth, Layout::column_major, op, 3).batched(entries, 1), values,
                 {1});
  };
  for (const Op op : {Op::none, Op::transpose}) {
    const Values lines = lines_of(device, {{type}}, type, stored(a, rows, op).matrix_view(),
                                  stored(b, columns, op == Op::none ? Op::transpose : Op::none).matrix_view());
    const int64_t pitch = std::ssize(lines) / (rows + columns) / entries;
    Values expected(lines.size());
    const auto expect = [&](const Values& values, int64_t count, int64_t first_line) {
      for (int64_t i = 0; i < std::ssize(values); ++i)
        expected[(first_line + i / count / depth * count + i % count) * pitch + i / count % depth] = values[i];
    };
    expect(a, rows, 0);
    expect(b, columns, rows * entries);
    CHECK(matches(lines, exactly(expected)));
  }
}

TEST_CASE("repacking splits a Hermitian triangle into real high and low parts", "[narrow][repack]") {
  Device device(Configuration::gpu);
  constexpr Type type = Type::complex_float32;
  const Values values = Random().values(type, rows * depth * entries);
  const Array from(device, type, Shape::matrix(rows, depth).batched(entries, 1), values);
  const Values parts = lines_of(device, {{type, ComputeMode::split}}, Type::float32,
                                from.matrix_view().triangle(Uplo::upper).hermitian());

  const auto has_11_digits = [](Number part) {
    return std::fmod(std::scalbn(part.real(), 10 - std::ilogb(part.real())), 1) == 0;
  };
  CHECK(std::ranges::all_of(parts, [&](Number part) { return part == Number() || has_11_digits(part); }));
  Values joined;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (i % 16 < 8) joined.push_back(parts[i] + parts[i + 8] * 0x1p-11L);
  }
  const int64_t pitch = std::ssize(joined) / rows / entries / 2;
  Expectation expected(joined.size());
  for (int64_t i = 0; i < std::ssize(values); ++i) {
    const int64_t row = i % rows, step = i / rows % depth, first = 2 * ((i / rows / depth * rows + row) * pitch + step);
    const Real re = row <= step ? values[i].real() : 0, im = row < step ? values[i].imag() : 0;
    for (const auto& [place, part] :
         {std::pair{first, re}, {first + 1, -im}, {first + pitch, im}, {first + pitch + 1, re}})
      expected[place] = {part, std::abs(part) * 0x1p-22L};
  }
  CHECK(matches(joined, expected));
}

}  // namespace kiln::test
