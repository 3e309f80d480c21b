"""Lays out generated text."""

import textwrap
from collections.abc import Iterable

WIDTH = 120
NOTICE = "Generated from bindings/generate/table. Do not edit: run `python3 bindings/generate`."


def listed(head: str, items: Iterable[str], tail: str, continuation: str = "", indent: str = "") -> str:
    """The items between head and tail, with commas. By default, later lines are indented by four more than the head."""
    indent = indent or " " * (len(head) - len(head.lstrip()) + 4)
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


def aligned(head: str, items: Iterable[str], tail: str) -> str:
    """As `listed`, with every line starting under the first item."""
    return listed(head, items, tail, indent=" " * len(head))


def continued(head: str, items: Iterable[str], tail: str = "") -> str:
    """As `listed`, for Fortran."""
    return listed(head, items, tail, continuation=" &")


def wrapped(text: str, width: int) -> list[str]:
    """Its lines, with an empty one between paragraphs."""
    return "\n\n".join(textwrap.fill(" ".join(each.split()), width) for each in text.split("\n\n")).split("\n")


def c_comment(text: str) -> str:
    return "/*" + "\n *".join(f" {line}".rstrip() for line in wrapped(text, WIDTH - 6)) + " */"


def line_comment(marker: str, text: str) -> str:
    return "\n".join(f"{marker} {line}".rstrip() for line in wrapped(text, WIDTH - len(marker) - 1))


def joined(blocks: Iterable[str]) -> str:
    """A file, with an empty line between its blocks."""
    return "\n\n".join(blocks) + "\n"
