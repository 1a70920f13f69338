"""Outline C++, Java and TypeScript: functions, and the checks, logs and throws in them.

It goes by braces and not by grammar. Macros mislead a parser that has no preprocessor, and a
preprocessor would need every commit's build settings.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from kb.atlas.build.outline import (
    FunctionBody,
    FunctionPart,
    RaiseSite,
    Template,
    code_digest,
    message,
)
from kb.atlas.layout import layout_of

_CPP = layout_of().cpp
_STRING = r'R"(\w*)\(.*?\)\1"|"[^"\\\n]*(?:\\.[^"\\\n]*)*"'
_TEXT = re.compile(rf"{_STRING}|//[^\n]*|/\*.*?\*/|'(?:\\.|[^'\\\n])'", re.DOTALL)
_SCRIPT_TEXT = re.compile(
    r"""//[^\n]*|/\*.*?\*/|(["'`])(?:\\.|(?!\1)[^\\])*\1|@\w+(?:\([^()]*\))?""", re.DOTALL
)
"""The comments, strings and annotations of Java and TypeScript."""
_DIRECTIVE = re.compile(r"\n[ \t]*#[ \t]*(?:define (\w+))?(?:[^\n]*\\\n)*[^\n]*")
_OTHER_BRANCH = re.compile(r"\n#el(?:se|if)[^#]*(?=\n#e)")
_PUNCTUATION = re.compile(r"[{};]")
_BRACKETS = {"{": re.compile(r"[{}]"), "(": re.compile(r"[()]")}
_NAMESPACE = re.compile(r'(?:\bnamespace\b\s*([\w:]*)|\bextern\s*"\s*")\s*$')
_CLASS = re.compile(
    r"(?<!enum )\b(?:class|struct|union|interface)\s+(?:[A-Z_]{4,}\s+)?([\w:]+)"
    r"\s*(?:final\s*)?(?:(?::[^:()]|(?:extends|implements)\b)[^()]*)?$"
)
_ARGUMENTS = re.compile(r"(?<!operator)(?<!operator<)<[^<>]*>")
_CALLED = re.compile(r"((?:\w+::)*(?:operator\s*(?:\(\)|[^(]+)|~?\w+))\s*\(")
_NO_NAME = re.compile(r"[A-Z][A-Z\d]*_[A-Z\d_]+|decltype|alignas|__\w+|noexcept")
_INITIALISER = re.compile(r"\)\s*:(?!:).*[\w>]$", re.DOTALL)
_RAISER = re.compile(
    rf"\b(?:(?P<check>{_CPP['checks']})|(?P<stream>{_CPP['streams']})"
    rf"|throw\s+(?:new\s+)?[\w:.]+|static_assert|{_CPP['calls']}"
    r"|new\s+\w*Error|(?:console|log)\.(?:error|warn))\s*\(",
    re.VERBOSE,
)
_ERROR_CLASS = re.compile(r"Error\.constructor$")
_OPERATORS = {"EQ": "==", "NE": "!=", "LT": "<", "LE": "<=", "GT": ">", "GE": ">="}
_SEPARATOR = re.compile(r"<<|[(\[{}\]);,+]")
_STRINGIFIED = re.compile(r'(?<=")\s*#\w+|#\w+\s*(?=")')
"""A macro's argument, which becomes part of the string beside it."""
_LITERAL = re.compile(r'\s*(?:std::string\()?(?:R?"\s*"\s*)+\)?\s*')
Span = tuple[int, int]
"""The offsets at which a piece of code starts and ends."""


def outline(source: str, *, is_cpp: bool = True) -> list[FunctionPart]:
    """Return each function, and each macro or lambda outside functions that raises."""
    source = source if is_cpp else _SCRIPT_TEXT.sub(_as_cpp, source)
    masked = _OTHER_BRANCH.sub(_balanced, _TEXT.sub(_blank, source))
    macros = [(m[1], m.start() + 1, m.end()) for m in _DIRECTIVE.finditer(masked) if m[1]]
    code = _DIRECTIVE.sub(lambda found: " " * len(found[0]), masked)
    functions = [(*function, code) for function in _functions(code, is_cpp=is_cpp)]
    spans = [*functions, *((*macro, masked) for macro in macros)]
    parts = []
    line, counted = 1, 0
    for name, start, end, text in sorted(spans, key=lambda span: span[1]):
        line += source.count("\n", counted, start)
        counted = start
        body = _body(source[start:end], text[start:end], _other_raiser(name, is_cpp=is_cpp))
        if body.sites or (name and text is code):
            parts.append(FunctionPart(name, line, body))
    return parts


