"""What the atlas says of a failure."""

from dataclasses import dataclass
from typing import Any, Literal

from kb.model.plain import to_plain
from kb.model.versions import parse_version


class _Published:
    """A value whose JSON form has exactly its fields."""

    def to_json(self) -> dict[str, Any]:
        """Return it as `kb search --json` has it."""
        return dict(to_plain(self))


@dataclass(frozen=True)
class Commit:
    """A commit of a project."""

    commit: str
    date: str
    pr: int | None
    url: str


@dataclass(frozen=True)
class Change(_Published):
    """A commit after the user's build that may have fixed a failure."""

    repository: str
    pr: int | None
    commit: str
    date: str
    release: str | None
    """The first release that has it, if one does."""
    url: str
    evidence: tuple[str, ...]
    """Sentences that say why it is shown."""
    probable: bool = False
    """Whether the evidence is strong enough to call it the probable fix."""


@dataclass(frozen=True)
class Source(_Published):
    """Where in a project's source a failure was raised."""

    via: Literal["message", "line", "frame"]
    """By `frame` it is the innermost function that the log shows, and need be no check."""
    path: str | None = None
    function: str | None = None
    line: int | None = None
    version: str | None = None
    """The version that has it in this file and on this line: the log's own, where that is known.

    None when only the log names the line, and no version is known to have it there.
    """
    repository: str = "apache/tvm"
    first: str | None = None
    """The first release that has it; None when only commits between releases do."""
    last: str | None = None
    current: bool = False
    """Whether the newest source in the atlas has it."""
    url: str | None = None
    removed: Commit | None = None
    """The commit that removed, moved or reworded it, which need not be a fix."""
    ambiguous: bool = False
    """Several places fit, so there is no `path`."""
    places: int = 1
    candidates: tuple[str, ...] = ()
    """The first few of several places."""
    message_id: str | None = None
    """The same for one message of one function, whichever file and line it had."""
    project_title: str = "TVM"
    """Whose versions these are."""
    bundled: bool = False
    """It is in that project's patched copy of TVM, and `repository` is the fork."""
    copies: tuple[str, ...] = ()
    """The first few other places with the same message, which are far less likely."""

    @property
    def place(self) -> str:
        """The function and the file, in words."""
        if self.ambiguous:
            more = ", ..." if self.places > len(self.candidates) else ""
            return f"Ambiguous: {self.places} places fit: {', '.join(self.candidates)}{more}"
        where = ", ".join(filter(None, (self.function, f"{self.path}:{self.line}")))
        if not self.version:
            return f"{where} ({self.project_title}, as the log names it)"
        return (
            f"{where} ({self._project}{self.version}{', innermost frame' * (self.via == 'frame')})"
        )

    @property
    def _project(self) -> str:
        return f"{self.project_title} " * (self.project_title != Source.project_title)

    @property
    def history(self) -> str:
        """The releases that have it, and what became of it, in words."""
        if not self.version:
            return ""
        what = {"message": "This check", "line": "This line", "frame": "This code"}[self.via]
        name = self._project
        if self.bundled:
            return f"{what} is in the copy of TVM that {name}{self.version} bundles."
        if self.first and self.current:
            return f"{what} is in {name}{self.first} and later."
        releases = " to ".join(dict.fromkeys(filter(None, (self.first, self.last))))
        text = f"{what} is in {name + releases if releases else 'commits between releases only'}."
        if change := self.removed:
            pr = f"PR {change.pr}, " if change.pr else ""
            text += (
                f" Commit {change.commit[:10]} ({pr}{change.date}) removed, moved or changed it,"
            )
            text += " which need not be a fix."
        return text


@dataclass(frozen=True)
class Build(_Published):
    """Which build of a project printed a log."""

    versions: tuple[str, ...]
    """Oldest first. `0.7.dev` stands for the commits that lead to 0.7.0."""
    earliest: str
    latest: str
    or_later: bool = False
    """The newest source in the atlas fits, so a newer one may too."""
    or_earlier: bool = False
    project_title: str = "TVM"

    def __str__(self) -> str:
        ends = dict.fromkeys((self.versions[0], self.versions[-1]))
        versions = (" or " if len(self.versions) == 2 else " to ").join(ends)
        start = f"Probably {self.project_title}"
        if self.or_earlier and not self.or_later:
            return f"{start} {self.versions[-1]} or earlier, from source up to {self.latest}."
        if self.or_later:
            return f"{start} {self.versions[0]} or later, from source since {self.earliest}."
        days = " to ".join(dict.fromkeys((self.earliest, self.latest)))
        return f"{start} {versions}, from source of {days}."


@dataclass(frozen=True)
class OtherImporter:
    """An importer of the newest release that converts an operator of the same name."""

    frontend: str
    importer: str
    """The function to call, such as `from_exported_program`."""
    operator: str
    """As that importer spells it."""
    since: str

    def __str__(self) -> str:
        return f"{self.importer} converts {self.operator} in {self.since} and later."


@dataclass(frozen=True)
class Name(_Published):
    """A Python name or a model's operator that the log says is missing."""

    name: str
    releases: tuple[str, ...]
    """The releases that have the name, or whose frontend converts the operator."""
    text: str
    frontend: str | None = None
    moved_to: str | None = None
    moved_in: str | None = None
    importer: str | None = None
    """The function that runs `frontend`, such as `from_onnx`."""
    since: str | None = None
    """For an operator: the release from which on `frontend` converts it, up to the newest."""
    others: tuple[OtherImporter, ...] = ()
    """Where the newest `frontend` lacks the operator: the other importers that have it."""

    def added_after(self, version: str) -> str | None:
        """Return the first release after a version that has it."""
        later = (each for each in self.releases if parse_version(each) > parse_version(version))
        return None if version in self.releases else next(later, None)
