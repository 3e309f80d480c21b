"""Writes the generic interfaces of the transfers, and the specifics that take elemSize from their arguments' type."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from fortran_sections import TYPES
from text import continued


@dataclass(frozen=True)
class Shape:
    name: str
    sizes: list[str]
    spacings: dict[str, str]  # of the source and of the destination
    highest_rank: int


VECTOR = Shape("Vector", ["n"], {"x": "incx", "y": "incy"}, 1)
MATRIX = Shape("Matrix", ["rows", "cols"], {"A": "lda", "B": "ldb"}, 2)


@dataclass(frozen=True)
class Typing:
    type: str
    rank: int
    has_spacings: bool = True  # else the leading dimensions are those of the arrays


@dataclass(frozen=True)
class Transfer:
    verb: str
    shape: Shape
    is_async: bool

    @property
    def name(self) -> str:
        return f"kilnblas{self.verb}{self.shape.name}{'Async' if self.is_async else ''}"

    @property
    def _queue(self) -> list[str]:
        return ["queue"] if self.is_async else []

    def generic(self) -> str:
        shape = self.shape
        sides = [name for side in shape.spacings.items() for name in side]
        dummies = [*shape.sizes, "elemSize", *sides, *self._queue]
        return "\n".join(
            [
                f"public :: {self.name}",
                f"interface {self.name}",
                continued(f"  function {self.name}_c(", dummies, ") &"),
                f'      result(status) bind(c, name="{self.name}")',
                "    import",
                "    integer(c_int) :: status",
                continued("    integer(c_int), value :: ", [*shape.sizes, "elemSize", *shape.spacings.values()]),
                continued("    type(c_ptr), value :: ", [*shape.spacings, *self._queue]),
                "  end function",
                continued("  module procedure ", [self._name_of(typing) for typing in self._typings()]),
                "end interface",
            ]
        )

    def procedures(self) -> str:
        return "\n".join(line for typing in self._typings() for line in self._procedure(typing))

    def _typings(self) -> Iterator[Typing]:
        for each in TYPES:
            yield from (Typing(each, rank) for rank in range(self.shape.highest_rank + 1))
            if self.shape is MATRIX:
                yield Typing(each, 2, has_spacings=False)

    def _name_of(self, typing: Typing) -> str:
        return f"{self.name}_{typing.type}_{f'rank_{typing.rank}' if typing.has_spacings else 'whole'}"

    def _procedure(self, typing: Typing) -> Iterator[str]:
        sizes, spacings = self.shape.sizes, self.shape.spacings
        dummies, integers = [*sizes], [*sizes]
        direction = "to_device" if self.verb == "Set" else "to_host"
        arguments = [f'"{self.name}" // c_null_char', direction, *sizes]
        for array, spacing in spacings.items():
            given = [spacing] if typing.has_spacings else []
            dummies += [array, *given]
            integers += given
            arguments += [f"section_of({array})", *(given or [f"max(size({array}, 1, c_int), 1_c_int)"])]

        yield continued(f"function {self._name_of(typing)}(", [*dummies, *self._queue], ") result(status)")
        yield "  integer(c_int) :: status"
        yield continued("  integer(c_int), intent(in) :: ", integers)
        extents = ["", "(:)", "(:, :)"][typing.rank]
        yield continued(f"  {TYPES[typing.type]}, target :: ", [array + extents for array in spacings])
        yield from (f"  type(c_ptr), intent(in) :: {queue}" for queue in self._queue)
        arguments += self._queue or ["c_null_ptr"]
        yield continued(f"  status = transfer_{self.shape.name.lower()}(", arguments, ")")
        yield "end function"


TRANSFERS = [
    Transfer(verb, shape, is_async)
    for is_async, shape, verb in product([False, True], [VECTOR, MATRIX], ["Set", "Get"])
]
