"""The atlas as a search uses it.

What only some failures need is imported on first need, since a `known` answer is mostly imports.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from kb.atlas.clues import SourceClues
from kb.atlas.dating import Estimate, estimates
from kb.atlas.locate import locate
from kb.atlas.names import missing_names
from kb.atlas.repository import Repository
from kb.atlas.store import AtlasParts, ReadPart
from kb.errors import AtlasError
from kb.model.diagnosis import Finding, Match
from kb.model.failure import Failure, Paste
from kb.model.history import Name, Source
from kb.model.versions import Release

if TYPE_CHECKING:
    from kb.atlas.signs import Suspects

_MOST_LINKS = 4
_MENTIONS_READ = 20_000


@dataclass(frozen=True)
class _Placement:
    """A failure, held against some of the repositories."""

    links: Sequence[SourceClues]
    builds: dict[Repository, Estimate]
    source: Source | None


class Atlas:
    """One atlas, opened on first need. `notify` is told once if a search cannot use it."""

    def __init__(self, path: Path | ReadPart, notify: Callable[[str], None] = print) -> None:
        self._path, self._notify = path, notify
        self._is_damaged = False

    @cached_property
    def repositories(self) -> list[Repository]:
        """The repositories that it covers, the base project's first."""
        store = AtlasParts(self._path)
        return [Repository(store, name) for name in store.json("projects")]

    @property
    def base(self) -> Repository:
        """The repository of the project that the others build on."""
        return self.repositories[0]

    def named(self, project: str | None) -> Repository | None:
        """Return a project's repository, if the atlas covers it."""
        return next((each for each in self.repositories if each.name == project), None)

    def place(
        self, finding: Finding, paste: Paste, releases: Sequence[Release], commit: str | None
    ) -> Finding:
        """Add where a failure was raised, which build printed it, and what may have fixed it."""
        if self._is_damaged:
            return finding
        try:
            finding, suspects = self.examine(finding, paste, releases, commit)
            if suspects:
                from kb.atlas.changes import likely_changes

                return replace(finding, changes=likely_changes(suspects, finding.standing))
        except AtlasError as error:
            self._is_damaged = True
            self._notify(f"Searching without the atlas: {error}.")
        return finding

    def examine(
        self, finding: Finding, paste: Paste, releases: Sequence[Release], commit: str | None
    ) -> tuple[Finding, "Suspects | None"]:
        """Locate and date a failure, and return the commits that may bear on it, not yet ranked."""
        failure = finding.error
        if not failure or failure.library:
            return finding, None
        owner = self.named(paste.project_of(failure))
        is_ours = bool(paste.project_of(failure) or finding.standing)

        def against(more: Sequence[Repository], shown: Sequence[Repository]) -> _Placement:
            held = [*(each for each in self.repositories if not each.is_on_top), *more]
            links = [SourceClues(held, link, shown) for link in failure.chain[:_MOST_LINKS]]
            builds = estimates(links, releases, commit)
            periods = {each: build.period or each.timeline.whole for each, build in builds.items()}
            sources = (locate(clues, periods, is_ours=is_ours) for clues in links)
            return _Placement(links, builds, next(filter(None, sources), None))

        # The projects on top repeat many of the base project's messages and paths.
        shown = self._on_top(finding, failure, paste)
        placed = against(shown, shown)
        is_bases = any(release.project == self.base.name for release in releases) and placed.source
        if not (shown or finding.standing or is_bases or placed.links[0].is_in_view):
            on_top = [each for each in self.repositories if each.is_on_top]
            source = (everywhere := against(on_top, ())).source
            if source and source.via == "message":
                shown = [each for each in on_top if _is_shipped_by(source, each)]
                placed = everywhere if shown or source.ambiguous else placed
        raiser = (each for each in shown if placed.source and _is_in(placed.source, each))
        owner = next(raiser, None) or next(iter(shown), owner) or self.base
        names = (*missing_names(self.base, failure), *self._missing_operators(failure))
        finding = replace(finding, source=placed.source, names=names)
        if not (is_ours or placed.source or names):
            return finding, None
        if is_ours or placed.source:
            own = placed.builds[owner].as_build() if owner is not self.base else None
            finding = replace(finding, build=placed.builds[self.base].as_build(), project_build=own)
        if failure.severity == "warning" or _has_no_fix(finding.standing, owner):
            return finding, None
        from kb.atlas.signs import Suspects

        source = placed.source if placed.source and _is_in(placed.source, owner) else None
        return finding, Suspects(placed.builds[owner], placed.links, source, names)

    def _missing_operators(self, failure: Failure) -> list[Name]:
        if "upported" not in failure.message and "not implemented" not in failure.message:
            return []
        from kb.atlas.operators import missing_operators

        return missing_operators(self.base, failure)

    def _on_top(self, finding: Finding, failure: Failure, paste: Paste) -> list[Repository]:
        """Return the repositories of the project on top that a failure is of, the main first."""
        on_top = [each for each in self.repositories if each.is_on_top]
        paths = [failure.location or "", *(frame.file for frame in failure.places[-50:])]
        named = {paste.project_of(failure), *(match.entry.project for match in finding.standing)}
        has_stack = any(link.frames or link.location for link in failure.chain)
        if not has_stack:  # The base project's spelling of an error says nothing against them.
            named.add(paste.project)
        shown = [e for e in on_top if e.project.name in named or any(map(e.marks, paths))][:1]
        if not (shown or has_stack or finding.standing):
            text = paste.text[:_MENTIONS_READ]
            shown = [e for e in on_top if re.search(e.project.mention, text, re.IGNORECASE)][:1]
        if not shown or has_stack or failure.check:
            return shown
        return [each for each in on_top if each.project.name == shown[0].project.name]


def _has_no_fix(standing: Sequence[Match], repository: Repository) -> bool:
    """Say whether the entries know the one cause, and no commit can have fixed that."""
    entries = [match.entry for match in standing]
    if not entries or any(entry.scope != "cause" for entry in entries):
        return False
    # No change to the project mends a mistake that only a user can make.
    may_be_mended = any(
        entry.kind in ("bug", "limitation")
        or entry.fix_edits_call
        or entry.fix_under
        or any(span.fixed and span.fixed.pr is not None for span in entry.versions.affected)
        for entry in entries
    )
    lasted_as_its_feature = all(
        entry.releases_of == repository.name and all(span.removed for span in entry.versions)
        for entry in entries
    )
    return not may_be_mended or lasted_as_its_feature


def _is_in(source: Source, repository: Repository) -> bool:
    return not source.ambiguous and source.repository == repository.project.repository


def _is_shipped_by(source: Source, repository: Repository) -> bool:
    """Say whether a place is in a repository, or in its patched copy of the base project."""
    return _is_in(source, repository) or source.repository == repository.layout.fork
