"""Lay a repository's commits and releases out in one row, and list each file's changes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise
from pathlib import Path
from typing import Literal

from packaging.version import Version

from kb.atlas.build.git import lines
from kb.atlas.layout import Layout
from kb.atlas.store import as_json
from kb.atlas.timeline import RECORD, pack
from kb.errors import AtlasError

_RELEASE = re.compile(r"v?\d+\.\d+(?:\.\d+)?(?:[.-]post\d+)?")
_DEVELOPMENT = re.compile(r"v(\d+\.\d+)\.dev0")
_PULL_REQUEST = re.compile(r"\(#(\d{1,9})\)\s*$")
_REWRITTEN = 20
"""No release's branch takes this many commits on the very days that main did."""
Track = Literal["main", "branch", "tag", "wheel"]
Changes = dict[str, list[tuple[int, str | None]]]
"""For each file, the states in which it changed, with its new blob or else None."""


@dataclass(frozen=True)
class HistoryStep:
    """One state of the source."""

    commit: str
    day: date
    track: Track = "main"
    tree: str = ""
    parents: tuple[str, ...] = ()
    pr: int = 0
    releases: tuple[str, ...] = ()
    picked: tuple[int, ...] = ()
    """The pull requests that it names. For a tag, all that its branch took after it left main."""
    leads_to: str = "0"
    """For the last commit, the newest version that a tag says is in development."""


def check_whole(repository: Path) -> None:
    """Refuse what is no git repository, or one that lacks its history."""
    if lines(repository, "rev-parse", "--is-shallow-repository") == ["true"]:
        raise AtlasError(f"{repository} is a shallow clone; run `git fetch --unshallow` in it")


def read_steps(repository: Path, layout: Layout) -> list[HistoryStep]:
    """Return the states from the first release on."""
    check_whole(repository)
    log = lines(repository, "log", "--format=%H\t%T\t%P\t%cs\t%s", "HEAD", "--tags", "--")
    commits = {step.commit: step for step in map(_step, log)}
    cut: dict[str, list[tuple[str, str]]] = {}
    picked: dict[str, tuple[int, ...]] = {}
    points: set[str] = set()
    on_main = (commits[each] for each in lines(repository, "rev-list", "--first-parent", "HEAD"))
    merged = {(step.pr, step.day): step.commit for step in on_main if step.pr}
    every = lines(repository, "tag", "--sort=-creatordate")  # Of two spellings, the older counts.
    tagged = {Version(tag): f"refs/tags/{tag}" for tag in filter(_RELEASE.fullmatch, every)}
    for version, ref in sorted((_untagged(repository, layout.version_file) | tagged).items()):
        [commit] = lines(repository, "rev-parse", f"{ref}^{{commit}}")
        [point] = lines(repository, "merge-base", "HEAD", commit)
        points.add(point)
        own = [commits[each] for each in lines(repository, "rev-list", f"{point}..{commit}")]
        twins = [merged.get((step.pr, step.day)) for step in own]
        # Where main was rewritten, a tag stays on the old history, whose commits have twins on it.
        if len(own) >= _REWRITTEN and twins[0] and 2 * sum(map(bool, twins)) > len(own):
            point, own = twins[0], []
        picked[commit] = tuple(sorted({pr for step in own for pr in step.picked}))
        cut.setdefault(point, []).append((str(version), commit))
    if not cut:
        raise AtlasError(f"{repository} has no release's tag, such as v0.13.0; fetch the tags")
    [head] = lines(repository, "rev-parse", "HEAD")
    steps: list[HistoryStep] = []
    for step in _walk(commits, head, points | set(cut), to_the_root=layout.from_first_commit):
        tags = cut.get(step.commit, [])
        steps.append(replace(step, releases=tuple(n for n, at in tags if at == step.commit)))
        for name, at in tags:
            if at != step.commit:
                steps.append(replace(commits[at], track="tag", releases=(name,), picked=picked[at]))
    coming = [found[1] for found in map(_DEVELOPMENT.fullmatch, every) if found]
    return [*steps[:-1], replace(steps[-1], leads_to=max(coming, key=Version, default="0"))]


def _untagged(repository: Path, file: str) -> dict[Version, str]:
    """Return the first commit in which a `package.json` names each release."""
    options = "--first-parent", "-p", "-U0", "--format=%H", "HEAD"
    found, commit = {}, ""
    for line in lines(repository, "log", *options, "--", file) if file else ():
        if re.fullmatch("[0-9a-f]{40}", line):
            commit = line
        elif named := re.match(rf'\+\s*"version":\s*"({_RELEASE.pattern})"', line):
            found[Version(named[1])] = commit
    return found


def _step(line: str) -> HistoryStep:
    commit, tree, parents, day, subject = line.split("\t", 4)
    pr = _PULL_REQUEST.search(subject)
    number = int(pr[1]) if pr else 0
    named = tuple(int(each) for each in re.findall(r"\(#(\d{1,9})\)", subject))
    facts = commit, date.fromisoformat(day)
    return HistoryStep(*facts, "main", tree, tuple(parents.split()), number, picked=named)


