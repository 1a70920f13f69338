"""Whole processes, and a warm server: `python -m benchmarks.speed PYTHON [FILE...]`.

PYTHON has tvm-kb installed from its wheel. The server gets the logs of the report files, or
else the entries' samples.
"""

import http.client
import re
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from benchmarks.processes import KNOWN, QUESTION, SEARCH, measure
from benchmarks.reports import print_table, read_reports
from indexer import hub
from indexer.models import DEFAULT
from kb import KnowledgeBase

_BASELINE = """
import sys, faiss
from sentence_transformers import SentenceTransformer
vectors = SentenceTransformer(sys.argv[1], device="cpu").encode(["if is not supported"])
index = faiss.IndexFlatIP(vectors.shape[1])
index.add(vectors)
index.search(vectors, 1)
"""
_RELATED = "TVMError: the graph executor cannot build a model that has control flow"
_SHORT = "entries/tvm-nd-removed/logs/0.27.0.post1.log"
_CLIENTS = 8
_ROUNDS = 3
_EVERY = 25


def _processes(python: str) -> None:
    model = hub.cached(DEFAULT) or hub.download(DEFAULT, print)
    search = ("-P", *SEARCH)  # So that it is the installed tvm-kb, and not this checkout.
    with tempfile.TemporaryDirectory() as folder:
        related = Path(folder, "related.log")
        related.write_text(_RELATED)
        ours = {
            "Python that imports `json` and `re`": ("-c", "import json, re"),
            "`known`, a short Python traceback": (*search, _SHORT),
            "`known`, a bug with C++ frames": (*search, KNOWN),
            "The same, with an empty cache": (*search, KNOWN),
            "`related`, a log": (*search, related),
            "The same log, with an empty cache": (*search, related),
            "`related`, a question": (*search, QUESTION),
        }
        times = measure(
            {"sentence-transformers and FAISS": ("-c", _BASELINE, model), **ours},
            runs=15,
            pythons=dict.fromkeys(ours, python),
            uncached=[name for name in ours if "empty cache" in name],
        )
    (stock, _), (bare, _), *_ = times.values()
    rows = [
        [name, f"{seconds:.3f}", f"{stock / seconds:.1f}", f"{seconds / bare:.1f}", f"{peak:.0f}"]
        for name, (seconds, peak) in times.items()
    ]
    print_table(["Process", "Seconds", "Times as fast as stock", "Times bare Python", "MiB"], rows)


def _samples(python: str) -> None:
    """Print how much `known` answers differ, on one in so many of the entries' logs."""
    logs = sorted(Path("entries").glob("*/logs/*"))[::_EVERY]
    commands = {str(log): ("-P", *SEARCH, log) for log in logs}
    commands |= {f"bare {turn}": ("-c", "import json, re") for turn in range(_ROUNDS)}
    times = measure(commands, pythons=dict.fromkeys(commands, python))
    bare = statistics.median(times.pop(f"bare {turn}")[0] for turn in range(_ROUNDS))
    ratios = [seconds / bare for seconds, _ in times.values()]
    cells = [f"{pick(ratios):.1f}" for pick in (min, statistics.median, max)]
    peak = f"{max(peak for _, peak in times.values()):.0f}"
    header = ["Sample logs", "Fewest times bare Python", "Median", "Most", "Most MiB"]
    print_table(header, [[str(len(logs)), *cells, peak]])


def _post_all(port: int, logs: list[str]) -> None:
    for log in logs:
        with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
            connection.request("POST", "/search", log.encode(), {"Content-Type": "text/plain"})
            response = connection.getresponse()
            if b'"findings"' not in response.read():
                raise SystemExit(f"the server answered {response.status}")


def _server(logs: list[str], workers: int) -> float:
    """Return how many logs a second are answered, with the clients on the same cores."""
    command = [sys.executable, "-m", "kb", "serve", "--port", "0", "--workers", str(workers)]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            port = next(int(m[1]) for line in server.stderr if (m := re.search(r":(\d+);", line)))
            with ThreadPoolExecutor(_CLIENTS) as pool:
                for rounds in (2, _ROUNDS):
                    start = time.perf_counter()
                    parts = [(logs * rounds)[at::_CLIENTS] for at in range(_CLIENTS)]
                    list(pool.map(_post_all, [port] * _CLIENTS, parts))
            return _ROUNDS * len(logs) / (time.perf_counter() - start)
        finally:
            server.terminate()


def main() -> None:
    """Print each time with its ratio to the script's, and the server's rate."""
    _processes(sys.argv[1])
    _samples(sys.argv[1])
    logs = [report.log for name in sys.argv[2:] for report in read_reports(Path(name))]
    logs = logs or [entry.logs[-1] for entry in KnowledgeBase().entries if entry.logs]
    rows = [[str(workers), f"{_server(logs, workers):.0f}"] for workers in (1, 2)]
    print_table(["`kb serve --workers`", "Logs a second"], rows)


if __name__ == "__main__":
    main()