def _other_raiser(function: str, *, is_cpp: bool) -> str:
    """Return a pattern for what else stands before a message in this function."""
    if is_cpp:
        return r"\breturn\b" if re.search(_CPP["renderers"], function) else r"\bcerr\s*<<"
    return r"\bsuper\(" if _ERROR_CLASS.search(function) else r"\bassert\("


def _as_cpp(found: re.Match[str]) -> str:
    """Write a string as C++ would, with each `${value}` added to it, and drop an annotation."""
    if not found[1]:
        return "\n" * found[0].count("\n")
    text = re.sub(r'\\.|["\n]', " ", found[0][1:-1].replace("\\n", "{}"), flags=re.DOTALL)
    text = re.sub(r"\$\{[^{}]*\}", '" + value + "', text) if found[1] == "`" else text
    return f'"{text}"' + "\n" * found[0].count("\n")


def _blank(found: re.Match[str]) -> str:
    """Blank a comment, or the inside of a string, and keep every offset."""
    length = len(found[0])
    return f'"{" " * (length - 2)}"' if found[0][0] in 'R"' else " " * length


def _balanced(branch: re.Match[str]) -> str:
    """Blank an `#else` that opens the same brace as its `#if` did."""
    text = branch[0]
    return text if text.count("{") == text.count("}") else " " * len(text)


def _closing(code: str, opening: int) -> int:
    """Return the offset after the bracket that closes the one at `opening`."""
    depth = 0
    for bracket in _BRACKETS[code[opening]].finditer(code, opening):
        depth += 1 if bracket[0] == code[opening] else -1
        if not depth:
            return bracket.end()
    return len(code)


def _functions(code: str, *, is_cpp: bool) -> Iterator[tuple[str, int, int]]:
    scopes: list[str] = []
    at = start = 0
    while found := _PUNCTUATION.search(code, at):
        at = found.end()
        head = code[start : found.start()].strip()
        if found[0] == "}":
            scopes = scopes[:-1]
        elif found[0] == ";" and (asserted := code.find("static_assert", start, at)) >= 0:
            yield "::".join(filter(None, scopes)), asserted, at  # It is in no function.
        elif found[0] == "{" and (scope := _scope(head)) is not None:
            scopes.append(scope)
        elif found[0] == "{":
            at = _closing(code, found.start())
            if head.count("(") > head.count(")") or (is_cpp and _INITIALISER.search(head)):
                yield "", found.start(), at  # A lambda or a list inside a declaration.
                continue
            name = _function_name(head)
            whole = ("::" if is_cpp else ".").join(filter(None, (*scopes, name))) if name else ""
            yield whole, code.index(head, start) if head else found.start(), at
        start = at


def _without_arguments(head: str) -> str:
    head, count = _ARGUMENTS.subn("", head)
    return _without_arguments(head) if count else head


@lru_cache(4096)
def _scope(head: str) -> str | None:
    found = _NAMESPACE.search(head) or _CLASS.search(_without_arguments(head))
    return (found[1] or "") if found else None


@lru_cache(4096)
def _function_name(head: str) -> str:
    head, at = _without_arguments(head), 0
    while found := _CALLED.search(head, at):
        if not _NO_NAME.fullmatch(found[1]):
            return "" if "=" in head[at : found.start()] else " ".join(found[1].split())
        at = _closing(head, found.end() - 1)
    return ""


@lru_cache(4096)
def _body(text: str, code: str, other_raiser: str) -> FunctionBody:
    reader = _CppStatements(text, code.replace("\\\n", "  "))
    sites = [site for found in _RAISER.finditer(code) for site in reader.sites(found)]
    for found in re.finditer(other_raiser, code):
        if found[0].endswith("("):
            sites += reader.called(found)
        else:
            sites += reader.built(found.start(), found.end(), reader.streamed(found.end()))
    strings = (text[slice(*found.span())] for found in re.finditer('" *"', code))
    digest = code_digest("".join([code, *strings]))
    return FunctionBody(text.count("\n") + 1, "", tuple(sites), digest)


