"""The factorisations and the solvers of linear systems."""

from dataclasses import replace

from model import Extent, Family, Front, Group, Handle, Holds, Kind, Operand, Routine
from table.words import *

CPP_INTRODUCTION = """
    Cholesky, LU and QR, and the solvers that use them, with LAPACK's storage. Matrices are column-major, unless a
    layout follows the queue. A call enqueues all its work and returns without waiting. The `_batch` forms follow the
    rules of <kiln/blas/batch.hpp>.

    `ipiv` and `info` are device memory that holds int32_t or int64_t, and they count from 1. A batch has one `info` for
    each entry, with no gaps. It becomes 0 on success. Otherwise it is the order of the first minor that is not positive
    definite, or the place of the first zero on the diagonal of U or R. The factors of LU and QR are complete even then,
    but a solution, an inverse and the rest of a Cholesky factor mean nothing.

    A pivot that names no row of the matrix swaps nothing. No size may exceed 2^31 - 1, and an output must share no
    element with another argument."""

C_INTRODUCTION = """
    Cholesky, LU and QR, and the solvers that use them, with LAPACK's storage. No call waits for its work, the pointer
    mode changes nothing, and there are no _64 forms.

    ipiv and tau are device memory, and pivots count from 1. In a Batched form, tau is an array of pointers, but ipiv is
    one array with n pivots for each entry. A pivot that names no row of the matrix swaps nothing.

    Except in getrs, geqrf and gels, info is device memory with one int for each entry. It becomes 0 on success.
    Otherwise it is the order of the first minor that is not positive definite, or the place of the first zero on the
    diagonal of U or R. The factors of LU and QR are complete even then, but a solution, an inverse and the rest of a
    Cholesky factor mean nothing. The status is KILNBLAS_STATUS_SUCCESS in either case.

    In getrs, geqrf and gels, info is one int on the host, which is set before the call returns. It becomes -i if the
    i-th argument after the handle is the first bad option, size, leading dimension or null pointer, and otherwise 0.
    Only the status tells of other failures, such as an allocation that is too small.

    No size or batchCount may be negative. An operand without elements may be null, but its leading dimension must
    still be valid. An output must not overlap another argument."""


def lesser(first: Operand, second: Operand) -> Operand:
    return Operand(f"min({first.name}, {second.name})", Kind.SIZE)


def greater(first: Operand, second: Operand) -> Operand:
    return Operand(f"max({first.name}, {second.name})", Kind.SIZE)


def pivots(length: Extent) -> Operand:
    return Operand("ipiv", Kind.ARRAY, Holds.INDEX, length=length, rank=1)


def tau(length: Extent) -> Operand:
    return Operand("tau", Kind.ARRAY, length=length, rank=1)


nrhs = Operand("nrhs", Kind.SIZE)
info = Operand("info", Kind.RESULT, Holds.INDEX, is_written=True)
A, square, definite, B = matrix("A", m, n), matrix("A", n, n), hermitian("A"), matrix("B", n, nrhs)
forming = [m, replace(n, most=m), replace(k, most=n), out(A), tau(k)]
applying = [side, trans_n_or_c, m, n, replace(k, most=beside), matrix("A", beside, k), tau(k), out(matrix("C", m, n))]
least_squares = [trans_n_or_c, m, n, nrhs, out(A), out(matrix("B", greater(m, n), nrhs))]
FRONTS = Front.CPP | Front.HANDLE | Front.NETLIB

# hipBLAS's five solvers have arguments of their own.
host_info = Operand("info", Kind.FAULT, Holds.INDEX, is_written=True)
factors = replace(square, lacks_const=True)
HIPBLAS_GETRF = Handle(
    "Here A is n x n. If ipiv is null, no rows are swapped.",
    operands=[n, out(square), out(pivots(n)), info],
    is_adapted=True,
)
HIPBLAS_GETRS = Handle(
    "A is only read, ipiv must not be null, and info is on the host.",
    operands=[trans, n, nrhs, factors, pivots(n), out(B), host_info],
)
HIPBLAS_GETRI = Handle(
    "Here the inverse goes to C, and A and ipiv are only read. To work in place, pass A and lda as C and ldc too. If "
    "ipiv was null in getrf, it must be null here.",
    operands=[n, factors, replace(pivots(n), lacks_const=True), out(matrix("C", n, n)), info],
    is_adapted=True,
)
HIPBLAS_GEQRF = Handle("Here info is on the host.", operands=[m, n, out(A), out(tau(lesser(m, n))), host_info])
HIPBLAS_GELS = Handle(
    "On a real A, op must not be the conjugate transpose. Here info is on the host, and deviceInfo gets what info does "
    "in other routines.",
    operands=[*least_squares, host_info, replace(info, name="deviceInfo")],
)

