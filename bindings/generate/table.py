"""Every routine of the C interface, with its operands in hipBLAS's order."""

from dataclasses import replace

from model import Family, Group, Holds, Operand, Routine
from operands import (
    A,
    B,
    C,
    algo,
    alpha,
    beta,
    compute_type,
    contiguous,
    cosine,
    diag,
    execution_type,
    k,
    kl,
    ku,
    length,
    m,
    n,
    numbers,
    out,
    packed,
    real,
    result,
    results,
    scalar,
    side,
    sine,
    trans,
    transa,
    transb,
    typed,
    uplo,
    vector_set,
    x,
    x_count,
    y,
    y_count,
)

ALL, REAL, COMPLEX = "S D C Z", "S D", "C Z"
ALPHA_IS_ZERO = 'call.is_zero("alpha", alpha)'


def vector_ex(name: str, stem: str, operands: list[Operand], rule: str, summary: str) -> Routine:
    """All its operands but n have a type."""
    return Routine(name, "", [n, *map(typed, operands)], summary, stem=stem, ex_options=(execution_type,), ex_rule=rule)


# fmt: off

LEVEL_1 = Group("level1", Family.VECTOR, """
    Vector routines. With a negative increment a vector is walked from its far end, and the pointer still names its
    lowest address. With n <= 0 the inputs may be null, and a reduction stores 0 for each entry. With batchCount <= 0
    nothing is read or written.

    An Ex function is told its types. Its vectors all hold one of R_32F, R_64F, C_32F, C_64F, R_16F and R_16BF.
    executionType is that type too, but R_32F for 16-bit vectors. R_16F vectors also accept R_16F, and their arithmetic
    is in float all the same. Any other combination gives KILNBLAS_STATUS_NOT_SUPPORTED.""", [
    Routine("swap", ALL, [n, out(x), out(y)], "Exchanges x and y.", has_batches=True),
    Routine("scal", "S D C Z Cs Zd", [n, alpha, out(x)],
            "x = alpha * x. Does nothing if incx <= 0.", has_batches=True, idle_if="incx <= 0"),
    Routine("copy", ALL, [n, x, out(y)], "y = x.", has_batches=True),
    Routine("axpy", ALL, [n, alpha, x, out(y)],
            "y = alpha * x + y. If alpha is 0, x and y are not read, and in host mode they may be null.",
            has_batches=True, idle_if=ALPHA_IS_ZERO),
    Routine("axpby", ALL, [n, alpha, x, beta, out(y)],
            "y = alpha * x + beta * y. A vector whose factor is 0 does not reach the result.", has_batches=True),
    Routine("dot", REAL, [n, x, y, result()], "The sum of x * y.", has_batches=True),
    Routine("dotu", COMPLEX, [n, x, y, result()], "The sum of x * y.", has_batches=True),
    Routine("dotc", COMPLEX, [n, x, y, result()], "The sum of conj(x) * y.", has_batches=True),
    Routine("dsdot", "Ds", [n, x, y, result(Holds.DOUBLE)], "The sum of x * y, computed in double.", stem="dot"),
    Routine("sdsdot", "Sds", [n, scalar("sb"), x, y, result()],
            "sb plus the sum of x * y, computed in double. It needs sb even if n <= 0.", stem="dot"),
    Routine("nrm2", "S D Sc Dz", [n, x, result(Holds.REAL)],
            "The Euclidean norm, or 0 if incx <= 0. No intermediate value overflows or underflows.",
            has_batches=True, is_adapted=True),
    Routine("asum", "S D Sc Dz", [n, x, result(Holds.REAL)],
            "The sum of |re| + |im|, or 0 if incx <= 0.", has_batches=True),
    Routine("iamax", "Is Id Ic Iz", [n, x, result(Holds.INDEX)],
            "The index, from 1, of the first NaN, or else of the first element with the largest |re| + |im|. "
            "It is 0 if incx <= 0.", has_batches=True, stem="amax", last_argument="IndexBase::one"),
    Routine("iamin", "Is Id Ic Iz", [n, x, result(Holds.INDEX)],
            "As amax, for the smallest |re| + |im|. The first NaN wins here too.",
            has_batches=True, stem="amin", last_argument="IndexBase::one"),
    Routine("rot", "S D C Z Cs Zd", [n, out(x), out(y), cosine, sine],
            "(x, y) = (c * x + s * y, c * y - conj(s) * x). One c and s serve a whole batch.", has_batches=True),
    Routine("rotg", ALL, [out(numbers("a")), out(numbers("b")), out(real(numbers("c"))), out(numbers("s"))],
            "Finds the rotation (c, s) that turns (a, b) into (r, 0), and stores r in a. A real b receives Netlib's z, "
            "and a complex b is unchanged. All four follow the pointer mode, and so do the arrays of the Batched form.",
            has_batches=True),
    Routine("rotm", REAL, [n, out(x), out(y), numbers("param", 5)],
            "Applies the modified rotation in param: flag, h11, h21, h12, h22. Each entry has its own param, which "
            "follows the pointer mode, and so does its array in the Batched form.", has_batches=True),
    Routine("rotmg", REAL,
            [out(numbers("d1")), out(numbers("d2")), out(numbers("x1")), numbers("y1"), out(numbers("param", 5))],
            "Finds the modified rotation that zeroes the second component of (sqrt(d1) * x1, sqrt(d2) * y1), and "
            "updates d1, d2 and x1. The parts of param that its flag implies keep their values. All five follow the "
            "pointer mode, and so do the arrays of the Batched form.", has_batches=True),
    replace(vector_ex("axpy", "Axpy", [alpha, x, out(y)], "axpy_types",
                      "As axpy. alphaType is xType or executionType."), idle_if=ALPHA_IS_ZERO),
    replace(vector_ex("scal", "Scal", [alpha, out(x)], "scal_types",
                      "As scal. alphaType is xType or executionType, or the real type of a complex x."),
            idle_if="incx <= 0"),
    vector_ex("dotu", "Dot", [x, y, result(Holds.OUTPUT)], "dot_types",
              "The sum of x * y. resultType is xType or executionType."),
    vector_ex("dotc", "Dotc", [x, y, result(Holds.OUTPUT)], "dot_types", "As DotEx, for the sum of conj(x) * y."),
    replace(vector_ex("nrm2", "Nrm2", [x, result(Holds.OUTPUT)], "nrm2_types",
                      "As nrm2. resultType is xType or executionType. For a complex x, "
                      "resultType and executionType are its real type."),
            is_adapted=True),
])

