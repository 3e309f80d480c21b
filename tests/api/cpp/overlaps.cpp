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

std::set<int64_t> places_that_exist(const MatrixView& matrix) {
  std::set<int64_t> places;
  for (int64_t entry = 0; entry < matrix.batch; ++entry) {
    for (int64_t i = 0; i < matrix.rows * matrix.columns; ++i) {
      const MatrixView element = matrix.entries(entry).block(i % matrix.rows, i / matrix.rows, 1, 1);
      if (element.below >= 0 && element.above >= 0) places.insert(element.memory.offset);
    }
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

TEST_CASE("triangles, bands and packed matrices share only the elements that exist", "[overlap]") {
  std::mt19937 engine(1);
  const auto draw = [&](int64_t least, int64_t most) {
    return least + static_cast<int64_t>(engine() % (most - least + 1));
  };
  int overlaps = 0;
  constexpr int rounds = 20'000;
  for (int round = 0; round < rounds; ++round) {
    const int64_t batch = draw(1, 2);
    const auto any_matrix = [&] {
      const int64_t n = draw(1, 6), kind = draw(0, 3);
      const Uplo uplo = draw(0, 1) != 0 ? Uplo::lower : Uplo::upper;
      MatrixView view{{&engine, true, draw(200, 225)}, single, n, n, 1, draw(6, 7), draw(-60, 60), batch};
      if (kind == 1) {
        view.columns = draw(1, 6);
        view.below = draw(0, 2);
        view.above = draw(0, 2);
        view.column_stride = view.below + view.above + draw(0, 2);
      } else if (kind == 2) {
        view.column_stride = uplo == Uplo::lower ? n : 0;
        view.column_stride_growth = uplo == Uplo::lower ? -1 : 1;
      }
      if (kind >= 2) view = draw(0, 1) != 0 ? view.triangle(uplo) : view.triangle(uplo).without_diagonal();
      return draw(0, 1) != 0 ? view : view.transposed();
    };
    const MatrixView a = any_matrix(), b = any_matrix();
    const std::set<int64_t> of_b = places_that_exist(b);
    const bool shares = std::ranges::any_of(places_that_exist(a), [&](int64_t place) { return of_b.contains(place); });
    CAPTURE(round);
    REQUIRE(api::share_elements(a, b) == shares);
    overlaps += shares ? 1 : 0;
  }
  CHECK(overlaps > rounds / 10);
  CHECK(overlaps < rounds / 10 * 9);
}

}  // namespace kiln::test
