// The repacking kernel is portable, so it is tested even where nothing would call it.
#include "routines/repack.hpp"

#include <cmath>

#include "support/array.hpp"

namespace kiln::test {
namespace {

using generator::Format;
constexpr int64_t rows = 70, depth = 131, entries = 2;

// The lines of the copy, as numbers of `type`.
Values lines_of(Device& device, const generator::RepackKernel& kernel, const generator::MatrixView& from, Type type) {
  const int64_t bytes =
      entries * rows * generator::components(kernel.type) * repacked_line_bytes(kernel.format, kernel.type, depth);
  const Array to = Array::blank(device, type, Shape::vector(bytes / generator::size_of(type)));
  generator::Memory first = to.vector_view().memory;
  first.offset *= generator::size_of(type);
  routines::Call call(device.queue, {});
  REQUIRE(routines::repacked(call, kernel, from, true, entries, first));
  call.finish();
  const Values lines = to.read();
  CHECK(to.holds_exactly(lines));
  return lines;
}

}  // namespace

NARROW_CASE("repacking makes aligned lines of any narrow factor", "[narrow][repack]") {
  Device device(Configuration::gpu);
  const Values values = Random().integers(type, rows * depth * entries);
  for (const Op op : {Op::none, Op::transpose}) {
    const Array from(device, type, Shape::matrix(rows, depth, Layout::column_major, op, 3).batched(entries, 1), values,
                     {1});
    const Values lines = lines_of(device, {sum_type(type), generator::format_of(type)}, from.matrix_view(), type);
    const int64_t pitch = std::ssize(lines) / rows / entries;
    Values expected(lines.size());
    for (int64_t i = 0; i < std::ssize(values); ++i)
      expected[(i / rows / depth * rows + i % rows) * pitch + i / rows % depth] = values[i];
    CHECK(matches(lines, exactly(expected)));
  }
}

TEST_CASE("repacking splits a Hermitian triangle into real high and low parts", "[narrow][repack]") {
  Device device(Configuration::gpu);
  constexpr Type type = Type::complex_float32;
  const Values values = Random().values(type, rows * depth * entries);
  const Array from(device, type, Shape::matrix(rows, depth).batched(entries, 1), values);
  const Values parts =
      lines_of(device, {type, Format::split}, from.matrix_view().triangle(Uplo::upper).hermitian(), Type::float32);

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
