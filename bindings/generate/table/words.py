"""The words in which rows are written. Operands have the names that the C++ API's errors give them."""

from dataclasses import replace
from typing import Any

from model import EVERY_FRONT, Either, Ex, Extent, Front, Holds, Kind, Operand, Shape, Storage, Structure

ALL, REAL, COMPLEX = "S D C Z", "S D", "C Z"
EXTENSION = Front.CPP | Front.HANDLE | Front.PYTHON  # the fronts of a routine that the replaced libraries lack
AS_IN_CLBLAST = EVERY_FRONT & ~Front.CLBLAS & ~Front.NETLIB


def out(operand: Operand) -> Operand:
    return replace(operand, is_written=True)


def real(operand: Operand) -> Operand:
    return replace(operand, holds=Holds.REAL)


def widened(operand: Operand) -> Operand:
    """An output that may be wider than narrow inputs."""
    return replace(operand, is_written=True, holds=Holds.OUTPUT)


def or_output(operand: Operand) -> Operand:
    """An input for which the output itself may be passed."""
    return replace(operand, may_be_output=True)


def replaced(operand: Operand) -> Operand:
    return replace(operand, is_written=True, is_replaced=True)


def typed(*names: str) -> dict[str, str]:
    """The usual names of the types of these operands in an Ex function."""
    return {name: f"{name.lower()}Type" for name in names}


def vector_ex(stem: str, rule: str, types: dict[str, str], summary: str) -> list[Ex]:
    return [Ex(stem, rule, summary, types, [Operand("executionType", Kind.OPTION, option="data_type")])]


# Sizes and options

m, n = (Operand(name, Kind.SIZE, is_extent=True) for name in "mn")
k, kl, ku = (Operand(name, Kind.SIZE) for name in ["k", "kl", "ku"])
trans, transa, transb = (Operand(name, Kind.OPTION, option="op") for name in ["trans", "transa", "transb"])
side, uplo, diag = (Operand(name, Kind.OPTION, option=name) for name in ["side", "uplo", "diag"])
trans_n_or_t = replace(trans, mirrors=Structure.SYMMETRIC)
trans_n_or_c = replace(trans, mirrors=Structure.HERMITIAN)
beside = Either(side, m, n)  # the order of what multiplies an m x n matrix from that side


# Numbers


def scalar(name: str) -> Operand:
    return Operand(name, Kind.SCALAR, Holds.SCALAR)


def numbers(name: str, count: int = 1) -> Operand:
    return Operand(name, Kind.NUMBERS, count=count, rank=int(count > 1))


def result(holds: Holds = Holds.ELEMENT) -> Operand:
    return Operand("result", Kind.RESULT, holds, is_written=True)


alpha, beta = scalar("alpha"), scalar("beta")


# Vectors


def vector(name: str, length: Extent) -> Operand:
    return Operand(name, Kind.ARRAY, length=length, spacing=f"inc{name}", rank=1)


x, y = vector("x", n), vector("y", n)


# Matrices


def matrix(name: str, rows: Extent, columns: Extent) -> Operand:
    return Operand(name, Kind.ARRAY, shape=Shape(rows, columns), spacing=f"ld{name.lower()}", rank=2)


def op(option: Operand, name: str, rows: Operand, columns: Operand) -> Operand:
    """A matrix that is rows x columns once the option is applied."""
    return applied(option, matrix(name, Either(option, rows, columns), Either(option, columns, rows)))


def applied(option: Operand, stored: Operand) -> Operand:
    return _reshaped(stored, op=option)


def triangular(name: str, order: Extent = n) -> Operand:
    return _reshaped(matrix(name, order, order), structure=Structure.TRIANGULAR)


def symmetric(name: str, order: Extent = n) -> Operand:
    return _reshaped(matrix(name, order, order), structure=Structure.SYMMETRIC)


def hermitian(name: str, order: Extent = n) -> Operand:
    return _reshaped(matrix(name, order, order), structure=Structure.HERMITIAN)


def band(full: Operand, *diagonals: Operand) -> Operand:
    return _reshaped(full, storage=Storage.BAND, diagonals=diagonals)


def packed(full: Operand) -> Operand:
    return replace(_reshaped(full, storage=Storage.PACKED), spacing="", rank=1)


def _reshaped(operand: Operand, **changes: Any) -> Operand:
    assert operand.shape
    return replace(operand, shape=replace(operand.shape, **changes))
