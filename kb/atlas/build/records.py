"""Turn the outlines of every version of every file into the atlas's tables."""

import hashlib
import struct
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from typing import Literal, NamedTuple

from kb.atlas import digests
from kb.atlas.build import braces, cmake, python
from kb.atlas.build.git import read_blobs
from kb.atlas.build.modules import Module, read_module
from kb.atlas.build.outline import FunctionBody, FunctionPart, MessageDigest
from kb.atlas.build.output import Contents
from kb.atlas.repository import KEYED, is_cmake, is_cpp, is_python
from kb.atlas.store import as_json
from kb.atlas.timeline import Period, pack_lasting, span


@dataclass(frozen=True)
class FileHistory:
    """One file's versions, as a worker gets them."""

    repository: Path
    path: str
    changes: list[tuple[int, str | None]]
    states: int
    end: int
    """The last state that is a commit."""
    releases: tuple[int, ...]
    """The states whose Python names are wanted."""
    parents: dict[int, int | None] | None
    """The states that are no commit on the one before. None where commits do not edit the file."""
    extra: dict[str, str]
    """The text of versions that git does not have."""


class FunctionEdit(NamedTuple):
    """What one commit did to one function."""

    state: int
    function: str
    how: Literal["added", "changed", "removed"]


@dataclass
class FileRecord:
    """All that the atlas keeps of one file."""

    path: str
    period: Period = 0
    lines: bytes = b""
    functions: dict[str, Period] = field(default_factory=lambda: defaultdict(int))
    messages: dict[tuple[MessageDigest, str], Period] = field(
        default_factory=lambda: defaultdict(int)
    )
    modules: dict[int, Module] = field(default_factory=dict)
    edited: list[int] = field(default_factory=list)
    """The commits that changed the file in any way."""
    edits: list[FunctionEdit] = field(default_factory=list)


@cache
def message_id(message: MessageDigest) -> int:
    """Return the number by which tables refer to a message."""
    return int.from_bytes(hashlib.sha256(as_json(message[:3])).digest()[:6])


def record_file(file: FileHistory) -> FileRecord:
    """Follow each function of a file through the states."""
    blobs = {blob: None for _, blob in file.changes if blob and blob not in file.extra}
    texts = read_blobs(file.repository, list(blobs)) | file.extra
    outlines = {blob: _outline(file.path, text) for blob, text in texts.items()}
    modules: dict[str, Module] = {}
    record = FileRecord(file.path)
    tracks: dict[tuple[str, int], list[tuple[int, int, FunctionBody | None]]] = defaultdict(list)
    for (start, blob), (end, _) in pairwise([*file.changes, (file.states, None)]):
        record.period |= span(start, end) if blob else 0
        released = [state for state in file.releases if start <= state < end]
        if blob and released and file.path.endswith(".py"):
            module = modules.get(blob) or read_module(file.path, texts[blob])
            record.modules |= dict.fromkeys(released, modules.setdefault(blob, module))
        seen: Counter[str] = Counter()
        now: dict[tuple[str, int], tuple[int, FunctionBody | None]] = {}
        for name, line, body in outlines[blob] if blob else ():
            seen[name] += 1
            now[name, seen[name]] = line, FunctionBody(*body[:3])
        for key in now.keys() | tracks.keys():
            track = tracks[key]
            place = now.get(key) or (track[-1][1], None)
            if not track or track[-1][1:] != place:
                track.append((start, *place))
    rows = (_row(name, track, file, record) for (name, _), track in sorted(tracks.items()))
    record.lines = b"".join(rows)
    record.functions, record.messages = dict(record.functions), dict(record.messages)
    codes = {blob: _codes(outlines.get(blob or "", ())) for blob in (None, *outlines)}
    for state, old, new in _commits(file):
        record.edited.append(state)
        before, after = codes[old], codes[new]
        for name in sorted({name for name, _ in before.items() ^ after.items()}):
            if name in before and name in after:
                record.edits.append(FunctionEdit(state, name, "changed"))
            else:
                record.edits.append(
                    FunctionEdit(state, name, "added" if name in after else "removed")
                )
    return record


