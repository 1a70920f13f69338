"""Run the tests that TVM's later commits added or changed, on an earlier release."""

import ast
import json
import re
import tempfile
from pathlib import Path

from benchmarks.added_tests import Worker, added_tests, without_other_tests
from kb.atlas.build.git import as_text, git

_WRONG_RESULT = re.compile(r"numpy/testing|Not equal to tolerance")
_OTHER_IR = re.compile(r"assert_structural_equal|StructuralEqual check failed")
_NOT_ON_THIS_MACHINE = re.compile(r"tests/python/(ci|disco|nightly|.*/(adreno|test_hexagon))/")
_MAY_REACH_OUT = re.compile(r"rpc|socket|download|urllib|tracker|pretrained|tune_", re.IGNORECASE)


def part_of(pr: int) -> str:
    """Return the part to which a pull request's logs go."""
    split = json.loads(Path(__file__).with_name("held_out.json").read_text())["regressions"]
    return "open" if pr % split["pull_requests_divisible_by"] else "held-out"


def outcome_of(outcome: str, log: str) -> str:
    """Return a log's folder. A test's own comparison is no failure that a user would see."""
    if outcome != "raised":
        return outcome
    if _WRONG_RESULT.search(log):
        return "wrong"
    if _OTHER_IR.search(log):
        return "other-ir"
    return "raised" if "/tvm/" in log else "stopped-in-the-test"


def without_unused_imports(source: str) -> str:
    """Blank the imports that only the file's other tests used, since the release may lack them."""
    tree, rows = ast.parse(source), source.split("\n")
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    used |= {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    for node in tree.body:
        if isinstance(node, ast.Import | ast.ImportFrom):
            if getattr(node, "module", "") == "__future__":
                continue
            kept = used | {"*"}
            node.names = [n for n in node.names if (n.asname or n.name).split(".")[0] in kept]
            place = slice(node.lineno - 1, node.end_lineno)
            rows[place] = [ast.unparse(node) if node.names else ""] + [""] * len(rows[place][1:])
    return "\n".join(rows)


def may_reach_out(path: str, source: str) -> bool:
    """Say whether a test file's code speaks of a download, a socket, tuning or another machine."""
    code = ast.unparse(ast.parse(source))
    return bool(_NOT_ON_THIS_MACHINE.match(path) or _MAY_REACH_OUT.search(code))


def _is_a_fix(checkout: Path, commit: str) -> bool:
    subject = as_text(git(checkout, "log", "-1", "--format=%s", commit))
    return bool(re.search("fix|bug", subject, re.IGNORECASE))


def main(python: str, checkout: Path, folder: Path, until: str, only_fixes: bool) -> None:
    """Write `<part>/<outcome>/<pull request>-<release>-<file>-<n>.log` for each test that runs."""
    worker = Worker(python)
    done = {path.stem.rpartition("-")[0] for path in folder.glob("*/*/*.log")}
    with tempfile.TemporaryDirectory() as temporary:
        file = Path(temporary, "test_it.py")
        for pr, commit, path, tests in list(added_tests(checkout, worker.release, until))[::-1]:
            case = f"{pr}-{worker.release}-{Path(path).stem}"
            if case in done or (only_fixes and not _is_a_fix(checkout, commit)):
                continue
            source = as_text(git(checkout, "show", f"{commit}:{path}"))
            try:
                source = without_unused_imports(without_other_tests(source, tests))
            except SyntaxError:  # The test is for a newer Python.
                continue
            if may_reach_out(path, source):
                continue
            file.write_text(source)
            nothing = {"test": " ".join(tests), "outcome": "not-run", "log": ""}
            for number, ran in enumerate(worker.run(file, tests) or [nothing]):
                place = folder / part_of(pr) / outcome_of(ran["outcome"], ran["log"])
                place.mkdir(parents=True, exist_ok=True)
                (place / f"{case}-{number}.log").write_text(f"{ran['test']}\n{ran['log']}")
