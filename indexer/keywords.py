"""Keyword search that understands identifiers.

Each score lies between 0 and 1 for every query, unlike plain BM25's, so it can be added to an
embedding's similarity and held against a fixed floor.
"""

import json
import math
import re
from array import array
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Self

_IDENTIFIER = re.compile(r"[A-Za-z_]\w*")
_PART = re.compile(r"[A-Z]+(?![a-z])\d*|[A-Z]?[a-z]+(?:\d+d\b|\d*)")
_WORD = re.compile(r"[a-z0-9]+")
_SUFFIX = re.compile(r"(?<=[a-z]{3})(?:(?:(?<=n)n|(?<=p)p|(?<=t)t)?(?:ing|ed)|ation|es|e|(?<!s)s)$")
_STOP_WORD = re.compile(
    "a|an|and|are|as|at|be|but|by|can|do|does|for|from|has|have|how|i|in|is|it|its|me|my|of|on|or"
    "|so|that|the|then|this|to|was|what|when|which|why|with|you|your"
)
_SATURATION = 0.5
"""BM25's k1. Its b is 0, since an item with a long text is no less likely to be the one."""
_RARITY_POWER = 0.7
"""Below 1, since a rare word in a query is often only the name of the asker's model or file."""
_QUOTED_SHARE = 0.6
"""Less of a phrase than this is in many a query by chance."""


@lru_cache(2**15)
def _identifier_terms(identifier: str) -> list[tuple[str, str]]:
    parts = _PART.findall(identifier)
    whole = [("".join(parts).lower(), identifier)] if len(parts) > 1 else []
    words = (part.lower() for part in parts)
    return whole + [(_SUFFIX.sub("", w), w) for w in words if not _STOP_WORD.fullmatch(w)]


def terms(text: str) -> list[tuple[str, str]]:
    """Return each term with the word it came from: `GraphPlanMemory` whole, and in three parts."""
    return [pair for name in _IDENTIFIER.findall(text) for pair in _identifier_terms(name)]


def _counts(text: str) -> Counter[str]:
    return Counter(term for term, _ in terms(text))


def _rarity(size: int, spread: int) -> float:
    return math.log((size + 1) / (spread + 0.5))


class _Inverted:
    """For each term, the texts that have it and its weight in each.

    The terms are sorted, so that an index is ready as soon as it is read.
    """

    def __init__(
        self,
        size: int,
        terms: list[str],
        starts: "array[int]",
        texts: "array[int]",
        weights: "array[float]",
    ) -> None:
        self._size, self._terms, self._starts = size, terms, starts
        self._texts, self._weights = texts, weights

    @classmethod
    def _of(cls, weighted: Iterable[dict[str, float]]) -> Self:
        columns: dict[str, tuple[array[int], array[float]]] = {}
        size = 0
        for size, each in enumerate(weighted, 1):
            for term, weight in each.items():
                texts, weights = columns.get(term) or columns.setdefault(
                    term, (array("I"), array("f"))
                )
                texts.append(size - 1)
                weights.append(weight)
        index = cls(size, sorted(columns), array("I", [0]), array("I"), array("f"))
        for texts, weights in map(columns.__getitem__, index._terms):
            index._texts += texts
            index._weights += weights
            index._starts.append(len(index._texts))
        return index

    def _row(self, term: str) -> tuple[int, int]:
        first, last = bisect_left(self._terms, term), bisect_right(self._terms, term)
        return self._starts[first], self._starts[last]

    def _spread(self, term: str) -> int:
        start, end = self._row(term)
        return end - start

    def _rarity(self, term: str) -> float:
        return _rarity(self._size, self._spread(term))

    def _sum(self, query: dict[str, float]) -> list[float]:
        scores = [0.0] * self._size
        for term, weight in query.items():
            row = slice(*self._row(term))
            for position, other in zip(self._texts[row], self._weights[row], strict=True):
                scores[position] += weight * other
        return scores

    def shared(self, query: str, position: int) -> list[str]:
        """Return the query's words that one text has too, rarest first."""
        words = {}
        for term, word in terms(query):
            start, end = self._row(term)
            at = bisect_left(self._texts, position, start, end)
            if at < end and self._texts[at] == position:
                words[term] = word
        return [words[term] for term in sorted(words, key=self._spread)]

    def to_bytes(self) -> bytes:
        """Return the index, for this machine's cache."""
        header = json.dumps([self._size, self._terms]).encode()
        return b"".join([header, b"\n", self._starts, self._texts, self._weights])

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        """Read what `to_bytes` returned."""
        header, _, body = data.partition(b"\n")
        size, terms = json.loads(header)
        first = array("I").itemsize * (len(terms) + 1)
        second = (first + len(body)) // 2
        starts, texts = array("I", body[:first]), array("I", body[first:second])
        return cls(size, terms, starts, texts, array("f", body[second:]))