LEVEL_2 = Group("level2", Family.MATRIX, """
    Matrix-vector routines. The rules of level3.h hold here too, and no increment may be 0. Bands and packed triangles
    are stored as in the reference BLAS.""", [
    Routine("gemv", ALL, [trans, m, n, alpha, A, x, beta, out(y)],
            "y = alpha * op(A) * x + beta * y, where A is m x n.", has_batches=True),
    Routine("gbmv", ALL, [trans, m, n, kl, ku, alpha, A, x, beta, out(y)],
            "As gemv, for a band with kl diagonals below the main one and ku above."),
    Routine("symv", REAL, [uplo, n, alpha, A, x, beta, out(y)], "y = alpha * A * x + beta * y, for a symmetric A."),
    Routine("hemv", COMPLEX, [uplo, n, alpha, A, x, beta, out(y)], "y = alpha * A * x + beta * y, for a Hermitian A."),
    Routine("sbmv", REAL, [uplo, n, k, alpha, A, x, beta, out(y)], "As symv, for a band with k outer diagonals."),
    Routine("hbmv", COMPLEX, [uplo, n, k, alpha, A, x, beta, out(y)], "As hemv, for a band with k outer diagonals."),
    Routine("spmv", REAL, [uplo, n, alpha, packed, x, beta, out(y)], "As symv, for a packed A."),
    Routine("hpmv", COMPLEX, [uplo, n, alpha, packed, x, beta, out(y)], "As hemv, for a packed A."),
    Routine("trmv", ALL, [uplo, trans, diag, n, A, out(x)], "x = op(A) * x, for a triangular A."),
    Routine("tbmv", ALL, [uplo, trans, diag, n, k, A, out(x)], "As trmv, for a band with k outer diagonals."),
    Routine("tpmv", ALL, [uplo, trans, diag, n, packed, out(x)], "As trmv, for a packed A."),
    Routine("trsv", ALL, [uplo, trans, diag, n, A, out(x)],
            "Solves op(A) * x = b for a triangular A. x holds b at first. Nothing tests whether A is singular."),
    Routine("tbsv", ALL, [uplo, trans, diag, n, k, A, out(x)], "As trsv, for a band with k outer diagonals."),
    Routine("tpsv", ALL, [uplo, trans, diag, n, packed, out(x)], "As trsv, for a packed A."),
    Routine("ger", REAL, [m, n, alpha, x, y, out(A)], "A += alpha * x * y^T, where A is m x n.", has_batches=True),
    Routine("geru", COMPLEX, [m, n, alpha, x, y, out(A)], "A += alpha * x * y^T, where A is m x n.", has_batches=True),
    Routine("gerc", COMPLEX, [m, n, alpha, x, y, out(A)], "A += alpha * x * y^H, where A is m x n.", has_batches=True),
    Routine("syr", REAL, [uplo, n, alpha, x, out(A)], "A += alpha * x * x^T, for a symmetric A."),
    Routine("her", COMPLEX, [uplo, n, real(alpha), x, out(A)], "A += alpha * x * x^H, for a Hermitian A."),
    Routine("spr", REAL, [uplo, n, alpha, x, out(packed)], "As syr, for a packed A."),
    Routine("hpr", COMPLEX, [uplo, n, real(alpha), x, out(packed)], "As her, for a packed A."),
    Routine("syr2", REAL, [uplo, n, alpha, x, y, out(A)], "A += alpha * (x * y^T + y * x^T), for a symmetric A."),
    Routine("her2", COMPLEX, [uplo, n, alpha, x, y, out(A)],
            "A += alpha * x * y^H + conj(alpha) * y * x^H, for a Hermitian A."),
    Routine("spr2", REAL, [uplo, n, alpha, x, y, out(packed)], "As syr2, for a packed A."),
    Routine("hpr2", COMPLEX, [uplo, n, alpha, x, y, out(packed)], "As her2, for a packed A."),
])

