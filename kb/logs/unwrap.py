"""Join the lines that a terminal or an editor broke, and undo double spacing."""

import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

_STARTS_LINE = re.compile(
    r'\s*(?:File "|Traceback \(|\[bt\]|\d+: \S|at \S+:\d|[\w.]+Error: '
    r"|Error message: |ERROR: |\w+: error: |\w+\.error\.\w+: |\d+ \| |CMake (?:Error|Warning)\b)"
)
_FRAME_START = re.compile(
    r'\s*File(?: "[^"]*[-/]| "[^"]*",(?: line(?P<line> \d+,)?| line \d+, in(?P<name> .*)?)?)?'
)
_WHOLE_FRAME = re.compile(r'\.py", line \d+, in [\w<>]+$')
_TERMINAL_WIDTHS = frozenset({60, 64, 70, 72, 76, 78, 79, 80, 100, 120, 132, 160})
_NARROWEST = 30
_RULE = " ^~-=_"
_COMMON_WORDS = """
a about after all allowed already an and any are argument arguments as at attribute available be
because been before between block blocks both buffer but by call called can cannot check code could
current data defined did different dimension dimensions directory do does during each enabled equal
error exist exists expected expects failed file find first following for found from function get
given got has have if implemented import in index input inputs instead invalid is it its least line
load match may memory missing model module more must name named need needs no not number object of
on one only open operator operators or output please provided range remaining required requires
same set shape should size so such support supported target tensor than that the there this to two
type types unable undefined unknown unsupported use used using value values variable version was
were when which while will with without you your
"""
"""Enough of the words of error messages to tell a break between two from one inside a word."""


class Row(NamedTuple):
    """A line without its launcher's prefix, and how wide it was with it."""

    width: int
    text: str


def unwrapped(rows: list[Row]) -> list[str]:
    """Return the lines as the program printed them, as far as that can be told."""
    rows = _single_spaced(rows)
    width = _wrap_width(rows)
    words = Counter(re.findall(r"\w+", "\n".join(row.text for row in rows) if width else ""))
    words.update(2 * _COMMON_WORDS.split())
    is_sure = sum(row.width == width for row in rows) > 2  # Two may be so long by chance.
    joined: list[list[str]] = []
    previous = -1
    for length, line in rows:
        above = joined[-1][-1] if joined else ""
        is_full = previous == width and not _starts_line(line, above)
        lost_a_space = is_full and _lost_a_space(above, line, words)
        goes_on = is_sure or above.endswith(" ") or not _starts_sentence(line, words)
        if lost_a_space or (is_full and goes_on):
            joined[-1].append(" " * lost_a_space + line)
        elif joined and len(joined[-1]) < 6 and _is_broken_frame("".join(joined[-1]), line):
            joined[-1].append(line if above.endswith(("-", "/")) else f" {line}")
        else:
            joined.append([line])
        previous = length if line.strip(_RULE) and not line.endswith(("last)", "last):")) else -1
    return ["".join(parts) for parts in joined]


def _single_spaced(rows: list[Row]) -> list[Row]:
    filled = [at for at, row in enumerate(rows) if row.text.strip()]
    adjacent = sum(b - a == 1 for a, b in pairwise(filled))
    if adjacent > len(filled) / 10:
        return rows
    return [row for at, row in enumerate(rows) if row.text.strip() or not rows[at - 1].text.strip()]


def _wrap_width(rows: list[Row]) -> int | None:
    """Guess the column at which a terminal broke the lines, if one did."""
    # Lines that begin alike are repeats of one message, and equally long for that reason.
    # So are rules, and the carets that underline a line of code.
    starts = {(n, re.sub(r"\d", "", line.strip()[:8])) for n, line in rows if line.strip(_RULE)}
    counts = Counter(width for width, _ in starts if width >= _NARROWEST)
    if not counts:
        return None
    widest = max(counts)
    mid_word = any(
        length == widest and line[-1:] not in ".!:" and below[:1].strip()
        for (length, line), (_, below) in pairwise(rows)
    )
    if counts[widest] > 1 or (widest in _TERMINAL_WIDTHS and mid_word):
        return widest
    width, count = counts.most_common(1)[0]
    longer = sum(n for other, n in counts.items() if other > width)
    return width if count >= 3 * longer + 1 and count > 3 else None


def _lost_a_space(above: str, below: str, words: Counter[str]) -> bool:
    """Say whether a full line ended with a whole word, as it does when words are kept whole."""
    if re.search(r'(?:"|line \d+),$', above[-20:]):  # Between the parts of a frame.
        return below.startswith(("line ", "in "))
    left, right = re.search(r"(?<= )[A-Za-z]+$", above[-40:]), re.match(r"[A-Za-z]+\b|\d+,", below)
    if not (left and right):
        return False
    if right[0].endswith(","):
        return left[0] == "line"
    # Each piece was counted once where it stands.
    return words[left[0]] > 1 and words[right[0]] > 1 and not words[left[0] + right[0]]


def _starts_sentence(line: str, words: Counter[str]) -> bool:
    found = re.match(r"([A-Za-z]{3,}|I) ", line)
    return bool(found and (found[1].istitle() or words[found[1]] > 1))


def _starts_line(line: str, above: str) -> bool:
    """Say whether a line is new, though the one above fills the width."""
    is_code = _WHOLE_FRAME.search(above) and not re.fullmatch(r"[\w.>]*", line)
    return bool(is_code or _STARTS_LINE.match(line))


def _is_broken_frame(start: str, rest: str) -> bool:
    """Say whether word wrapping broke a `File "...", line N, in f` between these two."""
    found = _FRAME_START.fullmatch(start)
    if found and found["line"]:
        return rest.startswith("in ")
    if found and found["name"]:  # Only the return type of a C++ function fitted.
        is_type = "(" not in found["name"] and '.py"' not in start
        return is_type and bool(re.match(r"\w+::[\w:~<>, ]+\(", rest))
    if found and start.endswith(" in"):  # Markdown drops `<module>`, and code follows.
        return "::" in rest or rest.strip("<>").isidentifier() or rest.startswith("virtual ")
    return bool(found and rest) and not (_STARTS_LINE.match(rest) or rest[0].isspace())
