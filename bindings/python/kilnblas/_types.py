from collections.abc import Iterable
from typing import Any, Literal, TypeAlias, TypeVar

import numpy as np
import pyopencl as cl
import pyopencl.array as cl_array
from numpy.typing import DTypeLike, NDArray

Array: TypeAlias = cl_array.Array | NDArray[Any]
# Where a result may be made, the arrays are on the same side as it.
ArrayT = TypeVar("ArrayT", cl_array.Array, NDArray[Any])
OutputT = TypeVar("OutputT", bound=Array)
SecondT = TypeVar("SecondT", bound=Array)

Number: TypeAlias = complex | np.number[Any] | Array
# `out`, or else a PyOpenCL array without dimensions, or a NumPy number. No union would spare callers a cast.
Reduced: TypeAlias = Any

Trans: TypeAlias = Literal["N", "T", "C"]
Side: TypeAlias = Literal["left", "right"]
Compute: TypeAlias = Literal["standard", "tf32", "split"] | None
OutputType: TypeAlias = DTypeLike | None
Queue: TypeAlias = cl.CommandQueue | None
Events: TypeAlias = Iterable[cl.Event] | None
