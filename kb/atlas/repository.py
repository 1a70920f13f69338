"""One repository in the atlas: its files, functions and messages through time."""

import json
import re
import struct
import sys
from array import array
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from kb.atlas.layout import layout_of, project_of
from kb.atlas.store import AtlasParts
from kb.atlas.timeline import Period, Timeline, edges_of, span

KEYED = struct.Struct("<HI6s")
_PACKAGE = re.compile(r"^.*?/python/")


def is_python(path: str) -> bool:
    """Say whether a file is Python or Cython."""
    return path.endswith((".py", ".pxi", ".pyx"))


def is_cmake(path: str) -> bool:
    """Say whether a file is CMake's."""
    return path.endswith((".cmake", "CMakeLists.txt"))


def is_cpp(path: str) -> bool:
    """Say whether a file is C++, or one of its dialects."""
    return not (is_python(path) or is_cmake(path) or path.endswith((".java", ".ts")))


def short(function: str) -> str:
    """Return a function's own name, without the underscores that Markdown takes for bold."""
    return function.rpartition("::")[2].rpartition(".")[2].replace("__", "")


class FunctionVersion(NamedTuple):
    """A function while it stood unchanged on the same lines."""

    function: str
    start: int
    end: int
    line: int
    length: int
    checksums: str
    sites: list[list[int]]
    """For each place that raises: its first and last line from `line`, and its message's id."""

    @property
    def period(self) -> Period:
        """The states in which it stood so."""
        return span(self.start, self.end)

    def holds(self, line: int) -> bool:
        """Say whether a line of the file is in it."""
        return 0 <= line - self.line < self.length

    def checksum(self, line: int) -> str:
        """Return the checksum of a line of the file."""
        at = 2 * (line - self.line)
        return self.checksums[at : at + 2]

    def raised_at(self, line: int) -> list[int]:
        """Return the ids of the messages that a line of the file raises."""
        return [number for start, end, number in self.sites if start <= line - self.line <= end]


class SourceFile:
    """One path of a repository."""

    def __init__(self, repository: "Repository", number: int) -> None:
        self.repository, self.number = repository, number
        self.path = repository.paths[number][1:]
        self.inner = repository.layout.inner(self.path)
        """Its path in the base project, if it is a file that a bundled copy has patched."""
        self.is_bundled = self.inner != self.path
        self._text = repository.store.row(repository.name, "files", number)
        header, *rows = self._text.splitlines()
        self.period = repository.timeline.period(json.loads(header))
        self._rows: dict[str, list[tuple[str, bytes]]] = {}
        for row in rows:
            name, _, data = row.partition(b"\t")
            self._rows.setdefault(short(name.decode()), []).append((name.decode(), data))
        self._versions: dict[str, list[FunctionVersion]] = {}

    def has_raised(self, message: int) -> bool:
        """Say whether any version of it has a message, without unpacking them."""
        return b",%d]" % message in self._text

    def is_of(self, repository: "Repository") -> bool:
        """Say whether it is a repository's own file, and not of the copy that it bundles."""
        return self.repository is repository and not self.is_bundled

    @cached_property
    def unseen(self) -> Period:
        """The wheels' states, if they have no source for this file though it may still exist."""
        timeline = self.repository.timeline
        at_the_end = self.period >> timeline.end & 1
        is_packed = is_python(self.path) or timeline.wheel & self.period
        return timeline.wheel if at_the_end and not is_packed else 0

    def versions_of(self, function: str | None = None) -> list[FunctionVersion]:
        """Return the history of each function with this short name, or of all of them."""
        if function is None:
            return [version for name in self._rows for version in self.versions_of(name)]
        name = short(function)
        if name in self._rows and name not in self._versions:
            rows = self._rows[name]
            self._versions[name] = [each for row in rows for each in self._unpack(*row)]
        return self._versions.get(name, [])

    def _unpack(self, function: str, row: bytes) -> Iterator[FunctionVersion]:
        moves, bodies = json.loads(row)
        starts = edges_of(moves[0::3], self.repository.timeline.end)
        ends = [*starts[1:], self.repository.timeline.length]
        lines = accumulate(moves[1::3])
        for start, end, line, body in zip(starts, ends, lines, moves[2::3], strict=True):
            if body >= 0:
                yield FunctionVersion(function, start, end, line, *bodies[body])


