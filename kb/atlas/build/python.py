"""Outline Python and Cython: functions, a checksum for each line, and what they raise.

Functions are found by indentation, and only the statements that raise are parsed. That also reads
Cython and old syntax, and is several times faster than parsing every version of every file.
"""

import ast
import re
import warnings
from collections.abc import Iterator
from functools import lru_cache

from kb.atlas import digests
from kb.atlas.build.outline import (
    FunctionBody,
    FunctionPart,
    RaiseSite,
    Template,
    code_digest,
    message,
)

_TEXT = re.compile(
    r'#[^\n]*|"""[^"\\]*(?:(?:\\.|"(?!""))[^"\\]*)*"""'
    r"|'''[^'\\]*(?:(?:\\.|'(?!''))[^'\\]*)*'''"
    r'|"[^"\\\n]*(?:\\.[^"\\\n]*)*"'
    r"|'[^'\\\n]*(?:\\.[^'\\\n]*)*'",
    re.DOTALL,
)
_SCOPE = re.compile(
    r"\n( *)(?:(?:async )?def (\w+)|(?:cdef )?class (\w+)"
    r"|cp?def [\w *.]*?(\w+)\([^()]*\)[^\n:=()]*:)"
)
_RAISES = re.compile(
    r"\s*(?:(?:raise|assert)\b|[\w.]*(?:[._]error|\.(?:warn(?:ing)?|critical|fatal|exception))\("
    r"|return [\w.]*error_response\()"
)
_INITIALISES = re.compile(r"\s*super\(.*\)\.__init__\(")
_GENERATED = re.compile(r'(?:printf\([^"]*|<< *|raise \w+\(f?)"((?:Failed|Error)\b[^"]*)"')
"""A message in a string that holds the code which the project generates."""
_PERCENT = re.compile(r"%(?:\(\w+\))?[-#0 +]*[\d.*]*[a-z]")
_FIELD = re.compile(r"\{[^{}]*\}")
_DEEP = " " * 80
_MOST_STATEMENT_LINES = 60


def outline(source: str) -> list[FunctionPart]:
    """Cut a file into parts that each belong to one function, class or the module."""
    masked = "\n" + _TEXT.sub(_blank, source)
    raw, code = source.split("\n"), masked.split("\n")[1:]
    edges = [*_edges(masked), (len(raw), "")]
    parts = []
    start, name = 0, ""
    for end, following in edges:
        filled = [at for at in range(start, end) if code[at].strip(' "')]
        if filled:
            filled += (at for at in range(filled[-1], end) if _GENERATED.search(raw[at]))
            lines = slice(filled[0], filled[-1] + 1)
            is_error = name.endswith(("Error.__init__", "Exception.__init__"))
            body = _body("\n".join(raw[lines]), "\n".join(code[lines]), is_error)
            parts.append(FunctionPart(name, filled[0] + 1, body))
        start, name = end, following
    return parts


def _blank(found: re.Match[str]) -> str:
    """Drop a comment, or a string's text, but keep the lines where they are."""
    text = found[0]
    if text[0] == "#":
        return ""
    breaks = text.count("\n")
    return '""' + "\n" * breaks + _DEEP if breaks else '""'


@lru_cache
def _dedent(indent: int) -> re.Pattern[str]:
    return re.compile(rf"\n {{0,{indent}}}[^\s)\]}}]")


def _edges(masked: str) -> Iterator[tuple[int, str]]:
    """Yield each line, from 0, at which another scope takes over, and that scope's name."""
    changes: list[tuple[int, str]] = []
    scopes: list[tuple[int, str]] = [(len(masked) + 1, "")]

    def close(before: int) -> None:
        while scopes[-1][0] <= before:
            changes.append((scopes.pop()[0], scopes[-1][1]))

    for found in _SCOPE.finditer(masked):
        close(found.start())
        after = _dedent(len(found[1])).search(masked, found.end())
        name = ".".join(filter(None, (scopes[-1][1], *found.groups()[1:])))
        scopes.append((min(after.start() if after else len(masked), scopes[-1][0]), name))
        changes.append((found.start(), name))
    close(len(masked))
    line = counted = 0
    for offset, name in changes:
        line += masked.count("\n", counted, offset)
        counted = offset
        yield line, name


