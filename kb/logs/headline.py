"""Recognise the line that announces a failure, and take its wrappers off."""

import re
from dataclasses import dataclass
from typing import Literal

EXCEPTION = (
    r"(?<![\w.$])(?:\w{1,40}[.$]){0,8}"
    r"(?:[A-Z]\w{0,60}(?:Error|Exception)|Exception|OpNotImplemented|OpAttribute\w+"
    r"|TVMCException|StopIteration|KeyboardInterrupt)"
)
_PLACE = r"(?P<place>(?:[A-Z]:)?[^\s:]{1,400}\.(?:cc|h|cpp|mm|hpp):\d{1,9}):(?!\d)"
_STAMP = r"\[\d\d:\d\d:\d\d\] ?"
_RETYPED_CHECK = r"[Cc]heck[ ]failed:?[ ](?=.{0,200}(?:[=!<>]=|[ ][<>][ ]|[ ]is[ ]false))"
"""A check as a person retypes it, without its capital or its colon."""
_THROWN = re.compile(
    rf"{EXCEPTION}(?::(?!:)|\(['\"](?=[A-Z\[]))|^\s*{EXCEPTION}$|^{EXCEPTION} (?=[a-z]+\.|: )"
    r"|^(?:[a-z_]\w*\.)+[A-Z]\w+: |Check failed:|^\s*what\(\):|LLVM ERROR:|CommandLine Error:"
    r"|terminating (?:with|due to) uncaught exception|Compilation error:|dmlc/logging\.h:\d+:"
    rf"|^\s*{_RETYPED_CHECK}"
)
_WARNED = re.compile(
    r"(?<!\w)(?:[A-Z]\w{0,40})?Warning:(?: |$)|WARNING:|^\s*\[?WARN(?:ING)?\b"
    r"|(?:^|: )warning: |^W \S+:\d+\]"
)
_LOGGED = re.compile(
    r"(?:^|[\s:\]])(?:[Ee]rror|ERROR|[Ff]atal|FATAL)(?: [A-Z]+\d+)? *:(?!:)\s*\S"
    r"|^\s*\[?ERROR\b|^\W*CMake Error|^Error message:|^[EF] \S+:\d+\]|undefined reference to "
    r"|^\s*Undefined symbols\b|^\s*\u00d7 \w|^Error converting operator |^npm (?:ERR!|error) \w+ "
    r"|^\S*sh: .{1,400}: (?:(?:command )?not found|Permission denied|No such file or directory)$"
    r"|^\S+: line \d+: .{1,400}: (?:command not found|Permission denied|No such file or directory)$"
    r"|^zsh: command not found: |^g?make(?:\[\d+\])?: \*\*\* (?!Wait)|^ninja: build stopped"
    r"|^\S*\bld: (?:cannot find|(?:library|framework) (?:\S+ )?not found)"
)
_TVM_LOG = re.compile(rf"(?:{_STAMP}|^\s*){_PLACE}")
_BAD_NEWS = re.compile(r"error|fail|cannot|can't|not |unable|invalid|unknown|unsupported", re.I)
_WRAPPERS = re.compile(
    rf"""\s*(?:{_STAMP} | {_PLACE} | (?P<type>{EXCEPTION})(?:[ ]?:(?!:)|\(['"]|$|[ ](?=[a-z]+\.))
    | (?:[a-z_]\w*\.)+(?P<other>[A-Z]\w+):[ ]
    | (?P<warning>[A-Z]\w{{0,40}}Warning):\s | WARNING:(?:[\w.]+:)?
    | (?:[Ww]arning|[Ee]rror|Fatal): | \u00d7[ ]
    | what\(\): | terminating[ ](?:with|due[ ]to)[ ]uncaught[ ]exception[ ]of[ ]type[ ]
        (?:\w+::)*(?P<thrown>\w+):
    | The[ ]source[ ]maps[ ]are[ ]not[ ]populated[^:]{{0,200}}Error:
    | (?:Error|Except)[ ]caught[ ]from[ ]RPC[ ]call:
    | (?:Check[ ]failed:|{_RETYPED_CHECK})[ ]*(?P<check>))""",
    re.VERBOSE,
)
_VALUES = r"\([^()]{0,200} vs\.? [^()]{0,200}\)"
_CHECK_SPELLINGS = (
    re.compile(r"\((?P<check>.{1,600}?)\) is false:?", re.S),
    re.compile(rf"(?P<check>.{{1,400}}?)(?: == false:| {_VALUES}(?: ?:)?| ?(?<!:):(?=\s|$))"),
)
_OPERATOR = re.compile(r"[=!<>]=|<<|>>|[<>+*/%-]|&&|\|\|")

Kind = Literal["thrown", "logged", "warned", "said"]
"""`said` is a line of TVM's log with no level: old releases print fatal errors that way."""


@dataclass(frozen=True)
class Headline:
    """A failure's text, taken apart."""

    type: str | None
    message: str
    check: str | None
    location: str | None


def classify(line: str) -> Kind | None:
    """Say what kind of failure a line announces, if any."""
    thrown, warned = _THROWN.search(line), _WARNED.search(line)
    if warned and not (thrown and thrown.start() < warned.start()):
        return "warned"
    if thrown:
        return "thrown"
    if _LOGGED.search(line):
        return "logged"
    return "said" if _TVM_LOG.search(line) else None


def sounds_bad(line: str) -> bool:
    """Tell a complaint from a progress report, for a line that has no level."""
    return bool(_BAD_NEWS.search(line))


def unwrap(text: str) -> Headline:
    """Split a failure's text into its innermost type, check and location, and the message."""
    first = text.partition("\n")[0]
    starts = [found.start() for p in (_THROWN, _WARNED, _TVM_LOG) if (found := p.search(first))]
    at = min(starts, default=0)
    if not _WRAPPERS.match(text, at):
        at = 0
    kind = check = location = None
    while (found := _WRAPPERS.match(text, at)) and found.end() > at:
        at = found.end()
        name = found["type"] or found["other"] or found["warning"] or found["thrown"]
        kind = re.split(r"[.$]", name)[-1] if name else kind
        location = found["place"] or location
        if found["check"] is not None:
            check, at = _check(text, at)
    return Headline(kind, text[at:].strip(), check, location)


def _check(text: str, at: int) -> tuple[str, int]:
    """Read a condition in any of its spellings: `(X) is false:`, `X == false:`, `X:` and `X`."""
    bare = _expression(text[at : at + 600].partition("\n")[0])
    for spelling in _CHECK_SPELLINGS:
        found = spelling.match(text, at)
        # In `X msg` the message may hold a colon too, which does not end the condition.
        if found and (spelling is _CHECK_SPELLINGS[0] or len(found["check"]) <= len(bare)):
            return " ".join(found["check"].split()), found.end()
    return bare, at + len(bare)


def _expression(line: str) -> str:
    """Return the leading words that operators or open brackets hold together."""
    words = line.split(" ")
    depth = 0
    for count, word in enumerate(words, 1):
        depth += word.count("(") - word.count(")")
        following = words[count] if count < len(words) else ""
        if depth <= 0 and not (_OPERATOR.fullmatch(word) or _OPERATOR.fullmatch(following)):
            return " ".join(words[:count])
    return line
