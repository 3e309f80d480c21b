#include "lapack/dense.hpp"

#include <fmt/format.h>

namespace kiln::test {
namespace {

// Without the library's care for infinities, which would take most of the time.
Number times(Number a, Number b) {
  return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
}

// C = (I - tau * v * v^H) * C.
void reflect(Dense& c, const Values& v, Number tau) {
  for (int64_t j = 0; j < c.columns; ++j) {
    Number dot = 0;
    for (int64_t i = 0; i < c.rows; ++i) dot += times(std::conj(v[i]), c(i, j));
    for (int64_t i = 0; i < c.rows; ++i) c(i, j) -= times(v[i], times(tau, dot));
  }
}

// By three random reflections.
Dense mixed(Type type, Dense a, std::uint64_t seed) {
  Random random(seed);
  for (int turn = 0; turn < 3; ++turn) {
    const Values v = random.values(type, a.rows);
    Real squares = 0;
    for (const Number each : v) squares += reference::squared_modulus(each);
    reflect(a, v, 2 / squares);
  }
  return a;
}

Dense probes_for(Type type, const Dense& a) { return random_matrix(type, a.columns, 2, 99); }

}  // namespace

Dense Dense::applied(Op op) const {
  if (op == Op::none) return *this;
  Dense turned{columns, rows};
  for (int64_t j = 0; j < columns; ++j) {
    for (int64_t i = 0; i < rows; ++i) turned(j, i) = op == Op::transpose ? (*this)(i, j) : std::conj((*this)(i, j));
  }
  return turned;
}

Dense Dense::corner(int64_t height, int64_t width) const {
  Dense part{height, width};
  for (int64_t j = 0; j < width; ++j) std::copy_n(values.begin() + j * rows, height, part.values.begin() + j * height);
  return part;
}

Dense Dense::triangle(Uplo uplo, Diag diag) const {
  Dense part = *this;
  for (int64_t j = 0; j < columns; ++j) {
    for (int64_t i = 0; i < rows; ++i) {
      if (uplo == Uplo::lower ? i < j : i > j) part(i, j) = 0;
      if (i == j && diag == Diag::unit) part(i, j) = 1;
    }
  }
  return part;
}

Real Dense::norm() const {
  std::vector<Real> sums(rows);
  for (int64_t i = 0; i < rows * columns; ++i) sums[i % rows] += reference::magnitude(values[i]);
  Real largest = 0;
  for (const Real sum : sums) largest = std::isnan(sum) ? sum : std::max(largest, sum);
  return largest;
}

Dense operator*(const Dense& a, const Dense& b) {
  Dense c{a.rows, b.columns};
  for (int64_t j = 0; j < c.columns; ++j) {
    for (int64_t k = 0; k < a.columns; ++k) {
      for (int64_t i = 0; i < c.rows; ++i) c(i, j) += times(a(i, k), b(k, j));
    }
  }
  return c;
}

Dense operator-(Dense a, const Dense& b) {
  std::ranges::transform(a.values, b.values, a.values.begin(), std::minus());
  return a;
}

Dense random_matrix(Type type, int64_t rows, int64_t columns, std::uint64_t seed) {
  return {rows, columns, Random(seed).values(type, rows * columns)};
}

Dense with_condition(Type type, int64_t rows, int64_t columns, Real condition, bool is_definite, std::uint64_t seed) {
  Dense a{columns, rows};
  const int64_t rank = std::min(rows, columns);
  for (int64_t i = 0; i < rank; ++i) a(i, i) = std::pow(condition, -static_cast<Real>(i * 1009 % rank) / rank);
  a = mixed(type, mixed(type, a, seed).adjoint(), is_definite ? seed : seed + 1);
  for (Number& each : a.values) each = rounded(type, each);
  for (int64_t j = 0; j < columns && is_definite; ++j) {
    for (int64_t i = 0; i <= j; ++i) a(i, j) = i == j ? a(i, j).real() : std::conj(a(j, i));
  }
  return a;
}

Verdict is_small(Type type, const Dense& residual, Real scale) {
  const Real unit = limits_of(type).epsilon * scale;
  if (residual.norm() <= 30 * unit) return {};
  return {fmt::format("the error is {:.3g} epsilons", static_cast<double>(residual.norm() / unit))};
}

Verdict is_cholesky_of(Type type, const Dense& a, Uplo uplo, const Dense& factors) {
  for (int64_t i = 0; i < a.rows; ++i) {
    if (factors(i, i).imag() != 0 || !(factors(i, i).real() > 0))
      return {fmt::format("diagonal {} is not positive", i)};
  }
  const Dense l = factors.triangle(uplo).applied(uplo == Uplo::lower ? Op::none : Op::conjugate_transpose);
  const Dense x = probes_for(type, a);
  return is_small(type, a * x - l * (l.adjoint() * x), a.norm());
}

Verdict is_lu_of(Type type, const Dense& a, const Dense& factors, const Values& pivots) {
  const int64_t rank = std::min(a.rows, a.columns);
  const Dense l = factors.corner(a.rows, rank).triangle(Uplo::lower, Diag::unit), x = probes_for(type, a);
  // Complex pivots are chosen by |re| + |im|.
  const Real most = (is_complex(type) ? 2 : 1) + 8 * limits_of(type).epsilon;
  if (!pivots.empty() && std::ranges::any_of(l.values, [&](Number each) { return std::norm(each) > most; }))
    return {"a pivot was not the largest of its column"};
  Dense y = a * x;
  for (int64_t i = 0; i < std::ssize(pivots); ++i) {
    const auto other = static_cast<int64_t>(pivots[i].real()) - 1;
    if (other < i || other >= a.rows) return {fmt::format("pivot {} is {}", i, other + 1)};
    for (int64_t j = 0; j < y.columns; ++j) std::swap(y(i, j), y(other, j));
  }
  return is_small(type, y - l * (factors.corner(rank, a.columns).triangle(Uplo::upper) * x), a.norm());
}

// The errors of QR are bounded by the columns' norms, so those of a tall matrix may exceed what its rows suggest.
Verdict is_qr_of(Type type, const Dense& a, const Dense& factors, const Values& tau) {
  const Dense x = probes_for(type, a), r = factors.triangle(Uplo::upper), y = random_matrix(type, a.rows, 1);
  const Dense back = times_q(Op::conjugate_transpose, factors, tau, times_q(Op::none, factors, tau, y));
  if (const Verdict verdict = is_small(type, back - y, std::sqrt(Real(a.rows))); !verdict)
    return {"Q is not unitary: " + verdict.fault};
  return is_small(type, a * x - times_q(Op::none, factors, tau, r * x), std::max(a.norm(), r.norm()));
}

Dense times_q(Op op, const Dense& factors, const Values& tau, Dense c) {
  const auto count = std::ssize(tau);
  for (int64_t turn = 0; turn < count; ++turn) {
    const int64_t j = op == Op::none ? count - 1 - turn : turn;
    Values v(factors.rows);
    for (int64_t i = j; i < factors.rows; ++i) v[i] = i == j ? 1 : factors(i, j);
    reflect(c, v, op == Op::none ? tau[j] : std::conj(tau[j]));
  }
  return c;
}

Values guarded_values(const Array& array) {
  Values values = array.read();
  CHECK(array.holds_exactly(values));
  return values;
}

Dense DeviceMatrix::result() const { return {shape().rows, shape().columns, guarded_values(*this)}; }

}  // namespace kiln::test
