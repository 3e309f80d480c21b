#include "routines/level3.hpp"

#include "plan/arithmetic.hpp"
#include "routines/gemm.hpp"
#include "routines/small_entries.hpp"
#include "routines/solve.hpp"
#include "routines/tile_map.hpp"

namespace kiln::routines {
namespace {

using std::int64_t;

// GEMM cannot work in place, so B moves aside. A unit diagonal is the B that stays behind.
void multiply_from_copy(Call& call, const ScalarOperand& alpha, const MatrixView& triangle, Diag diag,
                        const MatrixView& b, const Call::Temporary& aside) {
  const MatrixView copy = aside.shaped_like(b);
  scaled_copy(call, {1}, b, copy);
  if (diag == Diag::unit) {
    gemm(call, alpha, triangle.without_diagonal(), copy, alpha, b);
  } else {
    gemm(call, alpha, triangle, copy, {0}, b);
  }
}

// With few columns, copying A and B costs less than a second pass over C. A Hermitian update moves its alpha into the
// copy, so that must be known not to be 0.
bool is_worth_joining(const Call& call, const ScalarOperand& alpha, const MatrixView& a, const MatrixView& c) {
  constexpr int64_t most_columns = 512;
  return a.has_elements() && !alpha.is_known(0) && a.columns <= std::min(a.rows / 8, most_columns) &&
         !(c.real_diagonal && alpha.memory.handle != nullptr) &&
         3 * a.rows * a.columns * generator::size_of(a.type) <= call.temporary_limit() / c.batch;
}

// A * B^T + B * A^T is [A, B] * [B, A]^T, and both those factors lie in [A, B, A].
void update_by_one_product(Call& call, const ScalarOperand& alpha, const MatrixView& a, const MatrixView& b,
                           const ScalarOperand& beta, const MatrixView& c) {
  const int64_t n = a.rows, k = a.columns;
  const Call::Temporary aside(call, 3 * n * k * c.batch * generator::size_of(a.type));
  MatrixView shape = a;
  shape.columns = 3 * k;
  MatrixView joined = aside.shaped_like(shape);
  joined.conjugate = a.conjugate;
  const ScalarOperand alpha_of_stored_b = b.conjugate ? alpha : alpha.conjugated();
  copy_around(call, a, c.real_diagonal ? alpha_of_stored_b : ScalarOperand{1}, b, joined);
  gemm(call, c.real_diagonal ? ScalarOperand{1} : alpha, joined.block(0, 0, n, 2 * k),
       counterpart(joined.block(0, k, n, 2 * k), c), beta, c);
}

// Writes the rows of a symmetric or Hermitian matrix from `first` on. The stored half comes last, with the diagonal.
void expand(Call& call, const MatrixView& triangle, int64_t first, const MatrixView& panel) {
  const int64_t height = panel.rows, end = first + height;
  for (const MatrixView& half : {counterpart(triangle, triangle), triangle}) {
    const int64_t start = half.is_lower() ? 0 : end, width = half.is_lower() ? first : half.columns - end;
    scaled_copy(call, {1}, half.block(first, start, height, width), panel.block(0, start, height, width));
    MatrixView square = panel.block(0, first, height, height).triangle(half.is_lower() ? Uplo::lower : Uplo::upper);
    square.real_diagonal = half.real_diagonal;
    scaled_copy(call, {1}, half.block(first, first, height, height), square);
  }
}

// The rows of A to expand at a time. 0 unless there is so much work that the copies cost less than two masked products.
int64_t rows_to_expand(const Call& call, const ScalarOperand& alpha, const MatrixView& triangle, const MatrixView& c) {
  constexpr int64_t least_side = 1024;
  if (call.target().capabilities().cpu_schedule) return 0;  // whose cores pack the matrix anyway
  if (std::min(c.rows, c.columns) < least_side || c.batch != 1 || triangle.memory.is_table() || alpha.is_known(0))
    return 0;
  const int64_t fitting = call.temporary_limit() / (c.rows * generator::size_of(triangle.type));
  return fitting < least_side ? 0 : fitting >= c.rows ? c.rows : plan::power_of_two_within(fitting);
}

void multiply_expanded(Call& call, const generator::GemmArguments& product, int64_t rows) {
  const MatrixView &triangle = product.a, &c = product.c;
  const int64_t n = triangle.rows;
  const Call::Temporary aside(call, rows * n * generator::size_of(triangle.type));
  const auto all_panels = [&] {
    for (int64_t first = 0; first < n; first += rows) {
      const MatrixView panel = aside.matrix(triangle.type, std::min(rows, n - first), n);
      expand(call, triangle, first, panel);
      gemm(call, product.alpha, panel, product.b, product.beta, c.block(first, 0, panel.rows, c.columns));
    }
  };
  call.all_or_nothing(all_panels, triangle, product.b, c);
}

// A kernel that mirrors copies its tiles element by element, which slows it where the arithmetic is the bound.
bool is_worth_mirroring(const MatrixView& c) { return std::min(c.rows, c.columns) <= 64 * generator::size_of(c.type); }

}  // namespace

void symm(Call& call, const ScalarOperand& alpha, const MatrixView& triangle, const MatrixView& b,
          const ScalarOperand& beta, const MatrixView& c) {
  if (on_small_tiles(call, {.alpha = alpha, .a = triangle, .b = b, .beta = beta, .c = c, .mirrors_a = true})) return;
  const generator::GemmArguments product{alpha, triangle, b, beta, c};
  if (is_worth_mirroring(c) && multiply_mirrored(call, product)) return;
  if (const int64_t rows = rows_to_expand(call, alpha, triangle, c)) return multiply_expanded(call, product, rows);
  add_two_products(call, product, {alpha, triangle.mirrored(), b, {1}, c});
}

void rank_k_update(Call& call, const ScalarOperand& alpha, const MatrixView& a, const ScalarOperand& beta,
                   const MatrixView& c) {
  gemm(call, alpha, a, counterpart(a, c), beta, c);
}

void mirrored_product(Call& call, const ScalarOperand& alpha, const MatrixView& a, const MatrixView& b,
                      const ScalarOperand& beta, const MatrixView& c) {
  gemm(call, alpha, a, counterpart(b, c), beta, c);
}

void rank_2k_update(Call& call, const ScalarOperand& alpha, const MatrixView& a, const MatrixView& b,
                    const ScalarOperand& beta, const MatrixView& c) {
  if (!alpha.is_known(0) &&
      on_small_tiles(call, {.alpha = alpha, .a = a, .b = counterpart(b, c), .beta = beta, .c = c, .adds_mirror = true}))
    return;
  if (!c.is_empty() && is_worth_joining(call, alpha, a, c)) return update_by_one_product(call, alpha, a, b, beta, c);
  add_two_products(call, {alpha, a, counterpart(b, c), beta, c},
                   {c.real_diagonal ? alpha.conjugated() : alpha, b, counterpart(a, c), {1}, c});
}

// As many whole entries at a time as the workspace holds, or else panels of one.
void trmm(Call& call, const ScalarOperand& alpha, const MatrixView& triangle, Diag diag, const MatrixView& b) {
  if (b.is_empty()) return;
  if (alpha.is_known(0)) return scale(call, {0}, b);
  if (generator::is_precision(b.type) && (b.batch > 1 || is_one_launch_in_place(call, triangle, b)))
    return matrix_product_in_place(call, alpha, triangle, diag, b);
  const int64_t column_bytes = b.rows * generator::size_of(b.type), columns = call.temporary_limit() / column_bytes;
  const int64_t width = std::min(plan::power_of_two_within(columns), b.columns);
  const int64_t entries = std::clamp<int64_t>(columns / width, 1, b.batch);
  const Call::Temporary aside(call, entries * width * column_bytes);

  const auto all_panels = [&] {
    for (int64_t entry = 0; entry < b.batch; entry += entries) {
      const int64_t count = std::min(entries, b.batch - entry);
      for (int64_t first = 0; first < b.columns; first += width) {
        const MatrixView panel = b.entries(entry, count).block(0, first, b.rows, std::min(width, b.columns - first));
        multiply_from_copy(call, alpha, triangle.entries(entry, count), diag, panel, aside);
      }
    }
  };
  call.all_or_nothing(all_panels, triangle, diag == Diag::unit, b);
}

void list_symm(const Variants& variants) {
  list_small_tiles(variants);
  list_mirrored(variants);
  if (!variants.profile.cpu_schedule) list_scaled_copy({variants.profile, variants.sources, variants.type});
  list_gemm(variants);
}
void list_rank_k_update(const Variants& variants) {
  (variants.is_batched ? list_gemm_by_transpose : list_gemm)(variants);
}
void list_mirrored_product(const Variants& variants) { list_gemm(variants); }
void list_rank_2k_update(const Variants& variants) {
  list_copy_around(variants);
  list_gemm(variants);
}

void list_trmm(const Variants& variants) {
  if (generator::is_precision(variants.type)) list_matrix_product_in_place(variants);
  list_scaled_copy(variants);
  list_gemm(variants);
}

}  // namespace kiln::routines
