"""Fit the weights in `kb/match/nearest.py`: `python -m benchmarks.weights FILE.jsonl...`.

They make the right entries likeliest under a softmax. What an entry quotes from these very reports
is left out of the index. Give it no file of a test set.

Logs are fitted as they are, and as if their entries knew only other wordings, which is when a
search needs the nearest entries. The second fit distrusts messages too much, since only the right
entry has lost one. So a third takes one message from every entry that has several, and searches for
it bare. The weights in use lie among the three.
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp

from benchmarks.reports import Report, print_table, read_reports, share
from benchmarks.systems import remembering, without_signatures
from indexer import Query, SearchWeights
from indexer.fusion import Scores
from kb import Entry
from kb.catalog import catalog
from kb.match.nearest import LOGS, QUESTIONS
from kb.match.related import query_for
from kb.match.templates import SearchableText, find
from kb.model.front_matter import Signature
from kb.text import PLACEHOLDER

_SHRINKAGE = 1e-4
Asked = list[tuple[Report, str]]


def _without(entry: Entry, urls: set[str | None]) -> Entry:
    references = tuple(each for each in entry.references if each.url not in urls)
    is_quoted = any(each.url in urls for each in entry.reported_logs)
    return replace(entry, references=references, examples=() if is_quoted else entry.examples)


def _has(text: str, signature: Signature) -> bool:
    message = signature.message or signature.check
    return bool(message and find(message, SearchableText(text)))


def _lacking(entry: Entry, lost: list[Signature]) -> Entry:
    """Drop some signatures, and the samples that have their messages."""
    examples = (text for text in entry.examples if not any(_has(text, s) for s in lost))
    signatures = (signature for signature in entry.signatures if signature not in lost)
    return replace(entry, signatures=tuple(signatures), examples=tuple(examples))


def _reworded(entry: Entry, asked: Asked) -> Entry:
    """Drop the messages that the entry's own reports have."""
    logs = [log for report, log in asked if entry.id in report.right]
    return _lacking(entry, [s for s in entry.signatures if any(_has(log, s) for log in logs)])


def _less_one_message(entries: list[Entry]) -> tuple[list[Entry], list[Query], np.ndarray]:
    """Take the last message from each entry that has several. Any entry that had it is right."""
    had = [list(dict.fromkeys(s.message for s in e.signatures if s.message)) for e in entries]
    taken = dict.fromkeys(messages[-1] for messages in had if len(messages) > 1)
    return (
        [_lacking(e, [s for s in e.signatures if s.message in taken]) for e in entries],
        [Query(PLACEHOLDER.sub("", message)) for message in taken],
        np.array([[message in messages for messages in had] for message in taken]),
    )


def read_asked(files: list[str]) -> tuple[list[Entry], Asked, Asked]:
    """Return the entries, less what they quote from these reports; the logs; and the questions."""
    reports = [r for name in files for r in read_reports(Path(name)) if r.right]
    urls = {report.url for report in reports}
    entries = [_without(entry, urls) for entry in catalog.load().entries]
    logs = [(r, r.log) for r in reports if r.log and r.url]
    return entries, logs, [(r, text) for r in reports for text in (r.ask, r.title) if text]


def queries_of(asked: Asked, *, is_question: bool) -> list[Query]:
    """Return what is sought for each text when no signature matches."""
    return [query_for(*without_signatures(text, is_question)) for _, text in asked]


def right_of(entries: list[Entry], asked: Asked) -> np.ndarray:
    """Say for each text and entry whether the entry is right."""
    return np.array([[entry.id in report.right for entry in entries] for report, _ in asked])


def fit(scores: np.ndarray, right: np.ndarray) -> np.ndarray:
    """Return the best weights for the scores of each text, entry and search. Their sum is 1."""

    def loss(weights: np.ndarray) -> float:
        fused = scores @ weights
        missed = logsumexp(fused, axis=1) - logsumexp(fused, axis=1, b=right)
        return missed.mean() + _SHRINKAGE * weights @ weights

    weights = minimize(loss, np.full(scores.shape[-1], 5.0), tol=1e-3).x
    return weights / weights.sum()


def found_within(count: int, fused: np.ndarray, right: np.ndarray) -> str:
    """Return for how many texts a right entry is among the first `count`."""
    first = np.take_along_axis(right, np.argsort(-fused)[:, :count], axis=1)
    return share(first.any(axis=1).sum(), len(first))


def _scores(entries: list[Entry], queries: list[Query]) -> np.ndarray:
    searcher = remembering(catalog.Catalog.of(entries)).searcher
    return np.array(list(map(searcher.scores, queries))).swapaxes(1, 2)


def _row(scores: np.ndarray, right: np.ndarray, in_use: SearchWeights) -> list[str]:
    fused = scores @ in_use[: len(Scores._fields)]
    fitted = (f"{weight:.2f}" for weight in fit(scores, right))
    return [*fitted, *(found_within(count, fused, right) for count in (1, 3))]


def main() -> None:
    """Print the weights for logs and for questions, and how those in use do."""
    entries, logs, questions = read_asked(sys.argv[1:])
    right, queries = right_of(entries, logs), queries_of(logs, is_question=False)
    whole = _scores(entries, queries)
    reworded = _scores([_reworded(entry, logs) for entry in entries], queries)
    asked = _scores(entries, queries_of(questions, is_question=True))
    fewer, messages, owners = _less_one_message(entries)
    rows = [
        ["Logs", *_row(whole, right, LOGS)],
        ["Logs, reworded", *_row(np.where(right[..., None], reworded, whole), right, LOGS)],
        ["Messages left out", *_row(_scores(fewer, messages), owners, LOGS)],
        ["Questions", *_row(asked, right_of(entries, questions), QUESTIONS)],
    ]
    print_table(["Search", *Scores._fields, "First, as in use", "First three"], rows)


if __name__ == "__main__":
    main()
