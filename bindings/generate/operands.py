"""The words of the table. Operands have the names that the C++ API's errors give them."""

from dataclasses import replace

from model import INT, INT64, Holds, Kind, Operand


def out(operand: Operand) -> Operand:
    return replace(operand, is_written=True)


def real(operand: Operand) -> Operand:
    return replace(operand, holds=Holds.REAL)


def typed(operand: Operand) -> Operand:
    return replace(operand, type_name=f"{operand.name.lower()}Type")


def scalar(name: str, holds: Holds = Holds.SCALAR) -> Operand:
    return Operand(name, Kind.SCALAR, holds)


def numbers(name: str, count: int = 1) -> Operand:
    return Operand(name, Kind.NUMBERS, count=count, rank=int(count > 1))


def result(holds: Holds = Holds.ELEMENT) -> Operand:
    return Operand("result", Kind.RESULT, holds, is_written=True)


def results(reals: int, dots: int = 0) -> Operand:
    """Adjacent reals, of which a dot product of complex vectors takes two."""
    return Operand("results", Kind.RESULT, Holds.REAL, is_written=True, rank=1, count=reals + dots, complex_count=dots)


def contiguous(name: str) -> Operand:
    return Operand(name, Kind.ARRAY, rank=1)


def vector_set(name: str) -> Operand:
    return Operand(name, Kind.SET)


m, n = (Operand(name, Kind.SIZE, is_extent=True) for name in "mn")
k, kl, ku = (Operand(name, Kind.SIZE) for name in ["k", "kl", "ku"])
length = replace(n, size_type=INT64)
x_count, y_count = (Operand(name, Kind.SIZE, size_type=INT) for name in ["xCount", "yCount"])

trans, transa, transb = (Operand(name, Kind.OPTION, option="op") for name in ["trans", "transa", "transb"])
side, uplo, diag = (Operand(name, Kind.OPTION, option=name) for name in ["side", "uplo", "diag"])
execution_type = Operand("executionType", Kind.OPTION, option="data_type")
compute_type = Operand("computeType", Kind.OPTION, option="compute_type")
algo = Operand("algo", Kind.OPTION, option="algo")

alpha, beta = scalar("alpha"), scalar("beta")
cosine, sine = (replace(each, may_be_c_ptr=True) for each in [real(scalar("c")), scalar("s")])
x, y = (Operand(name, Kind.ARRAY, spacing=f"inc{name}", rank=1) for name in "xy")
A, B, C = (Operand(name, Kind.ARRAY, spacing=f"ld{name.lower()}", rank=2) for name in "ABC")
packed = contiguous("A")
