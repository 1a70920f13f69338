"""The items nearest to a text, by meaning and by keywords."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cached_property
from importlib.util import find_spec
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple, Protocol, Self

from indexer.errors import ModelUnavailableError
from indexer.fusion import Scores, SearchWeights, best_of_each, ranked
from indexer.keywords import CoverageIndex, KeywordIndex, PhraseIndex

if TYPE_CHECKING:
    from indexer.models import Model
    from indexer.store import VectorStore

_KEPT = 8
_SHIPPED = "shipped"
_TEXTS_BY_MEANING = 3
"""How many of an item's texts count. One alone is too often near a query by chance."""
_FORMAT = 3
"""Of a stored `VectorStore`. Indexes of another format must be kept apart."""
_WORDS_FORMAT = 2
"""Of stored keyword indexes. It is part of their key, since a cache outlives an upgrade."""


class Item(NamedTuple):
    """The texts that stand for one thing that can be found."""

    short: list[str]
    """Each is compared with a query on its own, and the best count."""
    whole: str
    phrases: Sequence[Sequence[str]] = ()
    """What a query may quote, each in pieces between which it may have anything."""
    prior: float = 0.0
    """From 0 to 1: how likely it is to be sought, whatever the query."""


class Query(NamedTuple):
    """What is sought."""

    text: str
    around: str = ""
    """More text, in which only the items' phrases are looked for."""


class Neighbour(NamedTuple):
    """An item near a text, by its place among the items."""

    place: int
    score: float
    close: bool
    evidence: tuple[str, ...]


class Cache(Protocol):
    """Where indexes are kept between runs. It may lose anything."""

    def read(self, kind: str, key: str) -> memoryview | None:
        """Return what was written under a key."""

    def keys(self, kind: str) -> list[str]:
        """Return the keys of one kind, newest first."""

    def write(self, kind: str, key: str, data: bytes, *, kept: int | None = None) -> bool:
        """Store data, and say whether that worked."""

    def ship(self, kind: str, key: str, data: bytes) -> bool:
        """Store data where every user's `read` finds it, and say whether that worked."""

    def turn(self, kind: str) -> AbstractContextManager[None]:
        """Wait until no other process is building files of this kind."""


def _digest(text: str) -> str:
    import hashlib  # Late, since it loads OpenSSL, and a searcher is often made but never used.

    return hashlib.sha256(text.encode()).hexdigest()


class _KeywordIndexes(NamedTuple):
    """All that a search needs of the items' texts, short of their vectors."""

    digest: str
    """Of the short texts, under which their vectors are kept."""
    bounds: list[int]
    """Where each item's short texts begin, and where the last one's end."""
    phrase_bounds: list[int]
    priors: list[float]
    short: KeywordIndex
    whole: CoverageIndex
    phrases: PhraseIndex

    @classmethod
    def build(cls, items: Sequence[Item]) -> Self:
        texts = [text for item in items for text in item.short]
        return cls(
            _digest("\0".join(texts)),
            [0, *accumulate(len(item.short) for item in items)],
            [0, *accumulate(len(item.phrases) for item in items)],
            [item.prior for item in items],
            KeywordIndex.build(texts),
            CoverageIndex.build([item.whole for item in items]),
            PhraseIndex.build([phrase for item in items for phrase in item.phrases]),
        )

    def to_bytes(self) -> bytes:
        parts = [index.to_bytes() for index in (self.short, self.whole, self.phrases)]
        facts = self.digest, self.bounds, self.phrase_bounds, self.priors
        header = json.dumps([*facts, *accumulate(map(len, parts[:2]))]).encode()
        return b"".join([header, b"\n", *parts])

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        header, _, body = data.partition(b"\n")
        digest, bounds, phrase_bounds, priors, first, second = json.loads(header)
        short = KeywordIndex.from_bytes(body[:first])
        whole = CoverageIndex.from_bytes(body[first:second])
        phrases = PhraseIndex.from_bytes(body[second:])
        return cls(digest, bounds, phrase_bounds, priors, short, whole, phrases)


