import doctest
from pathlib import Path


def test_every_example_runs_as_shown(queue):
    page = Path(__file__).parents[2] / "docs" / "python.md"
    text = page.read_text().replace("\n```", "\n\n```")  # or a fence would count as expected output
    outcome = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0))
    assert outcome.attempted > 0
    assert outcome.failed == 0
