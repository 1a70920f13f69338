"""`kb search`, its parts and the plain alternatives, behind one face, over the same entries."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache as once

import numpy as np
from rank_bm25 import BM25Okapi

from indexer.models import open_model
from indexer.store import VectorStore
from kb import Entry, cache
from kb.atlas import store
from kb.atlas.atlas import Atlas
from kb.catalog import catalog
from kb.diagnose import diagnose, read_paste
from kb.match.nearest import LOGS, QUESTIONS, Nearest
from kb.match.related import with_nearest
from kb.match.user_setup import UserSetup
from kb.model.diagnosis import Finding
from kb.model.failure import Paste
from kb.model.front_matter import Signature


@dataclass(frozen=True)
class Answer:
    """The first three entries, and how sure the system is."""

    ranked: Sequence[str]
    known: Sequence[str] = ()
    related: bool = False
    score: float | None = None
    """For a system that has no verdicts, and is given a threshold on this instead."""


System = Callable[[str, bool], Answer]
"""Takes a text, and whether it is a question."""


def systems() -> Iterator[tuple[str, System]]:
    """Yield each system with its name."""
    entries, atlas = catalog.load(), Atlas(store.location())
    nearest = remembering(entries)
    yield "kb search", _whole(entries, atlas, nearest)
    words = remembering(entries, keywords_only=True)
    yield "kb without a model, as in the browser", _whole(entries, atlas, words)
    yield "BM25 on raw logs", _bm25(entries.entries)
    yield "sentence-transformers and FAISS on raw logs", _embeddings(entries.entries)
    yield "kb: signatures alone", _whole(entries, atlas, None)
    yield "kb: signatures off", _nearest(nearest)
    yield "kb: signatures off, keywords alone", _nearest(nearest, meaning=0)
    no_words = dict.fromkeys(("keywords", "coverage", "phrases", "prior"), 0)
    yield "kb: signatures off, embeddings alone", _nearest(nearest, **no_words)
    yield "kb: signatures off, without phrases", _nearest(nearest, phrases=0)
    for field, name in (("signatures", "their text"), ("asks", "the ways of asking")):
        fewer = catalog.Catalog.of(_without(entry, field) for entry in entries.entries)
        yield f"kb: signatures off, {name} not indexed", _nearest(remembering(fewer))


def _without(entry: Entry, field: str) -> Entry:
    # An entry with no signature at all would be one for a wrong result, and not offered for a log.
    blank = tuple(Signature() for _ in entry.signatures[:1])
    return replace(entry, **{field: blank if field == "signatures" else ()})


def remembering(entries: catalog.Catalog, *, keywords_only: bool = False) -> Nearest:
    """Return a search for nearest entries that scores each text once."""
    nearest = Nearest(entries, None, print, keywords_only=keywords_only)
    nearest.searcher.scores = once(nearest.searcher.scores)
    return nearest


def _whole(entries: catalog.Catalog, atlas: Atlas, nearest: Nearest | None) -> System:
    def answer(text: str, is_question: bool) -> Answer:
        options = {"question": is_question, "top": 3 * is_question}
        finding = diagnose(text, entries, atlas, nearest, **options).findings[0]
        ranked, known = ([m.entry.id for m in each] for each in (finding.matches, finding.standing))
        return Answer(ranked[:3], known, finding.verdict == "related")

    return answer


_atlas = once(lambda: Atlas(store.location()))


@once
def without_signatures(text: str, is_question: bool) -> tuple[Finding, Paste]:
    """Read and locate a text as `kb search` does when no signature matches it."""
    paste, no_entries = read_paste(text), catalog.Catalog.of([])
    return diagnose(paste, no_entries, _atlas(), None, question=is_question).findings[0], paste


def nearest_to(text: str, is_question: bool, nearest: Nearest, top: int = 0) -> list[str]:
    """Return the entries that are offered with signatures off, or the `top` that can apply."""
    finding, paste = without_signatures(text, is_question)
    [found] = with_nearest([finding], paste, nearest, UserSetup(paste.releases, {}), top)
    return [match.entry.id for match in found.matches]


def _nearest(nearest: Nearest, **weights: float) -> System:
    def answer(text: str, is_question: bool) -> Answer:
        nearest.weights = LOGS._replace(**weights), QUESTIONS._replace(**weights)
        return Answer(nearest_to(text, is_question, nearest, 3))

    return answer


def _raw(entries: Sequence[Entry]) -> tuple[list[str], list[str]]:
    """Return each entry's prose and each of its logs as they are, with their owners."""
    owned = [
        (entry.id, text)
        for entry in entries
        for text in dict.fromkeys((f"{entry.title}\n{entry.symptom}\n{entry.cause}", *entry.logs))
    ]
    return [owner for owner, _ in owned], [text for _, text in owned]


def _by_score(owners: list[str], order: Sequence[int], best: float) -> Answer:
    return Answer(list(dict.fromkeys(owners[at] for at in order))[:3], score=float(best))


def _bm25(entries: Sequence[Entry]) -> System:
    owners, texts = _raw(entries)
    index = BM25Okapi([re.findall(r"\w+", text.lower()) for text in texts])

    def answer(text: str, _: bool) -> Answer:
        scores = index.get_scores(set(re.findall(r"\w+", text.lower())))
        return _by_score(owners, np.argsort(-scores)[:50], scores.max())

    return answer


def _embeddings(entries: Sequence[Entry]) -> System:
    """Search with sentence-transformers alone. The vectors are kept, since they take minutes."""
    owners, texts = _raw(entries)
    model = open_model(None, print)
    model = replace(model, querier=model.builder)
    kept = cache.read("benchmark", "raw")
    earlier = [VectorStore.from_bytes(kept, model.identity)] if kept else []
    vectors = VectorStore.build(texts, model, *earlier)
    cache.write("benchmark", "raw", vectors.to_bytes())

    def answer(text: str, _: bool) -> Answer:
        scores = np.array(vectors.scores(text, model))
        return _by_score(owners, np.argsort(-scores)[:50], scores.max())

    return answer
