"""The matrix-matrix routines."""

from dataclasses import replace

from model import Batch, Ex, Family, Front, Group, Handle, Kind, Operand, Routine
from table.words import *

CPP_INTRODUCTION = """
    Matrix-matrix routines. <kiln/blas.hpp> also has each without its layout argument, in the namespaces column_major
    and row_major.

    A leading dimension is at least 1, and at least the length of a column (column-major) or row (row-major) of the
    matrix as it is stored. An empty matrix is not looked at.

    An output must share no element with an input, though blocks of one matrix may lie between each other's lines. A
    call is refused if it is sure to break that rule. Tables of pointers, sub-buffers and inputs whose factor is in
    device memory are not checked.

    These never reach a result: the inputs if alpha is 0, the old output if beta is 0, the triangle that `uplo` does not
    name, a unit diagonal, and the imaginary parts of a Hermitian diagonal. A Hermitian output gets zeros for those
    parts, unless the call has nothing to do.

    The factors of gemm may also both hold `Half` or both `BFloat16`. The scalars and sums are then floats, and C holds
    any of the three. If both hold `int8_t`, the sums are `int32_t` and must not overflow, and C holds `int32_t` or
    float. The scalars have C's type, but are floats if one is a fraction on the host. An integer C is then rounded to
    the nearest."""

C_INTRODUCTION = """
    Matrix-matrix routines. No size or batchCount may be negative. If m, n or batchCount is 0, nothing is read or
    written, and the pointers may be null, but the leading dimensions and increments must still be valid. An output must
    not overlap an input.

    These never reach a result: the inputs if alpha is 0, the old output if beta is 0, the triangle that uplo does not
    name, a unit diagonal, and the imaginary parts of a Hermitian diagonal."""

GEMM_EX = """
    As gemm, for the types that the call names. A and B have one type. These are the combinations, and any other gives
    KILNBLAS_STATUS_NOT_SUPPORTED:

    R_16F or R_16BF factors: C is R_16F, R_16BF or R_32F, computeType is 32F or 32F_PEDANTIC, and alpha and beta are
    floats. If all three matrices are R_16F, computeType may be 16F, which makes the call an Hgemm, with alpha and beta
    as halves.

    R_8I factors: C is R_32I, computeType is 32I or 32I_PEDANTIC, and alpha and beta are int32_t.

    R_32F or C_32F factors: C, alpha and beta have that type. computeType 32F follows the handle's math mode, and
    32F_PEDANTIC, 32F_FAST_TF32 and 32F_FAST_SPLIT override it.

    R_64F or C_64F factors: C, alpha and beta have that type, and computeType is 64F or 64F_PEDANTIC.

    computeType is a kilnblasComputeType_t, or else the kilnblasDataType_t of alpha and beta, which stands for 16F, 32F,
    32I or 64F."""

TRSM_EX = """
    As trsm, for the type that computeType names: R_32F, R_64F, C_32F or C_64F. The solve needs no inverted blocks, so
    invA and the arguments that describe it are not looked at."""

compute_type, algo, flags = (
    Operand(name, Kind.OPTION, option=option)
    for name, option in [("computeType", "compute_type"), ("algo", "algo"), ("flags", "flags")]
)
gemm_ex = Ex("Gemm", "gemm_types", GEMM_EX, typed("A", "B", "C"), [compute_type, algo], declares_arrays=True)
gemm_ex_with_flags = replace(
    gemm_ex, summary="As GemmEx. No flag changes anything here.", last=[*gemm_ex.last, flags], suffix="WithFlags"
)
inverted_blocks = Operand("invA", Kind.UNUSED, spacing="invAsize")
trsm_ex = Ex("Trsm", "trsm_types", TRSM_EX, {}, [inverted_blocks, replace(compute_type, option="data_type")])

offsetc = Operand("offsetc", Kind.OPTION, option="offset")
ao, bo = Operand("ao", Kind.SIZE), Operand("bo", Kind.SIZE)

B, C = matrix("B", m, n), matrix("C", m, n)
thin_a, thin_b = op(trans, "A", n, k), op(trans, "B", n, k)
product = [transa, transb, m, n, k, alpha, op(transa, "A", m, k), op(transb, "B", k, n), beta, widened(C)]
triangle_beside = [side, uplo, trans, diag, m, n, alpha, applied(trans, triangular("A", beside))]

# fmt: off

