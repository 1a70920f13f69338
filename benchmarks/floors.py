"""What each floor for `related` would offer: `python -m benchmarks.floors FILE.jsonl...`.

Signatures are off. A report with an entry is also searched as if its entries were gone.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.reports import Report, print_table, read_reports, share
from benchmarks.systems import nearest_to, remembering
from indexer import Neighbour, Query, SearchWeights
from indexer.fusion import Scores, ranked
from kb import Entry
from kb.catalog import catalog
from kb.match.nearest import LOGS, QUESTIONS

_STEPS = (-0.04, 0, 0.04)


class _Trial:
    """Stands for `Nearest`, with any weights, and as if the `hidden` entries were not there."""

    def __init__(self, *, keywords_only: bool) -> None:
        entries = catalog.load()
        self._entries = entries.entries
        self._searcher = remembering(entries, keywords_only=keywords_only).searcher
        self.weights: SearchWeights = LOGS
        self.hidden: frozenset[str] = frozenset()

    def search(self, query: Query, *, is_question: bool) -> Iterator[tuple[Entry, Neighbour]]:
        places = [at for at, entry in enumerate(self._entries) if entry.id not in self.hidden]
        kept = (each and [each[at] for at in places] for each in self._searcher.scores(query))
        for at, score, close in ranked(Scores(*kept), self.weights):
            yield self._entries[places[at]], Neighbour(at, score, close, ())


def _rows(trial: _Trial, asked: list[tuple[Report, str]], is_log: bool) -> Iterator[list[str]]:
    def offered(text: str, hidden: frozenset[str] = frozenset()) -> set[str]:
        trial.hidden = hidden
        return set(nearest_to(text, not is_log, trial))

    for step in _STEPS:
        floors = QUESTIONS.floor + step, QUESTIONS.floor_without_meaning + step
        moved = QUESTIONS._replace(floor=floors[0], floor_without_meaning=floors[1])
        trial.weights = LOGS._replace(lead=LOGS.lead + step) if is_log else moved
        found = [bool(offered(text) & r.right) for r, text in asked if r.right]
        lacking = [bool(offered(text)) for r, text in asked if not r.right]
        removed = [bool(offered(text, r.right)) for r, text in asked if r.right]
        yield [f"{step:+.2f}", *(share(sum(x), len(x)) for x in (found, lacking, removed))]


def main() -> None:
    """Move the lead for logs, and the floor for questions, with and without the model."""
    reports = [r for name in sys.argv[1:] for r in read_reports(Path(name)) if r.label]
    logs = [(r, r.log) for r in reports if r.log]
    questions = [(r, r.ask or r.title) for r in reports if r.ask or r.title]
    columns = ["Right entry offered", "Offered with no entry", "With it removed"]
    for keywords_only in (False, True):
        trial = _Trial(keywords_only=keywords_only)
        suffix = ", keywords only" * keywords_only
        print_table([f"Logs{suffix}", *columns], list(_rows(trial, logs, True)))
        print_table([f"Questions{suffix}", *columns], list(_rows(trial, questions, False)))


if __name__ == "__main__":
    main()
