"""Hold an entry's frames and version ranges against the history, as the atlas has it."""

import re
from collections.abc import Iterator

from packaging.version import Version

from kb import projects
from kb.atlas.atlas import Atlas
from kb.atlas.messages import LoggedMessage
from kb.atlas.repository import Repository, SourceFile, is_python, short
from kb.atlas.timeline import Period, Timeline, first, union
from kb.catalog import catalog
from kb.catalog.problem import Problem
from kb.model.affected import Boundary
from kb.model.entry import Entry
from kb.model.front_matter import Place
from kb.model.versions import advise, parse_version
from kb.text import PLACEHOLDER

_DECORATORS = 3
_DISTINCT = 24


def against_atlas(entry: Entry, atlas: Atlas) -> Iterator[Problem]:
    """Yield what the atlas contradicts, as a warning where it cannot be sure.

    It is sure only of the base project's releases, and only for a bundled entry. A private one may
    be of a fork, and other projects publish wheels that no tag stands for.
    """
    file, cause = entry.folder / "entry.md", entry.root_cause
    ranged = atlas.named(entry.releases_of)
    is_sure = entry.folder.parent == catalog.BUNDLED and ranged is atlas.base
    places = {f"root_cause.frames[{at}]": place for at, place in enumerate(cause.frames)}
    places |= {"root_cause.reporter": cause.reporter} if cause.reporter else {}
    for field, place in places.items():
        owner, _, inside = place.file.partition("/")
        is_prefixed = any(each.name == owner for each in projects.every() if not each.default)
        repository = atlas.named(owner) if is_prefixed else atlas.base
        path = inside if is_prefixed else place.file
        if repository and (why := _misplaced(place, path, repository, ranged)):
            yield Problem(file, field, why, warning=is_prefixed or not is_sure)
    if not ranged:
        return
    for at, affected in enumerate(entry.versions.affected):
        for end, change in affected.boundaries.items():
            if why := _misdated(change, ranged):
                yield Problem(file, f"versions.affected[{at}].{end}", why, warning=not is_sure)
    if reason := _never_printed(entry, ranged):
        yield Problem(file, "versions.affected", reason, warning=True)


def _states(timeline: Timeline, release: str) -> Period | None:
    """Return a version's states, which are none if it never was; None if it is out of reach."""
    wanted = parse_version(release)
    known = timeline.parsed
    if wanted.is_devrelease:
        wanted = Version(f"{wanted.base_version}.dev")
    same = [p for v, p in known.items() if wanted in (v, Version(v.public.partition(".post")[0]))]
    return same[0] if same else 0 if min(known) < wanted < max(known) else None


def _misplaced(
    place: Place, path: str, repository: Repository, ranged: Repository | None
) -> str | None:
    """Check a place. `ranged` is the repository whose releases the entry's ranges are."""
    if not repository.layout.is_source(path):
        return None
    timeline = repository.timeline
    states = _states(timeline, place.release)
    if repository is not ranged and not states:  # The release may be the other project's.
        states = timeline.whole
    file = repository.named(path)
    if states == 0:
        return f"there is no release {place.release}"
    if not states:
        return None
    if not (file and file.period & states):
        if states & timeline.wheel and not is_python(path):  # A wheel may lack such source.
            return None
        has = timeline.releases_in(file.period) if file else []
        return f"{place.release} has no {path}" + (f"; {has[0]} to {has[-1]} do" if has else "")
    return _not_in(file, states, place)


def _not_in(file: SourceFile, states: Period, place: Place) -> str | None:
    """Check a function that the file has ever had. Others are macros, classes or lambdas."""
    name = short(re.sub(r"(?<!operator)\(.*", "", place.function))
    ever = file.versions_of(name) if name else []
    if not ever:
        homes = file.repository.homes(place.function)
        others = [file.repository.paths[number][1:] for number, when in homes if when & states]
        return f"in {place.release}, {name} is in {others[0]}" if others else None
    then = [version for version in ever if version.period & states]
    then.sort(key=lambda version: not version.function.endswith(place.function))
    if not then:
        return f"in {place.release}, {file.path} has no {name}"
    within = re.compile(rf"(?:^|\.){re.escape(then[0].function.rpartition('.')[2])}\.")
    then += [s for s in file.versions_of() if s.period & states and within.search(s.function)]
    line = place.line
    if line and not any(s.line - _DECORATORS <= line < s.line + s.length for s in then):
        return f"in {place.release}, line {line} is not in {name}, which is at line {then[0].line}"
    return None


def _misdated(change: Boundary, repository: Repository) -> str | None:
    timeline = repository.timeline
    if _states(timeline, change.release) == 0:
        return f"there is no release {change.release}"
    at = timeline.find(change.commit) if change.commit else None
    if at is None or not timeline.main >> at & 1:
        return None
    if change.pr and (pr := timeline[at].pr) and pr != change.pr:
        return f"the commit {change.commit} is of pull request {pr}, not {change.pr}"
    holder = timeline.first_release_with(at)
    stated = parse_version(change.release)
    # A release's branch can take a later commit, so only a release that is too late is wrong.
    if holder and (*stated.release, 0)[:3] > (*Version(holder).release, 0)[:3]:
        return f"the commit {change.commit} is already in {holder}"
    branch_point = first(_states(timeline, change.release) or 1 << at)
    if timeline.released >> branch_point & timeline.main >> branch_point & 1 and branch_point < at:
        return f"the commit {change.commit} came after {change.release}"
    return None


def _never_printed(entry: Entry, repository: Repository) -> str | None:
    """Object if the atlas knows all the entry's messages, and no affected release prints one."""
    periods = []
    for signature in entry.signatures:
        if not signature.message:
            continue
        logged = LoggedMessage(PLACEHOLDER.sub(" ", next(signature.templates())[0]))
        fits = [
            fit
            for fit in logged.fits(repository, logged.candidates(repository))
            if fit.leads and fit.letters >= _DISTINCT
        ]
        if not fits:
            return None
        periods += [period for fit in fits for _, _, period in fit.places]
    timeline = repository.timeline
    printing = timeline.releases_in(union(periods))
    affected = [
        release
        for release in timeline.releases_in(~timeline.wheel)
        if advise(entry.versions, release).fits
    ]
    if printing and affected and not set(printing) & set(affected):
        held = f"{printing[0]} to {printing[-1]}"
        return f"{repository.project.title} has this message in {held}, outside the range"
    return None
