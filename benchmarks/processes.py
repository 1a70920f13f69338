"""Time whole processes."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Container, Mapping, Sequence

SEARCH = ("-m", "kb", "search")
KNOWN = "entries/graph-executor-if/logs/0.13.0.log"
QUESTION = "the graph executor cannot build my model with a branch"
# A child's peak starts from its parent's, so a small process does the waiting.
_WAITER = """
import os, subprocess, sys, time
start = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(os.waitstatus_to_exitcode(status), time.perf_counter() - start, usage.ru_maxrss / 1024)
"""


def measure(
    commands: Mapping[str, Sequence[object]],
    runs: int = 5,
    pythons: Mapping[str, str] = {},
    uncached: Container[str] = (),
) -> dict[str, tuple[float, float]]:
    """Return each Python command's median seconds and peak MiB. A first round fills the caches.

    The commands take turns, in a new order each round, so that neither a busy moment of the
    machine nor the wake of a large process falls on one of them.
    Those in `pythons` run in that interpreter, and those in `uncached` with an empty cache.
    """
    found: dict[str, list[tuple[float, float]]] = {name: [] for name in commands}
    env = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}
    for turn in range(runs + 1):
        for name, arguments in random.Random(turn).sample(list(commands.items()), len(commands)):
            python = pythons.get(name, sys.executable)
            command = [sys.executable, "-S", "-c", _WAITER, python, *map(str, arguments)]
            with tempfile.TemporaryDirectory() as empty:
                cache = {"TVM_KB_CACHE": empty} if name in uncached else {}
                output = subprocess.check_output(command, env=env | cache)
            code, seconds, peak = map(float, output.split())
            if code:
                raise SystemExit(f"{name} exited with {code:g}")
            found[name].append((seconds, peak))
    return {
        name: (statistics.median(s for s, _ in each[1:]), max(peak for _, peak in each[1:]))
        for name, each in found.items()
    }
