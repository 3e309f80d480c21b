#include "cli/libraries/dialects.hpp"
#include "cli/problems/routines.hpp"

namespace kiln::cli {
namespace {

using std::int64_t;

void omatcopy(Problem& p) {
  const int64_t m = p.size(0), n = p.size(1);
  const Op op = p.transpose(0);
  const Number alpha = p.alpha();
  const Matrix a = p.matrix("A", m, n, Use::read), b = p.matrix("B", m, n, Use::write, op);
  p.call(with_arguments(blas::omatcopy, NamedLayout(), op, m, n, alpha, a, b));
  p.expect(b, [=](int64_t i, int64_t j) { return Sum{alpha * a.entry(op, i, j)}; });
}

// alpha has modulus 1, so that A keeps its size however often the call is repeated.
void imatcopy(Problem& p) {
  const int64_t m = p.size(0), n = p.size(1);
  const Op op = p.transpose(0);
  const int64_t ldb = op == Op::none ? m : n;
  const Number alpha = p.number(-1, 0);
  const Matrix a = p.unpadded("A", m, n, Use::update);
  p.call(with_arguments(blas::imatcopy, NamedLayout(), op, m, n, alpha, a, ldb));
  p.expect(a, [=](int64_t i, int64_t j) {
    const int64_t place = i + j * m;
    return Sum{alpha * a.entry(op, place % ldb, place / ldb)};
  });
}

void omatadd(Problem& p) {
  const int64_t m = p.size(0), n = p.size(1);
  const Op transa = p.transpose(0), transb = p.transpose(1);
  const Number alpha = p.alpha(), beta = p.beta(0.5);
  const Matrix a = p.matrix("A", m, n, Use::read, transa);
  const Matrix b = p.matrix("B", m, n, beta == Exact() ? Use::none : Use::read, transb);
  const Matrix c = p.matrix("C", m, n, Use::write);
  p.call(with_arguments(blas::omatadd, transa, transb, m, n, alpha, a, beta, b, c));
  p.expect(c, [=](int64_t i, int64_t j) { return Sum{alpha * a.entry(transa, i, j), beta * b.entry(transb, i, j)}; });
}

constexpr auto table = std::to_array<Routine>({
    {{"somatcopy", "domatcopy", "comatcopy", "zomatcopy"}, omatcopy, "mxn", 1},
    {{"simatcopy", "dimatcopy", "cimatcopy", "zimatcopy"}, imatcopy, "mxn", 1},
    {{"somatadd", "domatadd", "comatadd", "zomatadd"}, omatadd, "mxn", 2},
});

}  // namespace

std::span<const Routine> copy_routines() { return table; }

}  // namespace kiln::cli
