"""Texts in, nearest texts out. This package knows nothing of what the texts are about.

`models` and `store` import NumPy and FAISS, so they are left for the caller to import.
"""

from indexer.errors import ModelUnavailableError
from indexer.fusion import SearchWeights
from indexer.search import Item, Neighbour, Query, Searcher

__all__ = ["Item", "ModelUnavailableError", "Neighbour", "Query", "SearchWeights", "Searcher"]
