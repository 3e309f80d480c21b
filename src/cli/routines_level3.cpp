#include "cli/dialects.hpp"
#include "cli/routines.hpp"

namespace kiln::cli {
namespace {

using std::int64_t;

void gemm(Problem& p) {
  const int64_t m = p.size(0), n = p.size(1), k = p.size(2);
  const Op transa = p.transpose(0), transb = p.transpose(1);
  const Number alpha = p.alpha(), beta = p.beta();
  const Matrix a = p.matrix("A", m, k, Use::read, transa), b = p.matrix("B", k, n, Use::read, transb);
  const Matrix c = p.matrix("C", m, n, use_with(beta));
  p.multiply_adds(double(m * n) * double(k));
  p.call(with_arguments(blas::column_major::gemm, transa, transb, m, n, k, alpha, a, b, beta, c));
  p.expect(c, [=](int64_t i, int64_t j) {
    const auto product = [&](int64_t l) { return alpha * a.entry(transa, i, l) * b.entry(transb, l, j); };
    return Sum::over(k, product).add(beta * c(i, j));
  });
}

constexpr auto table = std::to_array<Routine>({
    {{"sgemm", "dgemm", "cgemm", "zgemm"}, gemm, "mxnxk", 2},
});

}  // namespace

std::span<const Routine> level3_routines() { return table; }

}  // namespace kiln::cli
