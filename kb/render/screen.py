"""Writing to a terminal: colour, wrapping, and no control code from anyone's text."""

import io
import os
import re
import sys
import textwrap
from typing import TextIO

from kb.text import printable

_CODES = {"bold": 1, "dim": 2, "red": 31, "green": 32, "yellow": 33, "cyan": 36}
_LABEL_WIDTH = 10
_WIDEST = 110


def prepare_streams() -> None:
    """Make a character that the terminal's encoding lacks print as `?`, and not raise."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def note(text: str) -> None:
    """Print one line to standard error."""
    if sys.stderr:  # Without it, `print` would write into the result.
        print(_inert(printable(text).replace("\n", " ")), file=sys.stderr)


def _inert(text: str) -> str:
    """On GitHub Actions, break up what the runner would obey as a command."""
    if not os.environ.get("GITHUB_ACTIONS"):
        return text
    return re.sub(r"(?m)^([^\S\n]*):(?=:)", r"\1: ", text).replace("##[", "## [")


def inert_json(line: str) -> str:
    """Return the same JSON, spelled so that the runner of GitHub Actions sees no command in it."""
    return line.replace("##[", "#\\u0023[")


def complain(text: str) -> None:
    """Print an error."""
    note(f"kb: {text}")


class Screen:
    """A stream, by default standard output. All text passes `paint`, which strips control codes.

    `columns` and `colour` are for text that another program will show.
    """

    def __init__(
        self, stream: TextIO | None = None, *, columns: int = 0, colour: bool | None = None
    ) -> None:
        self._stream = stream or sys.stdout
        on_terminal = self._stream.isatty()
        wanted = os.environ.get("FORCE_COLOR") or (on_terminal and os.environ.get("TERM") != "dumb")
        self._colour = bool(wanted) and not os.environ.get("NO_COLOR") if colour is None else colour
        if on_terminal and not columns:
            import shutil  # Late, since a pipe has no width to ask for.

            own = os.get_terminal_size(self._stream.fileno()).columns if stream else 0
            columns = own or shutil.get_terminal_size((100, 24)).columns
        self.width = max(min(columns or 100, _WIDEST), 40)

    def paint(self, text: str, style: str | None = None) -> str:
        """Return the text, safe to print, in a style where colour is on."""
        text = _inert(printable(text))
        return f"\x1b[{_CODES[style]}m{text}\x1b[0m" if style and self._colour and text else text

    def line(self, text: str = "", style: str | None = None) -> None:
        """Print text as it is."""
        print(self.paint(text, style), file=self._stream)

    def field(self, label: str, text: str, style: str | None = None, *, most: int = 0) -> None:
        """Print a paragraph beside a label, in at most `most` lines if that is given."""
        rows = self.wrapped(text)
        if most and len(rows) > most:
            rows = [*rows[: most - 1], rows[most - 1][: self.width - _LABEL_WIDTH - 4] + " ..."]
        self.rows(label, [(row, style) for row in rows])

    def rows(self, label: str, rows: list[tuple[str, str | None]]) -> None:
        """Print lines as they are beside a label."""
        for text, style in rows:
            padding = " " * (_LABEL_WIDTH - len(label))
            row = f"{self.paint(label, 'cyan')}{padding}{self.paint(text, style)}"
            print(row.rstrip(), file=self._stream)
            label = ""

    def wrapped(self, text: str, indent: int = 0) -> list[str]:
        """Break a paragraph into lines that fit beside a label."""
        return textwrap.wrap(
            " ".join(printable(text).split()),
            self.width - _LABEL_WIDTH,
            subsequent_indent=" " * indent,
            break_long_words=False,
            break_on_hyphens=False,
        )
