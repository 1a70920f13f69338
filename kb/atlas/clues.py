"""What one failure shows of the source: its files, its lines and its message."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property

from kb.atlas import digests
from kb.atlas.messages import LoggedMessage, MessageFit
from kb.atlas.repository import FunctionVersion, Repository, SourceFile, is_cmake, is_python
from kb.atlas.timeline import Period, union
from kb.model.failure import Failure, Frame

_NEAR = 80
"""How many lines a C++ place may have moved between the checkout's end and the wheel."""
_IN_SCRIPT = r"(?:^|[\s,])(?:Uncaught\b|Error: )|\.[cm]?[jt]sx?\b"
"""How a browser or Node.js prints an error, or a line of its stack."""


@dataclass(frozen=True)
class FileLine:
    """The functions of one file that a frame or a logged `file:line` can be in."""

    file: SourceFile
    line: int
    versions: Sequence[FunctionVersion]

    @property
    def period(self) -> Period:
        """When the file stood so."""
        return union([version.period for version in self.versions])


def files_for(repositories: Sequence[Repository], path: str) -> list[SourceFile]:
    """Return the files that a logged path can be, in any of the repositories."""
    found = [file for repository in repositories for file in repository.files(path)]
    longest = max((len(f.inner) for f in found if path.endswith(f.inner)), default=0)
    if marked := [file for file in found if file.repository.marks(path) and not file.is_bundled]:
        return marked
    return [file for file in found if is_python(file.path) or len(file.inner) >= longest]


def frame_files(repositories: Sequence[Repository], frame: Frame) -> list[SourceFile]:
    """Return the files that a frame can be in. Java prints a package in place of a folder."""
    folders = frame.function.split(".")[:-2] if frame.language == "java" else []
    return files_for(repositories, "/".join([*folders, frame.file]))


def frame_positions(files: Sequence[SourceFile], frame: Frame) -> tuple[list[FileLine], bool]:
    """Return where a Python or Java frame fits, and whether the code printed under it does."""
    line = frame.line or 0
    name = "" if frame.function == "<module>" else frame.function
    anywhere = not frame.function or name.startswith("<")
    wanted = digests.of_line(frame.code) if digests.letters(frame.code) else None
    loose, exact = [], []
    for file in files:
        held = [s for s in file.versions_of(None if anywhere else name) if s.holds(line)]
        if not held and not anywhere:  # A decorator or a `def` runs in the scope around it.
            held = [s for s in file.versions_of() if s.holds(line) and s.checksum(line) == wanted]
        if coded := [s for s in held if s.checksum(line) != digests.NO_CODE]:
            loose.append(FileLine(file, line, coded))
        if same := [s for s in held if s.checksum(line) == wanted]:
            exact.append(FileLine(file, line, same))
    return exact or loose, bool(exact)


def raising_positions(files: Sequence[SourceFile], frame: Frame) -> list[FileLine]:
    """Return where a frame's line is. In a patched tree its code says more than its number."""
    positions, is_exact = frame_positions(files, frame)
    if is_exact or not digests.letters(frame.code):
        return positions
    wanted = digests.of_line(frame.code)
    return [
        FileLine(file, line, [version])
        for file in files
        for version in file.versions_of(frame.function)
        for line in range(version.line, version.line + version.length)
        if wanted in version.checksums and version.checksum(line) == wanted
    ]