class Searcher:
    """Searches one list of items. They, the model and the indexes are loaded on first need.

    `fingerprint` returns a text that changes with the items, or None if there is none to be had.
    """

    def __init__(
        self,
        items: Callable[[], Sequence[Item]],
        fingerprint: Callable[[], str | None],
        cache: Cache,
        model: str | None,
        notify: Callable[[str], None],
        *,
        keywords_only: bool = False,
    ) -> None:
        self._items, self._fingerprint, self._cache = items, fingerprint, cache
        self._name, self._notify, self._keywords_only = model, notify, keywords_only

    @property
    def _words_key(self) -> str | None:
        fingerprint = self._fingerprint()
        named = f"{_WORDS_FORMAT} {fingerprint}"
        return fingerprint and _digest(named)

    @cached_property
    def _words(self) -> _KeywordIndexes:
        key = self._words_key
        if key and (stored := self._cache.read("words", key)):
            return _KeywordIndexes.from_bytes(bytes(stored))
        words = _KeywordIndexes.build(self._items())
        if key:
            self._cache.write("words", key, words.to_bytes(), kept=_KEPT)
        return words

    @cached_property
    def model(self) -> "Model":
        """The embedding model."""
        from indexer.models import open_model

        return open_model(self._name, self._notify)

    @cached_property
    def _store(self) -> "VectorStore":
        if not find_spec("faiss"):  # Before a model is fetched for nothing.
            raise ModelUnavailableError("FAISS is not installed")
        self.model.querier()  # On macOS, torch crashes if FAISS was loaded before it.
        if store := self._current():
            return store
        with self._cache.turn(self._kind):
            # Few texts are new, and torch would take longer to load than they take to embed.
            light = replace(self.model, builder=self.model.querier)
            return self._current() or self._build(light)[0]

    def _current(self) -> "VectorStore | None":
        """Return a stored index of exactly these texts."""
        stores = self._stored(self._words.digest, _SHIPPED)
        return next((store for store in stores if store.key == self._words.digest), None)

    def _stored(self, *keys: str) -> Iterator["VectorStore"]:
        from indexer.store import VectorStore

        for key in keys:
            if stored := self._cache.read(self._kind, key):
                yield VectorStore.from_bytes(stored, self.model.identity)

    @property
    def _kind(self) -> str:
        return f"index-{_FORMAT}-{_digest(self.model.identity)[:16]}"

    def build(self) -> tuple["VectorStore", bool]:
        """Embed the texts that no stored index has. Return the index, and whether it is saved."""
        self.model.builder()  # Before FAISS, as above.
        return self._build(self.model)

    def _build(self, model: "Model") -> tuple["VectorStore", bool]:
        from indexer.store import VectorStore

        kind, key = self._kind, self._words.digest
        earlier = self._stored(*self._cache.keys(kind)[:1], _SHIPPED)
        texts = [text for item in self._items() for text in item.short]
        store = VectorStore.build(texts, model, *earlier, key=key)
        return store, self._cache.write(kind, key, store.to_bytes(), kept=_KEPT)

    def ship_words(self) -> bool:
        """Put the keyword indexes where every user finds them, and say whether that worked."""
        key = self._words_key
        return bool(key and self._cache.ship("words", key, self._words.to_bytes()))

    def ship_vectors(self) -> bool:
        """Put the vectors where every user finds them, and say whether that worked."""
        return self._cache.ship(self._kind, _SHIPPED, self.build()[0].to_bytes())

    def _meaning(self, text: str) -> list[float]:
        if self._keywords_only:
            return []
        try:
            cosines = self._store.scores(text, self.model)
            return best_of_each(cosines, self._words.bounds, _TEXTS_BY_MEANING)
        except (ModelUnavailableError, ImportError) as error:
            if self._name:  # A model that was asked for by name is not silently left out.
                raise ModelUnavailableError(str(error)) from error
            self._keywords_only = True
            reason = " ".join(str(error).split())[:300]
            self._notify(f"Searching by signatures and keywords only: {reason}.")
            return []

    def scores(self, query: Query) -> Scores:
        """Return the scores of a query, before they are weighted."""
        words, text = self._words, query.text
        keywords = best_of_each(words.short.scores(text), words.bounds)
        phrases = best_of_each(words.phrases.scores("\n".join(query)), words.phrase_bounds)
        coverage = words.whole.scores(text)
        return Scores(self._meaning(text), keywords, coverage, phrases, words.priors)

    def search(self, query: Query, weights: SearchWeights) -> Iterator[Neighbour]:
        """Yield the items, nearest first."""
        scores = self.scores(query)
        for place, score, close in ranked(scores, weights):
            shared = self._words.whole.shared(query.text, place)
            evidence = (
                *([f"meaning: similarity {scores.meaning[place]:.2f}"] if scores.meaning else []),
                *([f"keywords: {', '.join(shared[:6])}"] if shared else []),
            )
            if evidence:
                yield Neighbour(place, score, close, evidence)
