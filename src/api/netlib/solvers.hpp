// What the table of routines does not say of LAPACK's: their work, their least workspace, what they do not read, and
// what they leave after a failure. Each takes its function of the C++ API, and is false if the host must do the call.
#pragma once

#include <kiln/blas.hpp>
#include <kiln/lapack.hpp>

#include "api/netlib/fallback/solvers.hpp"
#include "api/netlib/solver_call.hpp"

namespace kiln::netlib {

using std::max, std::min;  // in the table's extents

// A size that exceeds its bound is as illegal as a negative one.
inline int at_most(int size, int bound) { return size <= bound ? size : -1; }

// Unlike the BLAS, LAPACK does not let C stand for the transpose of a real matrix.
inline Option<Op> if_adjoint_or_none(Option<Op> op, Type type) {
  const Op adjoint = generator::is_complex(type) ? Op::conjugate_transpose : Op::transpose;
  return op == Op::none || op == adjoint ? op : std::nullopt;
}

// The multiply-adds with which k columns of an m x n matrix update those to their right. A reflector takes twice that.
inline double elimination(double m, double n, double k) { return m * n * k - (m + n) * k * k / 2 + k * k * k / 3; }

inline Work cholesky_work(double n, double nrhs) {
  return {.multiply_adds = n * n * (n / 6 + nrhs), .panel_columns = n};
}

inline Work lu_work(double m, double n, double nrhs, double passes = 1) {
  const double k = min(m, n);
  return {.multiply_adds = passes * (elimination(m, n, k) + m * n * nrhs),
          .panel_columns = k,
          .panel_elements = k * (m - k / 2)};
}

inline Work qr_work(double m, double n, double nrhs) { return lu_work(m, n, nrhs, /*passes=*/2); }

// Libraries differ in what they leave of an indefinite matrix. The device vouches only for the minor that was definite.
inline void keep_definite_minor(const SolverCall& call, Operand& a, int info) {
  if (call.host_call().has_namesake()) throw HostsCase("its matrix is not positive definite");
  a.region = a.region.corner(info - 1, info - 1);
}

bool potrf(SolverCall& call, auto routine, Option<Uplo> uplo, int n, SpacedOperand a) {
  const auto on_failure = [&](int info) { keep_definite_minor(call, a, info); };
  return call.run_fallible(cholesky_work(n, 0), on_failure, routine, uplo, n, a);
}

bool potrs(SolverCall& call, auto routine, Option<Uplo> uplo, int n, int nrhs, SpacedOperand a, SpacedOperand b) {
  return call.run({1.0 * n * n * nrhs}, routine, uplo, n, nrhs, a, b);
}

bool posv(SolverCall& call, auto routine, Option<Uplo> uplo, int n, int nrhs, SpacedOperand a, SpacedOperand b) {
  const auto on_failure = [&](int info) {
    keep_definite_minor(call, a, info);
    b.is_written = false;
  };
  return call.run_fallible(cholesky_work(n, nrhs), on_failure, routine, uplo, n, nrhs, a, b);
}

bool getrf(SolverCall& call, auto routine, int m, int n, SpacedOperand a, Operand ipiv) {
  const auto on_failure = [](int /*info*/) {};  // the factors are complete even then
  return call.run_fallible(lu_work(m, n, 0), on_failure, routine, m, n, a, ipiv);
}

bool getrs(SolverCall& call, auto routine, Option<Op> trans, int n, int nrhs, SpacedOperand a, Operand ipiv,
           SpacedOperand b) {
  return call.run({1.0 * n * n * nrhs}, routine, trans, n, nrhs, a, ipiv, b);
}

bool gesv(SolverCall& call, auto routine, int n, int nrhs, SpacedOperand a, Operand ipiv, SpacedOperand b) {
  const auto on_failure = [&](int /*info*/) { b.is_written = false; };
  return call.run_fallible(lu_work(n, n, nrhs), on_failure, routine, n, nrhs, a, ipiv, b);
}

bool getri(SolverCall& call, auto routine, int n, SpacedOperand a, Operand ipiv) {
  call.require_workspace(n);
  const auto on_failure = [&](int /*info*/) { a.is_written = false; };
  return call.run_fallible({2 * elimination(n, n, n)}, on_failure, routine, n, a, ipiv);
}

bool geqrf(SolverCall& call, auto routine, int m, int n, SpacedOperand a, Operand tau) {
  call.require_workspace(m > 0 ? n : 0);
  return call.run(qr_work(m, n, 0), routine, m, n, a, tau);
}

bool orgqr(SolverCall& call, auto routine, int m, int n, int k, SpacedOperand a, Operand tau) {
  call.require_workspace(n);
  a.input = a.region.corner(m, k);
  a.input->part = Region::Part::tails;
  return call.run({2 * elimination(m, n, k)}, routine, m, n, k, a, tau);
}

bool ormqr(SolverCall& call, auto routine, Option<Side> side, Option<Op> trans, int m, int n, int k, SpacedOperand a,
           Operand tau, SpacedOperand c) {
  const int order = side == Side::left ? m : n, vectors = side == Side::left ? n : m;
  call.require_workspace(vectors);
  a.region.part = Region::Part::tails;
  return call.run({(2.0 * order - k) * k * vectors}, routine, side, trans, m, n, k, a, tau, c);
}

inline Event scale_on_device(const Queue& queue, double factor, int64_t rows, const Operand& a) {
  return blas::column_major::imatcopy(queue, Op::none, rows, a.region.lines, factor, a.address, a.device_spacing,
                                      a.device_spacing);
}

template <class T>
bool gels(SolverCall& call, auto routine, Option<Op> trans, int m, int n, int nrhs, SpacedOperand a, SpacedOperand b) {
  const bool has_namesake = call.host_call().has_namesake();
  call.require_workspace(int64_t{min(m, n)} + max(min(m, n), nrhs));
  if (nrhs == 0) call.host_call().keep_from_device("it has no right-hand side");  // so LAPACK leaves A alone
  b.input = b.region.corner(trans == Op::none ? m : n, nrhs);

  // A zero matrix has the solution 0. After any other failure, libraries differ in what they leave of B.
  const auto on_failure = [&](int /*info*/) {
    if (has_namesake || fallback::largest_part<T>(fallback::view_of(a.region)) == 0)
      throw HostsCase("its matrix does not have full rank");
    b.is_written = false;
  };
  // With a namesake, no number is extreme.
  const auto scaled_routine = [&](const Queue& queue, const auto&... arguments) {
    if (has_namesake) return routine(queue, arguments...);
    const fallback::LeastSquaresScales<T> scales(*trans, fallback::view_of(a.region), fallback::view_of(b.region));
    if (scales.of_a != 1) scale_on_device(queue, scales.of_a, m, a);
    if (scales.of_b != 1) scale_on_device(queue, scales.of_b, scales.equations, b);
    const Event solved = routine(queue, arguments...);
    return scales.of_x != 1 ? scale_on_device(queue, scales.of_x, scales.unknowns, b) : solved;
  };
  return call.run_fallible(qr_work(max(m, n), min(m, n), nrhs), on_failure, scaled_routine, trans, m, n, nrhs, a, b);
}

}  // namespace kiln::netlib
