"""Lays out generated text."""

import textwrap
from collections.abc import Iterable

WIDTH = 120
NOTICE = "Generated from bindings/generate/table. Do not edit: run `python3 bindings/generate`."


def listed(head: str, items: Iterable[str], tail: str, continuation: str = "") -> str:
    """The items between head and tail, with commas. Lines after the first are indented by four more than the head."""
    indent = " " * (len(head) - len(head.lstrip()) + 4)
    *others, last = items
    lines = [head]
    for index, word in enumerate([*(f"{item}," for item in others), last + tail]):
        joined = f"{lines[-1]} {word}" if index > 0 else head + word
        if len(joined + continuation) <= WIDTH:
            lines[-1] = joined
        else:
            lines[-1] += continuation
            lines.append(indent + word)
    return "\n".join(lines)


def continued(head: str, items: Iterable[str], tail: str = "") -> str:
    """As `listed`, for Fortran."""
    return listed(head, items, tail, continuation=" &")


def c_comment(text: str) -> str:
    paragraphs = [textwrap.wrap(" ".join(paragraph.split()), WIDTH - 6) for paragraph in text.split("\n\n")]
    return "/* " + "\n *\n * ".join("\n * ".join(lines) for lines in paragraphs) + " */"


def joined(blocks: Iterable[str]) -> str:
    """A file, with an empty line between its blocks."""
    return "\n\n".join(blocks) + "\n"