@lru_cache(4096)
def _body(text: str, masked: str, makes_error: bool) -> FunctionBody:
    raw, code = text.split("\n"), masked.split("\n")
    checksums = (
        digests.of_line(line) if kept.strip(' "') else digests.NO_CODE
        for line, kept in zip(raw, code, strict=True)
    )
    reader = _PythonStatements(raw, code)
    sites: list[RaiseSite] = []
    for at, line in enumerate(code):
        if _RAISES.match(line) or (makes_error and _INITIALISES.match(line)):
            sites += reader.sites(at)
        elif not line and raw[at].lstrip()[:1] != "#" and (found := _GENERATED.search(raw[at])):
            template = _split(_split([found[1].replace("\\n", "\n")], _PERCENT), _FIELD)
            sites.append(RaiseSite(at, at, message(template)))
    coded = "".join(line for line, kept in zip(raw, code, strict=True) if kept.strip(' "'))
    return FunctionBody(len(raw), "".join(checksums), tuple(sites), code_digest(coded))


class _PythonStatements:
    """Reads the messages of one function."""

    def __init__(self, raw: list[str], code: list[str]) -> None:
        self._raw, self._code = raw, code

    def _parse(self, start: int) -> tuple[ast.stmt | None, int]:
        """Return the statement that begins on a line, and its last line."""
        depth = 0
        for end in range(start, min(start + _MOST_STATEMENT_LINES, len(self._code))):
            line = self._code[end]
            depth += sum(map(line.count, "([{")) - sum(map(line.count, ")]}"))
            if depth <= 0 and not line.endswith("\\"):
                try:
                    with warnings.catch_warnings(action="ignore"):
                        text = "\n".join(self._raw[start : end + 1]).lstrip()
                        return ast.parse(text).body[0], end
                except (SyntaxError, ValueError):
                    continue  # A string may run on.
        return None, start

    def sites(self, at: int) -> Iterator[RaiseSite]:
        statement, end = self._parse(at)
        printed: ast.expr | None = None
        match statement:
            case ast.Assert(test=test, msg=None):  # People quote its code, since it prints nothing.
                code = f"assert {ast.unparse(test)}"
                is_telling = len(digests.letters(code)) >= digests.OPENING
                yield RaiseSite(at, end, message([], code if is_telling else None))
                return
            case ast.Assert(msg=value) | ast.Raise(exc=value) | ast.Expr(value=value):
                printed = value
            case ast.Return(value=value):
                printed = value
        options = [printed] if printed else []
        if isinstance(printed, ast.Call) and not isinstance(statement, ast.Assert):
            named = (each.value for each in printed.keywords if each.arg in ("msg", "message"))
            options = [*printed.args, *named]
        templates = (self._template(option, at) for option in options)
        template = next(filter(any, templates), [])
        if isinstance(statement, ast.Expr) and len(options) > 1:  # A logger fills in the values.
            template = _split(template, _PERCENT)
        yield RaiseSite(at, end, message(template))
        for name in (option.id for option in options if isinstance(option, ast.Name)):
            for line, added in self._assignments(name, at):
                if isinstance(added, ast.AugAssign):  # It may be one branch of several.
                    more = message(self._template(added.value, line), opens=False)
                    yield from [RaiseSite(at, end, more)] if more.pieces else []

    def _assignments(self, name: str, below: int) -> Iterator[tuple[int, ast.stmt | None]]:
        """Yield the statements that build a variable, from the last back to its first value."""
        for at in reversed(range(below)):
            if found := re.match(rf"\s*{name} (\+?)= ", self._code[at]):
                yield at, self._parse(at)[0]
                if not found[1]:
                    return

    def _template(self, node: ast.expr, at: int) -> Template:
        match node:
            case ast.Constant(value=str(text)):
                return [text]
            case ast.JoinedStr(values=values):
                return [part for value in values for part in self._template(value, at)]
            case ast.BinOp(left=left, op=ast.Add(), right=right):
                return self._template(left, at) + self._template(right, at)
            case ast.BinOp(left=left, op=ast.Mod()):
                return _split(self._template(left, at), _PERCENT)
            case ast.Call(func=ast.Attribute(value=value, attr="format")):
                return _split(self._template(value, at), _FIELD)
            case ast.Name(id=name):
                for line, statement in self._assignments(name, at):
                    if isinstance(statement, ast.Assign) and re.search("msg|message|err", name):
                        return [*self._template(statement.value, line), None]
        return [None]


def _split(template: Template, value: re.Pattern[str]) -> Template:
    parts: Template = []
    for part in template:
        for position, text in enumerate(value.split(part) if part else [part]):
            parts += [None, text] if position else [text]
    return parts
