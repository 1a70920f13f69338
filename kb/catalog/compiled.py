"""Entries as validated JSON in the cache, so that a search needs neither pydantic nor YAML.

Each entry is kept under a digest of its files, and is read only when a search comes to it. What a
search needs of every entry, its `EntryKeys`, is kept for a whole folder of entries under the files'
sizes and times, because reading thousands of files would take longer than the search.
"""

import contextlib
import json
import os
import time
from collections.abc import Iterator
from functools import cache as once
from pathlib import Path
from typing import NamedTuple, Self

from kb import cache
from kb.errors import CatalogError
from kb.model.entry import Entry

_PACKAGE = Path(__file__).resolve().parents[1]
_COMPILERS = ("model", "projects", "catalog", "logs", "match", "../indexer")
_SETTLED_NS = 2 * 10**9
"""A file that is younger could change again and keep its time, on a coarse clock."""


class EntryKeys(NamedTuple):
    """The names of an entry, and the texts of which a log must hold one to match it."""

    id: str
    aliases: list[str]
    twins: list[str]
    needles: list[str]

    @classmethod
    def of(cls, entry: Entry) -> Self:
        """Return an entry's keys."""
        needles = dict.fromkeys(signature.needle for signature in entry.signatures)
        return cls(entry.id, list(entry.aliases), list(entry.twins), list(needles))


def entry_names(root: Path) -> list[str]:
    """Return the folders that should hold an entry. Names after `.` or `_` are passed over."""
    try:
        names = sorted(item.name for item in os.scandir(root) if item.is_dir())
    except OSError as error:
        raise CatalogError(f"cannot read the entries folder {root}: {error.strerror}") from None
    if os.path.exists(root / "entry.md"):
        raise CatalogError(f"{root} is one entry; give the folder that holds it, {root.parent}")
    return [name for name in names if not name.startswith((".", "_"))]


class EntryFolder:
    """One folder of entries, each compiled on first need."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self._kind = f"entries-{cache.key_of(os.fsencode(root))[:16]}"
        self._names = entry_names(root)
        self._loaded: dict[str, Entry] = {}
        self._stamp = _stamp(root, [*self._names, *(f"{name}/entry.md" for name in self._names)])
        if (keys := self._stored_keys()) is None:
            with cache.turn(self._kind):
                keys = self._stored_keys() or self._read_all()
        self.keys = keys

    def _stored_keys(self) -> list[EntryKeys] | None:
        stored = cache.read(self._kind, self._stamp) if self._stamp else None
        return list(map(EntryKeys._make, json.loads(bytes(stored)))) if stored else None

    def _read_all(self) -> list[EntryKeys]:
        digests = {name: self._key(name) for name in self._names}
        problems = [problem for name, key in digests.items() for problem in self._load(name, key)]
        _refuse(problems)
        listed = list(map(EntryKeys.of, self._loaded.values()))
        cache.keep_only(self._kind, set(digests.values()))
        if self._stamp:
            cache.write(self._kind, self._stamp, json.dumps(listed).encode())
        return listed

    def entry(self, name: str) -> Entry:
        """Return an entry that is listed in `keys`."""
        if name not in self._loaded:
            _refuse(self._load(name, self._key(name)))
        if name not in self._loaded:
            raise CatalogError(f"{self.root / name} became a draft during the search; try again")
        return self._loaded[name]

    def _load(self, name: str, key: str) -> list[object]:
        """Load an entry unless it is a draft, and return its problems."""
        folder = self.root / name
        if stored := cache.read(self._kind, key):
            self._loaded.setdefault(name, Entry.from_compiled(json.loads(bytes(stored)), folder))
            return []
        # Imported late, since pydantic costs as much as a whole known answer.
        from kb.catalog.files import is_draft, read_entry

        entry, problems = (None, []) if is_draft(folder) else read_entry(folder)
        if entry:
            cache.write(self._kind, key, json.dumps(entry.compiled()).encode())
            self._loaded.setdefault(name, entry)
        return list(problems)

    def _key(self, name: str) -> str:
        return _digest(_code_digest() + name, f"{self.root}/{name}")

    def fingerprint(self) -> str | None:
        """Return a key that changes with any entry's prose, asks or logs, unless that is unsafe."""
        asks = (f"{name}/asks.txt" for name in self._names)
        paths = [path for path in asks if os.path.exists(f"{self.root}/{path}")]
        for name in self._names:
            with contextlib.suppress(OSError):
                paths += (f"{name}/logs/{log}" for log in os.listdir(f"{self.root}/{name}/logs"))
        stamp = _stamp(self.root, paths)
        return self._stamp and stamp and self._stamp + stamp


def _refuse(problems: list[object]) -> None:
    if problems:
        more = f" (and {len(problems) - 1} more)" if len(problems) > 1 else ""
        raise CatalogError(f"broken entry: {problems[0]}{more}; `kb check` lists every problem")


def _stamp(root: Path, paths: list[str]) -> str | None:
    """Digest the files' names, sizes and times. None says that they may be changing."""
    try:
        facts = [(s.st_ctime_ns, s.st_mtime_ns, s.st_size) for s in _stat_all(root, paths)]
    except OSError:
        return None
    if facts and 0 <= time.time_ns() - max(map(max, facts)) < _SETTLED_NS:
        return None
    # Unlike a string's, the hash of integers is the same in every process.
    text = f"{_code_digest()} {root} {hash(tuple(facts))} {' '.join(paths)}"
    return cache.key_of(os.fsencode(text))


def _stat_all(root: Path, paths: list[str]) -> Iterator[os.stat_result]:
    if os.stat not in os.supports_dir_fd:
        yield from (os.stat(root / path) for path in paths)
        return
    folder = os.open(root, os.O_RDONLY)  # So that the way to it is not walked for each file.
    try:
        yield from (os.stat(path, dir_fd=folder) for path in paths)
    finally:
        os.close(folder)


@once
def _code_digest() -> str:
    """Digest the code that compiles and indexes entries."""
    return "".join(_digest("", f"{_PACKAGE}/{name}") for name in _COMPILERS)


def _digest(salt: str, folder: str) -> str:
    parts = [os.fsencode(salt)]
    for item in _files(folder):
        try:
            with open(item.path, "rb", buffering=0) as file:
                content = file.read()
        except OSError:
            content = b"unreadable"
        parts.append(b"\0%b\0%d\0%b" % (os.fsencode(item.name), len(content), content))
    return cache.key_of(b"".join(parts))


def _files(folder: str) -> Iterator[os.DirEntry[str]]:
    try:
        items = sorted(os.scandir(folder), key=lambda item: item.name)
    except OSError:
        return
    for item in items:
        if item.is_file():
            yield item
        elif item.name == "logs":
            yield from _files(item.path)
