"""What the command would compile anew at each start, compiled once when tvm-kb is built.

Python keeps a module's bytecode, but not its regular expressions or its dataclasses' methods. With
the projects' TOML, those are half of a `known` answer's time. Each result is kept under its whole
source, so none can be stale, and what is not kept is compiled as usual. The file is part of the
package, like its code, and is read only by the version of Python that wrote it.
"""

import _sre  # type: ignore[import-not-found]
import dataclasses
import marshal
import os
import re
import sys
from collections.abc import Callable
from typing import Any

_PYTHON = f"{sys.implementation.cache_tag}-{_sre.MAGIC}-{_sre.MAXREPEAT:x}-{sys.byteorder}"
FILE = os.path.join(os.path.dirname(__file__), "shipped", f"precompiled-{_PYTHON}")
_kept: dict[object, bytes] = {}


def use() -> None:
    """Make this process take regular expressions and dataclasses' methods from the file."""
    if _kept:
        return
    try:
        with open(FILE, "rb") as file:
            _kept.update(marshal.loads(file.read()))
    except (OSError, EOFError, ValueError, TypeError):
        return
    compiler = vars(re)["_compiler"]
    compile_pattern = compiler.compile

    def pattern(source: str, flags: int = 0) -> Any:
        kept = _kept.get((source, flags))
        return _sre.compile(*marshal.loads(kept)) if kept else compile_pattern(source, flags)

    def execute(source: str, *scopes: dict[str, Any]) -> None:
        exec(marshal.loads(_kept[source]) if source in _kept else source, *scopes)

    compiler.compile = pattern
    vars(dataclasses)["exec"] = execute


def toml(text: str) -> Any:
    """Return the data of a TOML text."""
    if kept := _kept.get(("toml", text)):
        return marshal.loads(kept)
    import tomllib

    return tomllib.loads(text)


def record(work: Callable[[], object]) -> bytes:
    """Return the file's content for all that some work compiles. Call it in a process of its own.

    It relies on private parts of `re`. Where they differ it raises, and so no file is written.
    """
    import tomllib

    found: dict[object, Any] = {}
    compiler = vars(re)["_compiler"]
    compile_pattern, load_program, read_toml = compiler.compile, _sre.compile, tomllib.loads
    programs: list[tuple[Any, ...]] = []

    def program(source: str, flags: int, code: list[int], *groups: Any) -> Any:
        programs.append((source, int(flags), list(map(int, code)), *groups))
        return load_program(source, flags, code, *groups)

    def pattern(source: str, flags: int = 0) -> Any:
        compiled = compile_pattern(source, flags)
        found[source, int(flags)] = programs[-1]
        if load_program(*programs.pop()) != compiled:
            raise RuntimeError(f"this Python cannot keep the pattern {source!r}")
        return compiled

    def execute(source: str, *scopes: dict[str, Any]) -> None:
        exec(found.setdefault(source, compile(source, "<string>", "exec")), *scopes)

    def table(text: str) -> Any:
        found["toml", text] = read_toml(text)
        return read_toml(text)

    compiler.compile = pattern
    vars(_sre)["compile"], vars(dataclasses)["exec"], vars(tomllib)["loads"] = (
        program,
        execute,
        table,
    )
    work()
    return marshal.dumps({key: marshal.dumps(value) for key, value in found.items()})
