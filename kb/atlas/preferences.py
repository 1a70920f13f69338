"""Choose among the places that fit a failure equally well, by all else that its log shows."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property

from kb.atlas import digests
from kb.atlas.clues import FileLine, SourceClues
from kb.atlas.groups import Builds, CandidatePlace, seen
from kb.atlas.layout import layout_of
from kb.atlas.repository import is_cpp, is_python, short
from kb.atlas.timeline import last

_ONLY_PYTHON = ("AssertionError", "FileNotFoundError", "ImportError", "OSError")
_SCRIPT_FRAME = r"\n\s*at (?:async |new )?(?:\w+\.)*([\w<>]+) .*\.[cm]?[jt]s\b"
_NAMED_FILE = 10
"""A file's name must have this many letters to be recognised as that of a pass or a class."""
_READ = 3000
Places = list[CandidatePlace]


def narrowed(
    places: Places, clues: SourceClues, positions: Sequence[FileLine], builds: Builds
) -> tuple[Places, Places]:
    """Return the places that the evidence leaves, and of those the ones that are likely."""
    evidence = _Evidence(clues, positions, builds)
    possible = _kept(places, evidence.tests())
    return possible, _kept(possible, evidence.likelihoods(possible))


def _kept(places: Places, tests: Sequence[Callable[[CandidatePlace], object]]) -> Places:
    """Apply each test in turn, unless it would leave nothing."""
    for keep in tests:
        if len(places) > 1:
            places = list(filter(keep, places)) or places
    return places


class _Evidence:
    """What a log says of where its failure was raised, apart from the message."""

    def __init__(self, clues: SourceClues, positions: Sequence[FileLine], builds: Builds) -> None:
        self._clues, self._link = clues, clues.link
        self._positions, self._builds = positions, builds

    def tests(self) -> list[Callable[[CandidatePlace], object]]:
        """Return what rules places out, the surest first."""
        clues, link = self._clues, self._link
        at_line = {(at.file.path, s.function) for at in self._positions for s in at.versions}
        named = [frame.function for frame in link.frames if frame.function]
        in_cpp = bool(link.check or clues.location or link.diagnostics or clues.is_native)
        return [
            self._existed,
            lambda place: (place.path, place.function) in at_line,
            lambda place: place.function in named[-1:],
            lambda place: is_cpp(place.path) or not in_cpp,
            lambda place: is_python(place.path) or link.type not in _ONLY_PYTHON,
            lambda place: place.function in named,
            lambda place: not (link.type and place.fit and place.fit.lacks_condition),
            lambda place: place.function.startswith(f"{link.type}."),
            lambda place: short(place.function) == self._script_frame,
            lambda place: link.type not in place.repository.layout.never_raises,
            lambda place: clues.is_thrown_in(place.path),
            lambda place: is_cpp(place.path) or is_python(place.path),
            lambda place: not place.repository.layout.is_bundled(place.path),
            lambda place: not self._has_moved(place),
            lambda place: not self._is_unused(place),
            self._is_in_called_file,
            lambda place: place.path in link.text[:_READ],
        ]

    def likelihoods(self, places: Places) -> list[Callable[[CandidatePlace], object]]:
        """Return what tells a check from its copies, which the answer then lists."""
        users = self._clues.on_top
        own = {short(place.function) for place in places if place.repository in users}
        moved = {short(p.function) for p in places if p.repository.layout.moved_from}
        return [
            # What the base project no longer has, and its library has, has moved there.
            lambda place: not (self._has_left_base(place) and short(place.function) in moved),
            lambda place: self._variant_is_shown(place) is True,
            lambda place: self._variant_is_shown(place) is None,
            # A project runs its own copy of a function, and not the one that it bundles.
            lambda place: place.repository in users or short(place.function) not in own,
        ]

    def _existed(self, place: CandidatePlace) -> bool:
        repository, base = place.repository, self._clues.repositories[0]
        if not place.period & seen(repository, self._builds[repository]):
            return False
        if repository is base or repository in self._clues.on_top:
            return True
        return base.timeline.dates(self._builds[base])[1] >= repository.timeline[0].began

    def _has_moved(self, place: CandidatePlace) -> bool:
        """Say whether a place is in a folder that has become a repository of its own."""
        return any(
            place.path.startswith(tuple(each.layout.moved_from))
            for each in self._clues.repositories
        )

    def _has_left_base(self, place: CandidatePlace) -> bool:
        base = self._clues.repositories[0]
        return place.repository is base and last(place.period) < base.timeline.end

    @cached_property
    def _script_frame(self) -> str | None:
        """The innermost function of a JavaScript stack. A bundle keeps its name but no line."""
        found = re.search(_SCRIPT_FRAME, f"{self._link.text}\n{self._link.after}"[:_READ])
        return found[1] if found else None

    def _is_unused(self, place: CandidatePlace) -> bool:
        return place.repository is self._clues.repositories[0] and any(
            re.search(each.layout.unused, place.path) for each in self._clues.on_top
        )

    @cached_property
    def _called(self) -> bytes:
        return digests.letters(" ".join(frame.code for frame in self._link.frames[-3:]))

    def _is_in_called_file(self, place: CandidatePlace) -> bool:
        """Say whether the innermost calls name the file, as `FoldLoops()` does `fold_loops.cc`."""
        name = digests.letters(place.path.rpartition("/")[2].partition(".")[0])
        return len(name) >= _NAMED_FILE and name in self._called

    @cached_property
    def _around(self) -> str:
        link = self._link
        stack = (f"{frame.file} {frame.function}" for frame in link.frames[-20:])
        return "\n".join([link.before[-_READ:], link.text[:_READ], link.after[:_READ], *stack])

    def _variant_is_shown(self, place: CandidatePlace) -> bool | None:
        """Say whether the log shows the rare backend of a place. None if there is none."""
        variants = layout_of().variants | place.repository.layout.variants
        where = f"{place.path} {place.function}"
        signs = [sign for pattern, sign in variants.items() if re.search(pattern, where)]
        return (
            all(re.search(each, self._around, re.IGNORECASE) for each in signs) if signs else None
        )
