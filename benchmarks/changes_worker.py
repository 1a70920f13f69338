"""Run tests in a release's own interpreter, for `benchmarks.added_tests`.

Prints the release, then reads `[file, tests]` as a line of JSON, and answers with a line of each
test's outcome. TVM is imported once, and each file runs in a fork, so that a crash ends only that
one.
"""

import contextlib
import gc
import importlib
import json
import os
import resource
import signal
import sys
import traceback
from pathlib import Path
from typing import Any

import pytest
import tvm

_SECONDS = 12
_PRELOADED = ("tvm.relax", "tvm.script", "tvm.testing", "onnx", "onnxruntime", "torch._dynamo")
_CRASHES = (signal.SIGSEGV, signal.SIGABRT, signal.SIGFPE, signal.SIGBUS, signal.SIGILL)


class _Recorder:
    """Writes each test's outcome as a script would have printed it, without the test's frames."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._printed, self._running = file.with_suffix(".printed"), file.with_suffix(".running")
        self.outcomes = file.with_suffix(".outcomes")
        for path in (self.outcomes, self._printed, self._running):
            path.write_text("")

    def pytest_runtest_setup(self, item: Any) -> None:
        self._running.write_text(item.nodeid.partition("::")[2])
        with self._printed.open("w") as printed:
            os.dup2(printed.fileno(), 2)

    def pytest_runtest_makereport(self, call: Any) -> None:
        if call.when != "call":
            return
        if not call.excinfo:
            self.record("passed")
            return
        error = traceback.TracebackException.from_exception(call.excinfo.value)
        own = [at for at, frame in enumerate(error.stack) if frame.filename == str(self._file)]
        if isinstance(call.excinfo.value, Exception) and own and error.stack[own[-1] + 1 :]:
            del error.stack[: own[-1] + 1]
            self.record("raised", "".join(error.format()))
        else:
            self.record("stopped-in-the-test", "".join(error.format_exception_only()))

    def record(self, outcome: str, last_words: str = "") -> None:
        """Add the outcome of the test that is running."""
        log = self._printed.read_text(errors="replace")[-20_000:] + last_words
        row = {"test": self._running.read_text(), "outcome": outcome, "log": log}
        with self.outcomes.open("a") as outcomes:
            print(json.dumps(row), file=outcomes)


def _run(file: Path, tests: list[str]) -> list[Any]:
    recorder = _Recorder(file)
    if not (child := os.fork()):
        resource.setrlimit(resource.RLIMIT_CPU, (_SECONDS, _SECONDS))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        os.chdir(file.parent)
        for stream in (0, 1, 2):
            os.dup2(os.open(os.devnull, os.O_RDWR), stream)
        options = ["--assert=plain", "--tb=no", "--maxfail=4", "--capture=no"]
        options += ["-p", "no:cacheprovider", "-p", "no:faulthandler"]
        pytest.main([*options, *(f"{file}::{test}" for test in tests)], [recorder])
        os._exit(0)
    if (number := -os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) in _CRASHES:
        recorder.record("died", f"{signal.strsignal(number)}\n")
    return [json.loads(line) for line in recorder.outcomes.read_text().splitlines()]


def _add_later_names() -> None:
    """Give a release that has Relay the later names of a few things that most tests use."""
    tvm.compile, tvm.runtime.tensor = _compile, tvm.nd.array
    tvm.tirx = tvm.s_tir = sys.modules["tvm.tirx"] = tvm.tir
    tvm.script.tirx = tvm.script.tir
    tvm.script.tir.sblock = tvm.script.tir.block


def _compile(module: Any, target: Any = None) -> Any:
    functions = module.functions.values() if isinstance(module, tvm.IRModule) else []
    is_relax = any(isinstance(function, tvm.relax.Function) for function in functions)
    return (tvm.relax.build if is_relax else tvm.build)(module, target=target)


def _warm_up() -> None:
    """Do once what takes seconds the first time: reading TVM's symbols, and PyTorch's export."""
    with contextlib.suppress(Exception):
        tvm.ir.Op.get("no such operator")
    if torch := sys.modules.get("torch"):
        torch.export.export(torch.nn.ReLU(), (torch.ones(2),)).run_decompositions()
    gc.freeze()


if __name__ == "__main__":
    for name in _PRELOADED:
        with contextlib.suppress(ImportError):
            importlib.import_module(name)
    if not hasattr(tvm, "compile"):
        _add_later_names()
    _warm_up()
    print(json.dumps(tvm.__version__), flush=True)
    for request in sys.stdin:
        name, names = json.loads(request)
        print(json.dumps(_run(Path(name), names)), flush=True)
