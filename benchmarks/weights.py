"""Fit the weights in `kb/match/nearest.py`: `python -m benchmarks.weights FILE.jsonl...`.

They make the right entries likeliest under a softmax. What an entry quotes from these very reports
is left out of the index. Give it no file of a test set.

Logs are fitted twice: as they are, and as if their entries knew only other wordings, which is when
a search needs the nearest entries. The weights in use lie between the two.
"""

import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import logsumexp

from benchmarks.reports import Report, print_table, read_reports, share
from benchmarks.systems import remembering, without_signatures
from indexer import SearchWeights
from indexer.fusion import Scores
from kb import Entry
from kb.catalog import catalog
from kb.match.nearest import LOGS, QUESTIONS
from kb.match.related import query_for
from kb.match.templates import SearchableText, find

_SHRINKAGE = 1e-4
Asked = list[tuple[Report, str]]


def _without(entry: Entry, urls: set[str | None]) -> Entry:
    references = tuple(each for each in entry.references if each.url not in urls)
    is_quoted = any(each.url in urls for each in entry.reported_logs)
    return replace(entry, references=references, examples=() if is_quoted else entry.examples)


def _reworded(entry: Entry, asked: Asked) -> Entry:
    """Drop the messages that the entry's own reports have, and the samples that have them."""

    def has(text: str, message: str | None) -> bool:
        return bool(message and find(message, SearchableText(text)))

    logs = [log for report, log in asked if entry.id in report.right]
    met = [s for s in entry.signatures if any(has(log, s.message or s.check) for log in logs)]
    examples = (x for x in entry.examples if not any(has(x, s.message or s.check) for s in met))
    signatures = (signature for signature in entry.signatures if signature not in met)
    return replace(entry, signatures=tuple(signatures), examples=tuple(examples))


def _scores(entries: list[Entry], asked: Asked, *, is_question: bool) -> np.ndarray:
    """Return a score for each text, entry and search."""
    searcher = remembering(catalog.Catalog.of(entries)).searcher
    queries = (query_for(*without_signatures(text, is_question)) for _, text in asked)
    return np.array(list(map(searcher.scores, queries))).swapaxes(1, 2)


def _fit(scores: np.ndarray, right: np.ndarray, in_use: SearchWeights) -> list[str]:
    def loss(weights: np.ndarray) -> float:
        fused = scores @ weights
        missed = logsumexp(fused, axis=1) - logsumexp(fused, axis=1, b=right)
        return missed.mean() + _SHRINKAGE * weights @ weights

    weights = minimize(loss, np.full(len(Scores._fields), 5.0), tol=1e-3).x
    order = np.argsort(-scores @ in_use[: len(weights)])
    found = np.take_along_axis(right, order, axis=1)
    shares = (share(found[:, :count].any(axis=1).sum(), len(found)) for count in (1, 3))
    return [*(f"{weight:.2f}" for weight in weights / weights.sum()), *shares]


def main() -> None:
    """Print the weights for logs and for questions, and how those in use do."""
    reports = [r for name in sys.argv[1:] for r in read_reports(Path(name)) if r.right]
    urls = {report.url for report in reports}
    entries = [_without(entry, urls) for entry in catalog.load().entries]
    logs = [(r, r.log) for r in reports if r.log and r.url]
    questions = [(r, text) for r in reports for text in (r.ask, r.title) if text]
    right, right_to_ask = (
        np.array([[entry.id in report.right for entry in entries] for report, _ in asked])
        for asked in (logs, questions)
    )
    whole = _scores(entries, logs, is_question=False)
    reworded = _scores([_reworded(entry, logs) for entry in entries], logs, is_question=False)
    rows = [
        ["Logs", *_fit(whole, right, LOGS)],
        ["Logs, reworded", *_fit(np.where(right[..., None], reworded, whole), right, LOGS)],
        [
            "Questions",
            *_fit(_scores(entries, questions, is_question=True), right_to_ask, QUESTIONS),
        ],
    ]
    print_table(["Search", *Scores._fields, "First, in use", "First three"], rows)


if __name__ == "__main__":
    main()
