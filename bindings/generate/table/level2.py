"""The matrix-vector routines."""

from model import Batch, Either, Family, Group, Routine
from table.words import *

CPP_INTRODUCTION = """
    Matrix-vector routines. The rules of level1.hpp and level3.hpp hold here too, but no increment may be 0.

    A band is stored as in CBLAS: each column (column-major) or row (row-major) of it is contiguous, each diagonal keeps
    one place in those lines, and lda is at least the number of diagonals. k counts those beside the main one in the
    triangle `uplo`. A packed triangle is its columns or rows one after another, n * (n + 1) / 2 elements in all."""

C_INTRODUCTION = """
    Matrix-vector routines. The rules of level3.h hold here too, and no increment may be 0. Bands and packed triangles
    are stored as in the reference BLAS."""

general_a, symmetric_a, hermitian_a = matrix("A", m, n), symmetric("A"), hermitian("A")
triangular_a = applied(trans, triangular("A"))
x_for_op, y_for_op = vector("x", Either(trans, n, m)), vector("y", Either(trans, m, n))

# The definitions that several rows share.
PRODUCT = "matvec(alpha, A, x, beta, y)"
SYMMETRIC_PRODUCT = "symmetric_matvec(alpha, A, x, beta, y)"
TRIANGULAR_PRODUCT = "triangular_matvec(A, diag, x)"
SOLVE = "vector_solve(A, diag, x)"
SYMMETRIC_RANK_1 = "rank_1_update(alpha, x, x, /*conjugate=*/false, A)"
HERMITIAN_RANK_1 = "rank_1_update(alpha, x, x, /*conjugate=*/true, A)"
RANK_2 = "rank_2_update(alpha, x, y, A)"

# fmt: off

LEVEL_2 = Group("level2", Family.MATRIX, CPP_INTRODUCTION, C_INTRODUCTION, [
    Routine("gemv", ALL, [trans, m, n, alpha, applied(trans, general_a), x_for_op, beta, widened(y_for_op)],
            "y = alpha * op(A) * x + beta * y, where A is m x n. If m or n is 0, y is left alone.",
            PRODUCT, narrow="H B", batch=Batch.GROUPS),
    Routine("gbmv", ALL,
            [trans, m, n, kl, ku, alpha, applied(trans, band(general_a, kl, ku)), x_for_op, beta, out(y_for_op)],
            "As gemv, for a band with kl diagonals below the main one and ku above.", PRODUCT, narrow="H"),

    Routine("symv", ALL, [uplo, n, alpha, symmetric_a, x, beta, out(y)],
            "y = alpha * A * x + beta * y, for a symmetric A.", SYMMETRIC_PRODUCT, narrow="H", rare_prefixes=COMPLEX),
    Routine("hemv", COMPLEX, [uplo, n, alpha, hermitian_a, x, beta, out(y)],
            "y = alpha * A * x + beta * y, for a Hermitian A.", SYMMETRIC_PRODUCT),
    Routine("sbmv", REAL, [uplo, n, k, alpha, band(symmetric_a, k), x, beta, out(y)],
            "As symv, for a real band with k diagonals beside the main one.", SYMMETRIC_PRODUCT, narrow="H"),
    Routine("hbmv", COMPLEX, [uplo, n, k, alpha, band(hermitian_a, k), x, beta, out(y)],
            "As hemv, for a band with k diagonals beside the main one.", SYMMETRIC_PRODUCT),
    Routine("spmv", REAL, [uplo, n, alpha, packed(symmetric_a), x, beta, out(y)],
            "As symv, for a real packed A.", SYMMETRIC_PRODUCT, narrow="H"),
    Routine("hpmv", COMPLEX, [uplo, n, alpha, packed(hermitian_a), x, beta, out(y)],
            "As hemv, for a packed A.", SYMMETRIC_PRODUCT),

    Routine("trmv", ALL, [uplo, trans, diag, n, triangular_a, out(x)],
            "x = op(A) * x, for a triangular A.", TRIANGULAR_PRODUCT, narrow="H"),
    Routine("tbmv", ALL, [uplo, trans, diag, n, k, band(triangular_a, k), out(x)],
            "As trmv, for a band with k diagonals beside the main one.", TRIANGULAR_PRODUCT, narrow="H"),
    Routine("tpmv", ALL, [uplo, trans, diag, n, packed(triangular_a), out(x)],
            "As trmv, for a packed A.", TRIANGULAR_PRODUCT, narrow="H"),
    Routine("trsv", ALL, [uplo, trans, diag, n, triangular_a, out(x)],
            "Solves op(A) * x = b by substitution, for a triangular A. x holds b at first. Nothing tests whether A is "
            "singular.", SOLVE),
    Routine("tbsv", ALL, [uplo, trans, diag, n, k, band(triangular_a, k), out(x)],
            "As trsv, for a band with k diagonals beside the main one.", SOLVE),
    Routine("tpsv", ALL, [uplo, trans, diag, n, packed(triangular_a), out(x)],
            "As trsv, for a packed A.", SOLVE),

    Routine("ger", REAL, [m, n, alpha, vector("x", m), y, out(general_a)],
            "A += alpha * x * y^T, where A is real and m x n.",
            "rank_1_update(alpha, x, y, /*conjugate=*/false, A)", narrow="H"),
    Routine("geru", COMPLEX, [m, n, alpha, vector("x", m), y, out(general_a)],
            "A += alpha * x * y^T, where A is complex and m x n.",
            "rank_1_update(alpha, x, y, /*conjugate=*/false, A)"),
    Routine("gerc", COMPLEX, [m, n, alpha, vector("x", m), y, out(general_a)],
            "A += alpha * x * y^H, where A is complex and m x n.",
            "rank_1_update(alpha, x, y, /*conjugate=*/true, A)"),

    Routine("syr", ALL, [uplo, n, alpha, x, out(symmetric_a)],
            "A += alpha * x * x^T, for a symmetric A.", SYMMETRIC_RANK_1, narrow="H", rare_prefixes=COMPLEX),
    Routine("her", COMPLEX, [uplo, n, real(alpha), x, out(hermitian_a)],
            "A += alpha * x * x^H, for a Hermitian A and a real alpha.", HERMITIAN_RANK_1),
    Routine("spr", ALL, [uplo, n, alpha, x, out(packed(symmetric_a))],
            "As syr, for a packed A.", SYMMETRIC_RANK_1, narrow="H", rare_prefixes=COMPLEX),
    Routine("hpr", COMPLEX, [uplo, n, real(alpha), x, out(packed(hermitian_a))],
            "As her, for a packed A.", HERMITIAN_RANK_1),

    Routine("syr2", ALL, [uplo, n, alpha, x, y, out(symmetric_a)],
            "A += alpha * (x * y^T + y * x^T), for a symmetric A.", RANK_2, narrow="H", rare_prefixes=COMPLEX),
    Routine("her2", COMPLEX, [uplo, n, alpha, x, y, out(hermitian_a)],
            "A += alpha * x * y^H + conj(alpha) * y * x^H, for a Hermitian A.", RANK_2),
    Routine("spr2", REAL, [uplo, n, alpha, x, y, out(packed(symmetric_a))],
            "As syr2, for a real packed A.", RANK_2, narrow="H"),
    Routine("hpr2", COMPLEX, [uplo, n, alpha, x, y, out(packed(hermitian_a))],
            "As her2, for a packed A.", RANK_2),
])
