"""The user's cache folder. Its files are keyed by content, checksummed and written atomically.

A cache only saves time, so nothing here raises: a damaged file reads as missing, and a folder
that cannot be written is left alone. Files that came with the package come before the user's.
"""

import contextlib
import os
import zlib
from collections.abc import Iterator
from pathlib import Path

SHIPPED = Path(__file__).with_name("shipped")
"""The entries' vectors and, in a wheel, the compiled entries and their keyword indexes."""
_CHECKSUM = 4


def folder() -> Path:
    """Return where caches live."""
    if chosen := os.environ.get("TVM_KB_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path  # Late, since a wheel's known answer needs no cache.

    return user_cache_path("tvm-kb", appauthor=False)


def key_of(data: bytes) -> str:
    """Return a key that stands for some content."""
    import hashlib  # Late, since it loads OpenSSL, which a wheel's known answer does not need.

    return hashlib.sha256(data).hexdigest()


def read(kind: str, key: str) -> memoryview | None:
    """Return what was written under a key, unless it is missing or damaged."""
    return _read(SHIPPED / kind / key) or _read(Path(folder(), kind, key))


def _read(path: Path) -> memoryview | None:
    try:
        stored = memoryview(path.read_bytes())
    except OSError:
        return None
    data = stored[_CHECKSUM:]
    return data if _checksum(data) == stored[:_CHECKSUM] else None


def _checksum(data: bytes | memoryview) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECKSUM)


def keys(kind: str) -> list[str]:
    """Return the keys of one kind, newest first."""
    try:
        files = [(path.stat().st_mtime_ns, path.name) for path in (folder() / kind).iterdir()]
    except OSError:
        return []
    return [name for _, name in sorted(files, reverse=True) if not name.startswith(".")]


def write(kind: str, key: str, data: bytes, *, kept: int | None = None) -> bool:
    """Store data, and say whether that worked. Of its kind only the `kept` newest files stay."""
    is_written = _write(folder() / kind, key, data)
    if is_written and kept:
        keep_only(kind, set(keys(kind)[:kept]))
    return is_written


def ship(kind: str, key: str, data: bytes) -> bool:
    """Store data in the package itself, and say whether that worked."""
    return _write(SHIPPED / kind, key, data)


def _write(directory: Path, key: str, data: bytes) -> bool:
    draft = directory / f".{os.urandom(8).hex()}"
    try:
        directory.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(_checksum(data) + data)
        draft.replace(directory / key)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
        return False
    return True


@contextlib.contextmanager
def turn(kind: str) -> Iterator[None]:
    """Wait until no other process is building files of this kind, so that one does the work."""
    from filelock import FileLock

    with contextlib.ExitStack() as held:
        with contextlib.suppress(OSError, NotImplementedError):
            folder().mkdir(parents=True, exist_ok=True)
            held.enter_context(FileLock(folder() / f"{kind}.lock"))
        yield


def keep_only(kind: str, wanted: set[str]) -> None:
    """Drop the other files of a kind."""
    for old in set(keys(kind)) - wanted:
        with contextlib.suppress(OSError):
            Path(folder(), kind, old).unlink()