LEVEL_3 = Group("level3", Family.MATRIX, CPP_INTRODUCTION, C_INTRODUCTION, [
    Routine("gemm", ALL, product,
            "C = alpha * op(A) * op(B) + beta * C, where op(A) is m x k and op(B) is k x n.",
            "gemm(alpha, A, B, beta, C)", multiply_adds=(m, n, k), narrow="H B I", batch=Batch.GROUPS,
            handle=Handle("Hgemm computes in float, and rounds to half when it stores C.", more_prefixes="H",
                          ex=[gemm_ex, gemm_ex_with_flags])),
    Routine("fused_gemm", ALL, [*product, Operand("epilogue", Kind.EPILOGUE)],
            "As gemm, with a formula of <kiln/fused.hpp> applied to each element of C before it is stored.",
            "gemm(alpha, A, B, beta, C, epilogue)", stem="gemm", narrow="H B I", fronts=Front.CPP),
    Routine("gemm_bias", "",
            [transa, transb, offsetc, m, n, k, alpha, op(transa, "A", m, k), ao, op(transb, "B", k, n), bo, beta,
             out(C), numbers("co")],
            "C = alpha * (op(A) - ao) * (op(B) - bo) + beta * C + co, rounded to the nearest. A and B each hold int8 "
            "or uint8, C and co hold int32, and the scalars are floats. co is one number, a column of m or a row of n, "
            "as offsetc says.",
            narrow="I", batch=Batch.NONE, fronts=Front.CPP),
    Routine("gemmt", ALL,
            [uplo, transa, transb, n, k, alpha, op(transa, "A", n, k), op(transb, "B", k, n), beta,
             out(triangular("C"))],
            "As gemm, on one triangle of the n x n matrix C.",
            "gemm(alpha, A, B, beta, C)", multiply_adds=(0.5, n, n, k), fronts=EXTENSION | Front.NETLIB,
            host_stem="gemmtr"),

    Routine("symm", ALL, [side, uplo, m, n, alpha, symmetric("A", beside), B, beta, out(C)],
            "C = alpha * A * B + beta * C (left) or alpha * B * A + beta * C (right), where A is symmetric and C is "
            "m x n.",
            "symm(alpha, A, B, beta, C)", multiply_adds=(m, n, beside), narrow="H"),
    Routine("hemm", COMPLEX, [side, uplo, m, n, alpha, hermitian("A", beside), B, beta, out(C)],
            "As symm, for a Hermitian A.",
            "symm(alpha, A, B, beta, C)", multiply_adds=(m, n, beside)),

    Routine("syrk", ALL, [uplo, trans_n_or_t, n, k, alpha, thin_a, beta, out(symmetric("C"))],
            "C = alpha * op(A) * op(A)^T + beta * C, where op(A) is n x k. On a complex A, op must not conjugate.",
            "rank_k_update(alpha, A, beta, C)", multiply_adds=(0.5, n, n, k), narrow="H", batch=Batch.GROUPS),
    Routine("herk", COMPLEX, [uplo, trans_n_or_c, n, k, real(alpha), thin_a, real(beta), out(hermitian("C"))],
            "C = alpha * op(A) * op(A)^H + beta * C, where op(A) is n x k. alpha and beta are real, and op must not "
            "be the plain transpose.",
            "rank_k_update(alpha, A, beta, C)", multiply_adds=(0.5, n, n, k)),
    Routine("syr2k", ALL, [uplo, trans_n_or_t, n, k, alpha, thin_a, thin_b, beta, out(symmetric("C"))],
            "C = alpha * (op(A) * op(B)^T + op(B) * op(A)^T) + beta * C, with shapes and op as for syrk.",
            "rank_2k_update(alpha, A, B, beta, C)", multiply_adds=(n, n, k), narrow="H"),
    Routine("her2k", COMPLEX, [uplo, trans_n_or_c, n, k, alpha, thin_a, thin_b, real(beta), out(hermitian("C"))],
            "C = alpha * op(A) * op(B)^H + conj(alpha) * op(B) * op(A)^H + beta * C, with shapes, op and beta as for "
            "herk.",
            "rank_2k_update(alpha, A, B, beta, C)", multiply_adds=(n, n, k)),
    Routine("syrkx", ALL, [uplo, trans_n_or_t, n, k, alpha, thin_a, thin_b, beta, out(symmetric("C"))],
            "C = alpha * op(A) * op(B)^T + beta * C on one triangle, with shapes and op as for syrk.",
            "mirrored_product(alpha, A, B, beta, C)", multiply_adds=(0.5, n, n, k), fronts=EXTENSION),
    Routine("herkx", COMPLEX, [uplo, trans_n_or_c, n, k, alpha, thin_a, thin_b, real(beta), out(hermitian("C"))],
            "C = alpha * op(A) * op(B)^H + beta * C on one triangle, with shapes, op and beta as for herk.",
            "mirrored_product(alpha, A, B, beta, C)", multiply_adds=(0.5, n, n, k), fronts=EXTENSION),

    Routine("trmm", ALL, [*triangle_beside, out(B)],
            "B = alpha * op(A) * B (left) or alpha * B * op(A) (right), where A is triangular and B is m x n.",
            "trmm(alpha, A, diag, B)", multiply_adds=(0.5, m, n, beside), narrow="H",
            handle=Handle("Here the product goes to C, and B is only read. To work in place, pass B and ldb as C and "
                          "ldc too.", operands=[*triangle_beside, B, out(C)], is_adapted=True)),
    Routine("trsm", ALL, [*triangle_beside, out(B)],
            "Solves op(A) * X = alpha * B (left) or X * op(A) = alpha * B (right) by substitution, where A is "
            "triangular and B is m x n, and stores X in B. Nothing tests whether A is singular.",
            "matrix_solve(alpha, A, diag, B)", multiply_adds=(0.5, m, n, beside), batch=Batch.GROUPS,
            handle=Handle(ex=[trsm_ex])),
    Routine("trtri", ALL, [uplo, diag, n, triangular("A"), replaced(matrix("B", n, n))],
            "B = inverse(A), where A is triangular. The other triangle of B gets zeros. Nothing tests whether A is "
            "singular.",
            "invert(A, diag, B)", fronts=EXTENSION),
])