LEVEL_3 = Group("level3", Family.MATRIX, """
    Matrix-matrix routines. No size or batchCount may be negative. If m, n or batchCount is 0, nothing is read or
    written, and the pointers may be null, but the leading dimensions and increments must still be valid. An output must
    not overlap an input.

    These never reach a result: the inputs if alpha is 0, the old output if beta is 0, the triangle that uplo does not
    name, a unit diagonal, and the imaginary parts of a Hermitian diagonal.""", [
    Routine("gemm", f"H {ALL}", [transa, transb, m, n, k, alpha, A, B, beta, out(C)],
            "C = alpha * op(A) * op(B) + beta * C, where op(A) is m x k and op(B) is k x n. Hgemm computes in "
            "float, and rounds to half when it stores C.", has_batches=True),
    Routine("gemm", "",
            [transa, transb, m, n, k, alpha, typed(A), typed(B), beta, typed(replace(out(C), holds=Holds.OUTPUT))], """
            As gemm, for the types that the call names. A and B have one type. These are the combinations, and any
            other gives KILNBLAS_STATUS_NOT_SUPPORTED:

            R_16F or R_16BF factors: C is R_16F, R_16BF or R_32F, computeType is 32F or 32F_PEDANTIC, and alpha and
            beta are floats. If all three matrices are R_16F, computeType may be 16F, which makes the call an Hgemm,
            with alpha and beta as halves.

            R_8I factors: C is R_32I, computeType is 32I or 32I_PEDANTIC, and alpha and beta are int32_t.

            R_32F or C_32F factors: C, alpha and beta have that type. computeType 32F follows the handle's math mode,
            and 32F_PEDANTIC, 32F_FAST_TF32 and 32F_FAST_SPLIT override it.

            R_64F or C_64F factors: C, alpha and beta have that type, and computeType is 64F or 64F_PEDANTIC.

            computeType is a kilnblasComputeType_t, or else the kilnblasDataType_t of alpha and beta, which stands for
            16F, 32F, 32I or 64F.""",
            has_batches=True, stem="Gemm", ex_options=(compute_type, algo), ex_rule="gemm_types"),
    Routine("gemmt", ALL, [uplo, transa, transb, n, k, alpha, A, B, beta, out(C)],
            "As gemm, on one triangle of the n x n matrix C."),
    Routine("symm", ALL, [side, uplo, m, n, alpha, A, B, beta, out(C)],
            "C = alpha * A * B + beta * C (left) or alpha * B * A + beta * C (right), where A is symmetric and C is "
            "m x n."),
    Routine("hemm", COMPLEX, [side, uplo, m, n, alpha, A, B, beta, out(C)], "As symm, for a Hermitian A."),
    Routine("syrk", ALL, [uplo, trans, n, k, alpha, A, beta, out(C)],
            "C = alpha * op(A) * op(A)^T + beta * C, where op(A) is n x k. A complex A cannot take KILNBLAS_OP_C.",
            has_batches=True),
    Routine("herk", COMPLEX, [uplo, trans, n, k, real(alpha), A, real(beta), out(C)],
            "C = alpha * op(A) * op(A)^H + beta * C, where op(A) is n x k. trans cannot be KILNBLAS_OP_T.",
            has_batches=True),
    Routine("syr2k", ALL, [uplo, trans, n, k, alpha, A, B, beta, out(C)],
            "C = alpha * (op(A) * op(B)^T + op(B) * op(A)^T) + beta * C, with shapes and trans as for syrk."),
    Routine("her2k", COMPLEX, [uplo, trans, n, k, alpha, A, B, real(beta), out(C)],
            "C = alpha * op(A) * op(B)^H + conj(alpha) * op(B) * op(A)^H + beta * C, with shapes and trans as for "
            "herk."),
    Routine("trmm", ALL, [side, uplo, trans, diag, m, n, alpha, A, B, out(C)],
            "C = alpha * op(A) * B (left) or alpha * B * op(A) (right), where A is triangular and C is m x n. "
            "To work in place, pass B and ldb as C and ldc too.", is_adapted=True),
    Routine("trsm", ALL, [side, uplo, trans, diag, m, n, alpha, A, out(B)],
            "Solves op(A) * X = alpha * B (left) or X * op(A) = alpha * B (right), where A is triangular and B is "
            "m x n, and stores X in B. Nothing tests whether A is singular.", has_batches=True),
    Routine("geam", ALL, [transa, transb, m, n, alpha, A, beta, B, out(C)],
            "C = alpha * op(A) + beta * op(B), where C is m x n. C may be A or B itself, with the same leading "
            "dimension, if that one is not transposed. In host mode, a matrix whose factor is 0 may be null.",
            is_adapted=True),
])


