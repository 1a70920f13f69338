"""Locate a failure in the source: by its message, or else its line, or else its frames."""

import re
from collections.abc import Sequence
from dataclasses import replace

from kb.atlas.candidates import by_message
from kb.atlas.clues import FileLine, SourceClues, frame_files, raising_positions
from kb.atlas.groups import Builds, CandidatePlace, seen
from kb.atlas.places import Via, as_logged, as_source
from kb.atlas.relayed import relayed
from kb.atlas.repository import SourceFile, is_cmake, is_cpp, short
from kb.model.failure import Failure, Frame
from kb.model.history import Source

_TELLING_FOLDERS = 3
"""A path with this many of a project's folders is its own, though nothing else names it."""
_CAN_RAISE = {
    "AssertionError": r"^assert\b",
    "KeyError": r"\[|\.pop\(",
    "IndexError": r"\[|\.pop\(",
    "ZeroDivisionError": r"[/%]",
    "ImportError": r"\bimport\b",
    "ModuleNotFoundError": r"\bimport\b",
    "FileNotFoundError": r"\bopen\(|\bos\.\w+\(",
    "PermissionError": r"\bopen\(|\bos\.\w+\(",
}
"""What a line must hold for Python itself to raise each exception there."""
_OWN_MESSAGE = r"""\s*(?:raise [\w.]+Error\(|assert .*, )f?["']"""
"""Code that ends a traceback, even where the paste stops before the message."""
_ABOUT_NAME = (
    r"has no attribute '(\w+)'|(?:name|variable) '(\w+)' (?:is not|referenced|where)"
    r"|unexpected keyword argument '(\w+)'|^(?:[\w<>]+\.)*(\w+)\(\) (?:missing|takes|got multiple) "
)
_ABOUT_VALUE = (
    r"unsupported operand type|bad operand type|'.{1,3}' not supported between|cannot unpack"
    r"|(?:too many|not enough) values to unpack|invalid literal for|could not convert string"
    r"|(?:argument|object) of type '|unhashable type|\w+ indices must be|int\(\) argument must"
    r"|'[\w.]+' object (?:is not|cannot be interpreted|does not support)"
)


def locate(clues: SourceClues, builds: Builds, *, is_ours: bool) -> Source | None:
    """Return where a failure was raised. `builds` says when each repository fitted the log."""
    if quoted := relayed(clues.link):
        kind, inner = quoted
        # Any project has a CMakeLists.txt, so there the file bears nothing out.
        is_vague = kind == "cmake" and not is_ours
        within = clues.about(replace(inner, location=None) if is_vague else inner)
        source = None
        if kind == "assert":
            source = _by_code(within, builds)
        elif kind != "compiler":
            source = _by_text(within, builds, is_ours=is_ours, in_cmake=kind == "cmake")
        if not source and kind in ("compiler", "static assertion"):
            source = _compiled(within, builds, is_ours=is_ours)
        if source or kind == "cmake":
            return source
        if kind == "static assertion":  # It is another library's, whatever its words.
            rest = clues.link.message.replace(inner.message, "")
            clues = clues.about(replace(clues.link, message=rest))
    return _raised(clues, builds, is_ours=is_ours)


def _by_text(clues: SourceClues, builds: Builds, *, is_ours: bool, in_cmake: bool) -> Source | None:
    """Locate a relayed message. One that names a file of another library is not ours."""
    if clues.location and not clues.files:
        return None
    places = by_message(clues, None, clues.files, clues.logged, builds, is_ours=is_ours)
    places = [place for place in places if (is_cmake if in_cmake else is_cpp)(place.path)]
    return _described("message", places, clues, clues.logged, builds)


def _by_code(clues: SourceClues, builds: Builds) -> Source | None:
    """Locate an `assert` without a message by its code. The atlas keeps only the long ones."""
    fits = [(repository, fit) for repository, fit in clues.fits if fit.checked]
    places = [CandidatePlace(each, *place, fit) for each, fit in fits for place in fit.places]
    return _described("message", places, clues, (), builds)


def _compiled(clues: SourceClues, builds: Builds, *, is_ours: bool) -> Source | None:
    """Return the line at which a compiler stopped, if that is in a file of a project."""
    files = [file for file in clues.files if not file.is_bundled] or clues.files
    if len({file.inner for file in files}) != 1:
        return None
    file, repository = files[-1], files[-1].repository
    folders = min(len(re.findall(r"[/\\]+", path)) for path in (clues.location or "", file.inner))
    if folders < (1 if is_ours else _TELLING_FOLDERS):
        return None
    build = seen(repository, builds[repository]) & file.period
    for version in file.versions_of():
        if version.holds(clues.line) and build and not build & ~version.period:
            place = CandidatePlace(
                repository, file.number, version.function, version.period, line=clues.line
            )
            return as_source("line", [place], [place], [], builds)
    return as_logged(file, clues.line, None)


