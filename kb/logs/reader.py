"""Walk the lines of a log, and pair each stack with its message."""

import re
from collections import deque
from dataclasses import dataclass, field, replace

from kb.logs import lines as kinds
from kb.logs.frames import AT, IPYTHON_SOURCE, parse_frame
from kb.logs.headline import Kind, classify, sounds_bad, unwrap
from kb.logs.message import take_message
from kb.logs.origin import is_users
from kb.logs.symbols import fold
from kb.logs.wrappers import is_wrapper
from kb.model.failure import Failure, Frame, Severity

_CONTEXT_LINES = 30
_STACK_PATIENCE = 40
"""After this many lines of something else, an open stack counts as cut off."""
_SEVERITIES: dict[Kind, Severity] = {
    "thrown": "fatal",
    "logged": "error",
    "said": "error",
    "warned": "warning",
}
_DIAGNOSED = re.compile(r"one or more error diagnostics were emitted")
_SOURCE_MARK = re.compile(r"\n\s*--> \S+:\d+:\d+")
"""How a diagnostic of TVMScript points into the user's script."""
_LOGGER = re.compile(r"::(?:Log(?:Message)?Fatal|ErrorBuilder)::")
"""The frames in which every failed check ends."""
_SOURCE_DUMP = re.compile(r'$|#|//|extern "C"')


@dataclass
class _Draft:
    """A failure whose parts are still arriving."""

    severity: Severity = "fatal"
    type: str | None = None
    text: str | None = None
    frames: list[Frame] = field(default_factory=list)
    trailing: list[Frame] = field(default_factory=list)
    """Frames printed after the message, which come innermost first."""
    source: list[str] = field(default_factory=list)
    diagnostics: list[str] = field(default_factory=list)
    before: str = ""
    after: str = ""
    has_header: bool = False
    chained: bool = False

    def build(self) -> Failure:
        diagnostics = list(dict.fromkeys(self.diagnostics))
        text = diagnostics[0] if diagnostics else self.text or ""
        head = unwrap(text)
        frames = [*self.frames, *reversed(self.trailing)]
        places = [f for f in frames[-3:] + self.trailing[:1] if f.language == "c++" and f.line]
        places = [f for f in places if not _LOGGER.search(f.function)]
        bare = [f for f in places if not f.symbol] or places
        return Failure(
            type="DiagnosticError" if diagnostics else head.type or self.type,
            message=head.message,
            severity=self.severity,
            check=head.check,
            location=head.location or (f"{bare[-1].file}:{bare[-1].line}" if bare else None),
            frames=fold(frames),
            diagnostics=tuple(unwrap(diagnostic).message for diagnostic in diagnostics),
            text=text,
            before="\n".join([self.before, *self.source[-200:]]),
            after=self.after,
            places=tuple(frame for frame in frames if frame.line),
            is_wrapper=is_wrapper(head.type or self.type, head.message),
        )


