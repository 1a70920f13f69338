"""Other libraries' errors that are located: `python -m benchmarks.atlas_foreign WHEEL...`.

Each message that a wheel's Python raises is searched as a log of one line, which is the hardest
case, since no frame shows whose it is.
"""

import argparse
import ast
import re
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.reports import print_table, share
from kb.atlas import store
from kb.atlas.atlas import Atlas
from kb.diagnose import read_paste
from kb.model.diagnosis import Finding

_RAISE = re.compile(r'raise (\w+Error)\(\s*((?:f?"(?:\\.|[^"\\\n])*"\s*)+)\)')
_VALUE = "17"


def _text(literal: str) -> str:
    with warnings.catch_warnings(action="ignore"):
        node = ast.parse(f"({literal})", mode="eval").body
    parts = node.values if isinstance(node, ast.JoinedStr) else [node]
    return "".join(str(each.value) if isinstance(each, ast.Constant) else _VALUE for each in parts)


def error_lines(wheel: Path) -> Iterator[str]:
    """Yield the last line of a traceback for each `raise` of a plain or formatted string."""
    with zipfile.ZipFile(wheel) as archive:
        for name in (name for name in archive.namelist() if name.endswith(".py")):
            for kind, literal in _RAISE.findall(archive.read(name).decode(errors="replace")):
                try:
                    yield f"{kind}: {_text(literal)}"
                except SyntaxError:
                    continue  # It is written for a newer Python.


def _place(atlas: Atlas, line: str) -> str | None:
    paste = read_paste(line)
    for failure in paste.failures[:1]:
        source = atlas.examine(Finding("unknown", failure), paste, (), None)[0].source
        if source and not source.ambiguous:
            return source.place
    return None


def main() -> None:
    """Print each message that is located, and a row for each wheel."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wheels", nargs="+", type=Path)
    atlas, rows = Atlas(store.location()), []
    for wheel in parser.parse_args().wheels:
        lines = sorted(set(error_lines(wheel)))
        located = {line: place for line in lines if (place := _place(atlas, line))}
        for line, place in located.items():
            print(f"{line[:160]!r}: {place}")
        rows.append([" ".join(wheel.name.split("-")[:2]), share(len(located), len(lines))])
    print_table(["Wheel", "Located"], rows)


if __name__ == "__main__":
    main()
