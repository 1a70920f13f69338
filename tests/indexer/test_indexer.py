"""The encoders, the FAISS store and the keyword index."""

import numpy as np
import pytest

from indexer import ModelUnavailableError
from indexer.encoders import OnnxEncoder, SentenceEncoder
from indexer.keywords import KeywordIndex
from indexer.models import Model, open_model
from indexer.store import VectorStore
from kb.match.nearest import texts_of

pytestmark = pytest.mark.model


@pytest.fixture(scope="module")
def model():
    return open_model(None, print)


def test_the_two_encoders_agree(model, base):
    texts = [text for entry in base.entries[::8] for text in texts_of(entry).short[:4]] + [
        "x " * 400
    ]
    full, light = model.builder(), model.querier()
    assert (type(full), type(light)) == (SentenceEncoder, OnnxEncoder)
    cosines = full.encode(texts) @ light.encode(texts).T
    assert np.diag(cosines).min() > 0.96
    assert np.diag(cosines).mean() > 0.985
    assert (cosines.argmax(axis=0) == np.arange(len(texts))).mean() > 0.97


@pytest.mark.parametrize(
    "query", ["GraphPlanMemory", "graph_plan_memory.cc", "planning graph memory"]
)
def test_keywords_understand_identifiers(query):
    scores = KeywordIndex.build(["a graph", "tvm::relay::GraphPlanMemory", "other words"]).scores(
        query
    )
    assert scores[1] > scores[0] > scores[2] == 0


def test_only_changed_texts_are_embedded_again(model):
    embedded = []

    class Watching:
        def encode(self, texts):
            embedded.extend(texts)
            return model.querier().encode(texts)

    watched = Model(model.identity, Watching, model.querier)
    first = VectorStore.from_bytes(
        VectorStore.build(["cat", "car"], watched).to_bytes(), model.identity
    )
    second = VectorStore.build(["dog", "car"], watched, first)
    assert sorted(embedded) == ["car", "cat", "dog"]
    assert second.scores("car", model)[1] == pytest.approx(1, abs=0.01)


def test_an_index_is_never_queried_with_another_model(model):
    store = VectorStore.build(["cat"], model)
    with pytest.raises(ModelUnavailableError, match="was built with"):
        store.scores("cat", Model("other", model.builder, model.querier))
