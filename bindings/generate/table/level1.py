"""The vector routines. A definition names a formula of src/routines/level1.cpp, or calls what chooses among several."""

from dataclasses import replace

from model import Batch, Family, Front, Group, Handle, Holds, Kind, Operand, Routine
from table.words import *

ascending_x = replace(x, must_ascend=True)
base = Operand("base", Kind.BASE)
cosine, sine = (replace(each, may_be_c_ptr=True) for each in [real(scalar("c")), scalar("s")])
y1 = replace(numbers("y1"), is_scalar_alone=True)

CPP_INTRODUCTION = """
    Vector routines.

    A vector holds at least 1 + (n - 1) * |inc| elements. With a negative increment it is walked from its far end, and
    the argument still names its lowest address. An increment of 0 repeats one element of an input. With n <= 0 the
    vectors are not looked at, and reductions store 0. Results go to device memory.

    dot on float vectors with a double result is dsdot. The result of a search is an int32, uint32 or int64 that can
    hold n. The result of a sum over 16-bit vectors is a float, or has the type of the vectors."""

C_INTRODUCTION = """
    Vector routines. With a negative increment a vector is walked from its far end, and the pointer still names its
    lowest address. With n <= 0 the inputs may be null, and a reduction stores 0 for each entry. With batchCount <= 0
    nothing is read or written.

    An Ex function is told its types. Its vectors all hold one of R_32F, R_64F, C_32F, C_64F, R_16F and R_16BF.
    executionType is that type too, but R_32F for 16-bit vectors. R_16F vectors also accept R_16F, and their arithmetic
    is in float all the same. Any other combination gives KILNBLAS_STATUS_NOT_SUPPORTED."""

# fmt: off