def _raised(clues: SourceClues, builds: Builds, *, is_ours: bool) -> Source | None:
    frame = _raising_frame(clues)
    in_frame = frame_files(clues.repositories, frame) if frame else []
    if frame and not in_frame and not frame.file.endswith((".pxi", ".pyx")):
        return None  # The user's code raised it, or another library.
    positions = raising_positions(in_frame, frame) if frame else clues.logged
    places = by_message(clues, frame, in_frame or clues.files, positions, builds, is_ours=is_ours)
    via: Via = "message"
    if not places and (is_ours or in_frame):
        via, places = _by_line(positions) if positions else ("frame", _by_function(clues))
        via = "line" if frame and in_frame and _raises(frame, clues.link) else via
    source = _described(via, places, clues, positions, builds)
    if source and source.path and source.via != "frame":
        return source
    # No one version has that line, as in a fork. The log still says where it was raised.
    if frame and frame.line and via != "frame" and (file := _only(in_frame, places)):
        return as_logged(file, frame.line, frame.function)
    is_logged = (is_ours or places) and not (frame or clues.link.diagnostics)
    if is_logged and (file := _only(clues.files, places)):
        return as_logged(file, clues.line, source.function if source else None)
    return source


def _only(files: Sequence[SourceFile], places: Sequence[CandidatePlace]) -> SourceFile | None:
    """Return the one file that a logged path can be, unless the message is from another."""
    paths = {file.inner for file in files}
    paths |= {place.repository.layout.inner(place.path) for place in places if place.fit}
    return files[0] if files and len(paths) == 1 else None


def _described(
    via: Via,
    places: list[CandidatePlace],
    clues: SourceClues,
    positions: Sequence[FileLine],
    builds: Builds,
) -> Source | None:
    possible = likely = places
    if len(places) > 1:
        from kb.atlas.preferences import narrowed

        possible, likely = narrowed(places, clues, positions, builds)
    return as_source(via, likely, possible, positions, builds)


def _raising_frame(clues: SourceClues) -> Frame | None:
    """Return the frame that raised the failure, if Python or Java did and the log shows it."""
    link = clues.link
    is_elsewhere = clues.is_native or clues.location
    if link.frames and link.frames[-1].language == "java" and not is_elsewhere:
        return link.frames[-1] if frame_files(clues.repositories, link.frames[-1]) else None
    frames = [frame for frame in link.frames if frame.language != "java"]
    if not (frames and link.places) or clues.location or link.check:
        return None
    frame = frames[-1]
    if not (link.text or re.match(_OWN_MESSAGE, frame.code)):
        return None
    raises = frame.code.lstrip().startswith(("raise ", "assert "))
    if frame != link.places[-1] or link.diagnostics or link.type == "Signal":
        return None
    return frame if frame.language == "python" and (raises or not clues.is_native) else None


def _raises(frame: Frame, link: Failure) -> bool:
    """Say whether the code under a frame surely raised the failure, and did not only call on."""
    code, kind = frame.code.strip(), link.type or "(?!)"
    if not link.text:
        return bool(re.match(_OWN_MESSAGE, code))
    if re.match(rf"raise (?:\w+\.)*{re.escape(kind)}\b", code):
        return True
    if about := re.search(_ABOUT_NAME, link.message[:300]):
        return short(about[about.lastindex or 0]) in code
    if kind in ("TypeError", "ValueError"):
        return bool(code and re.match(_ABOUT_VALUE, link.message))
    return bool(re.search(_CAN_RAISE.get(kind, "(?!)"), code))


def _by_line(positions: Sequence[FileLine]) -> tuple[Via, list[CandidatePlace]]:
    places = [
        CandidatePlace(
            position.file.repository,
            position.file.number,
            version.function,
            version.period,
            line=position.line,
        )
        for position in positions
        for version in position.versions
    ]
    raises = all(
        version.raised_at(position.line) for position in positions for version in position.versions
    )
    return "line" if raises else "frame", places


def _by_function(clues: SourceClues) -> list[CandidatePlace]:
    """Return the homes of the innermost frame, if that is in C++."""
    frames = clues.link.frames
    if not frames or frames[-1].language != "c++" or clues.link.diagnostics:
        return []
    name = frames[-1].function
    places = [
        CandidatePlace(repository, number, name, period)
        for repository in clues.repositories
        for number, period in repository.homes(name)
    ]
    logged = {file.path for file in clues.files}
    return [place for place in places if place.path in logged or not clues.location]