class KeywordIndex(_Inverted):
    """Scores short texts by how alike their words are: the cosine of TF-IDF weights."""

    @classmethod
    def build(cls, texts: Sequence[str]) -> Self:
        """Index some texts."""
        counts = list(map(_counts, texts))
        spread = Counter(term for each in counts for term in each)
        return cls._of(_tf_idf(each, len(texts), spread) for each in counts)

    def scores(self, query: str) -> list[float]:
        """Return the query's score against each text."""
        counts = _counts(query)
        return self._sum(_tf_idf(counts, self._size, {term: self._spread(term) for term in counts}))


def _tf_idf(counts: Counter[str], size: int, spread: dict[str, int]) -> dict[str, float]:
    weights = {
        term: (1 + math.log(count)) * math.log(1 + (size + 1) / (1 + spread[term]))
        for term, count in counts.items()
    }
    length = math.hypot(*weights.values())
    return {term: weight / length for term, weight in weights.items()}


class CoverageIndex(_Inverted):
    """Scores long texts by how much of the query they hold: BM25, as a share of its maximum."""

    @classmethod
    def build(cls, texts: Sequence[str]) -> Self:
        """Index some texts."""
        counts = map(_terms_and_spellings, texts)
        return cls._of({term: n / (n + _SATURATION) for term, n in each.items()} for each in counts)

    def scores(self, query: str) -> list[float]:
        """Return the query's score against each text."""
        rarity = {term: self._rarity(term) ** _RARITY_POWER for term in _terms_and_spellings(query)}
        total = sum(rarity.values())
        return self._sum({term: weight / total for term, weight in rarity.items()})


def _terms_and_spellings(text: str) -> Counter[str]:
    """Count each word as it is spelt too, so that `tuned` is nearer to `tuned` than to `tuning`."""
    return _counts(text) + Counter(f"={word}" for word in _WORD.findall(text.lower()))


class PhraseIndex(_Inverted):
    """Scores phrases by how much of each the query quotes, whatever else the query holds."""

    @classmethod
    def build(cls, phrases: Sequence[Sequence[str]]) -> Self:
        """Index some phrases. Each comes in pieces, between which a query may have anything."""
        parts = [
            dict.fromkeys(p for piece in each for p in _words_and_pairs(piece)) for each in phrases
        ]
        spread = Counter(part for each in parts for part in each)

        def shares(each: dict[str, None]) -> dict[str, float]:
            # As if it had one more word, so that of two phrases quoted whole the longer wins.
            total = sum(_rarity(len(parts), spread[part]) for part in ("", *each))
            return dict.fromkeys(each, 1 / total)

        return cls._of(map(shares, parts))

    def scores(self, query: str) -> list[float]:
        """Return the query's score against each phrase."""
        shares = self._sum({part: self._rarity(part) for part in _words_and_pairs(query)})
        least = _QUOTED_SHARE
        return [(share - least) / (1 - least) if share > least else 0.0 for share in shares]


def _words_and_pairs(text: str) -> list[str]:
    words = _WORD.findall(text.lower())
    return [*words, *map(" ".join, pairwise(words))]
