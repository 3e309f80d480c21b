"""`sliced` gives the view that indexing gives."""

import numpy as np
import pyopencl.array as cl_array
import pytest

import kilnblas as kb

BASE = np.arange(60, dtype=np.float32).reshape(3, 4, 5)


@pytest.mark.parametrize("axis", [0, 1, -1])
@pytest.mark.parametrize(("start", "stop"), [(1, 2), (None, -1), (-2, None), (1, 99), (2, 1), (99, None)])
def test_it_writes_what_numpys_slice_writes(queue, axis, start, stop):
    expected, on_host, on_device = BASE.copy(), BASE.copy(), cl_array.to_device(queue, BASE)
    view = np.moveaxis(np.moveaxis(expected[:, ::-1], axis, 0)[start:stop], 0, axis)
    view *= 2
    for array in on_host, on_device:
        part = kb.sliced(array[:, ::-1], start, stop, axis=axis)
        assert part.shape == view.shape
        kb.scal(2, part)
    assert (on_host == expected).all()
    assert (on_device.get() == expected).all()


@pytest.mark.parametrize(
    ("array", "axis", "error", "message"),
    [
        (BASE, -4, ValueError, "axis is -4, but the array has 3 axes"),
        (BASE, 1.0, TypeError, "axis is of type float, but must be an integer"),
        ([1, 2], 0, TypeError, "array is of type list, but must be a PyOpenCL or NumPy array"),
    ],
)
def test_it_names_a_bad_argument(array, axis, error, message):
    with pytest.raises(error, match="sliced: " + message):
        kb.sliced(array, 0, 1, axis=axis)
