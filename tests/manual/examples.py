"""Turns the code blocks of the manual into files for the tests, and finds the blocks that no test would run.

A block's language and its mark, an HTML comment on the line before its fence, say how it is tested:

- A whole program in C, C++ or Fortran is built and run. It must print the next block, marked <!-- output -->.
- Any other C or C++ holds whole functions or formulas, which call_functions.cpp calls.
- run_commands.sh runs the sh blocks of a page in order.
- A block marked <!-- file: NAME --> is saved under that name, for a later sh block of its page to read.
- tests/python/test_docs.py runs the pycon blocks.
- A block marked <!-- not run: REASON --> is left alone.
"""

import argparse
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path

from pages import ROOT, Block, blocks_of, manual_pages

# Their blocks are commands for contributors, or declarations.
PAGES_WITHOUT_EXAMPLES = {"architecture", "reference", "testing"}

SUFFIXES = {"c": "c", "cpp": "cpp", "fortran": "f90"}
PROGRAM = re.compile(r"^(int main\(|program )", re.MULTILINE)
DEFINITION = re.compile(r"^\w[\w:<>* ]* (\w+)(?:\(| = define\()", re.MULTILINE)
INCLUDE = re.compile(r"^#include .*$", re.MULTILINE)


@dataclass
class Examples:
    """The blocks of one page, sorted by how they are tested."""

    name: str
    programs: list[tuple[Block, Block]] = field(default_factory=list)  # each with its output
    functions: list[Block] = field(default_factory=list)
    session: list[Block] = field(default_factory=list)  # commands, and the files that they read
    faults: list[tuple[Block, str]] = field(default_factory=list)


def file_name(block: Block) -> str | None:
    return block.mark.removeprefix("file: ") if block.mark.startswith("file: ") else None


def examples_of(page: Path) -> Examples:
    examples = Examples(page.stem.lower())
    blocks = [block for block in blocks_of(page) if not block.mark.startswith("not run: ")]
    while blocks:
        block = blocks.pop(0)
        if name := file_name(block):
            examples.session.append(block)
            if not any(later.language == "sh" and name in later.text for later in blocks):
                examples.faults.append((block, f"no later command reads {name}"))
        elif block.mark:
            examples.faults.append((block, f'the mark "{block.mark}" means nothing here'))
        elif block.language in SUFFIXES and PROGRAM.search(block.text):
            if blocks and blocks[0].mark == "output":
                examples.programs.append((block, blocks.pop(0)))
            else:
                examples.faults.append((block, "the program is not followed by its output"))
        elif block.language in ("c", "cpp"):
            examples.functions.append(block)
        elif block.language == "sh":
            examples.session.append(block)
        elif block.language != "pycon":
            examples.faults.append((block, "no test runs this kind of block, and it is not marked"))
    return examples


def uncalled_functions(examples: Examples) -> list[tuple[Block, str]]:
    caller = Path(__file__).with_name("call_functions.cpp").read_text(encoding="utf-8")
    code = "".join(block.text for block in examples.functions)
    return [
        (block, f"call_functions.cpp does not call {name}")
        for block in examples.functions
        for name in DEFINITION.findall(block.text)
        if f"{examples.name}::{name}(" not in caller and len(re.findall(rf"\b{name}\b", code)) == 1
    ]


def source_of(block: Block) -> str:
    """The text of a block, such that the compiler's messages point to the page."""
    return block.text if block.language == "fortran" else f'#line {block.line} "{block.page}"\n{block.text}'


def functions_header(manual: list[Examples]) -> str:
    """All the functions in one header, with a namespace for each page."""
    text = "".join(
        f"namespace manual::{examples.name} {{\n{''.join(map(source_of, examples.functions))}}}\n"
        for examples in manual
        if examples.functions
    )
    return "\n".join([*sorted(set(INCLUDE.findall(text))), INCLUDE.sub("", text)])


def script_of(session: list[Block]) -> str:
    return "".join(
        f"cat >{name} <<'END'\n{block.text}END\n" if (name := file_name(block)) else block.text for block in session
    )


def files_of(manual: list[Examples]) -> dict[str, str]:
    files = {"functions.hpp": functions_header(manual)}
    for examples in manual:
        for number, (program, output) in enumerate(examples.programs, start=1):
            files[f"{examples.name}_{number}.{SUFFIXES[program.language]}"] = source_of(program)
            files[f"{examples.name}_{number}.txt"] = output.text
        if examples.session:
            files[f"{examples.name}.sh"] = script_of(examples.session)
    return files


def extract(manual: list[Examples], folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    for name, text in files_of(manual).items():
        path = folder / name
        if not path.exists() or path.read_text(encoding="utf-8") != text:  # an unchanged file must not be rebuilt
            path.write_text(text, encoding="utf-8")
        print(path, end=";")


def check(manual: list[Examples]) -> int:
    faults = [fault for examples in manual for fault in examples.faults + uncalled_functions(examples)]
    for block, cause in faults:
        print(f"{block.page.relative_to(ROOT)}:{block.line}: {cause}")
    return 1 if faults else 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument(
        "--extract", type=Path, metavar="FOLDER", help="write the files, and print a CMake list of them"
    )
    folder = parser.parse_args().extract
    manual = [examples_of(page) for page in manual_pages() if page.stem not in PAGES_WITHOUT_EXAMPLES]
    if folder is None:
        return check(manual)
    extract(manual, folder)
    return 0


if __name__ == "__main__":
    sys.exit(main())
