"""Decide how far a message runs: over several lines, around an IR dump, but not into prose."""

import re

from kb.logs import lines as kinds
from kb.logs.frames import AT, parse_frame
from kb.logs.headline import classify, unwrap
from kb.logs.wrappers import is_wrapper

_MOST_LINES = 60
_LONGEST = 12_000
_DUMP_LINES = 20_000
_WRAPPED_WIDTH = 30
_DUMP = re.compile(r"\s*(?:The IR with diagnostic is:|# from tvm\.script import|PrimFunc\(\[)")
_AFTER_DUMP = re.compile(r"\s*Error message: ")
_STAMP_AT_END = re.compile(r"\[\d\d:\d\d:\d\d\](?: \S*[-/])?$")
_PROGRESS = re.compile(r"\s*(?:\[ *\d+(?:%|/\d+)\]|\d+%\||g?make(?:\[\d+\])?: |ninja: |\[Task )")
_NVCC_WARNING = re.compile(r"\(\d+\): warning(?: #\d+-D)?: ")
_NVCC_ERROR = re.compile(
    r"\(\d+\): (?:catastrophic )?error(?: #\d+(?:-D)?)?: |^ptxas .*(?:error|fatal) *: "
)
_CMAKE_HEADING = re.compile(r"CMake Error at .*\):$")
_ANNOTATED = "The program has been annotated with them"
_RELAY_TEXT = re.compile(
    r"\s*(?:$|In `?\w+`?:|v0\.0\.\d|#\[version|fn \(|def @|free_var |//|[;}]+$"
    r"|(?:%\d+ = )?[\w.%@]*(?:\(.*\))?(?: /\*.*\*/)?;?$)"
)
_GOES_ON = re.compile(
    r"\s*(?:However|Please|In particular|This usually|Offending|List of cand|Did you|Command line"
    r"|Expected (?!behavio))"
)
_STRUCTURE = (kinds.TRAILING_STACK, kinds.CHAINED, kinds.TERMINATED, kinds.RERUN_NOTE, AT)


def take_message(lines: list[str], start: int) -> tuple[str, int]:
    """Return the text of the message that begins at `lines[start]`, and the index after it."""
    taken = [lines[start].strip()]
    end = start + 1
    while end < len(lines) and len(taken) < _MOST_LINES:
        at = _next_filled(lines, end)
        if at == len(lines) or _is_structure(lines[at]):
            break
        if taken[-1].endswith("Compilation error:"):
            at = _past_nvcc_warnings(lines, at)
        line = lines[at]
        if kinds.DECORATION.match(line) and not _is_heading(taken):
            break
        if _DUMP.match(line):
            end = _end_of_dump(lines, at)
            if end == len(lines) or not _AFTER_DUMP.match(lines[end]):
                break
        elif any(_ANNOTATED in head for head in taken[:2]):
            if kinds.PROSE.match(line):
                break
            taken += [] if _RELAY_TEXT.match(line) else [line.strip()]
            end = at + 1
        elif _continues(taken, line, after_blank=at > end):
            taken.append(line.strip())
            end = at + 1
        else:
            break
    return "\n".join(taken)[:_LONGEST], end


def _is_heading(taken: list[str]) -> bool:
    """Say whether the text is still to come, as under `RuntimeError:` and a rule."""
    return taken[-1].endswith(":") or any("Compilation error" in head for head in taken[:3])


def _next_filled(lines: list[str], at: int) -> int:
    while at < len(lines) and (not lines[at].strip() or kinds.NOISE.match(lines[at])):
        at += 1
    return at


def _past_nvcc_warnings(lines: list[str], start: int) -> int:
    """Return where nvcc's first error is. TileLang's headers cause pages of warnings before it."""
    if _NVCC_WARNING.search(lines[start]):
        for at in range(start, min(start + _DUMP_LINES, len(lines))):
            if _NVCC_ERROR.search(lines[at]):
                return at
            if kinds.TRACEBACK.search(lines[at]) or "Compilation error:" in lines[at]:
                break
    return start


def _is_structure(line: str) -> bool:
    return bool(
        kinds.TRACEBACK.search(line)
        or kinds.CRASH.search(line)
        or any(pattern.match(line) for pattern in _STRUCTURE)
        or parse_frame(line)
    )


def _end_of_dump(lines: list[str], start: int) -> int:
    for at in range(start + 1, min(start + _DUMP_LINES, len(lines))):
        line = lines[at]
        if line.lstrip().startswith(("#", "Access path")):
            continue
        if _is_structure(line) or classify(line) or kinds.PROSE.match(line):
            return at
    return min(start + _DUMP_LINES, len(lines))


def _continues(taken: list[str], line: str, *, after_blank: bool) -> bool:
    if _AFTER_DUMP.match(line):
        return "schedule primitive" in " ".join(taken[:3])
    kind, last = classify(line), taken[-1]
    if last.endswith("source maps for error reporting."):  # The real diagnostic follows.
        return line.lstrip().startswith("Error:")
    compiling = any("Compilation error" in head for head in taken[:3])
    if kind in ("thrown", "said") or (kind == "warned" and not compiling):
        return kind != "warned" and _expects_inner_error(taken, line)
    if len(taken) == 1 and _CMAKE_HEADING.search(last) and "CMake Error" not in line:
        return line[0].isspace() or not after_blank  # "Could NOT find" is no person's question.
    if kinds.PROSE.match(line) or kinds.SURVIVED.search(line) or _PROGRESS.match(line):
        return False
    if kinds.DIAGNOSTIC.match(line) and not _GOES_ON.match(line):
        return last.endswith("Error:")
    if taken[0].startswith("\u00d7"):  # uv and pip explain it below.
        return kind is None and not after_blank
    if "CMake Error" in taken[0]:  # Its text is indented, with blank lines in it.
        return kind is None and (line[0].isspace() or not after_blank)
    if kind == "logged" and is_wrapper(None, line) and not compiling:
        return False
    if compiling or last.endswith(":") or _GOES_ON.match(line):
        return True
    if after_blank:
        return line.startswith("  Tensor[") or line.startswith("Traceback: ")
    if kind == "logged":
        return line[0].isspace() or (classify(taken[0]) == "logged" and "/" in line)
    if any(head.endswith(":") for head in taken[:2]):
        return True
    if last.endswith((".", "!")) and not re.match(r"\s|\d\. |[a-z]+ ", line):
        return False
    if not line[0].isupper():
        # After a bare `AssertionError`, whatever follows is something else.
        return len(taken) > 1 or len(last) >= _WRAPPED_WIDTH or bool(unwrap(last).message)
    return len(last) >= _WRAPPED_WIDTH and not last.endswith((".", "!", "?", "'", "]", ")"))


def _expects_inner_error(taken: list[str], line: str) -> bool:
    """Say whether the text so far is only a wrapper around the error on the next line."""
    if "LLVM ERROR: inconsistency" in line or taken[-1].endswith("exception of type"):
        return True
    if _STAMP_AT_END.search(taken[-1]):  # Wrapped between a timestamp and its file.
        return True
    return taken[-1].endswith(":") and unwrap("\n".join(taken)).check in (None, "false", "ret == 0")
