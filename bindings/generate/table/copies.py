"""The routines that scale, copy and add matrices element by element."""

from dataclasses import replace

from model import Batch, Either, Family, Front, Group, Handle, Kind, Operand, Routine
from table.words import *

CPP_INTRODUCTION = "Scaled copies and sums of matrices. The rules of level3.hpp hold here too."
C_INTRODUCTION = "Scaled copies and sums of matrices. The rules of level3.h hold here too."

A, C = applied(trans, matrix("A", m, n)), matrix("C", m, n)
shaped_as_op_a = matrix("B", Either(trans, m, n), Either(trans, n, m))
AB = out(replace(A, name="AB"))
lda, ldb, stridea, strideb = (Operand(name, Kind.SIZE) for name in ["lda", "ldb", "stridea", "strideb"])

# fmt: off

COPIES = Group("copies", Family.MATRIX, CPP_INTRODUCTION, C_INTRODUCTION, [
    Routine("omatcopy", ALL, [trans, m, n, alpha, or_output(A), out(shaped_as_op_a)],
            "B = alpha * op(A), where A is m x n. B may be A itself, with the same leading dimension, if A is not "
            "transposed.",
            "scaled_copy(alpha, A, B)", narrow="H", batch=Batch.GROUPS, fronts=AS_IN_CLBLAST),
    Routine("omatcopy2", ALL, [trans, m, n, alpha, A, stridea, out(shaped_as_op_a), strideb],
            "As omatcopy, where the elements of a line are stridea apart in A and strideb apart in B. The two must not "
            "overlap.",
            batch=Batch.NONE, fronts=Front.CPP),
    Routine("imatcopy", ALL, [trans, m, n, alpha, AB, ldb],
            "As omatcopy, in place: the matrix has the leading dimension lda before and ldb after. Whatever else lies "
            "within either extent may change, unless the two matrices cover the same elements.",
            batch=Batch.GROUPS, fronts=Front.CPP | Front.HANDLE,
            handle=Handle("If AB is a Fortran section with gaps, lda and ldb count the section's own elements.",
                          operands=[trans, m, n, alpha, replace(AB, spacing=""), lda, ldb], has_batches=False)),
    Routine("omatadd", ALL,
            [transa, transb, m, n, alpha, or_output(op(transa, "A", m, n)), beta, or_output(op(transb, "B", m, n)),
             out(C)],
            "C = alpha * op(A) + beta * op(B), where C is m x n. C may be A or B itself, with the same leading "
            "dimension, if that one is not transposed.",
            "scaled_sum(alpha, A, beta, B, C)", fronts=EXTENSION,
            handle=Handle("In host mode, a matrix whose factor is 0 may be null.", name="geam", is_adapted=True)),
    Routine("dgmm", ALL,
            [side, m, n, or_output(matrix("A", m, n)), replace(vector("x", beside), may_repeat=True), out(C)],
            "C = diag(x) * A (left) or A * diag(x) (right), where C is m x n. C may be A itself, with the same leading "
            "dimension. With an incx of 0, one element serves for all.",
            "scale_rows(x, A, C)", batch=Batch.GROUPS, fronts=EXTENSION),
])