def _walk(
    commits: dict[str, HistoryStep], head: str, points: set[str], *, to_the_root: bool
) -> list[HistoryStep]:
    """Return the main branch, with each merged branch before its merge.

    At a merge, main is the side that releases were cut from. It need not be the first parent:
    main may have been merged into a branch that then took its place.
    """

    def first_parents(commit: str | None) -> Iterator[str]:
        while commit:
            yield commit
            commit = next(iter(commits[commit].parents), None)

    main, ahead = [head], points - {head}
    while (ahead or to_the_root) and (parents := commits[main[-1]].parents):
        main.append(
            max(parents, key=lambda parent: len(points.intersection(first_parents(parent))))
            if len(parents) > 1
            else parents[0]
        )
        ahead.discard(main[-1])
    seen = {*main, *first_parents(main[-1])}
    steps: list[HistoryStep] = []
    for commit in reversed(main):
        for parent in commits[commit].parents if commit != main[-1] else ():
            branch = []
            for other in first_parents(parent):
                if other in seen:
                    break
                seen.add(other)
                branch.append(replace(commits[other], track="branch"))
            steps += reversed(branch)
        steps.append(commits[commit])
    return steps


def read_changes(repository: Path, steps: list[HistoryStep], layout: Layout) -> Changes:
    """Return how each source file differs from one state to the next."""
    [empty] = lines(repository, "hash-object", "-t", "tree", "--stdin")
    pairs = "".join(f"{a} {b}\n" for a, b in pairwise([empty, *(step.tree for step in steps)]))
    changes: Changes = {}
    at = -1
    for line in lines(repository, "diff-tree", "--stdin", "-r", "--no-renames", stdin=pairs):
        facts, _, path = line.partition("\t")
        if not line.startswith(":"):
            at += 1
        elif layout.is_read(path):
            _, mode, _, blob, _ = facts.split()
            changes.setdefault(path, []).append((at, blob if mode.startswith("100") else None))
    return changes


def read_pins(repository: Path, steps: list[HistoryStep], folder: str) -> list[str]:
    """Return the commit that each state pins a submodule to. A wheel's is named by its release."""
    pins, [empty] = [""], lines(repository, "hash-object", "-t", "tree", "--stdin")
    pairs = "".join(f"{a} {b}\n" for a, b in pairwise([empty, *(s.tree for s in steps if s.tree)]))
    for line in lines(repository, "diff-tree", "--stdin", "-r", "--", folder, stdin=pairs):
        if not line.startswith(":"):
            pins.append(pins[-1])
        elif line.endswith(f"\t{folder}"):
            pins[-1] = line.split()[3] if line.split()[1] == "160000" else ""
    return [*pins[1:], *(f"wheel-{step.releases[0]}" for step in steps if not step.tree)]


def unusual_parents(steps: list[HistoryStep]) -> dict[int, int | None]:
    """Return the states that are no plain commit on the one before, with their parent if any."""
    states = {step.commit: at for at, step in enumerate(steps)}
    parents = {
        at: states.get(step.parents[0]) if step.track != "tag" and len(step.parents) == 1 else None
        for at, step in enumerate(steps)
    }
    return {at: parent for at, parent in parents.items() if parent != at - 1}


def timeline_parts(steps: list[HistoryStep]) -> dict[str, bytes]:
    """Return the two parts that `Timeline` reads."""
    records, following = [], dict[Track, date]()
    for step in reversed(steps):
        is_commit = step.track in ("main", "branch")
        ended = following.get(step.track, step.day) if is_commit else step.day
        following[step.track] = step.day
        days = step.day.toordinal(), max(ended, step.day).toordinal()
        records.append(RECORD.pack(step.commit.encode(), *days, step.pr))

    def track(name: Track) -> list[int]:
        return pack(sum(1 << at for at, step in enumerate(steps) if step.track == name))

    versions: dict[str, int] = {}
    for at, names in enumerate(_versions(steps)):
        for name in names:
            versions[name] = versions.get(name, 0) | 1 << at
    facts = {
        "main": track("main"),
        "branches": track("branch"),
        "wheel": track("wheel"),
        "releases": [[name, at] for at, step in enumerate(steps) for name in step.releases],
        "picked": {s.releases[0]: s.picked for s in steps if s.track == "tag" and s.picked},
        "versions": [[name, pack(versions[name])] for name in sorted(versions, key=Version)],
    }
    return {"timeline": as_json(facts), "states": b"".join(reversed(records))}


def _versions(steps: list[HistoryStep]) -> list[tuple[str, ...]]:
    """Name a release by its number, and any other commit after the release that follows it."""
    newest = Version([name for step in steps for name in step.releases][-1])
    following = (newest.major, newest.minor, newest.micro + 1) if newest.micro else None
    coming = ".".join(map(str, following or (newest.major, newest.minor + 1)))
    coming = max(coming, *(step.leads_to for step in steps), key=Version)
    names: dict[int, tuple[str, ...]] = {}
    for at, step in reversed(list(enumerate(steps))):
        if step.releases:
            release = Version(step.releases[0])
            coming = release.base_version if release.micro else f"{release.major}.{release.minor}"
            is_after_its_base = any(release.base_version in each.releases for each in steps[:at])
            coming = str(release) if is_after_its_base else coming
        names[at] = step.releases or (f"{coming}.dev",)
    main = [
        (s.day, names[at]) for at, s in enumerate(steps) if s.track == "main" and not s.releases
    ]
    for at, step in enumerate(steps):
        if step.track == "branch":
            names[at] = next((name for day, name in main if day >= step.day), names[at])
    return [names[at] for at in range(len(steps))]
