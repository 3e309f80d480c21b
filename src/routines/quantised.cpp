// GEMM multiplies only int8, with no zero points. So other factors are copied: uint8 is moved down by 128, A gets one
// more row that holds its zero point, and B such a column. The sums then have all that is needed to correct them.
#include "routines/quantised.hpp"

#include "generator/families/gemm/rescale.hpp"
#include "plan/arithmetic.hpp"
#include "plan/gemm_search.hpp"
#include "routines/byte_copy.hpp"
#include "routines/gemm.hpp"
#include "routines/slabs.hpp"

namespace kiln::routines {
namespace {

using std::int64_t;

// With aligned lines, which the matrix units read where they lie.
int64_t padded(int64_t length) { return plan::round_up(length, 16); }

void copy_lines(Call& call, const MatrixView& from, const MatrixView& to, int kept_bits, int flipped_bits) {
  if (!to.has_contiguous_columns())
    return copy_lines(call, from.transposed(), to.transposed(), kept_bits, flipped_bits);
  const auto lines = [](const MatrixView& matrix) { return first_column(columns_as_entries(matrix).transposed()); };
  copy_bytes(call, {to.rows, lines(from), lines(to), kept_bits, flipped_bits});
}

// Of A or the transpose of B.
MatrixView bordered_copy(Call& call, const MatrixView& factor, int zero, const Memory& to) {
  const int64_t lines = factor.rows, depth = factor.columns;
  const MatrixView copy = factor.has_contiguous_columns()
                              ? MatrixView{to, Type::int8, lines + 1, depth, 1, padded(lines + 1)}
                              : MatrixView{to, Type::int8, lines + 1, depth, padded(depth), 1};
  if (depth == 0) return copy;
  const int sign = factor.type == Type::uint8 ? 0x80 : 0;
  copy_lines(call, factor, copy.block(0, 0, lines, depth), -1, sign);
  copy_lines(call, factor.block(0, 0, 1, depth), copy.block(lines, 0, 1, depth), 0, zero ^ sign);
  return copy;
}

}  // namespace

void quantised_gemm(Call& call, const QuantisedProduct& product) {
  const auto& [alpha, a, b, beta, c, a_zero, b_zero, bias] = product;
  if (c.is_empty()) return;
  if (c.row_stride != 1) {
    return quantised_gemm(
        call, {alpha, b.transposed(), a.transposed(), beta, c.transposed(), b_zero, a_zero, bias.transposed()});
  }
  const bool copies = a.type != Type::int8 || b.type != Type::int8 || a_zero != 0 || b_zero != 0;
  const int64_t border = copies ? 1 : 0;
  const auto bytes_of_sums = [&](const plan::GemmSizes& of) {
    return padded((of.m + border) * (of.n + border) * of.batch * generator::size_of(Type::int32));
  };
  const auto bytes_of_copy = [&](int64_t lines, int64_t depth) { return border * padded(lines + 1) * padded(depth); };
  const auto bytes_of_all = [&](const plan::GemmSizes& of) {
    return bytes_of_sums(of) + bytes_of_copy(of.m, of.k) + bytes_of_copy(of.n, of.k);
  };
  const plan::GemmSizes whole{c.rows, c.columns, a.columns, c.batch};
  const plan::GemmSizes most = plan::slab_within(whole, {.k = copies}, call.temporary_limit(), [&](const auto& sizes) {
                                 return static_cast<double>(bytes_of_all(sizes));
                               }).value();
  const Call::Temporary aside(call, bytes_of_all(most));
  const Memory a_copy = aside.matrix(Type::int8, 0, 0).memory + bytes_of_sums(most);
  const Memory b_copy = a_copy + bytes_of_copy(most.m, most.k);

  const auto one_slab = [&](const Slab& slab) {
    const MatrixView sums = aside.matrix(Type::int32, slab.m + border, slab.n + border, slab.batch);
    MatrixView left = slab.of_a(product.a), right = slab.of_b(product.b);
    if (copies) {
      left = bordered_copy(call, left, product.a_zero, a_copy);
      right = bordered_copy(call, right.transposed(), product.b_zero, b_copy).transposed();
    }
    gemm(call, {1}, left, right, {slab.start == 0 ? 0 : 1}, sums);
    if (slab.start + slab.k < whole.k) return;
    const generator::RescaleArguments last{product.alpha, sums, product.beta, slab.of_c(product.c),
                                           slab.of_c(product.bias)};
    call.with_best_profile([&](const plan::Profile& profile) {
      const generator::RescaleKernel kernel{plan::elementwise_runs(profile)};
      return call.launch(kernel, last, kernel.groups(last.c));
    });
  };
  call.all_or_nothing([&] { for_each_slab(whole, most, one_slab); }, a, b, c, copies);
}

void list_rescale(const Variants& variants) {
  variants.add(generator::RescaleKernel{plan::elementwise_runs(variants.profile)});
  list_scale({variants.profile, variants.sources, Type::float32, variants.is_batched, variants.has_tables});
}

void list_gemm_bias(const Variants& variants) {
  variants.add(generator::ByteCopyKernel{plan::elementwise_runs(variants.profile)});
  list_gemm(variants);
}

}  // namespace kiln::routines
