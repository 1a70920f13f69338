"""Say for how many distinct failures of a run the right entry comes first.

`labels.json` is model-labelled. It gives each distinct failure the cases that show it, as shell
patterns of which the first to match counts, and its right entry, or null where there is none. The
cases of a label with `left_out`, which gives the reason, are not scored.

`held_out.json` lists the entries that were written or changed after held-out failures were read.
In the held-out part's figure, a failure that finds one of them counts as missed.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Collection, Iterable
from fnmatch import fnmatch
from pathlib import Path
from typing import Any, NamedTuple

from kb import KnowledgeBase

_NOT_IN_THE_TOTAL = "cpp"  # Its programs were written with their entries.


class Answer(NamedTuple):
    """What one log shows, and the entry that it was given."""

    source: str
    failure: str
    held_out: bool
    right: str | None
    found: str | None


def first_entry(knowledge: KnowledgeBase, log: Path) -> str | None:
    """Return the entry that a `known` answer for this log puts first."""
    findings = knowledge.search(log.read_text(), signatures_only=True).findings
    return findings[0].matches[0].entry.id if findings and findings[0].verdict == "known" else None


def failure_of(case: str, labels: dict[str, Any]) -> str:
    """Return the name of the failure that a case shows. A case with no label is its own failure."""
    for name, label in labels.items():
        if any(fnmatch(case, pattern) for pattern in label["cases"]):
            return name
    return case


def share(answers: Iterable[Answer], without: Collection[str] = ()) -> str:
    """Count the failures whose every log got the right entry, other than one of `without`."""
    solved: dict[tuple[str, str], bool] = defaultdict(lambda: True)
    for answer in answers:
        is_right = answer.found is not None and answer.found == answer.right
        solved[answer.source, answer.failure] &= is_right and answer.found not in without
    return f"{sum(solved.values())} of {len(solved)}"


def row(name: str, answers: list[Answer], from_held_out: Collection[str]) -> str:
    """Return a table's row. A failure that is in both parts counts once in the last column."""
    held_out = share((answer for answer in answers if answer.held_out), from_held_out)
    open_part = share(answer for answer in answers if not answer.held_out)
    return f"| {name} | {open_part} | {held_out} | {share(answers)} |"


def _answers(logs: list[Path]) -> list[Answer]:
    labels = json.loads(Path(__file__).with_name("labels.json").read_text())
    knowledge = KnowledgeBase()
    answers = []
    for log in logs:
        source, part = log.parts[-4:-2]
        failure = failure_of(log.stem, labels[source])
        label = labels[source].get(failure, {})
        if "left_out" not in label:
            found = first_entry(knowledge, log)
            answers.append(Answer(source, failure, part == "held-out", label.get("entry"), found))
    return answers


def main() -> None:
    """Print each source's shares, and each failure that is missed."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logs", type=Path, help="the folder that the runners wrote to")
    folder = parser.parse_args().logs
    logs = sorted([*folder.glob("*/*/raised/*.log"), *folder.glob("*/*/died/*.log")])
    if not logs:
        parser.error("the folder holds no failure of a run")
    answers = _answers(logs)
    split = json.loads(Path(__file__).with_name("held_out.json").read_text())
    from_held_out = split["entries_from_held_out"]
    print("| Source | Open part | Held-out part, without the entries from it | All failures |")
    print("|---|---|---|---|")
    for source in sorted({answer.source for answer in answers}):
        print(row(source, [each for each in answers if each.source == source], from_held_out))
    counted = [answer for answer in answers if answer.source != _NOT_IN_THE_TOTAL]
    print(row(f"All but {_NOT_IN_THE_TOTAL}", counted, from_held_out))
    missed = (answer for answer in answers if not answer.found or answer.found != answer.right)
    for line in sorted({f"{a.source}: {a.failure}: {a.found or 'no entry'}" for a in missed}):
        print(line)


if __name__ == "__main__":
    main()
