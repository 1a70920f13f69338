"""An atlas is a set of named parts, each a zlib stream that is read on first need.

The parts are the files of a folder, or the rows of one SQLite file.
"""

import json
import os
import threading
import zlib
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

from kb.errors import AtlasError

FORMAT = 3
BUNDLED = Path(__file__).with_name("parts")
SHARDS = {"files": 512, "functions": 128, "messages": 128, "names": 64, "terms": 256}
"""How many parts share each group of rows."""
FORMER_SHARDS = {"files": 512, "rows": 1024}
"""The same in format 2."""
_GROUPS = {"touched": "files", "issues": "terms"}
"""The tables that are kept with another."""
ReadPart = Callable[[str], bytes | None]
"""Returns a part's zlib stream by its name, or None if there is no such part."""


def location() -> Path:
    """Return the atlas in use."""
    return Path(os.environ.get("TVM_KB_ATLAS") or BUNDLED)


def address(repository: str, table: str, key: object) -> tuple[str, bytes]:
    """Return the part that holds a row, and how the row begins.

    Rows that repeat each other's words share a part and stand side by side, to compress well.
    """
    group, shared = _GROUPS.get(table, table), f"{repository} {key}"
    if table == "functions":
        shared = str(key).rpartition("::")[0]
    elif table == "names":
        shared = ".".join(str(key).split(".")[:3])
    number = zlib.crc32(shared.encode(errors="replace")) % SHARDS[group]
    return shard_name(group, number), f"\n{repository} {key} {table}\t".encode(errors="replace")


def _former_address(repository: str, table: str, key: object) -> tuple[str, bytes]:
    group = "files" if table == "files" else "rows"
    label = f"\n{repository} {table} {key}\t".encode(errors="replace")
    return shard_name(group, zlib.crc32(label) % FORMER_SHARDS[group]), label


def shard_name(group: str, number: int) -> str:
    """Return a name such as `files/0-1-2-3`.

    Git pairs the versions of a file by a hash of its name, in which adjacent digits collide.
    """
    return f"{group}/{'-'.join(f'{number:04}')}"


def as_json(value: object) -> bytes:
    """Return the one spelling of a value that a part has."""
    return json.dumps(value, separators=(",", ":"), sort_keys=True).encode()


class AtlasParts:
    """One atlas, safe to share between threads. A function can stand for a path, to fetch parts."""

    def __init__(self, source: Path | ReadPart) -> None:
        self._name = f"the atlas {source}" if isinstance(source, Path) else "the atlas"
        self.read = lru_cache(512)(self._read)
        self.json = lru_cache(self._json)
        if isinstance(source, Path) and not source.is_dir():
            self._fetch, self.format = _open_database(source)
        else:
            self._fetch = _open_folder(source) if isinstance(source, Path) else source
            self.format = self.json("format") or 0
        if self.format not in range(1, FORMAT + 1):
            raise AtlasError(f"{self._name} has format {self.format}; this tvm-kb reads {FORMAT}")

    def _read(self, name: str) -> bytes:
        """Return a part. Only format 1 may lack one, which is then empty."""
        try:
            if (data := self._fetch(name)) is not None:
                return zlib.decompress(data)
        except (OSError, zlib.error) as error:
            raise AtlasError(f"{self._name} is damaged: {error}") from None
        if name == "format" or self.format != 1:
            raise AtlasError(f"{self._name} is damaged: it lacks the part {name}")
        return b""

    def _json(self, name: str) -> Any:
        return json.loads(self.read(name) or "{}")

    def row(self, repository: str, table: str, key: object) -> bytes:
        """Return one row of a table, which is empty if it is missing."""
        if self.format == FORMAT:
            part, label = address(repository, table, key)
        elif self.format == 2:
            part, label = _former_address(repository, table, key)
        elif table == "files":
            return self.read(f"{repository}/files/{key}")
        else:
            label = f"\n{key}\t".encode(errors="replace")
            part = f"{repository}/{table}/{zlib.crc32(label[1:-1]) & 511}"
        rows = self.read(part)
        if (start := rows.find(label)) < 0:
            return b""
        end = rows.find(b"\n", start + 1)
        return rows[start + len(label) : end if end > 0 else None]


def _open_folder(folder: Path) -> ReadPart:
    def fetch(name: str) -> bytes:
        with open(f"{folder}/{name}", "rb", buffering=0) as file:
            return file.read()

    return fetch


def _open_database(path: Path) -> tuple[ReadPart, int]:
    import sqlite3

    lock, uri = threading.Lock(), f"{path.absolute().as_uri()}?mode=ro&immutable=1"
    try:
        database = sqlite3.connect(uri, uri=True, check_same_thread=False)
        [found] = database.execute("PRAGMA user_version").fetchone()
    except sqlite3.Error as error:
        raise AtlasError(f"cannot read the atlas {path}: {error}") from None

    def fetch(name: str) -> bytes | None:
        try:
            with lock:
                row = database.execute("SELECT data FROM parts WHERE name = ?", [name]).fetchone()
        except sqlite3.Error as error:
            raise AtlasError(f"the atlas {path} is damaged: {error}") from None
        return row[0] if row else None

    return fetch, found
