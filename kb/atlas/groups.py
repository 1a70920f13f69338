"""The places that may have raised a failure, and which of them are one check through time."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta

from kb.atlas.messages import MessageFit
from kb.atlas.repository import Repository, short
from kb.atlas.timeline import Period, Timeline, last, union

_MOST_MERGED = 40
_BRIEF = timedelta(60)
_LONG_AGO = timedelta(4 * 365)
_OUTLASTED = 3
"""A check that was brief or is long gone loses to one that has stood this many times as long."""
Builds = Mapping[Repository, Period]


@dataclass(frozen=True)
class CandidatePlace:
    """A function that may have raised the failure, and when it could."""

    repository: Repository
    number: int
    function: str
    period: Period
    fit: MessageFit | None = None
    line: int = 0
    """The line that the log gives, where it is known to fit in all of the period."""

    @property
    def path(self) -> str:
        """The file's path."""
        return self.repository.paths[self.number][1:]


def seen(repository: Repository, build: Period) -> Period:
    """Let the checkout's end stand in for the wheels, which may lack C++."""
    timeline = repository.timeline
    return build | (1 << timeline.end if build & timeline.wheel else 0)


def _next_state(timeline: Timeline, period: Period) -> int | None:
    """Return the commit that ended a period, or else the first wheel that it does not reach."""
    return last(period) + 1 if last(period) >= timeline.end else timeline.after(period)


def continues(timeline: Timeline, group: Sequence[CandidatePlace], place: CandidatePlace) -> bool:
    """Say whether a place is the same check as a group's, after a move or a renaming."""
    if any((p.number, p.function) == (place.number, place.function) for p in group):
        return True
    period = union([each.period for each in group])
    if period & place.period:
        return False
    # Each importer has a converter of the same name, and a newer importer's is a rewrite.
    importers = {place.repository.layout.frontend_of(each.path) for each in (place, *group)}
    if len(importers - {None}) > 1:
        return False
    same_name = place.function and short(place.function) in {short(p.function) for p in group}
    ended, other_ended = _next_state(timeline, period), _next_state(timeline, place.period)
    return bool(
        same_name
        or (ended is not None and place.period >> ended & 1)
        or (other_ended is not None and period >> other_ended & 1)
    )


def merged(places: Sequence[CandidatePlace]) -> list[list[CandidatePlace]]:
    """Group the places that are one check at different times, the newest first."""
    functions: dict[tuple[str, int, str], list[CandidatePlace]] = {}
    for place in sorted(places, key=lambda place: -last(place.period)):
        functions.setdefault((place.repository.name, place.number, place.function), []).append(
            place
        )
    if len(functions) > _MOST_MERGED:
        return list(functions.values())
    groups: list[list[CandidatePlace]] = []
    for same in functions.values():
        repository = same[0].repository
        whole = CandidatePlace(
            repository, same[0].number, same[0].function, union([p.period for p in same])
        )
        own = [g for g in groups if g[0].repository is repository]
        own = [g for g in own if same[0].fit or g[0].function == whole.function]
        if group := next((g for g in own if continues(repository.timeline, g, whole)), None):
            group += same
        else:
            groups.append(same)
    return groups


def likeliest(groups: list[list[CandidatePlace]], builds: Builds) -> list[list[CandidatePlace]]:
    """Leave out the checks that were replaced, that few builds have, or that the log cuts short."""
    if not 1 < len(groups) <= _MOST_MERGED:
        return groups
    groups = [group for group in groups if not _is_absorbed(group, groups)] or groups
    spans = [_span(group, builds) for group in groups]
    longest = max(length for length, _ in spans)
    groups = [
        group
        for group, (length, is_rare) in zip(groups, spans, strict=True)
        if not (is_rare and length * _OUTLASTED < longest)
    ]
    # A check that is quoted without any text may have lost it.
    whole = [g for g in groups if any(p.fit and p.fit.letters and not p.fit.missing for p in g)]
    return whole or groups


def _is_absorbed(group: list[CandidatePlace], groups: list[list[CandidatePlace]]) -> bool:
    """Say whether a check ended in the commit that began another, as when copies are made one."""
    repository = group[0].repository
    ended = _next_state(repository.timeline, union([place.period for place in group]))
    return ended is not None and any(
        place.period & -place.period == 1 << ended
        for other in groups
        if other is not group and other[0].repository is repository
        for place in other
    )


def _span(group: Sequence[CandidatePlace], builds: Builds) -> tuple[timedelta, bool]:
    """Return how long a check stood in the builds that fit, and if it was brief or is long gone."""
    repository, period = group[0].repository, union([place.period for place in group])
    timeline = repository.timeline
    began, ended = timeline.dates(period & seen(repository, builds[repository]) or period)
    is_gone = last(period) < timeline.end
    is_rare = ended - began < _BRIEF or timeline[timeline.end].began - ended > _LONG_AGO
    return ended - began, is_gone and is_rare
