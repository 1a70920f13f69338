"""Combine the scores of several searches into one ranking of the items."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

_BACKGROUND = 6
"""The rank of the item whose score stands for what any item of the query's subject gets."""


class Scores(NamedTuple):
    """What each search gives each item. Without a model, `meaning` is empty."""

    meaning: Sequence[float]
    keywords: Sequence[float]
    coverage: Sequence[float]
    phrases: Sequence[float]
    prior: Sequence[float]


class SearchWeights(NamedTuple):
    """The weight of each search, and the scores from which an item counts as close."""

    meaning: float
    keywords: float
    coverage: float
    phrases: float
    prior: float
    floor: float
    floor_without_meaning: float
    lead: float = -1.0
    """How far it must also be ahead of the sixth item: what is like many items is like none."""


def best_of_each(scores: Sequence[float], bounds: Sequence[int], count: int = 1) -> list[float]:
    """Return the mean of each item's `count` best scores.

    Item N has the texts from `bounds[N]` to `bounds[N + 1]`. With none, its best is 0.
    """
    if count == 1:
        return [max(scores[start:end], default=0.0) for start, end in pairwise(bounds)]
    best = (sorted(scores[start:end])[-count:] for start, end in pairwise(bounds))
    return [sum(each) / len(each) for each in best]


def ranked(scores: Scores, weights: SearchWeights) -> Iterator[tuple[int, float, bool]]:
    """Yield each item's place, its weighted mean score and whether it is close, best first.

    Scores are fused, and not ranks, because a first rank does not say whether anything is close.
    """
    searches = [(getattr(weights, name), each) for name, each in scores._asdict().items() if each]
    total = sum(weight for weight, _ in searches)
    weighted = ([weight / total * score for score in each] for weight, each in searches)
    order = sorted(enumerate(map(sum, zip(*weighted, strict=True))), key=lambda pair: -pair[1])
    background = order[_BACKGROUND - 1][1] if len(order) >= _BACKGROUND else 0.0
    floor = weights.floor if scores.meaning else weights.floor_without_meaning
    for place, mean in order:
        close = mean >= max(floor, background + weights.lead)
        yield place, round(min(max(mean, 0.0), 0.99), 3), close
