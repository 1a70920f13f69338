"""The digests that stand for a project's text, taken alike from its source and from a log."""

import re
from zlib import crc32

HEAD = 10
"""A piece of a message is looked up by this many of its first letters."""
OPENING = 20
"""A piece that the log cuts short is looked up by this many."""
STEP = 8
"""After those, a piece has a checksum each time that it has grown by this many letters."""
NO_CODE = "  "
"""The checksum of a line that no traceback can name."""
_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-"
_NOT_LETTERS = re.compile(r"[^a-z0-9]+")
_NOT_CONDITION = re.compile(r"[^A-Za-z0-9<>=!&|]+")


def letters(text: str) -> bytes:
    """Keep only letters and digits, in lower case, since a paste can lose anything else."""
    return _NOT_LETTERS.sub("", text.lower()).encode()


def of_condition(condition: str) -> int:
    """Digest the condition of a check. Its operators count, and its spacing does not."""
    return crc32(b"check " + _NOT_CONDITION.sub("", condition).encode())


def of_line(code: str) -> str:
    """Return 12 bits of a line of Python as two characters: enough to tell it from the next."""
    return _checksum(letters(code))


def of_beginnings(text: bytes) -> str:
    """Return the checksums of a piece's beginnings. Those of a piece cut short are the first."""
    return "".join(_checksum(text[:end]) for end in range(OPENING, len(text) + 1, STEP))


def _checksum(text: bytes) -> str:
    digest = crc32(text)
    return _DIGITS[digest & 63] + _DIGITS[digest >> 6 & 63]
