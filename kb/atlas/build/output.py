"""Write an atlas's parts, as a folder or as one file. The same parts give the same bytes."""

import os
import sqlite3
import tempfile
import zlib
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from kb.atlas import store
from kb.errors import AtlasError


@dataclass
class Contents:
    """What the atlas holds of one repository."""

    parts: dict[str, bytes] = field(default_factory=dict)
    tables: dict[str, Mapping[str, object]] = field(default_factory=dict)
    """A row is bytes without a line feed, or else a value for JSON."""


def check_writable(path: Path) -> None:
    """Refuse a place that cannot be written, or a folder that holds something else."""
    if not os.access(path.resolve().parent, os.W_OK):
        raise AtlasError(f"cannot write {path}: it is in no folder that is writable")
    if path.is_dir() and (held := {each.name for each in path.iterdir()}):
        names = store.AtlasParts(path).json("projects") if "projects" in held else None
        if not names or held - {"format", "projects", *store.SHARDS, *store.FORMER_SHARDS, *names}:
            raise AtlasError(f"cannot write {path}: the folder holds more than an atlas")


def write(path: Path, repositories: Mapping[str, Contents]) -> None:
    """Replace an atlas once the new one is whole. It is a folder if `path` is one."""
    parts, path = _parts(repositories), path.resolve()
    try:
        with tempfile.TemporaryDirectory(prefix=".atlas-", dir=path.parent) as folder:
            draft = Path(folder, "new")
            if path.is_dir():
                _write_folder(draft, parts)
                path.replace(Path(folder, "old"))
            else:
                _write_database(draft, parts)
            draft.replace(path)
    except (sqlite3.Error, OSError) as error:
        raise AtlasError(f"cannot write {path}: {error}") from None


def _parts(repositories: Mapping[str, Contents]) -> dict[str, bytes]:
    parts = {"format": store.as_json(store.FORMAT), "projects": store.as_json(list(repositories))}
    shards: dict[str, list[bytes]] = {
        store.shard_name(group, number): []
        for group, count in store.SHARDS.items()
        for number in range(count)
    }
    for name, contents in repositories.items():
        parts |= {f"{name}/{part}": data for part, data in contents.parts.items()}
        for table, rows in contents.tables.items():
            for key, value in rows.items():
                part, label = store.address(name, table, key)
                shards[part].append(
                    label + (value if isinstance(value, bytes) else store.as_json(value))
                )
    return parts | {part: b"".join(sorted(rows)) for part, rows in shards.items()}


def _write_folder(folder: Path, parts: Mapping[str, bytes]) -> None:
    for name, data in parts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        # Not compressed, so that git can store a refresh as its difference from the last build.
        (folder / name).write_bytes(zlib.compress(data, 0))


def _write_database(path: Path, parts: Mapping[str, bytes]) -> None:
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA page_size = 512")
        database.execute(f"PRAGMA user_version = {store.FORMAT}")
        database.execute("CREATE TABLE parts (name TEXT PRIMARY KEY, data BLOB NOT NULL)")
        rows = ((name, zlib.compress(parts[name], 9)) for name in sorted(parts))
        database.executemany("INSERT INTO parts VALUES (?, ?)", rows)
        database.commit()
