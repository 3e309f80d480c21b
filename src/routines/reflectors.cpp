// A block of reflectors is I - V * T * V^H. LAPACK forms the triangle T; we solve with its inverse, which needs no more
// than G = V^H * V. With D = diag(tau), T is (I + D * upper(G))^-1 * D, and T^H is (I + D^H * lower(G))^-1 * D^H.
#include "routines/reflectors.hpp"

#include <cmath>

#include "plan/arithmetic.hpp"
#include "plan/factor.hpp"
#include "routines/gemm.hpp"
#include "routines/level3.hpp"
#include "routines/solve.hpp"
#include "routines/tile_map.hpp"

namespace kiln::routines {
namespace {

using std::int64_t;

struct Block {
  MatrixView v;
  VectorView tau;
  bool is_adjoint = false;
  bool precedes_c = false;  // in one matrix, whose elements are all numbers

  [[nodiscard]] Block part(int64_t first, int64_t count) const {
    return {v.block(first, first, v.rows - first, count), tau.from(first), is_adjoint};
  }
  [[nodiscard]] Block entries(int64_t first, int64_t count) const {
    return {v.entries(first, count), tau.entries(first, count), is_adjoint, precedes_c};
  }
};

// What applying a block to so many columns keeps in the workspace: [G, X] for X = V^H * C, and the first rows of V
// with its ones and zeros. Having all rows there saves launches, unless it costs more to copy them.
class Scratch {
 public:
  static int64_t bytes_for(const MatrixView& v, int64_t head_rows, int64_t columns) {
    const int64_t size = generator::size_of(v.type);
    return plan::round_up(head_rows * v.columns * v.batch * size, 16) +
           v.columns * (v.columns + columns) * v.batch * size;
  }
  static bool fits(const Call& call, const MatrixView& v, int64_t head_rows, int64_t columns) {
    return bytes_for(v, head_rows, columns) <= call.temporary_limit();
  }

  Scratch(Call& call, const Block& block, int64_t head_rows, int64_t columns)
      : call_(call), block_(block), memory_(call, bytes_for(block.v, head_rows, columns)) {
    const MatrixView &v = block.v, top = v.rows_from(0, head_rows);
    head = memory_.shaped_like(top);
    complete_with_identity(call, top.triangle(Uplo::lower).without_diagonal(), head);
    head.conjugate = v.conjugate;
    tail = v.rows_from(head_rows, v.rows - head_rows);
    both_ = memory_.matrix(v.type, v.columns, v.columns + columns, v.batch);
    both_.memory.offset +=
        bytes_for(v, head_rows, columns) / generator::size_of(v.type) - both_.rows * both_.columns * v.batch;
  }

  // Makes [G, X] hold V^H times `factor`, from column `first` on.
  void project(const MatrixView& factor_of_head, const MatrixView& factor_of_tail, int64_t first) {
    const MatrixView product = both_.columns_from(first, factor_of_head.columns);
    gemm(call_, {1}, as_kept(head.adjoint()), as_kept(factor_of_head), {0}, product);
    gemm(call_, {1}, as_kept(tail.adjoint()), as_kept(factor_of_tail), {1}, product);
  }
  void project(const MatrixView& factor, int64_t first) {
    project(factor.rows_from(0, head.rows), factor.rows_from(head.rows, tail.rows), first);
  }
  // For C = I.
  void project_identity() { scaled_copy(call_, {1}, as_kept(head.rows_from(0, head.columns).adjoint()), x()); }

  // Multiplies X by T or T^H, and returns it.
  MatrixView solve() {
    scale_rows(call_, block_.tau, both_, both_);
    const MatrixView triangle =
        both_.columns_from(0, both_.rows).triangle(block_.is_adjoint ? Uplo::lower : Uplo::upper);
    matrix_solve(call_, {1}, triangle, Diag::unit, x());
    return as_kept(x());
  }

  MatrixView head, tail;

 private:
  [[nodiscard]] MatrixView x() const { return both_.columns_from(both_.rows, both_.columns - both_.rows); }
  // Rows can be scaled only by tau as it is stored. Where its conjugate is needed, all of [G, X] is kept conjugated.
  [[nodiscard]] MatrixView as_kept(const MatrixView& view) const {
    return block_.is_adjoint != block_.v.conjugate ? view.conjugated() : view;
  }

