"""What the reader finds in a paste."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Literal

from kb.model.versions import Release

Severity = Literal["fatal", "error", "warning"]
"""`fatal` ended the program; an `error` was only logged."""
_INCIDENTAL = (
    r"(?<![\w.])(?:[A-Z]:|~)?(?:[/\\][\w.+@-]+){2,}[/\\]|\b0x[0-9a-f]{5,}|\[\d\d:\d\d:\d\d\]"
)
"""The folders of an absolute path, an address or a time, which tell of a machine and no failure."""


@dataclass(frozen=True)
class InputPart:
    """Where in an input a failure stands: an archive's file, a test, or a notebook's cell."""

    name: str
    cell: int | None = None
    """The cell's place in its notebook, from 1."""


@dataclass(frozen=True)
class Frame:
    """One call on a stack."""

    language: Literal["python", "c++", "java"]
    function: str
    """Demangled, without template arguments or parameters. Empty when the log has no name."""
    file: str = ""
    line: int | None = None
    symbol: str = ""
    """A C++ function as the log spells it, which tells overloads apart."""
    code: str = field(default="", compare=False)
    """The line of source that Python printed under the frame."""


@dataclass(frozen=True)
class Failure:
    """One error or warning."""

    type: str | None
    """The exception's class, without its module."""
    message: str
    """Without timestamps, wrappers or the check. Empty when the paste ends before it."""
    severity: Severity = "fatal"
    check: str | None = None
    """The condition of a failed check, the same for all of its spellings."""
    location: str | None = None
    """The `file:line` of the C++ code that raised it."""
    frames: tuple[Frame, ...] = ()
    """Outermost first, with plumbing folded away."""
    diagnostics: tuple[str, ...] = ()
    """The distinct compiler diagnostics, in order. The first is also the message."""
    raised_as: tuple[Failure, ...] = ()
    """The later links of an exception chain that began with this failure."""
    text: str = ""
    """The lines that hold the message, wrappers included."""
    before: str = ""
    """The lines above the message, and the source lines of the traceback."""
    after: str = ""
    """The lines below the message."""
    places: tuple[Frame, ...] = field(default=(), repr=False)
    """Every frame that has a line number, plumbing included, outermost first."""
    project: str | None = None
    """The project that its own message or stack shows it to be of."""
    library: str | None = None
    """The other library that raised it, with no project on the way."""
    is_wrapper: bool = False
    """It only says that something else failed, as "linker command failed" does."""
    part: InputPart | None = None

    @property
    def chain(self) -> tuple[Failure, ...]:
        """This failure, then each exception that it turned into."""
        return (self, *self.raised_as)

    @property
    def frame(self) -> str | None:
        """The innermost function with a name: the one that reports the failure."""
        return next((frame.function for frame in reversed(self.frames) if frame.function), None)

    @property
    def summary(self) -> str:
        """The failure in a few lines, as searched for by meaning."""
        named = [f.function for f in self.frames if f.function and not f.function.startswith("<")]
        parts = [_in_short(link.message) or link.check or link.type for link in self.chain[:3]]
        return "\n".join(filter(None, [*parts, " ".join(reversed(named[-3:]))]))


def _in_short(message: str) -> str:
    """Keep both ends of a long message, since its point often comes after a list or a signature."""
    text = re.sub(_INCIDENTAL, "", message[:2000])
    return text if len(text) <= 400 else f"{text[:250]} ... {text[-150:]}"


@dataclass(frozen=True)
class Paste:
    """Everything read from one input."""

    failures: tuple[Failure, ...]
    """Distinct failures, the main one first."""
    loose: dict[InputPart | None, str]
    """Each part's lines that belong to no failure and are not code. They may hold a message."""
    text: str
    """The whole input, cleaned."""
    releases: tuple[Release, ...]
    """The versions that the text states."""
    project: str | None
    """The project of which the whole text holds a sign."""
    omitted: int = 0
    """How many distinct failures were left out for being too many."""

    def project_of(self, failure: Failure) -> str | None:
        """Return whose failure it is. Its stack decides; without one, the output around it does."""
        has_stack = any(link.frames or link.places for link in failure.chain)
        return failure.project or (None if failure.library or has_stack else self.project)
