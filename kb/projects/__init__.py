"""The projects whose failures are covered. Each is a TOML file in this folder."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from kb import precompiled
from kb.errors import InputError
from kb.model.versions import parse_version

_FOLDER = Path(__file__).parent
_LOOK_ALIKES = "look-alikes"


@dataclass(frozen=True)
class Project:
    """What tvm-kb knows of one project. Patterns are regular expressions."""

    name: str
    title: str
    repository: str
    ask: str
    """Where people get help."""
    rank: int
    """A failure that passes through several projects belongs to the one with the lowest rank."""
    mention: str
    """How people spell its name, in any case."""
    frames: str
    """Fits the `file function` of its own frames. The file is without the environment's folder."""
    signs: str
    """Fits what only its code, paths and output hold. A sentence that names it does not fit."""
    module: str
    """What Python imports."""
    packages: list[str]
    """Patterns for the names under which it is installed. The first is its official wheel."""
    default: bool = False
    """Whether it is meant where no project is named, as by `--tvm-version`."""
    built_on: list[str] = field(default_factory=list)
    """The projects that it bundles or needs, whose entries can apply to its users."""
    passes_errors_on: bool = False
    """Other libraries raise their own errors through it."""
    irs: dict[str, dict[str, str]] = field(default_factory=dict)
    """Its IRs by their tags: the `signs` of each, and the release that `removed` it."""
    unused_irs: list[str] = field(default_factory=list)
    companions: list[str] = field(default_factory=list)
    """Patterns for the packages that its failures often depend on."""
    recorded: list[str] = field(default_factory=list)
    """The packages whose versions every proof records."""
    pins: list[str] = field(default_factory=list)
    """What is installed before any of its wheels, once for them all."""
    library_folders: list[str] = field(default_factory=list)
    """Where pinned packages keep libraries that its wheels load, as globs in site-packages."""
    wheels: dict[str, list[str]] = field(default_factory=dict)
    """The releases that proofs run on, oldest first, each with the pins that make it work."""
    tags: list[str] = field(default_factory=list)
    """The tags of its releases, oldest first, as seen in its repository."""
    features: dict[str, list[str]] = field(default_factory=dict)
    """For each optional part of a build, the global functions of which it registers one."""
    atlas: dict[str, Any] = field(default_factory=dict)
    """How `kb atlas build` reads its repository."""

    @property
    def url(self) -> str:
        """The address of its repository."""
        return f"https://github.com/{self.repository}"

    @property
    def newest(self) -> str | None:
        """Its newest release that is known here."""
        return next(reversed([*(tag.removeprefix("v") for tag in self.tags), *self.wheels]), None)

    @property
    def releases(self) -> list[str]:
        """Its releases that are known here, oldest first."""
        versions = {parse_version(each) for each in (*self.tags, *self.wheels)}
        return list(map(str, sorted(versions)))

    def check_version(self, text: str) -> None:
        """Refuse what cannot be a version of it, such as `13`. One newer than `newest` can be."""
        numbers = parse_version(text).release
        major = parse_version(self.newest or text).major
        if len(numbers) < 2 or numbers[0] > major + 1:
            meant = f"{major}.{numbers[0]}" if numbers[0] > major + 1 else self.newest
            raise InputError(
                f"{text.strip()!r} is not a {self.title} version; write it like {meant}"
            )

    def has_wheel(self, release: str) -> bool:
        """Say whether a release is no older than the first official wheel."""
        firsts = (parse_version(parse_version(each).base_version) for each in self.wheels)
        return any(parse_version(release) >= first for first in firsts)

    def owns(self, repository: str | None) -> bool:
        """Say whether a repository is its own, or another that its `atlas` table lists."""
        others = (each["repository"] for each in self.atlas.get("others", {}).values())
        return repository in (self.repository, *others)

    def is_package(self, name: str) -> bool:
        """Say whether an installed package, by its canonical name, is this project."""
        return any(re.fullmatch(pattern, name) for pattern in self.packages)


def _read(name: str) -> dict[str, Any]:
    return dict(precompiled.toml((_FOLDER / f"{name}.toml").read_text(encoding="utf-8")))


@cache
def every() -> tuple[Project, ...]:
    """Return the projects by rank."""
    names = {path.stem for path in _FOLDER.glob("*.toml")} - {_LOOK_ALIKES}
    return tuple(sorted((Project(name, **_read(name)) for name in names), key=lambda p: p.rank))


def named(name: str | None = None) -> Project:
    """Return the project with this name, or else the default one."""
    for project in every():
        if project.name == name or (name is None and project.default):
            return project
    names = ", ".join(project.name for project in every())
    raise InputError(f"there is no project {name!r}; there are: {names}")


@cache
def look_alikes() -> dict[str, str]:
    """Return the other libraries whose errors look the same, each with a pattern for its name."""
    return _read(_LOOK_ALIKES)
