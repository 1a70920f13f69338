"""Keyword indexes that are kept between runs."""

import hashlib

import pytest

from indexer import Item, Query, Searcher
from indexer.keywords import CoverageIndex, KeywordIndex, PhraseIndex
from kb import cache

TEXTS = ["aardvark kettle", "", "the kettle\nleaks zinc", "GraphPlanMemory"]


@pytest.mark.parametrize("texts", [TEXTS, [""], []], ids=["texts", "no word", "no text"])
@pytest.mark.parametrize("query", ["aardvark", "leaks zinc", "aaa kettle lid zzz", "plan", ""])
def test_an_index_scores_the_same_once_it_is_read_back(texts, query):
    phrases = PhraseIndex.build([[text] for text in texts])
    for built in (KeywordIndex.build(texts), CoverageIndex.build(texts), phrases):
        assert type(built).from_bytes(built.to_bytes()).scores(query) == built.scores(query)


@pytest.mark.parametrize(
    ("word", "places"),
    [("aardvark", [0]), ("kettle", [0, 2]), ("zinc", [2]), ("aaa", []), ("kett", []), ("zzz", [])],
)
def test_a_word_finds_only_the_texts_that_have_it(word, places):
    scores = KeywordIndex.build(TEXTS).scores(word)
    assert [place for place, score in enumerate(scores) if score] == places


def test_what_an_older_release_kept_for_the_same_items_is_not_read(tmp_path, monkeypatch):
    monkeypatch.setenv("TVM_KB_CACHE", str(tmp_path))
    cache.write("words", hashlib.sha256(b"same").hexdigest(), b"another format")

    def coverage(items):
        searcher = Searcher(lambda: items, lambda: "same", cache, None, print, keywords_only=True)
        return searcher.scores(Query("kettle")).coverage

    built = coverage([Item(["kettle"], "kettle")])
    assert built[0] > 0
    assert coverage([]) == built  # From the cache.
