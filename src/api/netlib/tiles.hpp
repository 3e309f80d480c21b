// The blocks of a GEMM that runs in tiles, so that the host can finish what the device began.
#pragma once

#include "api/netlib/host_blas.hpp"
#include "plan/arithmetic.hpp"

namespace kiln::netlib {

// A column-major matrix, as a product sees it.
struct Matrix {
  Region region;
  Op op = Op::none;

  [[nodiscard]] int64_t columns() const { return op == Op::none ? region.lines : region.length; }

  [[nodiscard]] Region block(int64_t row, int64_t column, int64_t height, int64_t width) const {
    if (op != Op::none) return Matrix{region}.block(column, row, width, height);
    return {region.data + (column * region.pitch + row) * region.element_bytes(), region.type, width, height,
            region.pitch};
  }
};

// A gemm as a sequence of smaller ones, of which the device may do the first and the host the rest.
struct Tiles {
  struct Sizes {
    int64_t m, n, k;
  };
  struct Step {
    Sizes sizes;
    Region a, b, c;
    Number beta;
  };

  Matrix a, b, c;
  Number alpha, beta;
  Sizes whole{c.region.length, c.region.lines, a.columns()};
  Sizes tile = whole;
  int64_t steps_done = 0;

  // So many steps in a row have the same block of A.
  [[nodiscard]] int64_t panels() const { return plan::ceil_div(whole.n, tile.n); }
  [[nodiscard]] int64_t steps() const;
  [[nodiscard]] Step step(int64_t index) const;

  // By the fallback, if there is no such function.
  void finish_on_host(const HostFunction& gemm) const;
};

}  // namespace kiln::netlib
