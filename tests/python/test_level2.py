import numpy as np
import pytest
from scipy.linalg import blas
from support import COMPLEX, REAL, applied

import kilnblas as kb


def of_scipy(name, dtype):
    return blas.get_blas_funcs(name, dtype=dtype)


def stored_triangle(arrays, name, dtype, n, lower):
    """The array for a routine of that name, and the sizes that SciPy wants before its other arguments."""
    full = arrays.triangle(dtype, n)
    if name[1] == "p":
        return full.T[np.triu_indices(n) if lower else np.tril_indices(n)], [n]
    if name[1] == "b":
        k = arrays.choose(0, 2)
        band = arrays.values(dtype, k + 1, n) / 4
        band[0 if lower else k] += 2
        return band, [k]
    return full, []


def test_gemv(arrays, rounds):
    for _ in rounds:
        dtype, trans = arrays.choose(REAL, COMPLEX), arrays.choose(*"NTC")
        a = arrays.values(dtype, arrays.choose(0, 1, 5, 5), arrays.choose(0, 1, 7, 7))
        m, n = applied(trans, a).shape
        x, (factor, alpha) = arrays.values(dtype, n), arrays.number(dtype)
        old, y, beta = arrays.weighted(arrays.values(dtype, m))
        found = kb.gemv(arrays.place(a, on_device=True), arrays.place(x), y, alpha=alpha, beta=beta, trans=trans)
        arrays.check(found, factor * applied(trans, a) @ x + old)


def test_gbmv(arrays, rounds):
    for _ in rounds:
        m, n, trans = arrays.choose(5, 7, 9), 7, arrays.choose(*"NTC")
        band, x = arrays.values(COMPLEX, 4, n), arrays.values(COMPLEX, n if trans == "N" else m)
        y = arrays.output(arrays.values(COMPLEX, m if trans == "N" else n))[1]
        rows = m if y is None and trans == "N" and m != n else None
        found = kb.gbmv(arrays.place(band), arrays.place(x), y, kl=1, ku=2, m=rows, alpha=2, trans=trans)
        arrays.check(found, blas.zgbmv(m, n, 1, 2, 2, band, x, trans="NTC".index(trans)))


@pytest.mark.parametrize("name", ["symv", "sbmv", "spmv", "hemv", "hbmv", "hpmv"])
def test_symmetric_products(arrays, rounds, name):
    dtype = COMPLEX if name[0] == "h" else REAL
    for _ in rounds:
        n, lower = arrays.choose(3, 6), arrays.choose(False, True)
        (a, sizes), x = stored_triangle(arrays, name, dtype, n, lower), arrays.values(dtype, n)
        old, y, beta = arrays.weighted(arrays.values(dtype, n))
        found = getattr(kb, name)(arrays.place(a), arrays.place(x), y, alpha=2, beta=beta, lower=lower)
        arrays.check(found, of_scipy(name, dtype)(*sizes, 2, a, x, lower=lower) + old)


@pytest.mark.parametrize("name", ["trmv", "tbmv", "tpmv", "trsv", "tbsv", "tpsv"])
def test_triangular(arrays, rounds, name):
    for _ in rounds:
        lower, unit, trans = arrays.choose(False, True), arrays.choose(False, True), arrays.choose(*"NTC")
        (a, sizes), x = stored_triangle(arrays, name, COMPLEX, 6, lower), arrays.values(COMPLEX, 6)
        found = getattr(kb, name)(arrays.place(a), arrays.place(x), lower=lower, trans=trans, unit_diagonal=unit)
        expected = of_scipy(name, COMPLEX)(*sizes, a, x, lower=lower, trans="NTC".index(trans), diag=unit)
        arrays.check(found, expected)


@pytest.mark.parametrize(("name", "dtype"), [("ger", REAL), ("gerc", REAL), ("geru", COMPLEX), ("gerc", COMPLEX)])
def test_outer_products(arrays, rounds, name, dtype):
    for _ in rounds:
        x, y = arrays.values(dtype, arrays.choose(0, 1, 5)), arrays.values(dtype, arrays.choose(1, 7))
        old, a = arrays.output(arrays.values(dtype, len(x), len(y)))
        found = getattr(kb, name)(arrays.place(x), arrays.place(y), a, alpha=2)
        arrays.check(found, old + 2 * np.outer(x, y.conj() if name == "gerc" else y))


@pytest.mark.parametrize("name", ["syr", "spr", "her", "hpr", "syr2", "spr2", "her2", "hpr2"])
def test_symmetric_updates(arrays, rounds, name):
    dtype = COMPLEX if name[0] == "h" else REAL
    for _ in rounds:
        lower, vectors = arrays.choose(False, True), arrays.values(dtype, 2 if name[-1] == "2" else 1, 6)
        stored, sizes = stored_triangle(arrays, name, dtype, 6, lower)
        old, a = arrays.output(stored)
        found = getattr(kb, name)(*map(arrays.place, vectors), a, alpha=2, lower=lower)
        if sizes:
            arrays.check(found, of_scipy(name, dtype)(*sizes, 2, *vectors, old, lower=lower))
        else:
            arrays.check(found, of_scipy(name, dtype)(2, *vectors, a=old, lower=lower))
