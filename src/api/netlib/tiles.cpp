#include "api/netlib/tiles.hpp"

#include "api/netlib/fallback/matrices.hpp"

namespace kiln::netlib {
namespace {

fallback::MatrixView view_of(const Matrix& matrix) { return applied(matrix.op, fallback::view_of(matrix.region)); }

void multiply_by_fallback(Number alpha, const Matrix& a, const Matrix& b, Number beta, const Matrix& c) {
  const auto multiply = [&]<class T>(T /*zero*/) {
    fallback::gemm<T>(alpha.as<T>(), view_of(a), view_of(b), beta.as<T>(), view_of(c));
  };
  if (alpha.type == Type::float32) return multiply(float());
  if (alpha.type == Type::float64) return multiply(double());
  if (alpha.type == Type::complex_float32) return multiply(std::complex<float>());
  multiply(std::complex<double>());
}

}  // namespace

using plan::ceil_div;

int64_t Tiles::steps() const { return ceil_div(whole.m, tile.m) * ceil_div(whole.k, tile.k) * panels(); }

Tiles::Step Tiles::step(int64_t index) const {
  const int64_t block = index / panels(), depths = ceil_div(whole.k, tile.k);
  const int64_t row = block / depths * tile.m, start = block % depths * tile.k, column = index % panels() * tile.n;
  const int64_t m = std::min(tile.m, whole.m - row);
  const int64_t n = std::min(tile.n, whole.n - column);
  const int64_t k = std::min(tile.k, whole.k - start);
  return {.sizes = {m, n, k},
          .a = a.block(row, start, m, k),
          .b = b.block(start, column, k, n),
          .c = c.block(row, column, m, n),
          .beta = start > 0 ? Number::one(beta.type) : beta};
}

void Tiles::finish_on_host(const HostFunction& gemm) const {
  const auto word = [](int64_t value) { return static_cast<Word>(value); };
  for (int64_t index = steps_done; index < steps(); ++index) {
    const Step part = step(index);
    if (!gemm) {
      multiply_by_fallback(alpha, {part.a, a.op}, {part.b, b.op}, part.beta, {part.c});
      continue;
    }
    multiply_on_host(gemm,
                     {a.op, b.op, word(part.sizes.m), word(part.sizes.n), word(part.sizes.k), alpha, part.a.data,
                      word(part.a.pitch), part.b.data, word(part.b.pitch), part.beta, part.c.data, word(part.c.pitch)});
  }
}

}  // namespace kiln::netlib