# fmt: off

LAPACK = Group("lapack", Family.SOLVER, CPP_INTRODUCTION, C_INTRODUCTION, [
    Routine("potrf", ALL, [uplo, n, out(definite), info],
            "Factors a positive definite A as L * L^H (lower) or U^H * U (upper), in place of that triangle.",
            "cholesky(A, info)", fronts=FRONTS),
    Routine("potrs", ALL, [uplo, n, nrhs, definite, out(B)],
            "Solves A * X = B with the factor from potrf, and stores X in B.",
            "cholesky_solve(A, B)", fronts=FRONTS),
    Routine("posv", ALL, [uplo, n, nrhs, out(definite), out(B), info],
            "As potrf and then potrs.",
            "definite_solve(A, B, info)", fronts=FRONTS),

    Routine("getrf", ALL, [m, n, out(A), out(pivots(lesser(m, n))), info],
            "Factors A as P * L * U in place, with partial pivoting. L has a unit diagonal, which is not stored. At "
            "step i, row i was swapped with row ipiv(i).",
            "lu(A, ipiv, info)", fronts=FRONTS, handle=HIPBLAS_GETRF),
    Routine("getrs", ALL, [trans, n, nrhs, square, pivots(n), out(B)],
            "Solves op(A) * X = B with the factors from getrf, and stores X in B.",
            "lu_solve(trans, A, ipiv, B)", fronts=FRONTS, handle=HIPBLAS_GETRS),
    Routine("gesv", ALL, [n, nrhs, out(square), out(pivots(n)), out(B), info],
            "As getrf and then getrs.",
            "general_solve(A, ipiv, B, info)", fronts=FRONTS),
    Routine("getri", ALL, [n, out(square), pivots(n), info],
            "Replaces the factors from getrf with the inverse of A.",
            "lu_invert(A, ipiv, info)", fronts=FRONTS, takes_workspace=True, handle=HIPBLAS_GETRI),
    Routine("getrfnp", ALL, [m, n, out(A), info],
            "As getrf without pivoting, which is stable only for some matrices, such as diagonally dominant ones.",
            "lu(A, {}, info)", fronts=Front.CPP),
    Routine("getrsnp", ALL, [trans, n, nrhs, square, out(B)],
            "As getrs, with the factors from getrfnp.",
            "lu_solve(trans, A, {}, B)", fronts=Front.CPP),
    Routine("getrinp", ALL, [n, out(square), info],
            "As getri, with the factors from getrfnp.",
            "lu_invert(A, {}, info)", fronts=Front.CPP),

    Routine("geqrf", ALL, [m, n, out(A), out(tau(lesser(m, n)))],
            "Factors A as Q * R in place. Q is the product of the reflectors I - tau(i) * v * v^H, where v is 1 on the "
            "diagonal of column i and is stored below it.",
            "qr(A, tau)", fronts=FRONTS, takes_workspace=True, handle=HIPBLAS_GEQRF),
    Routine("orgqr", REAL, forming,
            "Replaces the k reflectors from geqrf with the first n columns of their Q, where m >= n >= k.",
            "form_q(A, k, tau)", fronts=FRONTS, takes_workspace=True),
    Routine("ungqr", COMPLEX, forming,
            "As orgqr, for complex matrices.",
            "form_q(A, k, tau)", fronts=FRONTS, takes_workspace=True),
    Routine("ormqr", REAL, applying,
            "C = op(Q) * C (left) or C * op(Q) (right), where Q is the product of k reflectors from geqrf.",
            "multiply_by_q(side, trans, A, tau, C)", fronts=FRONTS, takes_workspace=True),
    Routine("unmqr", COMPLEX, applying,
            "As ormqr, for complex matrices. op must not be the plain transpose.",
            "multiply_by_q(side, trans, A, tau, C)", fronts=FRONTS, takes_workspace=True),
    Routine("gels", ALL, [*least_squares, info],
            "Solves op(A) * X = B for an A of full rank: in the least-squares sense if there are more equations than "
            "unknowns, and else with the least norm. X replaces the first rows of B, and A gets its QR factors, or its "
            "LQ factors if m < n. On a complex A, op must not be the plain transpose.",
            "least_squares(trans, A, B, info)", fronts=FRONTS, takes_workspace=True, handle=HIPBLAS_GELS),
])
