"""Runs the Python sessions that the manual shows. tests/manual runs its other examples."""

import doctest
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [page for page in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))] if "```pycon" in page.read_text()]


def test_the_pages_are_found():
    assert {"python.md", "tutorial.md"} <= {page.name for page in PAGES}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_example_runs_as_shown(queue, page):
    text = page.read_text().replace("\n```", "\n\n```")  # or a fence would count as expected output
    outcome = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0))
    assert outcome.attempted > 0
    assert outcome.failed == 0
