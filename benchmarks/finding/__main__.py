"""Run one source of failures in an interpreter that has TVM, and count the outcomes."""

import argparse
import os
import subprocess
import tempfile
from pathlib import Path

from benchmarks.finding import regressions, tutorials

ROOT = Path(__file__).parents[2]
FROM_HISTORY = ["regressions", "tutorials"]


def main() -> None:
    """Write the logs, and print how many cases of each part had each outcome."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", choices=["onnx_nodes", "models", "cpp", *FROM_HISTORY])
    parser.add_argument("python", help="an interpreter with TVM and the source's packages")
    parser.add_argument("logs", type=Path, help="a folder outside the project; a run resumes in it")
    parser.add_argument("--checkout", type=Path, help="TVM's git history, for tests and tutorials")
    parser.add_argument("--until", default="HEAD", help="the last commit whose tests are run")
    parser.add_argument("--fixes", action="store_true", help="only commits that say fix or bug")
    options = parser.parse_args()
    folder = options.logs.resolve() / options.source
    if options.source not in FROM_HISTORY:
        _run_inside(options.python, options.source, folder)
    elif not options.checkout:
        parser.error(f"{options.source} needs --checkout")
    elif options.source == "regressions":
        regressions.main(options.python, options.checkout, folder, options.until, options.fixes)
    else:
        with tempfile.TemporaryDirectory() as scripts:
            tutorials.write_mended(options.python, options.checkout, Path(scripts))
            _run_inside(options.python, "statements", folder, Path(scripts))
    for outcome in sorted(folder.glob("*/*/")):
        print(f"{outcome.relative_to(folder)}: {len(list(outcome.glob('*.log')))}")


def _run_inside(python: str, runner: str, *folders: Path) -> None:
    path = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    command = [python, "-m", f"benchmarks.finding.{runner}", *map(str, folders)]
    if code := subprocess.call(command, env={**os.environ, "PYTHONPATH": path}):
        raise SystemExit(f"The runner stopped with exit code {code}.")


if __name__ == "__main__":
    main()
