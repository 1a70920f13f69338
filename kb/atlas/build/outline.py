"""What is kept of one version of a source file."""

import re
from collections.abc import Iterable
from typing import NamedTuple
from zlib import crc32

from kb.atlas import digests

_SHORTEST = 3
# The log reader takes these off the start of a message.
_LEVEL = re.compile(r"\s*(?:(?:\w*(?:Error|Exception|Warning)|WARNING|Fatal|[Ee]rror) ?:(?!:)\s*)*")
_BREAK = re.compile(r"\n|(?<=[.!?])\s+|\{\w*\}")

Template = list[str | None]
"""The literal parts of a message, with None for each value between them."""


class MessageDigest(NamedTuple):
    """The digests of what a place prints."""

    check: int
    """0 when it is no check."""
    opens: bool
    """Whether the message begins with its first piece, and not with a value."""
    pieces: tuple[tuple[int, int, int], ...]
    """For each literal piece: its length, and the digests of its head and of its whole."""
    beginnings: tuple[str, ...] = ()
    """For each piece, the checksums by which it is known when it is cut short."""
    opening: int = 0
    """The digest of how its first long piece opens, if no shorter piece can be looked up."""


class RaiseSite(NamedTuple):
    """A place that raises, by its lines from the start of its function."""

    start: int
    end: int
    message: MessageDigest


class FunctionBody(NamedTuple):
    """The lines of a function, wherever in the file they stand."""

    length: int
    checksums: str
    """Two characters for each line of Python; none for other languages."""
    sites: tuple[RaiseSite, ...]
    digest: int = 0
    """Of its code without comments and spacing. It tells a change from a move, and is not kept."""


class FunctionPart(NamedTuple):
    """A function, or the lines of one between its inner functions."""

    name: str
    line: int
    body: FunctionBody


def code_digest(code: str) -> int:
    """Digest code, whatever its spacing."""
    return crc32("".join(code.split()).encode(errors="replace"))


def message(
    template: Iterable[str | None], condition: str | None = None, *, opens: bool = True
) -> MessageDigest:
    """Digest a template by lines and sentences, so that a paste which is cut short still fits."""
    literals = [""]
    for part in template:
        if part is None:
            literals.append("")
        else:
            literals[-1] += part
    level = _LEVEL.match(literals[0])
    literals[0] = literals[0][level.end() if level else 0 :].lstrip()
    texts = [digests.letters(text) for literal in literals for text in _BREAK.split(literal)]
    kept = [text for text in texts if len(text) >= _SHORTEST]
    pieces = tuple((len(text), crc32(text[: digests.HEAD]), crc32(text)) for text in kept)
    first = next((text for text in kept if len(text) >= digests.HEAD), b"")
    opening = crc32(first[: digests.OPENING]) if len(first) > digests.OPENING + digests.STEP else 0
    beginnings = tuple(digests.of_beginnings(text[:-1]) for text in kept)
    check = digests.of_condition(condition) if condition else 0
    return MessageDigest(check, opens and len(texts[0]) >= _SHORTEST, pieces, beginnings, opening)
