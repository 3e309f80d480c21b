"""What the package offers, and what `help` says of it."""

import inspect
import pydoc

import kilnblas as kb


def test_every_public_name_is_exported_and_documented():
    assert sorted(kb.__all__) == [name for name in dir(kb) if not name.startswith("_")]
    assert [name for name in kb.__all__ if not inspect.getdoc(getattr(kb, name))] == []


def test_help_speaks_of_the_arguments_that_python_has():
    text = " ".join(pydoc.render_doc(kb.omatadd, renderer=pydoc.plaintext).split())
    assert "c = alpha * op(a) + beta * op(b)" in text
    assert "`trans_a`" in text
    for name in kb.__all__:
        for word in "incx", "leading dimension":
            assert word not in inspect.getdoc(getattr(kb, name))
