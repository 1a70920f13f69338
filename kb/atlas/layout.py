"""The `[atlas]` table of a project's file. Patterns are regular expressions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any

from kb import projects


@dataclass(frozen=True)
class Layout:
    """How a project's repository, wheels and messages are laid out."""

    sources: str = "(?!)"
    """Fits the library's own files, and no test or example."""
    build_files: str = "(?!)"
    """Fits its CMake files. Only their messages are read."""
    wheel_paths: Sequence[tuple[str, str]] = ()
    """Patterns for a wheel's members, each with its path in the repository. The first counts."""
    folder: str = "(?!)"
    """Marks a logged path as this project's, though another has had a file that ends alike."""
    option: str = ""
    """The option of `kb atlas build` that names its checkout."""
    submodule: str = ""
    """Where the base project's checkout may hold it."""
    days_in_base: int | None = None
    """For a library that the base project needs: how long before its first release that began."""
    moved_from: Sequence[str] = ()
    """The folders of the base project's repository in which that library began."""
    never_raises: Sequence[str] = ()
    """The base project's exceptions that do not come from that library."""
    unused: str = "(?!)"
    """Fits the files of the base project whose code this project does not run."""
    variants: dict[str, str] = field(default_factory=dict)
    """For each backend that few use: a pattern for its files or functions, and one for a log."""
    bundles: str = ""
    """The submodule that holds its copy of the base project."""
    fork: str = ""
    """The repository that the copy comes from."""
    from_first_commit: bool = False
    """Whether the commits before its first release are read too."""
    version_file: str = ""
    """The `package.json` whose changes of version stand for the releases that have no tag."""
    modules: Sequence[str] = ()
    """The Python packages whose names are recorded for each release."""
    version_in_path: str = "(?!)"
    """Fits what stands before its version in the name of an egg or a folder."""
    native_errors: Sequence[str] = ()
    """The exception types that come out of C++."""
    frontends: dict[str, str] = field(default_factory=dict)
    """Each importer of models, with a pattern for the files that hold its table of converters."""
    importers: dict[str, str] = field(default_factory=dict)
    """The function that users call, for each frontend."""
    converters: str = "(?!)"
    """Fits the files whose functions and classes are named after the operators that they handle."""
    registration: str = "(?!)"
    """Fits a line of such a file that enters an operator in a table, and captures its name."""
    converting: str = "(?!)"
    """Captures the operator that an importer says it was converting, in or above the message."""
    operator: str = "(?!)"
    """Captures an operator that a message names."""
    unsupported: Sequence[tuple[str, str]] = ()
    """Messages that list unsupported operators, each with the frontends that print it."""
    cpp: dict[str, str] = field(default_factory=dict)
    """The macros and functions by which C++ raises. Every project uses the base project's."""
    others: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The project's other repositories by name, each with these keys and the next two."""
    title: str = ""
    repository: str = ""

    def is_source(self, path: str) -> bool:
        """Say whether a file is the project's own source."""
        return bool(re.fullmatch(self.sources, path))

    def is_read(self, path: str) -> bool:
        """Say whether the atlas follows a file of the repository."""
        return self.is_source(path) or bool(re.fullmatch(self.build_files, path))

    def inner(self, path: str) -> str:
        """Return a path without the folder of the bundled copy."""
        return path.removeprefix(f"{self.bundles}/")

    def is_bundled(self, path: str) -> bool:
        """Say whether a file is in the bundled copy."""
        return self.inner(path) != path

    def is_covered(self, path: str) -> bool:
        """Say whether a file is the project's own source, or that of its bundled copy."""
        inner = self.inner(path)
        return self.is_source(path) if inner == path else layout_of().is_source(inner)

    def frontend_of(self, path: str) -> str | None:
        """Return the frontend whose converters a file holds."""
        path = path.replace("\\", "/")
        return next((n for n, file in self.frontends.items() if re.search(f"{file}$", path)), None)


def repository_names() -> list[str]:
    """Return the name of each repository that an atlas can hold."""
    return [n for each in projects.every() for n in (each.name, *each.atlas.get("others", ()))]


def _owner(name: str | None) -> projects.Project:
    owners = (each for each in projects.every() if name in each.atlas.get("others", ()))
    return next(owners, None) or projects.named(name)


@cache
def layout_of(name: str | None = None) -> Layout:
    """Return a repository's layout, or else that of the base project, which the others build on."""
    table = _owner(name).atlas
    return Layout(**table.get("others", {}).get(name, table))


def project_of(name: str) -> projects.Project:
    """Return the project that a repository belongs to, with that repository's title and address."""
    project, layout = _owner(name), layout_of(name)
    if project.name == name:
        return project
    return replace(project, title=layout.title, repository=layout.repository, tags=[])
