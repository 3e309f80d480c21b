#include "routines/in_place_copy.hpp"

#include <cmath>

#include "routines/level1.hpp"
#include "routines/stream.hpp"
#include "routines/tile_map.hpp"

namespace kiln::routines {
namespace {

using std::int64_t;

class Mover {
 public:
  Mover(Call& call, const MatrixView& matrix)
      : call_(call),
        type_(matrix.type),
        room_(call.temporary_limit() / generator::size_of(type_)),
        aside_(call, room_ * generator::size_of(type_)) {}

  [[nodiscard]] bool fits(int64_t rows, int64_t columns) const { return rows * columns <= room_; }

  // For blocks that fit, however they overlap.
  void move(const ScalarOperand& alpha, const MatrixView& from, const MatrixView& to) {
    scaled_copy(call_, alpha, put_aside(from), to);
  }

  // From one leading dimension to another. Pieces go in the order in which none lands on one that has yet to move.
  void restride(const ScalarOperand& alpha, const MatrixView& from, const MatrixView& to) {
    if (from.column_stride == to.column_stride) return scaled_copy(call_, alpha, from, to);
    if (fits(from.rows, from.columns)) return move(alpha, from, to);
    const int64_t rows = from.columns > 1 ? from.rows : from.rows / 2, columns = (from.columns + 1) / 2;
    const auto half = [&](const MatrixView& view, bool is_first) {
      if (is_first) return view.block(0, 0, rows, columns);
      return view.columns > 1 ? view.block(0, columns, rows, view.columns - columns)
                              : view.block(rows, 0, view.rows - rows, 1);
    };
    const bool shrinks = to.column_stride < from.column_stride;
    for (const bool is_first : {shrinks, !shrinks}) restride(alpha, half(from, is_first), half(to, is_first));
  }

  // A square with one leading dimension: tiles change places across the diagonal.
  void mirror(const ScalarOperand& alpha, const MatrixView& from, const MatrixView& to) {
    const auto side = static_cast<int64_t>(std::sqrt(static_cast<double>(room_)));
    const auto tile = [&](const MatrixView& view, int64_t row, int64_t column) {
      return view.block(row, column, std::min(side, to.rows - row), std::min(side, to.rows - column));
    };
    for (int64_t j = 0; j < to.rows; j += side) {
      for (int64_t i = j; i < to.rows; i += side) {
        const MatrixView saved = put_aside(tile(from, i, j));
        if (i != j) scaled_copy(call_, alpha, tile(from, j, i), tile(to, j, i));
        scaled_copy(call_, alpha, saved, tile(to, i, j));
      }
    }
  }

  // Turns rows x columns without padding into its transpose: each half of the columns, and then the two together.
  void transpose(Memory at, int64_t rows, int64_t columns) {
    if (rows == 1 || columns == 1) return;
    if (fits(rows, columns)) return move({1}, tight(at, rows, columns).transposed(), tight(at, columns, rows));
    const int64_t left = columns / 2;
    transpose(at, rows, left);
    transpose(at + rows * left, rows, columns - left);
    interleave(at, rows, left, columns - left);
  }

  [[nodiscard]] MatrixView tight(Memory at, int64_t rows, int64_t columns) const {
    return {at, type_, rows, columns, 1, rows};
  }

 private:
  MatrixView put_aside(const MatrixView& block) {
    const MatrixView copy = aside_.shaped_like(block);
    scaled_copy(call_, {1}, block, copy);
    return copy;
  }

  // `count` runs of one length and then `count` of another become pairs of runs.
  void interleave(Memory at, int64_t count, int64_t first, int64_t second) {
    if (count == 1) return;
    if (fits(first + second, count)) {
      const Memory saved = put_aside(tight(at, first + second, count)).memory;
      const MatrixView pairs = tight(at, first + second, count);
      scaled_copy(call_, {1}, tight(saved, first, count), pairs.block(0, 0, first, count));
      scaled_copy(call_, {1}, tight(saved + first * count, second, count), pairs.block(first, 0, second, count));
      return;
    }
    // Three reversals bring the early runs of the second kind before the late ones of the first.
    const int64_t early = count / 2, late = count - early;
    const Memory middle = at + early * first;
    reverse(middle, late * first);
    reverse(middle + late * first, early * second);
    reverse(middle, late * first + early * second);
    interleave(at, early, first, second);
    interleave(at + early * (first + second), late, first, second);
  }

  void reverse(Memory at, int64_t length) {
    stream(call_, level1(Level1::swap).formula(type_), length / 2, {{{at, type_, 1}, {at + (length - 1), type_, -1}}});
  }

  Call& call_;
  Type type_;
  int64_t room_;  // in elements
  Call::Temporary aside_;
};

// For an entry that the workspace cannot hold.
void copy_entry(Call& call, const ScalarOperand& alpha, const MatrixView& a, bool is_transposed, const MatrixView& b) {
  Mover mover(call, b);
  if (!is_transposed) return mover.restride(alpha, a, b);
  if (b.rows == b.columns && a.row_stride == b.column_stride) return mover.mirror(alpha, a, b);

  mover.restride(alpha, a.transposed(), mover.tight(b.memory, b.columns, b.rows));
  mover.transpose(b.memory, b.columns, b.rows);
  mover.restride({1}, mover.tight(b.memory, b.rows, b.columns), b);
}

}  // namespace

void in_place_copy(Call& call, const ScalarOperand& alpha, const MatrixView& a, bool is_transposed,
                   const MatrixView& b) {
  if (b.is_empty()) return;
  if (!is_transposed && a.column_stride == b.column_stride) return scaled_copy(call, alpha, a, b);
  const int64_t bytes = b.rows * b.columns * generator::size_of(b.type);
  const auto through_copy = [&](int64_t first, int64_t count, const Call::Temporary& aside) {
    const MatrixView from = a.entries(first, count), copy = aside.shaped_like(from);
    scaled_copy(call, {1}, from, copy);
    scaled_copy(call, alpha, copy, b.entries(first, count));
  };
  const auto all_entries = [&] {
    if (bytes <= call.temporary_limit()) return with_temporary(call, b.batch, bytes, through_copy);
    for (int64_t entry = 0; entry < b.batch; ++entry)
      copy_entry(call, alpha, a.entries(entry), is_transposed, b.entries(entry));
  };
  call.all_or_nothing(all_entries, a, b);
}

void list_imatcopy(const Variants& variants) {
  list_scaled_copy(variants);
  list_stream(variants, level1(Level1::swap).formula(variants.type));
}

}  // namespace kiln::routines
