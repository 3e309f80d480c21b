"""The fused kernels of the handle API. In C++ they are formulas, which <kiln/fused/kernels.hpp> declares."""

from dataclasses import replace

from model import INT, INT64, Batch, Family, Front, Group, Handle, Holds, Kind, Operand, Routine
from table.words import *

C_INTRODUCTION = """
    The fused kernels of Krylov solvers, under the names and argument orders that QUDA gave them. Each makes one pass
    over contiguous vectors of n elements. Steps run in order and see earlier updates.

    <x,y> is the sum of conj(x) * y, and |x|^2 is the square of the Euclidean norm. Several results are adjacent reals,
    of which a complex one takes two. Scalars and results follow the pointer mode. With n <= 0 the inputs may be null,
    and the results are 0. A written vector may be passed as an input too, but must not overlap another in any other
    way."""


def fused(name: str, operands: list[Operand], summary: str, is_adapted: bool = False) -> Routine:
    prefixes, length = "FusedS FusedD FusedC FusedZ", replace(n, size_type=INT64)
    handle = Handle(is_adapted=is_adapted)
    return Routine(name, prefixes, [length, *operands], summary, batch=Batch.NONE, fronts=Front.HANDLE, handle=handle)


def results(reals: int, dots: int = 0) -> Operand:
    """Adjacent reals, of which a dot product of complex vectors takes two."""
    return Operand("results", Kind.RESULT, Holds.REAL, is_written=True, rank=1, count=reals + dots, complex_count=dots)


def vector_set(name: str) -> Operand:
    return Operand(name, Kind.SET)


a, b, c = (scalar(name) for name in "abc")
X, Y, Z, W, U = (Operand(name, Kind.ARRAY, length=n, rank=1) for name in "xyzwu")
x_count, y_count = (Operand(name, Kind.SIZE, size_type=INT) for name in ["xCount", "yCount"])
real_result = result(Holds.REAL)

# fmt: off

FUSED = Group("fused", Family.FUSED, "", C_INTRODUCTION, [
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
    fused("blockAxpyScaled",
          [x_count, y_count, scalar("alpha"), replace(numbers("a"), rank=1), vector_set("x"), out(vector_set("y"))],
          "The same as blockAxpy, with alpha times the sum.", is_adapted=True),
    fused("blockDot", [x_count, y_count, vector_set("x"), vector_set("y"), replace(result(), name="results", rank=1)],
          "results[i + j * xCount] = <x[i],y[j]>. x and y are arrays of device pointers on the host.", is_adapted=True),
])
