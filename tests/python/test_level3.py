import numpy as np
import pytest
from scipy.linalg import blas
from support import COMPLEX, REAL, applied

import kilnblas as kb


def factor(arrays, dtype, rows, columns):
    """op(a), and the arguments a and trans."""
    trans, values = arrays.choose(*"NTC"), arrays.values(dtype, rows, columns)
    return values, arrays.place(applied(trans, values)), trans


def test_gemm(arrays, rounds):
    for _ in [*rounds, *rounds]:
        dtype = arrays.choose(REAL, COMPLEX)
        m, n, k = (arrays.choose(0, 1, size, size, size) for size in (5, 7, 6))
        (a, pa, trans_a), (b, pb, trans_b) = factor(arrays, dtype, m, k), factor(arrays, dtype, k, n)
        (old, c, beta), (scale, alpha) = arrays.weighted(arrays.values(dtype, m, n)), arrays.number(dtype)
        found = kb.gemm(pa, pb, c, alpha=alpha, beta=beta, trans_a=trans_a, trans_b=trans_b)
        arrays.check(found, scale * a @ b + old)


def test_gemmt(arrays, rounds):
    for _ in rounds:
        (a, pa, trans_a), (b, pb, trans_b) = factor(arrays, COMPLEX, 5, 3), factor(arrays, COMPLEX, 3, 5)
        (old, c), lower = arrays.output(arrays.values(COMPLEX, 5, 5)), arrays.choose(False, True)
        found = kb.gemmt(pa, pb, c, beta=c is not None, lower=lower, trans_a=trans_a, trans_b=trans_b)
        arrays.check(found, old + (np.tril if lower else np.triu)(a @ b))


@pytest.mark.parametrize("name", ["symm", "hemm"])
def test_symmetric_products(arrays, rounds, name):
    for _ in rounds:
        side, lower = arrays.choose("left", "right"), arrays.choose(False, True)
        a, b = arrays.triangle(COMPLEX, 5 if side == "left" else 7), arrays.values(COMPLEX, 5, 7)
        old, c, beta = arrays.weighted(arrays.values(COMPLEX, 5, 7))
        found = getattr(kb, name)(arrays.place(a), arrays.place(b), c, alpha=2j, beta=beta, side=side, lower=lower)
        arrays.check(found, getattr(blas, "z" + name)(2j, a, b, side=side == "right", lower=lower) + old)


@pytest.mark.parametrize("name", ["syrk", "herk", "syr2k", "her2k"])
def test_rank_updates(arrays, rounds, name):
    for _ in rounds:
        lower, trans = arrays.choose(False, True), arrays.choose("N", "C" if name[0] == "h" else "T")
        factors = arrays.values(COMPLEX, 2 if "2" in name else 1, *((5, 3) if trans == "N" else (3, 5)))
        old, c = arrays.output(arrays.values(COMPLEX, 5, 5))
        alpha, beta = 2 if name == "herk" else 1 + 2j, 0 if c is None else arrays.choose(0, 0.5)
        found = getattr(kb, name)(*map(arrays.place, factors), c, alpha=alpha, beta=beta, lower=lower, trans=trans)
        expected = getattr(blas, "z" + name)(alpha, *factors, beta=beta, c=old, lower=lower, trans="NTC".index(trans))
        arrays.check(found, expected)


@pytest.mark.parametrize("name", ["trmm", "trsm"])
def test_triangular(arrays, rounds, name):
    for _ in rounds:
        side, trans = arrays.choose("left", "right"), arrays.choose(*"NTC")
        lower, unit = arrays.choose(False, True), arrays.choose(False, True)
        a, b = arrays.triangle(COMPLEX, 5 if side == "left" else 7), arrays.values(COMPLEX, 5, 7)
        options = dict(alpha=2j, side=side, lower=lower, trans=trans, unit_diagonal=unit)
        found = getattr(kb, name)(arrays.place(a), arrays.place(b), **options)
        options = dict(side=side == "right", lower=lower, trans_a="NTC".index(trans), diag=unit)
        arrays.check(found, getattr(blas, "z" + name)(2j, a, b, **options))


def test_copies_and_sums(arrays, rounds):
    for _ in rounds:
        (a, pa, trans_a), (b, pb, trans_b) = factor(arrays, COMPLEX, 5, 7), factor(arrays, COMPLEX, 5, 7)
        copied = kb.omatcopy(pa, arrays.output(b)[1], alpha=2j, trans=trans_a)
        added = kb.omatadd(pa, pb, arrays.output(b)[1], beta=3, trans_a=trans_a, trans_b=trans_b)
        arrays.check(copied, 2j * a, added, a + 3 * b)


def test_diagonal_products(arrays, rounds):
    for _ in rounds:
        dtype, side = arrays.choose(REAL, COMPLEX), arrays.choose("left", "right")
        a = arrays.values(dtype, arrays.choose(0, 1, 5, 5), arrays.choose(1, 7, 7))
        x, pa = arrays.values(dtype, a.shape[side == "right"]), arrays.place(a)
        found = kb.dgmm(pa, arrays.place(x), arrays.choose(pa, arrays.output(a)[1]), side=side)
        arrays.check(found, np.diag(x) @ a if side == "left" else a @ np.diag(x))
    a = arrays.values(REAL, 5, 7)
    arrays.check(kb.dgmm(arrays.place(a), np.broadcast_to(REAL.type(2), 5)), 2 * a)


def test_a_matrix_is_scaled_in_place(arrays, rounds):
    for _ in rounds:
        a, trans = arrays.values(REAL, 5, 5), arrays.choose(*"NT")
        pa = arrays.place(a)
        arrays.check(kb.omatcopy(pa, pa, alpha=2, trans=trans), 2 * applied(trans, a))


def test_hermitian_routines_take_real_matrices(arrays, rounds):
    for _ in rounds:
        (a, b), lower, trans = arrays.values(REAL, 2, 5, 5), arrays.choose(False, True), arrays.choose(*"NTC")
        pa, pb, triangle = arrays.place(a), arrays.place(b), np.tril if lower else np.triu
        product = applied(trans, a) @ applied(trans, b).T
        updated = kb.her2k(pa, pb, lower=lower, trans=trans)
        multiplied = kb.hemm(pa, pb, lower=lower)
        arrays.check(updated, triangle(product + product.T), multiplied, blas.ssymm(1, a, b, lower=lower))


def test_factors_may_be_single_rows_with_gaps(arrays):
    rows = np.asfortranarray(arrays.values(REAL, 4, 3))
    a, b = rows[0:1], rows[1:2]
    arrays.check(kb.syr2k(a, b, np.zeros((3, 3), REAL), trans="T"), np.triu(a.T @ b + b.T @ a))


def test_a_new_matrix_is_in_fortran_order_only_if_all_are(arrays):
    a = arrays.values(REAL, 5, 5)
    for on_device in (False, True):
        by_rows, by_columns = (arrays.place(a, order, on_device) for order in "CF")
        assert kb.gemm(by_columns, by_columns).flags.f_contiguous
        assert kb.gemm(by_columns, by_rows).flags.c_contiguous
        assert kb.matmul(by_columns, by_columns).flags.c_contiguous
