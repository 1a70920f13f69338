"""A FAISS index of some texts, tied to the model that embedded them."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence

import faiss
import numpy as np

from indexer.encoders import Vectors
from indexer.errors import ModelUnavailableError
from indexer.models import Model

_BATCH = 32
_NEAREST = 4096


class VectorStore:
    """Exhaustive search of 8-bit vectors, which is faster than loading the encoder."""

    def __init__(self, identity: str, digests: list[str], index: faiss.Index, key: str) -> None:
        self.identity = identity
        self.key = key
        """The builder's name for this list of texts."""
        self._digests = digests
        self._index = index

    def __len__(self) -> int:
        return len(self._digests)

    @classmethod
    def build(
        cls, texts: Sequence[str], model: Model, *earlier: VectorStore, key: str = ""
    ) -> VectorStore:
        """Embed the texts, except those whose vectors an earlier index of this model holds."""
        digests = [hashlib.sha256(text.encode()).hexdigest()[:24] for text in texts]
        vectors: dict[str, Vectors] = {}
        for store in earlier:
            if store.identity == model.identity:
                rows = np.asarray(store._index.reconstruct_n(0, len(store)), dtype=np.float32)
                vectors.update(zip(store._digests, rows, strict=True))
        missing = {d: text for d, text in zip(digests, texts, strict=True) if d not in vectors}
        vectors.update(_embed(missing, model) if missing else {})
        matrix = np.stack([vectors[digest] for digest in digests])
        index = faiss.IndexScalarQuantizer(
            matrix.shape[1], faiss.ScalarQuantizer.QT_8bit_uniform, faiss.METRIC_INNER_PRODUCT
        )
        # One range for any model, so that a reused vector is rounded only once.
        index.train(np.linspace(-1, 1, matrix.shape[1], dtype=np.float32)[np.newaxis])
        index.add(matrix)
        return cls(model.identity, digests, index, key)

    def scores(self, query: str, model: Model) -> list[float]:
        """Return the query's cosine with each text. Beyond the nearest, all get the same."""
        _require(self.identity, model.identity)
        vector = model.querier().encode([query])
        threads = faiss.omp_get_max_threads()
        faiss.omp_set_num_threads(1)  # Others would have no work, and spin long after this call.
        try:
            [found], [positions] = self._index.search(vector, min(len(self), _NEAREST))
        finally:
            faiss.omp_set_num_threads(threads)
        scores = np.full(len(self), found[-1], dtype=np.float32)
        scores[positions] = found
        return list(scores.tolist())

    def to_bytes(self) -> bytes:
        """Return a length, JSON of that length with the model and texts, and FAISS's own format."""
        facts = {"model": self.identity, "key": self.key, "texts": self._digests}
        header = json.dumps(facts).encode()
        return len(header).to_bytes(8) + header + bytes(faiss.serialize_index(self._index))

    @classmethod
    def from_bytes(cls, data: bytes | memoryview, identity: str) -> VectorStore:
        """Read what `to_bytes` returned, for use with the model that has this identity."""
        end = 8 + int.from_bytes(data[:8])
        header, body = json.loads(bytes(data[8:end])), data[end:]
        _require(header["model"], identity)
        return cls(identity, header["texts"], _read_index(body), header["key"])


def _read_index(data: bytes | memoryview) -> faiss.Index:
    """Read an index in pieces, without the copy of it that `deserialize_index` makes."""
    at = 0

    def read(size: int) -> bytes:
        nonlocal at
        at += size
        return bytes(data[at - size : at])

    reader = faiss.PyCallbackIOReader(read)  # type: ignore[attr-defined]  # Its stubs omit it.
    return faiss.read_index(reader)


def _require(built_with: str, identity: str) -> None:
    if built_with != identity:
        raise ModelUnavailableError(f"the index was built with {built_with}, not {identity}")


def _embed(texts: dict[str, str], model: Model) -> dict[str, Vectors]:
    from tqdm import tqdm

    encoder = model.builder()
    keys = sorted(texts, key=lambda key: len(texts[key]))  # Less padding in each batch.
    vectors: dict[str, Vectors] = {}
    with tqdm(total=len(keys), desc="Indexing", unit="text", disable=None, leave=False) as bar:
        for at in range(0, len(keys), _BATCH):
            batch = keys[at : at + _BATCH]
            vectors.update(zip(batch, encoder.encode([texts[key] for key in batch]), strict=True))
            bar.update(len(batch))
    return vectors
