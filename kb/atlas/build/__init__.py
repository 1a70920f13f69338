"""`kb atlas build`: from git checkouts and wheels to an atlas."""

import multiprocessing
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from packaging.version import Version
from tqdm import tqdm

from kb.atlas.build import history, output, records
from kb.atlas.build.bundled import BaseHistory, read_copies
from kb.atlas.build.commits import commit_contents
from kb.atlas.build.output import Contents
from kb.atlas.build.releases import release_contents
from kb.atlas.build.wheel import Wheel, read_wheel
from kb.atlas.layout import layout_of
from kb.atlas.store import as_json
from kb.errors import AtlasError


@dataclass
class _Sources:
    """Every version of every file of one project."""

    name: str
    checkout: Path
    steps: list[history.HistoryStep]
    changes: history.Changes
    texts: dict[str, str] = field(default_factory=dict)
    """The blobs that the checkout does not have."""
    copies: list[object] = field(default_factory=list)


def build(
    path: Path,
    checkouts: Mapping[str, Path],
    wheels: Iterable[Path] = (),
    forks: Sequence[Path] = (),
    jobs: int = 1,
) -> None:
    """Write the atlas of each project's checkout. The base project's comes first.

    `forks` are checkouts of the base project that hold the commits which the others pin.
    """
    read = sorted(map(read_wheel, wheels), key=lambda wheel: Version(wheel.release))
    for wheel in read:
        if wheel.project not in checkouts:
            raise AtlasError(f"a wheel of {wheel.project} needs its checkout too")
    steps = {name: history.read_steps(at, layout_of(name)) for name, at in checkouts.items()}
    for fork in forks:
        history.check_whole(fork)
    output.check_writable(path)  # Before minutes of work.
    every: list[_Sources] = []
    for name, checkout in checkouts.items():
        own = [wheel for wheel in read if wheel.project == name]
        every.append(_sources(name, checkout, steps[name], own))
        if layout_of(name).bundles:
            _add_copies(every[-1], every[0], own, forks)
    output.write(path, {sources.name: _contents(sources, jobs) for sources in every})


def _sources(
    name: str, checkout: Path, steps: list[history.HistoryStep], wheels: Sequence[Wheel]
) -> _Sources:
    sources = _Sources(
        name, checkout, steps, history.read_changes(checkout, steps, layout_of(name))
    )
    if not sources.changes:
        raise AtlasError(f"{checkout} has no source files; is it a checkout of {name}?")
    for wheel in wheels:
        sources.texts |= wheel.texts
        if Version(wheel.release) > max(Version(each) for s in steps for each in s.releases):
            for path in sources.changes.keys() | wheel.files.keys():
                sources.changes.setdefault(path, []).append((len(steps), wheel.files.get(path)))
            steps.append(wheel.step)
    return sources


def _add_copies(
    sources: _Sources, base: _Sources, wheels: Sequence[Wheel], forks: Sequence[Path]
) -> None:
    """Add the copies of the base project. A wheel shows the copy that its release pins."""
    folder = layout_of(sources.name).bundles
    pins = history.read_pins(sources.checkout, sources.steps, folder)
    released = {name: pins[at] for at, step in enumerate(sources.steps) for name in step.releases}
    in_wheels = {released.get(wheel.release, ""): wheel.bundled for wheel in wheels}
    own = {path: each for path, each in base.changes.items() if layout_of().is_source(path)}
    known = BaseHistory(own, len(base.steps))
    copies = read_copies(pins, in_wheels, [*forks, base.checkout], known, folder)
    sources.changes |= copies.changes
    sources.texts |= copies.texts
    sources.copies = copies.table


def _contents(sources: _Sources, jobs: int) -> Contents:
    steps, layout = sources.steps, layout_of(sources.name)
    releases = tuple(at for at, step in enumerate(steps) for _ in step.releases if layout.modules)
    end = max(at for at, step in enumerate(steps) if step.track == "main")
    parents = history.unusual_parents(steps)
    work = [
        records.FileHistory(
            sources.checkout,
            path,
            changed,
            len(steps),
            end,
            releases,
            parents if layout.is_source(path) else None,
            {blob: sources.texts[blob] for _, blob in changed if blob in sources.texts},
        )
        for path, changed in sorted(sources.changes.items(), key=lambda item: -len(item[1]))
    ]
    # In the order of their age, so that a refresh leaves the files' numbers as they are.
    recorded = sorted(
        _record_all(sources.name, work, jobs), key=lambda r: (sources.changes[r.path][0][0], r.path)
    )
    whole = Contents(history.timeline_parts(steps) | {"copies": as_json(sources.copies)})
    for contents in (
        records.file_contents(recorded, end, len(steps)),
        release_contents(recorded, releases, layout),
        commit_contents(sources.checkout, steps, recorded, layout),
    ):
        whole.parts |= contents.parts
        whole.tables |= contents.tables
    return whole


def _record_all(
    name: str, work: Sequence[records.FileHistory], jobs: int
) -> list[records.FileRecord]:
    def shown(done: Iterable[records.FileRecord]) -> list[records.FileRecord]:
        return list(tqdm(done, name, len(work), unit="file", disable=None, leave=False))

    if jobs == 1:
        return shown(map(records.record_file, work))
    with multiprocessing.get_context("spawn").Pool(jobs) as pool:
        return shown(pool.imap_unordered(records.record_file, work, chunksize=4))
