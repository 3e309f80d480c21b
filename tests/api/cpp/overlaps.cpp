// The test for shared memory, against lists of all the elements.
#include <set>

#include "api/cpp/overlap.hpp"
#include "support/numbers.hpp"

namespace kiln::test {
namespace {

using generator::MatrixView;

constexpr Type single = Type::float32;

std::set<int64_t> places_of(const MatrixView& matrix, int64_t batch) {
  std::set<int64_t> places;
  for (int64_t i = 0; i < matrix.rows * matrix.columns * batch; ++i) {
    places.insert(matrix.memory.offset + i % matrix.rows * matrix.row_stride +
                  i / matrix.rows % matrix.columns * matrix.column_stride +
                  i / matrix.rows / matrix.columns * matrix.batch_stride);
  }
  return places;
}

}  // namespace

TEST_CASE("two operands overlap just if they share an element", "[overlap]") {
  std::mt19937 engine(1);
  const auto draw = [&](int64_t least, int64_t most) {
    return least + static_cast<int64_t>(engine() % (most - least + 1));
  };
  int overlaps = 0;
  constexpr int rounds = 20'000;
  for (int round = 0; round < rounds; ++round) {
    const int64_t batch = draw(1, 4), shared_ld = draw(3, 8), shared_stride = draw(-40, 40);
    const auto any_matrix = [&] {
      const MatrixView view{{&engine, true, draw(200, 230)},
                            single,
                            draw(1, 3),
                            draw(1, 5),
                            1,
                            draw(0, 1) != 0 ? shared_ld : draw(-8, 8),
                            draw(0, 1) != 0 ? shared_stride : draw(-40, 40)};
      return draw(0, 1) != 0 ? view : view.transposed();
    };
    const MatrixView a = any_matrix(), b = any_matrix();
    const std::set<int64_t> of_b = places_of(b, batch);
    const bool shares = std::ranges::any_of(places_of(a, batch), [&](int64_t place) { return of_b.contains(place); });
    CAPTURE(round);
    REQUIRE((api::overlap_of(a, b, batch) != api::Overlap::none) == shares);
    overlaps += shares ? 1 : 0;
  }
  CHECK(overlaps > rounds / 10);
  CHECK(overlaps < rounds / 10 * 9);
}

}  // namespace kiln::test