def fused(name: str, operands: list[Operand], summary: str, is_adapted: bool = False) -> Routine:
    return Routine(name, "FusedS FusedD FusedC FusedZ", [length, *operands], summary, is_adapted=is_adapted)


a, b, c = (scalar(name) for name in "abc")
X, Y, Z, W, U = (contiguous(name) for name in "xyzwu")
real_result = result(Holds.REAL)

FUSED = Group("fused", Family.FUSED, """
    The fused kernels of Krylov solvers, under the names and argument orders that QUDA gave them. Each makes one pass
    over contiguous vectors of n elements. Steps run in order and see earlier updates.

    <x,y> is the sum of conj(x) * y, and |x|^2 is the square of the Euclidean norm. Several results are adjacent reals,
    of which a complex one takes two. Scalars and results follow the pointer mode. With n <= 0 the inputs may be null,
    and the results are 0. A written vector may be passed as an input too, but must not overlap another in any other
    way.""", [
    fused("caxpbypzYmbwcDotProductUYNormY", [a, X, b, out(Y), out(Z), W, U, results(1, dots=1)],
          "z += a * x + b * y; y -= b * w. The results are <u,y> and |y|^2."),
    fused("ax", [real(a), out(X)], "x = a * x."),
    fused("xpy", [X, out(Y)], "y += x."),
    fused("mxpy", [X, out(Y)], "y -= x."),
    fused("xpay", [X, real(a), out(Y)], "y = x + a * y."),
    fused("axpby", [real(a), X, real(b), out(Y)], "y = a * x + b * y."),
    fused("caxpby", [a, X, b, out(Y)], "y = a * x + b * y."),
    fused("cxpaypbz", [X, a, Y, b, out(Z)], "z = x + a * y + b * z."),
    fused("axpyBzpcx", [real(a), out(X), out(Y), real(b), Z, real(c)], "y += a * x; x = b * z + c * x."),
    fused("axpyZpbx", [real(a), out(X), out(Y), Z, real(b)], "y += a * x; x = z + b * x."),
    fused("caxpbypz", [a, X, b, Y, out(Z)], "z += a * x + b * y."),
    fused("caxpbypczpw", [a, X, b, Y, c, Z, out(W)], "w += a * x + b * y + c * z."),
    fused("caxpbypzYmbw", [a, X, b, out(Y), out(Z), W], "z += a * x + b * y; y -= b * w."),
    fused("cabxpyAx", [real(a), b, out(X), out(Y)], "x = a * x; y += b * x."),
    fused("caxpyXmaz", [a, out(X), out(Y), Z], "y += a * x; x -= a * z."),
    fused("tripleCGUpdate", [real(a), real(b), X, out(Y), out(Z), out(W)], "y += a * w; z -= a * x; w = z + b * w."),
    fused("axpyNorm", [real(a), X, out(Y), real_result], "y += a * x. The result is |y|^2."),
    fused("caxpyNorm", [a, X, out(Y), real_result], "y += a * x. The result is |y|^2."),
    fused("xmyNorm", [X, out(Y), real_result], "y = x - y. The result is |y|^2."),
    fused("caxpyXmazNormX", [a, out(X), out(Y), Z, real_result], "y += a * x; x -= a * z. The result is |x|^2."),
    fused("cabxpyAxNorm", [real(a), b, out(X), out(Y), real_result], "x = a * x; y += b * x. The result is |y|^2."),
    fused("xpaycDotzy", [X, real(a), out(Y), Z, result()], "y = x + a * y. The result is <z,y>."),
    fused("caxpyDotzy", [a, X, out(Y), Z, result()], "y += a * x. The result is <z,y>."),
    fused("axpyCGNorm", [real(a), X, out(Y), results(2)], "y += a * x. The results are |y|^2 and Re<y, y - old y>."),
    fused("norm2", [X, real_result], "The result is |x|^2."),
    fused("reDotProduct", [X, Y, real_result], "The result is Re<x,y>."),
    fused("cDotProduct", [X, Y, result()], "The result is <x,y>."),
    fused("cDotProductNormA", [X, Y, results(1, dots=1)], "The results are <x,y> and |x|^2."),
    fused("cDotProductNormB", [X, Y, results(1, dots=1)], "The results are <x,y> and |y|^2."),
    fused("tripleCGReduction", [X, Y, Z, results(3)], "The results are |x|^2, |y|^2 and Re<y,z>."),
    fused("blockAxpy", [x_count, y_count, replace(numbers("a"), rank=1), vector_set("x"), out(vector_set("y"))],
          "y[j] += the sum over i of a[i + j * xCount] * x[i]. x and y are arrays of device pointers on the host, and "
          "a follows the pointer mode.", is_adapted=True),
    fused("blockDot", [x_count, y_count, vector_set("x"), vector_set("y"), replace(result(), name="results", rank=1)],
          "results[i + j * xCount] = <x[i],y[j]>. x and y are arrays of device pointers on the host.", is_adapted=True),
])

# fmt: on

GROUPS = [LEVEL_1, LEVEL_2, LEVEL_3, FUSED]