  Call& call_;
  Block block_;
  Call::Temporary memory_;
  MatrixView both_;
};

// Calls work(first, count) for as many entries at a time as have room for the least scratch.
template <class Work>
void by_entries(const Call& call, const MatrixView& v, int64_t columns, const Work& work) {
  const int64_t each = Scratch::bytes_for(v.entries(0), v.columns, columns);
  const int64_t most = std::max<int64_t>(call.temporary_limit() / each, 1);
  for (int64_t first = 0; first < v.batch; first += most) work(first, std::min(most, v.batch - first));
}

void reflect_at_once(Call& call, const Block& block, const MatrixView& c) {
  constexpr int64_t cheap_copy = 1 << 20;  // elements, which take as long as the launches that they save
  const MatrixView& v = block.v;
  const bool is_worth_copying = v.rows * v.columns * v.batch <= cheap_copy || c.columns >= 4 * v.columns;
  const bool copies_all = is_worth_copying && Scratch::fits(call, v, v.rows, c.columns);
  Scratch scratch(call, block, copies_all ? v.rows : v.columns, c.columns);
  const MatrixView &head = scratch.head, &tail = scratch.tail;
  if (block.precedes_c) {
    // R lies in place of V's ones and zeros, but does not reach lower(G).
    scratch.project(v.columns_from(0, v.columns + c.columns), 0);
  } else {
    scratch.project(head, tail, 0);
    scratch.project(c, v.columns);
  }
  const MatrixView x = scratch.solve();
  gemm(call, {-1}, head, x, {1}, c.rows_from(0, head.rows));
  gemm(call, {-1}, tail, x, {1}, c.rows_from(head.rows, tail.rows));
}

void reflect_by_block(Call& call, const Block& block, const MatrixView& c) {
  if (c.is_empty()) return;
  by_entries(call, block.v, c.columns, [&](int64_t entry, int64_t count) {
    Block some = block.entries(entry, count);
    int64_t width = c.columns;
    while (width > 1 && !Scratch::fits(call, some.v, some.v.columns, width)) width = plan::ceil_div(width, 2);
    for (int64_t first = 0; first < c.columns; first += width, some.precedes_c = false)
      reflect_at_once(call, some, c.entries(entry, count).columns_from(first, std::min(width, c.columns - first)));
  });
}

// The vectors become the first columns of their block. T * V^H is upper triangular in those, so that works in place.
void form_block(Call& call, const Block& block) {
  const int64_t width = block.v.columns;
  by_entries(call, block.v, width, [&](int64_t entry, int64_t count) {
    const Block some = block.entries(entry, count);
    Scratch scratch(call, some, width, width);
    scratch.project(scratch.head, scratch.tail, 0);
    scratch.project_identity();
    const MatrixView x = scratch.solve(), top = some.v.rows_from(0, width);
    trmm(call, {-1}, x.triangle(Uplo::upper).transposed(), Diag::non_unit, scratch.tail.transposed());
    complete_with_identity(call, {}, top);
    gemm(call, {-1}, scratch.head, x, {1}, top);
  });
}

// Its scratch must leave room for some columns of C.
int64_t widest_block(const Call& call, Type type) {
  const auto fitting = static_cast<int64_t>(std::sqrt(call.temporary_limit() / (4 * generator::size_of(type))));
  return std::min(plan::widest_block(call.target().capabilities().cpu_schedule, generator::Factorisation::qr),
                  plan::power_of_two_within(fitting));
}

// Q^H starts with the first block, and Q with the last.
template <class Work>
void by_blocks(const Call& call, const Block& all, const Work& work) {
  const int64_t count = all.v.columns, width = widest_block(call, all.v.type), blocks = plan::ceil_div(count, width);
  for (int64_t turn = 0; turn < blocks; ++turn) {
    const int64_t first = (all.is_adjoint ? turn : blocks - 1 - turn) * width;
    work(first, all.part(first, std::min(width, count - first)));
  }
}

void reflect(Call& call, const Block& all, const MatrixView& c) {
  by_blocks(call, all, [&](int64_t first, Block block) {
    block.precedes_c = all.precedes_c && first + block.v.columns == all.v.columns;
    reflect_by_block(call, block, c.rows_from(first, c.rows - first));
  });
}

}  // namespace

// The transpose of C * Q is conj(Q)^H * C^T.
void multiply_by_q(Call& call, Side side, Op op, const MatrixView& vectors, const VectorView& tau,
                   const MatrixView& c) {
  const bool is_right = side == Side::right;
  const Block all{is_right ? vectors.conjugated() : vectors, tau, (op != Op::none) != is_right};
  const MatrixView columns = from_the_left(side, c);
  call.all_or_nothing([&] { reflect(call, all, columns); }, all.is_adjoint, all.v, as_row(tau, 1), columns);
}

void reflect_the_rest(Call& call, const MatrixView& a, int64_t count, const VectorView& tau) {
  reflect(call, {a.columns_from(0, count), tau, /*is_adjoint=*/true, /*precedes_c=*/true},
          a.columns_from(count, a.columns - count));
}

void form_q(Call& call, const MatrixView& a, int64_t count, const VectorView& tau) {
  const auto trailing = [&](int64_t row, int64_t column) {
    return a.block(row, column, a.rows - row, a.columns - column);
  };
  const auto all_blocks = [&] {
    fill(call, 0, a.block(0, count, count, a.columns - count));
    complete_with_identity(call, {}, trailing(count, count));
    by_blocks(call, {a.columns_from(0, count), tau}, [&](int64_t first, const Block& block) {
      reflect_by_block(call, block, trailing(first, first + block.v.columns));
      form_block(call, block);
      fill(call, 0, a.block(0, first, first, block.v.columns));
    });
  };
  if (!a.is_empty()) call.all_or_nothing(all_blocks, a, count, as_row(tau, 1));
}

void complete_with_identity(Call& call, const MatrixView& a, const MatrixView& b) {
  if (b.is_empty()) return;
  generator::UnitTriangleArguments arguments{a, b};
  if (a.is_empty()) arguments.a.below = arguments.a.above = -1;
  if (!b.has_contiguous_columns()) arguments = {arguments.a.transposed(), b.transposed()};
  call.with_best_profile([&](const plan::Profile& profile) {
    const generator::UnitTriangleKernel kernel = plan::unit_triangle_kernel(profile, b.type);
    return call.launch(kernel, arguments, kernel.groups(b));
  });
}

void list_multiply_by_q(const Variants& variants) {
  list_complete_with_identity(variants);
  list_scale_rows(variants);
  list_matrix_solve(variants.unmasked());
}

void list_form_q(const Variants& variants) {
  list_multiply_by_q(variants);
  list_fill(variants);
  Variants by_triangle = variants.unmasked();
  by_triangle.masks.factors = true;
  list_trmm(by_triangle);
}

void list_complete_with_identity(const Variants& variants) {
  variants.add(plan::unit_triangle_kernel(variants.profile, variants.type));
}

}  // namespace kiln::routines