class SourceClues:
    """One link of a failure, held against the repositories."""

    def __init__(
        self, repositories: Sequence[Repository], link: Failure, on_top: Sequence[Repository] = ()
    ) -> None:
        self.repositories, self.link = repositories, link
        self.on_top = on_top
        """The repositories of the project on top of the base project that the log is of."""
        self.is_native = (link.type or "").endswith(tuple(repositories[0].layout.native_errors))
        """Whether its exception comes out of C++."""
        self.message = LoggedMessage(link.message, link.check)
        # Python code that C++ called can raise too, and a crash is at no check.
        outer = {f"{frame.file}:{frame.line}" for frame in link.places[:-1]}
        called_back = link.location in outer and is_python(link.places[-1].file)
        self.location = None if called_back or link.type == "Signal" else link.location
        """The `file:line` of the C++ that raised it."""
        path, _, line = (self.location or "").rpartition(":")
        self.line = int(line) if line.isdecimal() else 0
        self.files = files_for(repositories, path) if self.line else []
        """What that file can be."""

    def about(self, link: Failure) -> "SourceClues":
        """Hold another failure against the same repositories."""
        return SourceClues(self.repositories, link, self.on_top)

    def is_thrown_in(self, path: str) -> bool:
        """Say whether a file is Java, TypeScript or CMake, and the failure looks thrown in such."""
        link, kind = self.link, self.link.type or ""
        if path.endswith(".ts"):
            return not (link.frames or link.check) and bool(re.search(_IN_SCRIPT, link.text))
        if is_cmake(path):
            return "CMake " in link.text
        return path.endswith(".java") and kind.endswith("Exception") and kind != "Exception"

    @property
    def is_in_view(self) -> bool:
        """Whether the log names a file or a function that these repositories have."""
        frames, base = self.link.frames[-40:], self.repositories[0]
        named = (frame_files(self.repositories, f) or base.homes(f.function) for f in frames)
        return bool(self.files) or any(named)

    @cached_property
    def _candidates(self) -> dict[Repository, list[int]]:
        return {each: self.message.candidates(each) for each in self.repositories}

    @cached_property
    def fits(self) -> list[tuple[Repository, MessageFit]]:
        """The messages that fit, wherever they are."""
        return [
            (repository, fit)
            for repository, numbers in self._candidates.items()
            for fit in self.message.fits(repository, numbers)
        ]

    def fits_in(self, file: SourceFile) -> list[MessageFit]:
        """Return those that a file has had. That reads fewer parts of the atlas."""
        numbers = filter(file.has_raised, self._candidates[file.repository])
        return self.message.fits(file.repository, numbers)

    def functions_that_raise(self, file: SourceFile) -> set[str]:
        """Return the functions of a file that have had the message."""
        fits = self.fits_in(file)
        return {name for fit in fits for number, name, _ in fit.places if number == file.number}

    @cached_property
    def logged(self) -> list[FileLine]:
        """Where the logged line raises this message; or else, where it raises one not its own."""
        return self._raising(self._is_own, nearby=True) or self._raising(self._may_be, nearby=False)

    def _raising(
        self, accepts: Callable[[SourceFile, int], bool], *, nearby: bool
    ) -> list[FileLine]:
        positions = []
        for file in self.files:
            names = sorted(self.functions_that_raise(file)) if nearby else []
            versions = [s for name in names for s in file.versions_of(name)] or file.versions_of()
            raising = [(s, s.raised_at(self.line)) for s in versions if s.holds(self.line)]
            numbers = {n for n in {n for _, each in raising for n in each} if accepts(file, n)}
            if numbers:
                positions.append(
                    FileLine(file, self.line, [s for s, n in raising if numbers & set(n)])
                )
        return positions

    def _is_own(self, file: SourceFile, number: int) -> bool:
        return self.message.fit(file.repository, number) is not None

    def _may_be(self, file: SourceFile, number: int) -> bool:
        """Say whether the log hides a place's own text, or the place passes another's on."""
        if not (self.link.message or self.link.check) or self.link.diagnostics:
            return True
        check, opens, pieces, _ = file.repository.message(number)
        return not (check or opens) if self.functions_that_raise(file) else not pieces

    @cached_property
    def unseen(self) -> Period:
        """The wheel's state, if the logged line may be there though the wheel has no source."""
        at_line = {version.function for position in self.logged for version in position.versions}
        for file in (file for file in self.files if file.unseen):
            for name in at_line | self.functions_that_raise(file):
                for version in file.versions_of(name):
                    is_near = -_NEAR < self.line - version.line < version.length + _NEAR
                    if is_near and version.start <= file.repository.timeline.end < version.end:
                        return file.unseen
        return 0