LEVEL_1 = Group("level1", Family.VECTOR, CPP_INTRODUCTION, C_INTRODUCTION, [
    Routine("swap", ALL, [n, out(x), out(y)],
            "Exchanges x and y.",
            "Level1::swap", narrow="H B"),
    Routine("scal", "S D C Z Cs Zd", [n, alpha, out(ascending_x)],
            "x = alpha * x. A real alpha scales both parts of a complex x. Does nothing if incx <= 0.",
            "scal_for(x, alpha)", narrow="H B",
            handle=Handle(idle_if="incx <= 0", ex=vector_ex(
                "Scal", "scal_types", typed("alpha", "x"),
                "As scal. alphaType is xType or executionType, or the real type of a complex x."))),
    Routine("copy", ALL, [n, or_output(x), out(y)],
            "y = x.",
            "Level1::copy", narrow="H B", batch=Batch.GROUPS),
    Routine("axpy", ALL, [n, alpha, x, out(y)],
            "y = alpha * x + y. Does nothing if alpha is 0.",
            "Level1::axpy", narrow="H B", batch=Batch.GROUPS,
            handle=Handle("If alpha is 0 in host mode, x and y may be null.", more_prefixes="H",
                          idle_if='call.is_zero("alpha", alpha)',
                          ex=vector_ex("Axpy", "axpy_types", typed("alpha", "x", "y"),
                                       "As axpy. alphaType is xType or executionType."))),
    Routine("axpby", ALL, [n, alpha, x, beta, out(y)],
            "y = alpha * x + beta * y. A vector whose factor is 0 does not reach the result.",
            "Level1::axpby", fronts=EXTENSION),
    Routine("had", ALL, [n, alpha, x, y, beta, out(vector("z", n))],
            "The Hadamard product: z = alpha * x * y + beta * z, element by element. What has a factor of 0 does not "
            "reach the result.",
            "Level1::had", narrow="H B", fronts=AS_IN_CLBLAST),

    Routine("dot", REAL, [n, x, y, result()],
            "The sum of x * y, for real vectors.",
            "dot_for(x, result)", narrow="H B", handle=Handle(more_prefixes="H Bf")),
    Routine("dotu", COMPLEX, [n, x, y, result()],
            "The sum of x * y, for complex vectors. On real ones it is dot.",
            "Level1::dot",
            handle=Handle(ex=vector_ex("Dot", "dot_types", typed("x", "y", "result"),
                                       "The sum of x * y. resultType is xType or executionType."))),
    Routine("dotc", COMPLEX, [n, x, y, result()],
            "The sum of conj(x) * y, for complex vectors. On real ones it is dot.",
            "dotc_for(x)",
            handle=Handle(ex=vector_ex("Dotc", "dot_types", typed("x", "y", "result"),
                                       "As DotEx, for the sum of conj(x) * y."))),
    Routine("dsdot", "Ds", [n, x, y, result(Holds.DOUBLE)],
            "The sum of x * y for float vectors, computed and stored in double.",
            "Level1::dsdot", stem="dot", batch=Batch.NONE, fronts=EXTENSION | Front.NETLIB),
    Routine("sdsdot", "Sds", [n, scalar("sb"), x, y, result()],
            "sb plus the sum of x * y for float vectors, computed in double and stored in float.",
            "Level1::sdsdot", stem="dot", batch=Batch.NONE, fronts=EXTENSION | Front.NETLIB,
            handle=Handle("It needs sb even if n <= 0.")),
    Routine("nrm2", "S D Sc Dz", [n, x, result(Holds.REAL)],
            "The Euclidean norm, as a real number. No intermediate value overflows or underflows.",
            "Level1::nrm2", narrow="H B",
            handle=Handle("It is 0 if incx <= 0.", is_adapted=True, ex=vector_ex(
                "Nrm2", "nrm2_types", typed("x", "result"),
                "As nrm2. resultType is xType or executionType. For a complex x, resultType and executionType are its "
                "real type."))),
    Routine("asum", "S D Sc Dz", [n, ascending_x, result(Holds.REAL)],
            "The sum of |re| + |im|, as a real number. It is 0 if incx <= 0.",
            "Level1::asum", narrow="H B"),
    Routine("sum", ALL, [n, x, result()],
            "The sum of the elements.",
            "Level1::sum", narrow="H B", fronts=AS_IN_CLBLAST),
    Routine("iamax", "Is Id Ic Iz", [n, ascending_x, result(Holds.INDEX), base],
            "The index of the first NaN, or else of the first element with the largest |re| + |im|. If n <= 0 or "
            "incx <= 0 it is 0, whichever index the first element has.",
            "Level1::iamax", stem="amax", narrow="H B", handle=Handle("Indices start at 1.")),
    Routine("iamin", "Is Id Ic Iz", [n, ascending_x, result(Holds.INDEX), base],
            "As iamax, for the smallest |re| + |im|. The first NaN wins here too.",
            "Level1::iamin", stem="amin", narrow="H B", fronts=AS_IN_CLBLAST),
    Routine("imax", "Is Id", [n, ascending_x, result(Holds.INDEX), base],
            "As iamax, for the largest element of a real vector, with its sign.",
            "Level1::imax", stem="max", narrow="H B", fronts=AS_IN_CLBLAST),
    Routine("imin", "Is Id", [n, ascending_x, result(Holds.INDEX), base],
            "As iamax, for the smallest element of a real vector, with its sign.",
            "Level1::imin", stem="min", narrow="H B", fronts=AS_IN_CLBLAST),

    Routine("rot", "S D C Z Cs Zd", [n, out(x), out(y), cosine, sine],
            "(x, y) = (c * x + s * y, c * y - conj(s) * x). c is real, and s may be complex if the vectors are.",
            "rot_for(x, s)", narrow="H B", rare_prefixes="C Z",
            handle=Handle("One c and s serve a whole batch.", ex=vector_ex(
                "Rot", "rot_types", typed("x", "y") | {"s": "csType"},
                "As rot. csType is xType or executionType, or the real type of a complex x. Of a complex c, only the "
                "real part counts."))),
    Routine("rotg", ALL, [out(numbers("a")), out(numbers("b")), out(real(numbers("c"))), out(numbers("s"))],
            "Finds the rotation (c, s) that turns (a, b) into (r, 0), and stores r in a. c is real. A real b receives "
            "Netlib's z, from which c and s can be recovered, and a complex b is unchanged.",
            handle=Handle("All four follow the pointer mode, and so do the arrays of the Batched form.")),
    Routine("rotm", REAL, [n, out(x), out(y), numbers("param", 5)],
            "Applies to real vectors the modified rotation in param: flag, h11, h21, h12, h22. A flag of 0 implies "
            "h11 = h22 = 1, and 1 implies h21 = -1 and h12 = 1. A flag of -1 implies nothing, and -2 the identity.",
            "Level1::rotm",
            handle=Handle("Each entry has its own param, which follows the pointer mode, and so does its array in the "
                          "Batched form.")),
    Routine("rotmg", REAL, [out(numbers("d1")), out(numbers("d2")), out(numbers("x1")), y1, out(numbers("param", 5))],
            "Finds the modified rotation that zeroes the second component of (sqrt(d1) * x1, sqrt(d2) * y1), and "
            "updates d1, d2 and x1. param receives it as rotm takes it, but the parts that its flag implies keep their "
            "values.",
            handle=Handle("All five follow the pointer mode, and so do the arrays of the Batched form.")),
])
