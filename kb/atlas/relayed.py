"""Find the error that a failure only quotes: a compiler's, CMake's, a check or an `assert`.

Few failures quote one, so each pattern is compiled only once a word of it is in the text.
"""

import re
from dataclasses import replace
from typing import Literal

from kb.logs.headline import unwrap
from kb.model.failure import Failure

_PATH = r"(?P<path>(?:[A-Z]:)?[^\s:()\"']{1,400}\.(?:cc|cpp|cuh?|h|hpp|mm|java))"
_COMPILER = (
    rf"(?<![^\s\"']){_PATH}(?:\((?P<inside>\d{{1,9}})(?:,\d+)?\) ?|:(?P<line>\d{{1,9}})(?::\d+)?)"
    r": (?:fatal |catastrophic )?error(?: #?[A-Z]?\d+)? ?: *(?P<message>.*)"
)
_ASSERTED = (
    r"static[ _]assert(?:ion)? failed(?: with| due to requirement '.{1,600}?')?:? [\"']?(?=\S)"
)
_CMAKE = r"CMake (?:Error|Warning) at (?P<place>\S{1,400}:\d{1,9}) \(message\):\s*"
_LOGGED = r"\[\d\d:\d\d:\d\d\] \S{1,400}\.(?:cc|h|cpp|mm):\d{1,9}: "
_ASSERT = r"(?m)(?:^[ \t]*|(?<=[`\]:]) ?)(assert [^`\n]{1,400}?)(?:`|\s+AssertionError|\s*#|\s*$)"
_NEARBY = 500
Kind = Literal["static assertion", "compiler", "cmake", "check", "assert"]


def relayed(link: Failure) -> tuple[Kind, Failure] | None:
    """Return the first such error. Those after it may only follow from it."""
    text, message = link.text, link.message

    def inner(message: str, location: str | None) -> Failure:
        bare = Failure(None, message, text=text, before=link.before, after=link.after)
        return replace(bare, location=location)

    if "CMake " in text and (found := re.search(_CMAKE, text)):
        return "cmake", inner(text[found.end() :], found["place"])
    found = re.search(_COMPILER, text) if " error" in text else None
    location = f"{found['path']}:{found['inside'] or found['line']}" if found else None
    said = found["message"] if found else message.partition("\n")[0]
    if "static" in said and (asserted := re.search(_ASSERTED, said)):
        return "static assertion", inner(said[asserted.end() :], location)
    if found:
        return "compiler", inner(said, location)
    if "] " in message and (found := re.search(_LOGGED, message)):
        head = unwrap(message[found.start() :])
        kind = head.type or link.type
        return "check", replace(inner(head.message, head.location), type=kind, check=head.check)
    if not link.frames and (link.type is None or (link.type == "AssertionError" and not message)):
        lines = "\n".join([*link.before[-_NEARBY:].splitlines()[-2:], text[:_NEARBY]])
        if "assert " in lines and (found := re.search(_ASSERT, lines)):
            return "assert", replace(inner("", None), check=found[1])
    return None
