#include "api/netlib/tiled_gemm.hpp"

#include <kiln/blas.hpp>

#include "plan/arithmetic.hpp"

namespace kiln::netlib {
namespace {

constexpr int64_t most_panels = 8;
constexpr int64_t least_panel_width = 512;  // a narrower product leaves much of a GPU idle

// A column-major matrix, as the product sees it.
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

struct Sizes {
  int64_t m, n, k;
};

class Tiling {
 public:
  Tiling(Device& device, const Job& job)
      : device_(device),
        a_{job.operands[0]->region, *job.work.product->transa},
        b_{job.operands[1]->region, *job.work.product->transb},
        c_{job.operands[2]->region},
        alpha_(job.operands[0]->factor),
        beta_(job.operands[2]->factor) {
    if (job.work.product->layout == Layout::row_major) std::swap(a_, b_);
    whole_ = {c_.region.length, c_.region.lines, a_.columns()};
    tile_ = whole_;
    tile_.n = std::min(whole_.n, plan::round_up(plan::ceil_div(whole_.n, most_panels), least_panel_width));
    while (!device.fits(buffer_sizes())) {
      int64_t& largest = tile_.k >= std::max(tile_.m, tile_.n) ? tile_.k : tile_.m >= tile_.n ? tile_.m : tile_.n;
      largest = plan::ceil_div(largest, 2);
    }
    buffers_ = device.buffers(buffer_sizes());
  }

  void run() {
    for (int64_t row = 0; row < whole_.m; row += tile_.m) {
      for (int64_t start = 0; start < whole_.k; start += tile_.k) pass_panels(row, start);
    }
  }

 private:
  // For A, and then for B and C in turn, twice if there are several panels.
  [[nodiscard]] std::vector<int64_t> buffer_sizes() const {
    const int64_t b_bytes = b_.block(0, 0, tile_.k, tile_.n).device_bytes();
    const int64_t c_bytes = c_.block(0, 0, tile_.m, tile_.n).device_bytes();
    std::vector sizes{a_.block(0, 0, tile_.m, tile_.k).device_bytes(), b_bytes, c_bytes};
    if (tile_.n < whole_.n) sizes.insert(sizes.end(), {b_bytes, c_bytes});
    return sizes;
  }

  void pass_panels(int64_t row, int64_t start) {
    const int64_t m = std::min(tile_.m, whole_.m - row), k = std::min(tile_.k, whole_.k - start);
    const Type type = c_.region.type;
    const Region a = a_.block(row, start, m, k);
    device_.upload(a, buffers_[0]);

    struct Pending {
      Event product;
      cl_mem buffer = nullptr;
      Region c;
    } pending;
    const auto collect = [&](const Pending& panel) {
      panel.product.wait();
      if (panel.buffer != nullptr) device_.download(panel.buffer, panel.c);
    };
    for (int64_t column = 0; column < whole_.n; column += tile_.n) {
      const int64_t n = std::min(tile_.n, whole_.n - column), turn = column / tile_.n % 2;
      const Region b = b_.block(start, column, k, n), c = c_.block(row, column, m, n);
      cl_mem b_buffer = buffers_[1 + 2 * turn], c_buffer = buffers_[2 + 2 * turn];
      device_.upload(b, b_buffer);
      if (start > 0 || !beta_.is_zero()) device_.upload(c, c_buffer);
      Event product = blas::column_major::gemm(device_.queue().with_events(), a_.op, b_.op, m, n, k, alpha_.scalar(),
                                               Address{type, buffers_[0]}, a.device_pitch(), Address{type, b_buffer},
                                               b.device_pitch(), start > 0 ? 1 : beta_.scalar(),
                                               Address{type, c_buffer}, c.device_pitch());
      runtime::check(clFlush(device_.queue().get()), "clFlush");
      collect(std::exchange(pending, {std::move(product), c_buffer, c}));
    }
    collect(pending);
  }

  Device& device_;
  Matrix a_, b_, c_;
  Number alpha_, beta_;
  Sizes whole_{}, tile_{};
  std::vector<cl_mem> buffers_;
};

}  // namespace

void multiply_in_tiles(Device& device, const Job& job) { Tiling(device, job).run(); }

}  // namespace kiln::netlib