class _Reader:
    def __init__(self, lines: list[str]) -> None:
        self.lines = lines
        self.at = 0
        self.done: list[_Draft] = []
        self.loose: list[str] = []
        self.stack: _Draft | None = None
        """The stack that waits for its message."""
        self.trailing = False
        """Whether frames now belong to the message above them."""
        self.chained = self.app_crashed = False
        self.diagnostics: list[str] = []
        self.recent: deque[str] = deque(maxlen=_CONTEXT_LINES)
        self.since_frame = 0

    def run(self) -> None:
        while self.at < len(self.lines):
            line = self.lines[self.at]
            self.at += 1
            if not line.strip() or kinds.NOISE.match(line):
                continue
            if self._stack_line(line):
                self.since_frame = 0
                continue
            self.since_frame += 1
            if self._source_line(line):
                continue
            self.trailing = False
            if not (self._marker(line) or self._diagnostic(line) or self._headline(line)):
                self._other(line)
        self._close_stack()
        self._close_diagnostics()

    def _open(self) -> _Draft:
        if self.stack is None:
            self.stack = _Draft(before="\n".join(self.recent), chained=self.chained)
            self.chained = False
        return self.stack

    def _stack_line(self, line: str) -> bool:
        if header := kinds.TRACEBACK.search(line):
            self._header(line[: header.start()])
        elif kinds.TRAILING_STACK.match(line):
            self._adopt_bare_message()
            self.trailing = bool(self.done) and self.stack is None
        elif parsed := parse_frame(line):
            frame, number = parsed
            ascends = number == 0 or frame.language == "java"
            self.trailing |= ascends and self.stack is None and bool(self.done)
            if self.trailing and self.done[-1].severity == "error":
                self.done[-1].severity = "fatal"  # Only a fatal error prints a stack below it.
            self._frames().append(frame)
        elif place := AT.match(line):
            frames = self._frames()
            if frames and frames[-1].language == "c++" and not frames[-1].file:
                frames[-1] = replace(frames[-1], file=place["file"], line=int(place["line"]))
        else:
            return False
        return True

    def _adopt_bare_message(self) -> None:
        """Take the line right above `Stack trace:` as a message, though nothing marks it."""
        above = self.lines[self.at - 2] if self.at > 1 else ""
        is_sentence = above.count(" ") > 2 and not kinds.PROSE.match(above)  # Not a dialog's title.
        if self.stack is None and self.loose[-1:] == [above] and is_sentence:
            self._finish(self.loose.pop().strip(), "fatal")

    def _frames(self) -> list[Frame]:
        return self.done[-1].trailing if self.trailing else self._open().frames

    def _header(self, prefix: str) -> None:
        self.trailing = False
        outer = kinds.OUTER_TYPE.findall(prefix)
        if self.stack and self.stack.frames and not prefix.strip():
            self._close_stack()
        above = self.recent[-1] if self.recent and self.stack is None else ""
        stack = self._open()
        stack.has_header = True
        stack.type = re.split(r"[.$]", outer[-1])[-1] if outer else stack.type
        if kinds.SURVIVED.search(prefix) or re.search("Exception ignored|MeasureResult", above):
            stack.severity = "error"

    def _source_line(self, line: str) -> bool:
        """Take the code that Python prints under a frame, so that it is not read as a message."""
        stack = self.stack
        if stack and not stack.frames and line.startswith("    ") and not classify(line):
            stack.source.append(line)  # Its frame was cut out.
        if not stack or not stack.frames or stack.frames[-1].language != "python":
            return False
        if numbered := IPYTHON_SOURCE.match(line):
            if numbered["line"]:
                number, code = int(numbered["line"]), line[numbered.end() :]
                stack.frames[-1] = replace(stack.frames[-1], line=number, code=code)
                stack.source.append(line)
            return True
        unmarked = not (classify(line) or kinds.PROSE.match(line) or kinds.CHAINED.match(line))
        quoted = line.lstrip().startswith(('"', "'", 'f"'))
        indented = line.startswith("    ") and (unmarked or quoted)
        # Without its indentation, `tvm.TVMError` as code looks like an error with no message.
        below = "".join(self.lines[self.at : self.at + 1])
        named = ":" not in line and (classify(below) == "thrown" or below.lstrip().startswith("^"))
        named = named and "." in line
        if kinds.CODE.match(line) or indented or ((unmarked or named) and self.since_frame == 1):
            stack.source.append(line)
            if self.since_frame == 1:
                stack.frames[-1] = replace(stack.frames[-1], code=line)
            return True
        return False

    def _marker(self, line: str) -> bool:
        if kinds.APP_CRASH.search(line):
            self._forgive_java()
        if kinds.CHAINED.match(line):
            self._close_stack()
            self.chained = bool(self.done)
        elif terminated := kinds.TERMINATED.match(line):
            self._close_stack()
            self._open().type = terminated[1]
        elif (crash := kinds.CRASH.search(line)) and not (crash["killed"] and self.stack):
            self._crash(crash)
        else:
            return False
        return True

    def _forgive_java(self) -> None:
        """Count the Java exceptions before an app's crash as caught."""
        for draft in () if self.app_crashed else self.done:
            in_java = any(frame.language == "java" for frame in draft.trailing)
            if draft.severity == "fatal" and (in_java or "java." in (draft.text or "")):
                draft.severity = "error"
        self.app_crashed = True

    def _crash(self, crash: re.Match[str]) -> None:
        said = "Killed" if crash["killed"] else crash["signal"] or crash["shell"]
        signal = (said or "Segmentation fault").capitalize()
        self._close_stack()
        # The banner, faulthandler and the shell each report the same crash.
        last = self.done[-1] if self.done else None
        if not (
            last and (last.text == signal or (signal == "Aborted" and last.severity == "fatal"))
        ):
            self._open().type = "Signal"
            self._finish(signal, "fatal")
        self.trailing = True

    def _diagnostic(self, line: str) -> bool:
        if kinds.RERUN_NOTE.match(line):
            last = self.done[-1] if self.done and not self.diagnostics else None
            if last and last.text and not last.diagnostics and _SOURCE_MARK.search(last.text):
                last.diagnostics = [last.text]  # It was printed with its C++ stack.
                return True
            self._adopt_unknown_diagnostic(self.at - 1)
            self.diagnostics = self.diagnostics or [line.strip()]
            self._close_diagnostics()
            return True
        rendered = line.startswith("error: ") and any(
            "-->" in below for below in self.lines[self.at : self.at + 3]
        )
        if not rendered and (not kinds.DIAGNOSTIC.search(line) or classify(line) == "thrown"):
            return False
        self._adopt_unknown_diagnostic(self.at - 1)
        text, self.at = take_message(self.lines, self.at - 1)
        self.diagnostics.append(text)
        return True

    def _adopt_unknown_diagnostic(self, below: int) -> None:
        """Count the line above as the first diagnostic, if it reads like an operator's."""
        above = self.lines[below - 1] if below else ""
        if self.diagnostics or not self.loose or self.loose[-1] != above:
            return
        technical = re.search(r"Tensor(?:Type)?[\[(]|Rel\b|\b(?:must|requires?|expect\w*) ", above)
        is_sentence = above.count(" ") > 3 and "been tuned" not in above
        complains = technical or (sounds_bad(above) and is_sentence)
        if complains and not kinds.PROSE.match(above) and not above.endswith(":"):
            self.diagnostics.append(self.loose.pop().strip())

    def _close_diagnostics(self) -> None:
        if not self.diagnostics:
            return
        last = self.done[-1] if self.done else None
        if last and not last.diagnostics and _DIAGNOSED.search(last.text or ""):
            last.diagnostics = self.diagnostics  # Buffered streams can print them last.
        else:
            self.done.append(_Draft(diagnostics=self.diagnostics, before="\n".join(self.recent)))
        self.diagnostics = []

    def _headline(self, line: str) -> bool:
        kind = classify(line) or ("logged" if self._heads_script_stack(line) else None)
        if kind is None or kinds.CODE.match(line):
            return False
        start = self.at - 1
        if kind == "said" and not sounds_bad(line):
            below = self.lines[self.at : self.at + 2]
            if not any(map(kinds.TRAILING_STACK.match, below)):
                return False
        text, self.at = take_message(self.lines, start)
        last = self.done[-1] if self.done and self.stack is None else None
        if last and text.startswith("Compilation error") and _is_source_dump(last):
            last.text = text  # nvcc's wrapper prints the whole kernel before the error.
        elif self.stack and kind != "thrown":
            # Output of another stream can land in the middle of a traceback.
            self.done.append(_Draft(_SEVERITIES[kind], text=text, after=self._below()))
        else:
            self._finish(text, _SEVERITIES[kind])
        self.recent.append(text)
        return True

    def _heads_script_stack(self, line: str) -> bool:
        """Say whether a line is a message above a JavaScript stack. A console may print no type."""
        below = self.lines[self.at] if self.at < len(self.lines) else ""
        if "at " not in below or not kinds.SCRIPT_FRAME.match(below):
            return False
        above = self.lines[self.at - 2] if self.at > 1 else ""
        if above.strip() and not (above.endswith(":") or kinds.PROSE.match(above)):
            return False  # It may be the last line of a longer message.
        is_sentence = line.count(" ") > 2 and not line.endswith(":") and not kinds.PROSE.match(line)
        return is_sentence and not line.lstrip().startswith("at ")

    def _below(self) -> str:
        return "\n".join(line[:1000] for line in self.lines[self.at : self.at + _CONTEXT_LINES])

    def _finish(self, text: str | None, severity: Severity) -> None:
        draft = self._open()
        self.stack = None
        draft.text, draft.after = text, self._below()
        if draft.severity == "fatal":
            draft.severity = severity
        if text is None or _DIAGNOSED.search(text) or (severity == "fatal" and self._echo(text)):
            draft.diagnostics, self.diagnostics = self.diagnostics, []
            if text and draft.chained and not draft.diagnostics:
                draft.diagnostics = _reported(self.done[-1])
        elif severity == "fatal":
            self._close_diagnostics()
        self.done.append(draft)

    def _echo(self, text: str) -> bool:
        """Say whether an exception only repeats a diagnostic that was already printed."""
        message = unwrap(text).message.partition("\n")[0]
        return bool(message) and any(message in diagnostic for diagnostic in self.diagnostics)

    def _close_stack(self) -> None:
        """Settle a stack that got no message."""
        stack = self.stack
        if stack is None:
            return
        last = self.done[-1] if self.done else None
        if last and last.severity == "fatal" and not stack.has_header and not stack.type:
            last.frames = [*stack.frames, *last.frames]  # Debuggers print the message first.
        elif stack.frames or stack.type:
            self._finish(None, "fatal")
        self.stack = None

    def _other(self, line: str) -> None:
        self.recent.append(line[:1000])
        if not kinds.CODE.match(line):
            self.loose.append(line)
        if self.since_frame > _STACK_PATIENCE:
            self._close_stack()


def _reported(handled: _Draft) -> list[str]:
    """Return the message of an exception that a parser caught, and turned into a diagnostic."""
    is_parsers = handled.frames and not is_users(handled.frames[0])
    return (handled.diagnostics or [handled.text]) if is_parsers and handled.text else []


def _is_source_dump(draft: _Draft) -> bool:
    return draft.severity == "fatal" and bool(_SOURCE_DUMP.match(unwrap(draft.text or "").message))


def read_failures(lines: list[str]) -> tuple[list[Failure], list[str]]:
    """Return the failures in the order printed, and the lines that belong to none."""
    reader = _Reader(lines)
    reader.run()
    chains: list[list[Failure]] = []
    for draft in reader.done:
        if draft.chained and chains:
            chains[-1].append(draft.build())
        else:
            chains.append([draft.build()])
    return [replace(first, raised_as=tuple(rest)) for first, *rest in chains], reader.loose