class _CppStatements:
    """Reads the messages of one function."""

    def __init__(self, text: str, code: str) -> None:
        self._text, self._code = text, code

    def sites(self, found: re.Match[str]) -> Iterator[RaiseSite]:
        if not (found["check"] or found["stream"]):
            return self.called(found)
        end, condition = _closing(self._code, found.end() - 1), None
        if found["check"]:
            arguments = [self._source(*each) for each in self._operands(found.end(), ",")]
            operator = _OPERATORS.get(found["operator"])
            condition = operator.join(arguments[:2]) if operator else arguments[0]
        stream = re.compile(r"\s*<<").match(self._code, end)
        return self.built(
            found.start(), end, self.streamed(stream.end()) if stream else [], condition
        )

    def streamed(self, start: int) -> list[Span]:
        """Return the strings and values that the rest of a statement joins."""
        return list(self._operands(start, "<<+"))

    def called(self, found: re.Match[str]) -> Iterator[RaiseSite]:
        """Read a call whose message is one argument. Another may be a condition or a kind."""

        def text_in(argument: Span) -> tuple[bool, int]:
            text = "".join(filter(None, self._template(self._joined(argument[0]))))
            is_stream = ".str()" in self._code[slice(*argument)]
            return not re.fullmatch(r"\w*Error", text), len(text) + is_stream

        opening, _ = max(self._operands(found.end(), ","), key=text_in)
        end = _closing(self._code, found.end() - 1)
        return self.built(found.start(), end, self._joined(opening))

    def built(
        self, start: int, end: int, operands: list[Span], condition: str | None = None
    ) -> Iterator[RaiseSite]:
        """Yield the site, and one more for each statement that filled a stream that it prints."""
        lines = self._text.count("\n", 0, start), self._text.count("\n", 0, end)
        operands = [each for operand in operands for each in self._value_of(*operand)]
        yield RaiseSite(*lines, message(self._template(operands), condition))
        streams = (re.match(r"\s*(\w+)\.str\(\)", self._code[a:b]) for a, b in operands)
        for stream in filter(None, streams):
            declared = max(self._code.rfind(f"stream {stream[1]};", 0, start), 0)
            for found in re.compile(rf"\b{stream[1]}\s*<<").finditer(self._code, declared, start):
                template = self._template(list(self._operands(found.end(), "<<")))
                if (more := message(template, condition, opens=False)).pieces:
                    yield RaiseSite(*lines, more)

    def _joined(self, start: int) -> list[Span]:
        """Return the strings and values that one argument joins."""
        operands = []
        for operand in self._operands(start, "<<+,"):
            operands.append(operand)
            if self._code.startswith(",", operand[1]):
                break
        return operands

    def _value_of(self, start: int, end: int) -> list[Span]:
        """Return what a variable that holds a message was given, or else the operand itself."""
        name = re.fullmatch(r"\s*(\w*(?:[Mm]sg|[Mm]essage))\s*", self._code[start:end])
        given = list(re.finditer(rf"\b{name[1]} =(?!=)", self._code[:start])) if name else []
        return [*self._joined(given[0].end()), (end, end)] if len(given) == 1 else [(start, end)]

    def _operands(self, start: int, joints: str) -> Iterator[Span]:
        """Split what follows at the joints, up to the end of the statement or of the call."""
        depth = 0
        for found in _SEPARATOR.finditer(self._code, start):
            depth += (found[0] in "([{") - (found[0] in ")]}")
            ends = depth < 0 or (depth == 0 and found[0] == ";")
            if ends or (depth == 0 and found[0] in joints):
                yield start, found.start()
                start = found.end()
            if ends:
                return
        yield start, len(self._code)

    def _source(self, start: int, end: int) -> str:
        return _TEXT.sub(lambda m: "" if m[0][0] == "/" else m[0], self._text[start:end])

    def _template(self, operands: list[Span]) -> Template:
        template: Template = []
        for start, end in operands:
            if named := _STRINGIFIED.search(self._code, start, end):
                before, after = (start, named.start()), (named.end(), end)
                template += [*self._template([before]), None, *self._template([after])]
            elif _LITERAL.fullmatch(self._code, start, end):
                strings = re.finditer(_STRING, self._source(start, end), re.DOTALL)
                text = "".join(string[0].partition('"')[2][:-1] for string in strings)
                template.append(re.sub(r"\\(.)", lambda m: "\n" if m[1] == "n" else " ", text))
            else:
                template.append(None)
        return template
