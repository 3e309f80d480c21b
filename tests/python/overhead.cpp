// The C++ side of overhead.py: the same calls on the same queue and buffers.
#include <kiln/blas.hpp>
#include <kiln/fused.hpp>

#include <chrono>
#include <functional>
#include <map>

// Enqueues `count` calls, and returns the seconds that took. The buffers hold n * n floats each.
extern "C" KILN_API double time_calls(const char* name, int count, cl_command_queue queue, const cl_mem* buffers,
                                      int n) {
  namespace blas = kiln::blas::row_major;
  namespace fused = kiln::fused;
  static const auto step = fused::define([](fused::Scalar alpha, fused::In x, fused::InOut y) {
    y += alpha * x;
    return norm2(y);
  });
  const kiln::Buffer<float> a{buffers[0]}, b{buffers[1]}, c{buffers[2]};
  constexpr kiln::Op none = kiln::Op::none;
  const int half = n / 2, entry = half * half;
  const std::map<std::string_view, std::function<kiln::Event()>> calls{
      {"axpy", [&] { return blas::axpy(queue, n, 2, a, 1, b, 1); }},
      {"dot", [&] { return blas::dot(queue, n, a, 1, b, 1, c); }},
      {"gemv", [&] { return blas::gemv(queue, none, n, n, 1, a, n, b, 1, 0, c, 1); }},
      {"gemm", [&] { return blas::gemm(queue, none, none, n, n, n, 1, a, n, b, n, 0, c, n); }},
      {"matmul",
       [&] {
         return blas::gemm_batch(queue, none, none, half, half, half, 1, a, half, entry, b, half, entry, 0, c, half,
                                 entry, 4);
       }},
      {"fused", [&] { return step(queue, n, 2, a, b, c); }},
  };
  const auto& call = calls.at(name);
  const auto start = std::chrono::steady_clock::now();
  for (int i = 0; i < count; ++i) call();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}