class Repository:
    """One project's history. Each table is unpacked when it is first needed."""

    def __init__(self, store: AtlasParts, name: str) -> None:
        self.store, self.name = store, name
        self.project, self.layout = project_of(name), layout_of(name)
        self.file = lru_cache(512)(lambda number: SourceFile(self, number))
        self.files = lru_cache(2048)(self._files)
        self.row = lru_cache(2**14)(self._row)

    @cached_property
    def timeline(self) -> Timeline:
        """Its commits and releases."""
        facts = self.store.json(f"{self.name}/timeline")
        return Timeline(facts, self.store.read(f"{self.name}/states"))

    @cached_property
    def paths(self) -> list[str]:
        """Every path that it has had, each after a slash."""
        return self.store.read(f"{self.name}/paths").decode().splitlines()

    def _numbers(self, name: str) -> Iterator[int]:
        """Yield the number of each file with this name. Markdown turns `__init__` into `init`."""
        paths = self.store.read(f"{self.name}/paths")
        for spelling in (name, f"__{name.removesuffix('.py')}__.py"):
            wanted, at, number = f"/{spelling}\n".encode(errors="replace"), 0, 0
            while (found := paths.find(wanted, at)) >= 0:
                number += paths.count(b"\n", at, found)
                at = found + 1
                yield number

    @property
    def is_on_top(self) -> bool:
        """Whether it is of a project that builds on the base project."""
        return bool(self.project.built_on) and not self.project.default

    def marks(self, path: str) -> bool:
        """Say whether a logged path runs through this project's own folder."""
        return bool(re.search(self.layout.folder, path))

    def is_in_copy(self, path: str) -> bool:
        """Say whether a logged path runs through its copy of the base project."""
        return bool(self.layout.bundles) and f"{self.layout.bundles}/" in path.replace("\\", "/")

    def named(self, path: str) -> SourceFile | None:
        """Return the file with exactly this path."""
        numbers = self._numbers(path.rpartition("/")[2])
        return next((self.file(at) for at in numbers if self.paths[at] == f"/{path}"), None)

    def _files(self, logged: str) -> list[SourceFile]:
        """Return the files that a path in a log can be, wherever it was built or installed."""
        path = "/" + re.sub(r"(?:[\\/]\.?)*[\\/]", "/", logged).replace("__", "").lstrip("./")
        path = re.sub(r"/(?!\.\./)[^/]+/\.\./", "/", path)
        fitting: dict[int, list[int]] = {}
        for number in self._numbers(path.rpartition("/")[2]):
            whole = self.paths[number][1:].replace("__", "")
            own = f"/{self.layout.inner(whole)}"
            if own[1:] == whole and self.is_in_copy(path):
                continue
            installed = _PACKAGE.sub("/", own) if is_python(own) else own
            if path.endswith(installed):
                fitting.setdefault(len(installed), []).append(number)
            elif own.endswith(path) and not is_python(own):  # Some loggers print only the end.
                fitting.setdefault(0, []).append(number)
        return [self.file(number) for number in fitting[max(fitting)]] if fitting else []

    def _row(self, table: str, key: object) -> Any:
        """Return one row of a table, or None."""
        return json.loads(self.store.row(self.name, table, key) or "null")

    def message(self, number: int) -> Any:
        """Return a message's check, whether it opens with text, its pieces and its places."""
        return self.row("messages", number) or (0, False, [], [])

    def homes(self, function: str) -> list[tuple[int, Period]]:
        """Return the number of each file that has defined a C++ function, and when it did."""
        homes = self.row("functions", function) or ()
        return [(file, self.timeline.period(packed)) for file, packed in homes]

    @cached_property
    def _keys(self) -> tuple["array[int]", bytes]:
        keys = array("I", self.store.read(f"{self.name}/keys"))
        if sys.byteorder == "big":
            keys.byteswap()
        return keys, self.store.read(f"{self.name}/keyed")

    def keyed(self, wanted: Iterable[int]) -> Iterator[tuple[int, int, int, int]]:
        """Yield each key that is wanted, its piece's length and digest, and the message's id."""
        keys, records = self._keys
        for key in wanted:
            at = bisect_left(keys, key)
            while at < len(keys) and keys[at] == key:
                length, whole, number = KEYED.unpack_from(records, at * KEYED.size)
                yield key, length, whole, int.from_bytes(number)
                at += 1
