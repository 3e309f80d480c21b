#include "api/netlib/tiled_gemm.hpp"

#include <kiln/blas.hpp>

namespace kiln::netlib {
namespace {

constexpr int64_t most_panels = 8;
constexpr int64_t least_panel_width = 512;  // a narrower product leaves much of a GPU idle

// For A, and then for B and C in turn, twice if there are several panels.
std::vector<int64_t> buffer_sizes(const Tiles& tiles) {
  const Tiles::Step first = tiles.step(0);
  const int64_t b_bytes = first.b.device_bytes(), c_bytes = first.c.device_bytes();
  std::vector sizes{first.a.device_bytes(), b_bytes, c_bytes};
  if (tiles.panels() > 1) sizes.insert(sizes.end(), {b_bytes, c_bytes});
  return sizes;
}

Tiles tiles_that_fit(const Device& device, const Job& job) {
  Matrix a{job.operands[0]->region, *job.work.product->transa}, b{job.operands[1]->region, *job.work.product->transb};
  if (job.work.product->layout == Layout::row_major) std::swap(a, b);
  Tiles tiles{a, b, {job.operands[2]->region}, job.operands[0]->factor, job.operands[2]->factor};
  auto& [m, n, k] = tiles.tile;
  n = std::min(n, plan::round_up(plan::ceil_div(n, most_panels), least_panel_width));
  while (!device.fits(buffer_sizes(tiles))) {
    int64_t& largest = k >= std::max(m, n) ? k : m >= n ? m : n;
    largest = plan::ceil_div(largest, 2);
  }
  return tiles;
}

class Pipeline {
 public:
  Pipeline(Device& device, const Job& job)
      : device_(device),
        job_(job),
        tiles_(tiles_that_fit(device, job)),
        buffers_(device.buffers(buffer_sizes(tiles_))) {}

  void run() {
    while (tiles_.steps_done < tiles_.steps()) pass_panels(tiles_.steps_done);
    job_.remainder.reset();
  }

 private:
  struct Pending {
    Event product;
    cl_mem buffer;
    Region c;
    bool reads_c;
  };

  void pass_panels(int64_t first) {
    device_.staging().upload(tiles_.step(first).a, buffers_[0], job_.admits());
    Pending pending = start(first);
    for (int64_t index = first + 1; index < first + tiles_.panels(); ++index)
      collect(std::exchange(pending, start(index)));
    collect(pending);
  }

  Pending start(int64_t index) {
    const Tiles::Step step = tiles_.step(index);
    const int64_t turn = index % tiles_.panels() % 2;
    const Type type = step.c.type;
    const Address a{type, buffers_[0]}, b{type, buffers_[1 + 2 * turn]}, c{type, buffers_[2 + 2 * turn]};
    device_.staging().upload(step.b, b.buffer, job_.admits());
    if (!step.beta.is_zero()) device_.staging().upload(step.c, c.buffer, job_.admits());
    Event product = blas::column_major::gemm(device_.queue(), tiles_.a.op, tiles_.b.op, step.sizes.m, step.sizes.n,
                                             step.sizes.k, tiles_.alpha.scalar(), a, step.a.device_pitch(), b,
                                             step.b.device_pitch(), step.beta.scalar(), c, step.c.device_pitch());
    runtime::check(clFlush(device_.queue().get()), "clFlush");
    return {std::move(product), c.buffer, step.c, !step.beta.is_zero()};
  }

  void collect(const Pending& panel) {
    device_.staging().with_backup({&panel.c, panel.reads_c ? 1U : 0U}, [&] {
      panel.product.wait();
      device_.staging().download(panel.buffer, panel.c, job_.admits());
    });
    ++tiles_.steps_done;
    // If beta is 0 the old C is not needed, and the host can start again.
    if (!tiles_.beta.is_zero()) job_.remainder = tiles_;
  }

  Device& device_;
  const Job& job_;
  Tiles tiles_;
  std::vector<cl_mem> buffers_;
};

}  // namespace

void multiply_in_tiles(Device& device, const Job& job) { Pipeline(device, job).run(); }

}  // namespace kiln::netlib
