"""Checks that each link in the project's Markdown leads to a file, and to a heading if it names one."""

import re
import sys
from collections import Counter
from pathlib import Path

from pages import ROOT, manual_pages, prose_of

LINK = re.compile(r"\]\((?!\w+:)([^)\s]+)\)")  # but not one to the web
HEADING = re.compile(r"^#+ (.*)$", re.MULTILINE)
CODE = re.compile(r"`[^`]*`")


def anchors_of(page: Path) -> set[str]:
    """The anchors that GitHub makes of the headings. It numbers those that repeat."""
    slugs = Counter(
        re.sub(r"[^\w\- ]", "", words).lower().replace(" ", "-") for words in HEADING.findall(prose_of(page))
    )
    return {f"{slug}-{repeat}" if repeat else slug for slug, count in slugs.items() for repeat in range(count)}


def resolves(link: str, page: Path) -> bool:
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


def main() -> int:
    pages = sorted({*manual_pages(), *ROOT.glob("*.md")})
    links = [(page, link) for page in pages for link in LINK.findall(CODE.sub("", prose_of(page)))]
    broken = [(page, link) for page, link in links if not resolves(link, page)]
    for page, link in broken:
        print(f"{page.relative_to(ROOT)}: {link} leads nowhere")
    print(f"{len(links) - len(broken)} of {len(links)} links resolve")
    return 1 if broken or not links else 0


if __name__ == "__main__":
    sys.exit(main())