def _outline(path: str, text: str) -> list[FunctionPart]:
    if is_python(path):
        return python.outline(text)
    return cmake.outline(text) if is_cmake(path) else braces.outline(text, is_cpp=is_cpp(path))


def _codes(parts: Iterable[FunctionPart]) -> dict[str, int]:
    """Return a digest of each function's code, whatever the order of its parts and overloads."""
    codes: dict[str, int] = defaultdict(int)
    for part in parts:
        codes[part.name] += part.body.digest
    return codes


def _commits(file: FileHistory) -> Iterator[tuple[int, str | None, str | None]]:
    """Yield each commit that changed a file, with its parent's blob and its own."""
    starts, blobs = zip((-1, None), *file.changes, strict=True)
    for state in sorted({*starts[1:], *file.parents}) if file.parents else ():
        if (parent := (file.parents or {}).get(state, state - 1)) is not None:
            old, new = (blobs[bisect_right(starts, at) - 1] for at in (parent, state))
            if old != new:
                yield state, old, new


def _row(
    name: str,
    track: list[tuple[int, int, FunctionBody | None]],
    file: FileHistory,
    record: FileRecord,
) -> bytes:
    """Return a function's line of the file's part, and note where it and its messages live."""
    numbers: dict[FunctionBody, int] = {}
    periods: dict[int, Period] = defaultdict(int)
    moves: list[int] = []
    ends = [*(start for start, _, _ in track[1:]), file.states]
    for (before, (start, line, body)), end in zip(
        pairwise([(0, 0, None), *track]), ends, strict=True
    ):
        number = numbers.setdefault(body, len(numbers)) if body else -1
        step = start - before[0] if start <= file.end else file.end - start
        moves += [step, line - before[1], number]
        periods[number] |= span(start, end)
    for known, number in numbers.items():
        record.functions[name] |= periods[number]
        for site in known.sites:
            record.messages[site.message, name] |= periods[number]
    bodies = [
        [b.length, b.checksums, [[s.start, s.end, message_id(s.message)] for s in b.sites]]
        for b in numbers
    ]
    return b"\r%b\t%b" % (name.encode(), as_json([moves, bodies]))


def file_contents(records: Iterable[FileRecord], end: int, states: int) -> Contents:
    """Return what `Repository` reads. A file's number is its place in `records`.

    `end` is the last commit among the states.
    """
    parts: dict[str, bytes] = {}
    paths, files = [], {}
    packed = partial(pack_lasting, end=end, length=states)
    functions: dict[str, list[object]] = defaultdict(list)
    places: dict[MessageDigest, list[object]] = defaultdict(list)
    for number, record in enumerate(records):
        paths.append(record.path)
        files[str(number)] = as_json(packed(record.period)) + record.lines
        for name, period in record.functions.items():
            if "::" in name:
                functions[name].append([number, packed(period)])
        for (message, name), period in record.messages.items():
            if message.check or message.pieces:
                places[message].append([number, name, packed(period)])
    keys = sorted({(*key, message_id(m)) for m in places for key in _keys(m)})
    parts["paths"] = "".join(f"/{path}\n" for path in paths).encode()
    parts["keys"] = struct.pack(f"<{len(keys)}I", *(key for key, *_ in keys))
    parts["keyed"] = b"".join(KEYED.pack(*rest, number.to_bytes(6)) for _, *rest, number in keys)
    messages = {str(message_id(m)): [m.check, m.opens, _pieces(m), at] for m, at in places.items()}
    return Contents(parts, {"files": files, "functions": functions, "messages": messages})


def _pieces(message: MessageDigest) -> list[tuple[object, ...]]:
    pairs = zip(message.pieces, message.beginnings, strict=True)
    return [(*piece, beginnings) if beginnings else piece for piece, beginnings in pairs]


def _keys(message: MessageDigest) -> set[tuple[int, int, int]]:
    """Return what a message is found by: its check, its opening, and two of its long pieces."""
    long = [piece for piece in message.pieces if piece[0] >= digests.HEAD]
    keys = {(head, min(size, 0xFFFF), whole) for size, head, whole in long and (long[0], max(long))}
    return keys | {(key, 0, 0) for key in (message.check, message.opening) if key}
