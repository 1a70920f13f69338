"""The states that a repository has had, in one row, and sets of them.

A period is an integer whose bit N says that it holds state N, so `&` intersects periods.
"""

import struct
import sys
from array import array
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from datetime import date
from functools import cached_property, reduce
from itertools import accumulate, compress, count, pairwise
from operator import or_
from typing import Any, NamedTuple

from packaging.version import Version

Period = int
RECORD = struct.Struct("<40sIII")
"""A state: its commit, the day it began and the day it ended, and its pull request."""
_COMMIT_WORDS = 10


def span(start: int, end: int) -> Period:
    """Return the states from `start` up to, but without, `end`."""
    return (1 << end) - (1 << start)


def first(period: Period) -> int:
    """Return the lowest state."""
    return (period & -period).bit_length() - 1


def last(period: Period) -> int:
    """Return the highest state."""
    return period.bit_length() - 1


def union(periods: Sequence[Period]) -> Period:
    """Return the states that any of the periods holds."""
    return reduce(or_, periods, 0)


def runs(period: Period) -> Iterator[tuple[int, int]]:
    """Yield the start and the end of each unbroken run of states."""
    while period:
        start = first(period)
        end = first(period + (1 << start))
        yield start, end
        period &= -1 << end


def pack(period: Period) -> list[int]:
    """Return the lengths of the gaps and the runs, in turn."""
    edges = [0, *(edge for run in runs(period) for edge in run)]
    return [after - before for before, after in pairwise(edges)]


def unpack(lengths: Sequence[int]) -> Period:
    """Undo `pack`."""
    edges = list(accumulate(lengths))
    return sum(map(span, edges[::2], edges[1::2]))


def pack_lasting(period: Period, end: int, length: int) -> list[int]:
    """Pack a period so that it reads the same once more commits are added.

    `end` is the last commit of `length` states. A later edge counts down from 0 at `end`, and a run
    that lasts to the last state is left open.
    """
    edges = [edge for run in runs(period) for edge in run if edge < length]
    within = [edge for edge in edges if edge <= end]
    later = (end - edge for edge in edges[len(within) :])
    return [*(after - before for before, after in pairwise([0, *within])), *later]


def unpack_lasting(numbers: Sequence[int], end: int, length: int) -> Period:
    """Undo `pack_lasting`, or `pack`."""
    edges = edges_of(numbers, end)
    return sum(map(span, edges[::2], [*edges[1::2], length]))


def edges_of(numbers: Sequence[int], end: int) -> list[int]:
    """Return the states that steps lead to. A negative one counts from the last commit."""
    return list(accumulate(numbers, lambda at, n: end - n if n < 0 else at + n, initial=0))[1:]


class Revision(NamedTuple):
    """A commit, a release's tag, or a wheel."""

    commit: str
    began: date
    ended: date
    pr: int | None


class Timeline:
    """The main branch, with each release after its branch point, and merged branches."""

    def __init__(self, facts: dict[str, Any], records: bytes) -> None:
        self._records = records
        self._versions = facts["versions"]
        self.length = len(records) // RECORD.size
        self.whole = span(0, self.length)
        self.main = unpack(facts["main"])
        self.end = last(self.main)
        """The last commit of the checkout."""
        self.branches = unpack(facts["branches"])
        self.wheel = unpack(facts["wheel"])
        """The last states, if they were read from wheels, which may lack some source."""
        self.newest = last(self.wheel) if self.wheel else self.end
        self.releases: dict[str, int] = dict(facts["releases"])
        self._picked: dict[int | None, Period] = {}
        for name, prs in facts.get("picked", {}).items():
            for pr in prs:
                self._picked[pr] = self._picked.get(pr, 0) | 1 << self.releases[name]
        self.released = sum(1 << at for at in set(self.releases.values()))

    def __getitem__(self, at: int) -> Revision:
        commit, began, ended, pr = self._record(at)
        days = date.fromordinal(began), date.fromordinal(ended)
        return Revision(commit.rstrip(b"\0").decode(), *days, pr or None)

    @cached_property
    def versions(self) -> dict[str, Period]:
        """The states of each version, such as `0.7.dev` and `0.7.0`, oldest first."""
        return {name: unpack(lengths) for name, lengths in self._versions}

    @cached_property
    def parsed(self) -> dict[Version, Period]:
        """The same, for comparing versions."""
        return {Version(name): period for name, period in self.versions.items()}

    def period(self, packed: Sequence[int]) -> Period:
        """Return a period as the tables of functions and messages have it."""
        return unpack_lasting(packed, self.end, self.length)

    def releases_in(self, period: Period) -> list[str]:
        """Return the releases that a period holds, oldest first."""
        return [name for name, at in self.releases.items() if period >> at & 1]

    def having(self, state: int) -> Period:
        """Return the states that have a commit: the later ones, and releases that picked it."""
        pr = self._record(state)[-1]
        return span(state, self.length) | self._picked.get(pr or None, 0)

    def lacking(self, state: int, period: Period) -> Period:
        """Return the states of a period that do not have a commit."""
        if state in self._picked_states:
            return period & ~self.having(state)
        # The usual case needs no arithmetic on thousands of bits.
        return period if state >= period.bit_length() else period & (1 << state) - 1

    @cached_property
    def _picked_states(self) -> set[int]:
        prs = self._column(3) if self._picked else ()
        return set(compress(count(), map(self._picked.__contains__, prs)))

    @cached_property
    def days(self) -> Sequence[int]:
        """The ordinal of the date on which each state began."""
        return self._column(1)

    def _column(self, field: int) -> Sequence[int]:
        """Return one of the numbers of `RECORD`, for every state."""
        numbers = array("I", self._records)[_COMMIT_WORDS + field - 1 :: RECORD.size // 4]
        if sys.byteorder == "big":
            numbers.byteswap()
        return numbers

    def _record(self, state: int) -> tuple[Any, ...]:
        return RECORD.unpack_from(self._records, state * RECORD.size)

    def first_release_with(self, state: int) -> str | None:
        """Return the first release that has a commit, from main or as its branch took it."""
        having, series = self.having(state), set()
        for name, at in self.releases.items():
            # A wheel that only mends a release may be from that release's branch.
            if having >> at & 1 and not (self.wheel >> at & 1 and Version(name).release in series):
                return name
            series.add(Version(name).release)
        return None

    def dates(self, period: Period) -> tuple[date, date]:
        """Return the first and the last day on which a new checkout was in the period."""
        tracks = (self.main, self.branches, ~(self.main | self.branches))
        held = [part for track in tracks if (part := period & track)]
        return min(self[first(p)].began for p in held), max(self[last(p)].ended for p in held)

    def since(self, day: date) -> Period:
        """Return the states from the first that lasted until a day."""
        return span(
            bisect_left(range(self.length), day, key=lambda at: self[at].ended), self.length
        )

    def after(self, period: Period) -> int | None:
        """Return the commit that ended a period, if the checkout has one."""
        track = self.main if period & self.main else self.branches
        later = track & -1 << (period & track).bit_length()
        return first(later) if later and period & track else None

    def find(self, commit: str) -> int | None:
        """Return the state whose commit begins with these digits."""
        at = self._records.find(commit.encode())
        while at > 0 and at % RECORD.size:
            at = self._records.find(commit.encode(), at + 1)
        return at // RECORD.size if at >= 0 else None
