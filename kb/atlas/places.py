"""From the places that fit a failure to a `Source`: one check through time, or several."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from kb.atlas.clues import FileLine
from kb.atlas.copies import Copies
from kb.atlas.groups import Builds, CandidatePlace, continues, likeliest, merged, seen
from kb.atlas.repository import SourceFile, is_cpp, is_python, short
from kb.atlas.timeline import Period, last, union
from kb.model.history import Commit, Source

_LISTED = 4
Via = Literal["message", "line", "frame"]


def as_source(
    via: Via,
    likely: Sequence[CandidatePlace],
    possible: Sequence[CandidatePlace],
    positions: Sequence[FileLine],
    builds: Builds,
) -> Source | None:
    """Describe the likely places, in the version that fits the log's lines and its build best."""
    if not (groups := merged(likely)):
        return None
    kept = likeliest(groups, builds)
    if len(kept) > 1:
        groups = [*kept, *(group for group in groups if group not in kept)]
        names = _names([group[0] for group in groups])
        return Source(via, ambiguous=True, places=len(groups), candidates=names)
    own = {(place.repository, place.number, place.function) for place in kept[0]}
    others = [p for p in possible if (p.repository, p.number, p.function) not in own]
    copies = _names([group[0] for group in merged(others)])
    return replace(_source(via, kept[0], positions, builds), copies=copies)


def as_logged(file: SourceFile, line: int, function: str | None) -> Source:
    """Describe a line that the log itself names, in a version that is not known."""
    repository = file.repository
    return Source(
        "line",
        file.inner,
        function or None,
        line,
        repository=repository.layout.fork if file.is_bundled else repository.project.repository,
        project_title=repository.project.title,
        bundled=file.is_bundled,
    )


def _names(places: Sequence[CandidatePlace]) -> tuple[str, ...]:
    """Name the first few places. Those outside the base project say whose they are."""
    names = []
    for place in places:
        project = place.repository.project
        whose = "" if project.default else f"{project.title}, "
        nameless = "a lambda" if is_cpp(place.path) else "the top level"
        names.append(f"{place.function or nameless} ({whose}{place.path})")
    return tuple(dict.fromkeys(names))[:_LISTED]


def _lifetime(group: Sequence[CandidatePlace], chosen: CandidatePlace, state: int) -> Period:
    """Return when the check existed, following it through moves."""
    repository, file = chosen.repository, chosen.repository.file(chosen.number)
    versions = [s for s in file.versions_of(chosen.function) if s.function == chosen.function]
    if not chosen.line and not chosen.fit:
        return union([period for _, period in repository.homes(chosen.function)])
    if not chosen.fit:
        then = next(s for s in versions if s.start <= state < s.end and s.holds(chosen.line))
        if code := then.checksum(chosen.line):  # With a neighbour, since it has only 12 bits.
            pairs = (then.checksum(chosen.line - 1) + code, code + then.checksum(chosen.line + 1))
            return union([s.period for s in versions if any(p in s.checksums for p in pairs)])
        raised = set(then.raised_at(chosen.line))
        return union([s.period for s in versions if raised & {site[2] for site in s.sites}])
    group = list(group)
    rest = [CandidatePlace(repository, *place, chosen.fit) for place in chosen.fit.places]
    while following := [p for p in rest if continues(repository.timeline, group, p)]:
        same = [p for p in following if short(p.function) in {short(g.function) for g in group}]
        if not same and len(following) > 2:  # A common message, in a commit that moved many.
            break
        group.append((same or following)[0])
        rest.remove(group[-1])
    return union([place.period for place in group])


def _source(
    via: Via, group: Sequence[CandidatePlace], positions: Sequence[FileLine], builds: Builds
) -> Source:
    repository = group[0].repository
    timeline = repository.timeline
    shown = [position for position in positions if position.file.repository is repository]
    period = union([place.period for place in group])
    wishes = [union([position.period for position in shown]), timeline.released, ~timeline.branches]
    for wish in (seen(repository, builds[repository]), *wishes):
        period = period & wish or period
    state = last(period)
    place = next(place for place in group if place.period >> state & 1)
    file, lifetime = repository.file(place.number), _lifetime(group, place, state)
    releases = timeline.releases_in(lifetime)
    is_in_wheel = is_python(place.path) or timeline.wheel & file.period
    current = bool(lifetime >> (timeline.newest if is_in_wheel else timeline.end) & 1)
    ended = None if current else timeline.after(lifetime)
    project = repository.project
    # A wheel that names no commit stands under a tag, which need not exist.
    named = timeline[state].commit
    is_seen = not named.startswith("v") or named in project.tags
    line = _line(place, state, [position.line for position in shown])
    removed = None
    if ended is not None:
        commit, day, _, pr = timeline[ended]
        removed = Commit(commit, str(day), pr, f"{project.url}/commit/{commit}")
    source = Source(
        via=via,
        path=place.path,
        function=place.function or None,
        line=line,
        version=next(name for name, states in timeline.versions.items() if states >> state & 1),
        repository=project.repository,
        first=releases[0] if releases else None,
        last=releases[-1] if releases else None,
        current=current,
        url=f"{project.url}/blob/{named}/{place.path}#L{line}" if is_seen else None,
        removed=removed,
        message_id=f"{short(place.function)} {place.fit.id}" if place.fit else None,
        project_title=project.title,
    )
    if not file.is_bundled:
        return source
    fork, pin = repository.layout.fork, Copies(repository).commit(state)
    url = f"https://github.com/{fork}/blob/{pin}/{file.inner}#L{line}" if pin else None
    # Such a file is kept only while it is patched, so its history is not known.
    source = replace(source, first=None, last=None, removed=None, bundled=True)
    return replace(source, path=file.inner, repository=fork, url=url)


def _line(place: CandidatePlace, state: int, logged: Sequence[int]) -> int:
    """Return the place's line in one state: of several, the nearest to the log's."""
    versions = place.repository.file(place.number).versions_of(place.function)
    then = [s for s in versions if s.function == place.function and s.start <= state < s.end]
    wanted = place.fit.id if place.fit else None
    lines = [s.line + start for s in then for start, _, number in s.sites if number == wanted]
    near = logged[0] if logged else 0
    return place.line or min(lines or [s.line for s in then], key=lambda line: abs(line - near))
