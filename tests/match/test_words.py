"""Telling a person's words from a bare message, and the ways of asking for an entry."""

import os

import pytest

from indexer.fusion import Scores, SearchWeights, ranked
from kb import KnowledgeBase
from kb.errors import CatalogError
from tests.samples import write_entry


@pytest.mark.parametrize(
    "words",
    [
        "compiled model gives garbage on the phone",
        "tvm.build() fails after upgrading to 0.26",
        "I get \u201cbad kettle\u201d (on a Jetson) and don\u2019t know why",
        "> the build finished and the model is still very slow\r\n",
        "Hello,\nmy network does not compile for the board.\nmod = load(path)",
        "kettle.so: is that the right file?",
    ],
)
def test_what_no_program_is_known_to_print_is_a_question(base, words):
    [finding] = base.search(words, signatures_only=True).findings
    assert (finding.error, finding.no_failure) == (None, False)


@pytest.mark.parametrize(
    "message",
    [
        "kettle.so: cannot boil /dev/tap0",
        "Expected size=3 but got [1, 2]",
        "We could not open:\n/opt/kettle/a.bin\n/opt/kettle/b.bin",
        "Cannot allocate memory symbolic tensor shape",  # Words alone, but a signature has them.
    ],
)
def test_a_bare_message_is_a_failure(base, message):
    assert base.search(message, signatures_only=True).findings[0].error


def test_words_that_the_atlas_finds_in_the_source_are_a_failure(base, only_private):
    write_entry(only_private)
    message = "Cannot allocate memory symbolic tensor shape"
    [finding] = KnowledgeBase().search(message, signatures_only=True).findings
    assert (finding.error.message, finding.matches) == (message, ())


@pytest.mark.usefixtures("_keywords_only")
def test_an_edited_ask_is_searched(only_private, monkeypatch):
    monkeypatch.setattr("kb.catalog.compiled._SETTLED_NS", 0)
    asks = write_entry(only_private) / "asks.txt"

    def found(words):
        return bool(KnowledgeBase().search(words).findings[0].matches)

    assert not found("leaking kettle")
    asks.write_bytes(b"\xef\xbb\xbfMy kettle leaks\r\n\r\n  Where is the lid?\r\n")
    assert KnowledgeBase().entries[0].asks == ("My kettle leaks", "Where is the lid?")
    assert found("leaking kettle")
    asks.write_text("The teapot drips\n")
    os.utime(asks, (1, 1))
    assert (found("leaking kettle"), found("dripping teapot")) == (False, True)


def test_a_paragraph_is_no_ask(only_private):
    (write_entry(only_private) / "asks.txt").write_text("Short\n" + "word " * 50)
    with pytest.raises(CatalogError, match=r"asks\.txt: line 2: is over 200 characters"):
        KnowledgeBase()


WEIGHTS = SearchWeights(0, 0.9, 0, 0, 0.1, floor=0.5, floor_without_meaning=0.5, lead=0.2)


@pytest.mark.parametrize(("others", "close"), [(0.3, True), (0.7, False)])
def test_what_is_like_many_items_is_close_to_none(others, close):
    scores = Scores([], [0.8] + [others] * 6, [], [], [0] * 7)
    assert next(ranked(scores, WEIGHTS)) == (0, 0.72, close)


def test_a_common_item_wins_only_a_near_tie():
    scores = Scores([], [0.6, 0.55, 0.3], [], [], [0, 1, 1])
    assert [place for place, _, _ in ranked(scores, WEIGHTS)] == [1, 0, 2]
