// The operator of bicgstab.cpp: hopping on a periodic square lattice with 12 complex numbers at each site.
//
//   (A v)(s, c) = v(s, c) - the sum over both directions d of
//                 forward * U(s, d) * v(s + d, c + 1) + backward * conj(U(s - d, d)) * v(s - d, c - 1)
//
// The links U are random phases. The two weights differ, so A is not Hermitian.
#pragma once

#include <kiln/fused.hpp>

#include <boost/compute/core.hpp>

#include <complex>
#include <random>
#include <string>
#include <vector>

class Lattice {
 public:
  using Complex = std::complex<double>;
  static constexpr int components = 12;
  // A block for each site.
  static constexpr auto narrow = kiln::fused::Storage::complex_block_scaled(2 * components);

  Lattice(const boost::compute::context& context, int side) : side_(side), links_(2 * sites()) {
    std::mt19937 random(1);
    for (Complex& link : links_) link = std::polar(1.0, std::uniform_real_distribution(-0.4, 0.4)(random));
    device_links_ = {context, links_.size() * sizeof(Complex), CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, links_.data()};
    for (const int is_narrow : {0, 1}) {
      const std::string text = std::string(kiln::fused::storage_source()) + source;
      const std::string options = "-DNARROW=" + std::to_string(is_narrow);
      kernels_.emplace_back(boost::compute::program::build_with_source(text, context, options), "hop");
    }
  }

  [[nodiscard]] int sites() const { return side_ * side_; }
  [[nodiscard]] std::int64_t size() const { return std::int64_t{components} * sites(); }

  // out = A v, for two vectors of the same storage that start their buffers. Returns the bytes that it needs.
  std::size_t apply(boost::compute::command_queue& queue, const kiln::fused::Input& v, const kiln::fused::Output& out) {
    boost::compute::kernel& kernel = kernels_.at(v.storage == narrow ? 1 : 0);
    kernel.set_args(side_, forward, backward, device_links_, v.memory->buffer, out.memory->buffer);
    queue.enqueue_1d_range_kernel(kernel, 0, sites(), 0);
    return 2 * v.storage.bytes(size()) + device_links_.size();
  }

  [[nodiscard]] std::vector<Complex> apply_on_host(const std::vector<Complex>& v) const {
    std::vector<Complex> out = v;
    for (int site = 0; site < sites(); ++site) {
      const int row = site / side_, column = site % side_;
      for (const int d : {0, 1}) {
        const int ahead = (row + d) % side_ * side_ + (column + 1 - d) % side_;
        const Complex link = links_[2 * site + d];
        for (int c = 0; c < components; ++c) {
          const int here = site * components + c, there = ahead * components + (c + 1) % components;
          out[here] -= forward * link * v[there];
          out[there] -= backward * std::conj(link) * v[here];
        }
      }
    }
    return out;
  }

 private:
  static constexpr double forward = 0.28, backward = 0.21;

  static constexpr const char* source = R"(
#if NARROW
typedef float real;
typedef float2 pair;
#define LOAD(i) kiln_scaled_to_float2(convert_uint2(((global const ushort2*)v)[i]), kiln_scales(v, reals)[(i) / 12])
#else
typedef double real;
typedef double2 pair;
#define LOAD(i) ((global const double2*)v)[i]
#endif

pair times(pair a, pair b) { return (pair)(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }
pair weighted(double2 link, double re, double im) { return (pair)((real)(re * link.x), (real)(im * link.y)); }

kernel void hop(int side, double forward, double backward, global const double2* links, global const void* v,
                global void* out) {
  const int site = get_global_id(0), row = site / side, column = site % side;
  const long reals = 24L * side * side;
  real sums[24];
  for (int c = 0; c < 12; c++) vstore2(LOAD(12 * site + c), c, sums);
  for (int d = 0; d < 2; d++) {
    const int ahead = (row + d) % side * side + (column + 1 - d) % side;
    const int behind = (row + side - d) % side * side + (column + side - 1 + d) % side;
    const pair to = weighted(links[2 * site + d], forward, forward);
    const pair from = weighted(links[2 * behind + d], backward, -backward);
    for (int c = 0; c < 12; c++) {
      const pair hops = times(to, LOAD(12 * ahead + (c + 1) % 12)) + times(from, LOAD(12 * behind + (c + 11) % 12));
      vstore2(vload2(c, sums) - hops, c, sums);
    }
  }
#if NARROW
  kiln_store_block(out, reals, 24, site, sums);
#else
  for (int c = 0; c < 12; c++) ((global double2*)out)[12 * site + c] = vload2(c, sums);
#endif
})";

  int side_;
  std::vector<Complex> links_;
  boost::compute::buffer device_links_;
  std::vector<boost::compute::kernel> kernels_;  // for doubles, then for blocks
};
