"""Find the messages of a repository that a failure's text was printed from."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from zlib import crc32

from kb.atlas import digests
from kb.atlas.repository import Repository
from kb.atlas.timeline import Period, Timeline

_READ = 700
"""How many letters of a message are looked at."""
_ENOUGH = 40
"""A message that is cut off counts once this many of its letters fit."""
_SHORT_CHECK = 12
_QUOTED = 14
"""This many are enough where the log stops right after them, or after one more value."""
_VALUE = 40
_MOST_SPANS = 20
_LEAST_CUT = digests.OPENING + digests.STEP
"""Up to a step's worth of letters at the cut go unchecked, so fewer would fit other messages."""
_WHOLE_LINE = 24
"""This many are enough where the log has one line, however long the value that ends it."""
_CLAUSE = r"(?<!:): |^(?:\[[^\]]{1,30}\] ?)+|\.[cm]?[jt]s:\d+ "
"""The end of what may stand before a message: a layer's words, a title's tags, a script's line."""
_QUOTATION = r"""(?<!\S)["'`]([^"'`]{16,}?(?:`[^`]+`[^"'`]*)*)["'`](?!\w)"""
_MACRO = r"[A-Z][A-Z\d]*_[A-Z\d_]+"


@dataclass(frozen=True)
class MessageFit:
    """A message of the source that fits."""

    id: int
    letters: int
    """How many letters of its literal text are in the log."""
    checked: int
    """The length of the failed condition, if that is its own."""
    leads: bool
    """Whether the log's message, or a clause of it, begins as this one does or is mostly this."""
    missing: int
    """How many letters of its literal text the log lacks."""
    is_all: bool
    """Whether the log's message is this one, with no value or other word."""
    lacks_condition: bool
    """Whether it is a check's, and the log shows no condition."""
    longest: int
    """How many letters the longest of its pieces in the log has."""
    is_inside: bool
    """Whether other words of the log's clause stand before it, where it has no value."""
    _places: list[tuple[int, str, list[int]]]
    _timeline: Timeline

    @property
    def weight(self) -> int:
        """Higher for a fit that explains more of the log."""
        return self.letters + (self.checked and max(self.checked, _SHORT_CHECK))

    @cached_property
    def places(self) -> list[tuple[int, str, Period]]:
        """The number of each file that has had it, with the function and the period."""
        return [(file, name, self._timeline.period(packed)) for file, name, packed in self._places]


class LoggedMessage:
    """A failure's message and condition, prepared for many messages."""

    def __init__(self, message: str, check: str | None = None) -> None:
        self._text = digests.letters(message[: 4 * _READ])[:_READ]
        self._first = first = message[: 4 * _READ].partition("\n")[0]
        self._first_line = self._offset(len(first))
        has_quotation = sum(map(first.count, "\"'`")) > 1
        self._quoted = dict(self._spans(_QUOTATION)) if has_quotation else {}
        """The end of each quotation, by its start. A sentence may quote the message."""
        self._openings = {0, *self._quoted, *(end for _, end in self._spans(_CLAUSE))}
        """Where its message may begin. Each layer that relays one puts its own words before it."""
        self._check = digests.of_condition(check) if check else 0
        self._check_length = len(digests.letters(check or ""))
        self._starts: dict[int, dict[int, list[int]]] = {}

    def _offset(self, at: int) -> int:
        """Return how many letters stand before a character of the first line."""
        return len(digests.letters(self._first[:at]))

    def _spans(self, pattern: str) -> list[tuple[int, int]]:
        found = islice(re.finditer(pattern, self._first), _MOST_SPANS)
        return [(self._offset(each.start()), self._offset(each.end())) for each in found]

    @property
    def is_empty(self) -> bool:
        """Whether it has no words. A check that a sentence quotes may still end in punctuation."""
        return not self._text

    def _heads(self, length: int) -> dict[int, list[int]]:
        """Return where each run of this many letters starts, by its digest."""
        if length not in self._starts:
            starts: dict[int, list[int]] = {}
            for at in range(len(self._text) - length + 1):
                starts.setdefault(crc32(self._text[at : at + length]), []).append(at)
            self._starts[length] = starts
        return self._starts[length]

    def candidates(self, repository: Repository) -> list[int]:
        """Return the ids of the messages that have a long piece of this text, or its condition."""
        heads, text = self._heads(digests.HEAD), self._text
        openings = {crc32(text[at : at + digests.OPENING]) for at in self._openings}
        numbers = {
            number
            for key, length, whole, number in repository.keyed([*heads, *openings, self._check])
            if not length
            or any(crc32(text[at : at + length]) == whole for at in heads.get(key, ()))
        }
        return sorted(numbers)

    def fits(self, repository: Repository, numbers: Iterable[int]) -> list[MessageFit]:
        """Return those of some messages that fit."""
        return [fit for number in numbers if (fit := self.fit(repository, number))]

    def fit(self, repository: Repository, number: int) -> MessageFit | None:
        """Hold one message against the text. Its pieces must come in order."""
        check, opens, pieces, places = repository.message(number)
        spans: list[tuple[int, int]] = []
        at, has_gap, is_cut = 0, False, False
        for length, head, whole, *beginnings in pieces:
            starts = [s for s in self._heads(min(length, digests.HEAD)).get(head, ()) if s >= at]
            start = next((s for s in starts if crc32(self._text[s : s + length]) == whole), None)
            if start is None and beginnings and not is_cut:
                start, length = self._cut_short(starts, length, beginnings[0])
                is_cut = True
            elif start is not None:
                has_gap = has_gap or is_cut
            if start is None:
                is_cut = True
                continue
            at = start + length
            spans.append((start, at))
        found = sum(end - start for start, end in spans)
        begins = spans[0][0] if spans else -1
        checked = self._check_length if check == self._check else 0
        missing = sum(piece[0] for piece in pieces) - found
        opening = begins == 0 or (opens and begins in self._openings)
        rest = self._quoted.get(begins, len(self._text)) - at
        ends_early = checked > _SHORT_CHECK and rest < missing / 2
        is_line = self._first_line >= len(self._text) and found + checked >= _WHOLE_LINE
        is_quoted = opening and not has_gap and (is_line or (found >= _QUOTED and rest < _VALUE))
        cut_off = ends_early or is_quoted or found >= min(2 * missing, _ENOUGH)
        if not (found or checked) or (missing and not cut_off):
            return None
        # A macro prints its condition with its argument put in.
        is_macro = check and opening and all(re.fullmatch(_MACRO, name) for _, name, _ in places)
        if self._check and not checked and found < _ENOUGH / 2 and not is_macro:
            return None
        return MessageFit(
            number,
            letters=found,
            checked=checked,
            leads=opening or 2 * found >= self._first_line,
            missing=missing,
            is_all=found == len(self._text) and not missing,
            lacks_condition=bool(check and not self._check),
            longest=max((end - start for start, end in spans), default=0),
            is_inside=opens and not opening,
            _places=places,
            _timeline=repository.timeline,
        )

    def _cut_short(self, starts: list[int], length: int, beginnings: str) -> tuple[int | None, int]:
        """Return the start and length of a piece in which the text, a line or a quotation ends."""
        for start in starts:
            for end in (len(self._text), self._first_line, *self._quoted.values()):
                if _LEAST_CUT <= end - start < length and beginnings.startswith(
                    digests.of_beginnings(self._text[start:end])
                ):
                    return start, end - start - (end - start - digests.OPENING) % digests.STEP
        return None, 0
