"""Outline a CMake file: only the `message` commands that report an error or a warning."""

import re

from kb.atlas.build.outline import FunctionBody, FunctionPart, RaiseSite, message

_QUOTED = r'"(?:\\.|[^"\\])*+"'
_MESSAGE = re.compile(
    rf"(?ms)^[ \t]*(?i:message)\s*\(\s*(?:FATAL_ERROR|SEND_ERROR|WARNING)\b"
    rf'((?:{_QUOTED}|[^"()])*+)\)'
)
_VARIABLE = re.compile(r"\$\w*\{[^{}]*\}")


def outline(source: str) -> list[FunctionPart]:
    """Return a part without a name for each such command."""
    parts = []
    for found in _MESSAGE.finditer(source):
        texts = _VARIABLE.split(found[1].replace('"', "").replace("\\n", "\n"))
        breaks = found[0].count("\n")
        site = RaiseSite(0, breaks, message(part for text in texts for part in (text, None)))
        line = source.count("\n", 0, found.start()) + 1
        parts.append(FunctionPart("", line, FunctionBody(breaks + 1, "", (site,))))
    return parts
