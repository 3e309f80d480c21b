// A slab is a part of a product that is small enough for the workspace: some entries, a block of C and a range of k.
#pragma once

#include "plan/gemm_problem.hpp"

namespace kiln::routines {

struct Slab : plan::GemmSizes {
  std::int64_t entry, row, column, start;

  using View = generator::MatrixView;
  [[nodiscard]] View of_a(const View& a) const { return a.entries(entry, batch).block(row, start, m, k); }
  [[nodiscard]] View of_b(const View& b) const { return b.entries(entry, batch).block(start, column, k, n); }
  [[nodiscard]] View of_c(const View& c) const { return c.entries(entry, batch).block(row, column, m, n); }
};

// The slabs of one block of C follow one another. With a k of 0 each block still has one.
template <class Visit>
void for_each_slab(const plan::GemmSizes& whole, const plan::GemmSizes& most, Visit visit) {
  for (std::int64_t entry = 0; entry < whole.batch; entry += most.batch) {
    for (std::int64_t column = 0; column < whole.n; column += most.n) {
      for (std::int64_t row = 0; row < whole.m; row += most.m) {
        std::int64_t start = 0;
        do {
          const plan::GemmSizes sizes{std::min(most.m, whole.m - row), std::min(most.n, whole.n - column),
                                      std::min(most.k, whole.k - start), std::min(most.batch, whole.batch - entry)};
          visit(Slab{sizes, entry, row, column, start});
        } while ((start += most.k) < whole.k);
      }
    }
  }
}

}  // namespace kiln::routines
