"""The entries nearest to a text, and the texts that stand for an entry in that search."""

import math
import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from indexer import Item, ModelUnavailableError, Neighbour, Query, Searcher, SearchWeights
from kb import cache
from kb.catalog.catalog import Catalog
from kb.errors import InputError
from kb.model.entry import Entry
from kb.text import PLACEHOLDER, lead

# `benchmarks.weights` fits the weights, and `benchmarks.floors` shows what each floor offers.
LOGS = SearchWeights(0.3, 0.2, 0.32, 0.12, 0.06, floor=0.4, floor_without_meaning=0.47, lead=0.22)
QUESTIONS = SearchWeights(0.32, 0.08, 0.37, 0.13, 0.1, floor=0.29, floor_without_meaning=0.27)
_SHORT_PROSE, _LONG_PROSE = 300, 2400
"""In characters. Nearly every entry's symptom, cause and fix together lie between these."""
_SENTENCE_END = re.compile(r"(?<=[.?])\s+(?=[A-Z`])")


class Nearest:
    """Searches one catalogue by meaning and keywords."""

    def __init__(
        self,
        catalog: Catalog,
        model: str | None,
        notify: Callable[[str], None],
        *,
        keywords_only: bool = False,
    ) -> None:
        def items() -> list[Item]:
            return list(map(texts_of, catalog.entries))

        self.weights = LOGS, QUESTIONS
        self.searcher = Searcher(
            items, catalog.fingerprint, cache, model, notify, keywords_only=keywords_only
        )
        self._catalog = catalog

    def search(self, query: Query, *, is_question: bool) -> Iterator[tuple[Entry, Neighbour]]:
        """Yield the entries, nearest first."""
        try:
            for neighbour in self.searcher.search(query, self.weights[is_question]):
                yield self._catalog[neighbour.place], neighbour
        except ModelUnavailableError as error:
            raise InputError(str(error)) from error


def texts_of(entry: Entry) -> Item:
    """Return an entry as people describe it and as TVM prints it."""
    places = filter(None, (*entry.root_cause.frames, entry.root_cause.reporter))
    names = " ".join(f"{place.function} {place.file.rpartition('/')[2]}" for place in places)
    reported = [each.title for each in entry.references if each.kind == "report"]
    reported += (*entry.examples, *entry.asks)
    messages = dict.fromkeys(PLACEHOLDER.sub("", s.message) for s in entry.signatures if s.message)
    short = [
        entry.title,
        f"{entry.title}\n{lead(entry.cause)}\n{names}",
        *_SENTENCE_END.split(" ".join(entry.symptom.split())),
        *reported,
        *messages,
    ]
    # BM25 counts words, so what says most of the entry stands in its whole text twice.
    twice = [entry.title, entry.symptom, entry.id, entry.project, entry.area] * 2
    twice += (lead(entry.cause), lead(entry.fix), *entry.asks)
    prose = [entry.cause, entry.fix, entry.tell_apart or "", *(c.cause for c in entry.causes)]
    printed = [*messages, *_conditions(entry)]
    whole = " ".join([*twice, *prose, names, *entry.tags, *entry.hints, *reported, *printed])
    phrases = [
        (*PLACEHOLDER.split("{gap}".join([message, s.check or "", *s.also]))[::2], *s.frames)
        for s in entry.signatures
        for message, _ in s.templates()
    ]
    return Item(list(dict.fromkeys(filter(str.strip, short))), whole, phrases, _prior(entry))


def _conditions(entry: Entry) -> Iterable[str]:
    """Return what the signatures ask of a log beside its message, each once."""
    return dict.fromkeys(
        PLACEHOLDER.sub("", text)
        for s in entry.signatures
        for text in (s.check or "", *chain(*s.where.values()), *s.also, *s.frames)
    )


def _prior(entry: Entry) -> float:
    """Guess how often an entry is sought. One with much to say covers more people's cases."""
    length = min(max(len(entry.symptom + entry.cause + entry.fix), _SHORT_PROSE), _LONG_PROSE)
    breadth = math.log(length / _SHORT_PROSE, _LONG_PROSE / _SHORT_PROSE)
    return (2 * breadth + (entry.frequency == "common")) / 3
